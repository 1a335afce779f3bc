"""A report notebook, run and written as one page that needs no other file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mistune
from markupsafe import Markup

from ...bench.results.export import write_tables
from ...bench.results.loading import Results, load_results
from ...bench.sweeps.kernel import execute
from ...bench.sweeps.notebooks import Notebook, shipped
from ...core.errors import GuidelabError
from ...core.store import check_ours
from ...knowledge.folders import PAGE_SIGNATURE
from ..html import styled, write_page

PAGE = "report.html"


def write_report(
    folders: Sequence[Path],
    out: Path | None = None,
    *,
    tasks: Path | None = None,
    everything: bool = False,
    pictures: int = 200,
    notebook: Path | None = None,
) -> tuple[Results, Path | None]:
    """Write the page, and beside it the tables as CSV and LaTeX. Without scores there is no page."""
    results = load_results(*folders, tasks=tasks, everything=everything)
    if results.episodes.empty:
        return results, None
    page = (out or folders[0]).expanduser().absolute()
    page = page if page.suffix in (".html", ".htm") else page / PAGE
    check_ours(page, PAGE_SIGNATURE)
    if pictures < 0:
        raise GuidelabError(f"Cannot embed {pictures} pictures", "Give 0 or more.")
    source = (notebook or shipped() / "notebooks/report.ipynb").absolute()
    parameters = {"folders": list(map(str, folders)), "tasks": str(tasks or ""), "everything": everything}
    parameters |= {"pictures": pictures, "beside": str(page.parent)}
    Notebook.find(str(source), Path()).check_names(parameters)
    with TemporaryDirectory() as scratch:
        executed = execute(source, Path(scratch, source.name), parameters, Path.cwd(), label="Report")
    write_tables(results, page)
    return results, write_page(page, results.study.title, Markup("\n").join(_blocks(executed)))


def _blocks(notebook: Any) -> Iterator[Markup]:
    """A notebook's prose and outputs as HTML. Cells with the tag `unpublished` are left out."""
    style = styled(Markup()).partition("</style>")[0] + "</style>"
    for cell in notebook.cells:
        if "unpublished" in cell.metadata.get("tags", ()):
            continue
        if cell.cell_type == "markdown":
            yield Markup('<div class="gl-prose">{}</div>').format(Markup(mistune.html(cell.source)))
        for shown in (output.get("data", {}) for output in cell.get("outputs", ())):
            if html := shown.get("text/html") or shown.get("image/svg+xml"):
                yield Markup(html.replace(style, ""))  # the page has it already
            elif "image/png" in shown:
                yield Markup('<img alt="" src="data:image/png;base64,{}">').format(shown["image/png"])
            elif "text/plain" in shown:
                yield Markup("<pre>{}</pre>").format(shown["text/plain"])
