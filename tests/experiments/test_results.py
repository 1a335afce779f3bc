"""Result folders, ours and other people's, and the tables made of them."""

import json

import pytest
from PIL import Image

import guidelab as gl
from guidelab.bench.results import analysis
from guidelab.bench.results.export import tables
from guidelab.bench.results.finding import headline, summary
from guidelab.bench.results.study import Published
from guidelab.bench.results.trial import Trial
from guidelab.views.study.episodes import packed
from guidelab.views.study.report import Report
from tests.support.studies import write_sweep, write_task

CLICK = "pyautogui.click(10, 20)"


def figures(*folders, **options):
    return summary(gl.load_results(*folders, **options))


@pytest.mark.parametrize("crash", [[CLICK, {"Error": "Time limit exceeded"}], [CLICK], []])
@pytest.mark.parametrize("level", ["", "pyautogui/screenshot/gpt", "pyautogui/screenshot/gpt/os"])
def test_four_passes_and_a_crash_are_four_of_five(tmp_path, crash, level):
    run = tmp_path / "pyautogui/screenshot/gpt"
    for task in "abcd":
        write_task(run, "os", task, 1.0, [CLICK, "DONE"])
    write_task(run, "os", "e", None, crash)
    found = figures(tmp_path / level)
    assert (found["tasks"], found["errors"], found["score"]) == (5, 1, 0.8)


@pytest.mark.parametrize(
    "written, score, errors",
    [
        *[("False", 0, 0), ("True", 1, 0), ("0.25\r", 0.25, 0), ("\ufeff1", 1, 0), ("1.0000000002", 1, 0)],
        *[(text, 0, 1) for text in ("", "nan", "None", "7", "-1", "__import__('os')")],
    ],
)
def test_a_score_file_is_read_and_never_run(tmp_path, written, score, errors):
    write_task(tmp_path, "os", "a", written)
    found = figures(tmp_path)
    assert (found["score"], found["errors"]) == (score, errors)


def test_steps_and_causes_of_other_runners(tmp_path):
    agent_s3 = {
        "step_num": 1,
        "action": "import pyautogui; pyautogui.click(5, 6, clicks=1)",
        "plan": "Open it.",
    }
    write_task(tmp_path, "os", "claimed", 0, [agent_s3, "DONE"])
    write_task(tmp_path, "os", "limit", 0, [{"step_num": 0, "action": None, "instruction": "Do it."}, CLICK])
    again = write_task(tmp_path, "os", "again", 0, [CLICK, {"Error": "x"}, {"step_num": 1, "action": "FAIL"}])
    with (again / "traj.jsonl").open("a") as file:
        file.write('{"step_num": 2, "act')
    results = gl.load_results(tmp_path)
    episodes = results.episodes.set_index("task")
    assert episodes["cause"].to_dict() == {
        "again": "gave up",
        "claimed": "wrong claim",
        "limit": "step limit",
    }
    assert list(episodes["steps"]) == [1, 2, 1] and episodes["instruction"]["limit"] == "Do it."
    step = results.steps.query("task == 'claimed'").iloc[0]
    assert (step.x, step.y, step.thought) == (5, 6, "Open it.")


def test_every_run_has_the_same_denominator(tmp_path):
    for task in "abcd":
        write_task(tmp_path / "results/whole", "os", task, task != "a")
    write_task(tmp_path / "results/early", "os", "a", 1)
    found = figures(tmp_path / "results/whole", tmp_path / "results/early")
    assert [(c["condition"], c["score"], c["missing"]) for c in found["conditions"]] == [
        ("whole", 0.75, 0),
        ("early", 0.25, 3),
    ]
    assert found["finding"].startswith("Incomplete: of 8 episodes, 3 have not run")
    (tmp_path / "list.json").write_text(json.dumps({"os": list("abcd"), "vlc": list("ef")}))
    assert figures(tmp_path / "results/whole", tasks=tmp_path / "list.json")["score"] == 0.5


def test_a_folder_without_results_is_refused(tmp_path):
    with pytest.raises(gl.GuidelabError, match="holds no results"):
        gl.load_results(tmp_path)


def test_a_later_format_is_refused_and_a_damaged_plan_names_its_remedy(tmp_path):
    write_sweep(tmp_path, {"none": [[1]]})
    next(tmp_path.rglob("trial.json")).write_text('{"format": 2}')
    with pytest.raises(gl.GuidelabError, match="pdate guidelab"):
        gl.load_results(tmp_path)
    (tmp_path / "sweep.json").write_text("")
    with pytest.raises(gl.GuidelabError, match="Run the sweep again"):
        gl.load_results(tmp_path)


def test_conditions_are_compared_task_by_task(tmp_path):
    none, both = [1, 1, *[0] * 10], [1, 0, *[1] * 9, 0]
    published = {"both": Published(score=44.62, domains={"a": 50})}
    results = gl.load_results(write_sweep(tmp_path, {"none": [none, none], "both": [both, both]}, published))
    scores = analysis.scores(results).set_index(["condition", "group"])
    assert scores.loc["both", "All"][["tasks", "episodes", "published"]].tolist() == [
        12,
        24,
        pytest.approx(0.4462),
    ]
    assert scores.loc["both", "a"][["score", "published"]].tolist() == [1, 0.5]
    overall = analysis.differences(results).iloc[0]
    assert (overall.won, overall.lost, overall.p) == (9, 1, pytest.approx(22 / 1024))
    assert list(analysis.changed_tasks(results).query("difference < 0")["task"]) == ["t1"]
    assert analysis.costs(results)["dollars_a_pass"].tolist() == [3, 0.6]
    assert "+66.7 points" in headline(results).sentence and "unlikely" in headline(results).sentence


def test_a_small_lead_is_not_called_a_finding(tmp_path):
    results = gl.load_results(write_sweep(tmp_path, {"none": [[0, 0, 1, 0]], "both": [[1, 1, 1, 0]]}))
    assert "could be chance" in headline(results).sentence


def test_labels_stay_text_in_csv_and_latex(tmp_path):
    label = r"=cmd|x \input{y} 5%_"
    files = tables(gl.load_results(write_sweep(tmp_path, {"none": [[0, 1]], label: [[1, 1]]})))
    assert f"\n'{label},all" in files["scores.csv"]
    assert r"\textbackslash{}input\{y\} 5\%\_ & 100.0" in files["scores.tex"]


@pytest.mark.parametrize("baseline", [[None] * 20, [0] * 12 + [None] * 8])
def test_there_is_no_verdict_against_episodes_that_have_not_run(tmp_path, baseline):
    results = gl.load_results(write_sweep(tmp_path, {"none": [baseline], "both": [[1] * 20]}))
    assert analysis.differences(results)["p"].isna().all()
    assert "have not run" in headline(results).sentence and "chance" not in headline(results).sentence
    assert "0.001" not in tables(results)["differences.tex"]
    report = Report(results)
    assert "0.001" not in "".join(
        part().data for part in (report.finding, report.table, report.differences, report.power)
    )
    assert report.forest().data and report.changed().data and report.costs().data and report.causes().data


def test_errors_do_not_make_a_difference_significant(tmp_path):
    write_sweep(tmp_path, {"none": [[1] * 20], "both": [[1] * 20]})
    for folder in list(tmp_path.glob("runs/0/*/t*"))[:15]:
        Trial(status="error", cause="model error").save(folder)
    assert "could be chance" in headline(gl.load_results(tmp_path)).sentence


def test_the_held_out_figure_comes_first(tmp_path):
    splits = ["held_out"] * 4 + ["development"] * 16
    scores = {"none": [[0] * 20], "both": [[1, 0, 0, 0, *[1] * 16]]}
    results = gl.load_results(write_sweep(tmp_path, scores, splits=splits))
    found = headline(results)
    assert found.figure == "+25.0 points" and found.basis.endswith("on 4 held-out tasks")
    assert list(analysis.scores(results)["group"].unique()[:3]) == ["held out", "development", "All"]


def test_failures_get_their_pictures_first(tmp_path):
    for number in range(6):
        folder = write_task(tmp_path / "run", "os", f"t{number}", int(number < 4), ["WAIT", "DONE"])
        for step in range(3):
            Image.new("RGB", (16, 16), (40 * number, 80 * step, 0)).save(folder / f"step_{step}.png")
    episodes = packed(gl.load_results(tmp_path), 6, None)["episodes"]
    assert [len(episode["pictures"]) for episode in episodes] == [0, 0, 0, 0, 3, 3]
