"""Ending a dialog or a form so that what was set in it holds."""

import re

from ...core.elements import Element
from ...core.environment import Observation
from ...core.text import plain, words
from ...knowledge.procedures.conventions import ACCEPTS, accepts
from .script import Doing, Lost, Script
from .sight import front
from .verifying import complaint


def buttons(seen: Observation) -> list[Element]:
    """OCR does not always make out a button's frame, so a short text may be one too."""
    shown = [element for element in front(seen) if element.enabled and element.text]
    return [e for e in shown if e.role == "button" or (e.source == "pixels" and len(e.text.split()) == 1)]


def accepting_button(seen: Observation) -> Element | None:
    def rank(button: Element) -> tuple[int, ...]:
        return len(words(button.text)) > 1, ACCEPTS.index(words(button.text)[0]), -button.box.bottom

    return min((button for button in buttons(seen) if accepts(button.text)), key=rank, default=None)


def button_named(seen: Observation, *labels: str) -> Element | None:
    named = [button for button in buttons(seen) if plain(button.text) in labels]
    return max(named, key=lambda button: button.box.bottom, default=None)


def close_dialog(script: Script, accept: bool) -> Doing[None]:
    """Close the front dialog. With `accept`, never in a way that throws its values away."""
    dialog = script.dialogs[0]
    if accept and button_named(script.seen, "cancel") and not accepting_button(script.seen):
        yield from script.wait("Its button may be greyed out while it checks what was typed.")
        if dialog not in script.dialogs:
            raise Lost(f"The dialog “{dialog.title}” closed before it was accepted.")
    before = script.seen
    closer, cancel = button_named(before, "close"), button_named(before, "cancel")
    # Beside Close alone, a button such as Add is one of the page's own commands.
    accepter = accepting_button(before) if cancel else button_named(before, "ok", "apply", "save", "done")
    is_hidden = dialog.box.bottom > len(before.picture)
    if accept and accepter:
        yield from script.click(accepter, f"Accept the dialog with “{accepter.text}”.")
        if script.dialogs[:1] == [dialog] and plain(accepter.text) == "apply":
            yield from close_dialog(script, accept=False)
    elif accept and (cancel or is_hidden):
        if not is_hidden:
            raise Lost(f"I cannot tell which button accepts “{dialog.title}”.")
        yield from script.press("enter", "Accept the dialog, whose buttons are off the screen.")
    elif closer:
        yield from script.click(closer, "Close the dialog.")
    else:
        yield from script.press("escape", "Close the dialog.")
    if script.dialogs[:1] == [dialog]:
        yield from script.wait("The dialog is still open.")
    yield from heed(script, before)
    if dialog in script.dialogs:
        raise Lost(f"The dialog “{dialog.title}” stays open.")


def heed(script: Script, before: Observation, is_expected: bool = False) -> Doing[None]:
    """Stop at a message of failure, and at a question that the video does not show. Put a notice away."""
    if message := complaint(before, script.seen):
        raise Lost(f"The application says: “{message}”")
    if is_expected or len(script.seen.windows) < len(before.windows) or not script.dialogs:
        return
    if script.dialogs[0].title in {window.title for window in before.windows}:
        return
    offered = [button for button in buttons(script.seen) if button.role == "button" and len(button.text) > 1]
    keeps = [button for button in offered if re.match(r"(use|keep) (?!odf).*format", plain(button.text))]
    if not (keeps or [plain(button.text) for button in offered] in (["ok"], ["close"])):
        raise Lost(f"The dialog “{script.dialogs[0].title}” asks something that the guide has no answer to.")
    yield from script.click((keeps or offered)[0], "Put the notice away.")
