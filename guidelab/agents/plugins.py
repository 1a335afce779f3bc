"""From a name to a class: one of our own, or a researcher's, written as `FILE.py:Class` or `module:Class`."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from ..core.errors import GuidelabError
from ..core.store import content_key


def class_named(name: str, kind: str, ours: Mapping[str, str | type], package: str) -> Any:
    """The class of an agent, say. `ours` maps names to classes or `module:Class` in `package`."""
    found = ours.get(name, name)
    if not isinstance(found, str):
        return found
    place, _, attribute = found.rpartition(":")
    if name in ours:
        return getattr(import_module(f".{place}", package), attribute)
    if not place:
        remedy = f"Choose from {', '.join(ours)}, or give your own as FILE.py:Class."
        raise GuidelabError(f"There is no {kind} {name!r}", remedy)
    try:
        module = _from_file(Path(place).expanduser()) if place.endswith(".py") else import_module(place)
        return getattr(module, attribute)
    except Exception as error:
        raise GuidelabError(f"Cannot load the {kind} {name}: {type(error).__name__}: {error}") from error


def _from_file(file: Path) -> ModuleType:
    # Named by its bytes, so that a notebook sees an edit without a restart.
    name = f"{file.stem}_{content_key(file)}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, file)
        assert spec
        sys.modules[name] = module = module_from_spec(spec)
        try:
            exec(compile(file.read_bytes(), file, "exec"), vars(module))  # no stale bytecode
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
