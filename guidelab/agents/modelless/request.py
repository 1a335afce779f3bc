"""An instruction taken apart: its clauses, its words, and the values that it gives."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...core.elements import has_phrase
from ...knowledge.applications import without_names
from ...knowledge.remarks import NUMBERS
from .words import meant, telling, wanted_state, words

CELL = r"\$?[A-Z]{1,2}\$?\d{1,6}"
SHAPES = {
    "formula": r"=[A-Za-z(\d$]\S*[\w)]",
    "address": r"(?:[a-z]+://|www\.|about:)\S*[\w/]",
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "range": rf"{CELL}:{CELL}",
    "file": r"(?:~?/[\w.-]+)+/?|[\w/-][\w./-]*\.[A-Za-z]\w{1,4}",
    "cell": CELL,
    "colour": r"#[0-9A-Fa-f]{6}",
    "number": r"-?\d+(?:\.\d+)?",
}
_QUOTED = r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|'((?:[^']|'(?=\w))+)'|‘([^’]+)’|`([^`]+)`)(?!\w)"""
_QUOTED += r"|[「《]([^」》]+)[」》]"
_UNTIL = r"(?=[,;:!?]|\.(?:\s|$)|\s(?:and|so|then|in|inside|under|on|with|that|please"
_UNTIL += r"|instead|for|to|where|wherever)\b|$)"
_NAMED = rf"\b(?:called|named|titled|(?:call|name|rename|title) (?:it|them|this)(?: to| as)?) (\w.*?){_UNTIL}"
_CAPITALS = r"(?<=[\w,] )([A-Z][\w-]+(?: (?!I\b)(?:[A-Z][\w-]*|\d+\b))*)"
_LOOSE = (
    r"\b(?i:replace|change|swap|rename|word|find|type|write|enter|with|to|into|as|by|for|of|says?|reads?|wrote|meant|become)"
    r" (?:(?:the|every|each|all) )?(?:word )?"
    rf"(?=([\w-]+(?: [\w-]+){{0,2}}?)(?:{_UNTIL}|\s(?:every|all|through)))"
)
_INTRODUCES = r"\b(to|as|by|in|into|inside|its|my|our|the|on|under|with|use|using|from"
_INTRODUCES += r"|choose|pick|be|of|a|says?|reads?|open|before|after|above|below|beside)\W*$"
_GOES = r"\b(not|instead of|rather than|in place of|from|replac\w+|swap|wrote)( the| every| all)?( word)?\W*$"
_VERBS = (
    "add|allow|always|apply|arrange|ask|begin|block|bring|call|change|choose|clear|close|convert|copy|create"
    "|cut|delete|disable|display|do|don't|draw|drop|enable|end|enter|export|fill|find|fix|get|give|go|have"
    "|hide|increase|indent|insert|jump|just|keep|label|leave|let|limit|lower|make|mark|move|name|never|only"
    "|open|order|pick|print|put|raise|reduce|remove|rename|replace|resize|rotate|round|save|scale|search"
    "|select|set|show|shrink|sort|start|stop|store|swap|switch|take|tell|turn|type|use|wait|widen|write|zoom"
)
_ASKS = re.compile(
    rf"(^|[,:;] )\W*((so|now|and|then) )?({_VERBS})\b|\b(please|should|must|let's|(can|could|will) you"
    r"|would you|how (do|can)|(i|we)('d| would)? (want|need|like|prefer|rather))\b",
    re.IGNORECASE,
)
_WHY = r",? (?:so that|so (?:i|we|it|they)|because|since|as (?:i|it)|otherwise)\b.*"
_UNWANTED = r"\b(?:instead of|rather than|, not|from(?=(?: \S+){1,2} to ))(?: the)? \S+"
_CLAUSE = r"[.;!?](?:\s+|$)|,? (?:and then|and also|and|then|but|so that|so) |, "


@dataclass(frozen=True)
class Value:
    text: str
    shape: str  # a key of SHAPES, or "name"
    start: int
    before: str  # the words that lead up to it
    after: str
    firm: bool = True  # it is certainly a value, so the task is not done until it has its place

    @property
    def is_old(self) -> bool:
        """Whether it is what should go, as in "not X" or "replace X"."""
        goes = re.search(_GOES, self.before, re.IGNORECASE)
        # "From A to B" leaves A behind; "results from A" asks for it.
        return goes is not None and (goes[1].lower() != "from" or bool(re.search(r"\b(in)?to\b", self.after)))

    @property
    def is_place(self) -> bool:
        """Whether it is where the work is done, as in "inside X"."""
        return self.shape == "name" and bool(
            re.search(r"\b(in|into|inside|within|open)( my| our| the)?\W*$", self.before, re.IGNORECASE)
        )


class Request:
    def __init__(self, instruction: str) -> None:
        self.text = instruction
        self.sentences = re.split(r"(?<=[.!?])\s+", instruction.replace("’", "'").strip())
        # People also tell what is wrong and why they ask. The rest is the order.
        orders = [sentence for sentence in self.sentences if _ASKS.search(sentence)] or self.sentences
        self.order = " ".join(re.sub(_WHY, ".", sentence) for sentence in orders)
        found = sorted(_values(instruction), key=lambda value: value.start)
        self.values = [replace(value, firm=value.firm and self._insists_on(value)) for value in found]
        self.clauses = [clause for clause in re.split(_CLAUSE, instruction) if clause and clause.strip()]
        self.words = meant(re.sub(_UNWANTED, " ", instruction))
        self.ordered = meant(re.sub(_UNWANTED, " ", self.order))
        self.telling = self.words - (words(instruction) - telling(instruction))

    def _insists_on(self, value: Value) -> bool:
        """A bare name or number outside the order may be mere background, as in "our office in Boston"."""
        is_quoted = self.text[value.start - 1 : value.start] in tuple("\"“'‘`「《")
        is_jargon = re.fullmatch(r"[A-Z]{2,5}s?", value.text) and re.search(r"\b(the|an?|my)$", value.before)
        is_ordered = value.text in self.order and not is_jargon and not value.before.endswith("(")
        is_address = value.shape == "number" and re.search(r"(?i)\b(line|row|page|slide)$", value.before)
        return is_quoted or bool(is_address) or value.shape not in ("name", "number") or is_ordered

    def names(self, label: str) -> bool:
        """Whether it holds every telling word of a label."""
        needed = telling(label)
        return bool(needed) and needed <= self.words

    def mentions(self, label: str) -> bool:
        """Whether it holds a label word for word."""
        return bool(telling(label)) and has_phrase(self.text, label)

    def share_of(self, label: str) -> float:
        needed = telling(label)
        return len(needed & self.words) / len(needed) if needed else 0.0

    def state_for(self, label: str) -> bool | None:
        """Whether the box with this label should be ticked, by the clauses that speak of it."""
        about = telling(label) - words("show hide enable disable display use")
        last = None
        states = []
        for clause in self.clauses:
            state = wanted_state(clause, label)
            # In "turn off A and B", the verb reaches over the "and".
            last = state if state is not None else last if len(clause.split()) <= 4 else None
            states.append((len(about & words(clause)), last))
        told = [(shared, state) for shared, state in states if shared and state is not None]
        if told:
            return max(reversed(told), key=lambda pair: pair[0])[1]
        # "The toolbar is in my way. Hide it."
        pointing = [
            clause for clause in self.clauses if re.search(r"\b(it|them|that)\b( o(n|ff))?\W*$", clause)
        ]
        return wanted_state(pointing[-1], label) if pointing and about & self.words else None


def shape_of(text: str) -> str:
    return next((shape for shape, pattern in SHAPES.items() if re.fullmatch(pattern, text.strip())), "name")


def _values(instruction: str) -> Iterator[Value]:
    """The surest kinds come first, and each takes its letters away from the later ones."""
    rest = instruction

    def take(pattern: str, firm: bool = True) -> Iterator[Value]:
        nonlocal rest
        for match in list(re.finditer(pattern, rest)):
            group = match.lastindex or 0
            (start, end), text = match.span(group), match[group]
            if "\0" in rest[start:end] or (
                pattern in (_CAPITALS, _LOOSE) and not telling(without_names(text))
            ):
                continue
            before = " ".join(re.split(r"[.;!?] ", instruction[:start])[-1].split()[-5:])
            after = " ".join(
                re.split(r"[,.;!?]( |$)| and ", instruction[end:].lstrip("\"”'’`"))[0].split()[:3]
            )
            text = NUMBERS.get(text.lower(), text) if pattern != _QUOTED else text
            sure = firm and (pattern != _CAPITALS or bool(re.search(_INTRODUCES, before, re.IGNORECASE)))
            rest = rest[:start] + "\0" * (end - start) + rest[end:]
            yield Value(text, shape_of(text), start, before, after, sure)

    yield from take(_QUOTED)
    yield from take(_NAMED)
    for shape, pattern in SHAPES.items():
        if shape == "number":
            yield from take(_CAPITALS)
            yield from take(rf"(?:(?<![\w.-])|(?<=\dx))({pattern})(?!\d|st\b|nd\b|rd\b|th\b)")
        else:
            yield from take(rf"(?<![\w/])(?:{pattern})(?!\w)")
    yield from take(rf"\b({'|'.join(word for word in NUMBERS if word != 'one')})\b", firm=False)
    yield from take(_LOOSE, firm=False)


def holds(text: str, value: Value) -> bool:
    """Whether a value stands in a text as whole words."""
    if value.shape == "number":
        return words(value.text) <= words(text)
    return has_phrase(text, value.text)
