"""Working a dialog or a page of settings: ticking, filling, choosing and confirming."""

import re

import numpy as np

from ...core.actions import Action
from ...core.elements import INPUTS, TOGGLES, Element, plain
from ...core.environment import Observation
from ...screen.elements import find_elements
from ..safety import is_risky
from .finding import input_beside, labelled
from .request import Value, shape_of
from .script import Doing, Lost, Script, front, in_front, popups
from .slots import context_fit, is_for_something_else, kind_of
from .words import closeness, likeness, telling, words

SWITCHES = (*TOGGLES, "switch")
CONFIRMS = ("ok", "save", "insert", "create", "rename", "add", "export", "done", "select", "confirm", "apply")
DISMISSES = ("close", "cancel")
_TALLEST_LINE = 64  # pixels
_COMPLAINT = re.compile(
    r"\b(error|failed|cannot|can't|could not|couldn't|unable|invalid|not (found|valid|allowed)"
    r"|already exists|denied)\b",
    re.IGNORECASE,
)


def state_of(element: Element, seen: Observation) -> bool | None:
    """Whether it is ticked. Some menus keep that from the tree, and then the pixels are read."""
    if element.checked is not None or not (
        element.role in ("menu item", "text") and element.layer < popups(seen)
    ):
        return element.checked
    menu = seen.windows[element.layer].box
    row = element.box._replace(left=menu.left, right=menu.right)
    boxes = [e for e in find_elements(seen.picture, menu, read=False) if e.role == "check box"]
    return next((box.checked for box in boxes if row.holds(box.box.centre)), None)


def set_switch(script: Script, switch: Element, wanted: bool | None) -> Doing[None]:
    """Leave a box that is already right; else click it, and see that it took."""
    state = state_of(switch, script.seen)
    if state is not None and state == wanted:
        if popups(script.seen):
            yield from script.close_menus()
        return
    yield from script.click(switch, f"Turn {'off' if state else 'on'} “{switch.text}”.")
    for _ in range(2):
        same = [
            e for e in in_front(script.seen, script.seen.tree) if (e.box, e.role) == (switch.box, switch.role)
        ]
        if script.changed and not (same and same[0].checked == state):
            return
        if same and same[0].checked != state:
            return
        yield from script.wait("The box has not changed yet.")
    raise Lost(f"“{switch.text}” did not change when it was clicked.")


def write(script: Script, text: str, replace: bool) -> Doing[None]:
    """Type into what has the focus, and read it back where the tree can."""
    clear = [Action(action="key", keys="ctrl+a")] * replace
    field = script.seen.focus
    yield from script.do(f"Type “{text}”.", *clear, Action(action="type", text=text))
    now = script.seen.focus
    same = field and now and now.role in INPUTS and now.box == field.box and now.value is not None
    if same and now and now.value and "\n" not in text and not set(now.value) <= set("•●*"):
        is_number = shape_of(text) == "number"
        if not (words(text) <= words(now.value) if is_number else plain(text) in plain(now.value)):
            raise Lost(f"The field holds “{now.value}” after “{text}” was typed.")
    elif not script.changed and not (field and field.value == text):
        raise Lost(f"Typing “{text}” changed nothing.")
    script.use(text)
    script.typed.add(text)


def confirming_key(seen: Observation) -> str:
    """In a field of several lines, Enter only adds one. Leaving the field is what hands its text over."""
    focus = seen.focus
    return "tab" if focus and focus.role == "field" and focus.box.height > _TALLEST_LINE else "enter"


def fill_in(script: Script, said: str = "", done: frozenset[str] = frozenset()) -> Doing[bool]:
    """Set what the instruction, or else the narrator, names on this page. `done` holds labels to leave."""
    request, any_set = script.request, False
    switches = [e for e in front(script.seen) if e.role in SWITCHES and e.enabled and e.text not in done]
    answered = words(
        " ".join([*done, *script.clicked, *script.typed, *(value.text for value in script.used)])
    )

    least = 0.66 if said else 0.75  # of a label's words; more once the task may be done

    def asked(switch: Element) -> float:
        needed = telling(switch.text) - words("show enable use display")
        shared = needed & request.words
        is_enough = len(shared) >= least * len(needed) and (len(needed) > 1 or switch.role == "radio button")
        return len(shared) if is_enough and shared & request.ordered - answered else 0

    switch = max(filter(asked, switches), key=asked, default=None)
    if switch is None and said and switches:
        fits = closeness([request.text, said], [each.text for each in switches]).mean(axis=0)
        fits += [0.3 * (len(telling(e.text)) > 1 and telling(e.text) <= words(said)) for e in switches]
        second, best = sorted([0.0, *fits])[-2:]
        switch = switches[fits.argmax()] if best > max(0.5, second + 0.08) else None
    if switch:
        yield from set_switch(script, switch, request.state_for(switch.text) is not False)
        script.use(switch.text)
        any_set = True
    spare = [value for value in script.unused if value.shape == "number" and not value.is_old]
    for value in script.unplaced() or spare[: bool(said) and not script.typed]:
        any_set |= yield from _place(script, value)
    return any_set


def _place(script: Script, value: Value) -> Doing[bool]:
    shown = front(script.seen)
    option = next((e for e in shown if e.role not in INPUTS and likeness(value.text, e.text) > 0.95), None)
    if option and option.role in (*SWITCHES, "list item", "cell"):
        yield from script.click(option, f"The instruction asks for “{option.text}”.")
        script.used.add(value)
        return True

    labels = list({element.text: 0 for element in shown})
    meant = dict(zip(labels, np.maximum(closeness([script.request.text], labels)[0] - 0.2, 0), strict=True))

    def fit(element: Element) -> float:
        return context_fit(value, element.text) + script.request.share_of(element.text) + meant[element.text]

    if is_for_something_else(value, words(" ".join(element.text for element in shown))):
        return False
    inputs = [e for e in shown if e.role in INPUTS and e.enabled and _suits(e, value)]
    inputs = [e for e in inputs if e.value not in script.typed]
    if not in_front(script.seen, script.seen.tree):
        beside = (
            (label, input_beside(label, script.seen))
            for label in shown
            if label.role == "text" and fit(label) >= 0.3
        )
        inputs += [field.replace(text=label.text) for label, field in beside if field]
    field = max(inputs, key=lambda element: fit(element) + 0.4 * element.focused, default=None)
    if field is None or (fit(field) < 0.5 and not (field.focused and script.own_dialogs())):
        # Looking into a list changes nothing, so a few may be tried.
        for box in sorted((e for e in inputs if e.role == "combo box"), key=fit, reverse=True)[:3]:
            if (yield from _enter(script, box, value)):
                return True
        return False
    return (yield from _enter(script, field, value))


def _enter(script: Script, field: Element, value: Value) -> Doing[bool]:
    if likeness(value.text, field.value or "") < 1:
        yield from script.click(field, f"“{field.text}” may be the place for “{value.text}”.")
        if field.role != "combo box":
            yield from write(script, value.text, replace=True)
            yield from script.press("tab", "Leave the field, so that it takes the value.")
        elif popups(script.seen) and (option := labelled(value.text, script.seen)):
            yield from script.click(option, f"Choose “{option.text}”.")
        else:
            yield from script.close_menus()
            return False
    script.used.add(value)
    return True


def _suits(field: Element, value: Value) -> bool:
    numeric = field.role == "spin button" or kind_of(field.value or "") == "number"
    return field.role == "combo box" or not (field.value or numeric) or numeric == (value.shape == "number")


def closing_button(seen: Observation) -> Element | None:
    """The button that accepts the front dialog, or else the one that closes it."""
    buttons = [e for e in front(seen) if e.enabled and e.role in ("button", "text") and not is_risky(e.text)]
    buttons = [e for e in buttons if e.role == "button" or e.source == "pixels"]
    for name in (*CONFIRMS[:-1], "close", "apply"):
        named = [
            e for e in buttons if plain(e.text) == name or (e.role == "button" and _starts(e.text, name))
        ]
        if named:
            return max(named, key=lambda button: button.box.bottom)
    return next((e for e in buttons if re.match(r"(use|keep) .*format", plain(e.text))), None)


def _starts(label: str, name: str) -> bool:
    return (
        name in ("create", "save")
        and plain(label).startswith(f"{name} ")
        and not label.endswith(("...", "…"))
    )


def heed_complaints(script: Script) -> None:
    """Give up if the front dialog reports a failure. A page of settings may speak of errors too."""
    texts = [script.seen.title, *(element.text for element in front(script.seen) if element.role == "text")]
    for text in texts:
        if _COMPLAINT.search(text) and "undo" not in text and (len(texts) < 8 or "not found" in text.lower()):
            raise Lost(f"The application says: “{text}”")


def close_dialog(script: Script) -> Doing[None]:
    """Accept the front dialog, unless it reports a failure."""
    dialog = script.own_dialogs()[0]
    heed_complaints(script)
    if button := closing_button(script.seen):
        yield from script.click(button, f"Finish the dialog with “{button.text}”.")
    elif any(plain(element.text) in ("cancel", "no") for element in front(script.seen)):
        raise Lost(f"The dialog “{dialog.title}” asks something that I have no answer to.")
    elif dialog.box.bottom > len(script.seen.picture):
        yield from script.press("enter", "Accept the dialog, whose buttons are off the screen.")
    else:
        yield from script.press("escape", "Close the dialog.")
    if not script.changed and len(script.own_dialogs()) > 1:
        yield from script.press("escape", "A notice behind the dialog holds it up.")
    elif script.own_dialogs()[:1] == [dialog]:
        yield from script.wait("The dialog is still open.")


def close_dialogs(script: Script) -> Doing[None]:
    for _ in range(4):
        if not script.own_dialogs():
            return
        yield from close_dialog(script)
    if dialogs := script.own_dialogs():
        raise Lost(f"The dialog “{dialogs[0].title}” stays open.")
