"""The evidence for actions, as numbers. Nothing here decides what it means.

These columns, in this order, are the step network's input: after any change it must be trained again.
"""

from dataclasses import dataclass

import numpy as np

from ..video.activity import RATE, Activity
from ..video.background import is_caret
from ..video.changes import CELL, MOST_REGIONS

_NEIGHBOURS = 300  # how many regions on either side a region is compared with
_NEVER = 30 * RATE
_WAITS = (-24, -8, -3, 3, 8, 24)  # ticks; where the pointer is by then tells a journey from a circle


@dataclass(frozen=True)
class Evidence:
    ticks: np.ndarray  # a row of measures for each tick
    regions: np.ndarray  # a row for each changed region
    slots: np.ndarray  # for each tick, the rows of its regions, counted from 1; 0 fills the rest
    patches: np.ndarray  # for each region, its rows of `looks`
    looks: np.ndarray
    marching: np.ndarray  # for each region, how many others continue it along a line, as typed letters do


@dataclass(frozen=True)
class _Links:
    """How each region relates to those before and after it."""

    earlier_twin: np.ndarray  # the last region with the same box, or -1
    later_twin: np.ndarray
    twins: np.ndarray  # how many there are within three seconds
    behind: np.ndarray  # how many recent regions lie just left of it on its line
    ahead: np.ndarray
    overlaps: np.ndarray  # with the likest region of the past, and of the future
    nearness: np.ndarray  # to the nearest region of the last two seconds, and of the next two
    churn: np.ndarray  # how many small ones share its spot within a second, as the frames of a spinner do
    echoes: np.ndarray  # how many on its line come while the pointer moves, as on a ruler or a read-out


def gather(activity: Activity) -> Evidence:
    links = _link(activity.regions, _speeds(activity)[activity.regions["tick"]] > 2.5)
    columns = [
        *_appearances(activity),
        *_places(activity),
        *_movements(activity),
        *_histories(activity, links),
        *_carets(activity),
    ]
    ticks = activity.regions["tick"]
    slots = np.zeros((len(activity.times), MOST_REGIONS), np.int64)
    slots[ticks, np.arange(len(ticks)) - np.searchsorted(ticks, ticks)] = np.arange(len(ticks)) + 1
    tables = _table(_tick_measures(activity)), _table(columns)
    return Evidence(*tables, slots, activity.regions["patches"], activity.looks, links.behind + links.ahead)


def _table(columns: list[np.ndarray]) -> np.ndarray:
    return np.stack(columns, axis=1, dtype=np.float32)


def _log(values: np.ndarray, unit: float = 1) -> np.ndarray:
    """A logarithm that keeps the sign, for measures that span several orders of size."""
    return np.sign(values) * np.log1p(np.abs(values) / unit) / 2


def _speeds(activity: Activity) -> np.ndarray:
    tips = activity.track.tips
    return np.hypot(*np.diff(tips, axis=0, prepend=tips[:1]).T)


def _appearances(activity: Activity) -> list[np.ndarray]:
    """What kind of change each region is."""
    regions = activity.regions
    width, height = (regions["box"][:, 2:] - regions["box"][:, :2]).T.astype(np.float32)
    cell_pixels = regions["cells"] * CELL * CELL
    before, after = _log(regions["edges_before"]), _log(regions["edges_after"])
    (down, down_fit), (right, right_fit) = regions["shift_y"].T, regions["shift_x"].T
    return [
        *(_log(width, 8), _log(height, 8), width / activity.height, height / activity.height),
        *(width <= 4, _log(regions["cells"], 2), np.minimum(cell_pixels / (width * height + 1), 1)),
        *(_log(regions["strong"], 30), regions["strong"] / cell_pixels, regions["peak"] / 128),
        *(_log(regions["contrast"], 3), _log(np.abs(regions["brighter"]), 3)),
        *(before, after, 2 * (after - before), regions["edges_kept"], np.abs(regions["edges_kept"])),
        *(_log(np.abs(down), 8) * down_fit, 2 * down_fit, _log(np.abs(right), 8) * right_fit, 2 * right_fit),
    ]


def _places(activity: Activity) -> list[np.ndarray]:
    """Where each region lies, on the picture and from the pointer."""
    regions, track = activity.regions, activity.track
    boxes, ticks = regions["box"].astype(np.int32), regions["tick"]

    def margins(offset: int) -> np.ndarray:
        tips = track.tips[np.clip(ticks + offset, 0, len(track.tips) - 1)]
        return np.c_[tips - boxes[:, :2], boxes[:, 2:] - tips]

    def holds_pointer(offsets: range) -> np.ndarray:
        return np.mean([margins(offset).min(axis=1) >= -3 for offset in offsets], axis=0)

    now = margins(0)
    left, top, right, bottom = now.T
    panel = (left + right > 60) & (top + bottom > 48)
    corner = np.maximum(np.minimum(abs(left), abs(right)), np.minimum(abs(top), abs(bottom)))
    # Layouts that recur on every system, spelled out because a few hours of footage show each too seldom.
    in_its_rows, in_its_columns = (top > -10) & (bottom > -10), (left > 0) & (right > 0)
    layouts = [
        panel * _nearness(corner, 12),  # a context menu
        panel * _nearness(abs(left), 10) * in_its_rows,  # one that the screen's edge pushed up
        panel * _nearness(abs(top + 10), 20) * in_its_columns,  # a menu or a list under its title
        panel * (now.min(axis=1) > 12),  # whatever holds the pointer well inside
        ~panel * (left + right < 140) * (now.min(axis=1) > -4) * (left + right > 10),  # a word, a button
    ]
    from_pointer = [
        *_log(now, 6).T,
        *(2 * layout for layout in layouts),
        _log(np.maximum(-now.min(axis=1), 0), 6),
        _log(corner, 6),
        regions["at_pointer"],
        *map(holds_pointer, (range(1), range(-2, 0), range(-12, -3, 2), range(2, 12, 2), range(12, 75, 6))),
    ]
    at_edges = [boxes[:, 1] > activity.height - 48, boxes[:, 3] < 40]
    return [*(column * track.known for column in from_pointer), *at_edges]


def _movements(activity: Activity) -> list[np.ndarray]:
    """Whether each region's content moved as the pointer did, now or a little earlier."""
    tips, ticks = activity.track.tips, activity.regions["tick"]
    slide, fit = activity.regions["motion"][:, :2], activity.regions["motion"][:, 2]
    length = np.hypot(*slide.T)

    def agreement(lag: int) -> np.ndarray:
        move = tips[np.maximum(ticks - lag, 0)] - tips[np.maximum(ticks - lag - 2, 0)]
        return 2 * fit * (slide * move).sum(axis=1) / (length * np.hypot(*move.T) + 8)

    return [2 * fit, fit * _log(length, 8), *map(agreement, range(3))]


def _carets(activity: Activity) -> list[np.ndarray]:
    """How near each region is to where the text caret last blinked, and to where it next does."""
    boxes, ticks = activity.regions["box"].astype(np.int32), activity.regions["tick"]
    return [
        _nearness(np.maximum(boxes[:, :2] - place, place - boxes[:, 2:]).max(axis=1), 12) * shows
        for place, shows in _caret_around(activity, ticks)
    ]


def _caret_around(activity: Activity, ticks: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Before these ticks and after them: the caret's place, and whether it blinked within a second."""
    carets = activity.regions[is_caret(activity.regions) & (activity.regions["peak"] > 30)]
    blinks = np.r_[-_NEVER, carets["tick"], len(activity.times) + _NEVER]
    places = np.pad((carets["box"][:, :2] + carets["box"][:, 2:]) // 2, ((1, 1), (0, 0)))
    nearest = np.searchsorted(blinks, ticks) - 1, np.searchsorted(blinks, ticks, "right")
    return [(places[index], np.abs(blinks[index] - ticks) <= RATE) for index in nearest]


def _nearness(distance: np.ndarray, reach: float) -> np.ndarray:
    return 1 / (1 + np.square(np.square(np.maximum(distance, 0) / reach)))


def _histories(activity: Activity, links: _Links) -> list[np.ndarray]:
    """What happened at each region's place before, and what will."""
    regions, track = activity.regions, activity.track
    ticks, later, earlier = regions["tick"], links.later_twin, links.earlier_twin
    lasts = np.where(later >= 0, ticks[later] - ticks, _NEVER)
    tips_then = track.tips[ticks[later]]
    boxes = regions["box"]
    inside_then = ((tips_then >= boxes[:, :2]) & (tips_then <= boxes[:, 2:])).all(axis=1)
    travelled = np.hypot(*(tips_then - track.tips[ticks]).T)
    came = np.hypot(*(track.tips[ticks[earlier]] - track.tips[ticks]).T)
    return [
        *(regions["undone"], _log(np.minimum(regions["age"], _NEVER)), regions["restless"]),
        *(_log(np.where(earlier >= 0, ticks - ticks[earlier], _NEVER), 2), _log(lasts, 2), _log(links.twins)),
        *(column * (later >= 0) for column in (regions["undone"][later], inside_then, _log(travelled, 6))),
        *(*links.overlaps, *links.nearness, _log(came, 6) * (earlier >= 0)),
        _log(links.churn, 2),
        *(_log(links.behind), _log(links.ahead), _log(links.echoes, 2), _log(_speeds(activity)[ticks], 4)),
    ]


def _link(regions: np.ndarray, moving: np.ndarray) -> _Links:
    """Compare each region with its neighbours in time. `moving` says for each whether the pointer moved."""
    count = len(regions)
    (earlier, later), (twins, behind, ahead, churn, echoes) = np.full((2, count), -1), np.zeros((5, count))
    overlaps, nearness = np.zeros((2, 2, count))
    links = _Links(earlier, later, twins, behind, ahead, overlaps, nearness, churn, echoes)
    # A film playing in a corner would crowd everything else out of the comparison.
    calm = np.flatnonzero((regions["restless"] < 0.5) | (regions["cells"] < 40))
    ticks, boxes = regions["tick"][calm], np.ascontiguousarray(regions["box"][calm].T)
    for start in range(0, len(calm), 128):
        own, others = slice(start, start + 128), slice(max(0, start - _NEIGHBOURS), start + 128 + _NEIGHBOURS)
        left, top, right, bottom = mine = boxes[:, own, None]
        d_left, d_top, d_right, d_bottom = np.abs(moves := boxes[:, None, others] - mine)
        wait = ticks[others] - ticks[own, None]
        # Twins: the same box at another tick.
        slack = 4 + np.minimum(right - left, bottom - top) // 8
        apart = np.maximum(np.maximum(d_left, d_right), np.maximum(d_top, d_bottom))
        twin = (apart <= slack) & (wait != 0)
        past, future = twin & (wait < 0), twin & (wait > 0)
        rows, named = calm[own], calm[others]
        links.earlier_twin[rows] = np.where(past.any(axis=1), named[::-1][past[:, ::-1].argmax(axis=1)], -1)
        links.later_twin[rows] = np.where(future.any(axis=1), named[future.argmax(axis=1)], -1)
        links.twins[rows] = (twin & (np.abs(wait) <= 3 * RATE)).sum(axis=1)
        # Overlap with, and nearness to, earlier and later regions.
        shared = _shared(mine.astype(np.float32), boxes[:, None, others].astype(np.float32))
        links.overlaps[:, rows] = (shared * (wait < -2)).max(axis=1), (shared * (wait > 2)).max(axis=1)
        theirs = boxes[:, None, others]
        near = _nearness(np.maximum(theirs[:2] - mine[2:], mine[:2] - theirs[2:]).max(axis=0), 24)
        near = near * (np.abs(wait) <= 2 * RATE)
        links.nearness[:, rows] = (near * (wait < -2)).max(axis=1), (near * (wait > 2)).max(axis=1)
        links.churn[rows] = ((apart <= 14) & (np.abs(wait) <= RATE)).sum(axis=1) * (right - left <= 32)[:, 0]
        # Typing: regions on one line that advance to the right as time passes.
        line = (bottom - top <= 72) & (np.maximum(d_top, d_bottom) <= 12) & (np.abs(wait) <= RATE * 3 // 2)
        on_left, on_right = moves[0] * np.sign(wait), moves[2] * np.sign(wait)
        advance = np.maximum(on_left, on_right)
        marches = line & (advance > 2) & (advance <= 24 + 14 * np.abs(wait))
        marches &= np.minimum(on_left, on_right) > -6
        marches &= ~moving[named]  # nobody types while moving the pointer
        links.echoes[rows] = (line & moving[named]).sum(axis=1)
        links.behind[rows] = (marches & (wait < 0)).sum(axis=1)
        links.ahead[rows] = (marches & (wait > 0)).sum(axis=1)
    return links


def _shared(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Intersection over union, of boxes whose four sides lie along the first axis."""
    sides = np.maximum(np.minimum(one[2:], other[2:]) - np.maximum(one[:2], other[:2]), 0)
    both = sides[0] * sides[1]
    return both / ((one[2:] - one[:2]).prod(axis=0) + (other[2:] - other[:2]).prod(axis=0) - both + 1)


def _tick_measures(activity: Activity) -> list[np.ndarray]:
    """What the pointer and the picture as a whole do at each tick."""
    track, count = activity.track, len(activity.times)
    now = np.arange(count)
    move = np.diff(track.tips, axis=0, prepend=track.tips[:1])
    speed = _speeds(activity)
    moves = np.r_[-_NEVER, np.flatnonzero(speed > 2.5), count + _NEVER]
    following = np.searchsorted(moves, now, "right")
    rested, will_rest = np.minimum([now - moves[following - 1], moves[following] - now], _NEVER)
    changes = np.unique(np.r_[activity.regions["tick"], activity.sightings["first"]])
    gaps = np.diff(changes)
    cadence = np.median(gaps[gaps <= 4]) if (gaps <= 4).any() else 4  # in ticks a frame
    # A click comes first after the pointer arrives; what follows without a move is more often a key.
    shown = np.bincount(activity.regions["tick"][~is_caret(activity.regions)], minlength=count) > 0
    onsets = np.r_[0, np.cumsum(shown & (np.convolve(shown, [0, 1, 1, 1])[:count] == 0))]
    so_far = onsets[now] - onsets[np.minimum(np.maximum(moves[following - 1] + 2, 0), now)]
    to_come = onsets[np.minimum(moves[following], count)] - onsets[now + 1]
    at_caret = [
        column
        for place, shows in _caret_around(activity, now)
        for column in (shows, shows * _nearness(np.abs(place - track.tips).max(axis=1), 20))
    ]
    shapes = track.shapes * track.seen[:, None]
    journeys = [track.tips[np.clip(now + wait, 0, count - 1)] - track.tips for wait in _WAITS]
    return [
        *(np.full(count, track.known), track.seen, np.full(count, _log(np.array(cadence - 1)))),
        *(_log(speed, 2), speed > 0, *_log(move, 6).T / 2, _log(rested), _log(will_rest)),
        *(*shapes.T, np.abs(np.diff(shapes, axis=0, prepend=shapes[:1])).sum(axis=1) / 2),
        *(_log(so_far, 0.5), _log(to_come, 0.5), *at_caret),
        *(_log(np.hypot(*journey.T), 6) for journey in journeys),
        _log(np.bincount(activity.regions["tick"], minlength=count)),
        _log(activity.changed_share(), 0.002),
    ]
