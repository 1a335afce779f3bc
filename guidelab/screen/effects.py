"""What an action was seen to do, from the pictures before and after it."""

from itertools import filterfalse, islice

import cv2
import numpy as np

from ..core.effect import Effect
from ..core.geometry import Box, Point
from ..core.pictures import Picture, bounds
from ..core.records import Record
from ..core.text import similarity
from .controls import SHORTCUT, read_piece
from .difference import changed_pixels, changes, keeps_shape
from .ink import kernel, outlines
from .layout import Layout, Piece, lay_out, scale_of, share_row
from .panels import Panel, find_panels
from .target import Target, target_at

_STATES = {
    "check box": (Effect.BOX_UNTICKED, Effect.BOX_TICKED),
    "switch": (Effect.SWITCH_OFF, Effect.SWITCH_ON),
}
# A menu or a dialog holds most of what is new on the screen. Less, and it is a card or a row of a page.
_OWN_SHARE = 0.6


class Change(Record):
    effect: Effect = Effect.NONE
    dialog: str = ""  # the title of the dialog that opened
    changed: Box | None = None
    appeared: tuple[str, ...] = ()  # a few of the new texts, from the top


def effect_of(
    before: Picture, after: Picture, point: Point | None = None, target: Target | None = None, lines: int = 3
) -> Change:
    """The effect of a click at a point, or with no point of a key. At most `lines` new texts are read."""
    places = changes(before, after)
    if not places:
        return Change()
    whole = Box.around(places)
    if before.shape != after.shape:
        return Change(effect=Effect.PAGE_CHANGED, changed=whole)
    stays = bool(target and target.text and keeps_shape(before, after, target.box))
    if point and target and target.checked is not None and (effect := _toggled(after, point, target, stays)):
        return Change(effect=effect, changed=target.box)
    opened, closed = _overlays(before, after, whole, None if stays else point)
    opened, closed = _likeliest(opened, closed, target)
    is_tab = bool(stays and target and _is_tab(before, after, target, whole))
    if opened and (effect := _opening(opened, closed, point, target, is_tab)):
        title = _title(opened) if effect is Effect.DIALOG_OPENED else ""
        appeared = _texts(opened.layout, opened.phrases, lines)
        return Change(effect=effect, dialog=title, changed=opened.box, appeared=appeared)
    if closed and not is_tab and (effect := _closing(closed, point, target, stays)):
        beside = [place for place in places if place.within(closed.box.grown(20)).area < 0.5 * place.area]
        appeared = _first_new_texts(before, after, beside, lines)
        return Change(effect=effect, changed=closed.box, appeared=appeared)
    effect = Effect.TAB_SHOWN if is_tab else _in_place(before, after, places, point, target)
    elsewhere = [place for place in places if not (point and place.holds(point) and place.height < 60)]
    areas = [Box.around(elsewhere)] if is_tab and elsewhere else elsewhere or places
    return Change(effect=effect, changed=whole, appeared=_first_new_texts(before, after, areas, lines))


def _overlays(
    before: Picture, after: Picture, changed: Box, chosen: Point | None
) -> tuple[Panel | None, Panel | None]:
    """The panels that came and went over the page. `chosen` is where a click's target may have vanished."""
    opened, closed = find_panels(before, after, changed)
    if opened and _share_of_news(before, after, opened.box, changed) < _OWN_SHARE:
        opened = None
    # A choice may change the whole page as well, so its panel need not hold most of what went.
    is_chosen = closed and chosen and closed.box.holds(chosen)
    if closed and not is_chosen and _share_of_news(after, before, closed.box, changed) < _OWN_SHARE:
        closed = None
    if opened and closed and is_chosen and not opened.has_title:
        is_bared = opened.box.within(closed.box).area > 0.5 * min(opened.box.area, closed.box.area)
        opened = None if is_bared and opened.box.area < 1.5 * closed.box.area else opened
    return opened, closed


def _share_of_news(old: Picture, new: Picture, box: Box, changed: Box) -> float:
    """Of the edges that only the new picture has, the share within a box. Dimming a page adds none."""
    area = Box.around([box, changed]).within(bounds(new))
    was, now = outlines(old[area.slices]), outlines(new[area.slices])
    fresh = (now > 30) & (cv2.dilate(was, kernel(3, 3)) < 15)
    inside = box.grown(8).within(area).moved(-area.left, -area.top)
    return float(fresh[inside.slices].sum() / max(1, fresh.sum()))


def _likeliest(
    opened: Panel | None, closed: Panel | None, target: Target | None
) -> tuple[Panel | None, Panel | None]:
    """What a window covers or bares has outlines too. Beside one with a title, those are no panel."""
    if not (opened and closed):
        return opened, closed
    came, went = (panel.has_title and panel.is_dialog for panel in (opened, closed))
    went &= not _asks(target)
    return (opened if came or not went else None), (closed if went or not came else None)


def _asks(target: Target | None) -> bool:
    return target is not None and target.text.endswith(("..", "…"))


def _toggled(after: Picture, point: Point, target: Target, stays: bool) -> Effect:
    now = target_at(after, point, neighbours=0)
    # The pointer often hides a label that is still there, so its shape counts as well as its reading.
    if now.checked == target.checked or not (stays or similarity(now.text, target.text) >= 0.6):
        return Effect.NONE
    off, on = _STATES.get(target.role, (Effect.NONE, Effect.OPTION_SELECTED))
    return off if target.checked else on


def _is_tab(before: Picture, after: Picture, target: Target, changed: Box) -> bool:
    """Whether the highlight came to a target from another item of its row, and much changed under it."""
    box, reach = target.box, max(target.box.height, round(14 * scale_of(after)))
    is_above_change = changed.bottom >= box.bottom + 4 * reach and changed.top >= box.top - 8 * reach
    if target.role not in ("text", "button") or not is_above_change:
        return False
    row = box._replace(left=changed.left, right=changed.right).grown(0, reach // 3).within(bounds(after))
    if not row.area or changed_pixels(before[box.slices], after[box.slices], noise=8).mean() < 12:
        return False
    moved = changed_pixels(before[row.slices], after[row.slices], noise=8)
    items = [piece.box for piece in lay_out(after[row.slices]).pieces if not piece.is_icon]
    others = [item for item in items if not item.moved(row.left, row.top).within(box).area]
    return any(
        item.width > item.height
        and moved[:, item.left : item.right].mean() > 12
        and keeps_shape(before, after, item.moved(row.left, row.top))
        for item in others
    )


def _opening(
    panel: Panel, closed: Panel | None, point: Point | None, target: Target | None, is_tab: bool
) -> Effect:
    """The effect of a new outline; none if it is only a part of a page."""
    box, size = panel.box, panel.layout.size
    if closed and closed.box.grown(4).within(box).area > 0.7 * box.area and closed.box.area > 0.8 * box.area:
        return Effect.NONE  # it lay under the other, or took its place
    is_on_target = target and box.grown(2).holds(target.box.centre)
    if target and is_on_target and box.height < max(4.5 * size, 1.3 * target.box.height):
        return Effect.NONE  # the target's own highlight
    is_asked = _asks(target) and (panel.is_dialog or box.height > 20 * size)
    if _is_menu_at(panel, point) and not is_asked and not (is_tab and box.width > 45 * size):
        role = target.role if target else ""
        is_beside = point and box.top < point[1] and not box.grown(round(2 * size)).holds(point)
        if is_beside and role != "icon":
            return Effect.SUBMENU_OPENED
        return Effect.LIST_OPENED if role in ("combo box", "field") else Effect.MENU_OPENED
    is_dialog = panel.is_dialog or is_asked
    return Effect.DIALOG_OPENED if is_dialog and (panel.has_title or not is_tab) else Effect.NONE


def _is_menu_at(panel: Panel, point: Point | None) -> bool:
    """Whether a panel looks like a menu and is near the click, or hangs from the click as a menu would."""
    box, size = panel.box, panel.layout.size
    if point is None:
        return panel.is_menu and box.height > 4.5 * size
    touches = min(abs(box.top - point[1]), abs(box.bottom - point[1])) < 2.5 * size
    hangs = touches and -size < point[0] - box.left < 6 * size and box.width < 45 * size
    is_near = box.grown(round(36 * size), round(7 * size)).holds(point)
    return (hangs and not panel.has_window_buttons) or (panel.is_menu and is_near)


def _title(dialog: Panel) -> str:
    top = [piece for piece in dialog.phrases if piece.box.top < 3.2 * dialog.layout.size]
    return "".join(_texts(dialog.layout, top, 1)) if dialog.is_dialog else ""


def _closing(panel: Panel, point: Point | None, target: Target | None, stays: bool) -> Effect:
    is_inside = bool(point and panel.box.holds(point))
    if is_inside and stays:
        return Effect.NONE
    is_button = is_inside and target and target.role == "button" and target.box.width < 0.6 * panel.box.width
    if panel.is_menu and not is_button and (not stays or panel.box.height > 4.5 * panel.layout.size):
        return Effect.MENU_CLOSED
    return Effect.DIALOG_CLOSED if panel.is_dialog else Effect.NONE


def _in_place(
    before: Picture, after: Picture, places: list[Box], point: Point | None, target: Target | None
) -> Effect:
    """The effect of a change that brought no panel and took none away."""
    screen, whole = bounds(after), Box.around(places)
    here = next((place for place in places if not point or place.grown(4).holds(point)), None)
    is_text = not target or target.role in ("text", "field")
    if here and is_text and _is_highlighted(before, after, here):
        is_row = target and here.width > target.box.width + 2 * here.height and share_row(here, target.box)
        return Effect.ITEM_SELECTED if is_row else Effect.TEXT_SELECTED
    if sum(place.area for place in places) > 0.08 * screen.area and whole.area > 0.2 * screen.area:
        return Effect.PAGE_CHANGED
    if here and target and target.role in ("field", "cell"):
        return Effect.FIELD_FOCUSED if target.role == "field" else Effect.CELL_SELECTED
    return Effect.ITEM_SELECTED if here and target and target.role == "text" else Effect.CONTENT_CHANGED


def _is_highlighted(before: Picture, after: Picture, place: Box) -> bool:
    """Whether the same text now stands on another, more colourful ground."""
    old, new = (np.median(each[place.slices][::2, ::2], axis=(0, 1)) for each in (before, after))
    inside = place.grown(-2) if min(place.width, place.height) > 8 else place
    return np.ptp(new) > np.ptp(old) + 20 and keeps_shape(before, after, inside)


def _first_new_texts(before: Picture, after: Picture, places: list[Box], lines: int) -> tuple[str, ...]:
    """The new texts of the largest changed place that has any."""
    found = (_new_texts(before, after, place, lines) for place in places[:3] if lines)
    return next(filter(None, found), ())


def _new_texts(before: Picture, after: Picture, place: Box, lines: int) -> tuple[str, ...]:
    area = place._replace(bottom=min(place.bottom, place.top + 200)).grown(60, 12).within(bounds(after))
    layout = lay_out(after[area.slices])
    mask = changed_pixels(before[area.slices], after[area.slices])
    touched = [piece for piece in layout.pieces if not piece.is_icon and mask[piece.box.slices].mean() > 50]
    new = [each for each in touched[:40] if not keeps_shape(before, after, each.box.moved(*area[:2]))]
    return _texts(layout, new, lines)


def _texts(layout: Layout, phrases: list[Piece], lines: int) -> tuple[str, ...]:
    """The first few phrases that are short, as labels are, and read well."""
    size = layout.size
    labels = [piece for piece in phrases if 1.6 * size < piece.box.width < 28 * size]
    labels.sort(key=lambda piece: (round(piece.box.bottom / size), piece.box.left))
    readings = (read_piece(layout, piece)[0] for piece in labels[: 2 * lines])
    sure = (each.text for each in readings if each.confidence > 0.85 and len(each.text) > 1)
    return tuple(islice(filterfalse(SHORTCUT.fullmatch, sure), lines))
