"""Comparing what a user says, what a video showed and what a screen shows. The vocabulary is English."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from ...core.elements import plain
from ...knowledge.relevance import key_terms
from ...knowledge.remarks import NUMBERS, terms
from ...models.embeddings import Embedder, embedder

# Everyday words for what interfaces call otherwise.
_SAME = {
    "center": "centre centred centered middle",
    "color": "colour colours coloured",
    "large": "larger big bigger enlarge",
    "small": "smaller shrink tiny",
    "folder": "directory directories",
    "delete": "remove erase",
    "landscape": "sideways",
    "portrait": "upright",
    "image": "picture photo",
    "mail": "email message",
    "preferences": "settings options",
    "uppercase": "capitals caps",
    "justified": "justify",
    "automatic": "auto automatically",
    "scheme": "theme",
    "tag": "label",
    "sheet": "worksheet",
    "comment": "remark annotation",
    "title": "heading",
    "indent": "indentation",
    "gray": "grey",
    "cursor": "caret",
    "width": "wide wider widen narrow narrower",
    "height": "tall taller",
    "grayscale": "greyscale",
    "bookmark": "favourite favorite",
    "startup": "launch",
    "2": "double",
    "1": "single",
}
_CANONICAL = {term: word for word, others in _SAME.items() for term in terms(others)}
_FIRST = r"\b[^.;]{0,20}?\b(first|top|to)\b"
_PHRASES = {
    rf"\b(biggest|largest|highest|greatest|newest|latest|most){_FIRST}|\bz ?(to|-) ?a\b|\breverse"
    r"|\bdecreasing|\bhigh to low": "descending",
    rf"\b(smallest|lowest|oldest|earliest|cheapest|least){_FIRST}|\ba ?(to|-) ?z\b|\bincreasing|\blow to high"
    r"|(?<!reverse )\balphabetical": "ascending",
    r"\bone and a half\b": "1.5",
    r"(?<!\band )\b(call|name) (it|this|that|them|the)\b|\b(new|another|better|different) name\b"
    r"|\bchange .{0,20}\bname\b|\bshould (read|be (called|named))\b": "rename",
    r"\b(wherever|everywhere|throughout|all through|every (occurrence|instance|mention)"
    r"|change (every|each)|swap|substitute|every (this|\W\w+\W) should|misspel\w+)\b": "replace",
    r"\b(small letters|lower case)\b": "lowercase",
    r"\b(capital letters|upper case)\b": "uppercase",
    r"\b(first|initial) letters?\b|\bcapitali[sz]e (each|every)": "initial title",
    r"\d ?(pt|points?)\b": "font size",
    r"\b(by itself|on its own)\b": "automatic",
    r"\b(order|arrange|rank) \w+ .{0,20}\bby\b|\b(alphabetical|numerical|reverse) order\b": "sort",
    r"\b(add up|total)\b": "sum",
    r"\b(belongs?|put \S+) (in|into|under)\b|\bout of .{1,30} into\b": "move",
    r"\b(get rid of|throw away)\b": "delete",
    r"\b(make|add|need|want|give me) (a|an|another)\b": "create new",
}
_VECTORS: dict[str, dict[str, np.ndarray]] = {}  # by model and text
_LOOKALIKES = str.maketrans("i1|0", "lllo")

_OFF = r"(turn|switch)\w*(?: [\w'-]+){0,6}? off|disabl\w+|deactivat\w+|untick|uncheck|hide|hiding"
_ON = r"(turn|switch)\w*(?: [\w'-]+){0,6}? on|enabl\w+|activat\w+|tick|unhide|show|display|bring back"
_NO_MORE = r"stop|no longer|get rid of|remove|without|(?:do not|don't|never) (?:want|show|need|let)"


@lru_cache(maxsize=8192)
def words(text: str) -> frozenset[str]:
    """The words that carry meaning, each in one form."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\b[Aa]uto)(?=[a-ln-z])", " ", text).casefold().replace("’", "'")
    text = re.sub(r"\b(upper|lower)[ -]case", r"\1case", text)
    numbers = {f"{float(number):g}" for number in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", text)}
    numbers |= {NUMBERS[word] for word in re.findall(r"\w+", text) if word in NUMBERS and word != "one"}
    found = {term for term in terms(text.replace("_", " ")) if not term[0].isdigit() and term not in NUMBERS}
    same = (next(iter(terms(_CANONICAL[term]))) if term in _CANONICAL else term for term in found)
    return frozenset({*same, *numbers})


def meant(text: str) -> frozenset[str]:
    """A sentence's words, with those that its phrases stand for: "biggest first" is "descending"."""
    return words(text) | words(implied(text))


def implied(text: str) -> str:
    return " ".join(word for pattern, word in _PHRASES.items() if re.search(pattern, text.casefold()))


def telling(text: str) -> frozenset[str]:
    """The words that tell one task from another."""
    return words(text) - words(" ".join(terms(text) - key_terms(text)))


def closeness(asks: Sequence[str], texts: Sequence[str]) -> np.ndarray:
    """How close each text (a column) comes in meaning to each ask (a row); by words if there is no model."""
    if not (asks and texts):
        return np.zeros((len(asks), len(texts)))
    if model := embedder()[0]:
        vectors = _embedded(model, [*asks, *texts])
        return vectors[: len(asks)] @ vectors[len(asks) :].T
    sets = [meant(text) for text in texts]
    return np.array(
        [
            [len(one & other) / max(1, len(one) * len(other)) ** 0.5 for other in sets]
            for one in map(meant, asks)
        ]
    )


def _embedded(model: Embedder, texts: Sequence[str]) -> np.ndarray:
    """The same instruction and labels come up at many steps, so each is embedded once."""
    known = _VECTORS.setdefault(model.name, {})
    if new := [text for text in dict.fromkeys(texts) if text not in known]:
        known.update(zip(new, model.embed(new), strict=True))
    return np.array([known[text] for text in texts])


def likeness(read: str, shown: str) -> float:
    """How surely a label that was read from a video is this one: 1 if equal, 0 below about 0.8."""
    one, other = plain(read), plain(shown)
    if not one or not other:
        return 0.0
    if one == other:
        return 1.0
    digits = [re.findall(r"\b\d+\b", text) for text in (one, other)]
    if all(digits) and digits[0] != digits[1]:
        return 0.0
    short, long = sorted((_shape(one), _shape(other)), key=len)
    if short == long:
        return 0.97
    slips = Levenshtein.distance(short, long)
    if len(short) >= 4 and slips <= max(1, len(long) // 7):
        return 0.93 - 0.02 * slips
    # An icon or a shortcut that was read along with the label, or a label that was cut short.
    strays = set(one.split()) - set(other.split())
    if f" {other} " in f" {one} " and len(other) > 2 and all(_is_stray(word) for word in strays):
        return 0.86
    if len(other) > 2 and one[1:] == other and one[0] in "o0":  # a radio button's ring
        return 0.86
    if len(short) >= 10 and len(short) >= 0.45 * len(long) and fuzz.partial_ratio(short, long) >= 92:
        return 0.8
    return 0.0


def _shape(text: str) -> str:
    return text.replace(" ", "").replace("rn", "m").translate(_LOOKALIKES)


def _is_stray(word: str) -> bool:
    return len(word) <= 2 or word in ("ctrl", "shift", "alt")


def wanted_state(sentence: str, label: str) -> bool | None:
    """Whether a sentence asks for the box with this label to be ticked; None if it does not say."""
    sentence, label = sentence.casefold().replace("’", "'"), label.casefold().replace("’", "'")
    inverted = bool(re.match(r"\W*(do not|don't|never|hide|disable|no)\b", label))
    if re.search(rf"\b({_NO_MORE})\b", sentence) and not re.search(rf"\b({_NO_MORE})\b", label):
        # "Stop sites tracking me" and "Do Not Track" are two negatives that words cannot weigh.
        return None if re.search(r"\b(not|block|prevent)\b", label) and not inverted else inverted
    if re.search(rf"\b({_OFF})\b", sentence):
        return inverted
    return not inverted if re.search(rf"\b({_ON})\b", sentence) else None
