"""UI-TARS: `Thought: …`, then `Action: click(point='<point>x y</point>')`."""

import re
from typing import ClassVar

from ...models.messages import Reply
from .dialect import Dialect, Said
from .values import Space, without_label
from .vocabulary import NAMES, Call, actions_of

_LABEL = re.compile(r"(?:^|(?<=\s))\**Action\** ?[:：](?:\*\*)?[\s`]*(?:python\n)?(?=\w+ ?\(|\w+[\s.`]*\Z)")
_LINE = re.compile(rf"^(?=(?:{NAMES})\(.*\)\s*\Z)", re.MULTILINE)  # a last line that lacks its label
_END = r"(?=\)[ \t\r;.`]*(?:\n|\Z))"  # a bracket closes a call only at the end of a line
_OPENING = re.compile(r"[\s;`]*(?:Action:\s*)?(?:(?P<name>\w+) ?\(\s*|(?P<bare>\w+)[\s.`]*\Z)")
_UNNAMED = re.compile(rf"""(?:['"](?P<quoted>[^'"]*)['"]|(?P<plain>[^='"\n]+?)){_END}""")
# A quote closes a value only before the next argument or the call's end.
_NAMED = re.compile(
    r"""(?P<name>\w+)\s*=\s*"""
    r"""(?:(?P<quote>['"])(?P<quoted>(?:\\.|[^\\])*?)(?P=quote)|(?P<plain>\[[^\]]*\]|\([^)]*\)|[\d.]+))"""
    rf"""\s*(?:,\s*(?=\w+\s*=)|,?{_END})""",
    re.DOTALL,
)
_ESCAPES = {"n": "\n", "t": "\t", "'": "'", '"': '"', "\\": "\\"}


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
    return without_label(said[: label.start()]), _calls(said[label.end() :])


def _calls(written: str) -> list[Call]:
    """The calls with which a text begins. They are not Python: quotes and backslashes may be unescaped."""
    calls: list[Call] = []
    position = 0
    while opening := _OPENING.match(written, position):
        if opening["bare"]:  # a name without brackets is a call only where it stands alone
            return calls or [(opening["bare"], {})]
        given, position = {}, opening.end()
        if argument := _UNNAMED.match(written, position):
            given[""], position = argument["plain"] or argument["quoted"], argument.end()
        while argument := _NAMED.match(written, position):
            value = re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), argument["quoted"] or "")
            given[argument["name"]], position = argument["plain"] or value, argument.end()
        if not written.startswith(")", position):
            raise ValueError(f"the call of {opening['name'][:40]} must read name(argument='value')")
        calls.append((opening["name"], given))
        position += 1
    rest = written[position:]  # it has a bracket to spare if a typed text closed its call early
    if re.search(r"""['"]\)""", rest) and rest.count(")") > rest.count("("):
        raise ValueError("the quotes and line breaks in a text must be escaped")
    return calls
