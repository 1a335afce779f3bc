"""One row of editable text, as ink apart from its ground, its selection and its caret."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture
from .ink import box_of, grey, kernel, runs
from .ocr import Reading, read_line

_SHADE = 12  # grey levels by which another ground differs at least


@dataclass(frozen=True)
class Row:
    ink: np.ndarray  # how far each pixel is from the ground; blank where there is a selection or a caret
    selection: tuple[int, int] | None  # its columns
    caret: int | None

    @property
    def columns(self) -> np.ndarray:
        """The columns that hold ink."""
        return np.flatnonzero(self.ink.max(axis=0) > max(28, 0.3 * self.ink.max()))

    def gap_near(self, column: int, back: float, on: float) -> int:
        """The emptiest column near one, so that no letter is cut in two."""
        columns = np.arange(max(0, column - round(back)), min(self.ink.shape[1], column + round(on) + 1))
        costs = self.ink[:, columns].sum(axis=0) + 25 * abs(columns - column)
        return int(columns[costs.argmin()]) if len(columns) else column

    def read(self, first: int, stop: int, size: float) -> tuple[Reading, Box]:
        """The text in some columns, and the box of its ink."""
        ink = np.pad(self.ink[:, first:stop], 2)
        box = box_of(ink > max(28, 0.25 * ink.max()))
        return read_line(ink, box, size).moved(first - 2), box.moved(first - 2, -2)


def compare_rows(before: Picture, after: Picture, start: int, size: float) -> tuple[Row, Row]:
    """One row of two pictures, as far as the field reaches in which typing starts at about this column."""
    old, new = grey(before).astype(int), grey(after).astype(int)
    middle = min(start + round(0.7 * size), new.shape[1] - 2)
    field = _field(old, new, middle)
    # Near the start, since a selected completion may follow.
    ground = np.median(new[:, max(field.start, start - round(size)) : min(field.stop, middle + round(size))])
    return _take_apart(old, field, ground, size), _take_apart(new, field, ground, size)


def _field(old: np.ndarray, new: np.ndarray, middle: int) -> slice:
    """The columns between the nearest steps that run through all rows of both pictures."""
    steps = np.minimum(*(np.sort(abs(np.diff(levels)), axis=0)[len(levels) // 6] for levels in (old, new)))
    borders = np.flatnonzero((steps > 8) & (abs(np.diff(old - new)).max(axis=0) < 60))
    left, right = borders[borders < middle - 1], borders[borders > middle + 1]
    return slice(left.max(initial=-1) + 1, right.min(initial=new.shape[1]))


def _take_apart(levels: np.ndarray, field: slice, ground: float, size: float) -> Row:
    ink = np.zeros(levels.shape, np.uint8)
    ink[:, field] = abs(levels[:, field] - ground)
    if selection := _selection(ink, size):
        ink[:, max(0, selection[0] - 1) : selection[1] + 1] = 0
    # What runs the whole length is an underline or a border.
    ink = cv2.subtract(ink, cv2.morphologyEx(ink, cv2.MORPH_OPEN, kernel(3 * size, 1)))
    return Row(ink, selection, _erase_caret(ink, size))


def _selection(ink: np.ndarray, size: float) -> tuple[int, int] | None:
    """The widest stretch of another shade than the ground's that reaches above and below the letters."""
    shaded = ink > _SHADE
    blocks = cv2.morphologyEx(shaded.view(np.uint8), cv2.MORPH_OPEN, kernel(0.6 * size, 1))
    third = max(1, len(ink) // 3)
    covered = blocks[:third].any(axis=0) & blocks[-third:].any(axis=0)
    is_full = shaded.sum(axis=0) >= 1.3 * size
    stretches = [(start, stop) for start, stop in runs(covered) if is_full[start:stop].mean() > 0.6]
    return max(stretches, key=np.ptp, default=None)


def _erase_caret(ink: np.ndarray, size: float) -> int | None:
    """Erase a bare upright that reaches the letters' top and passes their baseline, and give its column."""
    solid = ink > max(25, 0.25 * ink.max())
    reach = max(2, round(0.2 * size))
    for column in np.argsort(-solid.sum(axis=0), kind="stable")[:8].tolist():
        top, bottom = max(runs(solid[:, column]), key=np.ptp, default=(0, 0))
        near = slice(max(0, column - reach), column + reach + 1)
        letters = np.delete(solid, near, axis=1).sum(axis=1)
        body = np.flatnonzero(letters > 0.25 * letters.max(initial=0))
        if bottom - top < 1.08 * size or (len(body) and bottom < body[-1] + 1 + 0.12 * size):
            continue
        # What runs all the way is the caret. A bracket or a J turns off at its foot.
        caret = ink[top + 1 : bottom - 1, near].min(axis=0).astype(int)
        if (ink[bottom - 1, near] - caret).max() <= 0.4 * ink.max():
            ink[:, near] -= np.minimum(ink[:, near], 1.25 * caret).astype(np.uint8)
            return column
    return None
