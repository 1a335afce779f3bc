"""The names of keys. A chord is written `ctrl+s`, and a sequence of chords `ctrl+k, ctrl+s`."""

import re

from .errors import GuidelabError

MODIFIERS = ("ctrl", "alt", "shift", "win")

# Each key under our name, which is pyautogui's, with its other usual names. A character names itself.
_SPELLINGS = {
    "ctrl": "control ctl strg ctrlleft ctrlright leftctrl rightctrl lctrl rctrl ctrll ctrlr ⌃"
    " controll controlr",
    "alt": "option opt optionleft optionright altleft altright leftalt rightalt lalt ralt altl altr ⌥",
    "shift": "shiftleft shiftright leftshift rightshift lshift rshift shiftl shiftr ⇧",
    "win": "super meta windows winleft winright lwin rwin superl superr cmd cmdl cmdr command ⌘ ⊞",
    "enter": "return ret kpenter numpadenter ↵ ⏎ ↩",
    "escape": "esc ⎋",
    "tab": "⇥",
    "space": "spacebar ␣",
    "backspace": "bksp ⌫",
    "delete": "del entf ⌦",
    "insert": "ins",
    "home": "pos1",
    "pageup": "pgup prior",
    "pagedown": "pgdn pgdown next",
    "up": "arrowup uparrow ↑",
    "down": "arrowdown downarrow ↓",
    "left": "arrowleft leftarrow ←",
    "right": "arrowright rightarrow →",
    "capslock": "caps",
    "printscreen": "print prtsc prtscr prtscn prntscrn",
    "pause": "break",
    "apps": "contextmenu application",
    "+": "plus add",
    "-": "minus subtract hyphen dash",
    "*": "asterisk multiply",
    "/": "slash divide",
    "\\": "backslash",
    "=": "equal equals",
    ",": "comma",
    ".": "period dot decimal",
    ";": "semicolon",
    ":": "colon",
    "'": "apostrophe quote",
    "`": "grave backtick backquote",
    "~": "tilde asciitilde",
    "[": "bracketleft leftbracket",
    "]": "bracketright rightbracket",
    "<": "less",
    ">": "greater",
    "?": "question",
    "#": "numbersign hash",
    "_": "underscore",
    **{str(digit): f"digit{digit} num{digit} numpad{digit} kp{digit}" for digit in range(10)},
    **{letter: f"key{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"},
    **{f"f{number}": "" for number in range(1, 25)},
    **dict.fromkeys(("end", "numlock", "scrolllock", "menu", "back", "search"), ""),
    **dict.fromkeys(("volumeup", "volumedown", "volumemute", "playpause", "nexttrack", "prevtrack"), ""),
}
_NAMES = {other: name for name, others in _SPELLINGS.items() for other in (name, *others.split())}
# A word or a sign, then what parts it from the next. A separator is itself a key where one is due.
_TOKEN = re.compile(r"\s*([^\W_]\w*|\S)(\s*[+,](?=\s*\S)|-(?=\S))?")


def chords(keys: str) -> list[list[str]]:
    """The chords of a sequence, each as `key_names` gives it. A name that no keyboard has is an error."""
    tokens = _tokens(keys)
    found: list[list[str]] = [[]]
    for at, (name, is_joined) in enumerate(tokens):
        if len(name) > 1 and name not in _NAMES:
            raise no_key(name)
        has_key = any(each not in MODIFIERS for each in found[-1])
        leads_a_key = any(later not in MODIFIERS for later, _ in tokens[at:])
        starts_a_chord = leads_a_key if name in MODIFIERS else not is_joined
        if name in found[-1] or (has_key and starts_a_chord):
            found.append([])
        found[-1].append(name)
    return [_ordered(chord) for chord in found]


def check_keys(keys: str) -> str:
    """A sequence in the one way that we write it: `Ctrl-K, Control-S` is `ctrl+k, ctrl+s`."""
    return ", ".join(map("+".join, chords(keys)))


def key_names(keys: str) -> list[str]:
    """The keys of a chord under one name each, modifiers first: `F4+Alt` is `alt`, `f4`."""
    return _ordered([name for name, _ in _tokens(keys)])


def no_key(name: str) -> GuidelabError:
    return GuidelabError(f"There is no key {name!r}", "Use names such as enter, tab or ctrl+s.", "execution")


def _tokens(keys: str) -> list[tuple[str, bool]]:
    """Each key's name, and whether a plus or a hyphen joins it to the one before."""
    tokens: list[tuple[str, bool]] = []
    last, link = "", ""
    for word, separator in _TOKEN.findall(keys.lower()):
        word = word.replace("_", "") or "_"
        # "Page Down" is one key. "left ctrl" is too, but "up", "left" are two.
        if link in ("", "-") and len(last) > 1 and last + word in _NAMES:
            tokens[-1] = _NAMES[last + word], tokens[-1][1]
        elif not (word == "key" and last and not link):
            tokens.append((_NAMES.get(word, word), link in ("+", "-")))
        last, link = word, separator.strip()
    return tokens or [({"\n": "enter", "\t": "tab"}.get(keys, "space"), False)]


def _ordered(names: list[str]) -> list[str]:
    modifiers = [name for name in MODIFIERS if name in names]
    return list(dict.fromkeys([*modifiers, *names]))
