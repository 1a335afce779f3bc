"""Accessibility trees of every system, flattened to the elements that a person can see."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..core.elements import INPUTS, MENU_ROLES, TOGGLES, Element, label_for
from ..core.environment import Window
from ..core.geometry import Box

# The words of AT-SPI and xa11y for each of our roles. Any other node only holds its children.
_WORDS = {
    "button": "push button, button",
    "toggle button": "toggle button",
    "check box": "check box, switch",
    "radio button": "radio button",
    "menu": "menu",
    "menu item": "menu item",
    "check menu item": "check menu item",
    "radio menu item": "radio menu item",
    "field": "entry, password text, text field, editbar",
    "spin button": "spin button",
    "combo box": "combo box",
    "slider": "slider",
    "tab": "page tab, tab",
    "link": "link",
    "list item": "list item, tree item",
    "cell": "table cell, column header",
    "icon": "icon",
    "image": "image",
    "list": "list, list box, tree, table, tree table",
    "document": "text area, terminal, document text, document spreadsheet, document presentation",
    "text": "label, static, static text, heading, paragraph, caption, text",
}
ROLES = {word: role for role, words in _WORDS.items() for word in words.split(", ")}
_LONGEST_TEXT = 300
_SHORTCUT = re.compile(r" ((Ctrl|Alt|Shift)\+\S+|F\d\d?)$")


@dataclass
class Node:
    """A node of an accessibility tree, as a driver reads it. Its box is in the pointer's coordinates."""

    role: str  # one of ours, or empty
    box: Box
    name: str = ""
    value: str | None = None
    checked: bool = False
    enabled: bool = True
    focused: bool = False
    selected: bool = False
    secret: bool = False
    clips: bool = False  # whether it hides what its children have outside its box
    children: list["Node"] = field(default_factory=list)


def same_place(one: Box, other: Box) -> bool:
    """Whether two boxes are one window, with or without its frame and shadow."""
    return one.overlap(other) > 0.6


def visible_elements(roots: Sequence[Node], windows: Sequence[Window], screen: Box) -> list[Element]:
    """The elements of the windows' trees that are neither covered nor scrolled out of sight."""
    found: dict[tuple[Box, str, str], Element] = {}
    taken: list[int] = []
    for root in sorted(roots, key=lambda root: not root.focused):
        taken.append(layer := _layer_of(root, windows, taken))
        for element in _flatten(root, windows, layer, screen, None):
            found.setdefault((element.box, element.role, element.text), element)
    return _labelled(list(found.values()))


def _layer_of(root: Node, windows: Sequence[Window], taken: Sequence[int]) -> int:
    """Windows that lie in one place are told apart by their titles, and else the active one is in front."""

    def fit(layer: int) -> tuple[bool, bool, float]:
        window = windows[layer]
        here = same_place(window.box, root.box)
        return here and window.title == root.name, here and layer not in taken, window.box.overlap(root.box)

    return max(range(len(windows)), key=fit, default=0)


def _flatten(
    node: Node, windows: Sequence[Window], layer: int, clip: Box, owner: Node | None
) -> Iterator[Element]:
    """`owner` is the nearest ancestor that has a role."""
    # Menus and lists hang in the tree under their owner, but are drawn in windows of their own.
    drops = owner is not None and owner.role in (*MENU_ROLES, "combo box")
    for index, window in enumerate(windows[:layer]):
        inside = node.box.within(window.box).area > 0.9 * node.box.area
        if window.kind == "popup" and (same_place(window.box, node.box) or (inside and drops)):
            layer, clip = index, window.box
            break
    if drops and node.role == "list" and not any(window.kind == "popup" for window in windows):
        return  # Qt says that the list of a closed combo box shows
    box = node.box.within(clip)
    name = _label(node)
    covered = any(window.box.holds(box.centre) for window in windows[:layer])
    repeats = node.role in ("text", "image") and owner is not None and name in (_label(owner), owner.value)
    shows = name or node.role not in ("", "text", "image", "cell", "list item", "menu")
    # The last sliver of a row may lie under a heading or a scroll bar.
    least = min(0.6 * node.box.height, 20) if node.role in ("cell", "list item") else 0
    if node.role and shows and not covered and not repeats and box.width > 3 and box.height > max(3, least):
        yield Element(
            box=box,
            text=name,
            role=node.role,
            source="tree",
            checked=node.checked if node.role in TOGGLES or node.checked else None,
            value=node.value,
            enabled=node.enabled,
            focused=node.focused,
            selected=node.selected,
            secret=node.secret,
            layer=layer,
        )
    for child in node.children:
        yield from _flatten(child, windows, layer, box if node.clips else clip, node if node.role else owner)


def _label(node: Node) -> str:
    name = " ".join(node.name.replace("\ufffc", " ").split())[:_LONGEST_TEXT]
    return _SHORTCUT.sub("", name) if node.role in MENU_ROLES else name


def _labelled(elements: list[Element]) -> list[Element]:
    """Give each nameless input the text that stands on its left, or else above it."""
    labels = [e for e in elements if e.text and e.role in ("text", "check box", "radio button")]
    for index, element in enumerate(elements):
        if element.role in (*INPUTS, "check box", "slider") and not element.text:
            label = label_for(element.box, [each for each in labels if each.layer == element.layer])
            elements[index] = element.replace(text=label.text) if label else element
    return elements
