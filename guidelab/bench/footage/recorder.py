"""Recording a private screen as a take."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any, Self

import cv2
import numpy as np
from Xlib.ext import damage, xfixes

from ...core.geometry import Box
from ...core.input_log import Hover, Logged
from ...core.pictures import bounds
from ...envs.xvfb import PrivateScreen
from .effects import CARET, Redraw, with_effect
from .sprites import THEMES, X_NAMES, xcursor_images
from .take import LOG, SCREEN, Take, write_patch

_TICK = 1 / 30
_BAND_GAP = 24  # unchanged rows that part two patches
_LARGE = 120_000  # pixels; a stream of such patches is too slow to store without loss


class Recorder:
    """Records while its `with` block runs, and writes the take to `folder` if the block ends well.

    A `Hand` fills in `path`, `actions` and `hovers`. `about` holds fields of the take, such as `app`.
    """

    def __init__(self, screen: PrivateScreen, folder: Path, **about: Any) -> None:
        self.screen, self.folder, self.about = screen, folder, about
        self.path: list[tuple[float, int, int]] = []
        self.actions: list[Logged] = []
        self.hovers: list[Hover] = []
        self.changes: list[Redraw] = []
        self._shapes = [(0.0, "arrow")]
        self._shape_of: dict[int, str] = {}
        self._done = threading.Event()
        self._failure: Exception | None = None
        self._last_large = -1.0

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / LOG).unlink(missing_ok=True)
        self._file = (self.folder / SCREEN).open("wb")
        self._display = self.screen.connect()
        self._root = self._display.screen().root
        self._display.xfixes_query_version()
        self._display.xfixes_select_cursor_input(self._root, xfixes.XFixesDisplayCursorNotifyMask)
        self._display.damage_query_version()
        self._damage = self._root.damage_create(damage.DamageReportBoundingBox)
        pointer = self._root.query_pointer()
        self.path.append((0.0, pointer.root_x, pointer.root_y))
        self._shown = self.screen.framebuffer.copy()
        self._store(0.0, bounds(self._shown))
        self._clock: tuple[float, float | None] = (0.0, monotonic())  # time so far, and since when it runs
        self._thread = threading.Thread(target=self._watch, name="recorder", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, failed: type | None, *_: object) -> None:
        self._done.set()
        self._thread.join()
        self._file.close()
        if self._failure and not failed:
            raise self._failure
        if not self._failure:
            self._display.close()
        if not failed:
            self._take().write(self.folder / LOG)

    def now(self) -> float:
        """Seconds into the take."""
        so_far, since = self._clock
        return round(so_far + (0 if since is None else monotonic() - since), 3)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Time spent in this block is left out of the take."""
        was_running = self._clock[1] is not None
        self._clock = (self.now(), None)
        try:
            yield
        finally:
            self._clock = (self.now(), monotonic() if was_running else None)

    def changed_within(self, seconds: float) -> bool:
        """Whether more than a caret has changed of late."""
        return any(time > self.now() - seconds and box.width > CARET for time, box in self.changes[-8:])

    def unanswered(self) -> bool:
        """Whether the last input has had no effect so far."""
        return bool(self.actions and self._with_effect(self.actions[-1], self.now()).unsure)

    def _watch(self) -> None:
        try:
            due = monotonic()
            while not self._done.wait(due - monotonic()):
                due = max(due + _TICK, monotonic())
                self._look()
            self._look()
        except Exception as failure:  # raised again in the owner's thread
            self._failure = failure

    def _look(self) -> None:
        damaged, cursor = [], None
        while self._display.pending_events():
            event = self._display.next_event()
            if area := getattr(event, "area", None):
                damaged.append(Box(area.x, area.y, area.x + area.width, area.y + area.height))
            cursor = getattr(event, "cursor_serial", cursor)
        if cursor is not None:
            self._note_shape(cursor)
        if damaged:
            self._display.damage_subtract(self._damage)
            # What was drawn before the server took note is reported in events that are still to be read.
            self._display.sync()
            self._capture(Box.around(damaged).within(bounds(self._shown)))

    def _capture(self, area: Box) -> None:
        time, fresh = self.now(), self.screen.framebuffer[area.slices].copy()
        differs = (fresh.view(np.uint32) ^ self._shown[area.slices].view(np.uint32))[..., 0] & 0xFFFFFF != 0
        self._shown[area.slices] = fresh
        rows = np.flatnonzero(differs.any(axis=1))
        for band in np.split(rows, np.flatnonzero(np.diff(rows) > _BAND_GAP) + 1) if rows.size else []:
            top, bottom = int(band[0]), int(band[-1]) + 1
            columns = np.flatnonzero(differs[top:bottom].any(axis=0))
            box = Box(int(columns[0]), top, int(columns[-1]) + 1, bottom).moved(area.left, area.top)
            self.changes.append(Redraw(time, box))
            self._store(time, box)

    def _store(self, time: float, box: Box) -> None:
        streaming = box.area > _LARGE and 0 < time - self._last_large < 0.1
        if box.area > _LARGE:
            self._last_large = time
        pixels = cv2.cvtColor(self._shown[box.slices], cv2.COLOR_BGRA2BGR)
        write_patch(self._file, time, box, pixels, lossless=not streaming)

    def _note_shape(self, serial: int) -> None:
        if serial not in self._shape_of:
            # Some toolkits leave their cursors nameless, so a shape is known by its pixels.
            image = self._display.xfixes_get_cursor_image(self._root)
            pixels, serial = np.array(image.cursor_image, np.uint32), image.cursor_serial
            known = _theme_shapes(self.screen.appearance.cursor_theme)
            self._shape_of[serial] = (
                known.get(zlib.crc32(pixels.tobytes()), "arrow") if pixels.any() else "hidden"
            )
        if self._shape_of[serial] != self._shapes[-1][1]:
            self._shapes.append((self.now(), self._shape_of[serial]))

    def _take(self) -> Take:
        look, duration = self.screen.appearance, self.now()
        starts = [action.time for action in self.actions] + [duration]
        return Take(
            **self.about,
            width=look.width,
            height=look.height,
            scale=look.scale,
            duration=duration,
            actions=tuple(map(self._with_effect, self.actions, starts[1:])),
            hovers=tuple(self.hovers),
            path=tuple(self.path),
            shapes=tuple(self._shapes),
        )

    def _with_effect(self, action: Logged, next_start: float) -> Logged:
        return with_effect(action, next_start, self.changes, self.path)


@cache
def _theme_shapes(theme: str) -> dict[int, str]:
    files = [(THEMES / theme / "cursors" / name, shape) for shape, names in X_NAMES.items() for name in names]
    return {
        zlib.crc32(pixels.tobytes()): shape
        for file, shape in reversed(files)
        if file.exists()
        for _, pixels, _ in xcursor_images(file)
    }
