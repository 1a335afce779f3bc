"""A made-up person's typing and keys, with their effects."""

from random import Random

from guidelab.bench.footage.props import phrase, sentence

from ...typing_text import code, entry
from . import layouts
from .application import Application
from .desk import Script
from .hand import Hand
from .layers import Control, Layer


class Keyboard:
    def __init__(self, application: Application, hand: Hand, rng: Random) -> None:
        self.app, self.desk, self.theme = application, application.desk, application.theme
        self.hand, self.rng = hand, rng
        self._interval = rng.choice([0.05, 0.1, 0.14, 0.2, 0.3])
        self._overlaid = rng.random() < 0.15  # a recorder that shows the keys
        self._suggestions: Layer | None = None

    def write(self) -> Script:
        """Fill what has the focus, and perhaps confirm it and go on."""
        desk, rng = self.desk, self.rng
        while (control := desk.focus) and control in control.layer.showing() and control.layer in desk.active:
            if control.text and control.selected == (0, 0) and control.kind != "text" and rng.random() < 0.3:
                control.change(selected=(0, len(control.text)))
                yield from self._press("ctrl+a")
            if control.text and rng.random() < 0.2:
                yield from self._erase(control)
            while control.kind == "text" and control.text and rng.random() < 0.25:
                yield from self._edit(control)
            if rng.random() < 0.1:
                self._insert(control, phrase(rng, 5))
                yield from self._press("ctrl+v")
            else:
                yield from self._type(control)
            yield self.hand.pause(0.35)
            if self._suggestions:
                yield from self._take_suggestion(control)
            if rng.random() < 0.45:
                return
            yield from self._confirm(control)
            if rng.random() < 0.4:
                return

    def shortcut(self) -> Script:
        """A key whose effect lies anywhere, far from the pointer."""
        desk, rng = self.desk, self.rng
        rows = [one for layer in desk.active for one in layer.showing("row", "item", "cell")]
        lines = [one for layer in desk.active for one in layer.showing("text")]
        if lines and rng.random() < 0.7:
            self.app.focus(rng.choice(lines))
            yield from self._press("pagedown", 0)
        elif rows and rng.random() < 0.3:
            yield from self._arrows(rng.choice(rows).layer)
        elif desk.popups:
            self.app.close(desk.popups[-1])
            yield from self._press(keys := rng.choice(["escape", "enter"]), 0)
            if keys == "enter":
                yield from self.app.run()
        elif rng.random() < 0.4:
            yield from self._press("ctrl+p", 0)
            yield from self.app.open_dialog()
        else:
            yield from self._press("ctrl+k", 0)
            self.app.update(2, large=rng.random() < 0.5)

    def _press(self, keys: str, rest: float = 0.5, since: float | None = None) -> Script:
        desk = self.desk
        self.hand.log("key", desk.now if since is None else since, keys=keys)
        desk.hidden |= self.theme.hides_pointer
        desk.start(self.app.echo())
        if self._overlaid:
            desk.start(self._overlay(keys))
        yield self.hand.pause(rest)

    def _overlay(self, keys: str) -> Script:
        note = layouts.note(
            self.theme, (self.theme.width // 2, self.theme.height), Random(0), 2, keys.title()
        )
        yield from self.app.show(note, self.desk.floating)
        yield 1.2
        self.app.close(note)

    def _insert(self, control: Control, text: str, erased: int = 0) -> None:
        start, stop = control.selected if any(control.selected) else (control.caret - erased, control.caret)
        start = max(0, start)
        whole = control.text[:start] + text + control.text[stop:]
        control.change(text=whole, caret=start + len(text), selected=(0, 0))
        self.desk.typed_at = self.desk.now

    def _type(self, control: Control) -> Script:
        desk, rng = self.desk, self.rng
        texts = [entry, entry, entry, lambda _: str(rng.randrange(40)), lambda _: "*" * 8]
        text = rng.choice([entry, code, sentence] if control.kind == "text" else texts)(rng).strip()[:36]
        suggests, filters = rng.random() < (0.5 if control.layer.kind == "code" else 0.2), rng.random() < 0.15
        others = [
            one for layer in desk.active for one in layer.showing("label", "field") if one is not control
        ]
        mirror = rng.choice(others) if others and rng.random() < 0.25 else None  # a formula bar, a word count
        desk.hidden |= self.theme.hides_pointer
        start = desk.now
        for index, letter in enumerate(text):
            if index:
                yield min(1.6, self._interval * rng.lognormvariate(0, 0.55) + (rng.random() < 0.04) * 0.8)
            if rng.random() < 0.03:
                self._insert(control, "x")
                yield 0.45
                self._insert(control, "", erased=1)
                yield 0.2
            self._insert(control, letter)
            if mirror:
                mirror.change(text=control.text)
            if suggests and rng.random() < 0.6:
                desk.start(self._suggest(control), rng.choice([0, 0.1]))
            if filters and rng.random() < 0.4:
                self.app.update(8)
        self.hand.log("type", start, text=text)
        desk.start(self.app.echo())
        yield 0.12

    def _suggest(self, control: Control) -> Script:
        old, rng = self._suggestions, self.rng
        corner = old.view[:2] if old else (control.x_of(control.caret), control.place.bottom)
        self._suggestions = layouts.menu(self.theme, corner, rng, 16 * self.theme.em, nested=0)
        self._suggestions.controls[0].change(on=True)
        self.desk.floating = [*(one for one in self.desk.floating if one is not old), self._suggestions]
        yield 0

    def _take_suggestion(self, control: Control) -> Script:
        assert self._suggestions
        if self.rng.random() < 0.3:
            yield from self._arrows(self._suggestions)
        self.desk.floating.remove(self._suggestions)
        self._suggestions = None
        if (keys := self.rng.choice(["enter", "enter", "enter", "tab", "escape"])) != "escape":
            self._insert(control, phrase(self.rng, 2))
        yield from self._press(keys)

    def _erase(self, control: Control) -> Script:
        start = self.desk.now
        for index in range(1 if any(control.selected) else self.rng.randint(1, max(1, control.caret))):
            yield self.rng.choice([0.04, self._interval]) * bool(index)
            self._insert(control, "", erased=1)
        yield from self._press("backspace", since=start)

    def _edit(self, control: Control) -> Script:
        """An editor's own keys: they move the caret, select, or rewrite the line."""
        rng, start = self.rng, self.desk.now
        if (choice := rng.randrange(3)) == 0:
            for index in range(rng.randint(1, 4)):
                yield 0.2 * bool(index)
                control.change(caret=max(0, control.caret - rng.randint(1, 4)), selected=(0, 0))
                self.desk.typed_at = self.desk.now
        elif choice == 1:
            control.change(selected=(rng.randrange(len(control.text)), len(control.text)))
        else:
            control.change(text=(text := code(rng)), caret=len(text), selected=(0, 0))
        yield from self._press(["left", "shift+end", "ctrl+z"][choice], since=start)

    def _arrows(self, layer: Layer) -> Script:
        rows, start = layer.showing("row", "item", "submenu", "cell"), self.desk.now
        at = next((index for index, row in enumerate(rows) if row.on), 0)
        step = -1 if at > len(rows) // 2 else 1
        for index, row in enumerate(rows[at::step][1 : self.rng.randint(2, 6)]):
            yield self.rng.uniform(0.15, 0.5) * bool(index)
            self.app.select(row)
        yield from self._press("down" if step > 0 else "up", since=start)

    def _confirm(self, control: Control) -> Script:
        app, layer, rng = self.app, control.layer, self.rng
        later = [one for one in layer.showing(control.kind) if one.box.top >= control.box.bottom - 1]
        if control.kind == "text":
            lines = rng.choice([1, 1, 1, 3, 6])  # a new line, or a command's output
            yield from app.unfold(control, lines)
            app.focus(layer.controls[-1])
            yield from self._press("enter")
        elif later and (control.kind == "cell" or rng.random() < 0.3):
            app.focus(min(later, key=lambda one: abs(one.box.left - control.box.left)), select=True)
            yield from self._press("enter" if control.kind == "cell" else "tab")
        else:
            yield from self._press("enter", 0)
            app.focus(None)
            if layer.kind == "dialog":
                app.close(layer)
            yield from app.run()
