"""The default environment: one application on a private screen. It is no security boundary."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from time import monotonic

from ..core.actions import Action
from ..core.environment import Stop, Window
from ..core.errors import GuidelabError
from .appearance import Appearance
from .driven import DrivenScreen, main_title
from .launching import command_of, known_app
from .profiles import APPS
from .x11 import X11Driver
from .xvfb import PrivateScreen, Program

_DEEPEST_DIALOG = 6
_LONGEST_SPLASH = 30  # seconds, after which a window that looks like one is taken for the application


class VirtualDesktop(DrivenScreen):
    """`app` is a name or a command line, whose documents are copied. With none, call `launch` later.

    With no `appearance`, the main window is maximized, and the others open as the application wants them.
    """

    driver: X11Driver

    def __init__(
        self,
        app: str = "",
        appearance: Appearance | None = None,
        *,
        use_tree: bool = True,
        shown: bool = False,
        stop: Stop | None = None,
    ) -> None:
        self._maximizes = appearance is None
        with ExitStack() as undo:
            self.screen = undo.enter_context(PrivateScreen(appearance, shown=shown))
            self.environ, self.home = self.screen.env, self.screen.home
            super().__init__(X11Driver(self.environ), use_tree, self.home)
            undo.callback(self.driver.close)
            self.driver.accessibility.connect()
            if app:
                self._launch_command(app, stop)
            self.documents.begin()
            self._undo = undo.pop_all()

    def close(self) -> None:
        self._undo.close()

    def keep_files(self, folder: Path) -> None:
        """The home folder goes with the screen. What is written there from now on is first copied here."""
        self.screen.keep_files(folder)

    def save_documents(self, quits: bool) -> bool:
        """Have the application save the copies. False if it did not, as when a dialog stays open.

        With `quits` it is first asked to quit, which it does if nothing is unsaved.
        """
        for _ in range(len(self.documents.names) + 1):
            self.leave_dialogs()
            if quits and self.quit():
                return True
            self.leave_dialogs()
            if not self.documents.is_copy(main_title(self.driver.windows())):
                return True
            self._press("ctrl+s")
            if not quits:
                return not self._in_dialog()
        return False

    def quit(self) -> bool:
        """Close the windows as a user would, so that settings are stored. True if all of them went."""
        for client in self.driver.clients():
            self.driver.close_window(client)
        self._settler.wait(None, Stop(), slow=True)
        return not self.driver.clients()

    def _in_dialog(self) -> bool:
        return any(window.kind != "window" for window in self.driver.windows())

    def leave_dialogs(self) -> None:
        """Escape from the menus and dialogs that are open, which would take the next shortcut."""
        for _ in range(_DEEPEST_DIALOG):
            if self._in_dialog():
                self._press("escape")

    def _press(self, keys: str) -> None:
        self.perform(Action(action="key", keys=keys))
        self._settler.wait(None, Stop(), slow=True)

    def launch(
        self, app: str, *arguments: str | Path, env: Mapping[str, str] | None = None, stop: Stop | None = None
    ) -> Program:
        """Start a known application or any program in the home folder, and wait until it is ready."""
        stop, known = stop or Stop(), known_app(app)
        name = Path(app).name.replace("libreoffice", "soffice")
        for key, each in APPS.items():
            if key == known or each.command[0] == name:
                each.prepare(self.home)
        before = self.driver.windows()
        program = self.screen.launch([*command_of(app), *arguments], env)
        self.driver.started.append(program.pid)
        deadline = 0.0
        while self._await_window(before, program.exit_code, stop):
            deadline = deadline or monotonic() + _LONGEST_SPLASH
            if monotonic() > deadline or not self._shows_a_splash(before):
                self._maximize(before, stop)
                return program
        raise GuidelabError(f"{app} opened no window: {program.last_words()}", "Check the command.", "os")

    def _shows_a_splash(self, before: Sequence[Window]) -> bool:
        """A splash screen has only words and pictures or, with no tree, is small and has no frame."""
        if tree := self.observe().tree:
            return all(element.role in ("text", "image", "icon") for element in tree)
        new = [client for client in self.driver.clients() if client.window not in before]
        return not any(c.framed or 2 * c.window.box.area > self.driver.area.area for c in new)

    def _maximize(self, before: Sequence[Window], stop: Stop) -> None:
        """Maximize only the largest new window: a toolbox that filled the screen would hide it."""
        new = [c for c in self.driver.clients() if c.window not in before and c.window.kind == "window"]
        if self._maximizes and new:
            self.driver.maximize(max(new, key=lambda client: client.window.box.area))
            self._settler.wait(None, stop, slow=True)
