"""The base of every typed record, and how records are read from files."""

from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from .errors import GuidelabError
from .store import write_atomically


class Unreadable(GuidelabError):
    """A file is damaged, and not merely of a newer format."""


class Record(BaseModel):
    """Frozen, and strict about names, so that a misspelled field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The module of `views` whose `to_html(record)` shows this record in a notebook.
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

    def write(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(indent=1, exclude_none=True))

    def _repr_html_(self) -> str | None:
        return import_module(f"..views.{self.view}", __package__).to_html(self) if self.view else None


def first_problem(error: ValidationError) -> str:
    """A validation error in one line, such as `steps.3.x: Input should be a valid integer`."""
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    message = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
