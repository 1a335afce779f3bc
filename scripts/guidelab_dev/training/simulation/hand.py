"""How a made-up person moves the pointer, with a purpose and without; and what recorders draw around it."""

import math
from random import Random

import cv2
import numpy as np

from guidelab.core.actions import StepKind
from guidelab.core.geometry import Box, Point
from guidelab.core.input_log import Logged

from .desk import FRAME, Desk, Script, over


class Hand:
    def __init__(self, desk: Desk, rng: Random) -> None:
        self.desk, self.rng = desk, rng
        self.actions: list[Logged] = []
        self.pace = rng.lognormvariate(0, 0.4)  # above 1 is slow
        self._smooth = rng.random() < 0.12  # a script, or an editor that redraws the pointer's path
        self._ring = rng.randint(10, 34) * (rng.random() < (0.6 if desk.theme.phone else 0.22))
        self._ring_style = rng.choice([-1, 2, 4]), rng.randrange(256), rng.choice([0.05, 0.25, 0.5])
        if rng.random() < 0.08 and desk.look:
            radius = rng.randint(16, 36)
            desk.doodles.append(lambda image: _disc(image, desk.tip, radius, -1, 170, 0.35))

    def log(self, action: StepKind, time: float, **arguments: object) -> None:
        self.actions.append(Logged(action=action, time=time, end=self.desk.now, **arguments))

    def pause(self, usual: float) -> float:
        return usual * self.pace * self.rng.lognormvariate(0, 0.6)

    def spot(self, box: Box) -> Point:
        """People aim at the start of a wide control, where its text is."""
        width = min(box.width, 9 * self.desk.theme.em) if box.height < 3 * self.desk.theme.row else box.width
        across, down = self.rng.uniform(0.15, 0.85), self.rng.uniform(0.25, 0.75)
        return box.left + round(width * across), box.top + round(box.height * down)

    def put(self, x: float, y: float) -> None:
        theme = self.desk.theme
        self.desk.tip = min(max(round(x), 0), theme.width - 1), min(max(round(y), 0), theme.height - 1)
        self.desk.hidden = False

    def glide(self, to: tuple[float, float], slowness: float = 1.0) -> Script:
        (x, y), rng = self.desk.tip, self.rng
        across, down = to[0] - x, to[1] - y
        seconds = (0.1 + 0.11 * math.log2(1 + math.hypot(across, down) / 25)) * self.pause(slowness) ** 0.6
        bow = 0 if self._smooth else rng.gauss(0, 0.12)
        for share in over(seconds):
            along, aside = share**3 * (10 - 15 * share + 6 * share**2), bow * math.sin(math.pi * share)
            self.put(x + across * along - down * aside, y + down * along + across * aside)
            yield FRAME

    def reach(self, to: Point) -> Script:
        """A throw that falls short or wide, and corrections."""
        while not self._smooth and (far := math.dist(self.desk.tip, to)) > 20 and self.rng.random() < 0.75:
            yield from self.glide((self.rng.gauss(to[0], far * 0.1), self.rng.gauss(to[1], far * 0.07)))
            yield self.rng.choice([0, 0, 0, self.pause(0.15)])
        yield from self.glide(to)

    def press(self) -> None:
        self.desk.pressed = True
        if self._ring:
            self.desk.start(self._show_ring())

    def release(self) -> None:
        self.desk.pressed = False

    def _show_ring(self) -> Script:
        desk, (line, level, lingers), share = self.desk, self._ring_style, 0.0

        def ring(image: np.ndarray) -> None:
            _disc(image, tip, round(self._ring * (0.6 + 0.4 * share)), line, level, 0.7 - 0.6 * share)

        desk.doodles.append(ring)
        tip = desk.tip
        while desk.pressed:
            tip = desk.tip
            yield FRAME
        for share in over(lingers):  # noqa: B007 (`ring` reads it)
            yield FRAME
        desk.doodles.remove(ring)

    def fidget(self) -> Script:
        """A presenter points at things while they talk: circles, underlines, pokes, or just drifts."""
        desk, rng = self.desk, self.rng
        controls = [one for layer in desk.active for one in layer.showing()]
        if controls and rng.random() < 0.65:
            yield from self.reach(self.spot(rng.choice(controls).place))
        (x, y), em = desk.tip, desk.theme.em
        wide, tall = rng.choice([(1, 1), (3, 2), (6, 4), (8, 0.2), (14, 0.3), (0.3, 4), (0.3, 0.3)])
        speed = rng.uniform(2, 14)
        if rng.random() < 0.6:
            for share in over(seconds := rng.uniform(0.4, 2.5)):
                angle = speed * seconds * share
                x, y = round(rng.gauss(x, 0.7)), round(rng.gauss(y, 0.7))
                self.put(x + em * wide * (1 - math.cos(angle)) / 2, y + em * tall * math.sin(angle) / 2)
                yield FRAME
        yield self.pause(0.6)

    def drift(self) -> Script:
        """The small move with which many let go of the mouse, or get the pointer off what they read."""
        far = self.rng.choice([3, 10, 40, 150])
        yield from self.glide([self.rng.gauss(side, far) for side in self.desk.tip])  # type: ignore[arg-type]


def _disc(image: np.ndarray, centre: Point, radius: int, line: int, level: int, opacity: float) -> None:
    box = Box(*centre, *centre).grown(radius + 4)
    under = image[box.slices]
    middle = centre[0] - max(0, box.left), centre[1] - max(0, box.top)
    drawn = cv2.circle(under.copy(), middle, radius, level, line, cv2.LINE_AA)
    under[:] = cv2.addWeighted(drawn, opacity, under, 1 - opacity, 0)
