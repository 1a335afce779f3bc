"""The record of one run.

While it runs, each turn is added to a journal, so that a step costs the same however many came before.
"""

import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import Field, ValidationError

from ..core.actions import Action
from ..core.elements import Element
from ..core.errors import Category, GuidelabError, in_words
from ..core.file_changes import FileChange
from ..core.geometry import Box
from ..core.records import Record
from ..core.store import write_atomically
from ..models.messages import Usage as Usage
from .safety import Safety

# `running` is what a killed process leaves behind.
Outcome = Literal[
    "running", "done", "unverified", "partial", "gave_up", "step_limit", "stopped", "blocked", "error"
]
FILE, JOURNAL = "episode.json", "turns.jsonl"


class PolicyCrashed(GuidelabError):
    """A bug in a policy, as opposed to a fault of the screen or the model."""


class Problem(Record):
    """An error, as an episode stores it."""

    category: Category
    message: str
    recovery: str = ""
    detail: str = ""  # the traceback of an error that nobody expected
    kind: str = ""  # the name of the error's class, such as OverBudget

    @classmethod
    def of(cls, error: Exception) -> Self:
        kind, detail = type(error).__name__, "".join(traceback.format_exception(error))
        if isinstance(error, GuidelabError):
            problem = cls(category=error.category, message=error.message, recovery=error.recovery, kind=kind)
            return problem.replace(detail=detail) if isinstance(error, PolicyCrashed) else problem
        if isinstance(error, OSError):
            category: Category = "timeout" if isinstance(error, TimeoutError) else "os"
            return cls(category=category, message=in_words(error) or kind, detail=detail)
        return cls(category="execution", message=f"{kind}: {error}", detail=detail)

    def as_error(self) -> GuidelabError:
        return GuidelabError(self.message, self.recovery, self.category)

    def __str__(self) -> str:
        return str(self.as_error())


class GuideMoment(Record):
    """The place in a tutorial that a step came from."""

    guide: str
    step: int  # counted from 0
    time: float
    narration: str = ""
    picture: str = ""  # a policy gives the file's whole path; the episode keeps a copy
    box: Box | None = None


class Decision(Record):
    """A policy's answer to one look at the screen. With no actions, it looks again."""

    actions: tuple[Action, ...] = ()
    thought: str = ""
    reasoning: str = ""  # what a model thought apart from its reply
    reply: str = ""  # the model's own words
    marks: tuple[Element, ...] = ()  # what `Action.element` numbers
    moment: GuideMoment | None = None
    usage: Usage = Usage()
    error: Problem | None = None  # such as a reply that cannot be read
    bulk: bool = False  # lifts `Safety.max_actions`, as when code fills in many cells
    # With a `done` action, the outcome to end with in place of `done`. The action's text says what was
    # not confirmed (`unverified`) or not done (`partial`). `error` ends the episode with `error`.
    ending: Literal["unverified", "partial", "error"] | None = None


class Turn(Decision):
    """A decision and what came of it. Its actions are those that were aimed, with their points."""

    number: int  # counted from 1
    screenshot: str = ""  # before the actions, as a path from the episode's folder
    performed: int = 0  # how many of the actions were sent
    cut_short: bool = False  # the next one was stopped on its way, so part of it may have arrived
    changed: bool | None = None  # whether the screen changed; None if nothing was sent
    warnings: tuple[str, ...] = ()  # safety rules that only logged, or were approved
    seconds: float = 0.0
    app_seconds: float = 0.0  # of which: sending input and waiting for the screen

    @property
    def sent(self) -> tuple[Action, ...]:
        """The actions that reached the screen."""
        return self.actions[: self.performed]

    @property
    def result(self) -> str:
        """What came of the turn, in words that a model can be told."""
        if self.error:
            return f"Failed: {self.error}"
        if self.changed is None:
            return "Nothing was sent."
        return "The screen changed." if self.changed else "Nothing changed on the screen. Try another way."


def sent_in(turns: Iterable[Turn]) -> list[Action]:
    """All the actions of these turns that reached the screen."""
    return [action for turn in turns for action in turn.sent]


class Episode(Record):
    view: ClassVar[str] = "trajectory"

    format: Literal[1] = 1
    instruction: str
    agent: str = ""
    model: str = ""
    environment: str = ""
    app: str = ""
    safety: Safety = Safety()
    max_steps: int = Field(default=60, ge=1)
    knowledge: dict[str, str] = Field(default={})  # exactly what the policy was given, by channel
    outcome: Outcome = "running"
    reason: str = ""
    error: Problem | None = None
    failed_step: int | None = None  # where `error` arose; it has no turn if the policy failed to decide
    turns: tuple[Turn, ...] = ()
    final_screenshot: str = ""
    files: tuple[FileChange, ...] = ()  # what the run made, changed or deleted
    seconds: float = 0.0
    folder: Path | None = Field(default=None, exclude=True)

    @property
    def done(self) -> bool:
        """Whether the agent claims success. Only a check of the application can say that it is right."""
        return self.outcome == "done"

    @property
    def usage(self) -> Usage:
        return Usage.total(turn.usage for turn in self.turns)

    @classmethod
    def load(cls, folder: Path | str) -> Self:
        """The episode in a folder. One that still runs, or was killed, has its steps so far."""
        folder = Path(folder).expanduser()
        if not (folder / FILE).is_file():
            raise GuidelabError(f"There is no episode in {folder}", f"Name the folder that holds {FILE}.")
        journal = b""
        with suppress(FileNotFoundError):  # read first, as it goes once the other file is whole
            journal = (folder / JOURNAL).read_bytes()
        episode = cls.read(folder / FILE)
        turns = list(episode.turns)
        with suppress(ValidationError):  # the last line may be cut short
            for line in journal.splitlines() if episode.outcome == "running" else ():
                turns.append(Turn.model_validate_json(line))
        return episode.replace(turns=turns, folder=folder)

    def claim_folder(self) -> Path:
        """Make the episode's folder, which no other run can then have."""
        assert self.folder
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (self.folder / FILE).exists():
            with suppress(FileExistsError):
                (self.folder / JOURNAL).touch(exist_ok=False)
                return self.folder
        raise GuidelabError(f"{self.folder} already holds an episode", "Name another folder.")

    def save(self, first_new: int = 0) -> None:
        """While the episode runs, only the turns from `first_new` on are added to its journal."""
        assert self.folder
        if self.outcome != "running":
            self.write(self.folder / FILE)
            (self.folder / JOURNAL).unlink(missing_ok=True)
            return
        lines = "".join(f"{turn.model_dump_json(exclude_none=True)}\n" for turn in self.turns[first_new:])
        if first_new:
            with (self.folder / JOURNAL).open("ab") as journal:
                journal.write(lines.encode())
        else:
            write_atomically(self.folder / JOURNAL, lines)
        self.model_copy(update={"turns": ()}).write(self.folder / FILE)
