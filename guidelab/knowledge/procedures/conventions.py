"""What the labels of English interfaces, and the words of narrators, tell by convention."""

import re

from ...core.elements import TOGGLES, Element
from ...core.text import plain, words
from .records import Kind

SWITCHES = (*TOGGLES, "switch")
CELLS = r"\$?[A-Z]{1,3}\$?\d{1,6}(?::\$?[A-Z]{1,3}\$?\d{1,6})?"
NUMBER = r"[-+]?\d+(?:[.,]\d+)*"
# Buttons that accept a dialog or a form, the likeliest first.
ACCEPTS = (
    *("ok", "save", "submit", "create", "insert", "add", "rename", "export", "done", "finish"),
    *("confirm", "update", "select", "apply"),
)
DISMISSES = ("close", "cancel")
GOES_ON = ("next", "continue")
# Commands and keys that only prepare for another.
PREPARES = ("copy", "cut", "select all", "ctrl+c", "ctrl+x", "ctrl+a", "ctrl+home", "ctrl+end", "home", "end")
SETTINGS = ("preferences", "settings", "options", "configure", "properties")

_SHAPES = {
    "cells": CELLS,
    "number": rf"{NUMBER} ?[^\W\d]{{0,7}}[%\"″°]?",
    "date": r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d",
    "email": r"\S+@\S+\.\w+",
    "address": r"\w+://\S+|www\.\S+|[\w.-]+\.(?:com|org|net|edu|gov|io)(?:/\S*)?",
    "file": r"[^\s/]*[\w)](?: [^\s/]+){0,4}\.[A-Za-z][A-Za-z\d]{0,7}|[~.]?/\S+",
}
_ASIDE = re.compile(
    r"\b(also|too|as well|while (we|you|i|it)|by the way|optional\w*|if you|you (can|could|might|may)"
    r"|lets you|i (like|prefer) to|bonus|tip)\b",
    re.IGNORECASE,
)


def shape_of(text: str) -> str:
    """One of cells, number, date, email, address, file and text."""
    return next((shape for shape, form in _SHAPES.items() if re.fullmatch(form, text.strip())), "text")


def kind_of(control: Element) -> Kind:
    """The kind of value that a field, list or box takes."""
    if control.role in SWITCHES:
        return "flag"
    return "choice" if control.role == "combo box" else kind_of_text(control.value or "")


def kind_of_text(text: str) -> Kind:
    shape = shape_of(text)
    return "number" if shape == "number" else "file" if shape == "file" else "text"


def accepts(label: str) -> bool:
    return next(iter(words(label)), "") in ACCEPTS and not asks_more(label)


def dismisses(label: str) -> bool:
    return plain(label) in DISMISSES


def asks_more(label: str) -> bool:
    return label.rstrip().endswith(("..", "…"))


def is_settings(label: str) -> bool:
    return any(word in SETTINGS for word in words(label)[-1:])


def names_state(label: str) -> bool:
    """Whether it is worded as the label of a switch."""
    return bool(re.match(r"(show|hide|enable|disable|allow|always) \w", plain(label)))


def is_aside(narration: str) -> bool:
    """Whether the narrator offers something as an extra."""
    return bool(_ASIDE.search(narration))
