"""Reading each action from its frames: the target, the typed text and the effect."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from ..core.narration import Narration
from ..core.pictures import Picture, keep_picture
from ..core.progress import progress
from ..core.records import Record
from ..core.secrets import MASK
from ..core.text import similarity
from ..knowledge.guide import Guide, Step
from ..knowledge.keys import shown_keys
from ..screen.effects import effect_of
from ..screen.label import voted_target
from ..screen.ocr import model_file, recognising_with
from ..screen.scripts import recogniser_for
from ..screen.secrets import asks_for_secret, has_secret_label, is_dotted
from ..screen.target import Target
from ..screen.typed import typed_text
from ..video.activity import RATE, activity_of
from ..video.frames import Frame, Video, frames_at
from .decide import Event
from .evidence import gather
from .hints import keys_said
from .moments import Moment, locate
from .secrets import without_secrets
from .uncover import Frames

_SURE = 0.8  # typing that cannot be read is kept, with no text, only from this confidence
_SPOKEN = 10  # seconds around an action within which the narrator may name its target
_AHEAD = 4  # steps by which the decoder may run ahead of the readers; their frames fill the memory
_SEEN = ("role", "box", "near", "changed", "appeared", "before", "after", "crop", "clean")


class VideoReading(Record):
    steps: tuple[Step, ...]
    narration: Narration  # without the secrets that the screen showed
    shows_secret: bool = False
    unread_script: bool = False


def read_moments(video: Video, moments: list[Moment], narration: Narration, folder: Path) -> VideoReading:
    """Read each moment's target, text and effect from its frames, and keep its pictures in the folder."""
    said = keys_said([moment.event for moment in moments], narration)
    steps, unread_script = _read_in_its_script(video, moments, narration, folder)
    for index, (moment, step) in enumerate(zip(moments, steps, strict=True)):
        if step.action == "key":
            shown = next(filter(None, map(shown_keys, step.appeared)), "")
            steps[index] = step.replace(keys=shown or said.get(moment.event.first) or step.keys)
    reading = _masked(video, sorted(steps, key=lambda step: step.time), narration, folder)
    kept = [step for step in reading.steps if step.action != "type" or step.text or step.confidence >= _SURE]
    return reading.replace(steps=kept, unread_script=unread_script)


def read_logged(
    video: Video, steps: Sequence[Step], narration: Narration, folder: Path, guide: Guide | None = None
) -> VideoReading:
    """Steps that an input log, a model or a person has placed, each with what its own time and point show.

    Pictures, boxes and nearby texts are taken anew. A target or an effect is read only where a step has none.
    Secrets are masked: those of these steps, and those that are covered in the `guide` that they belong to.
    """
    read = _read_in_its_script(video, _moments_of(steps, video), narration, folder)[0] if steps else []
    filled = [_filled(step, seen) for step, seen in zip(steps, read, strict=True)]
    return _masked(video, filled, narration, folder, guide)


def read_again(video: Video, steps: Sequence[Step], folder: Path, guide: Guide | None = None) -> list[Step]:
    """Some steps of a guide, each with the pictures and texts that the video shows at its time."""
    return list(read_logged(video, steps, guide.narration if guide else Narration(), folder, guide).steps)


def _masked(
    video: Video, steps: list[Step], narration: Narration, folder: Path, guide: Guide | None = None
) -> VideoReading:
    steps, secrets = without_secrets(steps, folder, (video.width, video.height), guide)
    shows_secret = bool(secrets) or any(step.secret for step in steps)
    return VideoReading(steps=tuple(steps), narration=narration.masked(secrets), shows_secret=shows_secret)


def _filled(step: Step, seen: Step) -> Step:
    names = [*_SEEN]
    names += [] if step.target or step.text else ["target", "legibility"]
    names += [] if step.effect else ["effect", "dialog"]
    fields = {name: getattr(seen, name) for name in names}
    return step.replace(**fields, secret=step.secret or seen.secret, covers=())


def _moments_of(steps: Sequence[Step], video: Video) -> list[Moment]:
    activity = activity_of(video).foreground()

    def event_of(step: Step) -> Event:
        end = len(activity.times) - 1
        first, last = (min(round(time * RATE), end) for time in (step.time + 0.5 / RATE, step.end))
        return Event(step.action, first, max(first, last), 1.0, step.keys)

    order = sorted(range(len(steps)), key=lambda index: steps[index].time)
    moments = locate([event_of(steps[index]) for index in order], activity, gather(activity).marching)
    located = dict(zip(order, moments, strict=True))
    return [replace(located[at], point=step.point, text=step.text or "") for at, step in enumerate(steps)]


def _read_in_its_script(
    video: Video, moments: list[Moment], narration: Narration, folder: Path
) -> tuple[list[Step], bool]:
    """The steps, and whether their script has no recogniser, which is checked if few labels were read."""
    steps = _read(video, moments, narration, folder, model_file("rec"))
    labelled = [step for step in steps if step.box]
    if 3 * sum(map(_is_legible, labelled)) >= len(labelled):
        return steps, False
    times = [moments[0].after, moments[len(moments) // 2].after]
    model = recogniser_for([frame.picture() for _, frame in frames_at(video, times)])
    if model is None:  # what the bundled one made of foreign letters must not pass for a label
        return [_distrusted(step) for step in steps], True
    return steps if model == model_file("rec") else _read(video, moments, narration, folder, model), False


def _is_legible(step: Step) -> bool:
    return step.legibility > 0.9 and sum(map(str.isalpha, step.text or step.target)) > 1


def _distrusted(step: Step) -> Step:
    return step.replace(legibility=0) if step.box and not _is_legible(step) else step


def _read(video: Video, moments: list[Moment], narration: Narration, folder: Path, model: Path) -> list[Step]:
    def read(moment: Moment, frames: Frames) -> Step:
        with recognising_with(model):
            return _step(moment, frames, _said_around(moment.before, narration), folder)

    steps: dict[int, Future[Step]] = {}
    running: deque[Future[Step]] = deque()
    with ThreadPoolExecutor(2) as pool:
        for index, frames in progress(_with_frames(video, moments), "Reading steps", len(moments)):
            steps[index] = pool.submit(read, moments[index], frames)
            running.append(steps[index])
            if len(running) > _AHEAD:
                running.popleft().result()
    return [steps[index].result() for index in range(len(moments))]


def _said_around(time: float, narration: Narration) -> str:
    cues = narration.cues
    first = bisect_right(cues, time - _SPOKEN, key=lambda cue: cue.end)
    stop = bisect_left(cues, time + _SPOKEN, key=lambda cue: cue.start)
    return " ".join(cue.text for cue in cues[first:stop])


def _with_frames(video: Video, moments: list[Moment]) -> Iterator[tuple[int, Frames]]:
    """The index of each moment with its frames, from one run forwards through the video."""
    waiting = deque(sorted((max(moment.times), index) for index, moment in enumerate(moments)))
    last_use = {time: last for last, index in waiting for time in moments[index].times}
    held: dict[float, Frame] = {}
    for now, frame in frames_at(video, last_use):
        held = {time: kept for time, kept in held.items() if last_use[time] >= now} | {now: frame}
        while waiting and waiting[0][0] <= now:
            index = waiting.popleft()[1]
            yield index, Frames(held, moments[index].pointers)


def _step(moment: Moment, frames: Frames, said: str, folder: Path) -> Step:
    event, point = moment.event, moment.point
    step = Step(
        action=event.kind,
        time=round(event.time, 2),
        end=round(event.end, 2),
        x=point[0] if point else None,
        y=point[1] if point else None,
        to=moment.to,
        text="" if event.kind == "type" else None,
        keys=(event.keys or "") if event.kind == "key" else None,
        direction=moment.direction,
        confidence=round(event.confidence, 2),
        after=keep_picture(frames.picture(moment.after), folder),
    )
    before = frames.bare(moment.before, *(time for time in moment.clear if time < moment.before))
    target, clean = None, None
    if event.kind == "type":
        step = _with_text(step, moment, frames, before, said)
    elif point and event.kind != "scroll":
        pictures = frames.showing(point, moment.before, moment.clear, moment.earlier)
        target, picture = voted_target(pictures, point, event.kind, said)
        step = _with_target(step, target, picture, folder)
        clean = frames.unapproached(point, target.box, moment.before, (*moment.earlier, *moment.clear))
    change = effect_of(before, frames.bare(moment.after, moment.before), point, target)
    shown = keep_picture(before if clean is None else clean, folder)
    return step.replace(**vars(change), before=shown, clean=clean is not None)


def _with_target(step: Step, target: Target, picture: Picture, folder: Path) -> Step:
    crop = picture[target.box.grown(2).slices]
    return step.replace(
        target=target.text,
        role=target.role,
        box=target.box,
        near=target.near,
        legibility=round(target.legibility, 2),
        crop=keep_picture(crop, folder, exact=True) if crop.size else "",
    )


def _with_text(step: Step, moment: Moment, frames: Frames, before: Picture, said: str) -> Step:
    if moment.typed_in:
        finished = [frames.written(time, moment.before, moment.after) for time in moment.finished]
        text, box, legibility = typed_text(before, finished, moment.typed_in, said)
        if is_dotted(finished[0], box):
            return step.replace(text=MASK, box=box, secret=True)
        secret = has_secret_label(finished[0], box)
        step = step.replace(
            text=text, box=box if box.area else None, legibility=round(legibility, 2), secret=secret
        )
    # A terminal shows nothing of a password, so its prompt is not found by where the text is.
    is_unseen = moment.text and similarity(moment.text, step.text or "") < 0.5
    return step.replace(secret=True) if is_unseen and asks_for_secret(before) else step
