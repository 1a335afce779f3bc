"""`guidelab cases`."""

from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from ...core.errors import GuidelabError
from ..flags import SEVERAL, Json, Options, named_options
from ..output import say_result

command = App(name="cases", help="Run a phone agent on offline cases, or save an episode as one.")


@command.default
def run(
    folder: Annotated[Path | None, Parameter(alias="--data_dir")] = None,
    *,
    only: Annotated[list[str] | None, SEVERAL] = None,
    agent: str = "lite",
    model: str = "",
    guide: Annotated[list[Path] | None, SEVERAL] = None,
    option: Options = None,
    stop_at_miss: Annotated[bool, Parameter(alias="--no_debug_test", negative=())] = False,
    out: Annotated[Path | None, Parameter(alias="--output_dir")] = None,
    json: Json = False,
) -> None:
    """Run a phone agent on offline cases, and write the result sheet and a montage of each.

    Args:
        folder: A case, or a folder of them. By default, those that ship.
        only: The name of a case, or a pattern such as 'unseen-*'.
        agent: lite, deep, or any other agent.
        model: The model for what no prior covers.
        guide: The folder of a guide that was learned from a phone's recording.
        stop_at_miss: End a case at its first wrong step.
        out: Where to write; a run that was cut short there goes on. By default, guidelab's home folder.
    """
    from ...bench.benchmarks.phones import run_cases
    from ...bench.results.loading import load_results

    done = run_cases(
        folder,
        only=only or (),
        agent=agent,
        model=model,
        guide=guide or (),
        options=named_options(option),
        stop_at_miss=stop_at_miss,
        out=out,
    )
    lines = []
    for result in done.results:
        verdict, steps = "PASS" if result.passed() else "FAIL", f"{result.steps_passed()}/{len(result.marks)}"
        lines.append(f"{verdict}  {steps:>5}  {result.name}  {result.problem}".rstrip())
    for rule in ("strict", "original"):
        line = "{passed_cases} of {total_cases} cases, {passed_steps} of {total_steps} steps"
        lines.append(f"{rule.capitalize()} rule: {line.format(**done.summary(rule))}")
    lines += [f"Model calls: {done.usage.calls}", f"  {done.folder / 'result.xlsx'}"]
    more = {"original_rule": done.summary("original"), "usage": done.usage, "folder": done.folder}
    say_result(done.summary() | more, *lines, json=json)
    if errors := list(load_results(done.folder).episodes["status"]).count("error"):
        raise GuidelabError(f"{errors} cases ended in an error", f"Give --out {done.folder} to retry them.")


@command.command
def save(episode: Path, out: Path, /, *, json: Json = False) -> None:
    """Save an episode as an offline case.

    Args:
        episode: The episode's folder.
        out: A new folder for the case.
    """
    from ...bench.phones.saving import save_case

    case = save_case(episode, out)
    say_result(case, f"Saved {len(case.states)} steps in {case.folder}", json=json)
