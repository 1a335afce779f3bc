"""What a run of the suite shows, with 95% intervals."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from scipy import stats

from ...core.records import Record
from ..results.statistics import mean_interval
from .runner import Result


class Share(Record):
    """`count` of `total`, with Wilson's interval. Of nothing, there is no share."""

    count: int
    total: int
    share: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, hits: Sequence[bool]) -> Self:
        count, total = sum(hits), len(hits)
        if not total:
            return cls(count=0, total=0)
        share, low, high = mean_interval(hits)
        return cls(count=count, total=total, share=share, low=low, high=high)

    def __str__(self) -> str:
        if not self.total:
            return "-"
        return f"{self.count}/{self.total} {self.share:.0%} ({self.low:.0%} to {self.high:.0%})"


class StepCost(Record):
    """The median step's seconds beyond the application's own time."""

    steps: int
    median: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        episodes = [result.step_costs for result in results if result.step_costs]
        steps = sum(map(len, episodes))

        def median(chosen: Sequence[int]) -> float:
            return float(np.median(np.concatenate([episodes[int(index)] for index in chosen])))

        everyone = range(len(episodes))
        if len(episodes) < 2:
            return cls(steps=steps, median=median(everyone) if episodes else None)
        # The steps of one episode are alike, so whole episodes are drawn.
        drawn = stats.bootstrap([everyone], median, n_resamples=2000, method="percentile", random_state=0)
        low, high = drawn.confidence_interval
        return cls(steps=steps, median=median(everyone), low=low, high=high)

    def __str__(self) -> str:
        if self.median is None:
            return "-"
        interval = "" if self.low is None else f" ({self.low:.2f} to {self.high:.2f})"
        return f"{self.median:.2f} s{interval}"


class Figures(Record):
    """A task that ended in an error counts as failed, so every task is in its total."""

    tasks: int
    errors: int
    with_tutorial: Share
    no_tutorial: Share
    infeasible: Share
    wrong_claims: Share  # of all tasks
    step_cost: StepCost
    calls: int  # of models
    dollars: float

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        def passes(group: str) -> Share:
            return Share.of([result.passed for result in results if result.group == group])

        return cls(
            tasks=len(results),
            errors=sum(not result.finished for result in results),
            with_tutorial=passes("tutorial"),
            no_tutorial=passes("no_tutorial"),
            infeasible=passes("infeasible"),
            wrong_claims=Share.of([result.wrong_claim for result in results]),
            step_cost=StepCost.of(results),
            calls=sum(result.calls for result in results),
            dollars=sum(result.dollars for result in results),
        )


class Summary(Record):
    overall: Figures
    splits: dict[str, Figures]
    apps: dict[str, Figures]

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        def by(field: str) -> dict[str, Figures]:
            names = sorted({getattr(result, field) for result in results})
            return {name: Figures.of([r for r in results if getattr(r, field) == name]) for name in names}

        return cls(overall=Figures.of(results), splits=by("split"), apps=by("app"))

    def __str__(self) -> str:
        rows = [["", "with a tutorial", "with none", "infeasible", "wrong claims", "median step", "errors"]]
        for name, figures in [*self.apps.items(), *self.splits.items(), ("all", self.overall)]:
            few = [f"{share.count}/{share.total}" for share in (figures.no_tutorial, figures.infeasible)]
            cells = (
                name,
                figures.with_tutorial,
                *few,
                figures.wrong_claims,
                figures.step_cost,
                figures.errors,
            )
            rows.append([str(cell) for cell in cells])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        if self.overall.calls:
            lines.append(f"{self.overall.calls} model calls, ${self.overall.dollars:.2f}")
        return "\n".join(lines)
