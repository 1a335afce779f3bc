"""A policy written as one procedure: it yields each decision and goes on with the screen that followed."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Sequence
from typing import TypeVar

from ...core.actions import Action, Kind
from ...core.elements import INPUTS, Element
from ...core.environment import Observation, Window
from ..episode import Decision, Moment, Turn
from ..policy import Briefing
from .request import Request, Value, holds

Result = TypeVar("Result")
Doing = Generator[Decision, None, Result]


class Lost(Exception):
    """The reason for giving up."""


class Script(ABC):
    seen: Observation  # the screen now
    first: Observation

    def __init__(self, briefing: Briefing) -> None:
        self.request = Request(briefing.instruction)
        self.knowledge: dict[str, str] = {}
        self.moment: Moment | None = None
        self.changed = False  # by the last decision
        self.used: set[Value] = set()
        self.clicked: list[str] = []
        self.pressed: list[str] = []
        self.typed: set[str] = set()
        self._running: Doing[str] | None = None

    @abstractmethod
    def run(self) -> Doing[str]:
        """Do the task and return what was done, or raise Lost."""

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        self.seen = observation
        if self._running is None:
            self.first, self._running = observation, self._tidily()
        elif history:
            self.changed = bool(history[-1].changed)
        try:
            return next(self._running)
        except StopIteration as end:
            if end.value is None:  # asked again after giving up
                return Decision(actions=(Action(action="fail", text="There is nothing more to try."),))
            return Decision(actions=(Action(action="done"),), thought=end.value)
        except Lost as lost:
            return Decision(actions=(Action(action="fail"),), thought=str(lost), moment=self.moment)

    def _tidily(self) -> Doing[str]:
        """Before giving up, cancel what is half done."""
        try:
            return (yield from self.run())
        except Lost:
            yield from self.close_menus()
            for _ in self.own_dialogs():
                yield from self.press("escape", "Cancel the dialog.")
            raise

    def do(self, thought: str, *actions: Action) -> Doing[None]:
        yield Decision(actions=actions, thought=thought, moment=self.moment)

    def click(self, element: Element, thought: str, kind: Kind = "click") -> Doing[None]:
        self.clicked.append(element.text)
        yield from self.do(thought, pointing(kind, element))

    def press(self, keys: str, thought: str) -> Doing[None]:
        self.pressed.append(keys)
        yield from self.do(thought, Action(action="key", keys=keys))

    def wait(self, thought: str) -> Doing[None]:
        yield from self.do(thought, Action(action="wait", seconds=0.8))

    def close_menus(self) -> Doing[None]:
        for _ in range(4):
            if not (count := popups(self.seen)):
                return
            yield from self.press("escape", "Close the menu.")
            if popups(self.seen) >= count:
                return

    @property
    def unused(self) -> list[Value]:
        return [value for value in self.request.values if value not in self.used]

    def use(self, text: str) -> None:
        """Note that the values in this text have found their place."""
        self.used |= {value for value in self.unused if holds(text, value)}

    def was_shown(self, value: Value, open_only: bool = False) -> bool:
        """Whether a value stood on the first screen, so that it may only say what the task is about."""
        first = self.first
        if value.shape in ("number", "cell", "range"):
            return False
        if open_only and (value.shape == "file" or value.is_place):
            return holds(first.title, value) or _any_holds(
                (e for e in first.tree if e.role == "tab" or e.selected), value
            )
        return holds(first.title, value) or _any_holds(first.tree, value) or _any_holds(first.elements, value)

    def unplaced(self) -> list[Value]:
        """The values that the task cannot be done without, and that have no place yet."""
        return [
            value
            for value in self.unused
            if value.firm and not value.is_old and not self.was_shown(value, True)
        ]

    def own_dialogs(self) -> list[Window]:
        """The dialogs that were opened during this episode, the frontmost first."""
        before = {window.title for window in self.first.windows}
        return [
            window for window in self.seen.windows if window.kind == "dialog" and window.title not in before
        ]


def _any_holds(elements: Iterable[Element], value: Value) -> bool:
    return any(holds(f"{element.text} {element.value or ''}", value) for element in elements)


def pointing(kind: Kind, element: Element) -> Action:
    x, y = element.point
    return Action(action=kind, x=x, y=y, target=element.text)


def popups(seen: Observation) -> int:
    return sum(window.kind == "popup" for window in seen.windows)


def in_front(seen: Observation, elements: Iterable[Element]) -> list[Element]:
    """Those in the open menus, or with none open, in the front window below its title."""
    layers = max(1, popups(seen))
    return [element for element in elements if element.layer < layers and not _is_title(seen, element)]


def front(seen: Observation) -> list[Element]:
    """What is in front, by the tree if it knows of it, and else by OCR."""
    return in_front(seen, seen.tree if knows_front(seen) else seen.elements)


def knows_front(seen: Observation) -> bool:
    """Whether the tree has the front window. Of a drop-down list it may lack some entries, or all."""
    partial = (*INPUTS, "list item") if popups(seen) else ()
    return any(e.layer == 0 and e.text and e.role not in partial for e in seen.tree)


def _is_title(seen: Observation, element: Element) -> bool:
    if element.source == "tree" or element.layer >= len(seen.windows):
        return False
    window = seen.windows[element.layer]
    return window.kind != "popup" and element.box.centre[1] - window.box.top < 20
