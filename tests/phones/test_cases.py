import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import PIL.Image
import pytest

import guidelab as gl
from guidelab.apps.commands import cases as cases_command
from guidelab.apps.commands import pack as pack_command
from guidelab.bench.benchmarks import phones
from guidelab.bench.benchmarks.phones import PhoneCases
from guidelab.bench.phones import packing
from guidelab.core.phone import Move
from guidelab.envs.cases import OfflineCase, RightMove
from tests.support.notebooks import run_notebook, shown
from tests.support.phones import CASES, says, tap

UP = {"x": [500, 500], "y": [700, 300]}


def swipe(*ends):
    return {"start_point": ends[:2], "end_point": ends[2:]}


@pytest.mark.parametrize(
    ("action", "params", "given", "strict", "original"),
    [
        ("CLICK", {"x": [10, 20], "y": [10, 20]}, {"point": [11, 19]}, True, True),
        ("CLICK", {"x": [10, 20], "y": [10, 20]}, {"point": [10, 15]}, False, False),
        ("TYPE", {"text": "猫"}, {"text": "猫 "}, False, False),
        ("TYPE", {"text": "正则 .*广场"}, {"text": "人民广场"}, True, True),
        ("TYPE", {"text": "正则 .*广场"}, {"text": "人民广场舞"}, False, True),
        ("OPEN", {"app": "抖音"}, {"app_name": "快手"}, False, False),
        ("SCROLL", UP, swipe(500, 300, 500, 700), False, True),
        ("SCROLL", UP | {"is_precise": False}, swipe(100, 900, 130, 500), True, True),
        ("SCROLL", UP | {"is_precise": False}, swipe(100, 900, 200, 500), False, False),
        ("SCROLL", UP | {"is_precise": True}, swipe(520, 690, 500, 350), True, False),
        ("SCROLL", {}, swipe(1, 2, 3, 4), True, True),
    ],
)
def test_both_rules(action, params, given, strict, original):
    wanted, move = RightMove(action=action, params=params), Move(action, given)
    assert (wanted.accepts(move), wanted.accepts(move, "original")) == (strict, original)


def test_the_priors_pass_the_layouts_that_they_were_written_against_with_no_model(tmp_path):
    done = gl.run_cases(only=["known-*"], out=tmp_path / "out")
    assert (done.summary()["passed_cases"], done.summary()["fail_list"], done.usage.calls) == (7, [], 0)
    assert len(PhoneCases(domain="unseen").cases()) == 7


@pytest.fixture
def case(tmp_path):
    folder = shutil.copytree(CASES / "known-search-zh", tmp_path / "cases" / "mine")
    ref = json.loads((folder / "ref.json").read_bytes())
    ref["case_overview"]["instruction"] = "=1+1 <b>在快手搜索"
    (folder / "ref.json").write_text(json.dumps(ref), encoding="utf-16")
    return folder


def test_a_miss_goes_on_and_giving_up_fails_the_rest(case, serve_chat, tmp_path):
    serve_chat([tap(1, 1), says("TYPE", text="手工陶艺"), says("COMPLETE")], "doubao")
    done = gl.run_cases(case.parent, model="seed1.6-vision", out=tmp_path / "out")
    assert [mark.strict for mark in done.results[0].marks] == [True, False, True, False, False]
    assert (done.summary()["step_accuracy"], done.usage.calls) == (0.4, 3)
    cell = openpyxl.load_workbook(done.folder / "result.xlsx")["Cases"]["B2"]
    assert (cell.value, cell.data_type) == ("=1+1 <b>在快手搜索", "s")
    colours = {colour for _, colour in PIL.Image.open(done.montage("mine")).getcolors(1 << 20)}
    assert {(0x14, 0x80, 0x3C), (0xC6, 0x28, 0x28)} <= colours
    assert "&lt;b&gt;" in done._repr_html_()
    with pytest.raises(gl.GuidelabError, match="already holds"):
        gl.run_cases(case, out=done.folder)

    serve_chat([tap(1, 1)], "doubao")
    assert gl.run_cases(case, model="seed1.6-vision", stop_at_miss=True).usage.calls == 1


def test_a_run_that_was_cut_short_shows_no_total_and_goes_on(case, serve_chat, tmp_path, monkeypatch):
    shutil.copytree(case, case.with_name("other"))
    model, play = serve_chat([tap(1, 1)], "doubao"), PhoneCases.attempt
    settings = {"model": "seed1.6-vision", "stop_at_miss": True, "out": tmp_path / "out"}

    def cut_short(benchmark, case, folder):
        result = play(benchmark, case, folder)
        if case.task == "other":
            raise KeyboardInterrupt
        return result

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(PhoneCases, "attempt", cut_short)
        gl.run_cases(case.parent, **settings)
    assert not list(settings["out"].glob("result.*"))
    with pytest.raises(gl.GuidelabError, match="other settings"):
        gl.run_cases(case.parent, **settings | {"stop_at_miss": False})
    assert gl.run_cases(case.parent, **settings).summary()["total_cases"] == 2 and len(model.calls) == 3

    monkeypatch.setattr(phones, "TOKEN_CAP", 1)
    capped = gl.run_cases(case.parent, **settings | {"out": None})
    assert "tokens" in capped.results[1].problem and capped.usage.calls == 1


@pytest.mark.parametrize(
    ("ref", "cause"),
    [
        ("{", "Mend its JSON"),
        ("[]", "instruction"),
        ('{"case_overview": {"instruction": "a"}, "0": {"action": "CLICK"}}', "needs `x`"),
        ('{"case_overview": {"instruction": "a"}, "0": {"action": " click"}}', "CLICK needs `x`"),
        (
            '{"case_overview": {"instruction": "a"}, "0": {"params": {"x": [NaN, 1]}, "action": "A"}}',
            "finite",
        ),
        ('{"case_overview": {"instruction": "a"}, "0": {"action": "TIPE", "params": {"text": "a"}}}', "TIPE"),
        ('{"case_overview": {"instruction": "a"}, "0": {"action": "BACK", "next": 9}}', "state '9'"),
    ],
)
def test_a_broken_case_names_its_fault(case, ref, cause):
    (case / "ref.json").write_text(ref)
    with pytest.raises(gl.GuidelabError, match=cause):
        OfflineCase.load(case)


def test_a_case_that_could_not_be_played_fails_the_command(case, monkeypatch, capsys):
    def lost(*_):
        raise OSError("The disk is gone")

    monkeypatch.setattr(PhoneCases, "attempt", lost)
    with pytest.raises(gl.GuidelabError, match=r"1 cases ended in an error.*--out"):
        cases_command.run(case)
    assert "The disk is gone" in capsys.readouterr().out


def test_a_sweep_scores_a_case(tmp_path):
    benchmark = PhoneCases(agent="deep", tasks=["known-search-zh"])
    benchmark.check_ready()
    verdict = benchmark.attempt(benchmark.cases()[0], tmp_path)
    assert (verdict.score, verdict.shares["step accuracy"]) == (1, (5, 5))
    with pytest.raises(gl.GuidelabError, match="needs a model"):
        PhoneCases(options={"priors": False}).check_ready()


def test_the_notebook(tmp_path):
    check = "assert comparison['deep', 'passed'].all() and comparison['lite', 'model calls'].sum() == 0"
    assert shown(run_notebook("12_phones", tmp_path, check, cases=["known-search-zh"])).count("<img") == 2


def test_the_submission_follows_a_prior_and_calls_a_model_without_guidelab(
    tmp_path, monkeypatch, capsys, serve_chat
):
    server = serve_chat([tap(10, 20)], "doubao")
    more = f"""
import agent_base, os, pathlib
os.environ.update(VLM_API_KEY={server.key!r}, DEBUG_API_URL={server.url!r})
pilot = agent.Agent()
for step in (1, 2):
    screen = PIL.Image.open(pathlib.Path({str(CASES)!r}, "known-search-zh", f"{{step - 1}}.png"))
    out = pilot.act(agent_base.AgentInput("在快手搜索猫", screen, step))
assert out.raw_output.startswith("workflow:") and out.parameters["point"][0] > 800
assert pilot.act(agent_base.AgentInput("Mute it", screen, 1)).parameters == {{"point": [9, 20]}}
"""
    monkeypatch.setattr(packing, "_FIRST_STEP", packing._FIRST_STEP + more)
    monkeypatch.setattr(packing, "SECONDS", 300)  # tests share the machine
    pack_command.command(tmp_path / "out.zip")
    assert capsys.readouterr().out.startswith("PASS") and len(server.calls) == 1
    source = Path(gl.__file__).parent / "agents/phone/lite.py"
    assert (
        zipfile.ZipFile(tmp_path / "out.zip").read("src/utils/guidelab/agents/phone/lite.py")
        == source.read_bytes()
    )


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("src/__pycache__/a.txt", "", "forbidden"),
        ("src/output_1/a.txt", "", "forbidden"),
        ("src/../a.py", "", "parent path"),
        ("README.md", "", "outside"),
        ("src/agent.py", "def (", "does not compile"),
        ("src/agent.py", "try: pass\nexcept* OSError: pass", "does not compile on Python 3.10"),
        ("src/agent.py", "import numpy", "does not declare"),
        ("src/agent.py", "", "first step failed"),
    ],
)
def test_the_check_finds_what_breaks_a_rule(tmp_path, monkeypatch, capsys, name, content, problem):
    monkeypatch.setattr(packing, "SECONDS", 300)
    files = dict.fromkeys(["doc/a.md", "src/agent.py", "src/agent_base.py", "src/requirements.txt"], "")
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
        for each in (files | {name: content}).items():
            archive.writestr(*each)
    with pytest.raises(SystemExit, match="1"):
        pack_command.command(tmp_path / "bad.zip", check_only=True)
    assert problem in capsys.readouterr().out


def test_the_organisers_base_goes_in_unchanged_and_their_utils_is_left_alone(tmp_path):
    (base := tmp_path / "agent_base.py").write_text("# theirs\n")
    archive = zipfile.ZipFile(packing.pack(tmp_path / "out.zip", agent_base=base))
    assert archive.read("src/agent_base.py") == b"# theirs\n"
    assert not {"av", "pandas", "yt-dlp"} & set(archive.read("src/requirements.txt").decode().split())
    assert all(name.startswith("src/utils/guidelab/") for name in archive.namelist() if "utils/" in name)
