"""Many videos at once: on every core or on a Dask cluster, going on where an earlier run stopped."""

import os
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from ..core.cache_limit import cache_in, files_below
from ..core.errors import GuidelabError, in_words
from ..core.inference import network_key
from ..core.progress import progress
from ..core.store import file_key, home, key_of, write_atomically
from ..core.workers import on_cluster, on_cores
from ..knowledge.copies import Copies
from ..knowledge.guide import Guide
from ..knowledge.paths import library_folder
from ..video.frames import videos_in

Place = str | Path  # a file, a folder or a URL
Result = TypeVar("Result")
Work = Callable[[Place], Guide]
Learned = Path | GuidelabError  # the folder of a video's guide, or why it has none

_LISTS = (".txt", ".list", ".urls")


def is_address(place: Place) -> bool:
    return isinstance(place, str) and bool(re.match(r"\w{2,}://", place))


def is_many(place: Place) -> bool:
    """Whether it is a folder or a list of videos."""
    path = Path(place).expanduser()
    return not is_address(place) and (path.is_dir() or (path.suffix.lower() in _LISTS and path.is_file()))


def videos_of(places: Iterable[Place]) -> list[Place]:
    """Each video once. A folder that holds none stays in the list, to fail in its turn."""
    videos: list[Place] = []
    for place in places:
        path = Path(place).expanduser()
        for each in _listed(path) if is_many(place) and path.is_file() else [place]:
            try:
                videos += videos_in(Path(each).expanduser()) if is_many(each) else [each]
            except GuidelabError:
                videos.append(each)
    return list(dict.fromkeys(videos))


def attempt(work: Callable[[Place], Result], video: Place) -> Result | GuidelabError:
    """The work's result or its error: one video's failure must not end the work on the others."""
    try:
        if is_many(video):
            videos_in(Path(video).expanduser())  # it says that the folder holds none
        return work(video)
    except GuidelabError as error:
        return error
    except OSError as error:
        return GuidelabError(f"Cannot learn {video}. {in_words(error)}")
    except Exception as error:
        return GuidelabError(f"Cannot learn {video}: {error!r}", "Learn it by itself to see where it fails.")


def mine(
    work: Work, videos: Sequence[Place], settings: object, workers: int | None = None, scheduler: str = ""
) -> Iterator[tuple[Place, Guide | GuidelabError]]:
    """Each video's guide, in their order. What was learned with these `settings` is not opened again."""
    if workers is not None and workers < 1:
        raise GuidelabError(f"{workers} workers cannot learn anything", "Give 1 or more.")
    whole = {video: video if is_address(video) else Path(video).expanduser().absolute() for video in videos}
    receipts = _receipts(list(whole.values()), settings)
    learned: dict[Place, Learned | None] = {video: _finished(receipts[whole[video]]) for video in videos}
    # The longest go first, so that no core is left with one of them at the end.
    waiting = sorted((video for video in videos if not learned[video]), key=lambda v: -_size(whole[v]))
    cache_in(home()).use(home() / "cache", grows=bool(waiting))
    jobs = [partial(_learn, work, whole[video], receipts[whole[video]], home()) for video in waiting]
    with closing(on_cluster(jobs, scheduler) if scheduler and jobs else on_cores(jobs, workers)) as ending:
        shown = progress(ending, f"Learning {len(jobs):,} videos", len(jobs)) if len(jobs) > 1 else ending
        for index, future in shown:
            try:
                learned[waiting[index]] = future.result()
            except Exception as error:  # the decoder crashed, or memory ran out
                cause = f"The process that learned {waiting[index]} died ({type(error).__name__})"
                learned[waiting[index]] = GuidelabError(cause, "Run the command again, with fewer workers.")
    for video, result in learned.items():
        assert result
        yield video, result if isinstance(result, GuidelabError) else Guide.load(result)


def _listed(file: Path) -> list[Place]:
    """A URL or a path on each line. Paths start at the list's folder, and `#` starts a comment."""
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    lines = [line.strip().strip("\"'") for line in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if not lines or "\0" in text:
        raise GuidelabError(f"{file} lists no videos", "Give a path or a URL on each line, as UTF-8 text.")
    return [line.split()[0] if is_address(line) else file.parent / Path(line).expanduser() for line in lines]


def _size(video: Place) -> int:
    return video.stat().st_size if isinstance(video, Path) and video.is_file() else 0


def _receipts(videos: Sequence[Place], settings: object) -> dict[Place, Path]:
    """For each video, the file that says it was learned. Its name changes with all that shapes a guide."""
    package = Path(__file__).parents[1]
    code = sorted((file.name, file.stat().st_mtime_ns) for file in package.rglob("*.py"))
    method = key_of(settings, code, network_key("steps"), network_key("pointer"))
    names_in = cache(lambda folder: sorted(os.listdir(folder)))  # noqa: PTH208

    def inputs(video: Place) -> object:
        """The video and the files beside it that bear its name, such as captions."""
        if isinstance(video, Path):
            with suppress(OSError):
                names = names_in(video.parent)
                first, stop = (bisect_left(names, video.stem + end) for end in (" ", "\U0010ffff"))
                own = (name for name in names[first:stop] if not name[len(video.stem)].isalnum())
                return [file_key(video), *(file_key(video.parent / name) for name in own)]
        return os.fsencode(video).hex()

    folder = home() / "places" / "learned"
    return {video: folder / key_of(method, inputs(video)) for video in videos}


def _state(folder: Path) -> str:
    return key_of(sorted((file.st_size, file.st_mtime_ns) for file in files_below(folder)))


def _finished(receipt: Path) -> Path | None:
    """The guide's folder, if that is as it was left and the library still has the video."""
    with suppress(OSError, ValueError):
        key, state, name = receipt.read_bytes().split(b"\n", 2)
        folder = Path(os.fsdecode(name))
        is_shelved = folder.parent == library_folder() or Copies.of(key.decode()).in_library()
        if is_shelved and state.decode() == _state(folder):
            return folder
    return None


def _learn(work: Work, video: Place, receipt: Path, shared_home: Path) -> Learned:
    """Runs in a worker."""
    if home() != shared_home:
        os.environ["GUIDELAB_HOME"] = str(shared_home)
    guide = attempt(work, video)
    if isinstance(guide, GuidelabError):
        return guide
    assert guide.folder
    if not guide.notes:  # else another try may give more, as when the network is back
        write_atomically(receipt, os.fsencode(f"{guide.video.key}\n{_state(guide.folder)}\n{guide.folder}"))
    return guide.folder
