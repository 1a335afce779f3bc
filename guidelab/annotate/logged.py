"""A guide whose steps come from an input log beside the video. The pixels give labels and effects."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import ConfigDict, ValidationError

from ..core.errors import GuidelabError
from ..core.input_log import InputLog, Logged
from ..core.records import Record, Unreadable, first_problem
from ..core.secrets import mask
from ..core.store import cached
from ..core.strokes import Stroke, actions_from, wheel_direction
from ..knowledge.guide import Guide, Step
from ..video.activity import activity_key
from ..video.frames import Video
from .pixels import with_reading
from .reading import VideoReading, read_logged

_FORMAT = 3
_REMEDY = "Mend it, or move it away to have the steps read from the pixels."
_AS_STEP = {"triple_click": "double_click", "middle_click": "click"}
_KINDS = ("click", "double_click", "right_click", "drag", "scroll", "type", "key", *_AS_STEP)


class _Metadata(Record):
    """AgentNetTool's metadata.json."""

    model_config = ConfigDict(extra="ignore")

    screen_width: int
    screen_height: int
    video_start_timestamp: float


class _Event(Record):
    """A line of its events.jsonl, as pynput reported it."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False)

    time_stamp: float
    action: str
    x: float = 0
    y: float = 0
    dx: float = 0
    dy: float = 0
    button: str = ""
    pressed: bool = True
    name: str = ""


def log_beside(video: Path) -> InputLog | None:
    """Ours, or AgentNetTool's. A truth file is for scoring, and is never taken."""
    ours, events = video.with_name(f"{video.stem}.inputs.json"), video.with_name("events.jsonl")
    if ours.is_file():
        try:
            return InputLog.read(ours)
        except Unreadable as error:
            raise GuidelabError(error.message, _REMEDY) from None
    if not (events.is_file() and (about := video.with_name("metadata.json")).is_file()):
        return None
    try:
        metadata = _Metadata.read(about)
    except Unreadable:  # the names are common, and these are another program's files
        return None
    actions = actions_from(_strokes(events, metadata.video_start_timestamp))
    return InputLog(width=metadata.screen_width, height=metadata.screen_height, actions=tuple(actions))


def with_logged_steps(blank: Guide, video: Video, log: InputLog) -> Guide:
    """A blank guide with the log's actions as its steps, not yet composed."""
    if log.width <= 0:
        raise GuidelabError("The input log gives no width", _REMEDY)
    usable = [each for each in log.actions if each.action in _KINDS and 0 <= each.time <= video.duration]
    steps = [_step(action, video, log) for action in sorted(usable, key=lambda each: each.time)]

    def build(folder: Path) -> None:
        read_logged(video, steps, blank.narration, folder).write(folder / "steps.json")

    folder = cached("logged", _FORMAT, [activity_key(video), steps, blank.narration], build)
    notes = ["The steps come from the input log beside the video."]
    if left_out := len(log.actions) - len(usable):
        notes.append(f"{left_out} actions of the input log lie outside the video, or are no steps.")
    return with_reading(blank.replace(notes=notes), VideoReading.read(folder / "steps.json"), folder)


def _step(action: Logged, video: Video, log: InputLog) -> Step:
    def placed(x: int, y: int) -> tuple[int, int]:
        scale = video.width / log.width  # a recorder may scale its video, and a Mac counts in points
        return min(max(round(x * scale), 0), video.width - 1), min(max(round(y * scale), 0), video.height - 1)

    x, y = placed(*action.point) if action.point else (None, None)
    text = mask(action.text or "") if action.action == "type" else None
    kind = _AS_STEP.get(action.action, action.action)
    return Step.model_validate(
        {
            **action.model_dump(include={"time", "target", "amount"}),
            "action": kind,
            "end": min(max(action.end, action.time), video.duration),
            "x": x,
            "y": y,
            "to": action.to and placed(*action.to),
            "direction": (action.direction or "down") if kind == "scroll" else None,
            "keys": (action.keys or "") if kind == "key" else action.keys,
            "text": text,
            "secret": bool(action.secret or (text and text != action.text)),
            "confidence": 0.5 if action.unsure else 1.0,
            "doubt": f"It was a {action.action.replace('_', ' ')}." if kind != action.action else "",
        }
    )


def _strokes(events: Path, start: float) -> Iterator[Stroke]:
    lines, paused_at = events.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 0.0
    for number, line in enumerate(lines, 1):
        try:
            event = _Event.model_validate_json(line)
        except ValidationError as error:
            if not line.strip() or number == len(lines):  # a recorder that was killed leaves half a line
                continue
            cause = f"Cannot read line {number} of {events}: {first_problem(error)}"
            raise GuidelabError(cause, _REMEDY) from None
        time, point = event.time_stamp - start, (round(event.x), round(event.y))
        match event.action:
            case "click":
                yield Stroke(time, "button", event.button, event.pressed, point)
            case "scroll" if event.dx or event.dy:
                yield Stroke(time, "wheel", wheel_direction(event.dx, event.dy), True, point)
            case "press" | "release":
                yield Stroke(time, "key", event.name, event.action == "press")
            case "pause":
                paused_at = event.time_stamp
            case "resume":  # the video was paused too
                start += event.time_stamp - paused_at
