"""Real weights and real servers: `pytest -m weights`, with the `optimum` extra installed.

These show that the parts fit together. The models are far too weak to say anything about quality.
"""

import json
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import Literal

import PIL.Image
import pytest
from pydantic import Field

from guidelab.annotate import refine
from guidelab.core.records import Record
from guidelab.models.chat import Model
from guidelab.models.hub import weights
from guidelab.models.messages import Image, ModelError, PassingError, assistant, system, user
from tests.support.guides import illustrated_guide

pytestmark = [pytest.mark.weights, pytest.mark.timeout(1800)]
SMOL = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"


class Seen(Record):
    colour: Literal["red", "green", "blue"]
    why: str = Field(max_length=20)


class Mixed(Record):
    seen: list[Seen] = Field(min_length=1, max_length=2)
    mark: int | None = Field(ge=1, le=24)
    share: float = Field(ge=0, le=1)
    point: tuple[int, int]
    x: int = Field(ge=0, le=719)
    keys: str = Field(pattern=r"^((ctrl|alt)\+){1,2}([a-z]|enter)$")
    done: bool


@pytest.fixture(autouse=True)
def right_at_the_first_attempt(monkeypatch):
    monkeypatch.setattr("guidelab.models.chat.REPAIRS", 0)
    monkeypatch.setattr("guidelab.models.chat.ATTEMPTS", 1)


def asking(colour):
    return user(Image.of(PIL.Image.new("RGB", (300, 200), colour)), "Which colour is this picture?")


def test_smolvlm2_sees_keeps_to_a_schema_and_stops_at_its_deadline():
    model = Model("smolvlm2")
    assert "blue" in model.chat([asking("blue")], max_tokens=12).text.lower()
    assert isinstance(model.ask([asking("red")], Seen, max_tokens=60), Seen)
    assert model.usage.input_tokens > 128 and model.usage.dollars == 0
    with pytest.raises(ModelError, match="did not answer within"):
        Model("smolvlm2", timeout=0.01).chat([user("Tell a long story")])


def test_smolvlm2_refines_a_guide(tmp_path):
    guide = illustrated_guide("mousepad-save", tmp_path)
    guide = guide.replace(steps=[step for step in guide.steps if step.target][:2], parts=())
    refined = refine.annotate(guide, Model("smolvlm2"))
    print(refined.annotator, refined.notes, refined.planning, refined.grounding, refined.output_tokens)
    assert refined.calls == 1 and refined.input_tokens > 400
    assert refined.annotator == "refine" or "The model failed" in refined.notes[0]


def test_genai_holds_even_random_weights_to_a_schema(tmp_path):
    """GenAI cannot load SmolVLM2, so it gets a tiny LLaVA with SmolVLM2's tokenizer."""
    import transformers as t

    tokenizer = t.AutoTokenizer.from_pretrained(SMOL)
    template = "{% for m in messages %}{{ m['role'] }}: {{ m['content'] }}\n{% endfor %}assistant:"
    tokenizer.chat_template = template
    small = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = t.LlavaConfig(
        vision_config=t.CLIPVisionConfig(image_size=28, patch_size=14, **small),
        text_config=t.LlamaConfig(vocab_size=len(tokenizer), **small),
        image_token_index=tokenizer.convert_tokens_to_ids("<image>"),
    )
    pictures = t.CLIPImageProcessor(size={"shortest_edge": 28}, crop_size=28)
    t.set_seed(0)
    t.LlavaForConditionalGeneration(config).save_pretrained(tmp_path / "torch")
    t.LlavaProcessor(pictures, tokenizer, patch_size=14, chat_template=template).save_pretrained(
        tmp_path / "torch"
    )
    export = ["export", "openvino", "-m", tmp_path / "torch", "--task", "image-text-to-text", tmp_path / "ov"]
    program = "import sys; sys.modules['openvino_telemetry'] = None\n"
    program += "from optimum.commands.optimum_cli import main; main()"
    subprocess.run([sys.executable, "-c", program, *export], check=True)

    model = Model(str(tmp_path / "ov"))
    assert type(model.load().__self__).__name__ == "GenAI"
    history = [system("Look."), asking("red"), assistant("Red."), asking("blue")]
    for messages in (history, [asking("green")], [user("No picture")]):
        assert isinstance(model.ask(messages, Seen, max_tokens=120), Seen)
    assert model.ask([user("Fill it in")], Mixed, max_tokens=300).point
    assert model.chat(history, max_tokens=5, temperature=1).finish == "length"


def test_a_models_own_code_is_not_run_unless_it_is_trusted(tmp_path):
    classes = {"AutoConfig": "own.Config", "AutoProcessor": "own.Processor"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(ModelError, match="code of its own"):
        Model(str(tmp_path)).load()
    assert not (tmp_path / "ran").exists()


def test_smolvlm2_behind_transformers_serve(tmp_path):
    pytest.importorskip("accelerate")
    for file in weights(SMOL, unwanted=["onnx/*", "*.gguf", "*.py"]).iterdir():
        (tmp_path / file.name).symlink_to(file)
    settings = Path(tmp_path / "preprocessor_config.json")
    whole = json.loads(settings.read_text()) | {"do_image_splitting": False}  # nine times faster
    settings.unlink()
    settings.write_text(json.dumps(whole))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = ["serve", "--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    server = subprocess.Popen([sys.executable, "-m", "transformers.commands.transformers_cli", *serve])
    try:
        model, reply = Model(f"vllm:{tmp_path}", url=f"http://127.0.0.1:{port}/v1"), None
        while reply is None and server.poll() is None:
            try:
                reply = model.chat([asking("blue")], max_tokens=12)
            except PassingError as error:
                assert "connection" in str(error)  # it is still starting
                threading.Event().wait(2)
        assert "blue" in reply.text.lower() and reply.usage.input_tokens > 0
    finally:
        server.kill()
        server.wait()
