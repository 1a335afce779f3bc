"""Playing a task's solution, and proving with it that the task's checks mean something."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from time import monotonic

from ...core.actions import Action
from ...core.elements import MENU_ROLES, Element
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.geometry import Point
from ...core.pictures import encode
from ...core.records import Record
from ...core.store import home, lock, write_atomically
from ...envs.virtual import VirtualDesktop
from .stage import staged
from .tasks import SolutionStep, Task

_PATIENCE = 60  # seconds for a target to appear
_MOST_SCROLLS = 40


class Proof(Record):
    task: str
    problem: str = ""  # empty if the checks fail before the solution and pass after it
    folder: Path | None = None  # if the solution failed: its last screen, and the files that it changed


def verify(task: Task) -> Proof:
    """Judge the task twice, on two screens: untouched, and solved. An infeasible one only has to start."""
    task, folder = task.filled(), home() / "verify" / task.id
    with lock(folder):
        shutil.rmtree(folder, ignore_errors=True)
        try:
            with staged(task) as stage:
                if not stage.judge() and task.solution:
                    return Proof(task=task.id, problem="Its checks pass although nothing was done")
            problem = "; ".join(_solved(task, folder)) if task.solution else ""
        except (GuidelabError, OSError) as error:
            problem = str(error)
        if not problem:
            shutil.rmtree(folder, ignore_errors=True)
        return Proof(task=task.id, problem=problem, folder=folder if folder.exists() else None)


def _solved(task: Task, folder: Path) -> list[str]:
    """Play and judge the solution. `folder` gets what an author needs to mend it."""
    with staged(task) as stage:
        desktop = stage.desktop
        desktop.keep_files(folder / "home")
        try:
            for move in task.solution:
                for action in actions_of(move, desktop):
                    desktop.perform(action)
                    desktop.settle()
        finally:
            keep_screen(desktop.observe(), folder)
        return stage.judge()


def keep_screen(seen: Observation, folder: Path) -> None:
    write_atomically(folder / "screen.png", encode(seen.picture))
    rows = (f"{each.role}\t{each.text!r}\t{each.value!r}\n" for each in seen.tree or seen.elements)
    write_atomically(folder / "controls.txt", "".join(rows))


def actions_of(move: SolutionStep, desktop: VirtualDesktop) -> Iterator[Action]:
    """The inputs that a move takes on this screen. Perform each before asking for the next."""
    action = Action(**move.model_dump(include=set(Action.model_fields)))
    if move.action not in ("type", "key"):
        element = _awaited(desktop, move.target, move.role)
        x, y = _aim(element)
        unnamed = move.icon or move.action == "scroll"
        end = _awaited(desktop, move.onto, "").box.centre if move.onto else None
        action = action.replace(x=x, y=y, to=end, target="" if unnamed else move.target)
    if not move.until:
        yield action
        return
    for _ in range(_MOST_SCROLLS):
        if desktop.observe().named(move.until):
            return
        yield action
    raise GuidelabError(f'Scrolling never showed "{move.until}"', category="grounding")


def _aim(element: Element) -> Point:
    box = element.box
    x, y = box.centre
    if element.role == "spin button":  # its middle may be one of its arrows
        return box.left + box.height * 3 // 5, y
    # On the way to an item's middle, a hand would open the next menu; a box's middle may lie past its label.
    if element.role in (*MENU_ROLES, "check box", "radio button"):
        return min(x, box.left + 2 * box.height), y
    return x, y


def _awaited(desktop: VirtualDesktop, name: str, role: str) -> Element:
    deadline = monotonic() + _PATIENCE
    while not (element := _find(desktop.observe(), name, role)):
        if monotonic() > deadline:
            wanted = " ".join(filter(None, (role, name and f'"{name}"')))
            raise GuidelabError(f"The solution's target is not on the screen: {wanted}", category="grounding")
        desktop.settle()
    return element


def _find(seen: Observation, name: str, role: str) -> Element | None:
    if name:
        return seen.named(name, role)
    with_role = (element for element in seen.tree if element.role == role)
    return min(with_role, key=lambda element: (element.layer, -element.box.area), default=None)
