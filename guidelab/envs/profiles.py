"""The known applications, each with a profile that keeps it quiet in a new home folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..core.store import write_atomically

SETTINGS = Path(__file__).parent.parent / "data" / "desktop"


@dataclass(frozen=True)
class App:
    """A known or an installed application."""

    command: tuple[str, ...]
    aliases: tuple[str, ...] = ()  # words in an instruction or a title that name it
    kinds: tuple[str, ...] = ()  # what it is, such as "Calculator" or "Text Editor"
    files: dict[str, str] = field(default_factory=dict)  # settings: no first-run pages, updates or telemetry
    offline: tuple[str, ...] = ()  # arguments that keep it off the network altogether

    def prepare(self, home: Path) -> None:
        """Write those of its settings files that a home folder lacks."""
        for name, text in self.files.items():
            if not (home / name).exists():
                write_atomically(home / name, text)


def _settings(name: str) -> str:
    return (SETTINGS / name).read_text(encoding="utf-8")


def _office(part: str) -> App:
    files = {".config/libreoffice/4/user/registrymodifications.xcu": _settings("libreoffice.xcu")}
    return App(
        ("soffice", f"--{part}", "--nologo", "--norestore"), (f"libreoffice {part}", part), files=files
    )


def _mozilla(name: str, offline: tuple[str, ...] = ()) -> App:
    profile = f".{name}/profile"  # from the home folder, in which programs start
    files = {f"{profile}/user.js": _settings("mozilla.js")}
    return App((name, "--no-remote", "--profile", profile), (name,), files=files, offline=offline)


_CHROMIUM = (
    "chromium",
    "--force-renderer-accessibility",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-gpu",
    "--password-store=basic",
    "--test-type",  # no bar that warns about these flags
    # It refuses to start as root with its sandbox, which everyone else keeps.
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
)
_QUIET = ("mousepad", "featherpad", "pluma", "meld", "thunar", "inkscape", "gimp", "vlc", "geany", "pcmanfm")

# No terminal belongs here: an agent may open any of these, and what it typed there would be run.
APPS = {
    **{part: _office(part) for part in ("calc", "writer", "impress", "draw")},
    "chromium": App(
        _CHROMIUM,
        ("chromium", "chrome"),
        files={".config/chromium/Default/Preferences": _settings("chromium.json")},
        offline=("--host-resolver-rules=MAP * ~NOTFOUND",),
    ),
    "thunderbird": _mozilla("thunderbird", offline=("--offline",)),
    "firefox": _mozilla("firefox"),
    **{name: App((name,), (name,)) for name in _QUIET},
}
