"""The tables of a study. An episode that crashed or never ran scores 0 and stays in every denominator."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import pandas as pd

from ...core.errors import GuidelabError
from .loading import Results
from .statistics import ALPHA, Noise, difference_interval, holm, mean_interval, paired_p, repeats_needed

ALL = "All"
GAINS = (0.02, 0.05, 0.1, 0.2)
_TASK = ["domain", "task"]
_POOLS = {  # as OSWorld reports them
    "Office": {"libreoffice_calc", "libreoffice_impress", "libreoffice_writer"},
    "Daily": {"vlc", "thunderbird", "chrome"},
    "Professional": {"gimp", "vs_code"},
}
_DIFFERENCE = ["condition", "against", "group", "tasks", "difference", "low", "high", "won", "lost", "p"]


def groups(episodes: pd.DataFrame, domains: bool = True) -> Iterator[tuple[str, str, pd.DataFrame]]:
    """The kind, the name and the rows of each part that is scored apart. The whole comes first."""
    yield "all", ALL, episodes
    present = set(episodes["domain"])
    if domains and len(present) > 1:
        yield from (("domain", str(name), rows) for name, rows in episodes.groupby("domain"))
        pools = {name: members for name, members in _POOLS.items() if members < present}
        yield from (("pool", name, episodes[episodes["domain"].isin(pools[name])]) for name in pools)
    if episodes["split"].nunique() > 1:
        yield from (("split", str(name).replace("_", " "), rows) for name, rows in episodes.groupby("split"))
    if episodes["covered"].nunique() > 1:
        yield "coverage", "with a video", episodes[episodes["covered"].eq(True)]
        yield "coverage", "without a video", episodes[episodes["covered"].eq(False)]


def scores(results: Results, whole: bool = False) -> pd.DataFrame:
    """Each condition's score with its 95% interval and any published figure. `whole` omits the groups."""
    rows = []
    for kind, group, part in islice(groups(results.episodes), 1 if whole else None):
        for label, episodes in part.groupby("condition", sort=False):
            by_task = episodes.groupby(_TASK)["score"].mean()
            published = results.conditions[str(label)].published
            # With one domain, the whole is that domain, and not the whole that was published.
            name = str(episodes["domain"].iloc[0]) if part["domain"].nunique() == 1 else group
            figure = None
            if published and kind in ("all", "domain"):
                figure = published.score if name == ALL else published.domains.get(name)
            rows.append(
                {"condition": label, "kind": kind, "group": group, "tasks": len(by_task)}
                | dict(zip(("score", "low", "high"), mean_interval(by_task), strict=True))
                | {"episodes": len(episodes), "passed": int((episodes["score"] == 1).sum())}
                | {"errors": _count(episodes, "error"), "missing": _count(episodes, "missing")}
                | {"published": float("nan") if figure is None else figure / 100}
            )
    return pd.DataFrame(rows)


def pairs(results: Results) -> list[tuple[str, str]]:
    """Each condition that has a baseline, with it."""
    labels = {run.condition: label for label, run in results.conditions.items()}
    compared = [(label, labels.get(run.against, label)) for label, run in results.conditions.items()]
    return [(label, baseline) for label, baseline in compared if label != baseline]


def differences(
    results: Results, compared: Sequence[tuple[str, str]] | None = None, whole: bool = False
) -> pd.DataFrame:
    """Each condition less its baseline, on the tasks that both have. `p_holm` adjusts the overall tests."""
    rows = []
    parts = islice(groups(results.episodes), 1 if whole else None)
    tables = [(group, _by_condition(part)) for _, group, part in parts]
    for label, baseline in pairs(results) if compared is None else compared:
        for group, by_condition in tables:
            change = _paired(by_condition, label, baseline)["difference"]
            if len(change):
                counts = int((change > 0).sum()), int((change < 0).sum())
                interval = difference_interval(change)
                rows.append([label, baseline, group, len(change), *interval, *counts, paired_p(change)])
    table = pd.DataFrame(rows, columns=_DIFFERENCE).assign(p_holm=float("nan"))
    if (overall := table["group"] == ALL).any():
        table.loc[overall, "p_holm"] = holm(list(table.loc[overall, "p"]))
    return table


def changed_tasks(results: Results) -> pd.DataFrame:
    """The tasks that each condition won or lost against its baseline."""
    by_condition = _by_condition(results.episodes)
    tables = [
        _paired(by_condition, label, baseline).reset_index().assign(condition=label, against=baseline)
        for label, baseline in pairs(results)
    ]
    columns = ["condition", "against", *_TASK, "baseline", "score", "difference"]
    table = pd.concat(tables, ignore_index=True)[columns] if tables else pd.DataFrame(columns=columns)
    return table[table["difference"] != 0]


def costs(results: Results) -> pd.DataFrame:
    """Means over finished episodes. `own_seconds` is the median step, less the time of the application."""
    rows, own_seconds = [], results.steps.groupby("condition")["own_seconds"].median()
    for label, episodes in results.episodes.groupby("condition", sort=False):
        finished = episodes[episodes["status"] == "finished"]
        passed = finished["score"] == 1
        rows.append(
            {"condition": label, "score": episodes["score"].mean()}
            | finished[["dollars", "steps", "seconds"]].mean().to_dict()
            | {
                "steps_passed": finished["steps"][passed].mean(),
                "steps_failed": finished["steps"][~passed].mean(),
            }
            | {"dollars_a_pass": finished["dollars"].sum(min_count=1) / (passed.sum() or float("nan"))}
            | {"own_seconds": own_seconds.get(label, float("nan"))}
            | pd.DataFrame(list(finished["amounts"])).mean().to_dict()
        )
    return pd.DataFrame(rows)


def causes(results: Results) -> pd.DataFrame:
    """How many episodes fell short of full marks, for each cause."""
    short = results.episodes[results.episodes["score"] < 1]
    short = short.assign(cause=short["cause"].replace("", "failed"))
    return short.groupby(["status", "cause", "condition"]).size().rename("episodes").reset_index()


def measures(results: Results) -> pd.DataFrame:
    """The benchmark's further shares, pooled over tasks, overall and by split."""
    rows = []
    for kind, group, part in groups(results.episodes, domains=False):
        shares = pd.DataFrame(
            [
                (episode.condition, name, episode.domain, episode.task, *share)
                for episode in part.itertuples()
                for name, share in episode.shares.items()
                if share[1] and kind != "coverage"
            ],
            columns=["condition", "measure", *_TASK, "part", "whole"],
        )
        for (label, name), some in shares.groupby(["condition", "measure"], sort=False):
            tasks = some.groupby(_TASK)[["part", "whole"]].sum()
            interval = mean_interval(tasks["part"] / tasks["whole"], tasks["whole"])
            rows.append([label, name, group, *tasks.sum(), *interval])
    return pd.DataFrame(
        rows, columns=["condition", "measure", "group", "part", "whole", "share", "low", "high"]
    )


def power(results: Results, gains: Sequence[float] = GAINS) -> pd.DataFrame:
    """The repeats that each comparison needs to detect each gain, judging by the noise in these results."""
    if not all(0 < gain < 1 for gain in gains):
        raise GuidelabError("A gain lies between 0 and 1", "Give 0.05 for five points.")
    rows = []
    for label, baseline in pairs(results):
        tables = [
            results.episodes[results.episodes["condition"] == name]
            .pivot_table("score", _TASK, "repeat")
            .dropna()
            for name in (baseline, label)
        ]
        first, second = tables[0].align(tables[1], join="inner", axis=0)
        if len(first) > 1:
            noise, done = Noise.of(first, second), min(first.shape[1], second.shape[1])
            rows += [[label, baseline, done, gain, repeats_needed(gain, len(first), noise)] for gain in gains]
    return pd.DataFrame(rows, columns=["condition", "against", "done", "gain", "repeats"])


def finding(results: Results) -> str:
    """The result in a sentence, which claims no more than the test allows."""
    episodes, measure = results.episodes, results.study.measure
    if episodes.empty:
        return "No task was scored."
    overall, compared = scores(results, whole=True).set_index("condition"), differences(results, whole=True)
    sentence = _best(overall, measure) if compared.empty else _clearest(compared, overall["score"], measure)
    lost = {"have not run": _count(episodes, "missing"), "ended in an error": _count(episodes, "error")}
    if gaps := [f"{count} {what}" for what, count in lost.items() if count]:
        return (
            f"Incomplete: of {len(episodes)} episodes, {' and '.join(gaps)}, and these count as 0. {sentence}"
        )
    return sentence


def _best(overall: pd.DataFrame, measure: str) -> str:
    best = overall.loc[overall["score"].idxmax()]
    who = f"The highest {measure} is that of {best.name}:" if len(overall) > 1 else f"The {measure} is"
    return f"{who} {best.score:.1%} on {best.tasks} tasks (95% interval {best.low:.1%} to {best.high:.1%})."


def _clearest(compared: pd.DataFrame, score: pd.Series, measure: str) -> str:
    top = compared.sort_values(["p", "difference"], ascending=[True, False]).iloc[0]
    clear, several = int((compared["p_holm"] < ALPHA).sum()), len(compared) > 1
    return (
        f"On {top.tasks} tasks, the {measure} is {score[top.condition]:.1%} with {top.condition} and "
        f"{score[top.against]:.1%} with {top.against}: a difference of {100 * top.difference:+.1f} points "
        f"(95% interval {100 * top.low:+.1f} to {100 * top.high:+.1f}; {'corrected ' * several}"
        f"{p_text(top.p_holm)}), which {'chance is unlikely to explain' if clear else 'could be chance'}."
    ) + several * f" It is the clearest of {len(compared)} comparisons, with {clear or 'none'} significant."


def summary(results: Results) -> dict[str, Any]:
    """The figures of a report as plain data. `score` is the mean over all conditions."""
    episodes = results.episodes
    whole = {
        "tasks": len(episodes[_TASK].drop_duplicates()),
        "episodes": len(episodes),
        "errors": _count(episodes, "error"),
        "missing": _count(episodes, "missing"),
        "faults_retried": int(episodes["faults"].sum()),
        "score": float(episodes["score"].mean()) if len(episodes) else None,
        "finding": finding(results),
    }
    if episodes.empty:
        return whole
    table = scores(results)
    tables = {
        "conditions": table[table["kind"] == "all"].drop(columns=["kind", "group"]),
        "groups": table[table["kind"] != "all"],
        "differences": differences(results),
        "measures": measures(results),
        "costs": costs(results),
        "causes": causes(results),
    }
    return whole | {name: as_records(frame) for name, frame in tables.items()}


def p_text(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def as_records(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _count(episodes: pd.DataFrame, status: str) -> int:
    return int((episodes["status"] == status).sum())


def _by_condition(episodes: pd.DataFrame) -> pd.DataFrame:
    """Each task's mean score, with a column for each condition."""
    return episodes.groupby([*_TASK, "condition"])["score"].mean().unstack()


def _paired(by_condition: pd.DataFrame, label: str, baseline: str) -> pd.DataFrame:
    both = by_condition.reindex(columns=[baseline, label]).set_axis(["baseline", "score"], axis=1).dropna()
    return both.assign(difference=(both["score"] - both["baseline"]).round(12))
