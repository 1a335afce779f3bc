"""Windows, panes, menus and dialogs, filled by lot with controls."""

from collections.abc import Callable
from random import Random

from guidelab.bench.footage.props import phrase, sentence
from guidelab.core.geometry import Box, Point

from ...typing_text import code, entry
from .drawing import frame, illustration
from .layers import Kind, Layer
from .theme import MONO, Theme


def window(theme: Theme, rng: Random) -> list[Layer]:
    """Bars at the top and bottom, and panes between them. The last layer is the main pane."""
    layers, room, row = [], Box(0, 0, theme.width, theme.height), theme.row
    bars: list[tuple[float, tuple[Kind, ...], int]] = [
        (0.5, ("title",), row),
        (0.45, ("tab",), row),
        (0.7, ("icon", "icon", "icon", "icon", "combo", "button", "field"), row + theme.em // 2),
        (0.2, ("icon", "icon", "combo", "button"), row * 2),  # a ribbon
    ]
    for chance, kinds, height in bars:
        if rng.random() < chance and room.height > 9 * row:
            layers.append(_bar(theme, room._replace(bottom=room.top + height), kinds, rng))
            room = room._replace(top=room.top + height)
    if rng.random() < 0.5:
        layers.append(_bar(theme, room._replace(top=room.bottom - row), ("label", "label", "icon"), rng))
        room = room._replace(bottom=room.bottom - row)
    side = min(theme.em * rng.randint(11, 20), theme.width // 4)
    if rng.random() < 0.55 and not theme.phone:
        layers.append(pane(theme, room._replace(right=side), rng, rng.choice(["list", "list", "form"])))
        room = room._replace(left=side)
    if rng.random() < 0.3 and not theme.phone:
        layers.append(pane(theme, room._replace(left=room.right - side), rng, "form"))
        room = room._replace(right=room.right - side)
    return [*layers, pane(theme, room, rng)]


def pane(theme: Theme, view: Box, rng: Random, style: str = "") -> Layer:
    styles = ["form", "form", "list", "article"] + ["code", "sheet", "canvas", "canvas"] * (not theme.phone)
    style = style or rng.choice(styles)
    paper = rng.choice([theme.paper, theme.paper, theme.panel])
    layer = Layer(theme, view, paper, style, pages=1 if style == "canvas" else rng.choice([1, 2, 2]))
    layer.font = rng.choice(MONO) if style == "code" else ""
    _FILLERS[style](layer, rng)
    if layer.pages > 1 and rng.random() < 0.6:
        layer.add("thumb", Box(view.width - theme.em * 2 // 3, 0, view.width, view.height // 2), "bar")
    layer.image[:, 0] = theme.line
    return layer


def menu(theme: Theme, corner: Point, rng: Random, width: int = 0, nested: float = 0.15) -> Layer:
    rows = min(rng.randint(2, 14), theme.height // theme.row - 2)
    width, height = width or theme.em * rng.randint(9, 20), rows * theme.row + 6
    layer = Layer(
        theme, on_screen(theme, corner, width, height), rng.choice([theme.paper, theme.panel]), "menu"
    )
    for top in range(3, height - theme.row, theme.row):
        box = Box(2, top, layer.view.width - 2, top + theme.row)
        layer.add("submenu" if rng.random() < nested else "item", box, phrase(rng, 2).capitalize())
    return _bordered(layer)


def dialog(theme: Theme, rng: Random, view: Box | None = None) -> Layer:
    if view is None:
        width = round(theme.width * rng.uniform(0.3, 0.8))
        height = max(5 * theme.row, round(theme.height * rng.uniform(0.2, 0.85)))
        left = (theme.width - width) // 2 + rng.choice([0, 0, rng.randint(-150, 150)])
        view = on_screen(theme, (left, round((theme.height - height) * rng.uniform(0.1, 0.6))), width, height)
    layer = Layer(theme, view, rng.choice([theme.paper, theme.panel]), "dialog")
    width, foot = view.width, view.height - theme.row * 3 // 2
    layer.add("handle", Box(0, 0, width, theme.row), phrase(rng).title())
    _FILLERS[rng.choice(["form", "form", "form", "list"])](layer, rng)
    layer.controls = [one for one in layer.controls if one.box.bottom <= foot]
    layer.image[foot:] = layer.paper
    for place, name in enumerate(["Cancel", "OK"], 1):
        left = width - place * 6 * theme.em
        layer.add("button", Box(left, foot + 2, left + 5 * theme.em, foot + theme.row), name)
    layer.dims = rng.choice([0, 0.25, 0.5]) if theme.web else 0
    return _bordered(layer)


def note(theme: Theme, corner: Point, rng: Random, lines: int = 1, text: str = "") -> Layer:
    """A tooltip, a toast or a card: text with nothing to click."""
    text = text or phrase(rng, 4)
    view = on_screen(theme, corner, theme.em * (len(text) * 2 // 3 + 2), theme.row * lines)
    layer = Layer(theme, view, rng.choice([theme.paper, theme.panel, theme.ink]), "note")
    for top in range(0, view.height, theme.row):
        layer.add("label", Box(theme.em // 2, top, view.width, top + theme.row), phrase(rng) if top else text)
    return _bordered(layer)


def on_screen(theme: Theme, corner: Point, width: int, height: int) -> Box:
    width, height = min(width, theme.width), min(height, theme.height)
    left, top = max(0, min(corner[0], theme.width - width)), max(0, min(corner[1], theme.height - height))
    return Box(left, top, left + width, top + height)


def _bordered(layer: Layer) -> Layer:
    frame(layer.image, Box(0, 0, layer.view.width, layer.view.height), layer.theme.line)
    return layer


def _bar(theme: Theme, view: Box, kinds: tuple[Kind, ...], rng: Random) -> Layer:
    layer = Layer(theme, view, theme.panel, "bar")
    _line_up(layer, kinds, 0, view.height - 1, rng.randint(4, 24), rng)
    layer.image[-1] = theme.line
    return layer


def _line_up(layer: Layer, kinds: tuple[Kind, ...], top: int, height: int, most: int, rng: Random) -> None:
    em = layer.theme.em
    left = rng.randint(1, 2) * em
    for _ in range(most):
        kind = rng.choice(kinds)
        text = rng.choice(["", entry(rng)]) if kind == "field" else phrase(rng, 1 + (kind != "title")).title()
        widths = {"icon": height, "field": em * rng.randint(6, 26), "slider": em * rng.randint(7, 16)}
        extra = {"check": 3, "switch": 4, "combo": 3, "label": 0, "link": 0}.get(kind, 1) * em
        right = min(left + (widths.get(kind) or layer.measure(text) + extra), layer.view.width - em)
        if right - left < min(height, 3 * em):
            return
        layer.add(kind, Box(left, top + 1, right, top + height - 1), text)
        left = right + rng.choice([2, em // 2, em])


def _rows(layer: Layer, pitch: int) -> range:
    return range(layer.theme.row * (layer.kind == "dialog") + 4, len(layer.image) - layer.theme.row, pitch)


def _form(layer: Layer, rng: Random) -> None:
    kinds: tuple[Kind, ...] = ("label", "label", "field", "field", "combo", "check", "check", "switch")
    kinds += ("button", "slider", "link", "icon")
    for top in _rows(layer, round(layer.theme.row * rng.uniform(1.1, 2))):
        _line_up(layer, kinds, top, layer.theme.row, rng.choice([0, 1, 2, 2, 3, 4]), rng)


def _list(layer: Layer, rng: Random) -> None:
    row, words = layer.theme.row, rng.choice([2, 2, 8])
    for top in _rows(layer, row)[: rng.randint(5, 70)]:
        layer.add("row", Box(2, top, layer.view.width - layer.theme.em, top + row), phrase(rng, words))


def _article(layer: Layer, rng: Random) -> None:
    theme, width, lines = layer.theme, layer.view.width, code if layer.kind == "code" else sentence
    left, pitch = theme.em * rng.randint(1, 4), round(theme.em * rng.uniform(1.35, 1.7))
    tops = iter(_rows(layer, pitch)[: rng.randint(4, 90)])
    for top in tops:
        if layer.kind == "article" and rng.random() < 0.2:
            _line_up(layer, ("link", "link", "button", "label"), top, pitch, rng.randint(1, 3), rng)
        elif layer.kind == "article" and rng.random() < 0.07 and top + 6 * pitch < len(layer.image):
            picture = illustration(rng, width // 2, 6 * pitch, layer.paper)
            layer.image[top : top + 6 * pitch, width // 8 : width // 8 + width // 2] = picture
            for _ in range(5):
                next(tops, None)
        else:
            layer.add(
                "text", Box(left, top, width - theme.em, top + pitch), lines(rng) * (rng.random() < 0.8)
            )


def _sheet(layer: Layer, rng: Random) -> None:
    width, pitch, filled = layer.theme.em * rng.randint(5, 10), layer.theme.em * 8 // 5, rng.random()
    for top in _rows(layer, pitch - 1):
        for left in range(0, layer.view.width - width, width - 1):
            layer.add("cell", Box(left, top, left + width, top + pitch), entry(rng) * (rng.random() < filled))


def _canvas(layer: Layer, rng: Random) -> None:
    width, height, em = layer.view.width, layer.view.height, layer.theme.em
    if rng.random() < 0.5:
        layer.image[:] = illustration(rng, width, height, layer.paper)
    layer.add("canvas", Box(0, 0, width, height))
    for _ in range(rng.randint(0, 8)):
        left, top = rng.randrange(width * 3 // 4), rng.randrange(height * 3 // 4)
        box = Box(left, top, left + em * rng.randint(3, 14), top + em * rng.randint(2, 6))
        layer.add("shape", box.within(Box(0, 0, width, height)), phrase(rng, 2))


_FILLERS: dict[str, Callable[[Layer, Random], None]] = {
    "form": _form,
    "list": _list,
    "article": _article,
    "code": _article,
    "sheet": _sheet,
    "canvas": _canvas,
}
