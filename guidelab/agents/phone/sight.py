"""Finding what a prior's cue describes on a phone's screen."""

import re
from collections.abc import Iterable, Sequence
from math import dist

import cv2
import numpy as np

from ...core.elements import Element
from ...core.environment import Observation
from ...core.phone import SPAN
from ...core.pictures import Picture, bounds, read_picture
from ...core.text import squeezed
from ...knowledge.guide import Guide, Step
from ...screen.handset import phone_elements, shapes
from ...screen.ink import grey
from ..follow.icons import resemblance
from ..follow.sight import likeness
from .priors import FOLDER, PriorStep

_SURE_ICON = 0.75
_STATUS_BAR = 30  # of 1000
_CARD = 150  # how far below its entry's label a control may stand, of 1000


def fits(label: str, text: str) -> bool:
    """One Chinese letter or one digit makes another place or episode, so only Latin words may be misread."""
    pattern = ".*".join(re.escape(squeezed(part)) if part else "" for part in label.split("*"))
    readings = (text, without_icon(text))
    if text and any(re.fullmatch(pattern, squeezed(reading)) for reading in readings):
        return True
    return bool(re.fullmatch("[A-Za-z ]+", label)) and likeness(label, text) >= 0.9


def without_icon(text: str) -> str:
    """A magnifier before a text is often read as a letter."""
    return re.sub(r"^Q(?: |(?=[^\x00-\x7f]|[A-Z][a-z]))", "", text)


def shown(labels: Iterable[str], seen: Observation, rows: tuple[int, int] = (0, SPAN)) -> list[Element]:
    """What bears the first of these labels that is in sight, from the top. The tree is asked before OCR."""
    for label in labels:
        for pool in (lambda: seen.tree, lambda: seen.elements):
            if found := [e for e in _within(pool(), seen, rows) if e.enabled and fits(label, e.text)]:
                return sorted(found, key=lambda element: (element.box.top, element.box.left))
    return []


def locate(cue: PriorStep, seen: Observation) -> Element | None:
    rows = cue.rows
    if cue.beside:
        entry = shown([cue.beside, f"*{cue.beside}*"], seen)
        if not entry:
            return None
        top = SPAN * entry[0].box.top // len(seen.picture)
        rows = (top - 10, top + _CARD)
    found = shown(cue.tap, seen, rows)
    if found:
        return found[-1 if cue.last else 0]
    return _icon(cue.icon, seen, rows) if cue.icon else None


def as_recorded(guide: Guide, step: Step, seen: Observation) -> Element | None:
    """What a recording taps: the words under the finger, or else the icon there. Of equals, the nearest."""
    path, width = guide.picture(step.before), seen.picture.shape[1]
    if path is None or step.point is None:
        return next(iter(shown([step.target], seen)), None) if step.target else None
    then = read_picture(path)
    then = cv2.resize(then, (width, round(len(then) * width / then.shape[1])), interpolation=cv2.INTER_AREA)
    factor = width / guide.video.width
    spot = round(step.point[0] * factor), round(step.point[1] * factor)
    under = (each.text for each in phone_elements(then) if each.box.grown(6).holds(spot))
    if label := next((text for text in under if len(text) > 1 or not text.isascii()), ""):
        found = shown([without_icon(label)], seen)
    else:
        icons = [box for box in shapes(then) if box.grown(12).holds(spot)]
        found = _copies(then[max(icons, key=lambda box: box.area).slices], seen.picture) if icons else []
    return min(found, key=lambda element: dist(element.box.centre, spot), default=None)


def _copies(icon: Picture, picture: Picture) -> list[Element]:
    """Where a picture shows an icon. Edges are compared, as an icon often lies on a video."""
    outline, edges = (
        cv2.GaussianBlur(cv2.morphologyEx(grey(each), cv2.MORPH_GRADIENT, np.ones((3, 3))), (0, 0), 1)
        for each in (icon, picture)
    )
    scores = cv2.matchTemplate(edges, outline, cv2.TM_CCOEFF_NORMED)
    corners = np.argwhere(scores >= max(_SURE_ICON, scores.max() - 0.03)).tolist()
    return [Element(box=bounds(icon).moved(x, y), role="icon") for y, x in corners]


def _icon(name: str, seen: Observation, rows: tuple[int, int]) -> Element | None:
    boxes = [each.box for each in _within([Element(box=box) for box in shapes(seen.picture)], seen, rows)]
    scored = zip(resemblance(FOLDER / name, seen.picture, boxes), boxes, strict=True)
    score, box = max(scored, default=(0.0, None))
    return Element(box=box, role="icon") if box and score >= _SURE_ICON else None


def _within(elements: Sequence[Element], seen: Observation, rows: tuple[int, int]) -> list[Element]:
    top, bottom = (row * len(seen.picture) / SPAN for row in (max(rows[0], _STATUS_BAR), rows[1]))
    return [element for element in elements if top <= element.box.centre[1] <= bottom]
