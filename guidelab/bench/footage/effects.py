"""Whether an input had an effect that a viewer could see."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from ...core.geometry import Box
from ...core.input_log import Logged

CARET = 4  # pixels wide at most
_ANSWER = 1.5  # seconds within which the screen answers an input
_GLOW = 200  # pixels high at most: what lights up under a passing pointer


class Redraw(NamedTuple):
    time: float
    box: Box


def with_effect(
    action: Logged, next_start: float, changes: Sequence[Redraw], path: Sequence[tuple[float, int, int]]
) -> Logged:
    """The action with the time and place of its effect, or marked unsure if it had none."""
    until = min(action.end + _ANSWER, next_start + 0.03)
    before = [box.grown(6) for time, box in changes if action.time - 0.5 < time <= action.time]
    answers = [
        change
        for change in changes
        if action.time < change.time <= until
        and _is_enough(action, change.box)
        and not _was_under_way(action, change.box, before)
        and not _is_glow(action, change, path)
    ]
    if not answers and (action.note or "").startswith("menu"):
        # A submenu opens as the pointer arrives, before the click that is meant to open it.
        opened = [box for time, box in changes if action.time - 0.9 < time <= action.time and box.height > 45]
        if opened and action.point and opened[-1].right > action.point[0]:
            return action
    if not answers:
        return action.replace(unsure=True)
    return action.replace(effect=answers[0].time, changed=Box.around(box for _, box in answers))


def _is_enough(action: Logged, box: Box) -> bool:
    if action.action in ("scroll", "right_click"):
        return min(box.width, box.height) > 30
    # A click may do no more than put the caret there.
    return box.width > CARET or bool(action.point and box.grown(12).holds(action.point))


def _was_under_way(action: Logged, box: Box, before: Sequence[Box]) -> bool:
    """A spinner, or the glow of the pointer's arrival."""
    alike = sum(earlier.within(box) == box for earlier in before)
    if action.point and box.grown(6).holds(action.point):
        return action.action in ("scroll", "right_click") and alike > 0 and box.height < _GLOW / 2
    return alike > 7


def _is_glow(action: Logged, change: Redraw, path: Sequence[tuple[float, int, int]]) -> bool:
    """Whether the pointer has moved on since the input, and just passed over what changed."""
    time, box = change
    rest = next(((x, y) for when, x, y in reversed(path) if when <= action.end), path[0][1:])
    since = [(when, (x, y)) for when, x, y in path if action.end < when <= time]
    if box.height > _GLOW or time < action.end + 0.1 or all(dist(rest, point) <= 6 for _, point in since):
        return False
    passed = [since[-1][1], *(point for when, point in since if when > time - 0.6)]
    return any(box.grown(6).holds(point) for point in passed)
