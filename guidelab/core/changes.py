"""Whether a live screen moved. Captures are exact, so only a blinking caret has to be overlooked."""

from collections.abc import Iterable

import cv2

from .geometry import Box
from .pictures import Picture, bounds

_FAINT = 8  # levels; fading shadows and scroll bars stay below it from one look to the next


def moved_area(before: Picture, after: Picture, ignored: Iterable[Box] = ()) -> Box | None:
    """The box around all that differs, or None if nothing does."""
    if before.shape != after.shape:
        return bounds(after)
    mask = cv2.compare(cv2.cvtColor(cv2.absdiff(before, after), cv2.COLOR_BGR2GRAY), _FAINT, cv2.CMP_GT)
    for box in ignored:
        mask[box.slices] = 0
    moved = Box.sized(*cv2.boundingRect(mask))
    is_caret = moved.width <= 3 and moved.height <= 80
    return None if is_caret else moved
