"""A target's label by vote: of two readers, in several pictures, and of the narrator."""

from collections.abc import Iterable

from rapidfuzz import fuzz

from ..core.geometry import Point
from ..core.pictures import Picture
from ..core.text import has_phrase, plain, similarity, words
from .ocr import SURE
from .phrase import phrase_at
from .target import Target, target_at, word_at


def voted_target(
    pictures: Iterable[Picture], point: Point, action: str = "click", said: str = ""
) -> tuple[Target, Picture]:
    """The target at a point of several pictures of one screen, and the picture that shows it best.

    The pictures come best first, and are read until one leaves no doubt. If none does, the readings vote.
    What the narrator `said` about then confirms a reading, and counts in the vote.
    """
    read: list[tuple[Target, Picture]] = []
    for picture in pictures:
        target = target_at(picture, point, action in ("double_click", "right_click"), 0 if read else 2)
        is_sure = _weight(target) >= SURE and target.box.holds(point) and has_phrase(said, target.text)
        if not is_sure:
            target, is_sure = _checked_by_detector(target, picture, point, action)
        read.append((target.replace(near=read[0][0].near) if read else target, picture))
        if is_sure:
            return read[-1]
        if target.role == "icon":
            break

    def support(candidate: Target) -> float:
        agreed = sum(
            _weight(each) * 0.8**rank * similarity(candidate.text, each.text) ** 4
            for rank, (each, _) in enumerate(read)
        )
        return agreed + 2 * bool(candidate.text and has_phrase(said, candidate.text))

    return max(read, key=lambda pair: support(pair[0]))


def _weight(target: Target) -> float:
    return target.legibility if target.text else 0.0


def _checked_by_detector(target: Target, picture: Picture, point: Point, action: str) -> tuple[Target, bool]:
    """The target, or the detector's phrase if that is better; and whether it is beyond doubt."""
    phrase = None if target.is_stacked else phrase_at(picture, point)
    if not phrase:
        return target, _weight(target) >= SURE
    reading, box = phrase
    if action == "double_click" and len(words(reading.text)) > 3:
        reading, box = word_at(reading, box, point[0])
    other = target.replace(text=reading.text, legibility=reading.word_legibility)
    if plain(other.text) == plain(target.text):
        return max(target, other, key=_weight), True
    if target.role in ("", "text", "icon") or not target.box.holds(box.centre):
        other = other.replace(box=box, role="text", checked=None)
    return other if _is_better(other, target, point) else target, False


def _is_better(phrase: Target, target: Target, point: Point) -> bool:
    """The layout knows controls and rows; the detector is the better judge of text right under the point."""
    if not target.text:
        return phrase.legibility > 0.6
    is_within = fuzz.partial_ratio(plain(phrase.text), plain(target.text)) > 85
    if is_within and len(phrase.text) < len(target.text):
        return target.role == "text"  # the layout has joined it to a neighbour
    is_neighbours = phrase.box.grown(4).holds(point) and not target.box.grown(4).holds(point)
    return is_neighbours or (phrase.legibility > min(SURE, target.legibility) and target.checked is None)
