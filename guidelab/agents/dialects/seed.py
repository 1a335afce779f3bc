"""Seed: XML-like function calls, whose tags may carry a long suffix."""

import re
from typing import Any, ClassVar

from ...core.pictures import Picture
from ...models.messages import Image, Message, Reply, assistant, tool_result
from .dialect import Dialect, Said
from .functions import Call, actions_of
from .ui_tars import UiTars
from .values import Space, without_label

_SUFFIX = re.compile(r"_never_used_[0-9a-f]{32}")
_THINKING = re.compile(
    rf"\A(?:\s*<think(?:{_SUFFIX.pattern})?>)?(.*?)</think{_SUFFIX.pattern}>|\A(.*?)</think>\s*(?=<seed)",
    re.DOTALL,
)
_SHORT = re.compile(r"(?m)^[ \t]*(?:<seed:tool_call>\s*)?<?(\w+)>((?:<?\w+>[^\n]*)?)$")
_SHORT_PARAMETER = re.compile(r"<?\b(point|start_point|end_point|direction|key|content)>")


class Seed(Dialect):
    models = "seed|doubao"
    template = "seed"
    span = 1000
    sampling: ClassVar[dict[str, Any]] = {
        "stream": True,
        "reasoning_effort": "high",
        "temperature": 1.0,
        "top_p": 0.9,
        "max_tokens": 20_480,
    }

    def parse(self, reply: Reply, space: Space) -> Said:
        thought, said = _split(reply)
        said = _SUFFIX.sub("", said)
        calls: list[Call] = [
            (name, dict(_tagged("parameter", inner))) for name, inner in _tagged("function", said)
        ]
        if said.count("<function=") > len(calls):
            raise ValueError("a function is not closed")
        calls = calls or [(name, _short_parameters(rest)) for name, rest in _SHORT.findall(said)]
        if not calls and "Action:" in said:  # Seed 1.6 falls back on the form of UI-TARS
            return UiTars().parse(reply.replace(text=said), space)
        if not calls:
            raise ValueError("it calls no function")
        aloud = without_label(re.split(r"<seed:|<function=|(?m:^\w+>)", said)[0])
        return Said(aloud or thought, actions_of(calls, space))

    def image(self, picture: Picture) -> Image:
        return super().image(picture).replace(detail="high")

    def recalled(self, reply: Reply) -> Message:
        thought, said = _split(reply)
        return assistant(said, thought)

    def shown(self, before: Message, words: list[str | Image], screenshot: Image | None) -> list[Message]:
        # It was trained to take each screen as a tool's answer.
        return [tool_result("1", *filter(None, [screenshot]), *words)]


def _tagged(tag: str, written: str) -> list[tuple[str, str]]:
    """The name and content of each. Without what follows the last end, no search runs to the end in vain."""
    closed = "".join(written.rpartition(f"</{tag}>")[:2])
    return re.findall(rf"<{tag}=(\w+)>(.*?)</{tag}>", closed, re.DOTALL)


def _split(reply: Reply) -> tuple[str, str]:
    """What it thought, and what it said. A call that it only thought about is not made."""
    if thinking := _THINKING.match(reply.text):
        thought = reply.reasoning + (thinking[1] or thinking[2] or "")
        return thought.strip(), reply.text[thinking.end() :].strip()
    return (reply.text, "") if reply.text.lstrip().startswith("<think") else (reply.reasoning, reply.text)


def _short_parameters(written: str) -> dict[str, str]:
    """Of an abbreviation such as `click>point>646 268`."""
    written = re.sub(r"(?:</[\w:]+>)+$", "", written)
    if written.startswith("content>"):
        return {"content": written.removeprefix("content>").replace("\\n", "\n")}
    _, *pieces = _SHORT_PARAMETER.split(re.sub(r"</\w+>", " ", written))
    given: dict[str, str] = {}
    for name, value in zip(pieces[::2], pieces[1::2], strict=True):
        # `start_point>point>1 2` names one parameter twice.
        waiting = next((known for known, held in given.items() if not held), name)
        given[waiting] = value.strip(" >")
    return given
