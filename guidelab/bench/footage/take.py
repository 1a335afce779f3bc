"""A take: the screen without its pointer, the pointer's path, and the log of inputs.

The screen is stored as the patches that changed, each with its time, so a still screen costs nothing to
record or to replay.
"""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ...core.geometry import Box, Point
from ...core.input_log import InputLog
from ...core.pictures import Picture, bounds, decode, encode

SCREEN, LOG = "screen.patches", "take.json"
_HEADER = struct.Struct("<dHHI")  # time, left, top, bytes of the picture that follows
_CARET_BYTES = 200


class Take(InputLog):
    height: int
    duration: float
    scale: float = 1.0
    touch: bool = False  # whether it stands for a phone, which shows no pointer
    path: tuple[tuple[float, int, int], ...]
    shapes: tuple[tuple[float, str], ...]

    def pointer(self, time: float) -> tuple[Point, str]:
        """Where the pointer is, and its shape: one of the sprites', or "hidden"."""
        _, x, y = self.path[max(0, bisect_right(self.path, time, key=lambda row: row[0]) - 1)]
        return (x, y), self.shapes[max(0, bisect_right(self.shapes, time, key=lambda row: row[0]) - 1)][1]


def write_patch(file: BinaryIO, time: float, box: Box, pixels: Picture, lossless: bool) -> None:
    data = encode(pixels, ".png" if lossless else ".jpg", 96)
    file.write(_HEADER.pack(time, box.left, box.top, len(data)) + data)


def _patches(folder: Path) -> Iterator[tuple[float, int, int, bytes]]:
    with (folder / SCREEN).open("rb") as file:
        while header := file.read(_HEADER.size):
            time, left, top, size = _HEADER.unpack(header)
            yield time, left, top, file.read(size)


def change_times(folder: Path) -> list[float]:
    """When more than a caret changed, which is told by the size of the patch."""
    return [time for time, _, _, data in _patches(folder) if len(data) > _CARET_BYTES]


class Playback:
    """The screen of a take, played forwards."""

    def __init__(self, folder: Path, take: Take) -> None:
        self.picture = np.zeros((take.height, take.width, 3), np.uint8)
        self._patches = _patches(folder)
        self._next = next(self._patches, None)

    def advance(self, time: float) -> list[Box]:
        """Bring `picture` up to this time; returns where it changed."""
        boxes = []
        while self._next and self._next[0] <= max(time, 0):
            _, left, top, data = self._next
            patch = decode(data)
            boxes.append(bounds(patch).moved(left, top))
            self.picture[boxes[-1].slices] = patch
            self._next = next(self._patches, None)
        return boxes
