"""The one runner of `sweep`, `suite` and `cases`: each task once, with faults tried again and kept apart."""

import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from filelock import FileLock
from pydantic import Field

from ..core.environment import Stop
from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record
from ..core.store import key_of
from ..models.messages import OverBudget
from .results.study import TASKS, Point, Tasks
from .results.trial import Case, Trial, Verdict

BEAT = "beat.json"
_ERRORS_IN_A_ROW = 5  # then a service is down or refuses us, and going on would only cost time

Attempt = Callable[[Case, Path], Verdict | float]
Item = TypeVar("Item")
Made = TypeVar("Made")


class PointJob(Record):
    """A point, with the result folder and the call of the command that runs it."""

    point: Point
    out: Path
    launch: str = Field(default_factory=lambda: uuid4().hex)  # names the call, within which retries count
    retries: int = 0

    @property
    def folder(self) -> Path:
        return self.point.folder(self.out)

    def folder_of(self, case: Case) -> Path:
        return case.folder(self.out / self.point.run.folder)


class Beat(Record):
    """What the runner tells a sweep as it begins an attempt. Each new one restarts the timeout's clock."""

    now: Case | None = None
    done: float = 1.0  # the share of the tasks that were due


class Tally(Record):
    """The trials of a job's tasks."""

    view = "tally"

    job: PointJob
    trials: tuple[tuple[Case, Trial], ...]


def run_trials(
    job: PointJob, cases: Sequence[Case], attempt: Attempt, at_once: int = 1, stop: Stop | None = None
) -> Tally:
    """Attempt the tasks that are not finished. Two calls at once share each task's result."""
    earlier = Tasks.intact(job.folder / TASKS) or Tasks()  # a notebook may call this more than once
    Tasks(cases=tuple(dict.fromkeys([*earlier.cases, *cases]))).write(job.folder / TASKS)
    trials = {case: Trial.load(job.folder_of(case)) for case in cases}
    due = [case for case in cases if _is_due(trials[case], job)]
    # Tasks that have failed before go last, so that they cannot keep the others from being tried.
    due.sort(key=lambda case: len(trials[case].faults) + bool(trials[case].launch))
    errors_in_a_row = 0

    def settle(index: int) -> None:
        nonlocal errors_in_a_row
        case = due[index]
        with FileLock(job.out / "locks" / key_of(job.point.run.folder, *case.key)):
            trial = Trial.load(job.folder_of(case))
            while _is_due(trial, job):
                Beat(now=case, done=index / len(due)).write(job.folder / BEAT)
                trial = _try(job, case, attempt, trial)
        trials[case] = trial
        errors_in_a_row = errors_in_a_row + 1 if trial.status == "error" else 0
        if errors_in_a_row >= _ERRORS_IN_A_ROW:
            raise GuidelabError(f"{errors_in_a_row} tasks in a row ended in an error: {trial.reason}")

    side_by_side(settle, range(len(due)), at_once, "Tasks", stop)
    Beat().write(job.folder / BEAT)
    return Tally(job=job, trials=tuple(trials.items()))


def side_by_side(
    work: Callable[[Item], Made], items: Sequence[Item], screens: int, label: str, stop: Stop | None = None
) -> list[Made]:
    """`work` on each item, some at a time. The first failure, or Ctrl+C, sets `stop` and drops the rest."""
    if screens < 1:
        raise GuidelabError("At least one screen is needed")
    if screens == 1:  # on this thread, which an interrupt reaches
        return [work(item) for item in progress(items, label)]
    with ThreadPoolExecutor(screens) as pool:
        futures = [pool.submit(work, item) for item in items]
        try:
            for future in progress(as_completed(futures), label, len(futures)):
                future.result()
        except BaseException:
            (stop or Stop()).set()
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]


def _is_due(trial: Trial, job: PointJob) -> bool:
    if trial.status == "error" and trial.launch == job.launch:
        return trial.attempt <= job.retries
    return trial.status != "finished"


def _try(job: PointJob, case: Case, attempt: Attempt, last: Trial) -> Trial:
    """One more attempt at a task. The files of the last one move to `faults/`."""
    folder, began = job.folder_of(case), time.monotonic()
    if folder.exists():
        kept = case.folder(job.out / "faults" / Path(job.point.run.folder).name)
        kept.mkdir(parents=True, exist_ok=True)
        folder.rename(kept / str(len(list(kept.iterdir())) + 1))
    fault = {"running": ["It was cut short."], "error": [last.reason]}.get(last.status, [])
    trial = Trial(
        status="running",
        instruction=case.instruction,
        faults=(*last.faults, *fault),
        launch=job.launch,
        attempt=last.attempt + 1 if last.launch == job.launch else 1,
    ).save(folder)
    try:
        found = attempt(case, folder)
        verdict = found if isinstance(found, Verdict) else Verdict(score=float(found))
        trial = trial.replace(**vars(verdict), status="finished", seconds=time.monotonic() - began)
    except OverBudget as error:
        trial.replace(status="missing", cause="not run", reason=error.message).save(folder)
        raise
    except GuidelabError as error:
        trial = trial.replace(status="error", cause=f"{error.category} error", reason=str(error))
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        trial = trial.replace(status="error", cause="crash", reason=reason, traceback=traceback.format_exc())
    return trial.save(folder)
