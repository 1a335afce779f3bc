"""What is sent to a chat model and what comes back, whoever serves it."""

import base64
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from ..core.errors import Category, GuidelabError
from ..core.records import Record
from ..core.store import key_of


def _rare(default_factory: Any) -> Any:
    """A field that is written only when set, so that requests without it keep their place in the cache."""
    return Field(default_factory=default_factory, exclude_if=lambda value: not value)


class Image(Record):
    url: str = Field(repr=False)  # a data URL
    width: int
    height: int
    detail: Literal["auto", "low", "high"] = "auto"
    optional: bool = _rare(bool)  # it may be left out where a server has no room, as an old screenshot may

    @classmethod
    def of(
        cls,
        picture: Any,
        kind: Literal["png", "jpeg"] = "png",
        detail: Literal["auto", "low", "high"] = "auto",
        quality: int = 90,
    ) -> Self:
        """From one of our pictures (blue, green, red) or a Pillow image."""
        import PIL.Image

        if not isinstance(picture, PIL.Image.Image):
            picture = PIL.Image.fromarray(picture[..., ::-1])
        file = io.BytesIO()
        picture.convert("RGB").save(file, kind, quality=quality, compress_level=2)
        url = f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
        return cls(url=url, width=picture.width, height=picture.height, detail=detail)

    def opened(self) -> Any:
        """The picture, decoded as a Pillow image."""
        import PIL.Image

        return PIL.Image.open(io.BytesIO(base64.b64decode(self.url.partition(",")[2]))).convert("RGB")


class Tool(Record):
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON schema


class ToolCall(Record):
    id: str
    name: str
    arguments: str  # as the model wrote them, which need not be valid JSON
    opaque: dict[str, Any] = _rare(dict)  # the provider's own fields, which go back to it as they came


class Message(Record):
    role: Literal["system", "user", "assistant", "tool"]
    parts: tuple[str | Image, ...] = ()
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""
    opaque: dict[str, Any] = _rare(dict)
    response_items: list[dict[str, Any]] = _rare(list)  # the turn as the Responses API gave it

    @property
    def text(self) -> str:
        return "\n".join(part for part in self.parts if isinstance(part, str))

    @property
    def images(self) -> list[Image]:
        return [part for part in self.parts if isinstance(part, Image)]


def system(text: str) -> Message:
    return Message(role="system", parts=(text,))


def user(*parts: str | Image) -> Message:
    return Message(role="user", parts=parts)


def assistant(text: str, reasoning: str = "") -> Message:
    return Message(role="assistant", parts=(text,), reasoning=reasoning)


def tool_result(call_id: str, *parts: str | Image) -> Message:
    return Message(role="tool", parts=parts, tool_call_id=call_id)


class Request(Record):
    """All that affects a reply. Its fields after `messages` are the options of `Model.chat`."""

    messages: tuple[Message, ...]
    json_schema: dict[str, Any] | None = None
    tools: tuple[Tool, ...] = ()
    max_tokens: int = Field(default=4096, gt=0)  # reasoning included
    temperature: float | None = None  # left out where the model refuses it
    top_p: float | None = None
    reasoning_effort: str | None = None
    stream: bool = False
    extra: dict[str, Any] = Field(default_factory=dict)  # a provider's own fields, such as `thinking`
    sample: int = 0  # is not sent: it keeps repeated draws apart in the cache


class Usage(Record):
    """What calls took. A reply from the cache keeps its tokens and its price, but nothing is spent on it."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0  # of the input, those that the provider had cached
    reasoning_tokens: int = 0  # of the output
    dollars: float = 0.0  # spent now
    seconds: float = 0.0
    failed: int = 0  # of the calls, those that ended in an error
    replayed: int = 0  # of the calls, those answered from the cache
    replayed_dollars: float = 0.0  # what those cost when they were made

    @property
    def cost(self) -> float:
        """What the work costs with an empty cache: the figure by which methods are compared."""
        return self.dollars + self.replayed_dollars

    def summary(self) -> dict[str, Any]:
        """The four figures that a guide or an estimate carries."""
        return self.model_dump(include={"calls", "input_tokens", "output_tokens"}) | {"dollars": self.cost}

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value + getattr(other, name) for name, value in self})

    def __sub__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value - getattr(other, name) for name, value in self})

    @classmethod
    def total(cls, usages: Iterable["Usage"]) -> "Usage":
        return sum(usages, cls())


class Reply(Record):
    format: Literal[1] = 1
    text: str = ""  # the answer alone
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    opaque: dict[str, Any] = _rare(dict)
    response_items: list[dict[str, Any]] = _rare(list)
    finish: str = "stop"
    usage: Usage = Usage()
    checksum: str = _rare(str)  # in the cache

    @property
    def message(self) -> Message:
        """The reply as a turn of the next request."""
        shared = {name: value for name, value in self if name in Message.model_fields}
        return Message(role="assistant", parts=(self.text,) if self.text else (), **shared)

    def sent_back(self, problem: str) -> list[Message]:
        """The turns that tell the model what is wrong with this reply."""
        words = f"That reply cannot be used: {problem}. Answer again, in full and in the form asked for."
        return [self.message, *([tool_result(call.id, words) for call in self.tool_calls] or [user(words)])]

    def keep(self, path: Path) -> None:
        self.replace(checksum=key_of(self.message)).write(path)

    def replayed(self) -> Self:
        """A kept reply, with nothing spent on it. ValueError if it was damaged."""
        if self.checksum not in ("", key_of(self.message)):
            raise ValueError("it is not what the model said")
        paid = self.usage
        usage = paid.replace(dollars=0, seconds=0, replayed=paid.calls, replayed_dollars=paid.dollars)
        return self.replace(usage=usage, checksum="")


class ModelError(GuidelabError):
    """A call that gave no usable reply."""

    def __init__(self, message: str, recovery: str = "", category: Category = "model") -> None:
        super().__init__(message, recovery, category)


class PassingError(ModelError):
    """Trying again may help."""

    wait = 0.0  # seconds that the provider asked for


class BadReply(ModelError):
    """The model answered, but never in the form asked for."""

    text = ""  # its last reply


class OverBudget(ModelError):
    """The call could pass the spending cap, so it was not made."""


def is_lasting(error: Exception) -> bool:
    """Whether every further call would fail too, as with the cap or a refused key."""
    return isinstance(error, ModelError) and not isinstance(error, BadReply | PassingError)
