"""The input log of a video: what was really done in it. Fields that others add are ignored."""

from pathlib import Path
from typing import Literal, Self

from pydantic import ConfigDict, FiniteFloat, model_validator

from .actions import Action
from .geometry import Box
from .records import Record


class Logged(Action):
    """An input as it was made."""

    model_config = ConfigDict(extra="ignore")

    time: FiniteFloat
    end: FiniteFloat
    note: str | None = None
    unsure: bool | None = None  # True where nobody could tell it from the footage
    effect: float | None = None  # when the screen first answered
    changed: Box | None = None  # around all that changed in answer
    secret: bool | None = None  # True where `text` is masked

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        """Unlike an action to be sent, it may lack an argument that the footage does not show."""
        return self


class Hover(Record):
    model_config = ConfigDict(extra="ignore")

    action: Literal["hover"] = "hover"
    x: int
    y: int
    target: str = ""
    time: float
    end: float


class InputLog(Record):
    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    app: str = ""
    title: str = ""
    width: int
    height: int = 0
    duration: float = 0
    actions: tuple[Logged, ...]
    hovers: tuple[Hover, ...] = ()
    made: dict[str, object] | None = None  # how it was recorded and rendered


def log_path(video: Path) -> Path:
    return video.with_name(f"{video.stem}.truth.json")
