"""A task's solution, played as a narrated tutorial, and the guide that is learned from it."""

import re
import shutil
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from ...core.errors import GuidelabError
from ...core.records import Record
from ...core.store import cached, write_atomically
from ...envs.appearance import Appearance
from ...knowledge.guide import Guide
from ..footage.hand import Hand, Style
from ..footage.recorder import Recorder
from ..footage.rendering import render
from .checks import problems
from .solving import actions_of
from .speech import Line, captions, dub, spoken
from .stage import Stage, staged
from .tasks import Task

_VERSION = 1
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
_BREATH = 0.25  # seconds between two lines


class Recording(Record):
    task: str
    video: Path
    captions: Path
    truth: Path  # the log of every input

    def copied_to(self, folder: Path, *, with_truth: bool = True) -> "Recording":
        names = ["video", "captions", *["truth"] * with_truth]
        copies = {name: folder / getattr(self, name).name for name in names}
        for name, copy in copies.items():
            write_atomically(copy, getattr(self, name).read_bytes())
        return self.replace(**copies)


def record(task: Task) -> Recording:
    """The task's tutorial, from the cache or played now. Its files bear its title, not the task's id."""
    taught, look = task.as_taught(), look_of(task)
    assert taught.tutorial
    name = " ".join(re.findall(r"\w+", taught.tutorial.title))[:80] or "tutorial"

    def files_in(folder: Path) -> Recording:
        video, subtitles, truth = (folder / f"{name}.{suffix}" for suffix in ("mp4", "en.vtt", "truth.json"))
        return Recording(task=task.id, video=video, captions=subtitles, truth=truth)

    shown = (taught.app, taught.config, taught.solution, taught.tutorial, taught.source_keys(), look)
    shown += (taught.command,) * bool(taught.command)
    return files_in(cached("tutorials", _VERSION, shown, lambda folder: _film(task, files_in(folder))))


def learned(task: Task) -> Guide:
    """What `gl.learn` makes of the tutorial, in a folder with nothing but its video and captions."""
    from ...api.learn import learn_one

    recording = record(task)
    with TemporaryDirectory() as folder:
        return learn_one(recording.copied_to(Path(folder), with_truth=False).video)


def look_of(task: Task) -> Appearance:
    if task.app in ("calc", "writer") and any(move.icon for move in task.solution):
        return _LOOKS[1]  # LibreOffice 7 keeps its black icons on a dark theme, where nobody sees them
    return _LOOKS[zlib.crc32(task.id.encode()) % len(_LOOKS)]


def _film(task: Task, files: Recording) -> None:
    taught, asked = task.as_taught(), task.filled()
    assert taught.tutorial
    with TemporaryDirectory() as scratch:
        take = Path(scratch) / "take"
        with staged(taught, look_of(task), _OTHER_QT_STYLE) as stage:
            lines = _present(stage, take)
            if failed := stage.judge():
                raise GuidelabError(f"The tutorial of {task.id} did not do its task: {failed[0]}")
            checks = (*asked.evaluator.checks, *asked.evaluator.untouched)
            if task.tutorial and task.tutorial.values and not problems(checks, stage.desktop.home):
                raise GuidelabError(
                    f"The checks of {task.id} pass with the tutorial's values", "Tighten them."
                )
        silent = render(take, Path(scratch) / "silent")
        dub(silent, lines, files.video, taught.tutorial.title)
        shutil.copy(silent.with_suffix(".truth.json"), files.truth)
    write_atomically(files.captions, captions(lines))


def _present(stage: Stage, take: Path) -> list[Line]:
    """Play the solution while it is recorded, and return what was said when."""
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
            sleep(max(0, self.lines[-1].end + _BREATH - self.recorder.now()))
