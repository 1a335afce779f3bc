"""Which guide teaches what an instruction asks for, if any does."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...knowledge.applications import without_names
from ...knowledge.guide import Guide
from ...knowledge.relevance import without_courtesies
from .request import Request, shape_of
from .script import Lost
from .slots import kind_of, pieces
from .words import closeness, implied, meant, telling, words

CLOSING_SAVE = re.compile(
    r"(^|[,.;] |\b(and|then) )save( (it|that|them|the \w+|my \w+))?"
    r"( (over|back|again|too|in place|after\w*|when)\b[\w ']*)?\W*$",
    re.IGNORECASE,
)
_WARNING = re.compile(r"(?i)\b(but )?(do not|don['’]t|never) \w+ (it|them|that|anything( else)?)\s*([.!]|$)")
# Nearly every task speaks of these, so they tell little.
_EMPTY = words(
    "make set change turn use show enable put ok close cancel preferences apply keep give want let go take"
    " always here every whole new add"
)
_EVERYDAY = words(
    "file folder sheet mail tab page text line document table window list browser editor create"
)
_SPEAKS_OF_NUMBER = re.compile(
    r"\d|\b(the|a) (number|value|amount)\b|\bhow (many|much|long|often|wide|big)\b"
)
# What can be done to a thing. A tutorial of one of these is no tutorial of another.
_DEEDS = [
    words(group)
    for group in re.split(
        ",",
        "delete clear trash discard, insert add create new, rename, copy duplicate, move drag, close quit,"
        " sort order, filter, replace, find search, print, export, import, compress zip, extract unzip,"
        " protect lock encrypt, convert, translate, count, send forward share, archive, merge join, split,"
        " rotate, flip mirror, resize scale, freeze, bookmark, save, undo, zoom, download, upload, play,"
        " crop, tag label, compose, sum, mute, install, sync, record, block",
    )
]
# People also say these of a setting: "add line numbers", "remove the toolbar".
_LOOSE = words("add delete move find close count send block save copy sort mute freeze split lock")


class Signs(NamedTuple):
    """That a guide fits an instruction, each at most 1."""

    title: float  # means the same
    whole: float  # so do the title, the narration and the labels together
    detail: float  # or one sentence or label
    explained: float  # the instruction's words are in the guide
    promised: float  # the title's words are in the instruction
    values: float  # it types values of the kinds that are given
    lacking: float  # it types a value, and none of that kind is given
    homeless: float  # a number is given, and it shows none
    deed: float  # it does what the instruction's verb says; -1 if it does something else


# Signs to log odds: a logistic regression on model-written instructions for the suite's tutorials and others.
_WEIGHTS, _BIAS = Signs(3.9, 8.2, 1.7, 2.3, 1.8, 0.9, -4.2, -2.8, 1.7), -8.5
# Most wrong guides are shown up later, by a value or a target that finds no place, so the bar is low. One
# that comes alone was picked by somebody, and is refused only if it is plainly about something else.
_BAR, _BAR_ALONE = -2.2, -5.5


def choose_guide(request: Request, guides: Sequence[Guide]) -> Guide:
    if not guides:
        raise Lost("There is no guide for this task. Learn a tutorial of it first.")
    fits = [signs(request, guide) for guide in guides]
    odds = np.array(fits) @ _WEIGHTS + _BIAS
    best = int(odds.argmax())
    if fits[best].deed < 0 or odds[best] < (_BAR if len(guides) > 1 else _BAR_ALONE):
        raise Lost(f"No guide teaches this. The closest is “{guides[best].title}”.")
    return guides[best]


def topics(guide: Guide) -> list[str]:
    """The title without its application, and each thing that it lists."""
    title = re.sub(r" (in|with|using|on) [A-Zq][\w.-]*( (for )?[A-Z\d][\w.-]*)*$", "", guide.title)
    title = without_names(without_courtesies(title))
    return [title, *(half.strip() for half in re.split(r"\band\b|[,:&]", title) if telling(half) - _EMPTY)]


def signs(request: Request, guide: Guide) -> Signs:
    # Saving ends every kind of task, so it says nothing of which one this is.
    # Nor does a warning such as "Don't delete it".
    request = Request(CLOSING_SAVE.sub("", _WARNING.sub("", request.text).strip()) or request.text)
    gist, order = (_gist(text, request) for text in (request.text, request.order))
    asks = list(dict.fromkeys([f"{gist} {implied(gist)}".strip(), order, *re.split(r"(?<=[.!?])\s+", gist)]))
    about, said = topics(guide), [cue.text for cue in guide.narration.cues][:60]
    clicks = (step for step in guide.steps if step.action == "click" and step.effect != "menu opened")
    labels = [step.target for step in clicks if telling(step.target) - _EMPTY][:60]
    known = vocabulary(guide)
    typed = [kind_of(piece) for step in guide.steps if step.text for piece in pieces(step.text, request)]
    given = [value.shape for value in request.values if value.firm or value.shape == "number"]
    in_digits = any(value.shape == "number" and value.text in request.text for value in request.values)
    # A number may also be picked, or its typing may have been missed.
    picked = any(kind_of(step.target) == "number" for step in guide.steps) or _SPEAKS_OF_NUMBER.search(
        " ".join(said)
    )
    takes = [*typed] or ["number"] * bool(picked)
    # A name or a file may be clicked instead of typed.
    takes += ["file"] * any(shape_of(step.target) == "file" for step in guide.steps)
    takes += ["name"] * any(
        step.action == "drag" or re.search("list|submenu", step.effect) for step in guide.steps
    )
    has_digits = picked or any(re.search(r"\d", f"{step.target}{step.text}") for step in guide.steps)
    needs = {"number": "number" not in given, "name": not request.values, "file": not request.values}
    return Signs(
        title=closeness(asks, [*about, *(part.title for part in guide.parts[1:])]).max(),
        whole=closeness(asks[:1], [f"{about[0]}. {' '.join(said[:8])} {', '.join(labels[:8])}"]).max(),
        detail=closeness(asks, [about[0], *said, *labels]).max(),
        explained=max(_share(f"{ask} {implied(ask)}", known) for ask in asks),
        promised=max(_share(topic, request.words) for topic in about),
        values=min(2, sum(min(takes.count(shape), given.count(shape)) for shape in set(given))) / 2,
        lacking=len(about) <= 2 and bool(typed) and all(needs.get(shape) for shape in typed),
        homeless=in_digits and not has_digits,
        deed=_deed(request, meant(about[0]), meant(" ".join(labels)), known),
    )


def untaught(request: Request, guide: Guide) -> str:
    """A second thing that the instruction orders after "and", and of which the guide has not a word."""
    known = vocabulary(guide) | words("save") | words(" ".join(v.text for v in request.values if v.firm))
    for clause in re.findall(r"\band (?:then |also )?([^,.;!?]+)", _gist(request.order, request)):
        own = telling(clause) - _EMPTY - _EVERYDAY
        is_order = any(deed & words(clause.split(" ")[0]) for deed in _DEEDS)
        if is_order and own and not (own | words(implied(clause))) & known:
            return clause
    return ""


def vocabulary(guide: Guide) -> frozenset[str]:
    said = (cue.text for cue in guide.narration.cues)
    return meant(" ".join([guide.title, *said, *(f"{step.target} {step.narration}" for step in guide.steps)]))


def _gist(text: str, request: Request) -> str:
    """Without the values, the application and the courtesies."""
    for value in request.values:
        if value.shape in ("file", "address"):
            text = text.replace(value.text, f"the {value.shape}")
        text = re.sub(rf"[\"“'‘]{re.escape(value.text)}[\"”'’]", "this", text)
    return without_names(without_courtesies(text))


def _share(text: str, among: frozenset[str]) -> float:
    own = [word for word in telling(text) - _EMPTY if not word[0].isdigit()]
    weights = np.array([0.3 if word in _EVERYDAY else 1.0 for word in own])
    return float(weights[[word in among for word in own]].sum() / max(1.5, weights.sum()))


def _deed(request: Request, title: frozenset[str], labels: frozenset[str], known: frozenset[str]) -> float:
    shown = title | labels
    orders = (clause for clause in request.clauses if clause in request.order)
    verbs = words(" ".join(without_courtesies(clause).split(" ")[0] for clause in orders))
    ordered = [deed for deed in _DEEDS if deed & verbs]
    meant_too = [deed for deed in _DEEDS if deed & words(implied(request.text))]
    if any(deed & shown for deed in [*ordered, *meant_too]):
        return 1.0
    if any(deed & shown and deed & request.words for deed in _DEEDS) and not words("delete") & verbs:
        return 0.0  # "add this to my bookmarks"
    if not any(deed & title for deed in _DEEDS):
        ordered = [deed for deed in ordered if not deed & _LOOSE]
    return -1.0 if ordered and not any(deed & known for deed in ordered) else 0.0
