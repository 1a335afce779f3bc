import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guidelab.agents.dialects import DIALECTS, dialect_for
from guidelab.agents.dialects.values import Space
from guidelab.core.actions import Action
from guidelab.models.catalog import look_up
from guidelab.models.messages import Reply, ToolCall
from guidelab.models.reasoning import separated
from tests.support.replies import MODELS, scaled, written

SCREEN = (1920, 1080)
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
every_dialect = pytest.mark.parametrize("name", DIALECTS)


def as_reply(say):
    calls = [ToolCall(id="1", name=name, arguments=json.dumps(given)) for name, given in say.calls]
    return Reply(text=say.text, tool_calls=calls)


def read(name, reply, screen=SCREEN, pointer=None):
    dialect = DIALECTS[name]()
    reply = separated(Reply(text=reply) if isinstance(reply, str) else reply)  # as `Model` does
    return dialect.read(reply, dialect.space(np.empty((screen[1], screen[0], 0)), pointer)).actions


def qwen(tool="computer_use", **arguments):
    return f"<tool_call>{json.dumps({'name': tool, 'arguments': arguments})}</tool_call>"


def xml(**arguments):
    inner = "".join(f"<parameter={name}>{value}</parameter>" for name, value in arguments.items())
    return f"<tool_call><function=computer_use>{inner}</function></tool_call>"


def seed(*calls):
    functions = [
        f"<function={name}>{''.join(f'<parameter={k}>{v}</parameter>' for k, v in given.items())}</function>"
        for name, given in calls
    ]
    return f"<seed:tool_call>{''.join(functions)}</seed:tool_call>"


@every_dialect
def test_a_model_gets_its_own_dialect(name):
    assert dialect_for(look_up(MODELS[name][0])[0].id) is DIALECTS[name]


@every_dialect
@quick
@given(st.integers(320, 3840), st.integers(320, 3040), st.floats(0, 0.9999), st.floats(0, 0.9999))
def test_a_point_comes_back_where_it_was(name, width, height, across, down):
    screen, point = (width, height), (int(across * width), int(down * height))
    said = scaled(name, point, screen, DIALECTS[name]().size(screen))
    [action] = read(name, as_reply(written(name, "click", said)), screen)
    assert action.point == pytest.approx(point, abs=3)
    assert action.x < width and action.y < height


@every_dialect
@quick
@given(
    st.lists(st.sampled_from([*"'\"\\\n()=,<>{} 你é😀n", "wait()", "Action: ", "<tool_call>"]), min_size=1)
)
def test_typed_text_comes_back_whole(name, pieces):
    text = "".join(pieces) + "."
    assert read(name, as_reply(written(name, "type", text=text))) == [Action(action="type", text=text)]


@every_dialect
@quick
@given(st.sampled_from(["click", "type", "key"]), st.data())
def test_a_damaged_reply_is_refused_or_read_but_never_ends_the_task(name, kind, data):
    reply = as_reply(written(name, kind, (500, 500), "words", "ctrl+s"))
    text = reply.tool_calls[0].arguments if reply.tool_calls else reply.text
    start = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.sampled_from(["", "null", "[", "1e999", "\\ud800", "{}", "'", "-", "9" * 400]))
    text = text[:start] + noise + text[data.draw(st.integers(start, len(text))) :]
    calls = [call.replace(arguments=text) for call in reply.tool_calls]
    with suppress(ValueError):
        for action in read(name, Reply(tool_calls=calls) if calls else text):
            assert action.action not in ("done", "fail") and action.model_dump_json()


@every_dialect
@pytest.mark.parametrize(
    "text",
    [
        "Action: click(start_box='=')",
        "I'm sorry, I can't help with that.",
        "The task is finished, so I am done.",
        "Action: click(point='<point>5000 20</point>')",
        "Action: type(content=__import__('os').getcwd())",
        "Action: type(content='print('a')\nx')",
        qwen(action="left_click"),
        qwen(action="left_click", coordinate=[-4, "NaN"]),
        qwen(action="terminate"),
        qwen(action="key", keys="ctrl+banana"),
        qwen(action="key", keys=[]),
        seed(("click", {"point": "here"})),
        seed(("finished", {}), ("click", {"point": "1 2"})),
        f"<think>Perhaps {seed(('finished', {}))}",
    ],
)
def test_what_is_unclear_is_an_error(name, text):
    with pytest.raises(ValueError, match=r"\w"):
        read(name, text)


@every_dialect
def test_failure_is_not_success(name):
    endings = [read(name, as_reply(written(name, kind)))[0].action for kind in ("done", "fail")]
    assert endings == ["done", "fail"]


@pytest.mark.parametrize("name", ["terminate", "done", "finish"])
def test_qwens_status_decides_however_it_names_the_ending(name):
    calls = [qwen(action=name, status=status) for status in ("success", "failure")]
    assert [read("qwen3-vl", call)[0].action for call in calls] == ["done", "fail"]


def test_a_scroll_with_a_direction_keeps_its_amount():
    [scroll] = read("qwen3-vl", qwen(action="scroll", pixels=-10, direction="down"))
    assert (scroll.direction, scroll.amount) == ("down", 10)


def test_more_is_further():
    scrolls = [read("qwen3-vl", qwen(action="scroll", pixels=-n))[0] for n in (3, 10, 30, 50, 100, 500)]
    assert [scroll.amount for scroll in scrolls] == [3, 10, 13, 15, 17, 21]


def test_a_reply_that_ran_out_of_tokens_may_be_a_thought_and_is_not_acted_on():
    with pytest.raises(ValueError, match="not finished"):
        read("qwen3-vl", Reply(text=f"{qwen(action='wait')} or rather", finish="length"))


def test_images_are_sized_as_each_family_takes_them():
    sizes = {name: dialect().size(SCREEN) for name, dialect in DIALECTS.items()}
    assert sizes["qwen3-vl"] == (1920, 1088) and sizes["ui-tars-1.5"] == (1932, 1092)
    assert sizes["seed"] == SCREEN and sizes["tools"] == (1365, 768) and sizes["qwen2.5-vl"] == (1316, 728)


def test_a_point_on_a_shrunk_phone_screen():
    assert Space((1440, 3040), (606, 1280)).point([414, 1069]) == pytest.approx((983, 2538), abs=2)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("qwen3-vl", qwen(action="left_click_drag", coordinate=[999, 0]), ["drag (7, 9) to (999, 0)"]),
        ("qwen3-vl", qwen(action="triple_click"), ["triple click (7, 9)"]),
        ("qwen3-vl", qwen(action="scroll", pixels=-300), ["scroll down (7, 9)"]),
        ("qwen3-vl", qwen(action="hscroll", pixels=4, coordinate=[1, 2]), ["scroll right (1, 2)"]),
        ("qwen3-vl", qwen(action="key", keys=["Control", "S", "Page Down"]), ["key ctrl+s, pagedown"]),
        ("qwen3-vl", qwen(action="key", keys=["ctrl", "+"]), ["key ctrl++"]),
        ("qwen3-vl", qwen(action="key", keys=["down"] * 3), ["key down, down, down"]),
        ("qwen3-vl", qwen(action="key", keys=["ctrl", "k", "ctrl", "s"]), ["key ctrl+k, ctrl+s"]),
        ("qwen3-vl", qwen(action="key", keys="ctrl,k,ctrl,s"), ["key ctrl+k, ctrl+s"]),
        ("qwen3-vl", qwen(action="key", keys=["keys=['ctrl'", "'a']"]), ["key ctrl+a"]),
        ("qwen3-vl", f"{qwen(action='triple_click')} but not that. </think> {qwen(action='wait')}", ["wait"]),
        ("qwen3-vl", xml(action="left_click", coordinate="[250, 500]"), ["click (250, 501)"]),
        ("qwen3-vl", xml(action="\nkey\n", keys='\n["ctrl", "s"]\n'), ["key ctrl+s"]),
        ("qwen3-vl", xml(action="type", text="\n[1]\n\n"), ["type '[1]\\n'"]),
        ("qwen3-vl", qwen(action="wait").replace("}}", "}"), ["wait"]),
        ("qwen3-vl", qwen(action="wait").replace("}}", ",}}").replace('"', "'"), ["wait"]),
        ("qwen3-vl", qwen(action="wait").replace("tool_call", "b"), ["wait"]),
        ("qwen3-vl", qwen(action="answer", text="42"), ["done"]),
        ("qwen3-vl", qwen("mobile_use", action="system_button", button="Back"), ["key back"]),
        (
            "qwen3-vl",
            qwen("mobile_use", action="long_press", coordinate=[1, 2], time=2),
            ["click 2 s (1, 2)"],
        ),
        (
            "qwen3-vl",
            qwen("mobile_use", action="swipe", coordinate=[1, 2], coordinate2=[3, 4]),
            ["drag (1, 2) to (3, 4)"],
        ),
        ("ui-tars", "Action: click(start_box='[10, 20, 30, 40]')", ["click (20, 30)"]),
        (
            "ui-tars",
            "Action: left_double(start_box='<|box_start|>(10,20)<|box_end|>')",
            ["double click (10, 20)"],
        ),
        ("ui-tars", "Action: type(content='it's (a) test\\n')", ['type "it\'s (a) test\\n"']),
        ("ui-tars", "Action: open_app(app_name='美团')\n\npress_home()", ["open 美团", "key home"]),
        ("ui-tars", "Thought: I am not finished() yet.\nAction: wait()", ["wait"]),
        ("ui-tars", "**Action:** click(10, 20)", ["click (10, 20)"]),
        ("ui-tars", "Action：hotkey('ctrl c')", ["key ctrl+c"]),
        ("ui-tars", "I press Save.\nclick(point='1 2',)", ["click (1, 2)"]),
        ("ui-tars", "Action: finished", ["done"]),
        ("seed", seed(("type", {"content": "C:\\new\\n"})), ["type 'C:\\\\new\\n'"]),
        ("seed", "type>content>one\nwait>two", ["type 'one\\nwait>two'"]),
        ("seed", "click>657 226", ["click (657, 226)"]),
        ("seed", "click><point>657 226</point>", ["click (657, 226)"]),
        ("seed", "scroll>point>5 6 down", ["scroll down (5, 6)"]),
        ("seed", "hotkey>ctrl+a", ["key ctrl+a"]),
        ("seed", "finished", ["done"]),
        ("seed", "It loads.\nwait", ["wait"]),
        ("seed", "press(enter)", ["key enter"]),
        ("seed", "click>point>646 268", ["click (646, 268)"]),
        ("seed", "drag>start_point>point>1 2</point>end_point>3 4", ["drag (1, 2) to (3, 4)"]),
        ("seed", "scroll>point>5 6 direction>down", ["scroll down (5, 6)"]),
        ("seed", f"<think>{seed(('finished', {}))}</think>{seed(('wait', {}))}", ["wait"]),
        ("seed", seed(("call_user", {})), ["fail"]),
        (
            "seed",
            seed(("press", {"key": "shift"}), ("click", {"point": "1 2"}), ("release", {"key": "shift"})),
            ["click shift (1, 2)"],
        ),
        (
            "seed",
            seed(("mouse_down", {"point": "1 2"}), ("move_to", {"point": "3 4"}), ("mouse_up", {})),
            ["drag (1, 2) to (3, 4)"],
        ),
    ],
)
def test_forms(name, text, expected):
    assert [str(action) for action in read(name, text, (1000, 1000), (7, 9))] == expected
