"""`guidelab bench retrieval`."""

from pathlib import Path

from guidelab.apps.output import say, say_json


def command(*files: Path, speed: int = 0, json: bool = False) -> None:
    """Search for GUIDE's tasks among the demos of its knowledge files, with no chat model.

    Args:
        files: Knowledge files.
        speed: In place of that, time searches in a library of this many guides.
        json: Print the result, with every case, as JSON.
    """
    from ..benchmarks.retrieval import retrieval_cases, search_time, shares

    if speed:
        timing = search_time(files, speed)
        say_json(timing) if json else say(", ".join(f"{name} {value}" for name, value in timing.items()))
        return
    cases = retrieval_cases(files)
    if json:
        say_json({"shares": shares(cases), "cases": cases})
        return
    say(f"{'':20} cases  in top 2  own kept  abstains")
    for row in shares(cases):
        say("{query:20} {cases:5} {in_top_2:9} {own_kept:9} {abstains:9}".format(**row))
