"""Calls that a model writes as text, such as `click(point='1 2')`. They are read, and never evaluated.

This is not Python: models leave quotes unescaped and backslashes single, and may leave a value unquoted.
"""

import re
from collections.abc import Mapping
from typing import Any

Call = tuple[str, Mapping[str, Any]]  # a name and its arguments; an unnamed argument is filed under ""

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


def read_calls(written: str, escapes: str = "nt") -> list[Call]:
    r"""The calls with which a text begins. `escapes` says which of `\n` and `\t` are not plain text."""
    calls: list[Call] = []
    position = 0
    while opening := _OPENING.match(written, position):
        if opening["bare"]:  # a name without brackets is a call only where it stands alone
            return calls or [(opening["bare"], {})]
        given, position = {}, opening.end()
        if argument := _UNNAMED.match(written, position):
            given[""], position = argument["plain"] or argument["quoted"], argument.end()
        while argument := _NAMED.match(written, position):
            given[argument["name"]] = argument["plain"] or _unescaped(argument["quoted"], escapes)
            position = argument.end()
        if not written.startswith(")", position):
            raise ValueError(f"the call of {opening['name'][:40]} must read name(argument='value')")
        calls.append((opening["name"], given))
        position += 1
    return calls


def _unescaped(value: str, escapes: str) -> str:
    return re.sub(rf"""\\([{escapes}'"\\])""", lambda m: {"n": "\n", "t": "\t"}.get(m[1], m[1]), value)
