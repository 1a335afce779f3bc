"""A tutorial's voice: spoken lines, their captions, and the video with its sound."""

import html
import io
import shutil
import subprocess
import wave
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np

from ...core.errors import GuidelabError

BREATH = 0.25  # seconds between two lines
_RATE = 22050  # of espeak-ng
_WORDS_A_MINUTE = 175
_MOST_HASTE = 1.6


class Line(NamedTuple):
    text: str
    samples: np.ndarray
    start: float = 0.0

    @property
    def seconds(self) -> float:
        return len(self.samples) / _RATE

    @property
    def end(self) -> float:
        return self.start + self.seconds


def spoken(text: str, haste: float = 1.0) -> Line:
    if not (program := shutil.which("espeak-ng")):
        raise GuidelabError("Narration needs espeak-ng", "Install it: sudo apt install espeak-ng", "os")
    command = [program, "-v", "en-us", "-s", str(round(_WORDS_A_MINUTE * haste)), "--stdin", "--stdout"]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(sound)) as file:
        return Line(text, np.trim_zeros(np.frombuffer(file.readframes(len(sound)), np.int16), "b"))


def voice_over(script: Sequence[tuple[float, str]], duration: float) -> list[Line]:
    """Each text spoken at its time. Where that leaves too little room, the voice hurries, and then trails."""
    lines: list[Line] = []
    for (time, text), (until, _) in pairwise([*script, (duration, "")]):
        start = max(time, lines[-1].end + BREATH / 2 if lines else 0)
        if start >= duration:
            break
        line, room = spoken(text), max(until - start - BREATH / 2, 0.01)
        if line.seconds > room:
            line = spoken(text, min(line.seconds / room, _MOST_HASTE))
        lines.append(line._replace(start=start))
    return lines


def captions(lines: Sequence[Line]) -> str:
    """The lines as WebVTT."""
    blocks = ["WEBVTT"]
    for line in lines:
        text = html.escape(" ".join(line.text.split()), quote=False)
        blocks.append(f"{_clock(line.start)} --> {_clock(line.end)}\n{text}")
    return "\n\n".join(blocks) + "\n"


def dub(silent: Path, lines: Sequence[Line], out: Path, title: str) -> None:
    """Copy a video, unchanged, with the lines as its sound."""
    track = np.zeros(round(max((line.end for line in lines), default=0) * _RATE) + _RATE // 10, np.int16)
    for line in lines:
        first = round(line.start * _RATE)
        track[first : first + len(line.samples)] = line.samples
    sound = av.AudioFrame.from_ndarray(track[None], format="s16", layout="mono")
    sound.sample_rate, sound.pts = _RATE, 0
    with av.open(str(silent)) as source, av.open(str(out), "w", format="mp4") as target:
        target.metadata["title"] = title
        video = target.add_stream_from_template(source.streams.video[0])
        audio: Any = target.add_stream("aac", _RATE, layout="mono", bit_rate=48_000)
        target.mux([*audio.encode(sound), *audio.encode()])
        for packet in source.demux(video=0):
            if packet.size:
                packet.stream = video
                target.mux(packet)


def _clock(seconds: float) -> str:
    minutes, thousandths = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{thousandths / 1000:06.3f}"
