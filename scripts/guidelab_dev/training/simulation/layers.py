"""The parts of a made-up screen: layers, which hold controls."""

from dataclasses import dataclass, field
from typing import Literal

import cv2
import numpy as np

from guidelab.core.geometry import Box

from .drawing import frame, icon, lettering, stamp
from .theme import Theme

Widget = Literal["label", "button", "icon", "link", "tab", "check", "switch", "field", "combo", "slider"]
Kind = Literal[
    Widget, "title", "item", "submenu", "row", "text", "cell", "shape", "canvas", "handle", "thumb"
]


@dataclass(eq=False)
class Layer:
    """A bar, a pane, a menu or a dialog. `view` is its place on the screen; its image may be taller."""

    theme: Theme
    view: Box
    paper: int
    kind: str = "pane"
    pages: int = 1
    scroll: int = 0
    opacity: float = 1.0
    dims: float = 0.0  # how much it darkens all that lies under it
    font: str = ""
    controls: list["Control"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.image = np.full((self.view.height * self.pages, self.view.width), self.paper, np.uint8)

    def add(self, kind: Kind, box: Box, text: str = "", on: bool = False) -> "Control":
        control = Control(self, kind, box, text, on)
        self.controls.append(control)
        control.paint()
        return control

    def measure(self, text: str) -> int:
        return lettering(text, self.font or self.theme.font, self.theme.em).shape[1] if text else 0

    def showing(self, *kinds: str) -> list["Control"]:
        """The controls in view: all, or those of these kinds."""
        return [
            control
            for control in self.controls
            if (not kinds or control.kind in kinds) and self.view.grown(-3).holds(control.place.centre)
        ]


@dataclass(eq=False)
class Control:
    layer: Layer
    kind: Kind
    box: Box  # in its layer's image
    text: str
    on: bool  # ticked, selected or focused
    value: float = 0.3  # of a slider
    caret: int = 0
    selected: tuple[int, int] = (0, 0)  # a stretch of its text

    @property
    def place(self) -> Box:
        return self.box.moved(self.layer.view.left, self.layer.view.top - self.layer.scroll)

    @property
    def indent(self) -> int:
        em = self.layer.theme.em
        if self.kind in ("check", "switch", "item", "submenu", "row"):
            return em * (3 if self.kind == "switch" else 2)
        return 0 if self.kind in ("text", "label", "link") else em // 2

    def x_of(self, letter: int) -> int:
        """Where on the screen a letter starts."""
        return min(self.place.left + self.indent + self.layer.measure(self.text[:letter]), self.place.right)

    def change(self, **fields: object) -> None:
        vars(self).update(fields)
        self.paint()

    def paint(self) -> None:
        theme, image = self.layer.theme, self.layer.image[self.box.slices]
        if not image.size or self.kind == "canvas":
            return
        lit = self.on and self.kind in ("row", "tab", "title", "icon", "item", "submenu")
        image[:] = theme.paper if self.kind == "field" else theme.selection if lit else self.layer.paper
        if self.on and self.kind == "text" and theme.marks_line:
            image[:] = (3 * self.layer.paper + theme.selection) // 4
        self._decorate(image, theme)
        if self.kind in ("icon", "slider", "thumb"):
            return
        start, stop = (self.x_of(letter) - self.place.left for letter in self.selected)
        image[2:-1, start:stop] = theme.selection
        letters = lettering(self.text, self.layer.font or theme.font, theme.em)
        ink = theme.accent if self.kind == "link" else theme.ink
        ink = theme.paper if abs(int(image[len(image) // 2, -1]) - theme.paper) > 90 else ink
        stamp(image, letters, self.indent, (len(image) - len(letters)) // 2, ink)

    def _decorate(self, image: np.ndarray, theme: Theme) -> None:
        (height, width), em = image.shape, theme.em
        whole, middle = Box(0, 0, width, height), height // 2
        match self.kind:
            case "button" | "shape" | "thumb":
                image[:] = theme.accent if len(self.text) % 3 == 0 else theme.panel
                frame(image, whole, theme.ink if self.on else theme.line, 3 if self.on else 1)
            case "field" | "cell" | "combo":
                frame(image, whole, theme.accent if self.on else theme.line, 2 if self.on else 1)
            case "icon":
                side = min(width, height) * 2 // 3
                stamp(image, icon(self.text, side), (width - side) // 2, middle - side // 2, theme.ink)
            case "row" | "item" if len(self.text) % 2:
                stamp(image, icon(self.text, em), em // 2, middle - em // 2, theme.accent)
            case "check":
                square = Box(2, middle - em // 2, 2 + em, middle + em // 2 + 1)
                frame(image, square, theme.line)
                if self.on:
                    stamp(image, icon(theme.font, em), square.left, square.top, theme.ink)
                    frame(image, square, theme.accent, 2)
            case "switch" | "slider":
                length = 2 * em if self.kind == "switch" else width - em
                knob = em // 2 + round(
                    (length - em // 2) * (self.on if self.kind == "switch" else self.value)
                )
                cv2.line(image, (em // 2, middle), (length, middle), theme.line, em // 3)
                cv2.line(image, (em // 2, middle), (knob, middle), theme.accent, em // 3)
                cv2.circle(image, (knob, middle), em // 2, theme.accent, -1, cv2.LINE_AA)
        if self.kind in ("combo", "submenu"):
            arrow = lettering(">" if self.kind == "submenu" else "v", theme.font, em)
            stamp(image, arrow, width - em - 2, middle - len(arrow) // 2, theme.ink)
