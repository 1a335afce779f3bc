"""Setting a control: read it, change it if need be, and read it back.

Each function says whether the value was read back. One that is read back as something else raises `Lost`.
"""

import re
from collections.abc import Callable
from dataclasses import replace

import cv2
from rapidfuzz import fuzz

from ...core.actions import Action
from ...core.elements import INPUTS, TOGGLES, Element
from ...core.environment import Observation
from ...core.geometry import Box
from ...core.text import plain, squeezed
from ...knowledge.procedures.conventions import NUMBER, shape_of
from ...screen.elements import find_elements
from ...screen.ocr import read_line
from .exploring import Look, scroll_for
from .locating import items_named, locate_item, miss, name_box
from .script import Doing, Lost, Script
from .sight import in_front, is_blank, likeness, pixels, popups

_REDRAWN = 20  # the mean change of levels when a box is ticked
_READ = 85  # percent of a typed text that OCR must find
_TALLEST_LINE = 64  # pixels


def tick_of(control: Element, seen: Observation) -> bool | None:
    """The state of its box, if it has one. Some menus keep that from the tree."""
    if control.checked is not None or not popups(seen):
        return control.checked
    return next((each.checked for each in _row(control, seen) if each.checked is not None), None)


def _row(entry: Element, seen: Observation) -> list[Element]:
    y = entry.box.centre[1]
    return [e for e in pixels(seen) if e.layer == entry.layer and e.box.top <= y < e.box.bottom]


def state_of(switch: Element, seen: Observation) -> bool | None:
    """Whether it is on. Some menus draw no box beside an entry that is off."""
    if (tick := tick_of(switch, seen)) is not None or not popups(seen):
        return tick
    menu, middle = seen.windows[switch.layer].box, switch.box.centre[1]
    text = min((each.box.left for each in _row(switch, seen) if len(each.text) > 1), default=menu.left)
    return False if is_blank(Box(menu.left + 6, middle - 5, text - 3, middle + 5), seen) else None


def set_switch(
    script: Script, switch: Element, wanted: bool, again: Callable[[], Doing[Element | None]]
) -> Doing[bool]:
    """`again` finds it once more, opening its menu if it is in one."""
    state, label = state_of(switch, script.seen), switch.text
    if switch.source == "tree" and switch.role not in TOGGLES and switch.checked is None and wanted:
        state = None if state else state  # what looks like a tick may be a command's icon
    for _ in range(2):
        if state == wanted:
            break
        before = script.seen
        yield from script.click(switch, f"Turn {'on' if wanted else 'off'} “{label}”.")
        found, was = (yield from again()), state
        if found and was is not None and state_of(found, script.seen) == was and not popups(script.seen):
            yield from script.wait("It has not changed yet.")
            found = yield from again()
        state = state_of(found, script.seen) if found else None
        if state is None and was is not None:
            has_new_mark = found and not was and popups(script.seen)
            if has_new_mark or (not popups(before) and _is_redrawn(switch, before, script.seen)):
                state = not was
        if found is None or state is None or state == was:
            break
        switch = found
    yield from script.close_menus()
    if state is not None and state != wanted:
        raise Lost(f"“{label}” stays {'on' if state else 'off'}.")
    return state == wanted


def _is_redrawn(switch: Element, before: Observation, after: Observation) -> bool:
    """Whether its box has changed by more than the pointer's highlight does, while its label stayed."""
    box = switch.box._replace(right=switch.box.left + switch.box.height)
    label = switch.box._replace(left=box.right + 4)

    def change(part: Box) -> float:
        return float(cv2.absdiff(before.picture[part.slices], after.picture[part.slices]).mean())

    return label.area > 0 and change(box) > _REDRAWN > change(label)


def choose(script: Script, box: Element, value: str, again: Look) -> Doing[bool]:
    """From a drop-down list."""
    if likeness(value, box.value or "") == 1:
        return True
    yield from script.click(box, f"Open the list for “{value}”.")
    focus = script.seen.focus
    if not popups(script.seen) and focus and focus.role == "field" and not locate_item(value, script.seen):
        return (yield from fill(script, focus, value))

    def look() -> Element | None:
        return locate_item(value, script.seen)

    option = look() or (yield from scroll_for(script, look, (box.box.centre[0], box.box.bottom + 20)))
    if option is None:
        raise Lost(miss(f"“{value}” in the list", items_named(value, script.seen)))
    yield from script.click(option, f"Choose “{option.text}”.")
    now = again() or _at(box, script.seen)
    shown = [now.value or "", now.text] if now else []
    if any(likeness(option.text, text) for text in [*shown, _text_in(box.box, script.seen)]):
        return True
    if now and now.source == "tree" and now.value:
        raise Lost(f"The list shows “{now.value}” after “{value}” was chosen.")
    return False


def fill(script: Script, field: Element | None, text: str, leave: bool = True) -> Doing[bool]:
    """Type in place of what a field holds, or with none, what has the focus. `leave` hands it over."""
    if field and field.source == "tree" and field.value == text:
        return True
    if field and not field.focused:
        yield from script.click(field, f"Go to “{field.text}”." if field.text else "Go to the field.")
    focus, before = script.seen.focus, script.seen
    if focus and focus.role == "document" and (field is None or not focus.box.overlap(field.box) > 0.5):
        raise Lost("The field has not opened, so the text would go into the document.")
    keys = Action(action="type", text=text) if text else Action(action="key", keys="backspace")
    yield from script.do(f"Type “{text}”.", Action(action="key", keys="ctrl+a"), keys)
    field = script.seen.focus if focus and focus.role in (*INPUTS, "document") else field
    is_read = _reads_back(field, text, before, script.seen)
    # A spin button takes its number, or puts it within its limits, only when it is left.
    takes_tab = field and field.box.height > _TALLEST_LINE
    if leave and not takes_tab and (shape_of(text) == "number" or not script.dialogs):
        yield from script.press("tab", "Leave the field, so that it takes the value.")
        if field and re.fullmatch(NUMBER, text):
            field = _at(field, script.seen) or field.replace(value=None)
            return _reads_back(field, text, before, script.seen)
    return is_read


def _reads_back(field: Element | None, text: str, before: Observation, seen: Observation) -> bool:
    if field is None:
        return _has_come(text, before, seen)
    if field.secret:
        return len(field.value or "") == len(text)
    if field.source == "tree" and field.value is not None:
        if not (field.value.strip() == text.strip() or _is_number(text, field.value)):
            raise Lost(f"The field holds “{field.value}” after “{text}” was typed.")
        return True
    shown = _text_in(field.box, seen)
    if re.fullmatch(NUMBER, text):
        return _is_number(text, shown) or _is_number(text, _line_in(field.box, seen))
    # A long text runs out of its field, whose rest is then all that shows.
    is_cut = len(shown) >= 12 and fuzz.partial_ratio(squeezed(shown), squeezed(text)) >= _READ
    return fuzz.ratio(squeezed(shown), squeezed(text)) >= _READ or is_cut or _has_come(text, before, seen)


def _is_number(text: str, shown: str) -> bool:
    """A field adds decimals and a unit of its own."""
    numbers = re.findall(r"-?\d+(?:[.,]\d+)?", shown)[:1] if re.fullmatch(r"-?\d+(\.\d+)?", text) else []
    return any(float(number.replace(",", ".")) == float(text) for number in numbers)


def write(script: Script, text: str, at_end: bool, over: str = "") -> Doing[bool]:
    """Type into the document: `over` the selected words, at its cursor, or on a new line at the end."""
    before, focus = script.seen, script.seen.focus
    if popups(before):
        raise Lost("A menu is open where the text should be typed.")
    is_empty = focus is not None and focus.value == ""
    if at_end and not is_empty:
        yield from script.press("ctrl+end", "Go to the end of the text.")
        if focus and focus.value and not focus.value.endswith("\n"):
            yield from script.press("enter", "Begin a line.")
    yield from script.do(f"Type “{text}”.", Action(action="type", text=text))
    now = script.seen.focus
    if over and focus and focus.value and now and now.value and over in focus.value:
        return _is_replaced(over, text, focus.value, now.value)
    if now and now.value and text in now.value and not (focus and focus.value == now.value):
        return True
    return _has_come(text, before, script.seen)


def is_being_edited(text: str, seen: Observation) -> bool:
    """Whether a one-line editor has the focus and holds just this text, as while a file is being named."""
    focus = seen.focus
    return focus is not None and focus.value == text and focus.box.height <= _TALLEST_LINE


def _is_replaced(old: str, new: str, before: str, after: str) -> bool:
    """Whether one occurrence was, and nothing else. The tree gives only the start of a long text."""
    places = re.finditer(re.escape(old), before)
    wanted = (before[: place.start()] + new + before[place.end() :] for place in places)
    is_cut = len(before) == len(after)
    return any(each == after or (is_cut and after.startswith(each[: len(after)])) for each in wanted)


def go_to_cells(script: Script, name: str) -> Doing[bool]:
    """By a spreadsheet's name box. A column's letter or a row's number stands for its first cell."""
    address = f"{name}1" if name.isalpha() else f"A{name}" if name.isdigit() else name
    is_typed = yield from fill(script, name_box(script.seen), address, leave=False)
    yield from script.press("enter", "Go there.")
    box = name_box(script.seen)
    # For a range, the box may show its first cell or its size.
    return bool(is_typed and box and (":" in address or likeness(address, box.value or "")))


def select_words(script: Script, text: str) -> Doing[None]:
    """From their first letter to their last, which a double click would do only for one word."""
    drawn = replace(script.seen, tree=())
    if (words := locate_item(text, drawn)) is None:
        raise Lost(miss(f"“{text}”", items_named(text, drawn)))
    if text.isalnum():
        yield from script.click(words, f"Select “{text}”.", "double_click")
        return
    y = words.box.centre[1]
    first = Action(action="click", x=words.box.left + 1, y=y)
    yield from script.do(f"Select “{text}”.", first, first.replace(x=words.box.right, keys="shift"))


def _has_come(text: str, before: Observation, seen: Observation) -> bool:
    """Whether OCR finds a text, apart from its neighbours, more often than before."""

    def count(screen: Observation) -> int:
        shown = plain(" ".join(e.value or e.text for e in pixels(screen)))
        wanted = plain(text)
        if exact := len(re.findall(rf"(?<!\w){re.escape(wanted)}(?!\w\w)", shown)):
            return exact
        return int(len(wanted) > 7 and fuzz.partial_ratio(squeezed(wanted), squeezed(shown)) >= _READ + 5)

    return count(seen) > count(before)


def _at(element: Element, seen: Observation) -> Element | None:
    """The same control in a later look at the tree."""
    kin = (each for each in in_front(seen, seen.tree) if each.role == element.role)
    return next((each for each in kin if each.box.overlap(element.box) > 0.6), None)


def _text_in(box: Box, seen: Observation) -> str:
    around = find_elements(seen.picture, box.grown(120, 40))
    inside = (e for e in around if e.box.within(box).area > 0.3 * min(e.box.area, box.area))
    return " ".join(element.text for element in inside if element.text)


def _line_in(box: Box, seen: Observation) -> str:
    """A lone digit is easily taken for an icon, so the start of the field is read as it is."""
    start = box.grown(-3)._replace(right=min(box.right - 3, box.left + 2 * box.height))
    return read_line(seen.picture, start, box.height / 3).text if start.area else ""
