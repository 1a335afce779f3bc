"""The base of every typed record, and how records are read from files."""

import json
import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from .errors import Category, GuidelabError
from .secrets import mask
from .store import write_atomically


class Unreadable(GuidelabError):
    """A file is damaged, and not merely of a newer format."""


class Record(BaseModel):
    """Frozen, and strict about names, so that a misspelled field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The name under which views/records.py shows this record in a notebook.
    view: ClassVar[str | None] = None

    def replace(self, **changes: Any) -> Self:
        """A checked copy with some fields changed."""
        return self.model_validate({**vars(self), **changes})

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))
        except ValidationError as error:
            if other := [each["input"] for each in error.errors() if each["loc"] == ("format",)]:
                message = f"Cannot read {path}: its format {other[0]!r:.20} is not known"
                raise GuidelabError(message, "Update guidelab.") from None
            raise Unreadable(f"Cannot read {path}: {first_problem(error)}") from None

    @classmethod
    def intact(cls, path: Path) -> Self | None:
        """None if the file is absent or damaged, as after a power cut. A later format is refused."""
        try:
            return cls.read(path)
        except (FileNotFoundError, Unreadable):
            return None

    def write(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(indent=1, exclude_none=True))

    def _repr_html_(self) -> str | None:
        from ..views.records import html_of  # an import upwards, which pyproject.toml names

        return html_of(self) if self.view else None


def parse_json(text: str | bytes, **options: Any) -> Any:
    """Like `json.loads`, but all that cannot be read, or could not be stored again, is a ValueError."""
    try:
        return storable(json.loads(text, **options))
    except json.JSONDecodeError as error:
        near = error.doc[max(0, error.pos - 12) : error.pos + 12].split()
        place = f"line {error.lineno}, near `{' '.join(near)}`"
        raise ValueError(
            f"{error.msg.removesuffix(' at')} in {place}" if error.doc.strip() else "it is empty"
        ) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def storable(data: Any) -> Any:
    """JSON can spell half of an emoji, which is no text."""
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise ValueError(f"it holds {error.object[error.start]!a}, which is half of a character") from None
    return data


def read_json(path: Path) -> object:
    """A JSON file that a person or another program wrote. NaN, pandas' empty cell, is read as null."""
    if not path.is_file():
        raise GuidelabError(f"There is no file {path}", "Check the path.")
    try:
        return parse_json(path.read_bytes(), parse_constant=lambda _: None)
    except ValueError as error:
        raise GuidelabError(f"Cannot read {path} as JSON: {error}") from None


def read_toml(path: Path, **options: Any) -> dict[str, Any]:
    """A TOML file that a person wrote. An error quotes the line."""
    try:
        return tomllib.loads(text := path.read_text(encoding="utf-8-sig"), **options)
    except UnicodeDecodeError:
        raise GuidelabError(f"Cannot read {path}: it is not in UTF-8", "Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else text.strip().rpartition("\n")[2]
        remedy = "Use plain spaces and straight quotes, and single quotes around a Windows path."
        raise GuidelabError(f"Cannot read {path}: {error}: {line[:80]!r}", remedy) from None


def map_texts(data: Any, change: Callable[[str], str]) -> Any:
    """Plain data with each of its texts changed."""
    if isinstance(data, dict):
        return {name: map_texts(value, change) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [map_texts(each, change) for each in data]
    return change(data) if isinstance(data, str) else data


def masked(data: Any, known: Collection[str] = ()) -> Any:
    """Plain data with the secrets in all its texts masked: those that are `known`, and by their form."""
    return map_texts(data, lambda text: mask(text, known))


@contextmanager
def validating(cause: str, remedy: str = "", category: Category = "input") -> Iterator[None]:
    """Turn a record's validation error into one line for the user: the `cause`, then the first problem."""
    try:
        yield
    except ValidationError as error:
        raise GuidelabError(f"{cause}: {first_problem(error)}", remedy, category) from None


def first_problem(error: ValidationError) -> str:
    """A validation error in one line, such as `steps.3.x: Input should be a valid integer`."""
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    message = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
