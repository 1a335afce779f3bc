"""`guidelab bench elements`."""

from pathlib import Path

from guidelab.apps.output import say, say_json


def command(folder: Path, *, json: bool = False) -> None:
    """Count the labelled boxes that hold a found element.

    Args:
        folder: Screenshots, with their boxes in AgentNetBench's JSON files.
        json: Print the result as JSON.
    """
    from ..benchmarks.elements import benchmark

    result = benchmark(folder)
    if json:
        say_json(result)
        return
    say(f"{result.held} of {result.boxes} boxes ({result.held / result.boxes:.0%}) hold a found element.")
    say(f"{result.matched} overlap one by at least half.")
    say(f"A screenshot has {result.elements_each} elements and takes {result.cpu_seconds_each} s of CPU.")
    for missed in result.missed:
        say(f"Missed: {missed}")
