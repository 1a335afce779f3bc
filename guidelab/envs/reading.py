"""The accessibility tree and OCR, merged into one ranked list."""

from collections.abc import Sequence

from ..core.changes import moved_area
from ..core.elements import INPUTS, PASSIVE, Element
from ..core.environment import Observation
from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from ..core.text import plain
from ..screen.elements import find_elements

# Within these the tree says little, so what OCR reads there is kept.
_ROOMY = ("document", "list", "image", "field", "combo box", "spin button", "text")


class Reader:
    """The `read` of one screen's observations. It reads again only the rows that have changed."""

    def __init__(self) -> None:
        self._last: tuple[Picture, list[Element]] | None = None

    def __call__(self, observation: Observation) -> list[Element]:
        seen = [_placed(element, observation) for element in self._pixels(observation.picture)]
        return sorted([*observation.tree, *(e for e in seen if not _in_tree(e, observation.tree))], key=_rank)

    def _pixels(self, picture: Picture) -> list[Element]:
        whole = bounds(picture)
        last, known = self._last or (None, [])
        moved = whole if last is None else moved_area(last, picture)
        if moved is None:
            return known
        band = Box(0, moved.top - 8, whole.right, moved.bottom + 8).within(whole)
        fresh = find_elements(picture, band.grown(0, 60).within(whole))  # so that nothing is cut in two
        found = [e for e in known if not e.box.within(band).area]
        found += [e for e in fresh if e.box.within(band).area]
        self._last = picture, found
        return found


def _placed(seen: Element, observation: Observation) -> Element:
    layer = observation.layer_at(seen.box.centre)
    in_menu = layer < len(observation.windows) and observation.windows[layer].kind == "popup"
    # A menu's entry that is lit, or lies between two rules, looks like a field.
    return seen.replace(layer=layer, role="text" if in_menu and seen.role in INPUTS else seen.role)


def _in_tree(seen: Element, tree: Sequence[Element]) -> bool:
    for element in tree:
        if element.box.holds(seen.box.centre):
            if seen.text and plain(seen.text) == plain(element.text):
                return True
            small = element.box.height < 4 * seen.box.height and element.role not in _ROOMY
            if small and element.text and (not seen.text or plain(seen.text) in plain(element.text)):
                return True
    return False


def _rank(element: Element) -> tuple[int, ...]:
    """The front window first; in it, controls with a name, then text, then the rest, in reading order."""
    kind = 2 if not element.text or not element.enabled else int(element.role in PASSIVE)
    return element.layer, kind, element.box.centre[1] // 12, element.box.left
