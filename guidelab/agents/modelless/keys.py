"""Following the steps of the keyboard."""

import re

from ...core.actions import CLICKS
from ...core.elements import INPUTS, Element, has_phrase, plain
from ...knowledge.guide import Step
from ...knowledge.wording import outcome
from .finding import by_neighbours, by_text, labelled, spot
from .forms import DISMISSES, close_dialog, confirming_key, write
from .landmarks import Frame
from .recovery import search
from .request import shape_of
from .route import ASIDE
from .script import Doing, Lost, in_front, popups
from .searching import items
from .slots import Slot, assign, is_search, kind_of, pieces, with_function, with_unit
from .walk import Walk
from .words import likeness, telling, words

_PLACES = ("cell", "range", "address")  # typed to get somewhere
_SURE_TEXT = 0.8


class Typing(Walk):
    tabbed = False  # whether the video's own Tab has just led to the next field

    def _type(self, step: Step) -> Doing[None]:
        focus = self.seen.focus
        if len(step.text or "") <= 1 and focus and focus.role not in (*INPUTS, "document") and self.later:
            return  # a stray mark that was read as a letter, with no field to take it
        if (
            step.confidence < _SURE_TEXT
            and len(step.text or "") <= 2
            and self.types_next
            and not self.later[0].keys
        ):
            return  # a page that was still being drawn
        yield from self._focus(step)
        self._check_place()
        yield from self._fill(step)

    def _check_place(self) -> None:
        """Keys that are meant for a dialog must not fall into a menu or the user's document."""
        focus, opener = self.seen.focus, next((s for s in self.steps[: self.at][::-1] if outcome(s)), None)
        is_in_document = focus is not None and focus.role == "document" and not self.own_dialogs()
        is_in_menu = popups(self.seen) and any(e.role == "menu item" for e in items(self.seen))
        if opener and outcome(opener) == "dialog" and (is_in_document or (is_in_menu and not self._field())):
            raise Lost("The video types into a dialog, which has not opened here.")

    def _fill(self, step: Step) -> Doing[None]:
        """Type what stands for a step's text, and confirm it. A click has none, so it takes only a value."""
        field, shown = self._field(), step.text or ""
        text, is_given = self._text_for(step, field)
        is_address_box = field is not None and kind_of(field.value or "") in ("cell", "range")
        if is_address_box and not is_given and (yield from self._go_to_named_cell()):
            return
        is_set = bool(field and field.value) and kind_of(text) not in (*_PLACES, "formula")
        has_values = any(value.firm for value in self.request.values)
        if not is_given and not text and step.action == "type" and not (self.used or self.unplaced()):
            raise Lost(
                "The video types something that cannot be read, and the instruction does not say what."
            )
        # Where the instruction gives values, a field for which it has none is left as it is.
        is_left = not is_given and has_values and is_set and bool(self.own_dialogs())
        if text and not is_given and not is_left:
            text = self._in_place_of_example(text, field)
        if text and not is_left:
            if not self.own_dialogs() and not field and self.is_last_chance:
                self._check_values()
            yield from write(self, text, self._replaces(step, text, field))
            self.swapped[shown] = text
            self.achieved |= kind_of(text) not in _PLACES or self.is_last_chance
            yield from self._confirm(text, field)

    def _go_to_named_cell(self) -> Doing[bool]:
        """The video types an address, and the instruction names a column, a row or what a cell holds."""
        line = re.search(r"\b(?:[Cc]olumn ([A-Z]{1,2})|[Rr]ow (\d+))\b", self.request.text)
        names = (value.text for value in self.unused if value.firm and value.shape == "name")
        if line:
            self.use(line[2] or "")
            yield from write(self, f"{line[1] or 'A'}{line[2] or 1}", replace=True)
            yield from self.press("enter", "Go there.")
        elif cell := next(filter(None, (labelled(name, self.seen) for name in names)), None):
            self.use(cell.text)
            yield from self.click(cell, "This cell stands for the video's address.")
        else:
            return False
        if self.later and self.later[0].keys in ("enter", "tab"):
            self.left_out.add(self.at + 1)
        self.last = None
        return True

    def _in_place_of_example(self, text: str, field: Element | None) -> str:
        """What to type where no value fits: the video's own text only if it belongs to the way."""
        kind, label = kind_of(text), telling(field.text if field else "")
        is_example = kind in ("name", "email") and self._slots(self.at, field) and "*" not in text
        has_values = any(value.firm and value.shape != "number" for value in self.request.values)
        if not (is_example and has_values) or telling(text) <= self.request.words | words(self.guide.title):
            return text
        if ASIDE.search(self.steps[self.at].narration) or (label and not label & words(self.guide.title)):
            return ""
        raise Lost(f"The video types “{text}”, and the instruction does not say what stands for it.")

    def _field(self) -> Element | None:
        """The field that takes the keys: by the tree, or else the one that was just clicked."""
        if focus := self.seen.focus:
            return focus if focus.role in INPUTS else None
        return self.last if self.last and self.last.role in INPUTS else None

    def _replaces(self, step: Step, text: str, field: Element | None) -> bool:
        """Whether what the field holds must be selected first."""
        if field is None:
            return not self.seen.focus and bool(self.own_dialogs()) and shape_of(text) in ("file", "number")
        held = field.value or ""
        # A dialog that offers a file's name selects it without its extension.
        keeps_ending = shape_of(held) == "file" and "." not in f"{text}{step.text}"
        return field.value != "" and not held.startswith("=") and not keeps_ending

    def _confirm(self, text: str, field: Element | None) -> Doing[None]:
        """Enter, Tab or nothing, by where the text stands. The video's key is only a hint."""
        later, hint, kind = self.later, "", kind_of(text)
        if later and later[0].keys in ("enter", "tab"):
            if self.guide.corrected:
                return
            self.left_out.add(self.at + 1)
            hint, later = later[0].keys or "", later[1:]
        only_saves = all(step.keys == "ctrl+s" for step in later)
        types_on = bool(later) and later[0].action == "type"
        if types_on and self._is_next_line(later[0]):
            keys = "enter"
        elif self.own_dialogs():
            stays = bool(later) and (types_on or self._goes_on_here(len(self.steps) - len(later)))
            keys = (
                "enter"
                if hint == "enter" and not stays
                else "tab" * bool(hint or types_on or kind == "number")
            )
            if keys == "enter":
                yield from self._before_closing(self.steps[self.at])
        elif kind in (*_PLACES, "formula") and (hint or not later or later[0].role != "button"):
            keys = "enter"
        elif field and field.role == "spin button" and later:
            keys = "tab"
        elif hint == "enter" and not types_on:
            keys = confirming_key(self.seen)
        else:
            keys = hint or confirming_key(self.seen) * (types_on or (field is not None and only_saves))
        if keys:
            yield from self.press(keys, "Confirm it.")
        self.last, self.tabbed = None, keys == hint == "tab" and types_on

    def _is_next_line(self, following: Step) -> bool:
        """Whether the video types on just below, in a box of several lines."""
        focus, upper, lower = self.seen.focus, self.steps[self.at].box, following.box
        is_tall = focus is not None and (focus.role == "document" or confirming_key(self.seen) == "tab")
        return bool(is_tall and upper and lower and -4 < lower.top - upper.bottom < upper.height)

    def _goes_on_here(self, at: int) -> bool:
        """Whether a step does more in the front window than close it."""
        step = self.steps[at]
        if plain(step.target) in DISMISSES or step.action == "key":
            return False
        return bool(by_text(self.frames[at], self.seen) or by_neighbours(self.frames[at], self.seen, True))

    def _focus(self, step: Step) -> Doing[None]:
        """Mend a missed click before typing."""
        earlier = self.steps[self.at - 1] if self.at else None
        yield from self._await_dialog()
        if popups(self.seen) and earlier and outcome(earlier) == "menu" and items(self.seen):
            said = self._since_last(step.time)[0]
            yield from search(
                self, self.frame, lambda: None if popups(self.seen) else spot((0, 0)), said, True, None
            )
        focus = self.seen.focus
        if earlier and earlier.action in CLICKS and self.last and self.last.role in INPUTS:
            return
        fields = [element for element in in_front(self.seen, self.seen.tree) if element.role in INPUTS]
        if self.tabbed and focus and focus.role in INPUTS:
            return
        astray = focus is not None and focus.role not in (*INPUTS, "document")
        clicked = self.last is not None and self.last.source == "pixels" and self.last.checked is not None
        if astray or clicked or (self.own_dialogs() and (len(fields) > 1 or self.typed)):
            field = by_neighbours(Frame(self.guide, step.replace(role="field")), self.seen, fills=True)
            if field and field.role != "combo box" and not field.focused:
                yield from self.click(field, "The guide lacks the click into this field.")
                self.last = field.replace(role="field") if field.source == "pixels" else field

    def _text_for(self, step: Step, field: Element | None) -> tuple[str, bool]:
        """What to type, and whether it comes from the instruction."""
        typed = step.text or ""
        if typed and typed in self.swapped and shape_of(typed) != "number":
            return self.swapped[typed], True
        own = self._slots(self.at, field)
        slots = [*own, *(slot for at in range(self.at + 1, len(self.steps)) for slot in self._slots(at))]
        shown = words(" ".join(element.text for element in in_front(self.seen, self.seen.tree)))
        values = assign(slots, self.unused, self.known | shown, self.was_shown)
        given = {index: value for index, value in values.items() if index < len(own)}
        self.used |= set(given.values())
        if len(own) == 1 and not (typed.startswith("=") and own[0].text != typed):
            if given:
                return with_unit(given[0], field.value or "" if field else ""), True
            return (typed if own[0].text == typed else ""), False
        for index, value in given.items():  # the references of a formula
            start = typed.upper().rfind(own[index].text)
            typed = typed[:start] + value.text + typed[start + len(own[index].text) :]
        return with_function(typed, self.request), bool(given)

    def _slots(self, at: int, field: Element | None = None) -> list[Slot]:
        step = self.steps[at]
        if step.action != "type" and field is None:
            return []
        text, held = step.text or "?", field.value or "" if field else ""
        # Today's field knows better than a reading of a few small letters what kind of value it takes.
        if field and (field.role == "spin button" or kind_of(held) in ("cell", "range") or text == "?"):
            held = "0" if field.role == "spin button" else held
            text = held if held and kind_of(held) != kind_of(text) else text
        ahead = [later.target for later in self.steps[at + 1 :]]
        leads_on = shape_of(text) == "name" and telling(text) and telling(text) <= words(" ".join(ahead))
        if step.text and leads_on and not any(likeness(text, target) == 1 for target in ahead):
            return []  # a search for the setting that is clicked next
        before = [other for other in self.steps[:at] if other.action != "key"]
        label = ""
        if field and field.text and field.source == "tree":
            label = field.text
        elif before and not outcome(entry := step if step.action in CLICKS else before[-1]):
            label = entry.target if entry.target.endswith(":") else " ".join([entry.target, *entry.near[:1]])
        first = not any(other.text for other in before)
        more = any(other.text for other in self.steps[at + 1 :])
        seeks = first and is_search(label, " ".join([self.guide.title, *ahead]) if more else "")
        return [Slot(piece, label, step.narration, seeks) for piece in pieces(text, self.request)]

    def _key(self, step: Step) -> Doing[None]:
        if not (keys := step.keys):
            yield from self._without_key(step)
            return
        in_dialog = bool(self.own_dialogs()) and not popups(self.seen)
        if keys == "escape" and not self.guide.corrected and not popups(self.seen):
            if in_dialog and not (self.later and self._goes_on_here(self.at + 1)):
                yield from self._before_closing(step)
                yield from close_dialog(self)
            return
        if keys == "ctrl+a" and self._field() and not self.guide.corrected:
            return  # typing into a field replaces its text anyway
        commands = keys not in ("ctrl+a", "ctrl+c", "enter", "tab", "escape", "up", "down")
        if in_dialog and (outcome(step) == "closed" or keys in ("escape", "ctrl+s") or not self.later):
            yield from self._before_closing(step)
        elif commands and self.is_last_chance and outcome(step) != "dialog":
            self._check_values()
        if in_dialog and keys == "ctrl+s":
            yield from close_dialog(self)
        windows = len(self.seen.windows)
        yield from self.press(keys, f"Press {keys}.")
        if outcome(step) == "dialog" and len(self.seen.windows) <= windows and not self.changed:
            yield from self.wait("The dialog may still be on its way.")
        saves_nothing = keys == "ctrl+s" and len(self.steps) > 1
        self.achieved |= commands and self.changed and len(self.seen.windows) <= windows and not saves_nothing

    def _without_key(self, step: Step) -> Doing[None]:
        """The video does not show which shortcut it was. A menu has the same command under a name."""
        titles = [*re.findall(r'"(.+)"', step.effect), *step.appeared[:1]]
        said = self._since_last(step.time)[0]

        def is_titled(entry: Element) -> bool:
            opens = entry.text.endswith(("...", "…"))
            return any(likeness(t, entry.text) or (opens and words(entry.text) <= words(t)) for t in titles)

        def look() -> Element | None:
            entries = [e for e in items(self.seen) if popups(self.seen) and telling(e.text)]
            spoken = [e for e in entries if e.role != "menu" and has_phrase(said, e.text)]
            return next(filter(is_titled, entries), None) or max(
                spoken, key=lambda e: len(e.text), default=None
            )

        unseen = Frame(self.guide, step.replace(before=""))  # the video shows no menu
        if outcome(step) == "dialog" and (
            entry := look() or (yield from search(self, unseen, look, said, True, None))
        ):
            yield from self.click(entry, "This command stands for the video's shortcut.")
        elif not popups(self.seen):
            raise Lost("The video uses a key that it neither shows nor names.")
