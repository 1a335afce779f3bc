"""A made-up screen as it stands, its clock, and its picture."""

from collections.abc import Callable, Iterator
from random import Random

import cv2
import numpy as np

from guidelab.bench.footage.sprites import Look, draw
from guidelab.core.geometry import Box, Point
from guidelab.core.pictures import bounds

from . import layouts
from .drawing import frame, icon, stamp, tint
from .layers import Control, Layer
from .theme import Theme

FRAME = 1 / 30
Script = Iterator[float]  # does something, yields the seconds to wait, and goes on
Doodle = Callable[[np.ndarray], object]
_POINTERS = {"field": "ibeam", "text": "ibeam", "link": "hand", "cell": "cell", "canvas": "crosshair"}
_INERT = ("label", "text", "cell", "canvas", "handle")


def over(seconds: float) -> Iterator[float]:
    """The share that is done at each frame of an animation, up to 1."""
    frames = max(1, round(seconds / FRAME))
    return (index / frames for index in range(1, frames + 1))


class Desk:
    def __init__(self, theme: Theme, look: Look | None, rng: Random) -> None:
        self.theme, self.look, self.rng, self.now = theme, look, rng, 0.0
        self.layers = layouts.window(theme, rng)
        self.popups: list[Layer] = []  # menus and dialogs; the last takes the input
        self.floating: list[Layer] = []  # what takes none: tooltips, things being dragged, what is fading out
        self.doodles: list[Doodle] = []
        self.tip: Point = rng.randrange(theme.width), rng.randrange(theme.height)
        self.shape = ""  # overrules the shape that the control under the pointer asks for
        self.hidden = self.pressed = False
        self.focus: Control | None = None
        self.typed_at = 0.0
        self.hovered: Control | None = None
        self._glows: dict[Control, float] = {}
        self._scripts: list[tuple[float, Script]] = []
        self._cursors = {kind: shape for kind, shape in _POINTERS.items() if rng.random() < 0.85}
        if theme.web and rng.random() < 0.8:
            self._cursors |= dict.fromkeys(("button", "icon", "tab", "row", "item", "check", "combo"), "hand")
        self._dull = (*_INERT, *rng.sample(["field", "row", "shape", "check", "combo", "tab", "link"], 3))
        self._blink = rng.uniform(0.9, 1.3)

    @property
    def active(self) -> list[Layer]:
        return self.popups[-1:] or self.layers

    def start(self, script: Script, delay: float = 0.0) -> None:
        self._scripts.append((self.now + delay, script))

    def advance(self, time: float) -> None:
        while self.now < time:
            self.now += FRAME
            while due := next((one for one in self._scripts if one[0] <= self.now + 1e-6), None):
                self._scripts.remove(due)
                if (wait := next(due[1], None)) is not None:
                    self.start(due[1], wait)
            self._light_up()

    def control_at(self, point: Point) -> Control | None:
        for layer in reversed(self.popups or self.layers):
            if layer.view.holds(point):
                inside = point[0] - layer.view.left, point[1] - layer.view.top + layer.scroll
                return next((one for one in reversed(layer.controls) if one.box.holds(inside)), None)
        return None

    def _light_up(self) -> None:
        if not self.pressed:
            self.hovered = None if self.hidden else self.control_at(self.tip)
        step = FRAME / (self.theme.glow or FRAME)
        self._glows = {one: glow - step for one, glow in self._glows.items() if glow > step}
        if (one := self.hovered) and one.kind not in self._dull:
            self._glows[one] = min(1.0, self._glows.get(one, -step) + 2 * step)

    def picture(self) -> np.ndarray:
        image = np.full((self.theme.height, self.theme.width), self.theme.paper, np.uint8)
        for layer in *self.layers, *self.popups, *self.floating:
            self._compose(image, layer)
        for doodle in self.doodles:
            doodle(image)
        if self.look and not self.hidden:
            shape = self.shape or self._cursors.get(self.hovered.kind if self.hovered else "", "arrow")
            draw(image[..., None], self.look[shape], self.tip)
        return image

    def _compose(self, image: np.ndarray, layer: Layer) -> None:
        theme, view = self.theme, layer.view.within(bounds(image))
        if not view.area:
            return
        if layer.dims:
            cv2.convertScaleAbs(image, image, 1 - layer.dims * layer.opacity)
        if layer.kind in ("menu", "dialog") and theme.shadow:
            for reach in theme.shadow, theme.shadow // 2:
                tint(image, view.grown(reach).moved(0, theme.shadow // 3), -9 * layer.opacity)
        shown = layer.image[view.moved(-layer.view.left, layer.scroll - layer.view.top).slices]
        under = image[view.slices]
        under[:] = cv2.addWeighted(shown, layer.opacity, under, 1 - layer.opacity, 0)
        for control, glow in self._glows.items():
            if control.layer is layer:
                self._light(image, control, glow)
        lit = not theme.blinks or (self.now - self.typed_at) % self._blink < self._blink / 2
        if (focus := self.focus) and focus.layer is layer and lit and focus.selected == (0, 0):
            x, y = focus.x_of(focus.caret), focus.place.centre[1]
            caret = Box(x, y - theme.em * 3 // 5, x + 1 + theme.em // 15, y + theme.em * 3 // 5)
            image[caret.within(view).slices] = theme.ink

    def _light(self, image: np.ndarray, control: Control, glow: float) -> None:
        theme, layer, box = self.theme, control.layer, control.place.within(control.layer.view)
        # In a menu the pointer's row is always marked.
        hover = theme.hover or (theme.selection - theme.paper) * (layer.kind == "menu")
        press = theme.press * (self.pressed and control is self.hovered)
        if theme.outlines and layer.kind != "menu":
            frame(image, box, theme.accent)
            hover //= 3
        tint(image, box, (hover * glow + press) * layer.opacity)
        if theme.reveals and control.kind in ("row", "shape", "tab"):
            stamp(image, icon(theme.font, theme.em), box.right - 2 * theme.em, box.top + 3, theme.ink)
