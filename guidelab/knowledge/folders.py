"""One guide's folder: `guide.json`, its pictures and its report."""

import filecmp
import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import get_args

from ..core.cache_limit import forget
from ..core.errors import GuidelabError
from ..core.records import parse_json, validating
from ..core.store import home, is_ours, key_of, share, write_atomically
from .compose import compose
from .corrections import deleted_typing, echo_marks, without_lost_echoes
from .guide import FORMAT, Composed, Guide
from .paths import FILE

REPORT = "report.html"
PAGE_SIGNATURE = b'<meta name="generator" content="guidelab">'
_READINGS = ("pages", "marked")  # stages that hold one picture's text, and do not name its video
_OUR_PICTURE = re.compile(r"[\da-f]{24}\.webp|\d{6}-\w+-(before|after|target)\.\w+|\.\w+\.partial")


def read(path: Path) -> Guide:
    """The guide of a folder or a file. An edit by hand makes it a correction."""
    file = path / FILE if path.is_dir() else path
    if not file.is_file():
        raise GuidelabError(f"There is no guide at {path}", "Give a folder that `guidelab learn` wrote.")
    return _loaded(file.absolute(), file.read_bytes())


def guide_in(folder: Path) -> Guide | None:
    # A file that cannot be read may be a correction with a slip in it, so its error stands.
    # An empty one, as a power cut leaves it, holds nothing to lose.
    file = folder / FILE
    return read(folder) if file.exists() and file.read_bytes().strip(b"\0") else None


def may_replace(guide: Guide, present: Guide) -> bool:
    """Whether no correction would be lost."""
    return not present.corrected or present.revision in (*guide.revisions, key_of(_checksums(guide)))


def write(guide: Guide, folder: Path, report: bool = False) -> Guide:
    """Put a guide in a folder, in place of what is there. A report that is there is written again."""
    present, checksums = guide_in(folder), _checksums(guide)
    sealed = guide.replace(folder=folder, checksums=checksums, echoes=echo_marks(guide.steps))
    saved = _with_revision(sealed, checksums)
    for name in guide.pictures:
        source, copy = guide.picture(name), saved.picture(name)
        if source and not (copy and (copy.samefile(source) or filecmp.cmp(copy, source, shallow=False))):
            share(source, folder / name)
    text = saved.replace(revisions=saved.revisions[:-1]).model_dump_json(indent=1, exclude_none=True)
    if not present or (folder / FILE).read_bytes() != text.encode():  # else it need not be indexed again
        write_atomically(folder / FILE, text)  # last, so that a guide is never seen without its pictures
    dropped = _drop_unused_pictures(saved, folder, present)
    if present and guide.corrected:
        forget_deleted(present, guide, dropped)
    if (report or (folder / REPORT).exists()) and is_ours(folder / REPORT, PAGE_SIGNATURE):
        from ..views.guide import write_report  # an import upwards, which pyproject.toml names

        write_report(saved, folder)
    return saved


def forget_deleted(earlier: Guide, corrected: Guide, pictures: Sequence[str] = ()) -> None:
    """Drop the cached stages that hold what a correction deleted: its typed text, or its `pictures`."""
    times, kept = {step.time for step in corrected.steps}, corrected.model_dump_json()
    deleted = [step for step in earlier.steps if step.time not in times]
    # A label may be any video's, so the stage that read it is known by the name of the step's picture.
    named = [step.before for step in deleted if step.before and step.target not in kept]
    typed = [text for text in deleted_typing(earlier.steps, corrected.steps) if text not in kept]
    spelled = [json.dumps(text, ensure_ascii=False)[1:-1] for text in typed]
    of_this_video = [name for name in (earlier.video.key, *earlier.pictures) if name]

    def is_outdated(stage: str, text: str) -> bool:
        if any(name in text for name in (*pictures, *named)):
            return True
        has_typed = any(each in text for each in spelled)
        return has_typed and (stage in _READINGS or any(name in text for name in of_this_video))

    if pictures or named or typed:
        forget(home(), is_outdated)


def _drop_unused_pictures(guide: Guide, folder: Path, earlier: Guide | None) -> list[str]:
    used, were_used = set(guide.pictures), set(earlier.pictures if earlier else ())
    files = [] if (folder / "pictures").is_symlink() else folder.glob("pictures/*")
    unused = {f"pictures/{file.name}" for file in files} - used
    ours = [name for name in unused if name in were_used or _OUR_PICTURE.fullmatch(Path(name).name)]
    for name in ours:
        (folder / name).unlink(missing_ok=True)
    return ours


@lru_cache(maxsize=4)  # learning looks at a folder before it saves there, and again as it does
def _loaded(file: Path, content: bytes) -> Guide:
    stored = _parse(file, content).replace(folder=file.parent)
    found = _checksums(stored)
    guide = stored if found == stored.checksums else _edited(stored, found)
    return _with_revision(guide, found)


def _parse(file: Path, content: bytes) -> Guide:
    try:
        data = parse_json(content)
    except ValueError as error:
        raise GuidelabError(f"Cannot read {file}: {error}", "Mend its JSON, or move it away.") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        message = f"{file} has format {version}, and this guidelab reads up to {FORMAT}"
        raise GuidelabError(message, "Update guidelab.")
    with validating(f"Cannot read {file}", "Mend it, or move it away."):
        return Guide.model_validate(data)


def _checksums(guide: Guide) -> dict[str, str]:
    fields = guide.checked_fields()
    checksums = {name: key_of(fields.pop(name, None)) for name in get_args(Composed)}
    return {**checksums, "rest": key_of(fields)}


def _edited(guide: Guide, found: dict[str, str]) -> Guide:
    """The guide of a file that was edited by hand. What its editor emptied is composed again."""
    written = [
        name
        for name in get_args(Composed)
        if getattr(guide, name) and (name in guide.written or found[name] != guide.checksums.get(name))
    ]
    # Parts that still end with the last step mean their indexes; else steps came or went, and seconds hold.
    if "parts" in written and (
        guide.parts[-1].stop == len(guide.steps) or found["rest"] == guide.checksums.get("rest")
    ):
        for part in guide.parts:
            if not 0 <= part.first < len(guide.steps):
                problem = f"the part “{part.title}” starts at steps[{part.first}], which does not exist"
                raise GuidelabError(f"Cannot read the guide in {guide.folder}: {problem}", "Mend it.")
        guide = guide.replace(parts=[part.replace(since=None) for part in guide.parts])
    steps = without_lost_echoes(guide)
    return compose(guide.replace(steps=steps, corrected=True, written=written, checksums={}))


def _with_revision(guide: Guide, checksums: dict[str, str]) -> Guide:
    """The last revision of a guide that was read or written is that of its file."""
    revision = key_of(checksums)
    return guide.replace(revisions=[*(old for old in guide.revisions if old != revision), revision])
