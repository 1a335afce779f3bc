"""A demonstration on a real screen, where XTEST plays the person, and learning from its log."""

import json
import os
import shutil
import subprocess
import sys
from threading import Thread

import numpy as np
import pytest

import guidelab as gl
from guidelab.agents.stepper import aim
from guidelab.annotate.logged import log_beside
from guidelab.api.capture import _Look, _masked
from guidelab.bench.suite.stage import wait_for
from guidelab.core.elements import Element
from guidelab.core.environment import Observation
from guidelab.core.geometry import Box
from guidelab.core.input_log import InputLog
from guidelab.core.secrets import MASK
from guidelab.core.strokes import Stroke, actions_from
from guidelab.envs.badge import badge_box
from guidelab.envs.desktop import UserDesktop
from guidelab.envs.virtual import VirtualDesktop
from guidelab.envs.x11_keyboard import Locks
from guidelab.video.frames import probe


def captured(desktop, folder, *actions):
    """Ends with a click on the red sign."""
    sign = badge_box(desktop.driver.area)

    def demonstrate():
        try:
            for action in actions:
                action() if callable(action) else desktop.perform(aim(gl.Action(**action), desktop.observe()))
                desktop.settle()
        finally:
            desktop.perform(gl.Action(action="click", x=sign.centre[0], y=sign.centre[1]))

    with UserDesktop(environ=desktop.environ) as watcher:
        thread = Thread(target=demonstrate)
        made = gl.capture(folder, on=watcher, title="How to wrap lines", on_start=thread.start, seconds=200)
        thread.join()
    return made


def test_a_demonstration_is_learned_from_its_log(tmp_path):
    with VirtualDesktop("mousepad") as desktop:
        subprocess.run(["setxkbmap", "us,ru"], env=desktop.environ, check=True)

        def type_in_russian():
            desktop.driver.keyboard.lock(Locks(0, 1))
            for event in (2, 3):  # the key that gives "f" in the first layout
                desktop.driver._send(event, 41)

        made = captured(
            desktop,
            tmp_path,
            {"action": "type", "text": "Tea, Olá!x"},
            {"action": "key", "keys": "backspace"},
            {"action": "click", "target": "Document"},
            {"action": "click", "target": "Word Wrap"},
            type_in_russian,
            {"action": "key", "keys": "ctrl+a"},
        )
    log = InputLog.read(made.log)
    said = [action.text or action.keys or action.action for action in log.actions]
    assert "".join(said[:-4]) == "Tea, Olá!" and said[-4:] == ["click", "click", "а", "ctrl+a"]
    assert made.seconds < 200 and abs(probe(made.video).duration - made.seconds) < 1
    guide = gl.learn(made.video)
    assert [step.target for step in guide.steps if step.action == "click"] == ["Document", "Word Wrap"]
    assert (guide.title, guide.steps[-1].keys) == ("How to wrap lines", "ctrl+a")


def test_a_password_never_reaches_the_log(tmp_path):
    (page := tmp_path / "form.html").write_text(
        "<label>Name <input></label> <label>Wort <input type=password></label>"
    )
    with VirtualDesktop(f"chromium '--host-resolver-rules=MAP * ~NOTFOUND' {page}") as desktop:
        assert wait_for(lambda: any(element.secret for element in desktop.observe().tree), 100)
        typing = [{"action": "type", "target": "Name", "text": "ada\twalrus\n"}]
        made = captured(desktop, tmp_path / "out", *typing)
    last = [action for action in made.actions if action.action == "type"][-1]
    assert (last.text, last.secret) == (MASK, True) and "rus" not in made.log.read_text()


def test_the_command_shows_a_private_screen_in_a_window(tmp_path):
    command = [sys.executable, "-m", "guidelab", "capture", "--out", tmp_path, "--on", "virtual"]
    with VirtualDesktop() as desktop:
        environ = {**os.environ, **desktop.environ}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "--app", "mousepad", "--json"], env=environ, **pipes) as run:
            assert run.stderr.readline().startswith("Recording")
            [window] = desktop.driver.clients()
            red = (desktop.screen.screenshot() == (30, 30, 200)).all(axis=2).sum()
            desktop.perform(gl.Action(action="type", x=300, y=300, text="hi"))
            desktop.settle()
            desktop.driver.close_window(window)
            result, complaints = run.communicate()
    assert (run.returncode, complaints) == (0, "") and red > 2000
    assert [action.get("text") for action in json.loads(result)["actions"]] == [None, "hi"]


def test_a_recording_that_is_killed_keeps_its_video_and_its_log(tmp_path):
    command = [sys.executable, "-m", "guidelab", "capture", "--out", tmp_path]

    def logged():
        logs = map(InputLog.read, tmp_path.glob("*.inputs.json"))
        return [action.text or action.keys for log in logs for action in log.actions if log.duration > 3]

    with VirtualDesktop("mousepad") as desktop:
        environ = {**os.environ, **desktop.environ}
        with subprocess.Popen(command, env=environ, stderr=subprocess.PIPE, text=True) as run:
            try:
                assert run.stderr.readline().startswith("Recording")
                desktop.perform(gl.Action(action="type", text="tea\n4111 1111"))
                wait_for(lambda: "enter" in logged(), 60)
            finally:
                run.kill()
    assert logged() == ["tea", "enter"]
    assert probe(next(tmp_path.glob("*.mp4"))).duration >= 1


@pytest.mark.parametrize(("echo", "logged"), [("", MASK), ("walrus", "walrus")])
def test_without_a_tree_typing_under_a_prompt_is_secret_unless_it_is_echoed(echo, logged):
    def look(time, *lines):
        read = [Element(role="text", text=line, box=Box(0, 0, 200, 16), source="pixels") for line in lines]
        return _Look(time, time, Observation(np.zeros((1, 1, 3)), read=lambda _: read))

    prompt = "[sudo] password for ada:"
    actions = actions_from([*clicks((300, 500), (300, 500)), *keys(*"walrus", "enter", start=1)])
    assert _masked(actions, [look(0), look(1.05, prompt), look(1.7, prompt, echo)])[1].text == logged


def keys(*names, start=0.0):
    """A name with a minus in front is released."""
    return [
        Stroke(start + at / 10, "key", name.removeprefix("-"), name[0] != "-")
        for at, name in enumerate(names)
    ]


def clicks(*points):
    return [Stroke(at / 10, "button", "left", at % 2 == 0, point) for at, point in enumerate(points)]


@pytest.mark.parametrize(
    ("strokes", "meant"),
    [
        (keys("shift", "H", "-shift", "o", "backspace", "i", "space", "enter"), ["type 'Hi '", "key enter"]),
        (keys("ctrl_l", "shift_r", "S", "-shift_r", "-ctrl_l", "a"), ["key ctrl+shift+s", "type 'a'"]),
        (keys("ctrl_l", "alt_gr", "@", "-alt_gr", "-ctrl_l", "\u0301", "e"), ["type '@é'"]),
        (keys("down", "down", "cmd", "-cmd"), ["key down, down", "key win"]),
        (clicks((5, 5), (6, 5), (5, 6), (5, 5)), ["double click (5, 5)"]),
        (clicks((5, 5), (90, 5)), ["drag (5, 5) to (90, 5)"]),
    ],
)
def test_strokes_become_the_actions_that_were_meant(strokes, meant):
    assert list(map(str, actions_from(strokes))) == meant


def test_agentnets_log_is_scaled_and_its_pauses_are_left_out(tutorials, tmp_path):
    video = shutil.copy(tutorials["chromium-font"], tmp_path / "video.mp4")
    click = {"action": "click", "x": 132.0, "y": 498.0, "button": "left"}
    events = [
        {"time_stamp": 501, "action": "move", "x": 3, "y": 4},
        {"time_stamp": 502, "action": "pause"},
        {"time_stamp": 602, "action": "resume"},
        {"time_stamp": 627.97, **click, "pressed": True},
        {"time_stamp": 628.04, **click, "pressed": False},
    ]
    (tmp_path / "events.jsonl").write_text("".join(f"{json.dumps(event)}\n" for event in events) + '{"time_s')
    about = {"system": "Darwin", "screen_width": 2560, "screen_height": 1440, "video_start_timestamp": 500}
    (tmp_path / "metadata.json").write_text(json.dumps(about))
    [step] = gl.learn(video).steps
    assert (step.time, step.point, step.target) == (27.97, (66, 249), "Appearance")


def test_a_log_with_a_time_that_is_no_number_is_refused_with_a_remedy(tmp_path):
    click = {"action": "click", "x": 1, "y": 1, "time": 1, "end": float("nan")}
    (tmp_path / "a.inputs.json").write_text(json.dumps({"width": 640, "actions": [click]}))
    with pytest.raises(gl.GuidelabError, match=r"actions\.0\.end.*move it away"):
        log_beside(tmp_path / "a.mp4")


def test_a_truth_file_is_never_taken_for_a_log(tutorials):
    assert tutorials["chromium-font"].with_suffix(".truth.json").exists()
    assert log_beside(tutorials["chromium-font"]) is None
