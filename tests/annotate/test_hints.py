import numpy as np
import pytest

from guidelab.annotate.decide import HEADS, KEYS, SPANS, Event, beliefs_from, candidates, decide
from guidelab.annotate.hints import keys_said, with_hints
from guidelab.core.narration import Cue, Narration
from guidelab.knowledge.keys import shown_keys, spoken_keys


@pytest.mark.parametrize(
    ("sentence", "keys"),
    [
        ("Next, press control A to select everything.", ["ctrl+a"]),
        ("Hit Command, Shift, P and then press the Return key.", ["command+shift+p", "enter"]),
        ("Ctrl+S saves it.", ["ctrl+s"]),
        ("Control J jumps to a page.", ["ctrl+j"]),
        ("F ten replaces them all.", ["f10"]),
        ("Simply press the S key.", ["s"]),
        ("Control, shift, end selects the rest.", ["ctrl+shift+end"]),
        ("press alt and F4", ["alt+f4"]),
        ("Press the down arrow.", ["down"]),
        ("Press the Delete button.", []),
        ("You can control a lot from here, so press a button.", []),
        ("Use the Home tab, and enter a name.", []),
    ],
)
def test_keys_are_heard_only_where_the_narrator_means_keys(sentence, keys):
    assert spoken_keys(sentence) == keys


@pytest.mark.parametrize(
    ("text", "keys"),
    [("Ctrl + Shift + P", "ctrl+shift+p"), ("⌘S", "command+s"), ("Esc", "escape"), ("Enter a name", "")],
)
def test_an_overlay_is_keys_and_nothing_else(text, keys):
    assert shown_keys(text) == keys


def beliefs(**chances):
    """Ten seconds in which something may have happened at tick 60."""
    table = np.zeros((150, sum(HEADS)))
    table[59:62, 1:5] = np.array([chances.get(kind, 0) for kind in ("click", "double", "right", "key")]) / 3
    return beliefs_from(table)


def saying(text, start=2.0):
    return Narration(cues=[Cue(start=start, end=start + 1.5, text=text)])


def kinds(beliefs, narration):
    return [event.kind for event in candidates(with_hints(beliefs, narration)) if event.confidence >= 0.4]


def test_words_settle_what_the_pixels_leave_open():
    unsure = beliefs(click=0.7, double=0.2)
    assert kinds(unsure, saying("Double-click the word.")) == ["double_click"]
    assert kinds(unsure, saying("Double-click the word.", start=8)) == ["click"]
    assert kinds(beliefs(key=0.1), saying("Press control S.")) == ["key"]


def test_words_alone_make_no_step():
    assert kinds(beliefs(), saying("You could also right click, or press control S.")) == []


def test_spoken_keys_go_to_the_presses_near_them_in_order():
    presses = [Event("key", tick, tick, 1, "") for tick in (40, 60, 400)]
    assert keys_said(presses, saying("Press control A and hit delete.")) == {40: "ctrl+a", 60: "delete"}


def test_saving_implies_its_usual_keys_unless_a_name_was_just_typed():
    enter, save = Event("key", 60, 61, 1, "enter"), saying("Now save it.")
    assert keys_said([enter], save) == {60: "ctrl+s"}
    assert keys_said([Event("type", 40, 55, 1), enter], save) == {}
    assert keys_said([Event("key", 60, 61, 1, ""), Event("type", 70, 85, 1)], save) == {}


def test_a_named_shortcut_is_not_the_enter_that_ends_the_typing_after_it():
    events = [Event("key", 40, 41, 1, ""), Event("type", 48, 54, 1), Event("key", 60, 61, 1, "enter")]
    assert keys_said(events, saying("Control J jumps to a page.")) == {40: "ctrl+j"}
    assert keys_said(events[1:], saying("Control S saves it.")) == {60: "ctrl+s"}


def test_a_key_is_named_only_where_its_effect_leaves_little_doubt():
    for chance, keys in (0.55, ""), (0.9, "escape"):
        pressed = beliefs(key=0.95)
        pressed.keys[:, KEYS.index("escape")] = chance
        assert [event.keys for event in decide(pressed, 0.4)] == [keys]


def test_the_press_and_the_release_of_a_drag_are_no_clicks():
    dragged = beliefs(click=0.7)
    dragged.spans[61:80, SPANS.index("drag")] = 0.95
    assert kinds(dragged, Narration()) == ["drag"]


def test_words_raise_a_faint_span_and_leave_a_plain_one_as_it_is():
    faint = beliefs()
    faint.spans[50:60, SPANS.index("scroll")] = 0.25
    assert (kinds(faint, Narration()), kinds(faint, saying("Scroll down."))) == ([], ["scroll"])
    faint.spans[70:80, SPANS.index("scroll")] = 0.9
    assert kinds(faint, saying("Scroll down.")) == ["scroll"]
