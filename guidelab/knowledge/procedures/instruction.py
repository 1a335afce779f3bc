"""An instruction taken apart into clauses and words, before any procedure is looked at."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

from ...core.text import NUMBERS
from .conventions import CELLS, NUMBER
from .lexicon import ACTIONS, DETERMINERS, LIMITS, NEGATIONS, PHRASES, PREPOSITIONS, concept, is_idle

# An order is to be done, a remark gives a reason, and `either` may be one or the other. `keep` asks for
# something to be left as it is, and `instead` names what the order takes the place of.
Mood = Literal["order", "remark", "either", "keep", "instead"]

_TOKEN = re.compile(
    "|".join(
        (
            r"""(?P<quoted>"[^"]*"|[“„][^”“]*[”“]|«[^»]*»|`[^`]+`|(?<!\w)['‘](?:[^'’]|['’](?=\w))+['’](?!\w))""",
            r"(?P<shaped>=\w\S*\)|(?:\w+://|www\.|~?/(?=\w))\S*[\w/]|[\w.+-]+@[\w.-]+\w"
            rf"|\w[\w-]*(?:[./]\w[\w-]*)*\.[A-Za-z]\w*|\d+[-/.]\d+[-/.]\d+|\d+:\d\d|\b{CELLS}\b"
            rf"|(?<![\w-]){NUMBER}(?:%|(?=(?:px|pt|cm|mm|x)?(?!\w))))(?:['’]s\b)?",
            rf"(?P<phrase>(?i:\b(?:{'|'.join(PHRASES)})\b))",
            r"(?P<word>\w+(?:[-'’/:+]\w+)*\+*)",
            r"(?P<mark>[.!?;,:\n]|[-=]>|[–—&<>=#$*+])",
        )
    )
)
# Where a label runs words together, as in "AutoFilter", "autosave" and "line-height".
_SEAMS = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=\b[Aa]uto)(?=[a-ln-z])|(?<=[^\W\d])[-/:_]|[\"“”]")
_JOINS = (",", "and", "then", "but", "plus", "&", "–", "—")
_OPENS_CLAUSE = ("without", "instead", "because", "since", "except", "although")
_WISH = re.compile(
    r"\b(should|shouldn|must|want|need|needs|please|belongs?|prefer|let|(has|have|ought) to"
    r"|would (like|rather|love|be)"
    r"|(can|could|would|will) (you|i|we)|how (do|can|to))\b|^(can|could)\b"
)
_SUBJECT = re.compile(r"(i|we|it|they|he|she|there|my|our|the|this|these|that|those|\w+[^su']s)\b")
_FINITE = re.compile(
    r"^(?:(?!\b(that|which|what|where|as|when)\b).)+ (is|are|was|were|has|have|keeps?|looks?|seems?)\b"
)
_SUBORDINATE = re.compile(r"(because|since|although|(before|after|when|whenever|while|as|so) (i|we))\b")
_KEEP = re.compile(
    r"\b(leave|leaving|keep|keeping|stay|stays|remain)\b.*\b(alone|untouched|unchanged|the same"
    r"|(as|where|how) (it|they) (is|are)|as is)$|\b(not|without) (change|changing|touch|touching|alter)\b"
)
_PLURAL = re.compile(r"\w{2,}[^sui]s$")
_ASKS = ("where", "why", "is", "are", "does")
_ADDS = {"also", "too", "additionally"}
_REFERS_BACK = {"it", "that", "them", "one"}


@dataclass(frozen=True)
class Token:
    text: str  # as written; of a quotation, what is inside
    key: str  # in lower case; of a phrase, the word that it stands for
    start: int
    end: int
    kind: str = "word"  # or quoted, shaped, mark
    is_name: bool = False  # its capital or digit is not that of a sentence's first word

    @property
    def idea(self) -> str:
        return concept(self.key)

    @property
    def is_literal(self) -> bool:
        return self.kind in ("quoted", "shaped")

    @property
    def value(self) -> str:
        """What is typed for it: "4" for "four"."""
        return self.key if self.key.isdigit() else self.text

    @property
    def is_idle(self) -> bool:
        if self.kind == "mark":
            return self.key not in "<>#$*+"
        return not self.is_literal and (is_idle(self.key) or self.negates)

    @property
    def negates(self) -> bool:
        return self.kind == "word" and self.key in NEGATIONS


@dataclass(frozen=True)
class Clause:
    text: str
    words: tuple[Token, ...]
    mood: Mood = "order"
    follows: "Clause | None" = None  # the clause before it in its sentence
    joint: str = ""  # the word that joins it to that one

    @property
    def gist(self) -> str:
        """Its words in lower case, with a blank for each literal value."""
        return " ".join("_" if word.is_literal else word.key for word in self.words)

    @property
    def verb(self) -> Token | None:
        """The action that it begins with, after any words of no weight."""
        first = next((word for word in self.words if not word.is_idle or word.key in DETERMINERS), None)
        return first if first and not first.is_literal and first.idea in ACTIONS else None

    @property
    def has_verb(self) -> bool:
        """It may also begin with a light verb ("make"), or with an unknown one and its object."""
        first, *rest = self.words
        is_light = first.is_idle and first.key not in (*DETERMINERS, *PREPOSITIONS, "also", "please")
        has_object = first.idea != "all" and any(word.key in DETERMINERS for word in rest[:1])
        return bool(self.verb) or is_light or has_object

    @property
    def head(self) -> "Clause":
        """The clause whose verb it shares, as "the ruler" does in "hide the toolbar and the ruler"."""
        return self if self.has_verb or not self.follows else self.follows.head


def read_words(text: str) -> list[Token]:
    found: list[Token] = []
    name = re.compile(r"[\d_/]" if _is_headline(text) else r"[A-Z\d_/]")
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or ""
        written, (start, end) = match[kind], match.span(kind)
        key = written.casefold().replace("’", "'")
        if kind == "quoted":
            written, key = written[1:-1], key[1:-1]
        elif kind == "phrase":
            kind, key = "word", next(w for form, w in PHRASES.items() if re.match(form, text[start:], re.I))
        elif kind == "word" and key in NUMBERS and key != "one":
            kind, key = "shaped", NUMBERS[key]
        elif kind == "word" and key.endswith("n't"):
            key = "not"
        elif kind == "word":
            key = re.sub(r"'(s|d|ll|m|re|ve)$", "", key)
        is_first = not found or found[-1].key in (".", "!", "?", "\n")
        is_name = kind == "word" and key != "i" and bool(name.search(written[is_first:]))
        found.append(Token(written, {"->": "to", "=>": "to"}.get(key, key), start, end, kind, is_name))
    return found


def _is_headline(text: str) -> bool:
    """Whether Every Word Has A Capital, the small ones too, so that a capital marks no name."""
    plain = re.findall(r"(?<!\S)[A-Za-z]+(?![\w@]|\.\w)", text)
    return all(word[0].isupper() for word in plain) and any(is_idle(word.lower()) for word in plain[1:])


@lru_cache(maxsize=8192)
def content_words(text: str) -> tuple[str, ...]:
    """The words of a label or a goal that carry meaning."""
    return tuple(
        word.key for word in read_words(_SEAMS.sub(" ", text)) if not word.is_idle and word.kind != "mark"
    )


@lru_cache(maxsize=8192)
def ideas(text: str) -> frozenset[str]:
    """The concepts of a label or a goal."""
    return frozenset(map(concept, content_words(text)))


def meant_by(said: Iterable[Token]) -> set[str]:
    """The concepts of some words. Two in a row may be one in a label, as in "status bar"."""
    keys = [word.key for word in said if not word.is_idle]
    return {concept(one + other) for one, other in pairwise(keys)}.union(*map(ideas, keys))


def among(said: Sequence[Token], concepts: frozenset[str]) -> set[Token]:
    """The words that stand for one of these concepts, alone or with a neighbour."""
    pairs = (pair for pair in pairwise(said) if concept(pair[0].key + pair[1].key) in concepts)
    return {word for word in said if ideas(word.key) and ideas(word.key) <= concepts}.union(*pairs)


def is_negative(text: str) -> bool:
    """Two negations cancel: "turn off Do Not Track" is for tracking."""
    return sum(word.negates for word in read_words(text)) % 2 == 1


def read_clauses(instruction: str) -> list[Clause]:
    runs = groupby(read_words(instruction), lambda word: word.kind == "mark" and word.key in ".!?;\n")
    sentences = [list(run) for is_stop, run in runs if not is_stop]
    clauses: list[Clause] = []
    for sentence, following in zip(sentences, [*sentences[1:], []], strict=False):
        last: Clause | None = None
        for joint, run in _split(sentence):
            clause = Clause(instruction[run[0].start : run[-1].end], tuple(run), follows=last, joint=joint)
            mood = _mood(clause, [word.key for word in following])
            adds_to_it = any(word.is_literal or word.is_name or word.key in LIMITS for word in run)
            if mood == "remark" and adds_to_it and any(each.mood == "order" for each in clauses):
                mood = "order"  # "the city is Bergen" goes on with the order before it
            clauses.append(last := replace(clause, mood=mood))
    return clauses


def _split(sentence: Sequence[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Each clause, with the word that joins it to the one before."""
    joint, run = "", list[Token]()
    for word, following in zip(sentence, [*sentence[1:], None], strict=False):
        keys = [each.key for each in run]
        is_named = {"called", "named", "titled"}.intersection(keys) and run[-1].is_name
        if word.key in ("and", "&") and is_named and following and following.is_name:
            run.append(replace(word, kind="word", is_name=True))  # "called Odds and Ends"
            continue
        joins = not word.is_literal and (
            word.key in _JOINS or (word.key == ":" and _FINITE.search(" ".join(keys)))
        )
        opens = word.kind == "word" and word.key in _OPENS_CLAUSE and word.text != "instead"
        if (joins or opens) and keys not in ([], ["do"]):
            yield joint, run
            run = []
        if joins:
            joint = word.key
        else:
            run.append(word)
    if run:
        yield joint, run


def _mood(clause: Clause, following: Sequence[str]) -> Mood:
    """`following` has the next sentence's words. In doubt it is an order, which cannot be passed over."""
    gist, (first, *rest) = clause.gist, clause.words
    is_bare = all(word.is_literal or word.is_name or word.key in PREPOSITIONS for word in rest)
    if first.key == "instead" or (first.key == "not" and rest and is_bare):
        return "instead"
    if _KEEP.search(gist):
        return "keep"
    if _SUBORDINATE.match(gist):
        return "remark"
    if _ADDS.intersection(following):
        return "order"
    if _WISH.search(gist) or re.match(r"(?i)\w+['’]d (like|rather|love)", clause.text):
        is_aim = re.match(r"(i|we) (want|need|like) to\b", gist)  # "I want to find this again. Bookmark it."
        return "either" if is_aim and _REFERS_BACK.intersection(following[1:4]) else "order"
    if re.search(r"(?i)\w (is|are|was|does)n['’]t\b", clause.text) or first.key in _ASKS:
        return "remark"
    if clause.verb is first or (first.is_idle and not _SUBJECT.match(gist)):
        return "order"
    if _FINITE.search(gist) or first.key in ("i", "we"):
        return "remark"
    # "Long lines run off the edge" and "Wrap long lines" differ only in which word is the verb.
    has_subject = _SUBJECT.match(gist) or (len(rest) > 2 and _PLURAL.match(rest[0].key))
    return "either" if following and has_subject and not clause.follows else "order"
