"""An environment over a pointer, a keyboard and a picture: what all desktops share."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic, sleep
from typing import Protocol, Self

from ..core.actions import CLICKS, Action
from ..core.elements import Element
from ..core.environment import Observation, Stop, Window
from ..core.errors import GuidelabError
from ..core.geometry import Box, Point
from ..core.keys import chords, key_names
from ..core.pictures import Picture, bounds, size_of
from ..core.text import plain
from .documents import Documents
from .interrupts import uninterrupted
from .launching import app_called, command_words, leading_variables
from .reading import Reader
from .settling import Settler
from .transform import Transform
from .tree import Node, visible_elements

BUTTONS = {"right_click": "right", "middle_click": "middle"}
COUNTS = {"double_click": 2, "triple_click": 3}
NOTCHES = 5
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_DRAG_STEPS = 12
_MOST_TABS, _MOST_LOOKS = 40, 6
_PATIENCE = 240  # seconds for a program's first window
_HANDOVER = 20  # the same, once the program has left the work to another process


class Driver(Protocol):
    """One system's picture, accessibility tree, pointer and keyboard. All coordinates are the pointer's."""

    area: Box  # what `capture` shows

    def capture(self) -> Picture: ...
    def windows(self) -> list[Window]: ...
    def tree(self, windows: Sequence[Window], hidden: bool = False) -> list[Node]: ...
    def busy(self) -> bool: ...
    def raise_window(self, name: str) -> bool: ...
    def pointer(self) -> Point: ...
    def move(self, point: Point) -> None: ...
    def button(self, name: str, down: bool) -> None: ...
    def click(self, name: str, count: int) -> None: ...
    def wheel(self, direction: str) -> None: ...
    def key(self, name: str, down: bool) -> None: ...
    def write(self, text: str, check: Callable[[], None]) -> None: ...
    def close(self) -> None: ...


class DrivenScreen:
    """Turns actions into a driver's input. With no `use_tree`, elements come from the pixels alone."""

    disposable = False

    def __init__(self, driver: Driver, use_tree: bool = True, home: Path | None = None) -> None:
        self.driver = driver
        self.documents = Documents(home)
        self.use_tree = use_tree
        self._reader = Reader()
        self._settler = Settler(driver.capture, driver.busy)
        self._before: Picture | None = None
        self._pressed_by_key = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.driver.close()

    def observe(self) -> Observation:
        windows = self.driver.windows()
        nodes = self.driver.tree(windows) if self.use_tree else []
        picture = self.driver.capture()
        transform = self._transform(picture)
        tree = visible_elements(nodes, windows, self.driver.area)
        if transform.area != bounds(picture):
            tree = [element.replace(box=transform.to_picture(element.box)) for element in tree]
            windows = [window._replace(box=transform.to_picture(window.box)) for window in windows]
        return Observation(
            picture,
            tree,
            windows,
            self._reader,
            busy=self._settler.restless,
            system=SYSTEM,
            saves_in_place=self.documents.saves_in_place(main_title(windows)),
        )

    def settle(self, stop: Stop | None = None) -> None:
        self._settler.wait(self._before, stop or Stop(), slow=self._pressed_by_key)
        self._before = None

    def launch(
        self, app: str, *arguments: str | Path, env: Mapping[str, str] | None = None, stop: Stop | None = None
    ) -> object:
        """Start an application or any program, with `env` added to its variables, and wait for its window."""
        raise GuidelabError("Programs cannot be opened here", "Use the desktop's own launcher.", "execution")

    def check(self, stop: Stop) -> None:
        """Called before every piece of input."""
        stop.check()

    def move(self, point: Point) -> None:
        self.driver.move(point)

    def perform(self, action: Action, stop: Stop | None = None) -> None:
        stop = stop or Stop()
        if action.action in ("done", "fail"):
            return
        self.check(stop)
        self._before = self.driver.capture()
        # GTK shows a button as pressed for a quarter of a second before it acts on Enter or Space.
        self._pressed_by_key = action.keys in ("enter", "space") or (action.text or "").endswith("\n")
        transform = self._transform(self._before)
        if action.point:
            self.move(transform.to_pointer(action.point))
        match action.action:
            case "click" if action.point is None:
                self._press_by_keyboard(action.target, stop)
            case kind if kind in CLICKS:
                with self._holding(action.keys, stop):
                    self.driver.click(BUTTONS.get(kind, "left"), COUNTS.get(kind, 1))
            case "drag":
                if action.to is None:
                    raise GuidelabError("A drag needs its end point", "Give `to`.", "execution")
                with self._holding(action.keys, stop):
                    self._drag(transform.to_pointer(action.to), stop)
            case "scroll":
                with self._holding(action.keys, stop):
                    for _ in range(action.amount or NOTCHES):
                        self.check(stop)
                        self.driver.wheel(str(action.direction))
            case "type":
                if action.point:
                    self.driver.click("left", 1)
                    self._settler.wait(None, stop)
                self.documents.notice(action.text or "")
                self._type(action.text or "", stop)
            case "key":
                for chord in chords(action.keys or ""):
                    self._tap("+".join(chord), stop)
            case "open" | "switch":
                if action.action == "open" or not self.driver.raise_window(str(action.app)):
                    self.launch(app_called(str(action.app)), stop=stop)
            case "wait":
                stop.wait(1.0 if action.seconds is None else action.seconds)
                self._before = None

    def _launch_command(self, command_line: str, stop: Stop | None) -> None:
        variables, command = leading_variables(command_line)
        self.launch(*command_words(command, self.documents), env=variables, stop=stop)

    def _await_window(
        self, before: Sequence[Window], exit_code: Callable[[], int | None], stop: Stop
    ) -> bool:
        """Wait until a window that is not among those `before` has come to rest. False if none comes."""
        deadline = monotonic() + _PATIENCE
        while not any(window.kind != "popup" and window not in before for window in self.driver.windows()):
            ended = exit_code()
            if ended or monotonic() > deadline:
                return False
            if ended == 0:
                deadline = min(deadline, monotonic() + _HANDOVER)
            stop.wait(0.1)
            stop.check()
        self._settler.wait(None, stop, slow=True)
        return True

    def _transform(self, picture: Picture) -> Transform:
        return Transform(size_of(picture), self.driver.area)

    @contextmanager
    def _holding(self, keys: str | None, stop: Stop) -> Iterator[None]:
        with ExitStack() as held:  # whatever happens, no key stays down
            for name in key_names(keys) if keys else ():
                self.check(stop)
                with uninterrupted():
                    self.driver.key(name, True)
                    held.callback(self.driver.key, name, False)
            yield

    def _type(self, text: str, stop: Stop) -> None:
        """A dialog enables its button a moment after the last letter, so a final Enter waits for it."""
        text = text.replace("\r\n", "\n")
        submits = text.endswith("\n") and len(text) > 1
        self.driver.write(text[:-1] if submits else text, lambda: self.check(stop))
        if submits:
            self._settler.wait(None, stop, slow=any(w.kind != "window" for w in self.driver.windows()[:1]))
            self._tap("enter", stop)

    def _tap(self, keys: str | None, stop: Stop) -> None:
        with self._holding(keys, stop):
            pass

    def _drag(self, end: Point, stop: Stop) -> None:
        x, y = self.driver.pointer()
        try:
            self.driver.button("left", True)
            for step in range(1, _DRAG_STEPS + 1):
                sleep(0.015)  # toolkits tell a drag from a click by a run of motions
                self.check(stop)
                self.move((x + (end[0] - x) * step // _DRAG_STEPS, y + (end[1] - y) * step // _DRAG_STEPS))
            self._settler.wait(None, stop)
        finally:
            self.driver.button("left", False)

    def _press_by_keyboard(self, name: str, stop: Stop) -> None:
        """Tab to a control that is out of sight, and press it once the tree says that it has the focus."""
        known = self.driver.tree(self.driver.windows(), hidden=True) if self.use_tree else []
        if _holds_control(known, plain(name)):
            focus = self.observe().focus
            for _ in range(_MOST_TABS):
                if focus and plain(focus.text) == plain(name):
                    self._tap("enter" if focus.role == "link" else "space", stop)
                    return
                if not focus or focus.role in ("document", "cell"):  # Tab could be typed as text
                    break
                self._tap("tab", stop)
                focus = self._next_focus(focus, stop)
        raise GuidelabError(
            f'There is no "{name}" on the screen', "Look again and choose another.", "grounding"
        )

    def _next_focus(self, old: Element, stop: Stop) -> Element | None:
        """Wait for the focus to leave `old`. A tree lags behind the keys and may name the wrong control."""
        for _ in range(_MOST_LOOKS):
            self._settler.wait(None, stop, slow=True)
            focus = self.observe().focus
            if focus and (focus.role, focus.text, focus.box.width) != (old.role, old.text, old.box.width):
                return focus
        return None


def main_title(windows: Sequence[Window]) -> str:
    return next((window.title for window in windows if window.kind == "window"), "")


def _holds_control(nodes: Sequence[Node], name: str) -> bool:
    controls = ("button", "check box", "radio button", "toggle button", "link")
    return any(
        (n.role in controls and plain(n.name) == name) or _holds_control(n.children, name) for n in nodes
    )
