"""Reading a phone's screenshot.

The desktop's reader takes Chinese letters such as 日 for check boxes, and expects plain backgrounds.
Here PP-OCR's detector finds the lines.
"""

import cv2
import numpy as np

from ..core.elements import Element
from ..core.geometry import Box
from ..core.pictures import Picture, shrunk
from .ink import tight
from .lines import find_lines
from .ocr import read_line

_WIDTH = 540  # pixels across at which body text is as high as on a desktop
_DETECTED = 384  # pixels across at which lines are looked for
_SURE = 0.6


def reduced(picture: Picture, across: int = _WIDTH) -> Picture:
    shorter, longer = sorted(picture.shape[:2])
    return shrunk(picture, round(longer * across / shorter))


def phone_elements(picture: Picture) -> list[Element]:
    """The lines of text on a phone's screenshot, from the top."""
    small = reduced(picture)
    found = []
    for line in _lines(small):
        if (read := read_line(small, line)).confidence >= _SURE:
            box = line.scaled(len(picture) / len(small))
            found.append(Element(box=box, text=read.text, confidence=round(read.confidence, 3)))
    return sorted(found, key=lambda element: (element.box.top, element.box.left))


def shapes(picture: Picture) -> list[Box]:
    """The boxes of small drawn things of about an icon's size, on a reduced picture."""
    edges = cv2.dilate(cv2.Canny(picture, 60, 160), np.ones((2, 2), np.uint8))
    stats = cv2.connectedComponentsWithStats(edges)[2][1:, :4].tolist()
    return [Box.sized(x, y, w, h) for x, y, w, h in stats if min(w, h) >= 16 and max(w, h) <= 64]


def _lines(picture: Picture) -> list[Box]:
    lines = find_lines(picture, zoom=min(1, _DETECTED / min(picture.shape[:2])))
    return [tight(picture, line) for line in lines if line.area]
