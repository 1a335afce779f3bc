import numpy as np
import pytest

from guidelab.core.elements import Element
from guidelab.core.geometry import Box
from guidelab.screen.difference import changed_box
from guidelab.screen.effects import effect_of
from guidelab.screen.marks import list_marks, with_marks, with_target
from guidelab.screen.target import target_at
from guidelab.screen.typed import typed_text
from tests.support.screens import BLUE, DARK, FILE_MENU, LIGHT, Sketch, window


def field(theme, text):
    """The name field holding some text: `|` is the caret, `[..]` is selected and `{..}` is grey."""
    sketch, x, colour = window(theme), 376, "text"
    for part in text.translate({ord(sign): f"\0{sign}\0" for sign in "|[]{}"}).split("\0"):
        if part == "|":
            sketch.box(x, 62, x, 78, line="text")
        elif part and part in "[]{}":
            colour = {"[": "#ffffff", "{": "pale"}.get(part, "text")
        elif part:
            if colour == "#ffffff":
                sketch.box(x, 61, x + sketch.font.getlength(part), 79, fill=BLUE, line=BLUE)
            x = sketch.text(x, 70, part, colour)
    return sketch.picture(92)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize(
    ("before", "after", "typed"),
    [
        ("|", "=SUM(D2:D25)|", "=SUM(D2:D25)"),
        ("", "*.csv", "*.csv"),
        ("{Search settings}", "downloads", "downloads"),
        ("report|", "report_2024.txt|", "_2024.txt"),
        ("two [lemons] and bread", "two limes and bread", "limes"),
        ("[Untitled].txt", "shopping.txt", "shopping"),
        ("the house", "the green house", "green"),
        ("", "wiki[pedia.org]", "wiki"),
        ("", "doc{uments and more}", "doc"),
        ("same|", "same", ""),
    ],
)
def test_only_what_was_typed_is_read(theme, before, after, typed):
    assert typed_text(field(theme, before), field(theme, after), Box(372, 60, 560, 80)).text == typed


def test_typing_over_several_lines():
    before, after = window(), window()
    after.text(20, 280, "Dear Sir,")
    after.text(20, 298, "thank you")
    text, box, _ = typed_text(before.picture(), [after.picture()] * 2, Box(15, 270, 100, 308))
    assert text == "Dear Sir,\nthank you"
    assert box.overlap(Box(20, 274, 84, 305)) > 0.7


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("region", [(20, 62, 21, 63), (639, 396, 679, 403), (0, 0, 1, 4), (700, 0, 720, 20)])
def test_a_speck_or_a_corner_holds_no_typing(region):
    assert typed_text(window().picture(), window(ticked=True).picture(), Box(*region)).text == ""


def effect(before, after, point):
    before = before.picture(92)
    return effect_of(before, after.picture(92), point, target_at(before, point))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_menus_and_dialogs_come_and_go(theme):
    plain, menu, submenu, dialog = (window(theme) for _ in range(4))
    for sketch in (menu, submenu):
        sketch.menu(6, 26, FILE_MENU)
    submenu.menu(226, 78, [("As text", ""), ("As a picture", ""), ("As a page", "")])
    dialog.box(120, 90, 480, 300, fill="field")
    dialog.text(265, 106, "Page Setup")
    dialog.text(140, 160, "Margins are too wide")
    dialog.button(370, 270, "Close")

    opened = effect(plain, menu, (20, 14))
    assert (opened.effect, opened.appeared) == ("menu opened", ("New Window", "Open...", "Save As..."))
    assert opened.changed.overlap(Box(6, 26, 226, 136)) > 0.9
    assert effect(menu, submenu, (60, 94)).effect == "submenu opened"
    assert effect(menu, plain, (60, 120)).effect == "menu closed"
    assert effect(menu, dialog, (60, 68)).dialog == "Page Setup"
    assert effect(dialog, plain, (415, 270)).effect == "dialog closed"


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_a_dialog_with_its_title_on_the_left_is_known_by_its_window_buttons(theme):
    plain, dialog = window(theme), window(theme)
    dialog.box(120, 90, 480, 300, fill="field")
    dialog.text(132, 104, "Preferences")
    for left in (426, 446, 466):
        dialog.box(left, 100, left + 7, 107, fill="text", line="text")
    dialog.check_box(140, 160, "Wrap long lines", checked=False)
    assert effect(plain, dialog, (20, 14)).dialog == "Preferences"
    assert effect(dialog, plain, (470, 104)).effect == "dialog closed"


def test_toggles_change_their_state():
    assert effect(window(), window(ticked=True), (330, 115)).effect == "box ticked"
    assert effect(window(ticked=True), window(), (286, 115)).effect == "box unticked"
    assert effect(window(), window(dark_mode=False), (577, 190)).effect == "switch turned off"
    assert effect(window(), window(), (330, 115)).effect == ""


def test_a_tab_shows_its_page():
    def tabs(chosen, lines):
        sketch = Sketch()
        sketch.box(20 + 100 * chosen, 20, 110 + 100 * chosen, 46, fill="#cfe0f7", line=None)
        for number, name in enumerate(("General", "Options", "Colours")):
            sketch.text(38 + 100 * number, 33, name)
        for number, line in enumerate(lines):
            sketch.text(30, 80 + 40 * number, line)
        return sketch

    shown = effect(
        tabs(0, ["Name", "Place", "Size"]), tabs(1, ["Keep backups", "Ask first", "Beep"]), (160, 33)
    )
    assert shown.effect == "tab shown"
    assert "Keep backups" in shown.appeared


def test_a_selection_is_named():
    assert effect_of(field(LIGHT, "two lemons"), field(LIGHT, "[two lemons]")).effect == "text selected"


def test_a_caret_is_no_change_but_a_tick_is():
    plain, caret, ticked = window(), window(), window(ticked=True)
    caret.box(380, 62, 380, 78, line="text")
    assert changed_box(plain.picture(), caret.picture()) is None
    assert Box(280, 108, 295, 123).holds(changed_box(plain.picture(), ticked.picture()).centre)
    assert changed_box(plain.picture(), plain.picture()[:100]) == Box(0, 0, 640, 100)


def test_marks_are_drawn_on_a_copy():
    picture, box = np.zeros((100, 200, 3), np.uint8), Box(40, 30, 120, 70)
    elements = [Element(box=box, text='Say "hi"\nnow', role="check box", checked=True)]
    marked, boxed = with_marks(picture, elements), with_target(picture, box)
    assert not picture.any()
    assert marked[50, 71].tolist() == [40, 40, 220]
    assert marked[44:57, 75:86].min(axis=2).max() > 150  # the white digit
    assert boxed[50, 37].argmax() == 1
    assert not boxed[box.slices].any()
    assert list_marks(elements) == "[1] check box \"Say 'hi' now\" at (80,50) (checked)"
