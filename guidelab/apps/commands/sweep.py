"""`guidelab sweep`"""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from ..flags import Json, named_options
from ..output import say_progress, say_result
from .report import say_results

if TYPE_CHECKING:
    from ...bench.sweeps.plan import Plan


def command(
    file: Path,
    /,
    *,
    out: Path | None = None,
    estimate: Annotated[bool, Parameter(name=["--estimate", "--dry-run"], negative=())] = False,
    changes: Annotated[list[str] | None, Parameter(name="--set", negative=())] = None,
    only: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    budget: float | None = None,
    workers: int | None = None,
    timeout: float | None = None,
    scheduler: str = "",
    report: bool = True,
    json: Json = False,
) -> None:
    """Run each point of an experiment's grid as a notebook, and write the report. The same command resumes.

    Args:
        file: The experiment's TOML file.
        out: The folder of the results. The default is runs/NAME.
        estimate: Check the file, print its size, coverage and cost, and run nothing.
        changes: name=value, in place of the file's; for a name of the grid, its only value or a list.
        only: Run only the conditions with this name or pattern.
        budget: The most dollars for this folder, over all calls and workers.
        workers: How many points run at once. Each holds one screen or machine.
        timeout: The most seconds for one episode.
        scheduler: The address of a Dask scheduler, whose workers then run the points.
        report: Write report.html at the end.
    """
    from ...bench.sweeps.plan import Plan

    limits = {"budget": budget, "workers": workers, "timeout": timeout}
    plan = Plan(file, out, settings=parse_changes(changes), only=only, **limits)
    figures, words = _estimate(plan)
    if estimate:
        return say_result(figures, words, json=json)
    from ...bench.sweeps.driver import trouble
    from ..sweep import run_and_report

    say_progress(words)
    points, results, page = run_and_report(plan, scheduler, report)
    finished = sum(point.state == "finished" for point in points)
    say_results(results, page, json, folder=plan.out, points=len(points), finished_points=finished)
    if error := trouble(points):
        raise error
    return None


def parse_changes(written: list[str] | None) -> dict[str, Any]:
    """Each `name=value`, with the value as in TOML. A text needs no quotes."""
    changes = {}
    for name, value in named_options(written).items():
        try:
            changes[name.strip()] = tomllib.loads(f"value = {value}")["value"]
        except tomllib.TOMLDecodeError:
            changes[name.strip()] = value
    return changes


def _estimate(plan: "Plan") -> tuple[dict[str, Any], str]:
    """The size and the cost, as data and in words."""
    sizes, budget = plan.sizes(), plan.experiment.budget
    totals = {name: sum(getattr(size, name) for size in sizes) for name in ("points", "episodes", "finished")}
    dollars = round(sum(size.dollars or 0 for size in sizes), 2) if plan.kind else None
    cost = "Only the notebook knows the cost" if dollars is None else "Nothing to pay"
    if dollars:
        cost = f"About ${dollars:,.2f} is left to spend if every episode takes all its steps"
    lines = [*map(str, sizes), f"Points: {totals['points']}. {cost}; the budget is ${budget:,.2f}."]
    return {**totals, "dollars": dollars, "budget": budget, "conditions": sizes}, "\n".join(lines)
