"""The applications known by name, and the settings that keep each quiet in a new home folder."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from ..core.store import write_atomically


@dataclass(frozen=True)
class App:
    command: tuple[str, ...]
    aliases: tuple[str, ...] = ()  # words in an instruction or a title that name it
    files: dict[str, str] = field(default_factory=dict)  # no first-run pages, updates or telemetry
    offline: tuple[str, ...] = ()  # arguments that keep it off the network altogether

    def prepare(self, home: Path) -> None:
        for name, text in self.files.items():
            if not (home / name).exists():
                write_atomically(home / name, text)


_OFFICE_SETTINGS = {
    "Office.Common/Misc/ShowTipOfTheDay": "false",
    "Office.Common/Misc/FirstRun": "false",
    "Office.Common/Misc/CrashReport": "false",
    "Office.Common/Misc/CollectUsageInformation": "false",
    "Office.Common/Misc/UseLocking": "false",
    "Office.Common/Save/Document/WarnAlienFormat": "false",
    "Office.Jobs/Jobs/org.openoffice.Office.Jobs:Job['UpdateCheck']/Arguments/AutoCheckEnabled": "false",
    "Office.UI.Infobar/Enabled/GetInvolved": "false",
    "Office.UI.Infobar/Enabled/Donate": "false",
    "Setup/Office/ooSetupInstCompleted": "true",
    "Setup/Product/ooSetupLastVersion": "99.9",  # so there is nothing new to announce
}
_OFFICE_FILES = {
    ".config/libreoffice/4/user/registrymodifications.xcu": (
        '<oor:items xmlns:oor="http://openoffice.org/2001/registry">\n'
        + "".join(
            f'<item oor:path="/org.openoffice.{setting.rpartition("/")[0]}">'
            f'<prop oor:name="{setting.rpartition("/")[2]}" oor:op="fuse">'
            f"<value>{value}</value></prop></item>\n"
            for setting, value in _OFFICE_SETTINGS.items()
        )
        + "</oor:items>\n"
    )
}

_MOZILLA_SETTINGS = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "app.donation.eoy.version.viewed": 999,
    "browser.aboutwelcome.enabled": False,
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "mail.inappnotifications.enabled": False,
    "mail.provider.suppress_dialog_on_startup": True,
    "mail.rights.version": 99,
    "mail.shell.checkDefaultClient": False,
    "mailnews.start_page.enabled": False,
    "mailnews.start_page_override.mstone": "ignore",
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
_MOZILLA_USER_JS = "".join(
    f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _MOZILLA_SETTINGS.items()
)

_CHROMIUM_FLAGS = (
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
_CHROMIUM_SETTINGS = {
    "browser": {"custom_chrome_frame": False, "has_seen_welcome_page": True},
    "net": {"network_prediction_options": 2},
    "safebrowsing": {"enabled": False},
    "search": {"suggest_enabled": False},
    "signin": {"allowed": False, "allowed_on_next_startup": False},
    "translate": {"enabled": False},
}


def _office(part: str) -> App:
    command = ("soffice", f"--{part}", "--nologo", "--norestore")
    return App(command, (f"libreoffice {part}", part), _OFFICE_FILES)


def _mozilla(name: str, offline: tuple[str, ...] = ()) -> App:
    profile = f".{name}/profile"  # from the home folder, in which programs start
    command = (name, "--no-remote", "--profile", profile)
    return App(command, (name,), {f"{profile}/user.js": _MOZILLA_USER_JS}, offline)


# These need no settings. No terminal belongs in the table: an agent may open whatever is in it, and what it
# typed there would be run.
_QUIET = ("mousepad", "featherpad", "pluma", "meld", "thunar", "inkscape", "gimp", "vlc", "geany", "pcmanfm")

APPS = {
    "calc": _office("calc"),
    "writer": _office("writer"),
    "impress": _office("impress"),
    "draw": _office("draw"),
    "chromium": App(
        ("chromium", *_CHROMIUM_FLAGS),
        ("chromium", "chrome"),
        {".config/chromium/Default/Preferences": json.dumps(_CHROMIUM_SETTINGS)},
        offline=("--host-resolver-rules=MAP * ~NOTFOUND",),
    ),
    "thunderbird": _mozilla("thunderbird", offline=("--offline",)),
    "firefox": _mozilla("firefox"),
    **{name: App((name,), (name,)) for name in _QUIET},
}
