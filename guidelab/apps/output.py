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


def complain(error: Exception) -> None:
    words = in_words(error) if isinstance(error, OSError) else str(error)
    print("guidelab:", _CONTROLS.sub("", " ".join(words.split())), file=sys.stderr)
