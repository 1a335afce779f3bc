"""The `replay` environment: an offline case, which shows its screenshots and marks each move."""

from pathlib import Path

from ..core.actions import Action
from ..core.environment import Observation, Stop
from ..core.errors import GuidelabError, Stopped
from ..core.phone import Move
from ..core.pictures import read_picture, size_of
from ..core.records import Record
from ..screen.handset import phone_elements
from .cases import END, OfflineCase, RightMove


class Mark(Record):
    """One state of a case, and how the agent did there."""

    state: str
    screenshot: Path
    wanted: tuple[RightMove, ...]
    move: Move | None = None  # None where the agent had ended before
    strict: bool = False
    original: bool = False


class Replay:
    """`app` is the case's folder. A miss goes on as the first right move does, unless `stop_at_miss`."""

    disposable = True

    def __init__(self, app: str | Path = "", stop_at_miss: bool = False) -> None:
        if not app:
            raise GuidelabError("A replay needs a case", "Give its folder, as in --app cases/search.")
        self.case = OfflineCase.load(Path(app).expanduser())
        self.state, self.stop_at_miss = self.case.start, stop_at_miss
        self.marks: list[Mark] = []

    def observe(self) -> Observation:
        picture = read_picture(self.case.screenshot(self.state))
        self._size = size_of(picture)
        return Observation(picture, read=lambda seen: phone_elements(seen.picture))

    def perform(self, action: Action, stop: Stop) -> None:
        stop.check()
        if action.action == "wait":
            return
        move, wanted = Move.of(action, self._size), self.case.states[self.state]
        strict = [each for each in wanted if each.accepts(move)]
        original = [each for each in wanted if each.accepts(move, "original")]
        mark = self._unanswered(self.state)
        self.marks.append(mark.replace(move=move, strict=bool(strict), original=bool(original)))
        self.state = [*strict, *original, *wanted][0].next

    @property
    def has_ended(self) -> bool:
        missed = self.stop_at_miss and not all(mark.strict or mark.original for mark in self.marks)
        return missed or self.state == END or len(self.marks) >= self.case.step_cap

    def settle(self, stop: Stop) -> None:
        if self.has_ended:
            raise Stopped("The case has ended")

    def close(self) -> None:
        pass

    def all_marks(self) -> list[Mark]:
        """The marks, and a miss for each state never answered, so that giving up cannot raise a score."""
        marks, state = list(self.marks), self.state
        while state != END and len(marks) < self.case.step_cap:
            marks.append(self._unanswered(state))
            state = self.case.states[state][0].next
        return marks

    def _unanswered(self, state: str) -> Mark:
        return Mark(state=state, screenshot=self.case.screenshot(state), wanted=self.case.states[state])
