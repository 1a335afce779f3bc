"""The `keywords` policy, the baseline: the same executor, with the screen's own labels for a guide."""

from typing import NamedTuple

from ...core.elements import INPUTS, Element
from ...core.errors import GuidelabError
from ...core.text import words
from ...knowledge.procedures import Binding, Procedure, Slot, Stage, bind
from ...knowledge.procedures.conventions import SETTINGS, SWITCHES, asks_more, kind_of
from ...knowledge.procedures.instruction import ideas
from ...knowledge.procedures.records import ON, Invoke, Locator, Set
from ..episode import Decision
from ..policy import Briefing
from .controls import tick_of
from .executor import Executor
from .exploring import menu_bar, open_menu, open_submenu, submenus, tabs
from .script import Doing, Lost
from .sight import front, popups

_GOOD = 1.0  # the least score of a command that is tried
_MOST_SUBMENUS = 3


class _Command(NamedTuple):
    score: float
    way: tuple[Element, ...]  # the menu, its submenu if any, and the entry


class KeywordExplorer(Executor):
    def __init__(self, briefing: Briefing) -> None:
        if briefing.model:
            remedy = "Leave out the model, or name another agent."
            raise GuidelabError("The keywords agent uses no model", remedy)
        super().__init__()
        self.instruction, self.asked = briefing.instruction, ideas(briefing.instruction)

    def run(self) -> Doing[Decision]:
        try:
            binding = yield from self._find_command()
            for call in binding.calls or binding.nearest:
                yield from self.execute(call)
        except Lost as lost:
            return (yield from self.give_up(str(lost)))
        if binding.refusal:
            self.evidence.note(f"that this is all that “{self.instruction}” asks", False)
        return self.evidence.verdict()

    def _find_command(self) -> Doing[Binding]:
        commands = [_Command(self._score(e.text) - 0.1, (e,)) for e in front(self.seen) if "button" in e.role]
        for menu in menu_bar(self.seen):
            yield from open_menu(self, menu)
            commands += yield from self._read_menu(menu)
        yield from self.close_menus()
        settings = [each for each in commands if len(each.way) > 1 and _is_settings(each.way[-1])]
        best = max(commands, key=lambda command: command.score, default=None)
        if not (way := best.way if best and best.score >= _GOOD else settings and settings[-1].way):
            raise Lost("No command or setting matches the instruction's words.")
        if not (asks_more(way[-1].text) or _is_settings(way[-1])):
            return bind(self.instruction, [_command(way)])
        for control in way:
            yield from self.click(control, f"“{way[-1].text}” is the best match for the instruction.")
        if self.dialogs:  # a field may open its list of suggestions unasked, which covers the page
            yield from self.close_menus()
        for tab in [None, *sorted(tabs(self.seen), key=lambda tab: -self._score(tab.text))]:
            if tab:
                yield from self.click(tab, f"Look under “{tab.text}”.")
            binding = bind(self.instruction, [_page(way[-1].text, front(self.seen))])
            if any(call.values for call in binding.calls or binding.nearest):
                return binding
        raise Lost("No setting matches the instruction's words.")

    def _score(self, label: str, parent: str = "") -> float:
        """The instruction's words in a label, less for those that the label has beside them."""
        own = ideas(label)
        shared, in_parent = len(own & self.asked), len((ideas(parent) - own) & self.asked)
        return shared**2 / len(own) + 0.4 * in_parent + 0.01 * asks_more(label) if shared else 0

    def _read_menu(self, menu: Element) -> Doing[list[_Command]]:
        def entries() -> list[Element]:
            shown = front(self.seen) if popups(self.seen) else []
            own = [e for e in shown if e.layer == 0 and e.text and e.enabled and e.role != "shortcut"]
            return [e.replace(checked=tick_of(e, self.seen)) if self._score(e.text) else e for e in own]

        deeper = sorted(submenus(self.seen) if entries() else [], key=lambda entry: -self._score(entry.text))
        commands = [entry for entry in entries() if all(entry.box != parent.box for parent in deeper)]
        found = [_Command(self._score(entry.text, menu.text), (menu, entry)) for entry in commands]
        for parent in (each for each in deeper[:_MOST_SUBMENUS] if self._score(each.text)):
            yield from open_submenu(self, parent)
            found += [_Command(self._score(e.text, parent.text), (menu, parent, e)) for e in entries()]
        return found


def _is_settings(entry: Element) -> bool:
    return " ".join(words(entry.text)) in SETTINGS[:3]


def _command(way: tuple[Element, ...]) -> Procedure:
    *menus, entry = (Locator(label=control.text) for control in way)
    stages = [Stage(op=Invoke(locator=menu), purpose="lead") for menu in menus]
    slots = [Slot(name="state", kind="flag", label=entry.label, default=ON)] * (way[-1].checked is not None)
    stages.append(Stage(op=Set(locator=entry, slot="state") if slots else Invoke(locator=entry)))
    return Procedure(name="command", goal=entry.label, aliases=[entry.label], slots=slots, stages=stages)


def _page(title: str, shown: list[Element]) -> Procedure:
    """A slot for each control of a dialog. The one with the focus is taken for the one that it is about."""
    slots: list[Slot] = []
    stages = []
    for control in (each for each in shown if each.role in (*SWITCHES, *INPUTS) and each.enabled):
        name, locator = str(len(slots)), Locator(label=control.text, role="field")
        slots.append(Slot(name=name, kind=kind_of(control), label=control.text, taught=control.focused))
        stages.append(Stage(op=Set(locator=locator, slot=name, is_focused=control.focused)))
    return Procedure(name="dialog", goal=title, aliases=[title], slots=slots, stages=stages)
