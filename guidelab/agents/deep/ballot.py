"""Samples vote, and the critic adds what can be told without a model."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.actions import CLICKS, Action
from ...core.elements import PASSIVE
from ...core.environment import Observation
from ...core.pictures import size_of
from ..episode import Decision, Turn, sent_in
from ..phone.guards import has_just_written, same_action
from ..phone.task import PhoneTask


@dataclass
class Proposal:
    decision: Decision
    action: Action  # its first, with the point of its mark
    votes: int = 1
    adjustment: float = 0.0
    note: str = ""

    @property
    def score(self) -> float:
        return self.votes + self.adjustment


def tally(decisions: Sequence[Decision], seen: Observation) -> list[Proposal]:
    """One candidate for each different action, the earliest first."""
    candidates: list[Proposal] = []
    for decision in (each for each in decisions if each.actions):
        action = decision.actions[0]
        if action.element and 1 <= action.element <= len(decision.marks):
            x, y = decision.marks[action.element - 1].point
            action = action.replace(x=x, y=y)
        if twins := [each for each in candidates if same_action(each.action, action, size_of(seen.picture))]:
            twins[0].votes += 1
        else:
            candidates.append(Proposal(decision, action))
    return candidates


def criticise(
    action: Action, task: PhoneTask, seen: Observation, history: Sequence[Turn]
) -> tuple[float, str]:
    """What to add to an action's votes, and why. Only a plain mistake outweighs a vote."""
    earlier = sent_in(history)
    last = earlier[-1] if earlier else Action(action="wait")
    if action.action in CLICKS and action.point:
        under = [element for element in seen.tree if element.box.holds(action.point)]
        if any(not element.enabled for element in under):
            return -1.5, "the control is greyed out"
        if any(element.role not in PASSIVE for element in under):
            return 0.4, "it lands on a control"
        return 0.2, "it lands on the screen"
    if action.action == "type" and last.action == "type":
        return (-1.5, "the text would stand twice") if last.text == action.text else (-0.5, "it types again")
    if action.action == "type" and last.action in CLICKS:
        return 0.2, "it types after a click"
    if action.action == "done":
        if has_just_written(task, history):
            return (-1.5, "the text is not sent") if task.submits else (0.4, "the text is written")
        if task.dictated and not any(each.text == task.dictated for each in earlier):
            return -1.5, "the text was never typed"
        if len(earlier) <= 1:
            return -0.6, "hardly anything was done"
    if action.action in ("scroll", "drag") and last.action == "type":
        return -0.4, "it leaves what was just typed"
    return 0.0, ""
