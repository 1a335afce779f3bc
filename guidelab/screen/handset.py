"""Reading a phone's screenshot.

The desktop's reader takes Chinese letters such as 日 for check boxes, and expects plain backgrounds.
Here PP-OCR's detector finds the lines.
"""

from functools import cache
from threading import Lock
from typing import Any

import cv2
import numpy as np

from ..core.elements import Element
from ..core.geometry import Box
from ..core.inference import compiled
from ..core.pictures import Picture, bounds, shrunk
from .ink import background, grey
from .ocr import model_file, read_line

_WIDTH = 540  # pixels across at which body text is as high as on a desktop
_DETECTED = 384  # pixels across at which lines are looked for
_SURE = 0.6
_lock = Lock()


def reduced(picture: Picture, across: int = _WIDTH) -> Picture:
    shorter, longer = sorted(picture.shape[:2])
    return shrunk(picture, round(longer * across / shorter))


def phone_elements(picture: Picture) -> list[Element]:
    """Its lines of text, from the top."""
    small = reduced(picture)
    readings = ((box, read_line(small, box)) for box in _lines(small))
    found = [
        Element(
            box=box.scaled(len(picture) / len(small)), text=read.text, confidence=round(read.confidence, 3)
        )
        for box, read in readings
        if read.confidence >= _SURE
    ]
    return sorted(found, key=lambda element: (element.box.top, element.box.left))


def shapes(picture: Picture) -> list[Box]:
    """The boxes of small drawn things of about an icon's size, on a reduced picture."""
    edges = cv2.dilate(cv2.Canny(picture, 60, 160), np.ones((2, 2), np.uint8))
    stats = cv2.connectedComponentsWithStats(edges)[2][1:, :4].tolist()
    return [Box(x, y, x + w, y + h) for x, y, w, h in stats if min(w, h) >= 16 and max(w, h) <= 64]


def _lines(picture: Picture) -> list[Box]:
    small = reduced(picture, _DETECTED)
    padded = np.pad(small, [(0, -side % 32) for side in small.shape[:2]] + [(0, 0)], mode="edge")
    with _lock:
        odds = _detector().infer((padded.astype(np.float32) / 127.5 - 1).transpose(2, 0, 1)[None])[0][0, 0]
    boxes = []
    for x, y, w, h in cv2.connectedComponentsWithStats((odds > 0.3).astype(np.uint8))[2][1:, :4].tolist():
        # The detector marks only the core of a line.
        box = Box(x, y, x + w, y + h).grown(round(1.6 * w * h / (2 * (w + h))))
        box = box.scaled(len(picture) / len(small)).within(bounds(picture))
        if min(w, h) >= 3 and box.area:
            boxes.append(_tight(picture, box))
    return boxes


def _tight(picture: Picture, box: Box) -> Box:
    crop = grey(picture[box.slices])
    ink = cv2.absdiff(crop, np.full_like(crop, background(crop)))
    x, y, w, h = cv2.boundingRect((ink >= 0.4 * ink.max()).astype(np.uint8))
    return Box(x, y, x + w, y + h).moved(box.left, box.top)


@cache
def _detector() -> Any:
    return compiled(
        model_file("det"), INFERENCE_NUM_THREADS=1, ENABLE_CPU_PINNING=False
    ).create_infer_request()
