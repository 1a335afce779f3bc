"""What all policies that ask a model share: their options, their bill, and how they fail."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import Field

from ..core.actions import Action
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.records import Record, validating
from ..knowledge.task import ELEMENTS, Pick
from ..models.catalog import look_up
from ..models.chat import Model, model_for
from ..models.messages import BadReply, Image, ModelError, Usage
from ..models.prompts import prompt
from .episode import Decision, Problem, Turn
from .injection import VIDEOS, channels_of, knowledge_in
from .policy import Briefing

Settings = TypeVar("Settings", bound=Record)
_SYSTEMS = {"linux": "Linux", "windows": "Windows", "macos": "macOS", "android": "Android"}
_SAMPLING = {"temperature", "max_tokens", "reasoning_effort"}
_CYCLE = 3  # the most steps that are recognised as going round in a circle


class UnknownOption(GuidelabError):
    """An agent was given an option that it does not have."""


class ModelOptions(Record):
    videos: int = Field(default=VIDEOS, ge=1)  # the most guides that knowledge is taken from
    elements: int = Field(default=ELEMENTS, ge=0)  # of each guide's grounding; 0 for all
    pick: Pick = "relevant"
    patience: int = Field(default=3, ge=0)  # steps in a row without a usable reply; 0 for no limit
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int | None = Field(default=None, gt=0)
    reasoning_effort: str | None = None
    timeout: float | None = Field(default=None, gt=0)  # seconds for one call

    def channels(self, briefing: Briefing) -> dict[str, str]:
        """The knowledge that these options choose, by channel, as it stands in a prompt."""
        return channels_of(knowledge_in(briefing, self.videos, self.elements, self.pick))


@dataclass
class Question:
    """One request for a decision."""

    observation: Observation
    history: Sequence[Turn]
    advice: tuple[str | Image, ...] = ()  # shown to the model beside the screenshot
    sampling: Mapping[str, Any] = field(default_factory=dict)  # options of `Model.chat`

    @property
    def number(self) -> int:
        return len(self.history) + 1


class ModelPolicy(ABC):
    """A subclass gives `answer`. What it needs of earlier steps it takes from the history, so other policies
    may take turns with it, or ask it several times for one step."""

    knowledge: dict[str, str]

    def __init__(self, briefing: Briefing, options: ModelOptions, role: str = "agent") -> None:
        self.briefing, self._timeout, self._patience = briefing, options.timeout, options.patience
        self._sampling = options.model_dump(include=_SAMPLING, exclude_none=True)
        self.model = self.connect(role, briefing.model)
        self.model_name, self.models = self.model.name, [self.model]

    def connect(self, role: str, name: str) -> Model:
        # A cached reply would make every repeat of an experiment the same draw.
        model = model_for(role, name, cache=False, stop=self.briefing.stop, timeout=self._timeout)
        if not model.provider.is_local:  # a missing key shows before a screen is started
            model.load()
        return model

    @abstractmethod
    def answer(self, question: Question) -> Decision:
        """Ask the model. One other than `self.model` belongs in `self.models`, so that its calls count."""

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        return billed(lambda: self.propose(observation, history), self.models)

    def propose(
        self,
        observation: Observation,
        history: Sequence[Turn],
        *advice: str | Image,
        **sampling: Any,
    ) -> Decision:
        """`decide`, unbilled, with advice and options of `Model.chat`. Calls may run side by side."""
        self._check_patience(history)
        warnings = filter(None, [circling(history)])
        question = Question(observation, history, (*warnings, *advice), self._sampling | sampling)
        try:
            return self.answer(question)
        except BadReply as error:
            return Decision(reply=error.text, error=Problem.of(error))

    def _check_patience(self, history: Sequence[Turn]) -> None:
        errors = [turn.error for turn in history[-self._patience :] if turn.error]
        if self._patience and sum(error.category == "model" for error in errors) == self._patience:
            raise BadReply(f"{errors[-1].message} ({self._patience} steps in a row)", errors[-1].recovery)


def billed(decide: Callable[[], Decision], models: Sequence[Model]) -> Decision:
    """The decision, with all that the models took meanwhile as its usage.

    If a model fails for good after any call, the decision ends the episode, so that its calls are on record.
    """
    before = Usage.total(model.usage for model in models)
    try:
        decision = decide()
    except ModelError as error:
        if Usage.total(model.usage for model in models) == before:
            raise
        decision = Decision(error=Problem.of(error), ending="error")
    return decision.replace(usage=Usage.total(model.usage for model in models) - before)


def agent_for(model: str) -> str:
    """The agent that suits a model when none is named."""
    return "local" if look_up(model)[1].is_local else "mode-b"


def read_options(form: type[Settings], given: Mapping[str, Any]) -> Settings:
    if unknown := [name for name in given if name not in form.model_fields]:
        choices = ", ".join(form.model_fields)
        raise UnknownOption(f"This agent has no option {unknown[0]!r}", f"Choose from {choices}.")
    with validating("Bad option"):
        return form.model_validate(given)


def situation(seen: Observation | None, phone: bool = False) -> str:
    """What every agent's prompt says of the machine, of saving and of ending."""
    system, password = (seen.system, seen.sudo_password) if seen else ("", "")
    facts = {"system": _SYSTEMS.get(system), "sudo_password": password, "phone": phone or system == "android"}
    return prompt(__package__, "situation", **facts)


def with_newest(screenshots: Mapping[int, Image], step: int, newest: Image, most: int) -> dict[int, Image]:
    """The last few screenshots by step. The older ones give way where a server has no room."""
    older = {at: image.replace(optional=True) for at, image in screenshots.items() if step - most < at < step}
    return older | {step: newest}


def retold(turn: Turn) -> str:
    """A step in one line, for a model that is not shown its reply."""
    return f"{'; '.join(map(str, turn.actions)) or 'no action'}. {turn.result}"


def circling(history: Sequence[Turn]) -> str:
    """A warning, if the last steps repeat themselves to no purpose."""
    done = [[_gist(action) for action in turn.actions] for turn in history[-3 * _CYCLE :]]
    if len(done) >= 2 and done[-1] and done[-1] == done[-2] and not any(t.changed for t in history[-2:]):
        return "You did the same thing twice and nothing changed. Do something else."
    for length in range(1, _CYCLE + 1):
        if all(done[-length:]) and done[-3 * length :] == done[-length:] * 3 and len(done) >= 3 * length:
            return "You have done the same steps three times. Unless they are helping, do something else."
    return ""


def _gist(action: Action) -> Action:
    """Points a few pixels apart are the same place."""
    if not (point := action.point):
        return action
    return action.replace(x=point[0] // 16, y=point[1] // 16, element=None)
