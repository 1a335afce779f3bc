import base64
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from guidelab.annotate import keyframe_elements, refine
from guidelab.annotate.pairs import parse_action
from guidelab.api.method import Method
from guidelab.core.errors import GuidelabError
from guidelab.core.pictures import encode
from guidelab.models.hub import weights
from guidelab.models.messages import OverBudget
from guidelab.video.frames import probe
from guidelab.video.narration import narrate
from tests.support.guides import illustrated_guide
from tests.support.site import Site


def as_guides_model(call):
    fields = call.schema["properties"]
    if "steps" in fields:
        return {"steps": []}
    if "flow" in fields:
        return {"flow": [{"step": 1, "text": "Save the note."}], "considerations": []}
    if "elements" in fields:
        return {"elements": [{"step": 1, "name": "File", "look": "A menu.", "function": "Saves."}]}
    acted = 'frame 3"' in call.messages[1]["content"][1]["text"]
    actions = ["click(start_box='(0.5,0.25)')", "type(content='it's')", "wait()"]
    told = {"Actions": actions, "Thought and Action NLP Descriptions": "I open the File menu."}
    return {"Thought": "Hm", "Meaningful": acted, **(told if acted else {})}


@pytest.fixture
def omniparser(monkeypatch):
    """It names the frames in turn, and fails on the sixth as it does on a frame without text."""

    def parse(asked):
        assert base64.b64decode(json.loads(asked.body)["base64_image"], validate=True).startswith(b"\x89PNG")
        if len(server.asked) == 6:
            return 500
        element = {"type": "text", "bbox": [0.4, 0.2, 0.6, 0.3], "content": f"frame {len(server.asked)}"}
        marked = base64.b64encode(encode(np.zeros((36, 64, 3), np.uint8))).decode()
        return {"som_image_base64": marked, "parsed_content_list": [element], "latency": 0.1}

    with Site({"/parse/": parse}) as server:
        monkeypatch.setenv("OMNIPARSER_URL", server.origin)
        yield server


def test_pairs_runs_guides_method_and_records_an_omniparser_gap(tutorials, serve_chat, omniparser):
    server, video = serve_chat(as_guides_model), probe(tutorials["mousepad-save"])
    guide = Method.of("pairs", "gpt-5.1").guide(video, narrate(video), topic="saving a note")
    assert (guide.annotator, guide.calls, len(server.calls)) == ("pairs", 16, 16)
    assert all(len(call.images) == 2 and "saving a note" in call.text for call in server.calls[:14])
    assert all(
        'step 1: "I open the File menu."' in call.text and "step 2" not in call.text
        for call in server.calls[14:]
    )
    click, typed = guide.steps
    assert (click.point, click.target, typed.text) == (
        (video.width // 2, video.height // 4),
        "frame 3",
        "it's",
    )
    assert 2 / 15 < click.time / video.duration < typed.time / video.duration < 3 / 15
    assert guide.picture(click.before) and "Save the note." in guide.planning and "A menu." in guide.grounding
    assert len(guide.notes) == 1 and "OmniParser answered 500" in guide.notes[0]

    with pytest.raises(OverBudget):
        Method.of("pairs", "gpt-5.1", max_dollars=0.001).guide(video, narrate(video))
    assert len(omniparser.asked) == 16  # only the frame that failed is asked about again
    server.script = lambda call: as_guides_model(call) if 'frame 9"' not in call.text else "prose"
    assert (
        sum(
            "model failed" in note
            for note in Method.of("pairs", "gpt-5.1").guide(video, narrate(video)).notes
        )
        == 2
    )
    server.script = ["prose"]
    with pytest.raises(GuidelabError, match="no usable reply"):
        Method.of("pairs", "gpt-5").guide(video, narrate(video))


def test_refines_first_request_is_a_tenth_of_pairs_and_the_estimates_hold(tutorials, serve_chat, tmp_path):
    server, video = serve_chat(as_guides_model), probe(tutorials["mousepad-save"])
    method, guide = Method.of("pairs", "gpt-5.1"), illustrated_guide("mousepad-save", tmp_path)
    expected = method.estimate(video, narrate(video)), refine.estimate(guide, method.model, video)
    assert not server.calls
    method.guide(video, narrate(video))
    refine.annotate(guide, method.model, video)
    # What the server received, by a real byte-pair tokenizer and not by our own estimate of one.
    tokenizer = Tokenizer.from_file(
        str(weights("openai/whisper-base", ["tokenizer.json"]) / "tokenizer.json")
    )
    tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
    *of_pairs, of_refine = (
        len(tokenizer.encode(call.text + json.dumps(call.schema)).ids) + call.image_tokens
        for call in server.calls
    )
    assert of_refine <= sum(of_pairs) / 10
    assert [each.input_tokens for each in expected] == pytest.approx([sum(of_pairs), of_refine], rel=0.15)


def test_a_black_frame_has_no_elements():
    assert keyframe_elements._ours(np.zeros((360, 640, 3), np.uint8))[1] == []


@pytest.mark.parametrize(
    ("written", "fields"),
    [
        (
            "right_single(start_box='[0.1, 0.1, 0.3, 0.3]')",
            {"action": "right_click", "x": 20, "y": 10, "to": None},
        ),
        ("drag(start_box='(0,0)', end_box=\"(1,1)\")", {"action": "drag", "x": 0, "y": 0, "to": (99, 49)}),
        ("scroll(direction='down')", {"action": "scroll", "direction": "down"}),
        ("hotkey(key='ctrl s')", {"action": "key", "keys": "ctrl+s"}),
        (r"""type(content='=IF(A1<5,"a",\'b\')\n')""", {"action": "type", "text": "=IF(A1<5,\"a\",'b')\n"}),
        ("finished()", None),
    ],
)
def test_guides_action_strings_are_read(written, fields):
    assert parse_action(written, 100, 50) == fields


@pytest.mark.parametrize(
    "written", ["click(start_box='=')", "click(start_box='(412,96)')", "open it", "exit()"]
)
def test_a_broken_action_is_never_a_click_at_the_corner(written):
    with pytest.raises(ValueError, match=r"needs|not one of"):
        parse_action(written, 100, 50)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(["click", "drag", "scroll"]), st.text("0123456789.,-()' ", max_size=16))
def test_any_point_is_refused_or_lies_in_the_frame(name, box):
    try:
        fields = parse_action(f"{name}(start_box='{box}', end_box='(1,1)', direction='up')", 100, 50)
    except ValueError:
        return
    assert 0 <= fields.get("x", 0) < 100 and 0 <= fields.get("y", 0) < 50
