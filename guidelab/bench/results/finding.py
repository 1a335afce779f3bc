"""The result of a study in one sentence, which claims no more than the test allows, and as plain data."""

from typing import Any, NamedTuple

import pandas as pd

from . import analysis
from .loading import Results
from .statistics import ALPHA, p_text
from .trial import POLICY_CRASH


class Headline(NamedTuple):
    """The one figure to trust. Without a figure, the sentence says why there is none."""

    sentence: str
    figure: str = ""
    interval: str = ""
    basis: str = ""  # what it was measured on


def headline(results: Results) -> Headline:
    episodes, measure = results.episodes, results.study.measure
    if episodes.empty:
        return Headline("No task was scored.")
    scores = analysis.scores(results, main=True).set_index("condition")
    tested = analysis.differences(results, main=True).dropna(subset="p")
    whole = scores[(scores["missing"] == 0) & (scores["errors"] < scores["episodes"])]
    noun = "held-out task" if "held_out" in set(episodes["split"]) else "task"
    tasks = noun if scores["tasks"].max() == 1 else f"{noun}s"
    if len(tested):
        found = _clearest(tested, scores["score"], measure, tasks)
    else:
        found = _best(whole, measure, tasks) if len(whole) else Headline("There is no verdict yet.")
    return found._replace(sentence=" ".join([*_warnings(episodes), found.sentence]))


def summary(results: Results) -> dict[str, Any]:
    """The figures of a report, as `--json` gives them. `score` is the mean over all conditions."""
    episodes = results.episodes
    whole = {
        "tasks": len(episodes.groupby(["domain", "task"])),
        "episodes": len(episodes),
        **analysis.unfinished(episodes),
        "faults_retried": int(episodes["faults"].sum()),
        "score": float(episodes["score"].mean()) if len(episodes) else None,
        "finding": headline(results).sentence,
    }
    if episodes.empty:
        return whole
    scores = analysis.scores(results)
    tables = {
        "conditions": scores[scores["kind"] == "all"].drop(columns=["kind", "group"]),
        "groups": scores[scores["kind"] != "all"],
        "differences": analysis.differences(results),
        "measures": analysis.measures(results),
        "costs": analysis.costs(results),
        "causes": analysis.causes(results),
    }
    return whole | {name: analysis.as_records(table) for name, table in tables.items()}


def _warnings(episodes: pd.DataFrame) -> list[str]:
    counts, warnings = analysis.unfinished(episodes), []
    words = {"missing": "have not run", "errors": "ended in an error"}
    if gaps := [f"{counts[name]} {words[name]}" for name in words if counts[name]]:
        warnings.append(f"Incomplete: of {len(episodes)} episodes, {' and '.join(gaps)}.")
    if crashes := list(episodes["reason"][episodes["cause"] == POLICY_CRASH]):
        warnings.append(f"The policy crashed in {len(crashes)} episodes: {crashes[0].rstrip('.')}.")
    return warnings


def _best(whole: pd.DataFrame, measure: str, tasks: str) -> Headline:
    best = whole.loc[whole["score"].idxmax()]
    figure, interval = f"{best.score:.1%}", f"95% interval {best.low:.1%} to {best.high:.1%}"
    highest = ", the highest," if len(whole) > 1 else ""
    sentence = f"The {measure} of {best.name}{highest} is {figure} on {best.tasks} {tasks} ({interval})."
    return Headline(sentence, figure, interval, f"{measure} of {best.name}, on {best.tasks} {tasks}")


def _clearest(tested: pd.DataFrame, score: pd.Series, measure: str, tasks: str) -> Headline:
    top = tested.sort_values(["p", "difference"], ascending=[True, False]).iloc[0]
    clear, several = int((tested["p_holm"] < ALPHA).sum()), len(tested) > 1
    figure = f"{100 * top.difference:+.1f} points"
    interval = f"95% interval {100 * top.low:+.1f} to {100 * top.high:+.1f}"
    sentence = (
        f"On {top.tasks} {tasks}, the {measure} is {score[top.condition]:.1%} with {top.condition} and "
        f"{score[top.against]:.1%} with {top.against}: a difference of {figure} ({interval}; "
        f"{'corrected ' if several else ''}{p_text(top.p_holm)}), "
        f"which {'chance is unlikely to explain' if clear else 'could be chance'}."
    )
    if several:
        sentence += f" It is the clearest of {len(tested)} comparisons, with {clear or 'none'} significant."
    basis = f"{measure} of {top.condition} against {top.against}, on {top.tasks} {tasks}"
    return Headline(sentence, figure, interval, basis)
