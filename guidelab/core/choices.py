"""Checking a user's choice against the names that exist."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from .errors import GuidelabError


def check_choice(kind: str, name: str, choices: Collection[str]) -> None:
    """Refuse a name that is not among the choices. `kind` says what it names, such as "annotator"."""
    if name not in choices:
        raise GuidelabError(f"There is no {kind} {name!r}", f"Choose from {', '.join(choices)}.")


def matching(kind: str, patterns: Sequence[str], names: Collection[str], remedy: str) -> set[str]:
    """The names that fit a pattern such as `calc-*`, or all if none is given. Each pattern must fit one."""
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in names):
            raise GuidelabError(f"No {kind} is called {pattern!r}", remedy)
    return {name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns or "*")}
