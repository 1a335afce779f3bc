"""GUIDE's steps with a chat model: the query, whether a video is a tutorial, its topic and its relevance."""

from collections.abc import Sequence

from pydantic import Field

from ..core.text import one_line
from ..knowledge.applications import app_names
from ..models.chat import Model
from ..models.messages import Message, Usage, system, user
from ..models.prompts import prompt
from ..models.schemas import Answer, Line
from .candidates import Candidate
from .topics import MOST_CHARACTERS, TOPIC_WORDS

BAR = 0.5


class Queries(Answer):
    query: Line
    variant: Line


class Kind(Answer):
    is_gui: bool
    topic: Line


class Rating(Answer):
    number: int
    score: float = Field(ge=0, le=1)
    reason: Line = ""


class Ratings(Answer):
    scores: list[Rating] = Field(json_schema_extra={"maxItems": 50})


def write_queries(model: Model, task: str, app: str) -> list[str]:
    answer = model.ask(_query_request(task, app), Queries)
    return [one_line(query) for query in (answer.query, answer.variant) if query.strip()]


def classify(model: Model, candidate: Candidate) -> tuple[bool, str]:
    """Whether it is a tutorial of a GUI, and its topic."""
    kind = model.ask(_kind_request(candidate), Kind)
    words = kind.topic.split()
    if len(words) < TOPIC_WORDS[0]:
        words += candidate.topic.split()
    return kind.is_gui, " ".join(words[: TOPIC_WORDS[1]])


def score(model: Model, task: str, app: str, candidates: Sequence[Candidate]) -> list[Rating]:
    """A score for each candidate, from one call. One that the model passes over gets 0."""
    numbers = range(1, len(candidates) + 1)

    def check(answer: Ratings) -> None:
        if not answer.scores or any(each.number not in numbers for each in answer.scores):
            raise ValueError(f"give a score for each of the videos 1 to {len(candidates)}")

    answer = model.ask(_score_request(task, app, candidates), Ratings, check)
    given = {each.number: each for each in answer.scores}
    return [given.get(number) or Rating(number=number, score=0, reason="not scored") for number in numbers]


def estimate(model: Model, task: str, app: str, count: int) -> Usage:
    """For a full shortlist whose captions all reach the limit."""
    said = ("and then you click on the button " * MOST_CHARACTERS)[:MOST_CHARACTERS]
    full = Candidate(source="", title=said[:60], topic=said[:180], captions=said)
    return Usage.total([
        model.estimate(_query_request(task, app), 50, Queries),
        *[model.estimate(_kind_request(full), 60, Kind)] * count,
        model.estimate(_score_request(task, app, [full] * count), 30 * count, Ratings),
    ])  # fmt: skip


def _query_request(task: str, app: str) -> list[Message]:
    return [user(prompt(__package__, "query", task=task, apps=", ".join(app_names(app))))]


def _kind_request(video: Candidate) -> list[Message]:
    captions = video.captions[:MOST_CHARACTERS]
    shown = prompt(__package__, "video", title=video.title, captions=captions, description=video.description)
    return [system(prompt(__package__, "tutorial")), user(shown)]


def _score_request(task: str, app: str, videos: Sequence[Candidate]) -> list[Message]:
    listed = prompt(__package__, "videos", task=task, apps=", ".join(app_names(app)), videos=videos)
    return [system(prompt(__package__, "relevance")), user(listed)]
