"""Which guide an instruction asks for, and which of its steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...core.elements import plain
from ...knowledge.guide import Guide, Part, Step
from ...knowledge.wording import outcome, scenes
from .choosing import choose_guide, topics
from .mending import mended
from .request import Request, shape_of
from .words import closeness, telling, wanted_state, words

# Commands that serve whatever comes before or after them.
_PREPARES = words("select all copy cut paste")
_WHOLE_FILE = words("save print export preferences")  # these need no selection
_FINISHES = words("save ok apply close done yes confirm")
ASIDE = re.compile(
    r"\b(also|as well|too(?=[.,!]|$)|while (we|you|i)('re| are| am|'m)|by the way|optional\w*"
    r"|if you(r| like| want| prefer| tend| often| ever)|i (like|prefer) to|bonus|another (thing|tip)"
    r"|not (needed|necessary)|a matter of taste|personally|incidentally|in passing)\b",
    re.IGNORECASE,
)
_NEAR_BEST = 0.75
_FEW_STEPS = 10  # so short a tutorial teaches one thing, unless its title lists more


@dataclass(frozen=True)
class Route:
    guide: Guide
    indexes: list[int]  # of the steps to take
    titles: list[str]  # of the parts that they belong to


def plan(request: Request, guides: Sequence[Guide]) -> Route:
    guide = mended(choose_guide(request, [guide for guide in guides if guide.steps]))
    parts = choose_parts(request, guide)
    indexes = {index for part in parts for index in (*part.lead_in, *range(part.first, part.stop))}
    indexes |= _closers(guide, indexes)
    return Route(guide, sorted(indexes), [part.title for part in parts])


def choose_parts(request: Request, guide: Guide) -> list[Part]:
    parts = list(guide.parts)
    if len(parts) < 2:
        return parts
    title = topics(guide)[0]
    texts = [_about(guide, part) for part in parts]
    *meanings, whole = closeness([request.text], [*texts, title])[0].tolist()
    named = [_named(request, guide, part) for part in parts]
    scores = [meaning + 0.3 * share for meaning, share in zip(meanings, named, strict=True)]
    scores = [score + 0.15 * _agrees(request, guide, part) for score, part in zip(scores, parts, strict=True)]
    has_list = re.search(r"\band\b|[,&+;]|\b(tips|tricks|tour|basics)\b", title)
    if not has_list and len(guide.steps) <= _FEW_STEPS:  # the part that it sets out to teach is the likeliest
        aim = " ".join([title, *(cue.text for cue in guide.narration.cues[:1])])
        scores = (scores + 0.7 * closeness([aim], texts)[0]).tolist()
    best = scores.index(max(scores))
    asked = {best, *(i for i in range(len(parts)) if named[i] == 1 and _adds_words(request, texts, i, best))}
    for wish in wishes if len(wishes := re.split(r"\b(?:and|then|also)\b", request.text)) > 1 else ():
        fits = closeness([wish], texts)[0].tolist()
        fitting = fits.index(max(fits))
        if fits[fitting] >= _NEAR_BEST * meanings[best] and telling(wish) & words(texts[fitting]) - words(
            texts[best]
        ):
            asked.add(fitting)
    # A tutorial of one thing, which is the thing asked for, is followed to its end.
    is_whole = whole >= 0.7 * max(meanings) or _prepares(guide, parts[best]) or len(guide.steps) <= _FEW_STEPS
    one_thing = is_whole and not has_list
    for i, part in enumerate(parts):
        steps = guide.steps[part.first : part.stop]
        is_apart = _is_command(guide, part) and _is_command(guide, parts[best]) and named[i] < 0.5
        is_apart = is_apart and not words(" ".join(_commands(guide, part))) & words(title)
        if (one_thing and not is_apart and not _is_aside(steps, title)) or _takes_value(
            request, guide, steps, asked, parts
        ):
            asked.add(i)
    if max(asked) + 1 < len(parts) and all(_prepares(guide, parts[i]) for i in asked):
        asked.add(max(asked) + 1)  # selecting is no task
    for i in range(min(asked), len(parts) - 1):  # what is copied must also be pasted
        copies = words(" ".join(_commands(guide, parts[i])[-1:])) & words("copy cut")
        if i in asked and copies and words("paste") <= words(" ".join(_commands(guide, parts[i + 1]))):
            asked.add(i + 1)
    for i in reversed(range(len(parts) - 1)):
        on_whole_file = words(" ".join(_commands(guide, parts[i + 1]))) & _WHOLE_FILE
        if i + 1 in asked and _prepares(guide, parts[i]) and not on_whole_file:
            asked.add(i)
    for i in range(min(asked) + 1, len(parts)):
        if _finishes(guide, parts[i]) and (i - 1 in asked or words("save") <= request.words):
            asked.add(i)
    return [parts[i] for i in sorted(asked)]


def _about(guide: Guide, part: Part) -> str:
    steps = guide.steps[part.first : part.stop]
    said = dict.fromkeys(step.narration for step in steps)
    return f"{part.title}. {', '.join(_commands(guide, part))}. {' '.join(said)}"


def _commands(guide: Guide, part: Part) -> list[str]:
    """The labels that a part clicks, apart from the menus on the way."""
    steps = guide.steps[part.first : part.stop]
    return [s.target for s in steps if s.action == "click" and s.target and s.effect != "menu opened"]


def _named(request: Request, guide: Guide, part: Part) -> float:
    return max(map(request.share_of, _commands(guide, part)), default=0.0)


def _agrees(request: Request, guide: Guide, part: Part) -> bool:
    """Whether the title speaks of this part as turning something on, or off, and so does the order."""
    labels = plain(" ".join(_commands(guide, part))).replace(" ", "")
    own = [
        topic for topic in topics(guide)[1:] if any(len(w) > 3 and w in labels for w in plain(topic).split())
    ]
    wanted = wanted_state(request.order, "")
    return wanted is not None and any(wanted_state(topic, "") == wanted for topic in own)


def _is_command(guide: Guide, part: Part) -> bool:
    """Whether a part is one choice from a menu, and nothing else."""
    *way, _ = guide.steps[part.first : part.stop]
    return bool(way) and all(outcome(step) == "menu" for step in way)


def _adds_words(request: Request, texts: Sequence[str], index: int, best: int) -> bool:
    """Whether a part answers words of the instruction that the best part leaves unanswered."""
    return bool(request.telling & words(texts[index]) - words(texts[best]))


def _is_aside(steps: Sequence[Step], title: str) -> bool:
    about = telling(" ".join(step.target for step in steps if outcome(step) != "menu"))
    # A switch with no label could be anything, the title's subject too.
    switches = any(
        s.target and (outcome(s) in ("ticked", "unticked") or s.role == "check box") for s in steps
    )
    return not about & words(title) and (switches or any(ASIDE.search(step.narration) for step in steps))


def _takes_value(
    request: Request, guide: Guide, steps: Sequence[Step], asked: set[int], parts: list[Part]
) -> bool:
    """Whether a part types or leads up to the chosen ones, and takes a value that none of them does."""
    works = any(
        step.action not in ("type", "key") and step.role not in ("field", "cell", "") for step in steps
    )
    is_earlier = steps[0].time < guide.steps[parts[min(asked)].first].time
    is_picked = any(
        re.search(r"\d", step.target) for i in asked for step in guide.steps[parts[i].first : parts[i].stop]
    )
    if works and (is_picked or not is_earlier):
        return False
    taken = [shape_of(s.text) for i in asked for s in guide.steps[parts[i].first : parts[i].stop] if s.text]
    given = [value.shape for value in request.values if value.firm]
    return len(given) > len(taken) and any(
        step.text and given.count(shape_of(step.text)) > taken.count(shape_of(step.text)) for step in steps
    )


def _prepares(guide: Guide, part: Part) -> bool:
    """Whether a part only selects something or goes somewhere."""
    steps = guide.steps[part.first : part.stop]
    if any(step.text and shape_of(step.text) not in ("cell", "range", "address") for step in steps):
        return False
    if any(step.text for step in steps) and sum(step.action != "key" for step in steps) <= 2:
        return True  # a click into the box for addresses, whatever it looked like
    open_at = scenes(guide.steps)[part.first : part.stop]
    return all(
        words(step.target) <= _PREPARES
        or outcome(step) == "menu"
        or not (
            scene.menu
            or step.effect == "menu closed"
            or outcome(step) not in ("", "page")
            or step.role in ("button", "icon", "check box")
        )
        for step, scene in zip(steps, open_at, strict=True)
        if step.action == "click"
    )


def _finishes(guide: Guide, part: Part) -> bool:
    steps = [step for step in guide.steps[part.first : part.stop] if outcome(step) != "menu"]
    return all(
        step.keys in ("ctrl+s", "enter", "escape") or (step.target and words(step.target) <= _FINISHES)
        for step in steps
    )


def _closers(guide: Guide, indexes: set[int]) -> set[int]:
    """The steps that close the dialogs which these steps open."""
    open_at = scenes(guide.steps)
    return {
        index
        for index, step in enumerate(guide.steps)
        if outcome(step) == "closed" and open_at[index].dialogs and open_at[index].dialogs[-1][-1] in indexes
    }
