"""What is said in a video, and when."""

from typing import ClassVar, Literal

from pydantic import FiniteFloat

from .records import Record


class Word(Record):
    start: FiniteFloat
    end: FiniteFloat
    text: str


class Cue(Record):
    start: FiniteFloat
    end: FiniteFloat
    text: str
    words: tuple[Word, ...] = ()  # where the source gives word times


class Narration(Record):
    view: ClassVar[str] = "narration"

    source: Literal["captions", "speech", "none"] = "none"
    cues: tuple[Cue, ...] = ()
