"""The text, icons and controls of a picture."""

from ..core.elements import Element
from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from .controls import SHORTCUT, RawControl, find_controls, read_control
from .layout import Layout, lay_out, share_row


def find_elements(picture: Picture, region: Box | None = None, read: bool = True) -> list[Element]:
    """The elements of a picture or of a region of it, in reading order.

    Without `read` they come sooner and have no text. A line that was read before, wherever it
    stood, is not read again, so a screen that has partly changed costs little more than that part.
    """
    region = (region or bounds(picture)).within(bounds(picture))
    if not region.area:
        return []
    layout = lay_out(picture[region.slices])
    rows = _rows([_element(control, layout, read) for control in find_controls(layout)])
    elements = [element for row in rows for element in _joined(row)]
    return [element.model_copy(update={"box": element.box.moved(*region[:2])}) for element in elements]


def read_text(picture: Picture, region: Box | None = None) -> str:
    """All the text of a picture or of a region of it, row by row."""
    region = (region or bounds(picture)).within(bounds(picture))
    if not region.area:
        return ""
    layout = lay_out(picture[region.slices])
    phrases = [RawControl(piece.box, "text", piece) for piece in layout.pieces if not piece.is_icon]
    rows = _rows([_element(phrase, layout, read=True) for phrase in phrases])
    return "\n".join(filter(None, (" ".join(each.text for each in row if each.text) for row in rows)))


def _element(control: RawControl, layout: Layout, read: bool) -> Element:
    if not read:
        return Element(box=control.box, role=control.role, checked=control.checked)
    reading, box = read_control(layout, control)
    role = control.role
    if role == "text":
        role = "shortcut" if SHORTCUT.fullmatch(reading.text) else "text" if reading.text else "icon"
    confidence = round(reading.confidence, 3) if reading.text else 1.0
    return Element(box=box, text=reading.text, role=role, checked=control.checked, confidence=confidence)


def _rows(elements: list[Element]) -> list[list[Element]]:
    rows: list[list[Element]] = []
    for element in sorted(elements, key=lambda each: each.box.centre[1]):
        if not (rows and share_row(rows[-1][0].box, element.box)):
            rows.append([])
        rows[-1].append(element)
    return [sorted(row, key=lambda each: each.box.left) for row in rows]


def _joined(row: list[Element]) -> list[Element]:
    """A row with its typewriter words as phrases. Their spaces are as wide as the gaps of a menu bar."""
    joined = row[:1]
    for element in row[1:]:
        last = joined[-1]
        if last.role == element.role == "text" and _continues(last, element):
            box, text = Box.around([last.box, element.box]), f"{last.text} {element.text}"
            joined[-1] = last.replace(box=box, text=text, confidence=min(last.confidence, element.confidence))
        else:
            joined.append(element)
    return joined


def _continues(first: Element, second: Element) -> bool:
    """Whether both are set at one pitch, with one letter's width between them."""
    if not (first.text and second.text and (first.text + second.text).isascii()):
        return False
    pitch = (second.box.right - first.box.left + 1) / (len(first.text) + 1 + len(second.text))
    is_even = all(abs(each.box.width + 2 - pitch * len(each.text)) < 0.55 * pitch for each in (first, second))
    return is_even and second.box.left - first.box.right < 1.9 * pitch
