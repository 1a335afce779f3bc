"""The tables of a study. An episode that crashed or never ran scores 0 and stays in every score."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import pandas as pd

from ...core.errors import GuidelabError
from .loading import Results
from .statistics import Noise, difference_interval, holm, mean_interval, paired_p, repeats_needed

ALL, HELD_OUT = "All", "held out"
GAINS = (0.02, 0.05, 0.1, 0.2)
_TASK = ["domain", "task"]
_POOLS = {  # as OSWorld reports them
    "Office": {"libreoffice_calc", "libreoffice_impress", "libreoffice_writer"},
    "Daily": {"vlc", "thunderbird", "chrome"},
    "Professional": {"gimp", "vs_code"},
}
_DIFFERENCE = ["condition", "against", "group", "tasks", "difference", "low", "high", "won", "lost", "p"]


def groups(episodes: pd.DataFrame, domains: bool = True) -> Iterator[tuple[str, str, pd.DataFrame]]:
    """The kind, the name and the rows of each part that is scored apart.

    The one to trust comes first: the held-out tasks where there are others too, and else the whole.
    """
    splits = {str(name).replace("_", " "): rows for name, rows in episodes.groupby("split")}
    splits = splits if len(splits) > 1 else {}
    if HELD_OUT in splits:
        yield from (("split", name, splits.pop(name)) for name in sorted(splits, key=HELD_OUT.__ne__))
    yield "all", ALL, episodes
    yield from (("split", name, rows) for name, rows in splits.items())
    present = set(episodes["domain"])
    if domains and len(present) > 1:
        yield from (("domain", str(name), rows) for name, rows in episodes.groupby("domain"))
        pools = {name: members for name, members in _POOLS.items() if members < present}
        yield from (("pool", name, episodes[episodes["domain"].isin(pools[name])]) for name in pools)
    if episodes["covered"].nunique() > 1:
        yield "coverage", "with a video", episodes[episodes["covered"].eq(True)]
        yield "coverage", "without a video", episodes[episodes["covered"].eq(False)]


def scores(results: Results, main: bool = False) -> pd.DataFrame:
    """Each condition's score with its 95% interval and any published figure. `main` keeps the first group."""
    rows = []
    for kind, group, part in islice(groups(results.episodes), 1 if main else None):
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
                | unfinished(episodes)
                | {"published": float("nan") if figure is None else figure / 100}
            )
    return pd.DataFrame(rows)


def pairs(results: Results) -> list[tuple[str, str]]:
    """Each condition that has a baseline, with it."""
    labels = {run.condition: label for label, run in results.conditions.items()}
    compared = [(label, labels.get(run.against, label)) for label, run in results.conditions.items()]
    return [(label, baseline) for label, baseline in compared if label != baseline]


def differences(results: Results, main: bool = False) -> pd.DataFrame:
    """Each condition less its baseline, on the tasks that both have run. `main` keeps the first group.

    `p` is missing while either has episodes to run. `p_holm` adjusts it in the first group and the whole.
    """
    rows, parts = [], list(islice(groups(results.episodes), 1 if main else None))
    for _, group, part in parts:
        ran, finished = _by_condition(part), _by_condition(part, "error")
        incomplete = set(part["condition"][part["status"] == "missing"])
        for pair in pairs(results):
            change, sound = (_paired(table, *pair)["difference"] for table in (ran, finished))
            if len(sound):
                # An error counts as 0, and must not be what makes a difference significant.
                p = paired_p(change) if change.equals(sound) else max(paired_p(change), paired_p(sound))
                p = p if incomplete.isdisjoint(pair) else float("nan")
                won, lost = int((change > 0).sum()), int((change < 0).sum())
                rows.append([*pair, group, len(change), *difference_interval(change), won, lost, p])
    table = pd.DataFrame(rows, columns=_DIFFERENCE)
    tested = table[table["group"].isin([parts[0][1], ALL])].dropna(subset="p")
    return table.assign(p_holm=tested.groupby("group")["p"].transform(holm)).astype({"p_holm": float})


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
            {
                "condition": label,
                "score": episodes["score"].mean(),
                **finished[["dollars", "input_tokens", "output_tokens", "steps", "seconds"]].mean(),
                "steps_passed": finished["steps"][passed].mean(),
                "steps_failed": finished["steps"][~passed].mean(),
                "dollars_a_pass": finished["dollars"].sum(min_count=1) / (passed.sum() or float("nan")),
                "own_seconds": own_seconds.get(label, float("nan")),
                **pd.DataFrame(list(finished["amounts"])).mean(),
            }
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
        found = [
            (episode.condition, name, episode.domain, episode.task, *share)
            for episode in part.itertuples()
            for name, share in episode.shares.items()
            if share[1] and kind != "coverage"
        ]
        shares = pd.DataFrame(found, columns=["condition", "measure", *_TASK, "part", "whole"])
        for (label, name), some in shares.groupby(["condition", "measure"], sort=False):
            tasks = some.groupby(_TASK)[["part", "whole"]].sum()
            interval = mean_interval(tasks["part"] / tasks["whole"], tasks["whole"])
            rows.append([label, name, group, *tasks.sum(), *interval])
    columns = ["condition", "measure", "group", "part", "whole", "share", "low", "high"]
    return pd.DataFrame(rows, columns=columns)


def power(results: Results, gains: Sequence[float] = GAINS) -> pd.DataFrame:
    """The repeats that each comparison needs to detect each gain, judging by the noise in these results."""
    if not all(0 < gain < 1 for gain in gains):
        raise GuidelabError("A gain lies between 0 and 1", "Give 0.05 for five points.")
    rows, ran = [], results.episodes.query("status != 'missing'")
    for label, baseline in pairs(results):
        tables = [
            ran[ran["condition"] == name].pivot_table("score", _TASK, "repeat").dropna()
            for name in (baseline, label)
        ]
        first, second = tables[0].align(tables[1], join="inner", axis=0)
        if len(first) > 1:
            noise, done = Noise.of(first, second), min(first.shape[1], second.shape[1])
            rows += [[label, baseline, done, gain, repeats_needed(gain, len(first), noise)] for gain in gains]
    return pd.DataFrame(rows, columns=["condition", "against", "done", "gain", "repeats"])


def unfinished(episodes: pd.DataFrame) -> dict[str, int]:
    """How many episodes ended in an error, and how many have not run."""
    statuses = list(episodes["status"])
    return {"errors": statuses.count("error"), "missing": statuses.count("missing")}


def as_records(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _by_condition(episodes: pd.DataFrame, *without: str) -> pd.DataFrame:
    """Each task's mean score over the episodes that have run, with a column for each condition."""
    counted = episodes["score"].where(~episodes["status"].isin(["missing", *without]))
    return counted.groupby([episodes[key] for key in (*_TASK, "condition")]).mean().unstack()


def _paired(by_condition: pd.DataFrame, label: str, baseline: str) -> pd.DataFrame:
    both = by_condition.reindex(columns=[baseline, label]).set_axis(["baseline", "score"], axis=1).dropna()
    return both.assign(difference=(both["score"] - both["baseline"]).round(12))
