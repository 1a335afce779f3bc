"""How a video is learned: the annotator, its model and its settings."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from ..annotate.annotator import Annotator, Job, ModelAnnotator, annotator_named
from ..annotate.pixels import LEAST_CONFIDENCE
from ..core.errors import GuidelabError
from ..core.narration import Narration
from ..knowledge.guide import Guide
from ..video.frames import Video
from ..video.languages import language_code
from ..video.sidecars import VideoInfo, about

if TYPE_CHECKING:  # `pixels` must start without the cost of importing these
    from ..models.chat import Model
    from ..models.messages import Usage

KEYFRAMES = ("even", "mog2")


@dataclass(frozen=True)
class Method:
    annotator: str = "pixels"
    model: "Model | None" = None
    keyframes: str = "even"
    confidence: float | None = None  # of the steps that the user wants to see
    language: str = ""  # of the speech; empty to detect it

    @classmethod
    def of(
        cls,
        annotator: str | None = None,
        model: "str | Model | None" = None,
        keyframes: str | None = None,
        confidence: float | None = None,
        max_dollars: float | None = None,
        language: str = "",
    ) -> Self:
        """A model without an annotator means `refine`. Settings that would do nothing are refused."""
        annotator = annotator or ("refine" if model else "pixels")
        needs_model, language = uses_model(annotator), language_code(language)
        if keyframes and (keyframes not in KEYFRAMES or annotator != "pairs"):
            cause = f"{annotator} cannot use the keyframes {keyframes!r}"
            raise GuidelabError(cause, "Only pairs takes even or mog2.")
        if confidence is not None and not 0 < confidence <= 1:
            cause = f"The confidence {confidence} is out of range"
            raise GuidelabError(cause, "Give one above 0 and up to 1.")
        if model and not needs_model:
            cause = f"The {annotator} annotator uses no model"
            raise GuidelabError(cause, "Choose refine or pairs, or name no model.")
        if not needs_model:
            return cls(annotator, confidence=confidence, language=language)
        from ..models.chat import model_for

        chosen = model_for("annotate", model, max_dollars=max_dollars)
        return cls(annotator, chosen, keyframes or "even", confidence, language)

    @property
    def threshold(self) -> float:
        """A higher `confidence` only filters the guide, but a lower one finds other steps."""
        return min(self.confidence or LEAST_CONFIDENCE, LEAST_CONFIDENCE)

    @property
    def variant(self) -> str:
        """A name for settings that make a guide a trial. It is empty for the usual ones."""
        if self.keyframes != KEYFRAMES[0]:
            return self.keyframes
        return "doubtful" if self.threshold < LEAST_CONFIDENCE else ""

    def check_ready(self) -> None:
        """Fail on a missing key before any long work."""
        if self.model:
            self.model.load()

    def guide(
        self, video: Video, narration: Narration, known: VideoInfo | None = None, topic: str = ""
    ) -> Guide:
        """The annotator's guide, with a note on all that could not be used."""
        job = self._job(video, narration, known, topic)
        guide = self._annotator().annotate(job)
        notes = dict.fromkeys([*guide.notes, *video.notes, *narration.notes, *job.about.notes])
        return guide.replace(notes=tuple(notes))

    def estimate(self, video: Video, narration: Narration, known: VideoInfo | None = None) -> "Usage":
        """What the model's calls for this video would take."""
        from ..models.messages import Usage

        if not isinstance(annotator := self._annotator(), ModelAnnotator):
            return Usage()
        return annotator.estimate(self._job(video, narration, known))

    def typical_usage(self, videos: int) -> "Usage":
        """What they would take for so many videos that are not known yet."""
        from ..models.messages import Usage

        if not isinstance(annotator := self._annotator(), ModelAnnotator):
            return Usage()
        calls, tokens_in, tokens_out = (videos * figure for figure in annotator.typical)
        return annotator.model.priced(tokens_in, tokens_out, calls)

    def _annotator(self) -> Annotator:
        kind = annotator_named(self.annotator)
        return kind(self.model) if self.model and issubclass(kind, ModelAnnotator) else kind()

    def _job(self, video: Video, narration: Narration, known: VideoInfo | None, topic: str = "") -> Job:
        job = Job(video, narration, known or about(video.path), topic, self.keyframes, self.threshold)
        return replace(job, topic=_topic(job.title, narration)) if self.model and not topic else job


def uses_model(annotator: str) -> bool:
    """Whether the annotator calls a model. An unknown name is an error that lists the known ones."""
    return issubclass(annotator_named(annotator), ModelAnnotator)


def _topic(title: str, narration: Narration) -> str:
    """The topic of a video that did not come from a search, which would have given it one."""
    from ..retrieve.candidates import Candidate
    from ..retrieve.topics import topic_of

    return topic_of(Candidate(source="", title=title, captions=" ".join(cue.text for cue in narration.cues)))
