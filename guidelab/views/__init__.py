"""HTML, plots and widgets of the records."""

from typing import Any


def html_of(record: Any) -> str:
    from .records import html_of

    return html_of(record)
