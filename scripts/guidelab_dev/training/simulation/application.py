"""How a made-up application answers: at once or late, whole or in stages, and sometimes unasked."""

from random import Random

import cv2
import numpy as np

from guidelab.bench.footage.props import phrase
from guidelab.core.geometry import Box, Point

from ...typing_text import entry
from . import layouts
from .desk import FRAME, Desk, Script, over
from .drawing import illustration
from .layers import Control, Layer


class Application:
    def __init__(self, desk: Desk, rng: Random) -> None:
        self.desk, self.theme, self.rng = desk, desk.theme, rng
        self._echoes = rng.choice([0.05, 0.3, 0.6])  # how often an input also changes something elsewhere

    def wait(self, factor: float = 1.0) -> float:
        return min(4.0, self.theme.latency * factor * self.rng.lognormvariate(0, 0.7))

    def show(self, layer: Layer, among: list[Layer]) -> Script:
        among.append(layer)
        view, rng = layer.view, self.rng
        x, y = rng.choice([(0, 0), (0, 0), (0, -self.theme.em), (0, self.theme.em)])
        x = view.width if layer.kind == "dialog" and view.right == self.theme.width else x
        for share in over(self.theme.fade * (0.6 if layer.kind == "menu" else 1)):
            layer.opacity, layer.view = share, view.moved(round(x * (1 - share)), round(y * (1 - share)))
            yield FRAME

    def close(self, *layers: Layer) -> None:
        desk = self.desk
        for layer in layers:
            if layer in desk.popups:
                desk.popups.remove(layer)
                desk.floating.append(layer)
            desk.start(self._fade_out(layer))

    def _fade_out(self, layer: Layer) -> Script:
        for share in list(over(self.theme.fade * self.rng.choice([0, 0.7, 1])))[:-1]:
            layer.opacity = 1 - share
            yield FRAME
        if layer in self.desk.floating:
            self.desk.floating.remove(layer)

    def close_menus(self) -> None:
        self.close(*(layer for layer in self.desk.popups if layer.kind == "menu"))
        for layer in self.desk.layers:
            for title in layer.controls:
                if title.kind == "title" and title.on:
                    title.change(on=False)

    def open_dialog(self) -> Script:
        desk, theme, rng = self.desk, self.theme, self.rng
        yield from self.busy(self.wait())
        drawer = Box(theme.width * 3 // 5, 0, theme.width, theme.height) if rng.random() < 0.15 else None
        dialog = layouts.dialog(theme, rng, drawer)
        whole = dialog.image.copy()
        if late := rng.random() < 0.3:  # the window comes before what is in it
            dialog.image[theme.row : -1, 1:-1] = dialog.paper
        yield from self.show(dialog, desk.popups)
        yield self.wait() * late
        dialog.image[:] = whole
        fields = dialog.showing("field")
        self.focus(fields[0] if fields and rng.random() < 0.6 else None, select=True)

    def focus(self, control: Control | None, caret: int | None = None, select: bool = False) -> None:
        if old := self.desk.focus:
            old.change(on=False, selected=(0, 0))
        self.desk.focus, self.desk.typed_at = control, self.desk.now
        if control:
            length = len(control.text)
            control.change(on=True, caret=length if caret is None else caret, selected=(0, length * select))

    def select(self, control: Control) -> None:
        for other in control.layer.controls:
            if other.on and other.kind == control.kind:
                other.change(on=False)
        control.change(on=True)

    def busy(self, seconds: float, place: Point | None = None) -> Script:
        """A wait, with a spinner, a progress bar, a busy pointer or no sign at all."""
        desk, theme, rng = self.desk, self.theme, self.rng
        x, y = place or (rng.randrange(theme.width), rng.choice([theme.em, theme.height - theme.em]))
        start, radius = desk.now, round(theme.em * rng.uniform(0.5, 2))

        def spinner(image: np.ndarray) -> None:
            angle = 400 * (desk.now - start)
            cv2.ellipse(image, (x, y), (radius, radius), angle, 0, 260, theme.accent, 2, cv2.LINE_AA)

        def bar(image: np.ndarray) -> None:
            left = max(0, x - 8 * theme.em)
            image[y : y + radius // 2, left : left + round(16 * theme.em * (desk.now - start) / seconds)] = (
                128
            )

        signs = [rng.choice([spinner, spinner, bar])] if seconds > 0.25 and rng.random() < 0.6 else []
        desk.shape = rng.choice(["", "", "wait", "progress"]) * (seconds > 0.25 and not theme.web)
        desk.doodles += signs
        yield seconds
        desk.shape, desk.doodles = "", [doodle for doodle in desk.doodles if doodle not in signs]

    def load(self, old: Layer | None = None, style: str = "") -> Script:
        """New content for a pane: after a wait, and on the web often after a blank and in pieces."""
        desk, theme, rng = self.desk, self.theme, self.rng
        old = old or desk.layers[-1]
        new, staged = layouts.pane(theme, old.view, rng, style), rng.random() < (0.6 if theme.web else 0.2)
        yield from self.busy(self.wait(), rng.choice([None, old.view.centre]))
        if old not in desk.layers:
            return
        whole, view = new.image.copy(), new.view
        cuts = sorted(rng.randrange(view.height) for _ in range(rng.randint(1, 3) * staged))
        new.image[cuts[0] * (rng.random() < 0.5) if cuts else len(whole) :] = new.paper
        desk.layers[desk.layers.index(old)] = new
        slides, fades = theme.phone and not staged, rng.random() < 0.25
        for share in over(0.35 if slides else theme.fade * fades):
            new.opacity, new.view = share, view.moved(round(view.width * (1 - share) ** 2) * slides, 0)
            yield FRAME
        for cut in [*cuts[1:], len(whole)] * staged:
            yield from self.busy(self.wait(1.3) + 0.08, view.centre)
            new.image[:cut] = whole[:cut]

    def switch_window(self) -> Script:
        desk = self.desk
        yield from self.busy(self.wait(1.5))
        if self.rng.random() < 0.4:
            desk.layers = [
                Layer(self.theme, Box(0, 0, self.theme.width, self.theme.height), self.theme.paper)
            ]
            yield self.wait(1.5)
        desk.layers, desk.focus = layouts.window(self.theme, self.rng), None

    def run(self) -> Script:
        """What a command may do."""
        desk, rng = self.desk, self.rng
        panes = [layer for layer in desk.layers if layer.kind != "bar"]
        match rng.choices(range(8), [25 * (len(desk.popups) < 2), 24, 8, 28, 6, 4, 5, 3])[0]:
            case 0:
                yield from self.open_dialog()
            case 1 if not desk.popups:
                yield from self.load()
            case 2 if not desk.popups:
                yield from self.load(other := rng.choice(panes), other.kind.replace("pane", ""))
            case 4:
                yield from self.toast(self.wait())
            case 5 if not desk.popups:
                yield from self.switch_window()
            case 6:
                yield from self._work()
            case 7:
                desk.start(self._play())
            case _:
                yield self.wait(0.5)
                self.update(rng.choice([1, 1, 2, 6]), large=rng.random() < 0.5)

    def _work(self) -> Script:
        """A progress dialog, which comes and goes by itself."""
        theme = self.theme
        notice = layouts.note(theme, (theme.width // 3, theme.height // 3), self.rng, 4)
        yield from self.show(notice, self.desk.floating)
        yield from self.busy(self.rng.uniform(0.5, 4), notice.view.centre)
        self.close(notice)
        yield self.wait()
        self.update(3, large=True)

    def _play(self) -> Script:
        """An animation, or a picture that is drawn bit by bit."""
        main, rng = self.desk.layers[-1], self.rng
        left, top = rng.randrange(main.view.width // 2), rng.randrange(main.view.height // 2) + main.scroll
        part = main.image[Box(left, top, left + rng.randint(40, 400), top + rng.randint(40, 240)).slices]
        picture, pause = illustration(rng, part.shape[1], part.shape[0], main.paper), rng.choice([0.07, 0.3])
        for step in range(rng.randint(4, 24)):
            part[:] = np.roll(picture, 3 * step, axis=1)
            yield pause

    def update(self, count: int = 1, large: bool = False) -> None:
        """Some controls get other texts or states; or a picture changes."""
        desk, rng = self.desk, self.rng
        layer = rng.choice(desk.active if rng.random() < 0.7 else desk.layers)
        others = [one for one in layer.showing() if one is not desk.focus and one.kind != "canvas"]
        start = rng.randrange(len(others) + 1)
        for control in others[max(0, start - count) : max(start, count)]:
            control.change(text=entry(rng), selected=(0, 0))
        if large and not desk.popups:
            main = desk.layers[-1]
            left, top = (
                rng.randrange(main.view.width // 2),
                rng.randrange(main.view.height // 2) + main.scroll,
            )
            box = Box(left, top, left + rng.randint(30, 500), top + rng.randint(16, 260))
            part = main.image[box.slices]
            part[:] = illustration(rng, part.shape[1], part.shape[0], main.paper)
            main.controls = [
                one for one in main.controls if one.kind == "canvas" or not box.holds(one.box.centre)
            ]

    def echo(self) -> Script:
        """Status lines, tool bars and previews catch up with an input."""
        while self.rng.random() < self._echoes:
            yield self.rng.choice([0, 0.1, self.wait(2), self.rng.uniform(0.2, 1.6)])
            self.update(self.rng.choice([1, 1, 3]), large=self.rng.random() < 0.12)

    def toast(self, delay: float) -> Script:
        theme, rng = self.theme, self.rng
        yield delay
        corner = rng.choice([0, theme.width // 3, theme.width]), rng.choice([theme.row, theme.height])
        toast = layouts.note(theme, corner, rng, rng.randint(1, 3))
        yield from self.show(toast, self.desk.floating)
        self.desk.start(self._fade_out(toast), rng.uniform(1.5, 5))

    def unfold(self, control: Control, lines: int, seconds: float = 0.0) -> Script:
        """Make room for more rows under a control; or, with a negative number, take some away."""
        layer, top, height = control.layer, control.box.bottom, control.box.height
        below, shift = layer.image[top:].copy(), lines * height
        layer.controls = [one for one in layer.controls if not top <= one.box.top < top - shift]
        for other in layer.controls:
            other.box = other.box.moved(0, shift * (other.box.top >= top))
        for share in over(seconds):
            moved = round(shift * share)
            layer.image[top:] = np.roll(below, moved, axis=0)
            layer.image[top:][slice(moved) if moved >= 0 else slice(moved, None)] = layer.paper
            if share < 1:
                yield FRAME
        for line in range(1, lines + 1):
            text = "" if control.kind == "text" and lines == 1 else phrase(self.rng)
            layer.add(control.kind, control.box.moved(0, line * height), text)

    def scroll(self, layer: Layer, to: float) -> None:
        layer.scroll = round(min(max(to, 0), len(layer.image) - layer.view.height))
        for thumb in layer.controls:
            if thumb.kind == "thumb":
                layer.image[:, thumb.box.left :] = layer.paper
                thumb.change(box=thumb.box.moved(0, layer.scroll * 3 // 2 - thumb.box.top))

    def hints(self) -> Script:
        """What a pointer brings up with no click: tooltips, cards, and read-outs that follow it."""
        desk, rng = self.desk, self.rng
        delay, reads_out = rng.choice([0.05, 0.3, 0.5, 0.7, 1.0]), rng.random() < 0.25
        kinds = rng.sample(["icon", "icon", "button", "link", "row", "shape", "tab", "field", "text"], 3)
        kinds *= rng.random() < 0.75
        while True:
            control, since, tip = desk.hovered, desk.now, desk.tip
            yield FRAME
            if control and control.kind == "canvas" and reads_out and tip != desk.tip:
                for label in [one for layer in desk.layers for one in layer.showing("label")][:1]:
                    label.change(text=f"{desk.tip[0]}, {desk.tip[1]}")
            while control and control.kind in kinds and desk.hovered is control and not desk.pressed:
                if desk.now - since > delay:
                    yield from self._tooltip(control)
                yield FRAME

    def _tooltip(self, control: Control) -> Script:
        desk, rng, em = self.desk, self.rng, self.theme.em
        corner = desk.tip[0] + rng.choice([0, em, -3 * em]), desk.tip[1] + rng.choice([em * 3 // 2, -3 * em])
        tooltip = layouts.note(self.theme, corner, rng, rng.choice([1, 1, 1, 2, 5]))
        yield from self.show(tooltip, desk.floating)
        expires = desk.now + rng.uniform(2, 12)
        while desk.hovered is control and not desk.pressed and desk.now < expires:
            yield FRAME
        self.close(tooltip)
        while desk.hovered is control:
            yield FRAME

    def unasked(self) -> Script:
        """Clocks, notifications, logs and previews."""
        pause = self.rng.choice([1, 6, 20, 40, 1000, 1000])
        labels = [one for layer in self.desk.layers for one in layer.showing("label")]
        while True:
            yield 1 if pause == 1 else self.rng.expovariate(1 / pause)
            if pause == 1 and labels:
                labels[-1].change(text=f"12:{self.desk.now:02.0f}")
            elif pause > 1:
                self.update(1, large=self.rng.random() < 0.15)
                if self.rng.random() < 0.25:
                    yield from self.toast(0)
