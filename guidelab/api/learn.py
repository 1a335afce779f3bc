"""Videos become guides."""

import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.cache_limit import cache_in
from ..core.errors import GuidelabError
from ..core.narration import Narration
from ..core.secrets import mask
from ..core.store import check_not_a_file, home
from ..knowledge.compose import compose
from ..knowledge.guide import Guide
from ..knowledge.paths import check_name, folder_name, note_video
from ..knowledge.storage import keep, library_guide
from ..video.frames import Video, probe
from ..video.narration import narrate
from ..video.sidecars import VideoInfo, about
from .method import Method
from .mining import Place, attempt, is_address, is_many, mine, videos_of

if TYPE_CHECKING:
    from ..models.chat import Model
    from ..models.messages import Usage


def learn(
    video: Place | Sequence[Place],
    out: str | Path | None = None,
    *,
    annotator: str | None = None,
    model: "str | Model | None" = None,
    keyframes: str | None = None,
    confidence: float | None = None,
    max_dollars: float | None = None,
    title: str = "",
    language: str = "",
    replace: bool = False,
    workers: int | None = None,
    scheduler: str = "",
) -> Guide | list[Guide]:
    """Turn a video or a URL into a guide. A folder, a list or a text file of them gives a list of guides.

    Each guide goes into the library, and into `out` if that is given, with its pictures and its
    `report.html`. `confidence` gives a copy without the steps that are less sure. `language` is that of the
    speech. Of many videos, one that cannot be read gives a warning and the rest go on; they are shared out
    among `workers` processes, by default one for each core, or a Dask cluster's `scheduler`.

    The `annotator` is `pixels`, which needs no model; `refine`, the default if a `model` is named;
    or `pairs`, whose `keyframes` are `even` or `mog2`. If the library has the video from another annotator
    or model, the new guide is a trial, and takes that one's place only with `replace`.
    """
    method = Method.of(annotator, model, keyframes, confidence, max_dollars, language)
    out = Path(out).expanduser() if out else None
    places = [video] if isinstance(video, str | Path) else list(video)
    if isinstance(video, str | Path) and not (is_many(video) or scheduler):
        return learn_one(video, out, method, title=title, replace=replace)
    guides = []
    for _, result in learn_each(places, out, method, title, replace, workers, scheduler):
        if isinstance(result, Guide):
            guides.append(result)
        else:
            warnings.warn(str(result), stacklevel=2)
    return guides


def learn_each(
    places: Sequence[Place],
    out: Path | None,
    method: Method,
    title: str = "",
    replace: bool = False,
    workers: int | None = None,
    scheduler: str = "",
) -> Iterator[tuple[Place, Guide | GuidelabError]]:
    """Learn many videos, each into a folder of its own under `out`, going on past failures."""
    if title:
        raise GuidelabError("A title names one video, and this is a batch", "Learn that video by itself.")
    if method.model and (scheduler or (workers or 1) > 1):
        raise GuidelabError(
            "A model's calls are made by one process, which holds the spending cap",
            "Learn the videos without the model first; that work is kept. Then name the model alone.",
        )
    method.check_ready()
    work = partial(learn_one, out=out and out.absolute(), method=method, nested=True, replace=replace)
    if method.model:
        return ((video, attempt(work, video)) for video in videos_of(places))
    return mine(work, videos_of(places), [out and str(out.absolute()), method, replace], workers, scheduler)


def learn_one(
    place: Place,
    out: Path | None = None,
    method: Method | None = None,
    nested: bool = False,
    topic: str = "",
    title: str = "",
    replace: bool = False,
) -> Guide:
    """Learn one video and save its guide. If `nested`, the guide gets a folder of its own inside `out`."""
    method = method or Method()
    method.check_ready()
    if out:
        check_not_a_file(out)
    video, known = _opened(place)
    known = known.replace(title=title or known.title)
    name = mask(known.title if title or is_address(place) else video.path.stem)
    narration = narrate(video, method.language)
    guide = method.guide(video, narration, known, topic)
    note_video(video.path)
    stored = library_guide(guide.video.key) if title or method.variant else None
    if method.variant and not stored:  # a trial needs a guide to stand beside
        plain = Method().guide(video, narration, known)
        keep(plain, name=folder_name(plain, name))
    if title and stored and stored.corrected and stored.title != guide.title:
        compose(stored.replace(title=guide.title)).save()
    name = folder_name(guide, name)
    out = out / name if out and nested else out
    kept = keep(guide, out, name, variant=method.variant, least=method.confidence or 0, replace=replace)
    if kept.corrected and guide.annotator != method.annotator:  # a correction must not hide a failed model
        return kept.replace(notes=tuple(dict.fromkeys((*kept.notes, *guide.notes))))
    return kept


def estimate_one(place: Place, method: Method) -> "Usage":
    """What the model's calls would take. It needs no key; a URL is downloaded for it."""
    video, known = _opened(place)
    return method.estimate(video, narrate(video, method.language) if method.model else Narration(), known)


def _opened(place: Place) -> tuple[Video, VideoInfo]:
    """The video, downloaded if need be, and what its site or the file beside it says of it."""
    if not is_address(place):
        check_name(path := Path(place).expanduser())
        return probe(path), about(path)
    from ..retrieve.download import download

    stored = download(str(place))
    cache_in(home()).use(stored.folder, grows=True)
    known = VideoInfo(title=stored.title, url=stored.url, notes=(stored.note,) if stored.note else ())
    return probe(stored.folder / stored.video), known
