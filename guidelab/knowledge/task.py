"""Knowledge for one task: the parts and elements of its guides that the task needs."""

import re
from collections.abc import Sequence
from typing import ClassVar, Literal, get_args
from urllib.parse import quote, urlsplit

from ..core.choices import check_choice
from ..core.errors import GuidelabError
from ..core.records import Record
from .channels import statements
from .grounding import grounding_text
from .guide import Guide, Statement
from .knowledge_file import ITEM, Demo, channel_text
from .paths import YOUTUBE_HOST
from .planning import planning_text
from .relevance import Subject, fits

ELEMENTS = 7
Pick = Literal["relevant", "first"]
# A part stays if it scores this share of the best one: a missing part costs more than a spare.
_NEAR_BEST = 0.6
_ITEM_MARKUP = re.compile(r"(?m)^\d+\.|\*|(Icon/Control|Appearance and|Predicted Func)[^:\n]*:")


class Citation(Record):
    """A statement of the knowledge, and where in its video it comes from."""

    demo: int  # from 1, as in the channels
    kind: Literal["flow", "consideration", "element"]
    text: str
    detail: str = ""  # of an element: its look and its function
    time: float
    link: str


class Knowledge(Record):
    """The two channels in GUIDE's form. Both are empty if there is no guide."""

    view: ClassVar[str] = "knowledge"

    task: str
    planning: str = ""
    grounding: str = ""
    demos: tuple[Demo, ...] = ()
    citations: tuple[Citation, ...] = ()  # text that was imported or written by hand has no times


def knowledge_for(
    task: str, guides: Sequence[Guide], elements: int = ELEMENTS, pick: Pick = "relevant"
) -> Knowledge:
    """Each guide's relevant parts and its `elements` most relevant elements; 0 means all of them.

    With `pick="first"` it is as in GUIDE: the planning whole, and the first elements.
    """
    check_cut(elements, pick)
    demos: list[Demo] = []
    citations: list[Citation] = []
    for guide in guides:
        demo, used = _cut(task, guide, elements, pick)
        if demo.planning.strip() or demo.grounding.strip():
            demos.append(demo)
            citations += [_citation(each, guide, len(demos)) for each in used]
    return Knowledge(
        task=task,
        planning=channel_text(demos, "planning"),
        grounding=channel_text(demos, "grounding"),
        demos=tuple(demos),
        citations=tuple(citations),
    )


def check_cut(elements: int, pick: str) -> None:
    if elements < 0:
        raise GuidelabError(f"Cannot keep {elements} elements", "Give 1 or more, or 0 for all of them.")
    check_choice("way to pick elements called", pick, get_args(Pick))


def link_to(guide: Guide, time: float) -> str:
    address = urlsplit(guide.video.url)
    if YOUTUBE_HOST.search(address.hostname or ""):
        query = [piece for piece in address.query.split("&") if piece and not piece.startswith("t=")]
        return address._replace(query="&".join([*query, f"t={int(time)}s"]), fragment="").geturl()
    return f"{address._replace(fragment='').geturl() or quote(guide.video.name)}#t={int(time)}"


def _citation(said: Statement, guide: Guide, demo: int) -> Citation:
    detail, link = f"{said.look} {said.function}".strip(), link_to(guide, said.time)
    return Citation(demo=demo, kind=said.kind, text=said.text, detail=detail, time=said.time, link=link)


def _cut(task: str, guide: Guide, count: int, pick: Pick) -> tuple[Demo, list[Statement]]:
    said = statements(guide)
    if pick == "relevant":
        said = _of_relevant_parts(task, guide, said)
    plan, planning = [], guide.planning
    if "planning" not in guide.written:
        plan = [each for each in said if each.kind != "element"]
        planning = planning_text(guide, plan)
    if "grounding" in guide.written:
        found, grounding = [], _cut_text(task, guide.grounding, count, pick)
    else:
        found = [each for each in said if each.kind == "element"]
        texts = [f"{each.text}. {each.function} {each.look}" for each in found]
        found = [found[index] for index in _picked(task, texts, count, pick)]
        grounding = grounding_text(found, len(found))
    return Demo(title=guide.title, planning=planning, grounding=grounding), plan + found


def _of_relevant_parts(task: str, guide: Guide, said: list[Statement]) -> list[Statement]:
    """What is said of the parts that fit the task, and of the steps that lead to them."""
    if len(guide.parts) < 2:
        return said
    texts = [
        " ".join([part.title, *(each.text for each in said if each.part == number and each.kind == "flow")])
        for number, part in enumerate(guide.parts)
    ]
    whole, *scores = _scores(task, [guide.title, *texts, *(part.title for part in guide.parts)])
    scores = list(map(max, scores[: len(texts)], scores[len(texts) :]))
    if whole >= max(scores):  # the task is what the whole video teaches
        return said
    kept = {number for number, score in enumerate(scores) if score >= _NEAR_BEST * max(scores)}
    parts = [(number, guide.parts[number]) for number in sorted(kept, reverse=True)]
    leads_to = {step: at for at, part in parts for step in (*part.lead_in, *range(part.first, part.stop))}
    chosen = []
    for each in said:
        if each.part is None or each.part in kept:
            chosen.append(each)
        elif leading := [leads_to[step] for step in each.steps if step in leads_to]:
            chosen.append(each.replace(part=leading[0]))
    return chosen


def _cut_text(task: str, grounding: str, count: int, pick: Pick) -> str:
    """A grounding that is only text, cut to some of its numbered items."""
    opening, *items = ITEM.split(grounding)
    if not 0 < count < len(items):
        return grounding
    texts = [_ITEM_MARKUP.sub("", item) for item in items]
    kept = [items[index].partition(".")[2].rstrip() for index in _picked(task, texts, count, pick)]
    return opening + "\n\n".join(f"{number}.{item}" for number, item in enumerate(kept, 1))


def _picked(task: str, texts: list[str], count: int, pick: Pick) -> list[int]:
    """Indexes, in their own order."""
    indexes = list(range(len(texts)))
    if pick == "relevant" and 0 < count < len(texts):
        scores = _scores(task, texts)
        indexes.sort(key=lambda index: -scores[index])
    return sorted(indexes[: count or None])


def _scores(task: str, texts: list[str]) -> list[float]:
    return [fit.score for fit in fits(task, [Subject(title=text) for text in texts], any_app=True)]
