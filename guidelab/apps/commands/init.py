"""`guidelab init`: a study folder with the notebooks and experiments."""

import shlex
from pathlib import Path
from typing import Literal

from ...bench.sweeps.notebooks import shipped
from ...core.records import Record
from ...core.store import check_not_a_file, content_key, write_atomically
from ..flags import Json
from ..output import say_result

_FOLDERS = ("notebooks", "experiments")
_LEDGER = ".guidelab-study.json"


class _Copied(Record):
    """The digest of each file as it was copied, which tells an edited file from one of an older version."""

    format: Literal[1] = 1
    files: dict[str, str]


def command(folder: Path = Path("study"), /, *, json: Json = False) -> None:
    """Copy the notebooks and experiments into a study folder. Files that you have edited are kept.

    Args:
        folder: The study folder; it is made if need be.
    """
    check_not_a_file(folder)
    ledger = folder / _LEDGER
    copied = dict(_Copied.read(ledger).files) if ledger.exists() else {}
    result: dict[str, list[str]] = {"written": [], "unchanged": [], "kept": []}
    for name, source in _originals().items():
        target = folder / name
        present = content_key(target) if target.exists() else None
        if present not in (None, content_key(source), copied.get(name)):
            result["kept"].append(name)
            continue
        copied[name] = content_key(source)
        if present != copied[name]:
            write_atomically(target, source.read_bytes())
        result["unchanged" if present == copied[name] else "written"].append(name)
    _Copied(files=copied).write(ledger)
    lines = [f"Kept your {name}" for name in result["kept"]]
    written, unchanged = len(result["written"]), len(result["unchanged"])
    lines.append(f"Wrote {written} files to {folder}; {unchanged} were up to date.")
    lines.append(f"Start with: jupyter lab {shlex.quote((folder / 'notebooks').as_posix())}")
    say_result({"folder": folder.absolute(), **result}, *lines, json=json)


def _originals() -> dict[str, Path]:
    root = shipped()
    files = {path.relative_to(root): path for name in _FOLDERS for path in sorted((root / name).rglob("*"))}
    return {
        name.as_posix(): path
        for name, path in files.items()
        if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts)
    }
