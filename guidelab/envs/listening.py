"""Hearing a person's keys and mouse on a screen, without taking them away from it."""

import ctypes
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from threading import Event, Thread
from time import monotonic
from typing import Any

from Xlib import XK, X, error
from Xlib.ext import record
from Xlib.protocol import rq

from ..core.errors import GuidelabError
from ..core.strokes import Stroke, wheel_direction
from .x11_keyboard import KEYSYMS, Keyboard
from .xauthority import connect

Hear = Callable[[Stroke], object]  # called on another thread; times are those of `monotonic`

_BUTTONS = {1: "left", 2: "middle", 3: "right"}
_WHEEL = {4: "up", 5: "down", 6: "left", 7: "right"}
# The RECORD extension's ranges, all empty.
_NOTHING = {
    **dict.fromkeys(("core_requests", "core_replies", "delivered_events", "errors"), (0, 0)),
    **dict.fromkeys(("ext_requests", "ext_replies"), (0, 0, 0, 0)),
    **dict.fromkeys(("client_started", "client_died"), 0),
}
_ACCENTS = dict(enumerate("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", 0xFE50))
_ODD_KEYSYMS = {0xFE03: "altgr", 0xFF7E: "altgr", 0xFE20: "tab", 0xFFE7: "alt", 0xFFE8: "alt", **_ACCENTS}


@contextmanager
def x11_listener(environ: Mapping[str, str], hear: Hear) -> Iterator[None]:
    with closing(connect(environ)) as control:
        if not control.has_extension("RECORD"):
            raise GuidelabError(
                "This X server lets no program hear the input", "Enable its RECORD module.", "os"
            )
        line, keyboard, began = connect(environ), Keyboard(control, lambda *_: None), Event()
        names: dict[int, str] = {}  # a key is released under the name that it was pressed with

        def take(reply: Any) -> None:
            began.set()
            now, data = monotonic(), reply.data if reply.category == record.FromServer else b""
            while data:
                event, data = rq.EventField(None).parse_binary_value(data, line.display, None, None)
                down, point = event.type in (X.KeyPress, X.ButtonPress), (event.root_x, event.root_y)
                if event.type in (X.KeyPress, X.KeyRelease):
                    if down or event.detail not in names:
                        row = keyboard.mapping().get(event.detail, ())
                        names[event.detail] = _key_name(row, event.state, event.state >> 13 & 3)
                    hear(Stroke(now, "key", names[event.detail], down))
                elif event.detail in _BUTTONS:
                    hear(Stroke(now, "button", _BUTTONS[event.detail], down, point))
                elif down and event.detail in _WHEEL:
                    hear(Stroke(now, "wheel", _WHEEL[event.detail], down, point))

        def listen() -> None:
            with suppress(error.ConnectionClosedError), closing(line):
                line.record_enable_context(context, take)

        wanted = {**_NOTHING, "device_events": (X.KeyPress, X.ButtonRelease)}
        context = control.record_create_context(0, [record.AllClients], [wanted])
        control.sync()
        (thread := Thread(target=listen, daemon=True)).start()
        began.wait(30)
        try:
            yield
        finally:
            with suppress(error.ConnectionClosedError), closing(connect(environ)) as other:
                other.record_disable_context(context)
                other.sync()
            thread.join(5)


def _key_name(keysyms: Sequence[int], state: int, layout: int) -> str:
    """`keysyms` are a key's row in the core mapping: two for each of two layouts, then those with AltGr."""
    row = [*keysyms, *[0] * 8]
    latin = [each for each in row[0:4:2] if 0x20 < each < 0x7F]
    first = 2 * min(layout, 1)
    if state & X.Mod5Mask:
        first = 4 if layout == 0 or not row[6] else 6
    plain, shifted = row[first] or row[0], row[first + 1] or row[first] or row[0]
    if state & (X.ControlMask | X.Mod1Mask | X.Mod4Mask) and latin:  # a shortcut goes by its Latin letter
        return chr(plain if plain in latin else latin[0])
    is_keypad = 0xFF80 <= shifted <= 0xFFBD
    is_locked = state & X.Mod2Mask if is_keypad else state & X.LockMask and _character(plain).islower()
    keysym = shifted if bool(state & X.ShiftMask) != bool(is_locked) else plain
    return _ODD_KEYSYMS.get(keysym) or _character(keysym) or _keysym_names().get(keysym, "unknown")


def _character(keysym: int) -> str:
    if keysym < 0x100 or keysym >> 24 == 1:
        letter = chr(keysym & 0xFFFFFF)
    else:  # older numbers, such as those of Cyrillic letters and the keypad
        try:
            letter = chr(ctypes.CDLL("libxkbcommon.so.0").xkb_keysym_to_utf32(keysym))
        except OSError:
            return ""
    return letter if letter.isprintable() else ""


@cache
def _keysym_names() -> dict[int, str]:
    names = {number: name[3:].removeprefix("KP_") for name, number in vars(XK).items() if name[:3] == "XK_"}
    return names | {XK.string_to_keysym(theirs): ours for ours, theirs in KEYSYMS.items() if ours.isalpha()}


@contextmanager
def portable_listener(hear: Hear) -> Iterator[None]:
    """For Windows and macOS."""
    from pynput import keyboard, mouse

    def on_key(key: Any, down: bool) -> None:
        letter = getattr(key, "char", None) or ""
        if letter and letter < " ":  # Windows gives Ctrl+C as the third control character
            letter = chr(ord(letter) + 96)
        hear(Stroke(monotonic(), "key", letter or getattr(key, "name", "unknown"), down))

    def on_click(x: float, y: float, button: Any, down: bool) -> None:
        hear(Stroke(monotonic(), "button", button.name, down, (round(x), round(y))))

    def on_scroll(x: float, y: float, dx: float, dy: float) -> None:
        if dx or dy:
            hear(Stroke(monotonic(), "wheel", wheel_direction(dx, dy), True, (round(x), round(y))))

    with (
        keyboard.Listener(lambda key: on_key(key, True), lambda key: on_key(key, False)),
        mouse.Listener(on_click=on_click, on_scroll=on_scroll),
    ):
        yield
