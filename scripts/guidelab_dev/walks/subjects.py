"""The applications that are filmed, and the screens on which they appear."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from guidelab.bench.footage.props import WORDS
from guidelab.core.store import write_atomically
from guidelab.envs.appearance import Appearance
from guidelab.envs.profiles import APPS, App
from guidelab.envs.xvfb import PrivateScreen, Program, find_program

from .documents import furnish, write_film

_EDITING = ("ctrl+a", "ctrl+z", "ctrl+s", "ctrl+f", "ctrl+f", "ctrl+o", "ctrl+v", "pagedown", "ctrl+end")
_PAINTING = ("ctrl+a", "ctrl+z", "ctrl+z", "ctrl+o", "ctrl+shift+s")


@dataclass(frozen=True)
class Subject:
    app: App
    toolkit: Literal["gtk", "qt", "web"]
    surface: Literal["text", "grid", "canvas", "view", "none"] = "none"  # what fills its main window
    opens: tuple[str, ...] = ()  # one of these is its last argument
    shortcuts: tuple[str, ...] = ()
    touch: bool = False

    @property
    def installed(self) -> bool:
        return find_program(self.app.command[0]) is not None


def _app(*command: str) -> App:
    return App(command)


def _with(name: str, *arguments: str) -> App:
    return App((*APPS[name].command, *APPS[name].offline, *arguments), files=APPS[name].files)


# A link or a file that a walk happens to open must start no browser, and no application kept for testing.
_SHUT = "x-scheme-handler/http x-scheme-handler/https x-scheme-handler/mailto text/html text/csv image/jpeg"
_SHUT += " image/png application/pdf application/vnd.sqlite3"
_READ = "text/plain text/markdown text/x-log text/x-python"
_HANDLERS = {
    ".local/share/applications/none.desktop": "[Desktop Entry]\nType=Application\nName=None\nExec=true %u\n",
    ".config/mimeapps.list": "[Default Applications]\n"
    + "".join(f"{kind}=none.desktop\n" for kind in _SHUT.split())
    + "".join(f"{kind}=org.xfce.mousepad.desktop;none.desktop\n" for kind in _READ.split()),
}
_KIOSK = _with("chromium", "--kiosk")
# The browser takes the address of its settings only from its preferences, not from the command line.
_START = {"session": {"restore_on_startup": 4, "startup_urls": ["chrome://settings/appearance"]}}
_SETTINGS = App(
    _KIOSK.command, files={name: json.dumps(json.loads(text) | _START) for name, text in _KIOSK.files.items()}
)
_TEXTS = ("notes.txt", "script.py")
_LIBRECAD = App(("librecad",), files={".config/LibreCAD/LibreCAD.conf": "[Startup]\nFirstLoad=0\n"})
_PLAYER_SETTINGS = r"""[%General]
config_version=5
driver\vo=x11
driver\audio_output=null
[smplayer]
check_if_upgraded=false
[update_checker]
enabled=false
[gui]
resize_method=0
[defaults]
loop=true
"""
_PLAYER = App(("smplayer",), files={".config/smplayer/smplayer.ini": _PLAYER_SETTINGS})
_CALC = _with("calc", "--infilter=CSV:44,34,76")
SUBJECTS = {
    "mousepad": Subject(APPS["mousepad"], "gtk", "text", _TEXTS, (*_EDITING, "ctrl+r", "ctrl+i", "ctrl+t")),
    "featherpad": Subject(
        APPS["featherpad"], "qt", "text", _TEXTS, (*_EDITING, "ctrl+r", "ctrl+j", "ctrl+n")
    ),
    "web": Subject(_KIOSK, "web", "none", ("page.html",), ("ctrl+shift+p", "ctrl+shift+p", "ctrl+k")),
    "thunar": Subject(
        APPS["thunar"], "gtk", "view", (), ("ctrl+a", "ctrl+l", "ctrl+shift+n", "f2", "alt+left")
    ),
    "gnumeric": Subject(
        _app("gnumeric", "--no-splash"), "gtk", "grid", ("table.csv",), (*_EDITING, "ctrl+1")
    ),
    "qpdfview": Subject(_app("qpdfview"), "qt", "view", ("manual.pdf",), ("ctrl+f", "ctrl+j", "pagedown")),
    "calc": Subject(_CALC, "gtk", "grid", ("table.csv",), (*_EDITING, "ctrl+1", "ctrl+h", "ctrl+b")),
    "kolourpaint": Subject(_app("kolourpaint"), "qt", "canvas", ("photo.jpg",), (*_PAINTING, "ctrl+e")),
    "widgets": Subject(_app("gtk3-widget-factory"), "gtk"),
    "keepassxc": Subject(_app("keepassxc"), "qt", shortcuts=("ctrl+,", "ctrl+shift+n", "ctrl+o")),
    "writer": Subject(APPS["writer"], "gtk", "text", ("notes.txt",), (*_EDITING, "ctrl+h", "ctrl+b")),
    "sqlitebrowser": Subject(_app("sqlitebrowser"), "qt", "none", ("shop.db",), ("ctrl+o", "ctrl+a")),
    "abiword": Subject(_app("abiword"), "gtk", "text", ("notes.txt",), (*_EDITING, "ctrl+h", "ctrl+b")),
    "settings": Subject(_SETTINGS, "web", "none", (), ("ctrl+f", "pagedown")),
    "qt5ct": Subject(_app("qt5ct"), "qt"),
    "speedcrunch": Subject(_app("speedcrunch"), "qt", shortcuts=("ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4")),
    "phone": Subject(_KIOSK, "web", "none", ("page.html",), touch=True),
    "ristretto": Subject(_app("ristretto"), "gtk", "view", ("photo.jpg",), ("right", "left", "ctrl+o")),
    "inkscape": Subject(_app("inkscape"), "gtk", "canvas", ("shapes.svg",), (*_PAINTING, "r", "s", "e")),
    "dia": Subject(_app("dia", "--nosplash"), "gtk", "canvas", (), _PAINTING),
    "mtpaint": Subject(_app("mtpaint"), "gtk", "canvas", ("photo.jpg",), _PAINTING),
    "xournalpp": Subject(_app("xournalpp"), "gtk", "canvas", ("manual.pdf",), (*_PAINTING, "ctrl+f")),
    "librecad": Subject(_LIBRECAD, "qt", "canvas", (), _PAINTING),
    "veusz": Subject(_app("veusz"), "qt", shortcuts=("ctrl+e", "ctrl+i", "ctrl+o")),
    "tiled": Subject(_app("tiled"), "qt", shortcuts=("ctrl+n", "ctrl+o", "ctrl+p")),
    "scite": Subject(_app("scite"), "gtk", "text", _TEXTS, (*_EDITING, "ctrl+h", "ctrl+g")),
    "juffed": Subject(_app("juffed"), "qt", "text", _TEXTS, (*_EDITING, "ctrl+r", "ctrl+g")),
    "zim": Subject(_app("zim", "--standalone"), "gtk", "text", ("Work",), (*_EDITING, "ctrl+j", "ctrl+n")),
    "smplayer": Subject(
        _PLAYER, "qt", "view", ("film.mp4",), ("space", "space", "ctrl+p", "ctrl+l", "ctrl+j")
    ),
    "audacious": Subject(_app("audacious"), "qt", shortcuts=("ctrl+p", "ctrl+e", "ctrl+o")),
    "lxappearance": Subject(_app("lxappearance"), "gtk"),
    "thunderbird": Subject(_with("thunderbird"), "gtk", shortcuts=("ctrl+k", "ctrl+shift+b", "alt+3")),
}

_LIGHT = ["Adwaita", "Adwaita", "Adwaita", "Arc", "Greybird", "Materia-light-compact", "Numix"]
_DARK = ["Adwaita-dark", "Arc-Dark", "Greybird-dark", "Materia-dark-compact"]
_FONTS = ["DejaVu Sans", "DejaVu Sans", "Liberation Sans", "Cantarell", "Open Sans", "Roboto", "Inter"]
_SIZES = [(1280, 720)] * 7 + [(1366, 768), (1280, 800), (1024, 768), (1440, 900), (1920, 1080), (1920, 1080)]


def random_appearance(subject: Subject, rng: Random) -> Appearance:
    width, height = (500, rng.choice([880, 960])) if subject.touch else rng.choice(_SIZES)
    dark = rng.random() < 0.4
    return Appearance(
        width=width,
        height=height,
        theme=rng.choice(_DARK if dark else _LIGHT),
        icon_theme=rng.choice(["Adwaita", "breeze-dark" if dark else "breeze"]),
        window_theme=rng.choice(["Clearlooks", "Onyx", "Breeze-ob", "Bear2", "Natura", "Numix", "Arc-Dark"]),
        font=rng.choice(_FONTS),
        font_size=rng.choice([9, 10, 10, 11]),
        scale=rng.choice([1, 1.25, 1.5]) if height >= 1080 else 1,
        background=rng.getrandbits(24) & 0x7F7F7F,
        maximized=rng.random() < 0.65,
    )


def start(subject: Subject, screen: PrivateScreen, rng: Random) -> Program:
    furnish(screen.home, rng)
    subject.app.prepare(screen.home)
    for name, text in _HANDLERS.items():
        write_atomically(screen.home / name, text)
    write_atomically(screen.home / ".config/qt5ct/qt5ct.conf", _qt_settings(screen.appearance, rng))
    if "page.html" in subject.opens:
        write_page(screen.home / "page.html", screen.appearance, subject.touch, rng)
    if "film.mp4" in subject.opens:
        write_film(screen.home / "film.mp4", rng)
    document = [screen.home / rng.choice(subject.opens)] if subject.opens else []
    jumps = ["--disable-smooth-scrolling"] * (subject.toolkit == "web" and rng.random() < 0.5)
    return screen.launch(
        [*subject.app.command, *jumps, *document],
        {"QT_QPA_PLATFORMTHEME": "qt5ct", "BROWSER": "true", "GTK_MODULES": "gail:atk-bridge"},
    )


def write_page(path: Path, look: Appearance, touch: bool, rng: Random) -> None:
    """A seeded imitation of a desktop or phone application."""
    templates = Environment(loader=PackageLoader(__package__, "page"), undefined=StrictUndefined)
    manner = "phone" if touch else rng.choice(["windows", "macos", "material", "studio"])
    dark = manner == "studio" or look.theme in _DARK
    settings = {
        "seed": rng.getrandbits(31),
        "manner": manner,
        "dark": dark,
        "font": look.font,
        "words": WORDS,
    }
    write_atomically(path, templates.get_template("page.html.jinja").render(settings=settings))


def _qt_settings(look: Appearance, rng: Random) -> str:
    dark = look.theme in _DARK
    styles = ["Adwaita-Dark"] if dark else ["Fusion", "Adwaita", "Windows", "cleanlooks", "plastique"]
    style = rng.choice(["Fusion", *styles])
    return (
        f"[Appearance]\nstyle={style}\nicon_theme={'breeze-dark' if dark else 'breeze'}\n"
        f"custom_palette={str(dark and style == 'Fusion').lower()}\n"
        "color_scheme_path=/usr/share/qt5ct/colors/darker.conf\n"
        f'[Fonts]\ngeneral="{look.font},{look.font_size},-1,5,50,0,0,0,0,0"\n'
    )
