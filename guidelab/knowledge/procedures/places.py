"""A step of a guide in its place: what is open around it, and what its picture shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...core.effect import Effect
from ...core.elements import INPUTS, Element
from ...core.geometry import Box, Point
from ...core.pictures import read_picture
from ...core.text import plain, similarity, words
from ...screen.difference import keeps_shape
from ..guide import Guide, Step
from ..scenes import outcome, scenes
from .conventions import asks_more
from .pages import anchors_of, column_of, label_beside, read_page
from .records import Locator, State

_ROW = (800, 70)  # pixels around a control in which its label is looked for


@dataclass
class Place:
    """Reading a picture is slow, so it is read only when, and as far as, that is asked for."""

    guide: Guide
    index: int
    step: Step
    before: State
    panel: Box | None  # the menu or dialog that the step is taken in
    depth: int  # how many menus are open
    outline: bool  # whether to read no more than labels

    @property
    def point(self) -> Point | None:
        return self.step.point or (self.step.box.centre if self.step.box else None)

    @cached_property
    def page(self) -> list[Element]:
        return [] if self.outline else read_page(self.guide, self.step.before, self._bounds)

    @cached_property
    def row(self) -> list[Element]:
        row = self.point and Box.at(self.point).grown(*_ROW)
        return read_page(self.guide, self.step.before, row.within(self._bounds or row)) if row else []

    @property
    def _bounds(self) -> Box | None:
        is_inside = self.panel and (not self.point or self.panel.holds(self.point))
        return self.panel.grown(4) if self.panel and is_inside else None

    def control(self, roles: Sequence[str]) -> Element | None:
        """The innermost control of these roles that the step points at."""
        under = [e for e in self.row if e.role in roles and self.point and e.box.grown(4).holds(self.point)]
        return min(under, key=lambda element: element.box.area, default=None)

    def label_of(self, box: Box | None) -> str:
        label = box and label_beside(box, self.row)
        return label.text if label else ""

    @property
    def is_in_field(self) -> bool:
        """Whether typed text shows in a field's frame, or after a label's colon."""
        line = self.step.box and self.step.box.grown(0, 4)
        return bool(self.control(INPUTS)) or self.label_of(line).endswith(":")

    @property
    def gives_way(self) -> bool:
        """Whether the target is gone from its place after the step."""
        step = self.step
        files = [file for name in (step.before, step.after) if (file := self.guide.picture(name))]
        if self.outline or len(files) < 2 or not (step.box and self.guide.video.width):
            return False
        before, after = map(read_picture, files)
        return not keeps_shape(before, after, step.box.scaled(before.shape[1] / self.guide.video.width))

    def locator(self, label: str, role: str, shows: str = "") -> Locator:
        """A control with a label needs anchors only to tell it from its twin, and a menu's entry has none."""
        step, video, is_named = self.step, self.guide.video, len(plain(label)) > 2
        if not is_named or role in INPUTS:
            around = self.page
        else:
            around = [] if self.outline or self.depth or outcome(step) == "menu" else self.row
        sides = zip(self.point or (), (video.width, video.height), strict=False)
        return Locator(
            label=label if words(label) else "",
            role=role,
            shows=shows,
            anchors=anchors_of(around, self.point) if self.point else (),
            crop=None if is_named else self.guide.picture(step.crop),
            corner=[at if at < 0.7 * side else at - side for at, side in sides] or None,
            spoken=step.narration,
        )

    def options(self, roles: Sequence[str], seen: Sequence[str] = ()) -> list[str]:
        """The target, then the entries or buttons that stand with it, and the texts that were `seen`."""
        target = self.step.target
        column = column_of(self.page, Element(box=self.step.box, text=target), roles) if self.step.box else []
        texts = [*(entry.text for entry in column), *seen]
        others = [text for text in texts if not asks_more(text) and similarity(text, target) < 0.95]
        return list(dict.fromkeys([target, *others]))


def places_of(guide: Guide, outline: bool) -> Iterator[Place]:
    """The steps that matter to a procedure. Scrolling is done anew, as far as today's screen needs it."""
    for index, (step, scene) in enumerate(zip(guide.steps, scenes(guide.steps), strict=False)):
        openers = scene.menu[-1:] or [clicks[-1] for clicks in scene.dialogs[-1:]]
        opener = guide.steps[openers[0]] if openers else None
        state, panel = (state_after(opener), opener.changed) if opener else (State(), None)
        if step.action == "key" and not step.keys and step.effect != Effect.DIALOG_OPENED:
            step = step.replace(keys=_likely_key(guide.steps, index, in_dialog=bool(scene.dialogs)))
        if step.action != "scroll" and not _is_stray(step, state):
            yield Place(guide, index, step, state, panel, len(scene.menu), outline)


def _likely_key(steps: Sequence[Step], index: int, in_dialog: bool) -> str:
    """A key that the video does not name is Tab if it leads on through a form, and Enter if it ends one."""
    is_after_typing = index > 0 and steps[index - 1].action == "type"
    following = steps[index + 1].action if index + 1 < len(steps) else ""
    stays = steps[index].effect not in (Effect.DIALOG_CLOSED, Effect.PAGE_CHANGED)
    if is_after_typing:
        return "tab" if stays and (following == "type" or (following and in_dialog)) else "enter"
    return "tab" if in_dialog and following == "type" else ""


def state_after(step: Step) -> State:
    if (layer := outcome(step)) in ("menu", "dialog"):
        return State(layer=layer, title=step.dialog, landmarks=step.appeared)
    return State()


def _is_stray(step: Step, state: State) -> bool:
    """A click on nothing, or on a dialog's title bar, that did nothing definite."""
    if outcome(step) or step.role == "button" or state.layer == "menu":
        return False
    is_on_title = state.title and similarity(step.target, state.title) > 0.9
    is_blank = step.action == "click" and not step.target and step.role in ("", "text")
    return bool(is_on_title) or (is_blank and step.effect != Effect.FIELD_FOCUSED)
