"""The one record of `sweep`, `suite` and `cases`: what came of one task under one set of settings."""

import json
import re
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from ...core.records import Record
from ...core.store import write_atomically

TRIAL, SCORE, TRAJECTORY = "trial.json", "result.txt", "traj.jsonl"
POLICY_CRASH = "policy crashed"  # the cause, when the agent's own code raised an exception


class Case(Record):
    """A task, as far as tables need to know it."""

    domain: str
    task: str
    instruction: str = ""
    split: str = ""
    covered: bool | None = None  # whether there is knowledge for it

    @property
    def key(self) -> tuple[str, str]:
        return self.domain, self.task

    def folder(self, run: Path) -> Path:
        return run / self.domain / self.task


class Verdict(Record):
    """How a benchmark judged one attempt at a task."""

    score: float = Field(default=0.0, ge=0, le=1)
    cause: str = ""  # why the score is not 1, in two or three words
    reason: str = ""
    steps: int | None = None
    dollars: float | None = None  # what the method costs, whether or not its replies were in the cache
    input_tokens: int | None = None
    output_tokens: int | None = None
    traceback: str = ""
    # Further measures, each as a part and its whole, so that they can be pooled over tasks.
    shares: dict[str, tuple[float, float]] = Field(default_factory=dict)
    amounts: dict[str, float] = Field(default_factory=dict)
    details: dict[str, Any] = Field(default_factory=dict)  # the benchmark's own, for its exporters


class Trial(Verdict):
    """A verdict, with what the runner knows of the attempt."""

    format: Literal[1] = 1
    # `running` is also what a killed process leaves behind. A `missing` trial was never started.
    status: Literal["finished", "error", "running", "missing"] = "finished"
    instruction: str = ""
    seconds: float | None = None
    faults: tuple[str, ...] = ()  # of the infrastructure, in earlier attempts
    launch: str = ""  # the call of the command that made this attempt
    attempt: int = 1  # within that call

    @classmethod
    def load(cls, folder: Path) -> Self:
        """The trial in a task's folder. A damaged one counts as an error, so that its task is run again."""
        if not (folder / TRIAL).exists():
            return cls(status="missing", cause="not run")
        trial = cls.intact(folder / TRIAL)
        return trial or cls(status="error", cause="damaged", reason=f"{TRIAL} is damaged.")

    def save(self, folder: Path) -> Self:
        """Write the trial. As in OSWorld, a crash gets a last trajectory row and no score file."""
        if self.status == "error":
            with (folder / TRAJECTORY).open("a", encoding="utf-8") as file:
                print(json.dumps({"Error": self.reason}), file=file)
        elif self.status == "finished":
            write_atomically(folder / SCORE, f"{self.score}\n")
        self.write(folder / TRIAL)
        return self


def folder_name(text: str) -> str:
    """A name for a domain or a task."""
    return re.sub(r"[\W_]+", "-", text)[:60].strip("-") or "other"


def cause_of(score: float, outcome: str) -> str:
    """The words for an agent's own failure, from its episode's outcome."""
    if score > 0:
        return "" if score == 1 else "partial credit"
    return "wrong claim" if outcome == "done" else outcome.replace("_", " ")
