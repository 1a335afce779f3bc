"""One episode on a task of the suite, and how it is judged."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from ...agents.episode import Episode, Outcome
from ...agents.safety import Safety
from ...api.run import run
from ...core.records import Record
from ...knowledge.guide import Guide
from .stage import StagedTask, staged
from .tasks import Group, Split, Task


class Agent(Record):
    """Who does the tasks. These are the arguments of `gl.run`."""

    agent: str = "follow"
    model: str = ""
    knowledge: str = ""
    max_steps: int = 40
    options: dict[str, Any] = Field(default_factory=dict)


class Result(Record):
    """An episode in the suite's terms. The runner keeps it in the `details` of a trial."""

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

    @classmethod
    def of(cls, task: Task, **fields: Any) -> Self:
        return cls(task=task.id, app=task.app, split=task.split, group=task.group, **fields)

    @classmethod
    def judged(cls, stage: StagedTask, episode: Episode) -> Self:
        """End the application, and run the task's checks on what it leaves."""
        is_checked = stage.task.group != "infeasible" and episode.outcome != "stopped"
        problems = stage.judge() if is_checked else []
        return cls.of(
            stage.task,
            outcome=episode.outcome,
            reason=episode.reason,
            solved=is_checked and not problems,
            problems=problems,
            step_costs=[round(turn.seconds - turn.app_seconds, 4) for turn in episode.turns],
            seconds=episode.seconds,
            calls=episode.usage.calls,
            dollars=episode.usage.cost,
            folder=episode.folder,
        )

    @property
    def passed(self) -> bool:
        if self.group == "infeasible":
            return self.outcome == "gave_up"
        return self.solved and self.outcome == "done"

    @property
    def wrong_claim(self) -> bool:
        return self.outcome == "done" and not self.solved


def run_task(task: Task, guides: Sequence[Guide] = (), agent: Agent | None = None, **more: Any) -> Result:
    """Set a task up on a new screen, run one episode, and judge it. `more`, such as `out`, is `gl.run`'s."""
    with staged(task := task.filled()) as stage:
        safety, settings = Safety(approved=task.approved), vars(agent or Agent()) | more
        episode = run(task.instruction, guides, on=stage.desktop, app=task.app, safety=safety, **settings)
        return Result.judged(stage, episode)
