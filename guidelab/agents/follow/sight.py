"""What is in front on a screen, and whether a label that OCR read is a given one."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Levenshtein

from ...core.elements import INPUTS, Element
from ...core.environment import Observation
from ...core.geometry import Box
from ...core.text import has_phrase, plain
from ...knowledge.procedures.pages import with_labels
from ...screen.elements import find_elements

_STRAY = re.compile(r"\D|ctrl|shift")  # an icon or a shortcut that was read along with a label
_LOOKALIKES = str.maketrans("i1|0", "lllo")
# How alike a label is to one that differs by look-alike letters, by stray marks, or by being cut short.
SAME_OUTLINE, WITH_STRAYS, _CUT_SHORT = 0.97, 0.86, 0.8
_TITLE_BAR = 20  # pixels
_INK = 12  # the spread of grey levels from which something is drawn


def likeness(read: str, shown: str) -> float:
    """1 for equal labels, less where one may be a misreading of the other, and else 0."""
    one, other = plain(read), plain(shown)
    if not (one and other) or one == other:
        return float(bool(one and other))
    digits = [re.findall(r"\d+", text) for text in (one, other)]
    if all(digits) and digits[0] != digits[1]:
        return 0.0
    short, long = sorted((_outline(one), _outline(other)), key=len)
    slips = Levenshtein.distance(short, long)
    if not slips or (len(short) >= 5 and slips <= max(1, len(long) // 8) and not long.endswith(f"n{short}")):
        return SAME_OUTLINE - 0.03 * slips
    for whole, part in ((one, other), (other, one)):
        strays = set(whole.split()) - set(part.split())
        if len(part) > 2 and has_phrase(whole, part) and all(map(_STRAY.fullmatch, strays)):
            return WITH_STRAYS
    return _CUT_SHORT if len(short) >= 16 and len(short) >= 0.6 * len(long) and short in long else 0.0


def _outline(text: str) -> str:
    return text.replace(" ", "").replace("rn", "m").translate(_LOOKALIKES)


def popups(seen: Observation) -> int:
    """How many menus and lists are open."""
    return sum(window.kind == "popup" for window in seen.windows)


def is_blank(box: Box, seen: Observation) -> bool:
    part = seen.picture[box.slices]
    return bool(part.size and part.std(axis=(0, 1)).max() < _INK)


def in_front(seen: Observation, elements: Iterable[Element]) -> list[Element]:
    """Those in the open menus, or with none open, in the front window below its title."""

    def is_title(element: Element) -> bool:
        if element.source == "tree" or element.layer >= len(seen.windows):
            return False
        window = seen.windows[element.layer]
        return window.kind != "popup" and element.box.centre[1] - window.box.top < _TITLE_BAR

    return [element for element in elements if element.layer < max(1, popups(seen)) and not is_title(element)]


def pixels(seen: Observation, read: bool = True) -> list[Element]:
    """What the picture alone shows in front. Its boxes are as tight as those of a video's frame."""
    boxes = [window.box for window in seen.windows[: max(1, popups(seen))]]
    found = find_elements(seen.picture, Box.around(boxes) if boxes else None, read)
    placed = in_front(seen, (each.replace(layer=seen.layer_at(each.box.centre)) for each in found))
    if popups(seen):  # an entry that is lit, or lies between two rules, looks like a field
        return [each.replace(role="text") if each.role in INPUTS else each for each in placed]
    return with_labels(placed)


def views(seen: Observation) -> Iterator[list[Element]]:
    """What is in front by the tree, and then, only if that is asked for, by OCR."""
    yield in_front(seen, seen.tree)
    yield pixels(seen)


def front(seen: Observation) -> list[Element]:
    """By the tree if it knows the front window. Of a drop-down list it may lack some entries, or all."""
    partial = (*INPUTS, "list item") if popups(seen) else ()
    is_known = any(each.layer == 0 and each.text and each.role not in partial for each in seen.tree)
    return in_front(seen, seen.tree) if is_known else pixels(seen)
