"""A guide: what one video teaches, as data."""

import re
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from pydantic import Field, NonNegativeInt, field_validator, model_validator

from ..core.actions import Action, StepKind
from ..core.effect import Effect
from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.narration import Narration
from ..core.records import Record
from .quality import Quality, assess

if TYPE_CHECKING:
    from .procedures import Procedure

SURE = 0.8  # the confidence below which a step is doubtful
FORMAT = 1
BOOKKEEPING = ("checksums", "echoes", "revisions")  # the fields that saving fills in
_PICTURE = re.compile(r"pictures/[\w-]+\.(jpg|png|webp)")  # as annotators name them
_TITLED_DIALOG = re.compile(r'dialog "(.+)" opened', re.DOTALL)
# The fields that `compose` works out from the steps.
Composed = Literal["parts", "planning", "grounding"]


class Step(Action, allow_inf_nan=False):  # JSON would store those as null, and fail to read them back
    """An action seen in a video. Times are in seconds, points in the video's own pixels."""

    action: StepKind
    time: float = Field(ge=0)
    end: float  # left out, it is `time`
    narration: str = ""
    confidence: float = 1.0
    effect: Effect = Effect.NONE  # what was seen to follow
    dialog: str = ""  # the title of the dialog that it opened
    effect_note: str = ""  # a person's words for an effect that has no name; `effect` is then OTHER
    covers: tuple[Box, ...] = ()  # where secrets were painted out of its pictures
    secret: bool = False  # what was typed is a secret, and `text` holds the mask
    legibility: float = 1.0  # how sure the reading of `target`, or of the typed `text`, is
    role: str = ""  # what kind of control the target is
    box: Box | None = None  # the target, or the text that was typed
    changed: Box | None = None  # where the effect showed
    near: tuple[str, ...] = ()  # texts around the target
    appeared: tuple[str, ...] = ()  # texts that the effect brought up
    description: str = ""  # a model's or a person's wording, which takes the place of ours
    why: str = ""  # what the step is for, in a model's or a person's words
    check: str = ""  # how to tell that it worked, likewise
    doubt: str = ""  # what a model or a person is unsure of; the texts then mark the step as doubtful
    # Pictures, as paths from the guide's folder.
    before: str = ""
    after: str = ""
    crop: str = ""  # the target, without the pointer
    clean: bool = False  # `before` shows neither the pointer nor its hover at the target

    @model_validator(mode="before")
    @classmethod
    def _is_instant(cls, fields: Any) -> Any:
        return {"end": fields["time"], **fields} if isinstance(fields, dict) and "time" in fields else fields

    @model_validator(mode="before")
    @classmethod
    def _has_typed_effect(cls, fields: Any) -> Any:
        """An effect may be given in words, as format 1 stores it. They are read here, and nowhere else."""
        if not isinstance(fields, dict) or not isinstance(words := fields.get("effect"), str):
            return fields
        typed = {"effect": words, "dialog": "", "effect_note": ""}
        if words == Effect.DIALOG_OPENED:
            typed["dialog"] = fields.get("dialog", "")
        elif words == Effect.OTHER:
            typed["effect_note"] = fields.get("effect_note", "")
        elif titled := _TITLED_DIALOG.fullmatch(words):
            typed |= {"effect": Effect.DIALOG_OPENED, "dialog": titled[1]}
        elif words not in list(Effect):
            typed |= {"effect": Effect.OTHER, "effect_note": words}
        return fields | typed

    @property
    def doubtful(self) -> bool:
        return bool(self.doubt) or self.confidence < SURE

    @property
    def effect_words(self) -> str:
        """The effect for people to read, such as `dialog "Sort" opened`."""
        return f'dialog "{self.dialog}" opened' if self.dialog else self.effect_note or self.effect.value

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.end < self.time:
            raise ValueError(f"`end` ({self.end}) lies before `time` ({self.time})")
        return self

    @field_validator("keys")
    @classmethod
    def _is_plain(cls, keys: str | None) -> str | None:
        return keys and "+".join(key.strip() for key in keys.lower().split("+"))

    @field_validator("before", "after", "crop")
    @classmethod
    def _stays_inside(cls, name: str) -> str:
        if not name or _PICTURE.fullmatch(name):
            return name
        path = PureWindowsPath(name)  # it knows both kinds of slash
        if path.anchor or ".." in path.parts:
            raise ValueError(f"the picture {name} lies outside the guide's folder")
        return name


class Part(Record, allow_inf_nan=False):
    """One thing taught: the steps from `first` up to, and not including, `stop`."""

    title: str
    first: int
    stop: int
    lead_in: tuple[int, ...] = ()  # steps of earlier parts that reach the screen on which this one starts
    since: float | None = None  # the second from which steps belong to it, should they be added or deleted
    check: str = ""  # what the screen shows once it is done
    named: bool = True  # false if its goal and command are unknown, and its title only counts steps


class Chapter(Record, allow_inf_nan=False):
    """A stretch of the video that its author or a model has named. Parts begin where chapters do."""

    title: str
    start: float  # seconds; it lasts until the next one starts
    check: str = ""  # how to tell that it worked


class Statement(Record, allow_inf_nan=False):
    """One entry of a channel, with the place in the video that it comes from."""

    kind: Literal["flow", "consideration", "element"]
    text: str  # a sentence; of an element, its name
    time: float
    part: int | None = None  # None where it holds for the whole guide
    steps: tuple[int, ...] = ()
    look: str = ""  # of an element: its appearance and position
    function: str = ""  # of an element: what it does
    weight: int = 0  # the higher, the longer it stays when a channel is cut to its limit
    about: tuple[str, ...] = ()  # of a model's statement: digests of its steps, as they were then


class Source(Record, allow_inf_nan=False):
    name: str
    key: str = ""  # the digest of the video's bytes
    url: str = ""
    licence: str = ""
    width: NonNegativeInt = 0
    height: NonNegativeInt = 0
    duration: float = 0.0
    shows_secret: bool = False  # a secret was seen in it, so the video itself must not be passed on
    # What limits the reading of its steps. None where it was not measured.
    frame_rate: float | None = None  # pictures a second while something moves
    pointer_seen: float | None = None  # the share of the time for which the pointer's place is known
    unread_script: bool = False  # its labels are in a script for which there was no recogniser

    @property
    def frame(self) -> Box:
        return Box(0, 0, self.width, self.height)


class Guide(Record, allow_inf_nan=False):
    view: ClassVar[str] = "guide"

    format: Literal[1] = 1
    title: str
    task: str = ""  # what it teaches, in a model's or a person's words; the texts prefer it to the title
    video: Source
    annotator: str = "pixels"
    model: str = ""
    steps: tuple[Step, ...] = ()
    parts: tuple[Part, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    planning: str = ""
    grounding: str = ""
    narration: Narration = Narration()
    activity: tuple[float, ...] = ()  # the share of the picture that changed, in even slices of the video
    notes: tuple[str, ...] = ()  # what went wrong or was left out
    corrected: bool = False
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float = 0.0
    worded: tuple[Statement, ...] = ()  # what a model wrote for the channels, each at the time of its step
    written: tuple[Composed, ...] = ()  # what a person wrote, which composing leaves as it is
    checksums: dict[str, str] = Field(default={})  # of the fields as saved; they show an edit by hand
    echoes: dict[str, int] = Field(default={})  # as saved: where `near` and `appeared` repeat typed text
    revisions: tuple[str, ...] = ()  # the saved versions that this one builds on, and so may replace
    folder: Path | None = Field(default=None, exclude=True)  # where its pictures lie

    @property
    def procedures(self) -> "list[Procedure]":
        """Each thing that the guide can do, with its named values."""
        from .procedures import compile_guide

        return compile_guide(self)

    @property
    def quality(self) -> Quality:
        """The share of its steps that is expected to be right, and what made the video hard to read."""
        return assess(self)

    @property
    def pictures(self) -> list[str]:
        names = (name for step in self.steps for name in (step.before, step.after, step.crop))
        return list(dict.fromkeys(filter(None, names)))

    @property
    def revision(self) -> str:
        """A digest of the guide as it was last read or written."""
        return self.revisions[-1]

    @property
    def is_edited_by_hand(self) -> bool:
        """Whether it was read from a file that guidelab has not written since the edit."""
        return self.corrected and not self.checksums

    @property
    def standing(self) -> int:
        """A rank: of two guides of one video, the one with the higher standing is used."""
        return 4 * self.corrected + {"refine": 2, "pixels": 1}.get(self.annotator, 0)

    def checked_fields(self) -> dict[str, Any]:
        """What checksums are taken of. It is spelled as in format 1, so that stored checksums still hold.

        Defaults are left out, so that a field added by a later version does not look like an edit.
        """
        left_out: dict[str, Any] = dict.fromkeys(BOOKKEEPING, True)
        left_out["steps"] = {"__all__": {"dialog", "effect_note"}}
        fields = self.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
        for stored, step in zip(fields.get("steps", ()), self.steps, strict=True):
            if step.effect:
                stored["effect"] = step.effect_words
        return fields

    def picture(self, name: str) -> Path | None:
        """The file of a step's `before`, `after` or `crop`, or None if there is none."""
        if not name or self.folder is None:
            return None
        path = self.folder / name
        # Following links is slow, and a long guide has thousands of pictures.
        is_plain = _PICTURE.fullmatch(name) and not (path.is_symlink() or path.parent.is_symlink())
        if not (is_plain or path.resolve().is_relative_to(self.folder.resolve())):
            raise GuidelabError(f"The picture {name} lies outside {self.folder}", "Copy it into that folder.")
        return path if path.is_file() else None

    @staticmethod
    def load(path: str | Path) -> "Guide":
        """Read a guide from its folder or its `guide.json`."""
        from .storage import load

        return load(Path(path).expanduser())

    def save(self, folder: str | Path | None = None) -> "Guide":
        """Write the guide and its pictures, by default where it came from; return what is there now.

        A correction in that folder is never lost: it stays, and is returned in place of a learned guide.
        """
        from .storage import save

        if not (place := folder or self.folder):
            raise GuidelabError("This guide has no folder yet", "Name one, as in guide.save('my-guide').")
        return save(self, Path(place).expanduser())

    def correct(self, index: int, /, **changes: Any) -> "Guide":
        """A copy with some fields of `steps[index]` changed."""
        from .corrections import correct

        return correct(self, index, changes)

    def add(self, **fields: Any) -> "Guide":
        """A copy with one more step, in its place by time."""
        from .corrections import add

        return add(self, fields)

    def delete(self, index: int) -> "Guide":
        """A copy without `steps[index]`."""
        from .corrections import delete

        return delete(self, index)
