"""A picture's edges, sorted into straight rules (borders, grids) and ink (letters, icons)."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture

# Steps of grey between neighbouring pixels.
_BOLD = 26  # more than compression makes up
_PLAIN = 14  # enough for ink
_FAINT = 5  # enough for a rule, whose length vouches for it


@dataclass(frozen=True)
class Ink:
    """Masks of the picture's size. A step between two pixels is marked on the second of them."""

    size: float  # the usual height of a capital letter: every other length is a multiple of it
    marks: np.ndarray
    bold: np.ndarray  # the edges that are among the strongest near them, as the noise of compression is not
    across: np.ndarray  # horizontal rules
    upright: np.ndarray  # vertical rules


def grey(picture: Picture) -> np.ndarray:
    return picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def background(levels: np.ndarray) -> int:
    """The grey level of a crop's rim."""
    rim = np.concatenate([levels[0], levels[-1], levels[:, 0], levels[:, -1]])
    return int(np.partition(rim, len(rim) // 2)[len(rim) // 2])


def ink_of(crop: Picture) -> np.ndarray:
    """How far each pixel is from the background, so that light and dark themes look the same."""
    levels = grey(crop)
    return cv2.absdiff(levels, np.full_like(levels, background(levels)))


def tight(picture: Picture, box: Box) -> Box:
    """A box without its margin."""
    ink = ink_of(picture[box.slices])
    return box_of(ink >= 0.4 * ink.max()).moved(box.left, box.top)


def box_of(mask: np.ndarray) -> Box:
    """The box around all that is set in a mask; its area is 0 if nothing is."""
    return Box.sized(*cv2.boundingRect(mask.view(np.uint8)))


def outlines(picture: Picture) -> np.ndarray:
    """How sharp an edge runs through each pixel, whatever the colours on its two sides."""
    return cv2.morphologyEx(grey(picture), cv2.MORPH_GRADIENT, kernel(3, 3))


def colours(crop: Picture) -> np.ndarray:
    """The colour of a word's ground, and that of its ink."""
    pixels = crop[len(crop) // 5 : len(crop) - len(crop) // 5].reshape(-1, 3).astype(int)
    ground = np.median(crop[[len(crop) // 6, -1 - len(crop) // 6]], axis=(0, 1))
    strongest = np.argsort(np.abs(pixels - ground).sum(axis=1))[-len(pixels) // 16 :]
    return np.array([ground, pixels[strongest].mean(axis=0)])


def blobs(mask: np.ndarray) -> np.ndarray:
    """Left, top, right and bottom of each connected part of a mask."""
    contours, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = [cv2.boundingRect(contours[i]) for i in np.flatnonzero(nesting[0, :, 3] < 0)] if contours else []
    boxes = np.array(outer, int).reshape(-1, 4)
    boxes[:, 2:] += boxes[:, :2]
    return boxes


def as_boxes(rows: np.ndarray) -> list[Box]:
    return [Box(*row) for row in rows.tolist()]


def runs(flags: np.ndarray) -> list[tuple[int, int]]:
    """The start and stop of each run of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def kernel(width: float, height: float) -> np.ndarray:
    """Odd sides, so that opening and closing move nothing."""
    return np.ones((round(height) | 1, round(width) | 1), np.uint8)


def find_ink(picture: Picture) -> Ink:
    levels = cv2.copyMakeBorder(grey(picture), 1, 0, 1, 0, cv2.BORDER_REPLICATE)
    sideways = cv2.absdiff(levels[1:, 1:], levels[1:, :-1])
    downward = cv2.absdiff(levels[1:, 1:], levels[:-1, 1:])
    # Beside a sharp edge, weak ones are its ringing or its blur.
    edges = cv2.max(sideways, downward)
    nearby = cv2.dilate(edges, kernel(5, 5))
    floor, high = _share(nearby, 0.24, _PLAIN), _share(cv2.dilate(nearby, kernel(11, 11)), 0.3, _BOLD)
    size = _letter_size(cv2.compare(sideways, high, cv2.CMP_GE))

    across = _rules(downward, sideways, kernel(2.6 * size, 1))
    upright = _rules(sideways, downward, kernel(1, 1.3 * size))
    _drop_stems(upright, across, size)
    strokes = cv2.compare(sideways, floor, cv2.CMP_GE) & ~cv2.dilate(upright, kernel(1, 3))
    bars = cv2.compare(downward, floor, cv2.CMP_GE) & ~cv2.dilate(across, kernel(3, 1))
    return Ink(size, strokes | bars, cv2.compare(edges, high, cv2.CMP_GE) & (strokes | bars), across, upright)


def counts_in(mask: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """How many pixels of a mask lie in each of many boxes."""
    sums = cv2.integral(mask & 1)
    left, top, right, bottom = np.clip(boxes, 0, mask.shape[::-1] * 2).T
    return sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]


def _share(edges: np.ndarray, share: float, least: int) -> np.ndarray:
    return np.maximum(cv2.convertScaleAbs(edges, alpha=share), least)


def _letter_size(strokes: np.ndarray) -> float:
    """From the top of a word to its baseline, over a sample of the shapes that are as busy as words."""
    boxes = blobs(cv2.dilate(strokes, kernel(7, 1)))
    widths, heights = (boxes[:, 2:] - boxes[:, :2] - (6, 0)).T
    is_whole = (boxes[:, 1] > 0) & (boxes[:, 3] < len(strokes))  # not cut by the edge of a crop
    words = boxes[is_whole & (heights >= 5) & (heights <= 90) & (widths >= 1.5 * heights)]
    sizes: list[int] = []
    for word in as_boxes(words[:: len(words) // 60 + 1]):
        rows = strokes[word.slices].sum(axis=1, dtype=int) // 255
        top, baseline = max(runs(rows >= 0.45 * rows.max()), key=lambda run: run[1] - run[0])
        body = baseline - top
        if rows.max() * word.height >= 2 * word.width and body >= max(4, 0.3 * word.height):
            # An icon beside the word may rise higher than any letter of this body could.
            sizes += [min(baseline, round(1.4 * body)) + 1] * min(4, word.width // word.height)
    return float(max(8, sorted(sizes)[len(sizes) * 11 // 20])) if sizes else 11.0


def _rules(step: np.ndarray, other: np.ndarray, length: np.ndarray) -> np.ndarray:
    """Long runs of a step that is even along them. The foot of a word is a long step, but a ragged one."""
    ragged = cv2.dilate(other, np.ones((2, 1) if length.shape[0] == 1 else (1, 2), np.uint8))
    even = cv2.compare(step, cv2.max(cv2.add(ragged, ragged), _FAINT), cv2.CMP_GE)
    # Bridge the crossings of a grid, but only between pieces that are already straight.
    straight = cv2.morphologyEx(even, cv2.MORPH_OPEN, np.ones(np.minimum(length.shape, 7), np.uint8))
    joined = cv2.morphologyEx(straight, cv2.MORPH_CLOSE, np.ones(np.minimum(length.shape, 5), np.uint8))
    return cv2.morphologyEx(joined, cv2.MORPH_OPEN, length)


def _drop_stems(upright: np.ndarray, across: np.ndarray, size: float) -> None:
    """A short upright is a border only if it meets a rule. Else it belongs to a heading or an icon."""
    reach = round(0.5 * size)
    for box in as_boxes(blobs(upright)):
        if box.height < 4 * size:
            ends = (Box(box.left, y, box.right, y).grown(reach) for y in (box.top, box.bottom))
            if not all(across[end.slices].any() for end in ends):
                upright[box.slices] = 0
