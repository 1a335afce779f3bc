import hashlib
from contextlib import suppress

import cv2
import numpy as np
import PIL.Image
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import guidelab as gl
from guidelab.agents.phone.dialect import Pilot
from guidelab.agents.phone.priors import workflow_for
from guidelab.agents.phone.recordings import recorded_workflow
from guidelab.agents.phone.sight import fits
from guidelab.agents.phone.task import PhoneTask, number_in
from guidelab.core.elements import Element
from guidelab.core.geometry import Box
from guidelab.core.phone import Move
from guidelab.core.pictures import read_picture
from guidelab.envs.cases import OfflineCase
from guidelab.envs.replay import Replay
from guidelab.models.messages import Reply
from tests.support.phones import CASES, Phone, says, tap
from tests.support.screencast import write_video

SCREEN = np.zeros((3040, 1440, 3), np.uint8)


def run(task, screen, **settings):
    return gl.run(task, [], on=screen, agent="lite", **{"model": "seed1.6-vision", **settings})


@pytest.mark.parametrize(
    ("instruction", "app", "typed", "rest"),
    [
        ("去爱奇艺打开长河的评论区，发布评论：真好看，推荐", "爱奇艺", ["长河", "真好看，推荐"], ""),
        ("在B站搜索合并单元格并收藏第一个", "哔哩哔哩", ["合并单元格"], "并收藏第一个"),
        ("在快手搜索抖音热歌。", "快手", ["抖音热歌"], ""),
        ("Search YouTube for salt and pepper", "YouTube", ["salt and pepper"], ""),
        (
            "Please open Mango TV and play 'It's Late', then like it",
            "芒果TV",
            ["It's Late"],
            ", then like it",
        ),
        ("打开百度地图，打车从东站去人民广场", "百度地图", ["东站", "人民广场"], ""),
        ("在京东给耳机写一条好评并提交", "京东", [""], ""),  # it has no words, and none are made up
    ],
)
def test_a_prior_takes_its_values_from_the_instruction(instruction, app, typed, rest):
    workflow = workflow_for(task := PhoneTask.of(instruction))
    texts = [cue.type for cue in workflow.stages if cue.types]
    assert (task.app, texts, workflow.rest) == (app, typed, rest)


@pytest.mark.parametrize(
    "instruction",
    ["打开抖音，点赞朋友的视频", "Play Yesterday on Spotify", "在B站播放第一个视频", "在淘宝购买小米的耳机"],
)
def test_no_prior_takes_a_task_that_only_sounds_like_its_own(instruction):
    assert workflow_for(PhoneTask.of(instruction)) is None


def test_only_the_task_decides_on_sending():
    assert PhoneTask.of("评论“好看”并发送").submits
    assert not PhoneTask.of("评论“记得发送给朋友”").submits
    assert not PhoneTask.of("Write a comment: nice one, but don't post it").submits
    assert PhoneTask.of("Write a comment: nice one, but don't post it").dictated == "nice one"


def test_chinese_labels_and_numbers_are_exact():
    assert [number_in(word) for word in ("三", "十", "十二", "二十", "二十四", "7")] == [
        *["3", "10", "12", "20", "24", "7"]
    ]
    assert fits("北京南站", "Q北京南站") and fits("第3集*", "第3集 初雪")
    assert not fits("Episode 4", "Episodes")
    assert not fits("北京南站", "北京西站") and not fits("第3集*", "第13集")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(
        st.sampled_from(
            [*"“”\"'：，(*{\n\ue000", "评论", "搜索", "发送", "play ", "抖音", "Action: ", "CLICK"]
        )
    )
)
def test_any_words_are_parsed_or_refused(pieces):
    workflow_for(PhoneTask.of("".join(pieces)))
    with suppress(ValueError):
        assert Pilot().read(Reply(text="".join(pieces)), Pilot().space(SCREEN)).actions[0].action != "done"


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        (tap(500, 250), "CLICK [500, 250]"),
        ('**Action:** click\n**Parameters:** ```json\n{"coord": "500, 250"}\n```', "CLICK [500, 250]"),
        ("CLICK:[[500,250]]", "CLICK [500, 250]"),
        ("Thought: go\nAction: click(point='<point>500 250</point>')", "CLICK [500, 250]"),
        ("SCROLL:[[500,700],[500,300]]", "SCROLL [500, 700] [500, 300]"),
        ("TYPE:['it's 好']", "TYPE it's 好"),
        (says("TYPE", content="Action: COMPLETE"), "TYPE Action: COMPLETE"),
        (says("OPEN", app="b站"), "OPEN 哔哩哔哩"),
        (says("LONG_PRESS", xy=[1, 2]), "LONG_PRESS [1, 2]"),
        ("Thought: next.\nComplete: not yet\nAction: BACK", "BACK"),
        ("COMPLETE:[]", "COMPLETE"),
    ],
)
def test_replies(reply, move):
    action = Pilot().read(Reply(text=reply), Pilot().space(SCREEN)).actions[0]
    assert str(Move.of(action, (1440, 3040))) == move


@pytest.mark.parametrize("reply", ["I cannot complete this.", says("CLICK"), tap(1400, 20), says("TYPE")])
def test_an_unusable_reply_is_an_error_and_never_complete(serve_chat, reply):
    serve_chat([reply], "doubao")
    episode = run("Turn on dark mode", phone := Phone())
    assert (episode.outcome, phone.sent) == ("error", [])


def test_with_no_prior_and_no_model_it_says_so():
    episode = run("在抖音关注朋友", phone := Phone(), model="")
    assert [action.action for action in phone.sent] == ["open"]
    assert episode.outcome == "error" and "no model" in episode.reason


def test_guards_keep_the_users_words_and_send_them(serve_chat):
    server = serve_chat([says("TYPE", text="真是太好看了!"), says("COMPLETE")], "doubao")
    phone = Phone([Element(box=Box(400, 100, 480, 140), text="发送", role="button")])
    episode = run("发布评论：真是太好看了", phone, options={"priors": False})
    assert list(map(str, phone.sent)) == ["type '真是太好看了'", 'click "发送"', "done"]
    assert episode.turns[1].warnings and episode.usage.calls == 3
    assert server.calls[0].body["thinking"] == {"type": "disabled"}


def test_a_comment_that_is_not_to_be_sent_ends_once_typed(serve_chat):
    serve_chat([says("TYPE", text="真是太好看了"), tap(900, 120)], "doubao")
    episode = run("评论：真是太好看了", phone := Phone(), options={"priors": False})
    assert ([action.action for action in phone.sent], episode.usage.calls) == (["type", "done"], 1)


def test_a_loop_is_broken_and_never_called_complete(serve_chat):
    swipe = says("SCROLL", start_point=[500, 700], end_point=[500, 300])
    serve_chat([*[tap(100, 100)] * 3, swipe], "doubao")
    run("Turn on dark mode", phone := Phone(stuck=True))
    assert [action.action for action in phone.sent] == ["click", "click", "scroll", "drag", "drag", "fail"]


def test_the_model_steps_in_where_the_prior_is_lost_and_for_what_it_does_not_cover(serve_chat):
    server = serve_chat([tap(10, 10), says("COMPLETE")], "doubao")

    class Covered(Phone):
        def observe(self):
            self.tree = [Element(box=Box(0, 40, 500, 90), text="Search")] * bool(self.sent)
            return super().observe()

    episode = run("Search for owls, then like the first", phone := Covered())
    assert [turn.usage.calls for turn in episode.turns] == [1, 0, 0, 0, 1]
    assert phone.sent[2].text == "owls" and "like the first" in server.calls[1].text


def test_the_original_interface(serve_chat, monkeypatch):
    server = serve_chat([tap(10, 20), "no idea"], "doubao")
    for name, value in {"VLM_API_KEY": server.key, "DEBUG_API_URL": server.url}.items():
        monkeypatch.setenv(name, value)
    agent, case = gl.GuiPilotAgent(), OfflineCase.load(CASES / "known-search-zh")

    def act(instruction, step):
        # A real phone's size, twice that of the cases.
        screen = PIL.Image.open(case.screenshot(str(step - 1))).convert("RGB").resize((1080, 2400))
        return agent.act(gl.AgentInput(instruction, screen, step))

    for step, wanted in enumerate(case.states.values(), 1):
        output = act(case.instruction, step)
        assert any(each.accepts(Move(output.action, output.parameters)) for each in wanted)
        assert output.usage.total_tokens == 0 and (step == 1 or output.raw_output.startswith("workflow:"))
    output = act("Turn on dark mode", 1)
    assert output.parameters == {"point": [10, 20]} and output.usage.input_tokens == server.calls[0].tokens
    with pytest.raises(gl.GuidelabError, match="no usable reply"):
        act("Turn on dark mode", 2)
    signed = f"{server.url}|doubao-seed-1-6-vision-250815"
    assert agent.get_config_signature() == hashlib.md5(signed.encode()).hexdigest()


def recording(case, path):
    """The case's screens after the first, as a phone records them with its touch indicator on."""
    states = list(case.states)[1:]
    screens = [read_picture(case.screenshot(state)) for state in states]

    def picture_at(time):
        index, within = divmod(time, 1.6)
        picture, move = screens[int(index)].copy(), case.states[states[int(index)]][0]
        if move.action == "CLICK" and within > 1.35:
            point = round(0.27 * sum(move.params.x)), round(0.6 * sum(move.params.y))
            touched = cv2.circle(picture.copy(), point, 16, (150, 150, 150), -1, cv2.LINE_AA)
            return cv2.addWeighted(touched, 0.7, picture, 0.3, 0)
        if move.action == "TYPE" and within > 0.3:
            typed = round(120 + 80 * min(1, (within - 0.17) // 0.13 / 8))
            picture[50:120, 120:420] = screens[int(index) + 1][50:120, 400:401]
            picture[50:120, :typed] = screens[int(index) + 1][50:120, :typed]
        return picture

    write_video(path, picture_at, np.arange(0, 1.6 * len(states) - 0.1, 1 / 15))
    return path


def test_a_learned_recording_serves_as_a_prior(tmp_path, monkeypatch):
    monkeypatch.setattr("guidelab.agents.phone.priors.shipped", list)  # so that only the recording can help
    case = OfflineCase.load(CASES / "known-search-zh")
    guide = gl.learn(recording(case, tmp_path / "在快手查“手工陶艺”.mp4"))
    # Finding the typing is the step networks' job, which is measured elsewhere.
    taps = [step for step in guide.steps if step.action != "type"]
    guide = guide.replace(steps=taps).add(action="type", text="手工陶艺", time=3.0)
    replay = Replay(case.folder)
    episode = gl.run("在快手查“木工入门”", guide, on=replay, agent="lite")
    assert [str(mark.move) for mark in replay.marks if not mark.strict] == ["TYPE 木工入门"], guide.steps
    assert episode.done and episode.turns[1].moment.guide == guide.title
    assert recorded_workflow(PhoneTask.of("在快手删除“木工入门”"), [guide]) is None
    # With its typing lost, it has no place for the task's value.
    untyped = guide.replace(steps=[step for step in guide.steps if step.action != "type"])
    assert recorded_workflow(PhoneTask.of("在快手查“木工入门”"), [untyped]) is None


def test_a_task_joined_midway_goes_by_the_given_history():
    typed = {"step": 1, "action": "TYPE", "parameters": {"text": "好看"}, "raw_output": "", "is_valid": True}
    given = gl.AgentInput("在抖音评论：好看", PIL.Image.new("RGB", (90, 200)), 2, history_actions=[typed])
    assert gl.GuiPilotAgent().act(given).action == "COMPLETE"
    typed["is_valid"] = False
    with pytest.raises(gl.GuidelabError, match="no model"):
        gl.GuiPilotAgent().act(given)


def test_enter_cannot_post_past_the_safety_check(serve_chat):
    serve_chat([says("TYPE", text="好看\n"), says("ENTER")], "doubao")
    phone = Phone([Element(box=Box(400, 100, 480, 140), text="发送", role="button")])
    phone.disposable = False
    episode = run("发布评论：好看", phone, options={"priors": False})
    assert (episode.outcome, list(map(str, phone.sent))) == ("blocked", ["type '好看'"])
