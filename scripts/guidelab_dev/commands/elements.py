"""`guidelab bench elements`."""

from pathlib import Path

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result


def command(folder: Path, *, json: Json = False) -> None:
    """Count the labelled boxes that hold a found element.

    Args:
        folder: Screenshots, with their boxes in AgentNetBench's JSON files.
    """
    from ..benchmarks.elements import benchmark

    result = benchmark(folder)
    say_result(
        result,
        f"{result.held} of {result.boxes} boxes ({result.held / result.boxes:.0%}) hold a found element.",
        f"{result.matched} overlap one by at least half.",
        f"A screenshot has {result.elements_each} elements and takes {result.cpu_seconds_each} s of CPU.",
        *(f"Missed: {missed}" for missed in result.missed),
        json=json,
    )
