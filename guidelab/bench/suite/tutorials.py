"""A task's tutorial as it is published, and the guide that is learned from it."""

import json
import re
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from ...api.learn import learn_one
from ...core.errors import GuidelabError
from ...core.input_log import InputLog
from ...core.records import Record
from ...core.store import cached, check_ours, write_atomically
from ...knowledge.guide import Guide
from ..footage.rendering import render
from ..footage.take import LOG, Take
from ..footage.treatment import Preset, choose
from .presenting import look_of, present
from .speech import captions, dub, voice_over
from .tasks import Task

_VERSION = 1
_SCRIPT = "script.json"  # beside a take: what was said when


class Recording(Record):
    task: str
    video: Path
    captions: Path
    truth: Path  # the log of every input

    def copied_to(self, folder: Path, *, with_truth: bool = True) -> "Recording":
        names = ["video", "captions", *["truth"] * with_truth]
        copies = {name: folder / getattr(self, name).name for name in names}
        for name, copy in copies.items():
            check_ours(copy, getattr(self, name).read_bytes())  # only the same file may be there
        for name, copy in copies.items():
            write_atomically(copy, getattr(self, name).read_bytes())
        return self.replace(**copies)


def record(task: Task, preset: Preset = "clean", seed: int = 0) -> Recording:
    """The task's tutorial, from the cache or made now. Its files bear its title, not the task's id.

    It is played once; every preset and seed is another treatment of that take.
    """
    variant = () if (preset, seed) == ("clean", 0) else (preset, seed)
    name = "-".join(map(str, (file_name(task), *variant)))

    def files_in(folder: Path) -> Recording:
        video, subtitles, truth = (folder / f"{name}.{suffix}" for suffix in ("mp4", "en.vtt", "truth.json"))
        return Recording(task=task.id, video=video, captions=subtitles, truth=truth)

    def build(folder: Path) -> None:
        _publish(_take_of(task), files_in(folder), preset, f"{task.id}-{seed}")

    return files_in(cached("tutorials", _VERSION, (*_shown(task), *variant), build))


def file_name(task: Task) -> str:
    tutorial = task.as_taught().tutorial
    assert tutorial
    return " ".join(re.findall(r"\w+", tutorial.title))[:80] or "tutorial"


def learned(task: Task) -> Guide:
    """What `gl.learn` makes of the tutorial, in a folder with nothing but its video and captions."""
    recording = record(task)
    with TemporaryDirectory() as folder:
        return learn_one(recording.copied_to(Path(folder), with_truth=False).video)


def _shown(task: Task) -> tuple[object, ...]:
    """All that can be seen or heard in a task's tutorial."""
    taught = task.as_taught()
    shown = (taught.app, taught.config, taught.solution, taught.tutorial, taught.source_keys(), look_of(task))
    return (*shown, taught.command) if taught.command else shown


def _take_of(task: Task) -> Path:
    def build(folder: Path) -> None:
        try:
            lines = present(task, folder)
        except GuidelabError:  # a busy machine can spoil one take, which must not end a whole suite
            shutil.rmtree(folder)
            folder.mkdir()
            lines = present(task, folder)
        write_atomically(folder / _SCRIPT, json.dumps([(line.start, line.text) for line in lines]))

    return cached("takes", _VERSION, _shown(task), build)


def _publish(folder: Path, files: Recording, preset: Preset, seed: str) -> None:
    take = Take.read(folder / LOG)
    treatment = choose(take, preset, Random(f"{preset}-{seed}"))
    # A tutorial has a voice, and a GIF could not carry it.
    treatment = treatment.replace(encoding=treatment.encoding.replace(codec="h264"))
    with TemporaryDirectory() as scratch:
        silent = render(folder, Path(scratch) / "silent", preset, seed, treatment)
        shutil.copy(silent.with_suffix(".truth.json"), files.truth)
        truth = InputLog.read(files.truth)
        # The voice keeps its place among the inputs, wherever the edits have moved those.
        script = [
            (float(np.interp(time, _landmarks(take), _landmarks(truth))), text)
            for time, text in json.loads((folder / _SCRIPT).read_bytes())
        ]
        lines = voice_over(script, truth.duration)
        dub(silent, lines, files.video, take.title)
    write_atomically(files.captions, captions(lines))


def _landmarks(truth: InputLog) -> list[float]:
    return [0, *(time for action in truth.actions for time in (action.time, action.end)), truth.duration]
