"""Episodes packed for a page. Each trajectory is compressed, and unpacked only when it is opened."""

import gzip
import json
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import groupby
from pathlib import Path
from tempfile import gettempdir
from typing import Any
from urllib.parse import quote

import pandas as pd
from PIL import Image

from ...bench.results.analysis import groups
from ...bench.results.loading import KEYS, Results
from ...core.store import home

_TEXT = 12_000_000  # characters of thoughts in one page; each gets its share
_WIDTH = 560

Steps = list[Any]


def packed(results: Results, pictures: int, beside: Path | None) -> dict[str, Any]:
    """At most `pictures` screenshots are embedded. The others show if they lie below `beside`."""
    episodes = results.episodes
    steps = {
        key: list(some) for key, some in groupby(results.steps.itertuples(index=False), lambda step: step[:4])
    }
    taken = [steps.get(key, []) for key in episodes[KEYS].itertuples(index=False, name=None)]
    chosen = _chosen(episodes, taken, pictures)
    with ThreadPoolExecutor(4) as pool:
        small = {
            file: picture for file, picture in zip(chosen, pool.map(_small, chosen), strict=True) if picture
        }
    numbers = {picture: number for number, picture in enumerate(dict.fromkeys(small.values()))}
    by_folder: dict[Path, dict[str, int]] = {}
    for (folder, name), picture in small.items():
        by_folder.setdefault(folder, {})[name] = numbers[picture]
    room = min(2000, max(120, _TEXT // max(1, len(results.steps))))
    return {
        "pictures": list(numbers),
        "groups": {name: list(rows.index) for _, name, rows in groups(episodes)},
        "episodes": [
            {name: getattr(episode, name) for name in (*KEYS, "score", "status", "cause")}
            | {"instruction": episode.instruction[:600], "reason": without_paths(episode.reason[:600])}
            | {"folder": _address(episode.folder, beside), "pictures": by_folder.get(episode.folder, {})}
            | {"steps": _zipped([_step(step, room) for step in some])}
            for episode, some in zip(episodes.itertuples(), taken, strict=True)
        ],
    }


def without_paths(text: str) -> str:
    """A page is passed on, and should not tell where its author keeps things."""
    places = {str(home()): "GUIDELAB_HOME", str(Path.cwd()): ".", str(Path.home()): "~"}
    for place, name in places.items():
        text = text.replace(f"{place}/", f"{name}/") if len(place) > 1 else text
    return re.sub(rf"{re.escape(gettempdir())}/[\w.-]+", "TEMP", text) if "/" in text else text


def _step(step: Any, room: int) -> list[Any]:
    point = None if pd.isna(step.x) else [int(step.x), int(step.y)]
    thought = step.thought if len(step.thought) <= room else f"{step.thought[:room]}…"
    return [step.step, step.description[:300], thought, step.problem[:300], point, step.before, step.after]


def _zipped(steps: list[list[Any]]) -> str:
    return b64encode(gzip.compress(without_paths(json.dumps(steps)).encode(), 4, mtime=0)).decode()


def _chosen(episodes: pd.DataFrame, taken: list[Steps], most: int) -> list[tuple[Path, str]]:
    """The last screen of every failure first, then failures whole, and only then passes.

    Among them, tasks on which the conditions differ lead.
    """
    spread = episodes.groupby(["domain", "task"])["score"].transform("std").fillna(0)
    ranked = episodes.assign(agreed=spread == 0).sort_values(["agreed", "domain", "task"], kind="stable")
    files: list[tuple[Path, str]] = []
    for _, alike in ranked.groupby(ranked["score"] == 1):
        shown = [(episodes["folder"][index], taken[index]) for index in alike.index if taken[index]]
        files += [(folder, steps[-1].after or steps[-1].before) for folder, steps in shown]
        files += [(folder, step.before) for folder, steps in shown[:most] for step in steps]
    return [file for file in dict.fromkeys(files) if file[1]][:most]


def _small(file: tuple[Path, str]) -> tuple[str, int, int] | None:
    """A data address, and the size that points refer to."""
    folder, name = file
    try:
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            return None
        with Image.open(folder / name) as picture:
            size, saved = picture.size, BytesIO()
            picture.thumbnail((_WIDTH, _WIDTH), Image.Resampling.BOX, reducing_gap=1.5)
            picture.convert("RGB").save(saved, "webp", quality=45, method=2)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return f"data:image/webp;base64,{b64encode(saved.getvalue()).decode()}", *size


def _address(folder: Path, beside: Path | None) -> str:
    return (
        quote(f"./{folder.relative_to(beside).as_posix()}/")
        if beside and folder.is_relative_to(beside)
        else ""
    )
