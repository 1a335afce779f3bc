"""The folders that hold a guide of one video: the library's, the user's copies, and trials."""

import os
from pathlib import Path
from typing import Literal, Self

from ..core.records import Record
from ..core.store import home
from .guide import Guide
from .paths import Stamp, library_folder, private_file, stamp


class Copy(Record):
    """One folder, as it was when guidelab last wrote or read it."""

    stamp: Stamp
    revision: str
    follows: bool = True  # it shows the library's guide, and so takes its corrections; a trial does not
    least: float = 0.0  # it shows only the steps of this confidence or more
    behind: bool = False  # it may lack a correction, so it is brought up to date when it is next seen


class Copies(Record):
    """It is stored only if there are several folders, so that a search has few of these to read."""

    format: Literal[1] = 1
    key: str  # of the video
    folders: dict[Path, Copy] = {}  # noqa: RUF012

    @classmethod
    def of(cls, key: str, opened: Guide | None = None) -> Self:
        """`opened` was just read, maybe from a copy that was moved or from the library's only folder."""
        copies = cls.intact(private_file("copies", key)) or cls(key=key)
        folder = opened and opened.folder
        if opened and folder and folder not in copies.folders and (found := stamp(folder)):
            moved = [old for old, copy in copies.folders.items() if copy.stamp == found and not stamp(old)]
            if moved:
                copies.folders[folder] = copies.folders.pop(moved[0]).replace(behind=True)
            elif opened.is_edited_by_hand and folder.parent == library_folder():
                copies.folders[folder] = Copy(stamp=found, revision="", behind=True)
        return copies

    @classmethod
    def all(cls) -> list[Self]:
        return list(filter(None, map(cls.intact, home().glob("places/copies/[!.]*"))))

    def changed(self) -> list[Path]:
        """The folders that are not as guidelab left them, or are behind."""
        return [
            folder
            for folder, copy in self.folders.items()
            if (found := stamp(folder)) and (found != copy.stamp or copy.behind)
        ]

    def followers(self) -> list[Path]:
        """The folders that show the library's guide as guidelab left it."""
        return [
            folder for folder, copy in self.folders.items() if copy.follows and stamp(folder) == copy.stamp
        ]

    def in_library(self) -> list[Path]:
        """Version 0.1 kept a folder for each annotator."""
        library = library_folder()
        found = [folder for folder in self.folders if folder.parent == library and stamp(folder)]
        if found or not (self.key and library.is_dir()):
            return found
        # Plain strings: making a Path for each of ten thousand guides would take long.
        names = [name for name in os.listdir(library) if f"-{self.key[:8]}" in name]  # noqa: PTH208
        return [library / name for name in sorted(names) if stamp(library / name)]

    def note(self, guide: Guide, follows: bool = True, least: float = 0.0) -> None:
        """Record a guide that was just read or written."""
        if guide.folder and (found := stamp(guide.folder)):
            self.folders[guide.folder] = Copy(
                stamp=found, revision=guide.revision, follows=follows, least=least
            )

    def save(self) -> None:
        if self.key and len(self.folders) > 1:
            self.write(private_file("copies", self.key))
        else:
            private_file("copies", self.key).unlink(missing_ok=True)
