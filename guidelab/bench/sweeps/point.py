"""What a point's notebook calls: each task once, with faults tried again and kept apart."""

import json
import os
import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock
from pydantic import Field

from ...core.errors import GuidelabError
from ...core.progress import progress
from ...core.records import Record
from ...core.store import home, key_of, write_atomically
from ...models.messages import OverBudget
from ..benchmarks.base import Benchmark
from ..results.study import NAMED, Named
from ..results.trial import Case, Trial, Verdict, intact
from .identity import code_key, code_of

VARIABLE, BEAT = "GUIDELAB_POINT", "beat.json"
_ERRORS_IN_A_ROW = 5  # then a service is down or refuses us, and going on would only cost time

Attempt = Callable[[Case, Path], Verdict | float]


class Orders(Record):
    """What the sweep tells the kernel."""

    out: Path
    run: str  # its folder, from `out`
    folder: Path  # of the point
    launch: str
    retries: int = 2
    settings: dict[str, Any] = Field(default_factory=dict)  # as they went into the run's digest


class Beat(Record):
    """What the kernel tells the sweep. Each new one restarts the clock of the timeout."""

    now: Case | None = None
    done: float = 1.0  # the share of the tasks that were due


class Tally(Record):
    view = "tally"

    folder: Path
    trials: tuple[tuple[Case, Trial], ...]


def run_benchmark(benchmark: Benchmark) -> Tally:
    """Run a benchmark's chosen tasks. Outside a sweep, the results go to `runs/` in guidelab's home."""
    cases, sent = benchmark.cases(), benchmark.settings()
    orders = _orders(lambda: key_of(sent, benchmark.repeat, benchmark.inputs(), code_key(code_of(benchmark))))
    write_atomically(orders.folder / "sent.json", json.dumps(benchmark.model_dump() | sent, indent=1))
    benchmark.check_ready()

    def attempt(case: Case, folder: Path) -> Verdict:
        if not benchmark.own_code().items() <= (sent | orders.settings).items():
            raise GuidelabError("Your policy or dialect has changed since the run began", "Start it again.")
        return benchmark.attempt(case, folder)

    return _run(orders, cases, attempt)


def run_cases(cases: Sequence[Case | str], attempt: Attempt) -> Tally:
    """For a notebook of one's own. `attempt(case, folder)` returns a score from 0 to 1, or a `Verdict`."""
    named = [case if isinstance(case, Case) else Case(domain="tasks", task=str(case)) for case in cases]
    for name in (name for case in named for name in (case.domain, case.task)):
        if not re.fullmatch(r"[^./\\\0][^/\\\0]{0,79}", name):
            remedy = "It names a folder: give up to 80 characters, with no slash and no dot at the start."
            raise GuidelabError(f"A task cannot be called {name[:100]!r}", remedy)
    if len({(case.domain, case.task) for case in named}) < len(named):
        raise GuidelabError("Two tasks have one name", "Give each its own.")
    return _run(_orders(lambda: uuid4().hex), named, attempt)


def _orders(name: Callable[[], str]) -> Orders:
    if VARIABLE in os.environ:
        return Orders.model_validate_json(os.environ[VARIABLE])
    run, out = name()[:12], home() / "runs"
    return Orders(out=out, run=run, folder=out / "points" / run, launch=uuid4().hex)


def _run(orders: Orders, cases: list[Case], attempt: Attempt) -> Tally:
    run, failing = orders.out / orders.run, 0
    earlier = intact(Named, orders.folder / NAMED) or Named()  # a notebook may call this more than once
    Named(cases=tuple(dict.fromkeys([*earlier.cases, *cases]))).write(orders.folder / NAMED)

    found = {case: Trial.found(case.folder(run)) for case in cases}
    due = {case: len(t.faults) + 1 if t else 0 for case, t in found.items() if _is_due(t, orders)}
    # Tasks that have failed before go last, so that they cannot keep the others from being tried.
    for index, case in enumerate(progress(sorted(due, key=due.__getitem__), "Tasks")):
        with FileLock(orders.out / "locks" / key_of(orders.run, case.domain, case.task)):
            before = trial = Trial.found(case.folder(run))
            while _is_due(trial, orders):
                Beat(now=case, done=index / len(due)).write(orders.folder / BEAT)
                trial = _try(orders, case, attempt, trial)
        if trial and trial is not before:
            failing = failing + 1 if trial.status == "error" else 0
            if failing == _ERRORS_IN_A_ROW:
                raise GuidelabError(f"{failing} tasks in a row ended in an error: {trial.reason}")
    Beat().write(orders.folder / BEAT)
    return Tally(folder=run, trials=tuple((c, t) for c in cases if (t := Trial.found(c.folder(run)))))


def _is_due(trial: Trial | None, orders: Orders) -> bool:
    if trial is None or trial.launch != orders.launch:
        return trial is None or trial.status != "finished"
    return trial.status in ("running", "missing") or (
        trial.status == "error" and trial.attempt <= orders.retries
    )


def _try(orders: Orders, case: Case, attempt: Attempt, last: Trial | None) -> Trial:
    folder, began = case.folder(orders.out / orders.run), time.monotonic()
    trial = Trial(status="running", instruction=case.instruction, launch=orders.launch)
    if last:
        fault = {"running": ["It was cut short."], "error": [last.reason]}.get(last.status, [])
        again = last.attempt + 1 if last.launch == orders.launch else 1
        trial = trial.replace(faults=(*last.faults, *fault), attempt=again)
    if folder.exists():
        kept = case.folder(orders.out / "faults" / Path(orders.run).name)
        kept.mkdir(parents=True, exist_ok=True)
        folder.rename(kept / str(len(list(kept.iterdir())) + 1))
    trial.save(folder)
    try:
        found = attempt(case, folder)
        verdict = found if isinstance(found, Verdict) else Verdict(score=float(found))
    except OverBudget as error:
        trial.replace(status="missing", cause="not run", reason=error.message).save(folder)
        raise
    except Exception as error:
        own = isinstance(error, GuidelabError)
        cause = f"{error.category} error" if isinstance(error, GuidelabError) else "crash"
        reason = str(error) if own else f"{type(error).__name__}: {error}"
        return trial.replace(status="error", cause=cause, reason=reason).save(folder)
    return trial.replace(**vars(verdict), status="finished", seconds=time.monotonic() - began).save(folder)
