"""What comes next on a screenshot, and where."""

from collections.abc import Sequence

from ..agents.follow.course import find
from ..agents.follow.sight import likeness, pixels
from ..core.actions import Action
from ..core.elements import Element
from ..core.environment import Observation
from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.pictures import Picture
from ..core.records import Record
from ..knowledge.guide import Guide
from ..knowledge.procedures import Call, Stage, bind
from ..knowledge.procedures.records import ON, Drag, Press, Set

Plan = Sequence[tuple[Stage, Call]]
_DEPTHS = {"window": 0, "dialog": 1, "menu": 2}


class Advice(Record):
    steps: tuple[str, ...]  # all that the task needs, with its values
    step: int | None = None  # the one that comes next, from 1; None if that cannot be told
    say: str
    action: Action | None = None  # in the pixels of the screenshot
    box: Box | None = None  # of the control


def advise(task: str, guides: Sequence[Guide], picture: Picture, done: int | None = None) -> Advice:
    """The next step of a task. Without the number of steps that are `done`, the screenshot alone tells."""
    binding = bind(task, [procedure for guide in guides for procedure in guide.procedures])
    if binding.refusal:
        raise GuidelabError(binding.refusal)
    plan = [(stage, call) for call in binding.calls for stage in call.stages]
    steps, seen = [_in_words(*each) for each in plan], Observation(picture)
    if done is not None and not 0 <= done < len(plan):
        return Advice(steps=steps, say=f"The task has {len(plan)} steps. Check its result on the screen.")
    at = _furthest(plan, _deepest(plan, seen) if done is None else done, seen)
    stage, call = plan[at]
    control = find(stage, call, seen)
    if control and _is_set(stage, call, control):
        return Advice(steps=steps, step=at + 1, say=f"{steps[at]}: it seems done already.", box=control.box)
    if action := _action(stage, call, control):
        return Advice(steps=steps, step=at + 1, say=steps[at], action=action, box=control and control.box)
    return Advice(steps=steps, say=f"The control for “{steps[at]}” cannot be made out on this screenshot.")


def _deepest(plan: Plan, seen: Observation) -> int:
    """The first stage of the menu or dialog that is open, since what lies behind it is in sight too."""
    depths = [_DEPTHS[stage.before.layer] for stage, _ in plan]
    inner = [at for at, depth in enumerate(depths) if depth and _is_reached(*plan[at], seen)]
    return max(inner, key=depths.__getitem__, default=0)


def _furthest(plan: Plan, first: int, seen: Observation) -> int:
    """Stages that only lead the way are passed over, once a screen that they lead to is there."""
    works = (at for at in range(first, len(plan)) if plan[at][0].purpose != "lead" or plan[at][0].slot)
    ahead = range(next(works, len(plan) - 1), first, -1)
    return next((at for at in ahead if _is_reached(*plan[at], seen)), first)


def _is_reached(stage: Stage, call: Call, seen: Observation) -> bool:
    """Whether the stage's screen shows: all the texts that came up with it, or half and its control."""
    landmarks, texts = stage.before.landmarks, [element.text for element in pixels(seen)]
    present = sum(any(likeness(landmark, text) for text in texts) for landmark in landmarks)
    if present == len(landmarks) > 1 and stage.before.layer != "window":
        return True
    return 2 * present >= len(landmarks) and find(stage, call, seen) is not None


def _is_set(stage: Stage, call: Call, control: Element) -> bool:
    is_flag = isinstance(stage.op, Set) and call.procedure.slot(stage.slot).kind == "flag"
    return is_flag and control.checked == (call.values[stage.slot] == ON)


def _action(stage: Stage, call: Call, control: Element | None) -> Action | None:
    """The stage's first input. A field is clicked; `say` has what is then typed into it."""
    op = stage.op
    if isinstance(op, Press):
        return Action(action="key", keys=op.keys) if op.keys else None
    if isinstance(op, Set) and op.locator.role == "document":
        return Action(action="type", text=_text(op, call))
    if control is None:
        return None
    kind = "click" if isinstance(op, Set) else "move" if isinstance(op, Drag) else op.action
    return Action(action=kind, x=control.point[0], y=control.point[1], target=control.text)


def _text(op: Set, call: Call) -> str:
    return op.template.replace("{}", call.values[op.slot])


def _in_words(stage: Stage, call: Call) -> str:
    if isinstance(stage.op, Set):  # the quotes go around a whole formula, not around its range
        return f"set {stage.locator} to “{_text(stage.op, call)}”"
    words = str(stage)
    for name, value in call.values.items():
        words = words.replace(f"<{name}>", f"“{value}”")
    return words
