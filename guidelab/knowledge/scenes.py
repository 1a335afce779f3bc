"""What is open on the screen at each step, and which steps belong together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from math import dist
from typing import Literal

from ..core.effect import Effect
from .guide import Step

Outcome = Literal["menu", "dialog", "closed", "ticked", "unticked", "selected", "page", ""]

_OUTCOMES: dict[Effect, Outcome] = {
    **dict.fromkeys((Effect.MENU_OPENED, Effect.SUBMENU_OPENED, Effect.LIST_OPENED), "menu"),
    **dict.fromkeys((Effect.BOX_TICKED, Effect.SWITCH_ON), "ticked"),
    **dict.fromkeys((Effect.BOX_UNTICKED, Effect.SWITCH_OFF), "unticked"),
    **dict.fromkeys((Effect.PAGE_CHANGED, Effect.TAB_SHOWN), "page"),
    Effect.DIALOG_OPENED: "dialog",
    Effect.DIALOG_CLOSED: "closed",
    Effect.OPTION_SELECTED: "selected",
}
_NO_PICK = (Effect.DIALOG_CLOSED, Effect.ITEM_SELECTED, Effect.TEXT_SELECTED, Effect.FIELD_FOCUSED)
_CLOSERS = {"ok", "cancel", "close", "done", "finish"}


@dataclass(frozen=True)
class Scene:
    """What is open when a step begins, as the indexes of the steps that opened it."""

    menu: tuple[int, ...] = ()  # a menu, then its submenus
    dialogs: tuple[tuple[int, ...], ...] = ()  # of each dialog, the clicks that led to it


def outcome(step: Step) -> Outcome:
    """What a step did to the screen: as seen, or else as the conventions of labels tell."""
    if seen := _OUTCOMES.get(step.effect):
        return seen
    if step.action == "click" and step.target.endswith(("...", "…")):
        return "dialog"
    if closes_dialog(step):
        return "closed"
    return "menu" if step.action == "right_click" and not step.effect else ""


def closes_dialog(step: Step) -> bool:
    return step.action == "click" and step.target.casefold() in _CLOSERS


def scenes(steps: Sequence[Step]) -> list[Scene]:
    """The scene before each step, and the one after the last."""
    found = [Scene()]
    for index, step in enumerate(steps):
        menu, dialogs, result = found[-1].menu, found[-1].dialogs, outcome(step)
        if step.action == "right_click" or step.role == "menu":
            menu = ()
        if result == "dialog":
            dialogs = (*dialogs, (*menu, index))
        elif result == "closed":
            dialogs = dialogs[:-1]
        if result == "menu":
            menu = (*menu, index)
        elif step.action != "scroll":
            menu = ()
        # A click beside a dialog shows that it has gone, even if it was not seen to close.
        following = steps[index + 1].point if index + 1 < len(steps) and not menu else None
        while following and dialogs and (box := steps[dialogs[-1][-1]].changed):
            if box.grown(box.width // 4, box.height // 2).holds(following):
                break
            dialogs = dialogs[:-1]
        found.append(Scene(menu, dialogs))
    return found


def continues(earlier: Step, later: Step) -> bool:
    """Whether the later step finishes what the earlier one began."""
    if later.time - earlier.end > 15:
        return False
    confirms = earlier.action == "type" and later.keys in ("enter", "tab")
    fills = later.action == "type" and earlier.action in ("click", "double_click", "key")
    repeats = earlier.point is not None and later.point is not None and dist(earlier.point, later.point) < 5
    return (
        outcome(earlier) in ("menu", "dialog")
        or confirms
        or fills
        or (repeats and later.time - earlier.end < 3)
    )


@dataclass(frozen=True, eq=False)
class StepInContext:
    """A step, with what the steps around it bear out. An effect alone is too often misread to be told."""

    steps: Sequence[Step]
    scenes: Sequence[Scene]
    index: int

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    @property
    def outcome(self) -> Outcome:
        return outcome(self.step)

    @property
    def menu(self) -> list[Step]:
        """The steps that opened the menu from which this one picks; none if it picks from no menu."""
        # A menu that only seemed to open is neither left nor closed.
        picks = self.step.action == "click" and self.step.role != "menu" and self.step.effect not in _NO_PICK
        return [self.steps[index] for index in self.scene.menu] if picks else []

    @property
    def choice(self) -> Step | None:
        """What is then picked from the menu that this step opens. A long list may be scrolled first."""
        for following in map(self._at, range(self.index + 1, len(self.steps))):
            if following.step.action != "scroll" or self.step.effect is not Effect.LIST_OPENED:
                return following.step if self.outcome == "menu" and following.menu else None
        return None

    @property
    def is_filled_in(self) -> bool:
        """Whether its target is a field, into which the next step types."""
        following = self.steps[self.index + 1 : self.index + 2]
        return self.step.role == "field" and any(s.action == "type" and not s.doubtful for s in following)

    @property
    def dialog(self) -> Step | None:
        """The step that opened the dialog in which this one is taken, if there surely is one."""
        opener = self._at(self.scene.dialogs[-1][-1]) if self.scene.dialogs else None
        if opener and _is_within(self.step, opener.step) and opener.opens_dialog and not opener.step.doubtful:
            return opener.step
        return None

    @property
    def opens_dialog(self) -> bool:
        """A drop-down or a pane looks much like a dialog, but has no dots after its command and no OK."""
        step = self.step
        if step.effect is not Effect.DIALOG_OPENED or step.action not in ("click", "double_click", "key"):
            return False
        later = self.steps[self.index + 1 :]
        inside = list(takewhile(lambda each: _is_within(each, step), later))
        if later and not inside:
            return False
        return is_vouched_for(step) or step.target.endswith(("...", "…")) or any(map(closes_dialog, inside))

    def _at(self, index: int) -> "StepInContext":
        return replace(self, index=index)


def in_context(steps: Sequence[Step]) -> list[StepInContext]:
    open_at = scenes(steps)
    return [StepInContext(steps, open_at, index) for index in range(len(steps))]


def _is_within(step: Step, opener: Step) -> bool:
    return not (opener.changed and step.point) or opener.changed.holds(step.point)


def is_vouched_for(step: Step) -> bool:
    """Whether a model, a person or an input log stands behind a step, and not the pixels alone."""
    return bool(step.why or step.description) or step.confidence == 1
