"""What the narrator tells of the kinds and keys that pixels leave open."""

import re
from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..core.actions import StepKind
from ..core.narration import Cue, Narration
from ..knowledge.keys import spoken_keys
from ..video.activity import RATE
from .decide import KINDS, SPANS, Beliefs, Event

# Words that name a kind of action, and how many times likelier they are when that action is done.
_KIND_WORDS: dict[StepKind, tuple[str, float]] = {
    "double_click": (r"\bdouble[- ]?(?:click|tap)", 20),
    "right_click": (r"\bright[- ]?click", 20),
    "click": (r"(?<!double[- ])(?<!right[- ])\b(?:click|tap|tick)\b", 4),
    "type": (r"\btyp(?:e|ing)\b", 3),
    "scroll": (r"\bscroll", 3),
    "drag": (r"\bdrag", 3),
}
_USUAL_KEYS = {
    r"\bselect(?:ing)? (?:it )?(?:all|every|the whole|the entire)": "ctrl+a",
    r"\bsav(?:e|ing)\b": "ctrl+s",
    r"\bundo\b": "ctrl+z",
    r"\bpaste\b": "ctrl+v",
}
_EARLY, _LATE = 1.0, 4.0  # seconds from a sentence within which the narrator does what it says


def with_hints(beliefs: Beliefs, narration: Narration) -> Beliefs:
    """Where the narrator names a kind of action, the likeliest moment for it nearby gains in odds."""
    starts, spans = beliefs.starts.copy(), beliefs.spans.copy()
    for cue in narration.cues:
        for kind, weight in _kinds_named(cue.text).items():
            if kind in SPANS:
                chances = spans[_ticks(cue), SPANS.index(kind)]
                # A span that is plain already must not grow, and needs no other beside it.
                if chances.max(initial=0) < 0.7:
                    chances *= weight / (1 + (weight - 1) * chances)
            elif len(during := starts[_ticks(cue)]) > 7:
                _favour(during, KINDS.index(kind), weight)
    return replace(beliefs, starts=starts, spans=spans)


def _kinds_named(text: str) -> dict[StepKind, float]:
    named = {kind: weight for kind, (words, weight) in _KIND_WORDS.items() if re.search(words, text.lower())}
    return named | {"key": 20} if spoken_keys(text) else named


def _favour(during: np.ndarray, column: int, weight: float) -> None:
    """Bayes' rule, around the likeliest tick."""
    peak = np.convolve(during[:, column], np.ones(5), "same").argmax()
    near = during[max(0, peak - 3) : peak + 4]
    chance = min(near[:, column].sum(), 1)
    near[:, column] *= weight
    near /= 1 + (weight - 1) * chance


def _ticks(cue: Cue) -> slice:
    return slice(max(0, round((cue.start - _EARLY) * RATE)), round((cue.end + _LATE) * RATE))


def _during(cue: Cue, ticks: list[int]) -> list[int]:
    """The sorted `ticks` at which the narrator may be doing what the cue says."""
    span = _ticks(cue)
    return ticks[bisect_left(ticks, span.start) : bisect_left(ticks, span.stop)]


def keys_said(events: list[Event], narration: Narration) -> dict[int, str]:
    """The keys that the narrator names or implies, by the tick of their press. Each is used once."""
    said: dict[int, str] = {}

    def assign(cue: Cue, keys: list[str], ticks: list[int]) -> None:
        free = [tick for tick in ticks if tick not in said]
        nearest = sorted(free, key=lambda tick: abs(tick - cue.end * RATE))[: len(keys)]
        said.update(zip(sorted(nearest), keys, strict=False))

    presses = sorted(event.first for event in events if event.kind == "key")
    # "Type a name and save it" ends in Enter, whatever the usual key for saving is.
    confirming = {
        key.first for typing, key in pairwise(events) if typing.kind == "type" and key.keys in ("enter", "")
    }
    others = [tick for tick in presses if tick not in confirming]
    for cue in narration.cues:
        keys, near = spoken_keys(cue.text), _during(cue, others)
        are_shortcuts = len(near) >= len(keys) and all("+" in each for each in keys)
        assign(cue, keys, near if are_shortcuts else _during(cue, presses))
    # What comes before typing prepares for it, though the narrator may be speaking of saving.
    preparing = {key.first for key, typing in pairwise(events) if typing.kind == "type"}
    for cue in narration.cues:
        for words, usual in _USUAL_KEYS.items():
            if re.search(words, cue.text.lower()) and not spoken_keys(cue.text):
                near = _during(cue, others)
                assign(cue, [usual], [tick for tick in near if usual == "ctrl+a" or tick not in preparing])
    return said
