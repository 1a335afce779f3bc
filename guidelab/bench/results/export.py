"""The tables as files for a spreadsheet and for a paper."""

import re
from pathlib import Path

import pandas as pd

from ...core.store import check_ours, write_atomically
from ...core.text import one_line
from . import analysis
from .loading import Results
from .statistics import p_text

_LONG = ["reason", "traceback", "shares", "amounts"]  # they fit in no cell
_LATEX = {letter: f"\\{letter}" for letter in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # after a row's end, it would start an option
    "·": r"$\cdot$",
}


def tables(results: Results) -> dict[str, str]:
    """The text of each file, by its name."""
    scores, differences = analysis.scores(results), analysis.differences(results)
    return {
        "scores.csv": as_csv(scores),
        "scores.tex": _scores_latex(scores),
        "differences.csv": as_csv(differences),
        "differences.tex": _differences_latex(differences),
        "episodes.csv": as_csv(results.episodes.loc[:, :"covered"].drop(columns=_LONG)),
    }


def write_tables(results: Results, page: Path) -> None:
    """Beside a page, and named after it."""
    files = {page.with_name(f"{page.stem}-{name}"): text for name, text in tables(results).items()}
    for file in () if page.exists() else files:  # beside a page of ours, they are ours
        check_ours(file, files[file].partition("\n")[0][:20].encode())
    for file, text in files.items():
        write_atomically(file, text)


def as_csv(table: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    safe = table.map(lambda cell: re.sub(r"^(?=[=+\-@\t\r])", "'", cell) if isinstance(cell, str) else cell)
    return safe.to_csv(index=False, float_format="%.6g", lineterminator="\n")


def _scores_latex(scores: pd.DataFrame) -> str:
    scores = scores[scores["kind"].isin(["all", "domain"])]
    columns = sorted(scores["group"].unique(), key=lambda group: group == analysis.ALL)
    rows = []
    for label, own in scores.groupby("condition", sort=False):
        found = {row.group: row for row in own.itertuples()}
        cells = {
            group: f"{100 * row.score:.1f} {_interval(row.low, row.high)}" for group, row in found.items()
        }
        rows.append([_escaped(label), *(cells.get(group, "--") for group in columns)])
        if theirs := {g: f"{100 * row.published:.2f}" for g, row in found.items() if pd.notna(row.published)}:
            rows.append([r"\quad\textit{published}", *(theirs.get(group, "--") for group in columns)])
    return _tabular(["", *map(_escaped, columns)], rows, 1)


def _differences_latex(differences: pd.DataFrame) -> str:
    rows = [
        [
            *map(_escaped, (row.condition, row.against, row.tasks)),
            f"${100 * row.difference:+.1f}$ {_interval(row.low, row.high)}",
            *map(_escaped, (row.won, row.lost)),
            "--" if pd.isna(row.p_holm) else f"${p_text(row.p_holm)}$",
        ]
        for row in differences[differences["group"] == analysis.ALL].itertuples()
    ]
    return _tabular(["Condition", "Against", "Tasks", "Difference", "Won", "Lost", "Test"], rows, 2)


def _interval(low: float, high: float) -> str:
    return rf"{{\scriptsize$[{100 * low:.1f}, {100 * high:.1f}]$}}"


def _tabular(head: list[str], rows: list[list[str]], texts: int) -> str:
    first, *body = (" & ".join(row) + r" \\" for row in [head, *rows])
    begin = rf"\begin{{tabular}}{{{'l' * texts}{'r' * (len(head) - texts)}}}"
    lines = [begin, r"\toprule", first, r"\midrule", *body, r"\bottomrule", r"\end{tabular}"]
    return "\n".join([r"% Percent, with 95% intervals. Needs \usepackage{booktabs}.", *lines, ""])


def _escaped(text: object) -> str:
    return "".join(_LATEX.get(letter, letter) for letter in one_line(str(text)))
