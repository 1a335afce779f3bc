"""The `android` environment: a phone or an emulator, through adb."""

import re
import shlex
from base64 import b64encode
from contextlib import suppress

from ..core.actions import Action
from ..core.changes import moved_area
from ..core.elements import Element
from ..core.environment import Observation, Stop
from ..core.errors import GuidelabError
from ..core.keys import chords
from ..core.phone import app_called, stroke
from ..core.pictures import Picture, decode, size_of
from ..screen.handset import phone_elements
from .reading import Reader
from .uiautomator import elements_in

KEYBOARD = "com.android.adbkeyboard/.AdbIME"
PAUSE = 0.4  # seconds between two looks at a screen that may still be moving
_LOOKS = 6  # a playing video never rests
_PIECE = 200  # characters to a command, which keeps it within what old phones accept
_SECONDS = 30
_LAUNCH = ("-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER")
_AS_LAUNCHER = "0x10200000"  # an intent's flags: a task of its own, brought back if it exists
_KEYS = {
    **{name: name.upper() for name in ("back", "home", "menu", "enter", "tab", "space", "search")},
    **{side: f"DPAD_{side.upper()}" for side in ("up", "down", "left", "right")},
    **{"escape": "BACK", "backspace": "DEL", "delete": "FORWARD_DEL", "ctrl": "CTRL_LEFT"},
}


class _PhoneReader(Reader):
    def _pixels(self, picture: Picture) -> list[Element]:
        return phone_elements(picture)


class Android:
    """The one connected device, or that of `serial` or ANDROID_SERIAL. `app` is opened first."""

    disposable = False

    def __init__(self, app: str = "", serial: str | None = None) -> None:
        from adbutils import AdbClient, AdbError

        try:
            self._device = AdbClient(socket_timeout=_SECONDS).device(serial)
        except (AdbError, OSError, RuntimeError) as error:
            remedy = "Connect one with USB debugging allowed; among several, set ANDROID_SERIAL."
            raise GuidelabError(f"No Android device can be used: {error}", remedy, "os") from None
        self._undo: list[tuple[str, ...]] = []  # gives the owner's keyboard back
        self._reader = _PhoneReader()
        self._last = self._capture()
        if app:
            self._open(app)
            self.settle(Stop())

    def observe(self) -> Observation:
        tree = elements_in(self._shell("uiautomator", "dump", "/dev/tty"))
        self._last = self._capture()
        return Observation(self._last, tree, read=self._reader, system="android")

    def perform(self, action: Action, stop: Stop) -> None:
        stop.check()
        match action.action:
            case "click" if action.point and action.seconds:
                self._input("swipe", *action.point, *action.point, round(1000 * min(action.seconds, 10)))
            case "click" if action.point:
                self._input("tap", *action.point)
            case "click":
                raise GuidelabError(f'There is no element "{action.target}"', "Look again.", "grounding")
            case "drag" | "scroll":
                start, end = stroke(action, size_of(self._last))
                self._input("swipe", *start, *end, 400)
            case "type":
                self._type(action, stop)
            case "key":
                for chord in chords(action.keys or ""):
                    stop.check()
                    self._press(chord)
            case "open" | "switch":
                self._open(action.app or "")
            case "wait":
                stop.wait(action.seconds or 0)
            case "done" | "fail":
                pass
            case other:
                raise GuidelabError(f"A phone has no {other}", "Tap, long press or swipe.", "execution")

    def settle(self, stop: Stop) -> None:
        for look in range(_LOOKS):
            stop.wait(PAUSE)
            stop.check()
            before, self._last = self._last, self._capture()
            if look and moved_area(before, self._last) is None:
                return

    def close(self) -> None:
        with suppress(GuidelabError):  # the phone may be gone
            while self._undo:
                self._shell(*self._undo.pop())

    def _type(self, action: Action, stop: Stop) -> None:
        text = (action.text or "").replace("\r\n", "\n")
        has_keyboard = self._take_keyboard(stop)
        if not has_keyboard and not re.fullmatch(r"[ -~\n]*", text):
            remedy = "Install ADBKeyBoard (github.com/senzhk/ADBKeyBoard) on the phone."
            raise GuidelabError("Android's own `input` types only ASCII", remedy, "os")
        if action.point:
            self._input("tap", *action.point)
            self.settle(stop)
        # Enter may send a message, so where it can be helped only a final line break presses it.
        pieces = rf"(?s)\n\Z|(?:(?!\n\Z).){{1,{_PIECE}}}" if has_keyboard else rf"\n|.{{1,{_PIECE}}}"
        for piece in re.findall(pieces, text):
            stop.check()
            if piece == "\n":
                self._press(["enter"])
            elif has_keyboard:
                encoded = b64encode(piece.encode()).decode()
                self._shell("am", "broadcast", "-a", "ADB_INPUT_B64", "--es", "msg", encoded)
            else:
                # `input` reads %s as a space, so a real one is sent in two halves.
                for part in re.split(r"(?<=%)(?=s)", piece):
                    self._input("text", part.replace(" ", "%s"))

    def _take_keyboard(self, stop: Stop) -> bool:
        """Switch to ADBKeyBoard if it is installed. A pinyin keyboard would turn even ASCII into Chinese."""
        present = self._shell("settings", "get", "secure", "default_input_method")
        if present == KEYBOARD:
            return True
        if KEYBOARD not in self._shell("ime", "list", "-a", "-s").split():
            return False
        if KEYBOARD not in self._shell("ime", "list", "-s").split():
            self._undo.append(("ime", "disable", KEYBOARD))
            self._shell("ime", "enable", KEYBOARD)
        self._undo.append(("ime", "set", present))
        answer = self._shell("ime", "set", KEYBOARD)
        if self._shell("settings", "get", "secure", "default_input_method") != KEYBOARD:
            remedy = "Choose ADB Keyboard in the phone's settings."
            raise GuidelabError(f"The phone would not change its keyboard: {answer[:200]}", remedy, "os")
        self.settle(stop)  # it hears nothing until it has taken over the field
        return True

    def _press(self, names: list[str]) -> None:
        if unknown := [name for name in names if name not in _KEYS and not re.fullmatch("[a-z0-9]", name)]:
            raise GuidelabError(f"A phone has no key {unknown[0]!r}", "Use back, home or enter.", "execution")
        codes = [f"KEYCODE_{_KEYS.get(name, name.upper())}" for name in names]
        self._input("keyevent" if len(codes) == 1 else "keycombination", *codes)

    def _open(self, name: str) -> None:
        installed = re.findall(r"package:(\S+)", self._shell("pm", "list", "packages"))
        if app := app_called(name):
            found = [package for package in app.packages if package in installed][:1]
        else:
            word = name.lower().replace(" ", "")
            alike = [package for package in installed if word in package.lower().split(".")[1:]]
            found = [name] if name in installed else alike
        if len(found) != 1:
            cause = f"{len(found)} apps fit {name!r}" if found else f"No app called {name!r} is installed"
            raise GuidelabError(cause, "Give its package name, or tap its icon.", "execution")
        self._start(found[0])

    def _start(self, package: str) -> None:
        """Start an app as the launcher would. `monkey` does it in one command, but turns on auto-rotate."""
        listed = self._shell("cmd", "package", "query-activities", "--brief", *_LAUNCH, package)
        if not (activity := re.search(rf"{re.escape(package)}/[\w.$]+", listed)):
            raise GuidelabError(f"{package} has no screen to open", category="execution")
        said = self._shell("am", "start", *_LAUNCH, "-f", _AS_LAUNCHER, "-n", activity[0])
        if failure := re.search(r"(?m)^(?:Error|(?:java\.\S+|Security )?[Ee]xception).*", said):
            raise GuidelabError(f"{package} did not open: {failure[0][:200]}", category="execution")

    def _input(self, *words: object) -> None:
        said = self._shell("input", *words)
        if "SecurityException" in said:
            remedy = "Allow simulated input in its developer options."
            raise GuidelabError("The phone refuses input from adb", remedy, "os")
        if re.search("Exception|Error|Unknown command", said):
            raise GuidelabError(f"The phone refused the input: {said[:200]}", category="execution")

    def _capture(self) -> Picture:
        # A phone with two displays prints a warning before the picture.
        _, signature, rest = self._run("screencap", "-p").partition(b"\x89PNG")
        return decode(signature + rest, "What the phone sent as its screen")

    def _shell(self, *words: object) -> str:
        return self._run(*words).decode(errors="replace").strip()

    def _run(self, *words: object) -> bytes:
        from adbutils import AdbError

        try:
            return self._device.shell(shlex.join(map(str, words)), timeout=_SECONDS, encoding=None)
        except (AdbError, OSError) as error:
            raise GuidelabError(f"The phone does not answer: {error}", "Check `adb devices`.", "os") from None
