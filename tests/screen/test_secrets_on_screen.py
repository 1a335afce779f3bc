import json
from pathlib import Path

import pytest

import guidelab as gl
from guidelab.annotate.secrets import without_secrets
from guidelab.core.geometry import Box
from guidelab.core.narration import Cue, Narration
from guidelab.core.pictures import keep_picture, read_picture
from guidelab.core.secrets import MASK
from guidelab.knowledge import corrections
from guidelab.knowledge.guide import Step
from guidelab.screen.elements import read_text
from guidelab.screen.secrets import has_secret_label, is_dotted
from tests.support.screencast import write_video
from tests.support.screens import DARK, LIGHT, Sketch

TYPED = Box(128, 52, 260, 70)


def form(label="Password:", text="", theme=LIGHT, elsewhere=""):
    sketch = Sketch(theme=theme)
    sketch.text(20, 60, label)
    sketch.box(120, 47, 380, 73, fill="field")
    sketch.text(130, 60, text)
    sketch.text(200, 300, elsewhere)
    return sketch.picture(92)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_dots_are_told_from_letters(theme):
    texts = ["●●●●●●", "•••••••|", "******", "oooooo", "000000", "......", "lemons"]
    assert [is_dotted(form(text=text, theme=theme), TYPED) for text in texts] == [True] * 3 + [False] * 4


def test_a_label_tells_a_secret_field():
    assert has_secret_label(form("API key:", "abc"), TYPED)
    assert not has_secret_label(form("User name:", "abc"), TYPED)


def test_a_plain_password_goes_from_later_texts_and_pictures_wherever_it_shows(tmp_path):
    empty, typed, later = (
        keep_picture(picture, tmp_path)
        for picture in (form(), form(text="swordfish"), form("Done", elsewhere="Saved swordfish for Ann"))
    )
    steps = [
        Step(action="type", time=1, text="swordfish", secret=True, box=TYPED, before=empty, after=typed),
        Step(action="key", time=3, keys="enter", appeared=["Saved swordfish"], before=typed, after=later),
    ]
    (typing, key), known = without_secrets(steps, tmp_path, (640, 400))
    assert (typing.text, key.appeared) == (MASK, (f"Saved {MASK}",))
    shown = [read_text(read_picture(file)) for file in (tmp_path / "pictures").iterdir()]
    assert not any("fish" in text for text in shown) and any("Ann" in text for text in shown)
    said = Narration(cues=[Cue(start=0, end=2, text="I use Swordfish here.")])
    assert said.masked(known).cues[0].text == f"I use {MASK} here."


def test_a_card_number_that_a_pause_parts_is_masked_in_both_steps(tmp_path):
    steps = [
        Step(action="type", time=time, text=text) for time, text in enumerate(["4111 1111 1111 1", "111"])
    ]
    assert [step.text for step in without_secrets(steps, tmp_path, (640, 400))[0]] == [MASK, MASK]


def test_a_typed_key_and_card_number_are_nowhere_in_the_home(home):
    guide = gl.learn(Path(__file__).parent / "data" / "types-a-secret.mp4")
    assert guide.steps[0].secret and guide.steps[0].text == f"api key {MASK} card {MASK}"
    assert "keys.txt" in [step.text for step in guide.steps]
    files = [file for file in home.rglob("*") if file.is_file()]
    texts = [file.read_text() for file in files if file.suffix in (".json", ".md")]
    pictures = {file.name: file for file in files if file.suffix == ".webp"}.values()
    texts += [read_text(read_picture(file)[:130, :600]) for file in pictures]
    assert not [text for text in texts if "sk-test" in text or "1111 1" in text]


@pytest.mark.parametrize(
    ("prompt", "echo", "kept"),
    [
        ("[sudo] password for ann:", "", MASK),
        ("Enter passphrase (empty for no passphrase):", "", MASK),
        ("ann@desk:~$", "swordfish", "swordfish"),
    ],
)
def test_logged_typing_that_a_terminal_does_not_show_is_a_secret_after_its_prompt(
    tmp_path, prompt, echo, kept
):
    def terminal(time):
        sketch = Sketch(theme=DARK, font="DejaVuSansMono.ttf")
        sketch.text(8, 20, "ann@desk's password:" if echo else "ann@desk:~$ make install")
        end = sketch.text(8, 38, f"{prompt} {echo if time > 1.2 else ''}")
        sketch.box(end, 31, end + 7, 45, fill="text", line="text")
        return sketch.picture()

    video = write_video(tmp_path / "shell.mp4", terminal)
    actions = [{"action": "type", "text": "swordfish", "time": 1, "end": 1.3}]
    (tmp_path / "shell.inputs.json").write_text(json.dumps({"width": 640, "actions": actions}))
    assert gl.learn(video).steps[0].text == kept


def test_a_logged_password_leaves_the_narration_and_is_remembered_when_its_step_is_deleted(tmp_path, home):
    empty, typed = form(), form(text="swordfish")
    video = write_video(tmp_path / "login.mp4", lambda time: typed if time > 1.2 else empty)
    actions = [
        {"action": "type", "text": "swordfish", "time": 1, "end": 1.3},
        {"action": "key", "keys": "enter", "time": 3, "end": 3},
    ]
    (tmp_path / "login.inputs.json").write_text(json.dumps({"width": 640, "actions": actions}))
    (tmp_path / "login.srt").write_text("1\n00:00:00,500 --> 00:00:02,000\nI use swordfish here.\n")
    guide = gl.learn(video)
    assert guide.video.shows_secret and guide.narration.cues[0].text == f"I use {MASK} here."
    kept = [file for file in home.rglob("*") if file.suffix in (".json", ".md", ".html")]
    assert not [file for file in kept if b"swordfish" in file.read_bytes()]
    without = corrections.delete(guide, 0)
    assert [step.action for step in without.steps] == ["key"] and without.video.shows_secret
