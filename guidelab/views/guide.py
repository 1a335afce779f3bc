"""A guide as HTML: in a notebook, and as `report.html`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from ..core.store import key_of
from ..knowledge.channels import statements
from ..knowledge.exchange import ITEM
from ..knowledge.guide import Guide, Step
from ..knowledge.storage import REPORT
from ..knowledge.wording import describe
from .figures import IN_A_CELL, IN_A_PAGE, Album, close_up, frame, scene, target
from .html import is_current, render, styled, write_page
from .timeline import timeline

_IN_NOTEBOOK = 30  # steps; a notebook keeps its outputs in one file, and the step browser shows the rest


def write_report(guide: Guide, folder: Path) -> Path:
    """Write `report.html`, which holds its pictures and needs nothing else. One that is current stays."""
    page, stamp = folder / REPORT, _stamp(guide)
    if not is_current(page, stamp):
        write_page(page, guide.title, _whole(guide, len(guide.steps), linked=True), stamp)
    return page


def to_html(guide: Guide) -> str:
    return styled(_whole(guide, _IN_NOTEBOOK, linked=False))


def step_html(guide: Guide, index: int, step: Step | None = None) -> str:
    """One step on the timeline, with its pictures. `step` shows a draft in its place."""
    step = step or guide.steps[index]
    line = timeline(guide, current=index)
    return styled(render("step", **_figures(guide, [step]), step=step, index=index, timeline=line))


def channels_html(guide: Guide) -> str:
    """Planning and grounding alone, each element beside its picture."""
    elements = _elements(guide)
    figures = _figures(guide, [step for _, step in elements if step])
    return styled(
        render("channels", **figures, planning=_lines(guide.planning), elements=elements, alone=True)
    )


def _stamp(guide: Guide) -> str:
    """A digest of all that a report is made from: the guide, its pictures, and the code that words it."""
    views = Path(__file__).parent
    files = [*views.glob("*.py"), *views.glob("templates/*.*"), *views.parent.glob("knowledge/*.py")]
    files += [guide.folder / name for name in guide.pictures] if guide.folder else []
    states = [(stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, filter(Path.is_file, files))]
    return key_of(guide.model_dump_json(exclude={"checksums", "revisions"}), states)


def _whole(guide: Guide, most: int, linked: bool) -> Markup:
    steps, elements = guide.steps[:most], _elements(guide)
    room = IN_A_PAGE if linked else IN_A_CELL
    figures = _figures(guide, [*steps, *(step for _, step in elements if step)], room)
    keyframes: dict[str, tuple[str, int]] = {}
    for index, step in enumerate(steps):
        for side in ("before", "after"):
            if picture := figures["album"].ids.get(getattr(step, side)):
                keyframes.setdefault(picture, (side, index))
    return render(
        "guide",
        **figures,
        steps=steps,
        titles={part.first: (number, part.title) for number, part in enumerate(guide.parts, 1)},
        timeline=timeline(guide, linked),
        keyframes=keyframes,
        planning=_lines(guide.planning),
        elements=elements,
        linked=linked,
        alone=False,
    )


def _figures(guide: Guide, steps: Sequence[Step], room: int = IN_A_CELL) -> dict[str, Any]:
    """What the macros of `figures.html` work with."""
    tools = {tool.__name__: tool for tool in (describe, target, scene, close_up)}
    return {"guide": guide, "album": Album(guide, steps, room), "whole": frame(guide), **tools}


def _lines(text: str) -> list[tuple[str, Markup]]:
    """Each line's list marker and its words. Of Markdown, the channels use only bold type."""
    lines = []
    for line in text.splitlines():
        if line.strip(" -"):
            marker, words = re.findall(r"^\s*(?:(\d+\.|[-*])\s+)?(.*)", line)[0]
            # Only a label at the start: further on, stars are more likely from a formula that was typed.
            bold = re.sub(r"^\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(words)))
            lines.append(("•" if marker in ("-", "*") else marker, Markup(bold)))
    return lines


def _elements(guide: Guide) -> list[tuple[list[tuple[str, Markup]], Step | None]]:
    """The items of the grounding text, each with the step that shows its control, if that is known."""
    known = [each for each in statements(guide) if each.kind == "element" and each.steps]
    found = []
    for item in filter(str.strip, ITEM.split(guide.grounding)):
        shown = (guide.steps[each.steps[0]] for each in known if each.text in item and each.look in item)
        found.append((_lines(item), next(shown, None)))
    return found
