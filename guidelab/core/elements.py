"""What OCR, the icon finder and accessibility trees all report."""

from collections.abc import Iterable
from typing import Literal

from .geometry import Box, Point
from .records import Record

# Accessibility trees of all systems are brought to these roles.
TOGGLES = ("check box", "radio button", "toggle button", "check menu item", "radio menu item")
MENU_ROLES = ("menu", "menu item", "check menu item", "radio menu item")
INPUTS = ("field", "spin button", "combo box")
PASSIVE = ("text", "document", "list", "image")


class Element(Record):
    box: Box
    text: str = ""  # the text on it, or its label
    role: str = "text"  # one of the above, or icon, button, switch, tab, link, list item or cell
    source: Literal["pixels", "tree"] = "pixels"
    checked: bool | None = None  # of a check box, radio button or switch, where known
    confidence: float = 1.0
    value: str | None = None  # what a field or a combo box holds, where known
    enabled: bool = True
    focused: bool = False
    selected: bool = False  # of a tab or a list item; of a menu, that it is open
    secret: bool = False  # a password field
    layer: int = 0  # the number of windows and menus in front of its own

    @property
    def point(self) -> Point:
        """Where to click. The middle of a stretched box is dead, and a spin button's may be an arrow."""
        x, y = self.box.centre
        if self.source == "tree" and self.role in ("check box", "radio button"):
            return min(x, self.box.left + min(self.box.height, 24) // 2 + 2), y
        if self.role == "spin button":
            return min(x, self.box.left + 3 * self.box.height // 4), y
        return x, y


def label_for(field: Box, candidates: Iterable[Element]) -> Element | None:
    """The text that names a field: the nearest on its left, or else the one over its left end.

    A text far to the left, with no colon, counts only if there is none above. A button or another field on
    the left is no label, and hides the texts behind it.
    """
    others = [each for each in candidates if not field.holds(each.box.centre)]
    row = [each for each in others if field.top <= each.box.centre[1] < field.bottom]
    before = [each for each in row if each.box.right <= field.left + 4]
    left = max(before, key=lambda each: each.box.right, default=None)
    above = next((each for each in others if each.role == "text" and _is_over(each.box, field)), None)
    if not left or left.role not in ("text", "switch", *TOGGLES):
        return above
    gap = field.left - left.box.right
    if left.text.endswith(":") or gap < 2 * field.height:
        return left
    reach = 60 if field.width < 3 * field.height else 22  # in lines' heights; a switch ends a long row
    return above or (left if gap < reach * left.box.height else None)


def _is_over(text: Box, field: Box) -> bool:
    return -4 <= field.top - text.bottom < max(20, 1.6 * text.height) and abs(text.left - field.left) < 20
