"""The user's own screen. It is used only when asked for by name."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ..core.environment import Stop
from ..core.errors import GuidelabError, Stopped
from ..core.geometry import Point
from .driven import DrivenScreen, Driver
from .launching import command_of, known_app
from .profiles import APPS
from .x11 import X11Driver

_CORNER = 2  # pixels
# For each permission of macOS: the framework and the function that tell it, and its name in the settings.
_MAC_GRANTS = {
    "capture the screen": ("CoreGraphics", "CGPreflightScreenCaptureAccess", "Screen Recording"),
    "click and type": ("ApplicationServices", "AXIsProcessTrusted", "Accessibility"),
}


class UserDesktop(DrivenScreen):
    """Pushing the pointer into a corner stops the run. `app` is started first, and left running."""

    def __init__(
        self,
        app: str = "",
        *,
        monitor: int = 1,
        environ: Mapping[str, str] | None = None,
        driver: Driver | None = None,
        stop: Stop | None = None,
    ) -> None:
        self.environ = dict(os.environ if environ is None else environ)
        require_access(self.environ)
        super().__init__(driver or driver_for(self.environ, monitor))
        self._placed: Point | None = None
        try:
            if app:
                self._launch_command(app, stop)
        except BaseException:
            self.close()
            raise

    def check(self, stop: Stop) -> None:
        stop.check()
        (x, y), area = self.driver.pointer(), self.driver.area
        at_side = min(abs(x - area.left), abs(x - area.right + 1)) <= _CORNER
        at_end = min(abs(y - area.top), abs(y - area.bottom + 1)) <= _CORNER
        if at_side and at_end and (x, y) != self._placed:
            raise Stopped("The pointer was pushed into a corner of the screen")

    def move(self, point: Point) -> None:
        super().move(point)
        self._placed = point  # a corner that the agent itself points at is no alarm

    def launch(
        self, app: str, *arguments: str | Path, env: Mapping[str, str] | None = None, stop: Stop | None = None
    ) -> None:
        known = known_app(app)
        name, *switches = command = command_of(app)
        if known and command == APPS[known].command:  # its other switches suit only a private screen
            switches = [switch for switch in switches if switch == f"--{known}" or "accessibility" in switch]
        before = self.driver.windows()
        try:
            program = subprocess.Popen(
                [name, *switches, *arguments],
                env={**self.environ, **(env or {}), "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            message = f"Cannot start {Path(name).name}: {error.strerror}"
            raise GuidelabError(message, "Install it, or give its whole path.", "os") from None
        # Explorer hands over to the application, and then ends with 1 whatever came of it.
        exit_code = (lambda: 0) if name == "explorer" else program.poll
        if not self._await_window(before, exit_code, stop or Stop()):
            raise GuidelabError(f"{app} opened no window", "Start it yourself and leave out --app.", "os")


def driver_for(environ: Mapping[str, str], monitor: int) -> Driver:
    if sys.platform == "linux":
        return X11Driver(environ, monitor)
    from .portable import PortableDriver

    return PortableDriver(monitor)


def require_access(environ: Mapping[str, str], platform: str = sys.platform) -> None:
    """Raise, with the remedy, where the system would quietly give a blank picture or drop the input."""
    for purpose, (framework, question, pane) in _MAC_GRANTS.items():
        if platform == "darwin" and not _is_granted(framework, question):
            remedy = f"Allow your terminal in System Settings › Privacy & Security › {pane}, and restart it."
            raise GuidelabError(f"macOS does not let this program {purpose}", remedy, "os")
    if platform == "linux":
        remedy = "Run it in an X11 session, or use the virtual screen (--on virtual)."
        if environ.get("XDG_SESSION_TYPE") == "wayland" or environ.get("WAYLAND_DISPLAY"):
            raise GuidelabError("Wayland lets no program see or work another's windows", remedy, "os")
        if not environ.get("DISPLAY"):
            raise GuidelabError("There is no desktop: DISPLAY is not set", remedy, "os")


def _is_granted(framework: str, question: str) -> bool:
    ask = getattr(ctypes.CDLL(f"/System/Library/Frameworks/{framework}.framework/{framework}"), question)
    ask.restype = ctypes.c_bool
    return bool(ask())
