"""Carrying a place from a video's frame to today's screen, by the texts around it and by its picture."""

from collections.abc import Sequence
from functools import cached_property
from math import dist
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from ...core.elements import Element
from ...core.environment import Observation
from ...core.geometry import Box, Point
from ...core.pictures import Picture, bounds, read_picture
from ...knowledge.guide import Guide, Step
from ...knowledge.wording import outcome
from ...screen.difference import changes, keeps_shape
from ...screen.elements import find_elements
from ...screen.target import Target, target_at
from .script import in_front, popups
from .words import likeness

_REACH = (450, 260)  # pixels around a point in which its neighbours are read
_MOST_CHANGES = 8  # places; more are another page
_SIDE = 24  # pixels at which icons are compared


class Place(NamedTuple):
    point: Point
    sure: bool  # its close neighbours in the video were found


class Frame:
    """The video just before one step. Everything is read only when it is asked for."""

    def __init__(self, guide: Guide, step: Step) -> None:
        self.guide, self.step = guide, step

    @cached_property
    def picture(self) -> Picture | None:
        path = self.guide.picture(self.step.before)
        if path is None:
            return None
        picture, video = read_picture(path), self.guide.video
        same = not video.width or picture.shape[1] == video.width
        return picture if same else cv2.resize(picture, (video.width, video.height))

    @cached_property
    def texts(self) -> list[Element]:
        return [] if self.picture is None else [e for e in find_elements(self.picture) if len(e.text) > 1]

    @cached_property
    def spot(self) -> Point | None:
        return self.step.point or (self.step.box.centre if self.step.box else None)

    @cached_property
    def target(self) -> Target | None:
        return (
            target_at(self.picture, self.spot, neighbours=0)
            if self.spot and self.picture is not None
            else None
        )

    @cached_property
    def readings(self) -> list[str]:
        """The target's label, read again from the pictures before and after the step."""
        stays = outcome(self.step) not in ("dialog", "closed", "page") and self.step.effect != "menu closed"
        after = Frame(self.guide, self.step.replace(before=self.step.after)).target if stays else None
        return [again.text for again in (self.target, after) if again and len(again.text) > 2]

    @cached_property
    def label(self) -> str:
        """The nearest words to the left in the target's row."""
        if self.picture is None or self.spot is None:
            return ""
        x, y = self.spot
        strip = Box(x - _REACH[0], y - 24, x + 80, y + 24).within(bounds(self.picture))
        for text in sorted(find_elements(self.picture, strip), key=lambda element: -element.box.left):
            # A label may be read together with its field's value.
            name, colon, _ = text.text.partition(":")
            is_left = text.box.right <= x or (colon and text.box.left < x)
            if is_left and text.box.top - 4 <= y < text.box.bottom + 4 and any(map(str.isalpha, name)):
                return name
        return ""

    def text_at(self, point: Point) -> str:
        return "" if self.picture is None else target_at(self.picture, point, neighbours=0).text

    def shows(self, text: str) -> Element | None:
        return next((element for element in self.texts if likeness(element.text, text) > 0.85), None)

    def ticks_since(self, earlier: Step) -> list[Step]:
        """A click for each box that has changed since an earlier step, and was not that step's target."""
        opens = outcome(earlier) in ("dialog", "page") or earlier.effect == "menu closed"
        then = Frame(self.guide, earlier.replace(before=earlier.after) if opens else earlier)
        if then.picture is None or self.picture is None or then.picture.shape != self.picture.shape:
            return []
        ticks = []
        places = changes(then.picture, self.picture)
        for place in places if len(places) <= _MOST_CHANGES else ():
            x, y = place.left + 8, place.centre[1]
            is_own = then.spot and not opens and abs(then.spot[1] - y) < place.height
            if not 7 < place.height < 45 or place.width < 8 or is_own:
                continue
            old, new = (target_at(picture, (x, y), neighbours=0) for picture in (then.picture, self.picture))
            is_next = likeness(new.text, self.step.target)  # its tick may show early
            if {old.checked, new.checked} == {True, False} and likeness(old.text, new.text) and not is_next:
                effect = "box ticked" if new.checked else "box unticked"
                time = (earlier.time + 3 * self.step.time) / 4
                tick = Step(action="click", x=x, y=y, time=time, end=time, target=new.text, effect=effect)
                if new.checked or new.role != "radio button":
                    ticks.append(
                        tick.replace(role=new.role, box=new.box, before=self.step.before, confidence=0.5)
                    )
        return ticks

    def was_opened(self, following: "Frame") -> bool:
        """Whether the target is gone by the next step, as a folder is once it has been entered."""
        if self.picture is None or following.picture is None or self.step.box is None:
            return False
        covers = outcome(self.step) in ("menu", "dialog")
        return not covers and not keeps_shape(self.picture, following.picture, self.step.box)

    def place(self, seen: Observation, point: Point | None = None) -> Place | None:
        """Where a point of the frame lies today, going by the nearest texts that both show."""
        point = point or self.spot
        if point is None or self.picture is None:
            return None
        around = find_elements(self.picture, Box(*point, *point).grown(*_REACH))
        nearest = sorted((e for e in around if len(e.text) > 1), key=lambda text: _gap(text.box, point))
        today = [element for element in pixels_in_front(seen) if element.text]
        pairs = []
        for rank, text in enumerate(nearest):
            same = [element for element in today if likeness(text.text, element.text) > 0.9]
            if len(same) == 1 and sum(other.text == text.text for other in nearest) == 1:
                pairs.append((rank, text.box, same[0].box))
        if not pairs:
            return None
        scale = median(new.width / max(1, old.width) for _, old, new in pairs)
        guesses = [
            (new.left + scale * (point[0] - old.left), new.centre[1] + scale * (point[1] - old.centre[1]))
            for _, old, new in pairs[:3]
        ]
        weights = [1 / (_gap(old, point) + 20) ** 3 for _, old, _ in pairs[:3]]
        x, y = np.average(guesses, axis=0, weights=weights)
        screen = bounds(seen.picture)
        inside = (int(np.clip(x, 2, screen.right - 3)), int(np.clip(y, 2, screen.bottom - 3)))
        if popups(seen):  # it must be the same menu; what lies around a menu says nothing
            return Place(inside, sure=len(pairs) >= min(4, max(1, len(today) / 2)))
        return Place(inside, sure=pairs[0][0] <= (3 if len(pairs) > 1 else 1))

    def resemblance(self, picture: Picture, boxes: Sequence[Box]) -> list[float]:
        """How much each box looks like the step's icon, from 0 to 1, in a light theme or a dark one."""
        path = self.guide.picture(self.step.crop)
        if path is None:
            return [0.0] * len(boxes)
        icon = _glyph(read_picture(path))
        return [_alike(icon, _glyph(picture[box.grown(2).slices])) for box in boxes]

    def by_edge(self, seen: Observation) -> Point | None:
        """Where the step's point lies if it keeps its distance from the nearest corner, as toolbars do."""
        if self.picture is None or not self.spot:
            return None
        sides = zip(self.spot, self.picture.shape[1::-1], seen.picture.shape[1::-1], strict=True)
        x, y = (at if at < 0.7 * old else new - (old - at) for at, old, new in sides)
        return x, y


def pixels_in_front(seen: Observation, read: bool = True) -> list[Element]:
    """What the pixels alone show of the front window. Their boxes are tight, as those of a frame are."""
    boxes = [window.box for window in seen.windows[: max(1, popups(seen))]]
    found = find_elements(seen.picture, Box.around(boxes) if boxes else None, read)
    return in_front(seen, (element.replace(layer=seen.layer_at(element.box.centre)) for element in found))


def _gap(box: Box, point: Point) -> float:
    """Texts in a point's own row count as nearer, since a label stands there."""
    across = max(box.left - point[0], point[0] - box.right, 0)
    return dist((0.4 * across, box.centre[1]), (0, point[1]))


def _glyph(picture: Picture) -> np.ndarray:
    """How far each pixel is from the background, cut to what is drawn."""
    if not picture.size:
        return np.zeros((1, 1), np.float32)
    levels = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    ink = np.abs(levels - np.median(np.r_[levels[0], levels[-1], levels[:, 0], levels[:, -1]]))
    left, top, width, height = cv2.boundingRect((ink >= 0.3 * ink.max()).astype(np.uint8))
    return ink[top : top + height, left : left + width]


def _alike(one: np.ndarray, other: np.ndarray) -> float:
    def squared(glyph: np.ndarray) -> np.ndarray:
        factor = _SIDE / max(glyph.shape)
        width, height = (max(1, round(side * factor)) for side in glyph.shape[::-1])
        canvas = np.zeros((_SIDE + 4, _SIDE + 4), np.float32)
        top, left = (_SIDE + 4 - height) // 2, (_SIDE + 4 - width) // 2
        canvas[top : top + height, left : left + width] = cv2.resize(glyph, (width, height))
        return cv2.GaussianBlur(canvas, (0, 0), 1.0)

    if not (one.any() and other.any()) or not 0.4 < max(one.shape) / max(other.shape) < 2.5:
        return 0.0
    return float(cv2.matchTemplate(squared(other), squared(one)[1:-1, 1:-1], cv2.TM_CCOEFF_NORMED).max())
