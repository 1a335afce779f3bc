"""Waiting for a screen by what it and its program do, so that a slow machine only takes longer."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep

import psutil

from ..core.changes import moved_area
from ..core.environment import Stop
from ..core.pictures import Picture

_POLL = 0.04
_QUIET = 0.12  # seconds of rest after an effect
_NO_EFFECT = 0.5  # seconds of rest after which no effect is awaited
_STILL_MOVING = 5.0  # the wait for a screen that never rests
_STILL_BUSY = 20.0  # the wait for a program that works and shows nothing
_MOST_CROWDED = 8
_RESTLESS = 1.5  # either wait, once the last one ran out


class Settler:
    def __init__(self, capture: Callable[[], Picture], busy: Callable[[], bool]) -> None:
        self._capture, self._busy = capture, busy
        self.restless = False  # whether the last wait ran out

    def wait(self, before: Picture | None, stop: Stop, slow: bool = False) -> None:
        """Return when the program is idle and the picture has rested, longer if it is still `before`."""
        started = disturbed = monotonic()
        last, first_change = before, None
        crowd = crowding()
        while True:
            busy = self._busy()
            picture, now = self._capture(), monotonic()
            moved = last is None or moved_area(last, picture) is not None
            last = picture
            if moved or busy:
                disturbed = now
            if moved and first_change is None:
                first_change = now
            if now - disturbed >= (_NO_EFFECT if slow or first_change is None else _QUIET):
                self.restless = False
                return
            animated = moved and now - (first_change or now) > _STILL_MOVING * crowd
            if animated or now - started > (_RESTLESS if self.restless else _STILL_BUSY) * crowd:
                self.restless = True
                return
            stop.wait(_POLL)
            stop.check()


def wait_for(happened: Callable[[], object], seconds: float, poll: float = 0.05) -> bool:
    """Ask every `poll` seconds until it has happened. False if the time runs out first."""
    deadline = monotonic() + seconds
    while not happened():
        if monotonic() > deadline:
            return False
        sleep(poll)
    return True


def crowding() -> float:
    """The factor that stretches a wait: on a crowded machine a program gets only a share of each second."""
    return min(max(1.0, psutil.getloadavg()[0] / (os.cpu_count() or 1)), _MOST_CROWDED)


def family(pids: Iterable[int]) -> set[int]:
    """These processes and their descendants."""
    found: set[int] = set()
    for pid in pids:
        if pid not in found:
            with suppress(psutil.Error):
                found |= {pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))}
    return found - {os.getpid()}


def any_working(pids: Iterable[int]) -> bool:
    """Whether a thread of these Linux processes runs, waits for a core, or waits for the disk."""
    for pid in pids:
        with suppress(OSError):
            for thread in Path(f"/proc/{pid}/task").iterdir():
                if (thread / "stat").read_bytes().rpartition(b") ")[2][:1] in (b"R", b"D"):
                    return True
    return False
