"""Seed: XML-like function calls, whose tags may carry a long suffix."""

import re
from typing import Any, ClassVar

from ...core.pictures import Picture
from ...models.messages import Image, Message, Reply, tool_result
from .dialect import Dialect, Said
from .ui_tars import thought_and_calls
from .values import Space, tagged, without_label
from .vocabulary import NAMES, Call, actions_of, function_named

_SUFFIX = re.compile(r"_never_used_[0-9a-f]{32}")
# An abbreviation starts a line: `click>point>646 268`, `hotkey>ctrl+a`, or a last word such as `wait`.
_SHORT = re.compile(rf"(?im)^[ \t]*(?:<seed:tool_call>\s*)?<?({NAMES})(?:>|\.?\s*\Z)")
_SHORT_PARAMETER = re.compile(r"<?\b(point|start_point|end_point|direction|keys?)>")
_PYTHON_LIKE = re.compile(rf"Action\W*[:：]|^\s*(?:{NAMES})\(", re.MULTILINE)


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
        said = _SUFFIX.sub("", reply.text)
        calls: list[Call] = [
            (name, dict(tagged("parameter", inner))) for name, inner in tagged("function", said)
        ]
        if said.count("<function=") > len(calls):
            raise ValueError("a function is not closed")
        if calls:
            thought, calls = re.split("<seed:|<function=", said)[0], [*map(_with_enter, calls)]
        elif short := _SHORT.search(said):
            thought, calls = said[: short.start()], [*map(_with_enter, _short_calls(said))]
        elif _PYTHON_LIKE.search(said):  # Seed 1.6 falls back on the form of UI-TARS
            thought, calls = thought_and_calls(said)
        else:
            raise ValueError("it calls no function")
        return Said(without_label(thought), *actions_of(calls, space))

    def image(self, picture: Picture) -> Image:
        return super().image(picture).replace(detail="high")

    def recalled(self, reply: Reply) -> Message:
        return reply.message.replace(tool_calls=())

    def shown(self, before: Message, words: list[str | Image], screenshot: Image | None) -> list[Message]:
        # It was trained to take each screen as a tool's answer.
        return [tool_result("1", *filter(None, [screenshot]), *words)]


def _with_enter(call: Call) -> Call:
    """A backslash and an n at the content's end ask for Enter. Elsewhere, as in a path, they are text."""
    name, given = call
    return name, {
        key: re.sub(r"\\n\Z", "\n", value) if key == "content" else value for key, value in given.items()
    }


def _short_calls(said: str) -> list[Call]:
    calls: list[Call] = []
    said = re.sub(r"(?:</(?:seed:tool_call|function|parameter|content|type)>\s*)+\Z", "", said)
    for found in _SHORT.finditer(said):
        name, rest = function_named(found[1]), said[found.end() :]
        if name in ("type", "done", "fail"):  # the text runs on, over any lines
            content = re.sub(r"\A<?(?:content|text)>", "", rest)
            content = re.sub(r"""(?s)\A(['"])((?:(?!\1).)+)\1\Z""", r"\2", content)  # without its quotes
            return [*calls, (name, {"content": content})]
        calls.append((name, _short_parameters(rest.partition("\n")[0])))
    return calls


def _short_parameters(written: str) -> dict[str, str]:
    """What comes before the first name is filed under the empty name."""
    unnamed, *pieces = _SHORT_PARAMETER.split(re.sub(r"</\w+>", " ", written))
    given = {"": unnamed.strip()} if unnamed.strip() else {}
    for name, value in zip(pieces[::2], pieces[1::2], strict=True):
        # `start_point>point>1 2` names one parameter twice.
        waiting = next((known for known, held in given.items() if not held), name)
        given[waiting] = value.strip(" >")
    return given
