"""Telling a sample from those before it, even if its video was encoded again or has another size."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import lru_cache

import numpy as np
from PIL import Image

from ..core.store import key_of
from .code import shares
from .samples import Sample

_NEAR = 0.02  # of the screen, between two points
_ALIKE = 6  # grey levels, between the cells of two pictures


def without_duplicates(samples: Iterable[Sample], left_out: Counter[str]) -> Iterator[Sample]:
    """A duplicate has the same inputs, and starts at the same place on a screen that looks the same."""
    query = "SELECT picture FROM seen WHERE inputs = ? AND x BETWEEN ? AND ? AND abs(y - ?) <= ?"
    # The table lies in a temporary file, so that memory does not grow with the data set.
    with closing(sqlite3.connect("")) as seen:
        seen.executescript("CREATE TABLE seen (inputs, x, y, picture); CREATE INDEX i ON seen (inputs, x)")
        for sample in samples:
            aimed = [(action, move) for move in sample.moves for action in move.actions]
            done = [(a.action, a.target.casefold(), a.text, a.keys, a.direction) for a, _ in aimed]
            inputs, picture = key_of(sample.kind, done), str(sample.moves[0].picture)
            x, y = next((shares(action.point, move.size) for action, move in aimed if action.point), (0, 0))
            others = seen.execute(query, (inputs, x - _NEAR, x + _NEAR, y, _NEAR))
            if any(np.abs(_cells(picture) - _cells(other)).max() <= _ALIKE for (other,) in others):
                left_out[f"{sample.kind}: a duplicate"] += 1
            else:
                seen.execute("INSERT INTO seen VALUES (?, ?, ?, ?)", (inputs, x, y, picture))
                yield sample


@lru_cache(maxsize=8192)
def _cells(picture: str) -> np.ndarray:
    with Image.open(picture) as image:
        return np.asarray(image.convert("L").resize((32, 18), Image.Resampling.BOX), np.int16)
