"""The tasks that were imported or researched, each with its knowledge. Exports are made of these."""

import json
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal

from ..core.errors import GuidelabError
from ..core.records import Record, Unreadable
from ..core.store import home, key_of, lock, write_atomically
from ..models.messages import Usage
from .exchange import Entry, entries_in, read_json


class Filed(Record):
    """One task, in one file, so that a run that is killed loses only the task under way."""

    format: Literal[1] = 1
    place: int = 0  # in the list that it came from
    entry: Entry
    urls: dict[str, str] = {}  # of its demos, by title  # noqa: RUF012
    guides: tuple[Path, ...] = ()
    settings: str = ""  # the digest of what it was researched with; empty if it was imported
    complete: bool = True
    reason: str = ""  # why it has no knowledge, or is not complete
    usage: Usage = Usage()


class Collection:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "tasks"

    def get(self, task_id: str) -> Filed | None:
        return _read(self._file(task_id))

    def working_on(self, task_id: str) -> AbstractContextManager[object]:
        """Two runs into one folder then share the work, and pay for no task twice."""
        return lock(self._file(task_id))

    def put(self, filed: Filed) -> None:
        fields = filed.model_dump(mode="json", exclude={"entry"}) | {"entry": filed.entry.fields()}
        write_atomically(self._file(filed.entry.id), json.dumps(fields, indent=1))

    def all(self) -> list[Filed]:
        """A damaged task is left out, so that importing or researching it again mends it."""
        return _in_order(filter(None, map(_read, self.folder.glob("*.json"))))

    def whole(self) -> list[Filed]:
        """The same, for an export, which must not lack a task."""
        try:
            return _in_order(map(Filed.read, self.folder.glob("*.json")))
        except Unreadable as error:
            raise GuidelabError(error.message, "Import or research it again, or delete the file.") from None

    def add(self, entries: Sequence[Entry], urls: dict[str, str]) -> None:
        """New tasks go at the end. A task's knowledge is never replaced by none."""
        known = {each.entry.id: each for each in self.all()}
        end = max((each.place + 1 for each in known.values()), default=0)
        for place, entry in enumerate(entries, end):
            old = known.get(entry.id)
            if not (old and old.entry.demos and not entry.demos):
                own = {demo.title: urls[demo.title] for demo in entry.demos if demo.title in urls}
                known[entry.id] = Filed(place=old.place if old else place, entry=entry, urls=own)
                self.put(known[entry.id])

    def _file(self, task_id: str) -> Path:
        return self.folder / f"{key_of(task_id)}.json"


def _read(path: Path) -> Filed | None:
    try:
        return Filed.read(path)
    except (FileNotFoundError, Unreadable):
        return None


def _in_order(tasks: Iterable[Filed]) -> list[Filed]:
    return sorted(tasks, key=lambda each: (each.place, each.entry.id))


def read_tasks(path: Path) -> list[Entry]:
    """GUIDE's list of queries, or OSWorld's map from domains to ids with `examples/` beside it."""
    data = read_json(path)
    if isinstance(data, dict) and all(isinstance(ids, list) for ids in data.values()):
        data = [_example(path.parent, domain, task_id) for domain, ids in data.items() for task_id in ids]
    entries = list(map(_with_app, entries_in(data, path)))
    if len({entry.id for entry in entries}) < len(entries):
        raise GuidelabError(f"{path} lists a task's id twice", "Give each task its own.")
    if silent := [entry.id for entry in entries if not entry.instruction.strip()]:
        raise GuidelabError(f"The task {silent[0]} of {path} has no `instruction`")
    return entries


def _example(folder: Path, domain: str, task_id: str) -> dict[str, object]:
    task = read_json(folder / "examples" / domain / f"{task_id}.json")
    task = task if isinstance(task, dict) else {}
    web = _joined(task.get("related_apps") or domain)
    return {"id": task_id, "web": web, "instruction": task.get("instruction", "")}


def _with_app(entry: Entry) -> Entry:
    """A list that people write names the application as OSWorld or our commands do."""
    apps = entry.fields().get("related_apps") or entry.fields().get("app")
    return entry if entry.web or not apps else Entry.model_validate(entry.fields() | {"web": _joined(apps)})


def _joined(apps: object) -> str:
    """GUIDE's runners find an entry by exactly this joining of the task's applications."""
    return " + ".join(map(str, apps)) if isinstance(apps, list) else str(apps)
