"""Which of the instruction's values is typed in place of each of the video's."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from .request import CELL, Request, Value, shape_of
from .words import words

# A value of the first shape may stand in for one of the second.
_STANDS_IN = {("range", "cell"), ("cell", "range"), ("name", "file"), ("file", "name"), ("file", "address")}
_STANDS_IN |= {("email", "name"), ("name", "email"), ("address", "file"), ("colour", "name")}
_ANY_TEXT = words(
    "name title text word words phrase label value caption line sentence term string number file note remark"
    " title heading message subject tag folder page document"
)
_MOST_SLOTS, _MOST_VALUES = 4, 7  # that are weighed together
_SEARCH = words("find search")
_FUNCTIONS = {
    "SUM": r"sum|total|add up",
    "AVERAGE": r"average|mean",
    "MEDIAN": r"median",
    "MAX": r"max|maximum|largest|highest|biggest",
    "MIN": r"min|minimum|smallest|lowest",
    "COUNT": r"count|how many",
}


@dataclass(frozen=True)
class Slot:
    """A text that the video typed, or a reference within its formula."""

    text: str
    label: str = ""  # of its field
    said: str = ""
    seeks: bool = False  # it is looked for in the document, so its value may well be on the screen


def kind_of(typed: str) -> str:
    """The shape of a text in a field, which may have a unit or have been read in part."""
    if re.fullmatch(r"-?\d[\d.,]* ?([a-z]{1,7}|[%\"″°])?", typed.strip()):
        return "number"
    return "address" if "://" in typed else "formula" if typed.startswith("=") else shape_of(typed)


def with_unit(value: Value, held: str) -> str:
    """A length with its unit, for a field that shows one and so converts others."""
    unit = re.match(r"(cm|mm|pt|in(?=ch))|(centi|milli)met", value.after)
    if value.shape == "number" and unit and re.search(r"\d ?(cm|mm|pt|in|[\"″])$", held):
        return f"{value.text}{unit[1] or unit[2][0] + 'm'}"
    return value.text


def pieces(typed: str, request: Request) -> list[str]:
    """The parts of a typed text that another value may replace."""
    if typed.startswith("=") and not any(value.shape == "formula" for value in request.values):
        return re.findall(rf"{CELL}(?::{CELL})?", typed.upper())
    return [typed]


def with_function(formula: str, request: Request) -> str:
    """A formula with the function that the instruction asks for."""
    asked = [
        name for name, said in _FUNCTIONS.items() if re.search(rf"\b({said})\b", request.text, re.IGNORECASE)
    ]
    shown = re.match(r"=([A-Z]+)\(", formula.upper())
    if shown and shown[1] in _FUNCTIONS and asked and shown[1] not in asked:
        return f"={asked[0]}({formula[shown.end() :]}"
    return formula


def assign(
    slots: Sequence[Slot], values: Sequence[Value], known: frozenset[str], is_shown: Callable[[Value], bool]
) -> dict[int, Value]:
    """The value for each slot that has one, by index. `known` holds the words of the guide and the screen."""
    slots, values = slots[:_MOST_SLOTS], sorted(values, key=lambda value: not value.firm)[:_MOST_VALUES]
    values = sorted(values, key=lambda value: value.start)
    if sum(value.firm and value.shape == "name" and not is_shown(value) for value in values) >= len(slots):
        values = [value for value in values if value.firm or value.shape != "name"]
    fits = np.zeros((len(slots), len(values) + len(slots)))  # the further columns leave a slot as it is
    for row, slot in enumerate(slots):
        for column, value in enumerate(values):
            if fit := _fit(slot, value, known):
                if slot.seeks or (value.shape in ("name", "file") and len(values) > 1):
                    present = value.is_old + 0.8 * is_shown(value)
                    fit += present if slot.seeks else -0.6 * present
                fits[row, column] = max(0.1, fit + 0.2 * (row + 1) * (column + 1) / len(values) / len(slots))
                fits[row, column] -= 0.02 * column / len(values) + 0.21 * row / len(slots)
    best = max(
        permutations(range(fits.shape[1]), len(slots)),
        key=lambda columns: sum(fits[pair] for pair in enumerate(columns)),
    )
    return {row: values[column] for row, column in enumerate(best) if fits[row, column] > 0}


def context_fit(value: Value, label: str) -> float:
    """How well the words around a value name a field, as "rows" does in "6 rows"."""
    wanted = words(label) - words(value.text)
    before = re.split(r",|\band\b", value.before)[-1]  # what stands earlier belongs to another value
    after = re.sub(r"^\W*(as|for|in) (the |its |an? )?", "", value.after.strip())
    next_word, last_words = " ".join(after.split()[:1]), " ".join(before.split()[-2:])
    near = 2 * len(wanted & words(next_word)) + 1.5 * len(wanted & words(last_words))
    return near + 0.5 * len(wanted & words(f"{before} {after}"))


def is_for_something_else(value: Value, known: frozenset[str]) -> bool:
    """`the password "tulip"` is only for a field that has to do with passwords."""
    kind = re.search(r"\b(?:the|with an?) (\w+)\W*$", value.before, re.IGNORECASE)
    named = kind and kind[1].lower() in ("called", "named")
    return bool(kind and not named and value.shape == "name" and not words(kind[1]) <= known | _ANY_TEXT)


def _fit(slot: Slot, value: Value, known: frozenset[str]) -> float:
    shape = kind_of(slot.text)
    unread = len(slot.text) <= 2 and shape == "name" and value.firm  # too short to tell its kind
    if value.shape != shape and (value.shape, shape) not in _STANDS_IN and not unread:
        return 0.0
    if not value.firm and value.shape == "name" and words(value.text) <= known | _ANY_TEXT:
        return 0.0
    if is_for_something_else(value, known):
        return 0.0
    if value.is_old and not slot.seeks and value.shape == "number":
        return 0.0
    named = re.search(r"\b(called|named|titled|it|as|to)\W*$", value.before) is not None
    fit = 1 + 2 * (value.shape == shape) + 2.5 * value.firm + 0.7 * (named and not slot.seeks)
    return fit + context_fit(value, slot.label) + 0.15 * context_fit(value, slot.said)


def is_search(label: str, purpose: str) -> bool:
    """Whether a first field takes what is looked for: by its label, or by what the fields are for."""
    return bool(words(label) & _SEARCH) or bool(words(purpose) & (_SEARCH | words("replace")))
