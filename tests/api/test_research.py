import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from yt_dlp import YoutubeDL

import guidelab as gl
from guidelab.annotate import ANNOTATORS
from guidelab.annotate.annotator import Annotator
from guidelab.apps.cli import main
from guidelab.knowledge.knowledge_file import KnowledgeFile
from guidelab.knowledge.task import link_to
from tests.support.chat_server import Fail
from tests.support.guides import logged_guide
from tests.support.site import spoken

pytestmark = pytest.mark.filterwarnings("ignore:Cyclopts application invoked without tokens")
TITLE = 'Mousepad: 100% "word wrap"/line numbers? 你好'
REAL_URLOPEN = YoutubeDL.urlopen
WRAP = "Turn on word wrap"
CLICK = {"action": "click", "time": 1.0, "points": [50, 20], "target": "View"}
WORDED = {"steps": [CLICK], "task": "Wrap the words."}


@pytest.fixture(scope="module")
def caches(tmp_path_factory):
    return tmp_path_factory.mktemp("steps")


@pytest.fixture(autouse=True)
def warm_steps(home, caches):
    """The video's steps are read once for all these tests."""
    (home / "cache").mkdir(parents=True)
    (home / "cache/steps").symlink_to(caches)


@pytest.fixture
def urls(site, tutorials, tmp_path):
    video = tutorials["mousepad-save"]
    captions = b"WEBVTT\n\n" + video.with_suffix(".srt").read_bytes()
    other = spoken("In Outlook, click the File tab and select Options to wrap text.")
    lines = [
        site.add_video("wrap", TITLE, video, captions),
        site.add_video("mail", "Outlook word wrap", video, other),
    ]
    (tmp_path / "urls.txt").write_text("\n".join(lines))
    return tmp_path / "urls.txt"


@pytest.fixture
def guidelab(monkeypatch, capsys):
    """Run the command; returns its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["guidelab", *map(str, arguments)])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
        return status, *capsys.readouterr()

    return run


def test_research_downloads_only_the_winner_and_then_finds_it_in_the_library(site, urls, guidelab, tmp_path):
    status, output, _ = guidelab("research", WRAP, "--app", "mousepad", "--source", urls, "--json")
    result = json.loads(output)
    assert status == 0 and (site.count("wrap.mp4"), site.count("mail.mp4")) == (1, 0)
    assert result["planning"].startswith(f"The planning trajectory of Demo 1: {TITLE}")
    assert "Word Wrap" in result["planning"] and "Word Wrap" in result["grounding"]
    assert all(each["link"].startswith(f"{site.origin}/wrap#t=") for each in result["knowledge"]["citations"])
    assert result["usage"]["calls"] == 0

    again = gl.research(WRAP, "mousepad", source=["library", urls])
    assert again.planning == result["planning"] and again.findings.kept[0].source == "library"
    assert site.count(".mp4") == 1 and "Word Wrap" in again._repr_html_()
    assert guidelab("dataset", "export", "--knowledge", tmp_path / "k.json")[0] == 0
    assert KnowledgeFile.read(tmp_path / "k.json").entries[0].planning_results == again.planning

    status, output, _ = guidelab("research", WRAP, "--app", "chrome", "--source", "library")
    assert status == 0 and "Nothing fits" in output and "trajectory" not in output
    assert guidelab("find", WRAP, "--source", "library")[1].startswith("kept")


def test_a_password_in_an_address_serves_the_download_and_is_stored_nowhere(site, urls, home, monkeypatch):
    # The fixture's rerouting would drop the password; this test names only the site.
    monkeypatch.setattr(YoutubeDL, "urlopen", REAL_URLOPEN)
    page = site.routes["/wrap"]
    site.routes["/wrap"] = lambda asked: page if "authorization" in asked.headers else 401
    result = gl.research(WRAP, source=site.origin.replace("//", "//ann:sesame@") + "/wrap", pick="first")
    assert "Word Wrap" in result.planning and "sesame" not in result.model_dump_json() + repr(result)
    assert not [path for path in home.rglob("*") if path.is_file() and b"sesame" in path.read_bytes()]


def test_learn_takes_a_url_and_a_model(site, urls, guidelab, serve_chat, tmp_path, home):
    url = f"{site.origin}/wrap"
    estimate = json.loads(guidelab("learn", url, "--model", "gpt-5.1", "--estimate", "--json")[1])
    status, _, errors = guidelab("learn", url, "--annotator", "refine")
    assert status == 1 and "OPENAI_API_KEY" in errors

    server = serve_chat([Fail(400), WORDED])
    status, _, errors = guidelab("learn", url, "--model", "gpt-5.1", "--out", tmp_path / "out")
    assert (
        status == 0 and "The model failed" in errors and gl.Guide.load(tmp_path / "out").annotator == "pixels"
    )

    result = gl.research(WRAP, source="library", model="gpt-5.1", pick="first")
    [guide] = result.guides
    assert "**task**: Wrap the words." in result.planning
    assert (guide.annotator, guide.video.url, guide.dollars) == ("refine", url, result.usage.dollars)
    assert estimate["calls"] == 1 and estimate["dollars"] > guide.dollars > 0
    assert estimate["input_tokens"] == pytest.approx(server.calls[1].tokens, rel=0.25)
    assert gl.learn(url, model="gpt-5.1").folder == guide.folder and len(server.calls) == 2
    assert len(list((home / "library").iterdir())) == 1  # a second model gives a trial


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["learn", "a.mp4", "--annotator", "refin"], "pixels, refine, pairs"),
        (["learn", "a.mp4", "--annotator", "pixels", "--model", "gpt-5.1"], "uses no model"),
        (["learn", "a.mp4", "--keyframes", "mog2"], "Only pairs"),
        (["learn", "file:///videos/a.mp4"], "http or https"),
        (["research", WRAP, "--elements", "-1"], "Cannot keep -1"),
        (["research"], "task is empty"),
        (["dataset", "import", "missing.json"], "no file"),
    ],
)
def test_bad_options_are_one_line(guidelab, arguments, cause):
    status, output, errors = guidelab(*arguments)
    assert (status, output, errors.count("\n")) == (1, "", 1) and cause in errors


def test_research_is_estimated_without_a_key(guidelab):
    estimate = json.loads(
        guidelab(
            "research", WRAP, "--model", "gpt-5.1", "--retrieval-model", "gpt-5", "--estimate", "--json"
        )[1]
    )
    # Twelve calls judge the shortlist, and four refine each of two videos.
    assert estimate["calls"] == 12 + 2 * 4 and 0.2 < estimate["dollars"] < 0.35
    assert json.loads(guidelab("research", WRAP, "--estimate", "--json")[1])["dollars"] == 0


def test_a_batch_resumes_and_learns_each_video_once(site, urls, serve_chat, tmp_path):
    tasks = {
        "a": (WRAP, "mousepad"),
        "b": ("Show line numbers", "mousepad"),
        "c": ("Clear cookies", "chrome"),
    }
    for name, (instruction, app) in tasks.items():
        (file := tmp_path / f"examples/{app}/{name}.json").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"id": name, "instruction": instruction, "related_apps": [app, "os"]}))
    (listed := tmp_path / "test.json").write_text(json.dumps({"mousepad": ["a", "b"], "chrome": ["c"]}))
    server, options = serve_chat([WORDED]), {"source": urls, "model": "gpt-5.1", "pick": "first"}

    capped = gl.research_all(listed, tmp_path / "out", max_dollars=0, **options)
    assert "spending cap" in capped.stopped and (capped.researched, capped.incomplete) == (1, 1)
    for _ in range(2):
        done = gl.research_all(listed, tmp_path / "out", **options)
        assert (done.with_knowledge, done.incomplete, done.videos, done.usage.calls) == (2, 0, 1, 1)
    assert len(server.calls) == site.count(".mp4") == 1 and done.usage.dollars > 0
    assert done.by_app == {"mousepad + os": (2, 2), "chrome + os": (0, 1)}
    entries = KnowledgeFile.read(done.knowledge_file).entries
    assert [(each.id, each.video_count, len(each.demos)) for each in entries] == [
        ("a", 1, 1),
        ("b", 1, 1),
        ("c", 0, 0),
    ]
    with pytest.raises(gl.GuidelabError, match="other settings"):
        gl.research_all(listed, tmp_path / "out", source=urls)

    gl.export_dataset(tmp_path / "set", batch=tmp_path / "out")
    gl.export_dataset(tmp_path / "with-media", batch=tmp_path / "out", media=True)
    assert not list((tmp_path / "set").rglob("*.webp")) and list((tmp_path / "with-media").rglob("*.webp"))
    assert next((tmp_path / "set/urls").rglob("*.txt")).read_text() == f"{site.origin}/wrap\n"


@pytest.fixture
def folder(tutorials, tmp_path):
    """A folder with one captioned video."""
    video = tutorials["mousepad-save"]
    (tmp_path / "videos").mkdir()
    for path in (video, video.with_suffix(".srt")):
        shutil.copy(path, tmp_path / "videos")
    return tmp_path / "videos"


def test_a_video_counts_once_and_its_correction_outlives_a_new_name(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
    video = folder / "mousepad-save.mp4"
    guide = gl.learn(video, tmp_path / "out").correct(0, description="Mine.").save()
    shutil.copy(video, folder / "copy.mp4")
    assert len(gl.find(WRAP, source=folder).candidates) == 1
    [only] = gl.find(WRAP, source=["library", folder, guide.folder]).candidates
    assert (only.guide.parent.name, only.path) == ("library", video)

    gl.learn(video, tmp_path / "out")  # the correction reaches the library
    for path in folder.glob("mousepad-save.*"):
        path.rename(path.with_stem("renamed"))
    assert gl.learn(folder / "renamed.mp4").steps[0].description == "Mine."


def test_a_correction_does_not_hide_that_the_model_failed(folder, guidelab, serve_chat):
    gl.learn(folder)[0].delete(0).save()
    serve_chat([Fail(401)])
    _, output, errors = guidelab("learn", folder, "--model", "gpt-5.1")
    assert "as you corrected it" in output and "The model failed" in errors


def test_a_link_holds_a_file_name_of_any_characters():
    guide = gl.Guide(title="", video={"name": "C# 100%?.mp4"})
    assert link_to(guide, 7.5) == "C%23%20100%25%3F.mp4#t=7"


def test_an_estimate_goes_on_past_a_broken_video(folder, guidelab):
    (folder / "broken.mp4").write_text("no video")
    status, output, errors = guidelab("learn", folder, "--model", "gpt-5.1", "--estimate", "--json")
    assert (status, json.loads(output)["calls"]) == (1, 1) and "broken.mp4" in errors


def test_a_batch_goes_on_past_a_name_that_is_not_utf8_and_a_failing_disk(folder, guidelab, home):
    shutil.copy(folder / "mousepad-save.mp4", folder / os.fsdecode(b"caf\xe9.mp4"))
    (folder / "mousepad-save.srt").unlink()
    (home / "cache/narration").touch()
    status, output, _ = guidelab("learn", folder, "--json")
    named, failed = (entry["error"] for entry in json.loads(output))
    assert status == 1 and "caf?.mp4 is not UTF-8" in named and "Cannot learn" in failed
    found = json.loads(guidelab("find", WRAP, "--source", folder, "--max-seconds", 1, "--json")[1])
    assert "“Mousepad" in found["reason"] and "not UTF-8" in found["candidates"][0]["reason"]


def test_learning_by_pixels_imports_no_model_code():
    program = "import sys, guidelab.api.learn, guidelab.apps.commands.learn; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert not [
        name
        for name in modules.split()
        if name.startswith(("guidelab.models", "guidelab.retrieve", "yt_dlp"))
    ]


class Silent(Annotator):
    def annotate(self, job):
        return job.blank().replace(annotator="silent", notes=[job.narration.source])


def test_a_new_annotator_is_one_class_and_one_line(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "guidelab.annotate.silent", SimpleNamespace(Silent=Silent))
    monkeypatch.setitem(ANNOTATORS, "silent", "silent:Silent")
    [guide] = gl.learn(folder, annotator="silent")
    assert guide.notes == ("captions",) and guide.folder.name.endswith("-silent")


def test_a_batch_does_a_damaged_task_again(tmp_path, monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
    (listed := tmp_path / "tasks.json").write_text(json.dumps([{"id": "a", "instruction": WRAP}]))
    first = gl.research_all(listed, tmp_path / "out", source="library")
    next((tmp_path / "out/tasks").iterdir()).write_text("")
    assert gl.research_all(listed, tmp_path / "out", source="library") == first


def test_a_poor_guide_is_passed_over_for_the_next_that_fits(home, monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
    good = logged_guide("mousepad-save").replace(title="Word wrap and other settings")
    steps = [step.replace(confidence=0.45) for step in good.steps]
    poor = good.replace(title=WRAP, steps=steps, video=good.video.replace(key="poor", pointer_seen=0.0))
    for guide in (good, poor):
        guide.save(home / "library" / guide.video.key)
    result = gl.research(WRAP, source="library", top=1)
    assert result.findings.kept[0].title == WRAP
    assert [demo.title for demo in result.knowledge.demos] == [good.title]
    assert "passed over: only" in result.notes[0] and "no pointer was seen" in result.notes[0]
