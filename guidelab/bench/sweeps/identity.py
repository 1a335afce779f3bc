"""What makes a run the run that it is, and the versions that it was made with."""

import platform
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from ...core.store import content_key, key_of
from ..benchmarks.base import Benchmark

_PACKAGE = Path(__file__).parents[2]
_LIBRARIES = (
    "guidelab",
    "av",
    "numpy",
    "openai",
    "opencv-python-headless",
    "openvino",
    "papermill",
    "rapidocr",
)


def code_of(benchmark: Benchmark | None) -> tuple[str, ...]:
    """The parts of guidelab that a result depends on. A notebook of one's own may use any."""
    return (*benchmark.code, "bench/benchmarks") if benchmark else (".",)


def code_key(parts: Sequence[str]) -> str:
    """A digest of these files and folders of the package, prompts and weights too, as they are now."""
    files = sorted({file for part in parts for file in (_PACKAGE / part, *(_PACKAGE / part).rglob("*"))})
    return key_of([content_key(file) for file in files if file.is_file() and "__pycache__" not in file.parts])


@cache
def versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "system": f"{platform.system()} {platform.machine()}"}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found
