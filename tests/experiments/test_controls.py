"""The controls of knowledge, a researcher's own tutorials, and the offline benchmark."""

import shutil

import pytest

import guidelab as gl
from guidelab.bench.benchmarks.next_action import SHIPPED, NextAction
from guidelab.bench.benchmarks.suite import LocalSuite
from guidelab.bench.suite.runner import Result
from guidelab.bench.sweeps.point import run_benchmark
from guidelab.knowledge.knowledge_file import Demo
from tests.support.policy_fixtures import words_alone  # noqa: F401
from tests.support.replies import written

SORT = SHIPPED / "featherpad-sort-lines"
# It gives the action of its options, and crashes without one.
ECHO = """
from guidelab.agents.episode import Decision
from guidelab.core.actions import Action

class Echo:
    def __init__(self, briefing):
        self.knowledge, self.action = {}, briefing.options.get("action")

    def decide(self, observation, history):
        return Decision(actions=[Action(**self.action)])
"""


def known(benchmark, task):
    (case,) = [case for case in benchmark.cases() if case.task.startswith(task)]
    return benchmark.guides_for(case)


def test_each_control_gives_what_it_says():
    task = "thunar-new-folder-task"
    (words,) = known(NextAction(knowledge="transcript"), task)
    assert "Give it a name." in words.planning and not words.grounding and not words.steps
    (truth,) = known(NextAction(knowledge="truth"), task)
    assert [step.text or step.target for step in truth.steps] == [
        "Travel",
        "File",
        "Create Folder...",
        "Photos",
        "Create",
    ]
    assert "Create Folder" in truth.planning and truth.picture(truth.steps[0].before)
    assert known(NextAction(knowledge="none"), task) == []


def test_own_guides_go_to_the_task_that_they_are_named_after_and_other_swaps_them(tmp_path):
    for name in ("thunar-rename", "thunar-copy", "calc-total"):
        Demo(title=name, planning="Do it.").as_guide().save(tmp_path / name)

    def titles(task, **settings):
        return [guide.title for guide in known(LocalSuite(tutorials=[str(tmp_path)], **settings), task)]

    assert (titles("thunar-rename"), titles("thunar-move")) == (["thunar-rename"], [])
    assert titles("thunar-rename", knowledge="other") == ["thunar-copy"]
    assert titles("calc-total", knowledge="other") != ["calc-total"]
    assert titles("thunar-move", knowledge="other") == []
    before = LocalSuite(tutorials=[str(tmp_path)]).settings()
    Demo(title="for any task", planning="Look.").as_guide().save(tmp_path / "general")
    assert (
        titles("thunar-move") == ["for any task"]
        and LocalSuite(tutorials=[str(tmp_path)]).settings() != before
    )
    with pytest.raises(gl.GuidelabError, match="has no input log"):
        titles("thunar-copy", knowledge="truth")


def test_the_pictures_of_a_guide_are_no_tutorials(tmp_path):
    (truth,) = known(NextAction(knowledge="truth"), "thunar-new-folder-task")
    truth.save(tmp_path / "guide")
    assert list(tmp_path.rglob("*.webp"))
    (given,) = known(LocalSuite(tutorials=[str(tmp_path)]), "thunar-rename")
    assert len(given.steps) == len(truth.steps)


def test_another_tasks_recording_is_none_of_this_tasks():
    benchmark = NextAction(knowledge="other")
    for case in benchmark.cases():
        assert benchmark._of_another(case)[0].parent != benchmark.shows(case)[0].parent


def test_a_recording_alone_is_refused(tmp_path):
    for file in SORT.glob("*-task.*"):
        shutil.copy(file, tmp_path)
    with pytest.raises(gl.GuidelabError, match="No task has two recordings"):
        NextAction(recordings=[str(tmp_path)]).cases()


@pytest.mark.parametrize(("target", "right"), [("Create Folder...", 1), ("Create Document", 0)])
def test_a_click_is_right_on_its_own_row_of_a_menu_only(tmp_path, target, right):
    (tmp_path / "echo.py").write_text(ECHO)
    options = {"action": {"action": "click", "target": target}}
    benchmark = NextAction(
        agent=f"{tmp_path}/echo.py:Echo",
        options=options,
        knowledge="none",
        max_steps=1,
        tasks=["thunar*-task-*"],
    )
    ((_, trial),) = run_benchmark(benchmark).trials
    assert trial.shares["actions predicted"] == (right, 5)


def test_a_bug_in_a_policy_is_its_own_failure_with_a_traceback(tmp_path):
    (tmp_path / "echo.py").write_text(ECHO)
    done = gl.run_cases(only=["known-search-zh"], agent=f"{tmp_path}/echo.py:Echo")
    (episode,) = gl.load_results(done.folder).episodes.itertuples()
    assert (episode.status, episode.cause) == ("finished", "policy crashed")
    assert 'echo.py", line 10, in decide' in episode.traceback


def test_the_notebook_runs_in_a_sweep_and_counts_tokens(serve_chat, tmp_path):
    server = serve_chat([written("tools", "type", text="x")])
    settings = {"agent": "mode-b", "model": "gpt-5.1", "knowledge": "transcript", "tasks": ["thunar*-task-*"]}
    file = SHIPPED.parents[2] / "experiments/next-action.toml"
    (episode,) = gl.sweep(file, tmp_path / "out", settings=settings, report=False).itertuples()
    assert episode.score == 0.2 and episode.input_tokens > 0 and episode.dollars > 0
    assert len(server.calls) == 5 and "Give it a name." in server.calls[0].text


def test_tasks_are_not_split_by_the_suites_tutorials_when_ones_own_are_given(tmp_path):
    passed = Result(task="a", app="b", split="development", group="no_tutorial", outcome="done", solved=True)
    assert LocalSuite().shares(passed)["passed, with no tutorial"] == (1, 1)
    assert LocalSuite(tutorials=[str(tmp_path)]).shares(passed) == {"claimed success wrongly": (0, 1)}
