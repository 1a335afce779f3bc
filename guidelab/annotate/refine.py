"""The `refine` annotator: a model checks the `pixels` steps from small crops, and words the channels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import cv2
import numpy as np
from pydantic import Field

from ..core.actions import StepKind
from ..core.geometry import Box
from ..core.pictures import Picture, bounds, read_picture, shrunk
from ..knowledge.alignment import sentences
from ..knowledge.guide import Guide, Statement, Step
from ..knowledge.remarks import advice
from ..knowledge.wording import one_line, zone
from ..models.chat import Model
from ..models.messages import Image, Message, ModelError, Stopped, Usage, system, user
from ..models.prompts import as_data, prompt
from ..models.schemas import Answer, Line
from ..screen.marks import with_target
from .annotator import Job, ModelAnnotator
from .written import Grounding, Numbered, Planning, finished, grounding_statements, planning_statements

STEPS_TO_A_CALL = 24
STEPS_TO_A_LOCAL_CALL = 4  # a local model spends hundreds of tokens on a picture of any size
_PANE = (512, 252)  # two of them, with a gap, fill the one tile that costs least
_FAILED = "The model failed"
_ARGUMENT = {"type": "text", "key": "keys", "scroll": "direction"}


class Change(Answer):
    step: int
    drop: bool = False
    action: StepKind | None = None
    target: Line | None = None
    argument: Line | None = None


class Changes(Answer):
    changes: list[Change] = Field(json_schema_extra={"maxItems": STEPS_TO_A_CALL})


class Review(Grounding, Planning, Changes):
    pass  # the fields come in the opposite order, so a model corrects before it writes


@dataclass
class _Outcome:
    steps: list[Step]
    worded: list[Statement] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failed: bool = False


class Refine(ModelAnnotator):
    typical = (1, 13_000, 1_500)  # its limit for 15 steps

    def annotate(self, job: Job) -> Guide:
        return annotate(job.draft(), self.model)

    def estimate(self, job: Job) -> Usage:
        return estimate(job.draft(), self.model)


def annotate(guide: Guide, model: Model) -> Guide:
    """Where the model fails, the steps of the `pixels` guide stand, and a note says so."""
    before, earlier = model.usage, [note for note in guide.notes if not note.startswith(_FAILED)]
    outcomes = model.each(lambda span: _reviewed(guide, span, model), _spans(guide, model), "Refining")
    refined = guide.replace(
        steps=[step for each in outcomes for step in each.steps],
        worded=[statement for each in outcomes for statement in each.worded],
        notes=[*earlier, *(note for each in outcomes for note in each.notes)],
    )
    result = finished(refined, "refine", model, model.usage - before)
    all_failed = outcomes and all(each.failed for each in outcomes)
    return result.replace(annotator=guide.annotator, model="") if all_failed else result


def estimate(guide: Guide, model: Model) -> Usage:
    spans = _spans(guide, model)
    return Usage.total(model.estimate(_request(guide, span), 150 + 70 * len(span), Review) for span in spans)


def _spans(guide: Guide, model: Model) -> list[range]:
    """The steps of each call: as few calls as may be, each ending with a part where one ends near."""
    most = STEPS_TO_A_LOCAL_CALL if model.provider.is_local else STEPS_TO_A_CALL
    cuts, count = [0], len(guide.steps)
    while count - cuts[-1] > most:
        ends = [part.stop for part in guide.parts if most // 2 < part.stop - cuts[-1] <= most]
        cuts.append(max(ends, default=cuts[-1] + most))
    return [range(first, stop) for first, stop in pairwise([*cuts, count]) if stop > first]


def _reviewed(guide: Guide, span: range, model: Model) -> _Outcome:
    steps = guide.steps[span.start : span.stop]
    where = f"from {steps[0].time:.0f} s to {steps[-1].end:.0f} s"
    try:
        room = 1200 if model.provider.is_local else 8192
        review = model.ask(_request(guide, span), Review, max_tokens=room, temperature=0)
    except Stopped:
        raise
    except ModelError as error:
        note = f"{_FAILED}, so the steps {where} stand as the pixels annotator read them. {error}"
        return _Outcome(list(steps), notes=[note], failed=True)
    changes = {change.step: change for change in review.changes}
    shown, notes = {}, []
    for number, step in enumerate(steps, 1):
        change = changes.get(number) or Change(step=number)
        if change.drop:
            notes.append(f"The model dropped the {step.action} at {step.time:.1f} s as no action.")
            continue
        try:
            step = _changed(step, change)
        except ValueError:
            notes.append(
                f"The model's change to the {step.action} at {step.time:.1f} s was not a whole step."
            )
        shown[number] = Numbered(step.time, [step])
    worded = planning_statements(review, shown) + grounding_statements(review, shown)
    return _Outcome([each.steps[0] for each in shown.values()], worded, notes)


def _changed(step: Step, change: Change) -> Step:
    """Times and points always stay as measured."""
    action = change.action or step.action
    fields: dict[str, object] = {"action": action}
    if action != step.action:
        if action == "drag" or (action not in _ARGUMENT and step.point is None):
            raise ValueError("the step lacks a point for that action")
        fields |= dict.fromkeys(("to", "amount", *_ARGUMENT.values()))
        fields |= {"x": None, "y": None, "target": "", "role": ""} if action == "key" else {}
    if change.target and action != "key":
        fields["target"] = one_line(change.target)
    if change.argument and action in _ARGUMENT:
        fields[_ARGUMENT[action]] = change.argument.strip().lower() if action == "scroll" else change.argument
    return step.replace(**fields)


def _request(guide: Guide, span: range) -> list[Message]:
    parts: list[str | Image] = [
        prompt(__package__, "refine-video", title=guide.title, tips=_tips(guide, span))
    ]
    said = ""
    for number, step in enumerate(guide.steps[span.start : span.stop], 1):
        facts = {
            "target": step.target[:80],
            "argument": (step.text or step.keys or step.direction or "")[:400],
            "place": zone(step.point, guide.video).removeprefix("at the "),
            "effect": step.effect,
            "said": step.narration[:160] if step.narration != said else "",
        }
        said = step.narration
        parts.append(
            " ".join([f"{number}. {step.action}", *(f"{k}={as_data(v)}" for k, v in facts.items() if v)])
        )
        if (picture := crops(guide, step)) is not None:
            parts.append(Image.of(picture, "jpeg", detail="low"))
    return [system(prompt(__package__, "refine")), user(*parts)]


def _tips(guide: Guide, span: range) -> list[str]:
    """The narrator's warnings and tips while these steps are shown, apart from those that a step carries."""
    start = guide.steps[span.start - 1].end if span.start else 0.0
    end = guide.steps[span.stop - 1].end if span.stop < len(guide.steps) else float("inf")
    carried = {step.narration for step in guide.steps}
    said = [each.text for each in sentences(guide.narration) if start <= each.start < end]
    return [
        tip[:240] for tip in sorted(filter(advice, said), key=advice, reverse=True) if tip not in carried
    ][:8]


def crops(guide: Guide, step: Step) -> Picture | None:
    """The target before the step, outlined, above what changed after it."""
    files = [guide.picture(step.before), guide.picture(step.after)]
    if not (files[0] and files[1]):
        return None
    before, after = read_picture(files[0]), read_picture(files[1])
    scale = before.shape[1] / (guide.video.width or before.shape[1])  # a large video's pictures are smaller
    spots = [Box(*point, *point).scaled(scale) for point in (step.point, step.to) if point]
    box, changed = (each and each.scaled(scale) for each in (step.box, step.changed))
    if step.box and (bare := guide.picture(step.crop)):  # the pointer hides the very thing to be named
        place = step.box.grown(2).scaled(scale).within(bounds(before))
        if place.area:
            before[place.slices] = cv2.resize(read_picture(bare), (place.width, place.height))
    if box and box.width < _PANE[0] and not step.to:
        before = with_target(before, box)
    else:
        for spot in spots:
            before = with_target(before, spot.grown(14))
    target = spots or ([box] if box else [changed] if changed else [bounds(before)])
    result = [box] if box and step.action == "type" else [changed] if changed else target
    gap = np.full((8, _PANE[0], 3), 128, np.uint8)
    return np.vstack([_pane(before, target), gap, _pane(after, result)])


def _pane(picture: Picture, boxes: Sequence[Box]) -> Picture:
    """A view of the pane's shape that holds the boxes: at full size if they fit, else scaled down."""
    wanted, (height, width) = Box.around(boxes).grown(24), picture.shape[:2]
    zoom = max(1.0, wanted.width / _PANE[0], wanted.height / _PANE[1])
    across, down = min(width, round(_PANE[0] * zoom)), min(height, round(_PANE[1] * zoom))
    left = min(max(0, wanted.centre[0] - across // 2), width - across)
    top = min(max(0, wanted.centre[1] - down // 2), height - down)
    view = picture[top : top + down, left : left + across]
    view = shrunk(view, int(max(across, down) * min(_PANE[0] / across, _PANE[1] / down)))[
        : _PANE[1], : _PANE[0]
    ]
    pane = np.full((_PANE[1], _PANE[0], 3), 128, np.uint8)
    pane[: view.shape[0], : view.shape[1]] = view
    return pane
