"""The flags that `find` and `research` share."""

from dataclasses import dataclass
from typing import Any

from cyclopts import Parameter

from .flags import Estimate, Json, MaxDollars


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Search:
    """Where to look, and how much to keep.

    Args:
        app: The application, such as chrome or libreoffice_calc.
        source: library, youtube, youtube-api, a URL, a file of URLs, or a folder of videos or guides.
            Repeat it for several. The default is library and youtube.
        top: The most videos to keep.
        max_seconds: Drop longer videos.
    """

    app: str = ""
    source: list[str] | None = None
    top: int = 2
    max_seconds: float = 3000
    max_dollars: MaxDollars = None
    estimate: Estimate = False
    json: Json = False

    @property
    def options(self) -> dict[str, Any]:
        """The flags that `gl.find` and `gl.research` take as keyword arguments."""
        limits = {"top": self.top, "max_seconds": self.max_seconds, "max_dollars": self.max_dollars}
        return {"source": self.source or (), **limits}


DEFAULTS = Search()
