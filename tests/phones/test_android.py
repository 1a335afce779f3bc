from contextlib import ExitStack, closing

import pytest

import guidelab as gl
from guidelab.core.actions import Action
from guidelab.core.environment import Stop
from guidelab.core.errors import Stopped
from guidelab.envs import android
from guidelab.envs.android import Android
from guidelab.envs.uiautomator import elements_in
from tests.support.adb_server import OWN_KEYBOARD, AdbServer, node

BOX = (20, 1100, 400, 1160)
FIELD = node("EditText", "Add a comment", BOX, hint="Add a comment", clickable="true")
SEND = node(
    "FrameLayout",
    "",
    (420, 1100, 520, 1160),
    node("TextView", "发送", (440, 1110, 500, 1150)),
    clickable="true",
)
COMMENTING = [(), [FIELD], [FIELD], [node("EditText", "好看", BOX), SEND], ()]


@pytest.fixture
def serve_adb(monkeypatch, tmp_path):
    monkeypatch.setattr(android, "PAUSE", 0)
    monkeypatch.delenv("ANDROID_SERIAL", raising=False)
    with ExitStack() as servers:

        def start(*arguments, **options):
            server = servers.enter_context(AdbServer(tmp_path, *arguments, **options))
            monkeypatch.setenv("ANDROID_ADB_SERVER_HOST", "127.0.0.1")
            monkeypatch.setenv("ANDROID_ADB_SERVER_PORT", str(server.server_port))
            return server

        yield start


def send(*actions):
    with closing(Android()) as phone:
        for action in actions:
            phone.perform(Action(**action), Stop())


def test_any_text_arrives_whole_and_the_keyboard_is_given_back(serve_adb):
    server = serve_adb()
    texts = ["你好 啊", "it's A & B", "Olá раз 😀\n$(x) `y`; z", "长" * 450]
    send(*({"action": "type", "text": text} for text in texts))
    assert (server.typed, server.complaints) == ("".join(texts), [])
    assert set(server.inputs) == {"text"}
    assert (server.keyboard, server.enabled) == (OWN_KEYBOARD, [OWN_KEYBOARD])


def test_without_the_keyboard_ascii_arrives_and_the_rest_is_refused_before_any_is_typed(serve_adb):
    server = serve_adb(has_keyboard=False)
    text = 'it\'s A & B; 100%sure | "q" > f $HOME *\\\nnext'
    send({"action": "type", "text": text})
    with pytest.raises(gl.GuidelabError, match="ADBKeyBoard"):
        send({"action": "type", "text": "hello\n你好 啊"})
    assert (server.typed, server.complaints) == (text, [])


def test_the_stand_in_notices_an_unquoted_operator(serve_adb):
    server = serve_adb()
    server.shell("input text A&B")
    assert server.complaints


def test_gestures_keys_and_apps(serve_adb):
    server = serve_adb()
    send(
        {"action": "click", "x": 5, "y": 6},
        {"action": "click", "x": 5, "y": 6, "seconds": 1},
        {"action": "scroll", "direction": "down"},
        {"action": "key", "keys": "back"},
        *({"action": "open", "app": name} for name in ("B站", "bilibili", "Spotify")),
    )
    assert server.inputs == [
        *("tap 5 6", "swipe 5 6 5 6 1000", "swipe 270 840 270 360 400", "keyevent KEYCODE_BACK"),
        *("open tv.danmaku.bili", "open tv.danmaku.bili", "open com.spotify.music"),
    ]
    with pytest.raises(gl.GuidelabError, match="No app called '抖音'"):
        send({"action": "open", "app": "抖音"})


def test_nothing_is_sent_after_stop(serve_adb):
    server, stop = serve_adb(), Stop()
    stop.set()
    with pytest.raises(Stopped):
        Android().perform(Action(action="type", text="a"), stop)
    assert server.inputs == []


@pytest.mark.parametrize("devices", ["", "a\tunauthorized\n", "a\tdevice\nb\tdevice\n"])
def test_it_needs_exactly_one_device(serve_adb, devices):
    serve_adb(devices=devices)
    with pytest.raises(gl.GuidelabError, match="ANDROID_SERIAL"):
        Android()


def test_the_tree_hides_passwords_and_may_be_missing():
    secret = node("EditText", "tulip", BOX, password="true")
    assert "tulip" not in str(elements_in(f"<hierarchy>{secret}</hierarchy>"))
    assert elements_in("ERROR: could not get idle state.") == []


def test_posting_waits_for_approval_and_the_episode_replays_as_a_case(serve_adb, tmp_path):
    task = "在B站发布评论：好看"
    server = serve_adb(COMMENTING)
    blocked = gl.run(task, [], on="android")
    assert (blocked.agent, blocked.outcome, server.typed) == ("lite", "blocked", "好看")
    assert "tap 470 1130" not in server.inputs

    server = serve_adb(COMMENTING)
    episode = gl.run(task, [], on="android", safety=gl.Safety(approved=("发送",)))
    assert episode.done
    assert server.inputs == ["open tv.danmaku.bili", "tap 210 1130", "text", "tap 470 1130"]
    moves = [moves[0] for moves in gl.save_case(episode, tmp_path / "case").states.values()]
    assert [move.action for move in moves] == ["OPEN", "CLICK", "TYPE", "CLICK", "COMPLETE"]
    assert moves[1].params.x == pytest.approx((37, 741), abs=3)


def test_no_prior_runs_when_the_app_is_missing(serve_adb):
    server = serve_adb(COMMENTING[1:])
    episode = gl.run("在抖音发布评论：好看", [], on="android", agent="lite")
    assert (episode.outcome, server.inputs) == ("error", [])
    assert "抖音" in episode.reason


@pytest.mark.parametrize(("package", "cause"), [("a.service", "no screen"), ("a.frozen", "did not open")])
def test_an_app_that_does_not_open_is_never_passed_over(serve_adb, package, cause):
    serve_adb().installed.append(package)
    with pytest.raises(gl.GuidelabError, match=cause):
        send({"action": "open", "app": package})
