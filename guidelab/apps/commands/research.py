"""`guidelab research`."""

import sys
from pathlib import Path
from typing import Any, Literal

from ...api.batch import estimate_all, research_all
from ...api.research import Researcher, research
from ...core.errors import GuidelabError
from ..output import complain, say_result
from ..searching import DEFAULTS, Search
from ..spending import say_estimate, spent


def command(
    task: str = "",
    *,
    tasks: Path | None = None,
    out: Path | None = None,
    model: str | None = None,
    annotator: str | None = None,
    retrieval_model: str | None = None,
    elements: int = 7,
    pick: Literal["relevant", "first"] = "relevant",
    search: Search = DEFAULTS,
) -> None:
    """Find videos for a task, learn the best, and print their planning and grounding.

    Args:
        task: What is to be done, in plain words.
        tasks: In place of a task, a list of them: GUIDE's queries, or OSWorld's ids with examples/ beside it.
        out: The folder for a list's results. Running again into it does only what is missing.
        model: A chat model that annotates. Without one, no key is needed.
        annotator: pixels, refine or pairs. The default is refine with a model, and pixels without.
        retrieval_model: A chat model that judges the videos.
        elements: How many elements of each video to keep; 0 keeps all.
        pick: Keep what is relevant to the task or, as GUIDE does, the first elements and all the planning.
    """
    options = search.options
    options |= {"model": model, "annotator": annotator, "retrieval_model": retrieval_model}
    options |= {"elements": elements, "pick": pick}
    if tasks and (task or search.app):
        raise GuidelabError("A task or --app was given beside --tasks", "Give one task, or a list.")
    if out and not tasks:
        raise GuidelabError("--out is for a list of tasks", "For one task, redirect the output of --json.")
    if tasks:
        return _batch(tasks, out, options, search.estimate, search.json)
    if search.estimate:
        return say_estimate(Researcher(**options).estimate(task, search.app), search.json)
    result = research(task, search.app, **options)
    for note in result.notes:
        complain(Warning(note))
    guides = [f"Guide: {folder}" for folder in result.folders]
    lines = [result.planning, result.grounding, result.reason, *guides, spent(result.usage)]
    say_result(result, *filter(None, lines), json=search.json)
    if not result.complete and not result.knowledge.demos:
        sys.exit(1)
    return None


def _batch(tasks: Path, out: Path | None, options: dict[str, Any], estimate: bool, json: bool) -> None:
    if estimate:
        return say_estimate(estimate_all(tasks, **options), json)
    if not out:
        raise GuidelabError("A list of tasks needs a folder for its results", "Name one with --out.")
    covered = research_all(tasks, out, **options)
    lines = [f"{known:4} of {count:<4} {name}" for name, (known, count) in covered.by_app.items()]
    total = f"{covered.with_knowledge} of {covered.tasks} tasks have knowledge, from {covered.videos} videos."
    say_result(
        covered, *lines, total, *filter(None, [spent(covered.usage)]), covered.knowledge_file, json=json
    )
    if unfinished := covered.incomplete + covered.tasks - covered.researched:
        problem = f"{unfinished} of the tasks are not finished, and the same command goes on with them"
        raise GuidelabError(problem, covered.stopped or f"The reasons are in {out / 'tasks'}.")
    return None
