"""Task files, checks and figures. Nothing here needs a screen."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from guidelab.bench.benchmarks.suite import LocalSuite
from guidelab.bench.results.statistics import median_interval
from guidelab.bench.suite.checks import Check, problems, read
from guidelab.bench.suite.presenting import look_of
from guidelab.bench.suite.runner import Result
from guidelab.bench.suite.speech import spoken, voice_over
from guidelab.bench.suite.stage import TASK_LOOK
from guidelab.bench.suite.summary import as_table, summary
from guidelab.bench.suite.tasks import DATA, load_tasks, read_task
from guidelab.core.errors import GuidelabError
from guidelab.envs.profiles import APPS

TASKS = load_tasks()
TASK = """app = "mousepad"
instruction = "Write {{ word }}"
values = { word = "tea" }
solution = [{ action = "type", text = "{{ word }}" }, { action = "key", keys = "enter", aside = true }]
[evaluator]
checks = [{ type = "text", path = "a.txt", expected = ["{{ word }}"] }]
untouched = [{ type = "text", path = "b.txt", expected = [] }]
[tutorial]
title = "Writing"
values = { word = "milk" }
"""


def test_the_suite_is_varied_and_its_tutorials_differ_from_its_tasks():
    assert len({task.app for task in TASKS}) >= 6
    assert {task.app for task in TASKS if not task.command} <= APPS.keys()
    assert {task.app for task in TASKS}.isdisjoint({"gimp", "vlc", "impress", "geany", "pcmanfm"})
    assert {task.group for task in TASKS} == {"tutorial", "no_tutorial", "infeasible"}
    taught = [task for task in TASKS if task.tutorial]
    assert len({task.as_taught().tutorial.title for task in taught}) == len(taught)
    for task in taught:
        assert look_of(task).width != TASK_LOOK.width and look_of(task).theme != TASK_LOOK.theme
        asked_for = [name for name in task.values if f"{{{{ {name} " in task.instruction]
        assert all(task.as_taught().values[name] != task.values[name] for name in asked_for), task.id


def test_a_tutorial_has_other_values_and_its_asides(tmp_path):
    (tmp_path / "write.toml").write_text("\ufeff" + TASK.replace("\n", "\r\n"))
    task = read_task(tmp_path / "write.toml")
    asked, taught = task.filled(), task.as_taught()
    assert (asked.id, asked.instruction) == ("write", "Write tea")
    assert [str(move) for move in asked.solution] == ["type 'tea'"]
    assert [str(move) for move in taught.solution] == ["type 'milk'", "key enter"]
    assert taught.evaluator.checks[0].expected == ("milk",)
    assert asked.evaluator.untouched and not taught.evaluator.untouched


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("Write {{ word }}", "Write {{ wrod }}", "'wrod' is undefined"),
        ("Write {{ word }}", "{{ word.__class__.__mro__ }}", "unsafe"),
        ("instruction", "instructions", "instruction: Field required"),
        ('word = "milk"', 'drink = "milk"', "`drink` is not among"),
        ('"a.txt"', '"../a.txt"', "inside the home folder"),
        ('"a.txt"', "\"{{ '/' }}a.txt\"", "inside the home folder"),
        ('action = "type"', 'action = "click", x = 1, y = 2', "no coordinates"),
        ('action = "type"', 'action = "click"', "needs a `target`"),
        ("[evaluator]", '[evaluator]\nfunc = "infeasible"', "has no solution"),
        ("[evaluator]", 'config = [{ type = "open", path = "a", source = "gone" }]\n[evaluator]', "gone"),
        ("[evaluator]", "[evaluator", "line 5"),
        ("app = ", "app =\u00a0", "plain spaces"),
        ('"mousepad"', '"Mousepad."', "no app is called 'Mousepad.'"),
        ('"Writing"', '""', "tutorial.title"),
        ('"Write {{ word }}"', '" "', "instruction"),
        ("Write {{ word }}", "{{ word + 1 }}", "cannot fill in '{{ word + 1 }}'"),
        ("app = ", 'id = "other"\napp = ', "its file's name"),
        ("app = ", 'command = "edit \'a"\napp = ', "quote in `command`"),
        ('action = "type"', 'action = "drag", target = "a"', "needs `onto`"),
        ('action = "type"', 'action = "wait"', "waits for its target"),
        ('"a.txt"', '"a.txt", query = "({{ word }}"', "'(tea' is malformed"),
        ('"text", path = "b.txt"', '"xml", path = "b", query = "//a["', "malformed"),
        ('"text", path = "b.txt"', '"ini", path = "b", query = "key"', "not section/key"),
        ('"text", path = "b.txt"', '"cells", path = "b", query = "a1"', "such as A2:B4"),
        ('"text", path = "b.txt"', '"folder", path = "b", query = "/*"', "starts in the folder"),
    ],
)
def test_a_faulty_task_file_is_named_with_its_cause(tmp_path, right, wrong, cause):
    (tmp_path / "write.toml").write_text(TASK.replace(right, wrong))
    with pytest.raises(GuidelabError) as raised:
        read_task(tmp_path / "write.toml")
    assert "write.toml" in str(raised.value) and cause in str(raised.value)


def test_a_task_file_as_people_type_and_keep_it(tmp_path):
    (tmp_path / "tasks").mkdir()
    text = TASK.replace('"tea"', "1.50, count = 14, on = true").replace("Write", r"{{ count }}\r\n{{ on }}")
    (tmp_path / "tasks" / "write.toml").write_text(text.replace('"mousepad"', '"Mine"\ncommand = "mine -x"'))
    (tmp_path / "tasks" / "._write.toml").write_bytes(b"\0\5\26\7\xff")
    (task,) = load_tasks(apps=["Mine"], folder=tmp_path)
    assert task.filled().instruction == "14\r\ntrue 1.50"
    (tmp_path / "tasks" / "write.toml").write_text(TASK, encoding="utf-16")
    with pytest.raises(GuidelabError, match="not in UTF-8"):
        load_tasks(folder=tmp_path)


def test_a_voice_hurries_where_an_edit_leaves_it_little_room_and_never_talks_over_itself():
    text = "Open the preferences, and go to the second tab."
    seconds = spoken(text).seconds
    script = [
        (0, text),
        (2 * seconds, text),
        (2.9 * seconds, text),
        (3 * seconds, text),
        (3.1 * seconds, text),
    ]
    calm, hurried, rushed, late = voice_over(script, 4 * seconds)
    assert calm.seconds == seconds > hurried.seconds > rushed.seconds > seconds / 2
    assert hurried.start == 2 * seconds and hurried.end < rushed.start < 3 * seconds < rushed.end < late.start


def test_filters_and_wrong_names():
    assert [task.id for task in load_tasks(["*-replace"], ["writer"], "development")] == ["writer-replace"]
    with pytest.raises(GuidelabError, match="No task is called 'calk"):
        load_tasks(["calk-*"])
    with pytest.raises(GuidelabError, match=r"Choose from .*calc"):
        load_tasks(apps=["excel"])


def test_a_task_without_a_tutorial_is_still_offered_those_of_its_app():
    (case,) = LocalSuite(tasks=["mousepad-wrap"]).cases()
    assert {teacher.app for teacher in LocalSuite().teachers(case)} == {"mousepad"}
    assert LocalSuite(guides="own").teachers(case) == LocalSuite(knowledge="none").tutorials_for(case) == []


SHEET = """<d xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><table:table table:name="S">
<table:table-row table:number-rows-repeated="2">
<table:table-cell table:number-columns-repeated="2"><p>7</p></table:table-cell>
<table:table-cell><p>x</p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="1048574"><table:table-cell table:number-columns-repeated="1024"/>
</table:table-row></table:table></d>"""


@pytest.mark.parametrize(
    ("kind", "content", "query", "found"),
    [
        ("text", "a 1\nb 2\n", "", ["a 1", "b 2"]),
        ("text", "a 1\nb 2\n", r"^(\w) (\d)", ["a", "1", "b", "2"]),
        ("text", "a\r\nb\n", r"(\w)\r$", ["a"]),
        ("ini", "[org/x]\ntabWidth=50%\n", "org/x/tabWidth", ["50%"]),
        ("ini", "[org/x]\n", "org/y/tabWidth", []),
        ("json", '{"a": [{"n": "x"}, {"n": true}, 3]}', "a.*.n", ["x", "true"]),
        ("prefs", 'user_pref("a.b", "say \\"hi\\"");\nuser_pref("aXb", 2);\n', "a.b", ['say "hi"']),
        ("xml", SHEET, "count(//table:table-row)", ["2"]),
        ("xml", SHEET, "//table:table/@table:name", ["S"]),
        ("cells", SHEET, "B2:C3", ["7", "x", "", ""]),
    ],
)
def test_readers(tmp_path, kind, content, query, found):
    check = Check(type=kind, path="file", query=query, expected=())
    assert read(check, tmp_path) == []
    (tmp_path / "file").write_text(content)
    assert read(check, tmp_path) == found


def test_databases_folders_and_ruined_files(tmp_path):
    with closing(sqlite3.connect(tmp_path / "book")) as database, database:
        database.execute("create table cards as select 'desk' as name")
    (tmp_path / "Tax").mkdir()
    sound = [
        Check(type="sqlite", path="book", query="select name from cards", expected=["desk"]),
        Check(type="folder", path=".", expected=["Tax/", "book"]),
    ]
    assert problems(sound, tmp_path) == []
    ruined = [Check(type=kind, path="book", query="A1", expected=[]) for kind in ("xml", "json", "cells")]
    assert ["cannot be read" in line for line in problems(ruined, tmp_path)] == [True] * 3


def result(outcome, solved=False, group="tutorial", app="calc", split="development", costs=()):
    return Result(
        task="t", app=app, split=split, group=group, outcome=outcome, solved=solved, step_costs=costs
    )


def test_only_a_true_claim_passes_and_a_crash_stays_in_the_total():
    found = summary(
        [
            result("done", True, costs=(0.1, 0.2)),
            result("done", False, split="held_out", costs=(0.9,)),
            result("gave_up", True),
            result("error", app="writer"),
            result("gave_up", group="infeasible"),
            result("step_limit", group="infeasible"),
            result("done", group="infeasible"),
        ]
    )
    figures = found["overall"]
    shares = [figures[name] for name in ("with_tutorial", "no_tutorial", "infeasible", "wrong_claims")]
    assert [(share["count"], share["total"]) for share in shares] == [(1, 4), (0, 0), (1, 3), (2, 7)]
    assert (figures["errors"], figures["step_cost"]["median"]) == (1, 0.2)
    assert found["apps"]["writer"]["errors"] == found["splits"]["held_out"]["wrong_claims"]["count"] == 1
    assert "1/4 25% (5% to 70%)" in as_table(found).splitlines()[-1]


def test_intervals():
    share = summary([result("done", number < 8) for number in range(10)])["overall"]["with_tutorial"]
    assert (share["low"], share["high"]) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    # Many alike steps in one episode are no more evidence than one.
    costs = np.random.default_rng(0).uniform(0.1, 0.9, 9)
    one, many = (median_interval([[cost] * n for cost in costs]) for n in (1, 50))
    assert one[1] < one[0] < one[2] and many == one


def test_the_command_lists_tasks():
    command = [sys.executable, "-m", "guidelab", "suite", "calc-total", "--list", "--json", "--folder", DATA]
    (row,) = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert row["instruction"] == "Add up C2:C9 for me, and put the total in C10."
