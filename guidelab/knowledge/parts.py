"""Steps grouped into parts, one for each thing taught."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from ..core.effect import Effect
from ..core.text import stems
from .alignment import english_sentences
from .guide import Chapter, Guide, Part, Step
from .scenes import StepInContext, continues, in_context, outcome
from .speech_acts import goal, is_chatter, starts_topic
from .titles import TOGGLES, check_of, title_of

_LONG_PAUSE = 20.0  # seconds
_COUNTED = re.compile(r"Steps? \d+( to \d+)?")
_PAGES_BACK = 3  # changes of page that a lead-in reaches back over


def find_parts(guide: Guide) -> list[Part]:
    """The parts. If a person wrote them, they keep their titles and the seconds at which they begin."""
    if not (steps := in_context(guide.steps)):
        return []
    said, given = _said_before(guide), _given(guide)
    parts: list[Part] = []
    pages: list[tuple[int, ...]] = []
    for first, stop in pairwise([*(sorted(given) or _firsts(steps, said)), len(steps)]):
        span, dialogs = steps[first:stop], steps[first].scene.dialogs
        # A page inside a dialog is gone once the dialog is.
        pages = [way for way in pages if set(steps[way[0]].scene.dialogs) <= set(dialogs)]
        lead_in = sorted({index for way in (*dialogs, *pages[-_PAGES_BACK:]) for index in way})
        chapter = given.get(first, Chapter(title="", start=0))
        title = chapter.title or title_of(guide, span, said)
        counted = f"Steps {first + 1} to {stop}" if len(span) > 1 else f"Step {stop}"
        since = round((steps[first - 1].step.time + span[0].step.time) / 2, 3) if first else 0.0
        check = chapter.check or check_of(guide, span[-1])
        part = Part(title=title or counted, first=first, stop=stop, lead_in=tuple(lead_in), since=since)
        parts.append(part.replace(check=check, named=bool(title)))
        # The last step of a part does the thing itself, however much of the page it changes.
        pages += [(*here.scene.menu, here.index) for here in span[:-1] if _turns_page(here.step)]
    return parts


def _turns_page(step: Step) -> bool:
    return step.action in ("click", "double_click") and outcome(step) == "page"


def _given(guide: Guide) -> dict[int, Chapter]:
    """What a person, a model or the video's author has named, under the index of its first step."""
    times = [step.time for step in guide.steps]
    found = {bisect_left(times, each.start): each for each in sorted(guide.chapters, key=lambda c: c.start)}
    if "parts" in guide.written and guide.parts:
        checks, found = {first: each.check for first, each in found.items()}, {}
        for part in guide.parts:
            first = part.first if part.since is None else bisect_left(times, part.since)
            is_own = part.named or not _COUNTED.fullmatch(part.title)
            found[first] = Chapter(title=part.title if is_own else "", start=0, check=checks.get(first, ""))
    found = found and {0: Chapter(title="", start=0), **found}
    return {first: each for first, each in found.items() if first < len(times)}


def _said_before(guide: Guide) -> list[list[str]]:
    """For each step, the sentences begun since the step before, and its own."""
    steps = guide.steps
    # The steps' own sentences are as they were spoken, so a translation is placed by its times alone.
    own = ["" if guide.narration.english else step.narration for step in steps]
    times = [step.time for step in steps]
    said: list[list[str]] = [[] for _ in steps]
    for sentence in english_sentences(guide.narration):
        index = bisect_left(times, sentence.start)
        if index < len(steps) and sentence.text not in own and not is_chatter(sentence.text):
            said[index].append(sentence.text)
    for index, line in enumerate(own):
        if line and (index == 0 or line != own[index - 1]):
            said[index].append(line)
    return said


def _firsts(steps: Sequence[StepInContext], said: list[list[str]]) -> list[int]:
    """Where parts begin: when a job is done and another starts, or when the narrator says so."""
    firsts, changed, done = [0], False, False
    for before, here in pairwise(steps):
        earlier, step, dialogs = before.step, here.step, here.scene.dialogs
        if earlier.action != "scroll":
            ends = _sets(before) or before.outcome == "closed" or earlier.keys == "enter"
            writes = earlier.action in ("type", "drag")
            moves_on = here.outcome == "menu" or step.action == "double_click"
            done = not dialogs and (ends or (writes and moves_on))
            changed |= ends or writes or earlier.role == "button" or earlier.effect is Effect.CONTENT_CHANGED
        if step.action == "scroll" or here.scene.menu or continues(earlier, step) or here.outcome == "closed":
            continue
        # Within one dialog, "now" and "next" only lead from one field to another.
        announced = any(goal(line) or (starts_topic(line) and not dialogs) for line in said[here.index])
        one_breath = step.narration and step.narration == earlier.narration and earlier.action != "scroll"
        paused = step.time - earlier.end > _LONG_PAUSE and not dialogs
        is_next_command = earlier.effect is Effect.MENU_CLOSED and here.outcome == "menu"
        if (done and (is_next_command or not one_breath)) or (changed and (announced or paused)):
            firsts.append(_with_scrolling(here.steps, here.index))
            changed = done = False
    return firsts


def _sets(here: StepInContext) -> bool:
    """Whether a step makes a choice, rather than leading on to one."""
    if here.outcome in ("menu", "dialog", "page"):
        return False
    in_menu = bool(here.scene.menu) or (
        here.step.action == "click" and here.step.effect is Effect.MENU_CLOSED
    )
    return in_menu or here.step.role in TOGGLES or here.outcome in ("ticked", "unticked", "selected")


def _with_scrolling(steps: Sequence[Step], first: int) -> int:
    """Scrolling that the narrator does not speak of is a search for the next control."""
    while steps[first - 1].action == "scroll" and "scroll" not in stems(steps[first - 1].narration):
        first -= 1
    return first
