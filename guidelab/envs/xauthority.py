"""X libraries take a screen's key only from the process's environment, as they connect."""

import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from Xlib.display import Display

_connecting = threading.Lock()


@contextmanager
def authority(path: str | None) -> Iterator[None]:
    with _connecting:
        before = os.environ.get("XAUTHORITY")
        os.environ.update({"XAUTHORITY": path} if path else {})
        try:
            yield
        finally:
            os.environ.pop("XAUTHORITY", None)
            os.environ.update({} if before is None else {"XAUTHORITY": before})


def connect(environ: Mapping[str, str]) -> Any:
    """A new python-xlib connection, for one thread, to the screen that these variables name."""
    with authority(environ.get("XAUTHORITY")):
        return Display(environ.get("DISPLAY", ""))
