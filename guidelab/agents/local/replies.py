"""The local agent's reply: the schema that a model is held to, and the looser forms that are also read."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from ...core.actions import Action
from ...core.geometry import Size
from ..dialects.dialect import Said
from ..dialects.values import Space, json_object, number, remark
from ..dialects.vocabulary import action_of

_KEYS = "enter|tab|escape|backspace|delete|space|up|down|left|right|home|end|pageup|pagedown|"
_KEYS += "|".join(f"f{number}" for number in range(1, 13))
_CLICKS = ("click", "double_click", "right_click")
_STRING = r'"(?:\\.|[^"\\])*"'
_CUT_DESCRIPTION = re.compile(rf',\s*"description"\s*:\s*(?:{_STRING}?)?\Z')


def reply_schema(marks: Sequence[int], size: Size) -> dict[str, Any]:
    """Whatever fits it can be performed: only these marks, only points on the image, only keys that exist."""
    mark = {"type": "integer", "enum": list(marks)}
    x, y = ({"type": "integer", "minimum": 0, "maximum": side - 1} for side in size)
    words = {"type": "string", "minLength": 1, "maxLength": 200}
    chord = rf"^((ctrl|alt|shift|cmd)\+){{1,3}}([a-z0-9]|{_KEYS})$"
    actions = [
        *([_form(_CLICKS, element=mark), _form(["type"], element=mark, text=words)] if marks else []),
        _form(_CLICKS, x=x, y=y),
        _form(["type"], text=words),
        _form(["press_key"], key={"type": "string", "enum": _KEYS.split("|")}),
        _form(["hotkey"], keys={"type": "string", "pattern": chord}),
        _form(["scroll"], amount={"type": "integer", "enum": [-10, -5, -3, 3, 5, 10]}),
        _form(["wait"]),
        _form(["done", "fail"], text={"type": "string", "maxLength": 200}),
    ]
    return _object(thought={"type": "string", "maxLength": 160}, action={"anyOf": actions})


def _form(kinds: Sequence[str], **fields: Any) -> dict[str, Any]:
    return _object(type={"type": "string", "enum": list(kinds)}, **fields)


def _object(**fields: Any) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def read_reply(written: str, space: Space) -> Said:
    """One action, then `done` if the reply calls the task complete. ValueError if it has neither."""
    reply = _first_object(written)
    given = reply.get("action") or reply.get("actions") or reply
    if isinstance(given, str):  # {"action": "click", "element": 3}
        given = {**reply, "type": given}
    proposals = [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict)]
    known = next(filter(None, (_action(each, space) for each in proposals)), None)
    complete = any(str(reply.get(name)).lower() == "true" for name in ("task_complete", "done"))
    actions = [*filter(None, [known]), *([Action(action="done")] if complete else [])]
    if not actions:
        raise ValueError("it holds no action of a known type")
    thought = reply.get("thought") or next((each.get("description") for each in proposals), "")
    return Said(remark(thought) or "", actions)


def _first_object(written: str) -> Mapping[str, Any]:
    if not (opening := re.search(r'\{(\{?)\s*"', written)):
        raise ValueError("it holds no JSON object")
    written = written[opening.start() :]
    if opening[1]:  # copied from a format string; braces inside strings are the text's own
        written = re.sub(rf"({_STRING})|([{{}}])\2", lambda found: found[1] or found[2], written)
    for attempt in (written, _CUT_DESCRIPTION.sub("}", written)):
        with suppress(ValueError):
            return json_object(attempt)
    return _closed(attempt)


def _closed(written: str) -> Mapping[str, Any]:
    """An object that was cut off, up to its last whole member or the last whole one of its `actions`.

    Half an action is never mended: `1` may be the start of `12`, and a text may lack its field.
    """
    ends = [found.end() for found in re.finditer(r"[}\]]|(?=,)", written)]
    for end, closing in product(reversed(ends), ("}", "]}")):
        with suppress(ValueError, RecursionError):
            whole = json.loads(written[:end] + closing, strict=False)
            if isinstance(whole.get("action") or whole.get("actions"), dict | list):
                return whole
    raise ValueError("the JSON is broken or cut off")


def _action(given: Mapping[str, Any], space: Space) -> Action | None:
    """None for a type that is not known."""
    match kind := given.get("type"):
        case "click" | "double_click" | "right_click":
            if not (place := _place(given, space)):
                raise ValueError("a click needs `element`, or `x` and `y`")
            return Action(action=kind, **place)
        case "type" | "scroll":
            return action_of(kind, given, space).replace(**_place(given, space))
        case "press_key" | "hotkey" | "wait" | "done" | "fail":
            return action_of(kind.removeprefix("press_"), given, space)
    return None


def _place(given: Mapping[str, Any], space: Space) -> dict[str, Any]:
    element = given.get("element")
    point = element if isinstance(element, dict) else given
    place: dict[str, Any] = {}
    if point.get("x") is not None or point.get("y") is not None:
        place["x"], place["y"] = space.point([point.get("x"), point.get("y")])
    if element is not None and not isinstance(element, dict):
        mark = number(element.strip("[] ") if isinstance(element, str) else element, "`element`")
        if not mark.is_integer() or abs(mark) > 10_000:
            raise ValueError("`element` must be the number of a mark")
        place["element"] = int(mark)
    return place
