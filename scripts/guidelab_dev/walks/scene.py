"""What a walk sees before each move: the controls that it may use, and where to aim at them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

import cv2
import numpy as np

from guidelab.core.elements import MENU_ROLES, PASSIVE, Element
from guidelab.core.environment import Window
from guidelab.core.geometry import Box, Point
from guidelab.core.pictures import Picture
from guidelab.core.text import plain
from guidelab.envs.tree import visible_elements
from guidelab.envs.x11 import X11Driver

# The screen is sealed; these would still end the take, start another program or ask for an address.
_AVOIDED = re.compile(
    r"\b(quit|exit|close (window|all|tab|document|other|database)|detach|terminal|shell|root|run|execute"
    r"|macros?|help|contents|manual|handbook|guides|documentation|online|web ?site|web store|bug|donate"
    r"|feedback|involved|updates?|learn more|google|address|sign in|sync|send|e ?mail|print\w*|open with"
    r"|other application|launch\w*|restart|relaunch|safe mode|full ?screen|minimi[sz]e|menu ?bar"
    r"|new window|trash|delete|remote|network|wallpaper|extensions?|inspect\w*|presentation|slideshow|wiki"
    r"|forums?|community|faq|news|screenshot|url|what s|wizards?|templates?|browser|file system|computer"
    r"|other locations|licen[cs]e|credits|external|link button|hyperlink|translat\w*|dictionary|wikipedia"
    r"|collaborate)\b"
)
CLOSERS = ("ok", "cancel", "close", "save", "open", "yes", "no", "done", "don t save", "discard", "create")


@dataclass(frozen=True)
class Scene:
    windows: Sequence[Window]
    elements: Sequence[Element]  # those of the front window or menu
    picture: Picture

    @classmethod
    def read(cls, driver: X11Driver, picture: Picture) -> Self:
        windows = driver.windows()
        elements = visible_elements(driver.tree(windows), windows, driver.area)
        # LibreOffice reports its menu bar a second time, over the tool bar.
        menus = sorted((e for e in elements if e.role == "menu" and e.layer == 0), key=lambda e: -e.box.top)
        highest = {menu.text: menu for menu in menus}
        front = [e for e in elements if e.layer == 0 and (e.role != "menu" or highest[e.text] is e)]
        return cls(windows, front, picture)

    @property
    def front(self) -> Window:
        return self.windows[0]

    @cached_property
    def usable(self) -> list[Element]:
        return [
            element
            for element in self.elements
            if element.enabled
            and (element.role == "document" or not _AVOIDED.search(plain(element.text)))
            and (element.role, element.text) != ("menu item", "Close")
        ]

    def having(self, *roles: str) -> list[Element]:
        return [element for element in self.usable if element.role in roles]

    @cached_property
    def closers(self) -> list[Element]:
        return [button for button in self.having("button") if plain(self.label(button)) in CLOSERS]

    @property
    def is_menu(self) -> bool:
        """Whether a menu or a drop-down list is open, in a window of its own or within a page."""
        roles = {element.role for element in self.elements} - set(PASSIVE)
        return self.front.kind == "popup" or (bool(roles) and roles <= {*MENU_ROLES} - {"menu"})

    @property
    def is_dialog(self) -> bool:
        return len(self.windows) > 1 or any(plain(button.text) == "cancel" for button in self.closers)

    @cached_property
    def surface(self) -> Box:
        """The document's part of the front window."""
        window = self.front.box.within(Box(0, 0, *self.picture.shape[1::-1]))
        middle = window.grown(-window.width // 6, -window.height // 4)
        large = [e.box for e in self.having("document", "list") if e.box.area > window.area / 4]
        return min(large, key=lambda box: box.area).grown(-25) if large else middle

    def is_full(self, pane: Box) -> bool:
        """Whether its content reaches the bottom, so that there may be more to scroll to."""
        return len(self.edges(Box(pane.left + 6, pane.bottom - 34, pane.right - 24, pane.bottom - 4))) > 30

    def control_at(self, point: Point) -> bool:
        roles = (*PASSIVE, "cell", "icon", "list item")
        return any(element.role not in roles and element.box.holds(point) for element in self.elements)

    def label(self, element: Element) -> str:
        """The text that a viewer can read on a control; an icon's name is not on the screen."""
        text = element.text
        if element.role in ("check box", "radio button"):
            return text
        if element.role == "combo box":
            text = element.value or ""
        elif element.role in ("field", "spin button", "slider", "document", "list", "image"):
            return ""
        ink = self.ink(element.box)
        fits = ink.width >= 4.5 * len(text) and (ink.width > 1.25 * ink.height or len(text) < 3)
        return (
            text
            if fits and (element.box.width > 1.5 * element.box.height or element.role != "button")
            else ""
        )

    def edges(self, box: Box) -> np.ndarray:
        """The x and y of the upright edges in a box, which are mostly those of letters."""
        crop = self.picture[box.slices]
        if min(crop.shape[:2]) < 2:
            return np.zeros((0, 2), int)
        grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
        edges = cv2.absdiff(grey[:, 1:], grey[:, :-1]) > 45
        edges[:, edges.mean(axis=0) > 0.85] = False  # rules and borders
        return np.argwhere(edges)[:, ::-1] + (max(0, box.left), max(0, box.top))

    def ink(self, box: Box) -> Box:
        edges = self.edges(box.grown(-2))
        return Box(*edges.min(axis=0).tolist(), *(edges.max(axis=0) + 1).tolist()) if len(edges) else box

    def on_ink(self, box: Box, rng: Random) -> Point:
        edges = self.edges(box)
        if not len(edges):
            return anywhere(box, rng)
        x, y = edges[rng.randrange(len(edges))].tolist()
        return x, y

    def aim(self, element: Element, rng: Random) -> Point:
        """Near the middle of the control's height, and mostly on its text."""
        box = element.box
        wide = box.width > 4 * box.height and element.role not in ("field", "combo box", "button")
        if wide and (element.role in ("check box", "radio button") or rng.random() < 0.8):
            x = self.on_ink(
                Box(box.left + 3, box.top + 2, min(box.right - 3, box.left + 200), box.bottom - 2), rng
            )[0]
            return x, anywhere(box, rng)[1]
        return anywhere(box, rng)


def holds_number(field: Element) -> bool:
    return field.role == "spin button" or (field.value or "")[:1].isdigit()


def anywhere(box: Box, rng: Random) -> Point:
    x, y = (rng.triangular(0.18, 0.82) for _ in range(2))
    return int(box.left + box.width * x), int(box.top + box.height * y)
