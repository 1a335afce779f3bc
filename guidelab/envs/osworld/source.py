"""Actions as pyautogui source. Text only ever becomes a string literal."""

import re
from typing import Literal

from ...core.actions import CLICKS, Action
from ...core.errors import GuidelabError
from ...core.keys import chords, key_names, no_key
from ...core.text import plain
from ..driven import BUTTONS, COUNTS, NOTCHES

Platform = Literal["linux", "windows"]

_WHEEL_DELTA = 120  # what one notch is on Windows
# pyautogui ignores a name that it does not know, and the agent would never learn of it.
_KEY = re.compile(
    r"[!-~]|f([1-9]|1\d|2[0-4])|ctrl|alt|shift|win|enter|tab|space|escape|backspace|delete|insert"
    r"|home|end|page(up|down)|up|down|left|right|(caps|num|scroll)lock|printscreen|pause|apps"
    r"|volume(up|down|mute)|playpause|(next|prev)track"
)
_ON_THE_KEYBOARD = r"\t\n -~"

# Characters that no key has are lent a spare key, which needs no clipboard and works in a terminal too.
_TYPE_ON_X11 = """\
from Xlib import X, display
from Xlib.ext.xtest import fake_input
screen = display.Display()
first, last = screen.display.info.min_keycode, screen.display.info.max_keycode
keys = enumerate(screen.get_keyboard_mapping(first, last - first + 1), first)
spare = [code for code, symbols in keys if not any(symbols) or symbols[0] >> 24 == 1]
for start in range(0, len(text), len(spare)):
    for code, letter in zip(spare, text[start:]):
        screen.change_keyboard_mapping(code, [[0x1000000 + ord(letter)] * 2])
    screen.sync(); time.sleep(0.1)
    for code, letter in zip(spare, text[start:]):
        fake_input(screen, X.KeyPress, code); fake_input(screen, X.KeyRelease, code)
    screen.sync(); time.sleep(0.4)
screen.close()"""

# Each raises the first window whose class or title has all the words, and says so if there is none.
SWITCH = {
    "linux": """\
import subprocess
listed = subprocess.run(["wmctrl", "-lx"], capture_output=True, text=True).stdout.lower().splitlines()
found = [line.split()[0] for line in listed if all(word in line for word in text.split())]
subprocess.run(["wmctrl", "-ia", found[0]]) if found else print("no such window")""",
    "windows": """\
import pygetwindow, pyautogui
found = [each for each in pygetwindow.getAllWindows() if all(w in each.title.lower() for w in text.split())]
for window in found[:1]:
    window.isMinimized and window.restore()
    pyautogui.press("ctrl")  # Windows lets only the sender of the last input raise a window
    window.activate()
found or print("no such window")""",
}


def to_source(action: Action, platform: Platform = "linux") -> str:
    """One line for a guest that has imported `pyautogui` and `time`, or else DONE or FAIL."""
    if action.action in ("done", "fail"):
        return action.action.upper()
    return "; ".join(_statements(action, platform)) or "pass"


def _statements(action: Action, platform: Platform) -> list[str]:
    move = [_call("moveTo", *action.point)] if action.point else []
    match action.action:
        case kind if kind in (*CLICKS, "move") and action.point is None:
            message = f'There is no "{action.target}" on the screen'
            raise GuidelabError(message, "Look again and choose a point.", "grounding")
        case "click" if action.seconds:
            return [*move, _call("mouseDown"), f"time.sleep({action.seconds:g})", _call("mouseUp")]
        case kind if kind in CLICKS:
            count, button = COUNTS.get(kind, 1), BUTTONS.get(kind, "left")
            return _holding(action.keys, _call("click", action.x, action.y, clicks=count, button=button))
        case "move":
            return move
        case "drag" if action.to:
            return [*move, *_holding(action.keys, _call("dragTo", *action.to, duration=1.0, button="left"))]
        case "scroll":
            return [*move, *_scroll(action, platform)]
        case "type":
            focus = [_call("click", *action.point), "time.sleep(0.3)"] if action.point else []
            return [*focus, *_typing(action.text or "", platform)]
        case "key":
            return [_call("hotkey", *_known(chord)) for chord in chords(action.keys or "")]
        case "switch":
            return [_run(SWITCH[platform], plain(action.app or ""))]
        case "open":
            search = [_call("press", "win"), "time.sleep(1)", *_typing(action.app or "", platform)]
            return [*search, "time.sleep(1)", _call("press", "enter"), "time.sleep(1)"]
        case "wait":
            return [f"time.sleep({1.0 if action.seconds is None else action.seconds:g})"]
    raise GuidelabError(f"A virtual machine cannot do `{action}`", "Choose another action.", "execution")


def _scroll(action: Action, platform: Platform) -> list[str]:
    notches, sideways = action.amount or NOTCHES, action.direction in ("left", "right")
    if platform == "windows":  # where pyautogui has no sideways wheel
        distance = notches * _WHEEL_DELTA * (1 if action.direction in ("up", "left") else -1)
        held = "+".join(filter(None, [action.keys, "shift" * sideways]))
        return _holding(held, _call("scroll", distance))
    distance = notches if action.direction in ("up", "right") else -notches
    return _holding(action.keys, _call("hscroll" if sideways else "scroll", distance))


def _typing(text: str, platform: Platform) -> list[str]:
    statements = []
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", re.sub(r"\r\n?", "\n", text))
    for piece in re.findall(rf"<|(?:(?!<)[{_ON_THE_KEYBOARD}])+|[^{_ON_THE_KEYBOARD}]+", text):
        if piece == "<":  # on X11, pyautogui types ">" for it
            statements.append(_call("hotkey", "shift", ","))
        elif piece.isascii():
            statements.append(_call("write", piece))
        elif platform == "windows":
            statements += ["import pyperclip", f"pyperclip.copy({_literal(piece)})"]
            statements += [_call("hotkey", "ctrl", "v"), "time.sleep(0.2)"]
        else:
            statements.append(_run(_TYPE_ON_X11, piece))
    return statements


def _run(program: str, text: str) -> str:
    return f"exec({_literal(program)}, dict(time=time, text={_literal(text)}))"


def _holding(keys: str | None, statement: str) -> list[str]:
    held = _known(key_names(keys)) if keys else []
    return [*(_call("keyDown", key) for key in held), statement, *(_call("keyUp", key) for key in held[::-1])]


def _known(names: list[str]) -> list[str]:
    if unknown := [name for name in names if not _KEY.fullmatch(name)]:
        raise no_key(unknown[0])
    return names


def _call(function: str, *arguments: object, **named: object) -> str:
    written = [*map(_literal, arguments), *(f"{name}={_literal(value)}" for name, value in named.items())]
    return f"pyautogui.{function}({', '.join(written)})"


def _literal(value: object) -> str:
    # OSWorld rewrites whatever looks like a pyautogui call, also inside a string.
    return ascii(value).replace("pyautogui", r"pyautogu\x69")
