"""The controls on a picture, each with its label and its value, as an accessibility tree would give them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import dist
from pathlib import Path

from ...core.elements import INPUTS, Element, label_for
from ...core.geometry import Box, Point
from ...core.pictures import read_picture
from ...core.records import Record
from ...core.store import cached, content_key
from ..guide import Guide
from .records import Anchor

_VERSION = 2
_ANCHORS = 6


class _Page(Record):
    elements: tuple[Element, ...]


def read_page(guide: Guide, picture: str, region: Box | None = None) -> list[Element]:
    """The controls on one of a guide's pictures, in the video's pixels; none if the picture is missing."""
    path = guide.picture(picture)
    return with_labels(_read(path, content_key(path), guide.video.width, region)) if path else []


@lru_cache(maxsize=256)
def _read(path: Path, key: str, width: int, region: Box | None) -> tuple[Element, ...]:
    def build(folder: Path) -> None:
        from ...screen.elements import find_elements

        picture = read_picture(path)
        factor = (width or picture.shape[1]) / picture.shape[1]
        found = find_elements(picture, region and region.scaled(1 / factor))
        _Page(elements=[e.replace(box=e.box.scaled(factor)) for e in found]).write(folder / "page.json")

    return _Page.read(cached("pages", _VERSION, (key, width, region), build) / "page.json").elements


def with_labels(elements: Sequence[Element]) -> list[Element]:
    """OCR names a field by what it holds. Here that becomes its value, and the text beside it its name."""

    def labelled(element: Element) -> Element:
        if element.source == "tree" or element.role not in (*INPUTS, "button"):
            return element
        label = label_beside(element.box, [e for e in elements if e.layer == element.layer and e != element])
        if element.role == "button":  # a field whose text is centred looks like one
            beside = label and label.text.endswith(":") and label.box.bottom > element.box.top
            if not (beside or element.text[:1].isdigit()):
                return element
        name = label.text if label else ""
        role = "field" if element.role == "button" else element.role
        return element.replace(text=name, value="" if element.text == name else element.text, role=role)

    return [labelled(element) for element in elements]


def label_beside(box: Box, elements: Iterable[Element]) -> Element | None:
    return label_for(box, [element for element in elements if any(map(str.isalpha, element.text))])


def anchors_of(page: Sequence[Element], point: Point) -> list[Anchor]:
    """The nearest texts that the page shows once. Those in the point's own row count as nearer."""

    def gap(box: Box) -> float:
        across = max(box.left - point[0], point[0] - box.right, 0)
        return dist((0.3 * across, box.centre[1]), (0, point[1]))

    texts = [e for e in page if e.role not in INPUTS and sum(map(str.isalpha, e.text)) > 2]
    once = [e for e in texts if sum(other.text == e.text for other in texts) == 1]
    return [
        Anchor(text=e.text, offset=(point[0] - e.box.left, point[1] - e.box.centre[1]), width=e.box.width)
        for e in sorted(once, key=lambda element: gap(element.box))[:_ANCHORS]
    ]


def column_of(page: Sequence[Element], member: Element, roles: Sequence[str]) -> list[Element]:
    """The unbroken run of entries or options that one belongs to, down its column or along its row."""
    kin = [e for e in page if e.role in roles and e.text and e != member]
    run = [member]
    for last in run:  # grows while it is walked
        for other in kin:
            if other not in run and _are_neighbours(last, other):
                run.append(other)
    return sorted(run, key=lambda element: (element.box.top, element.box.left))


def _are_neighbours(one: Element, other: Element) -> bool:
    line = max(one.box.height, other.box.height)
    across, down = abs(other.box.left - one.box.left), abs(other.box.centre[1] - one.box.centre[1])
    return (across < 2.5 * line and down < 3.5 * line) or (other.role == "radio button" and down < line / 2)
