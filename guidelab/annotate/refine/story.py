"""A video as a row of moments: the draft's steps, and the changes that none of them explains."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.geometry import Box, Point
from ...knowledge.guide import Step
from ...video.activity import RATE, Activity

MOMENTS_A_SECOND = 1  # beyond that, the faintest unexplained changes are left out
_QUIET = RATE // 3  # ticks without change, after which the next change is a new one
_LEAP = 4  # a change so many times larger than those just before it is a new one too
_RESTING = 6  # pixels that a resting pointer may drift


@dataclass(frozen=True)
class StoryMoment:
    """Times are in seconds, and places in the video's pixels."""

    start: float
    end: float  # of its last change
    before: float  # the frame before it
    after: float  # the frame in which it has settled
    places: tuple[Box, ...]  # where the picture changed, the largest change first
    step: int | None  # the index of the draft's step that it is


def moments_of(activity: Activity, steps: Sequence[Step]) -> list[StoryMoment]:
    changes = _Changes(activity)
    drafted = [(_tick(step.time, activity), index) for index, step in enumerate(steps)]
    ranked = sorted(changes.onsets(), key=lambda tick: -changes.salience(tick))
    unexplained = [tick for tick in ranked if not any(changes.is_explained(tick, step) for step in steps)]
    room = max(round(MOMENTS_A_SECOND * len(activity.times) / RATE) - len(steps), len(steps) // 2, 4)
    starts = sorted([*drafted, *((tick, None) for tick in unexplained[:room])], key=lambda start: start[0])
    stops = [*(tick for tick, _ in starts[1:]), len(activity.times)]
    return [
        changes.moment(first, max(stop, first + 1), index, steps)
        for (first, index), stop in zip(starts, stops, strict=False)
    ]


def pointer_at(activity: Activity | None, time: float) -> Point | None:
    """Where the pointer is, or was last seen."""
    if not (activity and activity.track.known):
        return None
    x, y = (activity.track.tips[_tick(time, activity)] * activity.scale).tolist()
    return x, y


def pointer_near(activity: Activity | None, time: float) -> Point | None:
    """Where the pointer rests at about this time: a model's times are rough, and people stop to press."""
    rests = pointer_rests(activity, time - 0.5, time + 0.5)
    gaps = [(max(start - time, time - end), point) for start, end, point in rests]
    return min(gaps)[1] if gaps and min(gaps)[0] <= 0.15 else pointer_at(activity, time)


def pointer_rests(activity: Activity | None, start: float, end: float) -> list[tuple[float, float, Point]]:
    """Each stay of a fifth of a second or more: from when, to when, and where."""
    if not (activity and activity.track.known):
        return []
    tips, rests = activity.track.tips * activity.scale, []
    first, stop = _tick(start, activity), _tick(end, activity) + 1
    for tick in range(first + 1, stop + 1):
        if tick == stop or np.abs(tips[tick] - tips[first]).max() > _RESTING:
            x, y = tips[tick - 1].tolist()
            rests += [(first / RATE, (tick - 1) / RATE, (x, y))] if tick - first > RATE // 5 else []
            first = tick
    return rests


def changing_times(activity: Activity, start: float, end: float, box: Box) -> list[float]:
    """When something in a box changed."""
    first, stop = _tick(start, activity), _tick(end, activity) + 1
    regions, area = activity.regions[activity.between(first, stop)], box.scaled(1 / activity.scale)
    inside = ((regions["box"][:, :2] < area[2:]) & (regions["box"][:, 2:] > area[:2])).all(axis=1)
    return (np.unique(regions["tick"][inside]) / RATE).tolist()


def _tick(time: float, activity: Activity) -> int:
    return min(max(round(time * RATE), 0), len(activity.times) - 1)


class _Changes:
    """The changed regions of a video that a person could see. Times are in ticks."""

    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._regions = activity.regions[~activity.background & (activity.regions["contrast"] > 6)]
        self._sizes = np.bincount(self._regions["tick"], self._regions["cells"], len(activity.times))

    def _between(self, first: int, stop: int) -> np.ndarray:
        return self._regions[slice(*np.searchsorted(self._regions["tick"], [first, stop]))]

    def onsets(self) -> list[int]:
        """The ticks at which a new change begins. The next letter on a line is not new."""
        onsets: list[int] = []
        sizes, last, last_box = self._sizes, -RATE * 9, Box(0, 0, 0, 0)
        for tick in np.flatnonzero(sizes).tolist():
            now = self._between(tick, tick + 1)
            box = Box(*now["box"][now["cells"].argmax()].tolist())
            is_leap = sizes[tick] > _LEAP * sizes[max(0, tick - _QUIET) : tick].max(initial=0)
            is_small = max(box.height, last_box.height) <= 48 and box.width <= 96
            goes_on = is_small and tick - last <= 1.5 * RATE and box.within(last_box.grown(24, 0)).area
            if is_leap and not goes_on and not (onsets and tick - onsets[-1] < _QUIET):
                onsets.append(tick)
            last, last_box = tick, box
        return onsets

    def salience(self, tick: int) -> float:
        """A large change of content, while the pointer rests, is the likeliest to be an input's doing."""
        early, tips = self._between(tick, tick + _QUIET), self._activity.track.tips
        is_new = 1 - np.average(np.clip(early["edges_kept"], 0, 1), weights=early["cells"])
        rested = np.abs(tips[max(0, tick - 3)] - tips[tick]).max() <= _RESTING
        return np.log(self._sizes[tick : tick + RATE].max()) + 2 * is_new + 3 * rested

    def is_explained(self, tick: int, step: Step) -> bool:
        """A step explains what begins with it or during it; typing, only small changes during it."""
        first, last = round(step.time * RATE), round(step.end * RATE)
        if first - _QUIET < tick <= first + _QUIET + 1:
            return True
        return first < tick <= last and (step.action != "type" or self._sizes[tick] < 60)

    def moment(self, first: int, stop: int, index: int | None, steps: Sequence[Step]) -> StoryMoment:
        # Once an effect has come, faint changes are the pointer's hovers on its way to the next input.
        own = self._sizes[first : max(stop - 2, first + 1)]
        last = first + int(np.flatnonzero(own >= 0.15 * own.max()).max()) if own.any() else first
        if index is not None:
            last = max(last, min(_tick(steps[index].end, self._activity), stop - 1))
        settled = min(last + _QUIET, max(stop - 2, last), len(self._sizes) - 1)
        places = [box.scaled(self._activity.scale) for box in _places(self._between(first - 1, settled + 1))]
        return StoryMoment(
            first / RATE, last / RATE, max(first - 2, 0) / RATE, settled / RATE, tuple(places), index
        )


def _places(regions: np.ndarray) -> list[Box]:
    """Changes that lie close together, joined."""
    groups: list[tuple[Box, float]] = []
    for sides, cells in zip(regions["box"].tolist(), regions["cells"].tolist(), strict=True):
        box = Box(*sides)
        near = [group for group in groups if group[0].within(box.grown(40)).area]
        groups = [group for group in groups if group not in near]
        groups.append((Box.around([box, *(other for other, _ in near)]), cells + sum(n for _, n in near)))
    return [box for box, _ in sorted(groups, key=lambda group: -group[1])]
