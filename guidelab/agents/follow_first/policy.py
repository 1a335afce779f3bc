"""The `follow-first` policy: one model call binds the instruction, and the executor does the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ...core.choices import check_choice
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.records import Record
from ...knowledge.procedures import Binding, Call, Procedure, call_of
from ...knowledge.procedures.binding import SAVE
from ...models.catalog import name_for
from ...models.messages import BadReply, user
from ...models.prompts import prompt
from ..episode import Decision, Turn
from ..follow.policy import Follower
from ..follow.script import Doing
from ..local.policy import LocalAgent
from ..mode_a.policy import ModeA
from ..mode_b.policy import ModeB
from ..model_policy import ModelPolicy, agent_for, billed
from ..policy import Briefing

MODEL_POLICIES: dict[str, Callable[[Briefing], ModelPolicy]] = {
    "mode-b": ModeB,
    "mode-a": ModeA,
    "local": LocalAgent,
}


class _Value(Record):
    name: str
    value: str


class _Call(Record):
    procedure: int  # its number in the prompt, since two guides may use one name
    values: list[_Value]


class _Answer(Record):
    calls: list[_Call]
    not_covered: str
    may_save: bool

    def checked(self, offered: Sequence[Procedure]) -> list[Call]:
        """The calls. A ValueError says what is wrong with them, so that the model is asked again."""
        calls = []
        for call in self.calls:
            if not 0 < call.procedure <= len(offered):
                raise ValueError(f"A procedure's number is from 1 to {len(offered)}.")
            procedure, values = offered[call.procedure - 1], {each.name: each.value for each in call.values}
            try:
                calls.append(call_of([procedure], procedure.name, values))
            except GuidelabError as error:
                raise ValueError(error.message) from None
        return calls


class FollowFirst(Follower):
    """Its option `fallback` names the model's policy, which gets all other options."""

    def __init__(self, briefing: Briefing) -> None:
        options = dict(briefing.options)
        name = options.pop("fallback", "") or agent_for(briefing.model or name_for("agent"))
        check_choice("fallback", name, MODEL_POLICIES)
        super().__init__(replace(briefing, model=""))
        goals = (f"{call.procedure.goal}: {call}" for call in (self.binding.calls if self.binding else ()))
        task = briefing.instruction or "; ".join(goals)
        self._fallback = MODEL_POLICIES[name](replace(briefing, instruction=task, options=options))
        self.model, self.model_name = self._fallback.model, self._fallback.model_name
        self.helper = self._ask

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        decide = partial(super().decide, observation, history)
        return billed(decide, self._fallback.models)

    def bind(self) -> Binding:
        binding = Binding(instruction=self.briefing.instruction)
        if not self.procedures:
            return binding.replace(refusal="No guide teaches this.")
        offered = [*self.procedures, SAVE]

        question = prompt(__package__, "bind", instruction=binding.instruction, procedures=offered)
        try:
            answer = self.model.ask([user(question)], _Answer, lambda answer: answer.checked(offered))
        except BadReply as error:
            return binding.replace(refusal=error.message)
        if answer.not_covered or not answer.calls:
            return binding.replace(refusal=f"No guide teaches “{answer.not_covered or binding.instruction}”.")
        return binding.replace(calls=answer.checked(offered), saves=answer.may_save)

    def give_up(self, reason: str) -> Doing[Decision]:
        """The model carries on to the end."""
        while True:
            yield self._ask(reason if self.evidence.confirmed or self.evidence.has_acted else "")

    def _ask(self, reason: str) -> Decision:
        self.knowledge = self._fallback.knowledge | self.knowledge
        advice = [prompt(__package__, "takeover", reason=reason)] if reason else []
        return self._fallback.propose(self.seen, self.history, *advice)
