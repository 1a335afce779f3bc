"""Other ways in which the same use might have looked, made from its record without filming again."""

from dataclasses import replace

import numpy as np

from ...annotate.decide import HEADS
from ...video.activity import Activity
from ...video.background import is_caret
from ...video.changes import MOST_REGIONS


def vary(activity: Activity, targets: np.ndarray, rng: np.random.Generator) -> tuple[Activity, np.ndarray]:
    """`targets` has a row a tick, whose first column is the chance that no click or key falls on it."""
    acting = np.convolve(targets[:, 0] < 0.7, np.ones(4))[: len(targets)] > 0
    regions = activity.regions
    if len(regions) and rng.random() < 0.6:
        regions = _with_side_effects(regions, acting, activity.track.tips, rng)
    if rng.random() < 0.5:
        regions = _without_press_flashes(regions, acting, rng)
    if rng.random() < 0.2:
        regions = _without_glows(regions, acting, targets, activity.track.tips)
    if rng.random() < 0.5:
        regions = _with_strays(regions, acting, rng)
    if rng.random() < 0.4:
        regions = _with_spinners(regions, len(targets), rng)
    if rng.random() < 0.5:
        regions = _faded(regions, rng)
    regions = regions[regions["tick"] < len(targets)]
    regions = regions[np.argsort(regions["tick"], kind="stable")]
    regions = regions[
        np.arange(len(regions)) - np.searchsorted(regions["tick"], regions["tick"]) < MOST_REGIONS
    ]
    return _repaced(_rescaled(replace(activity, regions=regions), rng), targets, rng)


def _with_side_effects(
    regions: np.ndarray, acting: np.ndarray, tips: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Some inputs also redraw a preview or a chart, away from the pointer."""
    ticks = np.unique(regions["tick"][acting[regions["tick"]] & (regions["peak"] > 40)])
    ticks = ticks[rng.random(len(ticks)) < 0.3]
    large = regions[regions["cells"] > 40]
    if not len(large):
        return regions
    effects = rng.choice(large, 3)[rng.integers(3, size=len(ticks))]
    effects["tick"], effects["at_pointer"], effects["motion"], effects["around"] = ticks, 0, 0, 0
    away = ((tips[ticks] < effects["box"][:, :2] - 30) | (tips[ticks] > effects["box"][:, 2:] + 30)).any(
        axis=1
    )
    return np.r_[regions, effects[away]]


def _without_press_flashes(regions: np.ndarray, acting: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """In many themes a control does not light up when it is pressed."""
    flashes = acting[regions["tick"]] & (regions["at_pointer"] > 0) & (regions["cells"] < 30)
    others = np.bincount(regions["tick"][~flashes & (regions["cells"] > 3)], minlength=len(acting))
    has_other_sign = np.convolve(others, np.ones(5))[2 : 2 + len(acting)][regions["tick"]] > 0
    return regions[
        ~(flashes & has_other_sign & (regions["edges_kept"] > 0.4) & (rng.random(len(regions)) < 0.8))
    ]


def _without_glows(
    regions: np.ndarray, acting: np.ndarray, targets: np.ndarray, tips: np.ndarray
) -> np.ndarray:
    """In others, nothing lights up under a passing pointer."""
    moving = (
        np.convolve(np.abs(np.diff(tips, axis=0, prepend=tips[:1])).sum(axis=1), np.ones(2))[: len(tips)] > 0
    )
    idle = moving & ~acting & (targets[:, HEADS[0] + 1 : HEADS[0] + HEADS[1]].sum(axis=1) == 0)
    return regions[~(idle[regions["tick"]] & (regions["edges_kept"] > 0.7) & (regions["cells"] < 200))]


def _with_strays(regions: np.ndarray, acting: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Tool bars and status lines catch up by themselves: as an application starts, and after an input."""
    low = regions["box"][:, 3] - regions["box"][:, 1] < 48
    minor = regions[low & (regions["at_pointer"] == 0) & ~is_caret(regions) & acting[regions["tick"]]]
    if not len(minor):
        return regions
    late = np.flatnonzero(acting & (rng.random(len(acting)) < 0.015))
    ticks = np.r_[rng.integers(25), late + rng.integers(4, 20, len(late)), rng.integers(len(acting), size=2)]
    strays = [minor[minor["tick"] == rng.choice(minor["tick"])] for _ in ticks]
    for stray, tick in zip(strays, ticks, strict=True):
        stray["tick"], stray["around"] = tick, 0
    return np.concatenate([regions, *strays])


def _with_spinners(regions: np.ndarray, length: int, rng: np.random.Generator) -> np.ndarray:
    """For a few seconds, specks come and go in one spot."""
    specks = regions[(regions["cells"] <= 6) & (regions["at_pointer"] == 0)]
    spinners = []
    for start in rng.integers(length, size=3) if len(specks) else ():
        ticks = start + np.flatnonzero(rng.random(rng.integers(10, 60)) < rng.uniform(0.5, 1))
        frames = rng.choice(specks, len(ticks))
        corners = rng.choice(regions)["box"][2:] + rng.integers(-12, 0, (len(ticks), 2))
        frames["box"] = np.c_[corners, corners + rng.integers(2, 14, corners.shape)]
        frames["tick"], frames["age"], frames["around"] = ticks, rng.integers(1, 4, len(ticks)), 0
        frames["restless"] = 1 - 0.98 ** (ticks - start)
        spinners.append(frames)
    return np.concatenate([regions, *spinners])


def _rescaled(activity: Activity, rng: np.random.Generator) -> Activity:
    """Larger or smaller controls, as with another font or a zoom."""
    factor = np.exp(rng.normal(0, 0.18))
    regions, sightings = activity.regions.copy(), activity.sightings.copy()
    wide = ~is_caret(regions)
    boxes = np.rint(regions["box"] * factor)
    boxes[~wide, 2] = boxes[~wide, 0] + (regions["box"][:, 2] - regions["box"][:, 0])[~wide]
    regions["box"] = boxes
    for name in "cells", "strong":
        regions[name][wide] *= factor**2
    for name in "tip", "box":
        sightings[name] = np.rint(sightings[name] * factor)
    width, height = round(activity.width * factor), round(activity.height * factor)
    return replace(activity, width=width, height=height, regions=regions, sightings=sightings)


def _faded(regions: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Menus and dialogs come and go in two steps, each of which keeps most outlines, as a highlight does."""
    regions = regions.copy()
    fading = (regions["cells"] > 120) & (regions["edges_kept"] < 0.6) & (regions["age"] > 3)
    fading &= (
        (regions["shift_y"][:, 1] < 0.6) & (regions["motion"][:, 2] < 0.5) & (rng.random(len(regions)) < 0.7)
    )
    first, second = regions[fading], regions[fading]
    share, wait = rng.uniform(0.25, 0.6, len(first)), rng.integers(1, 3)
    for step, part in (first, share), (second, 1 - share):
        for name in "contrast", "peak", "strong", "brighter":
            step[name] *= part
        step["edges_kept"] += (1 - step["edges_kept"]) * (1 - part**2)
    first["edges_after"] = second["edges_before"] = (first["edges_before"] + first["edges_after"]) / 2
    first["undone"] *= 0.3
    second["undone"] *= 0.3
    second["tick"] += wait
    second["age"] = wait
    regions[fading] = first
    return np.r_[regions, second]


def _repaced(
    activity: Activity, targets: np.ndarray, rng: np.random.Generator
) -> tuple[Activity, np.ndarray]:
    """Each pause made longer or shorter, since pauses say more of a person than of an action."""
    busy = targets[:, 0] < 1
    busy[activity.regions["tick"]] = busy[activity.sightings["first"]] = busy[0] = True
    stretches = np.exp(rng.normal(rng.normal(-0.1, 0.4), 0.6, busy.sum()))
    ends = np.rint(np.cumsum(np.where(busy, 1, stretches[np.cumsum(busy) - 1]))).astype(int)
    starts, repeats = np.r_[0, ends], np.diff(ends, prepend=0)
    regions, sightings = activity.regions.copy(), activity.sightings.copy()
    regions["tick"] = starts[regions["tick"]]
    for name in "first", "stop":
        sightings[name] = starts[np.minimum(sightings[name], len(ends))]
    times, keyframes = activity.times.repeat(repeats), starts[activity.keyframes]
    paced = replace(activity, times=times, keyframes=keyframes, regions=regions, sightings=sightings)
    return paced, targets.repeat(repeats, axis=0)
