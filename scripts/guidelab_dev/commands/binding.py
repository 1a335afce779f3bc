"""`guidelab bench binding`."""

from pathlib import Path

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result


def command(
    *folders: Path, cases: Path | None = None, osworld: Path | None = None, json: Json = False
) -> None:
    """Bind instructions that were written from videos alone, and count the right, refused and wrong ones.

    Args:
        folders: Where the videos are, or guides in folders of their names. The suite's are recorded.
        cases: A file of cases, in place of the development set.
        osworld: A knowledge file of GUIDE's, for the cases that are OSWorld's instructions.
    """
    from ..benchmarks.binding import DATA, judge_all, read_cases, tally

    asked = read_cases(cases or DATA / "development.jsonl", osworld)
    judged = judge_all(asked, folders)
    counts, left_out = tally(judged), len(asked) - len(judged)
    lines = [f"{'':16} cases  right  refused  wrong"]
    lines += ["{group:16} {cases:5} {right:6} {refused:8} {wrong:6}".format(**row) for row in counts]
    if left_out:
        lines.append(f"{left_out} cases were left out, for lack of their video or their words.")
    say_result({"counts": counts, "left_out": left_out, "cases": judged}, *lines, json=json)
