import shutil

import pytest
from playwright.sync_api import sync_playwright

from guidelab.core.narration import Cue, Narration
from guidelab.knowledge.compose import compose
from guidelab.knowledge.guide import Guide, Source
from guidelab.views import guide as views
from guidelab.views.guide import write_report
from guidelab.views.widgets import Browser, Editor
from tests.support.guides import illustrated_guide

HOSTILE = '</svg></title>"><img src=x onerror="window.hacked=1"><script>window.hacked=1</script>{{ 7*7 }}'


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUIDELAB_HOME", str(tmp_path_factory.mktemp("home")))
        return illustrated_guide("mousepad-save", tmp_path_factory.mktemp("guide"))


@pytest.fixture
def guide(original, tmp_path):
    return original.replace(activity=(0, 0.1, 0.5, 0)).save(tmp_path / "guide")


def test_the_report_in_a_browser(guide, tmp_path):
    step = guide.steps[0].replace(target=HOSTILE, text=HOSTILE, narration=HOSTILE, effect=HOSTILE)
    narration = Narration(cues=[Cue(start=0, end=1, text=HOSTILE)])
    video = guide.video.replace(name=HOSTILE, url="javascript:window.hacked=1")
    guide = compose(
        guide.replace(title=HOSTILE, steps=[step, *guide.steps[1:]], narration=narration, video=video)
    )
    report = write_report(guide, tmp_path / "alone")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [report.as_uri()]
        assert page.evaluate("window.hacked") is None
        assert page.title() == page.inner_text("h1") == HOSTILE
        assert page.locator("a[href^=javascript]").count() == 0
        assert page.locator(".gl-step").count() == 13
        assert page.locator(".gl-gallery use").count() == 14
        assert page.evaluate(
            "[...document.querySelectorAll('use')].every(use => use.getBBox().width == 1280)"
        )
        assert "choose “Word Wrap”" in page.inner_text("#planning")
        assert page.locator("#grounding use").count() == guide.grounding.count("Icon/Control")
        # The box is on the target, both zoomed and after a click has shown the whole screen.
        before = page.locator("#step-3 figure svg").first
        for zoomed in (True, False):
            left, top, width, _ = map(float, before.get_attribute("viewBox").split())
            outer, box = before.bounding_box(), before.locator("rect").last.bounding_box()
            scale = width / outer["width"]
            x, y = box["x"] + box["width"] / 2 - outer["x"], box["y"] + box["height"] / 2 - outer["y"]
            assert (left + x * scale, top + y * scale) == pytest.approx((531, 214), abs=2)
            assert (width < 1280) == zoomed
            before.click()


def test_each_picture_is_embedded_once(guide):
    pictures = sum(guide.picture(name).stat().st_size for name in guide.pictures)
    assert pictures < write_report(guide, guide.folder).stat().st_size < pictures * 4 / 3 + 80_000


def test_a_long_guide_stays_small(guide, monkeypatch):
    steps = [
        step.replace(time=40 * n + step.time, end=40 * n + step.end)
        for n in range(77)
        for step in guide.steps
    ]
    long = compose(guide.replace(steps=steps, video=guide.video.replace(duration=3100)))
    assert write_report(long, long.folder).read_text(encoding="utf-8").count('id="step-') == 1001
    assert "first 30 of 1,001 steps" in long._repr_html_()
    whole = len(guide._repr_html_())
    monkeypatch.setattr(views, "IN_A_CELL", 100_000)
    assert len(guide._repr_html_()) < whole / 3


def test_a_report_is_written_again_only_if_it_would_differ(guide):
    def written(guide):
        return write_report(guide, guide.folder).stat().st_ino

    report, first = guide.folder / "report.html", written(guide)
    whole = report.read_bytes()
    assert written(Guide.load(guide.folder)) == first
    report.write_bytes(whole[:-200])
    written(guide)
    assert report.read_bytes() == whole
    shutil.copy(guide.picture(guide.steps[1].after), guide.picture(guide.steps[0].before))
    written(guide)
    assert len(report.read_bytes()) < len(whole) - 5000
    written(guide.replace(title="Another title"))
    assert b"Another title" in report.read_bytes()


def test_guides_without_pictures_or_steps(guide):
    shutil.rmtree(guide.folder / "pictures")
    assert "Word Wrap" in guide._repr_html_()
    empty = Guide(title="Empty", video=Source(name="a.mp4"))
    assert "No steps were found" in empty._repr_html_()
    imported = empty.replace(annotator="imported", planning="**Flow**\nSort it.")._repr_html_()
    assert "<b>Flow</b>" in imported and "No steps" not in imported
    assert "no steps" in Editor(empty).picture.value


def test_narration_shows_itself():
    assert "&lt;script&gt;" in Narration(cues=[Cue(start=61, end=62, text=HOSTILE)])._repr_html_()
    assert "No narration" in Narration()._repr_html_()


def test_the_browser_goes_from_step_to_step(guide):
    browser = Browser(guide)
    back, forward, _ = browser.children[0].children
    for button in (back, forward, forward, forward, back):
        button.click()
    assert browser.choice.index == 2
    assert "<b>Click “Line Numbers”</b>" in browser.picture.value


def test_the_editor_corrects_adds_deletes_and_saves(guide):
    write_report(guide, guide.folder)
    editor = Editor(guide)

    def press(button, **values):
        for name, value in values.items():
            editor.fields[name].value = value
        editor.buttons[button].click()

    press("Delete")
    press("Correct", target="Ansicht")
    press("Add as new", action="key")
    assert "needs `keys`" in editor.status.value
    press("Add as new", action="key", keys="ctrl+s", time=38.0)
    press("Add as new", time=99.0)
    assert "past the end" in editor.status.value
    press("Delete")
    press("Undo")
    editor.choice.index = 1
    assert not Guide.load(guide.folder).corrected
    press("Save", target="Zeilen")  # typed, but not yet applied
    saved = Guide.load(guide.folder)
    assert saved.corrected and len(saved.steps) == 13
    assert [saved.steps[0].target, saved.steps[1].target, saved.steps[-1].keys] == [
        "Ansicht",
        "Zeilen",
        "ctrl+s",
    ]
    assert saved.steps[0].box == guide.steps[1].box and saved.steps[-1].point is None
    assert "Ansicht" in (guide.folder / "report.html").read_text(encoding="utf-8")
    press("Undo")
    press("Save")
    assert Guide.load(guide.folder).steps[1].target == "Line Numbers"
