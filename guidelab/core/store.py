"""Files that are whole or absent: atomic writes, and the cache of stages."""

import hashlib
import json
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

_MANIFEST = "stage.json"
LARGE = 3_000_000  # bytes; what is learned by reading such a file through is kept until the file changes


def home() -> Path:
    """The folder of the library and the caches."""
    from platformdirs import user_data_path

    return Path(os.environ.get("GUIDELAB_HOME") or user_data_path("guidelab")).expanduser().absolute()


def model_cache() -> Path:
    """The folder of converted and compiled models, which all homes share."""
    from platformdirs import user_cache_path

    return user_cache_path("guidelab")


def write_atomically(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    except OSError as error:  # it would name the partial file, or none
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


def lock(path: Path) -> AbstractContextManager[object]:
    """Lets one process at a time work on a file or folder, and leaves nothing beside it."""
    from filelock import FileLock

    locks = home() / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    return FileLock(locks / key_of(str(path.resolve())))


def key_of(*parts: object) -> str:
    """A short digest of plain data and records."""
    from pydantic_core import to_jsonable_python

    return hashlib.sha256(json.dumps(to_jsonable_python(parts), sort_keys=True).encode()).hexdigest()[:24]


def file_key(path: Path) -> str:
    """A short digest that changes whenever a file does, taken without reading it."""
    stat = path.stat()
    return key_of(os.fsencode(path.absolute()).hex(), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


def content_key(path: Path) -> str:
    """A short digest of a file's bytes."""
    return _content_key(path.absolute(), file_key(path))


@lru_cache(maxsize=1024)
def _content_key(path: Path, version: str) -> str:
    if path.stat().st_size < LARGE:
        return _digest(path)
    folder = cached("digests", 1, version, lambda folder: (folder / "key").write_text(_digest(path)))
    return (folder / "key").read_text()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:24]


def cached(
    stage: str, version: int, inputs: object, build: Callable[[Path], object], root: Path | None = None
) -> Path:
    """The folder that `build` filled for these inputs, built now if it is missing or damaged.

    `inputs` is all that affects the result: content keys and settings. Raise `version` when the
    stage's format or method changes. Two processes that ask at once share one build. The folder lies
    in the home's cache, or else under `root`.
    """
    from filelock import FileLock

    folder = (root or home() / "cache") / stage / key_of(version, inputs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        manifest = folder / _MANIFEST
        if not (manifest.exists() and manifest.read_bytes() == _describe(folder, version)):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                build(folder)
                # Written last: a folder without it is a build that was cut short.
                write_atomically(manifest, _describe(folder, version))
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)  # on a full disk, this gives the room back
                raise
    return folder


def _describe(folder: Path, version: int) -> bytes:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _MANIFEST)
    checksums = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
    return json.dumps({"format": version, "files": checksums}).encode()


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
