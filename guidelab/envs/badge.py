"""The sign at the top of a screen that says it is being recorded."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

import cv2
import numpy as np
from Xlib import X, Xatom, error

from ..core.errors import GuidelabError
from ..core.geometry import Box
from .interrupts import uninterrupted
from .xauthority import connect

_TEXT, _WIDTH, _HEIGHT = "Recording: click to stop", 190, 20
# A process of its own, since macOS lets only a main thread open windows. It ends when its input closes.
_TK = """
import os, sys, threading, tkinter
root = tkinter.Tk()
root.overrideredirect(True)
root.attributes("-topmost", True)
root.geometry(sys.argv[1])
tkinter.Label(root, text=sys.argv[2], bg="#c81e1e", fg="white").pack(fill="both", expand=True)
root.update()
print(flush=True)
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
root.mainloop()
"""


def badge_box(screen: Box) -> Box:
    """Where the sign goes: over a window's title bar, clear of its title and its buttons."""
    return Box(0, 0, _WIDTH, _HEIGHT).moved(screen.left + screen.width * 2 // 3, screen.top)


@contextmanager
def x11_badge(environ: Mapping[str, str], box: Box) -> Iterator[Callable[[], None]]:
    """Gives a function that brings it to the front again."""
    picture = np.full((_HEIGHT, _WIDTH, 4), (30, 30, 200, 255), np.uint8)
    cv2.putText(picture, _TEXT, (8, 14), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (255,) * 4, 1, cv2.LINE_AA)
    display = connect(environ)
    root, depth = display.screen().root, display.screen().root_depth
    face = root.create_pixmap(_WIDTH, _HEIGHT, depth)
    face.put_image(face.create_gc(), 0, 0, _WIDTH, _HEIGHT, X.ZPixmap, depth, 0, picture.tobytes())
    window = root.create_window(
        *box[:2], _WIDTH, _HEIGHT, 0, depth, background_pixmap=face, override_redirect=1
    )
    kind, tooltip = (display.get_atom(f"_NET_WM_WINDOW_TYPE{ending}") for ending in ("", "_TOOLTIP"))
    window.change_property(kind, Xatom.ATOM, 32, [tooltip])  # so that it is not taken for a menu
    window.map()

    @uninterrupted()
    def lift() -> None:
        window.raise_window()
        display.flush()

    try:
        lift()
        yield lift
    finally:
        with suppress(error.ConnectionClosedError):
            display.close()


@contextmanager
def portable_badge(box: Box) -> Iterator[Callable[[], None]]:
    command = [sys.executable, "-c", _TK, f"{_WIDTH}x{_HEIGHT}+{box.left}+{box.top}", _TEXT]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as sign:
        if not (sign.stdout and sign.stdout.readline()):
            raise GuidelabError("Cannot show that the screen is recorded", "Use a Python with tkinter.", "os")
        yield lambda: None
