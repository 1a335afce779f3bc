"""What a run has seen of its own work, and the outcome that this allows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...core.actions import Action
from ...core.changes import moved_area
from ...core.elements import Element
from ...core.environment import Observation
from ...core.geometry import Box
from ..episode import Decision
from .sight import front, likeness, views

_COMPLAINT = re.compile(
    r"\b(error|failed|cannot|can['’]t|could not|couldn['’]t|unable|invalid|not (found|valid|allowed)|denied"
    r"|already (exists|taken|in use)|is required|must (be|not|have|contain)"
    r"|please (fill|enter|select|check))\b|\bno (match|occurrence|replacement|result)",
    re.IGNORECASE,
)


@dataclass
class Confirmations:
    confirmed: list[str] = field(default_factory=list)
    unconfirmed: list[str] = field(default_factory=list)
    has_acted: bool = False  # whether anything was done that cancelling a dialog may not take back

    def note(self, claim: str, is_seen: bool) -> None:
        (self.confirmed if is_seen else self.unconfirmed).append(claim)

    def verdict(self, undone: str = "") -> Decision:
        """`undone` says why the run stopped short, if it did."""
        seen = f"Seen on the screen: {'; '.join(self.confirmed)}." if self.confirmed else ""
        unseen = f"Not confirmed: {'; '.join(self.unconfirmed)}." if self.unconfirmed else ""
        if undone and not self.has_acted:
            return giving_up(undone)
        if not (undone or seen or unseen):
            unseen = "The guide's steps changed nothing that can be checked."
        ending = "partial" if undone else "unverified" if unseen else None
        text = " ".join(filter(None, (undone, unseen, seen)))
        return Decision(actions=(Action(action="done", text=text),), ending=ending, thought=text)


def giving_up(reason: str) -> Decision:
    return Decision(actions=(Action(action="fail"),), thought=reason)


def had_effect(before: Observation, after: Observation, touched: Iterable[Box]) -> bool:
    """Whether anything changed but the look of what was `touched`, which the pointer and the focus alter."""

    def content(seen: Observation) -> list[object]:
        return [*seen.windows, *((each.text, each.value, each.checked) for each in seen.tree)]

    ignored = [box.grown(14) for box in touched]
    return content(before) != content(after) or moved_area(before.picture, after.picture, ignored) is not None


def stays(item: Element, seen: Observation) -> bool:
    """Whether an item's name still shows in its place. That a status bar repeats it makes no difference."""
    there = (each for view in views(seen) for each in view if each.box.within(item.box).area)
    return any(likeness(item.text, each.text) or likeness(item.text, each.value or "") for each in there)


def has_line_break(field: Element | None) -> bool:
    """Whether its text ends with one. A box of several lines takes Enter as text, and commits nothing."""
    return field is not None and (field.value or "").endswith("\n")


def complaint(before: Observation, after: Observation) -> str:
    """A message of failure that was not there before."""
    texts = [after.title, *(each.text for each in front(after) if each.role in ("text", "button"))]
    # A warning that asks first ("You cannot undo this") is no failure.
    messages = [text for text in texts if _COMPLAINT.search(text) and "undo" not in text]
    old = {before.title, *(each.text for each in before.elements)} if messages else set()
    return next((text for text in messages if text not in old), "")


def is_unsaved(seen: Observation) -> bool:
    """By the mark that editors put in their title."""
    return bool(re.search(r"^[*•●]|\S ?\*( |$)|\[modified\]", seen.title))
