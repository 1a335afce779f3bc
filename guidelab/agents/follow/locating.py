"""Finding a control on today's screen by its label, the texts around it or its picture. A tie is a miss."""

import re
from collections.abc import Iterable, Sequence
from math import dist, hypot
from statistics import median

from ...core.elements import INPUTS, PASSIVE, Element
from ...core.environment import Observation
from ...core.geometry import Box, Point
from ...core.text import has_phrase, plain, stems
from ...knowledge.procedures.conventions import CELLS, SWITCHES
from ...knowledge.procedures.records import Locator
from .icons import resemblance
from .sight import SAME_OUTLINE, WITH_STRAYS, front, in_front, likeness, pixels, popups, views

ITEMS = ("icon", "cell", "list item", "tab", "link")
_ENDING = re.compile(r"\.\w{1,5}$|\s*[(\[].*")  # of a file, or in brackets
_SURE_ICON, _ICON_MARGIN = 0.8, 0.03
_NEAR = 40  # pixels between a control and the place that its anchors give


def locate(locator: Locator, seen: Observation) -> Element | None:
    """The control to click."""
    if found := _by_label(locator, seen):
        return found
    if locator.crop and (icon := by_picture(locator, seen)):
        return icon
    if locator.label or not (place := anchored(locator, seen)):
        return None
    return _nearest([element for element in front(seen) if element.role not in PASSIVE], place, 4)


def locate_input(locator: Locator, seen: Observation) -> Element | None:
    """A field or a list. What it shows differs from day to day; its label and its neighbours do not."""
    if found := _by_label(locator, seen, INPUTS):
        known = (e for e in in_front(seen, seen.tree) if e.role in INPUTS and e.box.holds(found.box.centre))
        return found if found.source == "tree" else next(known, found)
    roles = (*INPUTS, "document") if locator.role == "field" else (*INPUTS, "button", "toggle button")
    inputs = [element for element in front(seen) if element.role in roles]
    same = [e for e in inputs if likeness(locator.shows, e.value or "") or likeness(locator.shows, e.text)]
    place = anchored(locator, seen)
    if place is None:
        return _only(same) if any(map(str.isalpha, locator.shows)) else None
    if found := _nearest(inputs, place, _NEAR):
        return found
    # OCR may miss a field's frame. What is typed at the place is read back all the same.
    is_sure = not in_front(seen, seen.tree) and likeness(locator.label, locator.anchors[0].text)
    box = Box.at(place).grown(30, 12)
    return Element(box=box, text=locator.label, role=locator.role) if is_sure else None


def locate_switch(locator: Locator, seen: Observation) -> Element | None:
    """A check box, switch or radio button, or a menu's entry."""
    if found := _by_label(locator, seen, () if popups(seen) else SWITCHES):
        return found
    switches = [element for element in front(seen) if element.role in SWITCHES]
    if label := _by_label(locator, seen):  # its text is apart from it, at the other end of its row
        box = label.box.grown(0, label.box.height)
        in_row = [e for e in switches if box.top <= e.box.centre[1] < box.bottom]
        return _only([switch for switch in in_row if switch.source == label.source])
    place = anchored(locator, seen) if not locator.label and not popups(seen) else None
    return place and _nearest(switches, place, _NEAR)


def locate_item(name: str, seen: Observation) -> Element | None:
    return _only(items_named(name, seen))


def items_named(name: str, seen: Observation) -> list[Element]:
    """The files, rows, entries or words that a user may mean. A name that is only nearly it never counts."""
    for elements in views(seen):
        texts = [element for element in elements if element.role not in (*INPUTS, "menu", "shortcut")]
        if not any(window.kind == "dialog" for window in seen.windows[:1]):  # OCR takes cells for fields
            fields = [e for e in elements if e.role in INPUTS and e.source == "pixels"]
            cells = [field for field in fields if field.box.width < 8 * field.box.height]
            texts += [cell.replace(text=cell.value or cell.text, role="text") for cell in cells]
        same = (
            [e for e in texts if likeness(name, e.text) == 1]
            or [e for e in texts if e.source == "pixels" and _is_misread(name, e.text)]
            or [e for e in texts if plain(_ENDING.sub("", e.text)) == plain(name)]
        )
        if same:
            return [element for element in same if element.role in ITEMS] or same
    if popups(seen):
        return []  # "Numbered Heading 2" is not "Heading 2"
    rows = [e for e in in_front(seen, seen.tree) if e.role in ITEMS and has_phrase(e.text, name)]
    return rows or [word for line in texts for word in _words_in(name, line)]


def miss(name: str, candidates: Sequence[Element]) -> str:
    """Why none of the candidates for a name was taken."""
    if len(candidates) > 1:
        return f"I see {name} in several places, and cannot tell which is meant."
    return f"I cannot find {name}."


def _is_misread(name: str, read: str) -> bool:
    """Look-alike letters and stray marks are forgiven. Another letter is, only in a long name."""
    score = likeness(name, read)
    return score in (SAME_OUTLINE, WITH_STRAYS) or (score > WITH_STRAYS and len(name) > 12)


def _words_in(text: str, line: Element) -> Iterable[Element]:
    """Placed by their share of the line's letters."""
    for match in re.finditer(rf"(?<![\w.]){re.escape(text)}(?!\.?\w)", line.text, re.IGNORECASE):
        left, right = (line.box.left + line.box.width * at // len(line.text) for at in match.span())
        yield line.replace(text=match[0], box=line.box._replace(left=left, right=max(right, left + 1)))


def name_box(seen: Observation) -> Element | None:
    """The field of a spreadsheet that shows the address of the current cell, and takes another."""
    shown = (e for elements in views(seen) for e in elements if e.box.top < len(seen.picture) / 3)
    return next((e for e in shown if e.role in INPUTS and re.fullmatch(CELLS, e.value or "")), None)


def labelled(locator: Locator, seen: Observation, roles: Sequence[str] = ()) -> list[Element]:
    """The elements that bear a locator's label best: by the tree, or else by OCR."""

    def fit(element: Element) -> float:
        """Of equal labels, a control beats a text, a menu's title beats a button, and the front wins."""
        is_control = element.role not in PASSIVE and (element.role in INPUTS) == (roles == INPUTS)
        is_title = element.role == "menu" and locator.role != "button"
        return likeness(locator.label, element.text) + 0.04 * is_control + 0.02 * (is_title - element.layer)

    for elements in views(seen) if locator.label else ():
        kin = [element for element in elements if not roles or element.role in roles]
        if scores := {element: fit(element) for element in kin if likeness(locator.label, element.text)}:
            best = [element for element, score in scores.items() if score > max(scores.values()) - 0.01]
            return [element for element in best if element.enabled] or best
        if roles == SWITCHES and kin:
            break  # OCR pairs labels with controls less surely than a tree that knows them
    return []


def _by_label(locator: Locator, seen: Observation, roles: Sequence[str] = ()) -> Element | None:
    """Of several elements with the label, the one that the anchors point to."""
    best = labelled(locator, seen, roles)
    place = anchored(locator, seen) if best and not _only(best) else None
    return _nearest(best, place, 2 * _NEAR) if place else _only(best)


def _only(elements: Sequence[Element]) -> Element | None:
    """The one element, or the innermost of some that lie within each other."""
    inner = min(elements, key=lambda element: element.box.area, default=None)
    return inner if inner and all(each.box.holds(inner.box.centre) for each in elements) else None


def _nearest(elements: Sequence[Element], place: Point, reach: float) -> Element | None:
    def distance(element: Element) -> float:
        """A miss of the row counts for more than one along it."""
        box = element.box
        across = max(box.left - place[0], place[0] - box.right, 0)
        down = max(box.top - place[1], place[1] - box.bottom, 0)
        return hypot(0.2 * across, 3 * down)

    least = min(map(distance, elements), default=reach + 1)
    return _only([element for element in elements if distance(element) <= min(reach, least + 3)])


def anchored(locator: Locator, seen: Observation) -> Point | None:
    """Where the control lies today by its anchors. One of the two nearest must be in sight."""
    today = pixels(seen) if locator.anchors else []
    pairs = []
    for rank, anchor in enumerate(locator.anchors):
        same = [e for e in today if e.role not in INPUTS and likeness(anchor.text, e.text) > 0.85]
        if len(same) == 1:
            pairs.append((rank, anchor, same[0].box))
    if not pairs or pairs[0][0] > 1:
        return None
    scale = median(box.width / max(1, anchor.width) for _, anchor, box in pairs)
    _, anchor, box = pairs[0]
    return round(box.left + scale * anchor.offset[0]), round(box.centre[1] + scale * anchor.offset[1])


def by_picture(locator: Locator, seen: Observation) -> Element | None:
    """An icon: by its look, its place, and the narrator's word for it where the tree gives it a name."""
    assert locator.crop
    shapes = [e for e in pixels(seen, read=False) if max(e.box.width, e.box.height) < 70]
    buttons = [e for e in in_front(seen, seen.tree) if e.role not in PASSIVE and e.box.height < 90]
    sides = zip(locator.corner or (), seen.picture.shape[1::-1], strict=False)
    places = [place for place in (anchored(locator, seen), [at % side for at, side in sides]) if place]
    looks, scored = resemblance(locator.crop, seen.picture, [shape.box for shape in shapes]), []
    for shape, look in zip(shapes, looks, strict=True):
        if button := next((each for each in buttons if each.box.holds(shape.box.centre)), None):
            shape = shape.replace(text=button.text, enabled=button.enabled, checked=button.checked)
        near = max((1 / (1 + dist(place, shape.box.centre) / 60) for place in places), default=0)
        name = stems(shape.text)
        called = len(name & stems(locator.spoken)) / len(name) if name else 0
        scored.append((look + 0.2 * near + 0.3 * called**2, shape))
    second, best = sorted([0.0, 0.0, *(score for score, _ in scored)])[-2:]
    is_clear = best >= max(_SURE_ICON, second + _ICON_MARGIN)
    return next(icon for score, icon in scored if score == best) if is_clear else None
