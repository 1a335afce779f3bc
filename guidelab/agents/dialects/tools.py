"""Plain tool calling. Each tool is a record, whose fields give both the schema and the check."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal

from pydantic import Field, FiniteFloat

from ...core.actions import Action, Direction, Kind
from ...models.messages import Image, Message, Reply, Tool, tool_result, user
from ...models.schemas import Answer
from .dialect import Dialect, Said
from .values import (
    LONG_PRESS,
    Size,
    Space,
    chord,
    json_object,
    pressing,
    remark,
    text,
    waiting,
    without_label,
)

_SHORT_SIDE, _LONG_SIDE = 768, 1456  # providers shrink a larger image unasked


class _Tool(Answer):
    @abstractmethod
    def action(self, space: Space) -> Action: ...


class _Click(_Tool):
    """Click or tap a point."""

    x: FiniteFloat
    y: FiniteFloat
    kind: Literal["click", "double_click", "triple_click", "right_click", "middle_click", "move"] = "click"
    hold: str = Field(default="", description="Keys to hold meanwhile, such as shift")

    def action(self, space: Space) -> Action:
        return space.at(self.kind, (self.x, self.y), keys=chord(self.hold) if self.hold else None)


class _LongPress(_Tool):
    """Touch a point and hold."""

    x: FiniteFloat
    y: FiniteFloat

    def action(self, space: Space) -> Action:
        return space.at("click", (self.x, self.y), seconds=LONG_PRESS)


class _Drag(_Tool):
    """Drag or swipe from one point to another."""

    x: FiniteFloat
    y: FiniteFloat
    to_x: FiniteFloat
    to_y: FiniteFloat

    def action(self, space: Space) -> Action:
        return space.at("drag", (self.x, self.y), to=space.point((self.to_x, self.to_y)))


class _Scroll(_Tool):
    """Over a point, bring into view what lies in a direction."""

    x: FiniteFloat
    y: FiniteFloat
    direction: Direction
    notches: int = Field(default=5, ge=1)

    def action(self, space: Space) -> Action:
        return space.at("scroll", (self.x, self.y), direction=self.direction, amount=self.notches)


class _Type(_Tool):
    """Type where the caret is. A newline presses Enter."""

    text: str

    def action(self, space: Space) -> Action:
        return Action(action="type", text=text(self.text))


class _Key(_Tool):
    """Press a key or a chord, such as enter or ctrl+s. A phone also has back and home."""

    keys: str | list[str]

    def action(self, space: Space) -> Action:
        return pressing(self.keys)


class _Open(_Tool):
    """Start an application by its name."""

    app: str

    def action(self, space: Space) -> Action:
        return Action(action="open", app=text(self.app))


class _Wait(_Tool):
    """Let the screen finish loading."""

    seconds: FiniteFloat = 1

    def action(self, space: Space) -> Action:
        return waiting(self.seconds)


class _Done(_Tool):
    """End the task, once the screen shows that it is done. Give the answer, if one was asked for."""

    ending: ClassVar[Kind] = "done"
    text: str = ""

    def action(self, space: Space) -> Action:
        return Action(action=self.ending, text=remark(self.text))


class _Fail(_Done):
    """End a task that cannot be done, and say why."""

    ending = "fail"


_TOOLS: dict[str, type[_Tool]] = {
    **{"click": _Click, "long_press": _LongPress, "drag": _Drag, "scroll": _Scroll, "type": _Type},
    **{"key": _Key, "open": _Open, "wait": _Wait, "done": _Done, "fail": _Fail},
}


class ToolCalling(Dialect):
    template = "tools"
    screenshots = 3
    sampling: ClassVar[dict[str, Any]] = {"max_tokens": 8192}

    def parse(self, reply: Reply, space: Space) -> Said:
        actions = []
        for call in reply.tool_calls:
            if call.name not in _TOOLS:
                raise ValueError(f"there is no tool {call.name[:40]!r}")
            actions.append(
                _TOOLS[call.name].model_validate(json_object(call.arguments or "{}")).action(space)
            )
        if not actions:
            raise ValueError("it calls no tool")
        return Said(without_label(reply.text), actions)

    def size(self, screen: Size) -> Size:
        factor = min(1, _SHORT_SIDE / min(screen), _LONG_SIDE / max(screen))
        return super().size((round(screen[0] * factor), round(screen[1] * factor)))

    def tools(self) -> tuple[Tool, ...]:
        return tuple(
            Tool(name=name, description=str(tool.__doc__), parameters=_parameters(tool))
            for name, tool in _TOOLS.items()
            if self.phone or tool is not _LongPress
        )

    def recalled(self, reply: Reply) -> Message:
        return reply.message

    def shown(self, before: Message, words: list[str | Image], screenshot: Image | None) -> list[Message]:
        # Every call must be answered, and an answer cannot hold a picture.
        answers = [tool_result(call.id, "See the next message.") for call in before.tool_calls]
        return [*answers, user(*filter(None, [screenshot]), *words)]


def _parameters(tool: type[_Tool]) -> dict[str, Any]:
    schema = tool.model_json_schema()
    fields = {
        name: {k: v for k, v in each.items() if k != "title"} for name, each in schema["properties"].items()
    }
    return {"type": "object", "properties": fields, "required": schema.get("required", [])}
