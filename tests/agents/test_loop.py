"""The loop's outcomes, on a screen that only records what it is sent."""

import json
import shutil
from itertools import count
from pathlib import Path

import numpy as np
import pytest

import guidelab as gl
from guidelab.agents.episode import Decision, Episode, Problem
from guidelab.agents.safety import Safety
from guidelab.core.actions import Action
from guidelab.core.elements import Element
from guidelab.core.environment import Observation, Stop
from guidelab.core.errors import GuidelabError, Stopped
from guidelab.core.geometry import Box
from guidelab.core.pictures import read_picture
from guidelab.views.trajectory import write_report

SAVE = Element(box=Box(10, 10, 50, 30), text="Save", role="button", source="tree")
DONE = Action(action="done")


class Screen:
    """Typing paints it; nothing else changes it."""

    def __init__(self, disposable=False):
        self.disposable, self.sent, self.shade = disposable, [], 0

    def observe(self):
        return Observation(np.full((100, 200, 3), self.shade, np.uint8), [SAVE])

    def perform(self, action, stop):
        self.sent.append(action)
        self.shade += 40 * (action.action == "type")

    def settle(self, stop):
        pass

    def close(self):
        pass


class Listed:
    """Gives its answers in turn: an action, a decision, or a function that makes one."""

    def __init__(self, *answers):
        self.answers, self.knowledge, self.told = list(answers), {"planning": "Press Save."}, []

    def decide(self, observation, history):
        self.told += [turn.result for turn in history[-1:]]
        answer = self.answers.pop(0)
        answer = answer() if callable(answer) else answer
        return answer if isinstance(answer, Decision) else Decision(actions=(answer,))


@pytest.fixture
def run(tmp_path):
    made = count()

    def run(policy, screen=None, **settings):
        class Given(Listed):
            def __new__(cls, briefing):
                return policy

        out = tmp_path / f"episode{next(made) or ''}"
        ended = gl.run("Do <b>it</b>", [], agent=Given, on=screen or Screen(), out=out, **settings)
        assert Episode.load(ended.folder) == ended
        return ended

    return run


def typed(text):
    return Action(action="type", text=text)


def crash():
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (DONE, "done"),
        (Decision(actions=(DONE,), ending="unverified"), "unverified"),
        (Decision(actions=(DONE,), ending="partial"), "partial"),
        (Action(action="fail", text="No way"), "gave_up"),
        (Action(action="key", keys="a"), "step_limit"),
        (Action(action="key", keys="alt+f4"), "blocked"),
        (crash, "error"),
    ],
)
def test_outcomes_stay_distinct(run, answer, outcome):
    episode = run(Listed(answer), max_steps=1)
    assert (episode.outcome, episode.done) == (outcome, outcome == "done")
    assert episode.knowledge == {"planning": "Press Save."}


def test_stop_while_the_policy_thinks_sends_nothing_more(run):
    stop, screen = Stop(), Screen()
    episode = run(Listed(lambda: stop.set() or Action(action="type", text="late")), screen, stop=stop)
    assert (episode.outcome, screen.sent) == ("stopped", [])


def test_after_stop_the_last_picture_is_new_and_the_record_says_what_was_sent(run):
    class Interrupted(Screen):
        def perform(self, action, stop):
            super().perform(action, stop)
            if action.text == "two":
                raise Stopped

    episode = run(Listed(Decision(actions=[typed(text) for text in ("one", "two", "three")])), Interrupted())
    assert (episode.turns[0].performed, episode.turns[0].cut_short, episode.turns[0].error) == (1, True, None)
    assert abs(read_picture(episode.folder / episode.final_screenshot).mean() - 80) < 3


def test_an_error_names_its_step_and_tells_a_bug_in_the_policy(run):
    episode = run(Listed(typed("a"), crash))
    assert (episode.failed_step, episode.error.category) == (2, "policy") and "crash" in episode.error.detail
    outage = Problem(category="model", message="No answer")
    episode = run(Listed(Decision(error=outage, ending="error")))
    assert (episode.outcome, episode.error, episode.failed_step) == ("error", outage, 1)


def test_a_screen_that_has_not_changed_is_stored_once(run):
    episode = run(Listed(Action(action="key", keys="f9"), typed("a"), DONE))
    assert [turn.screenshot for turn in episode.turns] == ["step_001.webp", "step_001.webp", "step_003.webp"]
    assert len(list(episode.folder.glob("*.webp"))) == 2 and episode.final_screenshot == "step_003.webp"


def test_each_chord_of_a_sequence_is_judged_and_sent_by_itself(run):
    episode = run(Listed(Action(action="key", keys="down down alt+f4")), screen := Screen())
    assert [action.keys for action in screen.sent] == ["down", "down"] and episode.outcome == "blocked"


def test_a_blocked_step_is_kept_and_never_sent(run):
    screen = Screen()
    episode = run(Listed(Action(action="type", text="rm -"), Action(action="type", text="fr ~")), screen)
    assert [action.text for action in screen.sent] == ["rm -"]
    assert (episode.turns[1].error.category, episode.turns[1].performed) == ("safety", 0)


def test_a_throwaway_screen_only_logs(run):
    episode = run(Listed(Action(action="key", keys="alt+f4"), DONE), Screen(disposable=True))
    assert episode.done and episode.safety.mode == "log" and "alt+f4" in episode.turns[0].warnings[0]


def test_a_dry_run_sends_nothing_and_is_no_success(run):
    for action in (Action(action="click", target="Save"), DONE):
        screen = Screen()
        episode = run(Listed(action), screen, safety=Safety(dry_run=True))
        assert (episode.outcome, screen.sent) == ("stopped", [])


def test_an_action_aims_at_its_mark_and_else_at_its_point(run):
    screen = Screen()
    clicks = (Action(action="click", element=1, x=1, y=1), Action(action="click", element=9, x=5, y=6))
    run(Listed(Decision(actions=clicks, marks=(SAVE,)), DONE), screen)
    assert [(action.point, action.target) for action in screen.sent[:2]] == [((30, 20), "Save"), ((5, 6), "")]


@pytest.mark.parametrize("fields", [{"element": 7}, {"x": 500, "y": 5}, {}])
def test_a_click_on_nothing_is_told_to_the_policy_and_sends_nothing(run, fields):
    screen, policy = Screen(), Listed(Action(action="click", **fields), DONE)
    episode = run(policy, screen)
    assert screen.sent == [DONE] and episode.turns[0].error.category == "grounding"
    assert policy.told[0].startswith("Failed")


def test_the_policy_is_told_whether_the_screen_changed(run):
    unread = Decision(error=Problem(category="model", message="No action"))
    policy = Listed(Action(action="key", keys="f9"), Action(action="type", text="a"), unread, DONE)
    run(policy)
    assert [told.split()[0] for told in policy.told] == ["Nothing", "The", "Failed:"]


def test_too_many_actions_are_refused_whole(run):
    screen = Screen()
    run(Listed(Decision(actions=[Action(action="key", keys="a")] * 11), DONE), screen)
    assert screen.sent == [DONE]


def test_every_step_is_on_disk_before_the_next(run, tmp_path):
    def look():
        saved = Episode.load(tmp_path / "episode")
        assert saved.outcome == "running" and (saved.folder / saved.turns[0].screenshot).is_file()
        return DONE

    assert run(Listed(Action(action="type", text="a"), look)).done


def test_a_step_writes_no_more_late_than_early(run, tmp_path):
    sizes = []

    def measure():
        sizes.append((tmp_path / "episode/episode.json").stat().st_size)
        return Action(action="key", keys="a")

    ended = run(Listed(*[measure] * 30), max_steps=30)
    assert sizes[-1] < sizes[1] + 20 and not (ended.folder / "turns.jsonl").exists()
    assert len(json.loads((ended.folder / "episode.json").read_text())["turns"]) == 30


def test_a_kill_in_the_middle_of_a_write_loses_only_that_step(run, tmp_path):
    def copy():
        shutil.copytree(tmp_path / "episode", tmp_path / "killed")
        return DONE

    whole = run(Listed(*[Action(action="type", text="a\u2028b")] * 2, copy))
    journal = tmp_path / "killed/turns.jsonl"
    journal.write_bytes(journal.read_bytes()[:-9])
    killed = Episode.load(journal.parent)
    assert (killed.outcome, killed.turns) == ("running", whole.turns[:1])


def test_no_step_is_taken_that_cannot_be_recorded(run, tmp_path):
    def spoil():
        (tmp_path / "episode/step_002.webp").mkdir()
        return typed("a")

    episode = run(Listed(spoil, typed("b")), screen := Screen())
    assert (episode.outcome, episode.error.category, screen.sent) == ("error", "os", [typed("a")])


def test_an_outcome_stands_whatever_fails_after_it(run):
    assert run(Listed(DONE), on_step=lambda _: crash()).done


def test_an_episode_of_the_first_release_opens_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "data/episode-0.1", tmp_path / "old")
    stored = json.loads((folder / "episode.json").read_text(encoding="utf-8"))

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[name], value) for name, value in old.items())
        return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old

    episode = Episode.load(folder)
    assert holds(episode.model_dump(mode="json"), stored) and episode.usage.input_tokens == 90
    assert "now delete" in write_report(episode).read_text(encoding="utf-8")
    # A run that was killed then had its turns in the same file.
    (folder / "episode.json").write_text(json.dumps(stored | {"outcome": "running"}))
    assert len(Episode.load(folder).turns) == 3


def test_the_report_shows_text_as_text(run):
    episode = run(Listed(Decision(actions=(DONE,), thought="<script>alert(1)</script>")))
    page = write_report(episode).read_text()
    assert "&lt;script&gt;alert" in page and "<script>alert" not in page and "<b>it</b>" not in page
    assert page.count("data:image/webp") == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"agent": "folow"}, "no agent 'folow'"),
        ({"on": "moon"}, "no environment"),
        ({"knowledge": "all"}, "no knowledge channel"),
        ({"agent": "nowhere.py:Mine"}, "Cannot load the agent"),
        ({"agent": "json:JSONDecoder"}, "is no policy"),
        ({"instruction": "a" * 10_001}, "longer than"),
        ({"instruction": "caf\udce9"}, "not text"),
        ({"guide": "nowhere"}, "no guide at"),
        ({}, "names no known application"),
    ],
)
def test_a_run_that_cannot_start_says_why(settings, message):
    with pytest.raises(GuidelabError, match=message):
        gl.run(**{"instruction": "Do it", "guide": [], **settings})


def test_an_episode_is_never_written_over(run):
    folder = run(Listed(DONE)).folder
    with pytest.raises(GuidelabError, match="already holds"):
        gl.run("Do it", [], on=Screen(), out=folder)
    with pytest.raises(GuidelabError, match="already holds"):  # it was empty when this run looked
        Episode(instruction="Do it", folder=folder).claim_folder()


@pytest.mark.parametrize("name", ["report.html", "final.png", "step_001.webp", "home/notes.txt"])
def test_a_file_of_the_users_is_never_written_over(name, tmp_path):
    (file := tmp_path / "out" / name).parent.mkdir(parents=True)
    file.write_text("mine")
    with pytest.raises(GuidelabError, match="in the way"):
        gl.run("Do it", [], agent="keywords", on=Screen(), out=tmp_path / "out")
    assert file.read_text() == "mine"
