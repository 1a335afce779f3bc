"""What this machine can do, and what it lacks."""

import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from tempfile import TemporaryFile

from ..core.errors import GuidelabError
from ..core.inference import openvino_core
from ..core.records import Record
from ..core.store import home
from ..envs.installed import installed_apps
from ..envs.profiles import APPS
from ..models.catalog import catalog, login_for

_LIBRARIES = {"av": "av", "cv2": "opencv-python-headless", "openvino": "openvino", "rapidocr": "rapidocr"}


class Finding(Record):
    name: str
    ok: bool
    detail: str
    remedy: str = ""
    needed: bool = False  # without it, guidelab cannot even learn a video

    def __str__(self) -> str:
        remedy = f". {self.remedy}" if self.remedy else ""
        return f"{'ok' if self.ok else 'missing':8}{self.name}: {self.detail}{remedy}"


def doctor() -> list[Finding]:
    """Try each part for real. Nothing is downloaded, and no input goes to the user's screen."""
    return [
        _finding("Home folder", _home, needed=True),
        _finding("Reading videos", _libraries, needed=True),
        _finding("Virtual screen", _virtual),
        _finding("Applications", _applications),
        _finding("Your desktop", _desktop),
        _finding("Model keys", _keys),
    ]


def _finding(name: str, check: Callable[[], str], needed: bool = False) -> Finding:
    try:
        return Finding(name=name, ok=True, detail=check(), needed=needed)
    except GuidelabError as error:
        return Finding(name=name, ok=False, detail=error.message, remedy=error.recovery, needed=needed)


def _home() -> str:
    try:
        home().mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=home()).close()
    except OSError as error:
        raise GuidelabError(f"Cannot write to {home()}: {error.strerror}", "Set GUIDELAB_HOME.") from None
    return str(home())


def _libraries() -> str:
    if missing := [package for module, package in _LIBRARIES.items() if not find_spec(module)]:
        raise GuidelabError("Libraries are missing", f"pip install {' '.join(missing)}")
    return f"OpenVINO runs on {', '.join(openvino_core().available_devices)}"


def _virtual() -> str:
    from ..envs.virtual import VirtualDesktop

    with VirtualDesktop() as desktop:
        if not desktop.driver.accessibility.connect():
            raise GuidelabError("Its accessibility bus does not answer", "Reinstall at-spi2-core.")
    return "it starts, with its accessibility bus"


def _applications() -> str:
    present = [name for name, app in APPS.items() if shutil.which(app.command[0])]
    if not (installed := installed_apps()) and not present:
        raise GuidelabError("None is installed", "For the demo: sudo apt install mousepad")
    return f"{len(installed)} can be opened by name; with a quiet profile: {', '.join(present) or 'none'}"


def _desktop() -> str:
    from ..envs.desktop import UserDesktop

    with UserDesktop() as desktop:
        seen = desktop.observe()
    tree = "with an accessibility tree" if seen.tree else "from pixels alone: the front window has no tree"
    return f"{seen.picture.shape[1]}×{seen.picture.shape[0]} on {sys.platform}, {tree}"


def _keys() -> str:
    ready = [name for name, provider in catalog().providers.items() if login_for(provider).key]
    if not ready:
        raise GuidelabError("None is set", "Only hosted models need one, such as OPENAI_API_KEY.")
    return f"set for {', '.join(ready)}"
