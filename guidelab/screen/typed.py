"""What was typed between two pictures. The pixels say where it starts and ends; only that much is read."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from ..core.geometry import Box, Point
from ..core.pictures import Picture, bounds
from ..core.text import has_phrase
from .ink import colours, find_ink
from .layout import scale_of, share_row
from .lines import find_lines, joined_lines
from .ocr import SURE, Reading, read_raw
from .rows import Row, compare_rows

_CARET_LIKE = "lI1|[])"  # what the recogniser makes of a caret
_LOWEST = 4  # pixels; no letter is lower
_WORD = re.compile(r"\.?(\w+|\S)")  # the dot before a file's ending is easily overlooked


class Typed(NamedTuple):
    text: str
    box: Box
    legibility: float = 0.0


class _Stretch(NamedTuple):
    """The new text of one row."""

    text: str
    legibility: float
    box: Box
    caret: Point | None


def typed_text(before: Picture, after: Picture | Sequence[Picture], region: Box, said: str = "") -> Typed:
    """The characters that appeared in about this region, and their box. The text is empty if none did.

    `before` is from just before the first key, and `after` from after the last, in order of time. Each is
    read, and the readings vote, with the narrator who `said` something then.
    """
    region = region.within(bounds(before))
    has_room = region.width > 0 and region.height >= _LOWEST
    pictures = _distinct([after] if isinstance(after, np.ndarray) else after, region) if has_room else []
    reads = [_stretches(before, picture, region) for picture in pictures]
    # The caret tells where the text ends, and a picture without it shows the last letter whole.
    end = max((each[-1].caret for each in reads if each and each[-1].caret), default=None)
    found = []
    for picture, stretches in zip(pictures, reads, strict=True):
        if end and stretches and not stretches[-1].caret:
            stretches = _stretches(before, picture, region, end)
        if stretches:
            sureness = min(each.legibility for each in stretches)
            found.append(Typed(_joined(stretches), Box.around(each.box for each in stretches), sureness))
    best = max(found, key=lambda each: _support(each, found, said), default=Typed("", region))
    agreeing = [each for each in found if best.text.startswith(each.text) or each.text[:-1] == best.text]
    return best._replace(legibility=min(best.legibility, 0.5 + 0.5 * len(agreeing) / max(1, len(found))))


def _distinct(pictures: Sequence[Picture], region: Box) -> list[Picture]:
    area = region.grown(2 * region.height, 0).slices
    kept: list[Picture] = []
    for picture in pictures:
        if all(cv2.norm(picture[area], each[area], cv2.NORM_INF) > 24 for each in kept):
            kept.append(picture)
    return kept


def _support(typed: Typed, found: list[Typed], said: str) -> float:
    """A reading speaks for one that goes on from it, since letters show late; unless by a caret."""

    def agrees(other: Typed) -> bool:
        more = typed.text[len(other.text) :]
        is_later = typed.text.startswith(other.text) and found.index(other) < found.index(typed)
        return other.text == typed.text or (is_later and more not in _CARET_LIKE and typed.legibility > 0.5)

    return sum(each.legibility for each in found if agrees(each)) + 2 * has_phrase(said, typed.text)


def _stretches(before: Picture, after: Picture, region: Box, end: Point | None = None) -> list[_Stretch]:
    """The new text of the first line that has any in a region, and of the lines that continue it."""
    scale = scale_of(after)
    window = region.grown(round(260 * scale), round(max(20 * scale, 32 * scale - region.height / 2)))
    size = find_ink(after[region.grown(round(300 * scale), round(60 * scale)).slices]).size
    lines = [line for line in find_lines(after, window) if line.within(region).area]
    lines = [line for line in lines if share_row(line, region)]
    found: list[_Stretch] = []
    for line in joined_lines(lines, gap=0.6) or [region]:  # the detector may overlook a lone letter
        if found and (found[-1].caret or not _continues(after, found[-1].box, line)):
            continue
        if stretch := _stretch(before, after, line, region, size, end):
            found.append(stretch)
    return found


def _continues(picture: Picture, above: Box, line: Box) -> bool:
    """A list of suggestions stands further in, or on another ground."""
    grounds = [colours(picture[each.slices])[0] for each in (above.grown(3), line)]
    is_aligned = abs(line.left - above.left) < 0.5 * line.height or line.left < above.left - 4 * line.height
    return is_aligned and not share_row(above, line) and np.abs(np.subtract(*grounds)).max() < 24


def _stretch(
    before: Picture, after: Picture, line: Box, region: Box, size: float, end: Point | None
) -> _Stretch | None:
    """The new text of one line. It stops at `end`, where another picture shows the caret."""
    size = min(max(size, line.height / 2.4), line.height / 1.4)  # a heading is larger than the text around
    middle = line.centre[1]
    area = Box.around([line, region])._replace(top=middle, bottom=middle + 1)
    area = area.grown(round(size / 2), round(0.75 * size)).within(bounds(after))
    start = min(max(region.left, line.left + line.height // 6) - area.left, area.width - 2)
    was, now = compare_rows(before[area.slices], after[area.slices], start, size)
    first, stop = _new_columns(was, now, start, size)
    if end and area.holds(end) and end[0] - area.left > first:
        stop = now.gap_near(end[0] - area.left, 0, 2) + 1

    reading, box = now.read(first, stop, size)
    if reading.legibility < SURE:
        # The whole line, in its own colours, shows letters that the cut has damaged, but not their case.
        whole = read_raw(after, line).moved(-area.left).between(first - 1, stop)
        if whole.legibility > reading.legibility and whole.text.lower() != reading.text.lower():
            reading = whole
    # What was selected was typed over, unless its shade is still there. The old line was longer.
    left, right = was.selection if was.selection and not now.selection else (first, first)
    old = read_raw(before, line._replace(right=line.right + right - left)).moved(-area.left)
    reading = _without_old_words(reading, old.between(right - 2, np.inf).text)
    reading = _without_icon(reading, size)
    if not reading.text:
        return None
    caret = None if now.caret is None else (area.left + now.caret, middle)
    return _Stretch(reading.text, reading.legibility, box.moved(area.left, area.top), caret)


def _without_old_words(new: Reading, old: str) -> Reading:
    """Words that the typing has only pushed aside differ in their pixels too."""
    gone, come = (list(_WORD.finditer(text)) for text in (old, new.text))
    for side in 0, -1:
        while gone and len(come) > 1 and gone[side][1] == come[side][1]:
            del gone[side], come[side]
    return new[come[0].start() : come[-1].end()] if come else new


def _without_icon(reading: Reading, size: float) -> Reading:
    """A search field's magnifier is read as a letter, but stands further from the next than letters do."""
    rest = reading[1:].stripped()
    return rest if len(rest.text) > 1 and rest.columns[0] - reading.columns[0] > 1.7 * size else reading


def _new_columns(was: Row, now: Row, start: int, size: float) -> tuple[int, int]:
    """After what stayed in place, and up to the caret or to what the application only suggests."""
    apart, full = cv2.absdiff(was.ink, now.ink), max(70, int(now.ink.max()))
    differs = ((apart > 0.35 * full).sum(axis=0) >= 2) | (apart.max(axis=0) > 0.55 * full)
    differs[: max(0, start - round(2.5 * size))] = False
    if was.selection:
        differs[slice(*was.selection)] = True
    changed = np.flatnonzero(differs)
    if not len(changed):
        return 0, 0
    first = now.gap_near(int(changed[0]), 0.5 * size, 0.1 * size)
    if was.caret is not None and abs(was.caret - changed[0]) < 0.5 * size:
        first = now.gap_near(was.caret, 0.3 * size, 0.17 * size)
    old = was.columns
    if len(old) and np.ptp(old) < 1.1 * size and old[0] < first < old[-1] + 0.5 * size:
        first = max(0, int(old[0]) - 1)  # a lone letter is the first key, which came a moment early
    if now.caret is not None and now.caret > first + 0.3 * size:
        return first, now.caret + 1
    if now.selection and now.selection[0] > first:
        return first, now.selection[0]
    stop = now.gap_near(int(changed[-1]) + 1, 0, 0.4 * size)
    return first, first + _before_grey(now.ink[:, first:stop], size)


def _before_grey(ink: np.ndarray, size: float) -> int:
    """The width of a stretch without a paler ending, which the application offered and nobody typed."""
    peaks = ink.max(axis=0, initial=0)
    strongest = peaks.max(initial=0)
    end = int(np.flatnonzero(peaks >= 0.68 * strongest).max(initial=0)) + 2
    return end if np.count_nonzero(peaks[end:] > 0.2 * strongest) > 1.3 * size else len(peaks)


def _joined(stretches: list[_Stretch]) -> str:
    """A row was wrapped, not ended with Enter, if it is long and had no room for the next word."""
    text = stretches[0].text
    whole = Box.around(each.box for each in stretches)
    for above, below in pairwise(stretches):
        word = below.box.width * (len(below.text.split()[0]) + 1) / len(below.text)
        is_long = above.box.right - whole.left > 24 * above.box.height
        text += (" " if is_long and whole.right - above.box.right < word else "\n") + below.text
    # Next to a function in capitals, a cell's letter is a capital that was misread.
    is_formula = re.match(r"=[A-Z]{2,}\(", text) and '"' not in text
    return re.sub(r"\b[a-z]{1,2}(?=\d+\b)", lambda cell: cell[0].upper(), text) if is_formula else text
