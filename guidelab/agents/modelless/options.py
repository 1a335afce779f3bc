"""Putting the instruction's choice in place of the video's: another option, another file."""

import re
from collections.abc import Sequence

from ...core.elements import INPUTS, Element
from ...knowledge.guide import Guide
from ..safety import is_risky
from .choosing import CLOSING_SAVE, topics, vocabulary
from .request import Request, Value, holds, shape_of
from .script import Lost
from .words import closeness, likeness, telling, words


def other_option(
    shown: str,
    options: Sequence[Element],
    request: Request,
    values: Sequence[Value],
    is_list: bool,
    title: str,
) -> Element | None:
    """The option that the instruction asks for, if that is not the one `shown` in the video.

    In a list of alternatives, to be named is enough. Among commands, a name may be a word in passing, so it
    must also be given as a value, or differ from the video's in just the words that the instruction has.
    """
    old, best, best_score = _words(shown), None, 0.0
    numbered = bool(re.match(r"\d \D", shown)) and sum(bool(re.match(r"\d \D", e.text)) for e in options) > 2
    old -= words(shown[0]) if numbered else frozenset()
    for option in options:
        text = option.text[2:] if numbered and re.match(r"\d \D", option.text) else option.text
        new = _words(text)
        if (
            not new
            or new == old
            or new < old <= request.words
            or option.role in INPUTS
            or likeness(shown, option.text) > 0.9
        ):
            continue
        usable = (v for v in values if v.shape != "number" or is_list or re.search(r"\d", shown))
        given = any((value.firm or is_list) and not value.is_old and _is(value, text) for value in usable)
        gained, lost = new - old, old - new
        named = (gained or new) <= request.words and not (lost and lost <= request.words)
        if is_list:
            fits = given or (named and not (gained and gained <= words(title) and not new & old))
        else:
            akin = bool(new & old and gained and lost) and not lost & request.words
            fits = (given and not old <= request.words) or (named and akin)
        score = (
            2 * given
            + len(new & request.words)
            + 0.5 * len(new & request.ordered)
            - 0.1 * len(new - request.words)
        )
        if fits and score > best_score:
            best, best_score = option, score
    own = 2 * any(_is(value, shown) for value in values) + len(old) + 0.5 * len(old & request.ordered)
    stays = old <= request.words and own >= best_score
    return None if stays else best


def closer_option(
    shown: str, options: Sequence[Element], request: Request, guide: Guide, is_list: bool
) -> Element | None:
    """A neighbour of the video's choice that the instruction means, in words that the guide lacks.

    In a list of alternatives, meaning is enough. A command or a box must also be named for the most part.
    """
    order = CLOSING_SAVE.sub("", request.order)
    foreign = words(order) - vocabulary(guide)
    rivals = [e for e in options if e.enabled and e.role not in INPUTS and not likeness(shown, e.text)]
    rivals = [e for e in rivals if telling(e.text) and not is_risky(e.text)]
    titled = words(guide.title) & words(order) - words(shown) if not request.share_of(shown) else frozenset()
    if not is_list:
        least = max(0.5, request.share_of(shown))
        rivals = [e for e in rivals if request.share_of(e.text) >= least]
        if promised := [e for e in rivals if telling(e.text) <= titled and e.checked is not None]:
            return promised[0]  # "Bold and italic" shows only one of the two
        rivals = [e for e in rivals if telling(e.text) & foreign]
    if not (rivals and foreign) or (is_list and request.share_of(shown) > 0.6):
        return None
    if is_list and not telling(shown) & request.words:
        # One word is enough if no other option has it, as "Windows" is for "DOS / Windows (CR LF)".
        new = request.words - words(guide.title)
        if len(partly := [e for e in rivals if _words(e.text) & telling(e.text) & new]) == 1:
            return partly[0]
    own = [word for word in re.findall(r"[^\W\d]+", order) if telling(word) & foreign] if is_list else []
    texts = [shown, topics(guide)[0], *(e.text for e in rivals)]
    old, title, *fits = closeness([order, *own], texts).max(axis=0)
    best = rivals[fits.index(max(fits))]
    if max(fits) > max(old + 0.1, 0.45, 0 if is_list else title):
        return best
    if is_list and max(fits) > max(old + 0.08, 0.3) and not telling(shown) & request.words:
        raise Lost(f"I cannot tell whether “{best.text}” or the video's “{shown}” is meant. Name the option.")
    return None


def group_of(radio: Element, elements: Sequence[Element]) -> list[Element]:
    """The radio buttons that follow each other in a column or a row with this one."""
    group, rest = [radio], [e for e in elements if e.role == radio.role and e != radio]
    for member in group:
        a = member.box
        near = [
            e
            for e in rest
            if abs(e.box.left - a.left) < 14 and abs(e.box.top - a.top) < 1.6 * max(a.height, 22)
        ]
        near += [e for e in rest if abs(e.box.top - a.top) < 6]
        group += near
        rest = [e for e in rest if e not in near]
    return group


def _words(label: str) -> frozenset[str]:
    return words(re.sub(r"\(.*\)", "", label)) or words(label)


def _is(value: Value, label: str) -> bool:
    if value.shape == "number":  # as in "150%" or "Line Spacing: 2"
        return holds(label, value) and len(re.findall(r"\d+(?:\.\d+)?", label)) == 1
    return likeness(value.text, re.sub(r"\(.*\)", "", label)) > (0.9 if value.firm else 0.95)


def stands_with(one: Element, other: Element) -> bool:
    """Whether two elements are items of one list or grid."""
    a, b = one.box, other.box
    in_line = min(abs(a.left - b.left), abs(a.centre[0] - b.centre[0]), abs(a.centre[1] - b.centre[1])) < 14
    both_files = shape_of(one.text) == shape_of(other.text) == "file"
    return one.layer == other.layer and (both_files or (in_line and one.role == other.role))
