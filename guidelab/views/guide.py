"""A guide as HTML: in a notebook, and as `report.html`."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from ..core.errors import GuidelabError
from ..core.store import key_of
from ..knowledge.channels import statements
from ..knowledge.folders import REPORT
from ..knowledge.guide import BOOKKEEPING, Guide, Step
from ..knowledge.knowledge_file import ITEM
from ..knowledge.paths import video_of
from ..knowledge.procedures import Procedure, compile_guide
from ..video.frames import Video, probe
from .figures import Album, close_up, frame, scene, target
from .film import report_films, span
from .html import render, styled, write_page
from .timeline import timeline

Lines = list[tuple[str, Markup]]  # each line's list marker, and its words

_IN_NOTEBOOK = 30  # steps; a notebook keeps its outputs in one file, and the Browser shows the rest
# Bytes for up to four minutes. The pictures also get what the film leaves. As text, both take a third more.
PICTURES, FILM = 1_400_000, 1_800_000
_MOST_GROWTH = 6  # a longer video gets more room, up to so many times that


def write_report(guide: Guide, folder: Path) -> Path:
    """Write `report.html`, which plays each step and needs no other file. One that is current stays."""
    path = video_of(guide)
    page, stamp = folder / REPORT, _stamp(guide, path is not None)
    # The stamp is at the very end, which a page that was cut short lacks.
    if page.is_file() and stamp.encode() in page.read_bytes()[-100:]:
        return page
    growth = min(max(1, guide.video.duration / 240), _MOST_GROWTH)
    with ThreadPoolExecutor(1) as pool:  # each takes one core
        procedures = pool.submit(compile_guide, guide, outline=True)
        films = report_films(guide, _readable(path), int(FILM * growth))
    room = int((PICTURES + FILM) * growth) - sum(map(len, films.values()))
    values = _values(guide, guide.steps, room) | {"linked": True, "films": films}
    body = render("guide", **values, procedures=procedures.result(), timeline=timeline(guide, linked=True))
    return write_page(page, guide.title, body, stamp)


def in_cell(guide: Guide) -> Markup:
    """The report with its first steps only, and no film."""
    values = _values(guide, guide.steps[:_IN_NOTEBOOK])
    return render("guide", **values, procedures=compile_guide(guide, outline=True), timeline=timeline(guide))


def channels_html(guide: Guide) -> str:
    """Planning and grounding alone, each element beside its picture."""
    return styled(render("channels", **_values(guide, ()), alone=True))


def procedures_html(procedures: Sequence[Procedure]) -> str:
    """Procedures with their named values."""
    return styled(render("procedures", procedures=procedures, linked=False))


def _readable(path: Path | None) -> Video | None:
    """A video that is gone or damaged leaves the report its pictures."""
    try:
        return probe(path) if path else None
    except GuidelabError:
        return None


def _stamp(guide: Guide, has_video: bool) -> str:
    """A digest of all that a report is made from: the guide, its pictures, and the code that words it."""
    views = Path(__file__).parent
    files = [*views.glob("*.py"), *views.glob("templates/*.*"), *views.parent.glob("knowledge/**/*.py")]
    files += [guide.folder / name for name in guide.pictures] if guide.folder else []
    states = [(stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, filter(Path.is_file, files))]
    return key_of(guide.model_dump_json(exclude={*BOOKKEEPING}), states, has_video)


def _values(guide: Guide, steps: Sequence[Step], room: int = PICTURES) -> dict[str, Any]:
    """What the templates of a guide and the macros of `figures.html` work with."""
    elements = _elements(guide)
    keyframes: dict[str, tuple[str, int]] = {}
    for index, step in enumerate(steps):
        keyframes.setdefault(step.before, ("before", index))
        keyframes.setdefault(step.after, ("after", index))
    return {
        "guide": guide,
        "steps": steps,
        "titles": {part.first: (number, part.title) for number, part in enumerate(guide.parts, 1)},
        "keyframes": keyframes,
        "planning": _lines(guide.planning),
        "elements": elements,
        "album": Album(guide, [*steps, *(step for _, step in elements if step)], room),
        "whole": frame(guide),
        "linked": False,
        "films": {},
        **{function.__name__: function for function in (span, target, scene, close_up)},
    }


def _lines(text: str) -> Lines:
    """Of Markdown, the channels use only lists and bold type."""
    lines = []
    for line in text.splitlines():
        if line.strip(" -"):
            marker, words = re.findall(r"^\s*(?:(\d+\.|[-*])\s+)?(.*)", line)[0]
            # Only a label at the start: further on, stars are more likely from a formula that was typed.
            bold = re.sub(r"^\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(words)))
            lines.append(("•" if marker in ("-", "*") else marker, Markup(bold)))
    return lines


def _elements(guide: Guide) -> list[tuple[Lines, Step | None]]:
    """The items of the grounding text, each with the step that shows its control, if that is known."""
    known = [each for each in statements(guide) if each.kind == "element" and each.steps]
    found = []
    for item in filter(str.strip, ITEM.split(guide.grounding)):
        shown = (guide.steps[each.steps[0]] for each in known if each.text in item and each.look in item)
        found.append((_lines(item), next(shown, None)))
    return found
