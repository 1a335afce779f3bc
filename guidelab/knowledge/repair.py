"""Steps made to agree with one another. This is done once, when they are learned.

Each step is read from its own two frames, and its neighbours often tell more: a menu is what the next click
lands in, and a dialog that comes late belongs to the click before it.
"""

from collections.abc import Sequence
from itertools import pairwise

from ..core.actions import CLICKS
from ..core.effect import Effect
from ..core.text import similarity
from .guide import Step

_STILL = 12  # pixels that a pointer slips during a click
_SURE = 0.8
# Seconds of rest that end one action, as in an input log.
_PAUSES = {"scroll": 1.0, "key": 1.0}
_SLOW_DIALOG = 3.0  # seconds
_ENDS_MENU = (Effect.MENU_CLOSED, Effect.DIALOG_OPENED, Effect.PAGE_CHANGED)
_CLOSERS = ("ok", "cancel")


def repair(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps in order of time, each input once, with effects and roles that fit their neighbours."""
    joined: list[Step] = []
    for step in sorted(steps, key=lambda step: step.time):
        if joined and (whole := _as_one(joined[-1], step)):
            joined[-1] = whole
        else:
            joined.append(step)
    return tuple(_with_menus(_checked_against_next(_without_hovers(_with_enter(joined)))))


def _with_enter(steps: list[Step]) -> list[Step]:
    """Escape closes a dialog too, but nobody types into one only to throw it away."""
    return steps[:1] + [
        step.replace(keys="enter")
        if earlier.action == "type" and step.keys == "" and step.effect is Effect.DIALOG_CLOSED
        else step
        for earlier, step in pairwise(steps)
    ]


def _is_answered(step: Step) -> bool:
    named = (Effect.DIALOG_OPENED, Effect.DIALOG_CLOSED, Effect.TAB_SHOWN)
    return step.effect in named or step.effect.opens_menu or step.effect.checked is not None


def _as_one(earlier: Step, later: Step) -> Step | None:
    """The one input that two steps in a row both come from, if they do."""
    pause = later.time - earlier.end
    ending = later.model_dump(include={"effect", "dialog", "changed", "appeared", "after"})
    if earlier.action in CLICKS and later.action == "key" and later.effect is Effect.DIALOG_OPENED:
        is_guess = later.keys in ("", "enter")
        is_late = is_guess and pause < _SLOW_DIALOG and earlier.effect is not Effect.DIALOG_OPENED
        return earlier.replace(**ending) if is_late else None
    alike = (earlier.action, earlier.direction, earlier.keys) == (later.action, later.direction, later.keys)
    if not alike or pause >= _PAUSES.get(later.action, -float("inf")):
        return None
    if later.action == "key" and _is_answered(earlier) and _is_answered(later):
        return None  # each press did something of its own
    confidence = max(earlier.confidence, later.confidence)
    return earlier.replace(**ending, end=max(earlier.end, later.end), confidence=confidence)


def _without_hovers(steps: list[Step]) -> list[Step]:
    """Drop a doubtful click on a menu's entry if the menu stays open and another of its entries is chosen."""
    idle = (Effect.NONE, Effect.ITEM_SELECTED, Effect.SUBMENU_OPENED)
    hovers = [
        step
        for opener, step, chooser in zip(steps, steps[1:], steps[2:], strict=False)
        if step.action == chooser.action == "click" and step.confidence < _SURE
        if opener.effect is Effect.MENU_OPENED and step.effect in idle
        if (menu := opener.changed) and all(each.point and menu.holds(each.point) for each in (step, chooser))
    ]
    return [step for step in steps if step not in hovers]


def _checked_against_next(steps: list[Step]) -> list[Step]:
    result: list[Step] = []
    following = None  # the next step that is not a scroll
    for step in reversed(steps):
        if step.action in CLICKS:
            if step.action == "right_click" and step.effect.checked is not None:  # its menu hid the box
                step = step.replace(effect=Effect.MENU_OPENED, changed=None)
            step = step.replace(effect=_effect(step, following))
            near = tuple(text for text in step.near if similarity(text, step.target) < 0.85)
            step = step.replace(role=_role(step, following), near=near)
        elif step.action != "key" and (_is_answered(step) or step.effect is Effect.MENU_CLOSED):
            # Hints come and go while one types, scrolls or drags; only a drop may well open a dialog.
            is_drop = step.action == "drag" and step.effect is Effect.DIALOG_OPENED
            step = step if is_drop else step.replace(effect=Effect.CONTENT_CHANGED)
        if step.action != "scroll":
            following = step
        result.append(step)
    return result[::-1]


def _effect(step: Step, following: Step | None) -> Effect:
    changed = step.changed
    if changed is None or step.effect is Effect.DIALOG_OPENED:
        return step.effect
    is_repeated = following and (following.target, following.effect) == (step.target, step.effect)
    if is_repeated and step.target and step.effect.checked is not None:  # one of the two was misread
        return Effect.CONTENT_CHANGED
    if step.target.casefold() in _CLOSERS:
        return Effect.DIALOG_CLOSED
    if step.action == "double_click":  # it opens a folder or a file, whose rows can look like a menu's
        return Effect.PAGE_CHANGED if step.effect.opens_menu else step.effect
    if not (following and following.point):
        return step.effect
    lands = changed.grown(_STILL).holds(following.point)
    if step.effect.opens_menu:
        # The opening of a submenu is easily missed, and the choice then lies beside the menu.
        is_chosen_in = lands or (_is_beside(following, step) and following.effect in _ENDS_MENU)
        return step.effect if is_chosen_in or step.action == "right_click" else Effect.CONTENT_CHANGED
    if lands and step.effect.checked is None and (_bares(following, step) or _drops_down(step, following)):
        return Effect.SUBMENU_OPENED if step.point and changed.top < step.point[1] else Effect.MENU_OPENED
    return step.effect


def _is_beside(step: Step, opener: Step) -> bool:
    """Whether a step lies where a submenu of the opener's menu would."""
    menu, point = opener.changed, step.point
    if not (menu and point) or menu.left <= point[0] <= menu.right:
        return False
    return menu.grown(round(1.5 * menu.width), menu.height).holds(point)


def _drops_down(step: Step, chooser: Step) -> bool:
    """Whether all that changed hangs from the click, and the next click in it leads somewhere else."""
    if not (step.changed and step.point) or chooser.action != "click" or chooser.effect not in _ENDS_MENU:
        return False
    panel, (x, y) = step.changed, step.point
    return abs(panel.top - y) < 3 * _STILL and panel.left <= x <= panel.right and panel.height > panel.width


def _bares(chooser: Step, opener: Step) -> bool:
    """Whether a click goes on in, or takes away, a menu that makes up most of what the step before drew."""
    if chooser.action != "click" or not (chooser.changed and opener.changed):
        return False
    if chooser.effect is Effect.SUBMENU_OPENED:
        return not opener.effect.turns_page
    shared = chooser.changed.within(opener.changed).area
    return chooser.effect is Effect.MENU_CLOSED and shared > 0.4 * opener.changed.area


def _role(step: Step, following: Step | None) -> str:
    """What closes a dialog is a button. A frame around a text is a field only if something is entered."""
    if step.effect is Effect.DIALOG_CLOSED and step.target:
        return "button"
    is_filled = following is not None and following.action in ("type", "key")
    is_entered = is_filled or step.effect in (Effect.FIELD_FOCUSED, Effect.LIST_OPENED)
    is_worded = step.role == "icon" and sum(map(str.isalnum, step.target)) > 1
    return "text" if is_worded or (step.role == "field" and step.target and not is_entered) else step.role


def _with_menus(steps: list[Step]) -> list[Step]:
    """Only an open menu can close or have a submenu. One that hangs from the pointer was right-clicked."""
    result: list[Step] = []
    opener = None  # of the menu that is open
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        if opener:
            # The pointer's rest has opened the submenu already, so the click on its entry changes nothing.
            if following and step.action == following.action == "click":
                is_beside = step.effect is Effect.ITEM_SELECTED and _is_beside(following, opener)
                if is_beside or step.effect is Effect.NONE:
                    step = step.replace(effect=Effect.SUBMENU_OPENED)
        elif step.action == "click" and _hangs_from_pointer(step):
            step = step.replace(action="right_click", effect=Effect.MENU_OPENED)
        elif step.effect is Effect.MENU_CLOSED:
            step = step.replace(effect=Effect.CONTENT_CHANGED)
        elif step.effect is Effect.SUBMENU_OPENED:
            step = step.replace(effect=Effect.MENU_OPENED)
        opener = step if step.effect.opens_menu else opener if step.action == "scroll" else None
        result.append(step)
    return result


def _hangs_from_pointer(step: Step) -> bool:
    """A button's menu lines up with the button; a context menu has a corner at the pointer's tip."""
    if step.effect not in (Effect.MENU_OPENED, Effect.SUBMENU_OPENED) or not (step.changed and step.point):
        return False
    menu, (x, y) = step.changed, step.point
    return abs(menu.left - x) < 8 and min(abs(menu.top - y), abs(menu.bottom - y)) < 8
