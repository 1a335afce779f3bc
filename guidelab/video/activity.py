"""The one pass over a video's frames: what changed, where and when, and where the pointer was."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..core.errors import GuidelabError
from ..core.inference import network_key
from ..core.progress import progress
from ..core.store import content_key
from .background import is_caret, is_noise, is_restless
from .changes import CELL, REGION, ChangeMeter, halved
from .frames import Video, cached_arrays, frames_at
from .patches import Describe, Patches, describer
from .pointer import PointerDetector
from .track import Track, track_pointer

RATE = 15  # ticks a second, whatever the video's own rate
_FORMAT = 3
_HIDPI_SIDE = 1500  # videos larger in both directions, and those of phones, lose nothing at half size
_SHORTEST_SIDE = 32


@dataclass(frozen=True)
class Activity:
    """Boxes and points are in the pixels of the measured frames: times `scale` gives the video's."""

    width: int
    height: int
    scale: int
    times: np.ndarray  # for each tick, when the frame then on screen came
    regions: np.ndarray  # `changes.REGION` rows, in order of time
    sightings: np.ndarray  # `pointer.SIGHTING` rows, in order of time
    looks: np.ndarray  # a row for each patch that a region names

    @cached_property
    def track(self) -> Track:
        return track_pointer(self.sightings, len(self.times))

    @cached_property
    def background(self) -> np.ndarray:
        """For each region, whether it is no activity: noise, a caret, or in a place that always moves."""
        return self._unrelated | is_caret(self.regions)

    def foreground(self) -> "Activity":
        """The record without noise and restless places. Carets stay, since they show where typing goes."""
        return replace(self, regions=self.regions[~self._unrelated])

    @cached_property
    def _unrelated(self) -> np.ndarray:
        return is_noise(self.regions) | is_restless(self.regions, len(self.times) // RATE, RATE)

    def changed_share(self) -> np.ndarray:
        """For each tick, the share of the picture that changed, leaving out pointer and background."""
        regions = self.regions[~self.background & (self.regions["contrast"] > 6)]
        cells = np.bincount(regions["tick"], regions["cells"], len(self.times))
        # A second monitor, or black bars at the sides, must not make every change look smaller.
        return np.minimum(cells * CELL * CELL / (min(self.width, self.height * 16 / 9) * self.height), 1)

    def frame_rate(self) -> float:
        """Pictures a second while something moves, up to `RATE`."""
        gaps = np.diff(np.unique(np.r_[self.regions["tick"], self.sightings["first"]]))
        brief = gaps[gaps <= RATE // 3]
        return RATE / float(np.sort(brief)[: len(brief) * 3 // 4 + 1].mean()) if len(brief) else 0.0

    def between(self, first: int, stop: int) -> np.ndarray:
        """The indices of the regions from tick `first` up to `stop`."""
        return np.arange(*np.searchsorted(self._ticks, [first, stop]))

    @cached_property
    def _ticks(self) -> np.ndarray:
        return np.ascontiguousarray(self.regions["tick"], np.int64)


def activity_key(video: Video) -> list[object]:
    """All that a video's activity depends on."""
    return [_FORMAT, content_key(video.path), network_key("pointer"), network_key("patches")]


def activity_of(video: Video) -> Activity:
    """The record of a video, measured once and then read from the cache."""
    return Activity(**cached_arrays("activity", _FORMAT, activity_key(video), lambda: vars(measure(video))))


def measure(video: Video) -> Activity:
    if min(video.width, video.height) < _SHORTEST_SIDE:
        size = f"{video.width}×{video.height}"
        raise GuidelabError(f"{video.path} is only {size}", "Give a recording of a screen or a window.")
    # A quarter tick late, so that rounded timestamps always fall on the same side.
    moments = (np.arange(int(video.duration * RATE) + 1) + 0.25) / RATE
    shown = progress(lumas_at(video, moments), f"Watching {video.path.name}", len(moments))
    return replace(watch(shown, describer()), scale=_scale_of(video))


def _scale_of(video: Video) -> int:
    is_phone = video.width >= 900 and video.height >= 1.6 * video.width
    return 2 if is_phone or min(video.width, video.height) > _HIDPI_SIDE else 1


def lumas_at(video: Video, moments: np.ndarray) -> Iterator[tuple[float, np.ndarray]]:
    """For each moment, when the frame then on screen came, and its luma. One frame gives one array."""
    times, repeats = np.unique(moments, return_counts=True)
    shown: tuple[float, np.ndarray] | None = None
    for (_, frame), count in zip(frames_at(video, times.tolist()), repeats, strict=False):
        if shown is None or frame.time != shown[0]:
            shown = frame.time, halved(frame.luma()) if _scale_of(video) == 2 else frame.luma()
        yield from [shown] * count


def watch(ticks: Iterable[tuple[float, np.ndarray]], describe: Describe) -> Activity:
    """The record of a run of grey pictures, one a tick, each with the time at which it came."""
    shown, patches = iter(ticks), Patches(describe)
    start, last = next(shown)
    meter, detector = ChangeMeter(last, patches), PointerDetector(last)
    times, regions = [start], bytearray()
    for tick, (time, luma) in enumerate(shown, 1):
        times.append(time)
        if luma is not last and (difference := meter.compare(luma)):
            hidden = detector.update(luma, tick, difference, meter.fresh_changes(difference))
            regions += np.array(meter.regions(difference, tick, hidden, detector.tip), REGION).tobytes()
        last = luma
    return Activity(
        width=last.shape[1],
        height=last.shape[0],
        scale=1,
        times=np.array(times),
        regions=np.frombuffer(regions, REGION),
        sightings=detector.sightings(),
        looks=patches.descriptions(),
    )
