"""The rules that every action passes before it is sent. They stop accidents, not an adversary."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pydantic import Field

from ..core.actions import CLICKS, Action
from ..core.elements import INPUTS, Element
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.keys import chords, key_names
from ..core.records import Record
from ..core.secrets import MASK
from ..core.text import one_line, plain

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
# A dialog that asks before it writes over a file, and its ways out.
_EXISTS = re.compile(
    r"already (?:exists|contains|has a)|overwrit|replace (?:it|the (?:existing )?file)|已存在|覆盖"
)
_DECLINES = re.compile(r"(?:cancel|no|skip|rename|keep|close|don t|do not)\b|取消|否|跳过")
_SAVES = ("save", "save all", "保存")
_UNNAMED = re.compile(r"untitled|unsaved|无标题|未命名")  # a window whose document has no file yet
_DELETES, _OVERWRITES = "may delete, pay or send", "may overwrite a file"
_LONGEST_QUOTE = 200  # characters of the screen in a question
# These only hold a setting, show more, or take text.
_HARMLESS_ROLES = ("check box", "radio button", "tab", "menu", "document", *INPUTS)
_LONGEST_LABEL = 6  # words; more is a sentence on the page
_MOST_PIECES, _REMEMBERED = 24, 200  # of what was typed on this line; characters


class Safety(Record):
    mode: Literal["enforce", "log"] = "enforce"
    approved: tuple[str, ...] = ()  # labels of risky controls, or chords, that need no confirmation
    dry_run: bool = False
    max_actions: int = Field(default=10, ge=1)  # in one step
    max_chords: int = Field(default=100, ge=1)  # in one action
    max_wait: float = Field(default=10.0, ge=0)  # seconds
    max_scroll: int = Field(default=50, ge=1)  # notches
    max_text: int = Field(default=10_000, ge=1)  # characters


class _Risk(NamedTuple):
    label: str  # of the control, or the chord; what `Safety.approved` names
    harm: str

    def __str__(self) -> str:
        return f'"{self.label}" {self.harm}'


class Guard:
    """Judges one episode's actions. It remembers what was typed, so a command in halves is seen whole."""

    def __init__(self, safety: Safety, confirm: Confirm | None = None) -> None:
        self.safety = safety
        self.confirm = confirm
        self._pieces: list[str] = []

    def capped(self, action: Action) -> Action:
        """The action with its wait or scroll cut to the limit. Text that cannot be meant is refused."""
        if action.action == "type" and len(action.text or "") > self.safety.max_text:
            message = f"The text is longer than {self.safety.max_text} characters"
            raise GuidelabError(message, "Type less at once.", "execution")
        if action.action == "type" and MASK in (action.text or ""):
            message = "These dots stand for a secret, and are not the secret"
            raise GuidelabError(message, "Type the value that the task gives.", "execution")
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
            return danger or (str(risk) if risk else None)
        if danger:
            raise GuidelabError(f"Blocked: {danger}", "Do this step yourself if you mean it.", "safety")
        if risk is None:
            return None
        if plain(risk.label) in map(plain, self.safety.approved):
            return f'"{risk.label}" was approved beforehand'
        if self.safety.dry_run:
            return f'"{risk.label}" would need confirmation'
        if self.confirm is None:
            message = f"Blocked: {risk}, and nobody can be asked"
            raise GuidelabError(message, f'Approve it beforehand with --approve "{risk.label}".', "safety")
        if not self.confirm(f"{risk}. {_at_stake(observation)}Go on?"):
            raise GuidelabError(f'Blocked: "{risk.label}" was not confirmed', category="safety")
        return f'"{risk.label}" was confirmed'

    def _danger(self, action: Action) -> str | None:
        """Why the action is blocked outright, if it is."""
        sequence = chords(action.keys) if action.keys else []
        for keys in sequence:
            if any(hotkey <= set(keys) for hotkey in _HOTKEYS):
                return f"{'+'.join(keys)} closes windows or ends the session"
        if action.action in ("open", "switch"):
            return _dangerous_command(action.app or "")
        if action.action == "type":
            self._pieces.append(action.text or "")
        elif action.action == "key":
            for keys in sequence:
                self._press([key for key in keys if key != "shift"])
        else:
            return None
        self._pieces = self._pieces[-_MOST_PIECES:]
        # The caret may have moved between any two pieces, so a command may start at each of them.
        lines = ("".join(self._pieces[start:]) for start in range(len(self._pieces)))
        found = next(filter(None, map(_dangerous_command, lines)), None)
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


def _dangerous_command(text: str) -> str | None:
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


def _risk(action: Action, observation: Observation) -> _Risk | None:
    if label := _deletes(action, observation):
        return _Risk(label, _DELETES)
    if label := _replaces(action, observation):
        return _Risk(label, _OVERWRITES)
    return _Risk("Save", _OVERWRITES) if _saves_in_place(action, observation) else None


def _at_stake(observation: Observation) -> str:
    """What the user is shown with a question: a dialog's message, or the window and its selection."""
    if message := _message(observation):
        return f"The dialog says: {message[:_LONGEST_QUOTE]} "
    chosen = [e.text for e in observation.tree if e.selected and e.role in ("list item", "cell", "icon")]
    facts = {"Window": observation.title, "Selected": ", ".join(filter(None, chosen))}
    return "".join(f"{name}: {one_line(text)[:_LONGEST_QUOTE]}. " for name, text in facts.items() if text)


def _front(observation: Observation) -> list[Element]:
    in_tree = [element for element in observation.tree if not element.layer]
    return in_tree or [element for element in observation.elements if not element.layer]


def _front_kind(observation: Observation) -> str:
    return observation.windows[0].kind if observation.windows else "window"


def _message(observation: Observation) -> str:
    """The text of the dialog in front, if that asks a question and is no form."""
    front = _front(observation) if _front_kind(observation) == "dialog" else []
    if any(element.role in INPUTS and element.source == "tree" for element in front):
        return ""
    return one_line(" ".join(element.text for element in front if element.role == "text"))


def _replaces(action: Action, observation: Observation) -> str | None:
    """The label that is pressed in a dialog about writing over a file. All but a plain no may mean yes."""
    if action.action not in (*CLICKS, "type", "key") or not _EXISTS.search(plain(_message(observation))):
        return None
    if _keys(action)[-1:] in (["escape"], ["tab"], ["left"], ["right"]):
        return None
    under = _under(action, observation)
    label = under.text if under else action.target if action.action in CLICKS else ""
    return None if _DECLINES.match(plain(label)) else label or "Replace"


def _saves_in_place(action: Action, observation: Observation) -> bool:
    """Whether the action saves a file of the user's of which there is no copy."""
    if not observation.saves_in_place or _UNNAMED.search(plain(observation.title)):
        return False
    keys = _keys(action)
    if keys in (["ctrl", "s"], ["win", "s"]):
        return True
    if _front_kind(observation) == "dialog" and not _message(observation):
        return False  # a file chooser asks for itself before it replaces a file
    if action.action in CLICKS:
        under = _under(action, observation)
        return any(plain(label) in _SAVES for label in (action.target, under.text if under else ""))
    if action.action not in ("key", "type") or _front_kind(observation) == "window":
        return False
    # In a menu or a question, the underlined letter or Enter may press it.
    saves = [e for e in _front(observation) if e.enabled and plain(e.text) in _SAVES]
    if keys[-1:] == ["s"] or action.text == "s":
        return bool(saves)
    enters = keys[-1:] in (["enter"], ["space"]) or "\n" in (action.text or "")
    return enters and any(e.selected or e.role == "button" for e in saves)


def _deletes(action: Action, observation: Observation) -> str | None:
    """The label of the control, or the chord, if it deletes, pays or sends."""
    keys, focus = _keys(action), observation.focus
    if keys in (["shift", "delete"], ["win", "backspace"]):
        return "+".join(keys)
    if keys == ["delete"] and focus and focus.role in ("list", "list item", "icon"):
        return "delete"
    return next(filter(_is_risky, _pressed(action, observation)), None)


def _pressed(action: Action, observation: Observation) -> list[str]:
    """The labels of the controls that an action may press."""
    keys, focus = _keys(action), observation.focus
    typed = (action.text or "") if action.action == "type" else ""
    on_button = focus is not None and focus.role == "button"
    enters = keys in (["enter"], ["space"]) or "\n" in typed or (" " in typed and on_button)
    if keys[-1:] == ["enter"] and {"ctrl", "win"} & set(keys):  # sends in mail and chat programs
        return _labels(observation.tree or observation.elements)
    if len(keys) == 2 and keys[0] == "alt" and _front_kind(observation) == "dialog":
        buttons = (e for e in observation.tree if e.role == "button" and not e.layer and e.enabled)
        return _labels(e for e in buttons if plain(e.text)[:1] == keys[1])  # mostly the underlined letter
    if enters and not action.point:
        lit = [element for element in observation.tree if element.selected and element.role == "menu item"]
        asking = _front(observation) if not observation.tree and _front_kind(observation) == "dialog" else []
        if asking and not any(element.role in INPUTS for element in asking):
            return _labels(asking)  # with no tree, any button of a question may be its default
        return _labels(lit[:1] or filter(None, [focus]))
    if action.action == "right_click" or action.action not in (*CLICKS, "type"):
        return []
    if under := _under(action, observation):
        return [] if under.role in _HARMLESS_ROLES else [under.text, action.target]
    return [action.target]


def _labels(elements: Iterable[Element]) -> list[str]:
    return [element.text for element in elements if element.role not in _HARMLESS_ROLES]


def _keys(action: Action) -> list[str]:
    return key_names(action.keys or "") if action.action == "key" else []


def _under(action: Action, observation: Observation) -> Element | None:
    return observation.at(action.point) if action.point else None


def _is_risky(label: str) -> bool:
    words = plain(label)
    return len(words.split()) <= _LONGEST_LABEL and _RISKY.search(words) is not None
