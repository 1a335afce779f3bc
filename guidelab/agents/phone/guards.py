"""What lite corrects in a model's action. Guards go by the screen and the task, not by fixed places."""

from collections.abc import Sequence
from math import dist

from rapidfuzz import fuzz

from ...core.actions import Action
from ...core.environment import Observation
from ...core.geometry import Point
from ...core.pictures import size_of
from ..episode import Decision, Problem, Turn
from ..follow.script import pointing
from .priors import common
from .sight import locate
from .task import PhoneTask

_NEAR = 0.025  # of the screen's longer side
_SAME_TEXT = 70  # percent
_REVIEW = 8  # characters; a shorter text that was not dictated is a search


def guarded(decision: Decision, task: PhoneTask, seen: Observation, history: Sequence[Turn]) -> Decision:
    if not decision.actions:
        return decision
    action = decision.actions[0]

    def instead(other: Action, why: str) -> Decision:
        return decision.replace(actions=(other,), thought=f"{decision.thought} [{why}]".strip())

    # Enter may post too, and the safety rules can only judge a button.
    leaves = action.action in ("done", "drag", "scroll", "type") or action.keys == "enter"
    if task.submits and leaves and has_just_written(task, history):
        if send := locate(common().routines["send"][0], seen):
            return instead(pointing("click", send), "The text is written, and still has to be sent.")
        if action.action in ("done", "key"):
            unsent = Problem(category="model", message="The text was not sent", recovery="Tap what sends it.")
            return decision.replace(actions=(), error=unsent)
    if action.action == "type":
        meant = max(task.quoted, key=lambda text: fuzz.ratio(text, action.text or ""), default="")
        # A search may use a part of a title; a comment must be whole.
        is_part = meant != task.dictated and (action.text or "") in meant
        if meant != action.text and not is_part and fuzz.ratio(meant, action.text or "") >= _SAME_TEXT:
            return instead(action.replace(text=meant), "The user's own words are typed.")
        if task.writes and (action.text or "").endswith("\n"):
            return instead(action.replace(text=(action.text or "").rstrip()), "Enter might send it unasked.")
    last = history[-2:]
    size = size_of(seen.picture)
    if len(last) == 2 and all(t.changed is False and same_action(t.actions[0], action, size) for t in last):
        if action.action == "click":
            return instead(Action(action="scroll", direction="down"), "That tap did nothing twice.")
        if action.action in ("drag", "scroll"):
            return instead(Action(action="fail", text="The page does not scroll any further."), "Stuck.")
    return decision


def has_just_written(task: PhoneTask, history: Sequence[Turn]) -> bool:
    """Whether the last action that was sent typed the task's comment or review."""
    sent = [(action, turn.changed) for turn in history for action in turn.sent]
    if not (task.writes and sent and sent[-1][0].action == "type" and sent[-1][1]):
        return False
    text = sent[-1][0].text or ""
    if task.dictated:
        return text == task.dictated
    return len(text) >= _REVIEW and text not in task.spelled(task.gist)


def same_action(one: Action, other: Action, size: tuple[int, int]) -> bool:
    """Whether two actions are of one kind, with the same arguments and at about the same place."""

    def near(first: Point | None, second: Point | None, slack: int) -> bool:
        return dist(first, second) <= slack * _NEAR * max(size) if first and second else first == second

    def what(action: Action) -> tuple[object, ...]:
        typed = action.text if action.action == "type" else None
        named = None if action.point else (action.target, action.element)
        return action.action, action.direction, action.keys, action.app, bool(action.seconds), typed, named

    slack = 4 if one.action in ("drag", "scroll") else 1
    return what(one) == what(other) and near(one.point, other.point, slack) and near(one.to, other.to, slack)
