"""Reading a model's arguments. Whatever is unclear raises ValueError; nothing is guessed or evaluated."""

import ast
import json
import math
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...core.actions import Action
from ...core.errors import GuidelabError
from ...core.geometry import Point, Size
from ...core.keys import check_keys

LONG_PRESS = 1.0  # seconds; a long press is a click that lasts
NUMBER = re.compile(r"(?<![A-Za-z_\d.])-?\d+(?:\.\d+)?")
POINTER = object()  # in place of a point: wherever the pointer is
_WRAPPED_KEY = re.compile(r"""(?:keys=)?[\[(<'" ]*(\w+)[\])>'"]*""")


class Held(NamedTuple):
    """What a model has pressed and not let go. No key really stays down: each later action holds it anew."""

    keys: tuple[str, ...] = ()
    unused: bool = False  # whether they have yet to affect anything
    drag: Action | None = None  # where the mouse button went down


class Space(NamedTuple):
    """The coordinates in which a model speaks of a screen."""

    screen: Size
    extent: Size  # the coordinates of the far edges
    pointer: Point | None = None  # where the last action left it, on the screen
    held: Held = Held()

    def point(self, written: object) -> Point:
        """A point or the centre of a box, as numbers or as text, in the screen's pixels."""
        if written is POINTER and self.pointer:
            return self.pointer
        if isinstance(written, str):
            written = NUMBER.findall(written)
        if not isinstance(written, list | tuple) or len(written) not in (2, 4):
            raise ValueError("a point must be two numbers, x and y")
        numbers = [number(each, "a coordinate") for each in written]
        return self._along(0, numbers[0::2]), self._along(1, numbers[1::2])

    def at(self, kind: str, written: object, **fields: Any) -> Action:
        """An action at a point."""
        x, y = self.point(written)
        return Action.model_validate({"action": kind, "x": x, "y": y, **fields})

    def _along(self, axis: int, numbers: list[float]) -> int:
        # A model whose range ends at 999 also says 1000.
        if not all(0 <= each <= self.extent[axis] + 1 for each in numbers):
            raise ValueError(f"{'xy'[axis]} must lie between 0 and {self.extent[axis]}")
        place = sum(numbers) / len(numbers) * self.screen[axis] / self.extent[axis]
        return min(round(place), self.screen[axis] - 1)


def number(written: object, name: str) -> float:
    if isinstance(written, int | float | str) and not isinstance(written, bool):
        with suppress(ValueError, OverflowError):
            if math.isfinite(value := float(written)):
                return value
    raise ValueError(f"{name} must be a number")


def text(written: object, name: str = "the text") -> str:
    if not isinstance(written, str | int | float) or isinstance(written, bool) or written == "":
        raise ValueError(f"{name} is missing")
    return whole(str(written))


def whole(words: str) -> str:
    """The text with escaped surrogate pairs joined. Half a pair, which no file can hold, is a ValueError."""
    return words.encode("utf-16", "surrogatepass").decode("utf-16")


def remark(written: object) -> str | None:
    """What a model may add when it ends a task."""
    return text(written) if type(written) in (str, int, float) and written != "" else None


def chord(written: object) -> str:
    """From `["Control", "s"]`, `"ctrl s"` or `"ctrl+s"`. Keys that cannot be down together come in turn."""
    if isinstance(written, str) and re.fullmatch(r"\[.+\]", written):
        written = written[1:-1].split(",")
    pieces = written if isinstance(written, list | tuple) and written else [written]
    names = [{" ": "space"}.get(name := text(piece, "the key"), name) for piece in pieces]
    try:
        return check_keys(", ".join(m[1] if (m := _WRAPPED_KEY.fullmatch(name)) else name for name in names))
    except GuidelabError as error:
        raise ValueError(str(error)) from None


def pressing(keys: object) -> Action:
    return Action(action="key", keys=chord(keys))


def json_object(written: object) -> Mapping[str, Any]:
    """An object, or the one with which a text begins."""
    if isinstance(written, str):
        written = _loose_json(written.strip())
    if not isinstance(written, dict):
        raise ValueError("a JSON object is wanted")
    return written


def _loose_json(written: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.JSONDecoder(strict=False).raw_decode(written)[0]
    # Python's literals also allow single quotes, a last comma and round brackets.
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of unknown escapes, as in a Windows path
        return ast.literal_eval(written[: written.rfind("}") + 1])
    raise ValueError("the JSON is broken or cut off")


def tagged(tag: str, written: str) -> list[tuple[str, str]]:
    """The name and content of each `<tag=name>`. Only closed ones are searched, so no search runs in vain."""
    closed = "".join(written.rpartition(f"</{tag}>")[:2])
    return re.findall(rf"""<{tag}=["']?(\w+)["']?>(.*?)</{tag}>""", closed, re.DOTALL)


def without_label(words: str) -> str:
    return re.sub(r"^\s*Thought:\s*", "", words).strip()
