"""Fitting how often a step is right, from what the networks believe of videos that they never saw."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from guidelab.annotate.decide import Calibration, Event, believe, candidates
from guidelab.annotate.evidence import gather
from guidelab.bench.scoring import compare
from guidelab.bench.steps import bare_steps
from guidelab.core.input_log import InputLog, log_path
from guidelab.video.activity import activity_of
from guidelab.video.frames import probe

Judged = tuple[np.ndarray, bool]  # a candidate's features, and whether it is right


def judged_candidates(video: Path) -> list[Judged]:
    beliefs = believe(gather(activity_of(probe(video)).foreground()))
    return judged(candidates(beliefs), InputLog.read(log_path(video)))


def judged(events: Sequence[Event], log: InputLog) -> list[Judged]:
    """Those that match an unsure action are left out."""
    steps, features = bare_steps(events), Calibration.features(events)
    return [
        (features[steps.index(one.step)], one.truth is not None) for one in compare(steps, log) if one.step
    ]


def calibrated(examples: Sequence[Judged]) -> Calibration:
    features, right = (np.array(column) for column in zip(*examples, strict=True))
    return Calibration(weights=_logistic_regression(features, right))


def _logistic_regression(rows: np.ndarray, right: np.ndarray) -> tuple[float, ...]:
    """By Newton's method, with a slight pull towards zero."""
    weights = np.zeros(rows.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chance * (1 - chance)) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (right - chance) - weights)
    return tuple(round(float(weight), 2) for weight in weights)
