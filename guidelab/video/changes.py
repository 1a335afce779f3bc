"""What changed between two frames: the regions, and measurements of each."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..core.geometry import Box, Point
from .patches import Patches

CELL = 8  # regions are made of square cells of this many pixels
MOST_REGIONS = 10
_STRONG = 20  # a pixel that changes by more is no compression noise
_FAINT = 4  # nor is a cell whose mean changes by more, as under a highlight
_RESTLESS = 0.55

REGION = np.dtype(
    [
        ("tick", "i4"),
        ("box", "i2", 4),
        ("cells", "f4"),  # how many changed
        ("strong", "f4"),  # how many pixels changed strongly
        ("peak", "f4"),  # the largest change of a pixel
        ("contrast", "f4"),  # the mean change
        ("brighter", "f4"),  # the mean change, with its sign
        ("edges_before", "f4"),
        ("edges_after", "f4"),
        ("edges_kept", "f4"),  # correlation: near 1 under a highlight, near 0 for new content
        ("undone", "f4"),  # the share of cells that went back to what they were before their last change
        ("age", "f4"),  # ticks since that last change
        ("restless", "f4"),  # how much of the last seconds these cells spent changing
        ("at_pointer", "f4"),  # the share of the cells around the pointer that belong to it
        ("shift_y", "f4", 2),  # how far the content moved, and how well that explains the change
        ("shift_x", "f4", 2),
        ("motion", "f4", 3),  # how far it moved right and down at once, and how well that explains it
        ("patches", "i4", 3),  # the numbers of its own, and of those around the pointer: near and wide
    ]
)


def halved(image: np.ndarray) -> np.ndarray:
    height, width = image.shape[0] // 2, image.shape[1] // 2
    return cv2.resize(image[: height * 2, : width * 2], (width, height), interpolation=cv2.INTER_AREA)


@dataclass(frozen=True)
class Difference:
    """Two frames, compared at half size, which is four times cheaper and averages noise away."""

    before: np.ndarray
    after: np.ndarray
    change: np.ndarray
    strong: np.ndarray
    strong_cells: np.ndarray
    means_before: np.ndarray
    means_after: np.ndarray

    def touches(self, box: Box) -> bool:
        return int(np.count_nonzero(self.strong[box.scaled(0.5).slices])) > 1


class ChangeMeter:
    """Follows a video's frames, and remembers the recent past of each cell."""

    def __init__(self, first: np.ndarray, patches: Patches) -> None:
        self._patches, self._lumas = patches, (first, first)
        self._half = halved(first)
        self._means = halved(halved(self._half))
        self._earlier = self._means.copy()
        self._changed_at = np.full(self._means.shape, -1000, np.int32)
        self._restless = np.zeros(self._means.shape, np.float32)
        self._usual_step = np.zeros(self._means.shape, np.float32)
        self._tick = 0

    def compare(self, luma: np.ndarray) -> Difference | None:
        """How this frame differs from the last that differed, or None if it does not."""
        half = halved(luma)
        change = cv2.absdiff(half, self._half)
        if change.max() <= _FAINT:
            return None
        strong = cv2.threshold(change, _STRONG, 255, cv2.THRESH_BINARY)[1]
        means = halved(halved(half))
        found = Difference(self._half, half, change, strong, halved(halved(strong)), self._means, means)
        self._half, self._means, self._lumas = half, means, (self._lumas[1], luma)
        return found

    def fresh_changes(self, difference: Difference) -> list[Box]:
        """Boxes around strong changes, outside the places that always move."""
        cells = (difference.strong_cells > 0) & (self._restless < _RESTLESS)
        return [box.scaled(CELL) for box, _ in _groups(cells, most=24)]

    def regions(
        self, difference: Difference, tick: int, hidden: list[Box], pointer: Point | None
    ) -> list[tuple]:
        """`REGION` rows for what changed outside `hidden`, where a pointer came or went."""
        step = cv2.absdiff(difference.means_after, difference.means_before)
        cells = (step > _FAINT) | (difference.strong_cells > 0)
        for box in hidden:
            cells[_cells_of(box).slices] = False
            difference.change[box.scaled(0.5).slices] = 0
        elapsed, self._tick = tick - self._tick, tick
        self._restless *= 0.98**elapsed
        if not cells.any():
            return []
        self._calm_under_panels(step)
        # Kept apart, so that a presenter's inset does not swallow a change beside it.
        restless = self._restless > _RESTLESS
        groups = _groups(cells & ~restless, MOST_REGIONS - 2) + _groups(cells & restless, 2)
        # A faint speck is noise.
        groups = [
            (box, mask) for box, mask in groups if box.area > 4 or difference.strong_cells[box.slices].any()
        ]
        around = self._around(difference, pointer) if pointer and groups else (0, 0)
        rows = [
            (*self._measure(difference, box, mask, pointer), (self._patch(difference, box), *around))
            for box, mask in groups
        ]
        # The frames of one fade count as one change.
        np.copyto(self._earlier, difference.means_before, where=cells & (self._changed_at < tick - 1))
        np.copyto(self._changed_at, tick, where=cells)
        nearby = cv2.dilate(cells.view(np.uint8), np.ones((7, 7), np.uint8))
        cv2.add(self._restless, 0.02 * min(elapsed, 3), self._restless, mask=nearby)
        return rows

    def _patch(self, difference: Difference, cells: Box) -> int:
        """A region with its surroundings, from the smallest frames that show enough of it."""
        if min(cells.width, cells.height) < 8:
            return self._patches.cut(*self._lumas, cells.scaled(CELL).grown(4))
        return self._patches.cut(difference.before, difference.after, cells.grown(1).scaled(CELL // 2))

    def _around(self, difference: Difference, pointer: Point) -> tuple[int, int]:
        tip = Box.at(pointer)
        return (
            self._patches.cut(difference.before, difference.after, tip.scaled(1 / 2)),
            self._patches.cut(difference.means_before, difference.means_after, tip.scaled(1 / CELL)),
        )

    def _calm_under_panels(self, step: np.ndarray) -> None:
        """A menu that opens over a playing film is no part of it, but a solid block of far larger change."""
        if self._restless.max() > _RESTLESS / 2:
            startled = (step > 2 * self._usual_step + 16).view(np.uint8)
            self._restless[cv2.morphologyEx(startled, cv2.MORPH_OPEN, np.ones((5, 7), np.uint8)) > 0] = 0
            cv2.accumulateWeighted(step, self._usual_step, 0.15)

    def _measure(self, difference: Difference, cells: Box, mask: np.ndarray, pointer: Point | None) -> tuple:
        """The fields of `REGION`, but for its patches, of the cells that `mask` picks from a box."""
        at, count = cells.slices, np.count_nonzero(mask)
        area = cells.scaled(CELL // 2)
        before, after = difference.before[area.slices], difference.after[area.slices]
        means = difference.means_after[at][mask].astype(np.int16)
        step, back = means - difference.means_before[at][mask], means - self._earlier[at][mask]
        strong = difference.strong_cells[at][mask]
        box = area
        if np.count_nonzero(strong) * 2 > count:
            box = Box.sized(*cv2.boundingRect(difference.strong[area.slices])).moved(area.left, area.top)
        at_pointer = 0.0
        if pointer:
            around = _cells_of(Box.at(pointer).grown(24)).moved(-cells.left, -cells.top)
            at_pointer = np.count_nonzero(mask[around.slices]) / around.area
        restless = self._restless[at][mask].sum() / count
        may_slide = min(before.shape) >= 16 and count >= 24 and (restless < _RESTLESS or at_pointer > 0)
        return (
            self._tick,
            box.scaled(2),
            count,
            strong.sum() * CELL * CELL / 255,
            difference.change[area.slices].max(),
            cv2.mean(difference.change[area.slices])[0] * mask.size / count,
            step.sum() / count,
            *_edges(before, after),
            np.count_nonzero(np.abs(back) * 3 <= np.abs(step)) / count,
            self._tick - np.sort(self._changed_at[at][mask])[count // 2],
            restless,
            at_pointer,
            _shift(before, after) if may_slide else (0, 0),
            _shift(before.T, after.T) if may_slide else (0, 0),
            _motion(before, after) if may_slide and at_pointer else (0, 0, 0),
        )


def _cells_of(box: Box) -> Box:
    return Box(box.left // CELL, box.top // CELL, -(-box.right // CELL), -(-box.bottom // CELL))


def _groups(cells: np.ndarray, most: int) -> list[tuple[Box, np.ndarray]]:
    """The largest groups of cells that lie close together, each as its box and its mask in that box."""
    left, top, width, height = cv2.boundingRect(cells.view(np.uint8))
    if not width:
        return []
    cells = cells[top : top + height, left : left + width]
    joined = cv2.dilate(cells.astype(np.uint8), np.ones((2, 3), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(joined)
    groups = []
    for label in np.argsort(-stats[1:, cv2.CC_STAT_AREA], kind="stable")[:most] + 1:
        x, y, width, height = stats[label, :4].tolist()
        at = slice(y, y + height), slice(x, x + width)
        mask = cells[at] & (labels[at] == label)
        tight = Box.sized(*cv2.boundingRect(mask.view(np.uint8)))
        groups.append((tight.moved(left + x, top + y), mask[tight.slices]))
    return groups


def _edges(before: np.ndarray, after: np.ndarray) -> tuple[float, float, float]:
    """How much detail each picture has, and the correlation of the two."""
    stride = 1 + before.size // 20_000
    old, new = (cv2.Laplacian(image[::stride], cv2.CV_32F) for image in (before, after))
    kept = float((old * new).sum()) / (cv2.norm(old) * cv2.norm(new) + 100)
    return cv2.norm(old, cv2.NORM_L1) / old.size, cv2.norm(new, cv2.NORM_L1) / new.size, kept


def _shift(before: np.ndarray, after: np.ndarray) -> tuple[float, float]:
    """How many pixels down the content moved, and the correlation at that shift."""
    stride = max(1, before.shape[1] // 32)
    old, new = (np.diff(image[:, ::stride].astype(np.float32), axis=0) for image in (before, after))
    # Rules and borders that stayed put would vote for no shift, or for a multiple of their spacing.
    moved = np.abs(old - new) > _FAINT
    old, new, rows = old * moved, new * moved, len(old)
    size = cv2.getOptimalDFTSize(2 * rows)
    spectrum = np.fft.rfft(new, size, axis=0) * np.fft.rfft(old, size, axis=0).conj()
    products = np.fft.irfft(spectrum.sum(axis=1), size)
    shifts = np.r_[1 : rows * 4 // 5, -1 : -rows * 4 // 5 : -1]
    old_sum, new_sum = (np.r_[0, np.cumsum((image * image).sum(axis=1))] for image in (old, new))
    down, up = np.maximum(shifts, 0), np.maximum(-shifts, 0)
    shared = (old_sum[rows - down] - old_sum[up]) * (new_sum[rows - up] - new_sum[down])
    # A sliver of overlap can match by chance, so the whole picture's detail counts a little too.
    fits = products[shifts] / np.sqrt(shared + 0.05 * old_sum[-1] * new_sum[-1] + 1e6)
    best = fits.argmax()
    return 2.0 * shifts[best], fits[best]


def _motion(before: np.ndarray, after: np.ndarray) -> tuple[float, float, float]:
    """How far right and down the content moved, roughly, and the correlation at that shift."""
    step = 1 + max(before.shape) // 80
    if min(before.shape) < 4 * step:
        return 0, 0, 0
    height, width = before.shape[0] // step, before.shape[1] // step
    small = (
        cv2.resize(image[: height * step, : width * step], (width, height), interpolation=cv2.INTER_AREA)
        for image in (before, after)
    )
    old, new = (cv2.Laplacian(cv2.blur(image, (2, 2)), cv2.CV_32F) for image in small)
    moved = np.abs(old - new) > 2
    old, new, across, down = old * moved, new * moved, width // 2, height // 2
    products = cv2.matchTemplate(cv2.copyMakeBorder(new, down, down, across, across, 0), old, cv2.TM_CCORR)
    _, best, _, (x, y) = cv2.minMaxLoc(products)
    return 2.0 * step * (x - across), 2.0 * step * (y - down), best / (cv2.norm(old) * cv2.norm(new) + 100)
