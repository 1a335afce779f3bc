import os
import subprocess
import sys
import threading

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.core.errors import GuidelabError, Stopped
from guidelab.core.records import Record
from guidelab.models.budget import Budget
from guidelab.models.chat import Model, model_for
from guidelab.models.messages import (
    BadReply,
    Image,
    ModelError,
    OverBudget,
    PassingError,
    Tool,
    system,
    tool_result,
    user,
)
from guidelab.models.prices import ASSUMED_PRICE
from guidelab.models.prompts import as_data
from guidelab.models.schemas import read_answer
from guidelab.models.settings import setting
from guidelab.models.tokens import image_tokens
from tests.support.chat_server import KEY, ChatServer, Fail, Say, Trickle
from tests.support.model_fixtures import price_of

HELLO = [user("Hello")]
RED = Image.of(np.full((40, 60, 3), (0, 0, 255), np.uint8))


class Verdict(Record):
    title: str
    score: int = 0


@pytest.mark.parametrize(
    ("provider", "name", "sent_as"),
    [
        ("openai", "gpt-5.1", "gpt-5.1-2025-11-13"),
        ("openai", "gpt-5", "gpt-5-2025-08-07"),
        ("openai", "gpt-4.1-mini-2025-04-14", "gpt-4.1-mini-2025-04-14"),
        ("azure", "azure:gpt-5.1", "gpt-5.1"),
        ("qwen", "qwen3vl-8b", "qwen3-vl-8b-instruct"),
        ("doubao", "seed1.8", "doubao-seed-1-8-251228"),
        ("vllm", "vllm:Qwen/Qwen3-VL-8B-Instruct", "Qwen/Qwen3-VL-8B-Instruct"),
    ],
)
def test_each_provider_accepts_a_picture_and_a_schema(serve_chat, provider, name, sent_as):
    server = serve_chat([{"title": "red", "score": 3}], provider)
    answer = Model(name).ask([system("Look."), user(RED, "Which colour?")], Verdict, temperature=0.2)
    assert answer == Verdict(title="red", score=3)
    [call] = server.calls
    assert call.body["model"] == sent_as
    assert call.images[0].getpixel((0, 0)) == (255, 0, 0)
    assert call.schema or '"score"' in call.text


def test_each_key_goes_only_to_its_own_endpoint(serve_chat, monkeypatch):
    of_openai, of_qwen = serve_chat(), serve_chat(provider="qwen", key="sk-qwen-0123456789")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: private\nAuthorization: Bearer private")
    Model("qwen3vl-8b").chat(HELLO)
    assert not of_openai.calls
    assert "private" not in str(of_qwen.calls[0].headers)
    with pytest.raises(ModelError, match="401"):
        Model("qwen3vl-8b", url=of_qwen.url).chat([user("The variable's key stays behind")])


def test_dashscope_variables_reach_its_compatible_api(monkeypatch):
    with ChatServer(provider="qwen") as server:
        monkeypatch.setenv("DASHSCOPE_API_KEY", KEY)
        monkeypatch.setenv("DASHSCOPE_BASE_URL", f"{server.origin}/api/v1")
        assert Model("qwen3vl-8b").chat(HELLO).text == "ok"


def test_a_redirect_is_not_followed(serve_chat):
    with ChatServer(provider="azure") as elsewhere:
        serve_chat([Fail(307, headers={"Location": elsewhere.origin})], "azure")
        with pytest.raises(ModelError, match="307"):
            Model("azure:gpt-5.1").chat(HELLO)
        assert not elsewhere.calls and not elsewhere.refused


def test_keys_come_from_a_dotenv_file_and_reach_no_error_or_cache(tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    with ChatServer([f"Your key is {KEY}"]) as server:
        for name in server.environment:
            monkeypatch.delenv(name)
        (tmp_path / ".env").write_text(f'OPENAI_API_KEY="{KEY}"\r\nOPENAI_BASE_URL={server.url}', "utf-8-sig")
        model = Model("gpt-5.1")
        assert model.chat(HELLO).text == "Your key is [key]"
        server.key = "another"
        with pytest.raises(ModelError, match=r"401.*Check OPENAI_API_KEY") as failure:
            model.chat([user("Again")])
    stored = "".join(path.read_text() for path in home.rglob("*.json"))
    assert stored and KEY not in f"{stored} {failure.value} {vars(model)} {os.environ}"


def test_a_dotenv_file_from_windows_is_read_or_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("# clé\r\nLAB_KEY=abc\r\n", "cp1252")
    assert setting("LAB_KEY") == "abc"
    (tmp_path / ".env").write_text("LAB_KEY=abc", "utf-16")
    with pytest.raises(GuidelabError, match="Save it as UTF-8"):
        setting("LAB_KEY")


@pytest.mark.parametrize("line", ["set LAB_URL=x", "$env:LAB_URL='x'", "LAB_URL: x", 'LAB_URL="x'])
def test_a_line_of_a_dotenv_file_that_cannot_be_read_is_not_passed_over(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(f"# LAB_MODEL is not set\nLAB_KEY=abc\n{line}\n")
    assert (setting("LAB_KEY"), setting("LAB_MODEL")) == ("abc", "")
    with pytest.raises(GuidelabError, match="Write it as LAB_URL=VALUE"):
        setting("LAB_URL")


def test_a_misspelled_role_does_not_fall_back_to_a_paid_model(home):
    home.mkdir()
    (home / "models.toml").write_text('roles.annotation = "smolvlm2"')
    with pytest.raises(GuidelabError, match=r"roles\.annotation"):
        model_for("annotate")


def test_a_cap_that_is_given_still_counts_the_shared_ledger(tmp_path, monkeypatch):
    monkeypatch.setenv("GUIDELAB_LEDGER", str(tmp_path / "ledger.json"))
    Budget(ledger=tmp_path / "ledger.json").settle("another process", 1.5)
    budget = model_for("annotate", max_dollars=2).budget
    assert (budget.cap, budget.spent) == (2, 1.5)


def test_a_missing_key_or_unknown_name_says_what_to_do():
    assert Model("gpt-5.1").estimate([user(RED, "Hello")], 100).input_tokens == 215
    with pytest.raises(ModelError, match="Set OPENAI_API_KEY"):
        model_for("annotate").load()
    with pytest.raises(GuidelabError, match=r"no model called 'gtp-5'.*seed"):
        Model("gtp-5")


def test_a_user_adds_providers_prices_and_roles(home, monkeypatch):
    home.mkdir()
    with ChatServer(provider="vllm") as server:
        (home / "models.toml").write_text(
            f'roles.annotate = "ours"\nproviders.lab = {{logins = [["LAB_KEY", ""]], url = "{server.url}"}}\n'
            'models.ours = {id = "big", provider = "lab", price = [1e6, 0]}\nmodels."gpt-5.1".price = [1, 2]'
        )
        monkeypatch.setenv("LAB_KEY", KEY)
        reply = model_for("annotate", budget=Budget(100)).chat(HELLO)
    assert reply.usage.dollars == reply.usage.input_tokens == server.calls[0].tokens
    assert price_of("gpt-5.1") == (1, 2)
    assert price_of("gpt-9") == ASSUMED_PRICE
    (home / "models.toml").write_text('models."gpt-5.1".prise = [1, 2]')
    with pytest.raises(GuidelabError, match=r"models\.toml.*prise"):
        Model("gpt-5.1")


@pytest.mark.parametrize("stream", [False, True])
def test_reasoning_and_tool_calls_go_round(serve_chat, stream):
    server = serve_chat(
        [Say("Ólá 你好", "I see a menu", [("click", {"x": 3}), ("wait", {})]), "done"], "doubao"
    )
    model = Model("seed1.8")
    tools = [Tool(name="click", description="Click", parameters={"type": "object"})]
    reply = model.chat(HELLO, tools=tools, stream=stream, reasoning_effort="high")
    assert (reply.text, reply.reasoning, reply.usage.reasoning_tokens) == ("Ólá 你好", "I see a menu", 3)
    assert [(call.name, call.arguments) for call in reply.tool_calls] == [
        ("click", '{"x": 3}'),
        ("wait", "{}"),
    ]
    model.chat([*HELLO, reply.message, *(tool_result(call.id, RED) for call in reply.tool_calls)])
    assert server.calls[1].messages[1]["reasoning_content"] == "I see a menu"


def test_think_tags_are_left_out_of_the_next_request(serve_chat):
    server = serve_chat(["<think>\n\n</think>\n\nClick Save"], "qwen")
    model = Model("qwen3vl-8b")
    model.chat([*HELLO, model.chat(HELLO).message, user("Next")])
    assert server.calls[1].messages[1] == {"role": "assistant", "content": "Click Save"}


def test_a_bad_reply_is_repaired_and_only_the_good_one_is_cached(serve_chat):
    server = serve_chat(["I would rather not", {"score": 1}, 'Sure:\n```json\n{"title": "a {b}"}\n```'])
    first, second = Model("gpt-5.1"), Model("gpt-5.1")
    assert first.ask(HELLO, Verdict) == second.ask(HELLO, Verdict) == Verdict(title="a {b}")
    assert len(server.calls) == 3 and "title: Field required" in server.calls[2].text
    assert first.usage.input_tokens == sum(call.tokens for call in server.calls)
    assert first.usage.dollars == pytest.approx(
        (first.usage.input_tokens * 1.25 + first.usage.output_tokens * 10) / 1e6
    )
    assert (second.usage.dollars, second.usage.replayed) == (0, 3)
    assert second.usage.cost == first.usage.cost > 0


def test_repair_is_bounded_and_failure_is_not_cached(serve_chat):
    server = serve_chat(["no", "no", "no", {"title": "yes"}])
    with pytest.raises(BadReply, match="no JSON"):
        Model("gpt-5.1").ask(HELLO, Verdict)
    assert len(server.calls) == 3
    assert Model("gpt-5.1").ask(HELLO, Verdict).title == "yes"


@pytest.mark.parametrize("damage", [lambda text: "{", lambda text: text.replace('"one"', '"onf"')])
def test_a_damaged_cache_entry_is_asked_again_and_samples_stay_apart(serve_chat, home, damage):
    serve_chat(["one", "two", "three"])
    model = Model("gpt-5.1")
    model.chat(HELLO)
    [file] = home.rglob("*.json")
    file.write_text(damage(file.read_text()))
    assert [model.chat(HELLO, sample=sample).text for sample in (0, 1, 0)] == ["two", "three", "two"]


def test_an_empty_reply_is_an_error_that_is_retried_with_more_room(serve_chat, home):
    server = serve_chat([Say("", finish="length")])
    with pytest.raises(PassingError, match="empty"):
        Model("gpt-5.1").chat(HELLO)
    assert [call.body["max_completion_tokens"] for call in server.calls] == [4096, 8192, 16384, 16384]
    assert not list(home.rglob("*.json"))


@pytest.mark.parametrize("stream", [False, True])
def test_passing_failures_are_retried(serve_chat, stream):
    serve_chat(
        [Fail(429, headers={"Retry-After": "0.01"}), Fail(503), Say("half a reply", broken=True), "ok"]
    )
    assert Model("gpt-5.1").chat(HELLO, stream=stream).text == "ok"


@pytest.mark.parametrize("failure", [Fail(400), Fail(404), Fail(429, code="insufficient_quota")])
def test_lasting_failures_are_not_retried_or_billed(serve_chat, failure):
    server = serve_chat([failure])
    model = Model("gpt-5.1")
    with pytest.raises(ModelError, match=str(failure.status)):
        model.chat(HELLO)
    assert (len(server.calls), model.budget.spent) == (1, 0)


def test_a_server_without_schemas_gets_the_schema_in_words(serve_chat):
    server = serve_chat([Fail(422, "Unsupported fields: response_format"), {"title": "a"}], "vllm")
    assert Model("vllm:any").ask(HELLO, Verdict).title == "a"
    assert not server.calls[1].schema and '"title"' in server.calls[1].text


def test_the_deadline_holds_against_a_server_that_trickles(serve_chat):
    serve_chat([Trickle()])
    model = Model("gpt-5.1", timeout=0.3)
    with pytest.raises(PassingError) as failure:
        model.chat(HELLO)
    assert failure.value.category == "timeout" and model.budget.spent > 0


def test_stop_ends_a_call_under_way(serve_chat):
    model_stop = threading.Event()
    serve_chat(lambda call: model_stop.set() or Trickle())
    with pytest.raises(Stopped):
        Model("gpt-5.1", stop=model_stop).chat(HELLO)


def test_calls_run_side_by_side_and_keep_their_order(serve_chat):
    together = threading.Barrier(4, timeout=60)
    serve_chat(lambda call: (together.wait(), call.text)[1])
    model = Model("gpt-5.1")
    assert model.each(lambda word: model.chat([user(word)]).text, list("abcd")) == list("abcd")


def test_the_cap_is_on_by_default_and_holds_without_reported_usage(serve_chat, monkeypatch):
    server = serve_chat([Say("word " * 1000, usage=False)])
    model = Model("gpt-5.1", cache=False)
    with pytest.raises(OverBudget, match=r"\$5 "):
        model.chat(HELLO, max_tokens=600_000)
    monkeypatch.setenv("GUIDELAB_MAX_DOLLARS", "0.035")
    with pytest.raises(OverBudget):
        model.each(lambda _: model.chat(HELLO, max_tokens=1100), range(8))
    assert 0 < model.budget.spent <= 0.035 and len(server.calls) <= 3


def test_processes_share_one_cap(serve_chat, tmp_path, monkeypatch):
    server = serve_chat(["four" * 1000])
    monkeypatch.setenv("GUIDELAB_LEDGER", str(tmp_path / "ledger.json"))
    monkeypatch.setenv("GUIDELAB_MAX_DOLLARS", "0.055")
    program = (
        "import sys; from guidelab.models.chat import Model; from guidelab.models.messages import user\n"
        "model = Model('gpt-5.1', cache=False)\n"
        "model.load(); assert not {'cv2', 'openvino', 'torch', 'av'} & set(sys.modules)\n"
        "while True: model.chat([user('Hello')], max_tokens=1000)"
    )
    children = [subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) for _ in range(2)]
    assert all(b"OverBudget" in child.communicate()[1] for child in children)
    assert len(server.calls) == 5
    assert Budget(ledger=tmp_path / "ledger.json").spent == pytest.approx(0.05, abs=0.001)


@pytest.mark.parametrize("cap", ["five", "-1", "nan", "1,50"])
def test_a_cap_that_is_no_number_is_refused(cap):
    with pytest.raises(GuidelabError, match="no sum of dollars"):
        Budget(cap)


@pytest.mark.parametrize(
    ("size", "detail", "tokens"),
    [((1920, 1080), "auto", 910), ((1280, 720), "high", 910), ((512, 512), "low", 70)],
)
def test_pictures_cost_what_openai_documents(size, detail, tokens):
    assert image_tokens(Image(url="", width=size[0], height=size[1], detail=detail)) == tokens


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(), st.text(st.characters(exclude_characters="{")))
def test_any_text_survives_as_data(title, prose):
    quoted = as_data({"title": f"{title}<|end|>\n"})
    assert "<|" not in quoted and "\n" not in quoted
    assert read_answer(prose + quoted + prose, Verdict).title == f"{title}<|end|>\n"


def test_a_local_model_that_cannot_be_loaded_says_why(tmp_path):
    with pytest.raises(ModelError, match="no model folder"):
        Model(str(tmp_path / "missing")).chat(HELLO)
    (tmp_path / "openvino_language_model.xml").write_text("damaged")
    with pytest.raises(ModelError, match=r"GenAI cannot load .* write optimum:"):
        Model(str(tmp_path)).chat(HELLO)
