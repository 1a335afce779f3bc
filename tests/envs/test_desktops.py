"""Input and the accessibility tree on real screens. The user's desktop is played by a private one."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.agents.stepper import aim
from guidelab.core.actions import Action
from guidelab.core.environment import Stop, Window
from guidelab.core.errors import GuidelabError, Stopped
from guidelab.core.geometry import Box
from guidelab.envs.appearance import Appearance
from guidelab.envs.desktop import UserDesktop, require_access
from guidelab.envs.installed import installed_apps
from guidelab.envs.launching import app_called, app_named_in, app_opened_by, leading_variables
from guidelab.envs.transform import Transform
from guidelab.envs.tree import Node, visible_elements
from guidelab.envs.virtual import VirtualDesktop
from guidelab.envs.x11_keyboard import Locks

CAPS_LOCK = 2
AWKWARD = '=IF(A1<5,"a","b") it\'s\nOlá 你好 раз'


def do(desktop, **fields):
    desktop.perform(aim(Action(**fields), desktop.observe()))
    desktop.settle()
    return desktop.observe()


@pytest.fixture
def mousepad():
    with VirtualDesktop("mousepad") as desktop:
        yield desktop


def test_any_text_reads_back_the_same(mousepad):
    text = f"{AWKWARD}\tсъешь ещё этих мягких французских булок 😀"  # more letters than there are spare keys
    assert do(mousepad, action="type", text=text).focus.value == text


@pytest.mark.parametrize(
    ("layouts", "locks"),
    [
        ("us,de", Locks(0, 1)),
        ("ru,us", Locks(0, 0)),
        ("us,ru", Locks(CAPS_LOCK, 1)),
        ("fr", Locks(CAPS_LOCK, 0)),
    ],
)
def test_keys_mean_the_same_under_any_layout_and_lock(mousepad, layouts, locks):
    switch = ["-option", "grp:ctrl_shift_toggle,ctrl:swapcaps"]
    subprocess.run(["setxkbmap", "-layout", layouts, *switch], env=mousepad.screen.env, check=True)
    mousepad.driver.keyboard.lock(locks)
    do(mousepad, action="type", text="zy1 Q@")
    assert do(mousepad, action="key", keys="y, a").focus.value == "zy1 Q@ya"
    assert do(mousepad, action="key", keys="ctrl+a, delete, ctrl+z").focus.value == "zy1 Q@ya"
    assert "Save As" in [window.title for window in do(mousepad, action="key", keys="ctrl+shift+s").windows]
    assert mousepad.driver.keyboard.locks() == locks


def test_a_click_is_the_same_with_a_left_handed_mouse(mousepad):
    with closing(mousepad.screen.connect()) as display:
        display.set_pointer_mapping([3, 2, 1, *display.get_pointer_mapping()[3:]])
    assert do(mousepad, action="click", x=300, y=300).windows[0].kind == "window"
    assert do(mousepad, action="right_click", x=300, y=300).windows[0].kind == "popup"


def test_an_installed_application_is_found_by_its_name_or_kind(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    (tmp_path / "applications").mkdir()
    for name, more in {
        "Abacus": "Categories=Utility;Calculator;\nName[de]=Rechenbrett",
        "Files": "",
        "Gtuner": "",
        "Quill": "GenericName=Text Editor",
        "Dark Box": "Categories=TerminalEmulator;",
    }.items():
        entry = f"[Desktop Entry]\nName={name}\nExec=mousepad --disable-server %F\n{more}\n"
        (tmp_path / f"applications/{name}.desktop").write_text(entry)
    assert app_named_in("open calculator and compute 42 x 7") == app_called("rechenbrett") == "Abacus"
    assert not app_named_in('Sort the files and write "open Abacus"', "Open Dark Box")
    assert app_named_in("Open the tuner app, then sing") == "Gtuner"
    assert app_named_in("Write it in the text editor", "Saving in Mousepad") == "mousepad"
    assert app_named_in("Write it in the text editor") == "Quill"
    assert app_opened_by("Please open Abacus and then Quill") == "Abacus" and not app_opened_by(
        "Add in Abacus"
    )
    with VirtualDesktop("Abacus") as desktop:
        assert "Mousepad" in desktop.observe().title


def test_applications_are_listed_on_windows_and_macos(tmp_path, monkeypatch):
    rows = "Rechner|Microsoft.WindowsCalculator_8wekyb3d8bbwe!App\nEingabeaufforderung|{1AC1}\\cmd.exe"
    (powershell := tmp_path / "powershell").write_text(f"#!/bin/sh\nprintf '%s' '{rows}'")
    powershell.chmod(0o755)
    for name in ("Safari", "Utilities/Terminal"):
        (tmp_path / f"Applications/{name}.app").mkdir(parents=True)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    [calculator], [safari] = installed_apps("win32").values(), installed_apps("darwin").values()
    assert calculator.aliases == ("Rechner", "Calculator")
    assert calculator.command[1].endswith("8wekyb3d8bbwe!App")
    assert safari.command == ("open", "-a", f"{tmp_path}/Applications/Safari.app")


def test_screens_side_by_side_keep_their_input_and_trees_apart():
    def write(text):
        with VirtualDesktop("mousepad") as desktop:
            return do(desktop, action="type", text=text).focus.value

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(write, ["one", "двa"])) == ["one", "двa"]


def test_the_tree_and_ocr_make_one_list_with_the_open_menu_first(mousepad):
    do(mousepad, action="type", text="\n" * 20 + "pelican")
    assert mousepad.observe().named("Word Wrap") is None
    seen = do(mousepad, action="click", target="Document")
    assert [window.kind for window in seen.windows] == ["popup", "window"]
    assert [(e.source, e.layer) for e in seen.elements if e.text == "Word Wrap"] == [("tree", 0)]
    assert seen.elements[0].text == "Word Wrap"
    assert seen.named("pelican").source == "pixels"


def test_a_click_on_what_is_not_there_presses_no_key(mousepad):
    with pytest.raises(GuidelabError, match="Frobnicate") as raised:
        do(mousepad, action="click", target="Frobnicate")
    assert raised.value.category == "grounding" and mousepad.observe().focus.value == ""


def test_a_control_out_of_sight_is_reached_by_a_verified_keyboard_route():
    with VirtualDesktop() as desktop:
        page = desktop.home / "page.html"
        buttons = "".join(
            f"<p style='height:900px'><button onclick='document.title=\"{n}\"'>{n}</button>"
            for n in ("One", "Two", "Three")
        )
        page.write_text(f"<title>Start</title>{buttons}")
        desktop.launch("chromium", "--host-resolver-rules=MAP * ~NOTFOUND", page)
        while not any(element.text == "One" for element in desktop.observe().tree):
            desktop.settle()
        do(desktop, action="click", target="One")
        do(desktop, action="click", target="Three")
        # The window's title follows the page's a little later.
        while not desktop.observe().title.startswith(("Two", "Three")):
            desktop.settle()
        assert desktop.observe().title.startswith("Three")


def test_qt_shows_its_choices_and_not_what_is_scrolled_out_of_sight():
    with VirtualDesktop("featherpad", Appearance(width=900, height=520)) as desktop:
        seen = do(desktop, action="click", target="Options")
        assert seen.named("Wrap Lines").checked and not seen.named("Line Numbers").checked
        do(desktop, action="click", target="Preferences")
        while desktop.observe().windows[0].kind != "dialog":
            desktop.settle()
        assert "North" in [e.value for e in desktop.observe().tree if e.role == "combo box"]
        seen = do(desktop, action="click", target="Text")
        boxes = [e for e in seen.tree if e.role == "check box" and not e.layer]
        assert len(boxes) > 3 and max(e.box.bottom for e in boxes) <= seen.named("Close", "button").box.top
        x, y = boxes[0].point
        further = do(desktop, action="scroll", direction="down", amount=30, x=x, y=y)
        assert {e.text for e in further.tree if e.role == "check box"} - {e.text for e in seen.tree}


def test_a_long_list_shows_the_rows_in_sight():
    with VirtualDesktop() as desktop:
        for number in range(600):
            (desktop.home / f"note{number:03}.txt").touch()
        desktop.launch("mousepad", desktop.home / "note000.txt")
        seen = do(desktop, action="key", keys="ctrl+o")
        while seen.windows[0].kind != "dialog" or seen.busy:
            seen = do(desktop, action="wait", seconds=0.1)
        seen = do(desktop, action="wait", seconds=0.5)
    rows = [e.text for e in seen.tree if e.text.startswith("note") and not e.layer]
    assert 5 < len(rows) < 60 and rows == [f"note{number:03}.txt" for number in range(len(rows))]


def test_a_frozen_application_has_no_tree_until_it_answers_again(monkeypatch):
    with VirtualDesktop() as desktop:
        frozen = desktop.launch("mousepad")
        os.kill(frozen.pid, signal.SIGSTOP)
        try:
            with monkeypatch.context() as patch:
                patch.setattr("guidelab.envs.atspi._PATIENCE", 3600)  # only the silence can end the read
                patch.setattr("guidelab.envs.atspi._SILENCE", 0.2)
                assert not desktop.observe().tree
        finally:
            os.kill(frozen.pid, signal.SIGCONT)
        assert desktop.observe().named("Document")


def test_windows_in_one_place_are_told_apart():
    screen = Box(0, 0, 200, 100)

    def shown(titles, active):
        roots = [
            Node(
                "", screen, title, focused=at == active, children=[Node("button", Box(9, 9, 40, 30), f"{at}")]
            )
            for at, title in enumerate(titles)
        ]
        return [e.text for e in visible_elements(roots, [Window(screen, t) for t in titles[::-1]], screen)]

    assert shown(["Back", "Front"], None) == shown(["Same", "Same"], 1) == ["1"]


# It has no accessibility tree. Its splash screen passes for a plain window, and it ends with a toolbox.
SLOW = """
import time
from Xlib import display
x = display.Display()
def show(title, width, bare=False):
    window = x.screen().root.create_window(0, 0, width, 200, 0, 0)
    window.set_wm_name(title)
    hints = x.get_atom("_MOTIF_WM_HINTS")
    window.change_property(hints, hints, 32, [2, 0, int(not bare), 0, 0])
    window.map()
    return window
splash = show("Loading", 300, bare=True)
x.sync()
time.sleep(2)
splash.destroy()
x.sync()
time.sleep(1)
show("Main", 500), show("Tools", 100)
x.sync()
time.sleep(600)
"""


def test_a_splash_screen_is_waited_out_and_only_the_main_window_is_maximized():
    with VirtualDesktop() as desktop:
        desktop.launch(sys.executable, "-c", SLOW)
        widths = {window.title: window.box.width for window in desktop.observe().windows}
    assert set(widths) == {"Main", "Tools"} and widths["Main"] == 1280 and widths["Tools"] < 200


def test_a_command_may_start_with_variables():
    assert leading_variables("env A=1 B='x y' C= calc D=2") == ({"A": "1", "B": "x y", "C": ""}, "calc D=2")
    with pytest.raises(GuidelabError, match="opened no window: x y"):
        VirtualDesktop("B='x y' sh -c 'echo $B; false'")


def test_stop_cuts_typing_short_and_no_key_stays_down(mousepad):
    class AfterFour(Stop):
        checks = 0

        def is_set(self):
            self.checks += 1
            return self.checks > 4

    with pytest.raises(Stopped):
        mousepad.perform(Action(action="type", text="abcdefgh"), AfterFour())
    with pytest.raises(GuidelabError, match="no key"):
        mousepad.perform(Action(action="key", keys="ctrl+nokey"))
    assert do(mousepad, action="type", text="!").focus.value == "abc!"


def test_ctrl_c_never_cuts_a_request_to_the_screen_in_two(mousepad, monkeypatch):
    connection, whole = mousepad.driver._display.display, []
    exchange = connection.send_and_recv

    def interrupted(*given, **named):
        signal.raise_signal(signal.SIGINT)
        whole.append(exchange(*given, **named))

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(connection, "send_and_recv", interrupted)
            mousepad.perform(Action(action="key", keys="ctrl+a"))
    finally:
        signal.signal(signal.SIGINT, before)
    assert whole and do(mousepad, action="type", text="a").focus.value == "a"


def test_an_agent_opens_only_known_applications(mousepad):
    with pytest.raises(GuidelabError, match="not a known application"):
        mousepad.perform(Action(action="open", app="touch made"))
    assert not (mousepad.home / "made").exists()
    assert app_named_in("Do it", "Sorting in LibreOffice Calc; touch made") == "calc"


def test_a_program_that_fails_to_start_is_named():
    with pytest.raises(GuidelabError, match="false opened no window"):
        VirtualDesktop("false")


def test_the_users_desktop_works_and_a_corner_stops_it(mousepad):
    with UserDesktop(environ=mousepad.screen.env) as desktop:
        assert do(desktop, action="type", text="né").focus.value == "né"
        desktop.perform(Action(action="move", x=0, y=0))
        do(desktop, action="type", text="e")  # the agent's own pointer is no alarm
        mousepad.driver.move((1279, 0))
        with pytest.raises(Stopped, match="corner"):
            desktop.perform(Action(action="type", text="late"))
    assert mousepad.observe().focus.value == "née"


PORTABLE = """
import json
from guidelab.agents.stepper import aim
from guidelab.core.actions import Action
from guidelab.envs.desktop import UserDesktop
from guidelab.envs.portable import PortableDriver

with UserDesktop(driver=PortableDriver()) as desktop:
    for action in (Action(action="type", text="it's 5"), Action(action="click", target="Document")):
        desktop.perform(aim(action, desktop.observe()))
        desktop.settle()
    print(json.dumps([element.text for element in desktop.observe().tree]))
"""


def test_the_driver_of_windows_and_macos_works_on_x11_too(mousepad):
    environ = {**os.environ, **mousepad.screen.env, "WAYLAND_DISPLAY": ""}
    ended = subprocess.run([sys.executable, "-c", PORTABLE], env=environ, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    assert "Document" in json.loads(ended.stdout)
    assert mousepad.observe().named("Word Wrap")
    assert do(mousepad, action="key", keys="escape").focus.value == "it's 5"


@pytest.mark.parametrize(
    ("environ", "platform", "refused", "remedy"),
    [
        ({"XDG_SESSION_TYPE": "wayland", "DISPLAY": ":0"}, "linux", "", "X11 session"),
        ({}, "linux", "", "--on virtual"),
        ({}, "darwin", "CoreGraphics", "Screen Recording"),
        ({}, "darwin", "ApplicationServices", "Accessibility"),
    ],
)
def test_a_desktop_that_cannot_be_used_names_the_remedy(monkeypatch, environ, platform, refused, remedy):
    monkeypatch.setattr("guidelab.envs.desktop._is_granted", lambda framework, _: framework != refused)
    with pytest.raises(GuidelabError, match=remedy):
        require_access(environ, platform)


def test_points_are_carried_across_scales_and_monitors():
    x, y = Transform((606, 1280), Box(0, 0, 1440, 3040)).to_pointer((414, 1069))
    assert abs(x - 983) <= 2 and abs(y - 2538) <= 2
    assert Transform((2880, 1800), Box(0, 0, 1440, 900)).to_pointer((1440, 900)) == (720, 450)
    assert Transform((1920, 1080), Box(-1920, -200, 0, 880)).to_pointer((10, 10)) == (-1910, -190)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from([1, 1.25, 1.5, 2]), st.integers(-4000, 4000), st.integers(0, 780), st.integers(0, 580))
def test_a_click_on_an_elements_picture_lands_on_the_element(scale, offset, x, y):
    transform = Transform(
        (round(800 * scale), round(600 * scale)), Box(0, 0, 800, 600).moved(offset, -offset)
    )
    element = Box(x, y, x + 6, y + 6).moved(offset, -offset)
    assert element.holds(transform.to_pointer(transform.to_picture(element).centre))


def test_doctor_names_what_is_missing(tmp_path):
    environ = {"PATH": str(tmp_path), "GUIDELAB_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "guidelab", "doctor", "--json"]
    ended = subprocess.run(command, env=environ, capture_output=True, text=True, check=True)
    findings = {finding["name"]: finding for finding in json.loads(ended.stdout)}
    assert findings["Reading videos"]["ok"] and not findings["Your desktop"]["ok"]
    assert "apt install xvfb" in findings["Virtual screen"]["remedy"]
