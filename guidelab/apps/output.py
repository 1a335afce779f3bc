"""What commands print: results on standard output, failures on standard error."""

import json
import re
import sys

from ..core.errors import in_words

# Titles, captions and screen text must not steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str) -> None:
    print(_CONTROLS.sub("", text))


def say_json(data: object) -> None:
    """Print records, paths and plain data as one JSON document."""
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(data), indent=2))


def say_result(data: object, *lines: object, json: bool) -> None:
    """Print a command's result: the `lines` for a person, or with --json the `data`."""
    if json:
        say_json(data)
    else:
        say("\n".join(map(str, lines)))


def say_progress(text: str) -> None:
    """Print on standard error, so that standard output holds the result alone."""
    print(_CONTROLS.sub("", text), file=sys.stderr, flush=True)


def complain(error: Exception) -> None:
    words = in_words(error) if isinstance(error, OSError) else str(error)
    say_progress(f"guidelab: {' '.join(words.split())}")
