"""What phone agents and phone screens share: the names of apps, and GUI-Pilot's form of an action."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .actions import Action
from .geometry import Point, Size
from .records import Record, read_toml

DATA = Path(__file__).parent.parent / "data" / "phones"
SPAN = 1000  # the coordinate of the far edges


# Which way the finger moves to bring into view what lies in a direction.
_FINGER = {"down": (0, -1), "up": (0, 1), "right": (-1, 0), "left": (1, 0)}


class PhoneApp(Record):
    name: str
    packages: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    everyday: bool = False

    @property
    def pattern(self) -> str:
        """Any of its names, the longest first."""
        names = sorted((self.name, *self.aliases), key=len, reverse=True)
        return rf"(?<![a-z])(?:{'|'.join(map(re.escape, names))})(?![a-z])"


@cache
def apps() -> list[PhoneApp]:
    listed = read_toml(DATA / "apps.toml")
    return [PhoneApp(name=name, **facts) for name, facts in listed.items()]


def app_called(name: str) -> PhoneApp | None:
    return next((app for app in apps() if re.fullmatch(app.pattern, name.strip(), re.IGNORECASE)), None)


class Move(NamedTuple):
    """An action as GUI-Pilot writes it, with points from 0 to 1000."""

    action: str
    parameters: dict[str, Any]

    @classmethod
    def of(cls, action: Action, size: Size) -> "Move":
        """An action that phones lack keeps its own name, in capitals, and matches no case."""

        def scaled(point: Point) -> list[int]:
            return [round(SPAN * at / side) for at, side in zip(point, size, strict=True)]

        match action.action:
            case "click" if action.point:
                return cls("LONG_PRESS" if action.seconds else "CLICK", {"point": scaled(action.point)})
            case "drag" | "scroll":
                start, end = stroke(action, size)
                return cls("SCROLL", {"start_point": scaled(start), "end_point": scaled(end)})
            case "type":
                return cls("TYPE", {"text": action.text})
            case "open":
                return cls("OPEN", {"app_name": action.app})
            case "key":
                return cls((action.keys or "").upper(), {})
        return cls("COMPLETE" if action.action == "done" else action.action.upper(), {})

    def __str__(self) -> str:
        return " ".join([self.action, *map(str, self.parameters.values())])


def stroke(action: Action, size: Size) -> tuple[Point, Point]:
    """Where the finger lands and lifts in a drag or a scroll."""
    width, height = size
    x, y = action.point or (width // 2, height // 2)
    if action.to:
        return (x, y), action.to
    across, down = _FINGER[action.direction or "down"]

    def end(sign: int) -> Point:
        # The edges belong to the system's own gestures.
        return (
            min(max(x + sign * across * width // 5, width // 10), width * 9 // 10),
            min(max(y + sign * down * height // 5, height // 10), height * 9 // 10),
        )

    return end(-1), end(1)
