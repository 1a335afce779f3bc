"""Looking for something that is not in sight: further down, on another tab, or in a menu."""

from collections.abc import Callable, Sequence

from ...core.actions import Action, Direction
from ...core.elements import INPUTS, Element, plain
from ...core.environment import Observation
from ...core.geometry import Box, Point
from ...core.pictures import bounds
from .script import Doing, Script, front, in_front, pointing, popups

Look = Callable[[], Element | None]
_USUAL_MENUS = {"file", "edit", "view", "help", "tools", "window"}
_MOST_SCROLLS = 14


def scroll_for(
    script: Script, look: Look, direction: Direction, near: Point | None = None
) -> Doing[Element | None]:
    """Scroll one way to the end, then back past the start."""
    back: dict[Direction, Direction] = {"down": "up", "up": "down", "left": "right", "right": "left"}
    for way in (direction, back[direction]):
        for turns in range(_MOST_SCROLLS):
            x, y = _wheel_point(script.seen, near)
            before = [(element.text, element.box) for element in front(script.seen)]
            yield from script.do(
                f"Scroll {way} to look for it.", Action(action="scroll", x=x, y=y, direction=way, amount=4)
            )
            if found := look():
                return found
            after = [(element.text, element.box) for element in front(script.seen)]
            # A menu takes the first turn back to undo the turns past its end.
            is_undoing = way != direction and not turns and popups(script.seen)
            if (not script.changed or before == after) and not is_undoing:
                break
    return None


def _wheel_point(seen: Observation, near: Point | None) -> Point:
    """A point in the front window where the wheel scrolls, and turns no spin button or list of options."""
    window = (seen.windows[0].box if seen.windows else bounds(seen.picture)).within(bounds(seen.picture))
    x, y = near if near and window.holds(near) else window.centre
    turning = [e.box.grown(12, 2000) for e in front(seen) if e.role in (*INPUTS[1:], "slider")]
    columns = sorted(range(window.left + 30, window.right - 30, 20), key=lambda column: abs(column - x))
    tabs = [e.box for e in front(seen) if e.role == "tab"]
    free = (column for column in columns if not any(box.holds((column, y)) for box in (*turning, *tabs)))
    return next(free, x), y


def menu_bar(seen: Observation) -> list[Element]:
    layer = popups(seen)
    if menus := [e for e in seen.tree if e.role == "menu" and e.layer == layer and e.enabled]:
        return menus
    texts = [element for element in seen.elements if element.layer == layer and element.text]
    usual = [element for element in texts if plain(element.text) in _USUAL_MENUS]
    if len(usual) < 2:
        return []
    row = min(usual, key=lambda element: element.box.top).box
    return sorted((e for e in texts if row.top <= e.box.centre[1] < row.bottom), key=lambda e: e.box.left)


def open_menu(script: Script, menu: Element) -> Doing[None]:
    """While one menu is open, pointing at the next opens it, and a click might close it again."""
    if popups(script.seen):
        yield from script.do(f"Look in “{menu.text}”.", pointing("move", menu))
    if not popups(script.seen):
        yield from script.click(menu, f"Look in “{menu.text}”.")


def open_submenu(script: Script, item: Element) -> Doing[bool]:
    """Rest on an item. That opens its submenu if it has one, and runs nothing if it has none."""
    yield from script.do(
        f"Look in “{item.text}”.", pointing("move", item), Action(action="wait", seconds=0.4)
    )
    return popups(script.seen) > 1 and not script.seen.windows[0].box.holds(item.box.centre)


def items(seen: Observation) -> list[Element]:
    """The entries of the menu that was opened last."""
    return [e for e in front(seen) if e.layer == 0 and e.text and e.enabled and e.role != "shortcut"]


def submenus(seen: Observation) -> list[Element]:
    """The entries that have a submenu, by the tree's word or by the arrow at their end."""
    entries = items(seen)
    if not popups(seen) or any(entry.role == "menu" for entry in entries):
        return [entry for entry in entries if entry.role == "menu"]
    menu = seen.windows[0].box

    def has_arrow(entry: Element) -> bool:
        y = entry.box.centre[1]
        end = seen.picture[Box(menu.right - 32, y - 6, menu.right - 5, y + 6).slices]
        middle = seen.picture[Box(menu.right - 60, y - 6, menu.right - 36, y + 6).slices]
        return bool(
            end.size and middle.size and end.std(axis=(0, 1)).max() > 12 > middle.std(axis=(0, 1)).max()
        )

    return [entry for entry in entries if has_arrow(entry)]


def try_each(script: Script, ways: Sequence[Element], look: Look, why: str) -> Doing[Element | None]:
    """Click tabs or links, one after another, until it shows."""
    for way in ways:
        yield from script.click(way, f"{why} “{way.text}”.")
        if found := look():
            return found
    return None


def tabs(seen: Observation) -> list[Element]:
    return [e for e in in_front(seen, seen.tree) if e.role == "tab" and e.enabled and not e.selected]
