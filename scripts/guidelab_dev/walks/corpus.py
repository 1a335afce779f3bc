"""Many takes and their videos from one seed. What is already there is kept, so a run can be resumed."""

import os
import shutil
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from math import ceil
from multiprocessing import get_context, parent_process
from pathlib import Path
from random import Random
from threading import Thread

import cv2

from guidelab.bench.footage.rendering import render
from guidelab.bench.footage.take import LOG, Take
from guidelab.bench.footage.treatment import Preset, Treatment, choose
from guidelab.core.errors import GuidelabError
from guidelab.core.progress import progress
from guidelab.core.records import Record
from guidelab.core.store import check_folder

from .filming import film
from .interludes import render_interlude
from .subjects import SUBJECTS

TAKE_SECONDS = 75
_SEEDS_APART = 100_000  # so that two corpora share no take


class Summary(Record):
    folder: Path
    takes: int
    minutes: float
    videos: int
    apps: dict[str, float]  # minutes of each
    actions: dict[str, int]  # those that can be seen, by kind
    unsure: int
    failures: tuple[str, ...] = ()


def make_corpus(
    folder: Path, minutes: float = 120, seed: int = 0, apps: Sequence[str] = (), workers: int = 3
) -> Summary:
    """Record takes in `folder`/takes, going round the apps, and render each into `folder`/videos."""
    apps = _checked(apps)
    if not 0 < minutes <= 6000 or workers < 1:
        raise GuidelabError("A corpus needs at least one worker, and more than 0 but at most 6000 minutes")
    check_folder(folder, "takes", "videos/*")
    count = ceil(minutes * 60 / TAKE_SECONDS)
    jobs = [(apps[index % len(apps)], seed * _SEEDS_APART + index) for index in range(count)]
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    try:
        running = [pool.submit(_make, folder, *job, minutes * 60 / count) for job in jobs]
        failures = [done.result() for done in progress(as_completed(running), "Recording", count)]
    finally:
        pool.shutdown(cancel_futures=True)
    if all(failures):
        raise GuidelabError(f"No take could be recorded: {failures[0]}")
    render_interludes(folder, count // 8, seed)
    return summarise(folder).replace(failures=tuple(filter(None, failures)))


def render_take(take_folder: Path, videos: Path, count: int = 2) -> None:
    """Up to three videos of a take, the likeliest for its kind of hand first."""
    take = Take.read(take_folder / LOG)
    presets: list[Preset] = ["clean", "edited", "human"]
    if (take.made or {}).get("hand") == "human":
        presets = ["human", "edited", "human"]
        if take.app == "web":  # these stand for the applications that people record themselves
            presets = ["human", "human", "edited"]
    for index, preset in enumerate(presets[:count]):
        name = f"{take_folder.name}-{preset}{index}"
        if not (videos / f"{name}.truth.json").exists():
            render(take_folder, videos / name, preset, name, _cheaply(choose(take, preset, Random(name))))


def _cheaply(treatment: Treatment) -> Treatment:
    """At a high frame rate, encoding the frames that repeat takes most of the time and changes no pixel."""
    encoding = treatment.encoding
    return (
        treatment.replace(encoding=encoding.replace(skips_repeats=True)) if encoding.fps > 15 else treatment
    )


def render_interludes(folder: Path, count: int, seed: int) -> None:
    takes = [log.parent for log in sorted(folder.glob(f"takes/*/{LOG}"))]
    for number in progress(range(seed * _SEEDS_APART, seed * _SEEDS_APART + count), "Interludes"):
        out = folder / "videos" / f"slides-{number}-interlude0"
        if not out.with_suffix(".truth.json").exists():
            render_interlude(takes, out, number)


def summarise(folder: Path) -> Summary:
    takes = [Take.read(log) for log in sorted(folder.glob(f"takes/*/{LOG}"))]
    actions = [action for take in takes for action in take.actions]
    apps = sorted({take.app for take in takes})
    return Summary(
        folder=folder,
        takes=len(takes),
        minutes=round(sum(take.duration for take in takes) / 60, 1),
        videos=len(list(folder.glob("videos/*.truth.json"))),
        apps={app: round(sum(take.duration for take in takes if take.app == app) / 60, 1) for app in apps},
        actions=dict(Counter(action.action for action in actions if not action.unsure).most_common()),
        unsure=sum(bool(action.unsure) for action in actions),
    )


def _checked(apps: Sequence[str]) -> Sequence[str]:
    for app in apps:
        if app not in SUBJECTS:
            raise GuidelabError(f"There is no walk for {app!r}", f"Choose from {', '.join(SUBJECTS)}.")
        if not SUBJECTS[app].installed:
            raise GuidelabError(f"{SUBJECTS[app].app.command[0]} is not installed", category="os")
    if not (chosen := apps or [app for app, subject in SUBJECTS.items() if subject.installed]):
        raise GuidelabError("None of the applications to film is installed", "See docs/development.md.", "os")
    return chosen


def _start_worker() -> None:
    """A pool's workers would outlive a command that is killed, and go on filming."""
    cv2.setNumThreads(1)
    parent = parent_process()
    assert parent

    def follow_parent() -> None:
        parent.join()
        os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


def _make(folder: Path, app: str, seed: int, seconds: float) -> str:
    """Why the take failed, or nothing."""
    take_folder = folder / "takes" / f"{app}-{seed}"
    if not (take_folder / LOG).exists():
        try:
            film(app, seed, take_folder, seconds)
        except GuidelabError as error:
            shutil.rmtree(take_folder, ignore_errors=True)
            return f"{take_folder.name}: {error}"
    render_take(take_folder, folder / "videos")
    return ""
