import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.core.narration import Cue, Narration, Word
from guidelab.knowledge.alignment import sentences
from guidelab.knowledge.channels import statements
from guidelab.knowledge.compose import compose
from guidelab.knowledge.guide import Chapter, Guide, Source, Step
from guidelab.knowledge.speech_acts import advice, goal, is_chatter
from tests.support.guides import LOGS, logged_guide

VIDEO = Source(name="a.mp4", width=1280, height=720, duration=600)


def click(time, target="", **fields):
    return Step(**{"action": "click", "time": time, "x": 613, "y": 417, "target": target, **fields})


def composed(steps, *lines):
    cues = [Cue(start=start, end=end, text=text) for start, end, text in lines]
    return compose(Guide(title="A", video=VIDEO, steps=steps, narration=Narration(cues=cues)))


def test_steps_take_the_words_spoken_for_them():
    said = {step.target: step.narration for step in logged_guide("mousepad-save").steps}
    assert said["View"] == said["Line Numbers"] == "Line numbers are in the View menu."
    assert said["Word Wrap"] == ""  # the next sentence has "word" in it, and is about something else
    assert logged_guide("mousepad-save").steps[0].narration == "I'll jot down a note."  # said while typing
    assert said["lemons"] == "Double click a word to select it."
    assert said["Save As..."] == "Now let's save it."


def test_a_name_outweighs_nearness_and_may_come_just_after():
    lines = [(0, 2, "Choose Export."), (2, 6, "That takes a while."), (31, 33, "I just pressed Print.")]
    guide = composed([click(4, "Export"), click(30, "Print")], *lines)
    assert [step.narration for step in guide.steps] == ["Choose Export.", "I just pressed Print."]


def test_sentences_ignore_where_cues_break():
    cues = [Cue(start=0, end=2, text="Open the"), Cue(start=2, end=6, text="menu, e.g. this one. Then save.")]
    found = sentences(Narration(cues=cues))
    assert [each.text for each in found] == ["Open the menu, e.g. this one.", "Then save."]
    assert 4 < found[1].start < 5.5


def test_speech_with_no_full_stops_is_cut_to_a_readable_length():
    words = [Word(start=n * 0.3, end=n * 0.3 + 0.3, text=f"w{n}") for n in range(300)]
    found = sentences(Narration(cues=[Cue(start=0, end=90, text="", words=words)]))
    assert " ".join(each.text for each in found).split() == [word.text for word in words]
    assert max(len(each.text.split()) for each in found) <= 40


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        (
            "calc-sort",
            {0: "Sort a table", 7: "Keep the header visible (Freeze First Row)", 12: "Add a total"},
        ),
        ("chromium-font", {0: "Turn on Show home button", 4: "Font size", 7: "Steps 8 to 9"}),
        ("writer-replace", {0: "Replace a word everywhere", 7: "Format › Spacing › Line Spacing: 2"}),
        (
            "mousepad-save",
            {
                0: "Jot down a note",
                1: "View › Line",
                3: "Document › Word",
                5: "Steps 6 to 7",
                7: "Select All",
                9: "Save",
            },
        ),
    ],
)
def test_one_part_for_each_thing_taught(name, parts):
    found = logged_guide(name).parts
    assert [part.first for part in found] == list(parts)
    assert all(part.title.startswith(parts[part.first]) for part in found)


def test_parts_are_named_by_their_commands_where_nobody_speaks():
    titles = [part.title for part in logged_guide("calc-sort", narrated=False).parts]
    assert titles[:2] == ["Data › Sort", "View › Freeze Cells › Freeze First Row"]


def test_a_part_knows_the_steps_that_reach_its_screen():
    assert [part.lead_in for part in logged_guide("chromium-font").parts] == [(), (0, 1, 2), (0, 1, 2)]
    steps = [
        click(1, "Tools", effect="menu opened"),
        click(3, "Options", effect='dialog "Preferences" opened'),
        click(5, "Autosave", effect="box ticked"),
        click(30, "Dark", effect="option selected"),
        click(32, "OK", effect="dialog closed"),
        click(40, "Bold"),
    ]
    guide = composed(steps, (26, 29, "Now let's change the theme."))
    assert [(part.first, part.lead_in) for part in guide.parts] == [(0, ()), (3, (0, 1)), (5, ())]
    assert "in the “Preferences” dialog" in guide.grounding


@pytest.mark.parametrize("narrated", [True, False])
@pytest.mark.parametrize("name", LOGS)
def test_both_channels_have_the_form_of_guide(name, narrated):
    guide = logged_guide(name, narrated)
    flow, considerations = guide.planning.split("**Execution Flow & Planning**")[1].split(
        "**Key Considerations**"
    )
    assert guide.planning.startswith(f"**task**: {guide.title}\n")
    assert considerations.startswith("\n- ")
    assert not re.search(r"\d{3}|subscribe|watching|everyone|None", guide.planning)
    assert re.search(".*".join(re.escape(step.text or step.target) for step in guide.steps), flow, re.DOTALL)
    item = r"(\d+)\. Icon/Control: .+\n +- Appearance and Position: .+\n"
    item += r" +- Predicted Function and Related Task Operations: .+"
    numbers = [int(re.fullmatch(item, text)[1]) for text in guide.grounding.split("\n\n")]
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_dialog_that_was_not_seen_to_close_does_not_swallow_the_rest():
    opener = click(1, "Find", effect='dialog "Find" opened', changed=(500, 300, 700, 500))
    guide = composed([opener, click(3, "Next", role="button"), click(5, "Bold", x=20, y=20, role="button")])
    assert guide.grounding.count("in the “Find” dialog") == 1


def flow_of(steps, *lines):
    return composed(steps, *lines).planning.split("Planning**\n")[1].split("\n\n")[0]


def test_repeats_are_counted_and_an_unknown_key_leaves_a_marked_gap():
    steps = [*(click(n, "Larger") for n in range(6)), Step(action="key", keys="", time=9)]
    assert flow_of(steps) == "1. Click “Larger” 6 times. […]"
    assert "- […] stands for" in composed(steps).planning


def test_a_part_of_which_nothing_is_known_leaves_a_gap_too():
    steps = [click(1, "Wrap", effect="box ticked"), click(30, x=5), click(60, x=50)]
    assert len(composed(steps).parts) > 1 and flow_of(steps).endswith("“Wrap” is on. […]")


def test_a_doubtful_step_is_marked_and_an_unlikely_one_is_left_out():
    sure = {"Bold": 0.95, "Italic": 0.75, "Colour": 0.3}
    steps = [
        click(5 * n, name, x=50 * n, role="button", confidence=sure[name]) for n, name in enumerate(sure)
    ]
    assert flow_of(steps) == "1. Click “Bold”. Doubtful: click “Italic”."
    assert re.findall("Icon/Control: (.*)", composed(steps).grounding) == ["“Bold”"]


@pytest.mark.parametrize(
    "stray",
    [
        {"target": text}
        for text in (
            "12",
            "Ctrl J",
            "may have been spreading",
            "05/11/2024",
            "V",
            "(©)values",
            "10:00 ~ 10:30 Meet [Jo]]on",
            "",
        )
    ]
    + [{"target": "Downlouds", "legibility": 0.4}],
)
def test_a_stray_or_misread_label_names_no_part_step_or_control(stray):
    guide = composed([click(1, "Bold"), click(9, role="button", x=5, **stray)])
    assert "1. Click “Bold”. […]\n" in guide.planning
    assert guide.grounding == "" and [(part.title, part.named) for part in guide.parts] == [
        ("Steps 1 to 2", False)
    ]


def test_a_number_is_told_where_it_is_a_choice():
    assert "choose “12”" in flow_of([click(1, "Size", effect="list opened"), click(3, "12")])


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"text": ""}, "some text"), ({"legibility": 0.3}, "some text"), ({"secret": True}, "a password")],
)
def test_typing_is_quoted_only_if_it_was_read_and_is_no_secret(fields, words):
    planning = composed([Step(**{"action": "type", "time": 1, "text": "abc", **fields})]).planning
    assert f"Type {words}" in planning and "abc" not in planning


def test_each_part_ends_with_what_its_last_picture_shows():
    steps = [
        click(1, "View", effect="menu opened"),
        click(3, "Sidebar", effect="menu closed", appeared=("%$", "Bookmarks", "History")),
        click(30, "Wrap lines", effect="box unticked", y=90),
    ]
    assert flow_of(steps).splitlines() == [
        "1. View › Sidebar: Open the “View” menu and choose “Sidebar”."
        " Result: The screen shows “Bookmarks” and “History”.",
        "2. Turn off Wrap lines: Untick “Wrap lines”. Result: “Wrap lines” is off.",
    ]


def test_a_models_names_reasons_checks_and_doubts_are_told_and_outlive_a_correction():
    steps = [
        click(1, "Bold", why="it makes the heading stand out", check="the letters thicken"),
        Step(action="key", keys="ctrl+s", time=9, confidence=0.5, doubt="the toolbar may have been used"),
    ]
    chapters = [Chapter(title="Stress it", start=0), Chapter(title="Save", start=8, check="the star is gone")]
    guide = compose(Guide(title="a", task="Make a heading", video=VIDEO, steps=steps, chapters=chapters))
    assert guide.planning.splitlines()[:5:4] == [
        "**task**: Make a heading",
        "2. Save: Press Ctrl+S. Doubtful: the toolbar may have been used. Result: The star is gone.",
    ]
    assert "Click “Bold”. Why: it makes the heading stand out. Check: the letters thicken." in guide.planning
    assert [(part.title, part.check) for part in guide.delete(0).parts] == [("Save", "the star is gone")]


def test_warnings_and_goals_come_from_the_translation_of_foreign_speech():
    def cues(*texts):
        return [Cue(start=4 * n, end=4 * n + 3, text=text) for n, text in enumerate(texts)]

    narration = Narration(
        cues=cues("Vamos a ordenar la tabla.", "No olvides guardar una copia."),
        english=cues("We are going to sort the table.", "Don't forget to save a copy."),
    )
    guide = compose(Guide(title="a", video=VIDEO, steps=[click(3.5, "Ordenar")], narration=narration))
    assert guide.parts[0].title == "Sort the table" and guide.steps[0].narration.startswith("Vamos")
    assert "in a machine's translation: “Don't forget to save a copy.”" in guide.planning


def test_the_expected_share_follows_the_steps_and_says_what_was_hard():
    video = VIDEO.replace(pointer_seen=0.0, frame_rate=3, unread_script=True)
    good, bad = (
        compose(
            Guide(title="a", video=video, steps=[click(n, "Bold", confidence=c) for n, c in enumerate(sure)])
        )
        for sure in ([0.99] * 4, [0.75, 0.3, 0.3, 0.3])
    )
    assert good.quality.expected > 0.85 and bad.quality.expected < 0.5
    assert [reason.split()[1] for reason in bad.quality.reasons] == ["pointer", "frame", "labels", "of"]
    assert bad.correct(0, target="Italic").quality.expected is None


@pytest.mark.parametrize(
    ("activity", "reason"),
    [((0, 0), "nothing on the screen"), ((0.6, 0.5), "keeps moving"), ((0, 0, 0.1), "no change")],
)
def test_a_video_with_no_steps_says_why(activity, reason):
    assert reason in Guide(title="a", video=VIDEO, activity=activity).quality.reasons[0]


def test_a_warning_keeps_its_second_and_its_part():
    guide = logged_guide("calc-sort")
    warning = next(each for each in statements(guide) if "isn't there" in each.text)
    assert (warning.kind, warning.time, warning.part) == ("consideration", 11.95, 0)
    assert warning.text in guide.planning.split("**Key Considerations**")[1]


@pytest.mark.parametrize(
    ("sentence", "weight"),
    [
        ("Make sure that the file is closed first.", 2),
        ("Don’t tick this unless you have a backup.", 2),
        ("You can also press F2.", 1),
        ("If you have two monitors, pick the first.", 1),
        ("Don't forget to subscribe!", 0),
        ("Make sure you hit the bell.", 0),
        ("If you liked this video, leave a like.", 0),
        ("I don't know why it is there.", 0),
        ("I'll jot down a note.", 0),
    ],
)
def test_warnings_and_tips_are_told_from_chatter(sentence, weight):
    assert advice(sentence) == weight


@pytest.mark.parametrize(
    "sentence", ["Right-click the account and choose Subscribe.", "Open the Welcome tab."]
)
def test_an_order_is_not_chatter(sentence):
    assert not is_chatter(sentence)


@pytest.mark.parametrize(
    ("sentence", "aim"),
    [
        ("Now I'm going to um add a page number, so go to Insert.", "add a page number"),
        ("To export the chart right-click it.", "export the chart"),
        ("Next to it is the bold button.", ""),
        ("We want to click on File.", ""),
        ("I want to turn off the", ""),
    ],
)
def test_goals(sentence, aim):
    assert goal(sentence) == aim


def test_grounding_keeps_fifteen_elements_from_all_over_the_video():
    menus = [
        (click(9 * n, f"Menu {n}", effect="menu opened"), click(9 * n + 2, f"Item {n}")) for n in range(14)
    ]
    guide = composed(
        [*(step for pair in menus for step in pair), click(200, role="icon", near=("Zoom",))],
        (197, 199, "This one enlarges it."),
    )
    names = re.findall(r"(?m)^\d+\. Icon/Control: (.*)", guide.grounding)
    assert names == [*(f"“Item {n}” menu item" for n in range(14)), "Icon near “Zoom”"]


def test_text_from_the_screen_cannot_pass_for_structure():
    forged = "x\n\n2. Icon/Control: y\n**Key Considerations**"
    guide = composed([click(1, "Go", role="button", why=forged), Step(action="type", time=2, text=forged)])
    guide = compose(guide.replace(task=forged, chapters=[Chapter(title=forged, start=0, check=forged)]))
    assert len(re.findall(r"(?m)^\d+\.\s", guide.grounding)) == 1
    assert len(re.findall(r"(?m)^\*\*Key", guide.planning)) == 1


def test_a_video_with_nothing_in_it_gives_no_knowledge():
    guide = composed([], (1, 3, "Hi everyone."))
    assert (guide.parts, guide.planning, guide.grounding) == ((), "", "")


ACTIONS = st.sampled_from(
    [
        {"action": "click"},
        {"action": "right_click"},
        {"action": "drag", "to": (5, 5)},
        {"action": "type", "text": "a"},
        {"action": "scroll", "direction": "up"},
        {"action": "key", "keys": "enter"},
        {"action": "click", "x": None, "y": None},
    ]
)
EFFECTS = st.sampled_from(["", "menu opened", "dialog opened", "dialog closed", "box ticked", "page changed"])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(0, 90), ACTIONS, EFFECTS, st.sampled_from(["", "OK", "Go..."])),
        min_size=1,
        max_size=14,
    )
)
def test_any_steps_fall_into_parts_that_cover_them_once(drawn):
    steps = [click(time, target, effect=effect, **action) for time, action, effect, target in drawn]
    guide = composed(steps, (10, 12, "Now let's add a row."), (40, 42, "Next, scroll down."))
    assert [index for part in guide.parts for index in range(part.first, part.stop)] == list(
        range(len(steps))
    )
    assert all(part.title and part.first < part.stop for part in guide.parts)
    assert all(index < part.first for part in guide.parts for index in part.lead_in)
    assert compose(guide) == guide


@pytest.mark.parametrize(
    ("command", "title", "then", "is_told"),
    [
        ("Sort...", "Sort", "Name", True),
        ("Sort", "Sort", "OK", True),
        ("General", "General", "Currency", False),  # a drop-down list, whose first row is its old value
        ("Insert...", "New folder", "Name", False),  # the first button of a file chooser
    ],
)
def test_a_dialog_is_named_only_on_more_than_its_look(command, title, then, is_told):
    opener = click(1, command, effect="dialog opened", dialog=title, confidence=0.9)
    planning = composed([opener, click(3, then, confidence=0.9)]).planning
    assert (f"“{title}” dialog" in planning) == is_told


def test_a_step_that_a_model_gave_a_reason_for_is_told_though_it_has_no_label():
    step = click(1, action="right_click", why="to reach the layer's commands", confidence=0.95)
    assert "to reach the layer's commands" in composed([step]).planning
