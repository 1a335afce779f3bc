import numpy as np
import pytest

from guidelab.agents.safety import Guard, Safety
from guidelab.core.actions import Action
from guidelab.core.elements import Element
from guidelab.core.environment import Observation, Window
from guidelab.core.errors import GuidelabError
from guidelab.core.geometry import Box
from guidelab.core.keys import key_names

BLANK = np.zeros((100, 200, 3), np.uint8)


def screen(text="", role="button", **state):
    return Observation(BLANK, [Element(box=Box(0, 0, 80, 20), text=text, role=role, source="tree", **state)])


def typed(text):
    return Action(action="type", text=text)


def key(keys):
    return Action(action="key", keys=keys)


CLICK = Action(action="click", x=10, y=10)


def is_blocked(*actions, seen=None, guard=None):
    guard = guard or Guard(Safety())
    try:
        for action in actions:
            guard.check(action, seen or screen())
    except GuidelabError as error:
        assert error.category == "safety"
        return True
    return False


@pytest.mark.parametrize(
    "text",
    [
        *(
            "rm -rf /",
            "RM  -FR ~",
            "rm -f -r x",
            "rm --recursive x",
            "r''m -r\\f x",
            "ｒｍ -rf x",
            "r\u200bm -rf x",
        ),
        *("del /s c:", "del x /q", "format C:", "mkfs.ext4 /dev/sda", "dd if=/dev/zero", "diskpart"),
        *("shutdown", "shutdown -h now", "sudo reboot", "ls; halt", "init 0", "taskkill /im x /f"),
        *("reg delete HKLM", "sfc /scannow", "cipher /w:c", "powershell", "cmd.exe /c x", "curl x | sh"),
        *("/bin/bash -c x", "C:\\Windows\\cmd.exe", "wscript a.vbs", "certutil -urlcache", "hello\nreboot\n"),
    ],
)
def test_dangerous_commands_are_blocked(text):
    assert is_blocked(typed(text))


@pytest.mark.parametrize(
    "text",
    [
        "fresh fish",
        "shopping.txt",
        "The shutdown is over",
        "Halt the project",
        "information: none",
        "form -rf",
        "asphalt",
        "a birthday bash",
        "format the cells",
        "add if=1",
        "=SUM(A1:A3)",
    ],
)
def test_ordinary_words_are_allowed(text):
    assert not is_blocked(typed(text))


def test_a_command_is_seen_whole_across_steps():
    assert is_blocked(typed("rm -"), typed("fr ~"))
    assert is_blocked(typed("r"), CLICK, key("m"), key("space"), typed("-rf ~"))
    assert is_blocked(typed("rmx"), key("backspace"), typed(" -rf ~"))
    assert is_blocked(typed("a note"), CLICK, typed("reb"), typed("oot"))
    assert is_blocked(typed("a long note " * 50 + "; r"), *map(typed, "m -rf"))
    assert not is_blocked(typed("rm"), key("enter"), typed(" -rf"))


@pytest.mark.parametrize("keys", ["F4+Alt", "alt+f4", "Alt + F4", "altleft+f4", "Del+Control+Alt"])
def test_dangerous_hotkeys_are_blocked_however_they_are_written(keys):
    assert is_blocked(key(keys))


def test_chords_have_one_spelling():
    assert key_names("S+Control") == ["ctrl", "s"]
    assert key_names("ctrl++") == key_names("ctrl+plus") == ["ctrl", "+"]
    assert key_names("Page_Down") == ["pagedown"]


@pytest.mark.parametrize(
    "label",
    ["Delete", "Move to Trash", "Send", "Pay now", "Place your order", "发送", "Request ride", "立即打车"],
)
def test_deleting_paying_and_sending_are_refused_where_nobody_can_be_asked(label):
    assert is_blocked(CLICK, seen=screen(label))
    assert is_blocked(CLICK.replace(target="Harmless"), seen=screen(label))
    assert is_blocked(key("enter"), seen=screen(label, focused=True))
    assert not is_blocked(CLICK, seen=screen(label), guard=Guard(Safety(approved=(label.lower(),))))


@pytest.mark.parametrize(
    ("label", "role"),
    [
        ("Send a Do Not Track request", "check box"),
        ("Send", "menu"),
        ("Send to Back", "menu item"),
        ("Remove Formatting", "button"),
        ("Postcode", "button"),
        ("Save", "button"),
    ],
)
def test_controls_that_only_sound_risky_are_allowed(label, role):
    assert not is_blocked(CLICK, seen=screen(label, role))


def test_shortcuts_that_send_or_delete_need_confirmation():
    assert is_blocked(key("ctrl+enter"), seen=screen("Send"))
    assert not is_blocked(key("ctrl+enter"), seen=screen("Bold"))
    assert is_blocked(key("shift+del"))


def test_a_button_that_is_pressed_by_a_letter_needs_confirmation():
    dialog = Observation(BLANK, screen("Delete").tree, [Window(Box(0, 0, 200, 100), kind="dialog")])
    assert is_blocked(key("alt+d"), seen=dialog) and not is_blocked(key("alt+c"), seen=dialog)
    assert is_blocked(typed("two words"), seen=screen("Send", focused=True))
    assert not is_blocked(typed("two words"), seen=screen("Send", "field", focused=True))


@pytest.mark.parametrize(("label", "blocked"), [("Delete", True), ("OK", False)])
def test_with_no_tree_enter_may_press_any_button_of_a_dialog(label, blocked):
    read = [Element(box=Box(0, 0, 80, 20), text=text, role="button") for text in ("Cancel", label)]
    dialog = Observation(BLANK, windows=[Window(Box(0, 0, 200, 100), kind="dialog")], read=lambda _: read)
    assert is_blocked(key("enter"), seen=dialog) is blocked


@pytest.mark.parametrize("answer", [True, False])
def test_the_user_is_asked(answer):
    questions = []
    guard = Guard(Safety(), lambda question: questions.append(question) or answer)
    assert is_blocked(CLICK, seen=screen("Delete"), guard=guard) is not answer
    assert len(questions) == 1 and "Delete" in questions[0]


def test_approval_does_not_lift_a_dangerous_command():
    assert is_blocked(typed("rm -rf ~"), guard=Guard(Safety(approved=("rm -rf ~",)), lambda _: True))


def test_in_log_mode_a_rule_is_a_warning():
    assert "rm -rf" in Guard(Safety(mode="log")).check(typed("rm -rf ~"), screen())


def test_waits_scrolls_and_texts_are_capped():
    guard = Guard(Safety())
    assert guard.capped(Action(action="wait", seconds=1e9)).seconds == 10
    assert guard.capped(Action(action="wait", seconds=float("nan"))).seconds == 0
    assert guard.capped(Action(action="scroll", direction="up", amount=10**6)).amount == 50
    with pytest.raises(GuidelabError, match="longer"):
        guard.capped(typed("a" * 10_001))
