"""The `agent.` calls that Mode A's worker may write. Each returns the actions to send."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, FiniteFloat
from rapidfuzz import fuzz

from ...core.actions import Action
from ...core.elements import Element
from ...core.environment import Observation
from ...core.errors import GuidelabError
from ...core.geometry import Box, Point
from ...core.text import plain
from ...screen.elements import find_elements
from ...screen.target import target_at
from ..dialects.values import chord, pressing, whole

_ONE_OR_MORE = BeforeValidator(lambda given: [given] if isinstance(given, str) else given or [])
Text = Annotated[str, AfterValidator(whole)]
Words = Annotated[str, Field(min_length=1), AfterValidator(whole)]
Key = Annotated[str, BeforeValidator(chord)]
Keys = Annotated[tuple[Key, ...], _ONE_OR_MORE]
Address = Annotated[str, Field(pattern=r"^[A-Za-z]{1,3}[1-9]\d{0,6}$")]
Cells = Annotated[dict[Address, bool | int | FiniteFloat | Text | None], Field(min_length=1, max_length=200)]

_CLICKS = {1: "click", 2: "double_click", 3: "triple_click"}
_ALIKE = 80  # of 100; OCR misreads a letter now and then


class AgentCalls:
    """Each public method is a call. Its signature and docstring give its line in the prompt and its check."""

    def __init__(self, seen: Observation, locate: Callable[[str], Point]) -> None:
        self._seen, self._locate = seen, locate
        self._command = "cmd" if seen.system == "macos" else "ctrl"

    def _at(self, kind: Any, description: str, held: Keys = (), **fields: Any) -> Action:
        x, y = self._locate(description)
        return Action(action=kind, x=x, y=y, keys="+".join(held) or None, **fields)

    def click(
        self,
        element_description: Words,
        num_clicks: Literal[1, 2, 3] = 1,
        button_type: Literal["left", "middle", "right"] = "left",
        hold_keys: Keys = (),
    ) -> list[Action]:
        """Describe the element in a full sentence: its text, its look and its place."""
        kind = _CLICKS[num_clicks] if button_type == "left" else f"{button_type}_click"
        return [self._at(kind, element_description, hold_keys)]

    def type(
        self,
        element_description: Text | None = None,
        text: Text = "",
        overwrite: bool = False,
        enter: bool = False,
    ) -> list[Action]:
        """Click the element, if one is described, and type. `overwrite` first removes what it holds."""
        return [
            *([self._at("click", element_description)] if element_description else []),
            *([pressing(f"{self._command}+a"), pressing("backspace")] if overwrite else []),
            *([Action(action="type", text=text)] if text else []),
            *([pressing("enter")] if enter else []),
        ]

    def scroll(self, element_description: Words, clicks: int, shift: bool = False) -> list[Action]:
        """Positive `clicks` scroll up; with `shift`, to the right."""
        way = (("left", "right") if shift else ("down", "up"))[clicks > 0]
        return [self._at("scroll", element_description, direction=way, amount=abs(clicks))] if clicks else []

    def drag_and_drop(
        self, starting_description: Words, ending_description: Words, hold_keys: Keys = ()
    ) -> list[Action]:
        """Drag from one described place to another."""
        start = self._at("drag", starting_description, hold_keys)
        return [start.replace(to=self._locate(ending_description))]

    def highlight_text_span(
        self, starting_phrase: Words, ending_phrase: Words, button: Literal["left"] = "left"
    ) -> list[Action]:
        """Select text in sight, from the first word of one phrase to the last word of another."""
        lines = [each for each in find_elements(self._seen.picture) if each.text]
        lines.sort(key=lambda line: (line.box.top, line.box.left))
        index, first = _word(starting_phrase, lines, self._seen, last=False)
        _, last = _word(ending_phrase, lines[index:], self._seen, last=True)
        return [Action(action="drag", x=first.left, y=first.centre[1], to=(last.right, last.centre[1]))]

    def hotkey(self, keys: Key) -> list[Action]:
        """Press keys together, such as ["ctrl", "s"]."""
        return [pressing(keys)]

    def hold_and_press(
        self, hold_keys: Keys, press_keys: Annotated[Keys, Field(min_length=1)]
    ) -> list[Action]:
        """Press each of `press_keys` in turn, with `hold_keys` down."""
        return [pressing([*hold_keys, key]) for key in press_keys]

    def open(self, app_or_filename: Words) -> list[Action]:
        """Start an application."""
        return [Action(action="open", app=app_or_filename)]

    def switch_applications(self, app_code: Words) -> list[Action]:
        """Bring an open application's window to the front."""
        seen, words = self._seen, set(plain(app_code).split())
        for place, window in enumerate(each for each in seen.windows if each.kind == "window"):
            if words <= set(plain(window.title).split()):
                x, y = window.box.centre[0], window.box.top + 8
                if place == 0:
                    return []
                if seen.layer_at((x, y)) == list(seen.windows).index(window):
                    return [Action(action="click", x=x, y=y)]
                if place == 1:
                    return [pressing("alt+tab")]
        return [Action(action="switch", app=app_code)]

    def set_cell_values(self, cell_values: Cells, app_name: Text, sheet_name: Words) -> list[Action]:
        """Fill cells of the LibreOffice Calc sheet in front, such as {"A1": 5, "B1": "=A1*2"}."""
        in_front = self._seen.title if self._seen.windows else f"Calc {app_name}"
        if "Calc" not in in_front or plain(app_name) not in plain(f"{in_front} libreoffice calc"):
            raise GuidelabError(f"{app_name} is not the Calc window in front", "Switch to it.", "execution")
        # Through the Name Box, as a person would, so that no code runs.
        sheet, name_box = sheet_name.replace("'", "''"), f"{self._command}+shift+f5"
        actions = [pressing(name_box)]
        for address, value in cell_values.items():
            text = "" if value is None else str(value)
            if re.search(r"[\n\r\t]", text + sheet):
                raise GuidelabError(f"The value of {address} holds a line break or a tab", "", "execution")
            actions.append(Action(action="type", text=f"$'{sheet}'.{address}\n{text}"))
            # Delete drops the completion that Calc offers, or clears the cell if nothing was typed.
            actions.append(pressing(["delete", "enter", name_box]))
        return [*actions[:-1], pressing(["delete", "enter"])]

    def save_to_knowledge(self, text: Annotated[tuple[Words, ...], _ONE_OR_MORE]) -> list[Action]:
        """Keep a list of notes, which you are shown on every later turn."""
        return []  # the policy keeps them

    def call_code_agent(self, task: Text | None = None) -> list[Action]:
        """Hand the task, or the part described, to a programmer who changes files with code."""
        return []  # the policy calls it

    def wait(self, time: FiniteFloat) -> list[Action]:
        """In seconds."""
        return [Action(action="wait", seconds=time)]

    def done(self, answer: Text = "") -> list[Action]:
        """The screen shows that the task is done. Give the answer, if one was asked for."""
        return [Action(action="done", text=answer or None)]

    def fail(self, reason: Text = "") -> list[Action]:
        """The task cannot be done. Say why."""
        return [Action(action="fail", text=reason or None)]


def _word(phrase: str, lines: list[Element], seen: Observation, last: bool) -> tuple[int, Box]:
    """The line that holds a phrase's first or last word, and that word's box."""
    words = phrase.lower().split() or [phrase]
    # The phrase may run over a line's end, so ever less of it is tried.
    for count in range(len(words), 0, -1):
        piece = " ".join(words[-count:] if last else words[:count])
        fits = [
            (found, index)
            for index, line in enumerate(lines)
            if len(line.text) >= 0.9 * len(piece)
            and (found := fuzz.partial_ratio_alignment(piece, line.text.lower(), score_cutoff=_ALIKE))
        ]
        if fits:
            found, index = max(fits, key=lambda fit: fit[0].score)
            middle = found.dest_end - len(words[-1]) / 2 if last else found.dest_start + len(words[0]) / 2
            box = lines[index].box
            point = box.left + round(box.width * middle / len(lines[index].text)), box.centre[1]
            return index, target_at(seen.picture, point, word=True, neighbours=0).box.within(box.grown(2))
    raise GuidelabError(
        f"The words {phrase!r} are not in sight", "Scroll to them, or quote others.", "grounding"
    )
