"""Parts, steps, activity and speech along the length of a video."""

from collections.abc import Sequence
from math import sqrt

from markupsafe import Markup

from ..core.narration import Cue
from ..knowledge.guide import Guide
from .html import render

_TICKS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)  # seconds
_BADGE = 0.021  # the width of a step's badge, as a share of the timeline
_ROWS = 3


def timeline(guide: Guide, linked: bool = False, spread: float = 1) -> Markup:
    """With `linked`, each step leads to its place on the page. It is drawn for `spread` widths of a page."""
    cues = guide.narration.cues
    length = length_of(guide)
    rows = _rows([spread * step.time / length for step in guide.steps])
    return render(
        "timeline",
        **_axis(length, cues, spread),
        steps=guide.steps,
        video=guide.video,
        rows=rows,
        parts=[(part.title, guide.steps[part.first].time) for part in guide.parts],
        activity=_heights(guide.activity),
        linked=linked,
    )


def length_of(guide: Guide) -> float:
    ends = [*(step.end for step in guide.steps), *(cue.end for cue in guide.narration.cues)]
    return guide.video.duration or max(ends, default=0) or 1


def speech_timeline(cues: Sequence[Cue]) -> Markup:
    length = max((cue.end for cue in cues), default=0) * 1.02 or 1
    return render("timeline", **_axis(length, cues), steps=(), parts=(), activity=())


def _axis(length: float, cues: Sequence[Cue], spread: float = 1) -> dict:
    tick = next((tick for tick in _TICKS if length / tick <= 10 * spread), int(length / 10))
    return {"length": length, "spread": spread, "ticks": range(0, int(length * 0.98) + 1, tick), "cues": cues}


def _rows(places: list[float]) -> list[int]:
    """A row for each step in which its badge covers no other; none at all if they are too crowded."""
    rows, reached = [], [-1.0] * _ROWS
    for place in places:
        row = next((row for row, last in enumerate(reached) if place - last >= _BADGE), None)
        if row is None:
            return []
        rows.append(row)
        reached[row] = place
    return rows


def _heights(activity: Sequence[float]) -> list[float]:
    """From 0 to 1 on a root scale, so that typing still shows beside a change of page."""
    peak = max(activity, default=0) or 1
    return [round(sqrt(max(0, share) / peak), 3) for share in activity]
