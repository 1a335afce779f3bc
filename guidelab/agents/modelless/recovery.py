"""Finding the way again when a guide lacks a step. The video's frame shows what was open at the time."""

import re
from collections.abc import Sequence

from ...core.actions import Direction
from ...core.elements import INPUTS, Element
from ...core.geometry import Point
from ...core.pictures import bounds
from ..safety import is_risky
from .forms import CONFIRMS, DISMISSES, SWITCHES
from .landmarks import Frame
from .script import Doing, Script, front, popups
from .searching import Look, items, menu_bar, open_menu, open_submenu, scroll_for, submenus, try_each
from .words import likeness, telling, words

_MOST_TRIES, _MOST_PAGES, _DEEPEST = 4, 8, 3
_COMMANDS = re.compile(r"(?i)help|reset|default|restore|revert|apply|cancel|close|^ok$")


def search(
    script: Script, frame: Frame, look: Look, said: str, in_menu: bool, scrolled: Direction | None
) -> Doing[Element | None]:
    """`said` is the narration since the last step, and `scrolled` the way that the video scrolled since."""
    place = frame.place(script.seen) if not in_menu else None
    scrolls = _in_panes(script, look, scrolled or "down", place.point if place else None)
    if scrolled and (found := (yield from scrolls)):
        return found
    if popups(script.seen):
        if found := (yield from _in_submenus(script, frame, look, said)):
            return found
        if found := (yield from _through_item(script, frame, look, said)):
            return found
        if len(items(script.seen)) > 12 and (found := (yield from scrolls)):
            return found
        yield from script.close_menus()
        if found := look():
            return found
    # On the video's page the target can only be out of sight. Any other page has to be left first.
    is_there = not in_menu and _is_in_frame([e for e in front(script.seen) if len(e.text) > 3], frame, 0.6)
    if is_there and (found := (yield from scrolls)):
        return found
    ways = _leads(script, frame, said) if script.own_dialogs() or not (in_menu or is_there) else []
    if found := (yield from try_each(script, ways, look, "Look under")):
        return found
    if (script.own_dialogs() or not in_menu) and (found := (yield from scrolls)):
        return found
    return None if script.own_dialogs() else (yield from _in_menus(script, frame, look, said))


def _in_panes(script: Script, look: Look, way: Direction, near: Point | None) -> Doing[Element | None]:
    """Scroll where the target should be, and then in the middle, in case that was a side bar."""
    found, width = (yield from scroll_for(script, look, way, near)), script.seen.picture.shape[1]
    is_at_side = near is not None and not popups(script.seen) and abs(near[0] - width / 2) > 0.3 * width
    return found or ((yield from scroll_for(script, look, way)) if is_at_side else None)


def _leads(script: Script, frame: Frame, said: str) -> list[Element]:
    """What may turn to the video's page, likeliest first: tabs, and what both pages list at their side."""
    seen, in_dialog = script.seen, bool(script.own_dialogs())
    window = seen.windows[0].box if seen.windows else bounds(seen.picture)

    def hint(way: Element) -> int:
        headings = sum(likeness(text.text, way.text) > 0.85 for text in frame.texts)
        return (
            2 * (bool(telling(way.text)) and telling(way.text) <= words(said))
            + 2 * (headings > 1)
            + (headings > 0)
        )

    def is_way(way: Element) -> bool:
        if way.selected or is_risky(way.text) or not way.text or way.text in script.clicked:
            return False
        at_side = way.box.left < window.left + 0.2 * window.width
        if way.source == "pixels":
            at_top = way.box.top < window.top + 90
            return (
                way.role in ("text", "button")
                and (at_top or at_side)
                and hint(way) > (0 if in_dialog else 2)
                and not _COMMANDS.search(way.text)
            )
        if way.role == "tab":
            return in_dialog or hint(way) > 0
        return way.role in ("link", "list item", "menu item", "cell") and hint(way) > (0 if at_side else 1)

    return sorted(filter(is_way, front(seen)), key=lambda way: -hint(way))[:_MOST_PAGES]


def _in_menus(script: Script, frame: Frame, look: Look, said: str) -> Doing[Element | None]:
    x = frame.step.box.left if frame.step.box else 0

    def rank(menu: Element) -> tuple[bool, bool, int]:
        shown = frame.shows(menu.text)
        left = x - shown.box.left if shown else 0  # a menu hangs to the right of its title
        return not words(menu.text) <= words(said), left < -10, abs(left)

    for menu in sorted(menu_bar(script.seen), key=rank):
        yield from open_menu(script, menu)
        if found := look() or (yield from _in_submenus(script, frame, look, said)):
            return found
    yield from script.close_menus()
    return None


def _in_submenus(script: Script, frame: Frame, look: Look, said: str) -> Doing[Element | None]:
    if frame.texts and not _is_in_frame(items(script.seen), frame):
        return None
    y, depth = frame.spot[1] if frame.spot else 0, popups(script.seen)

    def rank(item: Element) -> tuple[bool, bool, int]:
        shown = frame.shows(item.text)
        above = y - shown.box.centre[1] if shown else 0  # a submenu hangs down from its entry
        return not words(item.text) & words(f"{said} {frame.step.target}"), above < -12, abs(above)

    for item in sorted(submenus(script.seen), key=rank)[:_MOST_TRIES]:
        if not (yield from open_submenu(script, item)):
            continue
        if found := look():
            return found
        # The video shows this submenu too, so its target may lie one deeper.
        goes_deeper = frame.texts and popups(script.seen) == depth + 1 and depth < _DEEPEST
        if goes_deeper and (found := (yield from _in_submenus(script, frame, look, said))):
            return found
    return None


def _through_item(script: Script, frame: Frame, look: Look, said: str) -> Doing[Element | None]:
    """The menu is gone in the frame, so one of its entries was chosen: the one that titles what came up."""
    entries = [e for e in front(script.seen) if e.text and e.enabled and e.role not in (*SWITCHES, *INPUTS)]
    if _is_in_frame(entries, frame):
        return None

    def fit(entry: Element) -> float:
        spoken = bool(telling(entry.text)) and telling(entry.text) <= words(said)
        opens = entry.text.endswith(("...", "…"))
        in_title = opens and any(words(entry.text) <= words(text.text) for text in frame.texts)
        titled = (in_title or bool(frame.shows(entry.text))) and not script.first.named(entry.text)
        return 1.2 * spoken + titled + 0.5 * opens * (1 + script.request.share_of(entry.text))

    safe = [e for e in entries if not is_risky(e.text) and e.text.lower() not in (*CONFIRMS, *DISMISSES)]
    best = max(safe, key=fit, default=None)
    if best is None or fit(best) < 1:
        return None
    return (yield from try_each(script, [best], look, "The guide lacks a step here, which seems to be"))


def _is_in_frame(entries: Sequence[Element], frame: Frame, share: float = 0.5) -> bool:
    return sum(bool(frame.shows(entry.text)) for entry in entries) >= share * len(entries)
