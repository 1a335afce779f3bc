"""A task becomes ranked videos."""

from collections.abc import Sequence
from pathlib import Path

from ..core.errors import GuidelabError
from ..core.secrets import mask
from ..knowledge.paths import legible
from ..models.catalog import name_for
from ..models.chat import Model, model_for
from ..models.messages import Usage
from ..retrieve import judge
from ..retrieve.candidates import Findings
from ..retrieve.funnel import SHORTLIST, Funnel
from ..retrieve.sources import check_source

Sources = str | Path | Sequence[str | Path]
SOURCES = ("library", "youtube")
MAX_SECONDS = 3000.0
_LONGEST_TASK = 5000  # characters


def find(
    task: str,
    app: str = "",
    *,
    source: Sources = SOURCES,
    model: str | Model | None = None,
    top: int = 2,
    max_seconds: float = MAX_SECONDS,
    query: str = "",
    max_dollars: float | None = None,
) -> Findings:
    """Find the tutorials that fit a task: at most `top`, and none if none fits. No video is downloaded.

    A source is `library`, `youtube`, `youtube-api`, a URL, a file of URLs, a folder of videos
    or a folder of guides. Without a `model`, videos are judged by words and local embeddings.
    """
    check_task(task, top)
    funnel = Funnel(
        mask(task), app, judge_for(model, max_dollars), top, max_seconds, [query] if query else []
    )
    return funnel.run(checked_sources(source))


def estimate_find(task: str, app: str = "", *, model: str | Model | None = None, top: int = 2) -> Usage:
    """What `find` takes with a full shortlist of long videos. It needs no key and no network."""
    check_task(task, top)
    chosen = judge_for(model)
    return judge.estimate(chosen, task, app, SHORTLIST * top) if chosen else Usage()


def judge_for(model: str | Model | None, max_dollars: float | None = None) -> Model | None:
    if not (model or name_for("retrieve")):
        return None
    return model_for("retrieve", model, max_dollars=max_dollars)


def checked_sources(source: Sources) -> list[str]:
    places = [str(source)] if isinstance(source, str | Path) else list(map(str, source))
    for place in places:
        check_source(place)
    return places or list(SOURCES)


def check_task(task: str, top: int) -> None:
    if not any(map(str.isalnum, task)):
        raise GuidelabError("The task is empty", 'Describe it, as in "Freeze the first row".')
    if legible(task) != task:
        raise GuidelabError(f"The task “{legible(task)[:60]}” is not UTF-8", "Check the terminal's encoding.")
    if len(task) > _LONGEST_TASK:
        raise GuidelabError(f"The task is longer than the limit of {_LONGEST_TASK} characters", "Shorten it.")
    if top < 1:
        raise GuidelabError(f"Cannot keep the top {top} videos", "Give 1 or more.")
