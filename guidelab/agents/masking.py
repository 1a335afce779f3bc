"""Keeps the secrets of one episode out of its record, and so out of all that is made from the record."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from rapidfuzz import fuzz

from ..core.actions import CLICKS, Action
from ..core.elements import Element
from ..core.environment import Observation
from ..core.geometry import Box, Point
from ..core.keys import key_names
from ..core.pictures import Picture, bounds
from ..core.records import Record
from ..core.secrets import MASK, mask, names_secret, secret_spans

_ONE_LINE = 60  # pixels; in a taller element only the lines that show a secret are covered
_SHORTEST_MISREAD, _LIKENESS = 6, 75  # letters; percent
_COVER = (40, 40, 40)
# The fields that may hold a secret. An episode's `turns` are not here, as each is masked when it is made.
_MASKED_FIELDS = {
    *("instruction", "app", "reason", "knowledge", "error"),  # of an episode
    *("thought", "reasoning", "reply", "actions", "marks", "warnings"),  # of a turn
    *("text", "target", "message", "recovery", "detail"),  # of an action and a problem
}
T = TypeVar("T")


class Secrets:
    """Masks text that has the form of a secret, and text that was seen to go into a password field."""

    def __init__(self, known: Iterable[str] = (), reads_pixels: bool = True) -> None:
        self.known = set(known)
        self._reads_pixels = reads_pixels
        self._was_typed = False
        self._clicked: Point | None = None  # since then the focus has not been moved by a key

    def notice(self, action: Action, seen: Observation) -> Action:
        """Learn from an action that is about to be sent. Returns it as it may be recorded."""
        if action.point and action.action in (*CLICKS, "type"):
            self._clicked = action.point
        if action.action == "key":
            keys = [key for key in key_names(action.keys or "") if key != "shift"]
            if all(len(key) == 1 for key in keys) and self._in_secret_field(action, seen):
                return action.replace(keys=MASK)
            self._clicked = None if {"tab", "enter"} & set(keys) else self._clicked
        elif action.action == "type":
            first, *later = _entries(action)
            found = _by_form(action.text or "")
            found += [first] if self._in_secret_field(action, seen) else []
            if later:
                self._clicked = None
                found += later if self._secret_fields(seen) else []
            self.known.update(found := [each for each in found if each.strip()])
            self._was_typed |= bool(found)
        return self.masked(action)

    def notice_after(self, action: Action, after: Observation) -> None:
        """Learn from the screen after typing, where a password field or prompt may only now show."""
        if action.action != "type" or not (focus := after.focus):
            return
        if _is_secret_field(focus) and (action.text or "").isprintable():
            self.known.update(filter(str.strip, _entries(action)))
        # A terminal may have asked between two lines of the text, and does not show the answer.
        shown = (focus.value or "") if focus.role == "document" else ""
        if any(map(_is_prompt, shown.splitlines())):
            self.known.update(entry for entry in _entries(action)[1:] if entry.strip() not in shown)

    def suspect(self, action: Action, seen: Observation) -> None:
        """Take typed text for a secret if it was not sent and the screen has a password field."""
        if action.action == "type" and self._secret_fields(seen):
            self.known.update(filter(str.strip, _entries(action)))

    def in_text(self, text: str) -> str:
        # A model's reply spells a typed secret as JSON or Python does.
        spelled = {each.replace("\\", "\\\\").replace(q, f"\\{q}") for each in self.known for q in "\"'"}
        return mask(text, self.known | spelled) if text else text

    def masked(self, record: T) -> T:
        """A copy of an episode, a turn or any part of one, without its secrets."""
        value: Any = record
        if isinstance(value, str):
            value = self.in_text(value)
        elif isinstance(value, Element):
            value = self._in_element(value)
        elif isinstance(value, Record):
            fields = _MASKED_FIELDS.intersection(vars(value))
            value = value.model_copy(update={name: self.masked(getattr(value, name)) for name in fields})
        elif isinstance(value, tuple):
            value = tuple(map(self.masked, value))
        elif isinstance(value, dict):
            value = {name: self.masked(each) for name, each in value.items()}
        return value

    def in_picture(self, seen: Observation) -> Picture:
        """The screen's picture, with a dark bar over each element that shows a secret."""
        showing = [element for element in seen.tree if self._in_element(element) != element]
        boxes = [element.box for element in showing if element.box.height <= _ONE_LINE]
        if len(boxes) < len(showing) or (self._reads_pixels and (self._was_typed or not seen.tree)):
            shown = [secret for e in showing for secret in _by_form(f"{e.text}\n{e.value or ''}")]
            read = [element for element in seen.elements if element.source == "pixels"]
            lines = [e.box for e in read if self._in_element(e) != e or _resembles(e.text, shown)]
            boxes += lines + [e.box for e in showing if not any(e.box.holds(line.centre) for line in lines)]
        picture = seen.picture.copy() if boxes else seen.picture
        for box in boxes:
            picture[box.grown(3).within(bounds(picture)).slices] = _COVER
        return picture

    def _in_element(self, element: Element) -> Element:
        text, value = self.in_text(element.text), element.value and self.in_text(element.value)
        if element.source == "pixels" and _resembles(text, self.known):
            text = MASK
        if value and _is_secret_field(element) and any(map(str.isalnum, value)):
            value = MASK
        return element.model_copy(update={"text": text, "value": value})

    def _in_secret_field(self, action: Action, seen: Observation) -> bool:
        if names_secret(action.target):
            return True
        if field := (seen.at(action.point) if action.point and seen.tree else seen.focus):
            return _takes_secret(field)
        # With no tree, the label near the last click tells. After Tab, any on the screen does.
        near = self._secret_fields(seen)
        return any(self._clicked is None or _field_of(label).holds(self._clicked) for label in near)

    def _secret_fields(self, seen: Observation) -> list[Element]:
        if seen.focus or not self._reads_pixels:
            return [element for element in seen.tree if _takes_secret(element)]
        return [element for element in seen.elements if element.secret or names_secret(element.text)]


def _is_secret_field(element: Element) -> bool:
    return element.secret or (element.role == "field" and names_secret(element.text))


def _takes_secret(element: Element) -> bool:
    """Whether it is a password field, or a terminal whose last line asks for a password."""
    last_line = (element.value or "").rstrip().rpartition("\n")[2]
    return _is_secret_field(element) or (element.role == "document" and _is_prompt(last_line))


def _is_prompt(line: str) -> bool:
    """Such as `[sudo] password for ada:`."""
    return line.rstrip().endswith((":", "：")) and names_secret(line)


def _entries(action: Action) -> list[str]:
    """The parts of a typed text between its tabs and line breaks, each of which may go into another field."""
    return re.split(r"[\t\r\n]", action.text or "")


def _field_of(label: Element) -> Box:
    """Where a label's field may lie: on it, on its right, or below."""
    box, line = label.box, min(label.box.height, 24)
    return Box(box.left - 2 * line, box.top - line, box.right + 40 * line, box.bottom + 3 * line)


def _by_form(text: str) -> list[str]:
    return [text[start:stop] for start, stop in secret_spans(text)]


def _resembles(read: str, secrets: Iterable[str]) -> bool:
    """Whether OCR's text is nearly a secret: it misreads letters, and a long secret is wrapped or cut off."""
    return any(
        min(len(read), len(secret)) >= _SHORTEST_MISREAD and fuzz.partial_ratio(read, secret) >= _LIKENESS
        for secret in secrets
    )
