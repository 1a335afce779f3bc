"""Running one point to its end. The same function runs in a local thread and on a Dask worker."""

import time
from pathlib import Path

from filelock import FileLock, Timeout

from ...core.errors import GuidelabError
from ...core.records import Record
from ...models.messages import OverBudget
from ..identity import code_key, versions
from ..results.folders import read_trial
from ..results.study import Point
from ..results.trial import Trial
from ..runner import BEAT, Beat, PointJob
from .kernel import CellFailed, KernelLost, execute
from .point import VARIABLE

_STOPPED = "The sweep was stopped"


class SweepSetup(Record):
    """What all points of a sweep are run with."""

    source: Path  # the notebook as it was when the sweep began
    cwd: Path
    variables: dict[str, str]  # of the kernel's environment
    timeout: float
    code_key: str


def launch_lock(out: Path, launch: str) -> FileLock:
    """Held by a sweep while it wants its points to run. The system frees it if the sweep is killed."""
    return FileLock(out / "locks" / f"launch-{launch}", timeout=0)


def run_point(job: PointJob, setup: SweepSetup) -> Point:
    """Run a point's notebook until all its tasks have been tried, and return the state that it reached."""
    if not setup.source.exists():
        raise GuidelabError(f"A worker cannot see {job.out}", "All workers need that folder, at that path.")
    if code_key() != setup.code_key:
        problem = "guidelab has changed since the sweep began, or a worker has another version of it"
        raise GuidelabError(problem, "Run the sweep again, with one version everywhere.")
    with FileLock(job.out / "locks" / job.point.name):
        if job.point.is_done(job.out):
            return job.point.reached(job.out)
        began = time.monotonic()
        point = job.point.replace(versions=versions() | {"code": setup.code_key}).save(job.out)
        point = _with_retries(job, setup, point).replace(cases=point.reached(job.out).cases)
        if point.state == "finished" and (left := point.unfinished(job.out)):
            reason = read_trial(job.folder_of(left[0])).reason
            problem = f"{len(left)} of {len(point.cases)} tasks ended in an error: {reason}"
            point = point.replace(state="failed", problem=problem)
        return point.replace(seconds=round(time.monotonic() - began, 2)).save(job.out)


def _with_retries(job: PointJob, setup: SweepSetup, point: Point) -> Point:
    """A kernel that is lost is started again, and its notebook goes on with the unfinished tasks."""
    target = job.folder / "notebook.ipynb"
    # A variable has little room, and the notebook lists the tasks itself.
    variables = setup.variables | {VARIABLE: job.model_dump_json(exclude={"point": {"cases"}})}
    while _is_wanted(job):
        if target.exists():
            target.rename(target.with_stem(f"earlier-{len(list(job.folder.glob('*.ipynb')))}"))
        (job.folder / BEAT).unlink(missing_ok=True)
        try:
            execute(setup.source, target, point.parameters, setup.cwd, variables, _Watch(job, setup.timeout))
            return point.replace(state="finished")
        except CellFailed as error:
            state = "over budget" if error.kind == OverBudget.__name__ else "failed"
            return point.replace(state=state, problem=error.message)
        except KernelLost as error:
            if _is_wanted(job) and not _charge_to_task(job, error):
                point = point.replace(faults=(*point.faults, error.message))
                if len(point.faults) > job.retries:
                    return point.replace(state="failed", problem=error.message)
    return point.replace(problem=_STOPPED)


class _Watch:
    """Gives the reason to end a kernel: its episode has taken too long, or the sweep is gone."""

    def __init__(self, job: PointJob, timeout: float) -> None:
        self.job, self.timeout, self.beat, self.since = job, timeout, 0, time.monotonic()

    def __call__(self) -> KernelLost | None:
        file = self.job.folder / BEAT
        beat = file.stat().st_mtime_ns if file.exists() else 0
        if beat != self.beat:
            self.beat, self.since = beat, time.monotonic()
        if time.monotonic() - self.since > self.timeout:
            return KernelLost(f"It timed out after {self.timeout:g} s", category="timeout")
        return None if _is_wanted(self.job) else KernelLost(_STOPPED)


def _is_wanted(job: PointJob) -> bool:
    try:
        with launch_lock(job.out, job.launch):
            return False
    except Timeout:
        return True


def _charge_to_task(job: PointJob, error: KernelLost) -> bool:
    """Mark the episode that was under way, if one was. It then uses up its own retries, not the point's."""
    case = (Beat.intact(job.folder / BEAT) or Beat()).now
    if case is None or (trial := Trial.load(job.folder_of(case))).status != "running":
        return False
    cause = "timeout" if error.category == "timeout" else "crash"
    trial.replace(status="error", cause=cause, reason=error.message).save(job.folder_of(case))
    return True
