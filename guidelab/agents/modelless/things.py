"""Which file, row or word is worked on. The video's is an example, and the instruction names its own."""

import re

from ...core.elements import MENU_ROLES, Element
from ...knowledge.guide import Step
from ...knowledge.wording import outcome
from .finding import by_text, labelled
from .keys import Typing
from .options import stands_with
from .request import Value, holds, shape_of
from .script import Lost, front, popups
from .walk import ITEMS, THINGS
from .words import likeness, telling, words


class Picking(Typing):
    picked: tuple[str, str] | None = None  # the last thing's label today, and in the video

    def _names_a_thing(self, step: Step, found: Element | None) -> Element | None:
        """The thing that stands for the video's, whose value thereby has its place."""
        if thing := self._named_thing(step, found):
            for value in self.request.values:
                if value.shape != "number" and (holds(thing.text, value) or likeness(value.text, thing.text)):
                    self.handled.add(value.text)
                    self.used.add(value)
        return thing

    def _named_thing(self, step: Step, found: Element | None) -> Element | None:
        commands = outcome(step) not in ("", "page", "selected") or "menu" in step.effect
        if not step.target or (step.action == "click" and (found.role not in THINGS if found else commands)):
            return None
        values = [
            value
            for value in self.request.values
            if value.shape != "number"
            and (value not in self.used or (found is None and value.text in self.handled))
        ]
        firm = [value for value in values if value.firm]
        # What is moved or copied is fetched first, even if the video starts where it should go.
        sources = [
            value
            for value in firm
            if value not in self.used and re.search(r"\b(from|out of)( \w+)?\W*$", value.before)
        ]
        for candidates in sources, firm:
            if found and any(likeness(value.text, found.text) > 0.9 for value in candidates):
                return None
            if thing := self._by_value(step, found, candidates):
                return thing
        if (found and self.request.mentions(found.text)) or self._leads_on(step, found):
            return None
        # A name in passing counts if the guide has no word of it: "We no longer sell the Mixer."
        named = [v for v in values if not v.firm and v.text[0].isupper() and self._is_new(v.text)]
        thing = self._by_value(step, found, named)
        return (
            thing if thing and (thing.role in THINGS or thing.source == "pixels") else self._mentioned(found)
        )

    def _by_value(self, step: Step, found: Element | None, values: list[Value]) -> Element | None:
        for value in sorted(values, key=lambda value: value.shape != shape_of(step.target)):
            thing = labelled(value.text, self.seen)
            if thing and thing.role not in MENU_ROLES and (found is None or self._are_alike(found, thing)):
                return thing
        return None

    def _mentioned(self, found: Element | None) -> Element | None:
        """The one item whose name stands in the instruction as a plain word: "the imports table"."""
        pool = self.seen.elements if found and found.source == "pixels" else front(self.seen)
        items = [e for e in pool if (stands_with(found, e) if found else e.role in ITEMS)]
        items = [e for e in items if self.request.mentions(e.text) and self._is_new(e.text)]
        items = [e for e in items if e.text not in self.clicked]
        return items[0] if len({item.text for item in items}) == 1 else None

    def _is_new(self, label: str) -> bool:
        said = words(" ".join([self.guide.title, *(cue.text for cue in self.guide.narration.cues)]))
        return not telling(label) <= said

    def _are_alike(self, one: Element, other: Element) -> bool:
        panes = (element.box for element in self.seen.tree if element.role == "document")
        return stands_with(one, other) or any(
            pane.holds(one.point) and pane.holds(other.point) for pane in panes
        )

    def _leads_on(self, step: Step, found: Element | None) -> bool:
        """Whether an item only turns to the page that has the next step's target."""
        if found is None or step.action != "click" or not self.later:
            return False
        following = self.later[0]
        is_named = telling(step.target) and telling(step.target) <= words(step.narration)
        is_unseen = following.target and not by_text(self.frames[self.at + 1], self.seen)
        return bool(is_unseen or (is_named and self.own_dialogs()))

    def _note_pick(self, step: Step, target: Element) -> None:
        is_thing = target.role in (*ITEMS, "place") or (target.role == "text" and step.action != "click")
        if is_thing and step.target and not popups(self.seen) and not self._leads_on(step, target):
            self.picked = target.text, step.target

    def _check_pick(self, command: Element) -> None:
        """Delete or send only what the instruction names, never the video's example or its place."""
        if self.picked is None:
            return
        own, shown = self.picked
        if not (self.request.mentions(own) or any(holds(own, value) for value in self.request.values)):
            raise Lost(f"The video uses “{command.text}” on “{shown}”, and I cannot tell what stands for it.")
