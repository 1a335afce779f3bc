"""Secrets in pictures: finding them, and painting them out."""

import re
from collections.abc import Collection, Iterable, Iterator

import cv2
import numpy as np

from ..core.geometry import Box
from ..core.pictures import Picture, bounds
from ..core.secrets import names_secret, secret_spans, traces
from .ink import ink_of
from .layout import scale_of, share_row
from .lines import find_lines, joined_lines
from .ocr import Reading, read_raw

_PAINT = (128, 128, 128)


def secret_boxes(picture: Picture, known: Collection[str] = ()) -> list[Box]:
    """Where a picture shows text with the form of a secret, or any part of a `known` one. It reads it all."""
    boxes = []
    for line, reading in _read_lines(picture):
        for span in secret_spans(reading.text, traces(reading.text, known)):
            boxes.append(reading[slice(*span)].box_on(line).grown(line.height // 3, 1))
    return boxes


def painted(picture: Picture, boxes: Iterable[Box]) -> Picture:
    picture = picture.copy()
    for box in boxes:
        picture[box.slices] = _PAINT
    return picture


def has_secret_label(picture: Picture, typed: Box) -> bool:
    """Whether the nearest text before some typing, or else the one above it, names a secret.

    This reaches further than `label_for`, since a label that is missed here is a leak.
    """
    window = Box(-384, -80, 256, 48).scaled(scale_of(picture)).moved(typed.left, typed.centre[1])
    lines = find_lines(picture, window)
    row = [line._replace(right=min(line.right, typed.left)) for line in lines if share_row(line, typed)]
    column = [line for line in lines if abs(line.left - typed.left) < 3 * line.height]
    before = sorted((line for line in row if line.width > line.height), key=lambda line: line.right)
    above = sorted((line for line in column if line.bottom <= typed.centre[1]), key=lambda line: line.bottom)
    return any(names_secret(read_raw(picture, line).text) for line in (before or above)[-1:])


def asks_for_secret(picture: Picture) -> bool:
    """Whether a line ends as a prompt for a secret does, such as "[sudo] password for ann:"."""
    # The recogniser makes a sign or a letter of the cursor that waits after the colon.
    prompts = (re.fullmatch(r"(.*[:：])\s*\S?", reading.text) for _, reading in _read_lines(picture))
    return any(names_secret(prompt[1]) for prompt in prompts if prompt)


def _read_lines(picture: Picture) -> Iterator[tuple[Box, Reading]]:
    return ((line, read_raw(picture, line)) for line in joined_lines(find_lines(picture), gap=1))


def is_dotted(picture: Picture, typed: Box) -> bool:
    """At least four round marks that are all the same, at even steps. Full stops are too small to count."""
    if not typed.within(bounds(picture)).area:
        return False
    ink = ink_of(picture[typed.grown(2).slices])
    _, _, stats, centres = cv2.connectedComponentsWithStats((ink > 0.5 * ink.max()).astype(np.uint8))
    widths, heights, areas = stats[1:, 2:].T
    is_round = (np.abs(widths - heights) <= 1 + 0.2 * heights) & (areas > 0.3 * widths * heights)
    is_dot = is_round & (widths >= 3)
    # Beside the dots there may be a caret, and the last letter, which phones show for a moment.
    if is_dot.sum() < max(4, len(is_dot) - 2):
        return False
    marks = [ink[Box.sized(x, y, w, h).slices] for x, y, w, h, _ in stats[1:][is_dot].tolist()]
    is_solid = np.mean([mark[len(mark) // 2, mark.shape[1] // 2] > 0.5 * ink.max() for mark in marks]) > 0.85
    steps, sizes = np.diff(np.sort(centres[1:][is_dot, 0])), areas[is_dot]
    is_even = np.mean(np.abs(steps - np.median(steps)) <= 1 + 0.1 * np.median(steps)) > 0.75
    fills = np.median(sizes / (widths * heights)[is_dot]) > 0.68
    return bool(is_solid and is_even and (fills or np.ptp(sizes) <= 0.15 * np.median(sizes) + 1))
