"""Actions as PyAutoGUI calls, with points as shares of the screen, as AgentNet has them."""

from ..core.actions import Action
from ..core.geometry import Point
from ..core.keys import chords, key_names
from .samples import ScreenAction

_CALLS = {
    "click": "pyautogui.click",
    "double_click": "pyautogui.doubleClick",
    "triple_click": "computer.tripleClick",
    "right_click": "pyautogui.rightClick",
    "middle_click": "pyautogui.middleClick",
    "move": "pyautogui.moveTo",
}
_NOTCHES = 3  # a video shows which way the wheel turned, and not how far


def code_of(move: ScreenAction) -> str:
    return "\n".join(line for action in move.actions for line in _lines(action, move.size))


def shares(point: Point, size: tuple[int, int]) -> tuple[float, float]:
    x, y = (round(min(max(value / side, 0.0), 1.0), 4) for value, side in zip(point, size, strict=True))
    return x, y


def _lines(action: Action, size: tuple[int, int]) -> list[str]:
    def place(point: Point | None) -> str:
        return "x={}, y={}".format(*shares(point, size)) if point else ""

    approach = [f"pyautogui.moveTo({place(action.point)})"] if action.point else []
    match action.action:
        case "done":
            return ["computer.terminate(status='success')"]
        case "type":
            return [f"pyautogui.write(message={action.text!r})"]
        case "key":
            return [
                f"pyautogui.hotkey({keys!r})" if keys[1:] else f"pyautogui.press({keys[0]!r})"
                for keys in chords(action.keys or "")
            ]
        case "scroll":
            call = "scroll" if action.direction in ("up", "down") else "hscroll"
            notches = (action.amount or _NOTCHES) * (1 if action.direction in ("up", "right") else -1)
            lines = [*approach, f"pyautogui.{call}({notches})"]
        case "drag":
            lines = [*approach, f"pyautogui.dragTo({place(action.to)}, button='left')"]
        case _:
            lines = [f"{_CALLS[action.action]}({place(action.point)})"]
    held = key_names(action.keys) if action.keys else []
    down, up = ([f"pyautogui.{call}({key!r})" for key in held] for call in ("keyDown", "keyUp"))
    return [*down, *lines, *up]
