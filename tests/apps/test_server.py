import json
import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from guidelab.agents.episode import Episode
from guidelab.apps.commands.run import command as run_command
from guidelab.apps.flags import RunFlags
from guidelab.apps.server.service import Service
from guidelab.apps.server.serving import Server
from guidelab.bench.suite.stage import wait_for
from guidelab.core.errors import GuidelabError
from tests.support.chat_server import Fail, Trickle
from tests.support.policy_fixtures import Still, words_alone  # noqa: F401
from tests.support.replies import written

TOKEN = "a-token-for-tests"
TASK = {"instruction": "Press OK"}
CLICK, DONE = written("tools", "click", (50, 30)), written("tools", "done")


@pytest.fixture
def serve(serve_chat, monkeypatch):
    """Returns a client of a running server, with the stand-in model as `model` and the screen as `screen`."""
    monkeypatch.setenv("GUIDELAB_TOKEN", TOKEN)
    running = []

    def start(script, load=None):
        model, screen = serve_chat(script), Still()
        service = Service(
            TOKEN, {"model": "gpt-5.1", "device": "remote"}, model="gpt-5.1", on=screen, guide=[]
        )
        server = Server(service, 0, load or (lambda: None))
        running.append((server, threading.Thread(target=server.serve_forever)))
        running[-1][1].start()
        client = httpx.Client(
            base_url=server.url, headers={"Authorization": f"Bearer {TOKEN}"}, timeout=200, trust_env=False
        )
        assert load or wait_for(lambda: service.ready, 60)
        client.model, client.screen = model, screen
        return client

    yield start
    for server, thread in running:
        server.should_exit = True
        thread.join()


def test_a_task_answers_with_the_documented_body(serve):
    client = serve([CLICK, DONE])
    assert client.get("/status").json() == {"status": "idle"}
    body = client.post("/run-task", json=TASK).json()
    assert (body["status"], body["instruction"], body["iterations"]) == ("completed", "Press OK", 2)
    assert body["token_usage"]["total_input_tokens"] == sum(call.tokens for call in client.model.calls)
    assert body["token_usage"]["avg_tokens_per_second"] > 0
    first, last = body["history"]
    assert first["actions"] == [{"type": "click", "x": 50, "y": 30, "description": "click (50, 30)"}]
    assert first["results"] == [{"description": "click (50, 30)", "success": True}]
    assert (first["elements"], first["screen_changed"], first["errors"]) == (2, False, [])
    assert last["task_complete"] and last["actions"] == [] and "task_complete" not in first
    events = re.findall(r"event: (\w+)\ndata: (.*)", client.get("/events", params={"id": body["id"]}).text)
    assert [json.loads(data) for name, data in events if name != "state"] == [first, last, body]


@pytest.mark.parametrize(
    ("reply", "code", "status"),
    [
        (CLICK, 200, "max_iterations"),
        (written("tools", "fail"), 200, "gave_up"),
        (written("tools", "type", text="rm -rf ~"), 200, "blocked"),
        (Fail(503), 500, "error"),
    ],
)
def test_failures_stay_apart_and_fail_the_client(reply, code, status, serve):
    client = serve([reply])
    answer = client.post("/run-task", json=TASK | {"max_steps": 2})
    assert (answer.status_code, answer.json()["status"]) == (code, status)
    with pytest.raises(GuidelabError, match=rf"Not done \({status.replace('_', ' ')}\)"):
        run_command("Press OK", url=str(client.base_url), flags=RunFlags(max_steps=2))


def test_during_a_task_it_answers_refuses_another_and_stops(serve):
    client = serve([Trickle()])
    with ThreadPoolExecutor() as pool:
        task = pool.submit(client.post, "/run-task", json=TASK)
        assert wait_for(lambda: client.model.calls, 100)
        assert client.get("/health").json() == {"status": "ready", "model": "gpt-5.1", "device": "remote"}
        assert client.get("/status").json()["state"] == "planning"
        assert client.post("/run-task", json=TASK).status_code == 409
        assert client.post("/stop", params={"id": "another"}).status_code == 404
        client.post("/stop")
        assert task.result().json()["status"] == "stopped" and not client.screen.sent


def test_nothing_starts_without_the_token_or_from_elsewhere(serve, monkeypatch):
    client = serve([DONE])
    for method, path in [("POST", "/run-task"), ("GET", "/status"), ("GET", "/events"), ("POST", "/stop")]:
        for token in (b"", b"Bearer wrong", "Bearer é".encode(), TOKEN.encode()):
            assert (
                client.request(method, path, json=TASK, headers={"Authorization": token}).status_code == 401
            )
    for foreign in ({"Host": "localhost.example"}, {"Origin": "http://localhost:1"}, {"Origin": "null"}):
        assert client.post("/run-task", json=TASK, headers=foreign).status_code == 403
        assert client.get("/health", headers=foreign).status_code == 403
    assert client.get("/health", headers={"Authorization": ""}).status_code == 200
    monkeypatch.setenv("GUIDELAB_TOKEN", "wrong")
    with pytest.raises(GuidelabError, match=r"401.*GUIDELAB_TOKEN"):
        run_command("Press OK", url=str(client.base_url))
    assert not client.model.calls


def test_bad_bodies_are_refused_with_the_cause(serve):
    client = serve([DONE])
    for body, code, cause in [
        (b"{", 422, "Invalid JSON"),
        ({"instruction": " "}, 422, "empty"),
        ({"instructions": "x", **TASK}, 422, "instructions"),
        (TASK | {"app": "touch /tmp/x"}, 422, "not a known application"),
        (TASK | {"knowledge": "both"}, 422, "no guide"),
        ({"instruction": "x" * 200_000}, 413, "larger"),
    ]:
        answer = client.post("/run-task", content=body if isinstance(body, bytes) else json.dumps(body))
        assert answer.status_code == code and cause in answer.json()["detail"]
    assert not client.model.calls


def test_before_the_model_has_loaded(serve):
    loaded = threading.Event()
    client = serve([DONE], loaded.wait)
    assert client.get("/health").json()["status"] == "loading"
    assert client.post("/run-task", json=TASK).status_code == 503
    loaded.set()
    run_command("Press OK", url=str(client.base_url))
    with pytest.raises(GuidelabError, match="Cannot listen"):
        Server(Service(TOKEN, {}), client.base_url.port, lambda: None)


def test_the_commands_drive_a_real_app_and_an_ended_server_stops_its_task(serve_chat, tmp_path, monkeypatch):
    model = serve_chat(
        [written("tools", "type", text="by post"), written("tools", "key", keys="ctrl+s"), DONE, Trickle()]
    )
    (note := tmp_path / "note.txt").touch()
    guidelab = [sys.executable, "-m", "guidelab"]
    command = [*guidelab, "serve", "--port", "0", "--model", "gpt-5.1", "--app", f"mousepad {note}"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | {"GUIDELAB_TOKEN": ""}
    ) as server:
        try:
            url, token = server.stderr.readline().split()[-1], server.stderr.readline().split("=")[-1].strip()
            monkeypatch.setenv("GUIDELAB_TOKEN", token)
            client = subprocess.run(
                [*guidelab, "run", "Write", "--url", url, "--json"], capture_output=True, check=True
            )
            assert json.loads(client.stdout)["iterations"] == 3 and note.read_text() == "by post"
            headers = {"Authorization": f"Bearer {token}"}
            httpx.post(
                f"{url}/run-task", json=TASK | {"wait": False}, headers=headers, timeout=100, trust_env=False
            )
            assert wait_for(lambda: len(model.calls) == 4, 200)
        finally:
            server.send_signal(signal.SIGTERM)
    outcomes = [Episode.load(folder).outcome for folder in tmp_path.glob("home/episodes/*")]
    assert sorted(outcomes) == ["done", "stopped"]
