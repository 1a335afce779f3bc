"""What a sweep checks before it runs anything, and what makes two runs differ."""

import json
from pathlib import Path

import pytest

from guidelab import GuidelabError
from guidelab.apps.commands.sweep import parse_changes
from guidelab.bench.sweeps.notebooks import Notebook
from guidelab.bench.sweeps.plan import BENCHMARKS, Plan
from tests.support.studies import write_notebook


@pytest.fixture
def planned(tmp_path):
    write_notebook(tmp_path / "own.ipynb", 'threshold = 0.5\nquery = "a=b"\nsizes = [1]\nsteps: int = 3', "")

    def make(text, notebook="own.ipynb", **options):
        (tmp_path / "e.toml").write_text(f'notebook = "{notebook}"\n{text}', encoding="utf-8")
        return Plan(tmp_path / "e.toml", tmp_path / "out", **options)

    return make


@pytest.mark.parametrize(
    "text, message",
    [
        ("[grid]\ntreshold = [1]", "Did you mean `threshold`.*threshold, query, sizes, steps"),
        ("baseline = { treshold = 1 }", "no parameter `treshold`"),
        ('[settings]\nsteps = "3"', "takes a whole number"),
        ("[grid]\nsteps = [1, true]", "takes a whole number"),
        ("[grid]\nsizes = [1, 2]", "takes a list"),
        ("[grid]\nsteps = 3", "grid.steps.*list"),
        ("[grid]\nsteps = []", "grid.steps"),
        ("budjet = 3", "unknown key `budjet`.*budget"),
        ("budget = nan", "budget"),
        ("[settings]\nsteps = 1\n[grid]\nsteps = [2]", "both in the grid"),
        ("baseline = { steps = 9 }\n[grid]\nsteps = [1, 2]", "baseline"),
        ("[grid", "Cannot read"),
        ("budget =\xa03", r"line 2.*budget =\\xa03.*plain spaces"),
        ("[settings]\nsteps = 1\nbudget = 3", "move it above"),
        ("[[conditions]]\nquery = 2026-01-01", "conditions.0.query"),
        (f"[grid]\nsteps = {list(range(200))}\nthreshold = {list(range(200))}", "more than 10,000"),
    ],
    ids=lambda text: text[:25],
)
def test_a_wrong_file_is_refused_with_its_cause(planned, text, message):
    with pytest.raises(GuidelabError, match=message):
        planned(text)


@pytest.mark.parametrize(
    "setting, message",
    [
        ('agent = "folow"', "Choose from follow"),
        ('knowledge = "all"', "'planning'"),
        ('domain = "gimpp"', "Choose from .*calc"),
        ('tasks = ["nothing-*"]', "No task is called"),
        ("max_steps = 0", "max_steps"),
        ('agent = "mode-b"\nmodel = "sed1.8"', "no model called"),
    ],
)
def test_a_benchmarks_values_are_checked(planned, setting, message):
    with pytest.raises(GuidelabError, match=message):
        planned(f"[settings]\n{setting}", "suite")


def test_a_file_from_windows_reads_the_same(planned, tmp_path):
    clean = planned("[grid]\nsteps = [1, 2]\n").study
    file = tmp_path / "e.toml"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert Plan(file).study == clean


@pytest.mark.parametrize("name", BENCHMARKS)
def test_a_shipped_notebook_has_its_benchmarks_parameters(name):
    notebook = Notebook.find(name, Path())
    assert notebook.defaults.items() <= BENCHMARKS[notebook.benchmark]().model_dump().items()


def test_only_what_affects_a_result_makes_another_run(planned):
    def folders(text="", **settings):
        settings = {"agent": "mode-b", "model": "seed1.8", **settings}
        return {point.run.folder for point in planned(text, "suite", settings=settings).study.points}

    first = folders()
    assert first == folders("workers = 3\nbudget = 9\ntimeout = 5") == folders(domain="calc")
    assert first == folders(keyframes="mog2") == folders(model="doubao-seed-1-8-251228")
    changes = {
        "model": "gpt-5.1",
        "max_steps": 9,
        "grounding_k": 3,
        "repeat": 2,
        "options": {"temperature": 0},
    }
    assert len(first.union(*(folders(**{name: value}) for name, value in changes.items()))) == 6


def test_so_do_the_notebooks_code_and_its_inputs(planned, tmp_path):
    folders = []
    for code, data in (("1", "a"), ("1", "a"), ("2", "a"), ("2", "b")):
        write_notebook(tmp_path / "own.ipynb", "steps = 3", code)
        (tmp_path / "data.txt").write_text(data)
        folders.append(planned('inputs = ["data.txt"]').study.points[0].run.folder)
    assert folders[0] == folders[1] and len(set(folders)) == 3


def test_a_run_keeps_its_folder_when_only_its_label_changes(planned, tmp_path):
    (first,) = planned('title = "First"').study.points
    (tmp_path / "out" / first.run.folder).mkdir(parents=True)
    same, other = planned('title = "Second"\n[grid]\nsteps = [3, 4]').study.points
    assert (same.name, same.run.folder, same.run.label) == (first.name, first.run.folder, "steps=3")
    assert other.run.folder != first.run.folder


def test_a_policy_of_ones_own_counts_by_its_bytes_and_not_by_its_place(planned, tmp_path):
    def run(file, code="class Idle: ..."):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(code)
        (point,) = planned(f'[grid]\nagent = ["{file}:Idle"]', "suite").study.points
        assert point.parameters["agent"] == f"{tmp_path / file}:Idle"
        return point.run

    first = run("own.py")
    assert (first.label, first.settings["agent"]) == ("agent=own.py:Idle", "own.py:Idle")
    assert not first.settings["model"]
    assert run("elsewhere/own.py") == first != run("own.py", "class Idle: pass")


def test_spare_workers_take_a_domain_each(planned):
    (whole,), parts = (planned(f"workers = {workers}", "phones").study.points for workers in (1, 2))
    assert [part.parameters["domain"] for part in parts] == ["known", "unseen"]
    assert [case for part in parts for case in part.cases] == list(whole.cases)
    assert {part.run.folder for part in parts} == {whole.run.folder}


def test_settings_without_effect_add_no_points_and_each_has_its_own_baseline(planned):
    grid = {"model": ["seed1.8", "gpt-5.1"], "knowledge": ["none", "both"], "grounding_k": [3, 7]}
    axes = "\n".join(f"{name} = {json.dumps(values)}" for name, values in grid.items())
    text = f'baseline = {{ knowledge = "none" }}\n[settings]\nagent = "mode-b"\n[grid]\n{axes}'
    runs = {point.run.condition: point.run for point in planned(text, "suite").study.points}
    assert len(runs) == 6
    last = list(runs.values())[-1]
    assert last.label == "model=gpt-5.1 · knowledge=both · grounding_k=7"
    assert runs[last.against].label == "model=gpt-5.1 · knowledge=none"


@pytest.mark.parametrize(
    "text, value",
    [("a=3", 3), ("a=gpt-5.1", "gpt-5.1"), ("a=x=y", "x=y"), ('a=["b", 1]', ["b", 1]), ("a=", "")],
)
def test_a_setting_on_the_command_line(text, value):
    assert parse_changes([text]) == {"a": value}


@pytest.mark.parametrize("text", ["repeat = 3", "[settings]\nrepeat = 3", "[grid]\nrepeat = [0, 1, 2]"])
def test_three_repeats_are_three_runs(planned, text):
    assert [point.run.repeat for point in planned(text, "phones").study.points] == [0, 1, 2]
