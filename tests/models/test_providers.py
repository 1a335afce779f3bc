"""Models and servers that the catalog does not know: their prices, refusals, limits and own fields."""

import threading
from datetime import date, timedelta

import numpy as np
import pytest

from guidelab.core.errors import GuidelabError
from guidelab.models import chat
from guidelab.models.catalog import catalog, look_up
from guidelab.models.chat import Model
from guidelab.models.completions import read_reply
from guidelab.models.local import Local
from guidelab.models.messages import Image, ModelError, Reply, Tool, assistant, tool_result, user
from guidelab.models.quirks import Quirks
from guidelab.models.reasoning import separated
from guidelab.models.schemas import Answer
from tests.support.chat_server import Fail, Say, Trickle
from tests.support.model_fixtures import price_of

HELLO = [user("Hello")]
TOOLS = [Tool(name="click", description="Click", parameters={"type": "object", "properties": {"x": {}}})]


class Verdict(Answer):
    title: str


def screenshots(count, size=(1080, 1920)):
    """A conversation in which each picture's shade is its number, and only the last must be sent."""
    pictures = [Image.of(np.full((*size, 3), number, np.uint8)) for number in range(count)]
    earlier = [[user(picture.replace(optional=True)), assistant("Next.")] for picture in pictures[:-1]]
    return [*(message for pair in earlier for message in pair), user(pictures[-1])]


def shades(call):
    return [image.getpixel((0, 0))[0] for image in call.images]


def test_no_default_model_has_a_date_of_retirement_or_an_assumed_price():
    for name in catalog().roles.values():
        assert not look_up(name)[0].successor and price_of(name) < (5, 25)


def test_a_retired_model_is_named_as_such_with_its_successor(serve_chat, home, monkeypatch, caplog):
    home.mkdir()
    monkeypatch.setenv("OPENAI_API_KEY", "never-sent")
    (home / "models.toml").write_text(f'models."gpt-5.1".retires = {date.today() + timedelta(30)}')
    Model("gpt-5.1").load()
    assert "will be retired" in caplog.text
    with pytest.raises(ModelError, match=r"retired on 2026-12-11\. Use gpt-"):
        Model("gpt-5").load()
    serve_chat([Fail(404, "The model does not exist")], "doubao")
    with pytest.raises(ModelError, match="may have been retired; use seed"):
        Model("seed1.8").chat(HELLO)


@pytest.mark.parametrize(
    ("name", "price"),
    [
        ("gpt-5.2-pro", (21, 168)),
        ("gpt-5-nano", (0.05, 0.4)),
        ("azure:gpt-5.1", (1.25, 10)),
        ("claude-haiku-4-5", (1, 5)),
        ("gemini-2.5-flash", (0.3, 2.5)),
        ("vllm:gpt-5.1", (0, 0)),
    ],
)
def test_prices_come_from_the_library(name, price):
    assert price_of(name) == price


def test_a_price_that_nobody_knows_is_said_to_be_assumed(serve_chat, caplog):
    serve_chat()
    assert Model("gpt-99").chat(HELLO).usage.dollars > 0
    assert "no known price" in caplog.text


@pytest.mark.parametrize("name", ["gpt-6.2-sol", "gpt-7-next", "openai:claude-opus-5"])
def test_a_parameter_that_is_refused_is_left_out_from_then_on(serve_chat, caplog, name):
    server = serve_chat([{"title": "a"}])
    model = Model(name, cache=False)
    assert [model.ask(HELLO, Verdict, temperature=0).title for _ in range(2)] == ["a", "a"]
    assert (len(server.refused), model.usage.calls) == (1, 2)
    assert "refuses temperature=0" in caplog.text


@pytest.mark.parametrize(("provider", "name"), [("openai", "gpt-5.6-terra"), ("azure", "azure:gpt-6-sol")])
def test_tools_go_by_the_responses_protocol_where_they_must(serve_chat, provider, name):
    server = serve_chat([Say("There.", calls=[("click", {"x": 3})]), {"title": "a"}], provider)
    model, asked = Model(name), screenshots(1, (40, 60))
    reply = model.chat(asked, tools=TOOLS, temperature=0, reasoning_effort="low")
    assert (reply.text, reply.tool_calls[0].arguments) == ("There.", '{"x": 3}')
    assert reply.usage.input_tokens == server.calls[0].tokens
    assert model.ask([*asked, reply.message, tool_result("call_0", "Done")], Verdict).title == "a"
    body = server.calls[1].body
    assert body["store"] is False and server.calls[0].body["reasoning"] == {"effort": "low"}
    assert body["input"][1]["encrypted_content"] == "sealed" and body["input"][2]["phase"] == "commentary"


@pytest.mark.parametrize("stream", [False, True])
def test_a_thought_signature_goes_back_also_from_the_cache(serve_chat, stream):
    server = serve_chat([Say(calls=[("click", {"x": 3})]), "done"], "gemini")
    model = Model("gemini-3.5-flash")
    model.chat(HELLO, tools=TOOLS, stream=stream)
    reply = model.chat(HELLO, tools=TOOLS, stream=stream)
    assert model.chat([*HELLO, reply.message, tool_result("call_0", "ok")], tools=TOOLS).text == "done"
    assert reply.usage.replayed and not server.refused


def test_streamed_calls_that_share_an_index_stay_apart():
    calls = [{"index": 0, "id": key, "function": {"name": "click", "arguments": "{}"}} for key in "ab"]
    reply = read_reply({"choices": [{"delta": {"tool_calls": [call]}}]} for call in calls)
    assert [(call.id, call.arguments) for call in reply.tool_calls] == [("a", "{}"), ("b", "{}")]


@pytest.mark.parametrize(
    "ending", ["/openai/v1/", "/openai/v1", "/openai/", "/", "/openai/deployments/x/chat"]
)
def test_every_form_of_an_azure_endpoint_works(serve_chat, monkeypatch, ending):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", serve_chat(provider="azure").origin + ending)
    assert Model("azure:ours").chat(HELLO).text == "ok"


def test_a_request_is_fitted_to_a_small_context(serve_chat):
    server = serve_chat(provider="vllm", context=8192)
    Model("vllm:any").chat(screenshots(10), max_tokens=20_480)
    [call] = server.calls
    assert shades(call) == [7, 8, 9] and call.body["max_tokens"] >= 1024


def test_old_pictures_give_way_to_a_limit_and_needed_ones_never_do(serve_chat):
    server = serve_chat(provider="vllm", images=1, context=4096)
    model = Model("vllm:any")
    model.chat(screenshots(3, (40, 60)))
    assert shades(server.calls[0]) == [2]
    picture = screenshots(1, (40, 60))[0].images[0]
    with pytest.raises(ModelError, match="Raise --limit-mm-per-prompt"):
        model.chat([user(picture, picture)])
    with pytest.raises(ModelError, match="Raise --max-model-len"):
        model.chat([user("word " * 5000)])


def test_a_prompt_that_ollama_cut_is_never_taken_as_answered(serve_chat):
    server = serve_chat(provider="ollama", context=4096)
    with pytest.raises(ModelError, match="Raise OLLAMA_CONTEXT_LENGTH"):
        Model("ollama:any").chat([user("word " * 9000)])
    assert Model("ollama:any").chat(screenshots(6)).text == "ok"
    assert shades(server.calls[-1]) == [5]


@pytest.mark.parametrize(
    ("words", "learned"),
    [
        (
            "The decoder prompt (length 16476) is longer than the maximum model length of 16384.",
            {"context": 16384},
        ),
        ("max_tokens=20480 cannot be greater than max_model_len=max_total_tokens=16384", {"context": 16384}),
        ("request (5065 tokens) exceeds the available context size (4096 tokens)", {"context": 4096}),
        (
            "max_tokens is too large: 20480. This model supports at most 16384 completion tokens",
            {"output": 16384},
        ),
        ("Range of max_tokens should be [1, 8192]", {"output": 8192}),
        ("vision model only supports a single image per message", {"images": 1}),
        (
            "This model is only supported in v1/responses and not in v1/chat/completions.",
            {"needs_responses": True},
        ),
        (
            "'max_tokens' is not supported. Use 'max_completion_tokens'.",
            {"limit_field": "max_completion_tokens"},
        ),
        (
            "`temperature` and `top_p` cannot both be specified for this model.",
            {"refused": (("top_p", 0.9),)},
        ),
        ("Invalid value for reasoning_effort: 'hgih'. Supported values are: 'low', 'high'.", {}),
    ],
)
def test_what_a_refusal_teaches(words, learned):
    body = {"max_tokens": 20480, "temperature": 1, "top_p": 0.9, "reasoning_effort": "hgih"}
    assert Quirks().after(words, body) == Quirks(**learned)


@pytest.mark.parametrize(
    ("text", "reasoning", "expected"),
    [
        (
            "<tool_call>A</tool_call> but not that. </think> B",
            "",
            ("<tool_call>A</tool_call> but not that.", "B"),
        ),
        ("<think>A</think>B", "", ("A", "B")),
        ("<think>A, cut off", "", ("A, cut off", "")),
        ("", "A</think>B", ("A", "B")),
        ('A 5" disk </seed:think>B', "", ('A 5" disk', "B")),
        ('{"text": "a </think> b"}', "", ("", '{"text": "a </think> b"}')),
        ("<parameter=text></think></parameter>", "A", ("A", "<parameter=text></think></parameter>")),
    ],
)
def test_reasoning_and_answer_are_told_apart(text, reasoning, expected):
    reply = separated(Reply(text=text, reasoning=reasoning))
    assert (reply.reasoning, reply.text) == expected


def test_reasoning_alone_is_the_answer_only_if_the_server_always_files_it_so(serve_chat):
    serve_chat([Say(reasoning="A"), "B", Say(reasoning="C")], "vllm")
    model = Model("vllm:any", cache=False)
    assert [model.chat(HELLO).text for _ in range(2)] == ["B", "C"]


def test_failed_calls_are_counted_and_announced(serve_chat, caplog):
    serve_chat([Fail(500)])
    model = Model("gpt-5.2")
    with pytest.raises(ModelError, match="500"):
        model.chat(HELLO)
    assert (model.usage.calls, model.usage.failed, model.usage.dollars) == (4, 4, 0)
    assert "Attempt 4 of 4" in caplog.text


def test_a_server_that_hangs_gets_a_clock_and_the_users_timeout(serve_chat, monkeypatch, caplog):
    serve_chat([Trickle()], "vllm")
    monkeypatch.setattr(chat, "CLOCK", 0.01)
    monkeypatch.setenv("GUIDELAB_TIMEOUT", "0.3")
    model = Model("vllm:any")
    with pytest.raises(ModelError):
        model.chat(HELLO)
    assert model.usage.failed == 2 and "Waiting for vllm:any" in caplog.text
    monkeypatch.setenv("GUIDELAB_TIMEOUT", "soon")
    with pytest.raises(GuidelabError, match="number of seconds"):
        Model("vllm:any")


def test_a_local_model_that_cannot_be_constrained_answers_freely_and_is_checked(monkeypatch):
    class Unconstrained(Local):
        replies = iter(["No JSON", '{"title": "a"}'])

        def generate(self, request, cancel: threading.Event):
            if request.json_schema:
                raise RuntimeError("This tokenizer is not supported")
            assert '"title"' in request.messages[-1].text
            return next(self.replies), 1, 1

    monkeypatch.setattr("guidelab.models.loading.load_local", lambda name, protocol: Unconstrained(name))
    assert Model("phi-3.5-vision").ask(HELLO, Verdict).title == "a"
