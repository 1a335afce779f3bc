"""An X11 keyboard on which a key means the same under every layout and lock."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from Xlib import XK, X
from Xlib.ext.xtest import fake_input
from Xlib.protocol import rq

from ..core.errors import GuidelabError
from ..core.keys import no_key

XK.load_keysym_group("xf86")
KEYSYMS = {
    "ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L", "win": "Super_L", "enter": "Return",
    "\n": "Return", "\t": "Tab", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next",
    "capslock": "Caps_Lock", "numlock": "Num_Lock", "scrolllock": "Scroll_Lock", "printscreen": "Print",
    "apps": "Menu", "back": "XF86_Back", "search": "XF86_Search", "volumeup": "XF86_AudioRaiseVolume",
    "volumedown": "XF86_AudioLowerVolume", "volumemute": "XF86_AudioMute", "playpause": "XF86_AudioPlay",
    "nexttrack": "XF86_AudioNext", "prevtrack": "XF86_AudioPrev",
}  # fmt: skip
_MASKS = {XK.XK_Shift_L: X.ShiftMask, XK.XK_Control_L: X.ControlMask, XK.XK_Alt_L: X.Mod1Mask}
_NUM_LOCK = X.Mod2Mask  # which changes only the keypad
_CORE_KEYBOARD = 0x100


# python-xlib lacks the XKB extension, of which these three requests are needed.
def _request(number: int, *fields: Any) -> Any:
    return rq.Struct(rq.Card8("opcode"), rq.Opcode(number), rq.RequestLength(), *fields)


def _reply(*fields: Any) -> Any:
    return rq.Struct(rq.ReplyCode(), rq.Pad(1), rq.Card16("sequence_number"), rq.ReplyLength(), *fields)


class _UseExtension(rq.ReplyRequest):
    _request = _request(0, rq.Card16("major"), rq.Card16("minor"))
    _reply = _reply(rq.Pad(24))


class _GetState(rq.ReplyRequest):
    _request = _request(4, rq.Card16("device"), rq.Pad(2))
    _reply = _reply(rq.Pad(3), rq.Card8("modifiers"), rq.Pad(1), rq.Card8("layout"), rq.Pad(18))


class _LockState(rq.Request):
    _request = _request(
        5, rq.Card16("device"), *map(rq.Card8, ("affected", "modifiers", "sets_layout", "layout")), rq.Pad(6)
    )


class Locks(NamedTuple):
    modifiers: int  # such as Caps Lock
    layout: int  # which of the user's layouts is active


class Keyboard:
    """While a key is down, the first layout is active and Caps Lock is off. The user's own then return.

    `rest(least, most)` waits for the programs to catch up.
    """

    def __init__(self, display: Any, rest: Callable[[float, float], None]) -> None:
        self._display, self._rest = display, rest
        self._xkb = {"display": display.display, "opcode": display.query_extension("XKEYBOARD").major_opcode}
        _UseExtension(**self._xkb, major=1, minor=0)
        self._down: dict[int, list[int]] = {}  # each keysym that is held, with the keys that give it
        self._users = Locks(0, 0)
        self._borrowed: dict[int, int] = {}  # spare keys that now give a letter outside the layout

    def press(self, keysym: int) -> None:
        codes = self._codes(keysym)
        if keysym == XK.XK_Caps_Lock:
            self._send(X.KeyPress, codes[-1])
            return
        if not self._down:
            self._users = self.locks()
        self._down[keysym] = codes
        for code in codes:
            # A chord such as Ctrl+Shift may be set to switch the layout in place of acting as modifiers.
            is_last = keysym not in _MASKS and code == codes[-1]
            held = sum(_MASKS.get(each, 0) for each in self._down) | (X.ShiftMask if codes[1:] else 0)
            self.lock(Locks(self._users.modifiers & _NUM_LOCK | (held if is_last else 0), 0))
            self._send(X.KeyPress, code)

    def release(self, keysym: int) -> None:
        codes = self._down.pop(keysym, None)
        for code in reversed(codes or self._codes(keysym)):
            self._send(X.KeyRelease, code)
        if codes and not self._down:
            self.lock(self._users)

    def locks(self) -> Locks:
        state = _GetState(**self._xkb, device=_CORE_KEYBOARD)
        return Locks(state.modifiers, state.layout)

    def lock(self, locks: Locks) -> None:
        if locks != self.locks():
            _LockState(**self._xkb, device=_CORE_KEYBOARD, affected=0xFF, sets_layout=1, **locks._asdict())
            self._display.sync()

    def close(self) -> None:
        for code in self._borrowed.values():
            self._display.change_keyboard_mapping(code, [(X.NoSymbol, X.NoSymbol)])
        self._display.sync()

    def _codes(self, keysym: int) -> list[int]:
        """The keys that give a keysym in the first layout: one, or Shift and one."""
        keys = self.mapping()  # read anew, since the user may change the layouts
        own = {code: keysyms for code, keysyms in keys.items() if code not in self._borrowed.values()}
        for level in (0, 1):
            for code, keysyms in own.items():
                if keysyms[level] == keysym:
                    return [*self._codes(XK.XK_Shift_L), code] if level else [code]
        return [self._borrow(keysym)]

    def mapping(self) -> dict[int, Sequence[int]]:
        """The keysyms of each key."""
        first, last = self._display.display.info.min_keycode, self._display.display.info.max_keycode
        return dict(enumerate(self._display.get_keyboard_mapping(first + 1, last - first), first + 1))

    def _borrow(self, keysym: int) -> int:
        """Put a letter that the layout lacks on an unused key. The clipboard is left alone."""
        if keysym not in self._borrowed:
            spare = [code for code, keysyms in self.mapping().items() if not any(keysyms)]
            if not spare and not self._borrowed:
                message = "The keyboard layout has no unused key for this letter"
                raise GuidelabError(message, category="execution")
            if not spare:  # a program looks a key up when it gets to it, so it must catch up first
                self._rest(0.1, 10.0)
                spare = [self._borrowed.pop(next(iter(self._borrowed)))]
            self._borrowed[keysym] = spare[0]
            shifted = keysym - XK.XK_a + XK.XK_A if XK.XK_a <= keysym <= XK.XK_z else keysym
            self._display.change_keyboard_mapping(spare[0], [(keysym, shifted)])
            self._display.sync()
            self._rest(0.03, 5.0)
        return self._borrowed[keysym]

    def _send(self, event: int, code: int) -> None:
        fake_input(self._display, event, code)
        self._display.sync()


def keysym_of(name: str) -> int:
    if len(name) == 1 and name not in KEYSYMS and name >= " ":
        return ord(name) if ord(name) < 0x100 else 0x01000000 + ord(name)
    keysym = XK.string_to_keysym(KEYSYMS.get(name, name)) or XK.string_to_keysym(name.capitalize())
    if not keysym:
        raise no_key(name)
    return keysym
