"""Where the lines of text are, by PP-OCR's detector. Unlike `layout`, it needs no plain background."""

from threading import Lock

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from .layout import scale_of, share_row
from .ocr import detector

_lock = Lock()


def find_lines(picture: Picture, window: Box | None = None, zoom: float | None = None) -> list[Box]:
    """The lines in a picture or a window of it, from the top, each with the margin that `read_raw` wants."""
    zoom = zoom or 1 / scale_of(picture)
    window = (window or bounds(picture)).within(bounds(picture))
    if min(window.width, window.height) * zoom < 4:
        return []
    method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
    part = cv2.resize(picture[window.slices], None, fx=zoom, fy=zoom, interpolation=method)
    # Each new size of input costs as much as three searches, so there are few sizes.
    padded = cv2.copyMakeBorder(part, 0, -len(part) % 64, 0, -part.shape[1] % 128, cv2.BORDER_REPLICATE)
    with _lock:
        odds = detector().infer((padded.astype(np.float32) / 127.5 - 1).transpose(2, 0, 1)[None])[0][0, 0]
    cores = (odds[: len(part), : part.shape[1]] > 0.3).astype(np.uint8)
    lines = [
        # The detector marks only the core of a line.
        Box.sized(x, y, w, h).grown(round(1.6 * w * h / (2 * (w + h)))).scaled(1 / zoom)
        for x, y, w, h in cv2.connectedComponentsWithStats(cores)[2][1:, :4].tolist()
        if min(w, h) >= 3
    ]
    return [line.moved(window.left, window.top).within(window) for line in lines]


def joined_lines(lines: list[Box], gap: float) -> list[Box]:
    """Lines that follow each other within so many of their heights, as one; from the top, and the left."""
    joined: list[Box] = []
    for line in sorted(lines):
        close = (each for each in joined if line.left - each.right < gap * line.height)
        near = [each for each in close if share_row(each, line)][:1]
        joined = [each for each in joined if each not in near] + [Box.around([*near, line])]
    row_tops = {line: min(each.top for each in joined if share_row(each, line)) for line in joined}
    return sorted(joined, key=lambda line: (row_tops[line], line.left))
