"""GUIDE's knowledge file: a JSON list of tasks, each with the text of its demos in two channels."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import ConfigDict, TypeAdapter

from ..core.records import Record, masked, read_json, validating
from ..core.store import key_of, write_atomically
from .applications import app_names
from .guide import Guide, Source

FILE_NAME = "test_nogdrive_queries_with_videos_with_converted.json"

RESULTS = {"planning": "planning_results", "grounding": "grounding_results"}  # the fields of the channels
_HEADER = re.compile(r"^The (?:planning|grounding) trajectory of Demo \d+: (.*?):[ \t\r]*$\n?", re.MULTILINE)
ITEM = re.compile(r"^(?=\d+\.\s)", re.MULTILINE)  # where an element of the grounding starts


class Demo(Record):
    """The text of one video."""

    title: str
    planning: str = ""
    grounding: str = ""

    def as_guide(self, url: str = "", model: str = "") -> Guide:
        """A guide without steps, which knows nothing of the tasks that it was found for."""
        return Guide(
            title=self.title,
            video=Source(name=self.title, key=key_of(self), url=url),
            annotator="imported",
            model=model,
            planning=self.planning,
            grounding=self.grounding,
            written=("planning", "grounding"),
        )


class Entry(Record):
    """One task. Fields that we do not know are kept, and those that were absent stay absent."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    id: str
    web: str = ""
    instruction: str = ""
    query: str | None = ""
    video_count: int | None = None
    converted_video_count: int | None = None
    planning_results: str | None = ""
    grounding_results: str | None = ""

    @property
    def demos(self) -> list[Demo]:
        """Paired by title: GUIDE's two channels often list them in different orders."""
        if self.video_count == 0:
            return []
        groundings, demos = _blocks(self.grounding_results or ""), []
        for title, planning in _blocks(self.planning_results or ""):
            paired = next((block for block in groundings if block[0] == title), None)
            demos.append(Demo(title=title, planning=planning, grounding=paired[1] if paired else ""))
            if paired:
                groundings.remove(paired)
        return demos + [Demo(title=title, grounding=grounding) for title, grounding in groundings]

    def with_demos(self, demos: Sequence[Demo], videos: int) -> Self:
        texts = {name: channel_text(demos, channel) for channel, name in RESULTS.items()}
        done = dict.fromkeys(("cmd1_completed", "cmd2_completed", "cmd3_completed"), bool(demos))
        counts = {"video_count": videos, "converted_video_count": len(demos)}
        return self.model_validate(self.fields() | counts | texts | done)

    def masked(self) -> Self:
        """The entry with the secrets masked in every field but the id."""
        return self.model_validate(masked(self.fields()) | {"id": self.id})

    def fields(self) -> dict[str, object]:
        return self.model_dump(exclude_unset=True)


class KnowledgeFile:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = list(entries)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(entries_in(read_json(path), path))

    def write(self, path: Path) -> None:
        fields = [entry.fields() for entry in self.entries]
        write_atomically(path, json.dumps(fields, indent=2, ensure_ascii=False))

    def entry(self, task_id: str, apps: Sequence[str] = (), instruction: str = "") -> Entry | None:
        """A task's entry: by id, by id without WindowsAgentArena's suffix, then by apps and instruction."""
        wanted = set(app_names(",".join(apps)))
        found = [
            *(entry for entry in self.entries if entry.id == task_id),
            *(entry for entry in self.entries if _bare(task_id) in _ids(entry)),
            *(
                entry
                for entry in self.entries
                if instruction and entry.instruction == instruction and set(app_names(entry.web)) == wanted
            ),
        ]
        return next((entry for entry in found if entry.demos), found[0] if found else None)

    def guides(self, task_id: str, apps: Sequence[str] = (), instruction: str = "") -> list[Guide]:
        entry = self.entry(task_id, apps, instruction)
        return [demo.as_guide() for demo in entry.demos] if entry else []


def entries_in(data: object, path: Path) -> list[Entry]:
    with validating(f"{path} is not a list of tasks, each with an `id`"):
        return TypeAdapter(list[Entry]).validate_python(data)


def channel_text(demos: Sequence[Demo], channel: str) -> str:
    """One channel as GUIDE's runners take it: for each demo a header line, its body and a newline."""
    return "".join(
        f"The {channel} trajectory of Demo {number}: {' '.join(demo.title.splitlines())}:\n"
        # No line of a body may pass for the start of another demo.
        f"{_HEADER.sub(lambda line: ' ' + line[0], getattr(demo, channel))}\n"
        for number, demo in enumerate(demos, 1)
        if getattr(demo, channel).strip()
    )


def _blocks(text: str) -> list[tuple[str, str]]:
    """The title and the body of each demo. Text without a header counts as one demo."""
    before, *pieces = _HEADER.split(text)
    blocks = [("Untitled", before), *zip(pieces[::2], pieces[1::2], strict=True)]
    return [(title, body.removesuffix("\n")) for title, body in blocks if body.strip()]


def _bare(task_id: str) -> str:
    return re.sub("-wos$", "", task_id, flags=re.IGNORECASE)


def _ids(entry: Entry) -> set[str]:
    return {_bare(entry.id), _bare(str((entry.model_extra or {}).get("canonical_id") or entry.id))}
