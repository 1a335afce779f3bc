"""The home folder, files that are whole or absent, and the cache of stages."""

import hashlib
import json
import os
import shutil
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from platformdirs import user_cache_path, user_data_path
from pydantic_core import to_jsonable_python

from .cache_limit import MANIFEST, cache_in
from .errors import GuidelabError

LARGE = 3_000_000  # bytes; what is learned by reading such a file through is kept until the file changes


def home() -> Path:
    """The folder of the library and the caches. Only its owner may enter it."""
    folder = Path(os.environ.get("GUIDELAB_HOME") or user_data_path("guidelab")).expanduser().absolute()
    with suppress(OSError):  # a home that cannot be written to may still be read
        folder.mkdir(0o700, parents=True, exist_ok=True)
        mode = folder.stat().st_mode
        if mode & 0o077 and not mode & stat.S_ISVTX:  # a sticky folder, such as /tmp, is everyone's
            folder.chmod(0o700)
    return folder


def model_cache() -> Path:
    """The folder of converted and compiled models, which all homes share."""
    return user_cache_path("guidelab")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A hidden file to write to. If the block ends well, it takes the place of `path` at one stroke."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        yield partial
        partial.replace(path)
    except OSError as error:  # it would name the partial file, or none
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)


def share(source: Path, copy: Path) -> None:
    """Give a file a second name, so that it takes no more room. Across disks it is copied."""
    try:
        with replacing(copy) as partial:
            partial.hardlink_to(source)
    except OSError:
        write_atomically(copy, source.read_bytes())


def is_ours(path: Path, signature: bytes = b"") -> bool:
    """Whether a file may be written over: it is absent, empty, or holds guidelab's `signature`."""
    if not path.is_file():
        return not path.exists()
    return not path.stat().st_size or (bool(signature) and signature in path.read_bytes())


def check_ours(path: Path, signature: bytes = b"") -> None:
    """Refuse to replace a file that guidelab did not write. With no `signature`, any file is refused."""
    if not is_ours(path, signature):
        raise GuidelabError(f"{path} is in the way, and is not replaced", "Move it, or name another place.")


def check_not_a_file(folder: Path) -> None:
    if folder.is_file():
        raise GuidelabError(f"{folder} is a file", "Name a folder.")


def check_folder(folder: Path, marker: str, *patterns: str) -> None:
    """Refuse a folder that has other people's files of these patterns. With the `marker` file it is ours."""
    check_not_a_file(folder)
    for pattern in () if (folder / marker).exists() else patterns:
        for path in folder.glob(pattern):
            check_ours(path)


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """A hidden place in a new or empty folder. What is written there shows only once all is written."""
    partial = folder / ".partial"
    with lock(folder):
        if folder.is_file() or any(path != partial for path in folder.glob("*")):
            raise GuidelabError(f"{folder} exists and is not empty", "Export into a new folder.")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        try:
            yield partial
            for path in sorted(partial.iterdir()):
                path.rename(folder / path.name)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def lock(path: Path) -> AbstractContextManager[object]:
    """Lets one process at a time work on a file or folder, and leaves nothing beside it."""
    return FileLock(home() / "locks" / key_of(str(path.resolve())))


def key_of(*parts: object) -> str:
    """A short digest of plain data and records."""
    return hashlib.sha256(json.dumps(to_jsonable_python(parts), sort_keys=True).encode()).hexdigest()[:24]


def file_key(path: Path) -> str:
    """A short digest that changes whenever a file does, taken without reading it."""
    now = path.stat()
    return key_of(os.fsencode(path.absolute()).hex(), now.st_size, now.st_mtime_ns, now.st_ctime_ns)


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
    in the home's cache, which has a limit, or else under `root`.
    """
    folder = (root or home() / "cache") / stage / key_of(version, inputs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        manifest = folder / MANIFEST
        is_whole = manifest.exists() and manifest.read_bytes() == _describe(folder, version)
        if root is None:
            cache_in(home()).use(folder, grows=not is_whole)
        if not is_whole:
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
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    checksums = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
    return json.dumps({"format": version, "files": checksums}).encode()


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
