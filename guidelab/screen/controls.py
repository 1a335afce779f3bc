"""What the pieces and frames of a layout are, and which text names each."""

import re
from dataclasses import dataclass, replace

import numpy as np

from ..core.elements import Element, label_for
from ..core.geometry import Box
from .layout import Layout, Piece, share_row, squarish_ends
from .ocr import Reading, read_line
from .toggles import toggle_in

_MODIFIER = r"(?:Ctr[lI1]|Ctl|Strg|Alt|Shift|Umschalt|Maj|Cmd|Meta|Super|Win)"
SHORTCUT = re.compile(
    rf"(?:{_MODIFIER} ?[+-] ?)+\S+(?: \S+)?|(?:{_MODIFIER} )+\S|[⌘⌥⇧⌃^]+ ?\S{{1,3}}|F\d\d?|Del|Esc",
    re.IGNORECASE,
)
# What the recogniser makes of ticks, arrows and separators that touch a label.
_SYMBOLS = r"[|√•·©\u2190-\u21ff\u2500-\u27bf ]*"
_LABEL = re.compile(rf"{_SYMBOLS}(.*?){_SYMBOLS}")
# What it makes of arrows, crosses, rings, magnifiers, funnels and bars.
ICON_LETTERS = "VvXxOoQqYyTIil"
_ICON_LIKE = "口三一日回目"


@dataclass(frozen=True)
class RawControl:
    """An element whose text is not read yet."""

    box: Box
    role: str
    label: Piece | None = None
    checked: bool | None = None


def find_controls(layout: Layout, row: int | None = None) -> list[RawControl]:
    """All the controls, or only those about one row of pixels."""
    if row is not None:
        reach = round(5 * layout.size)
        pieces = [each for each in layout.pieces if abs(each.box.centre[1] - row) < reach]
        frames = [each for each in layout.frames if each.top - 2 <= row <= each.bottom + 2]
        layout = replace(layout, pieces=pieces, frames=frames)
    layout = replace(layout, pieces=[part for piece in layout.pieces for part in _apart(piece, layout)])
    controls, used = [], set()
    for piece in layout.pieces:
        if toggle := _toggle(piece, layout):
            controls.append(toggle)
            used |= set(layout.inside(toggle.box))
    toggles = [control.box.centre for control in controls]
    # A frame around a toggle is only its row.
    for frame in (frame for frame in layout.frames if not any(map(frame.holds, toggles))):
        for control in _framed(frame, [piece for piece in layout.inside(frame) if piece not in used], layout):
            controls.append(control)
            used |= {each for each in layout.inside(control.box) if each == control.label or _is_short(each)}
    for piece in (piece for piece in layout.pieces if piece not in used):
        controls.append(
            RawControl(piece.box, "icon") if piece.is_icon else RawControl(piece.box, "text", piece)
        )
    return controls


def read_control(layout: Layout, control: RawControl) -> tuple[Reading, Box]:
    """A control's text, or an empty field's label. And its box, which for a text is that of what was read."""
    reading, box = read_piece(layout, control.label) if control.label else (Reading(), control.box)
    is_empty = not reading.text and control.role in ("field", "combo box")
    if is_empty and (label := _label_of(layout, control.box)):
        reading = read_piece(layout, label)[0]
    return reading, box if control.role == "text" else control.box


def read_piece(layout: Layout, piece: Piece) -> tuple[Reading, Box]:
    """A phrase's text and box, without any icon that passed for a word. Empty if it is no text."""
    reading = read_line(layout.picture, piece.box, layout.size)
    for end, rest in squarish_ends(piece.words, layout.size):
        box, text = Box.around(end), Box.around(rest)
        if not _is_word(reading.between(box.left - 2, box.right + 2), box, text, layout.size):
            return read_piece(layout, Piece.of(rest))
    is_icon = _is_short(piece) and not _is_word(reading, piece.box, piece.box, layout.size)
    if is_icon or reading.confidence < 0.55:
        return Reading(), piece.box
    label = _LABEL.fullmatch(reading.text)
    return reading[slice(*label.span(1))] if label else reading, piece.box


def beside(layout: Layout, box: Box, direction: int, reach: float) -> Piece | None:
    """The nearest phrase in a box's row, to its left (-1) or right (1), within `reach` letter heights."""
    gaps = {
        piece: piece.box.left - box.right if direction > 0 else box.left - piece.box.right
        for piece in layout.pieces
        if not piece.is_icon and share_row(piece.box, box)
    }
    near = [piece for piece, gap in gaps.items() if -1 <= gap <= reach * layout.size]
    return min(near, key=gaps.__getitem__, default=None)


def _is_short(piece: Piece) -> bool:
    return piece.is_icon or piece.box.width < 1.7 * piece.box.height


def _is_word(reading: Reading, box: Box, line: Box, size: float) -> bool:
    """Whether a squarish shape is text. The recogniser gives most icons a letter, but seldom two."""
    text = reading.text
    if not text or reading.confidence < 0.75:
        return False
    if len(text) > 1:
        return text.isascii() or text.isalpha()
    size = max(size, line.height / 1.25) if box != line else size
    if text.isascii():
        in_line = box.bottom <= line.bottom + 1 and box.width < size and box.height < 1.2 * size
        return in_line and (text.isalnum() or text in "+-=*/%&#$") and reading.confidence > 0.9
    return box == line and text.isalpha() and reading.confidence > 0.97 and text not in _ICON_LIKE


def _apart(piece: Piece, layout: Layout) -> list[Piece]:
    """A phrase, apart from a check box that is no higher than its text."""
    for end, rest in squarish_ends(piece.words, layout.size):
        box = Box.around(end)
        is_first = box.left == piece.box.left and box.width >= 0.85 * layout.size
        if is_first and toggle_in(layout.picture, box, layout.size):
            return [Piece.of(end, is_icon=True), Piece.of(rest)]
    return [piece]


def _toggle(piece: Piece, layout: Layout) -> RawControl | None:
    toggle = piece.box.width >= 0.8 * layout.size and toggle_in(layout.picture, piece.box, layout.size)
    if not toggle:
        return None
    right = beside(layout, piece.box, 1, 2.6)
    if toggle.role == "switch":
        return RawControl(piece.box, "switch", right or beside(layout, piece.box, -1, 80), toggle.checked)
    if right:
        return RawControl(Box.around([piece.box, right.box]), toggle.role, right, toggle.checked)
    left = beside(layout, piece.box, -1, 12)
    return RawControl(piece.box, toggle.role, left, toggle.checked) if left and piece.is_icon else None


def _framed(frame: Box, pieces: list[Piece], layout: Layout) -> list[RawControl]:
    """The control that a frame is, or those that its partitions are."""
    size = layout.size
    pieces = [piece for piece in pieces if frame.within(piece.box).area > 0.7 * piece.box.area]
    at_end = [piece for piece in pieces if frame.right - piece.box.right < 2 * size]
    small = [piece for piece in at_end if piece.box.height < 0.95 * size]
    if len(small) == 2 and not share_row(small[0].box, small[1].box):
        # The arrows of a spin box are targets of their own.
        frame = frame._replace(right=min(piece.box.left for piece in small) - 2)
        pieces, small = [piece for piece in pieces if piece not in small], []
    arrow = small[-1] if small and is_arrow(small[-1].box, layout) else None
    phrases = [piece for piece in pieces if not piece.is_icon and piece != arrow]
    if len(phrases) > 1 and sum(not _is_short(piece) for piece in phrases) == 1:
        phrases = [piece for piece in phrases if not _is_short(piece)]  # the others are icons
    if len(phrases) > 1:
        return _partitions(frame, phrases, pieces, layout)
    if phrases:
        contents = (Box.around(piece.box for piece in pieces), phrases[0].box)
        is_centred = any(abs(box.centre[0] - frame.centre[0]) < 0.8 * size for box in contents)
        return [RawControl(frame, "combo box" if arrow else "button" if is_centred else "field", phrases[0])]
    is_empty = len(pieces) <= 3 and all(piece.is_icon or piece == arrow for piece in layout.inside(frame))
    return (
        [RawControl(frame, "combo box" if arrow else "field")]
        if is_empty and frame.width >= 3.5 * size
        else []
    )


def _partitions(frame: Box, phrases: list[Piece], pieces: list[Piece], layout: Layout) -> list[RawControl]:
    """The controls of a frame in which borders part all the phrases, as in a row of joined buttons."""
    walls = [layout.walls(piece.box.centre) for piece in phrases]
    cells = [Box(each.left, frame.top, each.right, frame.bottom).within(frame) for each in walls]
    if len(set(cells)) < len(cells) or frame in cells:
        return []
    return [control for cell in cells for control in _framed(cell, pieces, layout)]


def is_arrow(box: Box, layout: Layout) -> bool:
    """Whether a mark narrows downwards."""
    rows = [np.flatnonzero(row) for row in layout.ink.marks[box.grown(1).slices] if row.any()]
    widths = [int(row[-1] - row[0]) for row in rows]
    return box.width > box.height and len(rows) > 2 and widths[-1] < 0.7 * max(widths[:2])


def _label_of(layout: Layout, field: Box) -> Piece | None:
    phrases = {piece.box: piece for piece in layout.pieces if not piece.is_icon}
    candidates = [
        Element(box=box, role="field" if any(frame.holds(box.centre) for frame in layout.frames) else "text")
        for box in phrases
    ]
    label = label_for(field, candidates)
    return phrases[label.box] if label else None
