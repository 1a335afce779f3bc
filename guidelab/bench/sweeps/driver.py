"""Running a plan's points, on this machine or on a Dask cluster."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from threading import Event
from typing import Any
from uuid import uuid4

from filelock import FileLock, Timeout

from ...core.errors import GuidelabError
from ...core.progress import progress
from ...core.store import check_folder, home, key_of, write_atomically
from ...core.workers import cluster_at
from ..results.study import STUDY, WRITTEN, Point
from ..runner import BEAT, Beat, PointJob
from .plan import Plan
from .worker import SweepSetup, launch_lock, run_point


def run_plan(plan: Plan, scheduler: str = "") -> list[Point]:
    """Run what is not finished, and return every point with the state that it reached."""
    out, launch = plan.out, uuid4().hex
    check_folder(out, STUDY, *WRITTEN)
    waiting = [point for point in plan.study.points if not point.is_done(out)]
    # One repeat of every condition comes before the next, so that a sweep that stops early can be compared.
    waiting.sort(key=lambda point: (point.run.repeat, str(point.parameters.get("domain"))))
    benchmarks = list(filter(None, {p.run.condition: plan.benchmark(p) for p in waiting}.values()))
    if not scheduler:  # a cluster's workers have keys of their own
        for benchmark in benchmarks:
            benchmark.check_ready()
    workers = 1 if any(each.has_one_machine for each in benchmarks) else plan.experiment.workers
    jobs = [
        PointJob(point=point, out=out, launch=launch, retries=plan.experiment.retries) for point in waiting
    ]
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(out / "locks" / "sweep", timeout=0))
        except Timeout:
            remedy = "Wait for it, or name another folder."
            raise GuidelabError(f"Another sweep is writing to {out}", remedy) from None
        client = stack.enter_context(cluster_at(scheduler)) if scheduler and jobs else None
        run = partial(_on_cluster, client) if client else run_point
        setup = _begin(plan)
        pool = stack.enter_context(ThreadPoolExecutor(workers))
        # Freed first, also on Ctrl+C: each point then ends its kernel, wherever it runs.
        stack.enter_context(launch_lock(out, launch))
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        _run_all(pool, lambda job: run(job, setup), jobs, plan.study.title)
    return [point.reached(out) for point in plan.study.points]


def _begin(plan: Plan) -> SweepSetup:
    """Write down what is about to be run."""
    plan.study.begin(plan.out, plan.earlier)
    source = plan.out / "notebooks" / f"{key_of(plan.notebook.text)[:12]}.ipynb"
    write_atomically(source, plan.notebook.text)
    variables = {
        "GUIDELAB_HOME": str(home()),
        "GUIDELAB_LEDGER": str(plan.out / "ledger.json"),
        "GUIDELAB_MAX_DOLLARS": str(plan.experiment.budget),
    }
    timeout = plan.experiment.timeout
    return SweepSetup(
        source=source, cwd=plan.cwd, variables=variables, timeout=timeout, code_key=plan.code_key
    )


def _run_all(
    pool: ThreadPoolExecutor, run: Callable[[PointJob], Point], jobs: list[PointJob], title: str
) -> None:
    """Run the jobs until the budget is spent, with one bar over all their tasks."""
    spent = Event()

    def unless_spent(job: PointJob) -> None:
        if not spent.is_set() and run(job).state == "over budget":
            spent.set()

    def done(job: PointJob) -> float:
        beat = Beat.intact(job.folder / BEAT)
        return beat.done if beat else 0

    left = {pool.submit(unless_spent, job): job for job in jobs}
    sizes = {future: len(job.point.unfinished(job.out)) or 1 for future, job in left.items()}
    with progress(None, title[:40], sum(sizes.values())) as bar:
        while left:
            for future in wait(left, 1).done:
                future.result()
                del left[future]
            to_do = sum(sizes[f] * (1 - done(job) if f.running() else 1) for f, job in left.items())
            bar.update(max(0, bar.total - to_do - bar.n))


def _on_cluster(client: Any, job: PointJob, setup: SweepSetup) -> Point:
    """Dask starts a point again on another worker if its own dies, and the point resumes."""
    from distributed import KilledWorker

    try:
        return client.submit(run_point, job, setup, key=f"{job.point.name}-{job.launch}").result()
    except KilledWorker:
        return job.point.replace(state="failed", problem="Every worker that took it died").save(job.out)


def trouble(points: Sequence[Point]) -> GuidelabError | None:
    """What kept a sweep from finishing, if anything did."""
    left = [point for point in points if point.state != "finished"]
    if not left:
        return None
    count = f"{len(left)} of {len(points)} points are unfinished"
    if any(point.state == "over budget" for point in left):
        return GuidelabError(f"{count}: the budget is spent", "Raise --budget; what is finished is kept.")
    problems = [f"{point.name}: {point.problem}" for point in left if point.problem] or ["They did not start"]
    return GuidelabError(f"{count}. {problems[0]}", "The same command tries them again.")
