import re
import shutil
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from guidelab.core.narration import Cue, Narration
from guidelab.core.pictures import decode, keep_picture
from guidelab.core.secrets import MASK
from guidelab.core.store import content_key
from guidelab.knowledge.compose import compose
from guidelab.knowledge.guide import Guide, Source, Step
from guidelab.knowledge.paths import note_video
from guidelab.retrieve.candidates import Candidate, Findings
from guidelab.video.frames import frames, probe
from guidelab.views import guide as views
from guidelab.views.film import report_films
from guidelab.views.guide import write_report
from tests.support.guides import illustrated_guide
from tests.support.screencast import write_video
from tests.views.clock import clock_guide, time_shown

HOSTILE = '</svg></title>"><img src=x onerror="window.hacked=1"><script>window.hacked=1</script>{{ 7*7 }}'


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUIDELAB_HOME", str(tmp_path_factory.mktemp("home")))
        return illustrated_guide("mousepad-save", tmp_path_factory.mktemp("guide"))


@pytest.fixture
def guide(original, tmp_path):
    return original.replace(activity=(0, 0.1, 0.5, 0)).save(tmp_path / "guide")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def film_in(report):
    film = report.with_name("film.mp4")
    film.write_bytes(b64decode(re.search(r'video/mp4;base64,([^"]+)', report.read_text(encoding="utf-8"))[1]))
    return list(frames(probe(film)))


def test_the_report_in_a_browser(guide, browser, tmp_path):
    step = guide.steps[0].replace(target=HOSTILE, text=HOSTILE, narration=HOSTILE, effect=HOSTILE)
    narration = Narration(cues=[Cue(start=0, end=1, text=HOSTILE)])
    video = guide.video.replace(name=HOSTILE, url="javascript:window.hacked=1")
    guide = compose(
        guide.replace(title=HOSTILE, steps=[step, *guide.steps[1:]], narration=narration, video=video)
    )
    report = write_report(guide, tmp_path / "alone")
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [report.as_uri()]
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert page.locator("a[href^=javascript]").count() == 0
    assert page.locator(".gl-step").count() == 13
    assert page.locator(".gl-gallery use").count() == page.locator("defs image").count() == 14
    assert "choose “Word Wrap”" in page.inner_text("#planning")
    assert "shopping.txt" in page.inner_text("#procedures")
    assert page.locator("#grounding use").count() == guide.grounding.count("Icon/Control")
    # The mark is on the target, both zoomed and enlarged.
    for picture, zoomed in (
        (page.locator("#step-3 figure svg").first, True),
        (page.locator("dialog svg"), False),
    ):
        left, top, width, _ = map(float, picture.get_attribute("viewBox").split())
        outer, box = picture.bounding_box(), picture.locator("rect").last.bounding_box()
        scale = width / outer["width"]
        x, y = box["x"] + box["width"] / 2 - outer["x"], box["y"] + box["height"] / 2 - outer["y"]
        assert (left + x * scale, top + y * scale) == pytest.approx((531, 214), abs=2)
        assert (width < 1280) == zoomed
        picture.click()
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    assert HOSTILE[:20] in page.inner_text("dialog b") and page.evaluate("window.hacked") is None


def test_on_a_phone_steps_come_first_play_and_enlarge(browser, tmp_path):
    guide = clock_guide(tmp_path)
    page = browser.new_page(viewport={"width": 390, "height": 750}, is_mobile=True, has_touch=True)
    page.goto(write_report(guide, guide.folder).as_uri())
    picture = page.locator("#step-1 figure svg").first
    assert picture.bounding_box()["y"] < 500 and picture.bounding_box()["width"] > 350
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert [card.get_attribute("id") for card in page.locator(".gl-step.gl-doubtful").all()] == [
        "step-3",
        "step-5",
    ]
    assert "are expected to be right" in page.inner_text("body")
    picture.tap()
    assert page.locator("dialog svg").bounding_box()["width"] > 800
    page.get_by_role("button", name="Close").tap()
    page.get_by_label("Play step 3").tap()
    page.get_by_role("button", name="Whole screen").tap()
    page.wait_for_function(
        "video => video.paused && video.currentTime > 6", arg=page.locator("video").element_handle()
    )
    expect(page.locator("dialog b")).to_contain_text("Third")
    assert time_shown(decode(page.locator("video").screenshot())) == pytest.approx(6.2, abs=0.6)


def test_each_minute_has_its_film_and_a_correction_remakes_only_its_own(browser, tmp_path, home):
    guide = clock_guide(tmp_path)
    late = guide.steps[3].replace(time=130, end=130)  # the picture after it shows 7.5 s
    video = guide.video.replace(duration=140, shows_secret=True)
    guide = compose(guide.replace(steps=[*guide.steps[:3], late], video=video))
    write_report(guide, guide.folder)
    report = write_report(guide.delete(0), guide.folder)
    assert len(list(home.glob("cache/films/*/film.mp4"))) == 3
    page = browser.new_page()
    page.goto(report.as_uri())
    for number, end, shown in (3, 131, 7.5), (2, 6, 5.5):
        page.get_by_label(f"Play step {number}").click()
        if number == 3:
            page.get_by_role("button", name="Whole screen").click()
        video = page.locator("video")
        page.wait_for_function(f"v => v.paused && v.currentTime > {end}", arg=video.element_handle())
        assert time_shown(decode(video.screenshot())) == shown
        page.keyboard.press("Escape")


def test_a_deleted_step_leaves_the_cached_films_and_pictures(tmp_path, home, monkeypatch):
    def kept(stage):
        return {file.parent for file in home.glob(f"cache/{stage}/*/*.json")}

    monkeypatch.setattr(views, "PICTURES", 1000 - views.FILM)  # so that the pictures are cut
    guide = clock_guide(tmp_path)
    write_report(guide, guide.folder)
    films, picture = kept("films"), guide.steps[0].before
    cuts = {cut for cut in kept("cuts") if picture in (cut / "name.json").read_text()}
    guide.delete(0).save()
    assert films and cuts and not films & kept("films") and not cuts & kept("cuts")


def test_a_video_with_one_keyframe_gets_one_film(tmp_path):
    guide, video = clock_guide(tmp_path), probe(tmp_path / "clock.mp4")
    guide = guide.replace(steps=[*guide.steps[:4], guide.steps[4].replace(time=130, end=130)])
    assert list(report_films(guide, None, views.FILM)) == [0, 4]
    one = replace(video, duration=140, packet_starts=np.arange(len(video.packet_times)) == 0)
    assert list(report_films(guide, one, views.FILM)) == [0]


def test_a_guide_with_a_secret_plays_only_its_own_pictures(tmp_path):
    guide = clock_guide(tmp_path)
    assert len({time_shown(frame.picture()) for frame in film_in(write_report(guide, guide.folder))}) > 60
    own = {round(step.time + by, 1) for step in guide.steps for by in (-0.1, 0.5)}
    typed = guide.steps[-1].replace(action="type", text=MASK, secret=True)
    deleted = guide.replace(video=guide.video.replace(shows_secret=True))
    for masked in guide.replace(steps=[*guide.steps[:-1], typed]), deleted:
        assert {time_shown(frame.picture()) for frame in film_in(write_report(masked, guide.folder))} == own


def test_four_minutes_of_noise_fit_their_room(tmp_path, monkeypatch):
    """Nothing compresses worse. A hundredth of the room keeps the test quick."""
    monkeypatch.setattr(views, "PICTURES", views.PICTURES // 100)
    monkeypatch.setattr(views, "FILM", views.FILM // 100)
    noise = np.random.default_rng(0).integers(0, 255, (6, 180, 320, 3), np.uint8)
    note_video(video := write_video(tmp_path / "noise.mp4", lambda time: noise[int(time)], range(6)))
    names = [keep_picture(picture, tmp_path) for picture in noise]
    steps = [Step(action="click", x=9, y=9, time=n, before=names[n], after=names[n + 1]) for n in range(5)]
    source = Source(name=video.name, key=content_key(video), width=320, height=180, duration=240)
    page = write_report(compose(Guide(title="Noise", video=source, steps=steps, folder=tmp_path)), tmp_path)
    embedded = re.findall(r"base64,([^\"]+)", page.read_text(encoding="utf-8"))
    assert len(embedded) == 7 and sum(map(len, embedded)) < 45_000


def test_a_long_guide_has_every_step_in_its_report_and_a_few_in_a_cell(guide):
    steps = [
        step.replace(time=40 * n + step.time, end=40 * n + step.end) for n in range(4) for step in guide.steps
    ]
    long = compose(guide.replace(steps=steps, video=guide.video.replace(duration=160)))
    assert write_report(long, long.folder).read_text(encoding="utf-8").count('id="step-') == 52
    assert "first 30 of 52 steps" in long._repr_html_()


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
    assert report.read_bytes() != whole
    written(guide.replace(title="Another title"))
    assert b"Another title" in report.read_bytes()


def test_guides_without_pictures_or_steps(guide):
    shutil.rmtree(guide.folder / "pictures")
    assert "Word Wrap" in guide._repr_html_()
    empty = Guide(title="Empty", video=Source(name="a.mp4"))
    assert "No steps were found" in empty._repr_html_()
    imported = empty.replace(annotator="imported", planning="**Flow**\nSort it.")._repr_html_()
    assert "<b>Flow</b>" in imported and "No steps" not in imported


def test_the_table_of_a_search_can_be_read(browser):
    reason = "it shows LibreOffice Writer, and the task is for Mousepad"
    found = Candidate(
        title=HOSTILE * 3, source="folder", path="videos/a talk.mp4", stage="relevance", reason=reason
    )
    page = browser.new_page(viewport={"width": 800, "height": 600})
    page.set_content(Findings(task="Wrap lines", candidates=[found])._repr_html_())
    assert page.locator("td", has_text=reason).bounding_box()["width"] > 250
    assert "a talk.mp4" in page.inner_text("table") and page.evaluate("window.hacked") is None


def test_narration_shows_itself():
    assert "&lt;script&gt;" in Narration(cues=[Cue(start=61, end=62, text=HOSTILE)])._repr_html_()
    assert "No narration" in Narration()._repr_html_()
