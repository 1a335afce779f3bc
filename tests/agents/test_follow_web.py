"""A web form in a real browser, with and without its accessibility tree."""

import pytest

import guidelab as gl
from guidelab.core.actions import Action
from guidelab.core.pictures import keep_picture
from guidelab.envs.appearance import Appearance
from guidelab.envs.virtual import VirtualDesktop
from guidelab.knowledge.guide import Guide, Source, Step

PAGE = """<!doctype html><title>Club</title><body style="font: 17px sans-serif; margin: 30px">
<style>input[type=text] {
  display: block; width: 320px; padding: 8px; margin: 6px 0 18px; font: inherit }</style>
<form onsubmit="taken = who.value == 'Ida Berg';
  out.innerText = taken ? 'That member already exists' : 'Saved';
  if (!taken) document.title = [who.value, city.value, news.checked].join('|'); return false">
<label for=who>Full name</label><input type=text id=who><label for=city>City</label><input type=text id=city>
<p><label><input type=checkbox id=news style="width: 17px; height: 17px"> Send the newsletter</label>
<p><button style="font: inherit; padding: 8px 18px">Create member</button></form><p id=out></p>
<label for=notes>Notes</label><br><textarea id=notes rows=5 cols=40></textarea>"""


@pytest.fixture(scope="module")
def browser():
    with VirtualDesktop(appearance=Appearance(width=1024, height=768, maximized=True)) as desktop:
        (desktop.home / "club.html").write_text(PAGE)
        desktop.launch("chromium", desktop.home / "club.html")
        yield desktop


def do(browser, **action):
    browser.perform(Action(**action))
    browser.settle()


@pytest.fixture(scope="module")
def guide(browser, tmp_path_factory):
    """Steps as a video of the page gives them: the fields have no labels, which only the pictures show."""
    folder, steps = tmp_path_factory.mktemp("club"), []
    moves = [("Full name", "field", "Paul Marsh"), ("City", "field", "York"), ("Create member", "button", "")]
    for label, role, text in moves:
        seen = browser.observe()
        (x, y), before = seen.named(label, role).point, keep_picture(seen.picture, folder)
        target = "" if text else label
        steps.append(Step(action="click", time=len(steps), x=x, y=y, role=role, target=target, before=before))
        steps += [Step(action="type", time=len(steps), text=text, before=before)] * bool(text)
    return Guide(
        title="Add a member", video=Source(name="club", width=1024, height=768), steps=steps, folder=folder
    )


@pytest.mark.parametrize("use_tree", [True, False], ids=["tree", "pixels"])
def test_a_form_is_filled_by_its_labels_and_a_complaint_is_no_success(browser, guide, use_tree):
    browser.use_tree = use_tree
    do(browser, action="key", keys="f5")
    task = 'Add a member with the city "Bergen" and the full name "Nora Quist", and send the newsletter'
    episode = gl.run(task, guide, on=browser)
    assert episode.done, episode.reason
    assert browser.observe().title.startswith("Nora Quist|Bergen|true")
    episode = gl.run("", guide, values={"full-name": "Ida Berg", "city": "Oslo"}, on=browser)
    assert episode.outcome == "partial" and "already exists" in episode.reason


def test_an_enter_that_only_begins_a_line_is_no_success(browser, tmp_path):
    browser.use_tree = True
    do(browser, action="key", keys="f5")
    seen = browser.observe()
    (x, y), before = seen.named("Notes", "field").point, keep_picture(seen.picture, tmp_path)
    steps = [
        Step(action="click", time=0, x=x, y=y, role="field", target="Notes", before=before),
        Step(action="type", time=1, text="Pays yearly", before=before),
        Step(action="key", time=2, keys="enter", before=before),
    ]
    video = Source(name="club", width=1024, height=768)
    guide = Guide(title="Write notes", video=video, steps=steps, folder=tmp_path)
    episode = gl.run("", guide, values={"notes": "Pays monthly"}, on=browser)
    assert episode.outcome == "unverified" and "new line" in episode.reason, episode.reason
