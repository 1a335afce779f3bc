"""An episode as a film strip, and each step beside the moment of the video that it came from."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import cv2
from markupsafe import Markup

from ..agents.episode import Episode, Turn
from ..core.actions import Action
from ..core.elements import Element
from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.pictures import Picture, compact, read_picture, shrunk
from ..core.progress import progress
from ..screen.marks import with_marks, with_target
from .html import render, write_page

_SIDE, _LEAST_SIDE = 900, 480
_FULL_SIZE = 40  # steps; the pictures of a longer episode share the room that so many take


class _Shown(NamedTuple):
    turn: Turn
    screen: bytes
    thumbnail: bytes
    video: bytes


def in_cell(episode: Episode) -> Markup:
    return _body(episode, in_notebook=True)


def write_report(episode: Episode) -> Path:
    assert episode.folder
    return write_page(episode.folder / "report.html", episode.instruction, _body(episode))


def marked(
    screen: Picture, marks: Sequence[Element], actions: Iterable[Action], others: Sequence[Element] = ()
) -> Picture:
    """A screen with its numbered marks, and the control that each action aims at in a box."""
    radius = max(8, screen.shape[1] // 170)
    # A badge beside the corner leaves the label readable.
    corners = [(max(mark.box.left - radius // 2, radius), max(mark.box.top, radius)) for mark in marks]
    screen = with_marks(screen, [Element(box=Box.at(corner)) for corner in corners], radius)
    for point in (point for action in actions for point in (action.point, action.to) if point):
        under = [each.box for each in (*marks, *others) if each.box.holds(point) and each.box.height < 120]
        aimed_at = min(under, key=lambda box: box.area, default=Box.at(point).grown(14))
        screen = with_target(screen, aimed_at)
        cv2.circle(screen, point, 4, (60, 200, 30), cv2.FILLED, cv2.LINE_AA)
    return screen


def _body(episode: Episode, in_notebook: bool = False) -> Markup:
    side = max(_LEAST_SIDE, round(_SIDE * sqrt(_FULL_SIZE / max(_FULL_SIZE, len(episode.turns)))))
    with ThreadPoolExecutor(4) as pool:
        shown = pool.map(lambda turn: _shown(episode, turn, side), episode.turns)
        steps = list(progress(shown, "Drawing steps", len(episode.turns)))
    final = _embedded(_read(episode, episode.final_screenshot), _SIDE)
    return render("trajectory", episode=episode, steps=steps, final=final, in_notebook=in_notebook)


def _shown(episode: Episode, turn: Turn, side: int) -> _Shown:
    screen = _read(episode, turn.screenshot)
    video = _read(episode, turn.moment.picture if turn.moment else "")
    if screen is not None:
        screen = shrunk(marked(screen, turn.marks, turn.actions), side)
    if video is not None and turn.moment and turn.moment.box:
        video = with_target(video, turn.moment.box)
    thumbnail = _embedded(screen, max(200, side // 3))
    return _Shown(turn, _embedded(screen, side), thumbnail, _embedded(video, side))


def _read(episode: Episode, name: str) -> Picture | None:
    """A picture that is gone or damaged is left out, and the rest is shown."""
    try:
        return read_picture(episode.folder / Path(name).name) if episode.folder and name else None
    except (OSError, GuidelabError):
        return None


def _embedded(picture: Picture | None, side: int) -> bytes:
    return b"" if picture is None else compact(picture, side)
