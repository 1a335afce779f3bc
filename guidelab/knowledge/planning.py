"""The planning channel: a guide's steps as sentences, then warnings and tips.

What is not known is left out, and the gap is marked.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..core.effect import Effect
from ..core.text import one_line, words
from .alignment import english_sentences
from .guide import Guide, Statement
from .keys import shown_keys
from .scenes import StepInContext, continues, in_context
from .speech_acts import advice, fluent
from .step_text import (
    LEGIBLE,
    capitalised,
    dialog_name,
    dialog_title,
    instruction,
    is_named,
    label,
    labels,
    listed,
    quoted,
    spoken_name,
    typed,
)

TOLD = 0.6  # the confidence below which a step is left out
GAP = "[…]"
MAX_CONSIDERATIONS = 12
_LIKELY = 0.5  # the confidence from which a step that is left out leaves a gap
_LONGEST_RUN = 4  # steps in one sentence


def planning_text(guide: Guide, chosen: Sequence[Statement]) -> str:
    """The flow, part by part, then the key considerations. Empty if there is nothing to say."""
    told = [each for each in chosen if each.kind == "flow"]
    advised = [one_line(each.text) for each in chosen if each.kind == "consideration"]
    if not told and not advised:
        return ""
    gaps = {} if guide.worded else _gaps(guide)  # a model's own flow is whole in its own way
    parts = [_part_text(guide, at, list(group), gaps) for at, group in groupby(told, lambda each: each.part)]
    if any(GAP in text for text in parts):
        advised.append(f"{GAP} stands for steps that the video does not show clearly enough to tell.")
    none = "No step of the video could be told." if guide.steps else "The video shows no steps."
    return "\n".join([
        f"**task**: {one_line(guide.task or guide.title)}",
        "\n**Execution Flow & Planning**",
        "\n".join(f"{number}. {text}" for number, text in enumerate(parts, 1)) or none,
        "\n**Key Considerations**",
        "\n".join(f"- {text}" for text in advised) or "- None were found.",
    ])  # fmt: skip


def flow(guide: Guide, steps: Sequence[StepInContext]) -> Iterator[Statement]:
    """Each part's sentences, then how to tell that it worked."""
    for number, part in enumerate(guide.parts):
        runs: list[list[StepInContext]] = []
        for here in filter(lambda here: _is_told(guide, here), steps[part.first : part.stop]):
            if runs and _joins(guide, runs[-1], here):
                runs[-1].append(here)
            else:
                runs.append([here])
        for run in runs:
            text, indexes = _sentence(guide, run), [here.index for here in run]
            yield Statement(kind="flow", text=text, time=run[0].step.time, part=number, steps=indexes)
        if runs and part.check and not guide.steps[part.stop - 1].check:  # else that has just been said
            last, text = part.stop - 1, f"Result: {_as_sentence(part.check)}"
            yield Statement(kind="flow", text=text, time=guide.steps[last].end, part=number, steps=(last,))


def considerations(guide: Guide, steps: Sequence[StepInContext]) -> list[Statement]:
    """The narrator's warnings and tips, then what the steps themselves warn of."""
    found = {each.text: each for each in _spoken_advice(guide)}
    for number, part in enumerate(guide.parts):
        for here in steps[part.first : part.stop]:
            if not here.step.doubtful and (text := _caution(here)):
                time, indexes = here.step.time, (here.index,)
                found[text] = Statement(
                    kind="consideration", text=text, time=time, part=number, steps=indexes
                )
    kept = sorted(found.values(), key=lambda each: -each.weight)[:MAX_CONSIDERATIONS]
    return sorted(kept, key=lambda each: (not each.weight, each.time))


def _is_told(guide: Guide, here: StepInContext) -> bool:
    """Whether a step is likely enough, and known well enough, for someone else to take it."""
    step = here.step
    if step.description or step.doubt or step.why:
        return True
    if step.confidence < TOLD:
        return False
    if step.action in ("type", "key", "scroll"):
        return step.action != "key" or bool(step.keys)
    if is_named(step) or (guide.corrected and step.confidence == 1):
        return True
    if step.target and step.legibility >= LEGIBLE:  # a number or a line of text: a value, and no control
        is_picked = bool(here.menu) or step.action == "double_click"
        return is_picked and bool(words(step.target)) and not shown_keys(step.target)
    is_findable = here.outcome in ("menu", "dialog") or (step.role and labels(step.near))
    return not step.doubtful and bool((is_findable and step.action != "drag") or spoken_name(guide, step))


def _joins(guide: Guide, run: list[StepInContext], here: StepInContext) -> bool:
    """Whether a step joins the sentence of the steps before it."""
    earlier, step = run[-1].step, here.step
    is_worded = any(each.why or each.check or each.doubt for each in (earlier, step))
    if here.index != run[-1].index + 1 or is_worded or earlier.doubtful != step.doubtful:
        return False
    if instruction(earlier, guide.video) == instruction(step, guide.video):
        return True
    if earlier.description or step.description or run[-1].outcome == "dialog" or len(run) >= _LONGEST_RUN:
        return False
    return continues(earlier, step) or earlier.action == step.action == "scroll"


def _sentence(guide: Guide, run: list[StepInContext]) -> str:
    orders = []
    for order, group in groupby(_order(guide, here) for here in run):
        count = len(list(group))
        # How often the wheel was turned says nothing about how far to scroll.
        orders.append(f"{order} {count} times" if count > 1 and not order.startswith("scroll") else order)
    text, last = listed(orders), run[-1].step
    if run[-1].opens_dialog and dialog_title(last) and not (last.description or last.check):
        text += f"; the {quoted(last.dialog)} dialog opens"
    unworded = (here.step for here in run if not here.step.description)
    if said := next(filter(None, (spoken_name(guide, step) for step in unworded)), ""):
        text += f" (the narrator: {quoted(said)})"
    marked = f"Doubtful: {text}" if last.doubtful and not last.doubt else text
    notes = {"Why": last.why, "Check": last.check, "Doubtful": last.doubt}
    return " ".join(map(_as_sentence, [marked, *(f"{name}: {note}" for name, note in notes.items() if note)]))


def _order(guide: Guide, here: StepInContext) -> str:
    """A step as an order that speaks of a menu only if something is then chosen in it."""
    step = here.step
    if step.effect.opens_menu and step.role != "menu" and not here.choice:
        step = step.replace(effect=Effect.CONTENT_CHANGED)
    return instruction(step, guide.video, bool(here.menu))


def _as_sentence(text: str) -> str:
    line = capitalised(one_line(text))
    return line if line.endswith((".", "!", "?")) else f"{line}."


def _gaps(guide: Guide) -> dict[int, list[int]]:
    """The likely steps that each part leaves out. A part with nothing told joins its neighbour."""
    told = [_is_told(guide, here) for here in in_context(guide.steps)]
    firsts = [part.first for part in guide.parts if any(told[part.first : part.stop])]
    gaps = {}
    for number, part in enumerate(guide.parts):
        start = part.first if any(told[: part.first]) else 0
        stop = next((first for first in firsts if first >= part.stop), len(told))
        untold = [index for index in range(start, stop) if not told[index]]
        gaps[number] = [index for index in untold if guide.steps[index].confidence >= _LIKELY]
    return gaps


def _part_text(guide: Guide, number: int | None, told: list[Statement], gaps: dict[int, list[int]]) -> str:
    if number is None:
        return " ".join(one_line(each.text) for each in told)
    pieces, ahead = [], gaps.get(number, [])
    for each in told:
        later = [index for index in ahead if index > max(each.steps, default=-1)]
        pieces += [GAP] * (later != ahead) + [one_line(each.text)]
        ahead = later
    text, part = " ".join(pieces + [GAP] * bool(ahead)), guide.parts[number]
    title = one_line(part.title).removesuffix(".") if part.named else ""
    return text if text.startswith(title) else f"{title}: {text}"


def _spoken_advice(guide: Guide) -> Iterator[Statement]:
    """Each warning or tip is put under the part that was being shown."""
    ends = [guide.steps[part.stop - 1].end for part in guide.parts]
    source = "The narrator, in a machine's translation" if guide.narration.english else "The narrator"
    for sentence in english_sentences(guide.narration):
        if weight := advice(sentence.text):
            part = min(sum(end + 1 < sentence.start for end in ends), len(ends) - 1) if ends else None
            is_placed = part is not None and len(ends) > 1 and guide.parts[part].named
            topic = f"{one_line(guide.parts[part or 0].title)}. " if is_placed else ""
            text = f"{topic}{source}: {quoted(capitalised(fluent(sentence.text)), 400)}"
            yield Statement(kind="consideration", text=text, time=sentence.start, part=part, weight=weight)


def _caution(here: StepInContext) -> str:
    step = here.step
    if step.action == "type" and typed(step):
        return "What is typed is the video's example; type what your task needs."
    if here.outcome in ("ticked", "unticked") and is_named(step):
        return f"{quoted(step.target)} switches on and off; look at its state before you click it."
    confirms = step.effect is Effect.DIALOG_CLOSED and label(step).casefold() in ("ok", "apply", "save")
    if confirms and here.dialog:
        return f"Changes in {dialog_name(here.dialog)} are confirmed with {quoted(step.target)}."
    return ""
