"""How a record shows itself in a notebook's cell."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, get_args

from markupsafe import Markup

from ..core.narration import Narration
from ..core.pictures import encode, read_picture
from ..retrieve.candidates import Findings, Stage
from . import elements, guide, trajectory
from .html import render, styled
from .timeline import speech_timeline

if TYPE_CHECKING:
    from ..api.research import Research
    from ..bench.phones.results import CaseRun

# The candidates that reach each stage of a search.
_FUNNEL = ("Found", "Short enough", "On the shortlist", "Fetched", "A GUI tutorial", "Kept")


def html_of(record: Any) -> str:
    """A record's `view` names a function of `_VIEWS`, or else a template that needs the record alone."""
    name = record.view
    return styled(_VIEWS[name](record) if name in _VIEWS else render(name, **{name: record}))


def _cases(run: "CaseRun") -> Markup:
    files = {result.name: run.montage(result.name) for result in run.results}
    montages = {name: encode(read_picture(file), ".jpg", 75) for name, file in files.items() if file.exists()}
    return render("cases", run=run, montages=montages)


def _findings(findings: Findings) -> Markup:
    reached = [get_args(Stage).index(each.stage) for each in findings.candidates]
    funnel = [(label, sum(stage >= at for stage in reached)) for at, label in enumerate(_FUNNEL)]
    return render("findings", findings=findings, funnel=funnel)


def _narration(narration: Narration) -> Markup:
    return render("narration", narration=narration, timeline=speech_timeline(narration.cues))


def _research(research: "Research") -> Markup:
    notes = [note for note in research.notes if note not in research.findings.notes]
    return render("research", research=research, search=_findings(research.findings), notes=notes)


_VIEWS: dict[str, Callable[[Any], Markup]] = {
    "cases": _cases,
    "elements": elements.in_cell,
    "findings": _findings,
    "guide": guide.in_cell,
    "narration": _narration,
    "research": _research,
    "trajectory": trajectory.in_cell,
}
