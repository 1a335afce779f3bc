"""Videos become guides."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..core.errors import GuidelabError, in_words
from ..core.narration import Narration
from ..core.store import home
from ..knowledge.guide import Guide
from ..knowledge.names import check_name, folder_name
from ..knowledge.storage import FILE, keep
from ..video.frames import Video, probe, videos_in
from ..video.narration import narrate
from .method import Method

if TYPE_CHECKING:
    from ..models.chat import Model
    from ..models.messages import Usage

Place = str | Path  # a file, a folder or a URL
Result = TypeVar("Result")


def learn(
    video: Place,
    out: str | Path | None = None,
    *,
    annotator: str | None = None,
    model: "str | Model | None" = None,
    keyframes: str | None = None,
    confidence: float | None = None,
    max_dollars: float | None = None,
) -> Guide | list[Guide]:
    """Turn a video or a URL into a guide, or a folder of videos into a list of guides.

    Each guide goes into the library, and into `out` if that is given, with its pictures and its
    `report.html`. Steps of less `confidence` are left out. In a folder, a video that cannot be read
    gives a warning and the rest go on.

    The `annotator` is `pixels`, which needs no model; `refine`, the default if a `model` is named;
    or `pairs`, whose `keyframes` are `even` or `mog2`.
    """
    method = Method.of(annotator, model, keyframes, confidence, max_dollars)
    out = Path(out).expanduser() if out else None
    if not is_folder(video):
        return learn_one(video, out, method)
    guides = []
    for _, result in learn_each([video], out, method):
        if isinstance(result, Guide):
            guides.append(result)
        else:
            warnings.warn(str(result), stacklevel=2)
    return guides


def learn_each(
    places: Sequence[Place], out: Path | None, method: Method
) -> Iterator[tuple[Place, Guide | GuidelabError]]:
    """Learn files and folders, each video into a folder of its own under `out`, going on past failures."""
    method.check_ready()
    return _each(places, lambda video: learn_one(video, out, method, nested=True))


def learn_one(
    place: Place, out: Path | None = None, method: Method | None = None, nested: bool = False, topic: str = ""
) -> Guide:
    method = method or Method()
    method.check_ready()
    video, title, url, note = _opened(place)
    guide = method.guide(video, narrate(video), title, url, topic)
    if note:
        guide = guide.replace(notes=(*guide.notes, note))
    kept = shelve(guide, title or video.path.stem, out, nested)
    if kept.corrected and guide.annotator != method.annotator:  # a correction must not hide a failed model
        return kept.replace(notes=tuple(dict.fromkeys((*kept.notes, *guide.notes))))
    return kept


def shelve(guide: Guide, title: str = "", out: Path | None = None, nested: bool = False) -> Guide:
    """Save a guide that was just learned, with its report: in the library, and in `out`."""
    name = folder_name(guide, title)
    folders = [out / name if nested else out] if out else []
    guide = keep(guide, *folders, _shelf(guide, name))
    # Views lie above this layer, and are reached by name, as a record's display is.
    import_module("..views.guide", __package__).write_report(guide, guide.folder)
    return guide


def estimate_one(place: Place, method: Method) -> "Usage":
    """What the model's calls would take. It needs no key; a URL is downloaded for it."""
    video, title, _, _ = _opened(place)
    return method.estimate(video, narrate(video) if method.model else Narration(), title)


def estimate_each(places: Sequence[Place], method: Method) -> Iterator[tuple[Place, "Usage | GuidelabError"]]:
    return _each(places, lambda video: estimate_one(video, method))


def is_folder(place: Place) -> bool:
    return not _is_address(place) and Path(place).expanduser().is_dir()


def _is_address(place: Place) -> bool:
    return isinstance(place, str) and bool(re.match(r"\w{2,}://", place))


def _each(
    places: Sequence[Place], work: Callable[[Place], Result]
) -> Iterator[tuple[Place, Result | GuidelabError]]:
    for place in places:
        try:
            videos: Sequence[Place] = videos_in(Path(place).expanduser()) if is_folder(place) else [place]
        except GuidelabError as error:
            yield place, error
            continue
        for video in videos:
            try:
                yield video, work(video)
            except GuidelabError as error:
                yield video, error
            except OSError as error:
                yield video, GuidelabError(f"Cannot learn {video}. {in_words(error)}")


def _shelf(guide: Guide, name: str) -> Path:
    """A guide's folder in the library. One that was corrected stays the video's when its file is renamed."""
    folder = home() / "library" / name
    if folder.exists() or not guide.video.key:
        return folder
    ending = folder_name(guide, "x").removeprefix("x")
    others = sorted(file.parent for file in folder.parent.glob(f"*{ending}/{FILE}"))
    return next((other for other in others if Guide.load(other).corrected), folder)


def _opened(place: Place) -> tuple[Video, str, str, str]:
    """The video; and, if it is from the web, its title, its address and why it lacks captions."""
    if not _is_address(place):
        check_name(path := Path(place).expanduser())
        return probe(path), "", "", ""
    from ..retrieve.download import download

    about = download(str(place))
    return probe(about.folder / about.video), about.title, about.url, about.note
