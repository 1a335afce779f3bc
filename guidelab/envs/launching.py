"""From a name, an instruction or a command line to the program that is to be started."""

import mimetypes
import os
import re
import shlex
import shutil
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from rapidfuzz import process

from ..core.errors import GuidelabError
from ..core.text import has_phrase, plain, similarity
from .documents import Documents
from .installed import installed_apps
from .profiles import APPS

_NEARLY = 0.88
# The words after one that may lead to an application, up to the end of their clause.
_LED = re.compile(
    r"(?:\b(?:open|launch|start|run|use|using|with|in|on)\s+(?:up\s+)?(?:(?:the|an?|my)\s+)?|打开)"
    r"(?=(.+?)(?:\s+(?:app|application|program))?(?:\s+(?:and|then|to)\b|[,;:!?，。并]|\.(?!\w)|$))",
    re.IGNORECASE,
)
_OPENING = re.compile(r"\W*(?:please )?(?:open|launch|start|打开).*?(?= (?:and|then|in|with) |[,.;]|$)", re.I)
_BROWSERS = ("chrom", "firefox", "edge", "safari")


def known_app(name: str) -> str:
    """The key in `APPS` of the application with this name, or nothing."""
    return next((key for key, app in APPS.items() if plain(name) in map(plain, (key, *app.aliases))), "")


def app_called(name: str) -> str:
    """The known or installed application of this name. An agent's words only choose; they are never run."""
    if found := known_app(name) or _installed_app(name):
        return found
    alike = process.extract(name, [*APPS, *installed_apps()], processor=plain, limit=5)
    remedy = f"The nearest names are {', '.join(each for each, _, _ in alike)}."
    raise GuidelabError(f"{name!r} is not a known application", remedy, "execution")


def app_named_in(*texts: str) -> str:
    """The application in the first of these texts that names one, or else one of the kind that they name."""
    unquoted = [re.sub(r'["“][^"”]*["”]', ",", text) for text in texts]  # a value names none
    installed = [(alias, name) for name, app in installed_apps().items() for alias in app.aliases]
    installed.sort(key=lambda pair: -len(pair[0]))
    for text in unquoted:
        if known := _known_in(text):
            return known
        # Installed ones have names such as Files and Notes, so the words around must show what is meant.
        led = [f"{plain(phrase)} " for phrase in _LED.findall(text)]
        for alias, name in installed:
            if any(phrase.startswith(f"{plain(alias)} ") for phrase in led):
                return name
    phrases = (phrase for text in unquoted for phrase in _LED.findall(text))
    of_kind = next(filter(None, map(_installed_app, phrases)), "")
    return _known_in(of_kind) or of_kind


def app_opened_by(instruction: str) -> str:
    """The application of an instruction that begins as "Open Calculator and …" does, or nothing."""
    opening = _OPENING.match(instruction)
    return app_named_in(opening[0]) if opening else ""


def command_of(name: str) -> tuple[str, ...]:
    """What starts a known application, a program, or an installed application, in that order."""
    known = APPS.get(known_app(name))
    command = known.command if known else (name,)
    if shutil.which(command[0]) or "/" in name:
        return command
    # On Windows and macOS, or as a Flatpak, an application is seldom on the PATH.
    installed = installed_apps()
    same = (each for each in installed if known and any(has_phrase(each, alias) for alias in known.aliases))
    found = _installed_app(name) or next(same, "")
    return installed[found].command if found else command


def leading_variables(command: str) -> tuple[dict[str, str], str]:
    """Split `NAME=value program` or `env NAME=value program` into the variables and the rest."""
    variables = {}
    while found := re.match(r"""\s*(?:env\s+)?(\w+)=(?:'([^']*)'|"([^"]*)"|([^\s'"]*))\s+(?=\S)""", command):
        variables[found[1]], command = found[2] or found[3] or found[4] or "", command[found.end() :]
    return variables, command


def command_words(command: str, documents: Documents) -> list[str]:
    """A command's words, with each file given by the whole path at which the application is to find it."""
    is_installed = command.casefold() in map(str.casefold, installed_apps())
    if not re.search(r"[/\\]", command) and (known_app(command) or is_installed):
        return [command]
    try:
        words = shlex.split(command, posix=os.name != "nt")
        program, *arguments = (word.strip('"') if os.name == "nt" else word for word in words)
    except ValueError:
        raise GuidelabError(f"Cannot read the command {command!r}", "Check its quotes.") from None
    if not shutil.which(program) and not known_app(program) and _installed_app(command):
        return [command]  # such as "text editor"
    is_browser = any(browser in program.lower() for browser in _BROWSERS)
    given = [os.path.abspath(os.path.expanduser(program)) if "/" in program else program]  # noqa: PTH100, PTH111
    for before, word in zip(["", *arguments], arguments, strict=False):
        option, _, value = word.partition("=") if word.startswith("-") else ("", "", word)
        address = urlsplit(value) if value.startswith("file://") else None
        name = url2pathname(address.path) if address else os.path.expanduser(value)  # noqa: PTH111
        if os.path.exists(name):  # noqa: PTH110  (unlike pathlib's, these never raise)
            path = documents.reach(Path(name).absolute())
            value = address._replace(path=urlsplit(path.as_uri()).path).geturl() if address else str(path)
            word = f"{option}={value}" if option else value
        elif not (option or _is_setting(name, before)) and _names_a_file(name, is_browser):
            raise _missing(Path(name))
        given.append(word)
    return given


def _installed_app(name: str) -> str:
    """The application of this name, else of this kind, else the only one with a near name ("Word")."""
    apps, wanted = installed_apps(), plain(name)

    def is_near(alias: str) -> bool:
        return plain(alias).endswith(f" {wanted}") or similarity(alias, wanted) >= _NEARLY

    named = [each for each, app in apps.items() if wanted in map(plain, app.aliases)]
    of_kind = [each for each, app in apps.items() if wanted in map(plain, app.kinds)]
    of_kind.sort(key=lambda each: not _known_in(each))  # one that we have a profile for comes first
    near = [each for each, app in apps.items() if any(map(is_near, app.aliases))]
    return next(iter(named or of_kind or (near if len(near) == 1 else [])), "")


def _known_in(text: str) -> str:
    """The known application with the longest name that stands in a text."""
    names = ((alias, key) for key, app in APPS.items() for alias in app.aliases)
    return max(((len(alias), key) for alias, key in names if has_phrase(text, alias)), default=(0, ""))[1]


def _is_setting(word: str, before: str) -> bool:
    """Whether a word belongs to the option before it, as in `-m http.server` or `--profile /new/folder`."""
    return before.startswith("-") and (len(before) == 2 or not Path(word).suffix)


def _names_a_file(word: str, is_browser: bool) -> bool:
    """Whether an argument is meant as a file, and not as an address or a name such as `org.gnome.gedit`."""
    if re.match(r"\.{0,2}[/\\]|[A-Za-z]:[/\\]", word):
        return True
    if ":" in word or "=" in word or not re.search(r"\.[A-Za-z][A-Za-z\d]{0,7}$", word):
        return False
    if is_browser:
        return word.lower().endswith((".html", ".htm", ".pdf")) and "." not in word.rpartition("/")[0]
    return Path(word).name.count(".") == 1 or mimetypes.guess_type(word)[0] is not None


def _missing(path: Path) -> GuidelabError:
    alike = get_close_matches(path.name, [each.name for each in path.parent.glob("*")], n=1)
    remedy = f"Did you mean {alike[0]}?" if alike else "Check its name, or leave it out for a new document."
    return GuidelabError(f"There is no file {path.absolute()}", remedy)
