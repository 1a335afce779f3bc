"""`guidelab bench`: the measurements behind the figures in the docs."""

from pathlib import Path
from typing import TYPE_CHECKING

from cyclopts import App

from ..extensions import add_installed_commands
from ..output import say, say_json

if TYPE_CHECKING:
    from ...bench.scoring import Outcome, Score
    from ...bench.steps import Accuracy

command = App(name="bench", help="Measure accuracy and speed.")
add_installed_commands(command, "guidelab.bench")
HEADING = f"{'':44} true  found  precision  recall     F1  arguments"


@command.command
def steps(*paths: Path, mistakes: bool = False, json: bool = False) -> None:
    """Score learned steps against input logs.

    Args:
        paths: Videos, or folders of them, each with NAME.truth.json beside it.
        mistakes: Also list each missed, extra and wrong step.
        json: Print the result as JSON.
    """
    from ...bench.steps import benchmark

    accuracy = benchmark(paths)
    if json:
        say_json(accuracy)
        return
    say(HEADING)
    for name, score in accuracy.videos.items():
        say(_row(Path(name).name, score))
        for outcome in accuracy.mistakes[name] if mistakes else ():
            say(f"    {_mistake(outcome)}")
    say_totals(accuracy)


def say_totals(accuracy: "Accuracy") -> None:
    for name, score in {**accuracy.kinds, "all": accuracy.pooled}.items():
        say(_row(name, score))
    sure = accuracy.sure
    say(f"Of {sure.found} steps with a confidence of 0.9 or more, {sure.matched} are right.")


def _row(name: str, score: "Score") -> str:
    shares = [score.precision, score.recall, score.f1, score.arguments]
    precision, recall, f1, arguments = ("-" if share is None else f"{share:.2f}" for share in shares)
    return f"{name:44.44} {score.true:4} {score.found:6} {precision:>10} {recall:>7} {f1:>6} {arguments:>10}"


def _mistake(outcome: "Outcome") -> str:
    step, truth = outcome.step, outcome.truth
    if step and truth:
        wrong = (f"{name} {getattr(step, name)!r}, not {getattr(truth, name)!r}" for name in outcome.wrong)
        return f"{truth.time:7.2f} wrong  {truth.action}: {'; '.join(wrong)}"
    action = step or truth
    assert action
    sureness = f" ({step.confidence})" if step else ""
    detail = action.target or action.text or action.keys or ""
    return f"{action.time:7.2f} {'extra ' if step else 'missed'} {action.action} {detail!r}{sureness}"


@command.command
def speed(*paths: Path, repeats: int = 3, json: bool = False) -> None:
    """Time `guidelab learn` with empty caches, against decoding alone.

    Args:
        paths: Videos, or folders of them.
        repeats: The median is taken of so many runs.
        json: Print the result as JSON.
    """
    from ...bench.speed import benchmark
    from ...video.frames import videos_in

    timings = benchmark(videos_in(*paths), repeats)
    if json:
        say_json(timings)
        return
    for each in timings:
        seconds = f"decode {each.decode} s, learn {each.learn} s, again {each.again} s"
        say(f"{each.video}: {each.ratio}× ({seconds}), {each.megabytes} MB")
    say(f"all: {sum(each.learn for each in timings) / sum(each.decode for each in timings):.1f}×")


@command.command
def speech(folder: Path, *, json: bool = False) -> None:
    """Measure the time and word error rate of Whisper.

    Args:
        folder: Videos, each with a NAME.truth.json that has `speech`.
        json: Print the result as JSON.
    """
    from ...bench.speech import benchmark

    result = benchmark(folder)
    if json:
        say_json(result)
        return
    say(
        f"{result.seconds} s ({result.cpu_seconds} s of CPU), {result.word_error_rate:.1%} of the words wrong"
    )
