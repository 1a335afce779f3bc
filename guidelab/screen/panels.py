"""Menus and dialogs: rectangles whose outline is in one picture and not in another."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from .controls import find_controls
from .ink import grey, kernel, runs
from .layout import Layout, Piece, lay_out

_LINES = 9  # so many rows and columns are tried as a panel's sides
_TITLE_BAR = 0.04  # of the screen's height, at most


@dataclass(frozen=True)
class Panel:
    box: Box
    picture: Picture  # the whole one, in which it shows

    @cached_property
    def layout(self) -> Layout:
        """Of its upper part, which says enough about it."""
        return lay_out(self.picture[self.box.slices][: max(300, self.box.width // 3)])

    @cached_property
    def phrases(self) -> list[Piece]:
        size = self.layout.size
        return [piece for piece in self.layout.pieces if not piece.is_icon and piece.box.width > 1.3 * size]

    @cached_property
    def has_title(self) -> bool:
        """Whether a text stands alone in the middle of its top, or beside a window's buttons."""
        size = self.layout.size
        top = [
            piece.box for piece in self.phrases if piece.box.top < 2.2 * size and piece.box.width > 2 * size
        ]
        centred = any(
            box.left > 5 * size and abs(box.centre[0] - self.box.width / 2) < 4 * size for box in top
        )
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
        return any(
            each.role == "button" and each.box.width < 0.5 * self.box.width for each in find_controls(foot)
        )

    @cached_property
    def is_menu(self) -> bool:
        """Its texts start in one column, one under another, and none is on a button."""
        size, (height, width) = self.layout.size, self.layout.picture.shape[:2]
        if (
            self.has_title
            or sum(frame.width < 0.8 * width and frame.width > 3 * size for frame in self.layout.frames) >= 2
        ):
            return False
        if width < 8 * size and height < 3.5 * size:
            return False  # a cell
        boxes = [piece.box for piece in self.phrases]
        firsts = np.array([box.left for box in boxes if box.left < max(0.3 * width, 6 * size)])
        aligned = max(
            (int(np.sum((firsts >= left) & (firsts - left <= 2.6 * size))) for left in firsts), default=0
        )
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
    came, went = (
        # A highlighted row is a detail of a far larger change.
        box if box and (box.height > 50 or box.area > 0.03 * changed.area) else None
        for box in (_outline(now, was, differs), _outline(was, now, differs))
    )
    return (
        Panel(came.moved(area.left, area.top), after) if came else None,
        Panel(went.moved(area.left, area.top), before) if went else None,
    )


def _long_edges(levels: np.ndarray, area: Box, screen: Box) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the straight edges of an area, across and upright. The screen's own border is one."""
    across, upright = (
        cv2.morphologyEx(
            cv2.threshold(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, step), 5, 1, cv2.THRESH_BINARY)[1],
            cv2.MORPH_OPEN,
            run,
        )
        for step, run in ((kernel(1, 3), kernel(25, 1)), (kernel(3, 1), kernel(1, 19)))
    )
    across[0] |= area.top == screen.top
    across[-1] |= area.bottom == screen.bottom
    upright[:, 0] |= area.left == screen.left
    upright[:, -1] |= area.right == screen.right
    return across, upright


def _outline(
    edges: tuple[np.ndarray, np.ndarray], others: tuple[np.ndarray, np.ndarray], differs: np.ndarray
) -> Box | None:
    """The rectangle with the most edge that the other picture lacks, and hardly a gap."""
    fresh = [
        edge & differs & ~cv2.dilate(other, kernel(3, 3)) for edge, other in zip(edges, others, strict=True)
    ]
    across, upright = (
        cv2.reduce(mask, 1 - axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
        for axis, mask in enumerate(fresh)
    )
    x, y, width, height = cv2.boundingRect(fresh[0] | fresh[1])
    if width < 40 or height < 18:
        return None
    # A side may lie on an old line, as a submenu's does on its menu; then the other sides end there.
    rows = _lines(across, fresh[1][:, upright.argmax()], (y, y + height - 1))
    columns = _lines(upright, fresh[0][across.argmax()], (x, x + width - 1))
    shown_x, new_x = (
        _between(np.array([mask[max(0, y - 2) : y + 3].any(axis=0) for y in rows]), columns)
        for mask in (edges[0], fresh[0])
    )
    shown_y, new_y = (
        _between(np.array([mask[:, max(0, x - 2) : x + 3].any(axis=1) for x in columns]), rows)
        for mask in (edges[1], fresh[1])
    )
    top, bottom, left, right = np.ix_(*(range(len(each)) for each in (rows, rows, columns, columns)))
    wide, high = columns[right] - columns[left], rows[bottom] - rows[top]
    gaps = [wide - shown_x[side, left, right] for side in (top, bottom)] + [
        high - shown_y[side, top, bottom] for side in (left, right)
    ]
    news = [new_x[side, left, right] for side in (top, bottom)] + [
        new_y[side, top, bottom] for side in (left, right)
    ]
    new_wide, new_high = np.maximum(*news[:2]), np.maximum(*news[2:])
    missing, length = sum(gaps), 2 * (wide + high)
    is_panel = (wide >= 40) & (high >= 20) & (missing < 0.16 * length + 16)
    is_new = (new_wide > 0.4 * wide) & (new_high > 0.4 * high) & (sum(news) > 0.3 * length)
    old = wide - new_wide + high - new_high
    score = 3 * (new_wide + new_high) + 0.7 * np.minimum(*news[2:]) - 2 * (old + missing)
    score = np.where(is_panel & is_new, score, 0)
    best = np.unravel_index(score.argmax(), score.shape)
    return (
        Box(*map(int, (columns[best[2]], rows[best[0]], columns[best[3]], rows[best[1]])))
        if score.max() > 0
        else None
    )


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


def _between(lines: np.ndarray, places: np.ndarray) -> np.ndarray:
    """For each line, how much of it is there from each place to each other."""
    sums = lines.cumsum(axis=1)[:, places]
    return sums[:, None, :] - sums[:, :, None]
