"""One guide for each video. The library holds it, and a correction saved anywhere reaches every copy.

A guide made with another model or other settings is a trial, which stays outside the library.
"""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.errors import GuidelabError
from ..core.store import check_not_a_file, is_ours, key_of, lock
from .compose import compose
from .copies import Copies
from .corrections import without_echoes
from .folders import PAGE_SIGNATURE, REPORT, forget_deleted, guide_in, may_replace, read, write
from .guide import Guide
from .paths import FILE, folder_name, library_folder, trials_folder


def load(path: Path) -> Guide:
    is_backup = path.is_file() and path.name != FILE
    return read(path) if is_backup else latest(read(path))


def latest(guide: Guide) -> Guide:
    """The saved correction that builds on this guide, or else the guide itself."""
    if not (guide.folder and guide.revisions):
        return guide
    copies = _up_to_date(Copies.of(guide.video.key, guide), guide)
    copy = copies.folders.get(guide.folder)
    stands_alone = _is_in_library(guide) or (copy and copy.least)
    for folder in [guide.folder, *([] if stands_alone else copies.in_library())]:
        with suppress(GuidelabError):
            if (stored := read(folder)).corrected and guide.revision in stored.revisions[:-1]:
                return stored
    return guide


def library_guide(key: str) -> Guide | None:
    """The library's guide of the video with this key."""
    return _stored(_up_to_date(Copies.of(key)))


def library_folders() -> list[Path]:
    """The folder of each video's guide in the library."""
    gather_corrections()
    by_video = defaultdict(list)
    for file in sorted(library_folder().glob(f"*/{FILE}")):
        keys = re.findall(r"-[\da-f]{8}\b", file.parent.name)
        by_video[keys[-1] if keys else file.parent.name].append(file.parent)
    chosen: list[Path] = []
    for folders in by_video.values():  # version 0.1 kept a folder for each annotator
        guides = sorted(map(read, folders), key=lambda guide: guide.standing) if len(folders) > 1 else []
        chosen += {guide.video.key: guide.folder for guide in guides if guide.folder}.values() or folders
    return chosen


def gather_corrections() -> None:
    """Bring into the library what was edited by hand in copies of its guides."""
    for copies in Copies.all():
        _up_to_date(copies)


def is_trial(guide: Guide) -> bool:
    """Whether searches and exports use another guide of this one's video."""
    copy = Copies.of(guide.video.key).folders.get(guide.folder or Path())
    return bool(copy and not copy.follows)


def save(guide: Guide, folder: Path) -> Guide:
    folder = folder.absolute()
    with _locked(guide.video.key) as copies, lock(folder):
        present = guide_in(folder)
        if present and not may_replace(guide, present):
            if guide.corrected or guide.video.key != present.video.key:
                message = f"{folder} holds corrections to “{present.title}” that this guide does not have"
                raise GuidelabError(message, "Load that guide and correct it, or save to another folder.")
            return present
        source = copies.folders.get(guide.folder or folder)
        saved, least = write(guide, folder), source.least if source else 0.0
        if guide.corrected and guide.video.key:
            _accept(saved, copies, least)
        elif _is_in_library(saved):
            copies.note(saved)
        elif stored := _stored(copies):
            copies.note(stored)
            copies.note(saved, bool(least) or stored.revision == saved.revision, least)
        return read(folder)


def keep(
    learned: Guide,
    out: Path | None = None,
    name: str = "",
    *,
    variant: str = "",
    least: float = 0.0,
    replace: bool = False,
) -> Guide:
    """Save a guide that was just learned, with its report, and return what the user is to see.

    A correction takes its place, unless it is a trial: one by another model than the library's guide, or with
    settings that `variant` names. `replace` makes a trial the library's guide. `least` filters what is shown.
    """
    name = name or folder_name(learned)
    with _locked(learned.video.key) as copies:
        # `out` may hold a correction that another home, or an earlier version, wrote.
        found = guide_in(out.absolute()) if out and out.absolute() not in copies.folders else None
        if found and found.corrected and found.video.key == copies.key:
            _accept(found, copies)
        if stored := _stored(copies):
            copies.note(stored)
        follows = replace or not (variant or _is_by_another_method(learned, stored))
        guide = _shelve(learned, stored, library_folder() / name, copies, replace) if follows else learned
        name = "-".join(filter(None, [name, variant, f"from-{least:g}" if least else ""]))
        own = guide.folder if follows and not least else None
        shown = _filtered(guide, least)
        folder = _free_folder(out or own or trials_folder() / name, name, shown, copies, follows)
        with lock(folder):
            shown = write(shown, folder, report=True)
        copies.note(shown, follows, least if follows else 0.0)
        return shown


def adopt(guide: Guide) -> Guide:
    """Make a trial the library's guide of its video. The one that it replaces moves to `trials/`."""
    return keep(guide, replace=True)


@contextmanager
def _locked(key: str, opened: Guide | None = None) -> Iterator[Copies]:
    """A video's copies, with all edits by hand taken in. One process at a time works on them."""
    with lock(library_folder() / key_of(key)):
        copies = Copies.of(key, opened)
        if copies.changed():
            _take_edits(copies)
        yield copies
        copies.save()


def _up_to_date(copies: Copies, opened: Guide | None = None) -> Copies:
    if copies.changed():
        with suppress(OSError), _locked(copies.key, opened) as settled:  # reading needs no room on the disk
            return settled
    return copies


def _take_edits(copies: Copies) -> None:
    """The library's own folder has the first word. A slip in a file is reported to whoever opens it."""
    for folder in sorted(copies.changed(), key=lambda folder: folder.parent != library_folder()):
        with suppress(GuidelabError):
            guide, copy = read(folder), copies.folders[folder]
            if guide.video.key != copies.key:
                del copies.folders[folder]
            elif guide.corrected and guide.revision != copy.revision:
                guide = guide.replace(revisions=list(filter(None, [copy.revision, *guide.revisions])))
                _accept(write(guide, folder), copies, copy.least)
            else:
                copies.note(guide, copy.follows, copy.least)
    # A copy whose file was only touched looked edited until now, and was passed over.
    with suppress(GuidelabError):
        if (stored := _stored(copies)) and stored.corrected:
            _publish(stored, copies)


def _accept(correction: Guide, copies: Copies, least: float = 0.0) -> None:
    """Make a saved correction the library's guide. If it is filtered, the steps that it hides stay."""
    stored = correction if _is_in_library(correction) else _stored(copies)
    if stored and not may_replace(correction, stored):
        is_older = correction.revision in stored.revisions
        if not is_older:
            rival = f"The library keeps other corrections to “{stored.title}”, in {stored.folder}"
            warnings.warn(f"{rival}. To use those in {correction.folder}, delete that folder.", stacklevel=1)
        copies.note(stored)
        copies.note(correction, is_older, least)
        return
    if stored and (stored.annotator, stored.model) != (correction.annotator, correction.model):
        _set_aside(stored)
    stored = stored or correction.replace(folder=None)
    others = copies.in_library()
    earlier = [step for folder in copies.followers() for step in read(folder).steps]
    hidden = [step for step in stored.steps if step.confidence < least and step not in correction.steps]
    steps = without_echoes([*correction.steps, *hidden], earlier)
    whole = correction if steps == correction.steps else compose(correction.replace(steps=steps))
    whole = whole.replace(revisions=list(dict.fromkeys([*stored.revisions, *correction.revisions])))
    copies.note(correction, least=least)
    _publish(write(whole, stored.folder or library_folder() / folder_name(whole)), copies)
    for folder in set(others) - set(copies.folders):  # of other annotators, as version 0.1 kept them
        if (other := guide_in(folder)) and other.video.key == copies.key and not other.corrected:
            folder.rename(_replaced_folder(other))


def _publish(guide: Guide, copies: Copies) -> None:
    """Write the library's guide into the copies that follow it, apart from any with edits of their own."""
    copies.note(guide)
    edited = copies.changed()
    for folder, copy in list(copies.folders.items()):
        if copy.follows and folder not in edited and folder != guide.folder:
            copies.folders[folder] = copy.replace(behind=True)
            with suppress(OSError):  # one that is gone or cannot be written is tried again when it is seen
                if (folder / FILE).exists():
                    copies.note(write(_filtered(guide, copy.least), folder), least=copy.least)


def _shelve(learned: Guide, stored: Guide | None, place: Path, copies: Copies, replace: bool) -> Guide:
    """Put a learned guide into the library, unless a correction is there. Returns the library's guide."""
    place = (stored and stored.folder) or place
    if stored and replace:
        if (learned.steps, learned.planning) != (stored.steps, stored.planning):
            _set_aside(stored)
        if learned.folder in copies.folders:  # the trial's folder is a copy from now on
            copies.note(read(learned.folder))
        guide = write(learned, place)
        _publish(guide, copies)
    elif stored and stored.corrected:
        guide = write(stored.replace(folder=learned.folder), place)  # this restores damaged pictures
        forget_deleted(learned, guide)
    else:
        guide = write(learned, place)
    copies.note(guide)
    return guide


def _stored(copies: Copies) -> Guide | None:
    guides = [
        guide for guide in map(guide_in, copies.in_library()) if guide and guide.video.key == copies.key
    ]
    return max(guides, key=lambda guide: guide.standing, default=None)


def _is_in_library(guide: Guide) -> bool:
    return guide.folder is not None and guide.folder.parent == library_folder()


def _is_by_another_method(learned: Guide, stored: Guide | None) -> bool:
    """Learning with no model gives the user their correction, whatever made the guide that they corrected."""
    if stored is None or (stored.corrected and not learned.model):
        return False
    return (learned.annotator, learned.model) != (stored.annotator, stored.model)


def _set_aside(guide: Guide) -> None:
    """Keep a guide that is being replaced, if it cost work or money."""
    if guide.corrected or guide.model:
        write(guide, _replaced_folder(guide))


def _replaced_folder(guide: Guide) -> Path:
    trials_folder().mkdir(exist_ok=True)
    return trials_folder() / f"{folder_name(guide)}-replaced-{guide.revision[:8]}"


def _filtered(guide: Guide, least: float) -> Guide:
    steps = [step for step in guide.steps if step.confidence >= least]
    return guide if len(steps) == len(guide.steps) else compose(guide.replace(steps=steps))


def _free_folder(folder: Path, name: str, guide: Guide, copies: Copies, follows: bool) -> Path:
    """The folder, or if the guide would replace something there, one of its own inside it."""
    folder = folder.absolute()
    check_not_a_file(folder)
    present, copy = guide_in(folder), copies.folders.get(folder)
    if present is None:
        is_free = is_ours(folder / REPORT, PAGE_SIGNATURE)
    else:
        is_copy = follows and copy is not None and copy.follows
        is_free = present.video.key == guide.video.key and (is_copy or may_replace(guide, present))
        is_free = is_free and (follows or not _is_in_library(present))
    return folder if is_free else _free_folder(folder / name, name, guide, copies, follows)
