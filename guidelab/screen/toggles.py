"""Check boxes, radio buttons and switches, told by their shape."""

from functools import cache
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture
from .ink import background, grey

_SIDE = 24  # a shape is judged at this height
_ROWS, _COLUMNS = np.mgrid[:_SIDE, :_SIDE] - (_SIDE - 1) / 2
_ROUND = np.hypot(_ROWS, _COLUMNS) / (_SIDE / 2)  # 0 at the centre and 1 on the outline
_SQUARE = np.maximum(abs(_ROWS), abs(_COLUMNS)) / (_SIDE / 2)
_SECTOR = ((np.arctan2(_ROWS, _COLUMNS) / np.pi + 1) * 8).astype(int) % 16


class Toggle(NamedTuple):
    role: str
    checked: bool


def toggle_in(picture: Picture, box: Box, size: float) -> Toggle | None:
    """The toggle that fills a box, if that is what it holds. `size` is the height of the text around."""
    if not 0.7 * size <= box.height <= 2.9 * size:
        return None
    shape = box.width / box.height
    if 1.45 <= shape <= 2.5 and box.height >= 1.05 * size:
        return _switch(picture, box)
    box = _trimmed(picture, box) if 0.65 < shape < 1.45 else box
    shape = box.width / box.height
    if not 0.8 <= shape <= 1.45 or box.height > 2.2 * size:
        return None
    ground = background(grey(picture[box.grown(2).slices]))
    colours = cv2.resize(picture[box.slices], (_SIDE, _SIDE))
    levels = grey(colours).astype(int)
    contrast = abs(levels - ground)
    if shape <= 1.2 and box.height >= 0.85 * size:
        if _is_outlined(contrast, _SQUARE) and _has_corners(contrast):
            return _check_box(colours, levels, contrast)
        if _is_outlined(contrast, _ROUND):
            return _radio_button(colours, levels, contrast)
    # Menus show a tick with no box.
    is_tick = (contrast > 0.5 * contrast.max()).mean() < 0.4 and _tick_likeness(np.pad(contrast, 2)) > 0.8
    return Toggle("check box", True) if is_tick else None


def _trimmed(picture: Picture, box: Box) -> Box:
    """A box without the specks that compression leaves around a square, or else as it is."""
    filled = abs(grey(picture[box.slices]).astype(int) - background(grey(picture[box.grown(2).slices]))) > 12
    rows, columns = (np.flatnonzero(filled.mean(axis=axis) > 0.25) for axis in (1, 0))
    if not len(rows) or not len(columns):
        return box
    inner = Box(*map(int, (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))).moved(box.left, box.top)
    return inner if 0.85 < inner.width / inner.height < 1.15 and inner.area > 0.55 * box.area else box


def _has_corners(contrast: np.ndarray) -> bool:
    faint = max(4.0, 0.2 * float(np.percentile(contrast[_SQUARE > 0.8], 75)))
    return bool(contrast[(_ROUND > 1.12) & (_ROUND < 1.3)].mean() > faint)


def _is_outlined(contrast: np.ndarray, radius: np.ndarray) -> bool:
    """Whether the outline shows in every direction."""
    outline = (radius > 0.78) & (radius < 1.02)
    strongest = np.zeros(16, int)
    np.maximum.at(strongest, _SECTOR[outline], contrast[outline])
    return bool(np.sort(strongest)[1] >= max(7, 0.25 * np.median(strongest)))


def _is_blank(colours: Picture, contrast: np.ndarray, inside: np.ndarray) -> bool:
    """Even, colourless and near the shade around it, unlike a swatch or a status light."""
    return bool(
        colours[inside].std(axis=0).max() < 9
        and np.ptp(colours[inside].mean(axis=0)) < 45
        and (contrast[inside].mean() < 110 or colours[inside].min() > 225)
    )


def _check_box(colours: Picture, levels: np.ndarray, contrast: np.ndarray) -> Toggle | None:
    if _is_blank(colours, contrast, _SQUARE < 0.55):
        return Toggle("check box", False)
    return Toggle("check box", True) if _tick_likeness(levels[1:-1, 1:-1]) > 0.68 else None


def _radio_button(colours: Picture, levels: np.ndarray, contrast: np.ndarray) -> Toggle | None:
    if _is_blank(colours, contrast, _ROUND < 0.55):
        return Toggle("radio button", False)
    rings = [levels[(inner <= _ROUND) & (inner + 0.1 > _ROUND)] for inner in np.arange(0.1, 0.8, 0.1)]
    spread = np.ptp([ring.mean() for ring in rings])
    unevenness = [ring.std() for ring in rings]
    is_dot = spread > 40 and np.mean(unevenness) < 0.2 * spread and unevenness[0] < 0.15 * spread
    return Toggle("radio button", True) if is_dot else None


def _tick_likeness(levels: np.ndarray) -> float:
    """The best correlation of a picture with a drawn tick, light or dark, anywhere in it."""
    picture = levels.astype(np.float32)
    fitting = (tick for tick in _ticks() if 0.55 * len(levels) <= tick.shape[1] <= len(levels))
    return max(float(abs(cv2.matchTemplate(picture, tick, cv2.TM_CCOEFF_NORMED)).max()) for tick in fitting)


@cache
def _ticks() -> list[np.ndarray]:
    ticks = []
    for width, shape, thickness in product((15, 18, 21, 26), (0.75, 0.95), (13, 22)):
        tick = np.zeros((100, 100), np.uint8)
        cv2.polylines(tick, [np.array([(14, 52), (38, 78), (86, 20)])], False, 255, thickness)
        small = cv2.resize(tick, (width, round(width * shape)), interpolation=cv2.INTER_AREA)
        ticks.append(small.astype(np.float32))
    return ticks


def _switch(picture: Picture, box: Box) -> Toggle | None:
    """A track with round ends, and a knob of another shade at one of them."""
    width = round(_SIDE * box.width / box.height)
    levels = cv2.resize(grey(picture[box.slices]), (width, _SIDE)).astype(int)
    ends = [end[_ROUND < 0.36] for end in (levels[:, :_SIDE], levels[:, -_SIDE:])]
    left, right = (float(np.median(end)) for end in ends)
    apart = abs(left - right)
    is_even = max(end.std() for end in ends) < 0.25 * apart
    is_level = abs(levels - levels[::-1]).mean() < 0.3 * apart
    if apart < 18 or not is_even or not is_level:
        return None
    # The knob bulges into the track, so the middle row has more of its shade than the rows off it.
    leftness = np.clip((levels - right) / (left - right), 0, 1)[:, _SIDE // 2 : -_SIDE // 2].sum(axis=1)
    return Toggle("switch", bool(leftness[[11, 12]].mean() < leftness[[6, 7, 16, 17]].mean()))
