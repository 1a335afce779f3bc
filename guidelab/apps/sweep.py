"""An experiment's file becomes a table and a report."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pandas import DataFrame

from ..bench.results.loading import Results, load_results
from ..bench.results.study import Point
from ..bench.sweeps.driver import run_plan, trouble
from ..bench.sweeps.plan import Plan
from ..views.study.page import write_report


def sweep(
    file: str | Path,
    out: str | Path | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    only: Sequence[str] = (),
    budget: float | None = None,
    workers: int | None = None,
    scheduler: str = "",
    report: bool = True,
) -> DataFrame:
    """Run what is missing of an experiment, write `report.html`, and return a row for each episode.

    `out` is `runs/NAME` unless given. `settings` replace the file's, or narrow its grid; `only` names the
    conditions to keep. Such a slice joins the report of its folder. Points that did not finish give a
    warning, and the same call tries them again.
    """
    plan = Plan(file, out, settings=settings, only=only, budget=budget, workers=workers)
    points, results, _ = run_and_report(plan, scheduler, report)
    if problem := trouble(points):
        warnings.warn(str(problem), stacklevel=2)
    return results.episodes


def run_and_report(plan: Plan, scheduler: str, report: bool) -> tuple[list[Point], Results, Path | None]:
    """The plan's points as they ended, their results, and the page of the whole folder."""
    points = run_plan(plan, scheduler)
    results, page = write_report([plan.out]) if report else (load_results(plan.out), None)
    return points, results.of(points), page
