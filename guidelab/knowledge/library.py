"""The search of the library, or of any folder of guides, through an index that follows its files."""

import io
import json
import os
import re
import threading
import time
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record
from ..core.store import home, key_of, write_atomically
from ..models.embeddings import Embedder, embedder
from .guide import Guide
from .paths import FILE, library_folder
from .planning import TOLD
from .relevance import Fit, Pool, Profile, Subject, passages_of, profiles, verdicts
from .step_text import describe
from .storage import gather_corrections

_VERSION = 5  # of the index: raise it when `subject_of` or `profiles` changes
_MOST_PARTS = 40
_AT_ONCE = 200  # guides that are indexed together
_SAVE_EVERY = 30  # seconds, so that a first index that is cut short goes on where it was


class Hit(Record):
    folder: Path
    fit: Fit
    kept: bool
    reason: str

    def guide(self) -> Guide:
        return Guide.load(self.folder)


class Library:
    """A folder of guides' folders, or of one guide."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or library_folder()).absolute()
        self.notes: list[str] = []  # on what the last search could not use

    def search(
        self, task: str, app: str = "", top: int = 2, most: int = 20, with_steps: bool = False
    ) -> list[Hit]:
        """The `most` closest guides, the best first. Up to `top` are kept, and none if none fits."""
        if self.folder == library_folder():
            gather_corrections()
        if not (stamps := _stamps(self.folder)):  # an empty library downloads no embedding model
            return []
        model, note = embedder()
        file = home() / "cache/library" / f"{key_of(_VERSION, str(self.folder), model and model.name)}.npz"
        cards, pool, problems = _index(self.folder, file, model).updated(stamps)
        self.notes = [*problems, *filter(None, [note])]
        wanted = ((at, fit) for at, fit in pool.ranked(task, app) if cards[at].has_steps or not with_steps)
        ranked = list(islice(wanted, max(most, top)))
        return [
            Hit(folder=self.folder / cards[at].name, fit=fit, kept=kept, reason=reason)
            for (at, fit), (kept, reason) in zip(
                ranked, verdicts([fit for _, fit in ranked], top), strict=True
            )
        ]


def best_guide(instruction: str, app: str = "") -> Guide | None:
    """The library's guide with steps that best fits an instruction, or None if none fits."""
    matches = Library().search(instruction, app, top=1, with_steps=True)
    return next((match.guide() for match in matches if match.kept), None)


def subject_of(guide: Guide) -> Subject:
    """What a guide is ranked by: its parts or, if it is only text, its planning; and its narration."""
    parts = []
    for part in guide.parts[:_MOST_PARTS]:
        steps = [step for step in guide.steps[part.first : part.stop] if step.confidence >= TOLD]
        said = " ".join(dict.fromkeys(step.narration or describe(step, guide.video) for step in steps))
        parts += [part.title, f"{part.title}. {said}"] if part.named else [said] * bool(said)
    planning = re.sub(r"(?m)^\*\*(task|Execution Flow|Key Cons).*$|[*#]|^-+", " ", guide.planning)
    spoken = " ".join(cue.text for cue in guide.narration.cues)
    english = " ".join(cue.text for cue in guide.narration.english)
    told = (*parts, *passages_of(spoken, 2)) if parts else passages_of(planning or spoken)
    return Subject(
        title=guide.task or guide.title,
        headings=(guide.title, *(part.title for part in guide.parts if part.named)),
        passages=(*told, *passages_of(english, 2)),
        text=f"{planning if planning.strip() else guide.grounding} {spoken} {english}",
    )


def _stamps(folder: Path) -> dict[str, str]:
    """The size and time of each guide's file, by the name of its folder."""
    stamps = {}
    # Plain strings: making ten thousand Path objects would take longer than the search.
    for name in [".", *os.listdir(folder)] if folder.is_dir() else ():  # noqa: PTH208
        with suppress(OSError):
            stat = os.stat(f"{folder}/{name}/{FILE}")  # noqa: PTH116
            stamps[name] = f"{stat.st_size} {stat.st_mtime_ns}"
    return stamps


class _Card(NamedTuple):
    """What the index knows of a guide, beside its profile."""

    name: str  # of its folder
    stamp: str
    video: str = ""  # the key of its video
    standing: int = 0
    has_steps: bool = False
    problem: str = ""  # why it cannot be read


class _Index:
    def __init__(self, folder: Path, file: Path, model: Embedder | None) -> None:
        self._folder, self._file, self._model = folder, file, model
        self._lock = threading.Lock()
        self._rows: dict[_Card, Profile] = {}
        self._stamps: dict[str, str] = {}
        with suppress(Exception):  # a damaged archive fails in many ways, and is built again
            self._rows = self._read()

    def updated(self, stamps: dict[str, str]) -> tuple[list[_Card], Pool, list[str]]:
        """The best guide of each video, the pool of those, and a note on each guide that cannot be read."""
        with self._lock:
            if stamps != self._stamps:
                self._add_missing(stamps)
                readable = sorted(
                    (c for c in self._rows if not c.problem), key=lambda c: (c.standing, c.name)
                )
                cards = list({card.video or card.name: card for card in readable}.values())
                problems = [f"A guide was left out. {card.problem}" for card in self._rows if card.problem]
                self._offered = cards, Pool([self._rows[card] for card in cards], self._model), problems
                self._stamps = stamps
            return self._offered

    def _add_missing(self, stamps: dict[str, str]) -> None:
        self._rows = {card: row for card, row in self._rows.items() if stamps.get(card.name) == card.stamp}
        missing, saved = sorted(stamps.keys() - {card.name for card in self._rows}), time.monotonic()
        for first in progress(range(0, len(missing), _AT_ONCE), "Indexing"):
            opened = dict(_open(self._folder, name, stamps[name]) for name in missing[first:][:_AT_ONCE])
            self._rows |= zip(opened, profiles(list(opened.values()), self._model), strict=True)
            if first + _AT_ONCE >= len(missing) or time.monotonic() - saved > _SAVE_EVERY:
                self._write()
                saved = time.monotonic()

    def _read(self) -> dict[_Card, Profile]:
        with self._file.open("rb") as file, np.load(file) as stored:
            table, words, vectors = json.loads(stored["table"].tobytes()), stored["words"], stored["vectors"]
        rows = {}
        for card, app, foreign, word_count, vector_count in table:
            rows[_Card(*card)] = Profile(app, words[:word_count], vectors[:vector_count], foreign)
            words, vectors = words[word_count:], vectors[vector_count:]
        return rows

    def _write(self) -> None:
        table = [[card, p.app, p.foreign, len(p.words), len(p.vectors)] for card, p in self._rows.items()]
        np.savez(
            file := io.BytesIO(),
            table=np.frombuffer(json.dumps(table).encode(), np.uint8),
            words=np.concatenate([profile.words for profile in self._rows.values()]),
            vectors=np.concatenate([profile.vectors for profile in self._rows.values()]),
        )
        with suppress(OSError):  # a search needs no room on the disk
            write_atomically(self._file, file.getvalue())


_index = lru_cache(maxsize=4)(_Index)


def _open(library: Path, name: str, stamp: str) -> tuple[_Card, Subject]:
    try:
        guide = Guide.load(library / name)
    except (GuidelabError, OSError) as error:
        return _Card(name, stamp, problem=str(error)), Subject(title="")
    return _Card(name, stamp, guide.video.key, guide.standing, bool(guide.steps)), subject_of(guide)
