"""The Browser and the Editor, in JupyterLab in a real browser."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

import guidelab as gl
from guidelab.api.editing import Draft
from guidelab.bench.scoring import Score, compare
from guidelab.bench.suite.stage import wait_for
from guidelab.core.errors import GuidelabError
from guidelab.core.input_log import InputLog
from guidelab.core.pictures import decode, read_picture
from guidelab.knowledge.guide import Guide
from guidelab.video.frames import frames, probe
from guidelab.views.film import whole_film
from tests.support.lab import notebook_page, run_cell
from tests.views.clock import HOSTILE, clock_guide, time_shown

SLIDER = """
from pathlib import Path
from guidelab.video.activity import activity_of
from guidelab.video.frames import probe
from guidelab.views.keyframes import threshold_slider
threshold_slider(activity_of(probe(Path("clock.mp4"))))
"""


@pytest.fixture
def guide(tmp_path):
    return clock_guide(tmp_path)


def test_in_jupyterlab(guide, tmp_path):
    cells = [
        "import guidelab as gl\nguide = gl.Guide.load('guide')\ngl.Browser(guide)",
        "gl.Editor(guide)",
        SLIDER,
    ]
    with notebook_page(tmp_path, cells) as page:
        run_cell(page, 0)
        browse(page, page.locator(".gl-player"))
        run_cell(page, 1)
        edit(page, page.locator(".gl-player:has(form)"), guide)
        run_cell(page, 2)
        page.locator(".widget-readout").fill("1%")
        page.keyboard.press("Enter")
        page.get_by_text("more than 1% of the picture").wait_for()
        assert page.locator(".jp-Cell").count() == 3 and page.evaluate("window.hacked") is None


def expect_frame(player, time):
    """The picture itself tells its time."""
    expect(player.locator("output")).to_contain_text(f"{time:.2f} s")
    expect(player.locator("video")).to_have_js_property("seeking", False)
    expect(player.locator("video")).to_have_js_property("readyState", 4)
    # A browser ends its seek a moment before it paints the frame.
    assert wait_for(lambda: abs(time_shown(decode(player.locator("video").screenshot())) - time) <= 0.01, 10)


def browse(page, player):
    expect_frame(player, 1.0)
    assert HOSTILE in player.locator(".gl-list").inner_text()
    player.locator(".gl-track [data-step='1'] circle").click()
    expect_frame(player, 4.2)  # it played the step, and stopped after it
    for key, time in ("ArrowRight", 4.3), ("ArrowLeft", 4.2), ("Shift+ArrowLeft", 3.2):
        page.keyboard.press(key)
        expect_frame(player, time)
    # A seek that closely follows another must not leave the first one's picture.
    for keys, time in [(["ArrowRight"] * 2, 3.4), (["ArrowLeft"] * 2, 3.2)] * 15:
        for key in keys:
            page.keyboard.press(key)
        expect_frame(player, time)
    for doubtful in "2", "4", "2":
        page.keyboard.press("n")
        expect(player.locator("[role=option][aria-selected=true]")).to_have_attribute("data-step", doubtful)


def edit(page, player, guide):
    status, rows = player.locator("p[role=status]"), player.locator("[role=option]")
    field, button = (
        lambda name, tag=tag: player.locator(f"{tag}[name={name}]") for tag in ("form ", "button")
    )

    def saved():
        button("save").click()
        expect(status).to_contain_text("Saved to")
        return Guide.load(guide.folder).steps

    # Next keeps an edit, and a double click deletes one step.
    expect_frame(player, 1.0)
    field("target").fill("Ansicht")
    button("next").click()
    expect(field("target")).to_have_value("Second")
    button("delete").dblclick(delay=100)
    expect(status).to_contain_text("Deleted step 2")

    # Running the cell again keeps what is not saved yet.
    run_cell(page, 1)
    expect(status).to_contain_text("your edits from before")
    expect(rows).to_have_count(4)

    # A new step that is filled in is saved as a new step, once its keys are keys.
    expect_frame(player, 1.0)
    button("add").click()
    field("keys").fill("banana+")
    field("time").fill("2.5")
    button("save").click()
    expect(status).to_contain_text("Mend it")
    field("keys").fill("Ctrl+S")
    assert [step.keys or step.target for step in saved()[:3]] == ["Ansicht", "ctrl+s", "Third"]

    # After a save too, the cell can be run again with its old variable.
    run_cell(page, 1)
    expect(status).to_have_text("")
    expect(rows).to_have_count(5)
    expect_frame(player, 1.0)
    player.focus()
    for key in "n", "y":
        page.keyboard.press(key)
    expect(status).to_contain_text("Step 3 is right")

    # Pointing at the picture adds a step at the frame that is shown.
    player.scroll_into_view_if_needed()
    rail, picture = player.locator(".gl-rail").bounding_box(), player.locator("video").bounding_box()
    page.mouse.click(rail["x"] + rail["width"] * 0.605, rail["y"] + rail["height"] - 8)
    page.keyboard.press("ArrowRight")
    expect_frame(player, 6.1)
    page.mouse.click(picture["x"] + picture["width"] * 0.75, picture["y"] + picture["height"] * 0.8)
    expect(status).to_contain_text("Added step 4")

    # Dragging moves a step in time, past another, and its pictures follow.
    badge = player.locator(".gl-track [data-step='0'] circle").bounding_box()
    x, y = badge["x"] + badge["width"] / 2, badge["y"] + badge["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + rail["width"] * 0.3, y, steps=3)
    page.mouse.up()
    expect(status).to_contain_text("Corrected step 2")
    _, moved, confirmed, added, *_ = saved()
    assert (moved.target, moved.time) == ("Ansicht", pytest.approx(4, abs=0.05))
    assert 3 <= time_shown(read_picture(guide.folder / moved.before)) <= 4.05
    assert not confirmed.doubtful and (added.action, added.time) == ("click", 6.1)
    assert added.point == pytest.approx((480, 288), abs=2)

    button("truth").click()
    expect(status).to_contain_text("marks 1 doubtful step as unsure")
    truth = InputLog.read(guide.folder.with_name("clock.truth.json"))
    assert Score.of(compare(Guide.load(guide.folder).steps, truth)) == Score(
        found=5, true=5, matched=5, right=5
    )


def test_a_step_that_a_model_doubted_can_be_confirmed(guide):
    draft = Draft(guide.replace(steps=[guide.steps[0].replace(doubt="It may be a hover.")], parts=()))
    draft.correct(0, {})
    assert not draft.guide.steps[0].doubtful


def test_undo_reaches_back_past_a_save(guide):
    draft = Draft(guide)
    draft.delete(0)
    draft.save()
    assert draft.undo() and not draft.is_saved
    draft.save()
    restored = Guide.load(guide.folder)
    assert len(restored.steps) == 5 and restored.picture(restored.steps[0].before)
    assert Draft(restored).is_saved


def test_a_truth_file_holds_no_secret_and_replaces_no_other(guide, tmp_path):
    editor = gl.Editor(guide.add(action="type", text="••••••••", secret=True, time=9.5))
    assert editor.save_truth() == editor.save_truth()
    assert "text" not in json.loads(editor.save_truth().read_text())["actions"][-1]
    (theirs := tmp_path / "clock.truth.json").write_text('{"width": 640, "actions": []}')
    with pytest.raises(GuidelabError, match="is not replaced"):
        editor.save_truth(theirs)
    assert editor.save_truth().parent == guide.folder and InputLog.read(theirs).actions == ()


def test_a_video_that_has_moved_is_named(guide, tmp_path):
    moved = (tmp_path / "clock.mp4").rename(tmp_path / "moved.mp4")
    assert gl.Browser(guide).video is None
    assert gl.Browser(guide, moved).video == gl.Browser(guide).video == moved
    with pytest.raises(GuidelabError, match="is not the video of this guide"):
        gl.Browser(guide, gl.demo_video())


@pytest.mark.parametrize(("name", "written"), [("clock.mkv", {}), ("clock.mp4", {"offset": 7.0})])
def test_what_browsers_cannot_play_is_converted_with_its_times(tmp_path, name, written):
    guide = clock_guide(tmp_path, name, **written)
    film = whole_film(guide, probe(tmp_path / name))
    times = np.array([(frame.time, time_shown(frame.picture())) for frame in frames(probe(film))][:-1])
    assert film.name != name and len(times) == 100 and times[:, 0] == pytest.approx(times[:, 1], abs=0.002)


def test_without_a_kernel_the_steps_are_listed(guide):
    assert "Second" in gl.Browser(guide)._repr_mimebundle_()[0]["text/html"]
    assert "no steps" in gl.Editor(guide.replace(steps=(), parts=()))._repr_mimebundle_()[0]["text/html"]
