"""The knowledge that a model is given: which guides, which channels, and in what words."""

import re
from collections.abc import Sequence

from ..core.errors import GuidelabError
from ..knowledge.guide import Guide
from ..knowledge.library import subject_of
from ..knowledge.relevance import fits
from ..knowledge.task import ELEMENTS, Knowledge, Pick, knowledge_for
from ..models.prompts import prompt
from .policy import Briefing

VIDEOS = 2
_CHANNELS = ("planning", "grounding")


def knowledge_in(
    briefing: Briefing, videos: int = VIDEOS, elements: int = ELEMENTS, pick: Pick = "relevant"
) -> Knowledge:
    """The channels that were asked for; the others are empty. If none was named, all that the guides have."""
    task, asked = briefing.instruction, briefing.knowledge
    if asked == "none" or not (asked or briefing.guides):
        return Knowledge(task=task)
    whole = knowledge_for(task, _best(task, briefing.guides, videos), elements, pick)
    found = whole.replace(**{channel: "" for channel in _CHANNELS if asked not in ("", "both", channel)})
    if not (found.planning or found.grounding):
        cause = "the guides hold none" if briefing.guides else "there is no guide for this task"
        wanted = f"{asked.capitalize()} knowledge" if asked in _CHANNELS else "Knowledge"
        raise GuidelabError(
            f"{wanted} is wanted, but {cause}",
            "Learn a tutorial of it, give --guide, or run with --knowledge none.",
        )
    return found


def channels_of(knowledge: Knowledge) -> dict[str, str]:
    """The channels that hold anything, as they stand in a prompt."""
    return {name: as_block(text) for name in _CHANNELS if (text := getattr(knowledge, name))}


def as_block(text: str) -> str:
    """Lines that can neither close the tag around them nor spell a model's special token."""
    return re.sub(r"<(?=[\w|/｜])", "&lt;", text.strip())


def knowledge_section(planning: str = "", grounding: str = "") -> str:
    """A prompt's section on knowledge. With none it is empty, so that a baseline holds no trace of it."""
    return prompt(__package__, "knowledge", planning=planning, grounding=grounding)


def _best(task: str, guides: Sequence[Guide], most: int) -> Sequence[Guide]:
    """The guides that fit the task best. As in GUIDE, the first is kept even if it fits badly."""
    if len(guides) <= most:
        return guides
    found = zip(guides, fits(task, [subject_of(guide) for guide in guides]), strict=True)
    (best, _), *others = sorted(found, key=lambda pair: -pair[1].score)[:most]
    return [best, *(guide for guide, fit in others if not fit.objection)]
