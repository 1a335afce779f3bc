"""The user's files during a run: the copies that applications work on, and what became of each file."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from filecmp import cmp
from html import unescape
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple
from urllib.request import url2pathname

from ..core.errors import in_words
from ..core.file_changes import Change, FileChange
from ..core.store import replacing
from ..core.text import has_phrase

Version = tuple[int, int]  # a file's size and the time of its last change

_FOLDER: Version = (-1, 0)
_MOST_WATCHED = 50_000  # files of one folder
_SEARCHED = 1_000_000  # bytes of a document, for the names of its neighbours
_PATH = re.compile(r"(?<![\w:/])/[^\s/].*")
_LINK = re.compile(rb"""(?:["'(]|\bimport |\bfrom )(?:\./)?([\w][\w .%-]*?)(?=["')/#?\n]| import)""")
# Where GTK and LibreOffice list the files that were opened, and Qt the folders.
_RECENT = (".local/share/recently-used.xbel", ".config/QtProject.conf")
_ADDRESS = re.compile(rb"""(?:href="|lastVisited="?)file://([^"\n]+)""")


class _Original(NamedTuple):
    path: Path
    version: Version | None  # when it and its copy were last the same


class Documents:
    """Copies the user's documents into the `home` of a private screen, and watches what has no copy."""

    def __init__(self, home: Path | None = None) -> None:
        self._home = home
        self._originals: dict[Path, _Original] = {}  # by copy
        self._watched: dict[Path, dict[Path, Version]] = {}  # each file or folder, with what it held
        if home:
            self._watch(home)

    @property
    def names(self) -> list[str]:
        """The file names of the copies."""
        return [copy.name for copy in self._originals]

    def begin(self) -> None:
        """Count changes from now on."""
        self._watched = {place: _versions(place) for place in self._watched}

    def reach(self, path: Path) -> Path:
        """Where an application is to find this file or folder: at its copy, if one can be made."""
        if self._is_private(path):
            return path
        if self._home is None or not path.is_file():
            self._watch(path)
            return path
        for copy, original in self._originals.items():
            if original.path.samefile(path):
                return copy
        copy = _free(self._home, path.name)
        copy.parent.mkdir(exist_ok=True)
        self._originals[copy] = _Original(path, version_of(path))
        shutil.copy2(path, copy)
        _link_neighbours(path, copy)
        return copy

    def notice(self, text: str) -> None:
        """Watch the user's file if this text is its whole path, as when typed into a file chooser."""
        with suppress(OSError, ValueError):
            path = Path(text.strip().removeprefix("file://"))
            if path.is_absolute() and path.name and path.parent.is_dir() and not self._is_private(path):
                self._watch(path.resolve())  # a link in the home folder may lead to it

    def is_copy(self, title: str) -> bool:
        """Whether a window with this title shows one of the copies."""
        return any(has_phrase(title, copy.stem) for copy in self._originals) and not self._named_in(title)

    def saves_in_place(self, title: str) -> bool:
        """Whether saving in a window with this title may write over a file of which there is no copy."""
        if self._home is None:
            return True
        self.notice(self._named_in(title))
        for recent in filter(Path.is_file, (self._home / name for name in _RECENT)):
            for address in _ADDRESS.findall(recent.read_bytes()):
                self.notice(url2pathname(unescape(address.decode())))
        reached = any(held for place, held in self._watched.items() if place != self._home)
        return reached and not self.is_copy(title)

    def edited(self) -> list[Path]:
        """The copies that were saved with other content."""
        before = self._watched[self._home] if self._home else {}
        saved = [copy for copy in self._originals if version_of(copy) not in (None, before.get(copy))]
        return [copy for copy in saved if not _is_same(copy, self._originals[copy].path)]

    def hold_back(self, copy: Path, reason: str) -> FileChange:
        """The report of an edited copy that does not take its document's place."""
        note = f"{self._originals[copy].path} is not replaced: {reason}"
        return FileChange(path=copy, change="made", note=note)

    def put_back(self, copy: Path, originals: Path) -> FileChange:
        """Put an edited copy in its document's place, which moves to `originals`. A failure has a `note`."""
        (document, version), kept = self._originals[copy], _free(originals, copy.name)
        if version_of(document) != version:
            return self.hold_back(copy, "something else changed it meanwhile")
        if not os.access(document, os.W_OK):
            return self.hold_back(copy, "it is read-only")
        try:
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(document, kept)
            _replace(document.resolve(), copy)
        except OSError as error:
            return self.hold_back(copy, in_words(error))
        self._originals[copy] = _Original(document, version_of(document))
        return FileChange(path=document, change="changed", original=kept)

    def changes(self) -> Iterator[FileChange]:
        """What happened to the watched files since `begin`, the copies apart."""
        for place, before in self._watched.items():
            for path, change in _differences(before, _versions(place)):
                if place == self._home:
                    counts = change != "deleted" and path not in self._originals
                else:
                    counts = not self._is_private(path)
                if counts:
                    yield FileChange(path=path, change=change)

    def _watch(self, place: Path) -> None:
        if not any(place.is_relative_to(watched) for watched in self._watched):
            self._watched[place] = _versions(place)

    def _is_private(self, path: Path) -> bool:
        return self._home is not None and path.resolve().is_relative_to(self._home.parent)

    def _named_in(self, title: str) -> str:
        """The whole path of a file of the user's in a title, as in `*/srv/a b.txt - Mousepad`."""
        text = found[0] if (found := _PATH.search(title)) else ""
        ends = [len(text), *(gap.start() for gap in re.finditer(r"[\s)\]*]", text))]
        paths = (text[:end] for end in ends if os.path.isfile(text[:end]))  # noqa: PTH113
        return next((path for path in paths if not self._is_private(Path(path))), "")


def _link_neighbours(document: Path, copy: Path) -> None:
    """A page needs its pictures and a script its modules, so what a document names lies beside its copy."""
    with document.open("rb") as file:
        start = file.read(_SEARCHED)
    for name in {url2pathname(link.decode()) for link in _LINK.findall(start)}:
        for each in (name, f"{name}{document.suffix}" if document.suffix == ".py" else name):
            with suppress(OSError, ValueError):
                if (neighbour := document.with_name(each)).exists():
                    copy.with_name(each).symlink_to(neighbour)


def _free(folder: Path, name: str) -> Path:
    """A place for a file of this name. Another of the same name goes into a numbered folder."""
    places = (folder / (str(number) if number > 1 else "") / name for number in count(1))
    return next(place for place in places if not os.path.lexists(place))


def _replace(document: Path, content: Path) -> None:
    """Replace a document at one stroke, keeping its permissions and its owner."""
    with replacing(document) as partial:
        shutil.copyfile(content, partial)
        shutil.copymode(document, partial)
        with suppress(OSError):
            os.chown(partial, (owner := document.stat()).st_uid, owner.st_gid)


def _is_same(one: Path, other: Path) -> bool:
    return other.is_file() and cmp(one, other, shallow=False)


def version_of(path: Path) -> Version | None:
    """A value that changes whenever the file is written; None if there is no such file."""
    with suppress(OSError):
        state = path.stat()
        return _FOLDER if path.is_dir() else (state.st_size, state.st_mtime_ns)
    return None


def _differences(before: dict[Path, Version], now: dict[Path, Version]) -> Iterator[tuple[Path, Change]]:
    """The paths that were made, changed or deleted. A folder counts only if it is empty."""
    for path in sorted(now.keys() | before.keys()):
        if now.get(path) != before.get(path) and not (now.get(path) == _FOLDER and any(path.iterdir())):
            yield path, "deleted" if path not in now else "changed" if path in before else "made"


def _versions(place: Path) -> dict[Path, Version]:
    """The version of a file, or those of a folder and of all in it that is not hidden."""

    def walk() -> Iterator[Path]:
        yield place
        for folder, folders, files in os.walk(place):
            folders[:] = [name for name in folders if not name.startswith(".")]
            yield from (Path(folder, name) for name in (*folders, *files) if not name.startswith("."))

    return {path: version for path in islice(walk(), _MOST_WATCHED) if (version := version_of(path))}
