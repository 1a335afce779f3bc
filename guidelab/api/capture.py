"""Record your own demonstration: a video, and a log of the input."""

import os
import sys
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from time import monotonic, sleep
from typing import NamedTuple

import cv2
import numpy as np
from rapidfuzz import fuzz

from ..agents.masking import Secrets
from ..core.environment import Observation, Stop
from ..core.errors import GuidelabError
from ..core.geometry import Box, Point
from ..core.input_log import InputLog, Logged
from ..core.pictures import Picture, size_of
from ..core.records import Record
from ..core.secrets import mask
from ..core.store import check_ours
from ..core.strokes import Stroke, actions_from
from ..envs.badge import badge_box, portable_badge, x11_badge
from ..envs.desktop import UserDesktop, driver_for
from ..envs.driven import DrivenScreen
from ..envs.filming import Film, microphone
from ..envs.listening import portable_listener, x11_listener
from ..envs.transform import Transform
from ..envs.virtual import VirtualDesktop

_FRAME = 1 / 20  # seconds
_LAST_EFFECT = 0.5  # seconds that are still filmed after Stop
_PAUSE = 0.6  # seconds without a key, in which a password prompt may have come up
_SAVE_EVERY = 2  # seconds
_ARROW = np.array([(0, 0), (0, 16), (4, 12), (7, 19), (9, 18), (7, 12), (12, 12)])


class Capture(Record):
    video: Path
    log: Path
    actions: tuple[Logged, ...]
    seconds: float


def capture(
    out: Path | str,
    *,
    app: str = "",
    on: str | DrivenScreen = "desktop",
    title: str = "",
    voice: bool = False,
    seconds: float | None = None,
    monitor: int = 1,
    stop: Stop | None = None,
    on_start: Callable[[], object] = lambda: None,
) -> Capture:
    """Record until the red sign on the screen is clicked, or Ctrl+C, `stop` or `seconds` ends it.

    `on` is your `desktop`, a `virtual` screen that shows in a window there, or one that is open already.
    `app` is started first. `title` says what you show. `gl.learn` takes the video's steps from the log.
    """
    video = Path(out).expanduser().absolute() / f"demonstration-{datetime.now():%Y%m%d-%H%M%S}.mp4"
    log = video.with_suffix(".inputs.json")
    for file in (video, log):
        check_ours(file)
    if seconds is not None and not seconds > 0:
        raise GuidelabError("A recording must last more than 0 seconds")
    with ExitStack() as stack:
        screen = stack.enter_context(_opened(on, app, monitor, video)) if isinstance(on, str) else on
        video.parent.mkdir(parents=True, exist_ok=True)
        recording = _Recording(screen, monitor, stop or Stop(), log, mask(title), mask(app))
        try:
            recording.make(video, voice, seconds, on_start)
        except Exception:
            if not (recording.seconds and _was_closed(screen)):
                raise
        finally:
            made = recording.write_log(is_final=True) if recording.seconds else None
    if not made:
        raise GuidelabError("The recording was stopped before it began")
    return Capture(video=video, log=log, actions=made.actions, seconds=made.duration)


def _opened(on: str, app: str, monitor: int, video: Path) -> DrivenScreen:
    if on == "desktop":
        return UserDesktop(app, monitor=monitor)
    if on != "virtual":
        raise GuidelabError(f"Cannot record the screen {on!r}", "Choose desktop or virtual.")
    if not app:
        raise GuidelabError("A private screen needs an application", "Name one, as in --app mousepad.")
    desktop = VirtualDesktop(app, shown=True)
    desktop.keep_files(video.with_suffix(".home"))
    return desktop


def _was_closed(screen: DrivenScreen) -> bool:
    """Closing a private screen's window ends the recording."""
    sleep(_LAST_EFFECT)  # its server takes a moment to end
    return hasattr(screen, "screen") and not screen.screen.is_open


class _Look(NamedTuple):
    """What was on the screen, and above all which field had the focus, between two seconds of the video."""

    start: float
    end: float
    seen: Observation
    is_typing: bool = False  # a key came last, so the focus is still where that went
    is_needed: bool = True  # something was typed near it


class _Recording:
    """Three threads film, hear the input and save the log, while the calling one watches the focus."""

    def __init__(
        self, screen: DrivenScreen, monitor: int, stop: Stop, log: Path, title: str, app: str
    ) -> None:
        self._screen, self._monitor, self._stop = screen, monitor, stop
        self._log, self._title, self._app = log, title, app
        self._environ: Mapping[str, str] = getattr(screen, "environ", os.environ)
        self._area = screen.driver.area
        self._badge = badge_box(self._area)
        self._transform = Transform(size_of(screen.driver.capture()), self._area)
        self._strokes: list[Stroke] = []  # only ever in memory, since they hold passwords
        self._looks: list[_Look] = []
        self._looked = 0  # how many of the strokes have had their look
        self._started = self._last_press = self.seconds = 0.0
        self._was_interrupted = False

    def make(self, video: Path, voice: bool, seconds: float | None, on_start: Callable[[], object]) -> None:
        ended = Stop()
        with ExitStack() as stack:
            self._looks.append(_Look(0.0, 0.0, self._screen.observe()))
            if sys.platform == "linux":
                lift = stack.enter_context(x11_badge(self._environ, self._badge))
                stack.enter_context(x11_listener(self._environ, self._hear))
            else:
                lift = stack.enter_context(portable_badge(self._badge))
                stack.enter_context(portable_listener(self._hear))
            sound = stack.enter_context(microphone()) if voice else None
            film = stack.enter_context(closing(Film(video, self._transform.size, self._title, voice)))
            self._started = monotonic()
            threads = stack.enter_context(ThreadPoolExecutor(2))
            filming = threads.submit(self._film, film, sound, ended)
            threads.submit(self._keep_saving, ended)  # should it fail, the last save says why
            stack.callback(ended.set)
            try:
                while not (self.seconds or filming.done()):
                    ended.wait(_FRAME)
                on_start()
                while not (self._stop.wait(_FRAME) or filming.done() or self.seconds >= (seconds or np.inf)):
                    lift()
                    fresh = self._strokes[self._looked :]
                    self._look(fresh)
                    self._looked += len(fresh)
                ended.wait(_LAST_EFFECT)
            except KeyboardInterrupt:
                self._was_interrupted = True
        filming.result()

    def write_log(self, is_final: bool) -> InputLog:
        """Until the end, typing is left out as long as it cannot yet be told from a secret."""
        heard = self._strokes[: None if is_final else self._looked]
        strokes = [each._replace(time=each.time - self._started) for each in heard]
        actions = actions_from(each for each in strokes if 0 <= each.time <= self.seconds)
        actions = _masked(actions, self._looks.copy())
        if actions and self._was_interrupted and actions[-1].keys == "ctrl+c":
            actions.pop()  # it ended the recording
        elif actions and not is_final and actions[-1].action == "type":
            actions.pop()  # half a key or card number does not have the form of one
        width, height = (side - side % 2 for side in self._transform.size)
        log = InputLog(app=self._app, title=self._title, width=width, height=height, actions=tuple(actions))
        log = log.replace(duration=round(self.seconds, 2))
        log.write(self._log)
        return log

    def _keep_saving(self, ended: Stop) -> None:
        """So that a recording that is killed keeps its log, as it keeps its video."""
        while not ended.wait(_SAVE_EVERY):
            self.write_log(is_final=False)

    def _hear(self, stroke: Stroke) -> None:
        if stroke.device == "button" and self._badge.holds(stroke.point):
            self._stop.set()
        elif stroke.device == "key" or self._area.holds(stroke.point) or not stroke.down:
            self._strokes.append(stroke._replace(point=self._in_picture(stroke.point)))

    def _look(self, fresh: Sequence[Stroke]) -> None:
        """Look when the focus may have moved, and when typing begins or goes on after a pause."""
        pressed = [each for each in fresh if each.down and each.device != "wheel"]
        if not pressed:
            return
        moves, last = list(map(_moves_focus, pressed)), self._looks[-1]
        has_paused, self._last_press = pressed[0].time - self._last_press > _PAUSE, pressed[-1].time
        if last.is_typing and not any(moves) and not has_paused:
            return
        start, seen = monotonic() - self._started, self._screen.observe()
        if seen.focus:  # the tree tells all, so the picture need not fill the memory
            seen = Observation(seen.picture[:1, :1].copy(), seen.tree)
        self._looks.append(_Look(start, monotonic() - self._started, seen, not moves[-1], not all(moves)))
        if all(moves) and not last.is_needed:
            del self._looks[-2]

    def _film(self, film: Film, sound: SimpleQueue[bytes] | None, ended: Stop) -> None:
        with closing(driver_for(self._environ, self._monitor)) as driver:
            while not ended.is_set():
                now = monotonic() - self._started
                film.show(_with_pointer(driver.capture(), self._in_picture(driver.pointer())), now)
                self.seconds = now or _FRAME
                while sound and not sound.empty():
                    film.sound(sound.get())
                ended.wait(_FRAME - (monotonic() - self._started - now))

    def _in_picture(self, point: Point) -> Point:
        return self._transform.to_picture(Box.at(point))[:2]


def _moves_focus(stroke: Stroke) -> bool:
    return stroke.device == "button" or stroke.name in ("tab", "enter")


def _masked(actions: Sequence[Logged], looks: Sequence[_Look]) -> list[Logged]:
    """Typing is judged by the looks that were taken while it lasted. With none, any password field counts."""
    secrets = Secrets()
    for action, until in zip(actions, [*(each.time for each in actions[1:]), np.inf], strict=False):
        first, last = (bisect(looks, time, key=lambda look: look.start) for time in (action.time, until))
        during = [look for look in looks[first:last] if look.end <= until]
        for look in during or [looks[first - 1]]:
            secrets.notice(action, look.seen)
        for look in [] if during else looks[first - 1 : first + 1]:
            secrets.suspect(action, look.seen)
        if during and action.text and _was_not_echoed(action.text, looks[min(last, len(looks) - 1)].seen):
            secrets.suspect(action, during[0].seen)
    hidden = [(action, action.text and secrets.in_text(action.text)) for action in actions]
    return [
        action if text == action.text else action.replace(text=text, secret=True) for action, text in hidden
    ]


def _was_not_echoed(text: str, after: Observation) -> bool:
    """Without a tree, this is what tells a terminal's password prompt, wherever the last click was."""
    return not after.focus and fuzz.partial_ratio(text, " ".join(each.text for each in after.elements)) < 75


def _with_pointer(picture: Picture, point: Point) -> Picture:
    """A capture of the screen leaves it out."""
    arrow = [(_ARROW * max(1, picture.shape[0] // 900) + point).astype(np.int32)]
    cv2.fillPoly(picture, arrow, (0, 0, 0), cv2.LINE_AA)
    return cv2.polylines(picture, arrow, True, (255, 255, 255), 1, cv2.LINE_AA)
