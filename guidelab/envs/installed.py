"""The applications that are installed, as each system's own launcher lists them."""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from configparser import ConfigParser, Error
from contextlib import suppress
from functools import cache
from pathlib import Path

from .profiles import App

# What is typed into these is run, so an agent may not open them.
_RUNS_TEXT = re.compile(
    r"term\b|terminal|console|konsole|shell|prompt|\bcmd\b|bash|\bwsl\b|ubuntu|debian|python|\bidle\b|node\.js"
    r"|\brun\b|script|automator|\bwarp\b|ghostty|kitty|alacritty|registry|uninstall",
    re.IGNORECASE,
)
_MAC_FOLDERS = ("/Applications", "/System/Applications", "~/Applications")
_START_MENU = (
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-StartApps | % { $_.Name + '|' + $_.AppID }"
)


def installed_apps(platform: str = sys.platform) -> dict[str, App]:
    """The installed applications by name (their first alias), without terminals and interpreters."""
    listed: Iterable[App]
    if platform == "win32":
        listed = _start_menu()
    elif platform == "darwin":
        listed = _bundles()
    else:
        listed = _menu_entries()
    apps: dict[str, App] = {}
    for app in listed:
        if not _RUNS_TEXT.search(app.aliases[0]):
            apps.setdefault(app.aliases[0], app)
    return apps


def _menu_entries() -> Iterator[App]:
    own = os.environ.get("XDG_DATA_HOME") or f"{os.environ.get('HOME', '')}/.local/share"
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    files: dict[str, Path] = {}
    for folder in (own, *shared.split(":")):  # the first of a name hides the others
        for file in sorted(Path(folder, "applications").rglob("*.desktop")):
            files.setdefault(file.name, file)
    locale = os.environ.get("LANG", "").partition(".")[0]
    for file in files.values():
        with suppress(Error, KeyError, OSError, ValueError):
            parser = ConfigParser(interpolation=None, strict=False, delimiters="=")
            parser.read_string(file.read_text(encoding="utf-8", errors="replace"))
            if app := _entry(parser["Desktop Entry"], {locale, locale.partition("_")[0]}):
                yield app


def _entry(fields: Mapping[str, str], languages: set[str]) -> App | None:
    categories = fields.get("categories", "").split(";")
    is_hidden = any(fields.get(flag) == "true" for flag in ("nodisplay", "hidden", "terminal"))
    words = shlex.split(fields["exec"].replace("\\\\", "\\"))
    program, *arguments = (word.replace("%%", "%") for word in words if not re.fullmatch(r"%\w|@@u?", word))
    if is_hidden or "TerminalEmulator" in categories or not shutil.which(fields.get("tryexec") or program):
        return None

    def translated(key: str) -> list[str]:
        return [fields[each] for each in (key, *(f"{key}[{tag}]" for tag in languages)) if each in fields]

    kinds = [*translated("genericname"), *(each for each in categories if each == "Calculator")]
    aliases = [*translated("name"), *([] if arguments else [Path(program).name])]
    return App((program, *arguments), tuple(aliases), tuple(kinds))


def _bundles() -> Iterator[App]:
    for folder in (Path(each).expanduser() for each in _MAC_FOLDERS):
        for bundle in sorted([*folder.glob("*.app"), *folder.glob("*/*.app")]):
            about = {}
            with suppress(OSError, ValueError):
                about = plistlib.loads((bundle / "Contents/Info.plist").read_bytes())
            aliases = filter(None, map(about.get, ("CFBundleName", "CFBundleDisplayName")))
            yield App(("open", "-a", str(bundle)), (bundle.stem, *aliases))


@cache
def _start_menu() -> list[App]:
    """Store applications such as Calculator have no program of their own; Explorer starts any by its id."""
    try:
        command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _START_MENU]
        listed = subprocess.run(command, capture_output=True, timeout=60, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    rows = (line.rpartition("|") for line in listed.decode("utf-8-sig", errors="replace").splitlines())
    return [
        # A name is translated, and the id is not: `Microsoft.WindowsCalculator_8wekyb3d8bbwe!App`.
        App(("explorer", f"shell:AppsFolder\\{key}"), (name, *re.findall(r"\.Windows(\w+?)_", key)))
        for name, _, key in rows
        if name and not _RUNS_TEXT.search(re.split(r"[\\/]", key)[-1])
    ]
