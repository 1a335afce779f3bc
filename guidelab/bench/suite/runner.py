"""Running an agent on tasks: one episode, or a whole suite that can be resumed."""

import inspect
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field

from ...agents import policy_named
from ...agents.episode import Outcome
from ...agents.safety import Safety
from ...api.run import check_names, run
from ...core.environment import Stop
from ...core.errors import GuidelabError
from ...core.progress import progress
from ...core.records import Record, Unreadable
from ...core.store import content_key, home, key_of, lock
from ...knowledge.guide import Guide
from ..sweeps.identity import code_key
from .stage import staged
from .tasks import Group, Split, Task
from .tutorials import learned

Item = TypeVar("Item")
Made = TypeVar("Made")
# Whose tutorials an agent gets to choose from: the task's own, all of its app's, all, or none.
Offer = Literal["own", "app", "all", "none"]

RESULT = "result.json"
_ACTING = ("agents", "core", "envs", "knowledge", "models", "screen", "bench/suite")


class Agent(Record):
    """Who does the tasks. These are the arguments of `gl.run`."""

    agent: str = "follow"
    model: str = ""
    knowledge: str = ""
    max_steps: int = 40
    options: dict[str, Any] = Field(default_factory=dict)


class Result(Record):
    format: Literal[1] = 1
    task: str
    app: str
    split: Split
    group: Group
    outcome: Outcome
    reason: str = ""
    solved: bool = False  # whether the checks hold, whatever the agent claims
    problems: tuple[str, ...] = ()  # the checks that do not
    step_costs: tuple[float, ...] = ()  # the seconds of each step beyond the application's own
    seconds: float = 0.0
    calls: int = 0  # of models
    dollars: float = 0.0
    folder: Path | None = None  # of the episode

    @property
    def passed(self) -> bool:
        if self.group == "infeasible":
            return self.outcome == "gave_up"
        return self.solved and self.outcome == "done"

    @property
    def wrong_claim(self) -> bool:
        return self.outcome == "done" and not self.solved

    @property
    def finished(self) -> bool:
        """If not, a resumed run tries again."""
        return self.outcome not in ("running", "stopped", "error")


def run_task(
    task: Task,
    guides: Sequence[Guide] = (),
    agent: Agent | None = None,
    *,
    out: Path | None = None,
    stop: Stop | None = None,
) -> Result:
    """Set a task up on a new screen, run one episode, and judge it. A failure to set it up is raised."""
    asked = task.filled()
    with staged(asked) as stage:
        episode = run(
            asked.instruction,
            guides,
            on=stage.desktop,
            app=task.app,
            out=out,
            safety=Safety(approved=asked.approved),
            stop=stop,
            **vars(agent or Agent()),
        )
        judged = task.group != "infeasible" and episode.outcome != "stopped"
        problems = stage.judge() if judged else []
    result = _result(
        task,
        outcome=episode.outcome,
        reason=episode.reason,
        solved=judged and not problems,
        problems=problems,
        step_costs=[round(turn.seconds - turn.app_seconds, 4) for turn in episode.turns],
        seconds=episode.seconds,
        calls=episode.usage.calls,
        dollars=episode.usage.dollars,
        folder=episode.folder,
    )
    assert episode.folder
    result.write(episode.folder / RESULT)
    return result


def run_suite(
    tasks: Sequence[Task],
    agent: Agent | None = None,
    *,
    library: Sequence[Task] | None = None,
    offer: Offer = "app",
    out: Path | None = None,
    screens: int = 1,
    repeat: int = 0,
) -> list[Result]:
    """Run tasks with the guides learned from the tutorials of `library`, which is `tasks` unless given.

    An episode's folder is named after all that affects it, the code included, so a second call runs only
    what is missing or has changed. Another `repeat` runs everything anew.
    """
    agent, out, stop = agent or Agent(), (out or home() / "suite").absolute(), Stop()
    check_names(agent.agent, agent.knowledge, "virtual", agent.max_steps)  # before minutes go into learning
    code = code_key(_ACTING), content_key(Path(inspect.getfile(policy_named(agent.agent))))
    offered = {task.id: teachers_of(task, tasks if library is None else library, offer) for task in tasks}
    teachers = list({teacher.id: teacher for some in offered.values() for teacher in some}.values())
    guides = dict(
        zip([t.id for t in teachers], side_by_side(learned, teachers, screens, "Learning"), strict=True)
    )

    def once(task: Task) -> Result:
        given = [guides[teacher.id] for teacher in offered[task.id]]
        identity = key_of(task, task.filled().source_keys(), given, agent, repeat, code)
        folder = out / task.id / identity[:12]
        with lock(folder):  # another run of the same command waits, and takes this one's result
            with suppress(FileNotFoundError, Unreadable):
                if (result := Result.read(folder / RESULT)).finished:
                    return result.replace(folder=folder)
            shutil.rmtree(folder, ignore_errors=True)
            try:
                return run_task(task, given, agent, out=folder, stop=stop)
            except (GuidelabError, OSError) as error:
                return _result(task, outcome="error", reason=str(error))

    return side_by_side(once, tasks, screens, "Running", stop)


def teachers_of(task: Task, library: Sequence[Task], offer: Offer = "app") -> list[Task]:
    """The tasks whose tutorials an agent is offered for this one."""

    def fits(other: Task) -> bool:
        return {"own": other.id == task.id, "app": other.app == task.app, "all": True, "none": False}[offer]

    return [other for other in library if other.tutorial and fits(other)]


def side_by_side(
    work: Callable[[Item], Made], items: Sequence[Item], screens: int, label: str, stop: Stop | None = None
) -> list[Made]:
    """`work` on each item, some at a time. The first failure, or Ctrl+C, sets `stop` and drops the rest."""
    if screens < 1:
        raise GuidelabError("At least one screen is needed")
    with ThreadPoolExecutor(screens) as pool:
        futures = [pool.submit(work, item) for item in items]
        try:
            for future in progress(as_completed(futures), label, len(futures)):
                future.result()
        except BaseException:
            (stop or Stop()).set()
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]


def _result(task: Task, **fields: Any) -> Result:
    return Result(task=task.id, app=task.app, split=task.split, group=task.group, **fields)
