"""Recordings, real or made up, as the step network sees them, with the answers that it should give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from guidelab.annotate.decide import HEADS, KEYS, KINDS, SINCE, SPANS
from guidelab.annotate.evidence import Evidence, gather
from guidelab.core.input_log import InputLog, Logged, log_path
from guidelab.core.keys import key_names
from guidelab.video.activity import RATE, lumas_at, watch
from guidelab.video.frames import probe

from .simulation.person import Person
from .wear import Wear

SIMULATED_SECONDS = 40
_SPREAD = np.array([0.06, 0.24, 0.4, 0.24, 0.06])  # a logged moment is only sure to about a tick
_WEIGHTS = (
    1,
    0.4,
    0.5,
    0.4,
    0.05,
)  # of the heads: what covers many ticks would otherwise outweigh the clicks


@dataclass(frozen=True)
class Example:
    evidence: Evidence  # its looks are the patches themselves
    targets: np.ndarray  # for each tick, the heads' true probabilities; all zero where a head has no say


def simulated(seed: int) -> Example:
    person, wear = Person(seed), Wear.random(seed, is_real=False)
    clock = wear.clock(SIMULATED_SECONDS)
    evidence = _evidence(wear.apply(person.film(clock.tolist())))
    # A person who labels frames logs only what shows.
    shows = np.convolve(evidence.slots.any(axis=1), np.ones(RATE))[RATE - 3 :] > 0
    actions = [
        action if shows[np.searchsorted(clock, action.time)] else action.replace(unsure=True)
        for action in person.actions()
    ]
    return Example(evidence, _targets(actions, clock))


def recorded(path: Path, seed: int | None = None) -> Example:
    """A recording as it is; or, with a seed, as another recorder might have made it."""
    video, wear = probe(path), Wear() if seed is None else Wear.random(seed, is_real=True)
    clock = wear.clock(video.duration)
    evidence = _evidence(wear.apply(luma for _, luma in lumas_at(video, clock)))
    return Example(evidence, _targets(InputLog.read(log_path(path)).actions, clock))


def _evidence(pictures: Iterable[np.ndarray]) -> Evidence:
    ticks = ((tick / RATE, picture) for tick, picture in enumerate(pictures))
    evidence = gather(watch(ticks, describe=lambda patches: patches).foreground())
    used, patches = np.unique(np.r_[0, evidence.patches.ravel()], return_inverse=True)
    return replace(evidence, patches=patches[1:].reshape(-1, 3), looks=evidence.looks[used])


def _targets(actions: Sequence[Logged], clock: np.ndarray) -> np.ndarray:
    count, margin = len(clock), 4 * RATE  # so that an action at either end needs no special case
    starts, spans, keys, releases, since = heads = [np.zeros((count + 2 * margin, size)) for size in HEADS]
    doubtful = np.zeros(count + 2 * margin, bool)
    for action in sorted(actions, key=lambda action: action.time):
        first, last = np.searchsorted(clock, [action.time, action.end]) + margin
        if action.time > clock[-1]:
            break
        if action.unsure or action.action not in KINDS:
            doubtful[first - 3 : last + 6] = True
        else:
            starts[first - 2 : first + 3, 1 + KINDS.index(action.action)] += _SPREAD
        if action.action in SPANS:
            spans[first : max(last + 1, first + 3), 1 + SPANS.index(action.action)] = 1
        if action.action == "drag":
            releases[last - 2 : last + 3, 1] = _SPREAD
        if action.action == "key" and action.keys:
            keys[first - 2 : first + 3, _key_class(action.keys)] = _SPREAD
        ago = np.arange(first - last, SINCE[-1])
        since[last + ago] = np.eye(HEADS[-1])[1 + np.searchsorted(SINCE, ago, "right")]
    for head in starts, spans, releases, since:
        head[:, 0] = np.maximum(1 - head.sum(axis=1), 0)
    weighted = np.hstack([head * weight for head, weight in zip(heads, _WEIGHTS, strict=True)])
    return (weighted * ~doubtful[:, None])[margin:-margin].astype(np.float32)


def _key_class(keys: str) -> int:
    name = "+".join(key_names(keys)).replace(
        "win+", "ctrl+"
    )  # Command does on a Mac what Control does elsewhere
    return KEYS.index(name) if name in KEYS else 0
