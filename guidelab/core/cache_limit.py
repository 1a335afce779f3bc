"""The room that the cache takes, and its limit. What was used longest ago goes first.

Only what can be made again for nothing is counted and dropped: stages and downloads.
"""

import atexit
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from .errors import GuidelabError

REPLIES = "replies"  # the folder of the cache that cost money
MANIFEST = "stage.json"  # in each cached result, with the checksums of its files
_LIMIT_GB = 5.0
_TRIM_EVERY = 300  # seconds
_IN_USE_FOR = 3600  # seconds after its last use for which a running process may still read an entry


def limit() -> int:
    """The most bytes that the cache may take."""
    given = os.environ.get("GUIDELAB_CACHE_GB") or _LIMIT_GB
    with suppress(ValueError, OverflowError):
        if float(given) >= 0:
            return round(float(given) * 1e9)
    raise GuidelabError(f"GUIDELAB_CACHE_GB is {given!r}", "Set it to a number of gigabytes, such as 5.")


def files_below(path: Path) -> Iterator[os.stat_result]:
    paths = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
    for file in paths if path.is_dir() else [path]:
        with suppress(FileNotFoundError):  # another process is at work there
            yield file.lstat()


def room_freed(path: Path) -> int:
    """The bytes that deleting it gives back. A picture that a guide shares with it stays."""
    return sum(file.st_size for file in files_below(path) if file.st_nlink == 1)


def forget(home: Path, is_outdated: Callable[[str, str], bool]) -> None:
    """Drop each cached result that `is_outdated`, given its stage's name and the text of its JSON files."""
    for entry in cache_in(home).entries():
        with suppress(OSError):  # another process is at work there
            files = [file for file in entry.glob("*.json") if file.name != MANIFEST]
            text = b"".join(map(Path.read_bytes, files)).decode(errors="replace")
            if entry.parent.name != "videos" and is_outdated(entry.parent.name, text):
                shutil.rmtree(entry)


class Cache:
    """A home's cache, as one process uses it. Any number of processes may share the folder."""

    def __init__(self, home: Path) -> None:
        self.home = home
        # Held while this process lives, so that others spare what it may be reading.
        name = f"user-{uuid4().hex}-{int(time.time()) - 1}"
        self._presence = FileLock(home / "locks" / name, thread_local=False)
        self._trimmed: float | None = None

    def use(self, entry: Path, grows: bool = False) -> None:
        """Mark an entry as used now. One that `grows` has the limit applied now and then, and on exit."""
        with suppress(OSError):  # it is not there yet, or the home is read-only
            if not self._presence.is_locked:
                self._presence.acquire()
            os.utime(entry)
        if grows and self._trimmed is None:
            limit()
            atexit.register(_leave, self.home)
            self._trimmed = time.time()
        elif grows and self._trimmed and time.time() > self._trimmed + _TRIM_EVERY:
            self._trimmed = time.time()
            self.trim(limit(), at_work=True)

    def entries(self) -> list[Path]:
        stages = [stage for stage in self.home.glob("cache/*") if stage.name != REPLIES]
        found = [entry for folder in (*stages, self.home / "videos") for entry in folder.glob("*")]
        return [entry for entry in found if entry.suffix != ".lock"]

    def trim(self, most: int, at_work: bool = False) -> int:
        """Drop entries until the rest take at most this many bytes, and return the bytes freed.

        What a running process may be reading stays. This one counts only while it is `at_work`.
        """
        entries = sorted((_used(entry), room_freed(entry), entry) for entry in self.entries())
        total, freed, spared = sum(size for _, size, _ in entries), 0, self._in_use_since(at_work)
        for _, size, entry in entries:
            if (most and total - freed <= most) or _used(entry) >= spared:
                continue
            with suppress(OSError):
                if entry.is_dir():
                    shutil.rmtree(entry)
                else:
                    entry.unlink()
                freed += size
                entry.with_suffix(".lock").unlink(missing_ok=True)
        return freed

    def _in_use_since(self, at_work: bool) -> float:
        since = float("inf")
        for file in self.home.glob("locks/user-*"):
            if at_work or file != Path(self._presence.lock_file):
                try:
                    FileLock(file, timeout=0).acquire().lock.release()
                    file.unlink(missing_ok=True)
                except Timeout:
                    since = min(since, int(file.name.rpartition("-")[2]))
        return max(since, time.time() - _IN_USE_FOR)


@lru_cache(maxsize=2)
def cache_in(home: Path) -> Cache:
    return Cache(home)


def _leave(home: Path) -> None:
    with suppress(OSError, GuidelabError):
        cache_in(home).trim(limit())


def _used(entry: Path) -> float:
    try:
        return entry.stat().st_mtime
    except FileNotFoundError:
        return 0.0
