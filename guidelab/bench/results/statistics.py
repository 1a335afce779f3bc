"""Intervals, tests and power for scores from 0 to 1. The task is the unit: repeats are averaged first."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

ALPHA = 0.05
POWER = 0.8
MOST_REPEATS = 100
_MOST_EXACT = 13  # differences, whose signs can all be tried in 9,999 draws
_Z = float(stats.norm.ppf(1 - ALPHA / 2))


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def mean_interval(scores: ArrayLike, weights: ArrayLike | None = None) -> Estimate:
    """The mean of one score a task. For passes and failures this is Wilson's interval.

    Partial credit and averaged repeats vary less than coin tosses do, and so count as more of them; two
    imagined tosses keep a few equal scores from seeming certain. `weights` are the wholes of pooled shares.
    """
    values = np.asarray(scores, float)
    weight = np.ones_like(values) if weights is None else np.asarray(weights, float)
    weight = weight / weight.mean()
    mean, prior = float(np.mean(weight * values)), _Z**2 / 4
    spread = np.sum((weight * (values - mean)) ** 2)
    size = len(values) * (len(values) * mean * (1 - mean) + prior) / (spread + prior)
    centre = (mean * size + _Z**2 / 2) / (size + _Z**2)
    reach = _Z * math.sqrt(size * mean * (1 - mean) + prior) / (size + _Z**2)
    return Estimate(mean, max(0.0, min(mean, centre - reach)), min(1.0, max(mean, centre + reach)))


def median_interval(episodes: Sequence[Sequence[float]]) -> tuple[float, float | None, float | None]:
    """The median of all steps, by a bootstrap that draws whole episodes, since the steps of one are alike."""

    def median(chosen: Sequence[int]) -> float:
        return float(np.median(np.concatenate([episodes[int(index)] for index in chosen])))

    if len(everyone := range(len(episodes))) < 2:
        return median(everyone), None, None
    drawn = stats.bootstrap([everyone], median, n_resamples=2000, method="percentile", random_state=0)
    return median(everyone), drawn.confidence_interval.low, drawn.confidence_interval.high


def difference_interval(differences: ArrayLike) -> Estimate:
    """The mean of one difference a task, with Bonett and Price's interval: a win and a loss are added.

    They are as large as the largest difference seen, which for passes and failures is 1.
    """
    values = np.asarray(differences, float)
    largest = np.abs(values).max() or 1
    padded = np.append(values, [largest, -largest])
    mean, reach = float(values.mean()), _Z * padded.std() / math.sqrt(len(padded))
    low, high = padded.mean() - reach, padded.mean() + reach
    return Estimate(mean, float(max(-1, min(mean, low))), float(min(1, max(mean, high))))


def paired_p(differences: ArrayLike) -> float:
    """The two-sided test that flips the signs of the differences; for passes and failures, exact McNemar."""
    values = np.asarray(differences, float)
    values = values[~np.isclose(values, 0)]
    if not len(values):
        return 1.0
    if np.allclose(np.abs(values), abs(values[0])):
        return float(stats.binomtest(int(np.sum(values > 0)), len(values)).pvalue)
    if len(values) <= _MOST_EXACT:
        return float(stats.permutation_test((values,), np.mean, permutation_type="samples").pvalue)
    random = np.random.default_rng(0)

    def flipped(size: tuple[int, ...]) -> np.ndarray:
        return values * (2 * random.integers(2, size=size, dtype=np.int8) - 1)

    # The same test, drawn at random; `permutation_test` takes ten times as long to draw the signs.
    return float(stats.monte_carlo_test(values, flipped, np.mean, batch=1000).pvalue)


def holm(p_values: ArrayLike) -> list[float]:
    """Adjusted so that the chance of any false finding among them stays below their level."""
    order = np.argsort(np.asarray(p_values))
    adjusted = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)[np.argsort(order)].tolist()


def p_text(p: float | None) -> str:
    if p is None or math.isnan(p):
        return "no test yet"
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


class Noise(NamedTuple):
    """The variance of a task's difference: the part that is the task's own, and the part that is luck."""

    between: float
    within: float

    @classmethod
    def of(cls, first: ArrayLike, second: ArrayLike) -> "Noise":
        """From two tables of tasks by repeats. One repeat cannot tell the parts apart: it counts as luck."""
        tables = [np.asarray(first, float), np.asarray(second, float)]
        total = float(np.var(tables[1].mean(axis=1) - tables[0].mean(axis=1), ddof=1))
        repeats = [table.shape[1] for table in tables]
        if min(repeats) < 2:
            return cls(0.0, 2 * total / sum(1 / count for count in repeats))
        luck = [float(table.var(axis=1, ddof=1).mean()) for table in tables]
        return cls(max(0.0, total - luck[0] / repeats[0] - luck[1] / repeats[1]), sum(luck))


def repeats_needed(gain: float, tasks: int, noise: Noise) -> int | None:
    """How often to run both conditions to find a true gain four times in five. None: it takes more tasks."""
    threshold = stats.t.ppf(1 - ALPHA / 2, tasks - 1) + stats.norm.ppf(POWER)
    for repeats in range(1, MOST_REPEATS + 1):
        # Passes and failures cannot differ by `gain` on average with less variance than this.
        variance = max(noise.between + noise.within / repeats, gain * (1 - gain) / repeats)
        # Half a win is taken off, because the exact test counts whole ones.
        signal = gain - 0.5 / (tasks * repeats)
        if signal * math.sqrt(tasks) >= threshold * math.sqrt(variance):
            return repeats
    return None
