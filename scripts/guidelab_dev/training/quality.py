"""The weights of a guide's expected share of right steps, and how close that share comes.

Run it as `python -m guidelab_dev.training.quality GUIDES LOGS...`, on guides of videos that the networks
did not train on. A source is the part of a video's name before `__`.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from guidelab.bench.scoring import compare
from guidelab.bench.steps import logged_videos
from guidelab.core.input_log import InputLog, log_path
from guidelab.knowledge.guide import Guide
from guidelab.knowledge.quality import POOR, expected_share, features

# A guide with only the steps that its log can judge, and whether each is right.
Judged = tuple[Guide, list[bool]]


def judged(guide: Guide, log: InputLog) -> Judged:
    found = [(each.step, each.truth is not None) for each in compare(guide.steps, log) if each.step]
    return guide.replace(steps=[step for step, _ in found]), [is_right for _, is_right in found]


def fit(guides: Sequence[Judged]) -> tuple[float, ...]:
    rows = np.array([row for guide, _ in guides for row in features(guide)])
    return logistic_regression(rows, np.array([is_right for _, each in guides for is_right in each]))


def logistic_regression(rows: np.ndarray, right: np.ndarray) -> tuple[float, ...]:
    """By Newton's method, with a slight pull towards zero."""
    weights = np.zeros(rows.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chance * (1 - chance)) @ rows + np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (right - chance) - weights)
    return tuple(round(float(weight), 2) for weight in weights)


def report(guides: Sequence[Judged]) -> dict[str, object]:
    """The weights from all guides, and the errors with each source judged by weights from the others."""
    sources = [guide.video.name.partition("__")[0] for guide, _ in guides]
    without = {
        source: fit([each for each, own in zip(guides, sources, strict=True) if own != source])
        for source in set(sources)
    }
    expected = np.array(
        [expected_share(g, without[own]) for (g, _), own in zip(guides, sources, strict=True)]
    )
    true, poor = np.array([np.mean(right) for _, right in guides]), expected < POOR
    return {
        "weights": fit(guides),
        "guides": len(guides),
        "mean error": round(float(abs(expected - true).mean()), 3),
        "mean error of one figure for all": round(float(abs(true.mean() - true).mean()), 3),
        "bias": round(float((expected - true).mean()), 3),
        "poor guides": int(poor.sum()),
        "their true share": round(float(true[poor].mean()), 2) if poor.any() else None,
    }


def main(library: Path, *folders: Path) -> None:
    logs = {video.name: log_path(video) for video in logged_videos(folders)}
    guides = (Guide.load(file) for file in sorted(library.glob("*/guide.json")))
    pairs = [judged(each, InputLog.read(logs[each.video.name])) for each in guides if each.video.name in logs]
    for name, value in report([pair for pair in pairs if pair[1]]).items():
        print(f"{name}: {value}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
