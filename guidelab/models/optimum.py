"""Models that OpenVINO GenAI lacks, through optimum-intel (the `optimum` extra)."""

import shutil
import threading
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from ..core.inference import openvino_core
from ..core.store import key_of, model_cache
from .local import Local, last_line
from .messages import ModelError, Request
from .settings import setting


class Optimum(Local):
    def __init__(self, name: str, folder: Path, trust_code: bool) -> None:
        super().__init__(name)
        openvino_core()
        try:
            import llguidance.hf
            from optimum.intel import OVModelForVisualCausalLM
            from transformers import AutoProcessor
        except ImportError:
            cause = f"{name} is not in a form that OpenVINO GenAI loads, and optimum-intel is not installed"
            raise ModelError(cause, "Install guidelab's `optimum` extra.") from None
        try:
            self._processor = AutoProcessor.from_pretrained(folder, trust_remote_code=trust_code)
            self._model = OVModelForVisualCausalLM.from_pretrained(
                _converted(folder, trust_code), device=self.device, trust_remote_code=trust_code
            )
        except (OSError, RuntimeError, ValueError) as error:
            if "trust_remote_code" in str(error):
                remedy = "If you trust its authors, set GUIDELAB_TRUST_MODEL_CODE=1."
                raise ModelError(f"{name} runs only with code of its own", remedy) from None
            raise ModelError(f"Cannot load {name}: {last_line(error)}") from None
        pictures = getattr(self._processor, "image_processor", None)
        if pictures and hasattr(pictures, "do_image_splitting"):
            # Cutting a screenshot into tiles takes nine times as long.
            pictures.do_image_splitting = setting("GUIDELAB_TILES") == "1"
        ending = self._model.generation_config.eos_token_id
        self._vocabulary = llguidance.hf.from_tokenizer(self._processor.tokenizer, eos_token=ending)

    def generate(self, request: Request, cancel: threading.Event) -> tuple[str, int, int]:
        import torch

        turns = [
            {
                "role": turn.role.replace("tool", "user"),
                "content": [
                    {"type": "text", "text": f"{part}\n"} if isinstance(part, str) else {"type": "image"}
                    for part in turn.parts
                ],
            }
            for turn in request.messages
        ]
        images = [image.opened() for turn in request.messages for image in turn.images]
        text = self._processor.apply_chat_template(turns, add_generation_prompt=True)
        inputs = self._processor(text=text, images=images or None, return_tensors="pt")
        sampling = {"temperature": request.temperature, "top_p": request.top_p or 1.0}
        schema = request.json_schema
        torch.manual_seed(request.sample)
        tokens = self._model.generate(
            **inputs,
            **(sampling if request.temperature else {}),
            do_sample=bool(request.temperature),
            max_new_tokens=request.max_tokens,
            logits_processor=[_Constraint(self._vocabulary, schema)] if schema else [],
            stopping_criteria=[lambda *_, **__: torch.tensor([cancel.is_set()])],
        )[0]
        taken = inputs["input_ids"].shape[1]
        return self._processor.decode(tokens[taken:], skip_special_tokens=True), taken, len(tokens) - taken


class _Constraint:
    """Bars every token that would leave the schema."""

    def __init__(self, vocabulary: Any, schema: dict[str, Any]) -> None:
        from llguidance import LLMatcher

        # With free white space, a weak model fills its whole reply with it.
        layout: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        self._matcher = LLMatcher(vocabulary, LLMatcher.grammar_from_json_schema(schema, layout), log_level=0)
        self._begun = False

    def __call__(self, tokens: Any, scores: Any) -> Any:
        if self._begun:
            self._matcher.consume_token(int(tokens[0, -1]))
        self._begun = True
        mask = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        if self._matcher.is_error():
            raise ValueError(self._matcher.get_error())
        allowed = np.unpackbits(mask, count=scores.shape[1], bitorder="little")
        scores[0, np.flatnonzero(allowed == 0)] = -np.inf
        return scores


def _converted(folder: Path, trust_code: bool) -> Path:
    """The model in OpenVINO's form with 8-bit weights, converted once."""
    if any(folder.glob("openvino_*.xml")):
        return folder
    from optimum.intel import OVModelForVisualCausalLM

    version = sorted((file.name, file.stat().st_mtime) for file in folder.glob("*.safetensors"))
    converted = model_cache() / "converted" / key_of(str(folder.resolve()), version)
    converted.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(converted.with_suffix(".lock")):
        if not converted.exists():
            partial = converted.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            OVModelForVisualCausalLM.from_pretrained(
                folder, export=True, load_in_8bit=True, compile=False, trust_remote_code=trust_code
            ).save_pretrained(partial)
            partial.rename(converted)
    return converted
