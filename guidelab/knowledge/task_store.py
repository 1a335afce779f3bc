"""The tasks that were imported or researched, each with its guides. Exports are made of these.

A task keeps none of its guides' text, so an export has every correction.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self

from ..core.errors import GuidelabError
from ..core.records import Record, Unreadable
from ..core.store import home, key_of, write_atomically
from ..models.messages import Usage
from .guide import Guide
from .knowledge_file import RESULTS, Demo, Entry
from .paths import library_folder, stamp, trials_folder
from .storage import library_guide
from .task import ELEMENTS, Pick, knowledge_for

_PLACEHOLDER = re.compile("\0(\\d+)\0")  # stands for the text of the task's guide with this index


class Cut(Record):
    """How a task's guides are cut to it: the settings of `knowledge_for`."""

    elements: int = ELEMENTS
    pick: Pick = "relevant"


WHOLE = Cut(elements=0, pick="first")


class StoredTask(Record):
    format: Literal[1] = 1
    place: int = 0  # in the list that it came from
    entry: Entry
    urls: dict[str, str] = {}  # of its demos, by title  # noqa: RUF012
    guides: tuple[Path, ...] = ()
    cut: Cut | None = None  # None if it was imported, or stored with its text by version 0.1
    settings: str = ""  # the digest of what it was researched with; empty if it was imported
    complete: bool = True
    reason: str = ""  # why it has no knowledge, or is not complete
    usage: Usage = Usage()

    @classmethod
    def researched(cls, entry: Entry, guides: Sequence[Guide], cut: Cut, videos: int) -> Self:
        urls = {guide.title: guide.video.url for guide in guides if guide.video.url}
        folders = tuple(guide.folder for guide in guides if guide.folder)
        return cls(entry=entry.with_demos([], videos), urls=urls, guides=folders, cut=cut)

    @classmethod
    def imported(cls, entry: Entry, folders: dict[Demo, Path], urls: dict[str, str]) -> Self:
        """All around the demos' text stays as it is, so that the entry is exported as it came."""
        fields, demos = entry.fields(), entry.demos
        for index, demo in enumerate(demos):
            for channel, name in RESULTS.items():
                if body := getattr(demo, channel):
                    fields[name] = re.sub(
                        f"(?m)^{re.escape(body)}$", f"\0{index}\0", str(fields[name]), count=1
                    )
        urls = {demo.title: urls[demo.title] for demo in demos if demo.title in urls}
        return cls(entry=Entry.model_validate(fields), guides=[folders[demo] for demo in demos], urls=urls)

    def current_guides(self) -> list[Guide]:
        """The task's guides that still exist. A corrected one takes the place of a trial."""
        if not self.guides:  # imported by version 0.1
            return list(filter(None, (library_guide(key_of(demo)) for demo in self.entry.demos)))
        return list(filter(None, map(_guide_at, self.guides)))

    def rendered(self) -> Entry:
        """The entry, with the text that its guides have now."""
        entry, guides = self.entry, self.current_guides()
        is_imported = bool(_PLACEHOLDER.search(f"{entry.planning_results} {entry.grounding_results}"))
        lacks_text = is_imported and len(guides) < len(self.guides)
        if not (self.cut or lacks_text or any(guide.corrected for guide in guides)):
            return _filled(entry, guides)
        cut = self.cut or (WHOLE if is_imported or not self.guides else Cut())
        demos = knowledge_for(entry.instruction, guides, cut.elements, cut.pick).demos
        return entry.with_demos(demos, entry.video_count or len(demos))


class TaskStore:
    """A file for each task, so that a run that is killed loses only the task under way."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "tasks"

    def file(self, task_id: str) -> Path:
        return self.folder / f"{key_of(task_id)}.json"

    def put(self, task: StoredTask) -> None:
        fields = task.model_dump(mode="json", exclude={"entry"}) | {"entry": task.entry.fields()}
        write_atomically(self.file(task.entry.id), json.dumps(fields, indent=1))

    def all(self, strict: bool = False) -> list[StoredTask]:
        """A damaged task is left out, so that doing it again mends it. If `strict`, it is an error."""
        try:
            tasks = map(StoredTask.read if strict else StoredTask.intact, self.folder.glob("*.json"))
            return sorted(filter(None, tasks), key=lambda each: (each.place, each.entry.id))
        except Unreadable as error:
            raise GuidelabError(error.message, "Import or research it again, or delete the file.") from None


def _filled(entry: Entry, guides: Sequence[Guide]) -> Entry:
    fields = entry.fields()
    for channel, name in RESULTS.items():
        if isinstance(text := fields.get(name), str):
            pieces = _PLACEHOLDER.split(text)
            pieces[1::2] = [getattr(guides[int(index)], channel) for index in pieces[1::2]]
            fields[name] = "".join(pieces)
    return Entry.model_validate(fields)


def _guide_at(folder: Path) -> Guide | None:
    """The home may have moved since, or the guide may have been set aside."""
    places = [folder, library_folder() / folder.name, trials_folder() / folder.name]
    found = next((Guide.load(place) for place in places if stamp(place)), None)
    stored = found and library_guide(found.video.key)
    return stored if stored and stored.corrected else found
