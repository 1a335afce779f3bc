"""Real tasks in real applications."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import av
import pytest

import guidelab as gl
from guidelab.agents.episode import Episode
from guidelab.apps.commands import record as record_command
from guidelab.apps.commands import suite as suite_command
from guidelab.bench.benchmarks.suite import LocalSuite, run_suite
from guidelab.bench.suite import solving, tutorials
from guidelab.bench.suite.checks import Check
from guidelab.bench.suite.runner import Agent, run_task
from guidelab.bench.suite.solving import verify
from guidelab.bench.suite.stage import runnable
from guidelab.bench.suite.tasks import DATA, load_tasks
from guidelab.bench.suite.tutorials import record
from guidelab.core.errors import GuidelabError
from guidelab.core.input_log import InputLog
from guidelab.core.store import home
from guidelab.video.frames import probe
from guidelab.video.narration import narrate


def task(name):
    return load_tasks([name])[0]


SCRIPTED = """
from guidelab.agents.episode import Decision
from guidelab.core.actions import Action

class Scripted:
    def __init__(self, briefing):
        self.knowledge, self.actions = {}, [*briefing.options["actions"], {"action": "done"}]

    def decide(self, observation, history):
        return Decision(actions=[Action(**self.actions[len(history)])])
"""


@pytest.fixture
def scripted(tmp_path):
    """Makes an `Agent` that sends the given actions and then claims success."""
    (file := tmp_path / "scripted.py").write_text(SCRIPTED)
    return lambda *actions: Agent(
        agent=f"{file}:Scripted", knowledge="none", options={"actions": list(actions)}
    )


def click(target, action="click"):
    return {"action": action, "target": target}


@pytest.mark.parametrize("name", ["featherpad-sort-lines", "thunar-default-view", "calc-total"])
def test_checks_fail_before_the_solution_and_pass_after_it(name):
    assert verify(task(name)).problem == ""


def test_verifying_finds_checks_that_prove_nothing_and_solutions_that_solve_nothing():
    wrap = task("mousepad-wrap")
    always = Check(type="folder", path="Documents", expected=["notes.txt"])
    assert "nothing was done" in verify(wrap.replace(evaluator={"checks": [always]})).problem
    proof = verify(wrap.replace(solution=wrap.solution[:1], app="mine", command="env mousepad"))
    assert "expected ['true'], found []" in proof.problem
    assert "'Word Wrap'" in (proof.folder / "controls.txt").read_text()


def test_a_tutorial_that_cannot_be_played_names_its_task_and_keeps_its_screen(monkeypatch):
    monkeypatch.setattr(solving, "_PATIENCE", 0)
    mine = task("mousepad-uppercase")
    mine = mine.replace(solution=[{"action": "click", "target": "No Such Menu"}])
    with pytest.raises(GuidelabError, match=r"mousepad-uppercase .*No Such Menu.* last screen"):
        record(mine)
    assert "'Document'" in (home() / "verify" / mine.id / "controls.txt").read_text()


def test_tasks_whose_application_is_missing_are_left_out_and_named():
    wrap = task("mousepad-wrap")
    absent = wrap.replace(id="other", app="quill", command="env LANG=C no-such-program")
    with pytest.warns(match=r"1 of 2 tasks are left out.*Not installed: quill"):
        assert runnable([absent, wrap]) == [wrap]
    with pytest.raises(GuidelabError, match="Not installed: quill"):
        runnable([absent])


def test_a_sweep_leaves_them_out_too(tmp_path):
    shutil.copytree(DATA / "files", tmp_path / "files")
    (tmp_path / "tasks").mkdir()
    for name, command in {"here": "mousepad", "absent": "no-such-program"}.items():
        text = (DATA / "tasks/mousepad-wrap.toml").read_text()
        (tmp_path / "tasks" / f"{name}.toml").write_text(f'command = "{command}"\n{text}')
    with pytest.warns(match="1 of 2 tasks are left out"):
        assert [case.task for case in LocalSuite(folder=str(tmp_path)).cases()] == ["here"]
    with pytest.warns(match="1 of 1 tasks are left out"):
        assert not LocalSuite(folder=str(tmp_path), tasks=("absent",)).cases()


def test_claims_are_judged_and_finished_episodes_are_not_run_again(scripted, tmp_path):
    def results(agent, *tasks, screens=1):
        return run_suite(LocalSuite(**vars(agent), tasks=tasks), tmp_path / "out", screens)

    tasks, agent = ("mousepad-wrap", "mousepad-password"), scripted(click("Document"), click("Word Wrap"))
    password, wrap = first = results(agent, *tasks, screens=2)
    assert wrap.passed and not wrap.wrong_claim and len(wrap.step_costs) == 3
    assert password.wrong_claim and not password.passed
    assert results(agent, *tasks) == first
    assert list(gl.load_results(tmp_path / "out").episodes["cause"]) == ["wrong claim", ""]

    wrap.folder.with_name("trial.json").write_text('{"score": ')
    with ThreadPoolExecutor() as pool:  # two commands at once share one new episode
        one, other = pool.map(lambda _: results(agent, tasks[0]), range(2))
    assert one == other != [wrap] and one[0].passed

    (idle,) = results(scripted(), tasks[0])
    assert idle.wrong_claim and "word-wrap" in idle.problems[0]
    assert Episode.load(wrap.folder).turns[1].actions[0].target == "Word Wrap"


def test_only_the_task_that_asks_for_it_may_delete(scripted):
    delete = task("thunar-delete")
    agent = scripted(click("cities.txt", "right_click"), click("Delete"), click("Delete"))
    assert run_task(delete, agent=agent).passed
    assert run_task(delete.replace(approved=()), agent=agent).outcome == "blocked"


def test_a_wrong_agent_is_refused_before_any_tutorial_is_recorded():
    with pytest.raises(GuidelabError, match="Choose from follow"):
        suite_command.command(agent="folow")


def test_a_task_that_cannot_start_is_an_error_and_not_a_failure_of_the_agent(scripted, tmp_path):
    shutil.copytree(DATA / "files", tmp_path / "own/files")
    (file := tmp_path / "own/tasks/wrap.toml").parent.mkdir()
    file.write_text(f'command = "notepad"\n{(DATA / "tasks/mousepad-wrap.toml").read_text()}')
    (result,) = run_suite(LocalSuite(**vars(scripted()), folder=str(tmp_path / "own")))
    assert result.outcome == "error" and "notepad" in result.reason


def test_a_tutorial_is_recorded_learned_and_followed(tmp_path, capsys, monkeypatch):
    name = "thunar-new-folder"
    record_command.command(name, out=tmp_path / "videos", json=True)
    (files,) = json.loads(capsys.readouterr().out)
    recording = record(task(name))
    assert (tmp_path / "videos" / recording.video.name).samefile(files["video"])

    truth = InputLog.read(recording.truth)
    assert [a.text or a.target for a in truth.actions] == [
        "Travel",
        "File",
        "Create Folder...",
        "Photos",
        "Create",
    ]
    cues = narrate(probe(recording.video)).cues
    assert cues[-1].text == "Give it a name." and cues[-1].start < truth.actions[3].time
    with av.open(str(recording.video)) as video:
        assert video.streams.video[0].width == truth.width
        loud = [frame.time for frame in video.decode(audio=0) if abs(frame.to_ndarray()).max() > 0.05]
    assert all(any(cue.start - 0.2 < time < cue.end + 0.2 for cue in cues) for time in loud)
    assert loud[-1] > cues[-1].start

    monkeypatch.setattr(tutorials, "present", None)  # the take is not played again
    edited = record(task(name), "edited", seed=3)
    moved, said = InputLog.read(edited.truth), narrate(probe(edited.video)).cues
    assert abs(moved.actions[3].time - truth.actions[3].time) > 0.5
    assert said[-1].text == cues[-1].text and moved.actions[2].time < said[-1].start < moved.actions[3].end

    suite_command.command(name, guides="own", json=True)
    report = json.loads(capsys.readouterr().out)
    assert report["results"][0]["passed"], report["results"]
    assert report["apps"]["thunar"]["with_tutorial"]["count"] == 1
