"""Secrets in an episode: what is stored, printed and told to the policy."""

import shlex
import shutil
import subprocess
import sys

import pytest

import guidelab as gl
from guidelab.agents.episode import Decision
from guidelab.agents.masking import Secrets
from guidelab.core.elements import Element
from guidelab.core.environment import Observation
from guidelab.core.geometry import Box
from guidelab.core.pictures import read_picture
from guidelab.core.secrets import MASK
from guidelab.screen.elements import read_text
from tests.support.screens import Sketch

KEY = "sk-test4Xq9Lm2Rt7Vb1Nc8Zk3Wp"
LOGIN = """
from guidelab import Action
from guidelab.agents.episode import Decision

class Login:
    def __init__(self, briefing):
        self.knowledge = {}

    def decide(self, seen, history):
        done = sum(turn.performed for turn in history if turn.actions[0].action != "wait")
        if not seen.named("Zauberwort"):
            return Decision(actions=(Action(action="wait", seconds=0.2),), thought="Then comes walrus tango")
        steps = [
            Action(action="type", target="Name", text="ada"),
            Action(action="type", target="Zauberwort", text="walrus tango"),
            Action(action="type", target="Notes", text="Call Bo\\n%s"),
            Action(action="done", text="Told of the secret" if "walrus" in repr(history) else "All in"),
        ]
        return Decision(actions=(steps[done],), thought="Then comes walrus tango")
"""


def test_a_password_and_a_key_are_in_no_file_message_picture_or_history(tmp_path):
    fields = "<p><label>Name <input></label><p><label>Zauberwort <input type=password></label>"
    (tmp_path / "form.html").write_text(
        f"{fields}<p><label>Notes <textarea rows=9 cols=60></textarea></label>"
    )
    (tmp_path / "login.py").write_text(LOGIN % KEY)
    command = [sys.executable, "-m", "guidelab", "run", "Sign in as ada with walrus tango", "--json"]
    command += ["--agent", "login.py:Login", "--knowledge", "none", "--out", "out"]
    command += ["--app", "chromium '--host-resolver-rules=MAP * ~NOTFOUND' form.html"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    stored = [(tmp_path / "out" / name).read_text() for name in ("episode.json", "report.html")]
    for text in (ended.stdout, ended.stderr, *stored):
        assert "walrus" not in text and KEY[3:] not in text and "ada" in text
    episode = gl.Episode.load(tmp_path / "out")
    assert episode.reason == "All in" and episode.folder.stat().st_mode & 0o077 == 0
    shown = read_text(read_picture(episode.folder / episode.final_screenshot))
    assert "Call B" in shown and "test4" not in shown


TERMINAL = """
seq 100000 100400; stty -echo; printf 'Name: '; read name
printf '\\n[sudo] password for ada: '; read password; printf '\\nWelcome\\n'; sleep 600
"""


@pytest.mark.skipif(not shutil.which("xfce4-terminal"), reason="needs a terminal")
@pytest.mark.parametrize("texts", [("ada\n", "walrus tango\n"), ("ada\nwalrus tango\n",)])
def test_a_password_at_a_terminals_prompt_is_masked(texts, tmp_path):
    class Typist:
        def __init__(self, briefing):
            self.knowledge = {}

        def decide(self, seen, history):
            actions = [*(gl.Action(action="type", text=text) for text in texts), gl.Action(action="done")]
            return Decision(actions=(actions[len(history)],))

    app = shlex.join(["xfce4-terminal", "--disable-server", "-x", "sh", "-c", TERMINAL])
    episode = gl.run("Sign in", [], agent=Typist, app=app)
    typed = "".join(turn.actions[0].text or "" for turn in episode.turns)
    assert typed == f"ada\n{MASK}\n" and "walrus" not in (episode.folder / "episode.json").read_text()


def test_with_no_tree_a_secret_that_was_on_the_screen_is_covered():
    key = Element(box=Box(10, 40, 200, 56), text=KEY)
    seen = Observation(Sketch().picture(), read=lambda _: [key])
    assert Secrets().in_picture(seen)[key.box.slices].max() < 50 < seen.picture[key.box.slices].max()


def form():
    labels = {"User": 40, "Password:": 140}
    read = [Element(box=Box(10, y, 80, y + 16), text=text) for text, y in labels.items()]
    return Observation(Sketch().picture(), read=lambda _: read)


@pytest.mark.parametrize(
    ("actions", "kept"),
    [
        ([{"action": "type", "x": 200, "y": 48, "text": "ada"}], "ada"),
        ([{"action": "click", "x": 200, "y": 148}, {"action": "type", "text": "plum"}], MASK),
        ([{"action": "type", "x": 200, "y": 48, "text": "ada\tplum\n"}], f"ada\t{MASK}\n"),
        ([{"action": "click", "x": 200, "y": 148}, {"action": "key", "keys": "shift+p"}], MASK),
    ],
)
def test_with_no_tree_the_label_tells_a_password_field(actions, kept):
    secrets = Secrets()
    last = [secrets.notice(gl.Action(**action), form()) for action in actions][-1]
    assert (last.text or last.keys) == kept


def test_a_reply_that_escapes_the_secret_is_masked_too():
    reply = Decision(reply=r'{"text": "a\"b\\c9"}')
    assert Secrets(['a"b\\c9']).masked(reply).reply == f'{{"text": "{MASK}"}}'
