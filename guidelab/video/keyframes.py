"""GUIDE's two ways to choose frames: evenly, and where the picture comes to rest within each caption."""

import json
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.narration import Cue
from ..core.progress import progress
from ..core.store import cached, content_key
from ..screen.ink import as_boxes
from .activity import RATE, Activity
from .frames import Frame, Video, frames

_SHADOW = 200  # MOG2 marks shadows 127 and foreground 255
_PAUSE = 2  # changing frames this near each other are one run


def even_times(video: Video, count: int = 15) -> list[float]:
    """The times of the frames numbered `floor(i * total / count)`. A very short video has fewer."""
    if count < 1:
        raise GuidelabError(f"Cannot choose {count} frames", "Ask for at least one.")
    times = np.sort(video.packet_times)
    return sorted({max(0.0, float(times[index * len(times) // count])) for index in range(count)})


def mog2_times(video: Video, cues: Sequence[Cue] = (), pixels: int = 10_000, stride: int = 4) -> list[float]:
    """The time of the first frame of each quiet span within each cue; without cues, within the whole video.

    A frame is quiet when at most `pixels` of it are foreground to a background model that starts
    afresh with each cue. The model treats each pixel alone, so every `stride`-th row and column
    are enough to count them; 1 counts them all. The video is decoded once.
    """
    if stride < 1 or pixels < 0:
        raise GuidelabError("`stride` must be at least 1, and `pixels` at least 0")
    starts = sorted(cue.start for cue in cues) or [0.0]

    def build(folder: Path) -> None:
        counts = [list(_foreground(shown, stride)) for shown in _by_cue(video, starts)]
        (folder / "foreground.json").write_text(json.dumps(counts))

    # The counts are what is kept, so another threshold needs no decoding.
    folder = cached("mog2", 1, [content_key(video.path), starts, stride], build)
    counts = json.loads((folder / "foreground.json").read_text())
    return [cue[index][0] for cue in counts for index in quiet_starts([count > pixels for _, count in cue])]


def quiet_starts(changing: Sequence[bool]) -> list[int]:
    """The index at which each quiet span begins. A single quiet frame within a run of change is no span."""
    starts, index = [], 0
    for is_changing, run in groupby(changing):
        length = len(list(run))
        if not is_changing and (length >= _PAUSE or index == 0 or index + length == len(changing)):
            starts.append(index)
        index += length
    return starts


def _by_cue(video: Video, starts: list[float]) -> Iterator[Iterable[Frame]]:
    """The frames from each cue's start to the next one's, since narrators often act in the pause."""
    shown = progress(frames(video), f"Keyframes of {video.path.name}", len(video.packet_times))
    return (group for index, group in groupby(shown, lambda frame: bisect_right(starts, frame.time)) if index)


def _foreground(shown: Iterable[Frame], stride: int) -> Iterator[tuple[float, int]]:
    model = cv2.createBackgroundSubtractorMOG2()
    for frame in shown:
        sample = cv2.resize(
            frame.picture(), None, fx=1 / stride, fy=1 / stride, interpolation=cv2.INTER_NEAREST
        )
        yield frame.time, int(np.count_nonzero(model.apply(sample) > _SHADOW)) * stride * stride


class Burst(NamedTuple):
    """A stretch of change. The picture has settled at its `end`."""

    start: float
    end: float
    boxes: list[Box]  # where, in the video's pixels


def bursts(activity: Activity, threshold: float) -> list[Burst]:
    """The stretches in which more than this share of the picture changed a tick, from the record alone."""
    ticks = np.flatnonzero(activity.changed_share() > threshold)
    found = []
    for run in np.split(ticks, np.flatnonzero(np.diff(ticks) > _PAUSE + 1) + 1) if len(ticks) else ():
        regions = activity.between(run[0], run[-1] + 1)
        boxes = activity.regions["box"][regions[~activity.background[regions]]] * activity.scale
        found.append(Burst(run[0] / RATE, (run[-1] + 1) / RATE, as_boxes(np.unique(boxes, axis=0))))
    return found
