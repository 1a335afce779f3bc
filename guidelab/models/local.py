"""Vision-language models on this machine, on OpenVINO. Replies are held to the request's schema."""

import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..core.inference import openvino_core
from ..core.store import model_cache
from .grammar import grammar_of
from .messages import Image, ModelError, Reply, Request, Usage
from .schemas import with_schema_in_words
from .settings import setting


class Local(ABC):
    """One request at a time; a subclass loads the weights and generates."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.device = setting("OPENVINO_DEVICE") or "AUTO"
        self._busy = threading.Lock()
        self._can_constrain = True

    def complete(self, request: Request, seconds: float, cancel: threading.Event) -> Reply:
        if request.tools:
            raise ModelError(f"{self.name} takes no tools", "Use a schema, or serve the model with vLLM.")
        with self._busy:
            try:
                text, taken, made = ("", 0, 0) if cancel.is_set() else self._constrained(request, cancel)
            except (RuntimeError, ValueError) as error:
                raise ModelError(f"{self.name} failed: {last_line(error)}") from None
        finish = "length" if made >= request.max_tokens else "stop"
        return Reply(text=text, finish=finish, usage=Usage(input_tokens=taken, output_tokens=made))

    def _constrained(self, request: Request, cancel: threading.Event) -> tuple[str, int, int]:
        """Some tokenizers cannot be constrained. The reply is then free, and checked like any other."""
        if not request.json_schema:
            return self.generate(request, cancel)
        # The constraint only bars wrong tokens: the model must still be told what the fields are.
        told = with_schema_in_words(request)
        if self._can_constrain:
            with suppress(RuntimeError, ValueError):
                return self.generate(told.replace(json_schema=request.json_schema), cancel)
        generated = self.generate(told, cancel)
        self._can_constrain = False
        return generated

    @abstractmethod
    def generate(self, request: Request, cancel: threading.Event) -> tuple[str, int, int]:
        """The text, and the tokens in and out."""


class GenAI(Local):
    def __init__(self, name: str, folder: Path) -> None:
        super().__init__(name)
        openvino_core()
        import openvino_genai

        try:
            cache = str(model_cache() / "compiled")
            self._pipeline = openvino_genai.VLMPipeline(folder, self.device, CACHE_DIR=cache)
        except RuntimeError as error:
            raise ModelError(
                f"OpenVINO GenAI cannot load {name} on {self.device}: {last_line(error)}",
                f"For a model that it lacks, write optimum:{name}.",
            ) from None

    def generate(self, request: Request, cancel: threading.Event) -> tuple[str, int, int]:
        import openvino
        import openvino_genai as genai

        config, tokenizer = self._pipeline.get_generation_config(), self._pipeline.get_tokenizer()
        config.max_new_tokens = request.max_tokens
        config.do_sample = bool(request.temperature)
        if request.temperature:
            config.temperature, config.top_p = request.temperature, request.top_p or 1.0
            config.rng_seed = request.sample
        # Phi-3.5's own settings lack the token with which it ends a turn.
        config.set_eos_token_id(tokenizer.get_eos_token_id())
        if request.json_schema:
            grammar = grammar_of(request.json_schema)
            config.structured_output_config = genai.StructuredOutputConfig(grammar=grammar)
        images: list[Any] = []

        def written(part: str | Image) -> str:
            if isinstance(part, str):
                return part
            images.append(openvino.Tensor(np.array(part.opened())))
            return f"<ov_genai_image_{len(images) - 1}>"  # GenAI turns this into the model's own tag

        turns = [
            {"role": turn.role.replace("tool", "user"), "content": "\n".join(map(written, turn.parts))}
            for turn in request.messages
        ]
        # Given a history, GenAI takes pictures for its last turn only; so we lay the turns out as one prompt.
        config.apply_chat_template = False
        status = genai.StreamingStatus
        result = self._pipeline.generate(
            tokenizer.apply_chat_template(turns, add_generation_prompt=True),
            images=images,
            generation_config=config,
            streamer=lambda _: status.CANCEL if cancel.is_set() else status.RUNNING,
        )
        counts = result.perf_metrics
        return result.texts[0], counts.get_num_input_tokens(), counts.get_num_generated_tokens()


def last_line(error: Exception) -> str:
    """OpenVINO's errors list source files first, and the cause last."""
    return (str(error).strip().splitlines() or [type(error).__name__])[-1][:200]
