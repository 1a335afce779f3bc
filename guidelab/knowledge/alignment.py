"""Which words were spoken for which step."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp

from ..core.narration import Cue, Narration, Word
from ..core.text import stems
from .guide import Step
from .scenes import continues
from .speech_acts import is_chatter

_LONGEST = 40  # words in a sentence; automatic captions may have no full stops at all
_PAUSE = 1.0  # seconds that end a sentence which has no punctuation
_FOLLOWS = 5.0  # seconds after a sentence in which any step is taken to carry it out
_NAMED = 20.0  # the same for a step that the sentence names
_AFTERWORD = 2.5  # seconds after a step in which the narrator may still name it
_FULL_STOP = re.compile(r"[.?!。？！][\"”’')]*$")
_stems = lru_cache(maxsize=256)(stems)  # each sentence meets many steps
_VERBS = {
    "click": stems("click press hit choose select pick open go tick check turn confirm"),
    "double_click": stems("double"),
    "right_click": stems("right context"),
    "drag": stems("drag move pull slide resize"),
    "scroll": stems("scroll"),
    "type": stems("type enter write name"),
    "key": stems("press hit shortcut"),
}


def sentences(narration: Narration) -> list[Cue]:
    """The narration cut into sentences, wherever its cues happen to break."""
    words = [word for cue in narration.cues for word in cue.words or _spread(cue)]
    punctuated = _LONGEST * sum(bool(_FULL_STOP.search(word.text)) for word in words) >= len(words)
    found: list[Cue] = []
    first = 0
    for stop, (word, following) in enumerate(zip(words, [*words[1:], None], strict=False), 1):
        if following is None or _ends(word, following, punctuated):
            found += _cut(words[first:stop])
            first = stop
    return sorted(found, key=lambda sentence: sentence.start)


def english_sentences(narration: Narration) -> list[Cue]:
    """The sentences of the narration's translation if it has one, and else its own."""
    return sentences(Narration(cues=narration.english) if narration.english else narration)


def narrated(steps: Sequence[Step], narration: Narration) -> tuple[Step, ...]:
    """The steps, in order of time, each with the sentence spoken for it.

    Narrators mostly speak just before they act, and one sentence may cover several steps.
    """
    spoken = [sentence for sentence in sentences(narration) if not is_chatter(sentence.text)]
    starts = [sentence.start for sentence in spoken]
    result: list[Step] = []
    floor = 0  # narrators do not go back to a sentence before the last one used
    for step in steps:
        first = max(floor, bisect_left(starts, step.time - 2 * _NAMED))
        nearby = range(first, bisect_right(starts, step.end + _AFTERWORD))
        fit, best = max(((_fit(step, spoken[index]), index) for index in nearby), default=(0.0, 0))
        if fit > 0:
            floor, words = best, spoken[best].text
        else:
            words = result[-1].narration if result and continues(result[-1], step) else ""
        result.append(step.replace(narration=words))
    return tuple(result)


def _fit(step: Step, sentence: Cue) -> float:
    """Above 0 if the sentence may be meant for the step; the higher, the likelier."""
    said = _stems(sentence.text)
    name = _stems(step.text or step.keys or step.target)
    named = len(name & said) / len(name) if name else 0.0
    evidence = 1.5 * named + 0.5 * bool(_VERBS[step.action] & said)
    if sentence.start > step.end:
        return evidence - 1.0 if named == 1 else 0.0
    wait = max(0.0, step.time - sentence.end)
    if wait > (_NAMED if named >= 0.5 else _FOLLOWS):
        return 0.0
    barely_begun = step.end - sentence.start < 0.7
    return evidence + (0.5 if barely_begun else exp(-wait / _FOLLOWS))


def _spread(cue: Cue) -> Iterator[Word]:
    """The words of a cue that has no word times, spread evenly over its letters."""
    pace = (cue.end - cue.start) / max(1, len(cue.text))
    for match in re.finditer(r"[^\s。？！]+[。？！]*", cue.text):
        yield Word(start=cue.start + pace * match.start(), end=cue.start + pace * match.end(), text=match[0])


def _ends(word: Word, following: Word, punctuated: bool) -> bool:
    pause = following.start - word.end
    if punctuated and following.text[:1].islower():
        # The sentence goes on, unless the narrator has fallen silent to act.
        return pause > (10 if word.text.endswith(",") else 3)
    return pause > _PAUSE or bool(_FULL_STOP.search(word.text))


def _cut(words: list[Word]) -> Iterator[Cue]:
    """One sentence; or, of a run that is too long for one, pieces that end where the speaker slows."""
    first = 0
    while first < len(words):
        stop = len(words)
        if stop - first > _LONGEST:
            places = range(first + 6, first + _LONGEST - 6)
            stop = max(places, key=lambda at: words[at].start - words[at - 1].start)
        text = " ".join(word.text for word in words[first:stop])
        yield Cue(start=words[first].start, end=words[stop - 1].end, text=text)
        first = stop
