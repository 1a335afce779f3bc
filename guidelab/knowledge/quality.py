"""How far a guide's steps can be trusted, and why."""

from __future__ import annotations

from statistics import fmean, median
from typing import TYPE_CHECKING

from ..core.records import Record

if TYPE_CHECKING:
    from .guide import Guide

_FEW_FRAMES = 8  # a second
_LITTLE_POINTER = 0.3


class Quality(Record):
    # The share of steps that are expected to match a real input in kind and time: their mean confidence.
    # None where confidences are not calibrated, as those of a model, a person or an input log are not.
    expected: float | None = None
    reasons: tuple[str, ...] = ()  # what made the video hard to read, or why it gave no steps


def assess(guide: Guide) -> Quality:
    if guide.annotator == "imported":
        return Quality()
    if not guide.steps:
        return Quality(reasons=("its steps were deleted",) if guide.corrected else _why_no_steps(guide))
    reasons = _hardships(guide)
    # Neither an input log's guide nor one of version 0.1 has `pointer_seen`.
    if guide.annotator != "pixels" or guide.corrected or guide.video.pointer_seen is None:
        return Quality(reasons=reasons)
    if 3 * (doubts := sum(step.doubtful for step in guide.steps)) > len(guide.steps):
        reasons += (f"{doubts} of its {len(guide.steps)} steps are doubtful",)
    return Quality(expected=round(fmean(step.confidence for step in guide.steps), 2), reasons=reasons)


def _hardships(guide: Guide) -> tuple[str, ...]:
    video, found = guide.video, []
    if video.pointer_seen is not None and video.pointer_seen < _LITTLE_POINTER:
        found.append("the pointer was seldom seen" if video.pointer_seen else "no pointer was seen")
    if video.frame_rate is not None and 0 < video.frame_rate < _FEW_FRAMES:
        found.append(f"its frame rate is low ({video.frame_rate:.0f} a second)")
    if video.unread_script:
        found.append("its labels are in a script that could not be read")
    return tuple(found)


def _why_no_steps(guide: Guide) -> tuple[str, ...]:
    if guide.activity and not any(guide.activity):
        return ("nothing on the screen changes",)
    if guide.activity and median(guide.activity) > 0.2:
        return ("the whole picture keeps moving, unlike a recording of a screen",)
    return ("no change on the screen looked like the answer to a click or a key", *_hardships(guide))
