"""Weights, from a folder or the model hub."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..core.errors import GuidelabError
from ..core.records import Record
from ..core.store import key_of, model_cache
from .messages import ModelError


class _Download(Record):
    format: Literal[1] = 1
    folder: Path
    sizes: dict[str, int]


def weights(name: str, wanted: list[str] | None = None, unwanted: list[str] | None = None) -> Path:
    """The folder of a model. What was downloaded once is used without the network."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        return folder
    if name.count("/") != 1 or name.startswith(("/", ".", "~", "models/")):
        raise ModelError(f"There is no model folder {name}", "Check the path.")
    # The hub's cache cannot tell a whole file from one that was cut short, so we note the sizes.
    note = model_cache() / "downloads" / f"{key_of(name, wanted, unwanted)}.json"
    damaged: list[str] = []
    with suppress(GuidelabError, OSError):
        known = _Download.read(note)
        sizes = _sizes(known.folder)
        if known.sizes.items() <= sizes.items():
            return known.folder
        damaged = [file for file, size in known.sizes.items() if sizes.get(file, size) != size]
    from huggingface_hub import snapshot_download

    try:
        if damaged:
            snapshot_download(name, allow_patterns=damaged, force_download=True)
        folder = Path(snapshot_download(name, allow_patterns=wanted, ignore_patterns=unwanted))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        cause = f"Cannot download {name} ({type(error).__name__})"
        raise ModelError(cause, "Check the name and the network, or give a folder.") from None
    _Download(folder=folder, sizes=_sizes(folder)).write(note)
    return folder


def _sizes(folder: Path) -> dict[str, int]:
    return {
        file.relative_to(folder).as_posix(): file.stat().st_size
        for file in folder.rglob("*")
        if file.is_file()
    }
