"""The follower and the baseline on a real Mousepad, with guides that have the faults of a detector."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import guidelab as gl
from guidelab.agents.follow.controls import is_being_edited
from guidelab.agents.follow.dialogs import close_dialog
from guidelab.agents.follow.policy import Follower
from guidelab.agents.follow.verifying import stays
from guidelab.agents.policy import Briefing
from guidelab.core.elements import Element
from guidelab.core.environment import Observation, Window
from guidelab.core.geometry import Box
from guidelab.envs.appearance import Appearance
from guidelab.envs.virtual import VirtualDesktop
from guidelab.knowledge.compose import compose
from guidelab.knowledge.guide import Guide, Source, Step

SETTINGS = ".config/glib-2.0/settings/keyfile"


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    guide = gl.learn(gl.demo_video(), tmp_path_factory.mktemp("guide") / "mousepad")
    # Some tests spoil this step, so it must be right to begin with.
    at = [step.target for step in guide.steps].index("Document") + 1
    true = {"action": "click", "keys": None, "x": 569, "y": 161, "target": "Word Wrap", "role": "check box"}
    return guide.replace(
        steps=[step.replace(**true) if n == at else step for n, step in enumerate(guide.steps)]
    )


@pytest.fixture
def mousepad(request):
    """At another size and in another theme than the video."""
    look = Appearance(width=1024, height=768, theme="Adwaita-dark", maximized=True)
    with VirtualDesktop(appearance=look, use_tree=getattr(request, "param", True)) as desktop:
        desktop.launch("mousepad", env={"GSETTINGS_BACKEND": "keyfile"})
        yield desktop


def settings(desktop):
    path = desktop.home / SETTINGS
    return path.read_text() if path.exists() else ""


def changed(guide, drop=(), **targets):
    steps = [step for step in guide.steps if (step.keys or step.target) not in drop]
    steps = [step.replace(target=targets.get(step.target.replace(" ", "_"), step.target)) for step in steps]
    return compose(guide.replace(steps=steps))


@pytest.mark.parametrize("mousepad", [True, False], ids=["tree", "pixels"], indirect=True)
def test_the_instructions_values_take_the_place_of_the_videos(mousepad, guide):
    episode = gl.run('Write "Olá, 3 pears" and save the note as fruit.txt', guide, on=mousepad)
    assert episode.done, episode.reason
    assert (mousepad.home / "fruit.txt").read_text() == "Olá, 3 pears"
    assert "word-wrap" not in settings(mousepad)
    assert (episode.folder / episode.turns[0].moment.picture).is_file()


@pytest.mark.parametrize("mousepad", [True, False], ids=["tree", "pixels"], indirect=True)
def test_a_box_that_is_right_is_left_and_can_be_turned_off(mousepad, guide):
    for instruction, state in [("Turn on word wrap", "true")] * 2 + [("Turn word wrap off", "false")]:
        assert gl.run(instruction, guide, on=mousepad).done
        assert f"word-wrap={state}" in settings(mousepad)
    assert "show-line-numbers" not in settings(mousepad)


def test_a_missed_menu_a_misread_letter_and_a_missed_enter_are_survived(mousepad, guide):
    faulty = changed(guide, drop=("Document", "enter"), Word_Wrap="Word Wrop")
    assert gl.run("Turn on word wrap", faulty, on=mousepad).done
    assert "word-wrap=true" in settings(mousepad)
    assert gl.run("Save the note as a.txt", faulty, on=mousepad).done
    assert (mousepad.home / "a.txt").exists()


def test_a_spurious_click_is_survived(mousepad, guide):
    faulty = guide.add(
        action="click", x=430, y=138, target="Search", effect="menu opened", time=15.5, end=15.6
    )
    assert gl.run("Turn on word wrap", faulty, on=mousepad).done
    assert "word-wrap=true" in settings(mousepad)


def test_a_refusal_touches_nothing(mousepad, guide):
    for instruction, guides in [
        ('Save the note with the password "tulip"', guide),
        ('Write "Tea", save it as a.txt and print it', guide),
        ("Turn on word wrap", []),
    ]:
        episode = gl.run(instruction, guides, on=mousepad)
        assert (episode.outcome, len(episode.turns)) == ("gave_up", 1), instruction


def test_what_is_not_done_or_not_seen_is_never_done(mousepad, guide):
    lacking = changed(guide, Word_Wrap="Hyphenation")
    episode = gl.run("Show the line numbers and turn on hyphenation", lacking, on=mousepad)
    assert episode.outcome == "partial" and "Line Numbers” is on" in episode.reason
    assert "cannot find “Hyphenation”" in episode.reason
    # A note with no name cannot be saved without one.
    episode = gl.run('Write "Buy milk" and save the note', guide, on=mousepad)
    assert episode.outcome == "partial" and not list(mousepad.home.glob("Buy*"))


def test_a_command_with_nothing_to_show_is_unverified(mousepad):
    clicks = [
        ("Edit", "menu opened"),
        ("Convert", "submenu opened"),
        ("Strip Trailing Spaces", "menu closed"),
    ]
    steps = [Step(action="click", time=n, target=t, effect=e) for n, (t, e) in enumerate(clicks)]
    guide = Guide(title="Strip trailing spaces", video=Source(name="strip"), steps=steps)
    episode = gl.run("Strip the trailing spaces", guide, on=mousepad)
    assert episode.outcome == "unverified", episode.reason


def test_a_procedure_runs_by_name_and_a_second_text_gets_its_own_line(mousepad, guide):
    for text in ("oat milk", "pay rent"):
        assert gl.run("", guide, do="jot-down-note", values={"text": text}, on=mousepad).done
    assert gl.run("", guide, values={"name": "two.txt"}, on=mousepad).done
    assert (mousepad.home / "two.txt").read_text() == "oat milk\npay rent"


def test_words_with_a_hyphen_are_replaced_whole(mousepad, guide):
    assert gl.run('Write "send to anna-maria today"', guide, on=mousepad).done
    episode = gl.run('Replace "anna-maria" with "bob" and save it as sent.txt', guide, on=mousepad)
    assert episode.done, episode.reason
    assert (mousepad.home / "sent.txt").read_text() == "send to bob today"


def test_a_word_that_shows_twice_is_not_said_to_be_missing(mousepad, guide):
    assert gl.run('Write "apples and pears and apples"', guide, on=mousepad).done
    episode = gl.run('Replace "apples" with "plums"', guide, on=mousepad)
    assert episode.outcome == "gave_up" and "“apples” in several places" in episode.reason


def test_an_item_has_not_gone_just_because_a_status_bar_repeats_its_name():
    item = Element(box=Box(10, 10, 90, 30), text="Projects", source="tree")
    status, picture = item.replace(box=item.box.moved(0, 150)), np.zeros((200, 200, 3), np.uint8)
    assert stays(item, Observation(picture, [item, status]))
    assert not stays(item, Observation(picture, [status]))


def test_a_command_in_a_menu_that_was_open_already_is_run_but_not_confirmed(mousepad):
    x, y = mousepad.observe().named("File").point
    mousepad.perform(gl.Action(action="click", x=x, y=y))
    mousepad.settle()
    steps = [
        Step(action="click", time=1, x=20, y=30, target="File", effect="menu opened"),
        Step(action="click", time=2, x=20, y=60, target="New", effect="menu closed"),
    ]
    guide = Guide(title="Open a new tab", video=Source(name="tabs"), steps=steps)
    episode = gl.run("Open a new tab", guide, on=mousepad)
    assert episode.outcome == "unverified" and "open from the start" in episode.reason, episode.reason
    assert "Seen on the screen" not in episode.reason and "Untitled 2" in mousepad.observe().title


@pytest.mark.parametrize(("height", "is_edited"), [(24, True), (500, False)])
def test_a_name_in_its_editor_is_told_from_the_text_of_a_document(height, is_edited):
    editor = Element(box=Box(10, 10, 200, 10 + height), role="document", value="Receipts", focused=True)
    seen = Observation(picture=np.zeros((600, 800, 3), np.uint8), tree=(editor,))
    assert is_being_edited("Receipts", seen) == is_edited


def test_a_button_that_is_greyed_out_for_a_moment_is_waited_for():
    def screen(is_ready):
        cancel, save = (
            Element(box=Box.sized(left, 500, 80, 30), role="button", text=text, source="tree")
            for left, text in ((600, "Cancel"), (700, "Save"))
        )
        dialog = Window(Box(0, 0, 800, 600), "Save As", "dialog")
        return Observation(picture, tree=(cancel, save.replace(enabled=is_ready)), windows=(dialog,))

    picture, follower = np.zeros((600, 800, 3), np.uint8), Follower(Briefing("Save"))
    follower.first, follower.seen = Observation(picture), screen(is_ready=False)
    closing = close_dialog(follower, accept=True)
    assert next(closing).actions[0].action == "wait"
    follower.seen = screen(is_ready=True)
    assert next(closing).actions[0].target == "Save"


def test_keywords_finds_a_command_and_a_setting_by_their_words(mousepad):
    assert gl.run("Turn on word wrap", [], agent="keywords", on=mousepad).done
    assert "word-wrap=true" in settings(mousepad)
    assert gl.run("Save the file as b.txt", [], agent="keywords", on=mousepad).done
    assert (mousepad.home / "b.txt").exists()


def test_the_command_line_reports_the_outcome(guide):
    def run(*arguments):
        command = [sys.executable, "-m", "guidelab", "run", *arguments, "--guide", guide.folder, "--json"]
        ended = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        return ended.returncode, json.loads(ended.stdout)

    status, episode = run('Write "hello" and save the note as kept.txt')
    assert (Path(episode["folder"]) / "home/kept.txt").read_text() == "hello"
    assert (status, episode["outcome"], episode["app"]) == (0, "done", "mousepad")
    status, episode = run("Show the line numbers", "--dry-run")
    assert (status, episode["outcome"], episode["turns"][0]["performed"]) == (1, "stopped", 0)
