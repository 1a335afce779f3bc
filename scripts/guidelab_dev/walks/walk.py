"""A seeded walk through an application, in the way of somebody who has a purpose."""

from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from time import monotonic, sleep

from guidelab.bench.footage.hand import Hand
from guidelab.core.elements import MENU_ROLES, Element
from guidelab.core.geometry import Box
from guidelab.core.text import plain

from .. import typing_text
from .moves import Moves
from .scene import Scene, anywhere, holds_number
from .subjects import Subject

_QUIET = 0.15  # seconds without change after which the application has answered
_LONGEST_WAIT = 1.2  # seconds of one wait that are filmed
_HUNG = 20.0
_PRESSED = ("button", "toggle button", "check box", "radio button", "tab", "combo box")

Choice = tuple[float, Callable[[], object]]


class Stuck(Exception):
    """The application has gone, hangs, or no longer answers to anything."""


class Walk:
    def __init__(self, hand: Hand, subject: Subject) -> None:
        self.hand, self.subject, self.rng, self.recorder = hand, subject, hand.rng, hand.recorder
        self.moves = Moves(hand, subject, self._settle)
        self._used: Counter[tuple[str, str]] = Counter()
        self._boxes: list[Box] = []
        self._patience: dict[str, int] = {}  # moves left in each open dialog
        self._focus: Box | None = None
        self._menu_depth = 0

    def run(self, seconds: float) -> None:
        """Walk until the take is this long, or the application is stuck."""
        idle = 0
        try:
            while self.recorder.now() < seconds and idle < 8:
                done = len(self.recorder.actions)
                self._step(self._look())
                idle = idle + 1 if len(self.recorder.actions) == done or self.recorder.unanswered() else 0
        except Stuck:
            return
        sleep(0.5)

    def _look(self) -> Scene:
        with self.recorder.paused():
            started = monotonic()
            scene = Scene.read(self.hand.driver, self.recorder.screen.screenshot())
        if not scene.windows or monotonic() - started > _HUNG / 2:
            raise Stuck
        self._boxes = [window.box for window in scene.windows]
        return scene

    def _settle(self) -> bool:
        started = monotonic()
        sleep(_QUIET)
        while True:
            waited = monotonic() - started
            # A machine that is overloaded must not make the application look slower than any real one.
            with self.recorder.paused() if waited > _LONGEST_WAIT else nullcontext():
                moving = waited < 0.7 and self.recorder.changed_within(_QUIET)
                if not moving and not all(self._busy() for _ in range(2)):
                    return [window.box for window in self.hand.driver.windows()] == self._boxes
                if waited > _HUNG:
                    raise Stuck
                sleep(0.06)

    def _busy(self) -> bool:
        busy = self.hand.driver.busy()
        sleep(0.02 * busy)
        return busy

    def _step(self, scene: Scene) -> None:
        if scene.is_menu:
            return self._use_menu(scene)
        self._menu_depth = 0
        titles = [window.title for window in scene.windows] if scene.is_dialog else []
        self._patience = {title: self._patience.get(title, self.rng.randint(2, 9)) for title in titles}
        field = next(
            (field for field in scene.having("field") if field.focused and not holds_number(field)), None
        )
        rate = 0.5 if scene.having("button") else 0.95
        focus, self._focus = self._focus, field.box if field else None
        if field and field.box != focus and not self._just_typed() and self.moves.chance(rate):
            return self._type_into_new_field(scene)
        if self.moves.chance(self.hand.style.fidget_rate) and not self.subject.touch:
            self.moves.fidget(scene)
            scene = self._look()
            if scene.is_menu:
                return None
        choices = self._choices(scene)
        if titles:
            self._patience[titles[0]] -= 1
            few = len(scene.having(*_PRESSED, "field", "spin button", "cell")) <= len(scene.closers) + 1
            if self._patience[titles[0]] < 0 or few:
                return self._close_dialog(scene, insist=self._patience[titles[0]] < -1)
        if choices:
            self.rng.choices([move for _, move in choices], [weight for weight, _ in choices])[0]()
        else:
            self.moves.key("escape")
        return None

    def _just_typed(self) -> bool:
        return bool(self.recorder.actions) and self.recorder.actions[-1].action == "type"

    def _type_into_new_field(self, scene: Scene) -> None:
        rows = [row.text for row in scene.having("list item") if row.text]
        if rows and not scene.having("button"):  # a list that narrows as one types
            self.moves.write(
                self.rng.choice(rows).lower()[: self.rng.randint(3, 8)].strip(), ("enter", "enter", "")
            )
        else:
            self.moves.write(typing_text.entry(self.rng))

    def _choices(self, scene: Scene) -> list[Choice]:
        moves, main = self.moves, not scene.is_dialog
        rows = [row for row in scene.having("cell", "list item", "icon") if row.text and not row.selected]
        fields = [
            field
            for field in scene.having("field", "spin button")
            if not (field.focused and self._just_typed())
        ]
        buttons = [b for b in scene.having("button", "toggle button") if b not in scene.closers]
        toggles = scene.having("check box") + [e for e in scene.having("radio button") if not e.checked]
        groups: list[tuple[float, list[Element], Callable[[Scene, Element], object]]] = [
            (5, scene.having("menu", "menu item") * main, moves.click),
            (2.2 if main else 1.2, buttons, moves.click),
            (min(3, len(toggles)), toggles, moves.click),
            (2, [tab for tab in scene.having("tab") if not tab.selected], moves.click),
            (1.3, scene.having("combo box"), moves.click),
            (1.2 if main else 2.5, fields, moves.fill),
            (1.2, scene.having("spin button"), moves.spin),
            (1, scene.having("slider"), moves.slide),
            (2.5, rows * (self.subject.surface != "grid" or not main), moves.pick_row),
        ]
        choices: list[Choice] = [
            (weight, partial(use, scene, self._fresh(group))) for weight, group, use in groups if group
        ]
        return choices + self._choices_of_places(scene, main)

    def _choices_of_places(self, scene: Scene, main: bool) -> list[Choice]:
        moves, surface, touch = self.moves, self.subject.surface, self.subject.touch
        choices: list[Choice] = []
        panes = [
            pane.box
            for pane in scene.having("list", "document", "image")
            if pane.box.height > 90 and pane.box.width > 60
        ]
        panes = [pane for pane in panes if scene.is_full(pane)]
        if main and (surface != "none" or touch):
            panes.append(scene.surface)
        if panes := [pane for pane in panes if pane not in moves.still_panes or moves.chance(0.15)]:
            pane = self.rng.choice(panes)
            choices += [
                (2.4, partial(moves.scroll, scene, pane)),
                (0.2, partial(moves.drag_scroll_bar, scene, pane)),
            ]
        if main and surface != "none":
            choices.append((8, partial(moves.use_surface, scene, scene.surface, surface)))
        elif self.subject.toolkit == "web":
            for pane_element in scene.having("image", "document"):
                if pane_element.text in ("canvas", "text"):
                    choices.append(
                        (6, partial(moves.use_surface, scene, pane_element.box.grown(-12), pane_element.text))
                    )
        if main and surface != "none":
            point = scene.on_ink(scene.surface, self.rng)
            if not scene.control_at(point):
                choices.append((2, partial(moves.do, "right_click", point, surface)))
                choices.append((1, partial(moves.scroll, scene, scene.surface)))
        if self.subject.toolkit != "web" and (fields := scene.having("field")):
            choices.append((0.5, partial(moves.click, scene, self.rng.choice(fields), "right_click")))
        if main and self.subject.shortcuts:
            choices.append((1.4, partial(moves.key, self.rng.choice(self.subject.shortcuts))))
        if not main and not touch:
            choices.append((0.25, partial(moves.key, "tab")))
        if len(scene.windows) > 1:
            choices.append((0.5, partial(moves.move_window, scene)))
        return choices

    def _fresh(self, elements: list[Element]) -> Element:
        """One of these, more likely one that is new to the walk or opens a dialog."""
        weights = [
            (
                3
                if element.text.endswith(("...", "…")) or plain(element.text) in ("preferences", "settings")
                else 1
            )
            / (1 + self._used[element.role, element.text]) ** 2
            for element in elements
        ]
        element = self.rng.choices(elements, weights)[0]
        self._used[element.role, element.text] += 1
        return element

    def _use_menu(self, scene: Scene) -> None:
        moves, self._menu_depth = self.moves, self._menu_depth + 1
        items = scene.having(*MENU_ROLES, "list item", "cell") or scene.having(*_PRESSED)
        if not scene.elements and self._menu_depth < 3 and scene.front.box.height > 40:
            moves.do("click", scene.on_ink(scene.front.box.grown(-8), self.rng), "item of a menu or list")
            return
        if not items or self._menu_depth > 4 or (moves.chance(0.06) and not self.subject.touch):
            moves.key("escape")
            return
        box = scene.front.box
        if scene.front.kind == "popup" and not box.holds(self.hand.at):
            # Straight to the item would cross other menus and open them.
            x, y = self.hand.at
            self.hand.move(
                (min(max(x, box.left + 25), box.right - 25), min(max(y, box.top + 12), box.bottom - 12)), 0.6
            )
        if moves.chance(self.hand.style.fidget_rate * 1.5) and not self.subject.touch:
            for item in self.rng.choices(items, k=self.rng.randint(1, 3)):
                seconds = self.rng.uniform(*((0.05, 0.7) if self.hand.style.is_human else (0.6, 1.3)))
                self.hand.hover(anywhere(item.box, self.rng), scene.label(item), seconds)
        item = self._fresh(items)
        if item.role == "menu" and moves.chance(0.6 if self.hand.style.is_human else 0.2):
            self.hand.hover(scene.aim(item, self.rng), scene.label(item), self.rng.uniform(0.45, 0.9))
            self._settle()
        else:
            moves.click(scene, item)

    def _close_dialog(self, scene: Scene, insist: bool) -> None:
        closers = scene.closers
        if insist:
            closers = [
                button for button in closers if plain(button.text) in ("cancel", "close", "no")
            ] or closers
        if closers and (self.subject.touch or self.moves.chance(0.85)):
            self.moves.click(scene, self.rng.choice(closers))
        elif len(scene.windows) > 1 and self.moves.chance(0.5):
            self.moves.do(
                "click", (scene.front.box.right - 12, scene.front.box.top + 11), "window's close button"
            )
        else:
            self.moves.key("escape")
