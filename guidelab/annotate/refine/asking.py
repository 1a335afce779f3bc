"""The requests: a stretch of the story, a closer look at parts of it, and the outline of a long video."""

from collections.abc import Sequence

import numpy as np

from ...core.effect import Effect
from ...core.geometry import Box
from ...core.secrets import MASK, mask
from ...knowledge.alignment import sentences
from ...knowledge.guide import Guide
from ...models.messages import Image, Message, system, user
from ...models.prompts import as_data, prompt
from ...video.activity import RATE
from .footage import Stretch
from .review import MOST_LOOKS, Look, Review
from .sheets import View, framed, sheets_of
from .story import StoryMoment, changing_times, pointer_at, pointer_rests

# Sizes of views, chosen so that they fill a sheet.
_WIDE, _TALL = (360, 168), (238, 360)
_WHOLE, _CLOSE, _SINGLE = (724, 360), (480, 232), (724, 480)
_LONG = 1.5  # seconds; a moment that lasts longer is shown half way too
_FRAMES_TO_A_LOOK = 6
_MOST_NARRATION = 4000  # characters in one request


def story_request(stretch: Stretch, may_look: bool) -> list[Message]:
    numbered = list(enumerate(stretch.moments, 1))
    lines = [_line(number, moment, stretch) for number, moment in numbered]
    views = [*_overview(stretch), *(view for each in numbered for view in _views(*each, stretch))]
    words = prompt(__package__, "story", **_facts(stretch), moments=lines, narration=_narration(stretch))
    return [_rules(may_look), user(words, *_sheets(stretch, views))]


def closer_request(stretch: Stretch, review: Review) -> list[Message]:
    """It carries the first answer in place of the first pictures, which would cost as much again."""
    looks = enumerate(review.looks[:MOST_LOOKS])
    views = [view for number, look in looks for view in _closer(chr(ord("A") + number), look, stretch)]
    earlier = review.model_dump(exclude={"looks"}, exclude_defaults=True)
    words = prompt(__package__, "closer", **_facts(stretch), earlier=earlier)
    return [_rules(may_look=False, has_story=False), user(words, *_sheets(stretch, views))]


def outline_request(guide: Guide) -> list[Message]:
    steps = [f"{step.time:.1f} {as_data(mask(str(step))[:80])} {as_data(step.why)}" for step in guide.steps]
    parts = [(chapter.start, chapter.title, chapter.check) for chapter in guide.chapters]
    return [user(prompt(__package__, "outline", title=mask(guide.title), steps=steps, parts=parts))]


def _rules(may_look: bool, has_story: bool = True) -> Message:
    effects = [effect.value for effect in Effect if effect not in (Effect.NONE, Effect.OTHER)]
    looks = MOST_LOOKS if may_look else 0
    return system(
        prompt(__package__, "rules", secret=MASK, effects=effects, looks=looks, has_story=has_story)
    )


def _facts(stretch: Stretch) -> dict[str, object]:
    rests = pointer_rests(stretch.footage.activity, stretch.start, stretch.end)
    return {
        "title": mask(stretch.footage.draft.title),
        "is_logged": stretch.footage.is_logged,
        "video": stretch.footage.draft.video,
        "start": stretch.start,
        "end": stretch.end,
        "rests": [f"{start:.1f}-{end:.1f} ({x},{y})" for start, end, (x, y) in rests],
    }


def _narration(stretch: Stretch) -> list[tuple[float, str]]:
    narration = stretch.footage.draft.narration
    spoken = [each for each in sentences(narration) if stretch.start - 3 <= each.start < stretch.end]
    room = max(80, _MOST_NARRATION // max(len(spoken), 1))
    return [(each.start, mask(each.text)[:room]) for each in spoken]


def _line(number: int, moment: StoryMoment, stretch: Stretch) -> str:
    line = f"{number}. {moment.start:.1f}" + (f"-{moment.end:.1f}" if moment.end > moment.start + 0.2 else "")
    if moment.step is None:
        return f"{line} unexplained"
    step = stretch.footage.draft.steps[moment.step]
    argument = mask(step.text or step.keys or step.direction or "")[:400]
    quoted = [as_data(words) for words in (mask(step.target)[:80], argument) if words]
    facts = [step.point, step.to and f"to {step.to}", *quoted]
    return " ".join([line, f"draft: {step.action}", *map(str, filter(None, facts))])


def _overview(stretch: Stretch) -> list[View]:
    """The whole screen at the end and after the largest change; in a long story, also at two more times."""
    video, moments = stretch.footage.draft.video, stretch.moments
    largest = sorted(moments, key=lambda moment: -sum(place.area for place in moment.places))
    settled = [moment.after for moment in [*moments[-1:], *largest]]
    times = list(dict.fromkeys([*settled[:2], stretch.start, *settled[2:]]))[: 4 if len(moments) > 20 else 2]
    return [View("screen", time, video.frame, _WHOLE) for time in sorted(times)]


def _views(number: int, moment: StoryMoment, stretch: Stretch) -> list[View]:
    """Where the input was made, before it, and what changed, after it."""
    video, activity = stretch.footage.draft.video, stretch.footage.activity
    step = None if moment.step is None else stretch.footage.draft.steps[moment.step]
    pointer = (step and step.point) or pointer_at(activity, moment.start)
    size = _TALL if video.height > video.width else _WIDE
    spot = Box.at(pointer).grown(30) if pointer else None
    aimed, is_typing = bool(step and step.point), bool(step and step.action == "type")
    box = step.box if step else None
    places = [box, *moment.places] if is_typing and box else moment.places
    main, *others = places or [spot or video.frame]
    after = before = framed(main.grown(12), size, video)
    has_moved = pointer_at(activity, moment.start - 1.5) != pointer_at(activity, moment.start)
    if spot and (aimed or (has_moved and not is_typing)):
        wanted = Box.around([spot, box]) if aimed and box and box.width < 1.3 * size[0] else spot
        close = framed(wanted, size, video)
        before = after if _shows(after, wanted) and after.width <= close.width else close
    views = [
        View(f"{number} before", moment.before, before, size, pointer),
        View(f"{number} after", moment.after, after, size),
    ]
    if activity and moment.end - moment.start > _LONG:
        middle = (moment.start + moment.end) / 2
        views.insert(1, View(f"{number} during", middle, after, size, pointer_at(activity, middle)))
    # A second change may be a list of completions, or the name of a key that the recorder shows.
    unseen = (place for place in others if not _shows(after, place) and min(place.width, place.height) >= 24)
    if aside := next(unseen, None):
        return [*views, View(f"{number} also", moment.after, framed(aside.grown(12), size, video), size)]
    return views


def _shows(view: Box, wanted: Box) -> bool:
    return wanted.within(view).area >= 0.9 * wanted.area


def _closer(name: str, look: Look, stretch: Stretch) -> list[View]:
    """Frames in which something changes, spread over the time asked for."""
    video, activity = stretch.footage.draft.video, stretch.footage.activity
    start, end = sorted(min(max(time, 0.0), video.duration) for time in (look.start, look.end))
    wanted = Box(*look.box).within(video.frame) if len(look.box) == 4 else video.frame
    wanted = wanted if wanted.area else video.frame
    if end - start < 1 / RATE or not activity:
        return [View(name, start, framed(wanted, _SINGLE, video), _SINGLE)]
    times = sorted({start, *changing_times(activity, start, end, wanted), end})
    chosen = np.unique(np.linspace(0, len(times) - 1, _FRAMES_TO_A_LOOK).round().astype(int))
    return [View(name, times[index], framed(wanted, _CLOSE, video), _CLOSE) for index in chosen]


def _sheets(stretch: Stretch, views: Sequence[View]) -> list[Image]:
    frames = stretch.footage.frames(view.time for view in views)
    return [Image.of(sheet, detail="high") for sheet in sheets_of(views, frames)]
