"""Finding the control of each stage of a call, and getting back on course after a miss."""

from collections.abc import Sequence

from ...core.actions import Kind
from ...core.elements import INPUTS, Element
from ...core.environment import Observation
from ...core.geometry import Box
from ...knowledge.procedures.records import SELECTED, Call, Invoke, Press, Set, Stage
from .exploring import scroll_for, search_menus, search_submenus, search_tabs
from .locating import ITEMS, items_named, labelled, locate, locate_input, locate_item, locate_switch, miss
from .script import Doing, Lost, Script
from .sight import in_front, popups


def find(stage: Stage, call: Call, seen: Observation) -> Element | None:
    """The control that a stage of a call acts on, if it is in sight."""
    op, value = stage.op, call.values.get(stage.slot, "")
    if isinstance(op, Press) or op.locator.role == "document":
        return None
    if isinstance(op, Invoke) and op.action == "right_click" and not op.locator.label and seen.windows:
        window = seen.windows[0].box  # the menu of an empty place
        x, y = window.right - window.width // 4, window.bottom - window.height // 4
        return Element(box=Box.sized(x, y, 2, 2))
    if not stage.slot:
        return locate(op.locator, seen)
    if value == SELECTED:
        selected = [each for each in in_front(seen, seen.tree) if each.selected and each.role in ITEMS]
        selected = [each for each in selected if each.role != "tab"] or selected
        return selected[0] if len({each.box.top for each in selected}) == 1 else None
    if not isinstance(op, Set):
        return locate_item(value, seen)
    if call.procedure.slot(op.slot).kind == "flag":
        return locate_switch(op.locator, seen)
    if op.locator.role == "radio button":
        return locate_switch(op.locator.replace(label=value), seen)
    return locate_input(op.locator, seen)


class Course(Script):
    call: Call
    stages: Sequence[Stage]
    openers: list[tuple[Element, Kind]]  # the clicks that opened the menus which are open now

    def look(self) -> Element | None:
        return find(self.stages[self.at], self.call, self.seen)

    def shows(self, at: int) -> bool:
        return find(self.stages[at], self.call, self.seen) is not None

    def reachable(self) -> range:
        """Only a stage that leads the way, and takes no value, may be passed over."""
        rest = enumerate(self.stages[self.at :], self.at)
        last = next((at for at, stage in rest if stage.purpose != "lead" or stage.slot), len(self.stages) - 1)
        return range(self.at, last + 1)

    def stage_after_help(self, awaited: Sequence[int]) -> int | None:
        last = self.history[-1].actions[-1:] if self.history else ()
        clicks = [(Element(box=Box.at(each.point)), each.action) for each in last if each.point]
        self.openers = [*self.openers, *clicks] if popups(self.seen) else []
        return super().stage_after_help(awaited)

    def search(self) -> Doing[Element | None]:
        """The present stage's control; None where the screen is past that stage already."""
        found = self.look()
        if not found and any(map(self.shows, self.reachable()[1:])):
            return None
        if not (found and found.enabled):
            yield from self.wait("It may still be on its way.")
            found = self.look() or (yield from self._recover())
        if found and not found.enabled:
            raise Lost(f"I cannot use “{found.text}”, which is greyed out.")
        return found

    def _recover(self) -> Doing[Element | None]:
        """Look further for a control that is not in sight. None if the menu that it opens was found."""
        stage = self.stages[self.at]
        if stage.slot and (not isinstance(stage.op, Set) or stage.locator.role == "radio button"):
            value = self.call.values[stage.slot]
            namesakes = items_named(value, self.seen)
            lost = Lost(miss(f"“{value}”", namesakes))
            if len(namesakes) > 1:  # scrolling one of them out of sight would not make the other right
                raise lost
        else:
            lost = Lost(miss(str(stage.locator), labelled(stage.locator, self.seen)))
        found = yield from self._explore(stage)
        if not found and not (yield from self._opens_by_search()):
            raise lost
        return found

    def _explore(self, stage: Stage) -> Doing[Element | None]:
        """A missing control mostly means a step that the guide lacks."""
        if popups(self.seen) and (
            opener := (yield from search_submenus(self, self.look, stage.locator.spoken))
        ):
            self.openers.append((opener, "move"))
            return self.look()
        if stage.before.layer != "menu" or stage.after.layer == "menu":
            yield from self.close_menus()
        found = self.look() or (yield from scroll_for(self, self.look))
        if found or self.dialogs:
            return found or (yield from search_tabs(self, self.look))
        may_be_entry = isinstance(stage.op, Invoke | Set) and stage.locator.role not in (*INPUTS, "button")
        if may_be_entry and stage.locator.label and (opener := (yield from search_menus(self, self.look))):
            self.openers = [(opener, "click")]
            return self.look()
        return None

    def _opens_by_search(self) -> Doing[bool]:
        """A menu whose title was misread is known by the entry that is wanted of it."""
        layers = [self.stages[at].before.layer for at in self.reachable()[:2]]
        if layers != ["window", "menu"]:
            return False
        opener = yield from search_menus(self, lambda: find(self.stages[self.at + 1], self.call, self.seen))
        if opener:
            self.openers = [(opener, "click")]
        return bool(opener)
