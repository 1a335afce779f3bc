"""A task becomes knowledge: find videos, learn the winners, and cut their guides to the task."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from ..annotate import refine
from ..core.errors import GuidelabError
from ..core.records import Record
from ..core.store import key_of
from ..knowledge.guide import Guide
from ..knowledge.knowledge_file import Entry
from ..knowledge.paths import folder_name
from ..knowledge.storage import keep
from ..knowledge.task import ELEMENTS, Knowledge, Pick, check_cut, knowledge_for
from ..knowledge.task_store import Cut, StoredTask, TaskStore
from ..models.chat import Model
from ..models.messages import Usage, is_lasting
from ..retrieve.candidates import Candidate, Findings
from .find import MAX_SECONDS, SOURCES, Sources, checked_sources, estimate_find, find, judge_for
from .learn import learn_one
from .method import Method

_POOR = 0.5  # a guide with a smaller expected share of right steps is passed over
_AFTER_LISTS = 10**6  # the place of a task that was researched by itself, in an export


class Research(Record):
    view: ClassVar[str] = "research"

    format: Literal[1] = 1
    findings: Findings
    knowledge: Knowledge
    planning: str  # as in `knowledge`
    grounding: str
    reason: str = ""  # why there is no knowledge
    folders: tuple[Path, ...] = ()  # of the guides, in the order of the demos
    notes: tuple[str, ...] = ()
    complete: bool = True  # false if something failed, so that another try may give more
    usage: Usage = Usage()

    @property
    def guides(self) -> list[Guide]:
        return [Guide.load(folder) for folder in self.folders]


def research(task: str, app: str = "", **options: Any) -> Research:
    """Find videos for a task, learn the best, and return their planning and grounding, cut to the task.

    The options are those of `Researcher`. With none, no key is needed and nothing is paid.
    """
    researcher = Researcher(**options)
    result = researcher.research(task, app)
    if result.knowledge.demos:
        masked = result.findings.task
        entry = Entry(id=f"task-{key_of(masked, app)[:12]}", web=app, instruction=masked, query=masked)
        stored = StoredTask.researched(entry, result.guides, researcher.cut, len(result.folders))
        TaskStore().put(stored.replace(place=_AFTER_LISTS))
    return result


class Researcher:
    """Settings for any number of tasks. It learns each video once."""

    def __init__(
        self,
        *,
        source: Sources = SOURCES,
        model: str | Model | None = None,
        annotator: str | None = None,
        retrieval_model: str | Model | None = None,
        top: int = 2,
        max_seconds: float = MAX_SECONDS,
        elements: int = ELEMENTS,
        pick: Pick = "relevant",
        max_dollars: float | None = None,
    ) -> None:
        """`model` annotates, by default with `refine`. `retrieval_model` judges the videos."""
        check_cut(elements, pick)
        self.cut = Cut(elements=elements, pick=pick)
        self.method = Method.of(annotator, model, max_dollars=max_dollars)
        self.judge = judge_for(retrieval_model, max_dollars)
        if self.judge and self.method.model:
            self.judge.budget = self.method.model.budget  # one cap for both
        self.sources, self.top, self.max_seconds = checked_sources(source), top, max_seconds
        self._learned: dict[str, Guide] = {}

    @property
    def settings(self) -> dict[str, object]:
        """All that affects a result."""
        return self.cut.model_dump() | {
            "sources": self.sources,
            "top": self.top,
            "max_seconds": self.max_seconds,
            "annotator": self.method.annotator,
            "model": self.method.model.name if self.method.model else "",
            "judge": self.judge.name if self.judge else "",
        }

    @property
    def usage(self) -> Usage:
        return Usage.total(model.usage for model in {self.judge, self.method.model} if model)

    def research(self, task: str, app: str = "", query: str = "") -> Research:
        before = self.usage
        self.method.check_ready()
        limits: dict[str, Any] = {"top": self.top, "max_seconds": self.max_seconds}
        findings = find(task, app, source=self.sources, model=self.judge, query=query, **limits)
        guides: list[Guide] = []
        notes, complete = list(findings.notes), findings.complete
        for candidate in findings.fitting[: 2 * self.top]:  # a spare takes the place of one that is no use
            if len(guides) == self.top:
                break
            try:
                guide = self._guide(candidate)
            except GuidelabError as error:
                if is_lasting(error):
                    raise
                notes.append(f"“{candidate.title}” could not be learned. {error}")
                complete = False
                continue
            if self.method.model and guide.annotator == "pixels" and not guide.corrected:
                complete = False  # the model failed, and its draft stands
            notes += [f"“{guide.title}”: {note}" for note in guide.notes]
            if flaw := _flaw(guide):
                notes.append(f"“{guide.title}” was passed over: {flaw}.")
            else:
                guides.append(guide)
        knowledge = knowledge_for(findings.task, guides, self.cut.elements, self.cut.pick)
        reason = findings.reason or "No steps worth giving could be learned from the videos that fit."
        return Research(
            findings=findings,
            knowledge=knowledge,
            planning=knowledge.planning,
            grounding=knowledge.grounding,
            reason="" if knowledge.demos else reason,
            folders=tuple(guide.folder for guide in guides if guide.folder),
            notes=tuple(notes),
            complete=complete,
            usage=self.usage - before,
        )

    def estimate(self, task: str, app: str = "") -> Usage:
        """For a full shortlist and `top` new videos of typical size. It needs no key and no network."""
        return estimate_find(task, app, model=self.judge, top=self.top) + self.method.typical_usage(self.top)

    def _guide(self, candidate: Candidate) -> Guide:
        if candidate.guide:
            known, model = Guide.load(candidate.guide), self.method.model
            as_asked = model is None or (known.annotator, known.model) == (self.method.annotator, model.name)
            if as_asked or known.corrected or known.annotator == "imported":
                return known
            if not (candidate.path or known.video.url):  # without its video, the guide's pictures must do
                if model and (self.method.annotator, known.annotator) == ("refine", "pixels"):
                    refined = refine.annotate(known, model)
                    return keep(refined, name=folder_name(refined, Path(known.video.name).stem))
                return known
        place = candidate.path or candidate.given or candidate.url
        if str(place) not in self._learned:
            self._learned[str(place)] = learn_one(place, None, self.method, topic=candidate.topic)
        return self._learned[str(place)]


def _flaw(guide: Guide) -> str:
    """Why a guide is not worth giving to an agent; empty if it is."""
    quality = guide.quality
    causes = f" ({'; '.join(quality.reasons)})" if quality.reasons else ""
    if quality.expected is not None and quality.expected < _POOR:
        return f"only {quality.expected:.0%} of its steps are expected to be right{causes}"
    return "" if guide.planning or guide.grounding else f"it gives no steps that can be told{causes}"
