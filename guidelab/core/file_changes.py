"""What a run did to files."""

from pathlib import Path
from typing import Literal

from .records import Record

Change = Literal["made", "changed", "deleted"]


class FileChange(Record):
    path: Path
    change: Change
    original: Path | None = None  # where the document is kept as it was before
    note: str = ""  # of an edited copy, why it did not take its document's place

    def __str__(self) -> str:
        remark = self.note or (self.original and f"the original is kept as {self.original}")
        return f"{self.change.capitalize()} {self.path}" + (f" ({remark})" if remark else "")
