"""Following the steps of the pointer."""

from ...core.actions import Action
from ...core.elements import INPUTS, MENU_ROLES, Element, plain
from ...core.environment import Observation
from ...knowledge.guide import Step
from ...knowledge.wording import describe, outcome
from ..safety import is_risky
from .finding import by_text, find, spot
from .forms import CONFIRMS, DISMISSES, SWITCHES, close_dialog, set_switch, state_of
from .landmarks import Frame
from .request import holds, shape_of
from .script import Doing, Lost, front, pointing, popups
from .slots import kind_of
from .targets import Targeting
from .walk import ITEMS, SURE, THINGS, is_closer
from .words import likeness, telling, words


class Clicking(Targeting):
    def _point(self, step: Step) -> Doing[None]:
        if step.target in self.swapped:
            step = step.replace(target=self.swapped[step.target])
            self.frames[self.at] = Frame(self.guide, step)
        if (yield from self._go_to_cell(step)):
            return
        yield from self._await_dialog()
        found = find(self.frame, self.seen, self.fills)
        if found and (found.source, found.role, step.role) == ("pixels", "button", "text"):
            found = found.replace(role="text")  # a selected file's label looks like a button
        if found and found.role in ("cell", "list item", "text") and not step.target:
            step = step.replace(target=found.text)  # a click on the empty part of its row
        is_thing = shape_of(step.target) == "file" or (found and found.role in ITEMS and found.text)
        if is_thing and step.action == "click" and step.effect == "menu opened" and not popups(self.seen):
            step = step.replace(action="right_click")  # no plain click on a file or a row opens a menu
        if self._is_needless(step, found):
            return
        closes = (outcome(step) == "closed" and not step.target) or plain(step.target) == "ok"
        if closes and self.own_dialogs() and not popups(self.seen) and not (found and found.role == "button"):
            yield from self._before_closing(step)
            yield from close_dialog(self)
            return
        target = (yield from self._instead(step, found)) or found
        if target is None:
            if not (target := (yield from self._look_further(step))):
                return
            target = (yield from self._instead(step, target)) or target
        if self._sets_an_aside(step, target):
            return
        if not target.enabled:
            target = yield from self._enabled(step, target)
        if self._closes(step, target):
            yield from self._before_closing(step)
            target = find(self.frame, self.seen) or target
        if target.role not in INPUTS:
            self.use(target.text)
        if is_risky(target.text) and target.role not in (*THINGS, *SWITCHES):
            self._check_pick(target)
        self._note_pick(step, target)
        commands = (
            bool(popups(self.seen)) and target.role != "menu" and not target.text.endswith(("...", "…"))
        )
        is_final = is_risky(target.text) and not any(later.action == "type" for later in self.later)
        is_final |= commands and self.is_last_chance and not self.own_dialogs() and outcome(step) != "page"
        if is_final and outcome(step) not in ("dialog", "menu"):
            self._check_values()
        if step.action != "right_click" and self._is_switch(step, target):
            yield from self._switch(step, target)
            self.last = target
        else:
            yield from self._enter_or_click(step, target)

    def _enter_or_click(self, step: Step, target: Element) -> Doing[None]:
        is_number = kind_of(target.text) == "number" and target.role != "combo box" and not popups(self.seen)
        if target.source == "pixels" and is_number and self.own_dialogs():
            target = target.replace(role="spin button", value=target.text)  # its frame looks like a button's
        yield from self._click(step, target)
        self.last = target
        if target.role in ("field", "spin button") and not self.types_next and not popups(self.seen):
            yield from self._fill(step)  # nobody clicks into a field for nothing

    def _is_needless(self, step: Step, found: Element | None) -> bool:
        """A click that did nothing in the video, such as a rest of the pointer, or one already done."""
        if found is not None and found.role == "tab" and found.selected and step.action == "click":
            return not self._names_a_thing(step, found)
        if not popups(self.seen) and self._named_thing(step, found):
            return False  # putting the caret into a line shows next to nothing
        if len(telling(step.target) & words(self.guide.title)) > 1:
            return False  # it is what the tutorial is about
        knows_effects = any(other.effect for other in self.steps)
        idle = step.effect in ("", "item selected", "content changed") and knows_effects
        if found and found.role in SWITCHES and knows_effects and not step.effect and not popups(self.seen):
            return not self.request.share_of(found.text)
        in_menu = found is not None and found.role in (*MENU_ROLES, "text") and popups(self.seen)
        if idle and found and in_menu and self.later and self.later[0].target != step.target:
            after = by_text(self.frames[self.at + 1], self.seen)
            return after is not None and after.layer == found.layer
        return knows_effects and not step.effect and step.confidence < SURE and not self.fills

    def _sets_an_aside(self, step: Step, target: Element) -> bool:
        """If the step opens a list or enters a field that nobody asked about, leave out what follows too."""
        takes_value = bool(self.unplaced()) and not any(
            later.action == "type" or outcome(later) == "menu" or later.role in INPUTS
            for later in self.later[1:]
        )
        if target.role not in INPUTS or target.source != "tree" or not target.text or takes_value:
            return False
        if not self._is_aside(step, target.text):
            return False
        for at, later in enumerate(self.later, self.at + 1):
            is_pick = at == self.at + 1 and target.role == "combo box" and not is_closer(later.target)
            if not (is_pick or later.action == "type" or later.keys in ("ctrl+a", "enter", "tab")):
                break
            self.left_out.add(at)
        return True

    def _enabled(self, step: Step, target: Element) -> Doing[Element]:
        # The box that switches a control on stands on its left, or just above it.
        x, y = target.box.centre
        off = [e for e in front(self.seen) if e.role in SWITCHES and e.enabled and e.checked is False]
        beside = [e for e in off if e.box.left < x and -8 < y - e.box.centre[1] < 1.6 * target.box.height]
        beside = [e for e in beside if target.box.left - e.box.right < 300]
        self.put_off += sorted(beside, key=lambda e: (e.box.top, e.box.left))[-1:] * (target.role in INPUTS)
        while self.put_off and not target.enabled:
            box = self.put_off.pop()
            self.put_off = [other for other in self.put_off if other.box != box.box]
            yield from self.click(box, "This box is needed after all.")
            target = find(self.frame, self.seen, self.fills) or target
        if not target.enabled:
            yield from self.wait(f"“{target.text}” is greyed out.")
            target = find(self.frame, self.seen, self.fills) or target
        if not target.enabled:
            raise Lost(f"“{target.text}” is greyed out.")
        return target

    def _is_switch(self, step: Step, target: Element) -> bool:
        in_menu = target.layer < popups(self.seen)
        if in_menu and target.role in (*SWITCHES, "text", "menu item") and outcome(step) == "dialog":
            return target.source == "tree" and target.role in SWITCHES  # else its icon looked like a tick
        return target.role in SWITCHES or (in_menu and state_of(target, self.seen) is not None)

    def _switch(self, step: Step, target: Element) -> Doing[None]:
        label, opens = target.text, outcome(step) in ("menu", "dialog") and target.role == "toggle button"
        if opens or (target.role == "toggle button" and not label):
            yield from self._click(step, target)
            return
        self.handled.add(label)
        is_own = likeness(step.target, label) > 0 or not step.target
        is_extra = self.achieved and target.role == "toggle button" and not self.own_dialogs()
        is_extra = is_extra and not telling(label) & (self.request.words | words(self.guide.title))
        if is_own and (is_extra or self._is_aside(step, label)):
            self.put_off += [target] * (not popups(self.seen))
            yield from self.close_menus()
            return
        wanted = self.request.state_for(label)
        if "radio" in target.role or (wanted is None and not is_own):
            wanted = True
        if wanted is None:
            wanted = {"ticked": True, "selected": True, "unticked": False}.get(outcome(step))
        if wanted is None and (shown := self.frame.target) and shown.checked is not None:
            wanted = not shown.checked
        yield from set_switch(
            self, target, True if wanted is None and self.request.share_of(label) else wanted
        )
        self.achieved = True

    def _click(self, step: Step, target: Element) -> Doing[None]:
        is_thing = target.role in (*THINGS, "place")
        kind = "click" if step.action == "double_click" and not is_thing else step.action
        if kind == "click" and is_thing and self._opens(step, target):
            kind = "double_click"
        before, same = self.seen, likeness(step.target, target.text) or not step.target
        thought = (
            f"{describe(step, self.guide.video)}." if same else f"“{target.text}” stands for “{step.target}”."
        )
        if self._selects_phrase(step, target) and not same:
            (left, _, right, _), y = target.box, target.point[1]
            yield from self.do(thought, Action(action="drag", x=left - 1, y=y, to=(right + 1, y)))
            return
        yield from self.click(target, thought, kind)
        is_deeper = 0 < popups(before) < popups(self.seen) and not same
        if is_deeper and (inside := by_text(self.frame, self.seen)) and inside.layer == 0:
            before, target = self.seen, (yield from self._instead(step, inside)) or inside
            yield from self.click(target, "The guide lacks the way into this submenu.")
        expected = outcome(step) in ("menu", "dialog", "page", "closed") and target.role not in (
            "field",
            "spin button",
        )
        if expected and not self.changed and not target.selected:
            yield from self.wait("Nothing has changed yet.")
            if not self.changed:
                yield from self.click(target, "Nothing changed. Try once more.", kind)
            if not self.changed and not self.later:
                raise Lost(f"Clicking “{target.text}” changed nothing.")
        self.achieved |= self.changed and self._does_something(target, before)

    def _selects_phrase(self, step: Step, target: Element) -> bool:
        """A double click in a text selects one word, and the instruction names several."""
        is_phrase = step.action == "double_click" and " " in target.text.strip()
        is_text = target.role == "text" and target.source == "pixels"
        focus = self.seen.focus
        return is_phrase and is_text and focus is not None and focus.role == "document"

    def _opens(self, step: Step, target: Element) -> bool:
        """Whether a click on a file or a folder was a double one, which a video hardly shows."""
        if popups(self.seen) or not target.text or not self.later or not self.seen.windows:
            return False
        if target.role == "text" and (target.source == "tree" or self.own_dialogs() or step.role != "text"):
            return False
        if any(value.is_place and likeness(value.text, target.text) for value in self.request.values):
            return True
        return not self.own_dialogs() and self.frame.was_opened(self.frames[self.at + 1])

    def _does_something(self, target: Element, before: Observation) -> bool:
        """Whether the click that was just made changed something, and did not only lead on."""
        label, titles = plain(target.text), {window.title for window in before.windows}
        if len(self.seen.windows) > len(before.windows) or any(
            d.title not in titles for d in self.own_dialogs()
        ):
            return False
        if label in CONFIRMS and before.windows and before.windows[0].kind == "dialog":
            # With nothing set, it counts only if the dialog itself is what was asked for.
            opener = self.steps[self.at - 1]
            is_named = self.request.share_of(opener.target) >= 0.5 and words(opener.target) != words(
                "settings"
            )
            return is_named and outcome(opener) == "dialog"
        if words(label) == words("settings"):
            return False
        if label in DISMISSES or target.role in ("tab", "link", "menu", "place", *INPUTS):
            return False
        if label in ("save", "ok", "apply") and self.at > 1:
            return False  # it keeps what the steps before it did, if they did anything
        if popups(before) or target.role not in ("menu item", *THINGS):
            return True
        # An item of a list is a choice if the dialog is accepted next, and otherwise only a selection.
        is_given = any(holds(target.text, value) for value in self.used) and bool(self.own_dialogs())
        return is_given or not self.later or plain(self.later[0].target) in CONFIRMS

    def _closes(self, step: Step, target: Element) -> bool:
        named = is_closer(target.text) and target.role in ("button", "text") and outcome(step) != "dialog"
        return not popups(self.seen) and (named or (outcome(step) == "closed" and bool(self.own_dialogs())))

    def _drag(self, step: Step) -> Doing[None]:
        if (yield from self._go_to_cell(step)):
            return
        if step.to is None or (step.confidence < SURE and not step.effect):
            return
        onto = self.frame.text_at(step.to)
        ends = []
        for end in (step, step.replace(x=step.to[0], y=step.to[1], target=onto)):
            frame = Frame(self.guide, end)
            # Along one line of text a drag selects, and its ends are places, not things.
            found = None if onto == step.target else by_text(frame, self.seen)
            thing = None if onto == step.target else self._names_a_thing(end, found) or found
            if thing is None and (place := frame.place(self.seen)):
                thing = spot(place.point)
            if thing is None:
                raise Lost("I cannot tell where the video's drag lies on this screen.")
            ends.append(thing)
            self.use(ends[-1].text)
        if not self.later:
            self._check_values()
        action = pointing("drag", ends[0]).replace(to=ends[1].point)
        yield from self.do(
            f"Drag “{ends[0].text}” to “{ends[1].text}”." if ends[1].text else "Drag as the video does.",
            action,
        )
        self.achieved |= self.changed and (not self.later or bool(ends[1].text))
