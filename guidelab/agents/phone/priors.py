"""Workflow priors. Which of them fits a task, and its steps with the values of that task."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Literal

from ...core.phone import DATA, SPAN
from ...core.records import Record, read_toml
from ...knowledge.guide import Guide, Step
from ..episode import GuideMoment
from .task import MARK, PhoneTask, number_in

FOLDER = DATA / "priors"
# What a pattern leaves over must be a clause of its own, and is then not the prior's to do.
_GOES_ON = (
    r"\s*[，,;；。]|(?<![合兼吞一])并(?![列行不非购])|然后|筛选| then "
    r"| and (?:\w+ (?:it|them|the|an?|my|me)\b"
    r"|(?:then|play|open|like|save|share|follow|tap|pay|sort|filter)\b)"
)
_REST = rf"(?P<rest>(?:{_GOES_ON}).*)?"
_VALUE = rf"(?:(?!{_GOES_ON}).)+?"
# These point at something, and are nothing to type or to look for.
_VAGUE = (
    r"第.{1,2}[个条首部]|[这那某][个条首部些]|当前|任意|随便|一[个条首部]|[上下]一|我的"
    r"|(?:the (?:first|second|third|last|latest|next|top|current)|this|that|it$|some|an?|my)\b"
)
_OTHER_APP = r" (?:on|in|using) (?:the )?[A-Z]"


class PriorStep(Record):
    """A step of a prior. In labels, `*` is any text and `{slot}` a value of the instruction."""

    tap: tuple[str, ...] = ()  # labels, the likeliest first
    icon: str = ""  # a picture beside the priors, for where no label shows
    type: str = ""
    key: str = ""  # pressed if there is nothing to tap
    rows: tuple[int, int] = (0, SPAN)  # where on the screen's height it may stand
    beside: str = ""  # the label of the entry that it belongs to
    below_field: bool = False  # it lies under the field that was typed into, which shows the same words
    last: bool = False  # of equals, the lowest
    scroll: bool = False  # it may lie further down
    optional: bool = False  # left out if the screen does not show it
    when: tuple[str, ...] = ()  # left out unless the screen shows one of these
    unless: tuple[str, ...] = ()  # left out if it does
    given: str = ""  # left out unless this slot has a value
    use: str = ""  # the name of a routine that stands here, with `value` as its {value}
    value: str = ""

    @property
    def types(self) -> bool:
        return not (self.tap or self.icon)

    def __str__(self) -> str:
        return f"type “{self.type}”" if self.types else f"tap “{' or '.join(self.tap) or self.icon}”"


class Prior(Record):
    format: Literal[1] = 1
    title: str
    asks: tuple[str, ...]  # patterns of the task's gist; <name> is a slot
    steps: tuple[PriorStep, ...]
    apps: tuple[str, ...] = ()  # if any, no other app
    ending: str = ""  # what is left to the user

    def slots_in(self, task: PhoneTask) -> dict[str, str] | None:
        """The values that a task gives this prior; None if it is another task."""
        if task.app not in ("", *(self.apps or [task.app])):
            return None
        matches = (re.fullmatch(_pattern(ask), task.gist, re.I) for ask in self.asks)
        match = next(filter(None, matches), None)
        if match is None or any(re.match(_VAGUE, value) for value in match.groupdict("").values()):
            return None
        slots = {name: task.spelled(value.strip()) for name, value in match.groupdict("").items()}
        slots["episode"] = number_in(slots.get("episode", ""))
        slots["text"], slots["submit"] = task.dictated, "yes" if task.submits else ""
        return {name: value for name, value in slots.items() if value}


def _pattern(ask: str) -> str:
    with_slots = re.sub(r"(?<!\?P)<(\w+)>", lambda slot: f"(?P<{slot[1]}>{_VALUE})", ask)
    return f"(?:{with_slots.replace('§', MARK)}){_REST}"


class Common(Record):
    format: Literal[1] = 1
    order: tuple[str, ...]  # of the priors; the first that fits is taken
    interruptions: tuple[str, ...]
    routines: dict[str, tuple[PriorStep, ...]]


@dataclass(frozen=True)
class Workflow:
    """A prior or a recording, with the values of one task."""

    title: str
    stages: Sequence[PriorStep | Step]  # a step of a recording is done as it was recorded
    rest: str = ""  # what the task asks for beyond it
    ending: str = ""
    recording: Guide | None = None
    moments: Sequence[GuideMoment] = ()  # of a recording, one for each stage


@cache
def common() -> Common:
    return Common(**read_toml(FOLDER / "common.toml"))


@cache
def shipped() -> list[Prior]:
    return [Prior(**read_toml(FOLDER / f"{name}.toml")) for name in common().order]


def workflow_for(task: PhoneTask) -> Workflow | None:
    prior, slots = family_of(task)
    if prior is None:
        return None
    return Workflow(prior.title, _filled(prior.steps, slots), slots.get("rest", ""), prior.ending)


def family_of(task: PhoneTask) -> tuple[Prior | None, dict[str, str]]:
    if not task.app and re.search(_OTHER_APP, task.gist):
        return None, {}
    fitting = ((prior, slots) for prior in shipped() if (slots := prior.slots_in(task)) is not None)
    return next(fitting, (None, {}))


def _filled(cues: Sequence[PriorStep], slots: Mapping[str, str]) -> list[PriorStep]:
    """A label whose slot has no value is dropped, and such a text stays empty. Nothing is made up."""

    def fill(template: str, values: Mapping[str, str] = slots) -> str:
        names = {name for _, name, _, _ in Formatter().parse(template) if name}
        return template.format_map(values) if names <= set(values) else ""

    def labels(templates: Sequence[str]) -> list[str]:
        literal = {name: value.replace("*", " ") for name, value in slots.items()}
        return [label for template in templates if (label := fill(template, literal))]

    filled: list[PriorStep] = []
    for cue in cues:
        if cue.given and cue.given not in slots:
            continue
        if cue.use:
            value = {"value": fill(cue.value)} if cue.value else {}
            filled += _filled(common().routines[cue.use], {**slots, **value})
        else:
            shown = {name: labels(getattr(cue, name)) for name in ("tap", "when", "unless")}
            filled.append(cue.replace(type=fill(cue.type), beside=fill(cue.beside), **shown))
    return filled
