"""The devices of an X11 screen, private or the user's own."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import Any, NamedTuple

import mss
from Xlib import XK, X, display, error
from Xlib.ext.xtest import fake_input
from Xlib.protocol.event import ClientMessage

from ..core.environment import Window
from ..core.errors import GuidelabError
from ..core.geometry import Box, Point
from ..core.pictures import Picture
from .atspi import AccessibilityBus
from .capture import grab, monitor_area
from .interrupts import uninterrupted
from .settling import any_working, family
from .tree import Node
from .xauthority import authority

_BUTTONS = {"left": 1, "middle": 2, "right": 3}
_WHEEL = {"up": 4, "down": 5, "left": 6, "right": 7}
_KEYSYMS = {
    "ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L", "win": "Super_L", "enter": "Return",
    "\n": "Return", "\t": "Tab", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next",
    "capslock": "Caps_Lock", "numlock": "Num_Lock", "scrolllock": "Scroll_Lock", "printscreen": "Print",
    "apps": "Menu",
}  # fmt: skip
_MAXIMIZED = ("", "_MAXIMIZED_VERT", "_MAXIMIZED_HORZ")
_BACKDROPS = ("DESKTOP", "DOCK", "SPLASH")
_LAYOUT_GROUP = 0x6000  # bits of the keyboard's state that are set while a second layout is active


class Client(NamedTuple):
    """A window that a program opened, as the window manager knows it."""

    window: Window
    number: int
    pid: int  # 0 if it does not tell
    framed: bool


class X11Driver:
    def __init__(self, environ: Mapping[str, str], monitor: int = 1) -> None:
        name = environ.get("DISPLAY", "")
        try:
            with authority(environ.get("XAUTHORITY")):
                self._display = display.Display(name)
                self._camera = mss.MSS(display=name)
        except (error.DisplayError, error.ConnectionClosedError, mss.ScreenShotError, OSError) as failure:
            remedy = "Check DISPLAY and XAUTHORITY, or use the virtual screen."
            raise GuidelabError(f"Cannot use the X screen {name!r}: {failure}", remedy, "os") from None
        self._root = self._display.screen().root
        self.accessibility = AccessibilityBus(environ.get("DBUS_SESSION_BUS_ADDRESS"))
        self.area = monitor_area(self._camera, monitor)
        # Processes whose work counts as the screen's, beside the active window's.
        self.started: list[int] = []
        self._pids: set[int] = set()
        self._pids_found = 0.0
        self._borrowed: dict[int, int] = {}  # spare keys that now give a letter outside the layout
        self._closed = False

    @uninterrupted()
    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.accessibility.close()
        with suppress(error.ConnectionClosedError, mss.ScreenShotError, OSError):
            self._camera.close()
        with suppress(error.ConnectionClosedError, OSError):
            self._give_back_keys()
            self._display.close()

    @uninterrupted()
    def capture(self) -> Picture:
        return grab(self._camera, self.area)

    @uninterrupted()
    def windows(self) -> list[Window]:
        found = []
        for window in self._root.query_tree().children:
            with suppress(error.XError):  # it closed meanwhile
                state = window.get_attributes()
                if state.override_redirect and state.map_state == X.IsViewable:
                    box = self._box(window)
                    if (
                        min(box.width, box.height) > 12
                        and box.within(self.area).area
                        and self._type(window) != "TOOLTIP"
                    ):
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
        self._send(X.ButtonPress if down else X.ButtonRelease, _BUTTONS[name])

    @uninterrupted()
    def click(self, name: str, count: int) -> None:
        # Sent as one batch: on a busy machine, clicks that go one by one come too far apart to be double.
        for event in (X.ButtonPress, X.ButtonRelease) * count:
            fake_input(self._display, event, _BUTTONS[name])
        self._display.sync()

    def wheel(self, direction: str) -> None:
        self._send(X.ButtonPress, _WHEEL[direction])
        self._send(X.ButtonRelease, _WHEEL[direction])

    @uninterrupted()
    def key(self, name: str, down: bool) -> None:
        self._stroke(_keysym(name), down)

    def write(self, text: str, check: Callable[[], None]) -> None:
        keysyms = [_keysym(letter) for letter in text]
        with uninterrupted():
            state = self._root.query_pointer().mask
        locked = [XK.XK_Caps_Lock] if state & X.LockMask else []
        try:
            self._tap(locked)
            for keysym in keysyms:
                check()
                self._tap([keysym], borrow=bool(state & _LAYOUT_GROUP) and keysym < 0xFF00)
                self._await_rest(0.0, 0.05)  # fields that complete words lose letters that come too fast
        finally:
            self._tap(locked)

    @uninterrupted()
    def _tap(self, keysyms: Sequence[int], borrow: bool = False) -> None:
        for keysym in keysyms:
            self._stroke(keysym, True, borrow)
            self._stroke(keysym, False, borrow)

    def _stroke(self, keysym: int, down: bool, borrow: bool = False) -> None:
        places = (
            [] if borrow else [place for place in self._display.keysym_to_keycodes(keysym) if place[1] < 2]
        )
        code, level = places[0] if places else (self._borrow_key(keysym), 0)
        codes = [self._display.keysym_to_keycode(XK.XK_Shift_L), code] if level else [code]
        for code in codes if down else reversed(codes):
            self._send(X.KeyPress if down else X.KeyRelease, code)

    def _borrow_key(self, keysym: int) -> int:
        """Put a letter that the layout lacks on an unused key. The clipboard is left alone."""
        if keysym not in self._borrowed:
            first = self._display.display.info.min_keycode
            layout = self._display.get_keyboard_mapping(
                first, self._display.display.info.max_keycode - first + 1
            )
            spare = [first + offset for offset, keysyms in enumerate(layout) if offset and not any(keysyms)]
            if not spare and not self._borrowed:
                raise GuidelabError(
                    "The keyboard layout has no unused key for this letter", category="execution"
                )
            if not spare:  # a program looks a key up when it gets to it, so it must catch up first
                self._await_rest(0.1, 10.0)
                spare = [self._borrowed.pop(next(iter(self._borrowed)))]
            self._borrowed[keysym] = spare[0]
            self._display.change_keyboard_mapping(spare[0], [(keysym, keysym)])
            self._display.sync()
            self._await_rest(0.03, 5.0)
        return self._borrowed[keysym]

    def _give_back_keys(self) -> None:
        for code in self._borrowed.values():
            self._display.change_keyboard_mapping(code, [(X.NoSymbol, X.NoSymbol)])
        self._display.sync()

    def _await_rest(self, least: float, most: float) -> None:
        deadline = monotonic() + most
        sleep(least)
        while self.busy() and monotonic() < deadline:
            sleep(0.005)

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
        request = ClientMessage(window=client.number, client_type=state, data=(32, [1, *ways, 2, 0]))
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
                title = bytes(self._get(window, "_NET_WM_NAME") or self._get(window, "WM_NAME"))
                dialog = kind == "DIALOG" or self._get(window, "WM_TRANSIENT_FOR")
                described = Window(
                    self._box(window), title.decode(errors="replace"), "dialog" if dialog else "window"
                )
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


def _keysym(name: str) -> int:
    if len(name) == 1 and name not in _KEYSYMS and name >= " ":
        return ord(name) if ord(name) < 0x100 else 0x01000000 + ord(name)
    keysym = XK.string_to_keysym(_KEYSYMS.get(name, name)) or XK.string_to_keysym(name.capitalize())
    if not keysym:
        raise GuidelabError(
            f"There is no key {name!r}", "Use names such as enter, tab or ctrl+s.", "execution"
        )
    return keysym
