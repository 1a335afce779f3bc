"""GUIDE's two channels, planning and grounding, rendered from statements about a guide."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .alignment import sentences
from .controls import elements
from .guide import Guide, Statement
from .remarks import advice, fluent
from .worded import merged
from .wording import (
    Scene,
    capitalised,
    continues,
    dialog_name,
    instruction,
    label,
    listed,
    one_line,
    outcome,
    quoted,
    scenes,
)

MAX_ELEMENTS = 15
MAX_CONSIDERATIONS = 12
_RESULTS = {"dialog": "; a dialog opens", "closed": "; the dialog closes"}


def statements(guide: Guide) -> list[Statement]:
    """All that the channels say, in the order of the video within each kind."""
    open_at = scenes(guide.steps)
    return merged(
        guide, [*_flow(guide, open_at), *_considerations(guide, open_at), *elements(guide, open_at)]
    )


def planning_text(guide: Guide, chosen: Sequence[Statement]) -> str:
    """The flow, part by part, then the key considerations. Empty if there is nothing to say."""
    flow = []
    for part, group in groupby((each for each in chosen if each.kind == "flow"), lambda each: each.part):
        title = "" if part is None else one_line(guide.parts[part].title).removesuffix(".")
        text = " ".join(one_line(each.text) for each in group)
        flow.append(text if text.startswith(title) else f"{title}: {text}")
    advised = [one_line(each.text) for each in chosen if each.kind == "consideration"]
    if not flow and not advised:
        return ""
    return "\n".join([
        f"**task**: {one_line(guide.title)}",
        "\n**Execution Flow & Planning**",
        "\n".join(f"{number}. {text}" for number, text in enumerate(flow, 1)) or "The video shows no steps.",
        "\n**Key Considerations**",
        "\n".join(f"- {text}" for text in advised) or "- The video gives no warnings or tips.",
    ])  # fmt: skip


def grounding_text(chosen: Sequence[Statement], limit: int = MAX_ELEMENTS) -> str:
    """The numbered elements. Past the limit, each part keeps its share of the most telling ones."""
    found = [each for each in chosen if each.kind == "element"]
    turns: dict[int, tuple[int, int]] = {}
    for _, group in groupby(enumerate(found), lambda pair: pair[1].part):
        ranked = sorted(group, key=lambda pair: -pair[1].weight)
        turns |= {index: (turn, -each.weight) for turn, (index, each) in enumerate(ranked)}
    kept = [found[index] for index in sorted(sorted(turns, key=turns.__getitem__)[:limit])]
    return "\n\n".join(
        f"{number}. Icon/Control: {one_line(each.text)}\n"
        f"   - Appearance and Position: {one_line(each.look)}\n"
        f"   - Predicted Function and Related Task Operations: {one_line(each.function)}"
        for number, each in enumerate(kept, 1)
    )


def _flow(guide: Guide, open_at: list[Scene]) -> Iterator[Statement]:
    for number, part in enumerate(guide.parts):
        runs: list[list[int]] = []
        for index in range(part.first, part.stop):
            if runs and (_repeats(guide, index) or (_same_sentence(guide, index) and len(runs[-1]) < 4)):
                runs[-1].append(index)
            else:
                runs.append([index])
        for run in runs:
            text, time = _sentence(guide, run, open_at), guide.steps[run[0]].time
            yield Statement(kind="flow", text=text, time=time, part=number, steps=tuple(run))


def _repeats(guide: Guide, index: int) -> bool:
    return len({instruction(step, guide.video) for step in guide.steps[index - 1 : index + 1]}) == 1


def _same_sentence(guide: Guide, index: int) -> bool:
    earlier, step = guide.steps[index - 1 : index + 1]
    if earlier.description or step.description or outcome(earlier) == "dialog":
        return False
    return continues(earlier, step) or earlier.action == step.action == "scroll"


def _sentence(guide: Guide, run: list[int], open_at: list[Scene]) -> str:
    steps = [guide.steps[index] for index in run]
    orders = [instruction(guide.steps[index], guide.video, bool(open_at[index].menu)) for index in run]
    counts = [(order, len(list(group))) for order, group in groupby(orders)]
    # How often the wheel was turned says nothing about how far to scroll.
    orders = [
        f"{order} {n} times" if n > 1 and not order.startswith("scroll") else order for order, n in counts
    ]
    text = capitalised(listed(orders))
    if steps[0].description:
        return text if text.endswith(("!", "?")) else f"{text}."
    text += _RESULTS.get(outcome(steps[-1]), "")
    # Where a control has no text, the narrator's words are the best name for it.
    unnamed = [step for step in steps if step.point and not step.target and step.action != "scroll"]
    said = next((step.narration for step in unnamed if step.narration), "")
    return f"{text} (the narrator: {quoted(said)})." if said else f"{text}."


def _considerations(guide: Guide, open_at: list[Scene]) -> list[Statement]:
    found = {each.text: each for each in [*_advised(guide), *_observed(guide, open_at)]}
    kept = sorted(found.values(), key=lambda each: -each.weight)[:MAX_CONSIDERATIONS]
    return sorted(kept, key=lambda each: (not each.weight, each.time))


def _advised(guide: Guide) -> Iterator[Statement]:
    """The narrator's warnings and tips, each under the part that was being shown."""
    ends = [guide.steps[part.stop - 1].end for part in guide.parts]
    for sentence in sentences(guide.narration):
        if weight := advice(sentence.text):
            part = min(sum(end + 1 < sentence.start for end in ends), len(ends) - 1) if ends else None
            topic = f"{one_line(guide.parts[part].title)}: " if part is not None and len(ends) > 1 else ""
            text = topic + quoted(capitalised(fluent(sentence.text)), 400)
            yield Statement(kind="consideration", text=text, time=sentence.start, part=part, weight=weight)


def _observed(guide: Guide, open_at: list[Scene]) -> Iterator[Statement]:
    """What the steps themselves warn of."""
    for number, part in enumerate(guide.parts):
        for index in range(part.first, part.stop):
            step, dialogs, text = guide.steps[index], open_at[index].dialogs, ""
            if step.action == "type" and (step.text or "").strip():
                text = f"{quoted(step.text or '', 60)} is the video's example; type what your task needs."
            elif outcome(step) in ("ticked", "unticked") and step.target:
                text = f"{quoted(step.target)} switches on and off; look at its state before you click it."
            elif dialogs and outcome(step) == "closed" and label(step).casefold() in ("ok", "apply", "save"):
                dialog = dialog_name(guide.steps[dialogs[-1][-1]])
                text = f"Changes in {dialog} are confirmed with {quoted(step.target)}."
            if text:
                yield Statement(kind="consideration", text=text, time=step.time, part=number, steps=(index,))
