"""The pointer's track: the one chain of sightings that best explains a video."""

from dataclasses import dataclass

import numpy as np

from .pointer import SHAPES

_VANISHING = 4.0  # the price, in log odds, of a pointer that disappears and comes back
_UNMISTAKABLE = 5.0
_REACH = 40  # how many sightings back a direct link may go


@dataclass(frozen=True)
class Track:
    """One row a tick. Where the pointer is unseen, its last place is kept."""

    tips: np.ndarray
    boxes: np.ndarray
    shapes: np.ndarray
    seen: np.ndarray
    known: bool  # whether the video shows a pointer at all


def track_pointer(sightings: np.ndarray, ticks: int) -> Track:
    """Chain the sightings, learn from the chain what this video's pointers look like, and chain again."""
    worth = np.clip(sightings["odds"], -2, 2.5) + 0.5
    chain = _best_chain(sightings, worth)
    looks = _usual_looks(chain)
    if len(looks):
        likeness = (sightings["look"].astype(np.float32) @ looks.T).max(axis=1)
        chain = _best_chain(sightings, worth + np.clip((likeness - 0.75) * 8, -3, 1.5))
    # Letters and icons make short chains too, but they do not travel, and are never as sure.
    if len(_usual_looks(chain)) < 6 and not (chain["odds"] > _UNMISTAKABLE).any():
        empty = np.zeros((ticks, 4), np.int32)
        return Track(empty[:, :2], empty, np.zeros((ticks, len(SHAPES))), np.zeros(ticks, bool), False)
    now = np.arange(ticks)
    current = chain[np.maximum(np.searchsorted(chain["first"], now, "right") - 1, 0)]
    seen = (current["first"] <= now) & (now < current["stop"])
    tips, boxes = current["tip"].astype(np.int32), current["box"].astype(np.int32)
    return Track(tips, boxes, current["shape"], seen, True)


def _best_chain(sightings: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """A pointer is in one place at a time, seldom leaps, and seldom vanishes."""
    count = len(sightings)
    first, stop, tips = sightings["first"], sightings["stop"], sightings["tip"].astype(np.float32)
    by_stop = np.argsort(stop, kind="stable")
    ended = np.searchsorted(stop[by_stop], first, "right")
    total, link = np.zeros(count), np.full(count, -1)
    best = settled = -1  # the best chain among those that end before the present tick
    for index in range(count):
        if index and first[index] > first[index - 1]:
            settled = best
        score = 0.0
        # Leaving a sighting that is still on screen means that it was no pointer, or a lookalike.
        if settled >= 0 and total[settled] > 2 * _VANISHING:
            score, link[index] = total[settled] - 2 * _VANISHING, settled
        before = by_stop[max(0, ended[index] - _REACH) : ended[index]]
        if len(before):
            gap = first[index] - stop[before]
            leap = np.hypot(*(tips[before] - tips[index]).T) / (1 + gap)
            scores = total[before] - np.minimum(leap / 200, 2.5) - np.minimum(gap * 0.7, _VANISHING)
            if scores.max() > score:
                score, link[index] = scores.max(), before[scores.argmax()]
        total[index] = score + worth[index]
        if best < 0 or total[index] > total[best]:
            best = index
    chain = []
    index = best if count and total[best] > 2 else -1
    while index >= 0:
        chain.append(index)
        index = link[index]
    return sightings[chain[::-1]]


def _usual_looks(chain: np.ndarray) -> np.ndarray:
    """The looks of the sightings in mid-move: icons and letters never travel so."""
    has_moved = np.abs(np.diff(chain["tip"], axis=0)).sum(axis=1) > 3
    hops = has_moved & (chain["first"][1:] == chain["stop"][:-1])
    travelling = chain[1:-1][hops[:-1] & hops[1:]]
    return travelling["look"][:: 1 + len(travelling) // 400].astype(np.float32)
