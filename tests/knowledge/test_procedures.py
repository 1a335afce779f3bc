"""Compiling guides into procedures, and binding instructions to them."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import guidelab as gl
from guidelab.core.errors import GuidelabError
from guidelab.knowledge.guide import Guide, Source, Step
from guidelab.knowledge.procedures import bind, call_of
from guidelab_dev.benchmarks.binding import DATA, Case, judge, read_cases
from tests.support.guides import illustrated_guide

PIECES = "write and \" ' not a.txt 3 it , . : save as 文 called of to"


@pytest.fixture(scope="module")
def guides(tmp_path_factory):
    writer = illustrated_guide("writer-replace", tmp_path_factory.mktemp("guide") / "writer")
    return {"mousepad": gl.learn(gl.demo_video()), "writer": writer.replace(steps=writer.steps[:7])}


@pytest.fixture(scope="module")
def taught(guides):
    def made(title, *steps):
        steps = [Step(time=3 * at, **step) for at, step in enumerate(steps)]
        return Guide(title=title, video=Source(name=title), steps=steps).procedures

    def click(target, effect, action="click"):
        return {"action": action, "x": 50, "y": 200, "target": target, "effect": effect}

    return {name: guide.procedures for name, guide in guides.items()} | {
        "toolbar": made("Hide the toolbar", click("View", "menu opened"), click("Toolbar", "box unticked")),
        "calc": made(
            "Add a total",
            {"action": "click", "x": 500, "y": 230, "role": "cell", "effect": "cell selected"},
            {"action": "type", "text": "=SUM(D2:D25)"},
        ),
        "comment": made(
            "Add a comment",
            click("", "menu opened", "right_click") | {"role": "cell"},
            click("Add Comment...", "dialog opened"),
            {"action": "type", "text": "Check this"},
            click("OK", "dialog closed"),
        ),
        "account": made(
            "Add a signature to your emails",
            click("Tools", "menu opened"),
            click("Settings", "dialog opened"),
            {"action": "type", "text": "Best wishes"},
            {"action": "key", "keys": "enter"},
            click("OK", "dialog closed") | {"role": "button"},
        ),
        "endings": made(
            "Show line endings",
            click("Preferences", "dialog opened") | {"narration": "Open this window."},
            click("Show line endings", "box ticked") | {"role": "check box"},
        ),
        "address": made(
            "Set the sender",
            click("Settings", "dialog opened"),
            click("Email address", "field focused") | {"role": "field"},
            {"action": "type", "text": "me@example.org"},
            click("OK", "dialog closed"),
        ),
        "table": made(
            "Insert a table with rows and columns",
            click("Insert Table...", "dialog opened"),
            click("Rows", "field focused") | {"role": "field"},
            {"action": "type", "text": "6"},
            click("OK", "dialog closed"),
        ),
        "rename": made(
            "Rename a sheet",
            click("Sheet1", "menu opened", "right_click"),
            click("Rename...", "dialog opened"),
            {"action": "type", "text": "Costs", "target": "Name"},
            click("OK", "dialog closed"),
            click("Save", "") | {"role": "button"},
        ),
        "files": made(
            "Delete a file", click("old.txt", "menu opened", "right_click"), click("Delete", "menu closed")
        )
        + made(
            "Create a folder",
            click("File", "menu opened"),
            click("Create Folder...", "dialog opened"),
            {"action": "type", "text": "Photos"},
            click("Create", "dialog closed"),
        ),
    }


def test_a_guide_has_a_procedure_for_each_thing_that_it_teaches(taught):
    procedures = {procedure.name: procedure for procedure in taught["mousepad"]}
    assert {"line-numbers", "word-wrap", "saving-note"} <= set(procedures)
    stages = [str(stage) for stage in call_of(taught["mousepad"], "saving-note", {"name": "a.txt"}).stages]
    assert stages == ["click “File”", "click “Save As...”", "set “Name:” to <name>", "press enter"]


def test_a_control_that_the_video_only_shows_is_set_before_the_commit(taught):
    (call,) = bind('Replace the word "cat" with "dog", whole words only', taught["writer"]).calls
    assert list(call.values.values()) == ["cat", "dog", "on"]
    labels = [stage.locator.label for stage in call.stages]
    assert labels.index("Whole words only") < labels.index("Replace All") and "Match case" not in labels


@pytest.mark.parametrize(
    ("guide", "instruction", "values"),
    [
        ("mousepad", 'Write "Buy milk" and save the note', [["Buy milk"], []]),
        ("mousepad", "Write Buy milk and save it as list.txt", [["Buy milk"], ["list.txt"]]),
        ("mousepad", "Write “don't print it, and stop”.", [["don't print it, and stop"]]),
        ("mousepad", "Turn on line numbers but not word wrap", [["on"], ["off"]]),
        ("mousepad", "Turn off line numbers and word wrap", [["off"], ["off"]]),
        ("mousepad", "My lines are too long. Please turn on word wrap.", [["on"]]),
        ("writer", "Use broth instead of stock", [["stock", "broth"]]),
        ("writer", "Substitute dog for cat", [["cat", "dog"]]),
        ("writer", "Replace leeks with kale and oil with ghee", [["leeks", "kale"], ["oil", "ghee"]]),
        ("calc", "Put the total of C2:C9 in C10", [["C10", "C2:C9"]]),
        ("calc", "Sum C2:C9 in C10 so that they stand out, and save", [["C10", "C2:C9"], []]),
        ("comment", 'Add the comment "late" to C3', [["C3", "late"]]),
        ("toolbar", "Don't hide the toolbar", [["on"]]),
        ("toolbar", "No toolbar, please", [["off"]]),
        ("files", "Get rid of draft.odt", [["draft.odt"]]),
        ("files", "I need a folder called Tax 2026", [["Tax 2026"]]),
        ("files", 'Add a folder for my Receipts. Call it "Receipts".', [["Receipts"]]),
        ("account", 'Set my signature to "Yours"', [["Yours"]]),
        ("files", "I never open a.txt any more. Delete it.", [["a.txt"]]),
        ("files", "Create a named folder called Tax", [["Tax"]]),
        ("table", "Insert a table with 3 rows", [["3"]]),
        ("files", "Make A Folder Called Tax", [["Tax"]]),
        ("files", "make a folder and call it just Tax", [["Tax"]]),
        ("rename", "Rename the sheet Old To Costs", [["Old", "Costs"]]),
        ("rename", "Rename the sheet Old to This Week", [["Old", "This Week"]]),
        ("rename", "The sheet called Old, rename it to New", [["Old", "New"]]),
        ("rename", "The sheet still says Old. Rename it Fresh.", [["Old", "Fresh"]]),
        ("address", "Set the email address to you@example.org", [["you@example.org"]]),
    ],
)
def test_values_go_where_the_instruction_puts_them(taught, guide, instruction, values):
    binding = bind(instruction, taught[guide])
    assert [list(call.values.values()) for call in binding.calls] == values, binding


@pytest.mark.parametrize(
    ("guide", "instruction", "left"),
    [
        ("mousepad", "Number the lines and make the font bigger", "bigger"),
        ("mousepad", "Save it as a.txt and print it", "print"),
        ("mousepad", "Whatever you do, don't save this as a.txt", "don't"),
        ("mousepad", "Turn on word wrap for Python files only", "Python"),
        ("calc", "Put the total of the Units column in C7 and save", "column"),
        ("files", "Don't delete a.txt", "Don't"),
        ("files", 'Make a folder "Tax" and move a.txt into it', "move"),
        ("toolbar", "Take out the toolbar", "out"),
        ("files", "Create a folder called Tax. Its owner is Ann.", "Ann"),
        ("writer", "Replace year with season and double space the document", "double"),
        ("mousepad", "Save it as a.txt in Documents", "Documents"),
        ("writer", "Replace the first cat with dog", "first"),
        ("files", "Create a file called a.txt", "file"),
        ("files", "Create 3 folders", "3"),
        ("files", "Copy draft.odt", "Copy"),
        ("files", "Delete the oldest file", "oldest"),
        ("mousepad", 'Replace every "draft" with "plan"', "every"),
        ("mousepad", "Number the pages", "pages"),
        ("toolbar", "Hide my sidebar", "sidebar"),
        ("files", "Delete the line in a.txt", "line"),
        ("files", "Delete a.txt from my shopping basket", "shopping"),
        ("writer", "Replace cat with dog later", "later"),
        ("writer", "Replace cat with dog in my other files", "other"),
        ("endings", "Give it Windows line endings", "Windows"),
        ("address", "Set the email address as coming", "coming"),
    ],
)
def test_a_word_with_no_place_is_a_refusal_that_names_it(taught, guide, instruction, left):
    binding = bind(instruction, taught[guide])
    assert not binding.calls and left in binding.leftover and left in binding.refusal, binding


@pytest.mark.parametrize(
    ("guide", "instruction"),
    [
        ("table", "Insert 3 rows"),
        ("writer", "Replace cat with dog, it is only the first one"),
        ("writer", "Replace cat with dog. It's case-sensitive."),
        ("writer", "replace text box with field"),
        ("files", "Delete a.txt, which means moving it to the trash"),
        ("rename", "Who renamed the sheet Old to New?"),
        ("rename", "Rename the sheet Old to match its title"),
        ("table", "Insert a table 2 rows deeper"),
        ("writer", "find out how many times jacket appears"),
        ("writer", "Replace cat with dog in the selection"),
        ("rename", "Rename the sheet Old to New, but don't save"),
    ],
)
def test_another_job_in_the_same_words_is_refused(taught, guide, instruction):
    assert not bind(instruction, taught[guide]).calls


def test_a_setting_is_not_asked_for_by_a_word_that_is_also_an_action(taught):
    assert bind('Label the mail "Important"', taught["account"]).refusal


def test_an_enter_that_leaves_its_dialog_open_is_not_repeated(taught):
    (procedure,) = taught["account"]
    assert "press enter" not in map(str, procedure.stages)
    assert str(procedure.stages[-1]) == "click “OK”"


def test_the_videos_own_value_is_never_used_unasked(taught):
    assert "needs a value" in bind("Create a folder", taught["files"]).refusal
    assert "needs a value" in bind("Delete a file", taught["files"]).refusal


def test_a_word_such_as_everywhere_is_no_value(taught):
    assert bind("We say partner instead of client. Replace it everywhere.", taught["writer"]).refusal


def test_saving_alone_does_not_pass_for_a_task_that_a_remark_holds(taught):
    assert bind("The printer wants this list in capitals. Change it and save.", taught["mousepad"]).refusal


@pytest.mark.parametrize("aside", [" without touching the original", ". The original has to stay as it is."])
def test_words_that_were_passed_over_leave_saving_in_doubt(taught, aside):
    binding = bind(f'Write "Tea"{aside}', taught["mousepad"])
    assert binding.refusal or binding.saves is None


def test_an_order_not_to_save_is_kept(taught):
    binding = bind('Replace "draft" with "plan". Do not save.', taught["writer"])
    assert (len(binding.calls), binding.saves) == (1, False)
    assert bind('Replace "draft" with "do not save"', taught["writer"]).saves is True


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=12))
def test_any_words_give_calls_or_a_refusal(taught, words):
    binding = bind(" ".join(words), taught["mousepad"])
    assert bool(binding.calls) != bool(binding.refusal)


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("wrap", {}, "Choose from .*word-wrap"),
        ("word-wrap", {"wrap": "on"}, "no value called 'wrap'"),
        ("word-wrap", {"word-wrap": "maybe"}, "on or off"),
        ("saving-note", {}, "needs a value for name"),
    ],
)
def test_a_call_by_name_is_checked(taught, name, values, message):
    with pytest.raises(GuidelabError, match=message):
        call_of(taught["mousepad"], name, values)


def test_the_benchmark_tells_right_from_refused_and_wrong(taught):
    assert sum(len(read_cases(file)) for file in DATA.glob("*.jsonl")) > 300
    case = Case(id="1", video="v", kind="k", expect={"fields": {"Find": "cat", "Replace": "dog"}})
    said = ["Replace cat with dog", "Replace dog with cat", "Translate cat"]
    assert [judge(case, bind(each, taught["writer"])).verdict for each in said] == [
        "right",
        "wrong",
        "refused",
    ]


def test_the_benchmark_holds_named_calls_to_their_slots(taught):
    calls = [{"name": "rename-sheet", "values": {"item": "Old", "name": "Fresh"}}]
    case = Case(id="1", video="v", kind="k", calls=calls)
    said = ["Rename the sheet Old to Fresh, and save", "Rename the sheet Fresh to Old"]
    assert [judge(case, bind(each, taught["rename"])).verdict for each in said] == ["right", "wrong"]


def test_show_lists_procedures_and_words_left_over(guides):
    def show(*arguments):
        command = [sys.executable, "-m", "guidelab", "show", guides["mousepad"].folder, *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    shown = show("Turn on word wrap and print it")
    assert "name (file): required" in shown and "Left over: print" in shown
    assert "word-wrap" in [each["name"] for each in json.loads(show("--json"))["procedures"]]
