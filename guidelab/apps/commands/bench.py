"""`guidelab bench`: how well, and how fast, guidelab reads your videos."""

from pathlib import Path

from cyclopts import App

from ..extensions import add_installed_commands
from ..flags import Json
from ..output import say_result

command = App(name="bench", help="Measure accuracy and speed.")
add_installed_commands(command, "guidelab.bench")


@command.command
def steps(*paths: Path, mistakes: bool = False, json: Json = False) -> None:
    """Score learned steps against input logs.

    Args:
        paths: Videos, or folders of them, each with NAME.truth.json beside it.
        mistakes: Also list each missed, extra and wrong step.
    """
    from ...bench.steps import benchmark
    from ..score_table import score_table

    accuracy = benchmark(paths)
    say_result(accuracy, *score_table(accuracy, mistakes), json=json)


@command.command
def speed(*paths: Path, repeats: int = 3, json: Json = False) -> None:
    """Time `guidelab learn` with empty caches, against decoding alone.

    Args:
        paths: Videos, or folders of them.
        repeats: The median is taken of so many runs.
    """
    from ...bench.speed import benchmark
    from ...video.frames import videos_in

    timings = benchmark(videos_in(*paths), repeats)
    pooled = sum(each.learn for each in timings) / sum(each.decode for each in timings)
    say_result(timings, *timings, f"all: {pooled:.1f}×", json=json)


@command.command
def speech(folder: Path, *, json: Json = False) -> None:
    """Measure the time and word error rate of Whisper.

    Args:
        folder: Videos, each with a NAME.truth.json that has `speech`.
    """
    from ...bench.speech import benchmark

    result = benchmark(folder)
    time = f"{result.seconds} s ({result.cpu_seconds} s of CPU)"
    say_result(result, f"{time}, {result.word_error_rate:.1%} of the words wrong", json=json)
