"""`guidelab bench binding`."""

from pathlib import Path

from guidelab.apps.output import say, say_json


def command(
    *folders: Path, cases: Path | None = None, osworld: Path | None = None, json: bool = False
) -> None:
    """Bind instructions that were written from videos alone, and count the right, refused and wrong ones.

    Args:
        folders: Where the videos are, or guides in folders of their names. The suite's are recorded.
        cases: A file of cases, in place of the development set.
        osworld: A knowledge file of GUIDE's, for the cases that are OSWorld's instructions.
        json: Print the result, with every case, as JSON.
    """
    from ..benchmarks.binding import DATA, judge_all, read_cases, tally

    asked = read_cases(cases or DATA / "development.jsonl", osworld)
    judged = judge_all(asked, folders)
    if json:
        say_json({"counts": tally(judged), "left_out": len(asked) - len(judged), "cases": judged})
        return
    say(f"{'':16} cases  right  refused  wrong")
    for row in tally(judged):
        say("{group:16} {cases:5} {right:6} {refused:8} {wrong:6}".format(**row))
    if len(judged) < len(asked):
        say(f"{len(asked) - len(judged)} cases were left out, for lack of their video or their words.")
