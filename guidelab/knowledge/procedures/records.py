"""A procedure, its parts, and a call of it."""

from itertools import groupby
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field

from ...core.actions import StepKind
from ...core.geometry import Point
from ...core.records import Record

Kind = Literal["text", "number", "file", "choice", "flag", "item"]
# A stage leads to a screen, does a part of the work, commits that work, or closes what was opened.
Purpose = Literal["lead", "do", "commit", "close"]
ON, OFF = "on", "off"  # the values of a flag
SELECTED = "(selected)"  # as an item: the one that is selected already


class Anchor(Record):
    """A text near a control. The offset runs from the middle of its left edge, in the video's pixels."""

    text: str
    offset: Point
    width: int


class Locator(Record):
    """How to know a control again."""

    label: str = ""
    role: str = ""
    anchors: tuple[Anchor, ...] = ()  # the nearest first
    crop: Path | None = Field(default=None, exclude=True)  # the picture of an icon
    shows: str = ""  # what a field or list held in the video
    corner: Point | None = None  # its distance from the nearest corner; negative from the right or bottom
    spoken: str = ""  # what the narrator said of it

    def __str__(self) -> str:
        return f"“{self.label}”" if self.label else f"the {self.role or 'control'}"


class State(Record):
    """How to know a screen again."""

    layer: Literal["window", "menu", "dialog"] = "window"
    title: str = ""
    landmarks: tuple[str, ...] = ()


class Slot(Record):
    """A named value. With no value and no default, its control is left as it is."""

    name: str
    kind: Kind
    example: str = ""  # the video's value
    label: str = ""
    options: tuple[str, ...] = ()  # of a choice, those that the video shows
    default: str | None = None
    required: bool = False
    taught: bool = True  # False where the video only shows the control, and does not use it
    about: str = ""  # the narrator's words for it


class Invoke(Record):
    """Click a control."""

    op: Literal["invoke"] = "invoke"
    locator: Locator
    action: StepKind = "click"


class Set(Record):
    """Bring a field, list, box or group of options to a slot's value."""

    op: Literal["set"] = "set"
    locator: Locator
    slot: str
    template: str = "{}"  # what is typed around the value, as in a formula
    is_focused: bool = False  # whether the video types there without a click


class Pick(Record):
    """Click the file, row, word or menu entry that a slot names."""

    op: Literal["pick"] = "pick"
    locator: Locator
    slot: str
    action: StepKind = "click"
    opens: bool = False  # in the video the item then gave way to what is in it


class Press(Record):
    op: Literal["press"] = "press"
    keys: str  # empty for a shortcut that the video does not give away


class Drag(Record):
    op: Literal["drag"] = "drag"
    locator: Locator
    onto: Locator
    slot: str = ""
    onto_slot: str = ""


Op = Invoke | Set | Pick | Press | Drag


class Stage(Record):
    before: State = State()
    op: Op = Field(discriminator="op")
    after: State = State()
    purpose: Purpose = "do"
    step: int | None = None  # the index of the guide's step

    @property
    def slot(self) -> str:
        return "" if isinstance(self.op, Invoke | Press) else self.op.slot

    @property
    def locator(self) -> Locator:
        return Locator() if isinstance(self.op, Press) else self.op.locator

    def __str__(self) -> str:
        match op := self.op:
            case Invoke():
                return f"{op.action.replace('_', '-')} {op.locator}"
            case Set():
                return f"set {op.locator} to {op.template.replace('{}', f'<{op.slot}>')}"
            case Pick():
                return f"{op.action.replace('_', '-')} <{op.slot}>"
            case Press():
                return f"press {op.keys or 'a shortcut'}"
        ends = ((op.slot, op.locator), (op.onto_slot, op.onto))
        return "drag " + " onto ".join(f"<{slot}>" if slot else str(locator) for slot, locator in ends)


class Procedure(Record):
    """One thing that a guide teaches."""

    name: str
    goal: str
    slots: tuple[Slot, ...] = ()
    stages: tuple[Stage, ...] = ()
    guide: str = ""  # its title
    aliases: tuple[str, ...] = ()  # other words for the goal: the title's, the narrator's, the command's
    about: str = ""  # what the narrator says of it as a whole

    def slot(self, name: str) -> Slot:
        return next(slot for slot in self.slots if slot.name == name)

    @property
    def taught_stages(self) -> list[Stage]:
        """The stages that the video performs, without those for controls that it only shows."""
        return [stage for stage in self.stages if not stage.slot or self.slot(stage.slot).taught]


class Call(Record):
    procedure: Procedure
    values: dict[str, str] = Field(default={})  # by slot, with the defaults that apply
    words: str = ""  # the part of the instruction that it stands for

    @property
    def stages(self) -> list[Stage]:
        """Those to be run: none for a slot with no value, nor any that only lead to such a slot."""
        kept: list[Stage] = []
        is_filled = True  # Enter sends nothing where the field before it got no value
        for _, together in groupby(self.procedure.stages, lambda stage: stage.step):
            stages = list(together)
            active = [stage for stage in stages if not stage.slot or stage.slot in self.values]
            if not is_filled and stages[-1].op == Press(keys="enter") and stages[-1].before.layer == "window":
                active = []
            kept += active
            is_filled = bool(active)
        last = max(
            (at for at, stage in enumerate(kept) if stage.purpose in ("do", "commit")), default=len(kept)
        )
        return [stage for at, stage in enumerate(kept) if at <= last or stage.purpose != "lead"]

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self.values.items())
        return f"{self.procedure.name}({values})"


class Binding(Record):
    """An instruction as calls, or else a refusal. `calls` is empty for a refusal."""

    view: ClassVar[str] = "binding"

    instruction: str
    calls: tuple[Call, ...] = ()
    refusal: str = ""
    leftover: tuple[str, ...] = ()  # the words that no goal, label or value accounts for
    nearest: tuple[Call, ...] = ()  # of a refusal: the calls that came closest
    ignored: tuple[str, ...] = ()  # clauses that give a reason, or ask for something to be left alone
    saves: bool | None = True  # whether the instruction allows saving; None if that cannot be told

    def __str__(self) -> str:
        return self.refusal or "; ".join(map(str, self.calls))
