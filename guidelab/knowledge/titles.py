"""A part's title, and its check: what success looks like at its end."""

from collections.abc import Sequence

from ..core.effect import Effect
from ..core.text import one_line, stems
from .guide import Guide
from .scenes import StepInContext
from .speech_acts import goal
from .step_text import (
    capitalised,
    dialog_name,
    dialog_title,
    is_heading,
    is_named,
    label,
    labels,
    listed,
    quoted,
    typed,
    zone,
)

TOGGLES = ("check box", "switch", "radio button")
_LAST_STEPS = 3  # a choice that comes earlier in its part is only a step on the way


def title_of(guide: Guide, part: Sequence[StepInContext], said: list[list[str]]) -> str:
    """The narrator's goal and the command that reaches it, whichever are known."""
    command = _command(part)
    whole = guide.task or guide.title
    is_all = len(part) == len(guide.steps) and " " in whole  # a file's name says little
    aim = _spoken_goal(guide, part, said) or (one_line(whole) if is_all else "")
    if not aim:
        return _command_title(command) if command else ""
    name = label(command.step) if command else ""
    return capitalised(aim) + (f" ({name})" if name.casefold() not in aim.casefold() else "")


def check_of(guide: Guide, last: StepInContext) -> str:
    """What the last picture of a part shows that the one before it did not."""
    step, signs = last.step, []
    if step.check:  # it has been said
        return ""
    if not step.doubtful:
        if step.effect.checked is not None and is_named(step):
            return f"{quoted(step.target)} is {'on' if step.effect.checked else 'off'}"
        if last.opens_dialog and dialog_title(step):
            return f"{dialog_name(step)} is open"
        if step.action == "type" and typed(step):
            return "the typed text is on the screen"
        if step.effect is Effect.DIALOG_CLOSED and last.dialog:
            signs.append(f"{dialog_name(last.dialog)} is gone")
    if shown := labels(step.appeared):
        signs.append(f"the screen shows {listed(shown)}")
    if signs or not step.changed:
        return listed(signs)
    if step.effect is Effect.MENU_CLOSED and last.menu:
        return "the menu is gone"
    if step.changed.area > guide.video.width * guide.video.height / 4:
        return "much of the screen changes"
    return f"the screen changes {zone(step.changed.centre, guide.video)}".strip()


def _spoken_goal(guide: Guide, part: Sequence[StepInContext], said: list[list[str]]) -> str:
    topic = stems(" ".join(f"{here.step.target} {here.step.narration}" for here in part))
    for line in [*reversed(said[part[0].index]), *(line for here in part[1:] for line in said[here.index])]:
        # The opening words are about the whole video, so they must be shown to fit its first part.
        is_opening = part[0].index == 0 and len(part) < len(guide.steps) and line in said[0]
        if (aim := goal(line)) and (not is_opening or stems(aim) & topic):
            return aim
    return ""


def _command(part: Sequence[StepInContext]) -> StepInContext | None:
    """The click that a part is about: the first to open a dialog, else a late choice, else a last button."""
    clicks = [
        here
        for here in part
        if here.step.action == "click" and not here.step.doubtful and is_named(here.step)
        if here.outcome not in ("menu", "closed")
        if is_heading(here.step.target) or here.step.effect.checked is not None
    ]
    openers = [here for here in clicks if here.opens_dialog or (here.menu and here.outcome == "dialog")]
    late = [here for here in reversed(clicks) if here in part[-_LAST_STEPS:]]
    choices = [here for here in late if here.menu or here.step.effect.checked is not None]
    buttons = [here for here in late if here is part[-1] and here.step.role in ("button", *TOGGLES)]
    return next(iter([*openers, *choices, *buttons]), None)


def _command_title(command: StepInContext) -> str:
    name, title = label(command.step), dialog_title(command.step)
    if command.outcome in ("ticked", "unticked"):
        return f"Turn {'on' if command.outcome == 'ticked' else 'off'} {name}"
    # A list shows its old value, and a right click is on the video's own content.
    if any(opener.effect is Effect.LIST_OPENED for opener in command.menu):
        return f"Choose {name}"
    path = [label(opener) for opener in command.menu if opener.action == "click" and is_named(opener)]
    # "Add" says little without the dialog that it opens.
    opens = f" ({title})" if title and not path and stems(title) - stems(name) else ""
    return " › ".join([*path, name]) + opens
