"""`guidelab demo`: learn the bundled tutorial, then do what it teaches."""

import os
import shutil
import sys
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from ...core.errors import GuidelabError
from ..flags import Json
from ..output import say, say_json, say_progress

if TYPE_CHECKING:
    from ...knowledge.guide import Guide

# Neither is in the video, so the agent cannot get by on replaying it.
_NOTE, _FILE = "Milk, 3 pears & tea", "groceries.txt"
_TASK = f'Write "{_NOTE}" and save the note as {_FILE}'


def command(*, out: Path = Path("guidelab-demo"), json: Json = False) -> None:
    """Learn a bundled tutorial. Where there is a virtual screen, then do its task with other values.

    Args:
        out: Where to leave the guide, the episode and their reports.
    """
    from ...api.demo_video import demo_video
    from ...api.learn import learn_one

    # An empty home: nothing comes from a cache, and nothing goes into the user's library.
    with TemporaryDirectory() as home:
        os.environ["GUIDELAB_HOME"] = home
        say_progress(f"Learning {demo_video().name}")
        guide = learn_one(demo_video(), out)
        out = guide.folder or out  # a folder that is taken gives the guide one of its own
        result: dict[str, Any] = {"steps": len(guide.steps), "report": out.absolute() / "report.html"}
        if not json:
            say(f"{guide.planning}\n\n{len(guide.steps)} steps learned: {result['report']}")
        missing = _missing()
        task = {} if missing else _do(guide, out.absolute() / f"episode-{datetime.now():%Y%m%d-%H%M%S}")
    if json:
        say_json({**result, "missing": missing, "task": task or None})
    elif missing:
        say(f"To see an agent do this task too, guidelab needs Linux with: {' '.join(missing)}")
    elif task["passed"]:
        say(f"Done, and {_FILE} holds the note: {task['report']}")
    if task and not task["passed"]:
        raise GuidelabError(f"The agent did not save the note: {task['reason']}", f"See {task['report']}")


def _missing() -> list[str]:
    if sys.platform != "linux":
        return ["xvfb", "mousepad"]
    from ...envs.xvfb import missing_packages

    return [*missing_packages(), *([] if shutil.which("mousepad") else ["mousepad"])]


def _do(guide: "Guide", folder: Path) -> dict[str, Any]:
    from ...api.run import run
    from ...envs.virtual import VirtualDesktop
    from ...views.trajectory import write_report

    say_progress(f"On a private screen: {_TASK}")
    with VirtualDesktop("mousepad") as desktop:
        episode = run(_TASK, guide, on=desktop, out=folder)
        saved = [path.read_text().strip() for path in desktop.home.rglob(_FILE)]
    passed = episode.done and saved == [_NOTE]
    return {"instruction": _TASK, "passed": passed, "reason": episode.reason, "report": write_report(episode)}
