"""Ctrl+C waits for the end of an exchange that must not be cut in two."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """An X connection that is interrupted in the middle of a request hangs at the next one, for ever."""
    pressed = []
    in_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if in_main else ()
    held = [number for number in numbers if signal.getsignal(number) is signal.default_int_handler]
    try:
        for number in held:
            signal.signal(number, lambda *_: pressed.append(True))
        yield
    finally:
        for number in held:
            signal.signal(number, signal.default_int_handler)
        if pressed:
            raise KeyboardInterrupt
