"""How the follower reads an instruction, with no screen."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.agents.modelless.forms import confirming_key
from guidelab.agents.modelless.mending import mended
from guidelab.agents.modelless.options import closer_option, group_of, other_option
from guidelab.agents.modelless.request import Request
from guidelab.agents.modelless.route import plan
from guidelab.agents.modelless.script import Lost
from guidelab.agents.modelless.slots import Slot, assign, with_function, with_unit
from guidelab.agents.modelless.words import likeness
from guidelab.core.elements import Element
from guidelab.core.environment import Observation
from guidelab.core.geometry import Box
from guidelab.core.narration import Cue, Narration
from guidelab.knowledge.guide import Guide, Source, Step
from tests.support.guides import logged_guide


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")


@pytest.mark.parametrize(
    ("instruction", "values"),
    [
        ("Save it as notes-2.txt.", ["notes-2.txt"]),
        ("Don't lose it: call it “Tax 2026”, it's mine", ["Tax 2026"]),
        ("Make a folder called old photos in Documents", ["old photos", "Documents"]),
        ("Add up C2:C9 and put it in C10", ["C2:C9", "C10"]),
        ("Scale it to 800x600, at 1.5 times", ["800", "600", "1.5"]),
        ("Our office in Boston has 3 printers. Print 2 copies.", ["2"]),
        ("Line 43 is wrong. Get rid of it.", ["43"]),
        ("Show the PDFs I was reading", []),
        ("Open https://example.org/a?b=1 in Chrome", ["https://example.org/a?b=1"]),
    ],
)
def test_values_are_found(instruction, values):
    assert [value.text for value in Request(instruction).values if value.firm] == values


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("aB 1.\"'“”=:/,你\n\\("), max_size=40))
def test_any_instruction_can_be_read(text):
    request = Request(text)
    assert all(value.text and request.text[value.start :].startswith(value.text) for value in request.values)


@pytest.mark.parametrize(
    ("instruction", "slots", "expected"),
    [
        ("A table with 6 rows and 4 columns", [Slot("3", "Columns:"), Slot("5", "Rows:")], ["4", "6"]),
        ("Insert a 2 by 7 table", [Slot("3", "Columns:"), Slot("5", "Rows:")], ["2", "7"]),
        (
            'Put "a b" as the title and "c" as the subject',
            [Slot("xyz", "Title:"), Slot("pqr", "Subject:")],
            ["a b", "c"],
        ),
        ('It is not ready to go out yet. Put a faint "DRAFT" on it', [Slot("SAMPLE")], ["DRAFT"]),
        ("Replace cat with dog", [Slot("basil", seeks=True), Slot("mint")], ["cat", "dog"]),
        ('Write "b" instead of "a"', [Slot("basil", seeks=True), Slot("mint")], ["a", "b"]),
        ("Indent by 2 rather than 4", [Slot("8"), Slot("14")], ["2", None]),
        ("Sum C2:C9 into C10", [Slot("D8"), Slot("D2:D7")], ["C10", "C2:C9"]),
        ('Save it with the password "tulip"', [Slot("backup.txt", "Name:")], [None]),
    ],
)
def test_values_go_to_their_slots(instruction, slots, expected):
    found = assign(slots, Request(instruction).values, frozenset(), lambda value: False)
    assert [found[at].text if at in found else None for at in range(len(slots))] == expected


def test_a_formula_takes_the_function_that_is_asked_for():
    assert with_function("=SUM(A1:A3)", Request("The average of A1:A3")) == "=AVERAGE(A1:A3)"


@pytest.mark.parametrize(
    ("instruction", "shown", "options", "is_list", "expected"),
    [
        ("Set the size to very large", "Large", ["Small", "Large", "Very large"], True, "Very large"),
        ("Make it large", "Very large", ["Small", "Large", "Very large"], True, "Large"),
        ("Go from Large to Small", "Large", ["Small", "Large"], True, "Small"),
        ("Lowest price first", "Descending", ["Ascending", "Descending"], True, "Ascending"),
        (
            "Use 1.5 spacing",
            "Line Spacing: 2",
            ["Line Spacing: 1", "Line Spacing: 1.5"],
            False,
            "Line Spacing: 1.5",
        ),
        (
            "Freeze the first column",
            "Freeze First Row",
            ["Freeze First Column"],
            False,
            "Freeze First Column",
        ),
        ("Convert it to CR+LF", "CR + LF", ["CR + LF", "CR", "LF"], True, None),
        ("I need capital letters", "All Lower Case", ["All Upper Case"], True, "All Upper Case"),
        ("Get results from Bing", "Google", ["Google", "Bing"], True, "Bing"),
        ("Keep a copy of it", "Save As...", ["Save", "Copy", "Save As..."], False, None),
        ("Sort my list and save it", "Sort Lines", ["Save", "Sort Lines"], False, None),
    ],
)
def test_another_option_stands_in_only_when_it_is_asked_for(instruction, shown, options, is_list, expected):
    request, elements = Request(instruction), [Element(box=Box(0, 0, 9, 9), text=text) for text in options]
    chosen = other_option(shown, elements, request, request.values, is_list, "")
    assert (chosen and chosen.text) == expected


@pytest.mark.parametrize(
    ("instruction", "label", "state"),
    [
        ("Turn the line numbers off", "Line Numbers", False),
        ("Show line numbers and turn off word wrap", "Line Numbers", True),
        ("Show line numbers and turn off word wrap", "Word Wrap", False),
        ("Hide the toolbar", "Do not show toolbar", True),
        ("The toolbar is in my way. Hide it.", "Toolbar", False),
        ("Stop sites that track me", 'Send a "Do Not Track" request', None),
    ],
)
def test_on_and_off_are_read_for_each_box(instruction, label, state):
    assert Request(instruction).state_for(label) is state


def test_a_misread_label_matches_and_another_label_does_not():
    for read, shown in [
        ("Line Nurnbers", "Line Numbers"),
        ("0K", "OK"),
        ("Save As…", "Save As..."),
        ("日 Save", "Save"),
    ]:
        assert likeness(read, shown) > 0.8
    for read, shown in [
        ("Ascending", "Descending"),
        ("Save", "Save As"),
        ("Heading 1", "Heading 2"),
        ("Cut", "Out"),
    ]:
        assert likeness(read, shown) == 0


def taken(instruction):
    route = plan(
        Request(instruction),
        [logged_guide(name) for name in ("calc-sort", "writer-replace", "mousepad-save")],
    )
    return [
        step.text or step.keys or step.target for step in map(route.guide.steps.__getitem__, route.indexes)
    ]


def test_only_the_parts_that_are_asked_for_are_taken():
    assert taken("Turn on word wrap") == ["Document", "Word Wrap"]
    assert taken("Double-space the whole text")[:4] == ["ctrl+a", "Format", "Spacing", "Line Spacing: 2"]
    frozen = taken("Freeze the header row")
    assert "Freeze First Row" in frozen and not {"Sort...", "=SUM(D2:D25)"} & set(frozen)


def test_a_word_in_passing_brings_in_no_other_part():
    assert taken("Long lines run off the edge. Have the words wrap.") == ["Document", "Word Wrap"]
    assert taken("Show line numbers and turn on word wrap") == [
        "View",
        "Line Numbers",
        "Document",
        "Word Wrap",
    ]


def test_a_key_that_confirms_nothing_is_dropped_and_a_spoken_chord_is_believed():
    guide = logged_guide("writer-replace")
    steps = [step.replace(keys="tab") if step.keys else step for step in guide.steps]
    stray = Step(action="key", keys="enter", effect="content changed", time=0.5, end=0.6)
    assert [step.keys for step in mended(guide.replace(steps=[stray, *steps])).steps if step.keys] == [
        "ctrl+a"
    ]


@pytest.mark.parametrize(("height", "key"), [(30, "enter"), (100, "tab")])
def test_a_field_of_several_lines_is_confirmed_by_leaving_it(height, key):
    field = Element(box=Box(0, 0, 300, height), role="field", focused=True)
    assert confirming_key(Observation(np.zeros((9, 9, 3), np.uint8), [field])) == key


def test_no_guide_is_taken_for_a_task_that_none_teaches():
    with pytest.raises(Lost, match="No guide teaches"):
        taken("Print the table")


@pytest.mark.parametrize(
    ("said", "keys"),
    [
        ("Control shift N makes a folder.", ["ctrl+shift+n"]),
        ("Simply press the S key.", ["s"]),
        ("Now hit F2.", ["f2"]),
        ("You could also press control B.", []),
        ("This control is handy.", []),
    ],
)
def test_a_key_that_was_only_heard_is_added(said, keys):
    click = Step(action="click", x=5, y=5, time=1, target="Notes")
    narration = Narration(source="captions", cues=[Cue(start=2, end=4, text=said)])
    guide = Guide(title="Keys", video=Source(name="keys"), steps=[click], narration=narration)
    assert [step.keys for step in mended(guide).steps[1:]] == keys


def test_a_length_keeps_its_unit_only_where_the_field_shows_one():
    (value,) = Request("Make the margin 3 cm wide").values
    assert [with_unit(value, held) for held in ("0.79″", "80")] == ["3cm", "3"]


def test_a_neighbouring_command_stands_in_when_the_instruction_means_it():
    guide = Guide(title="Hide the status bar", video=Source(name="bars"))
    entries = [Element(box=Box(0, 0, 9, 9), text=text) for text in ("Statusbar", "Toolbar", "Fullscreen")]
    assert closer_option("Statusbar", entries, Request("Hide the toolbar"), guide, False).text == "Toolbar"
    assert closer_option("Statusbar", entries, Request("Hide the status bar"), guide, False) is None


def test_radio_buttons_of_another_group_are_no_alternatives():
    tops = {"Top": 0, "Bottom": 24, "Left": 90, "Right": 114}
    radios = [Element(box=Box(0, y, 80, y + 20), text=text, role="radio button") for text, y in tops.items()]
    assert [radio.text for radio in group_of(radios[3], radios)] == ["Right", "Left"]
