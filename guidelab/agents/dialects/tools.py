"""Plain tool calling, for models that have no dialect of their own."""

from typing import Any, ClassVar

from ...core.actions import Action
from ...core.geometry import Size
from ...models.messages import Image, Message, Reply, Tool, ToolCall, tool_result, user
from .dialect import Dialect, Said
from .values import Space, json_object, without_label
from .vocabulary import POINTED, action_of

_SHORT_SIDE, _LONG_SIDE = 768, 1456  # providers shrink a larger image unasked
_NUMBER, _TEXT = {"type": "number"}, {"type": "string"}
_POINT = {"x": _NUMBER, "y": _NUMBER}


def _tool(name: str, description: str, **fields: dict[str, Any]) -> Tool:
    """`fields` are JSON schemas. Those without a default are required."""
    required = [field for field, schema in fields.items() if "default" not in schema]
    parameters = {"type": "object", "properties": fields, "required": required}
    return Tool(name=name, description=description, parameters=parameters)


_TOOLS = (
    _tool(
        "click",
        "Click or tap a point.",
        **_POINT,
        kind={**_TEXT, "enum": list(POINTED), "default": "click"},
        hold={**_TEXT, "default": "", "description": "Keys to hold meanwhile, such as shift"},
    ),
    _tool("long_press", "Touch a point and hold.", **_POINT),
    _tool("drag", "Drag or swipe from one point to another.", **_POINT, to_x=_NUMBER, to_y=_NUMBER),
    _tool(
        "scroll",
        "Over a point, bring into view what lies in a direction.",
        **_POINT,
        direction={**_TEXT, "enum": ["up", "down", "left", "right"]},
        notches={"type": "integer", "minimum": 1, "default": 5},
    ),
    _tool("type", "Type where the caret is. A newline presses Enter.", text=_TEXT),
    _tool(
        "key",
        "Press a key or a chord, such as enter or ctrl+s. A phone also has back and home.",
        keys={"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]},
    ),
    _tool("open", "Start an application by its name.", app=_TEXT),
    _tool("wait", "Let the screen finish loading.", seconds={**_NUMBER, "default": 1}),
    _tool(
        "done",
        "End the task, once the screen shows that it is done. Give the answer, if one was asked for.",
        text={**_TEXT, "default": ""},
    ),
    _tool("fail", "End a task that cannot be done, and say why.", text={**_TEXT, "default": ""}),
)


class ToolCalling(Dialect):
    template = "tools"
    screenshots = 3
    sampling: ClassVar[dict[str, Any]] = {"max_tokens": 8192}

    def parse(self, reply: Reply, space: Space) -> Said:
        if not reply.tool_calls:
            raise ValueError("it calls no tool")
        return Said(without_label(reply.text), [_action(call, space) for call in reply.tool_calls])

    def size(self, screen: Size) -> Size:
        factor = min(1, _SHORT_SIDE / min(screen), _LONG_SIDE / max(screen))
        return super().size((round(screen[0] * factor), round(screen[1] * factor)))

    def tools(self) -> tuple[Tool, ...]:
        return tuple(tool for tool in _TOOLS if self.phone or tool.name != "long_press")

    def recalled(self, reply: Reply) -> Message:
        return reply.message

    def shown(self, before: Message, words: list[str | Image], screenshot: Image | None) -> list[Message]:
        # Every call must be answered, and an answer cannot hold a picture.
        answers = [tool_result(call.id, "See the next message.") for call in before.tool_calls]
        return [*answers, user(*filter(None, [screenshot]), *words)]


def _action(call: ToolCall, space: Space) -> Action:
    fields = next((tool.parameters["properties"] for tool in _TOOLS if tool.name == call.name), None)
    if fields is None:
        raise ValueError(f"there is no tool {call.name[:40]!r}")
    written = json_object(call.arguments or "{}")
    given = {name: written.get(name, schema.get("default")) for name, schema in fields.items()}
    if "kind" in given and given["kind"] not in POINTED:
        raise ValueError(f"`kind` must be one of {', '.join(POINTED)}")
    return action_of(given.get("kind", call.name), given, space)
