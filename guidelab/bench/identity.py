"""The digest of guidelab's own code, and the versions that a point was run with."""

import platform
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from ..core.store import content_key, key_of

_PACKAGE = Path(__file__).parents[1]
# These only show results, or count as the inputs of the benchmark that reads them.
_NO_EFFECT = ("apps/", "views/", "exports/", "bench/results/", "data/study/", "data/suite/")
_LIBRARIES = ("av", "numpy", "openai", "opencv-python-headless", "openvino", "papermill", "rapidocr")


def code_key() -> str:
    """A digest of the package's code, prompts and weights as they are now."""
    files = {file.relative_to(_PACKAGE).as_posix(): file for file in _PACKAGE.rglob("[!.]*")}
    names = sorted(name for name in files if not name.startswith(_NO_EFFECT) and "__pycache__" not in name)
    return key_of([content_key(files[name]) for name in names if files[name].is_file()])


def versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "system": f"{platform.system()} {platform.machine()}"}
    for name in ("guidelab", *_LIBRARIES):
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found
