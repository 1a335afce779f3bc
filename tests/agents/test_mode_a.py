import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import guidelab as gl
from guidelab.agents.mode_a import calls
from guidelab.agents.mode_a.acting import AgentCalls
from guidelab.agents.safety import Safety
from guidelab.bench.suite.stage import wait_for
from guidelab.bench.suite.tasks import DATA
from guidelab.core.environment import Window
from guidelab.core.geometry import Box
from guidelab.core.keys import check_keys
from guidelab.envs.appearance import Appearance
from guidelab.envs.virtual import VirtualDesktop
from guidelab.models.catalog import name_for
from tests.support.chat_server import Fail
from tests.support.policy_fixtures import LESSON, Still, editor, words_alone  # noqa: F401

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def worker(call):
    return f"(Next Action)\nGo on.\n(Grounded Action)\n```python\nagent.{call}\n```"


@pytest.fixture
def play(serve_chat):
    """Returns the episode, and the calls to the worker, to the reflector and to the grounding model."""

    def run(plan, ground=("(5, 5)",), guide=(), on=None, **options):
        replies = iter(plan)

        def think(call):
            if call.messages[0]["role"] != "system":
                return "On track."
            return worker(reply) if isinstance(reply := next(replies, plan[-1]), str) else reply

        thinker, grounder = serve_chat(think), serve_chat(ground, "doubao")
        episode = gl.run("Save the file", guide, agent="mode-a", on=on or Still(), **options)
        assert not thinker.refused and not grounder.refused
        asked = [call for call in thinker.calls if call.messages[0]["role"] == "system"]
        return episode, asked, [call for call in thinker.calls if call not in asked], grounder.calls

    return run


def test_it_edits_and_saves_a_real_file(play, editor):  # noqa: F811
    def ground(call):
        x, y = editor.seen.named(
            json.loads(call.text.rpartition("screenshot: ")[2].splitlines()[0]).split()[1]
        ).point
        return f"x1={x}, y1={y}"

    plan = [
        'type(text="apples and ripe plums for Olá", overwrite=True, enter=True)',
        'save_to_knowledge(["The fruit is listed"])',
        'highlight_text_span("and ripe", "plums")',
        'type(text="only")',
        'click("The File menu")',
        'click("The Save entry")',
        "done()",
    ]
    episode, asked, reflected, located = play(plan, ground, LESSON, editor, options={"elements": 1})
    assert episode.done and editor.holds("apples only for Olá\n")
    assert episode.model == name_for("agent") and (len(reflected), episode.usage.calls) == (6, 15)
    assert episode.knowledge["planning"] in asked[0].text and "Icon/Control" not in asked[-1].text
    # Each look-up gets the element that bears on it, and the episode says which.
    assert [("leftmost" in call.text, "Open Recent" in call.text) for call in located] == [
        (True, False),
        (False, True),
    ]
    assert "leftmost" in episode.knowledge["grounding"] and "knob" not in episode.knowledge["grounding"]
    assert len(asked[-1].images) == 3 and "ripe plums" in asked[-1].text and "On track." in asked[-1].text
    assert "The fruit is listed" in asked[-1].messages[-1]["content"][-1]["text"]


def test_without_knowledge_no_prompt_speaks_of_it_and_notes_do_not_outlive_an_episode(play):
    play(['save_to_knowledge(["a secret"])', "done()"])
    episode, *groups = play(['click("OK")', "done()"], guide=LESSON, knowledge="none")
    texts = " ".join(call.text.replace("save_to_knowledge", "") for group in groups for call in group).lower()
    assert episode.knowledge == {} and "knowledge" not in texts and "a secret" not in texts


@pytest.mark.parametrize(
    ("reply", "options", "point"),
    [
        ("It is at (100, 50), 3 px wide", {}, (100, 50)),
        ("[10, 20, 30, 40]", {}, (20, 30)),
        ("<point>500 250</point>", {}, (160, 50)),
        ("(50, 50)", {"grounding_width": 100, "grounding_height": 100}, (160, 100)),
    ],
)
def test_located_points_are_scaled(reply, options, point, play):
    assert play(['click("OK")'], [reply], max_steps=1, options=options)[0].turns[0].actions[0].point == point


@pytest.mark.parametrize("reply", ["NOT FOUND", "somewhere on the left", "(9000, 5)"])
def test_a_failed_look_up_sends_nothing_and_is_told(reply, play):
    episode, asked, *_ = play(['click("A unicorn")', "fail()"], [reply], on=(screen := Still()))
    assert episode.outcome == "gave_up" and [action.action for action in screen.sent] == ["fail"]
    assert "Failed" in asked[1].text


def test_garbage_an_outage_and_a_loop(play):
    assert play(["explode()"])[0].error.category == "model"
    episode, *_ = play(["wait(0)", Fail(500)])
    assert episode.outcome == "error" and (episode.usage.calls, episode.usage.failed) == (6, 4)
    episode, asked, *_ = play(['hotkey(["tab"])'], max_steps=3, options={"reflection": False})
    assert episode.outcome == "step_limit" and "Do something else" in asked[2].text


def test_the_code_agent_runs_only_in_a_vm(play):
    ran = []
    vm = Still(run_code=lambda *code: ran.append(code) or "7 files")
    plan, coder = ['call_code_agent("Count")', "done()"], ["```bash\nls | wc -l\n```", "DONE. There are 7."]
    for refused in ({"on": Still()}, {"on": vm, "safety": Safety(dry_run=True)}):
        _, asked, _, coded = play(plan, coder, **refused)
        assert "call_code_agent" not in asked[0].text and "no agent.call_code_agent here" in asked[1].text
        assert not ran and not coded
    episode, asked, _, coded = play(plan, coder, on=vm)
    assert ran == [("bash", "ls | wc -l\n")] and "7 files" in coded[1].text and "There are 7" in asked[1].text
    assert "ls | wc -l" in episode.turns[0].reply


def test_many_cells_take_one_step(play):
    cells = {f"A{row}": row for row in range(1, 61)}
    plan = [f'set_cell_values({cells}, "sales.ods", "Sheet1")', "done()"]
    screen = Still(windows=[Window(Box(0, 0, 320, 200), "sales.ods — LibreOffice Calc")])
    episode, asked, *_ = play(plan, on=screen)
    assert episode.done and len(asked) == len(episode.turns) == 2
    assert [a.text for a in screen.sent if "$" in (a.text or "")] == [
        f"$'Sheet1'.A{n}\n{n}" for n in range(1, 61)
    ]
    assert (
        "not the Calc window"
        in play(plan, on=Still(windows=[Window(Box(0, 0, 9, 9), "Mail")]))[0].turns[0].result
    )


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ('click("a", 2, hold_keys=["Control"])', ["double click ctrl (1, 1)"]),
        ('click("a", button_type="right")', ["right click (1, 1)"]),
        ('type("a", "```x```", enter=True)', ["click (1, 1)", "type '```x```'", "key enter"]),
        ('scroll("a", -3)', ["scroll down (1, 1)"]),
        ('scroll("a", 3, shift=True)', ["scroll right (1, 1)"]),
        ('drag_and_drop("a", "bb")', ["drag (1, 1) to (2, 2)"]),
        ('hold_and_press(["shift"], ["down", "end"])', ["key shift+down", "key shift+end"]),
        ('open("calc")', ["open calc"]),
        ('switch_applications("mail")', ["key alt+tab"]),
        ('switch_applications("vlc")', ["switch vlc"]),
        ('switch_applications("files")', ["click (250, 8)"]),
    ],
)
def test_actions(call, expected):
    boxes = {
        "Editor": Box(0, 0, 200, 200),
        "Inbox - Mail": Box(0, 0, 100, 100),
        "Files": Box(200, 0, 300, 90),
    }
    seen = Still(windows=[Window(box, title) for title, box in boxes.items()]).seen
    name, arguments = calls.read_call(worker(call))
    actions = getattr(AgentCalls(seen, lambda words: (len(words), len(words))), name)(**arguments)
    assert list(map(str, actions)) == expected


def test_overwriting_on_macos_and_ending_with_an_answer(play):
    episode, *_ = play(['type(text="a", overwrite=True)', 'done("42")'], on=(mac := Still(system="macos")))
    assert mac.sent[0].keys == check_keys("cmd+a") and episode.reason == "42"


def test_a_call_is_never_run(tmp_path):
    touch = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for call in (
        f"type(text={touch})",
        f'type(text=f"{{{touch}}}")',
        f"done(); {touch}",
        "done(1, 2)",
        "wait(**{})",
    ):
        with pytest.raises(ValueError, match=r"\w"):
            calls.read_call(worker(call))
    assert not (tmp_path / "ran").exists()


@quick
@given(st.text(min_size=1))
def test_any_text_is_typed_as_written(text):
    assert calls.read_call(worker(f"type(text={text!r})")) == ("type", {"text": text})


@quick
@given(
    st.sampled_from(list(calls.CALLS)),
    st.lists(st.sampled_from(["'a'", "[]", "{[]: 1}", "None", "-1", "1e999", "*x", "("])),
)
def test_any_arguments_are_read_or_refused(name, arguments):
    with suppress(ValueError):
        assert calls.read_call(worker(f"{name}({', '.join(arguments)})"))[0] == name


def test_cells_are_set_in_a_real_spreadsheet(play):
    cells = {"A1": "Apples", "A2": "App", "B1": 4, "B2": "=B1*2"}
    with VirtualDesktop(appearance=Appearance(width=1000, height=640, maximized=True)) as desktop:
        sheet = desktop.home / "garden.fods"
        sheet.write_bytes((DATA / "files/garden.fods").read_bytes())
        name = re.search(r'table:name="(.+?)"', sheet.read_text())[1]
        desktop.launch("calc", sheet)
        plan = [f'set_cell_values({cells}, "garden.fods", "{name}")', 'hotkey(["ctrl", "s"])', "done()"]
        assert play(plan, on=desktop, options={"reflection": False})[0].done
        assert wait_for(lambda: "Apples" in sheet.read_text(), 100)
        rows = re.findall(r"<table:table-row.*?</table:table-row>", sheet.read_text(), re.DOTALL)
    assert [re.findall("<text:p>(.*?)<", row)[:2] for row in rows[:2]] == [["Apples", "4"], ["App", "8"]]
