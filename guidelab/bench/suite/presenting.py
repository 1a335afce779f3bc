"""A task's solution, played and narrated on another screen than the task's, as a raw take."""

import zlib
from contextlib import closing
from pathlib import Path
from time import sleep

from ...core.errors import GuidelabError
from ...core.store import home
from ...envs.appearance import Appearance
from ..footage.hand import Hand, Style
from ..footage.recorder import Recorder
from .checks import problems
from .solving import actions_of, keep_screen
from .speech import BREATH, Line, spoken
from .stage import StagedTask, staged
from .tasks import Task

# None has the size or the theme of the screen on which tasks are run.
_LOOKS = (
    Appearance(width=1366, height=768, theme="Adwaita-dark", window_theme="Onyx", maximized=True),
    Appearance(
        width=1600, height=900, theme="HighContrast", window_theme="Natura", font_size=11, maximized=True
    ),
    Appearance(
        width=1920, height=1080, theme="Adwaita-dark", window_theme="Onyx", font_size=12, maximized=True
    ),
)
_OTHER_QT_STYLE = {"QT_STYLE_OVERRIDE": "Windows"}
_STYLE = Style(slowness=1.2, curve=0.06, pause=(0.5, 0.8))


def look_of(task: Task) -> Appearance:
    if task.app in ("calc", "writer") and any(move.icon for move in task.solution):
        return _LOOKS[1]  # LibreOffice 7 keeps its black icons on a dark theme, where nobody sees them
    return _LOOKS[zlib.crc32(task.id.encode()) % len(_LOOKS)]


def present(task: Task, take: Path) -> list[Line]:
    """Record the tutorial into the folder `take`, and return what was said when."""
    taught, asked = task.as_taught(), task.filled()
    with staged(taught, look_of(task), _OTHER_QT_STYLE) as stage:
        try:
            lines = _play(stage, take)
        except GuidelabError as error:
            message = f"The tutorial of {task.id} could not be played. {error.message}"
            keep_screen(stage.desktop.observe(), folder := home() / "verify" / task.id)
            raise GuidelabError(message, f"Its last screen is in {folder}.", error.category) from error
        if failed := stage.judge():
            raise GuidelabError(f"The tutorial of {task.id} did not do its task: {failed[0]}")
        checks = (*asked.evaluator.checks, *asked.evaluator.untouched)
        if taught.instruction != asked.instruction and not problems(checks, stage.desktop.home):
            raise GuidelabError(f"The checks of {task.id} pass with the tutorial's values", "Tighten them.")
    return lines


def _play(stage: StagedTask, take: Path) -> list[Line]:
    task, desktop = stage.task, stage.desktop
    assert task.tutorial
    recorder = Recorder(desktop.screen, take, app=task.app, title=task.tutorial.title)
    with recorder, closing(Hand(desktop.screen, recorder, _STYLE, zlib.crc32(task.id.encode()))) as hand:
        voice = _Voice(recorder)
        voice.say(task.tutorial.intro)
        for move in task.solution:
            actions, words = actions_of(move, desktop), move.say
            while True:
                # However long the application and the search for a target take, the viewer does not wait.
                with recorder.paused():
                    desktop.settle()
                    action = next(actions, None)
                if action is None:
                    break
                sleep(0.3)
                voice.say(words)
                words = ""
                hand.perform(action, note=None if action.target else move.target or None)
        voice.say(task.tutorial.outro)
        voice.finish()
        sleep(0.8)
    return voice.lines


class _Voice:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.lines: list[Line] = []

    def say(self, text: str) -> None:
        """Begin a line after the last one, and return halfway through it: people act while they talk."""
        if text.strip():
            with self.recorder.paused():
                line = spoken(text)
            self.finish()
            self.lines.append(line._replace(start=self.recorder.now()))
            sleep(line.seconds / 2)

    def finish(self) -> None:
        if self.lines:
            sleep(max(0, self.lines[-1].end + BREATH - self.recorder.now()))
