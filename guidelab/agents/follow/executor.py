"""Performing the stages of a call. What a control is on today's screen decides how it is worked."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...core.actions import Kind
from ...core.elements import INPUTS, Element
from ...core.environment import Observation
from ...core.geometry import Box
from ...core.text import plain
from ...knowledge.guide import Guide
from ...knowledge.procedures.conventions import GOES_ON, PREPARES, accepts, asks_more, shape_of
from ...knowledge.procedures.instruction import is_negative
from ...knowledge.procedures.records import ON, SELECTED, Call, Drag, Invoke, Locator, Pick, Press, Set, Stage
from ..episode import Decision, GuideMoment
from .controls import choose, fill, go_to_cells, is_being_edited, select_words, set_switch, tick_of, write
from .course import Course
from .dialogs import accepting_button, button_named, close_dialog, heed
from .exploring import Look, search_menus
from .locating import ITEMS, items_named, locate, locate_item, locate_switch, miss, name_box
from .script import Doing, Lost, moment_of, pointing
from .sight import front, popups
from .verifying import had_effect, has_line_break, is_unsaved, stays

_ENTER = Press(keys="enter")
_MOVES = (*PREPARES, "up", "down", "left", "right", "pageup", "pagedown")


class Executor(Course):
    guides: Sequence[Guide] = ()  # whose steps are shown beside the actions
    _pending: Element | None = None  # the last control that was set and is not committed yet
    _calm: Observation  # the screen before the menus that are open now

    def execute(self, call: Call) -> Doing[None]:
        """Do all of a call, noting what is seen of it in `evidence`, or raise `Lost`."""
        self.call, self.stages = call, call.stages
        self._calm, self.openers = self.first, []  # in case a menu is open already
        yield from self.follow()
        yield from self._finish()

    def give_up(self, reason: str) -> Doing[Decision]:
        """Cancel what is half done, and end."""
        yield from self.close_menus()
        for _ in self.dialogs:
            yield from self.press("escape", "Cancel the dialog.")
        return self.evidence.verdict(reason)

    def perform(self) -> Doing[None]:
        stage = self.stages[self.at]
        op, self.moment = stage.op, self._moment(stage)
        if not popups(self.seen):
            self._calm, self.openers = self.seen, []
        accepts_dialog = stage.purpose == "commit" and self.dialogs and accepts(stage.locator.label or "ok")
        if stage.purpose == "close" and (self.dialogs or isinstance(op, Press)):
            yield from self._close(accept=self._pending is not None)
        elif isinstance(op, Set):
            yield from self._write(op) if op.locator.role == "document" else self._set(op)
        elif isinstance(op, Press):
            yield from self._press(stage, op.keys) if op.keys else self._without_keys(stage)
        elif isinstance(op, Drag):
            yield from self._drag(op)
        elif isinstance(op, Pick) and stage.purpose == "lead":
            yield from self._pick(op)
        elif accepts_dialog and not self.look():  # the button has another name today
            yield from self._close(accept=True)
        elif target := (yield from self.search()):
            yield from self._click(stage, op, target)

    def _moment(self, stage: Stage) -> GuideMoment | None:
        guide = next((guide for guide in self.guides if guide.title == self.call.procedure.guide), None)
        if guide is None or stage.step is None or stage.step >= len(guide.steps):
            return None
        return moment_of(guide, stage.step)

    def _finish(self) -> Doing[None]:
        """Supply the closing click, which a video often lacks."""
        last, pending = self.stages[-1], self._pending
        is_open = popups(self.seen) or (self.dialogs and last.after.layer == "dialog" != last.before.layer)
        if is_open and not last.slot and last.purpose != "commit":
            raise Lost("The guide ends before anything is chosen.")
        if plain(last.locator.label) in GOES_ON:
            self.evidence.note("the end of the form, which the video does not reach", False)
        button = accepting_button(self.seen) if pending and not self.dialogs else None
        if pending and button and button.role == "button" and button.box.top > pending.box.top:
            yield from self._command(button)
        for _ in self.dialogs:
            yield from self._close(accept=self._pending is not None)
        self._pending = None

    @property
    def _goes_on(self) -> bool:
        """Whether later stages may answer a dialog that opens now."""
        return any(s.purpose != "close" or s.before.layer == "dialog" for s in self.stages[self.at + 1 :])

    def _pick(self, op: Pick) -> Doing[None]:
        name = self.call.values[op.slot]
        is_address = re.fullmatch(r"[A-Z]{1,2}|\d+", name) and op.locator.role == "cell"
        if (is_address or shape_of(name) == "cells") and name_box(self.seen):
            self.evidence.note(f"{name} is selected", (yield from go_to_cells(self, name)))
        elif name == SELECTED and op.locator.role == "cell":
            return
        elif target := (yield from self.search()):
            if op.locator.role == "words" and target.role not in ITEMS:
                yield from select_words(self, name)
            else:
                yield from self._lead(target, op.action)
                if op.opens:
                    yield from self._open(target)

    def _open(self, item: Element) -> Doing[None]:
        """A double click mostly looks like a click, so an item that stays after one gets the other."""
        if stays(item, self.seen):
            yield from self.wait("It may be slow to open.")
        if stays(item, self.seen):
            yield from self._lead(item, "double_click")
            self.evidence.note(f"“{item.text}” is open", not stays(item, self.seen))

    def _click(self, stage: Stage, op: Invoke | Pick, target: Element) -> Doing[None]:
        is_sure = target.source == "tree" or popups(self.seen) or isinstance(op, Pick)
        is_switch = is_sure and stage.purpose != "close" and tick_of(target, self.seen) is not None
        if is_switch and stage.purpose == "lead" and target.role == "check box" and not popups(self.seen):
            if not self.call.values:  # with values, it is an aside of the video's that no one asked for
                yield from self._switch(target, True, self.look)
        elif is_switch and stage.purpose == "do" and not asks_more(target.text):
            wanted = isinstance(op, Pick) or not is_negative(self.call.procedure.goal)
            yield from self._switch(target, wanted, self.look)
        elif stage.purpose in ("lead", "close") or plain(target.text) in PREPARES:
            yield from self._lead(target, op.action)
        elif isinstance(op, Pick) and not popups(self.seen):
            yield from self.click(target, f"Choose “{target.text}”.")
            now, self._pending = self.look(), target
            self.evidence.note(f"“{target.text}” is chosen", self.changed or bool(now and now.selected))
        else:
            yield from self._command(target, op.action)

    def _lead(self, target: Element, kind: Kind = "click") -> Doing[None]:
        """Click a control that only leads the way, and so needs no proof of its effect."""
        thought = f"Go by “{target.text}”." if target.text else "Go on as the video does."
        yield from self.click(target, thought, kind)
        self.openers.append((target, kind))

    def _command(self, target: Element, kind: Kind = "click") -> Doing[None]:
        """Click a control that does work, and note whether anything came of it."""
        in_menu, name = popups(self.seen), f"“{target.text}”" if target.text else "the icon"
        before = self.seen
        yield from self.click(target, f"Use {name}.", kind)
        titles = [opener.box for opener, _ in self.openers[:1]]
        touched = [Box.at(target.point), *titles] if in_menu else [target.box]
        yield from self._confirm(f"{name} took effect", before, touched)

    def _confirm(self, claim: str, before: Observation, touched: Sequence[Box]) -> Doing[None]:
        """A menu's closing would pass for an effect, so the screen from before the menu is what counts."""
        self.evidence.has_acted = True
        calm = self._calm if popups(before) else before
        if not had_effect(calm, self.seen, touched):
            yield from self.wait("Nothing has changed yet.")
        if popups(calm):
            self.evidence.note(f"that {claim}, since its menu was open from the start", False)
        elif not (popups(self.seen) and self._goes_on):  # else it only opened a menu after all
            self.evidence.note(claim, had_effect(calm, self.seen, touched) and not popups(self.seen))
        yield from heed(self, calm, self._goes_on)
        # A dialog that is still open with an OK keeps nothing until that is clicked.
        self._pending = button_named(self.seen, "ok") if self.dialogs else None

    def _close(self, accept: bool) -> Doing[None]:
        yield from self.close_menus()
        if self.dialogs:
            yield from close_dialog(self, accept)
            if accept:
                self.evidence.has_acted = True
                self.evidence.note("the dialog closed with its values", True)
            self._pending = self._pending if self.dialogs else None

    def _press(self, stage: Stage, keys: str) -> Doing[None]:
        before = self.seen
        if keys == "enter" and self.dialogs and stage.after.layer == "window" and accepting_button(before):
            yield from self._close(accept=True)  # Enter would go to whichever control was set last
            return
        yield from self.press(keys, f"Press {keys}.")
        if keys == "ctrl+s" and stage.after.layer != "dialog" and not self._goes_on:
            if is_unsaved(self.seen) and not self.dialogs:
                yield from self.wait("It is not saved yet.")
            yield from heed(self, before)
            self.evidence.note("the document is saved", not is_unsaved(self.seen))
        elif keys == "enter" and self._pending and len(self.seen.windows) == len(before.windows):
            self.evidence.has_acted = True  # a field may take its text with nothing to show for it
            if has_line_break(self.seen.focus):
                self.evidence.note("that the text was taken, since Enter only began a new line", False)
            self._pending = self._pending if self.dialogs else None
            yield from heed(self, before, self._goes_on)
        elif stage.purpose != "lead" and keys not in _MOVES:
            yield from self._confirm(f"{keys} took effect", before, [])

    def _without_keys(self, stage: Stage) -> Doing[None]:
        """A shortcut that opens a dialog has an entry of that name in some menu."""
        title = Locator(label=stage.after.title)
        is_open = title.label and (yield from search_menus(self, lambda: locate(title, self.seen)))
        if is_open and (entry := locate(title, self.seen)):
            yield from self._lead(entry)
        elif stage.purpose != "lead":
            self.evidence.note("a key that the video neither shows nor names, which was left out", False)

    def _write(self, op: Set) -> Doing[None]:
        focus = self.seen.focus
        if self.at and focus and focus.role in INPUTS:  # the video did not show the field's frame
            yield from self._fill(op, focus)
            return
        text = op.template.replace("{}", self.call.values[op.slot])
        self.evidence.has_acted = True
        if self.at and isinstance(self.stages[self.at - 1].op, Invoke):
            yield from self.wait("What has just opened may not take keys yet.")
        picked = (stage.slot for stage in self.stages[: self.at][-1:] if stage.locator.role == "words")
        over = self.call.values.get(next(picked, ""), "")
        is_read = yield from write(self, text, at_end=not self.at, over=over)
        self.evidence.note(f"“{text}” is in the document", is_read)
        if self._is_entered and not is_read:
            raise Lost("The text cannot be seen as it was typed, so I do not enter it.")
        if not self._is_entered and any(stage.locator.role == "cell" for stage in self.stages):
            yield from self.press("enter", "Leave the cell.")
        elif self.at and not self._goes_on and is_being_edited(text, self.seen):
            self.evidence.note(f"that “{text}” was taken, since the guide ends while it is edited", False)

    @property
    def _is_entered(self) -> bool:
        return any(stage.op == _ENTER for stage in self.stages[self.at + 1 : self.at + 2])

    def _set(self, op: Set) -> Doing[None]:
        slot, value, focus = self.call.procedure.slot(op.slot), self.call.values[op.slot], self.seen.focus
        found, is_typed = self.look(), slot.kind not in ("flag", "choice")
        has_focus = focus.role in INPUTS if focus else bool(self.dialogs)
        if not found and is_typed and op.is_focused and has_focus and not self._pending:
            yield from self._fill(op, focus)
            return
        if not (found and found.enabled):
            yield from self._enable(op)
        control = yield from self.search()
        assert control
        if slot.kind == "flag" or op.locator.role == "radio button":
            yield from self._switch(control, slot.kind != "flag" or value == ON, self.look)
        elif is_typed or control.role == "spin button":
            inner = (e for e in front(self.seen) if e.role == "field" and control.box.holds(e.box.centre))
            yield from self._fill(op, next(inner, control))
        else:
            is_read = yield from choose(self, control, value, self.look)
            self.evidence.note(f"{slot.label or slot.name} is “{value}”", is_read)
            self._pending = control

    def _fill(self, op: Set, field: Element | None) -> Doing[None]:
        slot = self.call.procedure.slot(op.slot)
        text, held = op.template.replace("{}", self.call.values[op.slot]), (field and field.value) or ""
        if shape_of(held) == "file" and "." not in text + slot.example:  # the video keeps the ending too
            text += held[held.rindex(".") :] if "." in held else ""
        is_read = yield from fill(self, field, text, leave=not self._is_entered)
        self.evidence.note(f"{slot.label or slot.name} is “{text}”", is_read)
        self._pending = field or Element(box=Box(0, 0, 0, 0))

    def _enable(self, op: Set) -> Doing[None]:
        """A field may come to life only with the box that the video ticks just before it."""
        procedure, steps = self.call.procedure, pairwise(self.call.procedure.taught_stages)
        box = next((one for one, other in steps if other.op == op and one.slot), None)
        if box is None or procedure.slot(box.slot).kind != "flag" or box.slot in self.call.values:
            return
        if switch := locate_switch(box.locator, self.seen):
            wanted = procedure.slot(box.slot).example == ON
            yield from self._switch(switch, wanted, lambda: locate_switch(box.locator, self.seen))

    def _switch(self, switch: Element, wanted: bool, look: Look) -> Doing[None]:
        way = [*self.openers] if popups(self.seen) else []

        def again() -> Doing[Element | None]:
            for opener, kind in way if not popups(self.seen) else ():
                yield from self.click(opener, "Open the menu again, to read the setting back.", kind)
            return look()

        self.evidence.has_acted |= not self.dialogs or button_named(self.seen, "cancel") is None
        is_read = yield from set_switch(self, switch, wanted, again)
        self.evidence.note(f"“{switch.text or 'the switch'}” is {'on' if wanted else 'off'}", is_read)
        self._pending = None if way else switch

    def _drag(self, op: Drag) -> Doing[None]:
        if not op.slot:
            raise Lost("The video drags by hand, which cannot be repeated.")
        start, place = (yield from self.search()), self.call.values[op.onto_slot]
        if not (start and (onto := locate_item(place, self.seen))):
            raise Lost(miss(f"“{place}”", items_named(place, self.seen)))
        before, drag = self.seen, pointing("drag", start).replace(to=onto.point)
        yield from self.do(f"Drag “{start.text}” onto “{onto.text}”.", drag)
        yield from self._confirm("the drag took effect", before, [start.box, onto.box])
        self.evidence.note(f"“{start.text}” has left its place", not stays(start, self.seen))
