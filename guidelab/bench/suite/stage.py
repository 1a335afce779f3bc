"""Setting a task up on a private screen, and judging what was done there."""

import shlex
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from signal import SIGINT, SIGTERM

import psutil

from ...core.actions import Action
from ...core.errors import GuidelabError
from ...core.store import write_atomically
from ...envs.appearance import Appearance
from ...envs.documents import version_of
from ...envs.launching import known_app, leading_variables
from ...envs.profiles import APPS
from ...envs.settling import wait_for
from ...envs.virtual import VirtualDesktop
from ...envs.xvfb import Program, find_program
from .checks import problems
from .tasks import Task

TASK_LOOK = Appearance(width=1280, height=800, maximized=True)

# GSettings go to a text file, which a check can read, instead of dconf's database.
_VARIABLES = {"GSETTINGS_BACKEND": "keyfile"}
# Services that hold an application's settings in memory until they end.
_SETTINGS_SERVICES = ("xfconfd",)
_PATIENCE = 60  # seconds
_QUITTING = 20  # the same, for an application that may be asking whether to save


@dataclass(frozen=True)
class StagedTask:
    """A task's application, running. `task` has its values filled in."""

    task: Task
    desktop: VirtualDesktop
    program: Program
    keeper: psutil.Process  # the parent of every process on the screen

    def judge(self) -> list[str]:
        """End the application, so that it stores all it has, and say which checks do not hold."""
        evaluator = self.task.evaluator
        # Buttons that are pressed by a key act only after their animation.
        self._perform(Action(action="wait", seconds=0.5))
        if evaluator.save:
            self._save(self.desktop.home / evaluator.save)
        self._quit()
        return problems((*evaluator.checks, *evaluator.untouched), self.desktop.home)

    def _shortcut(self, keys: str) -> None:
        self.desktop.leave_dialogs()  # what they hold was never confirmed
        self._perform(Action(action="key", keys=keys))

    def _save(self, document: Path) -> None:
        before = version_of(document)
        self._shortcut("ctrl+s")
        if wait_for(lambda: version_of(document) != before, _PATIENCE):
            self.desktop.settle()

    def _perform(self, action: Action) -> None:
        self.desktop.perform(action)
        self.desktop.settle()

    def _quit(self) -> None:
        neighbours = self.keeper.children(recursive=True)
        if keys := self.task.evaluator.quit:
            self._shortcut(keys)
            wait_for(lambda: self.program.exit_code() is not None, _QUITTING)
        if self.program.exit_code() is None:
            # Asked to terminate, Chromium takes it for a log-out and drops bookmarks that it has not stored.
            _end(self.program.pid, SIGINT if Path(self.program.name).name == "chromium" else SIGTERM)
        for process in neighbours:
            with suppress(psutil.NoSuchProcess):
                if process.name() in _SETTINGS_SERVICES:
                    _end(process.pid, SIGTERM)


@contextmanager
def staged(
    task: Task, look: Appearance = TASK_LOOK, variables: Mapping[str, str] | None = None
) -> Iterator[StagedTask]:
    """A new screen with the files of a filled task, and its application ready for input."""
    name, *arguments = shlex.split(task.command) or [task.app]
    if known := known_app(name):
        arguments += APPS[known].offline
    with VirtualDesktop(appearance=look) as desktop:
        for setup in task.config:
            content = (task.files / setup.source).read_bytes() if setup.source else setup.text
            write_atomically(desktop.home / setup.path, content)
        opened = [desktop.home / setup.path for setup in task.config if setup.type == "open"]
        program = desktop.launch(name, *arguments, *opened, env={**_VARIABLES, **(variables or {})})
        yield StagedTask(task, desktop, program, psutil.Process(program.pid).parent())


def runnable(tasks: Sequence[Task]) -> list[Task]:
    """As `installed`, but it is an error if none is."""
    if not any(map(is_installed, tasks)):
        raise GuidelabError(f"Not installed: {_apps(tasks)}", "docs/suite.md lists the packages.", "os")
    return installed(tasks)


def installed(tasks: Sequence[Task]) -> list[Task]:
    """The tasks whose applications are installed. Those that are left out are named in a warning."""
    if missing := [task for task in tasks if not is_installed(task)]:
        left_out = f"{len(missing)} of {len(tasks)} tasks are left out"
        warnings.warn(f"{left_out}. Not installed: {_apps(missing)}.", stacklevel=1)
    return [task for task in tasks if task not in missing]


def _apps(tasks: Sequence[Task]) -> str:
    return ", ".join(sorted({task.app for task in tasks}))


def is_installed(task: Task) -> bool:
    command = task.filled().command if "{{" in task.command else task.command  # filling a task is slow
    name = (shlex.split(leading_variables(command)[1]) or [task.app])[0]
    program = APPS[known].command[0] if (known := known_app(name)) else name
    return "/" in program or find_program(program) is not None  # a path may lead into the task's own home


def _end(pid: int, signal: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.send_signal(signal)
        wait_for(lambda: not process.is_running(), _PATIENCE)
