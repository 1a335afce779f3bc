"""`guidelab record`"""

from pathlib import Path
from typing import Literal

from ...core.errors import GuidelabError
from ..flags import Json
from ..output import say_result


def command(
    *tasks: str,
    app: tuple[str, ...] = (),
    preset: Literal["clean", "human", "edited"] = "clean",
    seed: int = 0,
    out: Path | None = None,
    folder: Path | None = None,
    screens: int = 1,
    json: Json = False,
) -> None:
    """Play suite tasks as narrated tutorials, each with its captions and its input log.

    Args:
        tasks: Ids or patterns, such as 'calc-*'. With none, every task that has a tutorial.
        app: Only the tasks of this application.
        preset: How it is published: as played, cropped and compressed as people upload, or cut and overlaid.
        seed: Another number gives another treatment of the same take.
        out: Copy the files into this folder. They are always kept in the cache.
        folder: A suite of your own: a folder with tasks/ and files/.
        screens: How many to record side by side.
    """
    from ...bench.runner import side_by_side
    from ...bench.suite.stage import runnable
    from ...bench.suite.tasks import DATA, load_tasks
    from ...bench.suite.tutorials import file_name, record

    chosen = [task for task in load_tasks(tasks, app, folder=folder or DATA) if task.tutorial]
    if not chosen:
        raise GuidelabError("None of these tasks has a tutorial", "See `guidelab suite --list`.")
    chosen = runnable(chosen)
    named: dict[str, str] = {}
    for task in chosen:
        if out and (other := named.setdefault(file_name(task).casefold(), task.id)) != task.id:
            raise GuidelabError(
                f"The tutorials of {other} and {task.id} would get one file name", "Change a title."
            )
    recordings = side_by_side(lambda task: record(task, preset, seed), chosen, screens, "Recording")
    if out:
        recordings = [recording.copied_to(out) for recording in recordings]
    say_result(recordings, *(f"{each.task}: {each.video}" for each in recordings), json=json)
