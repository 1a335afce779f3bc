"""The files that lie beside a video: captions, and the `.info.json` that yt-dlp writes."""

import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, FiniteFloat, ValidationError

from ..core.records import Record, first_problem
from .frames import SUFFIXES

_CAPTIONS = (".json3", ".vtt", ".srt", ".ass", ".ssa", ".sbv", ".ttml", ".dfxp", ".srv3")  # the richest first
_UNREAD = (".sub", ".sup", ".smi", ".sami", ".scc", ".stl", ".lrc", ".srv1", ".srv2")
_TAG = re.compile(r"[a-z]{2,3}([-_][\w-]+)?|english|auto|default|captions|subtitles")
_ENGLISH = re.compile(r"(en|eng|english)([-_.].*)?")


class VideoInfo(Record):
    """What is known of a video apart from its frames and its sound."""

    title: str = ""
    url: str = ""
    licence: str = ""
    chapters: tuple[tuple[float, str], ...] = ()  # the second at which each starts, and its title
    notes: tuple[str, ...] = ()


class _InfoChapter(BaseModel):
    start_time: FiniteFloat | None = None
    title: str | None = None


class _InfoFile(BaseModel):
    title: str | None = None
    webpage_url: str | None = None
    license: str | None = None
    chapters: list[_InfoChapter] | None = None


def about(video: Path) -> VideoInfo:
    """What the video's `.info.json` says. A file that cannot be read gives only a note."""
    if not (paths := _beside(video, [".info.json"])):
        return VideoInfo()
    try:
        info = _InfoFile.model_validate_json(paths[0].read_text(encoding="utf-8-sig", errors="replace"))
    except ValidationError as error:
        return VideoInfo(notes=(f"{paths[0].name} was not used: {first_problem(error)}.",))
    url = info.webpage_url or ""
    return VideoInfo(
        title=(info.title or "").strip(),
        url=url if re.match(r"https?://", url) else "",
        licence=info.license or "",
        chapters=tuple((each.start_time or 0, each.title or "") for each in info.chapters or ()),
    )


def caption_files(video: Path) -> list[Path]:
    """The caption files of this video and of no other, the best first."""
    return _beside(video, _CAPTIONS)


def unread_captions(video: Path) -> list[Path]:
    """The caption files beside a video whose format guidelab does not read."""
    return _beside(video, _UNREAD)


def language_rank(language: str) -> int:
    """English first, for the screens and the agents use it; then the language that is spoken."""
    if not language or _ENGLISH.fullmatch(language):
        return language.endswith("-orig")  # YouTube's automatic track, where a person's may exist too
    return 2 if language.endswith("-orig") else 3


def _beside(video: Path, suffixes: Sequence[str]) -> list[Path]:
    """The files named as the video is, then any tags of a language, then one of the suffixes; best first."""
    stem, name = _folded(video.stem), _folded(video.name)
    # Plain strings first: in a folder of a thousand videos, this is done a thousand times.
    alike = [each for each in os.listdir(video.parent) if _folded(each).startswith(stem)]  # noqa: PTH208
    names = {video.parent / each: _folded(each) for each in alike}
    others = {_folded(path.stem) for path in names if path.suffix.lower() in SUFFIXES} - {stem, name}
    ranked = []
    for path, full in names.items():
        suffix = next(filter(full.endswith, suffixes), "")
        base = full.removesuffix(suffix)
        if not suffix or not f"{base}.".startswith(f"{stem}.") or not path.is_file():
            continue
        tags = base.removeprefix(name if f"{base}.".startswith(f"{name}.") else stem).split(".")[1:]
        # "intro.new.srt" looks like a language of "intro.mp4", unless there is an "intro.new.mp4".
        taken = any(len(other) > len(stem) and f"{base}.".startswith(f"{other}.") for other in others)
        if not taken and all(map(_TAG.fullmatch, tags)):
            ranked.append((language_rank(".".join(tags)), suffixes.index(suffix), len(full), path))
    return [path for *_, path in sorted(ranked)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
