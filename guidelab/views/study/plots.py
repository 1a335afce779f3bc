"""A study's plots. They are matplotlib figures, so they can be restyled and saved for a paper."""

from io import StringIO
from textwrap import fill
from typing import Any

import pandas as pd
from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.figure import Figure

from ...bench.results.analysis import ALL, HELD_OUT

_INK, _GREY, _BLUE = "#010101", "#8a8f98", "#1f77c4"
_COLOURS = (_BLUE, "#d55e00", "#0b9470", "#b8559a", "#b98300", "#4b4fb0", "#64748b", "#56b4e9")
_UNITS = {"difference": "difference in points", "score": "percent"}
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
    **{"axes.edgecolor": _GREY, "axes.spines.top": False, "axes.spines.right": False, "font.size": 9},
    **{"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "guidelab"},
}


@rc_context(_STYLE)
def forest(rows: pd.DataFrame, column: str, title: str, among: pd.DataFrame) -> Figure:
    """A point and its interval for each group. The scale fits all of `among`."""
    figure = Figure(figsize=(5.4, 1.15 + 0.22 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for place, (_, row) in enumerate(rows.iterrows()):
        whole = row["group"] in (ALL, HELD_OUT)
        colour = _BLUE if whole else _GREY
        axes.hlines(place, 100 * row["low"], 100 * row["high"], colour, linewidth=2 if whole else 1.2)
        axes.plot(100 * row[column], place, "D" if whole else "o", color=_BLUE, markersize=7 if whole else 4)
    axes.set_yticks(range(len(rows)), [f"{row.group} ({row.tasks})" for row in rows.itertuples()])
    axes.axvline(0, color=_GREY, linewidth=0.8, linestyle=":")
    axes.set_xlim(100 * min(0, among["low"].min()) - 2, 100 * max(0, among["high"].max()) + 2)
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=f"{_UNITS[column]}, with its 95% interval")
    axes.tick_params(axis="y", length=0)
    figure.suptitle(fill(title, 70), fontsize=9.5, fontweight="bold")
    return figure


@rc_context(_STYLE)
def cost_plot(costs: pd.DataFrame, scores: pd.DataFrame, axes_of: dict[str, str], measure: str) -> Figure:
    """Each condition's score against each kind of cost. `axes_of` gives the words for each column."""
    figure = Figure(
        figsize=(min(11, 3.4 * len(axes_of) + 3), max(2.8, 0.3 * len(costs))), layout="constrained"
    )
    panels = figure.subplots(1, len(axes_of), sharey=True, squeeze=False)[0]
    overall = scores[scores["kind"] == "all"].set_index("condition")
    for axes, (column, words) in zip(panels, axes_of.items(), strict=True):
        marks = []
        for number, (_, row) in enumerate(costs.iterrows()):
            score, low, high = 100 * overall.loc[row["condition"], ["score", "low", "high"]]
            look = {"color": _COLOURS[number % 8], "marker": "os^Dv"[number % 5], "linewidth": 1.2}
            marks.append(axes.errorbar(row[column], score, [[score - low], [high - score]], **look))
        axes.set(xlabel=words, xlim=(0, 1.12 * costs[column].max()))
    panels[0].set_ylabel(fill(f"{measure}, %", 30))
    names = [fill(label, 34) for label in costs["condition"]]
    figure.legend(marks, names, loc="outside right center", frameon=False)
    return figure


@rc_context(_STYLE)
def as_svg(figure: Figure) -> Markup:
    """For a page: its text takes the page's colour."""
    drawn = StringIO()
    figure.savefig(
        drawn, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
    )
    svg = drawn.getvalue()
    return Markup(svg[svg.index("<svg") :].replace(_INK, "currentColor"))
