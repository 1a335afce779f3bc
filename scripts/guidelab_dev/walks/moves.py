"""Short runs of input that go together, such as filling a field or stepping a spin box."""

from collections.abc import Callable
from time import sleep
from typing import Any

from guidelab.bench.footage import props
from guidelab.bench.footage.hand import Hand
from guidelab.core.actions import Action
from guidelab.core.elements import Element
from guidelab.core.geometry import Box, Point

from .. import typing_text
from .scene import Scene, anywhere, holds_number
from .subjects import Subject


class Moves:
    """`settle` waits for the application, and returns whether the same windows still show."""

    def __init__(self, hand: Hand, subject: Subject, settle: Callable[[], bool]) -> None:
        self.hand, self.subject, self.settle, self.rng = hand, subject, settle, hand.rng
        self.still_panes: set[Box] = set()  # those that the wheel did not move
        self._scrolled: dict[Box, int] = {}

    def chance(self, rate: float) -> bool:
        return self.rng.random() < rate

    def do(self, kind: str, point: Point | None = None, note: str | None = None, **arguments: Any) -> bool:
        x, y = point or (None, None)
        self.hand.perform(Action(action=kind, x=x, y=y, **arguments), note, pause=False)
        if kind in ("click", "double_click", "drag") and self.chance(self.hand.style.leave_rate):
            self.hand.drift(self.rng.uniform(6, 14 if note and "menu" in note else 90))
        same = self.settle()
        sleep(self.rng.uniform(*self.hand.style.pause))
        return same

    def key(self, keys: str) -> bool:
        return self.do("key", keys=keys)

    def click(self, scene: Scene, element: Element, kind: str = "click") -> bool:
        note = f"{element.role}: {element.text[:40]}"
        return self.do(kind, scene.aim(element, self.rng), note, target=scene.label(element))

    def write(self, text: str, endings: tuple[str, ...] = ("enter", "enter", "tab", "", "", "")) -> None:
        if self.hand.style.is_human and self.chance(0.3):
            self.hand.drift(self.rng.uniform(20, 70))  # out of the way of the text
        ending = "" if self.subject.touch else self.rng.choice(endings)
        if ending and self.chance(0.7):
            self.hand.perform(Action(action="type", text=text), pause=False)
            sleep(self.rng.uniform(0.12 if self.hand.style.is_human else 0.5, 0.7))
        else:
            self.do("type", text=text)
        if ending:
            self.key(ending)

    def fill(self, scene: Scene, field: Element) -> None:
        number = holds_number(field)
        box = (
            field.box._replace(right=field.box.left + max(12, field.box.width * 2 // 5))
            if number
            else field.box
        )
        if field.value and self.chance(0.35) and not self.subject.touch:
            ready = self.do("double_click", scene.on_ink(box.grown(-4), self.rng), "word in a field")
        else:
            ready = (field.focused and self.chance(0.8)) or self.do("click", anywhere(box, self.rng), "field")
            if ready and field.value and (number or self.chance(0.6)) and not self.subject.touch:
                ready = self.key("ctrl+a")
        if ready:
            self.write(str(self.rng.randint(2, 48)) if number else typing_text.entry(self.rng))

    def spin(self, scene: Scene, element: Element) -> None:
        box, up = element.box, self.chance(0.65)
        if self.subject.toolkit == "gtk":
            point = box.right - round(box.height * (0.45 if up else 1.4)), box.centre[1]
        else:
            point = box.right - 9, box.top + round(box.height * (0.3 if up else 0.72))
        for _ in range(self.rng.choice([1, 1, 1, 2, 3, 3, 4, 6])):
            self.hand.perform(Action(action="click", x=point[0], y=point[1]), "spin arrow", pause=False)
            sleep(self.rng.uniform(0.22, 0.6))
        self.settle()

    def slide(self, scene: Scene, element: Element) -> None:
        box, (x, y), (to_x, to_y) = (
            element.box,
            scene.on_ink(element.box.grown(-3), self.rng),
            anywhere(element.box, self.rng),
        )
        if box.width > box.height:
            start, end = (x, box.centre[1]), (to_x, box.centre[1] + self.rng.randint(-6, 6))
        else:
            start, end = (box.centre[0], y), (box.centre[0] + self.rng.randint(-6, 6), to_y)
        self.drag(start, end, "slider")

    def drag(self, start: Point, end: Point, note: str) -> bool:
        return max(abs(start[0] - end[0]), abs(start[1] - end[1])) > 15 and self.do(
            "drag", start, note, to=end
        )

    def scroll(self, scene: Scene, box: Box) -> None:
        point = anywhere(box, self.rng)
        if self.subject.touch:
            end = point[0] + self.rng.randint(-30, 30), point[1] + self.rng.choice([-260, -180, -120, 200])
            self.drag(point, (end[0], max(5, end[1])), "swipe")
            return
        for _ in range(self.rng.choice([1, 1, 2])):
            depth, amount = self._scrolled.get(box, 0), self.rng.choice([1, 1, 1, 2, 3, 3, 4, 5, 6, 8, 12])
            up = depth > 0 and self.chance(0.5)
            self._scrolled[box] = max(0, depth + (-amount if up else amount))
            self.do("scroll", point, direction="up" if up else "down", amount=amount)
            sleep(0.6)  # so that two bursts are not one
            if self.hand.recorder.unanswered():
                self.still_panes.add(box)
                break

    def drag_scroll_bar(self, scene: Scene, box: Box) -> None:
        x, y = box.right - 6, box.top + 30
        self.drag(
            (x, y), (x + self.rng.randint(-5, 12), y + self.rng.randint(30, max(31, box.height // 2))), "edge"
        )

    def move_window(self, scene: Scene) -> None:
        box = scene.front.box
        x, y = box.left + round(box.width * self.rng.uniform(0.25, 0.6)), box.top + 10
        if y > 0:
            to = x + self.rng.randint(-180, 180), max(12, y + self.rng.randint(-70, 40))
            self.drag((x, y), to, "title bar")

    def pick_row(self, scene: Scene, row: Element) -> None:
        if scene.is_dialog and scene.closers and self.hand.style.is_human and self.chance(0.5):
            x, y = scene.aim(row, self.rng)
            self.hand.perform(
                Action(action="click", x=x, y=y, target=scene.label(row)), row.role, pause=False
            )
            self.click(scene, self.rng.choice(scene.closers))
            return
        kind = (
            "click"
            if self.subject.touch
            else self.rng.choices(["click", "double_click", "right_click"], [4, 3, 3])[0]
        )
        if self.click(scene, row, kind) and kind == "click" and self.chance(0.2) and not self.subject.touch:
            self.key(self.rng.choice(["down", "down", "up"]))

    def use_surface(self, scene: Scene, box: Box, surface: str) -> None:
        point = anywhere(box, self.rng) if surface == "canvas" else scene.on_ink(box, self.rng)
        if scene.control_at(point):
            return
        weights = {
            "text": (4, 3, 3, 3),
            "grid": (5, 1.5, 3, 3),
            "canvas": (2, 0, 0.5, 6),
            "view": (2, 3, 2, 2),
        }
        kind = self.rng.choices(["click", "double_click", "right_click", "drag"], weights[surface])[0]
        if kind == "drag" and surface == "canvas" and self.hand.style.is_human:
            reach = box.grown(box.width // 5, box.height // 5)
            for _ in range(self.rng.randint(1, 4)):
                x, y = anywhere(reach, self.rng)
                self.hand.perform(
                    Action(action="drag", x=x, y=y, to=anywhere(reach, self.rng)), surface, pause=False
                )
            self.settle()
        elif kind == "drag":
            end = anywhere(box, self.rng)
            if surface == "text" and self.chance(0.6):
                end = end[0], point[1] + self.rng.randint(-2, 3)
            if self.drag(point, end, surface) and surface in ("text", "grid") and self.chance(0.25):
                self.key(self.rng.choice(["delete", "ctrl+x", "backspace"]))
        elif self.do(kind, point, surface) and kind != "right_click" and self.chance(0.65):
            self._enter_content(surface)

    def _enter_content(self, surface: str) -> None:
        if surface == "grid":
            self.write(typing_text.formula(self.rng), ("enter", "enter", "enter", "tab"))
            if self.chance(0.3):
                self.write(typing_text.formula(self.rng), ("enter",))
        elif surface == "text":
            text = self.rng.choice([props.sentence, props.phrase, props.phrase, typing_text.code])(self.rng)
            self.write(text.strip()[: self.rng.randint(10, 32)].strip(), ("enter", "", ""))

    def fidget(self, scene: Scene) -> None:
        """Movement that is no action."""
        near = [element for element in scene.elements if element.role not in ("document", "list", "cell")]
        if not self.hand.style.is_human:
            for element in self.rng.sample(near, min(1, len(near))):
                self.hand.hover(
                    scene.aim(element, self.rng), scene.label(element), self.rng.uniform(0.6, 1.3)
                )
            return
        manner = self.rng.choice(["hover", "hover", "tooltip", "circle", "sweep", "drift", "rest"])
        if near and manner in ("hover", "tooltip", "circle", "sweep"):
            for element in self.rng.choices(near, k=3 if manner == "sweep" else 1):
                seconds = self.rng.uniform(0.9, 1.8) if manner == "tooltip" else self.rng.uniform(0.05, 0.5)
                self.hand.hover(scene.aim(element, self.rng), scene.label(element), seconds)
            if manner == "circle":
                self.hand.circle(self.rng.uniform(12, 60))
        elif manner == "rest":
            sleep(self.rng.uniform(0.5, 2))
        else:
            for _ in range(self.rng.randint(1, 3)):
                self.hand.drift(self.rng.choice([2, 5, 20, 80]), slowness=2)
                sleep(self.rng.uniform(0, 0.4))
