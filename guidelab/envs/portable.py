"""The devices of Windows and macOS, through libraries that cover both."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import sleep
from typing import Any

import mss
import xa11y

from ..core.elements import INPUTS
from ..core.environment import Window
from ..core.geometry import Box, Point
from ..core.keys import no_key
from .monitor import Monitor
from .tree import ROLES, Node

_KEYS = {
    "win": "cmd", "escape": "esc", "pageup": "page_up", "pagedown": "page_down", "capslock": "caps_lock",
    "numlock": "num_lock", "scrolllock": "scroll_lock", "printscreen": "print_screen", "apps": "menu",
    "volumeup": "media_volume_up", "volumedown": "media_volume_down", "volumemute": "media_volume_mute",
    "playpause": "media_play_pause", "nexttrack": "media_next", "prevtrack": "media_previous",
}  # fmt: skip
_WHEEL = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
_MAC_KEYS = "asdfhgzxcv§bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm."  # in the order of their key codes
_CAPS_LOCK, _SWAPPED_BUTTONS = 0x14, 23  # Windows' numbers of a key and of a setting
_MOST_NODES = 1500


class PortableDriver(Monitor):
    """A `Driver` on mss for the picture, xa11y for the tree and pynput for the input."""

    def __init__(self, monitor: int = 1) -> None:
        from pynput import keyboard, mouse

        # On Windows this also makes the process see real pixels, in the capture and in the pointer alike.
        super().__init__(mss.MSS(), monitor)
        self._mouse, self._keyboard = mouse.Controller(), keyboard.Controller()
        self._buttons, self._keys, self._code = mouse.Button, keyboard.Key, keyboard.KeyCode
        self._budget = 0

    def windows(self) -> list[Window]:
        return [Window(self._box(top), top.name or "", _kind(top)) for top in _tops()]

    def tree(self, windows: Sequence[Window], hidden: bool = False) -> list[Node]:
        self._budget = _MOST_NODES
        return [self._node(top, hidden) for top in _tops()[:1]]

    def busy(self) -> bool:
        return any(top.busy for top in _tops()[:1])

    def raise_window(self, name: str) -> bool:
        return False  # opening an application that runs brings it to the front

    def pointer(self) -> Point:
        x, y = self._mouse.position
        return round(x), round(y)

    def move(self, point: Point) -> None:
        self._mouse.position = point
        sleep(0.03)  # macOS moves the pointer a moment later

    def button(self, name: str, down: bool) -> None:
        (self._mouse.press if down else self._mouse.release)(self._button(name))

    def click(self, name: str, count: int) -> None:
        self._mouse.click(self._button(name), count)

    def wheel(self, direction: str) -> None:
        self._mouse.scroll(*_WHEEL[direction])

    def key(self, name: str, down: bool) -> None:
        key = self._letter(name) if len(name) == 1 else getattr(self._keys, _KEYS.get(name, name), None)
        if key is None:
            raise no_key(name)
        self._keyboard.touch(key, down)

    def write(self, text: str, check: Callable[[], None]) -> None:
        # Windows sends small letters as keys, which Caps Lock would turn into capitals.
        locked = [self._keys.caps_lock] * (_windows("GetKeyState", _CAPS_LOCK) & 1)
        try:
            for key in locked:
                self._keyboard.tap(key)
            for letter in text:
                check()
                self._keyboard.type(letter)
                sleep(0.01)
        finally:
            for key in locked:
                self._keyboard.tap(key)

    def _letter(self, letter: str) -> Any:
        """The key of a shortcut, which must be a real one even where the layout has no Latin letters."""
        if sys.platform == "win32" and letter.isascii() and letter.isalnum():
            return self._code.from_vk(ord(letter.upper()))
        if sys.platform == "darwin" and letter in _MAC_KEYS and letter not in self._keyboard._mapping:
            return self._code.from_vk(_MAC_KEYS.index(letter))
        return letter

    def _button(self, name: str) -> Any:
        swapped = {"left": "right", "right": "left"} if _windows("GetSystemMetrics", _SWAPPED_BUTTONS) else {}
        return self._buttons[swapped.get(name, name)]

    def _node(self, element: Any, hidden: bool) -> Node:
        self._budget -= 1
        role = ROLES.get(element.role.replace("_", " "), "")
        holds_text = role in (*INPUTS, "document")
        node = Node(
            role,
            self._box(element),
            name=element.name or (element.value if role == "text" else element.description) or "",
            value=(element.value or "") if holds_text else None,
            checked=element.checked == "on",
            enabled=element.enabled,
            focused=element.focused,
            selected=element.selected,
            secret=role == "field" and _is_secret(element),
        )
        # A closed menu reports its entries as visible, and a spreadsheet's table has millions of cells.
        closed = element.role in ("menu_item", "combo_box") and not (element.expanded or element.selected)
        if element.role != "table" and not closed:
            with suppress(xa11y.XA11yError):
                shown = (child for child in element.children() if hidden or child.visible)
                node.children = [self._node(child, hidden) for child in shown if self._budget > 0]
        return node

    def _box(self, element: Any) -> Box:
        """xa11y counts as the pointer does: real pixels on each Windows monitor, and points on macOS."""
        place = element.bounds
        return Box.sized(place.x, place.y, place.width, place.height) if place else Box(0, 0, 0, 0)


def _tops() -> list[Any]:
    """The windows of the program in front, the active one first; none if it has no tree."""
    try:
        windows: Any = xa11y.App.foreground(timeout=0).windows()
    except xa11y.XA11yError:
        return []
    return sorted((window for window in windows if window.visible), key=lambda window: not window.active)


def _kind(top: Any) -> Any:
    return "dialog" if top.modal or top.role in ("dialog", "alert") else "window"


def _windows(question: str, number: int) -> int:
    """What user32 answers; 0 on other systems."""
    if sys.platform == "win32":
        return getattr(ctypes.windll.user32, question)(number)
    return 0


def _is_secret(element: Any) -> bool:
    is_dots = bool(element.value) and set(element.value) <= set("•●*")
    return is_dots or "AXSecureTextField" in (element.raw.get("ax_role"), element.raw.get("ax_subrole"))
