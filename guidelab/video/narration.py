"""What is said in a video: from captions beside it, captions inside it, or its sound."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.narration import Cue, Narration
from ..core.store import cached, content_key, home
from ..core.text import is_foreign
from .captions import Block, cues_of, read_captions
from .frames import Video, opened, packets_of, probe, start_time
from .languages import language_code
from .sidecars import caption_files, language_rank, unread_captions
from .whisper_model import NoSpeechModel


def narrate(video: Video | str | Path, language: str = "", seconds: float = math.inf) -> Narration:
    """The narration of a video, from its captions or else from its speech, with its secrets masked.

    `language` names the spoken language, as in "hi" or "Hindi", where Whisper mistakes it.
    Speech is transcribed for the first `seconds` only.
    """
    video = video if isinstance(video, Video) else probe(Path(video))
    language = language_code(language)
    cues, notes = _beside(video)
    captions = Narration(source="captions", cues=cues or _embedded(video)).masked()
    heard = Narration()
    is_english = captions.cues and not is_foreign(" ".join(cue.text for cue in captions.cues[:200]))
    if video.has_sound and not is_english:
        try:
            heard = _heard(video, language, min(seconds, video.duration + 1))
        except NoSpeechModel as error:
            notes.append(f"The speech of {video.path.name} was not transcribed. {error}")
    if not captions.cues:
        return heard.replace(notes=notes)
    # Captions in another language stay, and the speech gives their English.
    if heard.language == "en":
        return captions.replace(english=heard.cues, notes=notes)
    return captions.replace(language=heard.language, english=heard.english, notes=notes)


def forget(narration: Narration, masked: Narration) -> None:
    """Take a transcript out of the cache if the screen has shown that it holds a secret."""
    revealing = _texts(narration) - _texts(masked)
    for file in home().glob("cache/narration/*/narration.json") if revealing else ():
        with suppress(GuidelabError, OSError):
            if _texts(Narration.read(file)) & revealing:
                file.unlink()


def _texts(narration: Narration) -> set[str]:
    return {cue.text for cue in (*narration.cues, *narration.english)}


def _heard(video: Video, language: str, seconds: float) -> Narration:
    def build(folder: Path) -> None:
        from .speech import listen

        listen(video.path, language, seconds).write(folder / "narration.json")

    inputs = content_key(video.path), os.environ.get("GUIDELAB_WHISPER", ""), language, seconds
    return Narration.read(cached("narration", 2, inputs, build) / "narration.json")


def _beside(video: Video) -> tuple[list[Cue], list[str]]:
    """The cues of the best file that has any, and notes on those passed over. All faulty is an error."""
    faults: list[GuidelabError] = []
    for path in caption_files(video.path):
        try:
            cues = read_captions(path)
        except GuidelabError as error:
            faults.append(error)
            continue
        if shown := [cue for cue in cues if cue.start < video.duration]:
            return shown, [f"{fault.message}. {path.name} was used instead." for fault in faults]
        if cues and not video.is_cut:
            message = f"The captions {path} start at {cues[0].start:.0f} s, after the video has ended"
            faults.append(GuidelabError(message, "Shift their times, or remove the file."))
    if faults:
        raise faults[0]
    unread = unread_captions(video.path)
    return [], [f"{path.name} was not read. Convert it to SRT to have it used." for path in unread]


def _embedded(video: Video) -> list[Cue]:
    """The cues of the best track of text in the file."""
    if not video.has_captions:
        return []
    with opened(video.path) as container:
        tracks = [
            stream
            for stream in container.streams.subtitles
            if stream.codec_context
            and stream.codec_context.codec.text_sub
            and not stream.disposition & stream.disposition.forced
        ]
        tracks.sort(key=lambda stream: language_rank((stream.language or "").replace("und", "")))
        blocks: dict[int, list[Block]] = {stream.index: [] for stream in tracks}
        origin = start_time(container)
        for packet in packets_of(container, *tracks) if tracks else ():
            if packet.pts is None or packet.time_base is None:
                continue
            start = max(0.0, float(packet.pts * packet.time_base) - origin)
            end = start + float((packet.duration or 0) * packet.time_base)
            subtitles: list[Any] = packet.decode()
            for subtitle in subtitles:
                lines = subtitle.dialogue.decode(errors="replace").splitlines()
                blocks[packet.stream.index].append(Block(round(start, 3), round(end, 3), lines))
    return next(filter(None, map(cues_of, blocks.values())), [])
