"""What was tried on which screen, and came to nothing."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import cv2

from ...core.actions import Action
from ...core.pictures import Picture, shrunk, size_of
from ..episode import Turn
from ..phone.guards import same_action

_ENTRIES = 20
_BACK = ("back", "escape", "alt+left")
_DIFFERENT = 0.002  # the share of pixels that a clock or a caret may change


class Failure(NamedTuple):
    screen: Picture
    action: Action
    why: str


class Memory:
    def __init__(self) -> None:
        self._failures: deque[Failure] = deque(maxlen=_ENTRIES)
        self._screens: deque[Picture] = deque(maxlen=3)  # the last of them is the present one
        self._size = (0, 0)

    def see(self, picture: Picture, history: Sequence[Turn]) -> None:
        """Note the present screen, and how the steps that led to it went. Call it once a step."""
        self._size = size_of(picture)
        self._screens.append(shrunk(picture, 480))
        if len(self._screens) < 2 or not (last := history[-1]).actions:
            return
        if last.error or (last.changed is False and _should_show(last.actions[-1])):
            why = last.error.message if last.error else "nothing changed"
            self._failures.append(Failure(self._screens[-2], last.actions[0], why))
        elif last.actions[0].keys in _BACK and self._is_back_again() and history[-2].actions:
            self._failures.append(Failure(self._screens[0], history[-2].actions[0], "it had to be undone"))

    def _is_back_again(self) -> bool:
        return len(self._screens) == 3 and _is_same(self._screens[0], self._screens[2])

    @property
    def failures(self) -> list[Failure]:
        """The actions that have failed on the present screen."""
        return [failure for failure in self._failures if _is_same(failure.screen, self._screens[-1])]

    def has_failed(self, action: Action) -> bool:
        return any(same_action(failure.action, action, self._size) for failure in self.failures)


def _should_show(action: Action) -> bool:
    """Waiting, or a shortcut such as copy, does its work unseen."""
    return action.action not in ("wait", "move") and "+" not in (action.keys or "")


def _is_same(one: Picture, other: Picture) -> bool:
    return one.shape == other.shape and (cv2.absdiff(one, other).max(axis=2) > 16).mean() <= _DIFFERENT
