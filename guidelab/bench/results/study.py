"""What a sweep set out to do. It fixes the denominators, whatever was finished."""

import json
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from ...core.records import Record
from ...core.store import write_atomically
from .trial import Case, Trial

STUDY, POINT, TASKS = "sweep.json", "point.json", "tasks.json"
# Beside a STUDY these are ours. Anywhere else they would be lost.
WRITTEN = ("report*", "result.*", "ledger.json", "points", "notebooks", "visualization")


class Published(Record):
    """A paper's figures, in percent."""

    score: float | None = Field(default=None, ge=0, le=100)
    domains: dict[str, float] = Field(default_factory=dict)


class Run(Record):
    """One repeat of one condition."""

    folder: str  # from the sweep's folder; its name ends with the condition and the repeat
    condition: str  # the digest of all that affects a result
    label: str
    repeat: int = 0
    settings: dict[str, Any] = Field(default_factory=dict)
    against: str = ""  # the condition that it is compared with
    published: Published | None = None


class Tasks(Record):
    """The tasks that a notebook has set out to do. It writes them down before it starts the first."""

    format: Literal[1] = 1
    cases: tuple[Case, ...] = ()


class Point(Record):
    """One execution of the notebook: some of a run's tasks."""

    format: Literal[1] = 1
    name: str
    run: Run
    parameters: dict[str, Any]  # all of them, as the notebook is given them
    cases: tuple[Case, ...] = ()  # empty if only the notebook knows them
    state: Literal["waiting", "finished", "failed", "over budget"] = "waiting"
    problem: str = ""
    faults: tuple[str, ...] = ()  # of the kernel, between episodes
    seconds: float = 0.0
    versions: dict[str, str] = Field(default_factory=dict)

    def folder(self, out: Path) -> Path:
        return out / "points" / self.name

    def save(self, out: Path) -> Self:
        self.write(self.folder(out) / POINT)
        return self

    def reached(self, out: Path) -> "Point":
        """The point with the state that was saved last, and all of its tasks even if it was killed."""
        saved = Point.intact(self.folder(out) / POINT) or self
        cases = self.cases or (Tasks.intact(self.folder(out) / TASKS) or saved).cases
        return saved.replace(run=self.run, cases=cases)

    def unfinished(self, out: Path) -> list[Case]:
        run = out / self.run.folder
        return [case for case in self.cases if Trial.load(case.folder(run)).status != "finished"]

    def is_done(self, out: Path) -> bool:
        saved = self.reached(out)
        return saved.state == "finished" and not saved.unfinished(out)


class Study(Record):
    """The points of a result folder, as its `sweep.json` lists them."""

    title: str = ""
    notes: str = ""  # shown under the finding
    source: str = ""  # of the published figures
    format: Literal[1] = 1
    measure: str = "score"
    points: tuple[Point, ...] = ()

    def begin(self, out: Path, joins: "Study | None" = None) -> None:
        """Write down what is about to be run, as a part of the study that it `joins` or else in its place."""
        whole = joins or self
        points = {point.name: point for point in (*whole.points, *self.points)}
        whole.replace(points=tuple(points.values())).write(out / STUDY)
        for point in self.points:
            if not point.is_done(out):
                arguments = point.run.settings | {"repeat": point.run.repeat}
                write_atomically(out / point.run.folder / "args.json", json.dumps(arguments, indent=1))
                point.save(out)
