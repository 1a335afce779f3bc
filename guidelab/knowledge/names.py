"""The names of videos and of guides' folders."""

import re
from pathlib import Path

from ..core.errors import GuidelabError
from .guide import Guide

YOUTUBE_HOST = re.compile(r"(^|\.)(youtube\.com|youtu\.be)$")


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
