"""What all followers share: going through stages, and handing over to a model where one is lost.

A follower is written as a generator. It yields each decision, and goes on with the screen that followed.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from ...core.actions import Action, Kind
from ...core.elements import Element
from ...core.environment import Observation, Window
from ...knowledge.guide import Guide
from ..episode import Decision, GuideMoment, Turn
from .sight import popups
from .verifying import Confirmations, giving_up

Result = TypeVar("Result")
Doing = Generator[Decision, None, Result]


class Lost(Exception):
    """The screen does not allow the present stage. The message says why."""


class Script(ABC):
    seen: Observation  # the screen now
    first: Observation
    stages: Sequence[object] = ()
    at = 0  # the index of the present stage
    helper: Callable[[str], Decision] | None = None  # asks a model what to do, given why a stage was lost

    def __init__(self) -> None:
        self.knowledge: dict[str, str] = {}
        self.evidence = Confirmations()
        self.moment: GuideMoment | None = None
        self.history: Sequence[Turn] = ()
        self._running: Doing[Decision] | None = None

    @abstractmethod
    def run(self) -> Doing[Decision]:
        """Do the task, and return the decision that ends the episode."""

    @abstractmethod
    def perform(self) -> Doing[None]:
        """Do the present stage, or raise `Lost`."""

    @abstractmethod
    def shows(self, at: int) -> bool:
        """Whether the control of a stage is in sight."""

    @abstractmethod
    def reachable(self) -> range:
        """The stages from the present one on that may come next without any work being left out."""

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        self.seen, self.history = observation, history
        if self._running is None:
            self.first, self._running = observation, self.run()
        try:
            return next(self._running)
        except StopIteration as end:
            return end.value or giving_up("There is nothing more to try.")

    def follow(self) -> Doing[None]:
        """Perform all stages. Where one is lost, the helper acts until a stage fits the screen again."""
        self.at = 0
        while self.at < len(self.stages):
            try:
                yield from self.perform()
                self.at += 1
            except Lost as lost:
                if self.helper is None:
                    raise
                # What is in sight already cannot show that the helper has got anywhere.
                awaited, resumed = [at for at in self.reachable() if not self.shows(at)], None
                while resumed is None:
                    yield self.helper(f"{lost} The next step was: {self.stages[self.at]}.")
                    resumed = self.stage_after_help(awaited)
                self.at = resumed
        self.moment = None

    def stage_after_help(self, awaited: Sequence[int]) -> int | None:
        """The stage to go on with after an action of the helper, if there is one."""
        return next((at for at in awaited if self.changed and self.shows(at)), None)

    @property
    def changed(self) -> bool:
        """Whether the last decision changed the screen."""
        return bool(self.history and self.history[-1].changed)

    @property
    def dialogs(self) -> list[Window]:
        """The dialogs that were opened during this episode, the frontmost first."""
        before = {window.title for window in self.first.windows}
        return [each for each in self.seen.windows if each.kind == "dialog" and each.title not in before]

    def do(self, thought: str, *actions: Action) -> Doing[None]:
        yield Decision(actions=actions, thought=thought, moment=self.moment)

    def click(self, element: Element, thought: str, kind: Kind = "click") -> Doing[None]:
        yield from self.do(thought, pointing(kind, element))

    def press(self, keys: str, thought: str) -> Doing[None]:
        yield from self.do(thought, Action(action="key", keys=keys))

    def wait(self, thought: str) -> Doing[None]:
        yield from self.do(thought, Action(action="wait", seconds=0.8))

    def close_menus(self) -> Doing[None]:
        for _ in range(popups(self.seen) + 1):
            if popups(self.seen):
                yield from self.press("escape", "Close the menu.")


def pointing(kind: Kind, element: Element) -> Action:
    x, y = element.point
    return Action(action=kind, x=x, y=y, target=element.text)


def moment_of(guide: Guide, index: int) -> GuideMoment:
    """A step of a guide, as an episode shows it beside the action that it led to."""
    step = guide.steps[index]
    picture = str(guide.picture(step.before) or "")
    return GuideMoment(
        guide=guide.title, step=index, time=step.time, narration=step.narration, picture=picture, box=step.box
    )
