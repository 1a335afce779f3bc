"""Changes that are not activity: compression noise, a caret, and places that never rest."""

import cv2
import numpy as np

_GRID = 16  # pixels
_BLOCK, _AROUND = 10, 10  # seconds: each block of a video is judged with so much on either side


def is_noise(regions: np.ndarray) -> np.ndarray:
    """Specks that an encoder redraws while their outlines stay."""
    return (regions["cells"] <= 4) & (regions["contrast"] < 8) & (regions["edges_kept"] > 0.93)


def is_caret(regions: np.ndarray) -> np.ndarray:
    return (regions["box"][:, 2] - regions["box"][:, 0] <= 4) & (regions["cells"] <= 12)


def is_restless(regions: np.ndarray, length: int, rate: int) -> np.ndarray:
    """Whether each region lies in a presenter's inset, a clock or a playing film, away from the pointer."""
    seconds, boxes = regions["tick"] // rate, regions["box"] // _GRID
    # Where the pointer is at work, as on a canvas, steady change is the user's doing.
    unattended = (regions["at_pointer"] == 0) & ~is_noise(regions) & ~is_caret(regions)
    restless = np.zeros(len(regions), bool)
    for start in range(0, length + 1, _BLOCK):
        first, stop = max(0, start - _AROUND), min(length, start + _BLOCK + _AROUND)
        around = slice(*np.searchsorted(seconds, [first, stop]))
        own = slice(*np.searchsorted(seconds, [start, start + _BLOCK]))
        if stop - first < _BLOCK or around.start == around.stop:
            continue
        counted = unattended[around]
        for place in _busy_places(boxes[around][counted], seconds[around][counted] - first, stop - first):
            is_inside = (boxes[own, :2] >= place[:2] - 1) & (boxes[own, 2:] <= place[2:] + 1)
            restless[own] |= is_inside.all(axis=1)
    return restless & (regions["at_pointer"] == 0)


def _busy_places(boxes: np.ndarray, seconds: np.ndarray, length: int) -> list[np.ndarray]:
    """Boxes around the places that change in nearly every second, with their quieter fringes."""
    width, height = boxes[:, 2:].max(axis=0, initial=0) + 2
    changed = np.zeros((length, height, width), bool)
    for second, (left, top, right, bottom) in zip(seconds.tolist(), boxes.tolist(), strict=True):
        changed[second, max(0, top - 1) : bottom + 2, max(0, left - 1) : right + 2] = True
    share = changed.mean(axis=0)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((share > 0.45).view(np.uint8))
    busy = stats[np.unique(labels[share > 0.85])]
    return list(np.c_[busy[:, :2], busy[:, :2] + busy[:, 2:4] - 1])
