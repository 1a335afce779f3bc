"""Some clauses of an instruction against one procedure: the values that they give it."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from .conventions import shape_of
from .instruction import Clause, Token, among, ideas, is_negative, meant_by
from .lexicon import ACTIONS, DETERMINERS, DOCUMENTS, IMPLIES, Paraphrases, concept
from .records import OFF, ON, SELECTED, Call, Drag, Slot
from .values import Value, place, values_in
from .vocabulary import Vocabulary

_CREATE, DELETE = concept("create"), concept("delete")
_AT_HAND = ("this", "these", "selected", "current")
_CHANGING = frozenset(map(concept, ("change", "instead", "become", "into")))


class Match:
    """`remarks` may supply a value, or say what "it" is. `alike` has the paraphrases of their words."""

    def __init__(
        self, vocabulary: Vocabulary, clauses: Sequence[Clause], remarks: Sequence[Clause], alike: Paraphrases
    ) -> None:
        self.vocabulary, self.procedure = vocabulary, vocabulary.procedure
        self.clauses, self.remarks, self.alike = clauses, remarks, alike
        self.values: dict[str, str] = {}
        self.used: set[Token] = set()  # the words that gave a value
        self.switched: set[Clause] = set()  # the clauses whose negations went into a flag
        self.problems: list[str] = []
        self._hinted = self._meant([word for each in remarks if each.mood == "remark" for word in each.words])
        told = {word for value in self._values_in(clauses) if value.is_told for word in value.words}
        for clause in clauses:
            free = [word for word in clause.words if word not in told and not word.is_idle]
            self._choose(free)
            self._switch(clause, [word for word in free if word not in self.used])
        self._place_values()
        self.named = [self.procedure.slot(name) for name in self.values]
        if self._is_asked_for():
            self._apply_defaults()
        else:
            self.problems.insert(0, "No guide teaches this.")
        self.problems += filter(None, [vocabulary.lacking(self.values)])

    @property
    def call(self) -> Call:
        names = [slot.name for slot in self.procedure.slots]
        values = {name: self.values[name] for name in names if name in self.values}
        return Call(procedure=self.procedure, values=values, words=", ".join(c.text for c in self.clauses))

    @property
    def evidence(self) -> float:
        """How much of the procedure the clauses ask for."""
        values = sum(0.3 if slot.taught else 0.1 for slot in self.named)
        tie_break = 0.01 * bool(self.vocabulary.actions & self.asked)  # the same verb is the nearer
        return self._coverage(hints=0.5) + values + tie_break

    @cached_property
    def asked(self) -> set[str]:
        """The clauses' concepts, with that of a verb which they share, or else what their wording implies."""
        said = [word for clause in self.clauses for word in clause.words if not word.is_literal]
        # "Sidebar" is close to "toolbar", so a paraphrase counts only beside a value that has found its slot.
        asked = self._meant(said) if self.named else meant_by(said)
        if verbs := [verb for clause in self.clauses if (verb := clause.head.verb)]:
            return asked | meant_by(verbs)
        firsts = [each.head.words[0] for each in (*self.clauses, *self.remarks) if each.mood != "remark"]
        keys = {word.key for word in (*said, *firsts)}
        return asked | {concept(action) for action, signs in IMPLIES.items() if signs & keys}

    @property
    def names_goal(self) -> bool:
        """Whether a wording of the goal is asked for in full. A bare verb does not name an item's kind."""
        wordings = [ideas(alias) for alias in self.vocabulary.aliases]
        if any(slot.kind == "item" for slot in self.procedure.slots):
            wordings = [own for own in wordings if own - ACTIONS]
        return any(own <= self.asked for own in wordings)

    def _meant(self, words: Sequence[Token]) -> set[str]:
        return meant_by(words).union(*(self.alike.get(word.key, ()) for word in words))

    def _coverage(self, hints: float) -> float:
        """The largest share of one of the goal's wordings that is asked for. `hints` weighs the remarks."""
        hinted, wordings = self._hinted - self.asked, list(map(ideas, self.vocabulary.aliases))
        if self.vocabulary.is_settings:  # a setting is known by what it is about, not by "add" or "choose"
            wordings = [own - ACTIONS or own for own in wordings]
        shares = ((len(own & self.asked) + hints * len(own & hinted)) / len(own) for own in wordings)
        return max(shares, default=0)

    def _is_asked_for(self) -> bool:
        actions, goal, enough = self.vocabulary.actions, self.vocabulary.goal, 0.3 if self.named else 0.5
        options = [slot for slot in self.named if self.values[slot.name] in slot.options]
        if self.vocabulary.is_settings:
            labelled = [s.kind == "flag" or s in options or ideas(s.label) & self.asked for s in self.named]
            return bool(labelled and all(labelled)) or self._coverage(hints=0.5) >= enough
        if any(slot.taught for slot in options) and DELETE not in actions:
            return True
        if actions == {_CREATE}:
            first, things = self.clauses[0], self.vocabulary.things
            if self.asked.isdisjoint(things):
                return False  # anything may be added, so the verb alone asks for nothing
            if self.named and first.words[0].idea in (things if first.has_verb else goal):
                return True  # the thing itself as a verb, as in "comment on B4"
        has_action = not actions or bool(ACTIONS & goal & self.asked)
        return has_action and self._coverage(hints=0) >= enough

    def _values_in(self, clauses: Sequence[Clause]) -> list[Value]:
        known = self.vocabulary.known | ideas(" ".join(slot.label for slot in self.procedure.slots))
        return [value for clause in clauses for value in values_in(clause, known, self.used)]

    def _unset(self, kind: str) -> list[Slot]:
        return [slot for slot in self.procedure.slots if slot.kind == kind and slot.name not in self.values]

    def _choose(self, words: Sequence[Token]) -> None:
        """An option is chosen by all the words that it does not share with its list's label."""
        for slot in self._unset("choice"):
            free = [word for word in words if word not in self.used]
            said = frozenset[str]().union(*(ideas(word.key) for word in free))
            own = {option: ideas(re.sub(r"\(.*?\)", "", option)) for option in slot.options}
            if slot.taught:
                own = {option: each - ideas(slot.label) for option, each in own.items()}
            else:  # it must be named in full, and by more than the goal's own words
                own = {option: each for option, each in own.items() if each - self.vocabulary.known}
            fitting = {option: each for option, each in own.items() if each and each <= said}
            fullest = {each for each in fitting.values() if not any(each < it for it in fitting.values())}
            if len(fullest) == 1:
                self.values[slot.name] = next(option for option, each in fitting.items() if each in fullest)
                self.used |= among(free, ideas(self.values[slot.name]))

    def _switch(self, clause: Clause, words: Sequence[Token]) -> None:
        """Set the one flag that a clause names best."""
        said = meant_by(words)
        fit_of = {True: self._taught_fit, False: self._shown_fit}
        fits = [(fit_of[slot.taught](slot, clause, said), slot) for slot in self._unset("flag")]
        top = max((fit for fit, _ in fits), default=0)
        best = [slot for fit, slot in fits if fit == top > 0]
        if len(best) == 1:
            flag = best[0]
            self.values[flag.name] = self._state(clause, flag.label, ON if flag.label else flag.example)
            self.used |= among(words, ideas(flag.label))

    def _taught_fit(self, flag: Slot, clause: Clause, said: set[str]) -> float:
        """A box that the video uses is named by most of its label, or by words that no other control has."""
        label, refers_back = (
            ideas(flag.label),
            any(word.key in ("it", "that", "them") for word in clause.words),
        )
        shared = label & (said | self._hinted if refers_back else said)
        told = ideas(flag.about) & said - DOCUMENTS - label  # by the narrator's words for it
        others = [other for other in self.procedure.slots if other.taught and other != flag]
        distinct = (shared | told) - ideas(" ".join(f"{other.label} {other.about}" for other in others))
        is_distinct = distinct and (len(shared | told) > 1 or 2 * len(shared) == len(label))
        return len(shared) + 0.5 * len(told) + 0.1 if is_distinct or 2 * len(shared) > len(label) else 0

    def _shown_fit(self, flag: Slot, clause: Clause, said: set[str]) -> float:
        """A box that the video only shows needs most of its label, and a word that the goal lacks."""
        if any(word.kind == "shaped" and shape_of(word.value) == "number" for word in clause.words):
            return 0  # the label's words may only name the number, as in "a spacing of 2"
        label = ideas(flag.label)
        shared, needed = label & said, 1 if clause.verb and clause.verb.idea in label else 0.66
        is_named = len(shared) >= needed * len(label) and shared - self.vocabulary.goal - DOCUMENTS
        return len(shared) ** 2 / len(label) if is_named else 0

    def _state(self, clause: Clause, wording: str, state: str) -> str:
        """`state` if the clause and the wording agree in being for or against, and else its opposite."""
        self.switched.add(clause)

        def is_against(each: Clause) -> bool:
            removes = each.verb is not None and each.verb.idea == DELETE and DELETE not in ideas(wording)
            return (sum(word.negates for word in each.words) + removes) % 2 == 1

        against = is_against(clause)
        if clause.head is not clause and not any(word.negates or word.key == "on" for word in clause.words):
            against = is_against(clause.head)
            is_noun = clause.words[0].key in DETERMINERS or ideas(clause.text) <= ideas(wording)
            if against and (clause.joint == "but" or not is_noun):
                self.problems.append(f"It is not clear whether “{clause.text}” is to be on or off.")
        return state if against == is_negative(wording) else {ON: OFF, OFF: ON}[state]

    def _place_values(self) -> None:
        names = [stage.slot for stage in self.procedure.stages]
        names += [stage.op.onto_slot for stage in self.procedure.stages if isinstance(stage.op, Drag)]
        unset = [name for name in dict.fromkeys(names) if name and name not in self.values]
        clauses = [clause for clause in (*self.clauses, *self.remarks) if clause.mood != "keep"]
        # Any word may be what is replaced, so plain words count only where the verb itself says so.
        said = {w.idea for each in clauses for w in (*each.head.words, *each.words) if not w.is_literal}
        rewrites = self.vocabulary.rewrites and bool(said & (self.vocabulary.actions | _CHANGING))
        found = sorted(self._values_in(clauses), key=lambda value: value.words[0].start)
        if not rewrites:
            found = [value for value in found if not self._is_label(value)]
        placed, is_tie = place(found, [self.procedure.slot(name) for name in unset], rewrites)
        if is_tie or (rewrites and len(placed) > 1 and not self._has_direction(placed)):
            self.problems.append(f"It is not clear which value goes where: {', '.join(placed)}.")
        self.values |= {name: value.text for name, value in placed.items()}
        # A value that is given up, as 8 is in "from 8 to 2", needs no slot. Nor does one that is repeated.
        old = [value for value in found if value.is_old and value.clause.mood != "remark" and self.values]
        again = [value for value in found if value.is_spelled and value.text in self.values.values()]
        self.used |= {word for value in (*placed.values(), *old, *again) for word in value.words}

    def _is_label(self, value: Value) -> bool:
        """Whether its words only repeat those of the procedure, and nothing marks them as a value."""
        if value.is_told or value.words[0].is_literal:
            return False
        fields = "" if value.is_marked else " ".join(slot.label for slot in self.procedure.slots)
        return ideas(value.text) <= self.vocabulary.labels | ideas(f"{self.procedure.guide} {fields}")

    def _has_direction(self, placed: Mapping[str, Value]) -> bool:
        """Whether more than their order tells what is replaced from what replaces it."""
        names_field = (
            value.context & ideas(self.procedure.slot(name).label) for name, value in placed.items()
        )
        return any(value.is_result or value.is_old for value in placed.values()) or any(names_field)

    def _apply_defaults(self) -> None:
        """What the goal takes for granted, unless only another control of its page was asked for."""
        if self.vocabulary.is_settings and self.named and not any(slot.taught for slot in self.named):
            return
        names_other = any(w.is_name and w not in self.used for clause in self.remarks for w in clause.words)
        is_at_hand = any(word.key in _AT_HAND for clause in self.clauses for word in clause.words)
        for slot in (slot for slot in self.procedure.slots if slot.name not in self.values):
            if slot.kind == "flag" and slot.default and not self.named:  # the goal itself may be negated
                wording = max(self.vocabulary.aliases, key=lambda alias: len(ideas(alias) & self.asked))
                self.values[slot.name] = self._state(self.clauses[0], wording, slot.default)
            elif slot.default is not None and not (slot.kind == "choice" and names_other):
                self.values[slot.name] = slot.default
            elif slot.kind == "item" and slot.required and is_at_hand and slot == self.procedure.slots[0]:
                self.values[slot.name] = SELECTED
