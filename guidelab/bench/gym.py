"""A task of the suite as a Gymnasium environment, for an agent loop that is not ours."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any, ClassVar, get_args

import numpy as np

from ..agents.episode import Decision, Turn
from ..agents.safety import Safety
from ..agents.stepper import Stepper
from ..core.actions import Action, Direction
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.records import validating
from .suite.stage import TASK_LOOK, StagedTask, staged
from .suite.tasks import Task, load_tasks

try:
    import gymnasium
    from gymnasium import spaces
except ImportError:
    raise GuidelabError("SuiteEnv needs Gymnasium", "Install guidelab's extra `gym`.") from None

# `done` and `fail` end an episode. An action's `kind` counts in this list.
KINDS = ("click", "double_click", "right_click", "drag", "scroll", "type", "key", "wait", "done", "fail")
DIRECTIONS = get_args(Direction)
_LONGEST_TEXT = 1000
_PRINTABLE = "".join(map(chr, range(32, 127))) + "\n\t"


class _Caller:
    """The policy of a loop that is not ours: it decides what it was last told."""

    action: Action

    def __init__(self) -> None:
        self.knowledge: dict[str, str] = {}

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        return Decision(actions=(self.action,))


class SuiteEnv(gymnasium.Env):
    """`task` is a suite task or its id. The reward is 1 at the end if the task is passed, and else 0.

    An observation has the `screenshot` (RGB) and the `instruction`. `step` takes a sample of `action_space`,
    a `gl.Action`, or a dict of its fields. The safety rules hold, since the screen is no VM.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["rgb_array"], "render_fps": 1}  # type: ignore[misc]

    def __init__(self, task: str | Task, max_steps: int = 40, render_mode: str | None = None) -> None:
        self.task = (task if isinstance(task, Task) else _task_called(task)).filled()
        self.max_steps, self.render_mode = max_steps, render_mode
        width, height, instruction = TASK_LOOK.width, TASK_LOOK.height, self.task.instruction
        self.observation_space = spaces.Dict(
            screenshot=spaces.Box(0, 255, (height, width, 3), np.uint8),
            instruction=spaces.Text(max(_LONGEST_TEXT, len(instruction)), charset=_PRINTABLE + instruction),
        )
        self.action_space = spaces.Dict(
            kind=spaces.Discrete(len(KINDS)),
            point=spaces.MultiDiscrete([width, height]),
            to=spaces.MultiDiscrete([width, height]),
            direction=spaces.Discrete(len(DIRECTIONS)),
            text=spaces.Text(40, min_length=0, charset=_PRINTABLE),
        )
        # A caret blinks and a clock runs, so one seed does not give the same pixels twice.
        named = {"task": task, "max_steps": max_steps, "render_mode": render_mode}
        self.spec = gymnasium.envs.registration.EnvSpec(
            "guidelab/Suite-v0", f"{__name__}:SuiteEnv", nondeterministic=True, kwargs=named
        )
        self._opened = ExitStack()
        self._stage: StagedTask | None = None

    @staticmethod
    def task_ids() -> list[str]:
        return [task.id for task in load_tasks()]

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[dict[str, Any], dict[str, Any]]:
        """A new screen and home folder. The task is the same for every seed."""
        super().reset(seed=seed)
        self.close()
        self._stage = self._opened.enter_context(staged(self.task))
        self._caller, self._steps = _Caller(), 0
        self._stepper = Stepper(self._caller, Safety(approved=self.task.approved))
        self.seen = self._stage.desktop.observe()  # with the accessibility tree and the windows
        return self._observation(), {}

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        """An action that cannot be sent costs its step, and `info["error"]` says why."""
        if not (stage := self._stage):
            raise GuidelabError("No episode is running", "Call reset().")
        self._steps += 1
        info: dict[str, Any] = {"error": self._send(action, stage)}
        outcome = self._stepper.ending and self._stepper.ending[0]
        has_ended = bool(outcome)
        is_cut = not has_ended and self._steps >= self.max_steps
        is_passed = outcome == "gave_up" and self.task.group == "infeasible"
        if outcome == "done" and self.task.group != "infeasible":
            info["problems"] = stage.judge()
            is_passed = not info["problems"]
        if has_ended or is_cut:
            self.close()
        return self._observation(), float(is_passed), has_ended, is_cut, info

    def _send(self, action: Any, stage: StagedTask) -> str:
        """Why the action could not be sent, or an empty text."""

        def look() -> Observation:
            stage.desktop.settle()
            self.seen = stage.desktop.observe()
            return self.seen

        try:
            self._caller.action = _action_of(action)
            return str(self._stepper.step(self.seen, stage.desktop.perform, look).error or "")
        except GuidelabError as error:
            if error.category not in ("execution", "safety"):
                raise
            return str(error)

    def render(self) -> Any:
        return self._observation()["screenshot"] if self.render_mode else None

    def close(self) -> None:
        self._stage = None
        self._opened.close()

    def _observation(self) -> dict[str, Any]:
        return {"screenshot": self.seen.picture[..., ::-1].copy(), "instruction": self.task.instruction}


def _task_called(name: str) -> Task:
    first, *others = load_tasks([name])
    if others:
        raise GuidelabError(f"{name} fits several tasks", "Name one of SuiteEnv.task_ids().")
    return first


def _action_of(given: Action | Mapping[str, Any]) -> Action:
    if isinstance(given, Action):
        return given
    with validating("This is no action", category="execution"):
        return Action.model_validate(_fields_of(given) if "kind" in given else given)


def _fields_of(sample: Mapping[str, Any]) -> dict[str, Any]:
    """Each kind of action reads only the parts of a sample that it needs."""
    kind = KINDS[sample["kind"]]
    fields: dict[str, Any] = {"action": kind}
    if kind in ("type", "key"):
        fields["text" if kind == "type" else "keys"] = sample["text"]
    elif kind not in ("wait", "done", "fail"):
        fields["x"], fields["y"] = map(int, sample["point"])
    if kind == "drag":
        fields["to"] = tuple(map(int, sample["to"]))
    elif kind == "scroll":
        fields["direction"] = DIRECTIONS[sample["direction"]]
    return fields
