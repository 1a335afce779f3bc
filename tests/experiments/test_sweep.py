"""Sweeps through real kernels, local and on a real Dask cluster."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import nbformat
import psutil
import pytest

import guidelab as gl
from guidelab.bench.benchmarks.phones import PhoneCases
from guidelab.bench.results.analysis import scores
from guidelab.bench.results.trial import Verdict
from guidelab.bench.sweeps.point import run_benchmark, run_cases, run_tasks
from guidelab.models.budget import Ledger
from tests.support.guest import wait_until
from tests.support.studies import write_notebook

PARAMETERS = 'level = 1\nquery = "a=b"\ntasks = ["t0"]'
# Every attempt leaves a line. A task does what its name says, and `wait` waits for a file.
CODE = """
import os, time
from pathlib import Path
from guidelab.bench.sweeps.point import run_tasks
from guidelab.core.store import cached

def note(name, text):
    with open(name, "a") as file:
        print(text, file=file)

def attempt(case, folder):
    note("attempts", f"{level} {case.task} {os.getpid()}")
    cached("decoded", 1, "video", lambda folder: note("decoded", level))
    again = Path("attempts").read_text().count(f"{level} {case.task} ") > 1
    if case.task == "broken" or (case.task == "flaky" and not again):
        raise OSError("The screen is gone")
    if case.task == "dies" and not again:
        os._exit(1)
    while case.task == "hangs" or (case.task == "wait" and not Path("go").exists()):
        time.sleep(0.05)
    if case.task.startswith("pay"):
        from guidelab.models.chat import Model
        from guidelab.models.messages import user
        Model("gpt-5.1", cache=False).chat([user("Hello")], max_tokens=1000)
    return (level + len(case.task)) % 2

print(repr(query), tasks)
run_tasks(tasks, attempt)
"""


@pytest.fixture
def experiment(tmp_path):
    write_notebook(tmp_path / "own.ipynb", PARAMETERS, CODE)

    def write(tasks, levels=(1,), top=""):
        grid = f"[settings]\ntasks = {json.dumps(tasks)}\n[grid]\nlevel = {list(levels)}"
        (tmp_path / "e.toml").write_text(f'notebook = "own.ipynb"\n{top}\n{grid}')
        return tmp_path / "e.toml"

    return write


def attempts(tmp_path, task=""):
    file = tmp_path / "attempts"
    lines = [line.split() for line in file.read_text().splitlines()] if file.exists() else []
    return [(int(level), name, int(pid)) for level, name, pid in lines if task in ("", name)]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def has_ended(pid):
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == "zombie"


def test_a_sweep_runs_once_keeps_everything_and_mixes_nothing(experiment, tmp_path):
    file, out = experiment(["t0", "t11"], (1, 2), "workers = 2"), tmp_path / "out {level}"
    first = gl.sweep(file, out, report=False)
    assert list(zip(first["level"], first["task"], first["score"], strict=True)) == [
        *[(1, "t0", 1), (1, "t11", 0), (2, "t0", 0), (2, "t11", 1)]
    ]
    assert len((tmp_path / "decoded").read_text().split()) == 1
    point = next((out / "points").iterdir())
    assert "'a=b' ['t0', 't11']" in nbformat.read(point / "notebook.ipynb", 4).cells[-1].outputs[0].text
    assert json.loads((point / "point.json").read_text())["versions"]["papermill"]

    assert gl.sweep(file, out, report=False).equals(first) and len(attempts(tmp_path)) == 4

    # What a power cut leaves: only the task whose result is gone runs again.
    for damaged in (next(out.glob("runs/level-2*/tasks/t0/trial.json")), *out.glob("points/level-2*/*.json")):
        damaged.write_bytes(bytes(100))
    assert list(gl.load_results(out).episodes["cause"]) == ["", "", "damaged", ""]
    assert gl.sweep(file, out, report=False)["score"].equals(first["score"])
    assert attempts(tmp_path)[4][:2] == (2, "t0")

    kept = files_in(out / "runs") | files_in(out / "points")
    other = gl.sweep(file, out, settings={"level": 1, "query": 'x="y"'}, report=False)
    assert list(other["query"]) == ['x="y"'] * 2 and len(attempts(tmp_path)) == 7
    assert kept.items() <= files_in(out).items()
    # A slice joins the whole. The next whole call leaves out what is no part of the file.
    assert list(gl.load_results(out).conditions) == ["level=1", "level=2", 'level=1 · query=x="y"']
    assert len(gl.sweep(file, out, settings={"level": 2}, report=False)) == 2
    assert len(gl.load_results(out).episodes) == 6
    gl.sweep(file, out, report=False)
    assert gl.load_results(out).left_out == 1
    assert gl.load_results(out, everything=True).episodes["condition"].nunique() == 3


def test_faults_are_retried_and_counted_apart(experiment, tmp_path):
    file, out = experiment(["flaky", "broken", "dies", "t11"], top="retries = 1"), tmp_path / "out"
    with pytest.warns(match="1 of 4 tasks ended in an error: OSError: The screen is gone"):
        episodes = gl.sweep(file, out, report=False)
    assert list(episodes["status"]) == ["finished", "error", "finished", "finished"]
    assert list(episodes["faults"]) == [1, 1, 1, 0] and list(episodes["score"]) == [0, 0, 1, 0]
    assert "in attempt" in episodes["traceback"][1]
    assert len(list(out.glob("faults/*/tasks/*/1/trial.json"))) == 3
    assert not list(out.glob("runs/*/tasks/broken/result.txt"))
    before = len(attempts(tmp_path))
    with pytest.warns(match="unfinished"):
        gl.sweep(file, out, report=False)
    assert [task for _, task, _ in attempts(tmp_path)[before:]] == ["broken", "broken"]


@pytest.mark.parametrize("name", ["../up", "a/b", "", "x" * 300])
def test_a_task_whose_name_is_no_folder_is_refused(name):
    with pytest.raises(gl.GuidelabError, match="cannot be called"):
        run_tasks([name], lambda case, folder: 1)


def test_a_policy_that_is_edited_midway_gives_no_more_results(tmp_path):
    class Editing(PhoneCases):
        def check_ready(self):
            pass

        def attempt(self, case, folder):
            (tmp_path / "own.py").write_text("class Idle: pass")
            return Verdict(score=1)

    (tmp_path / "own.py").write_text("class Idle: ...")
    (_, first), (_, second) = run_benchmark(
        Editing(agent=f"{tmp_path}/own.py:Idle", tasks=["*-play-*"])
    ).trials
    assert (first.status, second.status) == ("finished", "error") and "has changed" in second.reason


def test_a_hung_episode_times_out_and_the_others_go_on(experiment, tmp_path, monkeypatch):
    from guidelab.bench.sweeps import worker

    # The clock leaps once the task hangs, so that the test does not depend on speed.
    class Clock:
        now = 0

        def monotonic(self):
            self.now += 2000 * any(not has_ended(pid) for *_, pid in attempts(tmp_path, "hangs"))
            return self.now

    monkeypatch.setattr(worker, "time", Clock())
    with pytest.warns(match="timed out after 3600 s"):
        episodes = gl.sweep(experiment(["hangs", "t0"], top="retries = 0"), tmp_path / "out", report=False)
    assert list(episodes["cause"]) == ["timeout", ""] and list(episodes["score"]) == [0, 1]


def test_the_budget_holds_across_workers_and_calls(experiment, tmp_path, serve_chat):
    server = serve_chat(["word " * 700])  # about $0.009 a call, of at most $0.010
    file, out = experiment(["pay0", "pay1", "pay2"], (1, 2), "workers = 2\nbudget = 0.03"), tmp_path / "out"
    with pytest.warns(match="the budget is spent"):
        episodes = gl.sweep(file, out, report=False)
    assert len(server.calls) == 3 and Ledger.read(out / "ledger.json").spent <= 0.03
    assert episodes["status"].value_counts().to_dict() == {"finished": 3, "missing": 3}
    assert (
        set(gl.sweep(file, out, budget=1, report=False)["status"]) == {"finished"} and len(server.calls) == 6
    )


@contextmanager
def started(*arguments, cwd):
    with (cwd / "processes.log").open("ab") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)], cwd=cwd, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_the_table_is_the_same_after_a_worker_and_then_the_driver_are_killed(experiment, tmp_path):
    file, out, address = (
        experiment(["t0", "wait", "t11"], (1, 2)),
        tmp_path / "out",
        tmp_path / "address.json",
    )
    quiet = (
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        address,
    )
    with ExitStack() as stack:

        def start(*arguments):
            return stack.enter_context(started(*arguments, cwd=tmp_path))

        start("distributed.cli.dask_scheduler", "--port", 0, *quiet)
        workers = [start("distributed.cli.dask_worker", "--no-nanny", "--nthreads", 1, *quiet) for _ in "ab"]
        wait_until(lambda: address.exists() and address.read_text().endswith("}"))
        scheduler = json.loads(address.read_text())["address"]
        driver = start("guidelab", "sweep", file, "--out", out, "--scheduler", scheduler)

        for count in (1, 2):
            wait_until(lambda count=count: len(attempts(tmp_path, "wait")) == count)
            # One at a time, though two workers are there.
            assert {level for level, *_ in attempts(tmp_path)} == {1}
            kernel = attempts(tmp_path, "wait")[-1][2]
            worker = next(worker for worker in workers if worker.pid == psutil.Process(kernel).ppid())
            if count == 2:
                with pytest.raises(gl.GuidelabError, match="Another sweep"):
                    gl.sweep(file, out)
            (worker if count == 1 else driver).kill()
            wait_until(lambda kernel=kernel: has_ended(kernel))
        # A point that never started is in the denominator, though only its notebook could name its tasks.
        assert gl.load_results(out).episodes["status"].value_counts().to_dict() == {
            "finished": 2,
            "missing": 4,
        }
        (tmp_path / "go").touch()
        episodes = gl.sweep(file, out, scheduler=scheduler, report=False)
    assert len(attempts(tmp_path, "t0")) == 2 and episodes["faults"].sum() == 2
    gl.sweep(file, tmp_path / "calm", workers=2, report=False)
    assert scores(gl.load_results(out)).equals(scores(gl.load_results(tmp_path / "calm")))


def test_an_edited_stage_makes_a_new_run_outside_a_sweep_too(tmp_path):
    def score(stage):
        (file := tmp_path / f"{len(stage)}.py").write_text(
            f"def stage(): return {stage}\ndef attempt(case, folder): return stage()"
        )
        exec(compile(file.read_text(), file, "exec"), namespace := {})
        return run_benchmark(PhoneCases(tasks=["known-search-zh"]), namespace["attempt"]).trials[0][1].score

    assert [score("1"), score("0.5")] == [1, 0.5]


def test_the_name_in_the_first_manual_still_runs_tasks():
    assert run_cases is run_tasks
