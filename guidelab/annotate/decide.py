"""From evidence to actions: a trained network says whether something was done at each tick, and what."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..core.actions import StepKind
from ..core.inference import bundled_network, network_file
from ..core.records import Record
from ..video.activity import RATE
from .evidence import Evidence

INSTANTS: tuple[StepKind, ...] = ("click", "double_click", "right_click", "key")
SPANS: tuple[StepKind, ...] = ("drag", "scroll", "type")
KINDS = INSTANTS + SPANS
# Those that pixels can tell; "" is any other.
KEYS = ("", "enter", "escape", "tab", "backspace", "down", "up", "ctrl+a", "ctrl+v")
SINCE = (4, 10, 22, 45)  # ticks
# The network's channels are five sets of probabilities: what starts at a tick, what is under way, which key
# it is, whether a drag ends, and how long ago the last input was. All but the keys begin with "nothing". The
# last two are never read. They make the network keep track of the input that a late change may belong to.
HEADS = (1 + len(KINDS), 1 + len(SPANS), len(KEYS), 2, 1 + len(SINCE))
CONTEXT = 160  # it sees no further than this many ticks on either side
MARGIN = 30  # ticks of nothing before and after each video
_STRETCH = 4000  # ticks that it is given at once
_FAINTEST = 0.22  # the least probability of a candidate
_PLAIN_KEY = 0.7  # the least probability at which a key is named
_WITNESS = 15  # ticks from an action within which the screen must change
_PRESS, _RELEASE = 4, 2  # ticks before and after a span in which its own press and release may lie
_REACH = 6  # how far, in ticks, the doubt about the moment of one click may spread


@dataclass(frozen=True)
class Beliefs:
    """Probabilities, one row a tick. Summed over ticks, `starts` counts actions."""

    starts: np.ndarray
    spans: np.ndarray
    keys: np.ndarray


@dataclass(frozen=True)
class Event:
    kind: StepKind
    first: int
    last: int
    confidence: float
    keys: str | None = None

    @property
    def time(self) -> float:
        """An input comes before the tick that first shows it."""
        return max(0, self.first - 0.5) / RATE

    @property
    def end(self) -> float:
        return self.last / RATE


class Calibration(Record):
    """From the networks' probability to the share of such steps that are right, on sources new to them."""

    weights: tuple[float, ...]  # of `features`

    @staticmethod
    def file() -> Path:
        return network_file("steps").with_name("calibration.json")

    @classmethod
    def in_use(cls) -> "Calibration":
        return cls.read(cls.file())

    @staticmethod
    def features(events: Sequence[Event]) -> np.ndarray:
        """For each of a video's candidates: its log odds, its kind, and the mean log odds of all.

        The mean counts because a video that is hard to read misleads throughout.
        """
        chances = np.minimum([event.confidence for event in events], 0.995)
        odds = np.log(chances / (1 - chances))
        kinds = np.eye(len(KINDS))[[KINDS.index(event.kind) for event in events]]
        return np.c_[odds, kinds, np.full(len(events), odds.sum() / max(len(events), 1))]

    def applied(self, events: Sequence[Event]) -> list[Event]:
        chances = 1 / (1 + np.exp(-self.features(events) @ self.weights))
        return [replace(event, confidence=float(each)) for event, each in zip(events, chances, strict=True)]


def believe(evidence: Evidence) -> Beliefs:
    """What the step network makes of the evidence."""
    network = bundled_network("steps")
    ticks, slots = (np.pad(table, ((MARGIN, MARGIN), (0, 0))) for table in (evidence.ticks, evidence.slots))
    answers = []
    for start in range(0, len(ticks), _STRETCH):
        lead = min(start, CONTEXT)
        stretch = slice(start - lead, start + _STRETCH + CONTEXT)
        inputs = ticks[None, stretch], *_regions_in(slots[None, stretch], evidence)
        answers.append(network.infer(list(inputs))[0][0, lead : lead + _STRETCH])
    # Where nothing changes nothing can be known, whatever the network makes of so empty an input.
    witnessed = np.convolve(slots.any(axis=1), np.ones(2 * _WITNESS), "same") > 0
    return beliefs_from((np.concatenate(answers) * witnessed[:, None])[MARGIN:-MARGIN])


def _regions_in(slots: np.ndarray, evidence: Evidence) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The measures and looks of the regions in some slots, after a blank row, and the slots renumbered."""
    rows = slots[slots > 0] - 1
    looks = evidence.looks[evidence.patches[rows]].astype(np.float32)
    numbers = np.cumsum(slots > 0).reshape(slots.shape) * (slots > 0)
    return np.pad(evidence.regions[rows], ((1, 0), (0, 0))), np.pad(looks, ((1, 0), (0, 0), (0, 0))), numbers


def beliefs_from(probabilities: np.ndarray) -> Beliefs:
    starts, spans, keys, *_ = np.split(probabilities, np.cumsum(HEADS)[:-1], axis=1)
    return Beliefs(starts[:, 1:], spans[:, 1:], keys)


def decide(beliefs: Beliefs, least: float) -> list[Event]:
    """The actions whose confidence reaches `least`, in order of time."""
    return [event for event in Calibration.in_use().applied(candidates(beliefs)) if event.confidence >= least]


def candidates(beliefs: Beliefs) -> list[Event]:
    """All that may be an action, with the networks' own probability as its confidence."""
    instants, spans = sorted(_instants(beliefs), key=lambda event: event.first), _spans(beliefs)
    ticks, parts = [event.first for event in instants], set()
    for span in spans:
        near = instants[bisect_left(ticks, span.first - _PRESS) : bisect_right(ticks, span.last + _RELEASE)]
        parts |= {event for event in near if _is_part(event, span)}
    alone = [event for event in instants if event not in parts]
    return sorted(alone + spans, key=lambda event: (event.first, event.last))


def _is_part(event: Event, span: Event) -> bool:
    """Whether an instant near a span belongs to it, as a correction to typing or a press to a drag."""
    if span.kind == "type":
        return span.first < event.first < span.last - 2 and event.kind == "key" and event.keys != "enter"
    return span.confidence >= event.confidence


def _instants(beliefs: Beliefs) -> list[Event]:
    """Gather probability around each peak, nearest ticks first, until it makes one whole action."""
    left = np.pad(beliefs.starts[:, : len(INSTANTS)], ((_REACH, _REACH), (0, 0)))
    outwards = np.array(sorted(range(-_REACH, _REACH + 1), key=abs))
    height = np.convolve(left.sum(axis=1), [0.5, 0.9, 1, 0.9, 0.5], "same")
    is_peak = (height >= np.roll(height, 1)) & (height > np.roll(height, -1))
    peaks = np.flatnonzero(is_peak & (height > _FAINTEST / 4))
    peaks = peaks[(peaks >= _REACH) & (peaks < len(left) - _REACH)]
    events = []
    for peak in peaks[np.argsort(-height[peaks], kind="stable")]:
        masses = left[peak + outwards].sum(axis=1)
        shares = np.clip((1 - (np.cumsum(masses) - masses)) / (masses + 1e-9), 0, 1)
        taken = left[peak + outwards] * shares[:, None]
        chances = taken.sum(axis=0)
        if chances.sum() < _FAINTEST:
            continue
        left[peak + outwards] -= taken
        kind, tick = INSTANTS[chances.argmax()], int(peak - _REACH)
        keys = _named(beliefs.keys[tick]) if kind == "key" else None
        last = tick + (3 if kind == "double_click" else 1)
        events.append(Event(kind, tick, last, float(chances.max()), keys))
    return events


def _named(chances: np.ndarray) -> str:
    """A key is named only where its effect leaves little doubt."""
    return KEYS[chances.argmax()] if chances.max() >= _PLAIN_KEY else ""


def _spans(beliefs: Beliefs) -> list[Event]:
    events = []
    for kind, chance in zip(SPANS, beliefs.spans.T, strict=True):
        # A span starts where it is likely and lasts while it is plausible, so that a dip does not split it.
        edges = np.flatnonzero(np.diff(np.r_[0, chance > _FAINTEST, 0]))
        for first, stop in edges.reshape(-1, 2).tolist():
            likely = first + np.flatnonzero(chance[first:stop] >= chance[first:stop].max() / 2)
            confidence = float(np.sort(chance[first:stop])[-4:].sum() / (4 if kind != "scroll" else 3))
            if confidence >= _FAINTEST:
                events.append(Event(kind, int(likely[0]), int(likely[-1]), min(confidence, 1.0)))
    return events
