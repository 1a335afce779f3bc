"""Sightings of the pointer: a small network looks for it wherever the picture changes."""

from dataclasses import dataclass
from itertools import product
from math import dist

import cv2
import numpy as np

from ..core.geometry import Box, Point
from ..core.inference import bundled_network
from .changes import Difference
from .halo import Halo

SHAPES = ("arrow", "text", "hand", "other")
STRIDE = 8  # the network answers once for each square of this many pixels
LOOK_SIZE = 16
# Its channels: is a pointer centred here; its tip and box, from here; its shape; its fate; its look.
FOUND, TIP, BOX, SHAPE = 0, slice(1, 3), slice(3, 7), slice(7, 11)
FATE, LOOK = slice(11, 14), slice(14, 14 + LOOK_SIZE)
MOVED, RESHAPED, UNTOUCHED = range(3)  # the fates: what became of it since the frame before

SIGHTING = np.dtype(
    [
        ("first", "i4"),  # it stayed in place from this tick...
        ("stop", "i4"),  # ...until just before this one
        ("tip", "i2", 2),
        ("box", "i2", 4),
        ("odds", "f4"),  # log odds that it is a pointer
        ("shape", "f2", len(SHAPES)),
        ("look", "f2", LOOK_SIZE),  # a unit vector, near the vectors of pointers that look alike
    ]
)
_STILL_THERE = 2**30
_LEAST_ODDS = -2.5
_SURE_ODDS = 3.0
_INERTIA = 2.0  # log odds that a pointer at rest stays so
_SMALL_CHANGE = 200 * 200
_PIXELS_A_TICK = 30_000  # the allowance for searching large changes, which it may save up


@dataclass
class _Sighting:
    first: int
    tip: Point
    box: Box
    odds: float
    shape: np.ndarray
    look: np.ndarray
    fates: np.ndarray  # their log odds
    stop: int = _STILL_THERE

    @property
    def fate(self) -> int:
        return int(self.fates.argmax())


def network_input(now: np.ndarray, before: np.ndarray) -> np.ndarray:
    """The frame, and how it changed. Motion lets the network find pointers of shapes new to it."""
    pair = np.stack([now, before]).astype(np.float32)
    pair[1] = (pair[0] - pair[1]) / 64
    pair[0] = (pair[0] - 128) / 64
    return pair


class PointerDetector:
    """Collects whatever may be the pointer. `track_pointer` later picks the sightings that are."""

    def __init__(self, first: np.ndarray) -> None:
        self._network = bundled_network("pointer")
        self._whole = Box(0, 0, first.shape[1], first.shape[0])
        self._before = first
        self._allowance = 2.0 * self._whole.area
        self._tick = 0
        self._enough = _SURE_ODDS  # sinks in a video whose pointer is faint
        self._present = self._look(first, self._whole)
        self._all = list(self._present)
        self._likeliest = max(self._present, key=lambda one: one.odds, default=None)
        self._move: Point = (0, 0)
        self._halo = Halo()

    @property
    def tip(self) -> Point | None:
        """The best guess so far."""
        return self._likeliest.tip if self._likeliest else None

    def sightings(self) -> np.ndarray:
        rows = [(s.first, s.stop, s.tip, s.box, s.odds, s.shape, s.look) for s in self._all]
        return np.array(rows, SIGHTING)

    def update(self, luma: np.ndarray, tick: int, difference: Difference, changes: list[Box]) -> list[Box]:
        """Look at a changed frame. Returns the boxes whose change is only the pointer coming or going."""
        self._allowance = min(self._allowance + _PIXELS_A_TICK * (tick - self._tick), 3.0 * self._whole.area)
        self._tick = tick
        last, touched = self._likeliest, [one for one in self._present if difference.touches(one.box)]
        for one in touched:
            one.stop = tick
        seen = self._search(luma, touched, changes)
        self._before = luma
        # The network's answer wavers when the background changes, so a pointer that stays keeps its tip.
        for new, old in product(seen, touched):
            if new.box.overlap(old.box) > 0.3:
                new.fates[UNTOUCHED] += _INERTIA * (tick - old.first > 3)
                new.tip = new.tip if new.fate == MOVED else old.tip
                old.stop = _STILL_THERE if new.fate == UNTOUCHED else old.stop
        gone = [one for one in touched if one.stop == tick]
        self._present = [one for one in self._present if one.stop > tick]
        found = [one for one in seen if not _twin(one, self._present)]
        self._all += found
        self._present = sorted(self._present + found, key=lambda one: -one.odds)
        for crowded_out in self._present[6:]:
            crowded_out.stop = tick + 1
        self._guess(found, difference)
        # A pointer that stays hides nothing: what changes under it is the effect of a click.
        arrived = [one for one in found if one.fate != UNTOUCHED and one.odds > -1]
        hidden = [one.box.grown(3) for one in arrived + gone * bool(arrived) if one.odds > -1]
        if last and self.tip and self._move != (0, 0):
            self._halo.learn(difference.change, self.tip, self._move)
            hidden += self._halo.around(last.tip) + self._halo.around(self.tip)
        return hidden

    def _guess(self, found: list[_Sighting], difference: Difference) -> None:
        """Take a new sighting for the pointer, if it is likely enough and not too far from the last."""
        last, self._move = self._likeliest, (0, 0)
        moving = [one for one in found if difference.touches(one.box)]

        def merit(one: _Sighting) -> float:
            return one.odds - (dist(one.tip, last.tip) / 300 if last else 0)

        best = max(moving, key=merit, default=None)
        if best and (last is None or best.odds > (-1 if last.stop <= self._tick else min(last.odds, 2))):
            self._likeliest = best
            self._enough += 0.05 * (np.clip(best.odds - 2, 0, _SURE_ODDS) - self._enough)
            if last:
                self._move = best.tip[0] - last.tip[0], best.tip[1] - last.tip[1]

    def _search(self, luma: np.ndarray, gone: list[_Sighting], changes: list[Box]) -> list[_Sighting]:
        """Look where a pointer just was and in small changes; in large ones only while it is lost."""
        last = self._likeliest
        lost = last is None or last.stop <= self._tick or last.odds < self._enough
        near = self.tip or self._whole.centre
        small = [box for box in changes if box.area <= _SMALL_CHANGE]
        small.sort(key=lambda box: dist(box.centre, near))
        large = [box for box in changes if box.area > _SMALL_CHANGE]
        # A pointer that rests in plain view is nowhere else; an odd glance around catches a wrong guess.
        places = [one.box for one in gone] + small[: 6 if lost else 2 * (self._tick % 4 == 0)]
        if last and last.stop == self._tick:
            ahead = last.box.moved(*self._move)
            places.append(ahead.grown(40) if large or len(small) > 6 or not small else ahead)
        windows = _joined([box.grown(16) for box in places])
        found = [one for window in windows for one in self._look(luma, window)]
        for box in large if lost else ():
            if box.area <= self._allowance and not any(one.odds > self._enough for one in found):
                self._allowance -= box.area
                found += self._look(luma, box.grown(16))
        kept: list[_Sighting] = []
        for one in sorted(found, key=lambda one: -one.odds):
            if not _twin(one, kept):
                kept.append(one)
        return kept[:4]

    def _look(self, luma: np.ndarray, window: Box) -> list[_Sighting]:
        """Run the network on a part of the frame."""
        window = window.within(self._whole)
        if not window.area:
            return []
        # Few distinct sizes, since the runtime prepares itself anew for each.
        width, height = (_rounded_up(side) for side in (window.width, window.height))
        left = max(0, min(window.centre[0] - width // 2, self._whole.right - width))
        top = max(0, min(window.centre[1] - height // 2, self._whole.bottom - height))
        at = Box.sized(left, top, width, height).slices
        pair = network_input(luma[at], self._before[at])
        self._network.infer([pair[None]], share_inputs=True, share_outputs=True)
        answer = self._network.get_output_tensor().data[0]
        odds = answer[FOUND]
        rows, columns = np.nonzero((odds > _LEAST_ODDS) & (odds == cv2.dilate(odds, None)))
        found = []
        for best in np.argsort(-odds[rows, columns])[:4]:
            row, column = rows[best], columns[best]
            found.append(self._read(answer[:, row, column], left + STRIDE * column, top + STRIDE * row))
        return found

    def _read(self, cell: np.ndarray, x: int, y: int) -> _Sighting:
        tip_x, tip_y = np.rint(cell[TIP] * STRIDE + (x, y)).astype(int).tolist()
        box = Box(*np.rint(cell[BOX] * STRIDE + (x, y, x, y)).astype(int).tolist())
        shape = np.exp(cell[SHAPE] - cell[SHAPE].max())
        look = cell[LOOK] / (np.linalg.norm(cell[LOOK]) + 1e-6)
        odds, fates = float(cell[FOUND]), cell[FATE].copy()
        return _Sighting(self._tick, (tip_x, tip_y), box, odds, shape / shape.sum(), look, fates)


def _rounded_up(side: int) -> int:
    unit = 32 if side <= 192 else 128
    return -(-side // unit) * unit


def _twin(one: _Sighting, others: list[_Sighting]) -> bool:
    return any(one.box.overlap(other.box) > 0.3 for other in others)


def _joined(boxes: list[Box]) -> list[Box]:
    """The boxes, with those joined that are no dearer to search as one."""
    joined: list[Box] = []
    for box in boxes:
        for index, other in enumerate(joined):
            both = Box.around([box, other])
            if both.area <= box.area + other.area + 64 * 64:
                joined[index] = both
                break
        else:
            joined.append(box)
    return joined
