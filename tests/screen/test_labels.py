from types import SimpleNamespace

import numpy as np

from guidelab.annotate.uncover import Frames
from guidelab.bench.footage.sprites import draw, look
from guidelab.core.geometry import Box
from guidelab.screen.label import voted_target
from guidelab.screen.target import target_at
from guidelab.screen.typed import typed_text
from tests.support.screens import BLUE, FILE_MENU, Sketch, window


def frames_of(*pictures):
    size = SimpleNamespace(width=640, height=400)
    return Frames(
        {time: SimpleNamespace(picture=each.copy, video=size) for time, each in enumerate(pictures)}, {}
    )


def pointed(sketch, tip):
    picture = sketch.picture().copy()
    draw(picture, look("windows")["arrow"], tip)
    return picture


def menu(lit_row=None):
    sketch = window()
    sketch.menu(6, 26, FILE_MENU)
    if lit_row:
        sketch.box(7, lit_row - 13, 225, lit_row + 13, fill="#cfe0f7", line=None)
        sketch.text(32, lit_row, "Open...")
    return sketch


def test_a_label_under_a_halo_is_read_from_before_the_pointer_came():
    covered = menu()
    covered.box(44, 55, 75, 80, fill="#ffe000", line=None)
    frames = frames_of(pointed(menu(), (400, 300)), pointed(covered, (55, 66)))
    target, _ = voted_target(frames.showing((55, 66), 1, (), (0,)), (55, 66))
    assert target.text == "Open..." and target.legibility > 0.5


def test_the_before_picture_has_neither_pointer_nor_hover_at_the_target():
    early, box = pointed(menu(), (400, 300)), Box(30, 60, 80, 76)
    frames = frames_of(pointed(window(), (400, 300)), early, pointed(menu(68), (55, 66)))
    assert np.array_equal(frames.unapproached((55, 66), box, 2, (0, 1)), early)
    assert frames.unapproached((55, 66), box, 2, (0,)) is None  # the menu was not open yet


def test_pictures_are_read_only_until_one_leaves_no_doubt():
    pictures = iter([menu().picture(), window().picture()])
    assert voted_target(pictures, (55, 66))[0].text == "Open..."
    assert len(list(pictures)) == 1


def test_an_arrow_gets_no_letter_but_the_head_of_a_column_does():
    sketch = window()
    sketch.text(100, 300, "V")
    for x, letter in (200, "U"), (270, "V"), (340, "W"):
        sketch.text(x, 385, letter)
    assert [target_at(sketch.picture(), at).text for at in ((104, 300), (274, 385))] == ["", "V"]


def test_a_ribbons_caption_has_both_its_lines_and_none_of_its_neighbours():
    sketch = Sketch()
    for x, lines in (100, ("Sort &", "Filter")), (150, ("Find &", "Select")):
        sketch.draw.ellipse((x - 14, 40, x + 14, 70), fill=BLUE)
        for y, line in zip((84, 100), lines, strict=True):
            sketch.text(x - sketch.font.getlength(line) / 2, y, line)
    assert [target_at(sketch.picture(), at).text for at in ((100, 55), (150, 100))] == [
        "Sort & Filter",
        "Find & Select",
    ]


def test_typing_is_found_in_a_rough_box_beside_suggestions():
    before, after = window(), window()
    after.text(20, 280, "invoice")
    after.box(60, 292, 220, 330, fill="#cfe0f7")
    after.text(70, 305, "invoices of last year")
    assert typed_text(before.picture(), after.picture(), Box(35, 262, 230, 335)).text == "invoice"
