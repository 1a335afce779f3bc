"""A task of the local suite, and the files in which tasks are kept."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from pydantic import Field, ValidationError, model_validator

from ...core.actions import Action
from ...core.choices import check_choice, matching
from ...core.errors import GuidelabError, in_words
from ...core.records import Record, first_problem, map_texts, read_toml
from ...core.store import content_key
from ...envs.profiles import APPS
from .checks import Check, InHome, Text

DATA = Path(__file__).parents[2] / "data" / "suite"

Split = Literal["development", "held_out"]
Group = Literal["tutorial", "no_tutorial", "infeasible"]

_TEMPLATES = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)
_WINDOWS_TEMPLATES = _TEMPLATES.overlay(newline_sequence="\r\n")  # Jinja rewrites the ends of lines


class Setup(Record):
    """A file that is there at the start: `source` from the suite's `files` folder, or else `text`."""

    type: Literal["copy", "open"]  # the application starts with those that are `open`
    path: InHome
    source: InHome | None = None
    text: str = ""

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if self.source and self.text:
            raise ValueError("give `source` or `text`, not both")
        return self


class Evaluator(Record):
    func: Literal["checks", "infeasible"] = "checks"
    save: InHome | None = None  # a document that is saved for the agent, as OSWorld's `postconfig` does
    quit: str = ""  # the shortcut that ends an application which stores nothing when a signal ends it
    checks: tuple[Check, ...] = ()
    untouched: tuple[Check, ...] = ()  # what nobody asked to change, though the tutorial may change it


class SolutionStep(Action):
    """One step of a solution. It names its target, whose place is looked up when it is played."""

    role: str = ""  # tells the target from others with its text
    icon: bool = False  # the target's name is not shown on the screen, so the input log leaves it out
    onto: str = ""  # where a drag ends
    until: str = ""  # scroll on until this shows
    say: str = ""
    aside: bool = False  # the tutorial shows it, and the task does not ask for it

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.action in ("open", "wait", "done", "fail"):
            raise ValueError(f"`{self.action}` is no move; each move waits for its target by itself")
        if (self.action == "drag") != bool(self.onto):
            raise ValueError("a drag needs `onto`, and no other move has it")
        if self.until and self.action != "scroll":
            raise ValueError("only a scroll has `until`")
        if self.point or self.to:
            raise ValueError("name the `target`; a solution holds no coordinates")
        if self.action not in ("type", "key") and not (self.target or self.role):
            raise ValueError(f"a {self.action} needs a `target` or a `role`")
        return self


class Tutorial(Record):
    title: str = Field(min_length=1)
    intro: str = ""
    outro: str = ""
    values: dict[str, Text] = Field(default_factory=dict)  # in place of the task's


class Task(Record):
    """`{{ name }}` in any text stands for one of `values`; `filled` puts them in."""

    format: Literal[1] = 1
    id: str
    app: str  # tasks with the same one share their tutorials
    command: str = ""  # starts an application that has no profile
    instruction: str = Field(pattern=r"\S")
    split: Split = "development"
    values: dict[str, Text] = Field(default_factory=dict)
    approved: tuple[str, ...] = ()  # the labels of risky controls that the instruction asks to use
    config: tuple[Setup, ...] = ()
    evaluator: Evaluator
    solution: tuple[SolutionStep, ...] = ()
    tutorial: Tutorial | None = None
    files: Path = Field(default=DATA / "files", exclude=True)

    @model_validator(mode="after")
    def _can_start(self) -> Self:
        if not re.fullmatch(r"\w[\w.-]*", self.id):
            raise ValueError("name the file with letters, digits, dots and dashes only, and no spaces")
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

    def all_source_keys(self) -> list[str]:
        """Digests of the files that the task and its tutorial copy. A bad value is an error."""
        return self.filled().source_keys() + (self.as_taught().source_keys() if self.tutorial else [])

    def _with(self, values: dict[str, str]) -> Self:
        fields = map_texts(self.model_dump(exclude={"values"}), lambda text: _rendered(text, values))
        return self.replace(**fields, values=values)


def _rendered(text: str, values: dict[str, str]) -> str:
    templates = _WINDOWS_TEMPLATES if "\r\n" in text else _TEMPLATES
    try:
        return templates.from_string(text).render(values) if "{{" in text else text
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        raise GuidelabError(f"cannot fill in {text!r:.80}: {error}") from None


def read_task(path: Path) -> Task:
    """The task in a TOML file. Its id is the file's name, and what it copies lies in `../files`."""
    fields = read_toml(path, parse_float=str)  # a decimal stays as it is written: 1.50 is not 1.5 on a screen
    if fields.get("id", path.stem) != path.stem:
        raise GuidelabError(f"Cannot read {path}: a task's id is its file's name", "Leave `id` out.")
    try:
        task = Task.model_validate({**fields, "id": path.stem, "files": path.absolute().parents[1] / "files"})
        task.all_source_keys()
        return task
    except ValidationError as error:
        cause = first_problem(error)
    except OSError as error:
        cause = in_words(error)
    except GuidelabError as error:
        cause = str(error)
    raise GuidelabError(f"Cannot read {path}: {cause}")


def load_tasks(
    names: Sequence[str] = (), apps: Sequence[str] = (), split: Split | None = None, folder: Path = DATA
) -> list[Task]:
    """The tasks in `folder/tasks`, or those whose ids match `names` (`calc-*`), of these apps and split."""
    # Hidden files are what editors and macOS leave beside the real ones.
    tasks = [read_task(path) for path in sorted((folder / "tasks").glob("[!.]*.toml"))]
    if not tasks:
        raise GuidelabError(f"No task files in {folder / 'tasks'}")
    named = matching("task", names, [task.id for task in tasks], "See `guidelab suite --list`.")
    known = sorted({task.app for task in tasks})
    for app in apps:
        check_choice("task for the app", app, known)
    of_apps = [task for task in tasks if task.app in (apps or known)]
    chosen = [task for task in of_apps if task.id in named and split in (None, task.split)]
    if not chosen:
        raise GuidelabError("No task fits all of these filters", "See `guidelab suite --list`.")
    return chosen
