"""Contact sheets: many small views of a video in a few pictures, each with its time and its coordinates."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ...core.geometry import Box, Point, Size
from ...core.pictures import Picture
from ...knowledge.guide import Source

SHEET = (1456, 768)  # the largest picture that no provider shrinks
CAPTION = 16  # pixels above each view
GAP = 4
_INK, _PAPER, _CROSS = (255, 255, 255), (60, 60, 60), (255, 0, 255)


@dataclass(frozen=True)
class View:
    """A part of one frame, shrunk to fit `size` if need be."""

    name: str
    time: float
    box: Box
    size: Size
    pointer: Point | None = None  # marked with a cross


def framed(wanted: Box, size: Size, video: Source) -> Box:
    """The part of the frame to show in a view of this size: around `wanted`, and unshrunk if it fits."""
    finest = max(1.0, min(video.width, video.height) / 1200)  # a HiDPI recording loses nothing when halved
    zoom = max(finest, wanted.width / size[0], wanted.height / size[1])
    across, down = min(video.width, round(size[0] * zoom)), min(video.height, round(size[1] * zoom))
    return Box(0, 0, across, down).centred_on(wanted.centre).moved_into(video.frame)


def sheets_of(views: Sequence[View], frames: Iterable[tuple[float, Picture]]) -> list[Picture]:
    """Views fill rows from left to right, and rows fill sheets."""
    drawn: dict[View, Picture] = {}
    for time, picture in frames:
        drawn |= {view: _drawn(view, picture) for view in views if view.time == time}
    rows = [_joined(row, axis=1) for row in _filled([drawn[view] for view in views if view in drawn], axis=1)]
    return [_joined(sheet, axis=0) for sheet in _filled(rows, axis=0)]


def _drawn(view: View, frame: Picture) -> Picture:
    box = view.box
    factor = min(1.0, view.size[0] / box.width, view.size[1] / box.height)
    size = max(1, round(box.width * factor)), max(1, round(box.height * factor))
    part = cv2.resize(frame[box.slices], size, interpolation=cv2.INTER_AREA)
    if view.pointer and box.holds(view.pointer):
        _cross(
            part, round((view.pointer[0] - box.left) * factor), round((view.pointer[1] - box.top) * factor)
        )
    caption = np.full((CAPTION, max(size[0], view.size[0] // 2), 3), _PAPER, np.uint8)
    text = f"{view.name} {view.time:.1f}s x{box.left}-{box.right} y{box.top}-{box.bottom}"
    scale = min(0.45, 0.45 * (caption.shape[1] - 4) / cv2.getTextSize(text, 0, 0.45, 1)[0][0])
    cv2.putText(caption, text, (2, CAPTION - 4), cv2.FONT_HERSHEY_SIMPLEX, scale, _INK, 1, cv2.LINE_AA)
    return _joined([caption, part], axis=0, gap=0)


def _cross(picture: Picture, x: int, y: int) -> None:
    """Thin and open in the middle, so that the label and the pointer's shape stay readable."""
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        cv2.line(picture, (x + 14 * across, y + 14 * down), (x + 26 * across, y + 26 * down), _CROSS, 1)


def _filled(pictures: Sequence[Picture], axis: int) -> Iterator[list[Picture]]:
    """The pictures in groups that fit a sheet's width (axis 1) or height (axis 0)."""
    run: list[Picture] = []
    for picture in pictures:
        if run and sum(each.shape[axis] + GAP for each in run) + picture.shape[axis] > SHEET[1 - axis]:
            yield run
            run = []
        run.append(picture)
    if run:
        yield run


def _joined(pictures: Sequence[Picture], axis: int, gap: int = GAP) -> Picture:
    shape = [max(each.shape[side] for each in pictures) for side in (0, 1)]
    shape[axis] = sum(each.shape[axis] + gap for each in pictures) - gap
    joined, corner = np.full((*shape, 3), _PAPER, np.uint8), [0, 0]
    for each in pictures:
        joined[corner[0] : corner[0] + each.shape[0], corner[1] : corner[1] + each.shape[1]] = each
        corner[axis] += each.shape[axis] + gap
    return joined
