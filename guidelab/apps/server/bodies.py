"""What is sent and answered. The names are those of the OpenVINO GUI Agent's REST interface."""

from typing import Any, Literal

from pydantic import Field, field_validator

from ...agents.episode import Turn
from ...agents.local.debug import actions_of, is_finish, results_of, speed_of
from ...core.errors import GuidelabError
from ...core.records import Record
from ...core.secrets import mask
from ...envs.launching import app_called
from ...models.messages import Usage
from ..job import EpisodeJob

_STATUS = {"done": "completed", "step_limit": "max_iterations"}


class TaskRequest(Record):
    """What is left out is as the server was started."""

    instruction: str = Field(max_length=10_000)
    app: str | None = None
    knowledge: Literal["none", "planning", "grounding", "both"] | None = None
    max_steps: int | None = Field(default=None, ge=1, le=1000)
    wait: bool = True

    @field_validator("app")
    @classmethod
    def _is_known(cls, app: str | None) -> str | None:
        # A request chooses an application by name; it never gives a command.
        try:
            return app and app_called(app)
        except GuidelabError as error:
            raise ValueError(str(error)) from None


def task_body(job: EpisodeJob) -> dict[str, Any]:
    outcome = job.outcome  # read first: the episode is final once it is not "running"
    episode, failure = job.episode, job.failure
    turns, files, usage = (episode.turns, episode.files, episode.usage) if episode else ((), (), Usage())
    return {
        "id": job.id,
        "status": _STATUS.get(outcome, outcome),
        "state": job.phase if outcome == "running" else "ended",
        "reason": str(failure) if failure else episode.reason if episode else "",
        "instruction": episode.instruction if episode else mask(job.instruction),
        "iterations": len(turns),
        "token_usage": {
            "total_input_tokens": usage.input_tokens,
            "total_output_tokens": usage.output_tokens,
            "total_generation_time": usage.seconds,
            "avg_tokens_per_second": speed_of(usage),
        },
        "history": [step_row(turn) for turn in turns],
        "files": [change.model_dump(mode="json", exclude_defaults=True) for change in files],
        "folder": str(episode.folder) if episode else None,
    }


def step_row(turn: Turn) -> dict[str, Any]:
    return {
        "step": turn.number,
        "thought": turn.thought,
        "actions": actions_of(turn),
        "results": results_of(turn),
        "elements": len(turn.marks),
        "screen_changed": bool(turn.changed),
        "iteration_time": turn.seconds,
        "errors": [turn.error.model_dump(exclude_defaults=True)] if turn.error else [],
        "input_tokens": turn.usage.input_tokens,
        "output_tokens": turn.usage.output_tokens,
        "generation_time": turn.usage.seconds,
        "tokens_per_second": speed_of(turn.usage),
        **({"task_complete": True} if is_finish(turn) else {}),
    }
