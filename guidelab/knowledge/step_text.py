"""One step in plain words, without coordinates. It names only what was read well."""

import re
from collections.abc import Sequence

from ..core.effect import Effect
from ..core.geometry import Point
from ..core.text import one_line, stems, words
from .guide import Guide, Source, Step
from .keys import shown_keys
from .scenes import is_vouched_for, outcome

LEGIBLE = 0.8  # the least `legibility` of a text that is quoted
_VERBS = {"click": "click", "double_click": "double-click", "right_click": "right-click", "drag": "drag"}
_ZONES = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)
# Words and numbers, with the little punctuation that labels have.
_LABEL = re.compile(r"[^\W_](?:[\w\u0900-\u0dff]|[-'’/.](?=\w)|[,:%]? (?:[&+/-] )?| \([\w %.-]+\)|[%?!]$)*")


def quoted(text: str, longest: int = 200) -> str:
    line = one_line(text.replace("\n", " ⏎ "))
    return f"“{line if len(line) <= longest else line[:longest].rstrip() + '…'}”"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def label(step: Step) -> str:
    """The target's text without the dots or colon that end it."""
    return _bare(step.target)


def _bare(text: str) -> str:
    return one_line(text).rstrip(".…: ")


def is_label(text: str) -> bool:
    """Whether a text can name something: a few words, and not a number, a line of prose or a misread icon."""
    bare = _bare(text)
    most = 3 if bare[:1].islower() else 8  # more small words are the middle of a sentence
    if len(bare) > 60 or len(words(bare)) > most or not _LABEL.fullmatch(bare):
        return False
    if "+" in shown_keys(bare):  # a shortcut such as "Ctrl J", which a menu shows beside a label
        return False
    letters = sum(map(str.isalpha, bare))
    is_word = letters > 2 or (letters == 2 and bare.isalpha())
    return is_word and letters >= sum(map(str.isdigit, bare))


def is_heading(text: str) -> bool:
    """Whether a label is written as commands and headings are, unlike a file's name or a word cut in half."""
    return is_label(text) and not text[0].islower() and "_" not in text and bool(stems(text))


def is_named(step: Step) -> bool:
    """Whether a step's target is known by its label."""
    return step.legibility >= LEGIBLE and is_label(step.target)


def labels(texts: Sequence[str], most: int = 2) -> list[str]:
    """The first few of some texts that can serve as landmarks, quoted."""
    return [quoted(text) for text in dict.fromkeys(texts) if is_heading(text) and len(_bare(text)) > 2][:most]


def dialog_name(opener: Step) -> str:
    """Such as `the “Sort” dialog`: by the title that was seen, or else by the control that opened it."""
    if title := dialog_title(opener):
        return f"the {quoted(title)} dialog"
    return f"the dialog that {quoted(opener.target)} opens" if is_named(opener) else "the dialog"


def dialog_title(opener: Step) -> str:
    """A dialog's first row is easily read for its title. A true title mostly echoes the command."""
    is_echo = bool(stems(opener.dialog) & stems(opener.target))
    return opener.dialog if is_label(opener.dialog) and (is_echo or is_vouched_for(opener)) else ""


def zone(point: Point | None, video: Source) -> str:
    """A ninth of the screen, such as "at the top left"."""
    if point is None or not video.width or not video.height:
        return ""
    column = min(2, max(0, point[0] * 3 // video.width))
    return _ZONES[min(2, max(0, point[1] * 3 // video.height))][column]


def _control(step: Step, video: Source) -> str:
    """What a step acts on: its text or, failing that, its place. A role is too often misread to be told."""
    if step.target and step.legibility >= LEGIBLE:
        return quoted(step.target, 60)
    near = "".join(f" near {text}" for text in labels(step.near, 1))
    kind = "control" if step.role or outcome(step) else "area"
    return f"the {kind} {zone(step.point, video)}".strip() + near


def spoken_name(guide: Guide, step: Step) -> str:
    """Where a control has no label, the narrator's words are the best name for it, if they are English."""
    is_unlabelled = step.point and not step.target and step.action != "scroll"
    return step.narration if is_unlabelled and not guide.narration.english else ""


def typed(step: Step) -> str:
    """The quoted text of a typing step, or nothing if it is secret or was not read well."""
    is_known = words(step.text or "") and step.legibility >= LEGIBLE and not step.secret
    return quoted(step.text or "") if is_known else ""


def instruction(step: Step, video: Source, in_menu: bool = False) -> str:
    """A step as an order, such as `tick “Case sensitive”`."""
    if step.description:
        return one_line(step.description).removesuffix(".")
    if step.action == "type":
        text = typed(step) or ("a password or other secret" if step.secret else "some text")
        return f"type {text}" + (f" into {quoted(step.target)}" if is_label(step.target) else "")
    if step.action == "key":
        chord = "+".join(map(capitalised, (step.keys or "").split("+")))
        return f"press {chord}" if chord else "press a key (the video does not show which)"
    if step.action == "scroll":
        return f"scroll {step.direction}"
    name, result = _control(step, video), outcome(step)
    if step.action == "drag":
        is_selection = step.effect is Effect.TEXT_SELECTED
        return f"drag over {name} to select text" if is_selection else f"drag {name}{_direction(step)}"
    if step.action == "click" and step.target and step.legibility >= LEGIBLE:
        if result in ("ticked", "unticked"):
            verbs = ("turn on", "turn off") if step.role == "switch" else ("tick", "untick")
            return f"{verbs[result == 'unticked']} {name}"
        if in_menu:
            return f"{'open' if result == 'menu' else 'choose'} {name}"
        if result == "selected":
            return f"select {name}"
        if result == "menu":
            return f"open the {name} {'list' if step.effect is Effect.LIST_OPENED else 'menu'}"
    return f"{_VERBS[step.action]} {name}"


def describe(step: Step, video: Source) -> str:
    """One step as a line for people, such as `Open the “Data” menu`."""
    return capitalised(instruction(step, video))


def _direction(step: Step) -> str:
    if step.point is None or step.to is None:
        return ""
    across, down = step.to[0] - step.point[0], step.to[1] - step.point[1]
    ways = [("down" if down > 0 else "up")] * (2 * abs(down) > abs(across))
    ways += [("to the right" if across > 0 else "to the left")] * (2 * abs(across) > abs(down))
    return f" {listed(ways)}".rstrip()
