"""Mending a learned guide before it is followed.

A video shows well where the pointer went and what was on the screen. Which key was pressed, and what kind of
thing a click opened, are only guessed, so here the narrator and the conventions of interfaces overrule them.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...core.actions import CLICKS
from ...core.elements import plain
from ...knowledge.guide import Guide, Part, Step
from ...knowledge.keys import spoken_keys
from ...knowledge.parts import find_parts
from ...knowledge.wording import describe, outcome, scenes
from .landmarks import Frame

_OPENS = re.compile(r"(\.\.+|…)$|^(preferences|settings|properties)$", re.IGNORECASE)
_MENUS = re.compile(r"file|edit|view|insert|format|tools|options|search|image|data|document|window")
_ALTERNATIVE = re.compile(r"\b(or|also|could|instead|shortcut|alternatively|if|undo)\b")
_PRESSES = re.compile(
    r"(?i)\b(press|hit)\w* (the )?(enter|return|tab|esc|backspace|up|down)|\b(shortcut|key)\b"
)
_GUESSES = ("", "enter", "tab", "escape", "backspace", "up", "down", "ctrl+a")  # all that pixels can suggest


def mended(guide: Guide) -> Guide:
    """The guide with steps that agree with one another, and the parts that follow from them."""
    steps = list(guide.steps)
    if not guide.corrected:
        steps = _with_own_words(_with_spoken_keys(guide), guide)
        judged = map(_judged, [None, *steps], steps, [*steps[1:], None])
        steps = [step for step in judged if step]
    for index, step in enumerate(steps):
        steps[index] = step.replace(effect=_effect(steps, index))
    guide = guide.replace(steps=steps)
    if "parts" in guide.written and guide.parts:
        return guide
    return guide.replace(parts=[piece for part in find_parts(guide) for piece in _split(guide, part)])


def _with_spoken_keys(guide: Guide) -> list[Step]:
    """A key that the narrator names replaces the next one that was guessed, or is added if none was seen."""
    steps, cues = list(guide.steps), guide.narration.cues
    for cue, until in zip(cues, [*(later.start for later in cues[1:]), float("inf")], strict=False):
        said, until = cue.text.lower(), min(until, cue.end + 6)
        # The follower supplies Enter, Tab and their like by itself.
        for keys in (keys for keys in spoken_keys(cue.text) if keys == "ctrl+a" or keys not in _GUESSES):
            near = [
                s for s in steps if s.action == "key" and cue.start - 1 < s.time < max(until, cue.end + 2)
            ]
            guessed = [s for s in near if s.keys in _GUESSES and not s.description and outcome(s) != "closed"]
            # "Close it, and save with control S": the key comes last.
            is_late = bool(re.search(r", (and|then|so)\b.*\b(control|ctrl|press|hit)", said))
            seen = [s for s in near if s.keys == keys] or guessed[:: -1 if is_late else 1]
            time = until - 0.01 if is_late else cue.start
            if seen:
                steps.remove(step := seen[0])
            elif _ALTERNATIVE.search(said):
                continue
            else:
                step = Step(action="key", keys=keys, time=time, end=time, narration=cue.text)
            steps.append(step.replace(keys=keys, confidence=1.0, description=f"Press {keys}"))
    return sorted(steps, key=lambda step: step.time)


def _with_own_words(steps: Sequence[Step], guide: Guide) -> list[Step]:
    """People begin a sentence and then act, so a step has the one that was begun last before it."""

    def said(step: Step) -> str:
        begun = [cue.text for cue in guide.narration.cues if step.time - 8 < cue.start <= step.time]
        return begun[-1] if begun else step.narration

    return [step.replace(narration=said(step)) for step in steps]


def _judged(before: Step | None, step: Step, after: Step | None) -> Step | None:
    """A step as it most likely was, or None if there was none."""
    if step.action == "key" and step.keys in _GUESSES and not step.description:
        keys = _key(before, step, after)
        return None if keys is None else step.replace(keys=keys)
    if step.action == "type" and before and before.action == "key" and step.confidence < 0.6:
        return None if outcome(before) in ("menu", "page") else step  # a page that was still being drawn
    if step.action not in CLICKS:
        return step
    is_echo = before and step.target == before.target != "" and before.action in CLICKS
    if before and is_echo and (step.time - before.time < 0.7 or step.confidence < 0.5):
        return None
    is_there = before is not None and before.action in CLICKS and before.point == step.point
    if before and is_there and not step.target and step.time - before.time < 1 and step.confidence < 0.8:
        return None  # the effect of the click before, drawn late
    is_told = re.search(r"(?i)\bright.?click", step.narration) and not (before and outcome(before) == "menu")
    if is_told and step.effect == "menu opened" and not _is_menu_title(step):
        return step.replace(action="right_click")
    sets = outcome(step) in ("ticked", "unticked", "selected") or step.effect == "tab shown"
    closes = step.effect in ("menu closed", "dialog closed") and step.confidence < 0.7
    no_menu = step.action == "right_click" and step.confidence < 0.6 and "opened" not in step.effect
    return step.replace(action="click") if sets or closes or no_menu else step


def _key(before: Step | None, step: Step, after: Step | None) -> str | None:
    """A screen that changes by itself looks like a key, so a guessed one needs a reason to be there.

    Empty stands for a shortcut that cannot be told.
    """
    result, said = outcome(step), step.narration.lower()
    if before and before.action == "type" and step.keys in ("", "enter", "tab"):
        return step.keys or "enter"
    if before and after and before.action == after.action == "type" and step.effect == "text selected":
        return "tab"
    if step.confidence < 0.4 and not _PRESSES.search(said):
        return None
    if result == "closed" or step.keys == "escape":
        return "enter" if step.keys == "enter" else "escape"
    if result == "dialog":
        is_late = before is not None and (outcome(before) == "dialog" or _OPENS.search(before.target))
        return None if is_late else step.keys if step.keys == "enter" and before else ""
    selects = step.effect == "text selected" or re.search(r"\bselect\w* (all|every|the (whole|entire))", said)
    if after and (selects or step.keys == "ctrl+a" or (not before and re.search(r"\bselect", said))):
        return "ctrl+a"
    if re.search(r"\bsave\b", said) and not after:
        return "ctrl+s"
    if step.keys and (_PRESSES.search(said) or (step.confidence >= 0.9 and before)):
        return step.keys
    return "" if not step.keys and step.effect and step.confidence >= 0.9 and before else None


def _effect(steps: Sequence[Step], index: int) -> str:
    step, result = steps[index], outcome(steps[index])
    after = steps[index + 1] if index + 1 < len(steps) else None
    in_menu = index > 0 and outcome(steps[index - 1]) == "menu"
    if step.keys in ("ctrl+a", "ctrl+c") or (step.action == "type" and result):
        return "content changed"
    if step.action == "right_click":
        return "menu opened"
    if step.action == "double_click" and "menu" in step.effect:
        return "page changed"
    if step.action != "click":
        return step.effect
    if plain(step.target) in ("ok", "close", "cancel", "done"):
        return "dialog closed"
    if after and after.action == "click" and not in_menu and _is_menu_title(step):
        return "menu opened"
    if after and _OPENS.search(step.target.strip()) and result not in ("dialog", "page", "menu"):
        return "dialog opened"
    if in_menu and result in ("", "page") and after:
        if after.effect in ("menu closed", "option selected") and not result and step.effect != "menu closed":
            return "submenu opened"
        if _is_menu_title(after) and not _OPENS.search(step.target.strip()):
            return "menu closed"
    return step.effect


def _is_menu_title(step: Step) -> bool:
    return bool(_MENUS.fullmatch(plain(step.target))) and step.y is not None and step.y < 75


def _split(guide: Guide, part: Part) -> list[Part]:
    """A command from a menu ends a part, even if the click that opened the menu was missed."""
    steps, open_at = guide.steps, scenes(guide.steps)
    for at in range(part.first + 1, part.stop):
        starts = steps[at].action in ("double_click", "right_click") or steps[at].effect == "menu opened"
        ends = steps[at - 1].effect == "menu closed" and steps[at - 1].action == "click"
        if starts and ends and not open_at[at].dialogs:
            rest = part.replace(first=at, title=describe(steps[at], guide.video))
            return [part.replace(stop=at), *_split(guide, rest)]
    return [part]


def with_missed_ticks(guide: Guide, indexes: Sequence[int]) -> list[Step]:
    """These steps, and a click for each box that is seen to change between two of them."""
    steps = [guide.steps[at] for at in indexes[:1]]
    for at, following in pairwise(indexes):
        step, after = guide.steps[at], guide.steps[following]
        if (
            following == at + 1
            and not guide.corrected
            and outcome(step) != "menu"
            and step.action != "scroll"
        ):
            steps += Frame(guide, after).ticks_since(step)
        steps.append(after)
    return steps
