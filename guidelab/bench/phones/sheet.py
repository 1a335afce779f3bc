"""The result sheet: a summary, the cases, and every step."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font

from ...core.store import write_atomically
from .results import CaseRun


def write_sheet(run: CaseRun, path: Path) -> None:
    book = Workbook()
    book.remove(book.worksheets[0])
    summaries = [{"rule": rule, **run.summary(rule)} for rule in ("strict", "original")]
    _add(book, "Summary", [{"agent": run.agent, "model": run.model, **row} for row in summaries])
    _add(book, "Cases", [result.row() for result in run.results])
    steps = [
        {
            "case": result.name,
            "step": number,
            "state": mark.state,
            "predicted": str(mark.move or "none"),
            "accepted": [str(each) for each in mark.wanted],
            "passed": mark.strict,
            "passed, original rule": mark.original,
        }
        for result in run.results
        for number, mark in enumerate(result.marks, 1)
    ]
    _add(book, "Steps", steps)
    book.save(file := io.BytesIO())
    write_atomically(path, file.getvalue())


def _add(book: Workbook, title: str, rows: Sequence[Mapping[str, Any]]) -> None:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    table = [list(rows[0]), *(list(map(_plain, row.values())) for row in rows)]
    for line, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(line, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # a text that starts with "=" is no formula
    for heading, below in zip(sheet[1], zip(*table, strict=True), strict=True):
        heading.font = Font(bold=True)
        sheet.column_dimensions[heading.column_letter].width = min(60, max(len(str(v)) for v in below) + 2)


def _plain(value: Any) -> Any:
    value = "; ".join(value) if isinstance(value, list) else value
    return ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value
