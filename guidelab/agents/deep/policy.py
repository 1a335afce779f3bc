"""The `deep` policy: plan, draw samples, drop what failed before, score, arbitrate, and zoom in."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from ...core.actions import CLICKS
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.phone import Move
from ...core.pictures import size_of
from ...core.records import Record
from ...models.catalog import name_for
from ...models.messages import BadReply
from ...models.prompts import prompt
from ..episode import Decision, Problem, Turn
from ..follow_first.policy import MODEL_POLICIES
from ..model_policy import ModelPolicy, UnknownOption, agent_for, billed, read_options
from ..phone.lite import Lite
from ..phone.task import PhoneTask
from ..policy import Briefing
from .advisers import Advisers
from .ballot import Proposal, criticise, tally
from .memory import Memory

_CLOSE = 0.5  # a lead in score below this goes to the arbiter
_VARIED = 0.8  # the temperature of every sample but the first


class DeepOptions(Record):
    """All other options go to the base."""

    base: Literal["", "lite", "mode-b", "mode-a", "local"] = ""  # by default lite, if the screen is upright
    samples: int = Field(default=3, ge=1, le=16)
    planner: bool = True
    cropper: bool = True
    sampler: bool = True
    critic: bool = True
    arbiter: bool = True
    memory: bool = True


class Deep:
    base: Lite | ModelPolicy

    def __init__(self, briefing: Briefing) -> None:
        own = {name: value for name, value in briefing.options.items() if name in DeepOptions.model_fields}
        self.options = read_options(DeepOptions, own)
        self.briefing = replace(briefing, options={k: v for k, v in briefing.options.items() if k not in own})
        self._wrap(self.options.base or "lite")
        self.task = self.base.task if isinstance(self.base, Lite) else PhoneTask.of(briefing.instruction)
        self._memory = Memory()
        self._subgoals: list[str] = []
        self._planned_at: int | None = None

    @property
    def knowledge(self) -> dict[str, str]:
        return self.base.knowledge

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        width, height = size_of(observation.picture)
        if not history and not self.options.base and width > height:
            self._wrap(agent_for(self.briefing.model or name_for("agent")))
        if self.options.memory:
            self._memory.see(observation.picture, history)
        if isinstance(self.base, Lite) and (decision := self.base.by_rule(observation, history)):
            return decision
        return billed(lambda: self._deliberate(observation, history), self.base.models)

    def _wrap(self, name: str) -> None:
        try:
            self.base = Lite(self.briefing) if name == "lite" else MODEL_POLICIES[name](self.briefing)
        except UnknownOption as error:
            error.recovery += f" Deep's own are {', '.join(DeepOptions.model_fields)}."
            raise
        self.model, self.model_name = self.base.model, self.base.model_name

    def _deliberate(self, seen: Observation, history: Sequence[Turn]) -> Decision:
        if self.model is None:
            return self.base.propose(seen, history)  # it says what is missing
        options, advisers = self.options, Advisers(self.model, self.task.instruction, history, seen.picture)
        if options.planner and self._needs_plan(history):
            self._planned_at = len(history)
            with suppress(BadReply):  # an adviser that cannot be understood is passed over
                self._subgoals = advisers.plan()
        drawn = self._draw(seen, history, 0)
        if not any(each.actions for each in drawn):
            return drawn[0]
        candidates = self._untried(drawn, seen) or self._untried(self._draw(seen, history, len(drawn)), seen)
        if not candidates:
            return Decision(error=Problem(category="model", message="Every action offered has failed here"))
        for each in candidates if options.critic else ():
            each.adjustment, each.note = criticise(each.action, self.task, seen, history)
        chosen = max(candidates, key=lambda each: each.score)
        rivals = [each for each in candidates if chosen.score - each.score < _CLOSE]
        if options.arbiter and len(rivals) > 1:
            with suppress(BadReply):
                chosen = advisers.arbitrate(rivals)
        first, *others = chosen.decision.actions
        if options.cropper and first.action in CLICKS and first.point and not (first.element or first.target):
            with suppress(BadReply):
                first = advisers.second_look(first, chosen.decision.thought)
            if self._memory.has_failed(first):
                first = chosen.action
        # The trace comes first, as later prompts recall a thought by its last line.
        thought = f"{self._trace(candidates, chosen, first.point)}\n{chosen.decision.thought}"
        return chosen.decision.replace(actions=(first, *others), thought=thought)

    def _needs_plan(self, history: Sequence[Turn]) -> bool:
        """At first, and again after two steps in a row that led nowhere."""
        if self._planned_at is None:
            return True
        since = history[self._planned_at :][-2:]
        return len(since) == 2 and not any(turn.changed for turn in since)

    def _untried(self, drawn: Sequence[Decision], seen: Observation) -> list[Proposal]:
        """The different actions among the samples, without those that have failed on this screen."""
        return [each for each in tally(drawn, seen) if not self._memory.has_failed(each.action)]

    def _draw(self, seen: Observation, history: Sequence[Turn], first: int) -> list[Decision]:
        """Samples from the base, side by side and numbered from `first`. One whose call fails is left out."""
        size, on_phone = size_of(seen.picture), isinstance(self.base, Lite)
        failures = [
            (str(Move.of(each.action, size) if on_phone else each.action), each.why)
            for each in self._memory.failures
        ]
        advice = prompt(__package__, "advice", subgoals=self._subgoals, failures=failures)

        def sample(number: int) -> Decision:
            varied: dict[str, Any] = {"temperature": _VARIED, "sample": number} if number else {}
            return self.base.propose(seen, history, *filter(None, [advice]), **varied)

        count = self.options.samples if self.options.sampler else 1
        with ThreadPoolExecutor(1 if self.model and self.model.provider.is_local else count) as pool:
            futures = [pool.submit(sample, first + number) for number in range(count)]
        usable = [future for future in futures if not isinstance(future.exception(), GuidelabError)]
        return [future.result() for future in usable or futures]

    def _trace(self, candidates: Sequence[Proposal], chosen: Proposal, point: object) -> str:
        rows = [
            {"action": str(each.action), "votes": each.votes, "score": each.score, "note": each.note}
            for each in candidates
        ]
        trace = {
            "profile": "deep",
            "plan": self._subgoals,
            "candidates": rows,
            "selected": candidates.index(chosen),
            "point": point,
            "reflection_enabled": self.options.memory,
        }
        return f"[DeepTrace] {json.dumps(trace, ensure_ascii=False)}"
