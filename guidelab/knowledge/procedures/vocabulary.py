"""The words that a procedure accounts for, and the values that it needs."""

import re
from collections.abc import Mapping
from itertools import takewhile

from ...core.text import words
from .conventions import is_settings
from .instruction import content_words, ideas
from .lexicon import ACTIONS, DOCUMENTS, PREPOSITIONS, concept
from .records import Press, Procedure

ALL = concept("all")
_REWRITING = frozenset(map(concept, ("replace", "find")))


class Vocabulary:
    """The concepts of a procedure. The video's own values are not among them."""

    def __init__(self, procedure: Procedure) -> None:
        self.procedure = procedure
        stages = [stage for stage in procedure.stages if not stage.slot]
        labels = [stage.locator.label for stage in stages]
        labels += ["end" for stage in stages if stage.op == Press(keys="ctrl+end")]
        self.aliases = [alias for alias in procedure.aliases if ideas(alias) and not is_settings(alias)]
        self.goal = ideas(" ".join(self.aliases))
        # The title of a menu, such as File, says nothing of what is acted on.
        titles = [s.locator.label for s in stages if s.before.layer != "menu" and s.after.layer == "menu"]
        self.labels = self.goal | (ideas(" ".join(labels)) - (ideas(" ".join(titles)) & DOCUMENTS))
        self._purposes = {stage.purpose for stage in stages}
        # On a page of settings each control stands for itself. Elsewhere, controls serve a command.
        has_command = self._purposes & {"do", "commit"} or any(slot.required for slot in procedure.slots)
        self.is_settings = any(map(is_settings, labels)) or not has_command
        verbs = (concept(word) for alias in self.aliases for word in _verbs(alias))
        self.actions = frozenset() if self.is_settings else ACTIONS.intersection(verbs)
        self.things = {_thing(alias) for alias in self.aliases} - {""}  # what it is about
        self.rewrites = bool(self.actions & _REWRITING)
        given = (f"{slot.example} {' '.join(slot.options)}" for slot in procedure.slots if slot.taught)
        spoken = ideas(procedure.about) - ideas(" ".join(given))
        app = [] if procedure.guide.istitle() else re.findall(r"(?<= )[A-Z]\w+|^\w+(?=:)", procedure.guide)
        self.application = frozenset(concept(name.casefold()) for name in app)
        self.known = self.labels | (spoken - {ALL}) | DOCUMENTS | self.application
        if self.is_settings or self.rewrites or any(stage.op == Press(keys="ctrl+a") for stage in stages):
            self.known |= {ALL}
        texts = [*self.aliases, *labels, procedure.about, *(f"{s.label} {s.about}" for s in procedure.slots)]
        self.words = {word for text in texts for word in content_words(text)}

    def lacking(self, values: Mapping[str, str]) -> str:
        """Which value is missing, if a call with only these would do nothing, or the wrong thing."""
        slots = self.procedure.slots
        settable = [slot for slot in slots if slot.kind != "item"]
        needed = [slot for slot in slots if slot.required and slot.name not in values]
        if not any(slot.name in values for slot in settable):
            has_defaults = self.actions or all(slot.kind == "text" for slot in settable if slot.taught)
            commits = "commit" in self._purposes and not self.is_settings and has_defaults
            needed += [] if commits or "do" in self._purposes else settable
        elif self.is_settings:
            needed = [slot for slot in needed if slot.kind == "item"]
        if not needed:
            return ""
        example = f", such as “{needed[0].example}”" if needed[0].example else ""
        return f"“{self.procedure.goal}” needs a value for {needed[0].name}{example}."


def _thing(alias: str) -> str:
    """The concept of its last word before any preposition: "file" of "Create an empty file in Thunar"."""
    own = content_words(" ".join(takewhile(lambda word: word not in PREPOSITIONS, words(alias))))
    return concept(own[-1]) if own else ""


def _verbs(alias: str) -> list[str]:
    """Its first word, and the third of "Find and Replace"."""
    first = words(alias)[:3]
    return first[::2] if first[1:2] == ["and"] else first[:1]
