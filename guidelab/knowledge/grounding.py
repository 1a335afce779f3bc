"""The grounding channel: the controls that an agent could find again, with their look, place and function."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..core.effect import Effect
from ..core.text import one_line
from .guide import Guide, Statement
from .scenes import StepInContext
from .step_text import dialog_name, dialog_title, is_named, label, labels, listed, quoted, spoken_name, zone

MAX_ELEMENTS = 15
_USES = {"click": "Click it", "double_click": "Double-click it", "right_click": "Right-click it"}
_PURPOSES = {
    "ticked": "turn the option on",
    "unticked": "turn the option off",
    "selected": "choose that option",
}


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


def elements(guide: Guide, steps: Sequence[StepInContext]) -> Iterator[Statement]:
    """Each control once, under the first part that uses it."""
    seen = set()
    for number, part in enumerate(guide.parts):
        for here in steps[part.first : part.stop]:
            step = here.step
            name = _name(guide, here) if step.action in _USES and not step.doubtful else ""
            if not name or (identity := (step.target or name, _container(here))) in seen:
                continue
            seen.add(identity)
            use = _USES[step.action] + (f" to {purpose}." if (purpose := _purpose(here)) else ".")
            aim = f"Why: {step.why}" if step.why else f"Used for: {part.title}" if part.named else ""
            yield Statement(
                kind="element",
                text=name,
                time=step.time,
                part=number,
                steps=(here.index,),
                look=_look(guide, here),
                function=f"{use} {aim.removesuffix('.')}." if aim else use,
                weight=_weight(here),
            )


def _role(here: StepInContext) -> str:
    """The kind of control, as its behaviour shows it. Its look alone is too often misread."""
    step = here.step
    if here.menu:
        return "menu item"
    if step.action == "click" and here.choice:
        return "drop-down list" if step.effect is Effect.LIST_OPENED else "menu"
    if here.outcome == "selected":
        return "radio button"
    if here.outcome in ("ticked", "unticked"):
        return "switch" if step.role == "switch" else "check box"
    if here.is_filled_in:
        return "field"
    return "button" if step.role == "button" and here.outcome in ("dialog", "closed") else ""


def _name(guide: Guide, here: StepInContext) -> str:
    """Empty for the video's own content, and for what nobody could pick out on a screen."""
    step, role, said = here.step, _role(here), spoken_name(guide, here.step)
    if is_named(step):
        acts = step.action == "click" and (role or here.outcome)
        is_content = step.role in ("text", "cell", "") and not (acts or step.why)
        return "" if is_content else f"{quoted(step.target)} {role}".strip()
    is_explained = _purpose(here) or (step.why and step.role == "icon") or said
    if step.target or step.role in ("text", "cell") or not is_explained:
        return ""
    place = "".join(f"near {text}" for text in labels(step.near, 1))
    if not place and (role == "menu" or dialog_title(step) or said):
        place = zone(step.point, guide.video)
    return place and f"{'Icon' if step.role == 'icon' else 'Control'} {place}"


def _look(guide: Guide, here: StepInContext) -> str:
    step, said = here.step, spoken_name(guide, here.step)
    look = f"It reads {quoted(step.target)}, and lies" if step.target else "It lies"
    near = [] if here.menu else labels([text for text in step.near if text != step.target])
    place = zone(step.point, guide.video)
    pieces = [_container(here), place and f"{place} of the screen", f"near {listed(near)}" if near else ""]
    where = ", ".join(filter(None, pieces)) or "on the screen"
    return f"{look} {where}." + (said and f" The narrator: {quoted(said)}")


def _container(here: StepInContext) -> str:
    if here.menu:
        if here.menu[0].action == "right_click":
            return "in the right-click menu"
        path = " › ".join(quoted(label(step)) for step in here.menu)
        return f"under {path}" if all(map(is_named, here.menu)) else ""
    opener = here.dialog
    return f"in {dialog_name(opener)}" if opener and (dialog_title(opener) or is_named(opener)) else ""


def _purpose(here: StepInContext) -> str:
    """What a step was seen to do, or nothing."""
    step, choice = here.step, here.choice
    if choice:
        return "show its choices" + (f", such as {quoted(choice.target)}" if is_named(choice) else "")
    if here.opens_dialog and dialog_title(step):
        return f"open {dialog_name(step)}"
    if step.effect is Effect.DIALOG_CLOSED and here.dialog:
        return "close the dialog" + (", keeping the changes" if label(step).casefold() == "ok" else "")
    if here.is_filled_in:
        return "start typing there"
    shown = labels(step.appeared) if here.outcome in ("menu", "dialog", "page") else []
    return f"show {listed(shown)}" if shown else _PURPOSES.get(here.outcome, "")


def _weight(here: StepInContext) -> int:
    """How much an agent gains from being told of the control: icons most, OK buttons least."""
    if not here.step.target:
        return 4
    if here.outcome == "closed":
        return 1
    return 2 if _role(here) in ("", "menu") else 3
