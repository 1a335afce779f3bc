"""What the home holds, and making room in it."""

import shutil

from ..core.cache_limit import REPLIES, cache_in, files_below, room_freed
from ..core.records import Record
from ..core.store import home

# A file with several names counts for the first of these that has it.
_KINDS = {
    "library": ("library", "Guides, with your corrections"),
    "trials": ("trials", "Guides from other models or settings, and replaced ones"),
    "episodes": ("episodes", "Runs that were given no folder"),
    "replies": (f"cache/{REPLIES}", "Models' replies, which cost money"),
    "videos": ("videos", "Downloaded videos"),
    "stages": ("cache", "Results that can be worked out again"),
    "other": (".", "Tasks, settings and benchmarks' results"),
}


class Holding(Record):
    name: str
    bytes: int
    about: str


def holdings() -> list[Holding]:
    sizes: dict[tuple[int, int], int] = {}
    held: list[Holding] = []
    for name, (folder, about) in _KINDS.items():
        sizes |= {(file.st_dev, file.st_ino): file.st_size for file in files_below(home() / folder)}
        held.append(Holding(name=name, bytes=sum(sizes.values()) - sum(h.bytes for h in held), about=about))
    return held


def clear_cache(replies: bool = False) -> int:
    """Delete stages and downloads that no running command uses, and return the bytes freed."""
    freed = cache_in(home()).trim(0)
    if replies:
        freed += room_freed(folder := home() / "cache" / REPLIES)
        shutil.rmtree(folder, ignore_errors=True)
    return freed
