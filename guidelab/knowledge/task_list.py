"""Lists of tasks. OSWorld's and WindowsAgentArena's map domains to ids, and have `examples/` beside them."""

import re
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.records import read_json
from .knowledge_file import Entry, entries_in


def read_tasks(path: Path) -> list[Entry]:
    """The tasks of such a map, or of GUIDE's list of queries."""
    if isinstance(data := read_json(path), dict):
        data = [_as_entry(domain, read_task(path, domain, task)) for domain, task in listed_tasks(path)]
    entries = list(map(_with_app, entries_in(data, path)))
    if len({entry.id for entry in entries}) < len(entries):
        raise GuidelabError(f"{path} lists a task's id twice", "Give each task its own.")
    if silent := [entry.id for entry in entries if not entry.instruction.strip()]:
        raise GuidelabError(f"The task {silent[0]} of {path} has no `instruction`")
    return entries


def listed_tasks(path: Path) -> list[tuple[str, str]]:
    """The domain and the id of each task."""
    listed = read_json(path)
    if not (isinstance(listed, dict) and all(isinstance(ids, list) for ids in listed.values())):
        raise GuidelabError(f"{path} is not a task list", "Expected a map from domains to lists of ids.")
    tasks = dict.fromkeys((domain, str(task)) for domain, ids in listed.items() for task in ids)
    if not tasks:
        raise GuidelabError(f"{path} lists no task")
    # They become the names of folders.
    if odd := [name for pair in tasks for name in pair if not re.fullmatch(r"\w[\w. -]*", name)]:
        raise GuidelabError(f"{path} holds {odd[0]!r}, which is no domain or id")
    return list(tasks)


def task_file(task_list: Path, domain: str, task: str) -> Path:
    return task_list.parent / "examples" / domain / f"{task}.json"


def read_task(task_list: Path, domain: str, task: str) -> dict[str, Any]:
    """The task's fields as they are in its file, since the benchmark's own code takes them."""
    fields = read_json(path := task_file(task_list, domain, task))
    if not (isinstance(fields, dict) and isinstance(fields.get("instruction"), str)):
        raise GuidelabError(f"{path} is not a task", "It needs an `instruction`.")
    return {"id": task, **fields}


def _as_entry(domain: str, task: dict[str, Any]) -> dict[str, str]:
    web = _joined(task.get("related_apps") or domain)
    return {"id": task["id"], "web": web, "instruction": task["instruction"]}


def _with_app(entry: Entry) -> Entry:
    """A list that people write names the application as OSWorld or our commands do."""
    apps = entry.fields().get("related_apps") or entry.fields().get("app")
    return entry if entry.web or not apps else Entry.model_validate(entry.fields() | {"web": _joined(apps)})


def _joined(apps: object) -> str:
    """GUIDE's runners find an entry by exactly this joining of the task's applications."""
    return " + ".join(map(str, apps)) if isinstance(apps, list) else str(apps)
