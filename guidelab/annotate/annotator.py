"""What an annotator is given, and what it must offer."""

import unicodedata
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar

from ..core.choices import check_choice
from ..core.narration import Narration
from ..core.secrets import mask
from ..knowledge.compose import compose
from ..knowledge.guide import Chapter, Guide
from ..video.frames import Video
from ..video.sidecars import VideoInfo
from . import ANNOTATORS, pixels
from .logged import log_beside, with_logged_steps

if TYPE_CHECKING:  # `pixels` must start without the cost of importing these
    from ..models.chat import Model
    from ..models.messages import Usage


@dataclass(frozen=True)
class Job:
    """One video, and the settings with which it is learned."""

    video: Video
    narration: Narration
    about: VideoInfo
    topic: str  # 12 to 30 words; empty unless there is a model
    keyframes: str
    confidence: float

    @property
    def title(self) -> str:
        title = self.about.title or self.video.title or self.video.path.stem
        return mask(" ".join(unicodedata.normalize("NFC", title).split()))

    def blank(self) -> Guide:
        """The video's guide, as yet without steps."""
        return self._described(pixels.blank_guide(self.video, self.narration))

    def draft(self) -> Guide:
        """The guide that an input log gives, or else the pixels, which costs nothing."""
        if log := log_beside(self.video.path):
            return compose(with_logged_steps(self.blank(), self.video, log))
        return compose(self._described(pixels.annotate(self.video, self.narration, self.confidence)))

    def _described(self, guide: Guide) -> Guide:
        """The guide with the video's title, address, licence and chapters."""
        named = sorted(self.about.chapters or self.video.chapters)
        return guide.replace(
            title=self.title,
            video=guide.video.replace(url=self.about.url, licence=self.about.licence),
            chapters=[Chapter(title=title.strip(), start=start) for start, title in named if title.strip()],
        )


class Annotator(ABC):
    @abstractmethod
    def annotate(self, job: Job) -> Guide:
        """The guide, composed, and with this annotator's name as its `annotator`."""


class ModelAnnotator(Annotator):
    # The calls and the tokens in and out for a video that is not known yet.
    typical: ClassVar[tuple[int, int, int]]

    def __init__(self, model: "Model") -> None:
        self.model = model

    @abstractmethod
    def estimate(self, job: Job) -> "Usage":
        """From the requests as they would be sent. The free stages run for it, and stay in the cache."""


class Pixels(Annotator):
    def annotate(self, job: Job) -> Guide:
        return job.draft()


def annotator_named(name: str) -> type[Annotator]:
    check_choice("annotator", name, ANNOTATORS)
    return resolve_name(f"{__package__}.{ANNOTATORS[name]}")
