"""Which application a task or a tutorial is about, from its own words."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

# Applications by kind, each with the pattern of its names. A name that is also a word must be capitalised.
_KINDS = {
    "browser": {
        "Chrome": r"(google )?chrome|chromium",
        "Firefox": r"(mozilla )?firefox",
        "Edge": r"(microsoft |ms ?|(?<=in ))(?-i:Edge)|msedge|microsoft edge|edge browser",
        "Safari": r"safari",
        "Opera": r"(?-i:Opera)",
        "Brave": r"(?-i:Brave)",
    },
    "spreadsheet": {
        "LibreOffice Calc": r"((libre|open) ?office[ -]?)?calc",
        "Excel": r"(microsoft |ms )?excel",
        "Google Sheets": r"google ?sheets?",
    },
    "word processor": {
        "LibreOffice Writer": r"(libre|open) ?office[ -]?writer|(?-i:Writer)",
        "Word": r"(microsoft|ms) word|(?<=in )(?-i:Word)(?! (?-i:[A-Z]))|word (20\d\d|365)",
        "Google Docs": r"google ?docs?",
    },
    "presentation program": {
        "LibreOffice Impress": r"(libre|open) ?office[ -]?impress|(?-i:Impress)",
        "PowerPoint": r"(microsoft |ms )?power ?point",
        "Google Slides": r"google ?slides",
        "Keynote": r"(?-i:Keynote)",
    },
    "mail program": {
        "Thunderbird": r"(mozilla )?thunderbird",
        "Outlook": r"(microsoft |ms )?outlook(?!\.com)",
        "Gmail": r"gmail(?!\.com)",
    },
    "image editor": {
        "GIMP": r"gimp",
        "Photoshop": r"(adobe )?photoshop",
        "Krita": r"krita",
        "Paint": r"(microsoft|ms) ?paint|paint\.net",
        "Canva": r"canva",
    },
    "drawing program": {"Inkscape": r"inkscape", "Illustrator": r"adobe illustrator|(?-i:Illustrator)"},
    "3D program": {"Blender": r"(?-i:Blender)", "FreeCAD": r"freecad"},
    "media player": {"VLC": r"vlc( media player)?", "Windows Media Player": r"windows media player"},
    "video editor": {
        "Premiere": r"premiere pro|adobe premiere",
        "DaVinci Resolve": r"davinci( resolve)?",
        "Kdenlive": r"kdenlive",
        "CapCut": r"capcut",
    },
    "code editor": {
        "VS Code": r"vs ?code|visual studio code",
        "PyCharm": r"pycharm",
        "Spyder": r"spyder",
        "Geany": r"geany",
        "Sublime Text": r"sublime text",
    },
    "text editor": {
        "Mousepad": r"mousepad",
        "FeatherPad": r"featherpad",
        "gedit": r"gedit",
        "Notepad": r"notepad",
    },
    "file manager": {
        "Thunar": r"thunar",
        "PCManFM": r"pcmanfm",
        "Nautilus": r"nautilus",
        "File Explorer": r"(file|windows) explorer",
    },
    "system": {
        "Linux": r"ubuntu|linux|gnome|debian",
        "Windows": r"windows (7|8|10|11)",
        "macOS": r"mac ?os|macbook",
    },
    "phone": {"Android": r"android", "iOS": r"iphone|ipad|ios"},
}
# Words of a task that hint at a kind of application, for tasks that name none. Without them, a search
# by words alone abstains rightly 82 times of 104, and with them 92.
_HINTS = {
    "browser": r"brows(er|ing)|web ?(page|site)s?|bookmarks?|cookies?|internet|search engine|urls?|tabs?",
    "spreadsheet": r"(spread|work)?sheets?\d*|workbook|cells?|columns?|rows?|pivot|formulas?|xlsx?|ods|csv",
    "word processor": r"paragraphs?|documents?|docx?|odt|essay|sentences?|headings?|footnotes?|footers?",
    "presentation program": r"slides?|slide ?show|presentations?|presenter|pptx?|odp",
    "mail program": r"e-?mails?|inbox|mailbox|attachments?",
    "image editor": r"images?|photos?|pictures?|layers?|pixels?|png|jpe?g",
    "media player": r"videos?|movies?|songs?|music|playback|playlist|subtitles?|mp[34]|player",
    "code editor": r"code|python|debug\w*|workspace|editor",
    "text editor": r"documents?|editor|txt",
    "file manager": r"folders?|director(y|ies)|trash",
    "system": r"terminal|command line|system|desktop|folders?|director(y|ies)|trash",
}
# What OSWorld's task files, and commands, call applications.
_CODES = {
    "os": "Linux",
    "terminal": "Linux",
    "browser": "Chrome",
    "code": "VS Code",
    "libreoffice": "LibreOffice Writer,LibreOffice Calc,LibreOffice Impress",
    **dict.fromkeys(("multi apps", "pdf", "image"), ""),
}
_KIND_OF = {name: kind for kind, names in _KINDS.items() for name in names}
_NAMES = list(_KIND_OF)
_PATTERNS = "|".join(f"(?P<_{n}>{_KINDS[_KIND_OF[name]][name]})" for n, name in enumerate(_NAMES))
# Looking ahead for a letter spares trying every name at the end of every word.
# By ASCII's rules, a name that stands between Chinese letters is a word of its own.
_MENTION = re.compile(rf"\b(?=\w)(?:{_PATTERNS})\b", re.IGNORECASE | re.ASCII)
_NAMING = re.compile(
    rf"\b(?=\w)((in|on|with|using|for|of) )?(?:{_PATTERNS}|(libre|open) ?office)\b", re.IGNORECASE | re.ASCII
)
# Tutorials of any application mention what it runs on.
_STAGES = ("system", "phone", "file manager")


def mentioned(text: str) -> Counter[str]:
    found = _MENTION.finditer(text.replace("_", " "))
    return Counter(_NAMES[int(str(match.lastgroup)[1:])] for match in found)


def is_known(name: str) -> bool:
    return name in _KIND_OF


def names_a_program(text: str) -> bool:
    return any(_KIND_OF[name] not in ("system", "phone") for name in mentioned(text))


def without_names(text: str) -> str:
    """What is left to compare once the application is set aside."""
    return " ".join(_NAMING.sub(" ", text).split())


def app_shown(title: str, text: str) -> str:
    """The application that a tutorial teaches, or an empty string."""
    titled, said = mentioned(title), mentioned(text)
    # One mention in passing does not make a tutorial an application's own.
    names = list(titled) or [name for name, count in said.items() if count > 1]
    if not titled and re.search("(libre|open) ?office", title, re.IGNORECASE):
        names = [name for name in said if name.startswith("LibreOffice")]
    names = [name for name in names if _KIND_OF[name] not in _STAGES] or names
    return max(names, key=lambda name: 3 * titled[name] + said[name], default="")


def app_names(app: str) -> list[str]:
    """The applications in a value such as `chrome`, `libreoffice_calc,os` or `vs_code + gimp`."""
    names: list[str] = []
    for code in re.split(r",| \+ ", app):
        code = " ".join(code.replace("_", " ").split())
        words = code.replace("-", " ").lower()
        known = [name for name in _NAMES if name.lower().replace(" ", "") == words.replace(" ", "")]
        names += known or list(mentioned(words.title())) or _CODES.get(words, code).split(",")
    return [name for name in dict.fromkeys(names) if name]


@dataclass(frozen=True)
class Wanted:
    """The applications that a task names or, failing that, the kinds that it hints at."""

    names: tuple[str, ...]
    kinds: frozenset[str]

    @classmethod
    def of(cls, task: str, app: str = "") -> "Wanted":
        hinted = {kind for kind, hint in _HINTS.items() if re.search(rf"\b({hint})\b", task, re.IGNORECASE)}
        names = app_names(app) or [name for name in mentioned(task) if _KIND_OF[name] != "system"]
        hinted |= {"system"} if "Linux" in mentioned(task) else set()
        kinds = {_KIND_OF.get(name, "") for name in names} if names else hinted
        return cls(tuple(names), frozenset(kinds | ({"file manager"} if "system" in kinds else set())))


@lru_cache(maxsize=1024)
def agreement(wanted: Wanted, shown: str) -> float:
    """How much a tutorial of the shown application is worth to the task; 0 if it is the wrong one."""
    if shown in wanted.names:
        return 1.0
    if not shown or not wanted.kinds:
        return 0.8
    if _KIND_OF[shown] in wanted.kinds:
        return 0.85 if wanted.names else 0.95
    # "On Windows 11" says where a tutorial runs, which rules out no application.
    return 0.0 if wanted.names and _KIND_OF[shown] != "system" else 0.6
