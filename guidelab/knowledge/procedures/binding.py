"""From an instruction, or from a name and values, to calls of procedures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from ...core.errors import GuidelabError
from ...core.text import plain
from .accounting import leftover
from .conventions import shape_of
from .instruction import Clause, Token, among, ideas, read_clauses
from .lexicon import DOCUMENTS, concept, paraphrases
from .matching import Match
from .records import OFF, ON, Binding, Call, Press, Procedure, Slot, Stage
from .vocabulary import Vocabulary

# Every editor has it, so no video needs to teach it.
SAVE = Procedure(name="save", goal="Save", stages=[Stage(op=Press(keys="ctrl+s"), purpose="commit")])
_SAVED = {*DOCUMENTS, *map(concept, ("save", "work", "result", "after", "drawing", "sheet", "all"))}
_STATES = {**dict.fromkeys(("on", "true", "yes", "1"), ON), **dict.fromkeys(("off", "false", "no", "0"), OFF)}
_PRONOUNS = ("it", "that", "this", "them")
_MOST_CLAUSES, _MOST_WORDS = 16, 200


def bind(instruction: str, procedures: Sequence[Procedure]) -> Binding:
    """Calls that account for every word with a meaning, or else a refusal that names those left over."""
    clauses, binding = read_clauses(instruction), Binding(instruction=instruction)
    if not procedures:
        return binding.replace(refusal="No guide teaches this.")
    if len(clauses) > _MOST_CLAUSES or sum(len(clause.words) for clause in clauses) > _MOST_WORDS:
        return binding.replace(refusal="The instruction is too long to bind. Give one task at a time.")
    search = _Search(procedures, clauses)
    for earlier, clause in pairwise(clauses):
        # In "The list should be in capitals. Change it", the task would be lost with the remark.
        is_bare = clause.mood == "order" and clause not in search.orders and clause.words[-1].key in _PRONOUNS
        if is_bare and earlier not in search.orders:
            refusal = f"It is not clear what “{clause.text}” asks for."
            return binding.replace(refusal=refusal, leftover=[clause.text])
    saving = [clause for clause in search.orders if _only_saves(clause)]
    orders = [clause for clause in search.orders if clause not in saving]
    bans = [clause for clause in orders if search.is_ban(clause, orders)]
    matches = search.best(tuple(clause for clause in orders if clause not in bans))
    calls = [match.call for match in matches]
    if faulty := [match for match in matches if search.faults(match)]:
        left = dict.fromkeys(word.text for match in faulty for word in search.leftover(match))
        refusal = _refusal(faulty[0], search.leftover(faulty[0]))
        return binding.replace(refusal=refusal, leftover=list(left), nearest=calls)
    forbidden = [clause for clause in saving if any(word.negates for word in clause.words)]
    if forbidden and (saver := next(filter(_saves, calls), None)):
        refusal = f"“{saver.procedure.goal}” saves as one of its steps, against “{forbidden[0].text}”."
        return binding.replace(refusal=refusal, leftover=[forbidden[0].text])
    if saving and not forbidden:
        earlier_calls = sum(match.clauses[0].words[0].start < saving[-1].words[0].start for match in matches)
        calls.insert(earlier_calls, Call(procedure=SAVE, words=saving[-1].text))
    if not calls or (not matches and any(clause.mood == "remark" for clause in search.remarks)):
        return binding.replace(refusal="The instruction asks for nothing that a guide teaches.")
    # Any words that were passed over, such as "without touching the original", may speak against saving.
    is_doubtful = any(clause.mood == "keep" for clause in clauses) or (search.remarks and not saving)
    ignored = [clause.text for clause in (*search.remarks, *bans, *forbidden)]
    return binding.replace(
        calls=calls, ignored=ignored, saves=False if forbidden else None if is_doubtful else True
    )


def _saves(call: Call) -> bool:
    """A Save button in a dialog only accepts that dialog."""
    stages = (stage for stage in call.stages if stage.before.layer != "dialog")
    return any(stage.op == SAVE.stages[0].op or plain(stage.locator.label) == SAVE.name for stage in stages)


def _only_saves(clause: Clause) -> bool:
    words = [word for word in clause.words if not word.is_idle]
    is_plain = all(word.idea in _SAVED and not (word.is_literal or word.is_name) for word in words)
    return is_plain and any(word.idea == concept("save") for word in words)


class _Search:
    """The way to share clauses out among procedures that leaves least over, in the fewest calls."""

    def __init__(self, procedures: Sequence[Procedure], clauses: Sequence[Clause]) -> None:
        self.vocabularies = [Vocabulary(procedure) for procedure in procedures]
        known = {word for vocabulary in self.vocabularies for word in vocabulary.words}
        words = [word for clause in clauses for word in clause.words if word.kind == "word"]
        self.alike = paraphrases(
            sorted({w.key for w in words if not (w.is_idle or w.is_name)}), sorted(known)
        )
        self.leftover = cache(leftover)
        self.remarks: list[Clause] = []
        orders = [c for c in clauses if c.mood == "order" or (c.mood == "either" and self._is_order(c))]
        self.orders = [c for c in orders if not all(word.is_idle and not word.negates for word in c.words)]
        others = [clause for clause in clauses if clause not in orders]
        self.remarks = [replace(c, mood="remark") if c.mood == "either" else c for c in others]
        self.best, self.match = cache(self._best), cache(self._match)

    def faults(self, match: Match) -> int:
        return len(self.leftover(match)) + 2 * len(match.problems)

    def _is_order(self, clause: Clause) -> bool:
        """What may be a remark is an order if it can be done, and begins with a word of what it does."""
        match, first = self._match((clause,)), [word for word in clause.words if not word.is_idle][:1]
        is_verb = match.used.intersection(first) or among(first, match.vocabulary.goal)
        return bool(is_verb) and not self.faults(match)

    def _match(self, clauses: tuple[Clause, ...]) -> Match:
        matches = (Match(vocabulary, clauses, self.remarks, self.alike) for vocabulary in self.vocabularies)
        return min(matches, key=lambda match: (self.faults(match), -match.evidence))

    def _best(self, clauses: tuple[Clause, ...]) -> list[Match]:
        ways = ([self.match(clauses[:n]), *self.best(clauses[n:])] for n in range(len(clauses), 0, -1))
        return min(ways, key=lambda way: (sum(map(self.faults, way)), len(way)), default=[])

    def is_ban(self, clause: Clause, orders: Sequence[Clause]) -> bool:
        """Whether it only forbids something else that is taught, which is then simply not done."""
        others = tuple(other for other in orders if other != clause)
        if not others or not any(word.negates for word in clause.words[:2]):
            return False
        asked = ideas(clause.text) - DOCUMENTS
        named = {each for each in self.vocabularies if asked <= each.known and asked & each.actions}
        is_done = named.intersection(match.vocabulary for match in self.best(others))
        return bool(named and not is_done and self.faults(self.match((clause,))))


def _refusal(match: Match, left: Sequence[Token]) -> str:
    words = ", ".join(f"“{word.text}”" for word in sorted(set(left), key=lambda word: word.start))
    if not words:
        return match.problems[0]
    if not match.evidence:
        return f"No guide teaches this: nothing accounts for {words}."
    return f"The nearest thing taught is “{match.procedure.goal}”, which has no place for {words}."


def call_of(procedures: Sequence[Procedure], name: str, values: Mapping[str, str]) -> Call:
    """A checked call by name, with its defaults. The name may be left out where only one procedure fits."""
    procedure, given = _called(procedures, name) if name else _taking(procedures, values), {}
    for key, value in values.items():
        slot = next((slot for slot in procedure.slots if plain(slot.name) == plain(key)), None)
        if slot is None:
            raise GuidelabError(
                f"{procedure.name} has no value called {key!r}", _choose_from(procedure.slots)
            )
        given[slot.name] = _checked(slot, value)
    is_own = not given or any(procedure.slot(key).taught for key in given)
    defaults = {slot.name: slot.default for slot in procedure.slots if slot.default is not None and is_own}
    if problem := Vocabulary(procedure).lacking(defaults | given):
        raise GuidelabError(problem.removesuffix("."), "Give it with --set NAME=VALUE.")
    return Call(procedure=procedure, values=defaults | given)


def _called(procedures: Sequence[Procedure], name: str) -> Procedure:
    fitting = [each for each in procedures if plain(each.name) == plain(name)]
    if len(fitting) > 1:
        raise GuidelabError(f"Several guides have a procedure {name!r}", "Give one guide.")
    if not fitting and plain(name) != SAVE.name:
        raise GuidelabError(f"There is no procedure {name!r}", _choose_from([*procedures, SAVE]))
    return fitting[0] if fitting else SAVE


def _taking(procedures: Sequence[Procedure], names: Iterable[str]) -> Procedure:
    fitting = [each for each in procedures if {*map(plain, names)} <= {plain(s.name) for s in each.slots}]
    if len(fitting) != 1:
        remedy = _choose_from(fitting or [*procedures, SAVE])
        raise GuidelabError("The values do not tell which procedure to run", remedy)
    return fitting[0]


def _choose_from(named: Sequence[Procedure | Slot]) -> str:
    return f"Choose from {', '.join(each.name for each in named)}." if named else "It takes none."


def _checked(slot: Slot, value: str) -> str:
    if slot.kind == "flag":
        if value.strip().casefold() not in _STATES:
            raise GuidelabError(f"{slot.name} cannot be {value!r}", "Give on or off.")
        return _STATES[value.strip().casefold()]
    if slot.kind == "number" and slot.taught and shape_of(value) != "number":
        raise GuidelabError(f"{slot.name} cannot be {value!r}", "Give a number.")
    if not value.strip() and slot.kind != "text":
        raise GuidelabError(f"{slot.name} is empty", "Give it a value.")
    return value
