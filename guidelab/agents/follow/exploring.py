"""Looking for what is not in sight, without changing anything: further down, on another tab, or in a menu."""

from collections.abc import Callable

from ...core.actions import Action
from ...core.elements import INPUTS, Element
from ...core.environment import Observation
from ...core.geometry import Box, Point
from ...core.pictures import bounds
from ...core.text import plain, stems
from .script import Doing, Script, pointing
from .sight import front, in_front, is_blank, popups

Look = Callable[[], Element | None]
_USUAL_MENUS = {"file", "edit", "view", "help", "tools", "window"}
_MOST_SCROLLS, _MOST_PAGES = 10, 6


def scroll_for(script: Script, look: Look, near: Point | None = None) -> Doing[Element | None]:
    """Scroll down to the end, then back up past the start."""
    for way in ("down", "up"):
        for turns in range(_MOST_SCROLLS):
            x, y = _wheel_point(script.seen, near)
            scroll = Action(action="scroll", x=x, y=y, direction=way, amount=4)
            before = [(element.text, element.box) for element in front(script.seen)]
            yield from script.do(f"Scroll {way} to look for it.", scroll)
            if found := look():
                return found
            has_moved = script.changed and before != [(each.text, each.box) for each in front(script.seen)]
            # A menu takes the first turn back to undo the turns past its end.
            if not has_moved and not (way == "up" and not turns and popups(script.seen)):
                break
    return None


def _wheel_point(seen: Observation, near: Point | None) -> Point:
    """A point in the front window where the wheel scrolls, and turns no spin button, list or row of tabs."""
    window = (seen.windows[0].box if seen.windows else bounds(seen.picture)).within(bounds(seen.picture))
    x, y = near if near and window.holds(near) else window.centre
    turning = [
        e.box.grown(12, 2000) for e in front(seen) if e.role in (*INPUTS, "slider") and e.box.width < 500
    ]
    turning += [element.box for element in front(seen) if element.role == "tab"]
    columns = sorted(range(window.left + 8, window.right - 30, 12), key=lambda column: abs(column - x))
    return next((column for column in columns if not any(box.holds((column, y)) for box in turning)), x), y


def tabs(seen: Observation) -> list[Element]:
    found = [e for e in in_front(seen, seen.tree) if e.role == "tab" and e.enabled and not e.selected]
    return found[:_MOST_PAGES]


def search_tabs(script: Script, look: Look) -> Doing[Element | None]:
    for tab in tabs(script.seen):
        yield from script.click(tab, f"Look under “{tab.text}”.")
        if found := look():
            return found
    return None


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


def submenus(seen: Observation) -> list[Element]:
    """The entries of the last menu that have a submenu, by the tree's word or by the arrow at their end."""
    entries = [each for each in front(seen) if each.layer == 0 and each.text and each.enabled]
    menu = seen.windows[0].box

    def has_arrow(entry: Element) -> bool:
        y = entry.box.centre[1]
        end = Box(menu.right - 32, y - 6, menu.right - 5, y + 6)
        gap = end._replace(left=menu.right - 60, right=menu.right - 36)  # a shortcut would reach into it
        return is_blank(gap, seen) and not is_blank(end, seen)

    return [entry for entry in entries if entry.role == "menu"] or list(filter(has_arrow, entries))


def open_submenu(script: Script, entry: Element) -> Doing[None]:
    """Resting on an entry opens its submenu if it has one, and runs nothing if it has none."""
    yield from script.do(
        f"Look in “{entry.text}”.", pointing("move", entry), Action(action="wait", seconds=0.5)
    )


def search_submenus(script: Script, look: Look, spoken: str) -> Doing[Element | None]:
    """The entry whose submenu holds it, and is left open. Those that the narrator names come first."""
    entries = sorted(submenus(script.seen), key=lambda entry: -len(stems(entry.text) & stems(spoken)))
    for entry in entries[:_MOST_PAGES]:
        yield from open_submenu(script, entry)
        if look():
            return entry
    return None


def search_menus(script: Script, look: Look) -> Doing[Element | None]:
    """The title of the menu that holds it, which is left open."""
    yield from script.close_menus()
    for menu in menu_bar(script.seen):
        yield from open_menu(script, menu)
        if popups(script.seen) and look():
            return menu
    yield from script.close_menus()
    return None
