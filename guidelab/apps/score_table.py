"""Steps scored against input logs, as a table for the terminal."""

from collections.abc import Iterator
from pathlib import Path

from ..bench.scoring import Outcome, Score
from ..bench.steps import Accuracy


def score_table(accuracy: Accuracy, with_mistakes: bool = False) -> Iterator[str]:
    """A line for each video, for each kind of action, and for all."""
    yield f"{'':44} true  found  precision  recall     F1  arguments"
    for name, score in accuracy.videos.items():
        yield _row(Path(name).name, score)
        if with_mistakes:
            yield from (f"    {_mistake(outcome)}" for outcome in accuracy.mistakes[name])
    for name, score in {**accuracy.kinds, "all": accuracy.pooled}.items():
        yield _row(name, score)
    sure = accuracy.sure
    yield f"Of {sure.found} steps with a confidence of 0.9 or more, {sure.matched} are right."


def _row(name: str, score: Score) -> str:
    shares = [score.precision, score.recall, score.f1, score.arguments]
    precision, recall, f1, arguments = ("-" if share is None else f"{share:.2f}" for share in shares)
    return f"{name:44.44} {score.true:4} {score.found:6} {precision:>10} {recall:>7} {f1:>6} {arguments:>10}"


def _mistake(outcome: Outcome) -> str:
    step, truth = outcome.step, outcome.truth
    if step and truth:
        wrong = (f"{name} {getattr(step, name)!r}, not {getattr(truth, name)!r}" for name in outcome.wrong)
        return f"{truth.time:7.2f} wrong  {truth.action}: {'; '.join(wrong)}"
    action = step or truth
    assert action
    sureness = f" ({step.confidence})" if step else ""
    detail = action.target or action.text or action.keys or ""
    return f"{action.time:7.2f} {'extra ' if step else 'missed'} {action.action} {detail!r}{sureness}"
