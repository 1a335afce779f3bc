"""GUI-Pilot's offline cases: `ref.json` with a screenshot for each state, and when a move is right."""

import math
import re
import unicodedata
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, FiniteFloat, ValidationError, field_validator, model_validator

from ..core.errors import GuidelabError
from ..core.phone import DATA, SPAN, Move
from ..core.records import Record, first_problem, parse_json

FILE, END = "ref.json", "#"
Rule = Literal["strict", "original"]

_PATTERN = "正则 "
_NEAR = 0.14  # of the screen. The original compares it with points from 0 to 1000.
_NEEDS = {"CLICK": ("x", "y"), "LONG_PRESS": ("x", "y"), "TYPE": ("text",), "OPEN": ("app",)}
_MOVES = (*_NEEDS, "SCROLL", "COMPLETE", "BACK", "HOME", "ENTER")


class _Foreign(Record):
    """Written by other programs, which add fields of their own."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


class Params(_Foreign):
    x: tuple[FiniteFloat, FiniteFloat] | None = None  # of a tap, least and most; of a swipe, start and end
    y: tuple[FiniteFloat, FiniteFloat] | None = None
    text: str | None = None
    app: str | None = None
    is_precise: bool | None = None


class RightMove(_Foreign):
    """A right move, and the state that it leads to."""

    action: str
    params: Params = Params()
    next: str = END

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, fields: Any) -> Any:
        return {name: v for name, v in fields.items() if v or v == 0} if isinstance(fields, dict) else fields

    @field_validator("action")
    @classmethod
    def _as_moves_spell_it(cls, name: str) -> str:
        return re.sub(r"(?<=\w)\.$", "", unicodedata.normalize("NFKC", name).strip().upper())

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.action not in _MOVES and self.params != Params():  # without any, it may name a key
            raise ValueError(f"no move is called {self.action}; use {', '.join(_MOVES)}")
        for name in _NEEDS.get(self.action, ()):
            if getattr(self.params, name) is None:
                raise ValueError(f"{self.action} needs `{name}`")
        try:
            re.compile(self.pattern or "")
        except re.error as error:
            raise ValueError(f"its pattern is broken: {error}") from None
        return self

    @property
    def pattern(self) -> str | None:
        text = self.params.text or ""
        return text.replace(_PATTERN, "") if _PATTERN in text else None

    def accepts(self, move: Move, rule: Rule = "strict") -> bool:
        want, given = self.params, move.parameters
        if move.action != self.action:
            return False
        if "point" in given and want.x and want.y:
            return all(
                low < at < high for at, (low, high) in zip(given["point"], (want.x, want.y), strict=True)
            )
        if self.action == "TYPE" and self.pattern is not None:
            return bool((re.fullmatch if rule == "strict" else re.match)(self.pattern, given["text"]))
        if self.action == "SCROLL":
            return self._accepts_swipe(given["start_point"], given["end_point"], rule)
        if self.action == "OPEN":
            return given["app_name"] == want.app
        return self.action != "TYPE" or given["text"] == want.text

    def _accepts_swipe(self, start: list[int], end: list[int], rule: Rule) -> bool:
        want = self.params
        if not (want.x and want.y) or (want.is_precise is None and rule == "original"):
            return True
        if want.is_precise:
            near = _NEAR * SPAN if rule == "strict" else _NEAR
            ends = zip((start, end), zip(want.x, want.y, strict=True), strict=True)
            return all(math.dist(*pair) <= near for pair in ends)
        ours = math.atan2(end[1] - start[1], end[0] - start[0])
        theirs = math.atan2(want.y[1] - want.y[0], want.x[1] - want.x[0])
        apart = abs(math.degrees(math.remainder(ours - theirs, math.tau)))
        return start != end and apart < (45 if want.is_precise is None else 10)

    def __str__(self) -> str:
        return " ".join([self.action, *map(str, self.params.model_dump(exclude_none=True).values())])


class OfflineCase(Record):
    folder: Path
    instruction: str = Field(min_length=1)
    states: dict[str, tuple[RightMove, ...]]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def start(self) -> str:
        return next((state for state in ("0-0", "1-1") if state in self.states), "0")

    @property
    def step_cap(self) -> int:
        return min(sum(state.isdigit() for state in self.states) or 20, 45)

    def screenshot(self, state: str) -> Path:
        for path in (self.folder / f"{state}{suffix}" for suffix in (".png", ".jpg")):
            if path.is_file() and path.parent == self.folder:
                return path
        raise GuidelabError(f"{self.folder} has no screenshot of state {state!r}", f"Add {state}.png.")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read a case, and check every state that can be reached."""
        file = folder / FILE
        if not file.is_file():
            raise GuidelabError(f"There is no {FILE} in {folder}", "Name the folder of one case.")
        try:
            ref = parse_json(file.read_bytes())
            instruction = ref.pop("case_overview")["instruction"]
            listed = {state: moves if isinstance(moves, list) else [moves] for state, moves in ref.items()}
            states = {state: moves for state, moves in listed.items() if moves and isinstance(moves[0], dict)}
            case = cls(folder=folder.absolute(), instruction=instruction, states=states)
        except ValidationError as error:
            raise GuidelabError(f"Cannot read {file}: {first_problem(error)}") from None
        except ValueError as error:
            raise GuidelabError(f"Cannot read {file}: {error}", "Mend its JSON.") from None
        except (LookupError, TypeError, AttributeError):
            raise GuidelabError(f"{file} has no case_overview.instruction") from None
        reached = [case.start]
        for state in reached:
            if state not in case.states:
                raise GuidelabError(f"{file} has no moves for state {state!r}")
            case.screenshot(state)
            reached += {move.next for move in case.states[state]} - {END, *reached}
        return case


def load_cases(folder: Path | str = "") -> list[OfflineCase]:
    """The cases in a folder, or the one that it is; by default those that ship."""
    root = Path(folder or DATA / "cases").expanduser().absolute()
    files = [root / FILE] if (root / FILE).exists() else sorted(root.glob(f"*/{FILE}"))
    if not files:
        raise GuidelabError(f"There is no case in {root}", f"A case is a folder with {FILE} and screenshots.")
    return [OfflineCase.load(file.parent) for file in files]
