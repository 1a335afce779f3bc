"""One row of editable text, as ink apart from its ground, its selection and its caret."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..core.pictures import Picture
from .ink import grey, kernel, runs

_SHADE = 12  # grey levels by which another ground differs at least


@dataclass(frozen=True)
class Row:
    ink: np.ndarray  # how far each pixel is from the ground; blank where there is a selection or a caret
    selection: tuple[int, int] | None  # its columns
    caret: int | None

    @property
    def columns(self) -> np.ndarray:
        """Those that hold ink."""
        return np.flatnonzero(self.ink.max(axis=0) > max(28, 0.3 * self.ink.max()))


def compare_rows(before: Picture, after: Picture, start: int, stop: int, size: float) -> tuple[Row, Row]:
    """One row of two pictures, with a small margin, as far as the field around some columns reaches."""
    old, new = grey(before).astype(int), grey(after).astype(int)
    middle = min((start + stop) // 2, start + round(1.5 * size))
    field = _field(old, new, middle)
    # Near the start, since a selected completion may follow.
    ground = float(
        np.median(new[:, field][:, max(0, start - round(size) - field.start) : middle + 2 - field.start])
    )
    # A cell has another shade before it is edited.
    ends = old[:, [field.start, field.stop - 1]]
    is_shaded = (abs(np.median(ends, axis=0) - ground) > _SHADE).all() and np.ptp(
        np.median(ends, axis=0)
    ) < _SHADE
    was = _take_apart(before, field, float(np.median(ends)) if is_shaded else ground, size)
    return was, _take_apart(after, field, ground, size)


def _field(old: np.ndarray, new: np.ndarray, middle: int) -> slice:
    """The columns between the nearest steps that run through all rows of both pictures."""
    steps = np.minimum(*(np.sort(abs(np.diff(levels)), axis=0)[len(levels) // 6] for levels in (old, new)))
    borders = np.flatnonzero((steps > 8) & (abs(np.diff(old - new)).max(axis=0) < 60))
    left, right = borders[borders < middle - 1], borders[borders > middle + 1]
    return slice(int(left[-1]) + 1 if len(left) else 0, int(right[0]) if len(right) else new.shape[1])


def _take_apart(crop: Picture, field: slice, ground: float, size: float) -> Row:
    levels = np.full(crop.shape[:2], round(ground))
    levels[:, field] = grey(crop[:, field])
    selection = _selection(levels, ground, size)
    if selection == (0, crop.shape[1]) and abs(np.median(levels) - ground) <= _SHADE:
        selection = None  # the field's borders, close above and below
    ink = abs(levels - ground).astype(np.uint8)
    if selection:
        ink[:, max(0, selection[0] - 1) : selection[1] + 1] = 0
    elif np.percentile(ink, 97) < 45:  # red on grey hardly differs in brightness
        inside = crop[:, field]
        ink[:, field] = abs(inside - np.median(inside, axis=(0, 1))).max(axis=2)
    # What runs the whole length is an underline or a border.
    ink = cv2.subtract(ink, cv2.morphologyEx(ink, cv2.MORPH_OPEN, kernel(3 * size, 1)))
    return Row(ink, selection, _erase_caret(ink, size))


def _erase_caret(ink: np.ndarray, size: float) -> int | None:
    """Erase a bare upright that reaches the letters' top and passes their baseline, and give its column."""
    solid = ink > max(25, 0.25 * ink.max())
    reach = max(2, round(0.2 * size))
    for column in np.argsort(-solid.sum(axis=0), kind="stable")[:5].tolist():
        top, bottom = max(runs(solid[:, column]), key=lambda run: run[1] - run[0], default=(0, 0))
        near = slice(max(0, column - reach), column + reach + 1)
        letters = np.delete(solid, near, axis=1).sum(axis=1)
        body = np.flatnonzero(letters > 0.25 * letters.max(initial=0))
        is_tall = bottom - top >= 1.08 * size or bottom - top >= max(1.65 * len(body), 0.9 * size)
        if not is_tall or (len(body) and bottom < body[-1] + 1 + 0.12 * size):
            continue
        # What runs all the way is the caret. Brackets turn off at both ends, and a J at its foot.
        caret = ink[top + 1 : bottom - 1, near].min(axis=0).astype(int)
        head, foot = ((ink[row, near] - caret).max() > 0.4 * ink.max() for row in (top, bottom - 1))
        is_last = not solid[:, near.stop : near.stop + round(size)].any()
        if not foot or (is_last and not head):
            ink[:, near] -= np.minimum(ink[:, near], 1.25 * caret).astype(np.uint8)
            return column
    return None


def _selection(levels: np.ndarray, ground: float, size: float) -> tuple[int, int] | None:
    """The widest stretch of another shade than the ground's that reaches above and below the letters."""
    width = min(round(0.45 * size) | 1, levels.shape[1] | 1)
    windows = sliding_window_view(np.pad(levels, ((0, 0), (width // 2,) * 2), "edge"), width, axis=1)
    even = np.ptp(windows, axis=2) < 30
    shaded = (
        cv2.dilate((even & (abs(levels - ground) > _SHADE)).astype(np.uint8), np.ones((1, width), np.uint8))
        > 0
    )
    filled = (abs(levels - ground) > _SHADE).sum(axis=0) >= 1.15 * size
    third = max(1, len(levels) // 3)
    covered = shaded[:third].any(axis=0) & shaded[-third:].any(axis=0)
    covered = (
        cv2.morphologyEx(
            covered[None].astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, round(3 * size) | 1), np.uint8)
        )[0]
        > 0
    )
    stretches = [
        (start, stop)
        for start, stop in runs(covered)
        if stop - start >= width and filled[start:stop].mean() > 0.45
    ]
    return max(stretches, key=lambda run: run[1] - run[0], default=None)
