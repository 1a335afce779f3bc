"""The `refine` annotator: a model retells the `pixels` draft from contact sheets of the whole video."""

import logging
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ...core.store import cached, key_of
from ...knowledge.compose import compose
from ...knowledge.guide import Guide, Step
from ...models.chat import Model
from ...models.messages import Message, ModelError, Usage
from ...video.frames import Video
from ..annotator import Job, ModelAnnotator
from ..reading import read_again
from ..secrets import without_secrets
from .asking import closer_request, outline_request, story_request
from .footage import Footage, Stretch
from .review import Outline, Review, chapters_of, said, statements_of, steps_of

MOMENTS_TO_A_CALL = 40
MOMENTS_TO_A_SELF_HOSTED_CALL = 16  # which fit a context of 16,384 tokens
MOMENTS_TO_A_LOCAL_CALL = 6
_MODELS_OWN = {"target", "legibility", "effect", "dialog", "effect_note"}  # even where it left them empty
_FAILED = "The model failed"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Retold:
    """The steps of one stretch, after the model has reviewed it or failed to."""

    steps: list[Step]
    review: Review | None = None  # None where the model failed, and the draft's steps stand
    notes: list[str] = field(default_factory=list)


class Refine(ModelAnnotator):
    typical = (4, 25_000, 8_000)

    def annotate(self, job: Job) -> Guide:
        return annotate(job.draft(), self.model, job.video)

    def estimate(self, job: Job) -> Usage:
        return estimate(job.draft(), self.model, job.video)


def annotate(draft: Guide, model: Model, video: Video | None = None) -> Guide:
    """Where the model fails, the draft's steps stand, and a note says so.

    Without the video, the model sees only the pictures of those steps.
    """
    before, stretches = model.usage, stretches_of(Footage(draft, video), model)
    retold = model.each(lambda stretch: _retold(stretch, model), stretches, "Refining")
    notes = [note for note in draft.notes if not note.startswith(_FAILED)]
    guide = draft.replace(notes=[*notes, *(note for each in retold for note in each.notes)])
    if not (reviews := [(each.review, each.steps) for each in retold if each.review]):
        return compose(guide.replace(model="", **(model.usage - before).summary()))
    steps = [step.replace(narration="") for each in retold for step in each.steps]  # composing aligns it anew
    guide = _with_pictures(steps, guide, video)
    guide = guide.replace(
        task=said(reviews[0][0].task),
        chapters=[chapter for each in reviews for chapter in chapters_of(*each)] or draft.chapters,
        worded=[statement for each in reviews for statement in statements_of(*each)],
    )
    if len(stretches) > 1 and not model.provider.is_local:
        guide = _outlined(guide, model)
    return compose(guide.replace(annotator="refine", model=model.name, **(model.usage - before).summary()))


def request_for(video: Video, draft: Guide) -> list[Message]:
    """What a model is sent about the start of a video, for a person to look at."""
    footage = Footage(draft, video)
    moments = footage.moments[:MOMENTS_TO_A_CALL]
    return story_request(Stretch(footage, moments, 0.0, max((m.after for m in moments), default=0.0)), True)


def estimate(draft: Guide, model: Model, video: Video | None = None) -> Usage:
    """What the first request about each stretch takes. A closer look adds about half as much."""
    return Usage.total(
        model.estimate(story_request(stretch, may_look=True), 200 + 70 * len(stretch.moments), Review)
        for stretch in stretches_of(Footage(draft, video), model)
    )


def stretches_of(footage: Footage, model: Model) -> list[Stretch]:
    """The video in parts of one request each, cut at the longest pause near each part's end."""
    moments = footage.moments
    most = MOMENTS_TO_A_SELF_HOSTED_CALL if model.provider.self_hosted else MOMENTS_TO_A_CALL
    most = MOMENTS_TO_A_LOCAL_CALL if model.provider.is_local else most
    cuts = [0]
    while len(moments) - cuts[-1] > most:
        near = range(cuts[-1] + most // 2, cuts[-1] + most + 1)
        cuts.append(max(near, key=lambda at: moments[at].start - moments[at - 1].end))
    pauses = [(moments[at - 1].end + moments[at].start) / 2 for at in cuts[1:]]
    times = [0.0, *pauses, footage.draft.video.duration]
    return [
        Stretch(footage, moments[first:stop], start, end)
        for (first, stop), (start, end) in zip(pairwise([*cuts, len(moments)]), pairwise(times), strict=True)
        if stop > first
    ]


def _retold(stretch: Stretch, model: Model) -> _Retold:
    def ask(request: list[Message]) -> Review:
        room = 2000 if model.provider.is_local else 16_384
        return model.ask(request, Review, lambda review: steps_of(review, stretch), max_tokens=room)

    where, review, notes = f"from {stretch.start:.0f} s to {stretch.end:.0f} s", None, []
    may_look = stretch.footage.video is not None and not model.provider.is_local
    try:
        review = ask(story_request(stretch, may_look=may_look))
        review = ask(closer_request(stretch, review)) if review.looks and may_look else review
    except ModelError as error:
        stands = "its first answer stands" if review else "the steps stand as the pixels annotator read them"
        _log.warning(note := f"{_FAILED} {where}, so {stands}. {error}")
        notes.append(note)
    if review is None:
        return _Retold(stretch.steps, notes=notes)
    steps = steps_of(review, stretch)
    for drafted in stretch.steps:
        if not any(step.time - 0.5 <= drafted.time <= step.end + 0.5 for step in steps):
            notes.append(f"The model dropped the {drafted.action} at {drafted.time:.1f} s as no input.")
    return _Retold(steps, review, notes)


def _with_pictures(steps: list[Step], draft: Guide, video: Video | None) -> Guide:
    """Steps that the model added or moved get pictures of their own time. New secrets are covered."""
    guide, source = draft.replace(steps=steps), draft.video
    placed = [step for step in steps if not step.before]
    has_secret = any(step.secret for step in steps)

    def build(folder: Path) -> None:
        (folder / "pictures").mkdir()
        read = iter(read_again(video, placed, folder, draft) if video and placed else placed)
        whole = [s if s.before else next(read).replace(**s.model_dump(include=_MODELS_OWN)) for s in steps]
        for name in guide.pictures:
            if file := guide.picture(name):
                (folder / name).write_bytes(file.read_bytes())
        if has_secret:
            whole = without_secrets(whole, folder, (source.width, source.height), draft)[0]
        guide.replace(steps=whole).write(folder / "read.json")

    if not (has_secret or (video and placed)):
        return guide
    folder = cached("refined", 2, [source.key, bool(video), key_of(steps)], build)
    source = source.replace(shows_secret=source.shows_secret or has_secret)
    return guide.replace(steps=Guide.read(folder / "read.json").steps, folder=folder, video=source)


def _outlined(guide: Guide, model: Model) -> Guide:
    """Each stretch has named only its own share of the task."""
    try:
        outline = model.ask(outline_request(guide), Outline)
    except ModelError as error:
        return guide.replace(task="", notes=[*guide.notes, f"{_FAILED} to name the whole task. {error}"])
    return guide.replace(
        task=said(outline.task), chapters=chapters_of(outline, guide.steps) or guide.chapters
    )
