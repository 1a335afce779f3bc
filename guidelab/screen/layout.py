"""Where the phrases, icons and frames of a picture are. Nothing here reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, permutations

import cv2
import numpy as np

from ..core.geometry import Box, Point
from ..core.pictures import Picture, bounds
from .ink import Ink, as_boxes, blobs, counts_in, find_ink, grey


@dataclass(frozen=True)
class Piece:
    """A phrase or an icon."""

    box: Box
    words: tuple[Box, ...]
    is_icon: bool

    @classmethod
    def of(cls, words: Sequence[Box], is_icon: bool = False) -> "Piece":
        return cls(Box.around(words), tuple(words), is_icon)


@dataclass(frozen=True)
class Layout:
    """Of one part of a picture, in that part's own pixels."""

    picture: Picture
    ink: Ink
    pieces: list[Piece]
    frames: list[Box]  # closed outlines one line high: buttons, fields, highlighted rows

    @property
    def size(self) -> float:
        return self.ink.size

    def walls(self, point: Point) -> Box:
        """The space around a point, out to the nearest rule in each direction."""
        x, y = point
        whole = bounds(self.picture)
        left, right = _nearest(self.ink.upright[y], x, whole.right)
        top, bottom = _nearest(self.ink.across[:, x], y, whole.bottom)
        return Box(left, top, right, bottom)

    def inside(self, box: Box) -> list[Piece]:
        """The pieces whose centres lie in a box, from left to right."""
        held = (piece for piece in self.pieces if box.holds(piece.box.centre))
        return sorted(held, key=lambda piece: piece.box.left)


def lay_out(picture: Picture) -> Layout:
    ink = find_ink(picture)
    pieces = [piece for words in _phrases(_words(ink), ink) for piece in _without_icons(words, ink.size)]
    return Layout(picture, ink, pieces, _frames(grey(picture), ink))


def scale_of(picture: Picture) -> float:
    """How much larger than usual a screen's lengths may be, judged by its own size."""
    return max(1.0, min(picture.shape[:2]) / 1000)


def share_row(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared >= 0.5 * min(one.height, other.height)


def _nearest(line: np.ndarray, at: int, end: int) -> tuple[int, int]:
    rules = np.flatnonzero(line)
    after = np.searchsorted(rules, at, "right")
    return int(rules[after - 1]) if after else 0, int(rules[after]) if after < len(rules) else end


def _words(ink: Ink) -> list[Box]:
    """Marks that nearly touch, as one: a word, part of a word, or an icon."""
    size = ink.size
    marks = blobs(ink.marks)
    marks = marks[~_is_debris(marks, ink)]
    # Dots, accents and the bars of "=" reach up and down for their letter.
    flat = (marks[:, 3] - marks[:, 1] < 0.45 * size) * round(0.14 * size)
    reach = max(1, round(0.13 * size))
    canvas = np.zeros_like(ink.marks)
    for (left, top, right, bottom), lift in zip(marks.tolist(), flat.tolist(), strict=True):
        canvas[max(0, top - lift) : bottom + lift, left : right + reach] = 1
    count, labels = cv2.connectedComponents(canvas, connectivity=4)
    owners = labels[marks[:, 1], marks[:, 0]]
    starts, ends = np.full((count, 2), 1 << 30), np.zeros((count, 2), int)
    np.minimum.at(starts, owners, marks[:, :2])
    np.maximum.at(ends, owners, marks[:, 2:])
    # The last step of a mark lies on the pixel after it.
    return sorted(as_boxes(np.hstack([starts, np.maximum(ends - 1, starts + 1)])[1:]))


def _is_debris(marks: np.ndarray, ink: Ink) -> np.ndarray:
    """Photographs, noise, carets, separators, and the corners and ends that are left of a frame."""
    size = ink.size
    widths, heights = (marks[:, 2:] - marks[:, :2]).T
    longer, shorter = np.maximum(widths, heights), np.minimum(widths, heights)
    filled = counts_in(ink.marks, marks) / (widths * heights)
    is_noise = (longer <= 1) | ((counts_in(ink.bold, marks) < 2) & (shorter < 0.7 * size))
    is_thin = (widths <= np.maximum(3, 0.14 * heights)) & (widths < 0.2 * heights + 1)
    is_bar = is_thin & (heights >= 1.35 * size)
    is_outline = (heights > 2 * size) & (filled < 0.1)
    at_rule = counts_in(ink.across | ink.upright, marks + np.array([-1, -1, 1, 1])) > 0
    is_corner = at_rule & ((longer < 0.55 * size) | (filled < 0.3) | ((shorter <= 3) & (longer > 1.2 * size)))
    is_round_end = at_rule & (heights > 1.6 * size) & (widths < 0.55 * heights)
    return (heights > 7 * size) | is_round_end | is_noise | is_bar | is_outline | is_corner


def _phrases(words: list[Box], ink: Ink) -> list[list[Box]]:
    """Words that follow each other at no more than a space. They come sorted from the left."""
    phrases: list[list[Box]] = []
    # Of each phrase: its last word of full height, out to its right end.
    ends = np.zeros((len(words), 4), int)
    for word in words:
        last = ends[: len(phrases)]
        heights = last[:, 3] - last[:, 1]
        lower, higher = np.minimum(heights, word.height), np.maximum(heights, word.height)
        shared = np.minimum(last[:, 3], word.bottom + 1) - np.maximum(last[:, 1], word.top - 1)
        space = np.maximum(0.8 * ink.size, 0.55 * lower)
        alike = higher <= np.maximum(2 * lower, 1.8 * ink.size)
        near = np.flatnonzero((word.left - last[:, 2] <= space) & (shared >= 0.6 * lower) & alike)
        open_to = [i for i in near if not ink.upright[word.centre[1], last[i, 2] : word.left + 1].any()]
        index = max(open_to, key=lambda i: shared[i], default=len(phrases))
        if index == len(phrases):
            phrases.append([])
        phrases[index].append(word)
        right = max(word.right, ends[index, 2])
        if word.height >= 0.6 * (ends[index, 3] - ends[index, 1]):
            ends[index] = word
        ends[index, 2] = right
    return phrases


def _without_icons(words: list[Box], size: float) -> list[Piece]:
    """A phrase, apart from what is plainly an icon before or after it."""
    whole = Box.around(words)
    if max(whole.width, whole.height) < 0.45 * size:
        return []
    for end, rest in squarish_ends(words, size):
        box, text = Box.around(end), Box.around(rest)
        stands_out = box.height > (1.2 if box.top < text.top - 0.15 * size else 1.6) * size
        if stands_out and box.height > 0.95 * text.height and box.width < 1.3 * box.height:
            return _without_icons(end, size) + _without_icons(rest, size)
    # Between these sizes and shapes, only reading can tell a short word from an icon.
    shape, height = whole.width / whole.height, whole.height / size
    is_icon = height < 0.5 or (height > 1.2 and shape < 1.08) or (height > 1.7 and shape < 1.4)
    return [Piece.of(words, is_icon)]


def squarish_ends(words: Sequence[Box], size: float) -> Iterator[tuple[list[Box], list[Box]]]:
    """The start or end of a phrase, with the rest, where it stands apart and has the shape of an icon."""
    reached = list(accumulate((word.right for word in words), max))
    gaps = [i for i in range(1, len(words)) if words[i].left - reached[i - 1] >= 0.27 * size]
    if gaps:
        for end, rest in ((words[: gaps[0]], words[gaps[0] :]), (words[gaps[-1] :], words[: gaps[-1]])):
            box = Box.around(end)
            if 0.55 * size <= box.width <= max(1.6 * box.height, 1.3 * size) and box.height > 0.3 * size:
                yield list(end), list(rest)


def _frames(levels: np.ndarray, ink: Ink) -> list[Box]:
    """The insides of pairs of rules of about one length, a line of text apart and closed at both ends."""
    size = ink.size
    rules = blobs(ink.across)
    rules = rules[np.argsort(rules[:, 1])]
    lefts, tops, rights, _ = rules.T
    frames = []
    for left, top, right, bottom in rules.tolist():
        shared = np.minimum(rights, right) - np.maximum(lefts, left)
        paired = (tops > top) & (shared > 0.7 * np.maximum(rights - lefts, right - left))
        under = Box(*rules[paired.argmax()].tolist())
        if paired.any() and size < under.top - bottom + 1 < 4.5 * size:
            box = Box(min(left, under.left), bottom - 1, max(right, under.right), under.top)
            inner = max(left, under.left), min(right, under.right)
            first = _side(levels, box, box.left, -1) or _side(levels, box, inner[0], -1)
            last = _side(levels, box, box.right, 1) or _side(levels, box, inner[1], 1)
            if first and last:
                frames.append(Box(first, box.top, last, box.bottom))
    return _outermost(frames, size)


def _outermost(frames: list[Box], size: float) -> list[Box]:
    """Of a frame within a frame, keep the field and not its selection, and the button and not its bar."""
    dropped = set()
    for inner, outer in permutations(set(frames), 2):
        if outer.top <= inner.top < outer.bottom and outer.grown(2).within(inner) == inner:
            dropped.add(inner if inner.height < 1.9 * size and outer.height < 3.4 * size else outer)
    return [frame for frame in frames if frame not in dropped]


def _side(levels: np.ndarray, frame: Box, end: int, outward: int) -> int | None:
    """The column of the border that closes a frame, which lies past its rules if the corners are round."""
    middle, half = frame.centre[1], max(2, frame.height // 8)
    first, stop = sorted((end - 3 * outward, end + outward * (frame.height // 2 + 1)))
    first = max(first, 0)
    strip = levels[middle - half : middle + half + 1, first : stop + 1].astype(int)
    steps = np.abs(np.diff(strip)).min(axis=0)
    found = np.flatnonzero(steps >= 4) + first + 1
    return int(found[np.abs(found - end).argmin()]) if len(found) else None
