"""Reading what an application really stored. Every reader gives the texts that a query finds."""

import configparser
import json
import re
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import islice, repeat
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, Self

from lxml import etree
from pydantic import AfterValidator, BeforeValidator, model_validator

from ...core.records import Record

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_UNREADABLE = (OSError, ValueError, re.error, configparser.Error, sqlite3.Error, etree.Error)
_FORMS = {
    "cells": (r"[A-Z][1-9]\d*(:[A-Z][1-9]\d*)?", "a cell or a range in the columns A to Z, such as A2:B4"),
    "folder": (r"([^/].*)?", "a glob that starts in the folder"),
    "ini": (r".+/.+", "section/key"),
    "json": (r".+", "a dotted path"),
    "prefs": (r".+", "a preference's name"),
    "sqlite": (r".+", "SQL"),
}


def _stays_inside(path: str) -> str:
    if not path or path.startswith("/") or ".." in PurePosixPath(path).parts:
        raise ValueError(f"{path!r} must be a path inside the home folder, such as Documents/notes.txt")
    return path


InHome = Annotated[str, AfterValidator(_stays_inside)]
# People write `size = 14` and `expected = [true]`.
Text = Annotated[str, BeforeValidator(lambda value: json.dumps(value) if isinstance(value, int) else value)]


class Check(Record):
    """What `query` must find in one of the application's files."""

    type: Literal["text", "folder", "ini", "json", "prefs", "sqlite", "xml", "cells"]
    path: InHome
    query: str = ""
    expected: tuple[Text, ...]

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        # Left to the run, a malformed query would be put down to the agent, or find nothing and pass.
        if "{{" in self.query:
            return self  # it is checked once it is filled in
        form, wanted = _FORMS.get(self.type, (".*", ""))
        if not re.fullmatch(form, self.query, re.DOTALL):
            raise ValueError(f"the query {self.query!r} is not {wanted}")
        try:
            if self.type == "text":
                re.compile(self.query)
            elif self.type == "xml":
                etree.XPath(self.query)
        except (re.error, etree.Error) as error:
            raise ValueError(f"the query {self.query!r} is malformed: {error}") from None
        return self


def problems(checks: Iterable[Check], home: Path) -> list[str]:
    """One line for each check that does not hold."""
    failed = []
    for check in checks:
        try:
            if (found := read(check, home)) != list(check.expected):
                failed.append(f"{check.path} {check.query}: expected {list(check.expected)}, found {found}")
        except _UNREADABLE as error:  # an agent that ruins a file has failed, and its claim still counts
            failed.append(f"{check.path} {check.query}: cannot be read: {error}")
    return failed


def read(check: Check, home: Path) -> list[str]:
    """Nothing is found in a file that the application has not written."""
    path = home / check.path
    return _READERS[check.type](path, check.query) if path.exists() else []


def _text(path: Path, pattern: str) -> list[str]:
    """The matches of a regular expression, or of its groups; without one, the lines."""
    text = path.read_bytes().decode(errors="replace")  # line ends as they are: a task may be about them
    if not pattern:
        return text.splitlines()
    return [
        part for match in re.finditer(pattern, text, re.MULTILINE) for part in match.groups() or [match[0]]
    ]


def _folder(path: Path, pattern: str) -> list[str]:
    """The names that match a glob; a folder's ends in a slash."""
    return sorted(
        item.relative_to(path).as_posix() + "/" * item.is_dir() for item in path.glob(pattern or "*")
    )


def _ini(path: Path, query: str) -> list[str]:
    """The value at `section/key`."""
    section, _, key = query.rpartition("/")
    parser = configparser.RawConfigParser(strict=False)
    parser.read_string(path.read_text(encoding="utf-8"))
    return [parser[section][key]] if parser.has_option(section, key) else []


def _json(path: Path, query: str) -> list[str]:
    """The values at a dotted path, in which `*` is every item."""
    found = [json.loads(path.read_bytes())]
    for key in query.split("."):
        tables = [dict(enumerate(item)) if isinstance(item, list) else item for item in found]
        pairs = (pair for table in tables if isinstance(table, dict) for pair in table.items())
        found = [value for name, value in pairs if key in ("*", str(name))]
    return [_as_text(value) for value in found]


def _prefs(path: Path, name: str) -> list[str]:
    """A preference in Mozilla's `prefs.js`."""
    values = _text(path, rf'^user_pref\("{re.escape(name)}", (.*)\);$')
    return [_as_text(json.loads(value)) for value in values]


def _sqlite(path: Path, query: str) -> list[str]:
    with closing(sqlite3.connect(path)) as database:
        return [_as_text(value) for row in database.execute(query) for value in row]


def _xml(path: Path, xpath: str) -> list[str]:
    """What an XPath finds, with the prefixes that the document itself declares."""
    root = etree.parse(path).getroot()
    found = root.xpath(xpath, namespaces={prefix: uri for prefix, uri in root.nsmap.items() if prefix})
    items = found if isinstance(found, list) else [found]
    return ["".join(item.itertext()) if etree.iselement(item) else _as_text(item) for item in items]


def _cells(path: Path, area: str) -> list[str]:
    """What the cells of a range such as `A2:B4` show, row by row, on a flat ODF file's first sheet."""
    corners = [(int(cell[1:]), ord(cell[0]) - ord("A") + 1) for cell in area.split(":")]
    (top, left), (bottom, right) = corners[0], corners[-1]
    rows = etree.parse(path).xpath("(//t:table)[1]//t:table-row", namespaces={"t": _TABLE[1:-1]})
    shown = []
    for row in _spread(rows, "rows", top, bottom):
        shown += ["".join(cell.itertext()).strip() for cell in _spread(row, "columns", left, right)]
    return shown


def _spread(items: Iterable[Any], kind: str, first: int, last: int) -> Iterable[Any]:
    # ODF writes equal neighbours once, with a count.
    runs = (repeat(item, int(item.get(f"{_TABLE}number-{kind}-repeated", 1))) for item in items)
    return islice((item for run in runs for item in run), first - 1, last)


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if isinstance(value, str) else json.dumps(value)


_READERS: dict[str, Callable[[Path, str], list[str]]] = {
    "text": _text,
    "folder": _folder,
    "ini": _ini,
    "json": _json,
    "prefs": _prefs,
    "sqlite": _sqlite,
    "xml": _xml,
    "cells": _cells,
}
