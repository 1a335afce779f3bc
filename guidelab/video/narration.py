"""What is said in a video: from captions beside it, captions inside it, or its sound."""

import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.narration import Cue, Narration
from ..core.store import cached, content_key
from .captions import MAX_BYTES, Block, cues_of, read_captions
from .frames import SUFFIXES, Video, opened, start_time

_FORMATS = (".json3", ".vtt", ".srt")  # the richest first
_LONG = 50_000  # bytes of captions
_TAG = re.compile(r"[a-z]{2,3}([-_][\w-]+)?|english|auto|default|captions|subtitles")
_ENGLISH = re.compile(r"(en|eng|english)([-_.].*)?")


def narrate(video: Video) -> Narration:
    """The narration. What is slow to get is cached under the content of the file that it comes from."""
    if cues := _beside(video):
        return Narration(source="captions", cues=tuple(cues))
    inputs = content_key(video.path), os.environ.get("GUIDELAB_WHISPER", "")
    folder = cached("narration", 1, inputs, lambda folder: _within(video).write(folder / "narration.json"))
    return Narration.read(folder / "narration.json")


def caption_files(video: Path) -> list[Path]:
    """The caption files of this video and of no other, the best first."""
    stem, name = _folded(video.stem), _folded(video.name)
    # Plain strings first: in a folder of a thousand videos, this is done a thousand times.
    alike = [each for each in os.listdir(video.parent) if _folded(each).startswith(stem)]  # noqa: PTH208
    names = {video.parent / each: _folded(each) for each in alike}
    others = {_folded(path.stem) for path in names if path.suffix.lower() in SUFFIXES} - {stem, name}
    ranked = []
    for path, full in names.items():
        base, suffix = os.path.splitext(full)  # noqa: PTH122
        if suffix not in _FORMATS or not f"{base}.".startswith(f"{stem}.") or not path.is_file():
            continue
        tags = base.removeprefix(name if f"{base}.".startswith(f"{name}.") else stem).split(".")[1:]
        # "intro.new.srt" looks like a language of "intro.mp4", unless there is an "intro.new.mp4".
        taken = any(len(other) > len(stem) and f"{base}.".startswith(f"{other}.") for other in others)
        if not taken and all(map(_TAG.fullmatch, tags)):
            ranked.append((_rank(".".join(tags)), _FORMATS.index(suffix), len(full), path))
    return [path for *_, path in sorted(ranked)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def _rank(language: str) -> int:
    """English first, for the screens and the agents use it; then the language that is spoken."""
    if not language or _ENGLISH.fullmatch(language):
        return language.endswith("-orig")  # YouTube's automatic track, where a person's may exist too
    return 2 if language.endswith("-orig") else 3


def _beside(video: Video) -> list[Cue]:
    """The cues of the best file that has any. A faulty file is an error only if none is sound."""
    faults = []
    for path in caption_files(video.path):
        try:
            cues = _read(path)
        except GuidelabError as error:
            faults.append(error)
            continue
        if shown := [cue for cue in cues if cue.start < video.duration]:
            return shown
        if cues:
            message = f"The captions {path} start at {cues[0].start:.0f} s, after the video has ended"
            faults.append(GuidelabError(message, "Shift their times, or remove the file."))
    if faults:
        raise faults[0]
    return []


def _read(path: Path) -> Sequence[Cue]:
    def build(folder: Path) -> None:
        Narration(cues=tuple(read_captions(path))).write(folder / "cues.json")

    if not _LONG <= path.stat().st_size <= MAX_BYTES:
        return read_captions(path)
    return Narration.read(cached("captions", 1, content_key(path), build) / "cues.json").cues


def _within(video: Video) -> Narration:
    if cues := _embedded(video.path):
        return Narration(source="captions", cues=tuple(cues))
    if video.has_sound:
        from .speech import transcribe

        if cues := transcribe(video.path):
            return Narration(source="speech", cues=tuple(cues))
    return Narration()


def _embedded(path: Path) -> list[Cue]:
    """The cues of the best track of text in the file."""
    with opened(path) as container:
        tracks = [
            stream
            for stream in container.streams.subtitles
            if stream.codec_context
            and stream.codec.text_sub
            and not stream.disposition & stream.disposition.forced
        ]
        tracks.sort(key=lambda stream: _rank((stream.language or "").replace("und", "")))
        blocks: dict[int, list[Block]] = {stream.index: [] for stream in tracks}
        origin = start_time(container)
        for packet in container.demux(tracks) if tracks else ():
            if packet.pts is None or packet.time_base is None:
                continue
            start = max(0.0, float(packet.pts * packet.time_base) - origin)
            end = start + float((packet.duration or 0) * packet.time_base)
            subtitles: list[Any] = packet.decode()
            for subtitle in subtitles:
                lines = subtitle.dialogue.decode(errors="replace").splitlines()
                blocks[packet.stream.index].append(Block(round(start, 3), round(end, 3), lines))
    return next(filter(None, map(cues_of, blocks.values())), [])
