"""A private screen: its own X server, window manager, message buses and home folder.

It keeps programs out of the user's way. It is no security boundary.
"""

import json
import os
import re
import secrets
import shutil
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
from Xlib import Xatom

from ..core.errors import GuidelabError
from ..core.pictures import Picture
from .appearance import Appearance
from .interrupts import uninterrupted
from .settling import wait_for
from .xauthority import connect

# What a private screen runs, and the Debian package of each.
_PACKAGES = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "dbus-daemon": "dbus-daemon",
    "dbus-send": "dbus-bin",
    "at-spi-bus-launcher": "at-spi2-core",
}
_HELPER_FOLDERS = ["/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core", "/usr/libexec/at-spi2"]
_PATIENCE = 90  # seconds for a server to come up


def find_program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(_HELPER_FOLDERS))


def missing_packages() -> list[str]:
    """The Debian packages that a private screen still needs on this machine."""
    return [package for program, package in _PACKAGES.items() if not find_program(program)]


@dataclass(frozen=True)
class Program:
    """A process on a private screen. `log` holds what it printed."""

    screen: "PrivateScreen"
    name: str
    pid: int
    log: Path

    def exit_code(self) -> int | None:
        """None while it runs."""
        return self.screen._ask(pid=self.pid)

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def last_words(self) -> str:
        """The end of its output, for an error message."""
        return " ".join(self.output().split())[-300:] or "it gave no reason"


class PrivateScreen:
    """Use it in a `with` block. Its processes and its folder go when the block ends or its owner dies.

    Programs see none of the owner's variables but PATH. A screen that is `shown` lies in a window of the
    user's desktop, for a person to work in; it has no `screenshot`.
    """

    def __init__(self, appearance: Appearance | None = None, *, shown: bool = False) -> None:
        self.appearance = appearance or Appearance()
        self.shown = shown
        self._asking = threading.Lock()

    def __enter__(self) -> Self:
        self._check_machine()
        # The path goes into socket names, which are limited in length, and into bus addresses.
        plain = re.fullmatch(r"[\w/.-]{1,40}", tempfile.gettempdir(), re.ASCII)
        self.folder = Path(tempfile.mkdtemp(prefix="guidelab-", dir=None if plain else "/tmp"))
        self.home = self.folder / "home"
        self._keeper = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("keeper.py"), self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        try:
            self._furnish()
            self._start_x_server()
            self._start_buses()
            self._start_window_manager()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._keeper.returncode is None:
            # A forked child may hold the pipe open, so closing it is not enough.
            self._keeper.terminate()
            self._keeper.communicate()
            if self._keeper.returncode == -signal.SIGTERM:  # it had not yet begun
                shutil.rmtree(self.folder, ignore_errors=True)

    def launch(self, argv: Sequence[str | Path], env: Mapping[str, str] | None = None) -> Program:
        """Start a program in the home folder, with `env` added to the screen's variables."""
        name, *arguments = map(str, argv)
        if not (path := find_program(name)):
            raise GuidelabError(f"{name} is not installed", "Install it, or check its name.", "os")
        log = self.folder / "logs" / f"{Path(name).name}-{secrets.token_hex(4)}.log"
        pid = self._ask(
            argv=[str(Path(path).absolute()), *arguments],
            env={**self.env, **(env or {})},
            folder=str(self.home),
            log=str(log),
        )
        return Program(self, name, pid, log)

    def keep_files(self, folder: Path) -> None:
        """Have the documents and settings that are written from now on copied there as the screen ends."""
        self._ask(keep=str(folder.absolute()))

    def connect(self) -> Any:
        """A new python-xlib connection, for one thread. Close it before the screen."""
        return connect(self.env)

    @property
    def is_open(self) -> bool:
        return self._server.exit_code() is None

    def screenshot(self) -> Picture:
        """The screen now. The pointer is never drawn on it."""
        return cv2.cvtColor(self.framebuffer, cv2.COLOR_BGRA2BGR)

    @uninterrupted()
    def _ask(self, **request: Any) -> Any:
        assert self._keeper.stdin and self._keeper.stdout
        with self._asking:
            if self._keeper.poll() is not None:
                raise GuidelabError("The virtual screen is closed", category="os")
            print(json.dumps(request), file=self._keeper.stdin, flush=True)
            reply = json.loads(self._keeper.stdout.readline() or '{"error": "the screen has closed"}')
        if "error" in reply:
            raise GuidelabError(f"The virtual screen cannot start a program: {reply['error']}", category="os")
        return reply["answer"]

    def _check_machine(self) -> None:
        if sys.platform != "linux":
            raise GuidelabError("A virtual screen needs Linux or WSL", "Use --on desktop here.", "os")
        if self.shown and not os.environ.get("DISPLAY"):
            raise GuidelabError(
                "There is no desktop to show the screen on", "Run it in an X11 session.", "os"
            )
        missing = missing_packages()
        if self.shown and not find_program("Xephyr"):
            missing.append("xserver-xephyr")
        if missing:
            remedy = f"Install them, for example: sudo apt install {' '.join(missing)}"
            raise GuidelabError("Programs that a virtual screen needs are missing", remedy, "os")

    def _furnish(self) -> None:
        for name in ("home", "run", "logs", "tmp"):
            (self.folder / name).mkdir(mode=0o700)
        self.appearance.write_settings(self.home)
        self.env = {
            "PATH": os.environ.get("PATH", os.defpath),
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "TMPDIR": str(self.folder / "tmp"),
            "XDG_RUNTIME_DIR": str(self.folder / "run"),
            "XDG_SESSION_TYPE": "x11",
            "XAUTHORITY": str(self.folder / "run/Xauthority"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/run/bus",
            "GIO_USE_VFS": "local",
            "GTK_USE_PORTAL": "0",
            "SAL_USE_VCLPLUGIN": "gtk3",
            "ACCESSIBILITY_ENABLED": "1",
            "GNOME_ACCESSIBILITY": "1",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GTK2_MODULES": "gail:atk-bridge",
            "QT_QUICK_BACKEND": "software",  # the screen has no OpenGL
            **self.appearance.variables(),
        }

    def _start_x_server(self) -> None:
        look, cookie = self.appearance, secrets.token_bytes(16)
        key_file = Path(self.env["XAUTHORITY"])
        key_file.write_bytes(_authority_entry("", cookie))
        size = f"{look.width}x{look.height}"
        options = f"{_free_display()} -dpi {look.dpi} -displayfd 1 -nolisten tcp -noreset -s 0 -extension GLX"
        own = ["Xvfb", "-screen", "0", f"{size}x24", "-nocursor", "-fbdir", str(self.folder)]
        desktop = {}
        if self.shown:
            own = ["Xephyr", "-screen", size, "-title", "guidelab", "-no-host-grab"]
            key = os.environ.get("XAUTHORITY") or str(Path.home() / ".Xauthority")
            desktop = {"DISPLAY": os.environ["DISPLAY"], "XAUTHORITY": key}
        server = self._server = self.launch([*own, *options.split(), "-auth", key_file], desktop)
        number = _wait(server, lambda: re.search(r"^(\d+)\n", server.output(), re.MULTILINE))[1]
        key_file.write_bytes(_authority_entry(number, cookie))
        self.env["DISPLAY"] = f":{number}"
        if self.shown:
            return
        # The server draws straight into this file: an XWD header, then the pixels.
        pixels = np.memmap(self.folder / "Xvfb_screen0", np.uint8, "r")[-look.width * look.height * 4 :]
        self.framebuffer = np.asarray(pixels).reshape(look.height, look.width, 4)

    def _start_buses(self) -> None:
        address = self.env["DBUS_SESSION_BUS_ADDRESS"]
        bus = self.launch(["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"])
        _wait(bus, lambda: "guid=" in bus.output())
        request = "--session --print-reply=literal --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress"
        asker = self.launch(["dbus-send", *request.split()])
        _wait(asker, lambda: asker.exit_code() == 0)
        self.env["AT_SPI_BUS_ADDRESS"] = asker.output().strip()

    @uninterrupted()
    def _start_window_manager(self) -> None:
        with closing(self.connect()) as display:
            root = display.screen().root
            root.change_attributes(background_pixel=self.appearance.background)
            root.clear_area()
            resources = f"Xft.dpi:\t{self.appearance.dpi}\n".encode()
            root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, resources)
            display.sync()
        # Openbox runs this command once it is ready to manage windows.
        ready = self.folder / "run/ready"
        _wait(self.launch(["openbox", "--sm-disable", "--startup", f"touch {ready}"]), ready.exists)


def _free_display() -> str:
    """Left to choose, Xvfb takes :0 from a desktop that it cannot see, as in a container or under WSL."""
    while True:
        number = 1000 + secrets.randbelow(50_000)
        if not Path(f"/tmp/.X11-unix/X{number}").exists():
            return f":{number}"


def _authority_entry(display_number: str, cookie: bytes) -> bytes:
    family_local = 256
    fields = [socket.gethostname().encode(), display_number.encode(), b"MIT-MAGIC-COOKIE-1", cookie]
    return struct.pack(">H", family_local) + b"".join(struct.pack(">H", len(part)) + part for part in fields)


def _wait(program: Program, ready: Callable[[], Any]) -> Any:
    """Wait until `ready` returns something true, and return that. Raise if the program ends first."""
    wait_for(lambda: ready() or program.exit_code() is not None, _PATIENCE, poll=0.02)
    if result := ready():
        return result
    raise GuidelabError(f"{program.name} did not start: {program.last_words()}", category="os")
