"""Where an action was done, and which frames show it best."""

from dataclasses import dataclass

import numpy as np

from ..core.actions import Direction
from ..core.geometry import Box, Point
from ..video.activity import RATE, Activity
from .decide import Event

_CLEAR = 14  # a pointer this many pixels above or below a label leaves it whole
_APPROACH = 12  # ticks in which a pointer comes to its target
_LONGEST_WAIT = 3 * RATE  # for an effect to finish


@dataclass(frozen=True)
class Moment:
    """An event with its places, in the video's pixels, and its frames, as times."""

    event: Event
    point: Point | None
    to: Point | None
    direction: Direction | None
    typed_in: Box | None
    before: float  # just before it
    earlier: tuple[float, ...]  # before the pointer came to the target
    clear: tuple[float, ...]  # with the pointer away from the target; the screen may or may not be the same
    finished: tuple[float, ...]  # of typing: with all the text in place
    after: float  # once its effect has settled
    pointers: dict[float, Box]  # where the pointer is in those frames
    text: str = ""  # what was typed, where an input log or a person says so

    @property
    def times(self) -> list[float]:
        return [self.before, *self.earlier, *self.clear, *self.finished, self.after]


def locate(events: list[Event], activity: Activity, marching: np.ndarray) -> list[Moment]:
    """The moment of each event. `marching` says of each region whether it follows others as letters do."""
    share, scale, end = activity.changed_share(), activity.scale, len(activity.times) - 1

    def times_of(ticks: list[int]) -> tuple[float, ...]:
        return tuple(dict.fromkeys(activity.times[ticks].tolist()))

    moments, settled = [], None
    for last, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
        # Each action owns the ticks from the end of the one before to the start of the one after.
        start = min(last.last if last else 0, max(event.first - 1, 0))
        stop = min(max(following.first - 1 if following else end, event.last), end)
        point, to = _points(event, activity)
        typed_in, first, last_letter = _typing(event, stop, activity, marching)
        before, after = _before(first, start, share), _after(event, stop, activity, share)
        since = max(0, before - 2 * RATE) if settled is None else min(settled, before)
        is_aimed = point and event.kind != "scroll"
        earlier = [since, max(since, before - _APPROACH)] if is_aimed else []
        clear = _clear(point, before, start, stop, activity) if point and is_aimed else []
        finished = _finished(typed_in, last_letter, stop, activity) if typed_in else []
        seen = [tick for tick in (before, *earlier, *clear, *finished, after) if activity.track.seen[tick]]
        moment = Moment(
            event,
            point=(point[0] * scale, point[1] * scale) if point else None,
            to=(to[0] * scale, to[1] * scale) if to else None,
            direction=_direction(event, activity) if event.kind == "scroll" else None,
            typed_in=typed_in.scaled(scale) if typed_in else None,
            before=float(activity.times[before]),
            earlier=times_of(earlier),
            clear=times_of(clear),
            finished=times_of(finished),
            after=float(activity.times[after]),
            pointers={
                float(activity.times[tick]): Box(*activity.track.boxes[tick].tolist()).scaled(scale)
                for tick in seen
            },
        )
        moments.append(moment)
        settled = after
    return moments


def _points(event: Event, activity: Activity) -> tuple[Point | None, Point | None]:
    """Where it was done, and where a drag ended."""
    if event.kind in ("type", "key"):
        return None, None
    is_drag = event.kind == "drag"
    if not activity.track.known:
        return _touched(event.first, activity), _touched(event.last, activity) if is_drag else None
    if is_drag:
        return _resting(event.first, range(-3, 2), activity), _resting(event.last, range(-1, 5), activity)
    return _resting(event.first, range(-2, 3), activity), None


def _resting(tick: int, offsets: range, activity: Activity) -> Point:
    """Where the pointer is slowest near a tick: people slow down to press, however briefly."""
    tips = activity.track.tips
    ticks = np.clip(tick + np.array(offsets), 0, len(tips) - 1)
    apart = np.abs(tips[ticks][:, None] - tips[ticks]).sum(axis=2)
    x, y = tips[ticks[(np.minimum(apart, 12).sum(axis=1) + 3 * np.abs(offsets)).argmin()]].tolist()
    return min(max(x, 0), activity.width - 1), min(max(y, 0), activity.height - 1)


def _touched(tick: int, activity: Activity) -> Point:
    """With no pointer to see, the middle of the change of a control's size that comes nearest in time."""
    indices = activity.between(tick - RATE // 2, tick + RATE // 2)
    regions = activity.regions[indices[~activity.background[indices]]]
    if not len(regions):
        return activity.width // 2, activity.height // 2
    oddness = np.abs(np.log(regions["cells"] / 30)) + np.abs(regions["tick"] - tick) / 2
    return Box(*regions["box"][oddness.argmin()].tolist()).centre


def _direction(event: Event, activity: Activity) -> Direction:
    """Against the way the content slid; down, the usual way, if it jumped too far to tell."""
    regions = activity.regions[activity.between(event.first - 2, event.last + 3)]
    down, right = (
        (np.sign(shift) * np.maximum(fit - 0.4, 0) ** 2 * np.sqrt(regions["cells"])).sum()
        for shift, fit in (regions["shift_y"].T, regions["shift_x"].T)
    )
    if abs(right) > 3 * abs(down) + 2:
        return "left" if right > 0 else "right"
    return "up" if down > 0.1 else "down"


def _typing(event: Event, stop: int, activity: Activity, marching: np.ndarray) -> tuple[Box | None, int, int]:
    """The line on which letters appeared, if any did, and the ticks of the first and the last."""
    indices = activity.between(event.first - 1, min(event.last + 6, stop) + 1)
    regions, marching = activity.regions[indices], marching[indices]
    boxes, ticks = regions["box"].astype(int), regions["tick"]
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    letters = (heights <= 72) & (heights >= 4) & (regions["peak"] > 24)
    if event.kind != "type" or not letters.any():
        return None, event.first, event.last
    middles = (boxes[:, 1] + boxes[:, 3]) / 2
    # A counter in the status bar changes with every key too, but stays where it is.
    votes = letters * (0.1 + np.minimum(marching, 4)) / (1 + widths / 200)

    def run_from(index: int) -> np.ndarray:
        """The letters that join up with one along its line."""
        line = letters & (np.abs(middles - middles[index]) <= 9) & (heights <= 2 * heights[index] + 8)
        run, grown = np.zeros_like(line), np.arange(len(line)) == index
        while (grown != run).any():
            run, gap = grown, max(24, 2 * heights[index])
            left, right = boxes[run, 0].min() - gap, boxes[run, 2].max() + gap
            grown = line & (boxes[:, 0] < right) & (boxes[:, 2] > left)
        return run

    seeds = [index for index in np.argsort(-votes)[:24] if letters[index]]
    run = max(map(run_from, seeds), key=lambda run: votes[run].sum())
    wrapped = letters & (ticks > ticks[run].max()) & (marching >= 2) & ~activity.background[indices]
    chosen = (run | wrapped) & (widths <= max(60, 4 * np.median(widths[run])))
    inked = ticks[(run | wrapped) & (widths > 4)].tolist() or [event.first, event.last]
    box = Box.around(Box(*box) for box in boxes[chosen].tolist())
    # A first letter may clear a placeholder or change a button, which makes its region too wide to count.
    left = max(int(boxes[run | wrapped, 0].min()), box.left - 2 * round(np.median(heights[run])))
    return box._replace(left=left), min(inked[0], event.first + 1), inked[-1]


def _finished(line: Box, last: int, stop: int, activity: Activity) -> list[int]:
    """Ticks after the last letter: in both phases of the caret, with the pointer off the line if it goes."""
    ticks = np.arange(min(last + 2, stop), min(last + _LONGEST_WAIT, stop) + 1)
    boxes = activity.track.boxes[ticks]
    covers = ((boxes[:, :2] < line[2:]) & (boxes[:, 2:] > line[:2])).all(axis=1) & activity.track.seen[ticks]
    ticks = ticks if covers.all() else ticks[~covers]
    return [int(ticks[min(wait, len(ticks) - 1)]) for wait in (0, 8, 4)]


def _before(tick: int, start: int, share: np.ndarray) -> int:
    """The last tick before the effect, which may begin a little ahead of the moment that was decided."""
    first = max(start + 1, tick - 2)
    early = np.flatnonzero(share[first:tick] > 0.004)
    return max(0, (first + int(early[0]) if len(early) else tick) - 1)


def _after(event: Event, stop: int, activity: Activity, share: np.ndarray) -> int:
    """The tick at which the effect has settled."""
    ticks = np.arange(event.first, min(stop, event.last + _LONGEST_WAIT) + 1)
    effects, tips = share[ticks], activity.track.tips
    # Once the pointer has moved on, only a large change is more than its next hover.
    stayed = np.abs(tips[ticks] - tips[min(event.last, stop)]).sum(axis=1) < 12
    counts = effects > effects.max() * 0.2
    counts &= stayed | (ticks <= event.last + 4) | (effects > 0.04)
    return min(int(ticks[counts].max(initial=event.last)) + 4, stop)


def _clear(point: Point, before: int, start: int, stop: int, activity: Activity) -> list[int]:
    """Ticks at which the pointer is away from the point's label.

    One is enough if it lies after the label came. Else they are the last before, and the first after.
    """

    def clearest(ticks: range) -> list[int]:
        left, top, right, bottom = activity.track.boxes[ticks].T
        across = np.maximum(left - point[0], point[0] - right)
        down = np.maximum(top - point[1], point[1] - bottom)
        clearance = np.minimum(np.maximum(across / 12, down), _CLEAR) * activity.track.seen[ticks]
        return [ticks[clearance.argmax()]] if clearance.max(initial=0) > 0.5 else []

    regions = activity.regions[activity.between(start, before + 1)]
    boxes, oldest = regions["box"], max(0, before - 10 * RATE)
    covers = ((boxes[:, :2] <= point) & (boxes[:, 2:] >= point)).all(axis=1)
    replaced = covers & (boxes[:, 3] - boxes[:, 1] > 110) & (np.abs(regions["edges_kept"]) < 0.7)
    came = max(start, int(regions["tick"][replaced].max(initial=oldest)))
    own, far = clearest(range(before, came - 1, -1)), clearest(range(before, oldest - 1, -1))
    return own if own and own == far else far + own + clearest(range(before, stop + 1)[: 4 * RATE])
