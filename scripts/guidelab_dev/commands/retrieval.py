"""`guidelab bench retrieval`."""

from pathlib import Path

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result


def command(*files: Path, speed: int = 0, json: Json = False) -> None:
    """Search for GUIDE's tasks among the demos of its knowledge files, with no chat model.

    Args:
        files: Knowledge files.
        speed: In place of that, time searches in a library of this many guides.
    """
    from ..benchmarks.retrieval import retrieval_cases, search_time, shares

    if speed:
        timing = search_time(files, speed)
        say_result(timing, ", ".join(f"{name} {value}" for name, value in timing.items()), json=json)
        return
    cases = retrieval_cases(files)
    counts = shares(cases)
    lines = [f"{'':20} cases  in top 2  own kept  abstains"]
    lines += ["{query:20} {cases:5} {in_top_2:9} {own_kept:9} {abstains:9}".format(**row) for row in counts]
    say_result({"shares": counts, "cases": cases}, *lines, json=json)
