"""With no chat model: whether a video is a tutorial of a GUI, and its topic."""

import re
from collections import Counter

from ..core.narration import Cue, Narration
from ..core.text import is_foreign
from ..knowledge.alignment import sentences
from ..knowledge.applications import names_a_program
from ..knowledge.relevance import key_terms, passages_of
from ..knowledge.speech_acts import goal, is_chatter
from .candidates import Candidate

MOST_CHARACTERS = 10_000
TOPIC_WORDS = (12, 30)
_ON_SCREEN = re.compile(
    r"""\b(click|press|tap|drag|scroll|swipe|tick|select|highlight|menu|dialog|toolbar|sidebar|ribbon|drop.?down
    |check.?box|icon|button|tab|setting|preference|option|shortcut|ctrl|cursor|terminal|paste|type)
    (?:s|ed|ing|ping|ging)?\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TEACHES = re.compile(r"\b(how to|tutorial|step by step|guide|walkthrough)\b", re.IGNORECASE)
_OTHER_KIND = re.compile(
    r"\b(review|unboxing|lecture|podcast|interview|trailer|teardown|repair|music video|vs\.?(?! ?code))\b",
    re.IGNORECASE,
)


def is_tutorial(candidate: Candidate) -> tuple[bool, str]:
    """The answer, and what it rests on."""
    said = candidate.captions[:MOST_CHARACTERS]
    count, other = len(said.split()), _OTHER_KIND.search(candidate.title)
    # Some narrators never say "click", so a title that promises a tutorial of a program is believed.
    if _TEACHES.search(candidate.title) and names_a_program(candidate.title):
        return True, "its title says so"
    if count >= 25 and not any(map(is_foreign, passages_of(said))):
        found = [word.lower() for word in _ON_SCREEN.findall(said)]
        enough = len(set(found)) >= min(3, 1 + count // 100) and len(found) >= count / 150
        return enough, f"{len(found)} of its {count} words speak of working a screen"
    grounds = "it has no English captions to go by"
    return (False, f"{grounds}, and its title says “{other[0]}”") if other else (True, grounds)


def topic_of(candidate: Candidate) -> str:
    """12 to 30 of the video's own words, if it has that many: its title, then telling sentences."""
    said = candidate.captions[:MOST_CHARACTERS] or candidate.description
    spoken = sentences(Narration(cues=(Cue(start=0, end=len(said) / 15, text=said),)))
    lines = [sentence.text for sentence in spoken if not is_chatter(sentence.text)]
    counts = Counter(term for line in lines for term in key_terms(line))

    def weight(line: str) -> float:
        words = key_terms(line)
        return (1 + bool(goal(line))) * sum(counts[word] for word in words) / (len(words) + 5)

    words = f"{candidate.title}:".split()
    for taken, line in enumerate(sorted(lines, key=weight, reverse=True)):
        if not taken or len(words) < TOPIC_WORDS[0]:
            words += line.split()
    return " ".join(words[: TOPIC_WORDS[1]]).strip(":")
