"""Whether a screen has changed, and where."""

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from .ink import as_boxes, blobs, box_of, kernel, outlines
from .layout import scale_of

_NOISE = 20  # levels by which compression alone moves a pixel


def changed_pixels(before: Picture, after: Picture, noise: int = _NOISE) -> np.ndarray:
    """A mask of the pixels that differ in any colour."""
    difference = cv2.absdiff(before, after)
    return ~cv2.inRange(difference, (0, 0, 0), (noise, noise, noise))


def changes(before: Picture, after: Picture) -> list[Box]:
    """The places that differ, largest first. A caret that blinks or moves is not one of them."""
    if before.shape != after.shape:
        return [bounds(after)]
    scale = scale_of(after)
    mask = changed_pixels(before, after)
    whole = box_of(mask)
    if not whole.area:
        return []
    mask = mask[whole.slices]
    places = []
    for place in as_boxes(blobs(cv2.dilate(mask, kernel(13 * scale, 9 * scale)))):
        box = box_of(mask[place.slices]).moved(place.left + whole.left, place.top + whole.top)
        is_caret = box.width <= 3 * scale and 3 * box.width <= box.height <= 70 * scale
        if not is_caret and cv2.countNonZero(mask[place.slices]) >= 6:
            places.append(box)
    return sorted(places, key=lambda place: -place.area)


def changed_box(before: Picture, after: Picture) -> Box | None:
    """One box around all that changed, or None if nothing did but a caret."""
    places = changes(before, after)
    return Box.around(places) if places else None


def keeps_shape(before: Picture, after: Picture, box: Box, likeness: float = 0.45) -> bool:
    """Whether the same shapes are still in a box, whatever their colours now."""
    if not box.within(bounds(after)).area:
        return False
    old, new = outlines(before[box.slices]), outlines(after[box.slices])
    is_blank = not (np.ptp(old) and np.ptp(new))
    return not is_blank and bool(cv2.matchTemplate(old, new, cv2.TM_CCOEFF_NORMED).max() > likeness)
