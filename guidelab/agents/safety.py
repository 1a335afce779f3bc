"""The rules that every action passes before it is sent. They stop accidents, not an adversary."""

import re
import unicodedata
from collections.abc import Callable
from typing import Literal

from pydantic import Field

from ..core.actions import CLICKS, Action, key_names
from ..core.elements import INPUTS, Element, plain
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.records import Record

Confirm = Callable[[str], bool]

# Ordinary words such as "halt" count only where a shell would run them.
_START = r"(?:^|[;&|(`\n]|\b(?:sudo|doas|exec|env|nohup|start|xargs|systemctl)(?: -\S+)* ) ?(?:\S{0,200}/)?"
_END = r"(?:\.exe|\.com)?(?= ?(?:$|[;&|)`\n<>])| (?:[-/+~.$]|now\b|\S+\.\w{1,4}\b))"
_PROGRAMS = "powershell|pwsh|cmd|bash|sh|zsh|wscript|cscript|mshta|regsvr32|certutil|bitsadmin"
_COMMANDS = [
    re.compile(pattern)
    for pattern in (
        r"\brm(?: [^ ;&|\n]+){0,100}? (?:-[dfirv]*r[dfirv]*|--recursive)\b",
        r"\b(?:del|erase|rd|rmdir)(?: [^ ;&|\n]+){0,100}? ?/[sfq]\b",
        r"\bformat(?:\.com)?(?: /\S+)* [a-z]:(?!\w)",
        r"\b(?:mkfs|diskpart)\b",
        r"\bdd(?: \w+=\S+)* (?:if|of)=",
        r"\btaskkill(?:\.exe)?\b[^\n]*/f\b",
        r"\breg(?:\.exe)? delete\b",
        r"\bsfc(?:\.exe)? ?/scannow",
        r"\bcipher(?:\.exe)? ?/w",
        rf"{_START}(?:tel)?init [06]\b",
        rf"{_START}(?:shutdown|reboot|halt|poweroff|{_PROGRAMS}){_END}",
        r"\b(?:powershell|cmd|wscript|cscript|mshta|regsvr32|certutil|bitsadmin)\.exe\b",
        rf"{_START}(?:mshta|regsvr32|certutil|bitsadmin)\b",
    )
]
_HOTKEYS = ({"alt", "f4"}, {"ctrl", "alt", "delete"}, {"ctrl", "alt", "backspace"})

# Labels of controls that delete, pay or send.
_RISKY = re.compile(
    r"^(?:(?:yes|ok|confirm|permanently|review|save) (?:and )?)?(?:"
    r"delete|erase|wipe|discard|uninstall|trash|shred|move to (?:the )?(?:trash|bin|recycle bin|wastebasket)"
    r"|empty (?:the )?(?:trash|bin|recycle bin|junk|wastebasket)|clear (?:\w+ )?(?:data|history|now)"
    r"|remove(?! (?:\w+ )?(?:format\w*|filter|hyperlink|link|split|highlight\w*|indent|outline))"
    r"|pay|buy|purchase|check ?out|(?:place|confirm|complete) (?:\w+ )?(?:order|payment|purchase|booking)"
    r"|order now|book now|(?:request|book|confirm) (?:an? )?(?:ride|taxi|cab)|transfer|donate"
    r"|send(?! (?:to back|backward))|post|publish|submit"
    r")\b|删除|清空|卸载|支付|付款|购买|下单|结算|转账|立即打车|呼叫|发送|发布|发表|提交"
)
# These only hold a setting, show more, or take text.
_HARMLESS_ROLES = ("check box", "radio button", "tab", "menu", "document", *INPUTS)
_LONGEST_LABEL = 6  # words; more is a sentence on the page
_MOST_PIECES, _REMEMBERED = 24, 200  # of what was typed on this line; characters


class Safety(Record):
    mode: Literal["enforce", "log"] = "enforce"
    approved: tuple[str, ...] = ()  # labels of risky controls, or chords, that need no confirmation
    dry_run: bool = False
    max_actions: int = Field(default=10, ge=1)  # in one step
    max_wait: float = Field(default=10.0, ge=0)  # seconds
    max_scroll: int = Field(default=50, ge=1)  # notches
    max_text: int = Field(default=10_000, ge=1)  # characters


class Guard:
    """Judges one episode's actions. It remembers what was typed, so a command in halves is seen whole."""

    def __init__(self, safety: Safety, confirm: Confirm | None = None) -> None:
        self.safety = safety
        self.confirm = confirm
        self._pieces: list[str] = []

    def capped(self, action: Action) -> Action:
        if action.action == "type" and len(action.text or "") > self.safety.max_text:
            message = f"The text is longer than {self.safety.max_text} characters"
            raise GuidelabError(message, "Type less at once.", "execution")
        if action.action == "wait":
            seconds = 1.0 if action.seconds is None else action.seconds
            return action.replace(seconds=min(seconds, self.safety.max_wait) if seconds > 0 else 0.0)
        if action.amount is not None:
            return action.replace(amount=min(abs(action.amount), self.safety.max_scroll))
        return action

    def check(self, action: Action, observation: Observation) -> str | None:
        """Raise if the action must not be sent. Return a warning if it is sent in spite of a rule."""
        danger = self._danger(action)
        risk = None if danger else _risk(action, observation)
        if self.safety.mode == "log":
            return danger or (risk and f'"{risk}" may delete, pay or send')
        if danger:
            raise GuidelabError(f"Blocked: {danger}", "Do this step yourself if you mean it.", "safety")
        if risk is None:
            return None
        if plain(risk) in map(plain, self.safety.approved):
            return f'"{risk}" was approved beforehand'
        if self.safety.dry_run:
            return f'"{risk}" would need confirmation'
        if self.confirm is None:
            message = f'Blocked: "{risk}" may delete, pay or send, and nobody can be asked'
            raise GuidelabError(message, f'Approve it beforehand with --approve "{risk}".', "safety")
        if not self.confirm(f'"{risk}" may delete, pay or send. Go on?'):
            raise GuidelabError(f'Blocked: "{risk}" was not confirmed', category="safety")
        return f'"{risk}" was confirmed'

    def _danger(self, action: Action) -> str | None:
        keys = key_names(action.keys) if action.keys else []
        if any(hotkey <= set(keys) for hotkey in _HOTKEYS):
            return f"{'+'.join(keys)} closes windows or ends the session"
        if action.action == "open":
            return dangerous_command(action.app or "")
        if action.action == "type":
            self._pieces.append(action.text or "")
        elif action.action == "key":
            self._press([key for key in keys if key != "shift"])
        else:
            return None
        self._pieces = self._pieces[-_MOST_PIECES:]
        # The caret may have moved between any two pieces, so a command may start at each of them.
        starts = range(len(self._pieces))
        found = next(
            filter(None, (dangerous_command("".join(self._pieces[start:])) for start in starts)), None
        )
        if self._pieces and "\n" in self._pieces[-1]:
            self._pieces = [self._pieces[-1].rpartition("\n")[2]]
        while len(self._pieces) > 1 and sum(map(len, self._pieces[1:])) > _REMEMBERED:
            del self._pieces[0]
        return found

    def _press(self, keys: list[str]) -> None:
        if keys == ["backspace"]:
            self._pieces = [piece for piece in self._pieces if piece]
            self._pieces[-1:] = [piece[:-1] for piece in self._pieces[-1:]]
        elif len(keys) == 1 and len(letter := {"space": " ", "enter": "\n"}.get(keys[0], keys[0])) == 1:
            self._pieces[-1:] = ["".join(self._pieces[-1:]) + letter]


def dangerous_command(text: str) -> str | None:
    """Why this text must not be typed, judged as a shell would read it."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("\r", "\n")
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    unquoted = re.sub(r"""['"^]|\\\n""", "", re.sub(r"\$\{?ifs\}?", " ", visible))
    for backslash in ("", "/"):  # an escape to one shell, a path to another
        line = re.sub(r"[^\S\n]+", " ", unquoted.replace("\\", backslash))
        for command in _COMMANDS:
            if match := command.search(line):
                return f'"{match[0].strip()}" is a dangerous command'
    return None


def _risk(action: Action, observation: Observation) -> str | None:
    """The label of the control, or the chord, if it deletes, pays or sends."""
    keys = key_names(action.keys) if action.action == "key" and action.keys else []
    if keys in (["shift", "delete"], ["win", "backspace"]):
        return "+".join(keys)
    focus = observation.focus
    if keys == ["delete"] and focus and focus.role in ("list", "list item", "icon"):
        return "delete"
    if keys[-1:] == ["enter"] and {"ctrl", "win"} & set(keys):  # sends in mail and chat programs
        return next(filter(None, map(_risky_label, observation.tree or observation.elements)), None)
    if len(keys) == 2 and keys[0] == "alt":  # a button's underlined letter, mostly its first
        buttons = (e for e in observation.tree if e.role == "button" and not e.layer and e.enabled)
        in_dialog = any(window.kind == "dialog" for window in observation.windows[:1])
        labels = (_risky_label(e) for e in buttons if in_dialog and plain(e.text)[:1] == keys[1])
        return next(filter(None, labels), None)
    typed = (action.text or "") if action.action == "type" else ""
    on_button = focus is not None and focus.role == "button"
    presses = keys in (["enter"], ["space"]) or "\n" in typed or (" " in typed and on_button)
    if presses and not action.point:
        lit = [element for element in observation.tree if element.selected and element.role == "menu item"]
        return _risky_label(lit[0] if lit else focus)
    if action.action == "right_click" or action.action not in (*CLICKS, "type"):
        return None
    under = observation.at(action.point) if action.point else None
    if under and under.role in _HARMLESS_ROLES:
        return None
    return _risky_label(under) or (action.target if is_risky(action.target) else None)


def _risky_label(element: Element | None) -> str | None:
    return (
        element.text if element and element.role not in _HARMLESS_ROLES and is_risky(element.text) else None
    )


def is_risky(label: str) -> bool:
    """Whether a control with this label would delete, pay or send."""
    words = plain(label)
    return len(words.split()) <= _LONGEST_LABEL and _RISKY.search(words) is not None
