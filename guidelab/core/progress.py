"""Progress of long work, on standard error."""

import sys
from collections.abc import Iterable
from threading import RLock
from typing import Any

from tqdm import tqdm

# Its own lock is a semaphore, which Python reports as leaked when a worker is stopped.
tqdm.set_lock(RLock())


def progress(items: Iterable[Any] | None, label: str, total: float | None = None) -> tqdm:
    """A bar that appears only once the work has lasted two seconds."""
    layout = "{desc} {percentage:3.0f}%|{bar:24}| {elapsed}<{remaining}"
    in_notebook = "ipykernel" in sys.modules and sys.modules["IPython"].get_ipython() is not None
    is_log = not (in_notebook or sys.stderr.isatty())  # which wants few lines, and whole ones
    return tqdm(
        items,
        desc=label,
        total=total,
        delay=2,
        leave=is_log,
        mininterval=10 if is_log else 0.5,
        bar_format=layout,
        position=0 if in_notebook or is_log else None,  # only a terminal can go back up to an outer bar
        file=sys.stdout if in_notebook else sys.stderr,  # Jupyter shows standard error in red
    )
