"""The statements of GUIDE's two channels, planning and grounding: ours, and those that a model wrote."""

from collections.abc import Sequence

from ..core.store import key_of
from .grounding import elements
from .guide import Guide, Statement, Step
from .planning import considerations, flow
from .scenes import in_context

_KINDS = ("flow", "consideration", "element")


def statements(guide: Guide) -> list[Statement]:
    """All that the channels say, in the order of the video within each kind."""
    steps = in_context(guide.steps)
    ours = [*flow(guide, steps), *considerations(guide, steps), *elements(guide, steps)]
    return _merged(guide, ours) if guide.worded else ours


def digest(step: Step) -> str:
    """What a model's statement knows a step by. The statement holds for as long as this stays the same."""
    return key_of(step.time, step.action, step.target, step.text, step.keys, step.direction, step.point)[:12]


def _merged(guide: Guide, ours: Sequence[Statement]) -> list[Statement]:
    """The model's statements that still hold, and ours for the steps that its flow does not cover."""
    index_of = {digest(step): index for index, step in enumerate(guide.steps)}
    part_of = {index: at for at, part in enumerate(guide.parts) for index in range(part.first, part.stop)}
    theirs = []
    for each in guide.worded:
        if all(name in index_of for name in each.about):
            steps = tuple(index_of[name] for name in each.about)
            theirs.append(each.replace(steps=steps, part=part_of.get(steps[0]) if steps else None))
    told = {index for each in theirs if each.kind == "flow" for index in each.steps}
    told_parts = {part_of.get(index) for index in told}
    described = {each.steps for each in theirs if each.kind == "element"}

    def is_needed(each: Statement) -> bool:
        if each.kind == "element" and (each.steps in described or not described):
            return not described
        if each.steps:
            return not told.issuperset(each.steps)
        return each.part is None or each.part not in told_parts

    return sorted([*theirs, *filter(is_needed, ours)], key=lambda each: (_KINDS.index(each.kind), each.time))
