"""GUIDE's rule for lending a task the knowledge of a similar one, with its weights and thresholds."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ...core.text import STOP_WORDS, words
from ...knowledge.knowledge_file import Entry, KnowledgeFile

LEAST_SCORE, LEAST_LEAD = 0.58, 0.03
_SAME_APP = {"msedge": "chrome", "edge": "chrome", "vscode": "code"}


@lru_cache(maxsize=1024)  # every point of a grid asks about the same tasks
def _similar(known: KnowledgeFile, app: str, instruction: str) -> Entry | None:
    described = [
        (entry, _terms(entry.web, entry.instruction, entry.query or "", *(demo.title for demo in demos)))
        for entry in known.entries
        if (demos := entry.demos)
    ]
    tasks_with = Counter(term for _, terms in described for term in terms)
    rarity = {term: 1 + math.log((1 + len(described)) / (1 + count)) for term, count in tasks_with.items()}
    wanted = _terms(app, instruction)

    def score(entry: Entry, terms: Counter[str]) -> float:
        ours, theirs = _vector(wanted, rarity), _vector(terms, rarity)
        cosine = sum(weight * theirs.get(term, 0) for term, weight in ours.items())
        spelling = SequenceMatcher(None, instruction.lower(), f"{entry.instruction} {entry.query}".lower())
        shared = len(wanted.keys() & terms.keys()) / len(wanted.keys() | terms.keys())
        return 0.62 * cosine + 0.16 * spelling.ratio() + 0.10 * shared + 0.12

    scored = [(score(entry, terms), entry) for entry, terms in described if _apps(entry.web) & _apps(app)]
    scored.sort(key=lambda pair: pair[0], reverse=True)
    (best, entry), (second, _) = [*scored, (0.0, None), (0.0, None)][:2]
    return entry if best >= LEAST_SCORE and best - second >= LEAST_LEAD else None


def entry_or_similar(known: KnowledgeFile, task: str, apps: Sequence[str], instruction: str) -> Entry | None:
    """A task's own knowledge, or else that of a task in its application that is clearly the closest."""
    entry = known.entry(task, apps, instruction)
    return entry if entry and entry.demos else _similar(known, " ".join(apps), instruction) or entry


def _terms(*texts: str) -> Counter[str]:
    return Counter(word for word in words(" ".join(texts)) if len(word) > 1 and word not in STOP_WORDS)


def _apps(names: str) -> set[str]:
    return {_SAME_APP.get(word, word) for word in words(names)}


def _vector(terms: Counter[str], rarity: Mapping[str, float]) -> dict[str, float]:
    """TF-IDF, of length 1. A word that no known task has is the rarest of all."""
    most, rarest = max(terms.values(), default=1), max(rarity.values(), default=1.0)
    weights = {term: (0.5 + 0.5 * count / most) * rarity.get(term, rarest) for term, count in terms.items()}
    length = math.hypot(*weights.values())
    return {term: weight / length for term, weight in weights.items()}
