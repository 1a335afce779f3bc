"""Finding a step's target on today's screen: by its text, its role, its neighbours and its picture."""

import re
from collections.abc import Sequence
from math import dist, exp

from rapidfuzz import fuzz

from ...core.elements import INPUTS, PASSIVE, TOGGLES, Element, has_phrase, plain
from ...core.environment import Observation
from ...core.geometry import Box, Point
from ...knowledge.guide import Step
from ...knowledge.wording import outcome
from .landmarks import Frame, pixels_in_front
from .script import front, in_front, knows_front, popups
from .slots import kind_of
from .words import likeness, telling, words

_KIN = (set(INPUTS), {*TOGGLES, "switch"}, {"button", "toggle button", "icon"})
_PRESSABLE = (
    "button",
    "toggle button",
    "icon",
    "image",
    "check box",
    "switch",
    "radio button",
    "tab",
    "link",
)
_ITEMS = ("cell", "list item", "icon", "tab")
_SURE_ICON = 0.8


def find(frame: Frame, seen: Observation, fills: bool = False) -> Element | None:
    """The target among what is in front. With `fills`, something will be typed into it."""
    step = frame.step
    in_menu = bool(popups(seen)) and not any(element.role in INPUTS for element in in_front(seen, seen.tree))
    fills = (fills or step.role in INPUTS) and not in_menu
    if found := by_text(frame, seen, fills):
        wants_input = fills or step.effect == "list opened" or (step.role in TOGGLES and not popups(seen))
        if wants_input and found.role == "text" and step.action in ("click", "double_click"):
            is_right_of_it = not (step.role in TOGGLES and step.box and step.box.width > 2 * step.box.height)
            return (input_beside(found, seen) if is_right_of_it else None) or found
        return found
    if in_menu:
        return _misread(frame, seen) or (None if step.target else by_picture(frame, seen))
    if len(plain(step.target)) <= 2 and not fills:
        row, icon = _row(frame, seen), by_picture(frame, seen)
        if row and not (icon and row.box.top <= icon.box.centre[1] < row.box.bottom):
            return row
        if icon:
            return icon
    # A number is mostly a field's value, which may be another today.
    holds_value = fills or (kind_of(step.target) == "number" and step.role not in TOGGLES)
    holds_value |= step.action == "double_click" and step.role == "button" and len(step.target) <= 4
    found = by_neighbours(frame, seen, holds_value) or (_only_field(step, seen) if fills else None)
    return found or _misread(frame, seen) or _unlabelled(frame, seen)


def _row(frame: Frame, seen: Observation) -> Element | None:
    """The row of a list, if the video clicks the empty space after its label."""
    step = frame.step
    if step.target or not step.near:
        return None
    rows = [e for e in front(seen) if e.role in ("cell", "list item") and likeness(step.near[0], e.text)]
    return rows[0] if rows and likeness(frame.label, rows[0].text) else None


def _unlabelled(frame: Frame, seen: Observation) -> Element | None:
    """A click on the picture or the margin of a large control, whose label is only among the neighbours."""
    step = frame.step
    if step.target or not step.effect or step.action != "click":
        return None
    controls = [e for e in in_front(seen, seen.tree) if e.role in (*_PRESSABLE, *_ITEMS) and e.text]
    controls = [e for e in controls if any(likeness(text, e.text) for text in step.near)]
    place = frame.place(seen) if controls else None
    return next((e for e in controls if place and place.sure and e.box.grown(4).holds(place.point)), None)


def _misread(frame: Frame, seen: Observation) -> Element | None:
    """A label that was read badly or not at all: by what it opened, a second reading, or its place."""
    step = frame.step
    shown = [element for element in front(seen) if element.text]
    opened = re.findall(r'dialog "(.+)" opened', step.effect) if popups(seen) else []
    for text in [*opened, *(frame.readings if step.target else [])]:
        if matches := _matches(step.replace(target=text), shown, False):
            return matches[0][1]
    in_commands = bool(popups(seen)) and (not step.target or outcome(step) in ("dialog", "page", "menu"))
    is_form = step.action == "click" and not popups(seen) and len(step.target) > 3
    is_form = is_form and any(likeness(text, e.text) for text in step.near for e in shown)
    similar = [
        e
        for e in shown
        if in_commands
        or (step.target and fuzz.ratio(plain(step.target), plain(e.text)) >= 50)
        or (is_form and e.role in ("check box", "radio button") and e.source == "tree")
    ]
    place = frame.place(seen) if similar else None
    if not (place and place.sure and frame.spot):
        return None
    best = min(shown, key=lambda element: _distance(element.box, place.point) + 3 * (element.role in PASSIVE))
    text = None if in_commands else frame.shows(best.text)
    elsewhere = text is not None and abs(text.box.centre[1] - frame.spot[1]) > text.box.height
    return best if best in similar and _distance(best.box, place.point) < 40 and not elsewhere else None


def by_text(frame: Frame, seen: Observation, fills: bool = False, behind: bool = False) -> Element | None:
    step = frame.step
    if not step.target:
        return None
    matches = _matches(step, seen.tree if behind else in_front(seen, seen.tree), fills)
    is_whole = popups(seen) and not behind and knows_front(seen)  # a menu's tree
    if (not matches or matches[0][0] < 0.9) and not is_whole:
        pool = seen.elements if behind else in_front(seen, seen.elements)
        matches = _matches(step, pool, fills)
        if not matches and (step.action in ("double_click", "right_click") or step.effect == "menu opened"):
            # The guide has the word under the pointer, which may be one of a longer label.
            holders = [e for e in pool if e.role in _ITEMS and has_phrase(e.text, step.target)]
            holders = holders or list(filter(None, (word_in(step.target, [line]) for line in pool)))
            matches = [(1.0, holder) for holder in holders]
    rivals = [element for score, element in matches if score > matches[0][0] - 0.02]
    if len(rivals) > 1 and (place := frame.place(seen)):
        return min(rivals, key=lambda element: _distance(element.box, place.point))
    return rivals[0] if rivals else None


def _matches(step: Step, elements: Sequence[Element], fills: bool) -> list[tuple[float, Element]]:
    found = []
    for element in elements:
        held = likeness(step.target, element.value or "") if element.role in INPUTS else 0.0
        if score := max(likeness(step.target, element.text), held):
            kin = any({step.role, element.role} <= roles for roles in _KIN)
            score += (
                0.03 * kin + 0.06 * (fills and element.role in INPUTS) + 0.04 * (element.role not in PASSIVE)
            )
            score += 0.03 * (element.role == "menu" and outcome(step) == "menu")
            found.append((score - 0.05 * (not element.enabled) - 0.03 * element.layer, element))
    return sorted(found, key=lambda match: -match[0])


def labelled(text: str, seen: Observation) -> Element | None:
    """What is in front and has this text, as a label or among the words of a line."""
    for pool in (lambda: seen.tree, lambda: seen.elements):
        scored = [(likeness(text, e.text), e) for e in in_front(seen, pool()) if e.role not in INPUTS]
        score, best = max(scored, key=lambda pair: (pair[0], pair[1].role not in PASSIVE), default=(0, None))
        if score > 0.95 or (score and best and best.source == "pixels"):
            return best
    if popups(seen):
        return None  # "Numbered Heading 2" is not "Heading 2"
    holding = [e for e in in_front(seen, seen.tree) if e.role in _ITEMS]
    rows = [element for element in holding if has_phrase(element.text, text)]
    return word_in(text, in_front(seen, seen.elements)) or next(iter(rows), None)


def word_in(text: str, elements: Sequence[Element]) -> Element | None:
    """Some words of a line that OCR read, placed by their share of its letters."""
    for line in elements:
        match = re.search(rf"(?<!\w){re.escape(text)}(?!\w)", line.text, re.IGNORECASE)
        if match and line.source == "pixels":
            left, right = (line.box.left + line.box.width * at // len(line.text) for at in match.span())
            return line.replace(text=match[0], box=line.box._replace(left=left, right=max(right, left + 1)))
    return None


def input_beside(label: Element, seen: Observation) -> Element | None:
    """The field or list that a label stands for: to its right, or else below it."""
    box = label.box
    for pool in (lambda: seen.tree, lambda: seen.elements):
        inputs = [
            e
            for e in pool()
            if e.layer == label.layer and (e.role in (*INPUTS, *TOGGLES) or e.source == "pixels")
        ]
        row = [e for e in inputs if e.box.top <= box.centre[1] < e.box.bottom and e.box.left >= box.right - 4]
        under = [e for e in inputs if 0 <= e.box.top + 4 - box.bottom < 2 * box.height and e.role in INPUTS]
        under = [e for e in under if abs(e.box.left - box.left) < 40]
        if any(e.role in INPUTS and e.box.holds(box.centre) for e in inputs):
            return None  # it is the field's own text
        if row or under:
            return min(row or under, key=lambda element: element.box.left)
    return None


def by_picture(frame: Frame, seen: Observation) -> Element | None:
    """An icon: by how it looks, where it stands among its neighbours, and what the narrator calls it."""
    step = frame.step
    if step.role in ("", "cell") and not step.target:
        return None
    shapes = [e for e in pixels_in_front(seen, read=False) if max(e.box.width, e.box.height) < 70]
    buttons = [e for e in in_front(seen, seen.tree) if e.role in _PRESSABLE and e.box.height < 90]
    place, said = frame.place(seen), words(" ".join([step.narration, step.description, frame.guide.title]))
    points = list(filter(None, (place and place.point, frame.by_edge(seen))))
    scored = []
    for shape, looks in zip(shapes, frame.resemblance(seen.picture, [e.box for e in shapes]), strict=True):
        holding = [button for button in buttons if button.box.holds(shape.box.centre)]
        icon = min(holding, key=lambda button: button.box.area, default=shape)
        near = max((exp(-_distance(shape.box, point) / 80) for point in points), default=0.0)
        name = telling(icon.text)
        called = len(name & said) / len(name) if name else 0.0
        score = looks + 0.2 * near + 0.3 * called**2 + 0.05 * bool(holding) - 0.1 * (not icon.enabled)
        scored.append((score, icon.replace(box=shape.box, source="pixels") if icon.box.width > 60 else icon))
    score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    return best if score >= _SURE_ICON else None


def by_neighbours(frame: Frame, seen: Observation, fills: bool) -> Element | None:
    """A field or a list shows its value, which differs from day to day; the texts around it do not."""
    step = frame.step
    is_toggle = not step.target and step.role in (*TOGGLES, "switch")
    if not (fills or is_toggle or outcome(step) in ("menu", "selected")) or step.action == "right_click":
        return None
    roles: tuple[str, ...] = (*TOGGLES, "switch") if is_toggle else INPUTS
    if (
        fills
        and not step.target
        and ((seen.windows[:1] and seen.windows[0].kind == "dialog") or step.role == "")
    ):
        roles = (*INPUTS, "document")
    named = [e for e in in_front(seen, seen.tree) if e.role in roles and e.text]
    same = [e for e in named if not is_toggle and likeness(frame.label, e.text) > 0.9]
    if len(same) == 1:
        return same[0]
    place = frame.place(seen)
    if place is None:
        return next((e for text in step.near for e in named if likeness(text, e.text)), None)
    if not place.sure:
        return None
    pool = [e for e in in_front(seen, seen.tree) if e.role in roles]
    if not pool:  # by pixels, a field's frame may look like a button's
        pool = [
            e
            for e in in_front(seen, seen.elements)
            if e.role in (*roles, "button" if fills or step.role in roles else "")
        ]
    if near := [element for element in pool if _distance(element.box, place.point) < 60]:
        return min(near, key=lambda element: _distance(element.box, place.point))
    return spot(place.point) if step.role in INPUTS and not in_front(seen, seen.tree) else None


def _only_field(step: Step, seen: Observation) -> Element | None:
    """The one field that there is, or the one that holds an address as the video's did."""
    fields = [element for element in in_front(seen, seen.tree) if element.role == "field"]
    if "/" in step.target:
        fields = [field for field in fields if "/" in (field.value or "")] or fields
    return fields[0] if len(fields) == 1 and ("/" in step.target or step.role in INPUTS) else None


def spot(point: Point) -> Element:
    return Element(box=Box(*point, *point).grown(1), role="place")


def _distance(box: Box, point: Point) -> float:
    """From a point to a box; a miss of the row counts for more than one along it."""
    across = max(box.left - point[0], point[0] - box.right, 0)
    down = max(box.top - point[1], point[1] - box.bottom, 0)
    return dist((0.5 * across, 2 * down), (0, 0)) + 0.01 * dist(box.centre, point)
