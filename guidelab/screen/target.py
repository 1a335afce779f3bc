"""What a click at a point lands on."""

import re
from dataclasses import replace

from ..core.geometry import Box, Point
from ..core.pictures import Picture, bounds
from ..core.records import Record
from .captions import caption_at, title_above
from .controls import (
    ICON_LETTERS,
    SHORTCUT,
    RawControl,
    beside,
    find_controls,
    is_arrow,
    read_control,
    read_piece,
)
from .layout import Layout, Piece, lay_out, scale_of
from .ocr import Reading

_AROUND = Box(-520, -100, 380, 100)  # enough to hold a row's label, and to show how large the text is


class Target(Record):
    box: Box
    text: str = ""  # the text on the control, or its label; empty for a bare icon or an empty place
    role: str = ""  # as an element's; empty where there is nothing
    checked: bool | None = None
    legibility: float = 1.0  # how sure the recogniser is of its least sure letter
    is_stacked: bool = False  # it has two lines, or its text is the title above the line at the point
    near: tuple[str, ...] = ()  # the nearest other texts, nearest first


def target_at(picture: Picture, point: Point, word: bool = False, neighbours: int = 2) -> Target:
    """The target of a click, on a picture without the pointer.

    With `word`, running text gives only the word under the point, as a double click would select.
    Only the target is read, and so many `neighbours`.
    """
    x, y = (min(max(at, 0), end - 1) for at, end in zip(point, picture.shape[1::-1], strict=True))
    around = _AROUND.scaled(scale_of(picture)).moved(x, y).within(bounds(picture))
    for window in around, around._replace(left=0):  # the second, if the first cuts the label of a long row
        layout, point = lay_out(picture[window.slices]), (x - window.left, y - window.top)
        control, reading = _named(layout, find_controls(layout, point[1]), point)
        if not (window.left and control.label and control.label.box.left < 2 * layout.size):
            break
    box, label = control.box, control.label
    if _is_icon_letter(layout, control, reading.text):
        reading = Reading()
        control = replace(control, role="icon") if control.role == "text" else control
    if word and label and label.box.grown(2, 4).holds(point) and _is_running(control, reading.text):
        reading, box = word_at(reading, label.box, point[0])
    if stacked := caption_at(layout, point) or title_above(layout, control):
        (reading, box), control = stacked, replace(control, role="text")
    return Target(
        is_stacked=bool(stacked),
        box=box.moved(window.left, window.top).within(window),
        text=reading.text,
        legibility=reading.word_legibility,
        role=control.role,
        checked=control.checked,
        near=_near(layout, control, neighbours),
    )


def _named(layout: Layout, controls: list[RawControl], point: Point) -> tuple[RawControl, Reading]:
    """The control under a point; failing that, the text that its row or its icon belongs to."""
    size = layout.size
    under = [control for control in controls if control.box.grown(round(size / 2)).holds(point)]
    control = min(under, key=lambda each: (distance(each.box, point), each.box.area), default=None)
    if control:
        reading, box = read_control(layout, control)
        if control.role not in ("text", "icon"):
            return control, reading
        if reading.text and not SHORTCUT.fullmatch(reading.text):
            return replace(control, box=box), reading
        if not reading.text and (value := _dropped_down(layout, control.box)):
            box = Box.around([value.box, control.box])
            return RawControl(box, "combo box", value), read_piece(layout, value)[0]
        if not reading.text:
            return _captioned(layout, control.box)
    for candidate in _in_row(layout, controls, point):
        text, box = read_control(layout, candidate)
        if text.text and not SHORTCUT.fullmatch(text.text):
            return replace(candidate, box=box), text
    return _blank(layout, point)


def _blank(layout: Layout, point: Point) -> tuple[RawControl, Reading]:
    """An empty cell of a grid, a labelled field too long for its whole frame to be in view, or nothing."""
    size, walls = round(layout.size), layout.walls(point)
    if size < walls.height < 4 * size:
        if walls.width < 30 * size:
            return RawControl(walls, "cell"), Reading()
        if (label := read_control(layout, RawControl(walls, "field"))[0]).text and walls.left:
            return RawControl(walls, "field"), label
    return RawControl(Box.at(point).grown(size), ""), Reading()


def distance(box: Box, point: Point) -> float:
    """Rows lie closer than columns, so a step up or down counts for more."""
    x, y = point
    return max(box.left - x, x - box.right, 0) + 3 * max(box.top - y, y - box.bottom, 0)


def _dropped_down(layout: Layout, icon: Box) -> Piece | None:
    """The text that a small downward arrow follows, as in a drop-down list with no frame."""
    is_small = icon.height < 0.8 * layout.size and icon.width < 1.4 * layout.size
    value = beside(layout, icon, -1, 12) if is_small and is_arrow(icon, layout) else None
    between = value and layout.inside(value.box._replace(left=value.box.right, right=icon.left))
    return value if value and not between and not beside(layout, icon, 1, 1.5) else None


def _captioned(layout: Layout, icon: Box) -> tuple[RawControl, Reading]:
    """An icon with the text that follows it or stands under it, if any does."""
    size = layout.size
    caption = beside(layout, icon, 1, 2.0)
    if not caption and icon.height > 1.5 * size:
        x = icon.centre[0]
        under = Box(x - round(size), icon.bottom, x + round(size), icon.bottom + round(2.2 * size))
        caption = next((piece for piece in layout.inside(under) if not piece.is_icon), None)
    reading, box = read_piece(layout, caption) if caption else (Reading(), icon)
    if len(reading.text) > 1:
        return RawControl(Box.around([icon, box]), "text", caption), reading
    return RawControl(icon, "icon"), Reading()


def _in_row(layout: Layout, controls: list[RawControl], point: Point) -> list[RawControl]:
    """The labelled controls that a click on the blank of their row may mean, likeliest first."""
    size, walls = layout.size, layout.walls(point)
    x, y = point
    costs = {}
    for control in controls:
        if not control.label or control.role in ("button", "field", "combo box"):
            continue
        box = control.label.box
        off = max(box.top - y, y - box.bottom, 0)
        if off <= 1.1 * size and walls.grown(2).holds(box.centre):
            # A row's text stands at its left, so the blank is mostly to the right of it.
            gap = max(0.15 * (x - box.right), control.box.left - x, 0)
            if gap <= 6 * size or walls.height < 6 * size:
                costs[control] = gap + 8 * max(off - 0.3 * size, 0)
    return sorted(costs, key=costs.__getitem__)[:3]


def _is_icon_letter(layout: Layout, control: RawControl, text: str) -> bool:
    """Such a letter is text only in a field, or in a run like the heads of columns."""
    if len(text) != 1 or text not in ICON_LETTERS or not control.label or control.role == "field":
        return False
    others = filter(None, (beside(layout, control.label.box, side, 20) for side in (-1, 1)))
    alphabet = chr(ord(text) - 1), chr(ord(text) + 1)
    return not any(read_piece(layout, each)[0].text in alphabet for each in others)


def _is_running(control: RawControl, text: str) -> bool:
    """Whether a text is prose, and not the name of a file, a row or a button."""
    return control.role in ("text", "field") and len(text.split()) > 3


def word_at(reading: Reading, line: Box, x: int) -> tuple[Reading, Box]:
    """The word that a double click at this column selects."""
    half = line.width / max(1, len(reading.text)) / 2
    words = [reading[slice(*found.span())] for found in re.finditer(r"\w+(?:['’.:\-]\w+)*", reading.text)]
    word = min(words, key=lambda each: max(each.columns[0] - x, x - each.columns[-1]), default=reading)
    return word, line._replace(left=round(word.columns[0] - half), right=round(word.columns[-1] + half))


def _near(layout: Layout, control: RawControl, count: int) -> tuple[str, ...]:
    def gap(piece: Piece) -> float:
        dx = max(piece.box.left - control.box.right, control.box.left - piece.box.right, 0)
        return dx + 1.5 * abs(piece.box.centre[1] - control.box.centre[1])

    size = layout.size
    others = [piece for piece in layout.pieces if not piece.is_icon and piece != control.label]
    phrases = [piece for piece in others if 1.6 * size < piece.box.width < 22 * size]
    nearest = sorted((piece for piece in phrases if gap(piece) < 20 * size), key=gap)[:count]
    texts = [read_piece(layout, piece)[0].text for piece in nearest]
    return tuple(text for text in texts if text and not SHORTCUT.fullmatch(text))
