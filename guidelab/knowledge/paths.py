"""Where guides and their videos lie on this machine, and what their folders are called."""

import os
import re
from contextlib import suppress
from pathlib import Path

from ..core.errors import GuidelabError
from ..core.store import content_key, home, key_of, write_atomically
from .guide import Guide

FILE = "guide.json"
YOUTUBE_HOST = re.compile(r"(^|\.)(youtube\.com|youtu\.be)$")
Stamp = tuple[int, int]  # the size and time of a guide's file


def library_folder() -> Path:
    return home() / "library"


def trials_folder() -> Path:
    return home() / "trials"


def stamp(folder: Path) -> Stamp | None:
    try:
        file = (folder / FILE).stat()
    except OSError:
        return None
    return file.st_size, file.st_mtime_ns


def note_video(path: Path) -> None:
    write_atomically(private_file("videos", content_key(path)), os.fsencode(path.absolute()))


def video_of(guide: Guide) -> Path | None:
    """The file that a guide was learned from: where it was then, or else near the guide."""
    near = [guide.folder, guide.folder.parent] if guide.folder else []
    places = [folder / Path(guide.video.name).name for folder in (*near, Path.cwd())]
    with suppress(OSError):
        places.insert(0, Path(os.fsdecode(private_file("videos", guide.video.key).read_bytes())))
    for place in places:
        with suppress(OSError):
            if place.is_file() and content_key(place) == guide.video.key:
                return place
    return None


def private_file(kind: str, key: object) -> Path:
    """A file in the home's `places/`. The user's paths are kept there, and never in a guide or an export."""
    return home() / "places" / kind / key_of(key)


def folder_name(guide: Guide, title: str = "") -> str:
    """Readable, safe on every system, and different for each video, annotator and model."""
    name = f"{_slug(title or guide.title) or 'video'}-{guide.video.key[:8]}"
    made_by = "" if guide.annotator in ("pixels", "imported") else f"{guide.annotator} {guide.model[-36:]}"
    return f"{name}-{_slug(made_by)}".rstrip("-")


def legible(name: str | Path) -> str:
    """A path as text that can be stored: a byte that is not UTF-8 becomes a question mark."""
    return str(name).encode(errors="replace").decode()


def check_name(path: Path) -> None:
    if legible(path.absolute()) != str(path.absolute()):
        raise GuidelabError(f"The path {legible(path.absolute())} is not UTF-8", "Rename it.")


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.lower())[:48].strip("-")
