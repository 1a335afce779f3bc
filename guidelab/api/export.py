"""Guides and episodes become training data or skills."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from jinja2 import StrictUndefined, Template

from ..agents import episode
from ..core.choices import check_choice
from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record
from ..core.store import check_not_a_file, filling, key_of, write_atomically
from ..exports.duplicates import without_duplicates
from ..exports.formats import WRITERS, Writer
from ..exports.privacy import shareable
from ..exports.samples import Sample, Sampler, Split
from ..exports.skill import write_skill
from ..knowledge import paths
from ..knowledge.guide import Guide
from ..knowledge.storage import latest, library_folders

KINDS = ("skill", *WRITERS)
Source = Guide | episode.Episode | str | Path
_MOST_NOTES = 100


class Exported(Record):
    kind: str
    folder: Path
    sources: int  # guides and episodes that were read
    written: dict[str, int]  # such as "trajectories/train", or "skills"
    left_out: dict[str, int] = {}  # by what it was and why  # noqa: RUF012
    notes: tuple[str, ...] = ()  # of the sources that could not be exported


def export(
    guides: Source | Iterable[Source] | None,
    kind: str,
    out: str | Path,
    *,
    confidence: float | None = None,
    test_share: float = 0.1,
    licence: str = "",
    with_pointer: bool = False,
) -> Exported:
    """Write guides and episodes as `parquet`, `sharegpt` or `agentnet`, or guides as `skill` folders.

    `guides` are guides, episodes, or folders with any number of them below; None means the library. A part
    is left out whole if one of its steps is doubtful, or less sure than `confidence` where that is given, or
    if the pointer gives its target away, unless `with_pointer` allows that. `test_share` of the videos go to
    the test split. `licence` stands for those that state none.
    """
    check_choice("export called", kind, KINDS)
    if not (0 <= test_share <= 1 and 0 <= (confidence or 0) <= 1):
        raise GuidelabError("The test share or the confidence is out of range", "Give one from 0 to 1.")
    out, sources = Path(out).expanduser().absolute(), _sources(guides)
    notes: list[str] = []
    left_out: Counter[str] = Counter()
    opened = _opened(sources, licence, notes)
    if kind == "skill":
        written = {"skills": len(_skills(opened, out, left_out, notes))}
        _check_any(written["skills"], left_out, notes)
    else:
        with filling(out) as partial:
            writer = WRITERS[kind](partial)
            samples = Sampler(left_out, confidence, with_pointer, licence).samples(opened)
            for sample in without_duplicates(samples, left_out):
                writer.add(sample, _split(sample, test_share) if len(sources) > 1 else "train")
            _check_any(writer.counts.total(), left_out, notes)
            writer.finish()
            write_atomically(partial / "README.md", _card(kind, writer))
        written = {f"{name}/{split}": count for (name, split), count in sorted(writer.counts.items())}
    return Exported(
        kind=kind,
        folder=out,
        sources=len(sources),
        written=written,
        left_out=dict(left_out.most_common()),
        notes=notes[:_MOST_NOTES],
    )


def _sources(given: Source | Iterable[Source] | None) -> Sequence[Source]:
    if given is None:
        if not (folders := library_folders()):
            raise GuidelabError("The library is empty", "Learn a video first.")
        return folders
    sources: list[Source] = []
    for each in [given] if isinstance(given, Source) else given:
        sources += _below(Path(each).expanduser()) if isinstance(each, str | Path) else [each]
    return sources


def _below(path: Path) -> list[str]:
    """The files of the guides and episodes in and below a folder."""
    names = (paths.FILE, episode.FILE)
    files = [str(path)] if path.is_file() and path.name in names else []
    for folder, inner, present in os.walk(path):
        inner[:] = sorted(name for name in inner if name != "pictures" and not name.startswith("."))
        files += [f"{folder}{os.sep}{name}" for name in names if name in present]
    if not files:
        raise GuidelabError(
            f"There is no guide or episode at {path}", "Give a folder that `learn` or `run` wrote."
        )
    return files


def _opened(sources: Sequence[Source], licence: str, notes: list[str]) -> Iterator[Guide | episode.Episode]:
    """One at a time, each as it was last corrected. One that cannot be read gives a note."""
    for source in progress(sources, "Exporting"):
        try:
            if isinstance(source, str | Path):
                path = Path(source)
                source = episode.Episode.load(path.parent) if path.name == episode.FILE else Guide.load(path)
            elif isinstance(source, Guide):
                source = latest(source)
            if isinstance(source, Guide):
                video = source.video.replace(licence=source.video.licence or licence)
                source = shareable(source.replace(video=video))
        except (GuidelabError, OSError) as error:
            notes.append(str(error))
        else:
            yield source


def _split(sample: Sample, test_share: float) -> Split:
    """By the video alone, so that it stays in its split however the data set grows."""
    return "test" if int(key_of(sample.origin.source_id)[:8], 16) < test_share * 16**8 else "train"


def _skills(
    sources: Iterable[Guide | episode.Episode], out: Path, left_out: Counter[str], notes: list[str]
) -> set[Path]:
    """The folders that were written. A skill that its user has edited gives a note, and the rest go on."""
    check_not_a_file(out)
    folders = set()
    for source in sources:
        if not (isinstance(source, Guide) and (source.steps or source.planning.strip())):
            left_out["episodes and guides without steps"] += 1
            continue
        try:
            folders.add(write_skill(source, out))
        except GuidelabError as error:
            notes.append(str(error))
    return folders


def _check_any(count: int, left_out: dict[str, int], notes: Sequence[str]) -> None:
    if not count and notes and not left_out:
        raise GuidelabError(notes[0])
    if not count:
        reasons = "; ".join([*(f"{number} {reason}" for reason, number in left_out.items()), *notes[:1]])
        remedy = "Correct the guides, learn their videos again, or see --confidence and --with-pointer."
        raise GuidelabError(f"Nothing is fit to export ({reasons or 'nothing was given'})", remedy)


def _card(kind: str, writer: Writer) -> str:
    parts: dict[str, list[tuple[str, str, int]]] = {}
    for (name, split), count in sorted(writer.counts.items(), reverse=True):
        parts.setdefault(name, []).append((split, writer.files(name, split), count))
    card = Path(__file__).with_name("templates").joinpath("samples.md").read_text(encoding="utf-8")
    return Template(card, undefined=StrictUndefined, trim_blocks=True).render(kind=kind, parts=parts) + "\n"
