"""The phrase under a point, from the detector's lines. It is the second reader beside `target`."""

import re
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ..core.geometry import Box, Point
from ..core.pictures import Picture
from .controls import ICON_LETTERS, SHORTCUT
from .ink import colours, grey, runs, tight
from .layout import scale_of
from .lines import find_lines
from .ocr import SURE, Reading, read_raw
from .target import distance

_AROUND = Box(-384, -64, 384, 64)


class _Word(NamedTuple):
    span: slice  # of the line's reading
    box: Box
    ink: np.ndarray  # its colour


def phrase_at(picture: Picture, point: Point) -> tuple[Reading, Box] | None:
    """The words around a point that are close together and look alike, as those of a link or a field do."""
    window = _AROUND.scaled(scale_of(picture)).moved(*point)
    lines = [each for each in find_lines(picture, window) if each.grown(each.height // 2, 2).holds(point)]
    if not lines:
        return None
    line = min(lines, key=lambda each: (distance(each, point), abs(each.centre[1] - point[1])))
    reading = read_raw(picture, line)
    if not (words := _words(picture, reading, line)):
        return None
    here = min(range(len(words)), key=lambda index: distance(words[index].box, point))
    gaps = _wide_gaps(picture, line)

    def belongs(word: _Word) -> bool:
        left, right = sorted((word.box.centre[0], words[here].box.centre[0]))
        is_apart = any(left < gap < right for gap in gaps)
        return not is_apart and np.abs(word.ink - words[here].ink).mean() < 60

    first = [*takewhile(belongs, words[here::-1])][-1]
    last = [*takewhile(belongs, words[here:])][-1]
    phrase, box = reading[first.span.start : last.span.stop], Box.around([first.box, last.box])
    is_cut = box.left < window.left + line.height or box.right > window.right - line.height
    text = phrase.text
    is_sign = len(text) == 1 and (text in ICON_LETTERS or not (text.isascii() and text.isalnum()))
    return None if is_cut or is_sign or SHORTCUT.fullmatch(text) else (phrase, tight(picture, box))


def _words(picture: Picture, reading: Reading, line: Box) -> list[_Word]:
    """The words of a line, without icons, of which the recogniser makes an unsure letter."""
    words = []
    for found in re.finditer(r"\S+", reading.text):
        word = reading[span := slice(*found.span())]
        least = SURE if len(word.text) == 1 else 0.6
        if (box := word.box_on(line)).area and word.confidence > least:
            words.append(_Word(span, box, colours(picture[box.slices])[1]))
    return words


def _wide_gaps(picture: Picture, line: Box) -> list[int]:
    """The columns at which a line has a blank that is wider than a space."""
    contrasts = np.ptp(grey(picture[line.grown(0, -(line.height // 4)).slices]), axis=0)
    blanks = runs(contrasts < 0.35 * np.percentile(contrasts, 75))
    return [line.left + (start + stop) // 2 for start, stop in blanks if stop - start >= 0.47 * line.height]
