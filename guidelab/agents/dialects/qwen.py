"""Qwen's `computer_use` and `mobile_use`: JSON, or from Qwen3.5 on XML, inside `<tool_call>` tags."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from ...models.messages import Reply
from .dialect import Dialect, Said
from .values import POINTER, Space, json_object, tagged, text, without_label
from .vocabulary import Call, actions_of, function_named

_OUR_NAMES = {"mouse_move": "move", "left_click_drag": "drag", "system_button": "key", "answer": "done"}
# A tag inside a JSON string, which is on one line and escapes its quotes, starts no call.
_CALL = re.compile(r"""<tool_call>\s*(?:```(?:json)?\s*)?(?=\{\s*(?:"|'name'))""")
_UNTAGGED = re.compile(r"""(?:```(?:json)?\s*)?(?=\{\s*["']name["'])""")
_XML = re.compile(r"(?:<tool_call>\s*)?<function=")


class Qwen3(Dialect):
    models = "qwen|qvq"
    template = "qwen"
    span: ClassVar[int | None] = 999
    patch = 32
    most_pixels = 13_107_200
    keeps_replies = False
    sampling: ClassVar[dict[str, Any]] = {"temperature": 0.0, "max_tokens": 20_480}

    def parse(self, reply: Reply, space: Space) -> Said:
        start, written = _calls_in(reply.text)
        # A server with a tool parser takes the calls out of the text.
        if not (calls := [json_object(call.arguments) for call in reply.tool_calls] + written):
            raise ValueError("it holds no <tool_call> with a JSON object")
        return Said(without_label(reply.text[:start]), *actions_of([*map(_call, calls)], space))


class Qwen25(Qwen3):
    models = r"qwen-?2"
    span = None
    patch = 28
    # Providers shrink a larger image unasked, and the model would then speak of pixels that we do not know.
    most_pixels = 1280 * 28 * 28
    sampling: ClassVar[dict[str, Any]] = {"temperature": 0.0}


def _calls_in(said: str) -> tuple[int, list[Mapping[str, Any]]]:
    """Where the calls begin, and the arguments of each."""
    starts, xml = list(_CALL.finditer(said)), _XML.search(said)
    if xml and not (starts and starts[0].start() < xml.start()):
        calls = [{"name": name, "arguments": _parameters(inner)} for name, inner in tagged("function", said)]
        return xml.start(), [*map(_arguments, calls)]
    starts = starts or list(_UNTAGGED.finditer(said))[-1:]
    arguments = [_arguments(_json_call(said[start.end() :])) for start in starts]
    return starts[0].start() if starts else len(said), arguments


def _parameters(inner: str) -> dict[str, str]:
    """Each value may stand on a line of its own."""
    return {name: value.removeprefix("\n").removesuffix("\n") for name, value in tagged("parameter", inner)}


def _json_call(written: str) -> Mapping[str, Any]:
    try:
        return json_object(written)
    except ValueError:
        inside, closed, _ = written.partition("</tool_call>")
        if not closed:
            raise
        # It was not cut off, but miscounted its braces.
        return json_object(inside.rstrip("}` \n") + "}}")


def _arguments(call: Mapping[str, Any]) -> Mapping[str, Any]:
    if call.get("name") not in ("computer_use", "mobile_use"):
        raise ValueError("there is no such tool")
    return json_object(call.get("arguments", call))


def _call(given: Mapping[str, Any]) -> Call:
    """A call under the names of `vocabulary`. One with no coordinate happens at the pointer."""
    name, place = text(given.get("action"), "`action`").strip().lower(), given.get("coordinate")
    if name == "terminate" or (function_named(name) == "done" and "status" in given):
        if given.get("status") not in ("success", "failure", "fail"):
            raise ValueError("`status` must be success or failure")
        return "done" if given["status"] == "success" else "fail", given
    if name == "answer" and given.get("text") in (None, ""):
        raise ValueError("the answer is missing")
    if name == "left_click_drag" and "coordinate2" not in given:
        return "drag", {"start": given.get("start_coordinate") or POINTER, "end": place}
    return _OUR_NAMES.get(name, name), {**given, "coordinate": POINTER if place is None else place}
