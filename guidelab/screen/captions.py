"""Labels of two lines: the caption under a ribbon's large icon, and a title with its description."""

from itertools import combinations

import numpy as np

from ..core.geometry import Box, Point
from .controls import RawControl, read_piece
from .ink import colours
from .layout import Layout, Piece
from .ocr import Reading


def caption_at(layout: Layout, point: Point) -> tuple[Reading, Box] | None:
    """The two centred lines under a large icon, if the point is on them or on the icon."""
    size, (x, y) = layout.size, point
    words = [word for piece in layout.pieces for word in piece.words]
    icons = [
        word
        for word in words
        if 1.7 * size < word.height < 5 * size and 1.3 * size < word.width < 5 * size
        if word.top - size < y < word.bottom + 4.5 * size and abs(word.centre[0] - x) < 4 * size
    ]
    icon = min(icons, key=lambda icon: abs(icon.centre[0] - x), default=None)
    first = icon and _centred_under(layout, icon, icon.centre[0], 1.5 * size)
    second = icon and first and _centred_under(layout, first.box, icon.centre[0], 0.9 * size)
    if not (icon and first and second):
        return None
    box = Box.around([icon, first.box, second.box])
    if not box.grown(round(size / 2)).holds(point):
        return None
    upper, lower = (read_piece(layout, each)[0] for each in (first, second))
    both = Reading(f"{upper.text} {lower.text}", (), (*upper.scores, 1.0, *lower.scores))
    return (both, box) if min(len(upper.text), len(lower.text)) > 1 else None


def _centred_under(layout: Layout, above: Box, middle: int, reach: float) -> Piece | None:
    """The run of words just below a box that is best centred. Captions of neighbours nearly touch."""
    size = layout.size
    lines = [
        [word for word in piece.words if 0.6 * size < word.height < 1.7 * size]
        for piece in layout.pieces
        if -1 <= piece.box.top - above.bottom <= reach
        and piece.box.left - size < middle < piece.box.right + size
    ]
    runs = [Piece.of(line[a:b]) for line in lines for a, b in combinations(range(len(line) + 1), 2)]
    centred = [run for run in runs if abs(run.box.centre[0] - middle) < 0.8 * size]
    return min(centred, key=lambda run: abs(run.box.centre[0] - middle) - 0.05 * run.box.width, default=None)


def title_above(layout: Layout, control: RawControl) -> tuple[Reading, Box] | None:
    """The title that a paler line describes: they start together, and stand apart from the other rows."""
    if control.role != "text" or not control.label:
        return None
    line, size = control.label.box, layout.size
    column = [each for each in layout.pieces if abs(each.box.left - line.left) < 0.5 * size]
    above = sorted((each for each in column if each.box.top < line.top), key=lambda each: -each.box.top)
    if not above or above[0].is_icon or (gap := line.top - above[0].box.bottom) > size:
        return None
    title = above[0].box
    other_gaps = [title.top - each.box.bottom for each in above[1:]]
    other_gaps += [each.box.top - line.bottom for each in column if each.box.top > line.top]
    is_pair = min(other_gaps, default=np.inf) >= 1.6 * gap + 2
    if not is_pair or _contrast(layout, line) > 0.9 * _contrast(layout, title):
        return None
    reading, box = read_piece(layout, above[0])
    return (reading, Box.around([box, line])) if reading.text else None


def _contrast(layout: Layout, text: Box) -> float:
    ground, ink = colours(layout.picture[text.grown(2, 4).slices])
    return np.abs(ground - ink).mean()
