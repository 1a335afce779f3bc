"""Set-of-Marks badges and boxed targets, drawn on a copy of a picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..core.elements import Element
from ..core.geometry import Box
from ..core.pictures import Picture, bounds

_RED, _GREEN, _WHITE = (40, 40, 220), (60, 200, 30), (255, 255, 255)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def with_marks(picture: Picture, elements: Sequence[Element], radius: int = 12) -> Picture:
    """The picture with a badge on the centre of each element, numbered from 1."""
    marked = picture.copy()
    for number, element in enumerate(elements, 1):
        x, y = element.box.centre
        cv2.circle(marked, (x, y), radius, _RED, cv2.FILLED, cv2.LINE_AA)
        scale = radius / (24 if number < 100 else 32)
        (width, height), _ = cv2.getTextSize(str(number), _FONT, scale, 1)
        corner = x - width // 2, y + height // 2
        cv2.putText(marked, str(number), corner, _FONT, scale, _WHITE, 1, cv2.LINE_AA)
    return marked


def with_tags(picture: Picture, elements: Sequence[Element]) -> Picture:
    """The picture with each element outlined, and its number at the edge where it hides least."""
    marked = picture.copy()
    # What a tag costs at each pixel: a little on another element, more on ink, most on another tag.
    cost = (cv2.Canny(picture, 60, 160) > 0) * 10.0
    for element in elements:
        cost[element.box.within(bounds(picture)).slices] += 0.5
        cv2.rectangle(marked, element.box[:2], element.box[2:], _RED, 1)
    for number, element in enumerate(elements, 1):
        (width, height), _ = cv2.getTextSize(str(number), _FONT, 0.42, 1)
        places = [place.moved_into(bounds(picture)) for place in _around(element.box, width + 3, height + 3)]
        tag = min(places, key=lambda place: np.sum(cost[place.slices]) - 0.6 * place.within(element.box).area)
        cost[tag.slices], marked[tag.slices] = 1000, _RED
        cv2.putText(marked, str(number), (tag.left + 1, tag.bottom - 2), _FONT, 0.42, _WHITE, 1, cv2.LINE_AA)
    return marked


def _around(box: Box, width: int, height: int) -> list[Box]:
    """The places of this size that touch a box, inside it or outside."""
    lefts = (box.left, box.left - width, box.right - width, box.right, box.centre[0] - width // 2)
    tops = (box.centre[1] - height // 2, box.top - height, box.bottom)
    return [Box.sized(left, top, width, height) for top in tops for left in lefts]


def with_target(picture: Picture, box: Box) -> Picture:
    """The picture with a green outline just outside a box, so that nothing in it is hidden."""
    marked = picture.copy()
    thickness = max(2, round(max(picture.shape[:2]) / 600))
    outline = box.grown(thickness + 1)
    cv2.rectangle(marked, outline[:2], outline[2:], _GREEN, thickness)
    return marked


def list_marks(elements: Sequence[Element]) -> str:
    """The badges' legend, one element a line: `[3] button "Save" at (410,96)`."""
    lines = []
    for number, element in enumerate(elements, 1):
        name = " ".join(element.text.replace('"', "'").split())
        state = {None: "", True: " (checked)", False: " (not checked)"}[element.checked]
        x, y = element.box.centre
        lines.append(f'[{number}] {element.role} "{name}" at ({x},{y}){state}')
    return "\n".join(lines)
