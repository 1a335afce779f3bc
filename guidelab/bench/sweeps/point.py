"""What a point's notebook calls. Outside a sweep, its results go to `runs/` in guidelab's home."""

import inspect
import json
import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING
from uuid import uuid4

from ...core.errors import GuidelabError
from ...core.store import home, write_atomically
from ..results.study import Point, Run
from ..results.trial import Case
from ..runner import Attempt, PointJob, Tally, run_trials

if TYPE_CHECKING:  # a notebook of one's own starts faster without it
    from ..benchmarks.base import Benchmark

VARIABLE = "GUIDELAB_POINT"  # in a sweep's kernel, it holds the `PointJob`


def run_benchmark(benchmark: "Benchmark", attempt: Attempt | None = None) -> Tally:
    """Run a benchmark's chosen tasks, with a notebook's own `attempt(case, folder)` if one is given."""
    benchmark.check_ready()
    job = _sweeps_job() or benchmark.begin(home() / "runs", _notebook_code(attempt)).replace(retries=2)
    sent = benchmark.model_dump() | benchmark.settings()
    write_atomically(job.folder / "sent.json", json.dumps(sent, indent=1))
    return benchmark.run(job, attempt)


def run_tasks(tasks: Sequence[Case | str], attempt: Attempt) -> Tally:
    """For a notebook of one's own. `attempt(case, folder)` returns a score from 0 to 1, or a `Verdict`."""
    cases = [task if isinstance(task, Case) else Case(domain="tasks", task=str(task)) for task in tasks]
    for name in (name for case in cases for name in case.key):
        if not re.fullmatch(r"[^./\\\0][^/\\\0]{0,79}", name):
            remedy = "It names a folder: give up to 80 characters, with no slash and no dot at the start."
            raise GuidelabError(f"A task cannot be called {name[:100]!r}", remedy)
    if len({case.key for case in cases}) < len(cases):
        raise GuidelabError("Two tasks have one name", "Give each its own.")
    name = uuid4().hex[:12]
    point = Point(name=name, run=Run(folder=name, condition=name, label=name), parameters={})
    return run_trials(_sweeps_job() or PointJob(point=point, out=home() / "runs", retries=2), cases, attempt)


run_cases = run_tasks  # its name in the manual of version 0.1


def _sweeps_job() -> PointJob | None:
    return PointJob.model_validate_json(os.environ[VARIABLE]) if VARIABLE in os.environ else None


def _notebook_code(attempt: Attempt | None) -> list[str]:
    """The functions and plain values of the notebook in which `attempt` is defined, as they are now."""
    namespace = getattr(attempt, "__globals__", {})
    public = {name: value for name, value in sorted(namespace.items()) if not name.startswith("_")}
    members = [each for value in public.values() if inspect.isclass(value) for each in vars(value).values()]
    functions = filter(inspect.isfunction, [attempt, *public.values(), *members])
    plain = [f"{name} = {value!r}" for name, value in public.items() if isinstance(value, str | int | float)]
    return [*(inspect.getsource(each) for each in functions if each.__globals__ is namespace), *plain]
