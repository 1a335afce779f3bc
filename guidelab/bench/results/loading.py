"""Folders of results as tidy DataFrames."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from ...core.errors import GuidelabError
from ...core.progress import progress
from ...core.store import key_of
from ...knowledge.task_list import listed_tasks
from .folders import TrajectoryRow, cases_in, read_steps, read_trial, runs_in
from .study import POINT, STUDY, Point, Run, Study
from .trial import Case

KEYS = ["condition", "repeat", "domain", "task"]  # they tell one episode from another
_NUMBERS = ["steps", "dollars", "input_tokens", "output_tokens", "seconds"]
_OF_TRIAL = ["score", "status", "cause", "reason", *_NUMBERS, "faults", "traceback", "shares", "amounts"]


@dataclass(frozen=True)
class Results:
    """`episodes` has a row for every task of every run, finished or not."""

    study: Study  # here each run's `folder` is a whole path
    episodes: pd.DataFrame
    left_out: int = 0  # runs in the folder that the last sweep did not ask for

    @property
    def conditions(self) -> dict[str, Run]:
        """The first run of each condition, by its label."""
        firsts: dict[str, Run] = {}
        for point in self.study.points:
            firsts.setdefault(point.run.label, point.run)
        return firsts

    def of(self, points: Sequence[Point]) -> "Results":
        """Only what these points of the study asked for."""
        names = {point.name for point in points}
        chosen = [point for point in self.study.points if point.name in names]
        return Results(self.study.replace(points=chosen), _episodes(chosen))

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for every action. Trajectories are most of a folder, so they are read only on demand."""
        episodes = progress(self.episodes[[*KEYS, "folder"]].to_numpy(), "Loading steps")
        rows = [(*keys, *step) for *keys, folder in episodes for step in read_steps(folder)]
        steps = pd.DataFrame(rows, columns=[*KEYS, *TrajectoryRow._fields])
        amounts = ("seconds", "own_seconds", "dollars")
        return steps.assign(**{name: pd.to_numeric(steps[name], errors="coerce") for name in amounts})


def load_results(*folders: Path | str, tasks: Path | str | None = None, everything: bool = False) -> Results:
    """Load sweeps and OSWorld result folders.

    Of a sweep's folder, the runs of its last whole call and of later slices are loaded, or with `everything`
    all that it holds. Other people's runs are all scored over every task that any of them started, or over
    the task list `tasks`.
    """
    sweeps, foreign = [], {}
    for folder in dict.fromkeys(Path(folder).expanduser().resolve() for folder in folders):
        if not folder.is_dir():
            raise GuidelabError(f"There is no folder {folder}", "Name a sweep's folder or OSWorld's results.")
        if (folder / STUDY).exists():
            sweeps.append(_sweep(folder, everything))
        elif runs := runs_in(folder):
            foreign.update(runs)
        else:
            raise GuidelabError(f"{folder} holds no results", "Expected DOMAIN/TASK/result.txt below it.")
    points = _told_apart([*(point for study, _ in sweeps for point in study.points), *_as_points(foreign)])
    study = sweeps[0][0] if sweeps else Study(title="Results")
    listed = listed_tasks(Path(tasks).expanduser()) if tasks else []
    return Results(study.replace(points=points), _episodes(points, listed), sum(count for _, count in sweeps))


def _sweep(out: Path, everything: bool) -> tuple[Study, int]:
    """A sweep with the state that each point has reached, and how many of the folder's runs it leaves out."""
    if (study := Study.intact(out / STUDY)) is None:
        raise GuidelabError(f"{out / STUDY} is damaged", "Run the sweep again; it keeps what is finished.")
    asked = {point.name for point in study.points}
    files = [file for file in sorted(out.glob(f"points/*/{POINT}")) if file.parent.name not in asked]
    earlier = list(filter(None, map(Point.intact, files)))
    points = [point.reached(out) for point in (*study.points, *(earlier if everything else ()))]
    left_out = {point.run.folder for point in earlier} - {point.run.folder for point in points}
    # Where only the notebook knows the tasks, a point that has not named them is missing those of the others.
    every = _distinct(case for point in points for case in point.cases or cases_in(out / point.run.folder))
    points = [
        point.replace(run=point.run.replace(folder=str(out / point.run.folder)), cases=point.cases or every)
        for point in points
    ]
    return study.replace(points=points), len(left_out)


def _as_points(runs: dict[Path, list[Case]]) -> list[Point]:
    """Other people's runs, as if they were a sweep whose baseline is the first."""
    every, points = _distinct(case for cases in runs.values() for case in cases), []
    names_differ = len({folder.name for folder in runs}) == len(runs)
    for folder in runs:
        label = folder.name if names_differ else folder.relative_to(os.path.commonpath(list(runs))).as_posix()
        run = Run(folder=str(folder), condition=key_of(folder), label=label, against=key_of(next(iter(runs))))
        points.append(Point(name=label, run=run, parameters={}, cases=every))
    return points


def _distinct(cases: Iterable[Case]) -> tuple[Case, ...]:
    return tuple({case.key: case for case in cases}.values())


def _told_apart(points: list[Point]) -> list[Point]:
    """Give each condition one label of its own, and each of its runs a repeat of its own."""
    labels = _labels([point.run for point in points])
    # A slice that ran before its baseline did could not name it.
    baseline = next((point.run.against for point in points if point.run.against), "")
    runs: dict[str, Run] = {}
    taken = set()
    for run in (point.run for point in points):
        if run.folder in runs:
            continue
        repeat = run.repeat
        while (run.condition, repeat) in taken:
            repeat += 1
        taken.add((run.condition, repeat))
        label, against = labels[run.condition], run.against or baseline
        runs[run.folder] = run.replace(label=label, repeat=repeat, against=against)
    return [point.replace(run=runs[point.run.folder]) for point in points]


def _labels(runs: list[Run]) -> dict[str, str]:
    """Each condition's label. One that is taken gets the settings that differ, or else the digest."""
    labels: dict[str, str] = {}
    firsts: dict[str, Run] = {}
    for run in (run for run in runs if run.condition not in labels):
        first = firsts.setdefault(run.label, run).settings
        changed = [f"{name}={value}" for name, value in run.settings.items() if value != first.get(name)]
        labels[run.condition] = " · ".join([run.label, *changed])
    uses = Counter(labels.values())
    return {key: f"{label} ({key[:6]})" if uses[label] > 1 else label for key, label in labels.items()}


def _episodes(points: Sequence[Point], listed: Sequence[tuple[str, str]] = ()) -> pd.DataFrame:
    """A row for each task of each run. The `listed` tasks, if any, take the place of a run's own."""
    runs = {point.run.folder: point.run for point in points}
    cases: dict[str, dict[tuple[str, str], Case]] = {folder: {} for folder in runs}
    for point in points:
        cases[point.run.folder].update({case.key: case for case in point.cases})
    asked = [(run, key) for run in runs.values() for key in listed or cases[run.folder]]
    rows = []
    for run, (domain, task) in progress(asked, "Loading"):
        case = cases[run.folder].get((domain, task)) or Case(domain=domain, task=task)
        trial = read_trial(folder := case.folder(Path(run.folder)))
        row = run.settings | vars(case) | trial.model_dump(include=set(_OF_TRIAL))
        row |= {"condition": run.label, "repeat": run.repeat, "folder": folder, "faults": len(trial.faults)}
        rows.append(row | {"instruction": case.instruction or trial.instruction})
    settings = [name for run in runs.values() for name in run.settings]
    columns = dict.fromkeys([*KEYS, *_OF_TRIAL, "split", "covered", "instruction", "folder", *settings])
    return pd.DataFrame(rows, columns=list(columns)).astype(dict.fromkeys(_NUMBERS, float))
