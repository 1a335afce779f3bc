"""The `follow-first` policy."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...knowledge.guide import Step
from ...knowledge.wording import describe, outcome
from ...models.catalog import name_for
from ...models.prompts import prompt
from ..episode import Decision, Turn
from ..local.policy import LocalAgent
from ..mode_a.policy import ModeA
from ..mode_b.policy import ModeB
from ..model_policy import ModelPolicy, agent_for
from ..modelless.finding import find
from ..modelless.follow import Follower
from ..modelless.script import Doing, Lost
from ..policy import Briefing

MODEL_POLICIES: dict[str, Callable[[Briefing], ModelPolicy]] = {
    "mode-b": ModeB,
    "mode-a": ModeA,
    "local": LocalAgent,
}


class FollowFirst:
    """Its option `fallback` names the model's policy, which gets all other options."""

    def __init__(self, briefing: Briefing) -> None:
        options = dict(briefing.options)
        name = options.pop("fallback", "") or agent_for(briefing.model or name_for("agent"))
        if name not in MODEL_POLICIES:
            raise GuidelabError(f"There is no fallback {name!r}", f"Choose from {', '.join(MODEL_POLICIES)}.")
        self._fallback = MODEL_POLICIES[name](replace(briefing, options=options))
        self._follower = _Rejoining(replace(briefing, model="", knowledge="", options={}), self._fallback)
        self.model, self.model_name = self._fallback.model, self._fallback.model_name

    @property
    def knowledge(self) -> dict[str, str]:
        """The follower's, and the model's once it has been asked."""
        return self._follower.knowledge | (self._fallback.knowledge if self._follower.has_asked else {})

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        self._follower.history = history
        return self._follower.decide(observation, history)


class _Rejoining(Follower):
    """Where the follower would give up, the model acts until a step of the guide fits the screen again."""

    def __init__(self, briefing: Briefing, fallback: ModelPolicy) -> None:
        super().__init__(briefing)
        self.fallback = fallback
        self.history: Sequence[Turn] = ()
        self.has_asked = False
        self._resume = 0  # the steps before this one were done by the model

    def run(self) -> Doing[str]:
        try:
            return (yield from super().run())
        except Lost as lost:
            advice = prompt(__package__, "takeover", reason=str(lost), step="") if self.history else ""
        while True:
            yield self._ask(advice)

    def take(self, step: Step) -> Doing[None]:
        if self.at < self._resume:
            return
        try:
            yield from super().take(step)
        except Lost as lost:
            advice = prompt(__package__, "takeover", reason=str(lost), step=describe(step, self.guide.video))
            # What is in sight already cannot show that the model has got anywhere.
            awaited = [index for index in self._reachable() if not self._fits(index)]
            fitting: list[int] = []
            while not fitting:
                yield self._ask(advice)
                fitting = [index for index in awaited if self.changed and self._fits(index)]
            self._resume = fitting[0]
            if self._resume == self.at:
                yield from super().take(step)

    def _reachable(self) -> list[int]:
        """This step and those that it leads to. No step that does something itself may be passed over."""
        indexes = [self.at]
        while (index := indexes[-1]) + 1 < len(self.steps) and outcome(self.steps[index]) in (
            "menu",
            "dialog",
            "page",
        ):
            indexes.append(index + 1)
        return indexes

    def _fits(self, index: int) -> bool:
        step = self.steps[index]
        return bool(
            step.point and step.target and step.action != "type" and find(self.frames[index], self.seen)
        )

    def _ask(self, advice: str) -> Decision:
        self.has_asked = True
        return self.fallback.propose(self.seen, self.history, *filter(None, [advice]))
