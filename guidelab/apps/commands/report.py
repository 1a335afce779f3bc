"""`guidelab report`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from ...core.errors import GuidelabError
from ..flags import Json
from ..output import say, say_json

if TYPE_CHECKING:
    from ...bench.results.loading import Results


def command(
    *folders: Path,
    out: Path | None = None,
    tasks: Path | None = None,
    everything: Annotated[bool, Parameter(name="--all", negative=())] = False,
    pictures: int = 200,
    notebook: Path | None = None,
    json: Json = False,
) -> None:
    """Write one HTML page, and CSV and LaTeX tables, from a sweep's folder or from OSWorld's results.

    Args:
        folders: Sweeps, or folders in OSWorld's layout, whose runs are each compared with the first.
        out: The page, or a folder for it. The default is report.html in the first folder.
        tasks: A task list such as test_nogdrive.json. Its tasks are the denominator, run or not.
        everything: Add the runs of earlier sweeps into the same folder, each as a condition of its own.
        pictures: The most screenshots to embed. The others show while the page lies above the results.
        notebook: A changed copy of notebooks/report.ipynb.
    """
    if not folders:
        raise GuidelabError("No folder is named", "Give a sweep's folder, or OSWorld's results.")
    from ...views.study.page import write_report

    results, page = write_report(
        folders, out, tasks=tasks, everything=everything, pictures=pictures, notebook=notebook
    )
    if page is None:
        raise GuidelabError("No task was scored", "A notebook of your own scores tasks through `run_tasks`.")
    say_results(results, page, json)


def say_results(results: "Results", page: Path | None, json: bool, **more: object) -> None:
    from ...bench.results import analysis
    from ...bench.results.finding import headline, summary

    if json:
        say_json({**summary(results), **more, "report": page})
        return
    for row in analysis.as_records(analysis.scores(results, main=True)):
        interval = f"{row['score']:.1%} ({row['low']:.1%} to {row['high']:.1%})"
        counts = f"{row['passed']} of {row['episodes']} with full marks; errors: {row['errors']}"
        tasks = "" if row["kind"] == "all" else f", {row['group']}"
        say(f"{row['condition']}{tasks}: {interval}, {counts}")
    say(headline(results).sentence)
    if page:
        say(f"Report: {page}")
