from concurrent.futures import ThreadPoolExecutor

import pytest

import guidelab as gl
from guidelab.agents.episode import Episode
from guidelab.agents.mode_b.policy import ModeB
from guidelab.agents.policy import Briefing
from guidelab.core.environment import Stop
from guidelab.knowledge.knowledge_file import Demo
from tests.support.chat_server import Fail, Say, Trickle
from tests.support.policy_fixtures import LESSON, SIZE, Still, editor, words_alone  # noqa: F401
from tests.support.replies import MODELS, SUFFIX, scaled, written


@pytest.fixture
def play(serve_chat):
    def run(script, dialect="qwen3-vl", guide=(), on=None, **options):
        model, provider = MODELS[dialect]
        server = serve_chat(script, provider)
        episode = gl.run("Save the file", guide, agent="mode-b", model=model, on=on or Still(), **options)
        assert not server.refused
        return episode, server.calls

    return run


@pytest.mark.parametrize("dialect", MODELS)
def test_each_dialect_saves_a_real_file(dialect, play, editor):  # noqa: F811
    text = f"it's {dialect}!\n"
    steps = iter([text, "File", "Save", None])

    def model(call):
        if (step := next(steps)) in (text, None):
            return written(dialect, "type" if step else "done", text=text)
        return written(
            dialect, "click", scaled(dialect, editor.seen.named(step).point, SIZE, call.images[-1].size)
        )

    episode, calls = play(model, dialect, LESSON, editor)
    assert episode.done and editor.holds(text)
    assert episode.usage.calls == 4 and episode.usage.input_tokens == sum(call.tokens for call in calls)
    assert episode.turns[0].thought.startswith("I look at the screen.")


@pytest.mark.parametrize(
    ("channel", "expected"),
    [("none", ""), ("planning", "planning"), ("grounding", "grounding"), ("both", "planning grounding")],
)
def test_the_episode_records_what_the_prompt_held_and_a_missing_channel_leaves_no_trace(
    channel, expected, play
):
    episode, [call] = play([written("seed", "done")], "seed", LESSON, knowledge=channel)
    system = call.messages[0]["content"]
    assert list(Episode.load(episode.folder).knowledge) == expected.split()
    assert all(f"<{name}>\n{text}\n</{name}>" in system for name, text in episode.knowledge.items())
    for word in ("planning", "grounding"):
        assert (word in call.text.lower()) == (word in expected)
    assert ("knowledge" in call.text.lower()) == bool(expected)
    assert "<|im_end|>" not in system and system.count("</planning>") <= 1


@pytest.mark.parametrize("guide", [[], Demo(title="Save", planning="Save it.").as_guide()])
def test_knowledge_that_is_missing_is_an_error(guide, play):
    with pytest.raises(gl.GuidelabError, match="Grounding knowledge is wanted"):
        play(["unused"], guide=guide, knowledge="grounding")


def test_of_many_guides_only_those_that_fit_are_given(play):
    others = [Demo(title=title, planning=title).as_guide() for title in ("Crop a photo", "Sort rows")]
    episode, _ = play([written("qwen3-vl", "done")], guide=[*others, LESSON])
    assert "File menu" in episode.knowledge["planning"] and "Demo 2" not in episode.knowledge["planning"]


@pytest.mark.parametrize(
    ("dialect", "images", "replies"), [("qwen3-vl", 5, 4), ("seed", 5, 6), ("ui-tars", 5, 6), ("tools", 3, 6)]
)
def test_history_rules(dialect, images, replies, play):
    _, calls = play([written(dialect, "type", text=f"word{n}") for n in range(7)], dialect, max_steps=7)
    roles = [message["role"] for message in calls[-1].messages]
    assert (len(calls[-1].images), roles.count("assistant")) == (images, replies)
    assert "word0" in str(calls[-1].messages) and ("Step 2: " in calls[-1].text) == (dialect == "qwen3-vl")


def test_seed_is_asked_as_it_was_trained(play):
    _, calls = play([written("seed", "key", keys="tab"), written("seed", "done")], "seed")
    body, (*_, said, shown) = calls[1].body, calls[1].messages
    assert (body["stream"], body["reasoning_effort"], body["top_p"]) == (True, "high", 0.9)
    assert said["reasoning_content"] == "I look at the screen." and "<think" not in said["content"]
    assert (shown["role"], shown["tool_call_id"], shown["content"][0]["image_url"]["detail"]) == (
        "tool",
        "1",
        "high",
    )


@pytest.mark.parametrize(("dialect", "tag"), [("qwen3-vl", "think"), ("seed", f"think{SUFFIX}")])
def test_empty_think_tags_are_left_out_of_the_next_request(dialect, tag, play):
    bare = written(dialect, "key", keys="tab").text.rpartition(f"</{tag}>")[2]
    _, calls = play([f"<{tag}>\n</{tag}>{bare}", written(dialect, "done")], dialect)
    assert calls[1].messages[-2] == {"role": "assistant", "content": bare}


def test_a_bad_reply_is_fed_back_and_mended(play):
    script = ["Action: click(start_box='=')", written("ui-tars", "click", (500, 500))]
    episode, calls = play(script, "ui-tars", max_steps=1)
    assert "a point must be two numbers" in calls[1].messages[-1]["content"]
    assert episode.turns[0].actions[0].point == (160, 100) and episode.usage.calls == 2


def test_garbage_ends_in_an_error_with_nothing_sent_and_every_call_counted(play):
    episode, calls = play(["I cannot help with that."], on=(screen := Still()))
    assert (episode.outcome, episode.error.category, screen.sent) == ("error", "model", [])
    assert episode.usage.calls == len(calls) == 9 and episode.turns[0].reply == "I cannot help with that."


def test_an_outage_is_ridden_out_or_is_an_error(play):
    assert play([Fail(503), Say(finish="length"), written("qwen3-vl", "done")])[0].done
    episode, _ = play(["garbage", Fail(503)])
    assert (
        episode.outcome == "error"
        and "503" in episode.reason
        and (episode.usage.calls, episode.usage.failed) == (5, 4)
    )


def test_what_is_pressed_stays_held_until_a_later_step_lets_go(play):
    script = [
        "press(shift)",
        "click>500 500",
        "release>shift",
        "mouse_down>0 0",
        "mouse_up>500 500",
        "finished",
    ]
    play(script, "seed", on=(screen := Still()))
    inputs = [str(action) for action in screen.sent if action.action in ("click", "drag", "key")]
    assert inputs == ["click shift (160, 100)", "drag (0, 0) to (160, 100)"]


def test_the_prompt_tells_of_the_machine_and_the_episode_keeps_the_reasoning(play):
    vm = Still(system="linux", sudo_password="letmein-1")
    episode, [call] = play([f"Hm.</think>{written('qwen3-vl', 'done').text}"], on=vm)
    assert all(words in call.text for words in ("Linux", '"letmein-1"', "save before you end"))
    assert episode.done and episode.turns[0].reasoning == "Hm."


def test_a_server_that_takes_one_picture_gets_the_newest(serve_chat):
    click, done = written("qwen3-vl", "click", (9, 9)), written("qwen3-vl", "done")
    server = serve_chat([click, click, done], "vllm", images=1, context=16_384)
    assert gl.run("Save", agent="mode-b", model="vllm:Qwen/Qwen3-VL-8B-Instruct", on=Still()).done
    assert server.calls[-1].messages[-1]["content"][0]["type"] == "image_url"


@pytest.mark.parametrize(("provider", "model"), [("openai", "gpt-6.2-sol"), ("gemini", "gemini-3.5-flash")])
def test_newer_models_get_through_several_steps(serve_chat, provider, model):
    serve_chat([written("tools", "click", (9, 9)), written("tools", "done")], provider)
    assert gl.run("Save", agent="mode-b", model=model, on=Still(), options={"temperature": 0}).done


def test_a_loop_is_pointed_out_and_ends_at_the_limit(play):
    episode, calls = play([written("qwen3-vl", "click", (9, 9))], max_steps=3)
    assert episode.outcome == "step_limit"
    assert ["Do something else" in call.text for call in calls] == [False, False, True]


def test_an_impossible_task_is_given_up(play):
    assert play([written("qwen3-vl", "fail")])[0].outcome == "gave_up"


def test_stop_while_the_model_thinks(play):
    stop, screen = Stop(), Still()
    episode, _ = play(lambda _: stop.set() or Trickle(), on=screen, stop=stop)
    assert (episode.outcome, screen.sent) == ("stopped", [])


def test_a_misspelled_option_names_the_valid_ones(play):
    with pytest.raises(gl.GuidelabError, match=r"no option 'dialekt'.*dialect"):
        play(["unused"], options={"dialekt": "seed"})


def test_proposals_side_by_side_keep_their_own_advice_and_are_all_billed(serve_chat):
    serve_chat(lambda call: written("tools", "type", text=call.text.split()[-1]))
    policy, seen = ModeB(Briefing("Type", model="gpt-5.1")), Still().seen
    with ThreadPoolExecutor(3) as pool:
        decisions = list(pool.map(lambda word: policy.propose(seen, [], word, temperature=0.7), "abc"))
    assert [each.actions[0].text for each in decisions] == ["a", "b", "c"] and policy.model.usage.calls == 3
