"""`guidelab suite`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Parameter

from ...bench.suite.tasks import DATA, Split, Task, load_tasks
from ...core.errors import GuidelabError
from ..flags import Json, Options, named_options
from ..output import say_result

if TYPE_CHECKING:
    from ...bench.suite.runner import Result


def command(
    *tasks: str,
    app: tuple[str, ...] = (),
    split: Split | None = None,
    agent: str = "follow",
    model: str = "",
    knowledge: str = "",
    option: Options = None,
    guides: Literal["own", "app", "all", "none"] = "app",
    max_steps: int = 40,
    screens: int = 1,
    repeat: int = 0,
    out: Path | None = None,
    folder: Path | None = None,
    only_list: Annotated[bool, Parameter(name="--list")] = False,
    verify: bool = False,
    json: Json = False,
) -> None:
    """Run an agent on the local suite of tasks in real applications. The same command resumes.

    Args:
        tasks: Ids or patterns, such as 'calc-*'. With none, every task.
        app: Only the tasks of this application.
        split: Only the tasks that were written first, or only the later ones.
        agent: The policy: a name, or FILE.py:Class.
        model: The policy's model, if it has one.
        knowledge: What a model is given: none, planning, grounding or both; or transcript, other or truth.
        guides: Whose tutorials the agent chooses from: the task's own, all of its app's, all, or none.
        max_steps: The limit of each episode.
        screens: How many to run side by side. Measure the cost of a step with one.
        repeat: Another number runs finished tasks anew, and keeps both.
        out: The folder of the results, which `guidelab report` reads. The default is suite/ in GUIDELAB_HOME.
        folder: A suite of your own: a folder with tasks/ and files/.
        only_list: Show the tasks and run nothing.
        verify: Run no agent. Prove that each check fails before the task's solution and passes after it.
    """
    chosen = load_tasks(tasks, app, split, folder or DATA)
    if only_list:
        return _list(chosen, json)
    from ...bench.benchmarks.suite import LocalSuite, run_suite
    from ...bench.suite.stage import runnable

    chosen = runnable(chosen)
    if verify:
        return _verify(chosen, screens, json)
    who = {"agent": agent, "model": model, "max_steps": max_steps, "options": named_options(option)}
    offer = {"knowledge": knowledge or "both", "guides": guides}
    where = {"tasks": [task.id for task in chosen], "repeat": repeat, "folder": str(folder or "")}
    is_unguided = guides == "none" or agent == "keywords"  # which reads none, so none need be learned
    suite = LocalSuite.of(who | where | ({"knowledge": "none"} if is_unguided else offer))
    results = run_suite(suite, out, screens)
    return _say(results, who | {"knowledge": knowledge, "guides": guides}, json)


def _say(results: Sequence["Result"], settings: dict[str, Any], json: bool) -> None:
    from ...bench.suite.summary import as_table, summary

    figures, lines = summary(results), []
    for result in results:
        verdict = "passed" if result.passed else "WRONG CLAIM" if result.wrong_claim else "failed"
        lines.append(f"{result.task}: {verdict} ({result.outcome})")
        if not result.passed:
            lines += [f"    {each}" for each in (result.reason, *result.problems, result.folder) if each]
    lines += ["", as_table(figures)]
    if figures["overall"]["calls"]:
        lines.append("{calls} model calls, ${dollars:.2f}".format(**figures["overall"]))
    rows = [{**vars(r), "passed": r.passed, "wrong_claim": r.wrong_claim} for r in results]
    say_result({**settings, **figures, "results": rows}, *lines, json=json)
    if errors := figures["overall"]["errors"]:
        raise GuidelabError(f"{errors} of {len(results)} tasks ended in an error", "A new call retries them.")


def _list(tasks: Sequence[Task], json: bool) -> None:
    rows = [
        {"id": t.id, "app": t.app, "split": t.split, "group": t.group, "instruction": t.filled().instruction}
        for t in tasks
    ]
    lines = ["{id:30} {split:12} {group:12} {instruction}".format(**row) for row in rows]
    say_result(rows, *lines, json=json)


def _verify(tasks: Sequence[Task], screens: int, json: bool) -> None:
    from ...bench.runner import side_by_side
    from ...bench.suite.solving import verify

    proofs, lines = side_by_side(verify, tasks, screens, "Verifying"), []
    for proof in proofs:
        lines.append(f"{proof.task}: {proof.problem or 'sound'}")
        if proof.folder:
            lines.append(f"    Its last screen, controls and changed files are in {proof.folder}")
    say_result(proofs, *lines, json=json)
    if unsound := sum(bool(proof.problem) for proof in proofs):
        raise GuidelabError(f"{unsound} of {len(proofs)} tasks are not sound")
