"""The `pairs` annotator: GUIDE's method, in which a model says what happened between two keyframes."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from pydantic import Field

from ..core.errors import GuidelabError
from ..core.geometry import Point
from ..core.pictures import read_picture
from ..core.secrets import mask
from ..core.text import one_line
from ..knowledge.channels import digest
from ..knowledge.compose import compose
from ..knowledge.guide import Guide, Source, Statement, Step
from ..models.messages import BadReply, Image, Message, PassingError, Usage, system, user
from ..models.prompts import prompt
from ..models.schemas import Answer, Line
from .annotator import Job, ModelAnnotator
from .keyframe_elements import Keyframe, keyframes_of

Pair = tuple[Keyframe, Keyframe]
_MOST_CAPTION = 1000
_KINDS = {"click": "click", "left_double": "double_click", "right_single": "right_click", "drag": "drag"}
# Each string is one call, so its last bracket ends it, whatever the typed text holds.
_CALL = re.compile(r"\s*(\w+)\s*(?:\((.*)\))?\s*", re.DOTALL)
_ARGUMENT = re.compile(r"""\b(\w+)\s*=\s*(['"])(.*?)\2\s*(?=,\s*\w+\s*=\s*['"]|$)""", re.DOTALL)
_FEW: dict[str, Any] = {"maxItems": 8}


# The names and docstrings of these forms are in the schema, and so in the key of every cached reply.
class Seen(Answer):
    thought: Line = Field(default="", alias="Thought")
    meaningful: bool = Field(alias="Meaningful")
    actions: list[Line] = Field(default=[], alias="Actions", json_schema_extra=_FEW)
    descriptions: list[Line] = Field(default=[], alias="Action NLP Descriptions", json_schema_extra=_FEW)
    narration: Line = Field(default="", alias="Thought and Action NLP Descriptions")


class Sentence(Answer):
    step: int
    text: Line


class Control(Answer):
    step: int
    name: Line
    look: Line
    function: Line


class Planning(Answer):
    flow: list[Sentence] = Field(json_schema_extra={"maxItems": 25})
    considerations: list[Sentence] = Field(default=[], json_schema_extra={"maxItems": 8})


class Grounding(Answer):
    elements: list[Control] = Field(json_schema_extra={"maxItems": 15})


@dataclass(frozen=True)
class _Told:
    """A meaningful pair. The model that writes the knowledge knows it by its number, counted from 1."""

    time: float
    narration: str
    steps: list[Step]


class Pairs(ModelAnnotator):
    typical = (17, 173_000, 8_500)  # the upper end of what GUIDE reports

    def annotate(self, job: Job) -> Guide:
        draft = job.draft()  # only to know its secrets
        folder, frames = keyframes_of(job.video, draft, job.keyframes)
        job = replace(job, narration=draft.narration)
        before, notes = self.model.usage, [frame.gap for frame in frames if frame.gap]
        told = self._compared(list(pairwise(frames)), job, draft.video, notes)
        worded = self._written(told, job.title, notes) if told else []
        steps = [step for each in told for step in each.steps]
        guide = job.blank().replace(video=draft.video, folder=folder, steps=steps, worded=worded, notes=notes)
        usage = (self.model.usage - before).summary()
        return compose(guide.replace(annotator="pairs", model=self.model.name, **usage))

    def _compared(self, pairs: Sequence[Pair], job: Job, source: Source, notes: list[str]) -> list[_Told]:
        """The meaningful pairs. One that the model fails on is added to the notes."""

        def look(pair: Pair) -> Seen | GuidelabError:
            try:
                request = _request(pair, job)
                return self.model.ask(request, Seen, lambda seen: _steps(seen, pair, source), temperature=1)
            except (BadReply, PassingError) as error:
                return error

        results = self.model.each(look, pairs, "Comparing keyframes")
        failures = [each for each in results if isinstance(each, GuidelabError)]
        if failures and len(failures) == len(results):
            raise failures[0]
        told = []
        for pair, seen in zip(pairs, results, strict=True):
            if isinstance(seen, GuidelabError):
                notes.append(f"The model failed from {pair[0].time:.1f} s to {pair[1].time:.1f} s. {seen}")
            elif seen.meaningful:
                narration = one_line(seen.narration or seen.thought)
                told.append(_Told(pair[0].time, narration, _steps(seen, pair, source)))
        return told

    def _written(self, told: Sequence[_Told], title: str, notes: list[str]) -> list[Statement]:
        """The planning and the grounding. One that the model fails on is added to the notes."""

        def write(name: str) -> list[Statement]:
            request = _summary_request(name, title, [each.narration for each in told])
            try:
                if name == "planning":
                    return _planning(self.model.ask(request, Planning, temperature=1), told)
                return _grounding(self.model.ask(request, Grounding, temperature=1), told)
            except (BadReply, PassingError) as error:
                notes.append(f"The model failed to write the {name}, so it is made from the steps. {error}")
                return []

        planning, grounding = self.model.each(write, ["planning", "grounding"], "Writing")
        return planning + grounding

    def estimate(self, job: Job) -> Usage:
        """The last two calls are counted as if every pair were meaningful."""
        pairs = list(pairwise(keyframes_of(job.video, job.draft(), job.keyframes)[1]))
        told = ["word " * 100] * len(pairs)
        calls = [self.model.estimate(_request(pair, job), 400, Seen) for pair in pairs]
        for name, form in (("planning", Planning), ("grounding", Grounding)) if pairs else ():
            calls.append(self.model.estimate(_summary_request(name, job.title, told), 1000, form))
        return Usage.total(calls)


def _request(pair: Pair, job: Job) -> list[Message]:
    cues = job.narration.cues
    current = bisect_right([cue.start for cue in cues], pair[0].time) - 1
    captions = " ".join(cue.text for cue in cues[max(0, current - 1) : current + 2])
    facts = {"title": mask(job.title), "topic": mask(job.topic), "captions": mask(captions)[:_MOST_CAPTION]}
    parts: list[str | Image] = [prompt(__package__, "pair-video", **facts)]
    for label, frame in zip(("first", "second"), pair, strict=True):
        parts += [prompt(__package__, "pair-frame", label=label, elements=frame.elements)]
        parts += [Image.of(read_picture(frame.marked))]
    return [system(prompt(__package__, "pair")), user(*parts)]


def _summary_request(name: str, title: str, told: Sequence[str]) -> list[Message]:
    return [
        system(prompt(__package__, name)),
        user(prompt(__package__, "trajectory", title=mask(title), told=told)),
    ]


def _steps(seen: Seen, pair: Pair, source: Source) -> list[Step]:
    """The method cannot tell when, between two keyframes, something was done: actions are spread evenly."""
    (first, second), steps = pair, []
    for index, written in enumerate(seen.actions if seen.meaningful else ()):
        if fields := parse_action(written, source.width, source.height):
            time = round(first.time + (second.time - first.time) * (index + 1) / (len(seen.actions) + 1), 2)
            fields |= {"time": time, "before": first.name, "after": second.name}
            fields |= {"description": one_line("".join(seen.descriptions[index : index + 1]))}
            if fields["action"] in _KINDS.values():
                fields["target"] = _under(fields["x"] / source.width, fields["y"] / source.height, first)
            steps.append(Step(**fields))
    return steps


def parse_action(written: str, width: int, height: int) -> dict[str, Any] | None:
    """The fields of a step, None for an action that is no input, or ValueError. Nothing is evaluated."""
    call = _CALL.fullmatch(written)
    name = call[1] if call else ""
    given = {match[1]: match[3] for match in _ARGUMENT.finditer(call[2] or "")} if call else {}

    def point(argument: str) -> Point:
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", given.get(argument, ""))]
        if len(numbers) not in (2, 4) or not all(0 <= number <= 1 for number in numbers):
            raise ValueError(f"{written!r} needs {argument}='(x,y)', with x and y from 0 to 1")
        x, y = (2 * sum(numbers[axis::2]) / len(numbers) for axis in (0, 1))  # of a box, its centre
        return min(width - 1, round(x * width)), min(height - 1, round(y * height))

    if name in ("wait", "finished", "call_user"):
        return None
    if name in _KINDS:
        x, y = point("start_box")
        return {"action": _KINDS[name], "x": x, "y": y, "to": point("end_box") if name == "drag" else None}
    if name == "scroll" and given.get("direction") in ("up", "down", "left", "right"):
        place = dict(zip("xy", point("start_box"), strict=True)) if "start_box" in given else {}
        return {"action": "scroll", "direction": given["direction"], **place}
    if name == "hotkey" and given.get("key", "").strip():
        return {"action": "key", "keys": "+".join(given["key"].replace("+", " ").split()) or "+"}
    if name == "type" and given.get("content"):
        text = re.sub(r"""\\([n\\'"])""", lambda match: match[1].replace("n", "\n"), given["content"])
        return {"action": "type", "text": text}
    raise ValueError(f"{written!r} is not one of the actions, with its arguments")


def _under(x: float, y: float, frame: Keyframe) -> str:
    """The text of the smallest element at a point."""
    found = []
    for each in frame.elements:
        left, top, right, bottom = each["bbox"]
        if left <= x <= right and top <= y <= bottom and each.get("content"):
            found.append(((right - left) * (bottom - top), one_line(str(each["content"]))))
    return min(found, default=(0, ""))[1]


def _planning(planning: Planning, told: Sequence[_Told]) -> list[Statement]:
    """A sentence of the flow covers the steps from its own up to the next sentence's."""
    flow, advice = (
        [each for each in sentences if 1 <= each.step <= len(told) and each.text.strip()]
        for sentences in (planning.flow, planning.considerations)
    )
    found = []
    for each in flow:
        stop = min((other.step - 1 for other in flow if other.step > each.step), default=None)
        found.append(_statement("flow", each.text, told[each.step - 1 : stop]))
    return found + [_statement("consideration", each.text, [told[each.step - 1]]) for each in advice]


def _grounding(grounding: Grounding, told: Sequence[_Told]) -> list[Statement]:
    return [
        _statement("element", each.name, [told[each.step - 1]]).replace(
            look=one_line(each.look), function=one_line(each.function)
        )
        for each in grounding.elements
        if 1 <= each.step <= len(told) and each.name.strip()
    ]


def _statement(kind: Any, text: str, covered: Sequence[_Told]) -> Statement:
    steps = [step for each in covered for step in each.steps]
    time = steps[0].time if steps else covered[0].time
    return Statement(kind=kind, text=one_line(text), time=time, about=tuple(map(digest, steps)), weight=3)
