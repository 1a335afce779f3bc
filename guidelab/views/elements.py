"""A screenshot with its elements boxed: as HTML, and as a widget that filters them."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ..api.elements import Screenshot
from ..core.pictures import decode, encode, shrunk
from ..core.text import plain
from .html import render, styled

# Colours that stay apart for colour-blind readers.
_COLOURS = {
    "text": "#1f77c4",
    "icon": "#b8559a",
    "button": "#0b9470",
    "field": "#d55e00",
    "combo box": "#b98300",
    "shortcut": "#64748b",
}
_TOGGLE_COLOUR = "#ee2a5a"


def in_cell(shot: Screenshot, roles: Collection[str] | None = None, containing: str = "") -> Markup:
    """All elements, or those of some roles whose text contains some words."""
    chosen = [
        element
        for element in shot.elements
        if (roles is None or element.role in roles) and plain(containing) in plain(element.text)
    ]
    counts = Counter(element.role for element in chosen)
    colours = {role: _COLOURS.get(role, _TOGGLE_COLOUR) for role in counts}
    picture = _light(shot.png)
    return render("elements", shot=shot, picture=picture, elements=chosen, counts=counts, colours=colours)


@lru_cache(maxsize=2)
def _light(png: bytes) -> bytes:
    """The picture in a size that a widget can send with every answer."""
    return png if len(png) < 400_000 else encode(shrunk(decode(png), 1920), ".jpg")


def overlay(shot: Screenshot) -> Any:
    """A widget that shows the elements of the ticked roles, and searches their text."""
    import ipywidgets as w

    roles = dict.fromkeys(element.role for element in shot.elements)
    ticks = [
        w.Checkbox(True, description=role, indent=False, layout={"width": "auto", "margin": "2px 14px 2px 0"})
        for role in roles
    ]
    search, picture = w.Text(placeholder="Search the text", continuous_update=False), w.HTML()

    def show(_: object = None) -> None:
        ticked = [tick.description for tick in ticks if tick.value]
        picture.value = styled(in_cell(shot, ticked, search.value))

    for control in (*ticks, search):
        control.observe(show, "value")
    show()
    return w.VBox(
        [w.Box([*ticks, search], layout={"flex_flow": "row wrap"}), picture], layout={"max_width": "1200px"}
    )
