"""A made-up person: what they do next, and their clicks."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from guidelab.bench.footage.props import phrase
from guidelab.bench.footage.sprites import random_look
from guidelab.core.actions import StepKind
from guidelab.core.geometry import Box
from guidelab.core.input_log import Logged

from . import layouts
from .application import Application
from .desk import Desk, Script
from .gestures import Gestures, letter_at
from .hand import Hand
from .keyboard import Keyboard
from .layers import Control
from .theme import random_theme

# How much each kind of control attracts a click, however many of the kind there are.
_APPEAL = {"button": 5, "icon": 5, "title": 4, "combo": 3, "field": 4, "row": 4, "check": 2.5, "switch": 1}
_APPEAL |= {"tab": 2, "link": 2, "text": 5, "cell": 6, "shape": 5, "canvas": 4, "slider": 1}
_APPEAL |= {"handle": 0.3, "thumb": 0.6, "item": 5, "submenu": 2}
_DRAGGED = {"slider": 0.8, "thumb": 1, "handle": 1, "canvas": 0.7, "shape": 0.6, "text": 0.3, "cell": 0.3}
_DRAGGED |= {"field": 0.12, "row": 0.15, "icon": 0.02}
_HAS_MENU = ("row", "text", "cell", "shape", "field")  # these take right clicks and double clicks


class Person:
    def __init__(self, seed: int, pointer: bool = True) -> None:
        self.rng = rng = Random(seed)
        theme = random_theme(rng)
        look = random_look(rng, round(4 * min(max(theme.em / 14 * rng.uniform(0.7, 1.1), 0.5), 1.5)) / 4)
        shown = pointer and rng.random() < (0.4 if theme.phone else 0.96)
        self.desk = desk = Desk(theme, look if shown else None, rng)
        self.app, self.hand = Application(desk, rng), Hand(desk, rng)
        self.keyboard, self.gestures = Keyboard(self.app, self.hand, rng), Gestures(self.app, self.hand, rng)
        self._talks = rng.choice([0.05, 0.1, 0.25, 0.45, 0.65, 0.8])  # the share of turns spent on talking
        self._keys = rng.choice([0, 0, 0, 0.02, 0.05, 0.15, 0.7]) * (not theme.phone)
        self._edits = rng.choice([0, 0, 0, 0.1])
        self._hurries = rng.random() < 0.4  # moves on while the last click's answer is still to come
        self._opener: Control | None = None  # of the open menu
        for script in self._live(), self.app.hints(), self.app.unasked():
            desk.start(script)

    def film(self, times: Sequence[float]) -> Iterator[np.ndarray]:
        """The grey picture at each of these rising times. Where a time repeats, so does the picture."""
        for index, time in enumerate(times):
            if not index or time != times[index - 1]:
                self.desk.advance(time)
                picture = self.desk.picture()
            yield picture

    def actions(self) -> list[Logged]:
        """All that was done while filming, with the action that was then under way."""
        self.desk.advance(self.desk.now + 10)
        return self.hand.actions

    def _live(self) -> Script:
        desk, rng, hand = self.desk, self.rng, self.hand
        while True:
            yield hand.pause(0.3)
            in_menu = any(layer.kind == "menu" for layer in desk.popups)
            scrollable = [layer for layer in desk.active if layer.pages > 1 or layer.kind == "canvas"]
            if rng.random() < self._talks * (0.5 if in_menu else 1):
                yield from self._talk()
            elif desk.popups and rng.random() < 0.06:
                yield from self._dismiss()
            elif rng.random() < self._keys:
                yield from self.keyboard.shortcut()
                yield hand.pause(0.5)
                yield from self.keyboard.write()
            elif scrollable and rng.random() < (0.25 if desk.theme.phone else 0.1):
                if not (layer := rng.choice(scrollable)).view.holds(desk.tip) or rng.random() < 0.4:
                    yield from hand.reach(hand.spot(layer.view))
                    yield hand.pause(0.2)
                yield from self.gestures.scroll(layer)
                yield 1.0 * (rng.random() < 0.5)
            elif not in_menu and rng.random() < 0.2 and (control := self._choice(*_HAS_MENU)):
                yield from self._use(control, rng.choice([self._right_click, self._double_click]))
            elif control := self._choice(*_APPEAL):
                yield from self._use(control)
            else:
                yield from self.keyboard.shortcut()

    def _talk(self) -> Script:
        desk, rng = self.desk, self.rng
        if rng.random() < self._edits and not desk.popups:  # a cut, or the next slide
            yield self.hand.pause(1.5)
            desk.layers, desk.focus = layouts.window(desk.theme, rng), None
            if rng.random() < 0.6:
                self.hand.put(rng.randrange(desk.theme.width), rng.randrange(desk.theme.height))
        if rng.random() < 0.3 or desk.theme.phone:
            yield self.hand.pause(1.5)
        else:
            yield from self.hand.fidget()

    def _dismiss(self) -> Script:
        """A click beside a menu or a dialog closes it."""
        popup = self.desk.popups[-1]
        yield from self.hand.reach(self.hand.spot(self.desk.layers[-1].view))
        yield self.hand.pause(0.2)
        if not popup.view.holds(self.desk.tip):
            yield from self._tap("click")
            self.app.close_menus()
            self.app.close(popup)

    def _choice(self, *wanted: str) -> Control | None:
        kinds: dict[str, list[Control]] = {}
        for layer in self.desk.active:
            for control in layer.showing(*wanted):
                if not (control.on and control.kind in ("row", "tab", "cell", "field", "shape")):
                    kinds.setdefault(control.kind, []).append(control)
        if not kinds:
            return None
        controls = kinds[self.rng.choices(list(kinds), [_APPEAL[kind] for kind in kinds])[0]]
        if self.rng.random() < 0.3:  # the next thing to do often lies near the last
            return min(controls, key=lambda one: np.abs(np.subtract(one.place.centre, self.desk.tip)).sum())
        return self.rng.choice(controls)

    def _use(self, control: Control, how: Callable[[Control], Script] | None = None) -> Script:
        desk, rng, hand, kind = self.desk, self.rng, self.hand, control.kind
        place = control.place.within(control.layer.view)
        if not place.holds(desk.tip) or rng.random() < 0.6:
            yield from hand.reach(hand.spot(place))
        if control.layer not in desk.active or desk.control_at(desk.tip) is not control:
            return
        if kind == "submenu":
            yield from self._enter_submenu(control)
            return
        yield hand.pause(rng.choice([0.06, 0.2, 0.2, 0.4, 1.0]))
        if how and not desk.theme.phone:
            yield from how(control)
        elif rng.random() < _DRAGGED.get(kind, 0) and (control.text or kind not in ("text", "field")):
            yield from self.gestures.drag(control)
        else:
            yield from self._click(control)
            again = 0.6 * (kind in ("check", "switch", "icon", "button") and rng.random() < 0.35)
            while (
                rng.random() < again and desk.control_at(desk.tip) is control
            ):  # to and fro, or next and next
                yield 0.4 + hand.pause(0.5)
                yield from self._tap("click")
                control.change(on=not control.on and kind != "button")
                self.app.update(rng.choice([1, 2, 6]), large=kind == "button" and rng.random() < 0.4)
        if desk.focus and desk.focus.layer in desk.active and rng.random() < 0.7:
            if rng.random() < 0.5:
                yield from hand.drift()
            yield hand.pause(0.6)
            yield from self.keyboard.write()

    def _tap(self, kind: StepKind | None, since: float | None = None) -> Script:
        start, (x, y) = self.desk.now, self.desk.tip
        self.hand.press()
        yield self.rng.uniform(0.05, 0.14)
        self.hand.release()
        if kind:
            self.hand.log(kind, start if since is None else since, x=x, y=y)

    def _click(self, control: Control) -> Script:
        desk, rng = self.desk, self.rng
        answer = self._answer(control)
        if control.kind in ("field", "text", "cell", "shape") or (
            control.kind == "title" and not desk.theme.web
        ):
            yield next(answer, 0)  # these answer the press, not the release
        yield from self._tap("click")
        desk.start(self.app.echo())
        if self._hurries or rng.random() < 0.4:
            desk.start(self.hand.drift(), self.hand.pause(0.15))
        yield from answer
        yield self.hand.pause(0.1 if self._hurries else 0.4)

    def _answer(self, control: Control) -> Script:
        desk, app, rng, layer, place = self.desk, self.app, self.rng, control.layer, control.place
        if control.kind not in ("title", "item") and rng.random() < 0.9:
            app.focus(None)
        match control.kind:
            case "field" | "text" | "cell":
                caret = letter_at(control, desk.tip[0])
                app.focus(control, caret, select=control.kind == "field" and rng.random() < 0.2)
            case "check" | "switch":
                control.change(on=not control.on)
                if rng.random() < 0.25:
                    yield app.wait(0.5)
                    app.update(4, large=rng.random() < 0.5)
            case "slider":
                control.change(value=(desk.tip[0] - place.left) / place.width)
            case "canvas":
                x, y = desk.tip[0] - layer.view.left, desk.tip[1] - layer.view.top
                layer.add("shape", Box(x, y, x, y).grown(rng.randint(3, 25)), "")
            case "row" if rng.random() < 0.25:
                yield from app.unfold(control, rng.choice([-2, 2, 3, 5]), desk.theme.fade)
            case "row" | "tab" | "shape":
                app.select(control)
                if layer.kind == "dialog" or control.kind == "shape":
                    app.update(3)
                elif control.kind == "tab" or rng.random() < 0.55:
                    yield from app.load()
            case "title" | "combo":
                yield from self._drop_down(control)
            case "item":
                if desk.theme.fade and rng.random() < 0.3:  # macOS blinks the choice
                    for on in True, False, True:
                        control.change(on=on)
                        yield 0.05
                app.close_menus()
                if self._opener and self._opener.kind == "combo":
                    self._opener.change(text=control.text)
                elif rng.random() < 0.9:
                    yield from app.run()
            case "button" if control.text in ("OK", "Cancel"):
                yield app.wait(rng.choice([0, 0.3, 1]))
                app.close(layer)
                if control.text == "OK":
                    yield from app.run()
            case "icon" | "button" if rng.random() < 0.2:
                yield from self._drop_down(control)
            case _:
                if control.kind == "button" and rng.random() < 0.4:  # it takes the focus
                    app.select(control)
                if control.kind == "icon" and rng.random() < 0.4:
                    app.select(control)
                    if rng.random() < 0.5:
                        return
                yield from app.run()

    def _drop_down(self, control: Control) -> Script:
        desk, place, self._opener = self.desk, control.place, control
        control.change(on=control.kind == "title")
        is_combo = control.kind == "combo"
        top = (
            place.top - desk.theme.row * self.rng.randint(0, 2) if is_combo and self.rng.random() < 0.3 else 0
        )
        width, nested = max(place.width, 6 * desk.theme.em) * is_combo, 0.15 * (not is_combo)
        menu = layouts.menu(desk.theme, (place.left, top or place.bottom), self.rng, width, nested)
        yield self.app.wait(0.15)
        yield from self.app.show(menu, desk.popups)

    def _enter_submenu(self, control: Control) -> Script:
        """Resting on it is enough. It counts as a click only if something in it is then chosen."""
        desk, rng, (x, y) = self.desk, self.rng, self.desk.tip
        yield rng.choice([0.03, 0.2, 0.4])
        start, place = desk.now, control.place
        menu = layouts.menu(desk.theme, (place.right, place.top - 3), rng, nested=0.08)
        if menu.view.left < place.right - 8:
            menu.view = menu.view.moved(place.left - menu.view.right, 0)
        control.change(on=True)
        yield from self.app.show(menu, desk.popups)
        if rng.random() < 0.35 or menu.view.left < 0:
            yield self.hand.pause(0.3)
            yield from self.hand.glide((x, y + rng.choice([-1, 1]) * desk.theme.row))
            self.app.close(menu)
            control.change(on=False)
        else:
            self.hand.actions.append(Logged(action="click", time=start - 0.05, end=start + 0.05, x=x, y=y))
            yield self.hand.pause(0.3)
            yield from self.hand.glide((menu.view.centre[0], y))

    def _double_click(self, control: Control) -> Script:
        desk, app, rng, start = self.desk, self.app, self.rng, self.desk.now
        has_text = control.kind in ("text", "field", "cell")
        letter = letter_at(control, desk.tip[0])
        app.focus(control, letter) if has_text else app.select(control)
        yield from self._tap(None)
        yield rng.uniform(0.04, 0.12)
        if has_text:
            text = control.text or phrase(rng, 1)
            word = text.rfind(" ", 0, letter) + 1, (text + " ").index(" ", min(letter, len(text)))
            control.change(text=text, selected=word if word[0] < word[1] else (0, len(text)))
        yield from self._tap("double_click", start)
        desk.start(app.echo())
        if control.layer.kind == "dialog" and not has_text:
            app.close(control.layer)
        if not has_text:
            yield from rng.choice([app.open_dialog, app.load, lambda: app.load(control.layer, "list")])()

    def _right_click(self, control: Control) -> Script:
        desk, rng, self._opener = self.desk, self.rng, control
        if control.kind in ("row", "shape", "cell") and rng.random() < 0.7:
            self.app.select(control)
        yield from self._tap("right_click")
        (x, y), gap = desk.tip, rng.choice([0, 1, 2, 4])
        menu = layouts.menu(desk.theme, (x + gap, y + rng.choice([gap, -5])), rng)
        if menu.view.left < x and x > menu.view.width:
            menu.view = menu.view.moved(x - gap - menu.view.right, 0)
        if menu.view.top < y - 5 and y > menu.view.height and rng.random() < 0.6:
            menu.view = menu.view.moved(0, y - menu.view.bottom)
        yield self.app.wait(0.3)
        yield from self.app.show(menu, desk.popups)
        yield self.hand.pause(0.3)
