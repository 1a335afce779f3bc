"""`guidelab run`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from ...api.run import run
from ...core.errors import GuidelabError
from ...core.file_changes import FileChange
from ...views.trajectory import write_report
from ..flags import SEVERAL, Json, RunFlags, ended_as_by_ctrl_c, named_options
from ..output import say_progress, say_result

_OF_A_REQUEST = ("app", "knowledge", "max_steps")


@ended_as_by_ctrl_c()
def command(
    instruction: str = "",
    /,
    *,
    do: str = "",
    values: Annotated[list[str] | None, SEVERAL, Parameter(name="--set")] = None,
    flags: RunFlags | None = None,
    out: Path | None = None,
    url: str = "",
    json: Json = False,
) -> None:
    """Do a task in an application. The exit status is 0 only if the agent reports it done.

    Args:
        instruction: What should be done, in plain words.
        do: In place of an instruction, the procedure to run. `guidelab show GUIDE` lists them.
        values: A value of that procedure, as NAME=VALUE. Repeat it for each.
        out: Where to keep the episode. By default it goes into guidelab's home folder.
        url: Give the task to the `guidelab serve` at this address, with the token in GUIDELAB_TOKEN.
    """
    flags = flags or RunFlags()
    if url:
        own = {"out": out, "do": do, "set": values}
        _remote(url, instruction, json, flags.given() | {name: value for name, value in own.items() if value})
        return
    episode = run(
        instruction,
        do=do,
        values=named_options(values),
        out=out,
        confirm=_ask if sys.stdin and sys.stdin.isatty() else None,
        on_step=lambda so_far: _tell(so_far.turns[-1].number, so_far.turns[-1].actions),
        **flags.settings(),
    )
    report = write_report(episode)
    outcome = episode.outcome.replace("_", " ")
    data = {"folder": episode.folder, "report": report, **episode.model_dump(exclude_none=True)}
    _say_ending(data, outcome, [*episode.files, report], json)
    if not episode.done:
        where = f" at step {episode.failed_step}" if episode.failed_step else ""
        raise GuidelabError(f"Not done ({outcome}{where}): {episode.reason}")


def _remote(url: str, instruction: str, json: bool, given: dict[str, Any]) -> None:
    from ..server.client import run_remotely

    if fixed := [name.replace("_", "-") for name in given if name not in _OF_A_REQUEST]:
        raise GuidelabError(f"--{fixed[0]} cannot go with --url", "The server's own settings hold.")

    def tell(row: dict[str, Any]) -> None:
        actions = [action["description"] for action in row["actions"]]
        _tell(row["step"], ["done"] if "task_complete" in row and not actions else actions)

    body = run_remotely(url, instruction, tell, **given)
    status = body["status"].replace("_", " ")
    _say_ending(body, status, [FileChange(**change) for change in body.get("files", ())], json)
    if body["status"] != "completed":
        raise GuidelabError(f"Not done ({status}): {body['reason']}")


def _say_ending(data: dict[str, Any], outcome: str, files: Sequence[object], json: bool) -> None:
    say_result(data, f"{outcome.capitalize()}: {data['reason']}", *(f"  {file}" for file in files), json=json)


def _tell(number: int, actions: Sequence[object]) -> None:
    line = f"{number:3}  {', '.join(map(str, actions)) or 'look again'}"
    say_progress("".join(filter(str.isprintable, line)))


def _ask(question: str) -> bool:
    print("".join(filter(str.isprintable, question)), "[y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
