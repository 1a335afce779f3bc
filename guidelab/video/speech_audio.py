"""A video's sound, and the stretches of it in which someone speaks."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import av
import numpy as np

from ..core.inference import compiled
from .frames import opened, packets_of, start_time

RATE = 16_000
Span = tuple[int, int]  # samples from the start of the video, as in a slice

# Silero VAD 6.3, under the licence beside it. Its own package would bring PyTorch with it.
_DETECTOR = Path(__file__).parent.parent / "data" / "voice" / "silero.onnx"
_FRAME, _CONTEXT = 512, 64  # samples that the detector judges at once, and those before them that it sees
_BLOCK = 512 * _FRAME  # samples that it is given in one call
_BYTES = 4  # of a sample
_SLIP = RATE // 10  # timestamps that are off by less than this are rounding, not a gap
# In frames of 32 ms: the pause that parts two stretches, the shortest speech, and the margin around it.
_PAUSE, _SHORTEST, _MARGIN = 16, 5, 6


def sound(path: Path, seconds: float = math.inf) -> np.ndarray:
    """The sound in mono from the moment that a player shows as 0:00, so that a position is a time.

    Silence fills in where the track starts late or drops out, and pads it to whole blocks.
    The samples lie in a temporary file, since an hour of them takes 230 MB.
    """
    reached = 0
    with TemporaryFile() as file:
        for time, samples in _decoded(path):
            gap = 0 if time is None else round(time * RATE) - reached
            if gap > _SLIP:
                reached += gap
            elif gap < -_SLIP:
                samples = samples[-gap:]
            if reached >= seconds * RATE:
                break
            file.seek(_BYTES * reached)
            reached += file.write(samples.tobytes()) // _BYTES
        length = file.truncate(math.ceil(file.tell() / _BYTES / _BLOCK) * _BLOCK * _BYTES)
        return np.memmap(file, np.float32, "r") if length else np.zeros(0, np.float32)


def speech_spans(samples: np.ndarray, longest: int) -> list[Span]:
    """Where there is speech in what `sound` gives, in spans of at most `longest` samples."""
    chance = _speech_chance(samples)
    voiced = np.flatnonzero(chance > 0.35)
    spans = []
    for run in np.split(voiced, np.flatnonzero(np.diff(voiced) > _PAUSE) + 1):
        if np.count_nonzero(chance[run] > 0.5) < _SHORTEST:
            continue
        first, stop = max(0, int(run[0]) - _MARGIN), min(len(chance), int(run[-1]) + 1 + _MARGIN)
        while stop - first > (limit := longest // _FRAME):
            cut = first + limit // 2 + int(chance[first + limit // 2 : first + limit].argmin())
            spans.append((first, cut))
            first = cut
        spans.append((first, stop))
    return [(first * _FRAME, stop * _FRAME) for first, stop in spans]


def _decoded(path: Path) -> Iterator[tuple[float | None, np.ndarray]]:
    """Runs of samples, each with its time, or with None if it follows on from the one before."""
    with opened(path) as container:
        origin, resamplers = start_time(container), {}
        stream = container.streams.best("audio")
        for packet in packets_of(container, stream) if stream else ():
            try:
                frames: list[Any] = packet.decode()
            except av.InvalidDataError:
                continue  # a damaged packet becomes a moment of silence, as in a player
            for frame in frames:
                time = None if frame.pts is None else frame.time - origin
                kind = frame.format.name, frame.layout.name, frame.sample_rate
                if kind not in resamplers:
                    resamplers[kind] = av.AudioResampler("flt", "mono", RATE)
                for mono in resamplers[kind].resample(frame):
                    yield time, mono.to_ndarray()[0]
                    time = None


@cache
def _detector() -> Any:
    return compiled(_DETECTOR, INFERENCE_PRECISION_HINT="f32", INFERENCE_NUM_THREADS=1)


def _speech_chance(samples: np.ndarray) -> np.ndarray:
    """For each frame of 32 ms, how likely Silero's voice detector finds it to be speech."""
    request = _detector().create_infer_request()
    hidden = cell = np.zeros((1, 1, 128), np.float32)
    before, chances = np.zeros(_CONTEXT, np.float32), [np.zeros(0, np.float32)]
    for block in samples.reshape(-1, _BLOCK):
        windows = np.lib.stride_tricks.sliding_window_view(np.r_[before, block], _CONTEXT + _FRAME)
        chance, hidden, cell = request.infer([windows[::_FRAME].copy(), hidden, cell]).to_tuple()
        chances.append(chance.ravel())
        before = block[-_CONTEXT:]
    return np.concatenate(chances)
