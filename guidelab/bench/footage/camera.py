"""Which part of the screen a video shows at each moment: its crop, zooms and pans."""

from random import Random

import cv2
import numpy as np

from ...core.geometry import Box, Point
from ...core.pictures import Picture
from .take import Take
from .treatment import Treatment


class Camera:
    def __init__(self, take: Take, treatment: Treatment, rng: Random) -> None:
        self.window = treatment.window
        keys = [(0.0, treatment.crop), *(_zooms(take, treatment.crop, rng) if treatment.zooms else [])]
        self._times, self._boxes = [time for time, _ in keys], [box for _, box in keys]

    def view(self, time: float) -> Box:
        position = float(np.interp(time, self._times, range(len(self._times))))
        share, start = position % 1, self._boxes[int(position)]
        if not share:
            return start
        share = share * share * (3 - 2 * share)
        return Box(
            *(round(a + (b - a) * share) for a, b in zip(start, self._boxes[int(position) + 1], strict=True))
        )

    def place(self, point: Point, view: Box) -> Point:
        """Where a point of the screen lies in the video."""
        x = (point[0] + 0.5 - view.left) * self.window.width / view.width
        y = (point[1] + 0.5 - view.top) * self.window.height / view.height
        return self.window.left + int(x // 1), self.window.top + int(y // 1)

    def shoot(self, screen: Picture, view: Box, frame: Picture) -> None:
        part, size = screen[view.slices], (self.window.width, self.window.height)
        if size != (view.width, view.height):
            # Plain interpolation is several times cheaper, and drops no strokes until it shrinks a lot.
            method = cv2.INTER_LINEAR if size[0] > 0.7 * view.width else cv2.INTER_AREA
            part = cv2.resize(part, size, interpolation=method)
        frame[self.window.slices] = part


def _zooms(take: Take, whole: Box, rng: Random) -> list[tuple[float, Box]]:
    """Close in on some inputs, follow the next few, and pull back: smoothly, or by cuts."""
    keys, view, zoom, free_from, cuts = [], whole, 1.0, 0.0, rng.random() < 0.35
    for action in take.actions:
        seconds = min(rng.uniform(0.4, 0.9), action.time - 0.2 - free_from)
        focus = action.point or (action.changed and action.changed.centre)
        if seconds > 0.3 and focus:
            if rng.random() < (0.15 if zoom == 1 else 0.3):
                zoom = rng.uniform(1.3, 2) if zoom == 1 else 1
            width, height = round(whole.width / zoom), round(whole.height / zoom)
            if width != view.width or not view.grown(-30).holds(focus):
                left = min(max(focus[0] - width // 2, whole.left), whole.right - width)
                top = min(max(focus[1] - height // 2, whole.top), whole.bottom - height)
                start = rng.uniform(free_from, action.time - 0.2 - seconds)
                end = start + (0.001 if cuts else seconds)
                keys += [(start, view), (end, view := Box(0, 0, width, height).moved(left, top))]
        free_from = action.end + 0.2
    return keys
