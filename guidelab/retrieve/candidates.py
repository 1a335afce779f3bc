"""Videos that may teach a task, and what became of each."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from ..core.records import Record
from ..knowledge.relevance import Fit
from ..models.messages import Usage

# The funnel. A candidate's stage is the one at which it was dropped, or "kept".
Stage = Literal["length", "shortlist", "fetch", "tutorial", "relevance", "kept"]


class Candidate(Record, frozen=False):
    """The stages of a search fill it in."""

    title: str = ""
    source: str
    url: str = ""
    path: Path | None = None  # a video of the user's own
    guide: Path | None = None  # its folder, if it is in the library
    duration: float | None = None
    live: bool = False
    has_sound: bool = Field(default=False, exclude=True, repr=False)  # known of the user's own videos only
    description: str = Field(default="", exclude=True, repr=False)
    captions: str = Field(default="", exclude=True, repr=False)
    given: str = Field(default="", exclude=True, repr=False)  # `url` as it was listed, with any password
    key: str = Field(default="", exclude=True, repr=False)  # the digest of its video, where that is known
    standing: int = Field(default=-1, exclude=True, repr=False)  # as in the library; below 0 without a guide
    is_tutorial: bool | None = None
    topic: str = ""
    fit: Fit | None = None  # by meaning, words and application
    score: float | None = None  # what it is ranked by: a chat model's relevance, or else the fit's score
    stage: Stage | None = None
    kept: bool = False
    is_spare: bool = False  # it fits, but others fit better
    reason: str = ""
    note: str = ""

    @property
    def location(self) -> str:
        return str(self.guide or self.path or self.url)

    def drop(self, stage: Stage, reason: str) -> None:
        self.stage, self.reason = stage, reason


class Findings(Record):
    view: ClassVar[str] = "findings"

    format: Literal[1] = 1
    task: str
    app: str = ""
    queries: tuple[str, ...] = ()
    model: str = ""
    candidates: tuple[Candidate, ...] = ()  # the kept ones first, then the rest by how far they came
    reason: str = ""  # why nothing was kept
    complete: bool = True  # false if a source, a fetch or the model failed: another try may find more
    notes: tuple[str, ...] = ()
    usage: Usage = Usage()

    @property
    def kept(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.kept]

    @property
    def fitting(self) -> list[Candidate]:
        """The kept ones, then those that passed and only lost to them."""
        return [each for each in self.candidates if each.kept or each.is_spare]

    def table(self) -> Any:
        """A DataFrame with a row for each candidate."""
        import pandas

        rows = [
            each.model_dump(exclude={"fit"})
            | (each.fit.model_dump(include={"meaning", "words", "app"}) if each.fit else {})
            for each in self.candidates
        ]
        return pandas.DataFrame(rows)
