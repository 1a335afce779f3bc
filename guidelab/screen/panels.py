"""Menus and dialogs: rectangles whose outline is in one picture and not in another."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from .controls import find_controls
from .ink import box_of, grey, kernel, runs
from .layout import Layout, Piece, lay_out

_LINES = 9  # so many rows and columns are tried as a panel's sides
_TITLE_BAR = 0.04  # of the screen's height, at most
_Edges = tuple[np.ndarray, np.ndarray]  # masks of those that run across, and of the upright ones


@dataclass(frozen=True)
class Panel:
    box: Box
    picture: Picture  # the whole one, in which it shows

    @cached_property
    def layout(self) -> Layout:
        """The layout of the panel's upper part, which says enough about it."""
        return lay_out(self.picture[self.box.slices][: max(300, self.box.width // 3)])

    @cached_property
    def phrases(self) -> list[Piece]:
        size = self.layout.size
        return [piece for piece in self.layout.pieces if not piece.is_icon and piece.box.width > 1.3 * size]

    @cached_property
    def has_title(self) -> bool:
        """Whether a text stands alone in the middle of its top, or beside a window's buttons."""
        size = self.layout.size
        top = [each.box for each in self.phrases if each.box.top < 2.2 * size and each.box.width > 2 * size]
        middle = self.box.width / 2
        centred = any(box.left > 5 * size and abs(box.centre[0] - middle) < 4 * size for box in top)
        return 0 < len(top) <= 2 and (centred or self.has_window_buttons)

    @cached_property
    def has_window_buttons(self) -> bool:
        """Whether small marks stand side by side in its top right corner. A menu has one arrow at most."""
        size = self.layout.size
        top = [piece.box for piece in self.layout.pieces if piece.box.top < 2.2 * size]
        marks = [box for box in top if box.left > self.box.width - 11 * size]
        marks = [box for box in marks if max(box.width, box.height) <= 1.2 * size]
        is_flush = any(box.right > self.box.width - 2.5 * size for box in marks)
        return len(marks) >= 2 and is_flush and len(top) - len(marks) <= 3

    @cached_property
    def is_dialog(self) -> bool:
        """It has a title, or buttons at its foot, unlike a card or a table on a page."""
        size = self.layout.size
        if self.box.height < 6 * size or not self.phrases:
            return False
        if self.has_title:
            return True
        foot = lay_out(self.picture[self.box.slices][-round(8 * size) :])
        buttons = [each.box for each in find_controls(foot) if each.role == "button"]
        return any(button.width < 0.5 * self.box.width for button in buttons)

    @cached_property
    def is_menu(self) -> bool:
        """Its texts start in one column, one under another, and none is on a button."""
        size, (height, width) = self.layout.size, self.layout.picture.shape[:2]
        buttons = sum(3 * size < frame.width < 0.8 * width for frame in self.layout.frames)
        is_cell = width < 8 * size and height < 3.5 * size
        if self.has_title or buttons >= 2 or is_cell:
            return False
        boxes = [piece.box for piece in self.phrases]
        firsts = [box.left for box in boxes if box.left < max(0.3 * width, 6 * size)]
        aligned = max((sum(0 <= each - left <= 2.6 * size for each in firsts) for left in firsts), default=0)
        return aligned >= 0.75 * len(firsts) and aligned * 5.5 * size > height and len(boxes) <= 3 * aligned


def find_panels(before: Picture, after: Picture, changed: Box) -> tuple[Panel | None, Panel | None]:
    """The panel that came and the panel that went, within about the box of what changed."""
    area = changed.grown(60).within(bounds(after))
    old, new = grey(before[area.slices]), grey(after[area.slices])
    was, now = (_long_edges(levels, area, bounds(after)) for levels in (old, new))
    # Compression lets faint grid lines come and go.
    differs = cv2.dilate(cv2.threshold(cv2.absdiff(old, new), 8, 1, cv2.THRESH_BINARY)[1], kernel(3, 3))
    # The title bar of a maximised window changes its colour when a dialog takes the focus.
    bar = differs[: max(0, round(_TITLE_BAR * len(after)) - area.top)]
    if len(recoloured := np.flatnonzero(bar.sum(axis=1) > 0.6 * after.shape[1])):
        bar[: recoloured[-1] + 2] = 0

    def panel(box: Box | None, picture: Picture) -> Panel | None:
        # A highlighted row is a detail of a far larger change.
        matters = box and (box.height > 50 or box.area > 0.03 * changed.area)
        return Panel(box.moved(area.left, area.top), picture) if box and matters else None

    return panel(_outline(now, was, differs), after), panel(_outline(was, now, differs), before)


def _long_edges(levels: np.ndarray, area: Box, screen: Box) -> _Edges:
    """The straight edges of an area. The screen's own border is one."""

    def straight(step: np.ndarray, run: np.ndarray) -> np.ndarray:
        edges = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, step) > 5
        return cv2.morphologyEx(edges.view(np.uint8), cv2.MORPH_OPEN, run)

    across, upright = straight(kernel(1, 3), kernel(25, 1)), straight(kernel(3, 1), kernel(1, 19))
    across[0] |= area.top == screen.top
    across[-1] |= area.bottom == screen.bottom
    upright[:, 0] |= area.left == screen.left
    upright[:, -1] |= area.right == screen.right
    return across, upright


def _outline(edges: _Edges, others: _Edges, differs: np.ndarray) -> Box | None:
    """The rectangle with the most edge that the other picture lacks, and hardly a gap."""
    across, upright = (edges[axis] & differs & ~cv2.dilate(others[axis], kernel(3, 3)) for axis in (0, 1))
    extent = box_of(across | upright)
    if extent.width < 40 or extent.height < 18:
        return None
    # A side may lie on an old line, as a submenu's does on its menu; then the other sides end there.
    in_rows, in_columns = across.sum(axis=1, dtype=np.int32), upright.sum(axis=0, dtype=np.int32)
    rows = _lines(in_rows, upright[:, in_columns.argmax()], (extent.top, extent.bottom - 1))
    columns = _lines(in_columns, across[in_rows.argmax()], (extent.left, extent.right - 1))

    # Each array below has a value for every rectangle that these rows and columns make.
    top, bottom, left, right = np.ix_(*(range(len(each)) for each in (rows, rows, columns, columns)))
    wide, high = columns[right] - columns[left], rows[bottom] - rows[top]

    def sides(masks: _Edges) -> list[np.ndarray]:
        """How much of its top, bottom, left and right side is drawn."""
        x, y = _drawn(masks[0], rows, columns), _drawn(masks[1].T, columns, rows)
        return [x[top, left, right], x[bottom, left, right], y[left, top, bottom], y[right, top, bottom]]

    new, length = sides((across, upright)), 2 * (wide + high)
    missing = length - sum(sides(edges))
    new_wide, new_high = np.maximum(*new[:2]), np.maximum(*new[2:])
    is_panel = (wide >= 40) & (high >= 20) & (missing < 0.16 * length + 16)
    is_new = (new_wide > 0.4 * wide) & (new_high > 0.4 * high) & (sum(new) > 0.3 * length)
    old = wide - new_wide + high - new_high
    score = (3 * (new_wide + new_high) + 0.7 * np.minimum(*new[2:]) - 2 * (old + missing)) * (
        is_panel & is_new
    )
    best = np.unravel_index(score.argmax(), score.shape)
    box = Box(*map(int, (columns[best[2]], rows[best[0]], columns[best[3]], rows[best[1]])))
    return box if score.max() > 0 else None


def _lines(lengths: np.ndarray, crossing: np.ndarray, ends: tuple[int, int]) -> np.ndarray:
    """Where the longest lines lie, where the longest line across them ends, and the outermost ones."""
    lengths, lines = lengths.copy(), {*ends, 0, len(lengths) - 1}
    for among in (
        np.flatnonzero(crossing),
        np.flatnonzero(lengths > 0.5 * lengths.max()),
        np.arange(*max(runs(crossing > 0), key=np.ptp, default=(0, 0))),
    ):
        lines.update(among[[0, -1]] if len(among) else ())
    for _ in range(_LINES):
        lines.add(line := int(lengths.argmax()))
        lengths[max(0, line - 5) : line + 6] = 0
    return np.array(sorted(lines))


def _drawn(mask: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """For each row, how much of a line runs along it from each of the columns to each other."""
    sums = np.array([mask[max(0, y - 2) : y + 3].any(axis=0) for y in rows]).cumsum(axis=1)[:, columns]
    return sums[:, None, :] - sums[:, :, None]
