"""GUI-Pilot's own interface: a screenshot in, an action out. The caller performs it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from pydantic import Field

from ..core.actions import Action
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.geometry import Size
from ..core.phone import SPAN, Move
from ..core.pictures import size_of
from ..core.records import Record
from ..models.messages import Usage
from ..screen.handset import phone_elements
from .deep.policy import Deep
from .dialects.values import Space
from .episode import Turn
from .model_policy import read_options
from .phone.asking import config_signature
from .phone.dialect import action_of
from .phone.lite import Lite
from .policy import Briefing
from .stepper import Stepper

_TRIES = 4  # decisions for one action; a wait or an unusable reply is none


@dataclass
class AgentInput:
    instruction: str
    current_image: Any  # a Pillow image
    step_count: int  # from 1
    history_messages: list[dict[str, Any]] = field(default_factory=list)
    history_actions: list[dict[str, Any]] = field(default_factory=list)
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass
class UsageInfo:
    input_tokens: int = 0
    output_tokens: int = 0
    total_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int = 0


@dataclass
class AgentOutput:
    action: str
    parameters: dict[str, Any]
    raw_output: str = ""
    usage: UsageInfo = field(default_factory=UsageInfo)
    warning: str = ""  # what the safety rules say of it; ask the user before you perform such an action


class GuiPilotConfig(Record):
    profile: Literal["lite", "deep"] = "lite"
    candidate_count: int = Field(default=3, ge=1)
    enable_cropping: bool = True
    enable_reflection: bool = True
    enable_workflow_prior: bool = True
    model: str = ""


class GuiPilotAgent:
    """Step 1 starts a new task. One that it joins later goes by `history_actions`, and without a prior."""

    _stepper: Stepper

    def __init__(self, profile: str | None = None, config: GuiPilotConfig | None = None) -> None:
        given = (config or GuiPilotConfig()).model_dump() | ({"profile": profile} if profile else {})
        self.config = read_options(GuiPilotConfig, given)
        self.reset()

    def reset(self) -> None:
        self._instruction = ""

    def get_config_signature(self) -> str:
        return config_signature()

    def act(self, given: AgentInput) -> AgentOutput:
        """The next action. A failure raises GuidelabError, and is never passed off as COMPLETE."""
        if not given.instruction.strip():
            raise GuidelabError("The instruction is empty", "Say what should be done.")
        picture = np.ascontiguousarray(np.asarray(given.current_image.convert("RGB"))[..., ::-1])
        seen = Observation(picture, read=lambda each: phone_elements(each.picture), system="android")
        if given.step_count <= 1 or given.instruction != self._instruction:
            told = _told(given, size_of(picture))
            self._stepper = Stepper(self._new_policy(given.instruction, joins_late=bool(told)), turns=told)
            self._instruction = given.instruction
        usage = Usage()
        for _ in range(_TRIES):
            sent: list[Action] = []
            turn = self._stepper.step(seen, sent.append)
            usage += turn.usage
            if turn.ending == "error" and turn.error:
                raise turn.error.as_error()
            if sent and sent[0].action == "fail":
                raise GuidelabError(
                    f"The agent gave up: {sent[0].text or turn.thought}", category="execution"
                )
            if sent and sent[0].action != "wait":
                return _output(Move.of(sent[0], size_of(picture)), turn, usage)
        raise GuidelabError(f"The agent chose no action: {turn.error or turn.thought}", category="model")

    def _new_policy(self, instruction: str, joins_late: bool) -> Lite | Deep:
        config = self.config
        options: dict[str, Any] = {"priors": config.enable_workflow_prior and not joins_late}
        if config.profile == "lite":
            return Lite(Briefing(instruction, model=config.model, options=options))
        options |= {"base": "lite", "samples": config.candidate_count}
        options |= {"cropper": config.enable_cropping, "memory": config.enable_reflection}
        return Deep(Briefing(instruction, model=config.model, options=options))


def _output(move: Move, turn: Turn, usage: Usage) -> AgentOutput:
    tokens = usage.model_dump(include={"input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens"})
    return AgentOutput(
        *move,
        raw_output=f"{turn.reply}\n{turn.thought}".strip(),
        usage=UsageInfo(**tokens, total_tokens=usage.input_tokens + usage.output_tokens),
        warning=" ".join(turn.warnings),
    )


def _told(given: AgentInput, size: Size) -> list[Turn]:
    """The steps before this one, as far as the caller tells them."""
    turns = [Turn(number=number, screenshot="") for number in range(1, given.step_count)]
    for at, told in zip(reversed(range(len(turns))), reversed(given.history_actions), strict=False):
        with suppress(ValueError):
            action = action_of(
                told.get("action", ""), told.get("parameters") or {}, Space(size, (SPAN, SPAN))
            )
            turns[at] = turns[at].replace(actions=(action,), performed=1, changed=told.get("is_valid", True))
    return turns
