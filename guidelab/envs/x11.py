"""The devices of an X11 screen, private or the user's own."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import Any, NamedTuple

import mss
from Xlib import X, error
from Xlib.ext.xtest import fake_input
from Xlib.protocol.event import ClientMessage

from ..core.environment import Window
from ..core.errors import GuidelabError
from ..core.geometry import Box, Point
from ..core.text import has_phrase
from .interrupts import uninterrupted
from .monitor import Monitor
from .settling import any_working, family, wait_for
from .tree import Node
from .x11_keyboard import Keyboard, keysym_of
from .xauthority import authority, connect

_BUTTONS = {"left": 1, "middle": 2, "right": 3}
_WHEEL = {"up": 4, "down": 5, "left": 6, "right": 7}
_MAXIMIZED = ("", "_MAXIMIZED_VERT", "_MAXIMIZED_HORZ")
_BACKDROPS = ("DESKTOP", "DOCK", "SPLASH")


class Client(NamedTuple):
    """A window that a program opened, as the window manager knows it."""

    window: Window
    number: int
    pid: int  # 0 if it does not tell
    framed: bool


class X11Driver(Monitor):
    """A `Driver` on mss for the picture, AT-SPI for the tree and XTEST for the input."""

    def __init__(self, environ: Mapping[str, str], monitor: int = 1) -> None:
        from .atspi import AccessibilityBus  # its library is installed on Linux only

        name = environ.get("DISPLAY", "")
        try:
            self._display = connect(environ)
            with authority(environ.get("XAUTHORITY")):
                super().__init__(mss.MSS(display=name), monitor)
        except (error.DisplayError, error.ConnectionClosedError, mss.ScreenShotError, OSError) as failure:
            remedy = "Check DISPLAY and XAUTHORITY, or use the virtual screen."
            raise GuidelabError(f"Cannot use the X screen {name!r}: {failure}", remedy, "os") from None
        self._root = self._display.screen().root
        self.accessibility = AccessibilityBus(environ.get("DBUS_SESSION_BUS_ADDRESS"))
        # Processes whose work counts as the screen's, beside the active window's.
        self.started: list[int] = []
        self._pids: set[int] = set()
        self._pids_found = 0.0
        self.keyboard = Keyboard(self._display, self._await_rest)
        self._closed = False

    @uninterrupted()
    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.accessibility.close()
        with suppress(error.ConnectionClosedError, mss.ScreenShotError, OSError):
            super().close()
        with suppress(error.ConnectionClosedError, OSError):
            self.keyboard.close()
            self._display.close()

    @uninterrupted()
    def windows(self) -> list[Window]:
        """The open menus and then the programs' windows, frontmost first."""
        found = []
        for window in self._root.query_tree().children:
            with suppress(error.XError):  # it closed meanwhile
                state = window.get_attributes()
                if state.override_redirect and state.map_state == X.IsViewable:
                    box = self._box(window)
                    shows = min(box.width, box.height) > 12 and box.within(self.area).area
                    if shows and self._type(window) != "TOOLTIP":
                        found.append(Window(box, kind="popup"))
        return [*reversed(found), *(client.window for client in self.clients())]

    def tree(self, windows: Sequence[Window], hidden: bool = False) -> list[Node]:
        return self.accessibility.read(windows, self._processes(fresh=True), hidden)

    def busy(self) -> bool:
        return any_working(self._processes())

    @uninterrupted()
    def pointer(self) -> Point:
        state = self._root.query_pointer()
        return state.root_x, state.root_y

    def move(self, point: Point) -> None:
        # Menus light an item only when the pointer moves within it, not when it jumps there.
        self._send(X.MotionNotify, x=point[0] + (1 if point[0] < self.area.centre[0] else -1), y=point[1])
        self._send(X.MotionNotify, x=point[0], y=point[1])
        self._await_rest(0.03, 1.0)

    def button(self, name: str, down: bool) -> None:
        self._send(X.ButtonPress if down else X.ButtonRelease, self._physical(_BUTTONS[name]))

    @uninterrupted()
    def click(self, name: str, count: int) -> None:
        # Sent as one batch: on a busy machine, clicks that go one by one come too far apart to be double.
        button = self._physical(_BUTTONS[name])
        for event in (X.ButtonPress, X.ButtonRelease) * count:
            fake_input(self._display, event, button)
        self._display.sync()

    def wheel(self, direction: str) -> None:
        for event in (X.ButtonPress, X.ButtonRelease):
            self._send(event, self._physical(_WHEEL[direction]))

    @uninterrupted()
    def key(self, name: str, down: bool) -> None:
        (self.keyboard.press if down else self.keyboard.release)(keysym_of(name))

    def write(self, text: str, check: Callable[[], None]) -> None:
        for keysym in [keysym_of(letter) for letter in text]:
            check()
            with uninterrupted():
                self.keyboard.press(keysym)
                self.keyboard.release(keysym)
            self._await_rest(0.0, 0.05)  # fields that complete words lose letters that come too fast

    @uninterrupted()
    def _physical(self, button: int) -> int:
        """The button that acts as this one, for a left-handed mouse or a reversed wheel."""
        mapping = self._display.get_pointer_mapping()
        return mapping.index(button) + 1 if button in mapping else button

    def _await_rest(self, least: float, most: float) -> None:
        sleep(least)
        wait_for(lambda: not self.busy(), most - least, poll=0.005)

    @uninterrupted()
    def _send(self, event: int, detail: int = 0, **place: int) -> None:
        fake_input(self._display, event, detail, **place)
        self._display.sync()

    def _processes(self, fresh: bool = False) -> set[int]:
        if fresh or monotonic() - self._pids_found > 1:
            # A launcher may have ended, and on a private screen every window is the task's.
            front = [client.pid for client in self.clients()[: None if self.started else 1] if client.pid]
            self._pids, self._pids_found = family([*self.started, *front]), monotonic()
        return self._pids

    @uninterrupted()
    def maximize(self, client: Client) -> None:
        state, *ways = (self._display.get_atom(f"_NET_WM_STATE{way}") for way in _MAXIMIZED)
        self._ask_manager(client, state, [1, *ways, 2, 0])

    @uninterrupted()
    def close_window(self, client: Client) -> None:
        self._ask_manager(client, self._display.get_atom("_NET_CLOSE_WINDOW"), [0, 2, 0, 0, 0])

    @uninterrupted()
    def raise_window(self, name: str) -> bool:
        """Bring the first window with this name in its title to the front. False if there is none."""
        found = [client for client in self.clients() if has_phrase(client.window.title, name)]
        if found:
            self._ask_manager(found[0], self._display.get_atom("_NET_ACTIVE_WINDOW"), [2, 0, 0, 0, 0])
        return bool(found)

    def _ask_manager(self, client: Client, kind: int, data: list[int]) -> None:
        request = ClientMessage(window=client.number, client_type=kind, data=(32, data))
        self._root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.sync()

    @uninterrupted()
    def clients(self) -> list[Client]:
        """The windows that show, frontmost first."""
        found = []
        listed = self._get(self._root, "_NET_CLIENT_LIST_STACKING")
        if not self._get(self._root, "_NET_SUPPORTED"):  # no window manager
            listed = [window.id for window in self._root.query_tree().children]
        for number in reversed(listed):
            with suppress(error.XError):
                window = self._display.create_resource_object("window", number)
                kind = self._type(window)
                state = window.get_attributes()
                if state.map_state != X.IsViewable or state.override_redirect or kind in _BACKDROPS:
                    continue
                name = self._get(window, "_NET_WM_NAME") or self._get(window, "WM_NAME")
                title = bytes(name).decode(errors="replace")
                dialog = kind == "DIALOG" or self._get(window, "WM_TRANSIENT_FOR")
                described = Window(self._box(window), title, "dialog" if dialog else "window")
                pid = next(iter(self._get(window, "_NET_WM_PID")), 0)
                found.append(Client(described, number, pid, any(self._get(window, "_NET_FRAME_EXTENTS"))))
        return found

    def _box(self, window: Any) -> Box:
        size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        left, right, top, bottom = self._get(window, "_NET_FRAME_EXTENTS") or (0, 0, 0, 0)
        return Box(-left, -top, size.width + right, size.height + bottom).moved(corner.x, corner.y)

    def _type(self, window: Any) -> str:
        atoms = self._get(window, "_NET_WM_WINDOW_TYPE")
        return self._display.get_atom_name(atoms[0]).rpartition("_TYPE_")[2] if atoms else ""

    def _get(self, window: Any, name: str) -> Sequence[int]:
        found = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return found.value if found else ()
