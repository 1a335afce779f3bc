"""The values of an instruction, and the slot that each belongs in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, product, takewhile

from ...core.text import stem
from .conventions import shape_of
from .instruction import Clause, Token, ideas
from .lexicon import (
    ACTIONS,
    ARTICLES,
    DETERMINERS,
    LENGTHS,
    LIMITS,
    PREPOSITIONS,
    QUALITIES,
    RELATIVE,
    VAGUE,
    concept,
    cosines,
    is_like_idle,
    is_listed,
)
from .records import Slot

# The words that bring a value in.
_NAMING = {"called", "named", "titled", "entitled", "labelled", "labeled", "call", "name"}
_TELLING = _NAMING | {"saying", "says", "reads", "say", "read", "write", "type", ":", "="}
_RESULT = {"to", "with", "as", "into", "onto", "for", "by", "become", "becomes", "be"}
_PLACE = {"in", "inside", "within", "under", "into", "on", "from", "of", "at"}
_CUES = PREPOSITIONS | _RESULT | {"call", "name", "every", "each"}
_TRAILING = {"please", "now", "again", "too", "instead", "all", "thanks"}
_EXACT_SHAPES = {"cells", "email", "address", "date"}
_ALIKE = 0.35  # the cosine from which two names are of one kind, as two towns are
_MARGIN = 0.2  # by which the best placing must beat the next
_MOST_VALUES = 12


@dataclass(frozen=True)
class Value:
    text: str
    words: tuple[Token, ...]
    clause: Clause
    shape: str
    cue: str  # the word that brings it in
    context: frozenset[str]  # the concepts around it, which may name its field
    is_described: bool  # it follows "the" or "my", and so is a thing that exists
    is_old: bool  # "from" it, "instead of" it, or "not" it

    @property
    def is_spelled(self) -> bool:
        """Whether quotes, its form or a capital show it to be a value."""
        return self.words[0].is_literal or self.words[0].is_name

    @property
    def is_told(self) -> bool:
        """Whether a word such as "called" brings it in, so that none of its words is an order."""
        return self.cue in _TELLING and (self.cue != "name" or self.words[0].is_name)

    @property
    def is_marked(self) -> bool:
        return self.is_spelled or self.cue in _TELLING

    @property
    def is_result(self) -> bool:
        """Whether something is to become it. With no order, "the tab called Old" says what is there now."""
        is_ordered = self.clause.mood != "remark" and self.clause.has_verb
        return not self.is_old and (self.cue in _RESULT or (self.cue in _TELLING and is_ordered))


def values_in(clause: Clause, known: frozenset[str], taken: set[Token]) -> Iterator[Value]:
    """All that may be a value. `known` concepts are the procedure's own; `taken` words have a use already."""
    words, spans = clause.words, list(_spans(clause, known, taken))
    since = 0  # where the words that may name the next value's field begin
    for span in spans:
        if span.start < since:  # a number's unit
            continue
        own, before, first = words[span.start : span.stop], words[since : span.start], words[span.start]
        text, shape = clause.text[first.start - words[0].start : own[-1].end - words[0].start], "text"
        if first.is_literal and len(own) == 1:
            text, shape = first.value, shape_of(first.value)
        # The noun after a value is its own in "3 rows" and "the Total cell". So is what follows the last.
        is_described = any(word.key in DETERMINERS for word in before[-1:])
        later = [each.start for each in spans if each.start > span.start]
        later = [at for at in later if shape != "number" or words[at].is_literal or words[at].is_name]
        rest = words[span.stop : min(later, default=len(words))]
        after = list(takewhile(lambda word: word.key not in PREPOSITIONS, rest))
        after = after if shape == "number" or is_described or not later else []
        if shape == "number" and after and stem(after[0].key) in LENGTHS:
            text, own = f"{text} {LENGTHS[stem(after[0].key)]}", (*own, after[0])
        cue, goes_to = _cue(words[: span.start]), any(word.key == "to" for word in rest)
        if cue == "to" and clause.verb and clause.verb.idea == concept("create"):
            cue = "in"  # what is added goes to a place, and does not become it
        if cue == "of" and goes_to:  # "the name of X to Y" names Y's field
            around = []
        else:
            around, since = [*before, *after], span.stop + len(after)
        is_denied = clause.mood == "remark" and any(word.negates for word in words[: span.start])
        is_replaced = (cue == "from" and goes_to) or (cue == "for" and words[0].key == "substitute")
        is_each = cue in ("every", "each") and shape != "number"
        yield Value(
            text=text,
            words=own,
            clause=clause,
            shape=shape,
            cue=cue,
            context=frozenset(word.idea for word in around if not word.is_idle and word is not clause.verb),
            is_described=is_described,
            is_old=is_denied or is_replaced or is_each or clause.mood == "instead",
        )


def _cue(before: Sequence[Token]) -> str:
    """The last word that brings a value in. "Call this sheet" does so from a distance."""
    if _tells(before):
        return before[-1].key
    return next((word.key for word in reversed(before) if word.key in _CUES and not word.is_literal), "")


def _tells(words: Sequence[Token]) -> bool:
    """Whether they end with a word such as "named". After an article it only describes: "a named range"."""
    *_, earlier, last = ["", "", *("" if word.is_literal else word.key for word in words)]
    return last in _TELLING and not (last.endswith("ed") and earlier in ARTICLES)


def _spans(clause: Clause, known: frozenset[str], taken: set[Token]) -> Iterator[range]:
    """A value without quotes never holds a preposition, since where it ends could then not be told."""
    words, at = clause.words, 0
    while at < len(words):
        word, stop = words[at], at + 1
        is_told = _tells(words[:at]) and words[at - 1].key not in ("call", "name")
        is_told &= word.key not in (*PREPOSITIONS, *DETERMINERS, ":") or word.is_name
        is_label = at > 0 and words[at - 1].key == ":" and word.idea in known  # as in "a member: city Oslo"
        begins_name = at > 0 and word.is_name and words[at - 1].text in _RESULT  # "to This Week"
        if word in taken or (is_label and not (word.is_name or word.is_literal)):
            pass
        elif word.is_literal and not (word.key.isdigit() and is_told):
            yield range(at, stop)
        elif is_told or begins_name or (word is not clause.verb and not word.is_idle):
            while stop < len(words) and words[stop] not in taken and _goes_on(words, stop, is_told):
                stop += 1
            yield from _trimmed(words, range(at, stop), is_told, known)
        at = stop


def _goes_on(words: Sequence[Token], at: int, is_told: bool) -> bool:
    word = words[at]
    if word.kind == "shaped":
        return word.key.isdigit() and (is_told or words[at - 1].is_name)
    is_plain = word.kind == "word" and word.key not in PREPOSITIONS
    return is_plain and (is_told or word.is_name or not word.is_idle)


def _trimmed(words: Sequence[Token], span: range, is_told: bool, known: frozenset[str]) -> Iterator[range]:
    """Without the procedure's own words at its ends: "Travel" of "the Travel folder"."""
    while len(span) > 1 and (words[span[-1]].key in _TRAILING or words[span[-1]].idea == "all"):
        span = span[:-1]
    is_all = len(span) == 1 and words[span.start].idea == "all"
    last = words[span[-1]]  # in "call it Tax later", where the value ends cannot be told
    runs_on = len(span) > 1 and not (last.is_name or last.is_idle) and is_like_idle(last.key)
    if is_all or runs_on or any(words[at].key in VAGUE | LIMITS for at in span):
        return
    is_described = span.start > 0 and words[span.start - 1].key in DETERMINERS
    if is_told or (len(span) == 1 and span.start > 0 and not is_described):
        yield span
        return
    is_cut = len({words[at].idea in known for at in span if words[at].idea != "all"}) > 1
    if is_cut and not (is_described or any(words[at].is_name for at in span)):
        return  # nothing tells whether "page count" is one value, or "count" alone is
    for is_own, run in groupby(span, lambda at: words[at].is_name or words[at].idea not in known | {"all"}):
        indexes = list(run)
        if is_described:  # "the Cost column": the name is the value, and the noun says what it is
            indexes = [at for at in indexes if words[at].is_name or words[at].is_literal] or indexes
        if is_own:
            yield range(indexes[0], indexes[-1] + 1)


def _fit(value: Value, slot: Slot, rewrites: bool) -> float | None:
    """How well a value suits a slot; None if it cannot go there."""
    label = ideas(slot.label) - (ACTIONS if slot.taught else set())  # "New File" names no field by "new"
    named = len(label & value.context) / len(label) if label else 0.0
    if value.cue in _NAMING and value.is_result and label & {concept("name"), concept("title")}:
        named = max(named, 0.5 + 0.5 / len(label))
    is_order = not (value.is_marked or rewrites) and any(w.idea in QUALITIES | ACTIONS for w in value.words)
    if slot.kind == "flag" or is_order or _is_relative(value, slot) or (named < 0.5 and not slot.taught):
        return None
    if value.clause.mood == "remark" and not (value.is_spelled and slot.kind in ("text", "file", "item")):
        return None
    shape = "cells" if slot.label == "cell" else shape_of(slot.example) if slot.taught else value.shape
    fit = 1 + 2 * named + (shape == value.shape != "text")
    if shape == value.shape == "cells":  # best of all, a range for a range and a cell for a cell
        fit += 1 + 0.5 * ((":" in slot.example) == (":" in value.text))
    if slot.kind == "item":
        fit += 0.5 * (value.cue in _PLACE) + 0.5 * value.is_described + 1.7 * slot.required
        return fit if _is_item(value, slot) else None
    if slot.kind == "choice":  # an option that the video does not show
        is_alike = (shape == "number") == (value.shape == "number")
        is_value = value.cue not in _NAMING and (value.is_marked or (named and value.is_result))
        return fit - 0.5 if is_alike and is_value else None
    is_sure = bool(named) or rewrites
    is_place = value.cue in _PLACE and value.shape == "text" and not is_sure
    if is_place and value.words[0].kind != "quoted" and cosines([value.text], [slot.example])[0, 0] < _ALIKE:
        return None  # "on the Desktop" is no name, though "from Bergen" is a town
    if not _may_be_typed(value, slot, shape, bool(named), rewrites):
        return None
    return fit + 0.5 * (value.cue in _NAMING) - 0.5 * is_place + 2.2 * slot.required


def _is_relative(value: Value, slot: Slot) -> bool:
    """Whether a number is the size of a change: "increase it by 2", "2 seconds slower"."""
    if value.words[0].kind != "shaped" or value.shape != "number" or value.cue == "to":
        return False
    later = (word for word in value.clause.words if word.start > value.words[0].start)
    last = list(takewhile(lambda word: not word.is_idle, later))[-1:]
    compares = any(word.key.endswith("er") and word.idea not in ideas(slot.label) for word in last)
    return compares or any(word.key in RELATIVE for word in value.clause.words)


def _is_item(value: Value, slot: Slot) -> bool:
    """Plain words will do, since the screen must show them. "The oldest" only describes."""
    describes = any(is_listed(word.key) or word.key.endswith("est") for word in value.words)
    return value.is_marked or (slot.required and value.is_described and not describes)


def _may_be_typed(value: Value, slot: Slot, shape: str, is_named: bool, rewrites: bool) -> bool:
    """Whatever is typed will be read back as right, so the sentence must leave no doubt of it."""
    clause, first = value.clause, value.words[0]
    if slot.kind == "number":
        return value.shape == "number"
    if shape in _EXACT_SHAPES and value.shape == "text" and not value.is_spelled:
        return False  # a plain word is no address, even beside the field's name
    is_result = slot.required and value.cue in ("to", "as", "for")
    if shape != value.shape and not (is_named or rewrites):
        is_code = is_result and (shape, value.shape) == ("text", "cells")  # "Q3" need not be a cell
        is_count = value.shape == "number" and not value.cue  # "3 folders"
        if is_count or (_EXACT_SHAPES & {shape, value.shape} and not is_code):
            return False
    if value.is_described and value.cue in ("as", "call", "name") and first.kind != "quoted":
        return False  # "as a PDF", "call the Sheet1 tab"
    if clause.follows and clause.words == value.words and not first.is_literal:
        return False  # "Profit and Loss" may be one value or two
    later = [word.key for word in clause.words if word.start > value.words[-1].start]
    if not value.is_marked and DETERMINERS.intersection(later[:1]):
        return False  # it is a verb, as in "to match its title"
    is_placed = (
        (is_named and (slot.taught or value.is_result)) or is_result or (rewrites and value.cue not in _PLACE)
    )
    return value.is_marked or (is_placed and not value.is_described)


def place(values: Sequence[Value], slots: Sequence[Slot], rewrites: bool) -> tuple[dict[str, Value], bool]:
    """The value of each slot that gets one, and whether another placing is about as good.

    `slots` are in the order of their stages, in which what is there comes before what it becomes.
    A procedure that `rewrites` text may take any word as a value.
    """
    values = values[:_MOST_VALUES]
    fits = [{at: fit for at, slot in enumerate(slots) if (fit := _fit(v, slot, rewrites))} for v in values]
    names = [at for at, v in enumerate(values) if v.shape == "text" and not (v.is_result or v.is_old)]
    if len(names) > 1:  # only their likeness to the video's values may tell them apart
        close = cosines([values[at].text for at in names], [slot.example for slot in slots])
        for at, row in zip(names, close, strict=True):
            fits[at] = {slot: fit + row[slot] for slot, fit in fits[at].items()}
    # Each value tries its best slots, or none. Many values try only one each, to keep the search short.
    tried = 3 if len(values) < 7 else 1
    choices = [[*sorted(own, key=own.__getitem__, reverse=True)[:tried], None] for own in fits]
    is_pair = rewrites or sum(slot.required for slot in slots) == 2 or any(s.kind == "item" for s in slots)
    scored = []
    for chosen in product(*choices):
        placing = {at: values[number] for number, at in enumerate(chosen) if at is not None}
        own_fits = [own[at] for own, at in zip(fits, chosen, strict=True) if at is not None]
        if len(placing) == len(own_fits) and not _ends_with_old(placing):
            scored.append((sum(own_fits) + _fit_together(placing, is_pair), placing))
    (top, best), *others = sorted(scored, key=lambda pair: -pair[0])
    rivals = [list(other.values()) for score, other in others[:3] if top - score < _MARGIN]
    return {slots[at].name: value for at, value in best.items()}, list(best.values()) in rivals


def _ends_with_old(placing: Mapping[int, Value]) -> bool:
    last = placing[max(placing)] if placing else None
    return bool(last and last.is_old and last.clause.mood != "remark")


def _fit_together(placing: Mapping[int, Value], is_pair: bool) -> float:
    """Values that must have a place count most. They keep their order, but an old one precedes a new one."""
    total = 0.0
    for value in placing.values():
        is_free = value.clause.mood == "remark" and value.words[0].kind != "quoted"
        total += -0.4 if is_free else 2.0 * value.is_marked
    for (at, one), (other_at, other) in combinations(placing.items(), 2):
        rank, other_rank = (2 * value.is_result - value.is_old for value in (one, other))
        if (at > other_at) != (rank > other_rank):
            total -= 1.5 if rank != other_rank else 0.3 if is_pair or one.shape == "number" else 0.1
    return total
