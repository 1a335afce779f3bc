"""A made-up person's drags and scrolls, with their effects."""

from collections.abc import Callable
from random import Random

import cv2
import numpy as np

from guidelab.core.geometry import Box

from .application import Application
from .desk import FRAME, Script, over
from .drawing import frame, tint
from .hand import Hand
from .layers import Control, Layer

Follow = Callable[[int, int], object]  # shows a drag that has come so far right and down


class Gestures:
    def __init__(self, application: Application, hand: Hand, rng: Random) -> None:
        self.app, self.desk, self.theme = application, application.desk, application.theme
        self.hand, self.rng = hand, rng

    def drag(self, control: Control) -> Script:
        desk, hand, rng, layer = self.desk, self.hand, self.rng, control.layer
        x, y = desk.tip
        to = hand.spot(rng.choice(desk.active).view if control.kind == "row" else layer.view)
        floating, doodles = list(desk.floating), list(desk.doodles)
        match control.kind:
            case "text" | "field":
                follow = self._selecting(control)
                to = (
                    control.x_of(rng.choice([0, len(control.text), len(control.text)])),
                    y + rng.randint(-3, 3),
                )
            case "slider":
                follow, to = self._sliding(control), (rng.randint(control.place.left, control.place.right), y)
            case "thumb":
                follow, to = (
                    self._scrolling(layer, 2),
                    (x, y + layer.view.height // (-3 if layer.scroll else 3)),
                )
            case "handle":
                follow, to = self._moving(layer), (x + rng.randint(-200, 200), y + rng.randint(-30, 120))
            case "canvas" if rng.random() < 0.45:
                follow = self._panning(layer)
            case "canvas" | "cell":
                follow = self._marking(control)
            case _:
                follow = self._moving(self._lifted(control))
        start = desk.now
        hand.press()
        yield hand.pause(0.15)
        desk.shape = rng.choice(["", "", "grabbing", "move"]) * (control.kind not in ("text", "field"))
        for stage in range(rng.choice([1, 1, 2, 3]), 0, -1):
            for wait in hand.glide([rng.gauss(side, 25 * (stage - 1)) for side in to], 2.5):  # type: ignore[arg-type]
                follow(desk.tip[0] - x, desk.tip[1] - y)
                yield wait
            yield hand.pause(0.15)
        hand.release()
        hand.log(
            "drag", start, x=x, y=y, to=desk.tip, unsure=abs(desk.tip[0] - x) + abs(desk.tip[1] - y) < 10
        )
        self._drop(control, [one for one in desk.floating if one.kind == "lifted" and one not in floating])
        desk.shape, desk.doodles = (
            "",
            [one for one in desk.doodles if one in doodles or one.__name__ != "mark"],
        )
        desk.start(self.app.echo())

    def _drop(self, control: Control, lifted: list[Layer]) -> None:
        for ghost in lifted:
            self.desk.floating.remove(ghost)
            if control.kind == "shape":
                box = ghost.view.within(control.layer.view).moved(*(-side for side in control.layer.view[:2]))
                control.change(box=box)
            else:
                self.app.update(3, large=self.rng.random() < 0.5)

    def _lifted(self, control: Control) -> Layer:
        pixels = control.layer.image[control.box.slices][:, : 14 * self.theme.em]
        left, top = control.place[:2]
        ghost = Layer(self.theme, Box(left, top, left + pixels.shape[1], top + len(pixels)), 0, "lifted")
        ghost.image[:], ghost.opacity = pixels, self.rng.choice([0.5, 0.8, 1, 1])
        if control.kind == "shape" and self.rng.random() < 0.7:
            pixels[:] = control.layer.paper
        self.desk.floating.append(ghost)
        return ghost

    def _moving(self, layer: Layer) -> Follow:
        view = layer.view
        return lambda x, y: setattr(layer, "view", view.moved(x, y))

    def _scrolling(self, layer: Layer, gear: float) -> Follow:
        scroll = layer.scroll
        return lambda _, y: self.app.scroll(layer, scroll + gear * y)

    def _selecting(self, control: Control) -> Follow:
        start = letter_at(control, self.desk.tip[0])
        self.app.focus(control, start)
        return lambda *_: control.change(
            selected=tuple(sorted((start, letter_at(control, self.desk.tip[0]))))
        )

    def _sliding(self, control: Control) -> Follow:
        previews = self.rng.random() < 0.4

        def follow(*_: int) -> None:
            control.change(value=min(max((self.desk.tip[0] - control.place.left) / control.box.width, 0), 1))
            if previews and self.rng.random() < 0.5:
                tint(self.desk.layers[-1].image, Box(0, 0, 400, 300), self.rng.choice([-7, 7]))

        return follow

    def _panning(self, layer: Layer) -> Follow:
        image, turns = layer.image.copy(), self.rng.random() < 0.25
        layer.controls = layer.controls[:1]

        def follow(x: int, y: int) -> None:
            turned = cv2.getRotationMatrix2D((image.shape[1] / 2, len(image) / 2), x / 6, 1 + y / 1500)
            _warp(layer, image, turned if turns else np.array([[1.0, 0, x], [0, 1, y]]))

        return follow

    def _marking(self, control: Control) -> Follow:
        """A rubber band, a range of cells, a wire or a brush stroke."""
        desk, layer, start = self.desk, control.layer, self.desk.tip
        style = "cells" if control.kind == "cell" else self.rng.choice(["band", "band", "wire", "brush"])
        path, stays = [start], style != "band" or self.rng.random() < 0.5

        def mark(image: np.ndarray) -> None:
            box = Box.around([Box(*start, *start), Box(*desk.tip, *desk.tip)])
            if style == "cells":
                box = Box.around([control.place, (desk.control_at(desk.tip) or control).place])
            if style in ("band", "cells"):
                tint(image, box, (self.theme.selection - self.theme.paper) // 2)
                frame(image, box, self.theme.accent)
            else:
                points = np.array(path if style == "brush" else [start, desk.tip], np.int32)
                cv2.polylines(image, [points], False, self.theme.accent, 2, cv2.LINE_AA)

        def keep() -> Script:
            while desk.pressed:
                yield FRAME
            screen = np.zeros((self.theme.height, self.theme.width), np.uint8)
            shown = layer.image[layer.scroll : layer.scroll + layer.view.height]
            screen[layer.view.slices] = shown
            mark(screen)
            shown[:] = screen[layer.view.slices]

        desk.doodles.append(mark)
        if stays:
            desk.start(keep(), FRAME)
        return lambda *_: path.append(desk.tip)

    def scroll(self, layer: Layer) -> Script:
        """Turns of the wheel or swipes, in bursts. On a canvas they zoom."""
        desk, rng, start = self.desk, self.rng, self.desk.now
        sign = (
            rng.choice([1, -1])
            if layer.kind == "canvas"
            else -1
            if layer.scroll > layer.view.height / 2
            else 1
        )
        notch, end = self.theme.row * rng.choice([0.5, 1.5, 3, 4]), start
        for index in range(rng.choice([1, 2, 3, 4, 6, 9])):
            yield rng.choice([0.04, 0.08, 0.15, 0.15, 0.5, 0.8]) * bool(index)
            image, scroll, tip = (
                layer.image.copy() if layer.kind == "canvas" else None,
                layer.scroll,
                desk.tip,
            )
            if self.theme.phone:
                self.hand.press()
            for share in over(rng.uniform(0.08, 0.45) * (self.theme.smooth_scrolling or self.theme.phone)):
                if image is None:
                    self.app.scroll(layer, scroll + sign * notch * (1 - (1 - share) ** 2))
                else:
                    centre = tip[0] - layer.view.left, tip[1] - layer.view.top
                    _warp(layer, image, cv2.getRotationMatrix2D(centre, 0, 1 - 0.12 * sign * share))
                    layer.controls = layer.controls[:1]
                if self.theme.phone:
                    self.hand.put(tip[0], tip[1] + scroll - layer.scroll)
                yield FRAME
            self.hand.release()
            if image is None and layer.scroll == scroll:
                break
            end = desk.now
        if end > start:
            self.hand.log("scroll", start, direction="down" if sign > 0 else "up", x=tip[0], y=tip[1])
            self.hand.actions[-1] = self.hand.actions[-1].replace(end=end)
            desk.start(self.app.echo())


def letter_at(control: Control, x: int) -> int:
    return min(range(len(control.text) + 1), key=lambda letter: abs(control.x_of(letter) - x))


def _warp(layer: Layer, image: np.ndarray, matrix: np.ndarray) -> None:
    cv2.warpAffine(image, matrix, image.shape[::-1], layer.image, borderMode=cv2.BORDER_REFLECT)
