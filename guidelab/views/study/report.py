"""The sections of a study's report, each as a notebook shows it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.display import HTML

from ...bench.results import analysis
from ...bench.results.analysis import as_records
from ...bench.results.export import tables
from ...bench.results.finding import headline
from ...bench.results.loading import Results
from ...bench.results.statistics import p_text
from ...core.errors import GuidelabError
from ..html import render, styled
from .episodes import packed, without_paths
from .plots import as_svg, cost_plot, forest

_COSTS = {"dollars": "dollars an episode", "steps": "steps an episode", "keyframes": "keyframes a video"}
_MOST_TRACEBACKS = 5


class Report:
    def __init__(self, results: Results) -> None:
        if results.episodes.empty:
            raise GuidelabError("No task was scored", "Score them with `run_tasks` in your notebook.")
        self.results = results
        self._scores, self._differences = analysis.scores(results), analysis.differences(results)

    def finding(self) -> HTML:
        episodes = self.results.episodes
        return self._shown(
            "finding",
            headline=headline(self.results),
            tasks=len(episodes.groupby(["domain", "task"])),
            episodes=len(episodes),
            errors=int((episodes["status"] == "error").sum()),
            faults=int(episodes["faults"].sum()),
            dollars=episodes["dollars"].sum(),
            tokens=int(episodes[["input_tokens", "output_tokens"]].sum().sum()),
            left_out=self.results.left_out,
        )

    def table(self, pictures: int = 200, beside: Path | str = "") -> HTML:
        """A click on a cell opens its episodes. `beside` is the folder from which the page will be opened."""
        cells = {(row.group, row.condition): row for row in self._scores.itertuples()}
        rows = self._scores.groupby(["kind", "group"], sort=False)["tasks"].max().reset_index()
        files = {name: quote(text, safe=", ") for name, text in tables(self.results).items()}
        data = packed(self.results, pictures, Path(beside).resolve() if beside else None)
        has_published = self._scores["published"].notna().any()
        return self._shown(
            "table", rows=as_records(rows), cells=cells, files=files, data=data, has_published=has_published
        )

    def differences(self) -> HTML:
        tested = self._differences["group"].isin([self._scores["group"].iloc[0], analysis.ALL])
        return self._shown("differences", rows=as_records(self._differences[tested]), p_text=p_text)

    def forest(self) -> HTML:
        """A forest plot of each comparison or, where there is none, of each condition's score."""
        table, column, by = self._differences, "difference", ["condition", "against"]
        if table.empty:
            table, column, by = self._scores, "score", ["condition"]
        parts = table.groupby(by, sort=False)
        figures = [forest(rows, column, " against ".join(map(str, names)), table) for names, rows in parts]
        return self._shown("plots", plots=list(map(as_svg, figures)))

    def changed(self) -> HTML:
        changed = analysis.changed_tasks(self.results).groupby(["condition", "against"], sort=False)
        told = self.results.episodes.groupby(["domain", "task"])["instruction"].max().to_dict()
        return self._shown("changed", pairs=[(*pair, as_records(rows)) for pair, rows in changed], told=told)

    def measures(self) -> HTML:
        table = analysis.measures(self.results)
        cells = {(row.measure, row.group, row.condition): row for row in table.itertuples()}
        rows = [row for name in table["measure"].unique() for row in cells if row[0] == name]
        return self._shown("measures", rows=list(dict.fromkeys(row[:2] for row in rows)), cells=cells)

    def costs(self) -> HTML:
        costs = analysis.costs(self.results).dropna(axis="columns", how="all")
        costs = costs if self.results.episodes["dollars"].any() else costs.filter(regex="^(?!dollars)")
        costs = costs if self.results.episodes["input_tokens"].any() else costs.filter(regex="^(?!.*_tokens)")
        axes = {name: words for name, words in _COSTS.items() if name in costs and costs[name].max() > 0}
        plot = as_svg(cost_plot(costs, self._scores, axes, self.results.study.measure)) if axes else ""
        return self._shown("costs", rows=as_records(costs), columns=list(costs.columns[2:]), plot=plot)

    def causes(self) -> HTML:
        table = analysis.causes(self.results)
        counts = {(row.status, row.cause, row.condition): row.episodes for row in table.itertuples()}
        faults = self.results.episodes.groupby("condition")["faults"].sum().to_dict()
        rows = sorted({key[:2] for key in counts}, key=lambda row: (row[0] != "finished", row))
        crashes = self.results.episodes.query("traceback != ''").drop_duplicates("reason")[:_MOST_TRACEBACKS]
        return self._shown("causes", rows=rows, counts=counts, faults=faults, crashes=as_records(crashes))

    def power(self, gains: Sequence[float] = analysis.GAINS) -> HTML:
        table = analysis.power(self.results, gains).groupby(["condition", "against", "done"], sort=False)
        return self._shown("power", gains=gains, rows=[(*key, as_records(rows)) for key, rows in table])

    def provenance(self) -> HTML:
        points = self.results.study.points
        versions = {f"{name} {version}": None for point in points for name, version in point.versions.items()}
        return self._shown("provenance", runs=self.results.conditions, versions=list(versions))

    def _shown(self, section: str, **values: Any) -> HTML:
        values |= {"study": self.results.study, "labels": list(self.results.conditions)}
        return HTML(styled(render(f"study/{section}", shown=without_paths, **values)))
