"""Correcting, adding and deleting steps."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from ..core.errors import GuidelabError
from ..core.keys import check_keys
from ..core.records import validating
from .alignment import narrated
from .compose import compose
from .guide import Guide, Step

_ARGUMENTS = {"to": "drag", "direction": "scroll", "amount": "scroll", "text": "type", "keys": "key"}
_CHECKED = {"confidence": 1.0, "legibility": 1.0, "doubt": ""}  # a person has looked at the step
_SHORTEST_ECHO = 3  # letters; a shorter text is found in labels by chance


def correct(guide: Guide, index: int, changes: dict[str, Any]) -> Guide:
    steps = list(guide.steps)
    old = steps[_checked(guide, index)]
    changes = {name: value for name, value in changes.items() if getattr(old, name, ...) != value}
    step = _step(guide, {**vars(old), **_CHECKED, **_outdated(old, changes), **changes})
    others = [other for other in steps if other is not old]
    if _place(step, others) != _place(old, others):
        step = step.replace(**{**_surroundings(step, others, guide), "crop": "", **changes})
    steps[index] = step
    return _with_steps(guide, steps)


def add(guide: Guide, fields: dict[str, Any]) -> Guide:
    step = _step(guide, fields)
    step = step.replace(**{**_surroundings(step, guide.steps, guide), **fields})
    place = _place(step, guide.steps)
    return _with_steps(guide, [*guide.steps[:place], step, *guide.steps[place:]])


def delete(guide: Guide, index: int) -> Guide:
    steps = list(guide.steps)
    del steps[_checked(guide, index)]
    return _with_steps(guide, steps)


def deleted_typing(earlier: Sequence[Step], steps: Sequence[Step]) -> set[str]:
    """What the earlier steps typed, and these do not."""
    still_typed = "\0".join(step.text or "" for step in steps).casefold()
    typed = {step.text.strip() for step in earlier if step.text}
    return {text for text in typed if len(text) >= _SHORTEST_ECHO and text.casefold() not in still_typed}


def without_echoes(steps: Sequence[Step], earlier: Sequence[Step]) -> tuple[Step, ...]:
    """What a deleted step typed stays on the screen, where the steps after it may have read it."""
    if not (deleted := deleted_typing(earlier, steps)):
        return tuple(steps)

    def others(texts: Sequence[str]) -> list[str]:
        return [text for text in texts if not any(typed.casefold() in text.casefold() for typed in deleted)]

    return tuple(step.replace(near=others(step.near), appeared=others(step.appeared)) for step in steps)


def _place(step: Step, others: Sequence[Step]) -> int:
    return bisect_left([other.time for other in others], step.time)


def _surroundings(step: Step, others: Sequence[Step], guide: Guide) -> dict[str, Any]:
    """The pictures and words of a step's time. The screen rests between steps, so its neighbours show it."""
    place = _place(step, others)
    earlier = [other.after for other in others[:place][-1:]]
    later = [other.before for other in others[place:][:1]]
    pictures = [*earlier, *later] or [""]
    said = narrated([step.replace(narration="")], guide.narration)[0].narration
    return {"before": pictures[0], "after": pictures[-1], "clean": False, "narration": said}


def _checked(guide: Guide, index: int) -> int:
    if not -len(guide.steps) <= index < len(guide.steps):
        raise GuidelabError(f"There is no steps[{index}]", f"The guide has {len(guide.steps)} steps, from 0.")
    return index


def _outdated(old: Step, changes: dict[str, Any]) -> dict[str, Any]:
    """New values for the fields that these changes make untrue."""
    fields: dict[str, Any] = {}
    if changes.keys() & {"action", "target", *_ARGUMENTS}:
        fields |= {"description": "", "why": "", "check": ""}
    if "action" in changes:
        fields |= {name: None for name, kind in _ARGUMENTS.items() if kind != changes["action"]}
        if changes["action"] == "key":
            fields |= {"x": None, "y": None, "target": "", "role": "", "box": None, "crop": ""}
    if isinstance(changes.get("time"), int | float):
        fields["end"] = changes["time"] + old.end - old.time
    x, y = changes.get("x", old.x), changes.get("y", old.y)
    on_target = isinstance(x, int) and isinstance(y, int) and old.box and old.box.holds((x, y))
    if changes.keys() & {"x", "y"} and not on_target:
        fields |= {"box": None, "crop": "", "near": (), "clean": False}
    return fields


def _step(guide: Guide, fields: dict[str, Any]) -> Step:
    with validating("That is not a step"):
        step = Step.model_validate(fields)
    video = guide.video
    if step.keys:
        check_keys(step.keys)
    if video.width and step.point and not video.frame.holds(step.point):
        raise GuidelabError(f"The point {step.point} lies outside the {video.width}×{video.height} video")
    if video.duration and step.time > video.duration:
        raise GuidelabError(f"{step.time} s lies past the end of the video, at {video.duration:.1f} s")
    return step


def _with_steps(guide: Guide, steps: Sequence[Step]) -> Guide:
    # The video goes on showing a secret whose step is deleted.
    video = guide.video.replace(shows_secret=guide.video.shows_secret or any(s.secret for s in guide.steps))
    return compose(guide.replace(video=video, steps=without_echoes(steps, guide.steps), corrected=True))
