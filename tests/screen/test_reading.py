from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.core.geometry import Box
from guidelab.core.pictures import bounds
from guidelab.screen import ocr
from guidelab.screen.elements import find_elements, read_text
from guidelab.screen.target import target_at
from guidelab.video.frames import frames_at, probe
from tests.support.screens import BLUE, DARK, FILE_MENU, LIGHT, Sketch, window

LOOKS = pytest.mark.parametrize(
    ("theme", "scale", "quality"), [(LIGHT, 1, None), (DARK, 1, 85), (LIGHT, 2, 85)]
)


@LOOKS
def test_controls_are_found_with_their_labels_and_states(theme, scale, quality):
    found = {(e.role, e.text, e.checked) for e in find_elements(window(theme, scale).picture(quality))}
    assert found >= {
        *(("text", item, None) for item in ("File", "Edit", "View", "Help")),
        ("field", "Your name:", None),
        ("check box", "Match case", False),
        ("check box", "Wrap around", True),
        ("radio button", "Ascending", True),
        ("radio button", "Descending", False),
        ("switch", "Dark mode", True),
        ("button", "Cancel", None),
        ("button", "OK", None),
    }
    assert len(found) <= 17


@LOOKS
def test_a_click_names_its_row_its_label_or_nothing(theme, scale, quality):
    sketch = window(theme, scale)
    sketch.menu(6, 26, FILE_MENU)
    picture = sketch.picture(quality)
    expected = {
        (60, 14): "Edit",
        (140, 68): "Open...",  # the blank of its row
        (185, 42): "New Window",  # its shortcut
        (500, 70): "Your name:",
        (286, 115): "Match case",
        (575, 190): "Dark mode",
        (520, 352): "OK",
        (150, 310): "",
    }
    assert {point: target_at(picture, sketch.at(*point)).text for point in expected} == expected


def test_a_long_empty_field_is_named_by_its_label():
    sketch = Sketch(size=(1200, 200))
    sketch.text(20, 60, "Replace:")
    sketch.box(100, 47, 1150, 73, fill="field")
    sketch.check_box(100, 120, "Match case", False)
    target = target_at(sketch.picture(), (300, 60))
    assert (target.role, target.text) == ("field", "Replace:")


def test_a_shortcut_stands_apart_from_its_label_on_a_highlighted_row():
    sketch = Sketch()
    sketch.menu(20, 20, FILE_MENU)
    sketch.box(21, 49, 239, 75, fill=BLUE, line=BLUE)
    sketch.text(46, 62, "Open...", "#ffffff")
    sketch.text(180, 62, "Ctrl+P", "#ffffff")
    found = [(each.role, each.text) for each in find_elements(sketch.picture())]
    assert found[2:4] == [("text", "Open..."), ("shortcut", "Ctrl+P")]


def test_a_double_click_takes_a_word_of_prose_but_the_whole_of_a_name():
    picture = window().picture()
    assert target_at(picture, (445, 240), word=True).text == "lemons"
    assert target_at(picture, (290, 190), word=True).text == "Dark mode"


def test_an_underlined_key_letter_is_read_as_itself():
    sketch = window()
    sketch.box(10, 20, 17, 20, line="text")
    assert target_at(sketch.picture(), (20, 14)).text == "File"


def test_a_line_too_long_for_the_recogniser_is_read_whole():
    line = "Select the cells that you want to sort, then open the Data menu and choose the order of the rows"
    sketch = Sketch(size=(720, 40))
    sketch.text(10, 20, line)
    assert read_text(sketch.picture()) == line


def test_typewriter_words_are_one_phrase():
    sketch = Sketch(font="DejaVuSansMono.ttf")
    sketch.text(10, 20, "print the total of these numbers")
    assert [each.text for each in find_elements(sketch.picture())] == ["print the total of these numbers"]


def test_a_region_gives_boxes_in_the_whole_picture():
    picture = window().picture()
    (button,) = find_elements(picture, Box(500, 335, 700, 500))
    assert button.text == "OK"
    assert button.box.overlap(Box(510, 346, 600, 374)) > 0.85


def test_only_what_changed_is_read_again(monkeypatch):
    sketch = window()
    find_elements(sketch.picture())
    strips, recognise = [], ocr._recognise
    monkeypatch.setattr(ocr, "_recognise", lambda strip: strips.append(strip) or recognise(strip))
    sketch.text(20, 300, "A new remark")
    assert not any(each.text for each in find_elements(sketch.picture(), read=False))
    assert not strips
    assert "A new remark" in [each.text for each in find_elements(sketch.picture())]
    assert len(strips) == 1


def test_threads_do_not_mix_their_lines():
    def read(number):
        sketch = Sketch(size=(160, 30))
        sketch.text(8, 15, f"Chapter {number}")
        return read_text(sketch.picture())

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, range(20, 32))) == [f"Chapter {number}" for number in range(20, 32)]


def test_a_black_frame_has_nothing():
    black = np.zeros((720, 1280, 3), np.uint8)
    assert (find_elements(black), read_text(black), target_at(black, (5, 5)).role) == ([], "", "")


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.integers(0, 639), st.integers(0, 399), st.integers(1, 200), st.integers(1, 90), st.integers(-50, 250)
)
def test_any_crop_and_any_point_give_boxes_within_the_picture(x, y, width, height, at):
    picture = window().picture()[y : y + height, x : x + width]
    for each in [*find_elements(picture, read=False), target_at(picture, (at, at // 2), neighbours=0)]:
        assert each.box.within(bounds(picture)) == each.box


def test_targets_in_a_real_video(tutorials):
    clicks = {
        25: ((1221, 442), "Descending", "radio button"),
        33: ((746, 413), "Case sensitive", "check box"),
    }
    clicks[47] = ((300, 434), "Freeze Cells", "text")
    for time, frame in frames_at(probe(tutorials["calc-sort"]), clicks):
        point, text, role = clicks[time]
        target = target_at(frame.picture(), point)
        assert (target.text, target.role) == (text, role)
