"""A slice of each shipped experiment. Models and machines are stand-ins: this tests plumbing alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import guidelab as gl
from guidelab.bench.benchmarks.arena import ArenaAgent
from guidelab.bench.results import analysis
from guidelab.bench.sweeps.experiment import Experiment
from guidelab.bench.sweeps.plan import Plan
from guidelab.core.pictures import encode
from guidelab.knowledge.knowledge_file import Demo, Entry, KnowledgeFile
from tests.support.guest import CHECKOUT, TOKEN, Guest, Lender, calls_in
from tests.support.replies import written
from tests.support.screencast import CLICK, WIDTH, screen_at, write_video

EXPERIMENTS = Path(__file__).parents[2] / "experiments"
DEMO = Demo(title="Greeting", planning="Type the password.", grounding="1. Alpha button\n\n2. Omega button")


@pytest.fixture
def world(tmp_path, monkeypatch):
    """Settings for a small OSWorld. `os/known` has knowledge, under other words for its applications."""
    domains = Experiment.load(EXPERIMENTS / "guide-main.toml").grid["domain"]
    listed = {domain: ["other"] for domain in domains} | {"os": ["known", "impossible"]}
    for domain, tasks in listed.items():
        (tmp_path / "examples" / domain).mkdir(parents=True)
        for task in tasks:
            evaluator = {"func": "infeasible" if task == "impossible" else "typed", "expected": "hello"}
            fields = {
                "instruction": f"Do the {task} thing.",
                "related_apps": ["chrome", "os"],
                "evaluator": evaluator,
            }
            (tmp_path / "examples" / domain / f"{task}.json").write_text(json.dumps(fields))
    (tmp_path / "list.json").write_text(json.dumps(listed))
    entry = Entry(id="known", web="chrome,os", query="How to greet").with_demos([DEMO], 1)
    KnowledgeFile([entry]).write(tmp_path / "knowledge.json")
    with Guest() as guest, Lender(guest) as lender:
        monkeypatch.setenv("OSWORLD_BASE_URL", lender.origin)
        monkeypatch.setenv("OSWORLD_TOKEN", TOKEN)
        monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
        places = {"task_list": tmp_path / "list.json", "knowledge_file": tmp_path / "knowledge.json"}
        quick = {
            "python": "",
            "checkout": CHECKOUT,
            "pause": 0,
            "wait_after_reset": 0,
            "wait_before_scoring": 0,
        }
        yield SimpleNamespace(
            guest=guest,
            lender=lender,
            settings=places | quick,
            remote=places | quick | {"provider": "remote"},
        )
        assert not lender.out


def agent(dialect):
    """It types the right word only if it was given the planning, and gives up on the impossible task."""

    def reply(call):
        acted = any(message["role"] == "assistant" for message in call.messages)
        kind = "fail" if "impossible thing" in call.text else "done" if acted else "type"
        text = "hello" if DEMO.planning in call.text else "what"
        if dialect == "worker":
            return f"```python\nagent.{kind}({f'text={text!r}' if kind == 'type' else ''})\n```"
        return written(dialect, kind, text=text)

    return reply


def test_the_main_table(world, serve_chat, tmp_path):
    for dialect, provider in (("seed", "doubao"), ("qwen3-vl", "qwen"), ("worker", "openai")):
        serve_chat(agent(dialect), provider=provider)
    file, out = EXPERIMENTS / "guide-main.toml", tmp_path / "out"
    sizes = Plan(file, out, settings=world.remote).sizes()
    assert [size.with_knowledge for size in sizes] == [None, 1, 1, None, 1, 1, None, 1]
    assert all(size.episodes == 11 and size.dollars > 0 for size in sizes) and not out.exists()

    episodes = gl.sweep(
        file, out, settings=world.remote | {"domain": "os", "knowledge": "both"}, report=False
    )
    assert list(episodes["score"]) == [1] * 6 and world.lender.lent == 6
    table = analysis.scores(gl.load_results(out)).query("kind == 'all'")
    assert table["published"].fillna(0).tolist() == [0.5, 0, pytest.approx(0.7083)]

    # OSWorld's own layout, without any file of ours, loads to the same scores.
    theirs = shutil.copytree(
        out / "pyautogui", tmp_path / "theirs", ignore=shutil.ignore_patterns("trial.json", "episode")
    )
    assert list(gl.load_results(theirs).episodes["score"]) == [1] * 6
    folder = episodes["folder"][0]
    rows = [json.loads(line) for line in (folder / "traj.jsonl").read_text().splitlines()]
    assert [(row["action"], row["info"]) for row in rows] == [
        ("pyautogui.write('hello')", {}),
        ("DONE", {"done": True}),
    ]
    assert all((folder / row["screenshot_file"]).is_file() for row in rows)
    assert (
        json.loads((folder.parents[1] / "args.json").read_text())["model"] == "doubao:doubao-seed-1-8-251228"
    )
    assert not any(TOKEN.encode() in file.read_bytes() for file in out.rglob("*") if file.is_file())


def test_a_missing_key_stops_a_sweep_before_any_machine_starts(world, tmp_path):
    with pytest.raises(gl.GuidelabError, match="DOUBAO_API_KEY"):
        gl.sweep(EXPERIMENTS / "guide-main.toml", tmp_path / "out", settings=world.remote)
    assert world.lender.lent == 0


def test_grounding_k(world, serve_chat, tmp_path):
    def flaky(call):
        return "I would rather not." if "impossible thing" in call.text else agent("qwen3-vl")(call)

    server, file = serve_chat(flaky, provider="qwen"), EXPERIMENTS / "guide-grounding-k.toml"
    assert len(Plan(file, settings=world.remote).sizes()) == 8
    chosen = world.remote | {"domain": "os", "knowledge": "both", "grounding_k": 1}
    episodes = gl.sweep(file, tmp_path / "out", settings=chosen, report=False)
    assert "Alpha" in server.calls[0].text and "Omega" not in server.calls[0].text
    # A model that answers with no action has failed by itself, and gets no second try.
    assert episodes[["status", "cause", "faults"]].values.tolist() == [
        ["finished", "", 0],
        ["finished", "unusable replies", 0],
    ]


def test_the_annotation_model(world, serve_chat, tmp_path):
    def annotator(call):
        if "flow" in call.schema["properties"]:
            return {"flow": [{"step": 1, "text": DEMO.planning}], "considerations": []}
        seen = {"Thought": "Hm", "Meaningful": True, "Actions": ["type(content='a')"]}
        return {"elements": []} if "elements" in call.schema["properties"] else seen

    serve_chat(agent("qwen3-vl"), provider="qwen")
    server, file = serve_chat(annotator), EXPERIMENTS / "guide-annotation-model.toml"
    (videos := tmp_path / "videos/chrome,os/How to greet/video").mkdir(parents=True)
    write_video(videos / "greet.mp4", times=[0, 2])
    KnowledgeFile([Entry(id="known", web="chrome,os", query="How to greet")]).write(
        tmp_path / "knowledge.json"
    )
    settings = world.remote | {"videos": tmp_path, "covered_only": True}
    assert len(Plan(file, settings=settings).sizes()) == 6
    chosen = {"knowledge": "both", "annotator": "pairs", "annotation_model": "gpt-4.1-mini"}
    episodes = gl.sweep(file, tmp_path / "out", settings=settings | chosen, report=False)
    assert episodes[["task", "score"]].values.tolist() == [["known", 1]]
    assert {call.body["model"] for call in server.calls} == {"gpt-4.1-mini-2025-04-14"}


def test_windows_agent_arena_through_the_command(world, serve_chat, tmp_path):
    serve_chat(agent("qwen3-vl"), provider="qwen")
    command = [sys.executable, "-m", "guidelab", "sweep", EXPERIMENTS / "guide-waa.toml", "--only", "Qwen*"]
    machine = f'{{emulator_ip = "127.0.0.1:{world.guest.server_port}"}}'
    for name, value in (world.settings | {"domain": "os", "machine": machine}).items():
        command += ["--set", f"{name}={value}"]
    ran = subprocess.run([*command, "--no-report", "--json"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0 and "1 with knowledge" in ran.stderr, ran.stderr
    figures = json.loads(ran.stdout)
    assert [condition["score"] for condition in figures["conditions"]] == [0.5, 1]
    assert (figures["differences"][0]["won"], figures["causes"][0]["cause"]) == (1, "wrong claim")


def test_the_adapter_serves_the_arenas_own_runner(world, serve_chat):
    script = [
        written("tools", "key", keys="back"),
        written("tools", "type", text="你好"),
        written("tools", "fail"),
    ]
    server, arena = serve_chat(script), ArenaAgent(model="gpt-5.1")
    flags = SimpleNamespace(
        video_json=world.settings["knowledge_file"], enable_planning=True, grounding_max_k=0
    )
    observation = {"screenshot": encode(np.zeros((200, 320, 3), np.uint8))}
    arena.set_task_context("notepad", "known-WOS", {}, flags)
    arena.reset()
    steps = [arena.predict("Greet.", observation) for _ in script]
    assert steps[0][1] == ["WAIT"] and "no key 'back'" in server.calls[1].text
    assert calls_in(steps[1][1][0])[:2] == [("copy", "你好"), ("hotkey", "ctrl", "v")]
    assert steps[2][1] == ["FAIL"] and steps[2][2]["video_match_id"] == "known" and steps[2][3] is None
    assert DEMO.planning in server.calls[0].text and "Alpha" not in server.calls[0].text
    arena.set_task_context("notepad", "unknown-WOS", {}, flags)
    assert (
        arena.predict("Wave.", observation)[2]["video_count"] == 0
        and DEMO.planning not in server.calls[-1].text
    )


def test_keyframes(tmp_path):
    write_video(tmp_path / "menu.mp4", screen_at)
    click = {"action": "click", "time": 1.95, "end": 2.0, "x": CLICK[0], "y": CLICK[1]}
    (tmp_path / "menu.truth.json").write_text(
        json.dumps({"app": "Made up", "width": WIDTH, "actions": [click]})
    )
    episodes = gl.sweep(
        EXPERIMENTS / "keyframes.toml",
        tmp_path / "out",
        settings={"videos": [tmp_path]},
        only=["15*", "pixels"],
        report=False,
    )
    assert list(episodes["score"]) == [1, 1] and episodes["amounts"][0]["keyframes"] == 15
    assert episodes["shares"][1]["recall"] == (1, 1)
    assert len(Plan(EXPERIMENTS / "annotators.toml").sizes()) == 4


def test_the_local_suite(tmp_path):
    file = EXPERIMENTS / "suite-knowledge.toml"
    assert [size.dollars for size in Plan(file).sizes()] == [0, 0]
    chosen = {"tasks": ["thunar-new-folder"], "max_steps": 1}
    (episode,) = gl.sweep(
        file, tmp_path / "out", settings=chosen, only=["keywords"], report=False
    ).itertuples()
    assert (episode.status, episode.cause, episode.steps) == ("finished", "step limit", 1)
    assert episode.shares["claimed success wrongly"] == (0, 1)
