"""Small before-and-after pictures of changes, each boiled down by a network to a short vector."""

from collections.abc import Callable

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.inference import bundled_network

SIDE = 32
_BATCH = 64
Describe = Callable[[np.ndarray], np.ndarray]  # from a batch of patches to a row for each


def describer() -> Describe:
    network = bundled_network("patches")
    return lambda patches: network.infer([patches])[0].astype(np.float16)


class Patches:
    """Collects patches and numbers them. Number 0 is blank, and stands for a patch that there is not."""

    def __init__(self, describe: Describe) -> None:
        self._describe = describe
        self._described: list[np.ndarray] = []
        self._waiting, self._count = np.zeros((_BATCH, 2, SIDE, SIDE), np.uint8), 1

    def cut(self, before: np.ndarray, after: np.ndarray, box: Box) -> int:
        """A box that is larger than a patch is squeezed to fit."""
        patch = self._waiting[self._count % _BATCH]
        patch[0], patch[1] = _fitted(before, box), _fitted(after, box)
        self._count += 1
        if self._count % _BATCH == 0:
            self._described.append(self._describe(self._waiting.copy()))
        return self._count - 1

    def descriptions(self) -> np.ndarray:
        return np.concatenate([*self._described, self._describe(self._waiting)])[: self._count]


def _fitted(image: np.ndarray, box: Box) -> np.ndarray:
    size = max(box.width, SIDE), max(box.height, SIDE)
    centre = box.centre[0] - (size[0] + 1) % 2 / 2, box.centre[1] - (size[1] + 1) % 2 / 2
    if size == (SIDE, SIDE):
        return cv2.getRectSubPix(image, size, centre)
    # Two halvings are far cheaper than averaging over any area, and alias little more.
    part = image[Box.at(box.centre).grown(size[0] // 2, size[1] // 2).slices]
    return cv2.resize(cv2.resize(part, (2 * SIDE, 2 * SIDE)), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
