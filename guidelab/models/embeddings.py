"""Sentence embeddings, on OpenVINO."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ..core.inference import compiled
from ..core.progress import progress
from .hub import weights
from .messages import ModelError
from .settings import setting

DEFAULT = "Xenova/all-MiniLM-L6-v2"
_LONGEST = 128  # tokens; the length on which the model was trained
_BATCH = 16


class Embedder:
    """A mean-pooled encoder: a folder or hub repository with `tokenizer.json` and `onnx/model.onnx`."""

    def __init__(self, name: str) -> None:
        from tokenizers import Tokenizer

        folder = weights(name, ["tokenizer.json", "onnx/model.onnx"])
        self.name = name
        self._lock = threading.Lock()
        try:
            tokenizer: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
            # The optimum extra holds this library below version 1, where there is nothing to compile.
            self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
            # Full precision, so that a score is the same on every processor.
            self._model = compiled(folder / "onnx/model.onnx", INFERENCE_PRECISION_HINT="f32")
        except OSError:  # a full disk is no fault of the model's
            raise
        except Exception:  # the tokenizer raises no narrower kind
            raise ModelError(f"{folder} holds no readable tokenizer.json and onnx/model.onnx") from None

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One row of length 1 for each text."""
        tokens = [self._tokens(text) for text in texts]
        order = sorted(range(len(texts)), key=lambda index: len(tokens[index]))  # so that little is padding
        vectors = np.zeros((len(texts), self._model.output(0).partial_shape[2].get_length()), np.float32)
        for start in progress(range(0, len(order), _BATCH), "Embedding"):
            batch = order[start : start + _BATCH]
            ids = np.zeros((len(batch), len(tokens[batch[-1]])), np.int64)
            mask = np.zeros_like(ids)
            for row, index in enumerate(batch):
                ids[row, : len(tokens[index])], mask[row, : len(tokens[index])] = tokens[index], 1
            given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            with self._lock:
                states = self._model({port.any_name: given[port.any_name] for port in self._model.inputs})[0]
            vectors[batch] = (states * mask[..., None]).sum(axis=1)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def _tokens(self, text: str) -> list[int]:
        encoded = self._tokenizer.encode(text[: 12 * _LONGEST].encode(errors="replace").decode())
        ids = list(encoded.ids[: sum(encoded.attention_mask)])
        return ids if len(ids) <= _LONGEST else [*ids[: _LONGEST - 1], ids[-1]]


def embedder() -> tuple[Embedder | None, str]:
    """The model that GUIDELAB_EMBEDDINGS names; or none, and a note that says why."""
    return _load(setting("GUIDELAB_EMBEDDINGS") or DEFAULT)


@cache
def _load(name: str) -> tuple[Embedder | None, str]:
    if name == "none":
        return None, ""
    try:
        return Embedder(name), ""
    except ModelError as error:
        if name != DEFAULT:
            raise
        return None, f"{error.message}, so texts were compared by their words alone."
