"""The interface of every screen that an agent works on, and what one look at a screen holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from threading import Event
from typing import Literal, NamedTuple, Protocol

from .actions import Action
from .elements import INPUTS, PASSIVE, Element
from .errors import Stopped
from .geometry import Box, Point
from .pictures import Picture
from .text import plain


class Stop(Event):
    """Set from any thread to end a run. It is checked before every input."""

    def check(self) -> None:
        if self.is_set():
            raise Stopped("Stop was pressed")


class Window(NamedTuple):
    box: Box
    title: str = ""
    kind: Literal["window", "dialog", "popup"] = "window"  # a popup is a menu or a drop-down list


@dataclass(frozen=True, eq=False)
class Observation:
    """One look at a screen. All boxes are in the pixels of `picture`."""

    picture: Picture
    tree: Sequence[Element] = ()  # what the accessibility tree shows; empty where there is none
    windows: Sequence[Window] = ()  # the frontmost first; empty where they are not known
    read: Callable[["Observation"], Sequence[Element]] | None = None  # see `envs.reading.Reader`
    # From a language (python or bash) and code to its output. Only a throw-away VM offers it.
    run_code: Callable[[str, str], str] | None = None
    busy: bool = False  # the screen had not come to rest when the wait for it ran out
    system: str = ""  # linux, windows, macos or android, where known
    sudo_password: str = field(default="", repr=False)  # only a throw-away VM has one
    saves_in_place: bool = False  # saving here writes the user's own files, of which there is no copy

    @cached_property
    def elements(self) -> Sequence[Element]:
        """The tree merged with OCR, the likeliest targets first. OCR runs only if this is asked for."""
        return self.read(self) if self.read else self.tree

    @property
    def title(self) -> str:
        return next((window.title for window in self.windows if window.kind != "popup"), "")

    @property
    def focus(self) -> Element | None:
        focused = [element for element in self.tree if element.focused]
        # Qt also calls the selected tab and a list's current item focused.
        current = ("tab", "list item", "cell")
        return min(focused, key=lambda e: (e.layer, e.role in current, e.box.area), default=None)

    def layer_at(self, point: Point) -> int:
        holding = (layer for layer, window in enumerate(self.windows) if window.box.holds(point))
        return next(holding, len(self.windows))

    def at(self, point: Point) -> Element | None:
        """The innermost element under a point."""
        under = [element for element in self.tree if element.box.holds(point)]
        under = under or [element for element in self.elements if element.box.holds(point)]
        return min(under, key=lambda element: (element.role in PASSIVE, element.box.area), default=None)

    def named(self, name: str, role: str = "") -> Element | None:
        """The element with this text or value: the frontmost, and a control rather than its label."""

        def best(elements: Sequence[Element]) -> Element | None:
            found = [e for e in elements if role in ("", e.role) and plain(name) in map(plain, _names(e))]
            return min(found, key=lambda e: (e.layer, e.role in PASSIVE, not e.enabled), default=None)

        return (best(self.tree) or best(self.elements)) if name else None


def _names(element: Element) -> tuple[str, ...]:
    return (element.text, element.value) if element.value and element.role in INPUTS else (element.text,)


class Environment(Protocol):
    """A screen and its input. A new one is a class like this and a line in `envs.ENVIRONMENTS`."""

    # A throw-away VM or a replay, where the safety rules only log.
    disposable: bool

    def observe(self) -> Observation:
        """The screen as it is now."""

    def perform(self, action: Action, stop: Stop) -> None:
        """Send the input, calling `stop.check()` before each piece. `done` and `fail` arrive here too.

        A GuidelabError of the categories `grounding` and `execution` goes back to the policy; any other
        ends the episode.
        """

    def settle(self, stop: Stop) -> None:
        """Return once the screen has answered the last action."""

    def close(self) -> None:
        """Release the screen. It may be called twice."""
