"""Keys and endpoints: from the environment, else from the nearest `.env` file."""

import io
import os
import re
from functools import lru_cache
from pathlib import Path

from ..core.errors import GuidelabError


def setting(name: str) -> str:
    """A variable's value, or "". `.env` is never copied into the environment, which apps inherit."""
    if name in os.environ:
        return os.environ[name].strip()
    from dotenv import find_dotenv

    path = find_dotenv(usecwd=True)
    text = Path(path).read_text(encoding="utf-8-sig", errors="replace") if path else ""
    if "\0" in text:  # UTF-16, as PowerShell writes it
        raise GuidelabError(f"{path} is not UTF-8 text", "Save it as UTF-8.")
    # To pass over a line such as `set NAME=...` would lift a cap, or send a key to the default endpoint.
    if name and name not in _values(text) and re.search(rf"(?m)^[^#=\n]*\b{name}\b", text):
        raise GuidelabError(f"Cannot read the line of {name} in {path}", f"Write it as {name}=VALUE.")
    return (_values(text).get(name) or "").strip()


@lru_cache(maxsize=1)  # so that a faulty line is warned of once, and not for each setting
def _values(text: str) -> dict[str, str | None]:
    from dotenv import dotenv_values

    return dotenv_values(stream=io.StringIO(text))


def without_secret(text: str, secret: str) -> str:
    """A service's own words, which may quote the key that it was sent."""
    # A placeholder key such as "x" or "EMPTY" guards nothing, and is a piece of ordinary words.
    return text.replace(secret, "[key]") if len(secret) >= 8 else text
