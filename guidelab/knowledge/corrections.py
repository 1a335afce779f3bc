"""Correcting, adding and deleting steps."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any

from ..core.errors import GuidelabError
from ..core.keys import check_keys
from ..core.records import validating
from ..core.store import key_of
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
    return {text for text in _typing(earlier) if text.casefold() not in still_typed}


def without_echoes(steps: Sequence[Step], earlier: Sequence[Step]) -> tuple[Step, ...]:
    """What a deleted step typed stays on the screen, where the steps after it may have read it."""
    deleted = [typed.casefold() for typed in deleted_typing(earlier, steps)]
    if not deleted:
        return tuple(steps)
    return _without(steps, lambda _, text: any(typed in text.casefold() for typed in deleted))


def echo_marks(steps: Sequence[Step]) -> dict[str, int]:
    """For each text that a step reads on the screen, how many of its letters repeat what was typed."""
    typed = sorted(_typing(steps), key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, typed)), re.IGNORECASE)
    read = [(step, text) for step in steps for text in (*step.near, *step.appeared)]
    repeated = {text: len("".join(pattern.findall(text))) for text in {text for _, text in read}}
    return {_mark(step, text): repeated[text] for step, text in read if repeated[text]}


def without_lost_echoes(guide: Guide) -> tuple[Step, ...]:
    """After an edit by hand, what a deleted step typed is unknown. The saved marks still tell its echoes."""
    now = echo_marks(guide.steps)
    lost = {mark for mark, letters in guide.echoes.items() if now.get(mark, 0) < letters}
    return _without(guide.steps, lambda step, text: _mark(step, text) in lost) if lost else guide.steps


def _typing(steps: Sequence[Step]) -> set[str]:
    return {text for step in steps if len(text := (step.text or "").strip()) >= _SHORTEST_ECHO}


def _mark(step: Step, text: str) -> str:
    """It tells one step's texts apart, and is too short to give one away."""
    return f"{step.time}:{key_of(text)[:3]}"


def _without(steps: Sequence[Step], is_echo: Callable[[Step, str], bool]) -> tuple[Step, ...]:
    def others(step: Step, texts: Sequence[str]) -> list[str]:
        return [text for text in texts if not is_echo(step, text)]

    return tuple(
        each.replace(near=others(each, each.near), appeared=others(each, each.appeared)) for each in steps
    )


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
