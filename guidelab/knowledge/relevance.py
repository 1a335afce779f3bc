"""How well a text fits a task, with no chat model: by meaning, by words and by application.

This one score ranks search hits, the library, an agent's guides, and a guide's parts and elements.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.records import Record
from ..core.text import is_foreign, one_line, stems
from ..models.embeddings import Embedder, embedder, for_other_languages
from .applications import Wanted, agreement, app_shown, without_names

# The least score of a tutorial that is kept. docs/finding.md says how they were chosen.
BAR = 0.30
BAR_FOR_WORDS = 0.20
_MEANING = 0.7  # its share of the score; the rest is for words
_IN_BODY = 0.6  # what a word counts for if it is only in the text, and not in a title
_SLOTS = 1 << 22  # words are stored as their hashes
_COURTESY = re.compile(
    r"""\b((hey|hi|hello|computer),|please|kindly|thanks|thank\ you|for\ me|(can|could|would|will)\ you
    |(help|assist|show|teach|guide)\ me(\ (to|in|with|how\ to))?|how\ (do|can|would)\ (i|you|we)|how\ to
    |i(\ would|'d)\ like\ (you\ )?to|i\ (want|need)\ (you\ )?to|is\ there\ a\ way\ to)(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)


class Subject(Record):
    """What a tutorial is about, in its own words."""

    title: str
    headings: tuple[str, ...] = ()  # the titles of its parts
    passages: tuple[str, ...] = ()  # each is compared with the task by itself
    text: str = ""  # all of it

    @property
    def is_foreign(self) -> bool:
        """Whether its title, or much of the rest, is not English."""
        return is_foreign(self.title) or 3 * sum(map(is_foreign, self.passages)) > len(self.passages)


@dataclass(frozen=True)
class Profile:
    """A subject in the form in which it is searched."""

    app: str
    words: np.ndarray  # hashes: twice those of the text, and twice plus one those of the titles
    vectors: np.ndarray  # the title's, then the passages'
    foreign: bool = False  # whether they are the multilingual model's


class Fit(Record):
    score: float
    meaning: float | None = None
    words: float | None = None
    app: str = ""  # the application that it shows
    wrong_app: bool = False
    objection: str = ""  # why it cannot be kept


def without_courtesies(task: str) -> str:
    return " ".join(_COURTESY.sub(" ", task.replace("’", "'")).split()).strip(" ,.?!") or task.strip()


def key_terms(text: str) -> frozenset[str]:
    """The words that tell one task from another."""
    return stems(without_names(text.replace("_", " ")))


def passages_of(text: str, most: int = 6) -> tuple[str, ...]:
    """A long text in stretches of about 60 words, spread over all of it."""
    words = [found.span() for found in re.finditer(r"[぀-鿿]{1,2}|[^\s぀-鿿]+", text)]
    starts = range(0, max(1, len(words) - 20), max(60, -(-len(words) // most))) if words else ()
    return tuple(one_line(text[words[start][0] : words[start : start + 80][-1][1]]) for start in starts)


def profiles(subjects: Sequence[Subject], embedder: Embedder | None) -> list[Profile]:
    models = [for_other_languages(embedder)[0] if embedder and s.is_foreign else embedder for s in subjects]
    texts = [[without_names(without_courtesies(text)) for text in (s.title, *s.passages)] for s in subjects]
    vectors = {}
    for model in set(models):
        groups = (group for group, its in zip(texts, models, strict=True) if its is model)
        own = list(dict.fromkeys(text for group in groups for text in group))
        rows = model.embed(own) if model else np.zeros((len(own), 0), np.float32)
        vectors[model] = dict(zip(own, rows, strict=True))
    found = []
    for subject, group, model in zip(subjects, texts, models, strict=True):
        titled = _hashes(key_terms(" ".join([subject.title, *subject.headings])))
        said = np.setdiff1d(_hashes(key_terms(subject.text)), titled)
        words = np.r_[2 * said, 2 * titled + 1].astype(np.uint32)
        rows = np.array([vectors[model][text] for text in group])
        found.append(Profile(app_shown(subject.title, subject.text), words, rows, model is not embedder))
    return found


def _hashes(words: frozenset[str]) -> np.ndarray:
    return np.unique(np.array([zlib.crc32(word.encode()) % _SLOTS for word in words], np.uint32))


class Pool:
    """Profiles side by side, so that a task meets all of them in a few array operations."""

    def __init__(self, members: Sequence[Profile], embedder: Embedder | None) -> None:
        self._embedder = embedder
        self.bar = BAR if embedder else BAR_FOR_WORDS
        self._apps, self._app_of = np.unique([each.app for each in members], return_inverse=True)
        self._words = np.concatenate([np.zeros(0, np.uint32), *(each.words for each in members)])
        self._word_ends = np.cumsum([len(each.words) for each in members])
        self._vectors = np.concatenate([each.vectors for each in members] or [np.zeros(0)], dtype=np.float32)
        self._titles = np.cumsum([0, *(len(each.vectors) for each in members)])[:-1]
        self._sum_lengths = np.array([np.linalg.norm(each.vectors.sum(axis=0)) for each in members])
        self._foreign = np.flatnonzero([each.foreign for each in members for _ in range(len(each.vectors))])

    def ranked(self, task: str, app: str = "") -> Iterator[tuple[int, Fit]]:
        """The index and the fit of each member, the best first."""
        if not len(self._titles):
            return
        wanted, gist = Wanted.of(task, app), without_names(without_courtesies(task))
        words = self._share_of_words(key_terms(gist))
        meaning = self._meaning(gist, self._embedder) if self._embedder else None
        content = words if meaning is None else _MEANING * meaning + (1 - _MEANING) * words
        agrees = np.array([agreement(wanted, str(name)) for name in self._apps])[self._app_of]
        scores = np.maximum(content, 0) * np.maximum(agrees, 0.5)
        for index in np.argsort(-scores, kind="stable").tolist():
            shown, objection = str(self._apps[self._app_of[index]]), ""
            if not agrees[index]:
                objection = f"it shows {shown}, and the task is for {' or '.join(wanted.names)}"
            elif scores[index] < self.bar:
                objection = f"its score of {scores[index]:.3f} is below {self.bar}"
            fit = Fit(
                score=round(float(scores[index]), 3),
                meaning=None if meaning is None else round(float(meaning[index]), 3),
                words=round(float(words[index]), 3),
                app=shown,
                wrong_app=not agrees[index],
                objection=objection,
            )
            yield index, fit

    def _meaning(self, task: str, embedder: Embedder) -> np.ndarray:
        """The mean of three cosines: with the title, with the closest passage, and with the whole."""
        alike = self._vectors @ embedder.embed([task])[0]
        if len(self._foreign):
            asked = for_other_languages(embedder)[0].embed([task])[0]
            alike[self._foreign] = self._vectors[self._foreign] @ asked
        whole = np.add.reduceat(alike, self._titles) / self._sum_lengths
        return (alike[self._titles] + np.maximum.reduceat(alike, self._titles) + whole) / 3

    def _share_of_words(self, words: frozenset[str]) -> np.ndarray:
        """The share of the task's words that each member has, rare words counting for more."""
        asked, count = _hashes(words), len(self._titles)
        is_asked = np.zeros(2 * _SLOTS, bool)
        is_asked[2 * asked] = is_asked[2 * asked + 1] = True
        places = np.flatnonzero(is_asked.take(self._words))
        found = self._words[places]
        which = np.searchsorted(asked, found // 2)
        # A word that no member has is mostly a value of the task, and counts no more than a rare one.
        holders = np.maximum(np.bincount(which, minlength=len(asked)), max(1, count / 100))
        weights = np.log(2 + count / holders)
        owners = np.searchsorted(self._word_ends, places, "right")
        gained = np.bincount(owners, weights[which] * np.where(found % 2, 1.0, _IN_BODY), count)
        return gained / (weights.sum() or 1.0)


def verdicts(ranked: Sequence[Fit], top: int) -> list[tuple[bool, str]]:
    """Whether each is kept, and why; `ranked` has the best first. Unlike in GUIDE, even the best may go."""
    found: list[tuple[bool, str]] = []
    for fit in ranked:
        ahead = sum(kept for kept, _ in found)
        if fit.objection:
            found.append((False, fit.objection))
        elif ahead >= top:
            found.append((False, f"it is not among the best {top}"))
        elif ahead and fit.score < max(each.score for each in ranked if not each.objection) / 2:
            found.append((False, "it scores less than half of the best"))
        else:
            found.append((True, "it fits well too" if ahead else "it fits best"))
    return found


def fits(task: str, subjects: Sequence[Subject], app: str = "", any_app: bool = False) -> list[Fit]:
    """How well each subject fits a task. With `any_app`, the application that it names does not count."""
    model = embedder()[0]
    members = [replace(each, app="") if any_app else each for each in profiles(subjects, model)]
    found = dict(Pool(members, model).ranked(task, app))
    return [found[index] for index in range(len(subjects))]
