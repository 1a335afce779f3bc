"""A task of the local suite, and the files in which tasks are kept."""

import shlex
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, Self

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator, Field, ValidationError, model_validator

from ...core.actions import Action
from ...core.errors import GuidelabError
from ...core.records import Record, first_problem
from ...core.store import content_key
from ...envs.profiles import APPS

DATA = Path(__file__).parents[2] / "data" / "suite"

Split = Literal["development", "held_out"]
Group = Literal["tutorial", "no_tutorial", "infeasible"]

_TEMPLATES = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)


def _stays_inside(path: str) -> str:
    if not path or path.startswith("/") or ".." in PurePosixPath(path).parts:
        raise ValueError(f"{path!r} must be a path inside the home folder, such as Documents/notes.txt")
    return path


InHome = Annotated[str, AfterValidator(_stays_inside)]


class Setup(Record):
    """A file that is there at the start: `source` from the suite's `files` folder, or else `text`."""

    type: Literal["copy", "open"]  # the application starts with those that are `open`
    path: InHome
    source: InHome | None = None
    text: str = ""


class Check(Record):
    """What `query` must find in one of the application's files. `checks.py` has a reader for each type."""

    type: Literal["text", "folder", "ini", "json", "prefs", "sqlite", "xml", "cells"]
    path: InHome
    query: str = ""
    expected: tuple[str, ...]


class Evaluator(Record):
    func: Literal["checks", "infeasible"] = "checks"
    save: InHome | None = None  # a document that is saved for the agent, as OSWorld's `postconfig` does
    quit: str = ""  # the shortcut that ends an application which stores nothing when a signal ends it
    checks: tuple[Check, ...] = ()
    untouched: tuple[Check, ...] = ()  # what nobody asked to change, though the tutorial may change it


class Move(Action):
    """One step of a solution. It names its target, whose place is looked up when it is played."""

    role: str = ""  # tells the target from others with its text
    icon: bool = False  # the target's name is not shown on the screen, so the input log leaves it out
    onto: str = ""  # where a drag ends
    until: str = ""  # scroll on until this shows
    say: str = ""
    aside: bool = False  # the tutorial shows it, and the task does not ask for it

    @model_validator(mode="after")
    def _has_no_place(self) -> Self:
        if self.point or self.to:
            raise ValueError("name the `target`; a solution holds no coordinates")
        if self.action not in ("type", "key") and not (self.target or self.role):
            raise ValueError(f"a {self.action} needs a `target` or a `role`")
        return self


class Tutorial(Record):
    title: str = Field(min_length=1)
    intro: str = ""
    outro: str = ""
    values: dict[str, str] = Field(default_factory=dict)  # in place of the task's


class Task(Record):
    """`{{ name }}` in any text stands for one of `values`; `filled` puts them in."""

    format: Literal[1] = 1
    id: str = Field(pattern=r"^\w[\w.-]*$")
    app: str  # tasks with the same one share their tutorials
    command: str = ""  # starts an application that has no profile
    instruction: str
    split: Split = "development"
    values: dict[str, str] = Field(default_factory=dict)
    approved: tuple[str, ...] = ()  # the labels of risky controls that the instruction asks to use
    config: tuple[Setup, ...] = ()
    evaluator: Evaluator
    solution: tuple[Move, ...] = ()
    tutorial: Tutorial | None = None
    files: Path = Field(default=DATA / "files", exclude=True)

    @model_validator(mode="after")
    def _can_start(self) -> Self:
        if not self.command.strip() and self.app not in APPS:
            raise ValueError(f"no app is called {self.app!r}; give its `command`, or use {', '.join(APPS)}")
        try:
            shlex.split(self.command)
        except ValueError:
            raise ValueError("a quote in `command` is not closed") from None
        return self

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.evaluator.func == "infeasible":
            if self.solution or self.tutorial or self.evaluator.checks:
                raise ValueError("an infeasible task has no solution, tutorial or checks")
        elif not (self.solution and self.evaluator.checks):
            raise ValueError("a task needs a `solution` and `evaluator.checks`")
        if self.tutorial and (unknown := self.tutorial.values.keys() - self.values.keys()):
            raise ValueError(f"the tutorial's value `{min(unknown)}` is not among the task's `values`")
        return self

    @property
    def group(self) -> Group:
        if self.evaluator.func == "infeasible":
            return "infeasible"
        return "tutorial" if self.tutorial else "no_tutorial"

    def filled(self) -> Self:
        """The task as it is run."""
        asked = self.replace(solution=[move for move in self.solution if not move.aside])
        return asked._with(self.values)

    def as_taught(self) -> Self:
        """The task as its tutorial shows it: with the tutorial's values, and with the asides."""
        if not self.tutorial:
            raise GuidelabError(f"The task {self.id} has no tutorial")
        shown = self.replace(evaluator=self.evaluator.replace(untouched=()))
        return shown._with(self.values | self.tutorial.values)

    def source_keys(self) -> list[str]:
        """Digests of the files that the set-up copies, once the values are filled in."""
        return [content_key(self.files / setup.source) for setup in self.config if setup.source]

    def _with(self, values: dict[str, str]) -> Self:
        def fill(part: Any) -> Any:
            if isinstance(part, dict):
                return {name: fill(item) for name, item in part.items()}
            if isinstance(part, tuple):
                return [fill(item) for item in part]
            if isinstance(part, str) and "{{" in part:
                return _TEMPLATES.from_string(part).render(values)
            return part

        return self.replace(**fill(self.model_dump()) | {"values": values})


def read_task(path: Path) -> Task:
    """The task in a TOML file. Its id is the file's name, and what it copies lies in `../files`."""
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        task = Task.model_validate(
            {"id": path.stem, **fields, "files": path.absolute().parent.parent / "files"}
        )
        task.filled().source_keys()
        if task.tutorial:
            task.as_taught().source_keys()
    except ValidationError as error:
        raise GuidelabError(f"Cannot read {path}: {first_problem(error)}") from None
    except tomllib.TOMLDecodeError as error:
        remedy = "Write plain TOML, with straight quotes and ordinary spaces."
        raise GuidelabError(f"Cannot read {path}: {error}", remedy) from None
    except (OSError, UnicodeDecodeError, TemplateError) as error:
        raise GuidelabError(f"Cannot read {path}: {error}") from None
    return task


def load_tasks(
    names: Sequence[str] = (), apps: Sequence[str] = (), split: Split | None = None, folder: Path = DATA
) -> list[Task]:
    """The tasks in `folder/tasks`, or those whose ids match `names` (`calc-*`), of these apps and split."""
    tasks = [read_task(path) for path in sorted((folder / "tasks").glob("*.toml"))]
    if not tasks:
        raise GuidelabError(f"No task files in {folder / 'tasks'}")
    for name in names:
        if not any(fnmatchcase(task.id, name) for task in tasks):
            raise GuidelabError(f"No task is called {name}", "See `guidelab suite --list`.")
    known = sorted({task.app for task in tasks})
    for app in apps:
        if app not in known:
            raise GuidelabError(f"No task uses the app {app}", f"Choose from {', '.join(known)}.")
    chosen = [
        task
        for task in tasks
        if (not names or any(fnmatchcase(task.id, name) for name in names))
        and (not apps or task.app in apps)
        and split in (None, task.split)
    ]
    if not chosen:
        raise GuidelabError("No task fits all of these filters", "See `guidelab suite --list`.")
    return chosen
