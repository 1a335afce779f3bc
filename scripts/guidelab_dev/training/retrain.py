"""From labelled recordings and a seed to a folder of networks."""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from guidelab.annotate.decide import Calibration
from guidelab.bench.scoring import Outcome
from guidelab.bench.steps import Accuracy, outcomes_of, summarise
from guidelab.core.inference import SHIPPED
from guidelab.core.input_log import InputLog, log_path
from guidelab.core.progress import progress
from guidelab.core.records import Record
from guidelab.core.store import check_folder

from . import examples, pointer, scenes, steps
from .calibration import Judged, calibrated, judged_candidates
from .fitting import DEVICE

_MEMBERS = 2
_REAL_SHARE = 0.7  # of the windows in the second stage
_SIMULATED = -1  # stands for the fold of a simulation


@dataclass(frozen=True)
class Effort:
    """The defaults are the sizes with which the step networks that ship were trained."""

    simulations: int = 1130
    variants: int = 2  # of each real recording
    first_batches: int = 4500  # on simulations alone
    second_batches: int = 900  # on both
    pointer_batches: int = 0  # 0 keeps the pointer network that ships


class Training(Record):
    folder: Path
    losses: dict[str, list[float]]  # of each network, batch by batch
    held_out: Accuracy | None  # each video scored by networks that never saw its source


def retrain(
    videos: Sequence[Path], out: Path, seed: int = 0, folds: int = 0, effort: Effort | None = None
) -> Training:
    """Train on all videos into `out`. With `folds`, also train without each fold, and score on it."""
    effort, losses = effort or Effort(), {}
    check_folder(out, "steps.xml", "*.xml", "*.bin", "fold-*")
    shutil.copytree(SHIPPED, out, dirs_exist_ok=True)
    first_seed = 1_000_000 * seed
    if effort.pointer_batches:
        grounds = _grounds(videos, range(first_seed, first_seed + effort.simulations // 3 + 1))
        finder, losses["pointer"] = pointer.train(grounds, effort.pointer_batches, seed)
        pointer.save(finder, out)
    fold_of = folds_of(videos, folds or 1)
    with _networks_from(out):
        tape, fold = _tape(fold_of, effort, first_seed)
    torch.manual_seed(seed)
    patches = steps.PatchNetwork().to(DEVICE)
    base = steps.StepNetwork(tape.ticks.shape[1], tape.regions.shape[1]).to(DEVICE)
    losses["first"] = steps.train(
        base, patches, tape, 1.0 * (fold == _SIMULATED), effort.first_batches, 4e-3, seed
    )
    tape.describe(patches)
    held_out = {}
    for left_out in [*range(folds), None]:
        folder = out if left_out is None else out / f"fold-{left_out}"
        committee, losses["second"] = _adapted(base, tape, fold, left_out, effort, seed)
        steps.save(committee, patches, tape, folder)
        if left_out is not None:
            held_out[folder] = [video for video in videos if fold_of[video] == left_out]
    return Training(folder=out, losses=losses, held_out=cross_validated(held_out, out) if folds else None)


def cross_validated(held_out: dict[Path, list[Path]], out: Path) -> Accuracy:
    """Calibrate on what each fold's networks make of the videos left out of them, and score those."""
    judged: list[Judged] = []
    outcomes: dict[str, list[Outcome]] = {}
    for folder, videos in held_out.items():
        for file in out.glob("pointer.*"):
            shutil.copy(file, folder)
        with _networks_from(folder):
            judged += [each for video in progress(videos, "Calibrating") for each in judged_candidates(video)]
    for folder in out, *held_out:
        with _networks_from(folder):
            calibrated(judged).write(Calibration.file())
            outcomes |= outcomes_of(held_out.get(folder, []))
    return summarise(outcomes)


def folds_of(videos: Sequence[Path], count: int) -> dict[Path, int]:
    """Folds with about as many actions each. A source is never split: its clips would flatter each other."""
    logs = {video: InputLog.read(log_path(video)) for video in videos}
    sources = {
        video: video.name.split("__")[0] if "__" in video.name else log.app for video, log in logs.items()
    }
    sizes: Counter[str] = Counter()
    for video in sorted(videos):
        sizes[sources[video].split("-")[0]] += len(logs[video].actions)
    totals, fold_of = [0] * count, {}
    for source, size in sizes.most_common():
        fold_of[source] = totals.index(min(totals))
        totals[fold_of[source]] += size
    return {video: fold_of[sources[video].split("-")[0]] for video in videos}


def _adapted(
    base: steps.StepNetwork,
    tape: steps.Tape,
    fold: np.ndarray,
    left_out: int | None,
    effort: Effort,
    seed: int,
) -> tuple[steps.Committee, list[float]]:
    """Copies of a network that knows only simulations, each taught the real recordings in another order."""
    simulated = fold == _SIMULATED
    real = tape.lengths * (~simulated & (fold != left_out))
    weights = _REAL_SHARE * real / max(real.sum(), 1) + (1 - _REAL_SHARE) * simulated / simulated.sum()
    committee = steps.Committee(deepcopy(base) for _ in range(_MEMBERS))
    for number, member in enumerate(committee):
        losses = steps.train(
            member, torch.nn.Identity(), tape, weights, effort.second_batches, 2e-3, seed + number
        )
    return committee, losses


def _grounds(videos: Sequence[Path], seeds: Sequence[int]) -> np.ndarray:
    crops = _in_parallel("Cutting screens", scenes.recorded_grounds, videos)
    crops += _in_parallel("Drawing screens", scenes.simulated_grounds, seeds)
    return np.stack([crop for some in crops for crop in some])


def _tape(fold_of: dict[Path, int], effort: Effort, first_seed: int) -> tuple[steps.Tape, np.ndarray]:
    """All examples, and the fold of each."""
    videos = [*fold_of] * (1 + effort.variants)
    seeds = [*[None] * len(fold_of), *range(first_seed, first_seed + len(fold_of) * effort.variants)]
    real = _in_parallel("Watching recordings", examples.recorded, videos, seeds)
    made_up = _in_parallel(
        "Simulating", examples.simulated, range(first_seed, first_seed + effort.simulations)
    )
    return steps.Tape(real + made_up), np.array([*map(fold_of.get, videos), *[_SIMULATED] * len(made_up)])


def _in_parallel(label: str, work: Callable[..., Any], *arguments: Sequence[Any]) -> list[Any]:
    with ProcessPoolExecutor(None, get_context("spawn"), cv2.setNumThreads, (1,)) as pool:
        return list(progress(pool.map(work, *arguments), label, len(arguments[0])))


@contextmanager
def _networks_from(folder: Path) -> Iterator[None]:
    earlier = os.environ.get("GUIDELAB_NETWORKS", "")
    os.environ["GUIDELAB_NETWORKS"] = str(folder)
    try:
        yield
    finally:
        os.environ["GUIDELAB_NETWORKS"] = earlier
