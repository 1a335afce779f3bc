"""The spending cap. The most that a call can cost is set aside before it is made."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal
from uuid import uuid4

from filelock import FileLock
from pydantic import Field

from ..core.errors import GuidelabError, Stopped
from ..core.records import Record
from .messages import OverBudget
from .settings import setting

DEFAULT_CAP = 5.0


class Ledger(Record):
    format: Literal[1] = 1
    spent: float = 0.0
    held: dict[str, tuple[float, float]] = Field(default_factory=dict)  # dollars, and until when

    def owed(self) -> float:
        """What is spent, with what was set aside by processes that died during their call."""
        return self.spent + sum(dollars for dollars, until in self.held.values() if until < time.time())


class Budget:
    """A cap in dollars. All budgets that name one `ledger` file, in any process, share what is spent."""

    def __init__(self, cap: float | None = None, ledger: Path | None = None) -> None:
        self._cap = None if cap is None else _checked(cap)
        self._path = ledger
        self._ledger = Ledger()
        self._lock = threading.Lock()

    @property
    def cap(self) -> float:
        # Read at each call, so that a notebook that meets the cap can raise it and go on.
        return _checked(setting("GUIDELAB_MAX_DOLLARS") or DEFAULT_CAP) if self._cap is None else self._cap

    @property
    def spent(self) -> float:
        with self._opened():
            return self._ledger.owed()

    def hold(self, dollars: float, seconds: float, stop: threading.Event) -> str:
        """Set money aside, waiting if calls under way may still leave room for it."""
        ticket, cap = uuid4().hex, self.cap
        while True:
            with self._opened():
                ledger = self._ledger
                if ledger.owed() + dollars > cap:
                    raise OverBudget(
                        f"The next call may cost ${dollars:.3f}, and ${ledger.owed():.3f} of the spending "
                        f"cap of ${cap:g} is spent",
                        "Raise the cap with --max-dollars or GUIDELAB_MAX_DOLLARS; replies so far are kept.",
                    )
                if ledger.spent + sum(held for held, _ in ledger.held.values()) + dollars <= cap:
                    held = {**ledger.held, ticket: (dollars, time.time() + seconds + 5)}
                    self._ledger = ledger.replace(held=held)
                    return ticket
            if stop.wait(0.05):
                raise Stopped("Stop was pressed")

    def settle(self, ticket: str, dollars: float) -> None:
        with self._opened():
            held = {other: hold for other, hold in self._ledger.held.items() if other != ticket}
            self._ledger = Ledger(spent=self._ledger.spent + dollars, held=held)

    @contextmanager
    def _opened(self) -> Iterator[None]:
        with self._lock:
            if self._path is None:
                yield
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path}.lock"):
                self._ledger = before = Ledger.read(self._path) if self._path.exists() else Ledger()
                yield
                if self._ledger != before:
                    self._ledger.write(self._path)


def _checked(cap: float | str) -> float:
    try:
        dollars = float(str(cap).removeprefix("$"))
    except ValueError:
        dollars = math.nan
    if not dollars >= 0:
        raise GuidelabError(f"The spending cap {cap!r} is no sum of dollars", "Give a number such as 2.50.")
    return dollars


_of_this_process = Budget()


def default_budget(cap: float | None = None) -> Budget:
    """The budget in GUIDELAB_LEDGER, which child processes inherit; else this process's, or a new cap's."""
    if path := setting("GUIDELAB_LEDGER"):
        return Budget(cap, Path(path).expanduser())
    return _of_this_process if cap is None else Budget(cap)
