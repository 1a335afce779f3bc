"""From a model's calls to actions. All dialects share this vocabulary, and differ in how a call is written.

Functions and arguments go by the names of Seed, UI-TARS, Qwen, GUI-Pilot and our own tools alike.
"""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...core.actions import CLICKS, Action
from ...core.keys import MODIFIERS
from .values import LONG_PRESS, NUMBER, POINTER, Held, Space, chord, number, pressing, remark, text

Call = tuple[str, Mapping[str, Any]]  # a name and its arguments; an unnamed argument is filed under ""

POINTED = (*CLICKS, "move")
_PLAIN_NOTCHES = 10  # a model that asks for more may mean pixels
# Our name for each function, and those that Seed and UI-TARS use.
_FUNCTIONS = {
    "click": "click left_single left_click leftclick",
    "double_click": "left_double double_click doubleclick",
    "right_click": "right_single right_click rightclick",
    "move": "move_to hover",
    "long_press": "long_press",
    "drag": "drag swipe",
    "scroll": "scroll",
    "type": "type",
    "key": "hotkey key keyboard",
    "home": "press_home",
    "back": "press_back",
    "open": "open_app",
    "wait": "wait",
    "done": "finished done finish complete",
    "fail": "call_user infeasible",
    "press": "press key_down keydown",
    "release": "release key_up keyup",
    "mouse_down": "mouse_down",
    "mouse_up": "mouse_up",
}
_OUR_NAMES = {name: ours for ours, names in _FUNCTIONS.items() for name in names.split()}
NAMES = "|".join(_OUR_NAMES)  # as a pattern
_POINT = ("point", "coordinate", "coord", "pos", "position", "xy", "start_point", "start_box", "start", "")
_END = ("end_point", "end_box", "end", "coordinate2")
_KEYS = ("keys", "key", "hotkey", "button", "text", "")


def function_named(name: str) -> str:
    return _OUR_NAMES.get(name.lower(), name.lower())


def action_of(name: str, given: Mapping[str, Any], space: Space) -> Action:
    """The action of one call. A ValueError says what is wrong, in words that the model can be told."""
    match name := function_named(name):
        case _ if name in POINTED:
            return space.at(name, _point(given), keys=chord(given["hold"]) if given.get("hold") else None)
        case "long_press":
            return space.at("click", _point(given), seconds=number(given.get("time", LONG_PRESS), "the time"))
        case "drag":
            return _drag(given, space)
        case "scroll" | "hscroll":
            return _scroll(given, space, sideways=name == "hscroll")
        case "type":
            return Action(action="type", text=text(_first(given, "content", "text", "")))
        case "key" | "press":
            return pressing(_first(given, *_KEYS))
        case "home" | "back" | "enter":
            return pressing(name)
        case "open":
            return Action(action="open", app=text(_first(given, "app_name", "app", "text", ""), "the app"))
        case "wait":
            seconds = _first(given, "time", "seconds", "")
            return Action(action="wait", seconds=None if seconds is None else number(seconds, "the time"))
        case "done" | "fail":
            return Action(action=name, text=remark(_first(given, "content", "text", "answer", "reason", "")))
    raise ValueError(f"there is no action {name[:40]!r}")


def actions_of(calls: Sequence[Call], space: Space) -> tuple[list[Action], Held]:
    """The actions, and what stays pressed after them. A press and its release become one action."""
    actions: list[Action] = []
    for name, given in calls:
        made, held = _with_held(function_named(name), given, space)
        pointer = next((action.to or action.point for action in made if action.point), space.pointer)
        actions, space = actions + made, space._replace(pointer=pointer, held=held)
    if any(action.action == "drag" for action in actions):  # it makes its own moves
        actions = [action for action in actions if action.action != "move"]
    if calls and not actions:  # a key went down or up, and nothing else
        actions = [Action(action="wait", seconds=0)]
    return actions, space.held


def _with_held(name: str, given: Mapping[str, Any], space: Space) -> tuple[list[Action], Held]:
    held = space.held
    if name == "press" and (key := chord(_first(given, *_KEYS))) in MODIFIERS:
        return [], held._replace(keys=tuple(dict.fromkeys([*held.keys, key])), unused=True)
    if name == "release":
        key = chord(_first(given, *_KEYS))
        tapped = [pressing(held.keys)] if held.unused and key in held.keys else []
        return tapped, held._replace(keys=tuple(each for each in held.keys if each != key), unused=False)
    if name == "mouse_down":
        start = space.at("drag", _point(given, POINTER))
        return [start.replace(action="move")], held._replace(drag=start)
    if name == "mouse_up":
        if held.drag is None:
            raise ValueError("mouse_up needs a mouse_down before it")
        end = space.point(_point(given, POINTER))
        action = held.drag.replace(action="click") if end == held.drag.point else held.drag.replace(to=end)
        held = held._replace(drag=None)
    else:
        action = action_of(name, given, space)
    if held.keys and (action.action == "key" or action.point) and action.action != "move":
        keys = chord([*held.keys, *filter(None, [action.keys])])
        return [action.replace(keys=keys)], held._replace(unused=False)
    return [action], held


def _first(given: Mapping[str, Any], *names: str) -> Any:
    return next((given[name] for name in names if given.get(name) not in (None, "", [])), None)


def _point(given: Mapping[str, Any], default: object = None) -> Any:
    if _first(given, "x", "y") is not None:
        return given.get("x"), given.get("y")
    return next((given[name] for name in _POINT if given.get(name) is not None), default)


def _drag(given: Mapping[str, Any], space: Space) -> Action:
    start, end = _point(given), _first(given, *_END) or (given.get("to_x"), given.get("to_y"))
    if end == (None, None) and isinstance(start, str):  # four numbers in a row
        numbers = NUMBER.findall(start)
        start, end = numbers[:2], numbers[2:]
    return space.at("drag", start, to=space.point(end))


def _scroll(given: Mapping[str, Any], space: Space, sideways: bool) -> Action:
    """A scroll over the call's point, else over the pointer, else over the middle of the screen."""
    place, middle = _point(given), (space.screen[0] // 2, space.screen[1] // 2)
    has_point = place is not POINTER and NUMBER.search(str(place))
    x, y = space.point(place) if has_point else space.pointer or middle
    if (signed := _first(given, "pixels", "amount")) is not None and "direction" not in given:
        return Action(action="scroll", x=x, y=y, **_wheel(number(signed, "the amount to scroll"), sideways))
    ways: list[Any] = re.findall("up|down|left|right", str(given.get("direction") or place).lower())
    if len(ways) != 1:
        raise ValueError("a scroll needs an amount, or a direction that is up, down, left or right")
    notches = None
    if "notches" in given:
        notches = max(1, round(number(given["notches"], "`notches`")))
    elif "pixels" in given:
        notches = _wheel(number(given["pixels"], "the amount to scroll"))["amount"]
    return Action(action="scroll", x=x, y=y, direction=ways[0], amount=notches)


def _wheel(turned: float, sideways: bool = False) -> dict[str, Any]:
    """The fields of a scroll from a signed amount, which is positive upward and to the right."""
    if not turned:
        raise ValueError("the amount to scroll must not be 0")
    # Notches and pixels cannot be told apart, so beyond ten each doubling adds two: more is always further.
    notches = min(abs(turned), _PLAIN_NOTCHES) + 2 * math.log2(max(1, abs(turned) / _PLAIN_NOTCHES))
    ways = ("left", "right") if sideways else ("down", "up")
    return {"direction": ways[turned > 0], "amount": max(1, round(notches))}
