"""From all that the sources offer to the few videos that fit a task."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import get_args

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..knowledge.relevance import Fit, Subject, fits, passages_of, verdicts
from ..models.chat import Model
from ..models.embeddings import embedder, for_other_languages
from ..models.messages import BadReply, PassingError, Usage
from ..video.captions import read_captions
from . import judge, sources
from .candidates import Candidate, Findings, Stage
from .download import canonical, fetch_captions
from .query import queries_for
from .topics import MOST_CHARACTERS, is_tutorial, topic_of

SHORTLIST = 5  # candidates that are looked at closely, for each one that may be kept


@dataclass
class Funnel:
    """One search. Each stage costs more than the one before, and drops some of the candidates."""

    task: str
    app: str
    model: Model | None
    top: int
    max_seconds: float
    queries: list[str]  # if empty, they are written from the task once a search engine needs them
    found: list[Candidate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    complete: bool = True

    def run(self, places: Sequence[str]) -> Findings:
        before = self.model.usage if self.model else Usage()
        self._gather(places)
        self._drop_long()
        hits = [each for each in self._remaining if each.source in sources.ENGINES]
        self._score(hits)
        self._shortlist(hits, "title")
        with ThreadPoolExecutor(3) as pool:  # more at a time draws YouTube's rate limit
            remote = [each for each in self._remaining if not (each.guide or each.path)]
            list(progress(pool.map(self._fetch, remote), "Fetching captions", len(remote)))
        self._drop_long()
        self._read()
        if self.model:
            self._shortlist(self._remaining, "text")
            self.model.each(self._classify, self._remaining, "Reading")
        else:
            for each in self._remaining:
                self._classify(each)
        self._rank(self._remaining)
        self.found.sort(key=lambda each: (-get_args(Stage).index(each.stage), -(each.score or 0)))
        return Findings(
            task=self.task,
            app=self.app,
            queries=self.queries,
            model=self.model.name if self.model else "",
            candidates=self.found,
            reason=_why_none(self.found),
            complete=self.complete,
            notes=tuple(dict.fromkeys(filter(None, self.notes))),
            usage=self.model.usage - before if self.model else Usage(),
        )

    @property
    def _remaining(self) -> list[Candidate]:
        """The candidates that are still in, the best first."""
        return sorted((each for each in self.found if not each.stage), key=lambda each: -(each.score or 0))

    def _gather(self, places: Sequence[str]) -> None:
        found, failures = [], []
        for place in places:
            if place not in sources.ENGINES:
                found += sources.offered(place, self.task, self.app, SHORTLIST * self.top, self.notes)
                continue
            self.queries = self.queries or self._written_queries()
            try:
                found += sources.searched(place, self.queries)
            except GuidelabError as error:
                failures.append(error)
                self._failed(str(error))
        if failures and not found:
            raise failures[0]
        self.found = sources.distinct(found)

    def _written_queries(self) -> list[str]:
        written: list[str] = []
        if self.model:
            with self._or_without_model("write the query"):
                written = judge.write_queries(self.model, self.task, self.app)
        return queries_for(self.task, self.app, written)

    def _drop_long(self) -> None:
        for each in self._remaining:
            if each.live:
                each.drop("length", "it is a live stream")
            elif not each.guide and (each.duration or 0) > self.max_seconds:
                each.drop("length", f"it lasts {each.duration:.0f} s, more than {self.max_seconds:g} s")

    def _score(self, candidates: list[Candidate]) -> None:
        """Score candidates with no chat model. How rare a word is depends on all of them."""
        if not candidates:
            return
        subjects, (model, note) = list(map(_subject, candidates)), embedder()
        self.notes.append(note)
        if model and any(each.is_foreign for each in subjects):
            self.notes.append(for_other_languages(model)[1])
        for each, fit in zip(candidates, fits(self.task, subjects, self.app), strict=True):
            each.fit, each.score = fit, fit.score

    def _shortlist(self, candidates: list[Candidate], by: str) -> None:
        most = SHORTLIST * self.top
        for each in sorted(candidates, key=lambda each: -(each.score or 0))[most:]:
            each.drop("shortlist", f"{most} others come closer by their {by}")

    def _fetch(self, candidate: Candidate) -> None:
        candidate.given, candidate.url = candidate.url, canonical(candidate.url)
        try:
            about = fetch_captions(candidate.given)
            cues = read_captions(about.folder / about.captions) if about.captions else []
        except GuidelabError as error:
            self.complete, candidate.title = False, candidate.title or candidate.url
            candidate.drop("fetch", str(error))
            return
        if about.note:
            self.complete = False
        candidate.title, candidate.description, candidate.note = about.title, about.description, about.note
        candidate.duration, candidate.live = about.duration or candidate.duration, about.live
        candidate.captions = " ".join(cue.text for cue in cues)

    def _read(self) -> None:
        """Give each candidate its topic, and a score to those that the library has not scored."""
        for each in self._remaining:
            each.topic = topic_of(each)
        videos = [each for each in self._remaining if not each.guide]
        self._score(videos)
        if unheard := [each for each in self._remaining if each.has_sound and not each.captions]:
            self._listen(unheard)
            self._score(videos)
        for each in videos:
            if not each.captions:
                grounds = "name" if each.path else "title and description"
                note = f"Nothing that is said in it is known, so it was judged by its {grounds}."
                each.note = f"{each.note} {note}".strip()

    def _listen(self, unheard: list[Candidate]) -> None:
        """Listening is slow, so past a shortlist it goes on only while too few videos fit."""
        for count, candidate in enumerate(progress(unheard, "Listening")):
            fitting = sum(bool(each.fit and not each.fit.objection) for each in self._remaining)
            if count >= SHORTLIST * self.top and fitting >= self.top:
                break
            sources.listen_to(candidate)
            candidate.topic = topic_of(candidate)
            self._score([candidate])

    def _classify(self, candidate: Candidate) -> None:
        answer, grounds = (True, "") if candidate.guide else is_tutorial(candidate)
        if self.model and not candidate.guide:
            with self._or_without_model(f"classify “{candidate.title}”"):
                answer, candidate.topic = judge.classify(self.model, candidate)
                grounds = ""
        candidate.is_tutorial = answer
        if not answer:
            candidate.drop("tutorial", "it is no tutorial of a GUI" + (grounds and f": {grounds}"))

    def _rank(self, candidates: list[Candidate]) -> None:
        judged = [(each, each.fit or Fit(score=0), "") for each in candidates]
        if self.model and candidates:
            with self._or_without_model("score the videos"):
                scores = judge.score(self.model, self.task, self.app, candidates)
                pairs = zip(judged, scores, strict=True)
                judged = [(each, _rescored(fit, its.score), its.reason) for (each, fit, _), its in pairs]
        judged.sort(key=lambda row: -row[1].score)
        decided = verdicts([fit for _, fit, _ in judged], self.top)
        for (each, fit, remark), (kept, reason) in zip(judged, decided, strict=True):
            each.score, each.kept, each.stage = fit.score, kept, "kept" if kept else "relevance"
            each.is_spare = not kept and not fit.objection and fit.score >= judged[0][1].score / 2
            each.reason = reason + (remark and f" ({remark})")

    @contextmanager
    def _or_without_model(self, job: str) -> Iterator[None]:
        """After a failed reply the job is done without the model. A refused key or the cap stops all."""
        try:
            yield
        except (BadReply, PassingError) as error:
            self._failed(f"The model failed to {job}, which was done without it. {error.message}.")

    def _failed(self, note: str) -> None:
        self.complete = False
        self.notes.append(note)


def _subject(candidate: Candidate) -> Subject:
    said = candidate.captions[:MOST_CHARACTERS] or candidate.description
    passages = (candidate.topic, *passages_of(said)) if candidate.topic else ()
    return Subject(title=candidate.title, passages=passages, text=said)


def _rescored(fit: Fit, score: float) -> Fit:
    """A model's score takes the place of ours; a tutorial of the wrong application stays out all the same."""
    low = f"its score of {score:.2f} is below {judge.BAR}" if score < judge.BAR else ""
    return fit.replace(score=score, objection=fit.objection if fit.wrong_app else low)


def _why_none(ranked: Sequence[Candidate]) -> str:
    if not ranked:
        return "The sources offered no video."
    # A file that cannot be read is close to nothing.
    best = next((each for each in ranked if each.stage != "fetch"), ranked[0])
    return "" if best.kept else f"Nothing fits. The closest is “{best.title}”, but {best.reason.rstrip('.')}."
