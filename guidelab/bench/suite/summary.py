"""The table of `guidelab suite`. A task that ended in an error counts as failed, so it stays in its total."""

from collections.abc import Sequence
from typing import Any

from ..results.statistics import mean_interval, median_interval
from .runner import Result

Figures = dict[str, Any]


def summary(results: Sequence[Result]) -> dict[str, Any]:
    """The figures overall, by split and by application, as `--json` gives them."""

    def by(field: str) -> dict[str, Figures]:
        names = sorted({getattr(result, field) for result in results})
        return {name: _figures([r for r in results if getattr(r, field) == name]) for name in names}

    return {"overall": _figures(results), "splits": by("split"), "apps": by("app")}


def as_table(figures: dict[str, Any]) -> str:
    import pandas as pd

    parts = figures["apps"] | figures["splits"] | {"all": figures["overall"]}
    return pd.DataFrame(list(map(_cells, parts.values())), index=list(parts)).to_string()


def _figures(results: Sequence[Result]) -> Figures:
    costs = [result.step_costs for result in results if result.step_costs]
    median, low, high = median_interval(costs) if costs else (None, None, None)
    return {
        "tasks": len(results),
        "errors": sum(result.outcome == "error" for result in results),
        "with_tutorial": _share([result.passed for result in results if result.group == "tutorial"]),
        "no_tutorial": _share([result.passed for result in results if result.group == "no_tutorial"]),
        "infeasible": _share([result.passed for result in results if result.group == "infeasible"]),
        "wrong_claims": _share([result.wrong_claim for result in results]),
        "step_cost": {"steps": sum(map(len, costs)), "median": median, "low": low, "high": high},
        "calls": sum(result.calls for result in results),
        "dollars": sum(result.dollars for result in results),
    }


def _share(hits: Sequence[bool]) -> Figures:
    share, low, high = mean_interval(hits) if hits else (None, None, None)
    return {"count": sum(hits), "total": len(hits), "share": share, "low": low, "high": high}


def _cells(figures: Figures) -> dict[str, object]:
    def share(name: str) -> str:
        words = "{count}/{total} {share:.0%} ({low:.0%} to {high:.0%})" if figures[name]["total"] else "-"
        return words.format(**figures[name])

    step = "{median:.2f} s" + " ({low:.2f} to {high:.2f})" * (figures["step_cost"]["low"] is not None)
    return {
        "with a tutorial": share("with_tutorial"),
        "with none": "{count}/{total}".format(**figures["no_tutorial"]),
        "infeasible": "{count}/{total}".format(**figures["infeasible"]),
        "wrong claims": share("wrong_claims"),
        "median step": step.format(**figures["step_cost"]) if figures["step_cost"]["steps"] else "-",
        "errors": figures["errors"],
    }
