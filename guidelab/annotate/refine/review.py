"""What the model answers, and how that becomes steps."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import Field, FiniteFloat

from ...core.actions import StepKind
from ...core.effect import Effect
from ...core.errors import GuidelabError
from ...core.geometry import Point
from ...core.keys import check_keys
from ...core.secrets import MASK, mask
from ...core.text import one_line
from ...knowledge.channels import digest
from ...knowledge.guide import Chapter, Statement, Step
from ...models.schemas import Answer, Line
from .footage import Footage, Stretch
from .story import pointer_near

MOST_LOOKS = 3
SURE, UNSURE = 0.95, 0.7  # the confidence of a step without a doubt, and with one
_VERBS = {"click": "Click", "double_click": "Double-click", "right_click": "Right-click", "drag": "Drag"}
_MOVED = 0.25  # seconds by which a step may shift and keep its pictures


class Look(Answer):
    start: FiniteFloat
    end: FiniteFloat
    box: list[int] = Field(default=[], json_schema_extra={"maxItems": 4})


class Told(Answer):
    action: StepKind
    time: FiniteFloat
    end: FiniteFloat | None = None
    points: list[int] = Field(default=[], json_schema_extra={"maxItems": 4})
    target: Line = ""
    name: Line = ""
    argument: Line = ""
    effect: Line = ""
    why: Line = ""
    check: Line = ""
    look: Line = ""
    doubt: Line = ""


class Named(Answer):
    title: Line
    start: FiniteFloat
    check: Line = ""


class Tip(Answer):
    time: FiniteFloat
    text: Line


class Steps(Answer):
    looks: list[Look] = Field(default=[], json_schema_extra={"maxItems": MOST_LOOKS})
    steps: list[Told] = Field(json_schema_extra={"maxItems": 60})


class Outline(Answer):
    task: Line = ""
    parts: list[Named] = Field(default=[], json_schema_extra={"maxItems": 30})


# The fields come in the opposite order, so a model has the steps before it names the parts.
class Review(Outline, Steps):
    tips: list[Tip] = Field(default=[], json_schema_extra={"maxItems": 8})


def steps_of(review: Review, stretch: Stretch) -> list[Step]:
    """The steps of a model's review. A ValueError says what is wrong, in words for the model."""
    if not stretch.footage.is_logged:
        return [_step(told, stretch) for told in review.steps]
    if [told.action for told in review.steps] != [step.action for step in stretch.steps]:
        raise ValueError("the steps must be those of the input log, one for one")
    return [step.replace(**_words(told)) for told, step in zip(review.steps, stretch.steps, strict=True)]


def _step(told: Told, stretch: Stretch) -> Step:
    """A step that stays in its place keeps the draft's pictures."""
    if not max(0, stretch.start - 1) <= told.time <= stretch.end + 1:
        raise ValueError(f"the time {told.time} lies outside the video that was shown")
    duration = stretch.footage.draft.video.duration
    time, end = (round(min(max(each, told.time), duration), 2) for each in (told.time, told.end or 0))
    alike = [step for step in stretch.steps if step.action == told.action and abs(step.time - time) <= _MOVED]
    drafted = next((step for step in alike if abs(step.end - end) <= 2 * _MOVED), None)
    fields = _words(told) | _places(told, drafted, end, stretch.footage) | _argument(told)
    secrets = [
        step for step in stretch.steps if step.secret and step.time - 1 <= end and time <= step.end + 1
    ]
    if told.action == "type" and secrets:
        fields |= {"text": secrets[0].text, "secret": True}
    step = Step(action=told.action, time=time, end=end, **fields)
    return drafted.replace(**fields) if drafted and _is_near(drafted.point, step.point) else step


def _words(told: Told) -> dict[str, Any]:
    verb, name, effect = _VERBS.get(told.action), said(told.name).rstrip("."), said(told.effect)
    return {
        "target": "" if told.action in ("type", "key") else said(told.target),
        "description": f"{verb} {name}." if verb and name else "",
        # `Step` reads an effect's name, and keeps any other words as a note.
        "effect": effect.lower() if effect.lower() in list(Effect) else re.sub("[“”]", '"', effect),
        "why": said(told.why),
        "check": said(told.check),
        "doubt": said(told.doubt),
        "confidence": UNSURE if told.doubt.strip() else SURE,
        "legibility": 1.0,
    }


def statements_of(review: Review, steps: Sequence[Step]) -> list[Statement]:
    """The model's tips, and the controls that it described, which hold until their steps are corrected."""
    controls: dict[str, Statement] = {}
    for told, step in zip(review.steps, steps, strict=True):
        name = step.target or said(told.name).removeprefix("the ")
        if name and told.look.strip() and not step.doubt and name not in controls:
            function = step.why and f"Used to {step.why.removeprefix('to ').rstrip('.')}."
            control = Statement(kind="element", text=name, time=step.time, about=(digest(step),), weight=3)
            controls[name] = control.replace(look=said(told.look), function=function)
    tips = [
        Statement(kind="consideration", text=said(tip.text), time=tip.time, weight=3) for tip in review.tips
    ]
    return [*controls.values(), *(tip for tip in tips if tip.text)]


def chapters_of(outline: Outline, steps: Sequence[Step]) -> list[Chapter]:
    """Each begins just before the step that lies nearest to the time given for it."""
    starts = {}
    for part in outline.parts if steps else ():
        first = min(steps, key=lambda step: abs(step.time - part.start))
        starts[first.time] = Chapter(
            title=said(part.title), start=max(0, first.time - 0.01), check=said(part.check)
        )
    return [chapter for _, chapter in sorted(starts.items()) if chapter.title]


def said(words: str) -> str:
    return mask(one_line(words))


def _places(told: Told, drafted: Step | None, end: float, footage: Footage) -> dict[str, Any]:
    """The model's points, else the draft's, else where the pointer then was."""
    if told.action in ("type", "key"):
        return {}
    video, activity = footage.draft.video, footage.activity
    given = list(zip(told.points[::2], told.points[1::2], strict=False))
    if not all(0 <= x <= video.width and 0 <= y <= video.height for x, y in given):
        raise ValueError(f"the points of the step at {told.time} s lie outside the frame")
    start = given[0] if given else (drafted and drafted.point) or pointer_near(activity, told.time)
    to = given[1] if given[1:] else (drafted and drafted.to) or pointer_near(activity, end)
    if (start is None and told.action != "scroll") or (to is None and told.action == "drag"):
        raise ValueError(f"the {told.action} at {told.time} s needs its points")
    x, y = (min(start[0], video.width - 1), min(start[1], video.height - 1)) if start else (None, None)
    return {"x": x, "y": y, "to": to if told.action == "drag" else None}


def _argument(told: Told) -> dict[str, Any]:
    if told.action == "type":
        text = mask(told.argument)
        return {"text": text, "secret": MASK in text}
    if told.action == "scroll":
        if (way := told.argument.strip().lower()) not in ("up", "down", "left", "right"):
            raise ValueError(f"the scroll at {told.time} s needs up, down, left or right as its argument")
        return {"direction": way}
    try:
        keys = check_keys(told.argument) if told.argument.strip() else None
    except GuidelabError as error:
        if told.action == "key":
            raise ValueError(f"at {told.time} s: {error.message}") from None
        keys = None
    keys = keys and keys.replace("win", "cmd" if "cmd" in told.argument.lower() else "win")
    return {"keys": keys or ("" if told.action == "key" else None)}


def _is_near(one: Point | None, other: Point | None) -> bool:
    return one == other or bool(one and other and abs(one[0] - other[0]) + abs(one[1] - other[1]) <= 8)
