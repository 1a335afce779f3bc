"""Reading one line of text, with PP-OCR's recogniser on OpenVINO."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from threading import Lock
from typing import Any

import cv2
import numpy as np

from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.inference import LOADING, compiled, openvino_core
from ..core.pictures import Picture, bounds
from ..core.store import cached, file_key, model_cache, write_atomically
from .ink import grey, ink_of, runs

SURE = 0.9  # the score from which a letter is taken as read
_HEIGHT = 48
_STRIDE = 8  # columns of input for each character slot of output
# Each new input width costs as much as ten readings, so lines are fitted to a few widths.
_WIDTHS = (160, 320, 640)
_SQUEEZE = 0.8  # a line may be narrowed this much to fit
_MARGIN = 12
_lock = Lock()
_model: ContextVar[Path | None] = ContextVar("model", default=None)  # None is the bundled one


@dataclass(frozen=True)
class Reading:
    """A line's text, with the column of each character and how sure the recogniser is of it."""

    text: str = ""
    columns: tuple[float, ...] = ()
    scores: tuple[float, ...] = ()

    @property
    def confidence(self) -> float:
        return sum(self.scores) / len(self.scores) if self.scores else 0.0

    @property
    def legibility(self) -> float:
        """The score of the least sure character, spaces aside; 0 if there is none."""
        return min((self.scores[at] for at, each in enumerate(self.text) if each != " "), default=0.0)

    @property
    def word_legibility(self) -> float:
        """The legibility of its letters and digits alone, which are what matters in a label."""
        return min((self.scores[at] for at, each in enumerate(self.text) if each.isalnum()), default=1.0)

    def box_on(self, line: Box) -> Box:
        """The part of a line that these characters take up."""
        half = 0.22 * line.height
        left, right = round(self.columns[0] - half), round(self.columns[-1] + half)
        return line._replace(left=left, right=right).within(line)

    def __getitem__(self, part: slice) -> "Reading":
        return Reading(self.text[part], self.columns[part], self.scores[part])

    def moved(self, x: float) -> "Reading":
        return Reading(self.text, tuple(column + x for column in self.columns), self.scores)

    def between(self, left: float, right: float) -> "Reading":
        first, stop = np.searchsorted(self.columns, [left, right])
        return self[first:stop].stripped()

    def stripped(self) -> "Reading":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]


def read_line(picture: Picture, box: Box, size: float = 0) -> Reading:
    """The text in a tight box. `size` is the height of a capital there, which tells `o` from `O`."""
    box = box.grown(1).within(bounds(picture))
    if min(box.width, box.height) < 3:
        return Reading()
    crop = grey(picture[box.slices])
    line_height = max(box.height, round(size * 1.2))
    return _read_crop(crop.tobytes(), box.width, line_height, _model.get()).moved(box.left)


def read_raw(picture: Picture, box: Box) -> Reading:
    """The text in a box with a margin, in its own colours. This copes with mixed grounds and with blur."""
    box = box.within(bounds(picture))
    if min(box.width, box.height) < 3:
        return Reading()
    return _read_colours(picture[box.slices].tobytes(), box.width, _model.get()).moved(box.left)


@contextmanager
def recognising_with(model: Path) -> Iterator[None]:
    """Within the block, this thread reads with another of RapidOCR's recognisers."""
    token = _model.set(model)
    try:
        yield
    finally:
        _model.reset(token)


def warm_up() -> None:
    """Load the networks now. Call it on a thread while other work goes on."""
    detector()
    for width in _WIDTHS[:2]:
        _recognise(np.zeros((_HEIGHT, width, 3), np.uint8))


@lru_cache(maxsize=128)
def _read_colours(pixels: bytes, width: int, _cached_by: Path | None) -> Reading:
    crop = np.frombuffer(pixels, np.uint8).reshape(-1, width, 3)
    return _read_strip(crop, np.median(crop[:, [0, -1]], axis=(0, 1)))


@lru_cache(maxsize=8192)
def _read_crop(pixels: bytes, width: int, line_height: int, _cached_by: Path | None) -> Reading:
    # Black on white at full contrast, whatever the theme; a blank rim keeps borders and neighbours out.
    ink = ink_of(np.frombuffer(pixels, np.uint8).reshape(-1, width))
    if ink.max() < 12:
        return Reading()
    ink = cv2.convertScaleAbs(ink, alpha=255 / int(ink.max()))
    spare = round(line_height * 1.3) - len(ink)
    ink = np.pad(ink, ((spare // 2, spare - spare // 2), (0, 0)))
    reading = _read_strip(cv2.cvtColor(~ink, cv2.COLOR_GRAY2BGR), 255)
    is_erased = _erase_underlines(ink, reading)
    return _read_strip(cv2.cvtColor(~ink, cv2.COLOR_GRAY2BGR), 255) if is_erased else reading


def _erase_underlines(ink: np.ndarray, reading: Reading) -> bool:
    """The line under a menu's key letter turns F into E, and O into Q. Erase it under such letters."""
    doubtful = [reading.columns[found.start()] for found in re.finditer("[EILY]|Q(?!u)", reading.text)]
    if not doubtful:
        return False
    strokes = abs(np.diff(ink.astype(int))).sum(axis=1)
    top, baseline = np.flatnonzero(strokes >= 0.36 * strokes.max())[[0, -1]] + (0, 1)
    height = baseline - top
    lines = [
        (start, stop)
        for start, stop in runs(ink[baseline:].max(axis=0, initial=0) > 80)
        if stop - start >= 0.3 * height and any(start - 0.3 * height <= x <= stop for x in doubtful)
    ]
    for start, stop in lines:
        ink[baseline:, max(0, start - 1) : stop + 1] = 0
    return bool(lines)


def _read_strip(crop: Picture, ground: np.ndarray | int) -> Reading:
    height, width = crop.shape[:2]
    natural = max(1, round(width * _HEIGHT / height))
    least = natural * _SQUEEZE + 2 * _MARGIN
    room = next((each for each in _WIDTHS if least <= each), ceil(least / _WIDTHS[-1]) * _WIDTHS[-1])
    fitted = min(natural, room - 2 * _MARGIN)
    method = cv2.INTER_CUBIC if height < _HEIGHT else cv2.INTER_AREA
    strip = np.full((_HEIGHT, room, 3), ground, np.uint8)
    strip[:, _MARGIN : _MARGIN + fitted] = cv2.resize(crop, (fitted, _HEIGHT), interpolation=method)
    text, slots, scores = _recognise(strip)
    columns = ((slots + 0.5) * _STRIDE - _MARGIN) * width / fitted
    return Reading(text, tuple(columns.tolist()), tuple(scores.tolist())).stripped()


def _recognise(strip: np.ndarray) -> tuple[str, np.ndarray, np.ndarray]:
    batch = np.ascontiguousarray(strip.transpose(2, 0, 1)[None], np.float32) / 127.5 - 1
    with _lock:
        request, alphabet = _recogniser(_model.get() or model_file("rec"))
        odds = request.infer(batch, share_inputs=True, share_outputs=True)[0][0]
        best = odds.argmax(axis=1)
        # CTC: slot 0 is "nothing", and a character may fill several slots in a row.
        slots = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        return "".join(alphabet[index] for index in best[slots]), slots, odds[slots, best[slots]]


@cache
def _recogniser(path: Path) -> tuple[Any, str]:
    def list_letters(folder: Path) -> None:
        with LOADING:
            listed = openvino_core().read_model(path).get_rt_info(["framework", "character"]).astype(str)
        letters = "".join(line[:1] or " " for line in listed.rstrip("\n").split("\n"))
        write_atomically(folder / "letters", letters)

    letters = cached("letters", 1, file_key(path), list_letters, model_cache()) / "letters"
    return _request(path), f"\0{letters.read_bytes().decode()} "


@cache
def detector() -> Any:
    return _request(model_file("det"))


def _request(path: Path) -> Any:
    # Lines are too small to share among cores: a second thread mostly spins.
    return compiled(path, INFERENCE_NUM_THREADS=1, ENABLE_CPU_PINNING=False).create_infer_request()


@cache
def model_file(kind: str) -> Path:
    """The `rec` or `det` model in rapidocr's wheel, found without the cost of importing that package."""
    package = find_spec("rapidocr")
    folder = Path(package.origin).parent if package and package.origin else None
    found = sorted(folder.glob(f"models/*_{kind}_*.onnx")) if folder else []
    if not found:
        raise GuidelabError("The text recogniser is missing", "Run `pip install -U rapidocr`.", "os")
    return found[-1]
