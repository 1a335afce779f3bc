"""Which program to start, and waiting for its window."""

import os
import re
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic

from ..core.elements import has_phrase, plain
from ..core.environment import Stop, Window
from ..core.errors import GuidelabError
from .driven import Driver
from .profiles import APPS

_PATIENCE = 240  # seconds for a first window
_HANDOVER = 20  # the same, once the program has left the work to another process


def known_app(name: str, required: bool = False) -> str:
    """The key in the table of known applications. An agent's words only choose there; they are never run."""
    key = next((key for key, app in APPS.items() if plain(name) in map(plain, (key, *app.aliases))), "")
    if required and not key:
        raise GuidelabError(
            f"{name!r} is not a known application", f"Choose from {', '.join(APPS)}.", "execution"
        )
    return key


def app_named_in(*texts: str) -> str:
    """The known application in the first of these texts that names one."""
    for text in texts:
        names = ((len(alias), key, alias) for key, app in APPS.items() for alias in app.aliases or (key,))
        if found := [(length, key) for length, key, alias in names if has_phrase(text, alias)]:
            return max(found)[1]
    return ""


def leading_variables(command: str) -> tuple[dict[str, str], str]:
    """Those of `NAME=value program` or `env NAME=value program`, and the rest of the command."""
    variables = {}
    while found := re.match(r"""\s*(?:env\s+)?(\w+)=(?:'([^']*)'|"([^"]*)"|([^\s'"]*))\s+(?=\S)""", command):
        variables[found[1]], command = found[2] or found[3] or found[4] or "", command[found.end() :]
    return variables, command


def command_words(command: str) -> list[str]:
    """A command's words. The program may start in another folder, so paths from this one are made whole."""
    if known_app(command) and not Path(command).is_absolute():
        return [command]
    try:
        program, *arguments = (
            word.strip('"') if os.name == "nt" else word
            for word in shlex.split(command, posix=os.name != "nt")
        )
    except ValueError:
        raise GuidelabError(f"Cannot read the command {command!r}", "Check its quotes.") from None

    def whole(word: str) -> str:
        path = os.path.expanduser(word)  # noqa: PTH111  (unlike pathlib, these two never raise)
        return str(Path(path).absolute()) if os.path.exists(path) else word  # noqa: PTH110

    return [whole(program) if "/" in program else program, *map(whole, arguments)]


def await_window(
    driver: Driver, before: Sequence[Window], exit_code: Callable[[], int | None], stop: Stop
) -> bool:
    """Whether a new window came before the program failed."""
    deadline = monotonic() + _PATIENCE
    while not any(window.kind != "popup" and window not in before for window in driver.windows()):
        ended = exit_code()
        if ended or monotonic() > deadline:
            return False
        if ended == 0:
            deadline = min(deadline, monotonic() + _HANDOVER)
        stop.wait(0.1)
        stop.check()
    return True
