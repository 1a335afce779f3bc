"""A guide's steps as stages: a click, select all, typing and Tab become one `Set`, and so on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...core.effect import Effect
from ...core.elements import INPUTS
from ...core.geometry import Box
from ...core.text import plain, stems
from ..guide import Guide, Step
from ..scenes import outcome
from ..speech_acts import goal
from . import conventions as usual
from .conventions import CELLS, NUMBER, SWITCHES, kind_of, shape_of
from .pages import anchors_of, column_of, read_page
from .places import Place, places_of, state_after
from .records import OFF, ON, Drag, Invoke, Kind, Locator, Op, Pick, Press, Purpose, Set, Slot, Stage

_CLEARS = ("ctrl+a", "backspace", "delete", "home", "end")
_SELECTS = (Effect.ITEM_SELECTED, Effect.TEXT_SELECTED, Effect.CELL_SELECTED)
_ENTRIES = ("text", "button", *SWITCHES)  # what OCR makes of a menu's rows
_ANY = re.compile(r"(?i)\b(any|anywhere|somewhere)\b")


@dataclass(eq=False)
class StageDraft:
    """A stage with its slots, before these have their names and defaults."""

    stage: Stage
    slots: list[Slot]
    said: str  # by the narrator
    others: list["StageDraft"] = field(default_factory=list)  # for the controls that its page only shows

    @property
    def label(self) -> str:
        """The plain label of its control, or its keys."""
        return self.stage.op.keys if isinstance(self.stage.op, Press) else plain(self.stage.locator.label)

    @property
    def kind(self) -> str:
        return self.slots[0].kind if self.slots else ""


def drafts_of(guide: Guide, outline: bool) -> list[StageDraft]:
    places = list(places_of(guide, outline))
    drafts: list[StageDraft] = []
    while places:
        count, draft = _next(places)
        last, places = places[count - 1], places[count:]
        if draft is None:
            continue
        if drafts and _types_on(drafts[-1], draft):
            draft = drafts.pop()
        draft.stage = draft.stage.replace(after=places[0].before if places else state_after(last.step))
        drafts.append(_as_result(drafts[-1], draft) if drafts else draft)
    return drafts


def _as_result(search: StageDraft, click: StageDraft) -> StageDraft:
    """A click on what was just searched for takes the same value."""
    stage, op = click.stage, click.stage.op
    if not (search.stage.locator.role == "field" and search.slots and isinstance(op, Invoke | Pick)):
        return click
    typed = search.slots[0]
    if len(typed.example) < 3 or plain(typed.example) not in click.label or op.locator.role == "button":
        return click
    pick = Pick(locator=op.locator, slot=typed.name, action=op.action)
    return StageDraft(
        stage.replace(op=pick, purpose="lead" if stage.after != stage.before else "do"), [], click.said
    )


def _types_on(earlier: StageDraft, later: StageDraft) -> bool:
    """Whether both are bursts of typing into the document."""
    return earlier.stage.locator.role == later.stage.locator.role == "document"


def _next(places: Sequence[Place]) -> tuple[int, StageDraft | None]:
    """How many of these steps belong together, and the stage that they come to, if any."""
    here, step = places[0], places[0].step
    then = places[1] if len(places) > 1 else None
    typing = _typing_after(places)
    fills = typing is not None and (typing is here or _readies_field(here, typing))
    count = places.index(typing) + 1 if typing and fills else 1
    if re.fullmatch(CELLS, step.target) and (fills or step.role in INPUTS) and here.before.layer == "window":
        cell = _slot(here, "item", "cell", places[count - 1].step.text or "", required=True)
        is_entered = count < len(places) and places[count].step.keys in ("", "enter", "tab")
        pick = Pick(locator=Locator(role="cell"), slot=cell.name)  # by a spreadsheet's name box
        return count + is_entered, _draft(here, pick, "lead", cell)
    if typing and fills:
        return count, _typed(here, typing)
    if step.action == "key":
        return 1, _pressed(here, then)
    if step.action == "drag":
        return 1, _dragged(here)
    if then and _opens_list(here, then):
        return 2, _chosen(here, then)
    if then and _only_looks(step, then.step):
        then.before, then.panel, then.depth = here.before, here.panel, here.depth
        return 1, None
    if _is_item(here):
        return 1, _picked(here)
    return 1, _submenu_entry(here, then) or _toggled(here) or _invoked(
        here, _purpose(here, then, bool(typing))
    )


def _typing_after(places: Sequence[Place]) -> Place | None:
    """The typing that the first step is, or leads to with nothing between but keys that clear a field."""
    here = places[0]
    rest = places[1:] if here.step.point else places
    found = next((place for place in rest if place.step.keys not in _CLEARS), None)
    if found is None or found.step.action != "type":
        return None
    has_own_goal = here.depth and found.step.narration != here.step.narration and goal(found.step.narration)
    return None if has_own_goal else found


def _draft(place: Place, op: Op, purpose: Purpose = "do", *slots: Slot) -> StageDraft:
    stage = Stage(before=place.before, op=op, purpose=purpose, step=place.index)
    return StageDraft(stage, list(slots), place.step.narration)


def _slot(place: Place, kind: Kind, label: str, example: str, **fields: object) -> Slot:
    given = {"name": str(place.index), "about": place.step.narration, **fields}
    return Slot(kind=kind, label=label.strip(" :*"), example=example, **given)


def _setting(place: Place, locator: Locator, slot: Slot, template: str = "{}") -> StageDraft:
    op = Set(locator=locator, slot=slot.name, template=template, is_focused=not place.step.point)
    draft = _draft(place, op, "do", slot)
    draft.others = _others(place) if locator.role != "document" else []
    return draft


def _others(place: Place) -> list[StageDraft]:
    """A stage for each box, field, list and group of options on a step's page."""
    found: list[StageDraft] = []
    for control in [] if place.depth else place.page:
        if control.role not in (*SWITCHES, *INPUTS) or sum(map(str.isalpha, control.text)) < 2:
            continue
        slot = _slot(place, kind_of(control), control.text, "", taught=False, about="")
        if control.role == "radio button":
            options = [each.text for each in column_of(place.page, control, [control.role])]
            if options[0] != control.text:  # the first stands for its group
                continue
            slot = slot.replace(kind="choice", label="", options=options)
        name, label = f"{place.index}.{len(found)}", control.text if slot.label else ""
        anchors = anchors_of(place.page, control.box.centre)
        locator = Locator(label=label, role=control.role, anchors=anchors, shows=control.value or "")
        found.append(_draft(place, Set(locator=locator, slot=name), "do", slot.replace(name=name)))
    return found


def _readies_field(here: Place, typing: Place) -> bool:
    """Whether a step only readies a field, and is no command or choice of a place in a document."""
    step, typed = here.step, typing.step.box
    if step.action == "key":
        return here.before.layer == "dialog" or typing.is_in_field
    if step.action not in ("click", "double_click") or here.depth or outcome(step) in ("dialog", "closed"):
        return False
    in_line = bool(typed and step.y is not None and typed.top - typed.height <= step.y < typed.bottom + 12)
    if step.role in INPUTS or step.effect == Effect.FIELD_FOCUSED or step.target.endswith(":"):
        return in_line or not typed
    return in_line and step.role != "cell" and (step.action == "click" or here.before.layer == "dialog")


def _typed(here: Place, typing: Place) -> StageDraft:
    place = here if here.step.point else typing
    step, text = place.step, typing.step.text or ""
    template, kind = "{}", usual.kind_of_text(text)
    is_formula = text.startswith("=")
    if is_formula and len(cells := re.findall(CELLS, text)) == 1:
        template, text = text.replace(cells[0], "{}"), cells[0]
    elif kind == "number":
        text = re.findall(NUMBER, text)[0]  # a spin box adds its unit
    label, shows, locator = "", step.target, Locator(role="document")
    if step.point or place.before.layer == "dialog" or (not is_formula and place.is_in_field):
        if control := place.control(INPUTS):
            label, shows = control.text, control.value or ""
        label = label or place.label_of(step.box and step.box.grown(0, 4))
        locator = place.locator(label, "field", shows)
    said = " ".join(dict.fromkeys((here.step.narration, typing.step.narration)))
    hint = step.target if shape_of(step.target) == "text" and len(step.target) > 2 else ""  # inside the field
    unit = next((a.text for a in locator.anchors if abs(a.offset[1]) < 12 and a.offset[0] < 0), "")
    about = " ".join(filter(None, (said, unit, shows if kind == "number" else hint)))
    draft = _setting(place, locator, _slot(place, kind, label or hint, text, about=about), template)
    draft.said = said
    return draft


def _pressed(here: Place, then: Place | None) -> StageDraft | None:
    keys = here.step.keys or ""
    if keys == "tab" or (keys == "enter" and not here.index):
        return None  # fields are reached by their labels
    stays_open = (
        then and here.before.layer == then.before.layer == "dialog" and outcome(here.step) != "dialog"
    )
    if keys == "enter" and stays_open and here.guide.steps[here.index - 1].action == "type":
        return None  # it only ended the typing; pressed again, it might close the dialog too early
    if keys == "escape":
        return _draft(here, Press(keys=keys), "close")
    leads = then and outcome(here.step) in ("dialog", "menu")
    return _draft(here, Press(keys=keys), "lead" if leads else "commit" if keys == "enter" else "do")


def _opens_list(here: Place, then: Place) -> bool:
    step, choice = here.step, then.step
    if here.depth or not (step.action == choice.action == "click" and choice.target):
        return False
    in_dialog = here.before.layer == "dialog" and outcome(step) == "menu"
    is_list = in_dialog or step.effect == Effect.LIST_OPENED or step.role == "combo box"
    return is_list and outcome(choice) != "dialog"


def _chosen(here: Place, then: Place) -> StageDraft:
    label = here.label_of(here.step.box)
    options = then.options(_ENTRIES, [*then.step.near, *here.step.appeared])
    slot = _slot(here, "choice", label, then.step.target, options=options)
    draft = _setting(here, here.locator(label, "combo box", here.step.target), slot)
    draft.said += f" {then.step.narration}"
    return draft


def _only_looks(step: Step, then: Step) -> bool:
    """Whether a step opens a menu, and the next one opens another of the same menu bar."""
    is_level = step.y is not None and then.y is not None and abs(step.y - then.y) < 12
    return (
        is_level
        and step.action == then.action == "click"
        and step.effect == then.effect == Effect.MENU_OPENED
    )


def _is_item(here: Place) -> bool:
    """Whether a click is on the video's own file, row or word, where a user will want another."""
    step, in_window = here.step, here.before.layer == "window"
    if here.depth or step.role in ("button", *SWITCHES) or (not step.target and step.role != "cell"):
        return False
    if step.action != "click" or step.role == "cell" or shape_of(step.target) == "file":
        return True
    if outcome(step) in ("menu", "dialog", "closed") or step.role in INPUTS:
        return False
    if stems(step.target) <= stems(" ".join((here.guide.title, *usual.SETTINGS))):
        return False  # a link to the page that the video is about
    if in_window and any(usual.is_settings(each.target) for each in here.guide.steps[: here.index]):
        return False  # a tab of preferences whose dialog was not seen to open
    if step.effect in _SELECTS:
        return in_window or not step.appeared
    return in_window and shape_of(step.target) != "text"


def _picked(here: Place) -> StageDraft:
    """In a dialog it is a choice among entries. Elsewhere it is an item, which later stages act on."""
    step = here.step
    role = "words" if step.effect == Effect.TEXT_SELECTED and step.role != "cell" else step.role
    action = "click" if step.action == "drag" else step.action
    pick = Pick(locator=Locator(label=step.target, role=role), slot=str(here.index), action=action)
    label = "cell" if role == "cell" else ""
    if here.before.layer == "dialog" and step.action == "click" and shape_of(step.target) != "file":
        return _draft(
            here, pick, "do", _slot(here, "choice", label, step.target, options=here.options(_ENTRIES))
        )
    opens = step.action == "click" and role != "cell" and here.gives_way
    slot = _slot(here, "item", label, step.target, required=not _ANY.search(step.narration))
    return _draft(here, pick.replace(opens=opens), "lead", slot)


def _dragged(here: Place) -> StageDraft:
    step = here.step
    if step.role == "cell" or step.effect in (Effect.TEXT_SELECTED, Effect.CELL_SELECTED):
        return _picked(here)
    start, end = here.locator(step.target, step.role), _dropped_on(here)
    if not end:
        return _draft(here, Drag(locator=start, onto=Locator()))
    item = _slot(here, "item", "", step.target, required=True)
    place = _slot(here, "item", "place", end, name=f"{here.index}.onto", required=True)
    op = Drag(locator=start, onto=Locator(label=end), slot=item.name, onto_slot=place.name)
    return _draft(here, op, "do", item, place)


def _dropped_on(here: Place) -> str:
    """The text at which the drag of a named thing ends."""
    if not ((to := here.step.to) and here.step.target):
        return ""
    page = read_page(here.guide, here.step.before, Box.at(to).grown(300, 90))
    near = [element for element in page if element.text and element.box.grown(10, 50).holds(to)]
    return min(near, key=lambda element: abs(element.box.centre[1] - to[1])).text if near else ""


def _toggled(here: Place) -> StageDraft | None:
    step, label, checked = here.step, here.step.target, here.step.effect.checked
    if step.action != "click" or outcome(step) in ("menu", "dialog") or usual.dismisses(label):
        return None
    is_worded_so = step.role not in ("button", "icon", "link", *INPUTS) and usual.names_state(label)
    if not (step.role in SWITCHES or checked is not None or is_worded_so) or not (
        label or step.role == "switch"
    ):
        return None
    role = step.role if step.role in SWITCHES else "check box"
    if role == "radio button":
        if here.depth or outcome(step) == "page":
            return None  # a menu's entry, perhaps with a round icon
        options = here.options([role])
        texts = [e for e in here.page if e.role == "text" and e.text not in options]
        above = [text for text in texts if step.y and text.box.bottom < step.y]
        heading = max(above, key=lambda text: text.box.bottom).text if above else ""
        slot = _slot(here, "choice", "", label, options=options, about=f"{step.narration} {heading}")
        return _setting(here, here.locator("", role), slot)
    if checked is None:
        box = here.control(SWITCHES)
        checked = not (box and box.checked)
    return _setting(here, here.locator(label, role), _slot(here, "flag", label, ON if checked else OFF))


def _submenu_entry(here: Place, then: Place | None) -> StageDraft | None:
    """The entries of a submenu are alternatives, of which the video's is one, unless they are switches."""
    step = here.step
    if here.depth < 2 or not step.target or outcome(step) in ("menu", "dialog"):
        return None
    is_switch = step.role == "check box" and not step.target[-1].isdigit()
    if is_switch or plain(step.target) in usual.PREPARES or (then and then.step.action == "type"):
        return None
    parent = next(each for each in reversed(here.guide.steps[: here.index]) if each.action != "scroll")
    slot = _slot(here, "choice", parent.target, step.target, options=here.options(_ENTRIES, step.near))
    return _draft(here, Pick(locator=here.locator(step.target, "menu item"), slot=slot.name), "do", slot)


def _invoked(here: Place, purpose: Purpose) -> StageDraft:
    locator = here.locator(here.step.target, "menu item" if here.depth else here.step.role)
    draft = _draft(here, Invoke(locator=locator, action=here.step.action), purpose)
    draft.others = _others(here) if purpose in ("commit", "close") else []
    return draft


def _purpose(here: Place, then: Place | None, leads_to_typing: bool) -> Purpose:
    """What a plain click is for."""
    step, result, in_dialog = here.step, outcome(here.step), here.before.layer == "dialog"
    if not here.depth:
        if usual.dismisses(step.target) or (in_dialog and len(step.target) < 2 and not then):
            return "close"
        is_accepting = usual.accepts(step.target) or plain(step.target) in usual.GOES_ON
        if result == "closed" or (is_accepting and result != "menu"):
            return "lead" if then and result == "dialog" else "commit"
    if then is None:
        return "do"
    if result in ("menu", "dialog") or leads_to_typing or step.effect == Effect.TAB_SHOWN:
        return "lead"
    if in_dialog:
        is_last = usual.dismisses(then.step.target) or then.step.keys == "escape"
        return "commit" if step.role == "button" or is_last else "lead"
    if then.step.action != "click" or (outcome(then.step) == "menu" and then.step.role not in INPUTS):
        return "do"
    # A menu that was not seen to open shows by the next click, which would else have no purpose.
    may_open = not step.target or (here.depth > 0 and step.effect != Effect.MENU_CLOSED)
    lands = then.point and step.changed and step.changed.holds(then.point)
    return "lead" if lands or result == "page" or (may_open and then.step.target) else "do"
