"""The `lite` policy: open the app, follow a prior, and else make one model call."""

import re
from collections.abc import Sequence
from typing import Any

from ...core.actions import Action
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...models.messages import Image
from ...models.prompts import as_data
from ..episode import Decision, Turn
from ..model_policy import ModelOptions, billed, read_options
from ..policy import Briefing
from .asking import Asker, phone_model
from .following import PriorFollower
from .guards import guarded, has_just_written
from .priors import workflow_for
from .recordings import recorded_workflow
from .task import MARK, PhoneTask


class LiteOptions(ModelOptions):
    priors: bool = True


class Lite:
    def __init__(self, briefing: Briefing) -> None:
        options = read_options(LiteOptions, briefing.options)
        self.task = PhoneTask.of(briefing.instruction)
        self.model = phone_model(briefing.model, briefing.stop)
        self.model_name = self.model.name if self.model else ""
        self.models = [self.model] if self.model else []
        self._asker = Asker(briefing, options, self.model, self.task) if self.model else None
        self._follower = None
        if options.priors:
            workflow = recorded_workflow(self.task, briefing.guides) or workflow_for(self.task)
            self._follower = workflow and PriorFollower(workflow, has_help=self.model is not None)

    @property
    def knowledge(self) -> dict[str, str]:
        return {k: v for part in (self._follower, self._asker) if part for k, v in part.knowledge.items()}

    def decide(self, observation: Observation, history: Sequence[Turn]) -> Decision:
        ruled = self.by_rule(observation, history)
        return ruled or billed(lambda: self.propose(observation, history), self.models)

    def by_rule(self, observation: Observation, history: Sequence[Turn]) -> Decision | None:
        """What can be decided without a model. Call it once a step."""
        task = self.task
        if task.app and not history:
            return _rule(Action(action="open", app=task.app), "The task names this app.")
        if task.app and (problem := history[0].error):
            self._follower = None  # a prior would tap around in whatever else is open
            if not self._asker:
                raise problem.as_error()
        elif task.app and not task.gist:
            return _rule(Action(action="done"), "Opening the app was the task.")
        if self._follower and (decision := self._follower.next(observation, history)):
            return decision
        ends_with_text = task.dictated and re.search(f"{MARK}$", task.gist)
        if ends_with_text and not task.submits and has_just_written(task, history):
            return _rule(Action(action="done"), "The text is typed. The task does not ask to send it.")
        return None

    def propose(
        self, observation: Observation, history: Sequence[Turn], *advice: str | Image, **sampling: Any
    ) -> Decision:
        """The model's action, guarded. Calls may run side by side."""
        if self._asker is None:
            remedy = "Name one with --model, or set VLM_API_KEY."
            raise GuidelabError("No prior fits this task, and no model is set", remedy, "model")
        if self._follower and self._follower.lost:
            advice = (f"A routine did the steps so far, and stopped: {as_data(self._follower.lost)}", *advice)
        decision = self._asker.propose(observation, history, *advice, **sampling)
        return guarded(decision, self.task, observation, history)


def _rule(action: Action, thought: str) -> Decision:
    return Decision(actions=(action,), thought=thought, reply=f"rule: {thought}")
