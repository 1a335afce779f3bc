"""UI-TARS: `Thought: …`, then `Action: click(point='<point>x y</point>')`."""

import re
from typing import ClassVar

from ...models.calls import Call, read_calls
from ...models.messages import Reply
from .dialect import Dialect, Said
from .values import Space, without_label
from .vocabulary import NAMES, actions_of

_LABEL = re.compile(r"(?:^|(?<=\s))\**Action\** ?[:：](?:\*\*)?[\s`]*(?:python\n)?(?=\w+ ?\(|\w+[\s.`]*\Z)")
_LINE = re.compile(rf"^(?=(?:{NAMES})\(.*\)\s*\Z)", re.MULTILINE)  # a last line that lacks its label


class UiTars(Dialect):
    models = "ui.?tars"
    template = "ui-tars"
    span: ClassVar[int | None] = 1000
    patch = 28
    most_pixels = 16_384 * 28 * 28

    def parse(self, reply: Reply, space: Space) -> Said:
        thought, calls = thought_and_calls(reply.text)
        return Said(thought, *actions_of(calls, space))


class UiTars15(UiTars):
    models = r"ui.?tars.?1[._-]?5"
    span = None


def thought_and_calls(said: str) -> tuple[str, list[Call]]:
    label = _LABEL.search(said) or re.match(r"(?=[\s`]*\w+\()", said) or _LINE.search(said)
    if not label:
        raise ValueError("it has no line such as Action: wait()")
    return without_label(said[: label.start()]), read_calls(said[label.end() :])
