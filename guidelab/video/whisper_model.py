"""Whisper's published weights, fetched and converted once to 8 bits for CTranslate2."""

import json
import os
import re
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..core.errors import GuidelabError
from ..core.store import cached, file_key, model_cache

DEFAULT = "openai/whisper-base"
_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_SIZES = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")


class NoSpeechModel(GuidelabError):
    """The weights cannot be had at present."""


def model_folder() -> Path:
    """The converted model. GUIDELAB_WHISPER may name another Whisper of the hub, or a folder with one."""
    choice = os.environ.get("GUIDELAB_WHISPER") or DEFAULT
    source = Path(choice).expanduser()
    if all((source / name).is_file() for name in _FILES):
        keys = [file_key(source / name) for name in _FILES]
        return cached("whisper", 1, keys, partial(_convert, source), model_cache())
    if source.exists() or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", choice):
        remedy = f"Unset it, or name a model such as {DEFAULT} or a folder with {', '.join(_FILES)}."
        raise GuidelabError(f"GUIDELAB_WHISPER is {choice}, where there is no Whisper model", remedy, "model")
    return cached("whisper", 1, choice, partial(_fetch_and_convert, choice), model_cache())


def _fetch_and_convert(name: str, folder: Path) -> None:
    source = _fetched(name)
    try:
        _convert(source, folder)
    except NoSpeechModel:  # the hub's cache does not notice a damaged file
        _convert(_fetched(name, force_download=True), folder)


def _fetched(name: str, force_download: bool = False) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(name, file, force_download=force_download) for file in _FILES]
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        remedy = "Connect to the network, set GUIDELAB_WHISPER to a copy, or put captions beside the video."
        cause = f"Cannot download the speech model {name} ({type(error).__name__})"
        raise NoSpeechModel(cause, remedy, "model") from None
    return Path(paths[0]).parent


def _convert(source: Path, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        config, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in _FILES[:3])
        weights = {name: each.astype(np.float32) for name, each in load_file(source / _FILES[3]).items()}
        spec = WhisperSpec(*(config[size] for size in _SIZES))
        _fill(spec, weights)
        added = {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
        ids = tokenizer["model"]["vocab"] | added
        times = (f"<|{index / 50:.2f}|>" for index in range(config["vocab_size"] - len(ids)))
        spec.register_vocabulary([*sorted(ids, key=ids.__getitem__), *times])
        spec.config.suppress_ids = generation["suppress_tokens"]
        spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
        spec.config.alignment_heads = generation["alignment_heads"]  # their attention gives words their times
        spec.config.lang_ids = sorted(generation["lang_to_id"].values())
        spec.validate()
    except (ValueError, KeyError, SafetensorError):
        cause = f"The speech model in {source} is damaged, or is no multilingual Whisper"
        raise NoSpeechModel(cause, "Fetch it again.", "model") from None
    spec.optimize("int8")
    spec.save(str(folder))


def _fill(spec: Any, weights: dict[str, np.ndarray]) -> None:
    """Put the published weights in their places in CTranslate2's description of the model."""

    def put(part: Any, *names: str) -> None:
        """One layer, or several as one. The keys of an attention have no bias."""
        layers = {name: weights[f"model.{name}.weight"] for name in names}
        biases = [weights.get(f"model.{name}.bias", 0 * each[..., 0]) for name, each in layers.items()]
        weight, bias = np.concatenate(list(layers.values())), np.concatenate(biases)
        if hasattr(part, "gamma"):  # a normalisation
            part.gamma, part.beta = weight, bias
        else:
            part.weight, part.bias = weight, bias

    def put_attention(part: Any, name: str, *groups: list[str]) -> None:
        put(part.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(part.linear, (*groups, ["out"]), strict=True):
            put(linear, *(f"{name}.{each}_proj" for each in group))

    put(spec.encoder.conv1, "encoder.conv1")
    put(spec.encoder.conv2, "encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    for half in "encoder", "decoder":
        stack = getattr(spec, half)
        stack.position_encodings.encodings = weights[f"model.{half}.embed_positions.weight"]
        put(stack.layer_norm, f"{half}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{half}.layers.{number}"
            put_attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"])
            if half == "decoder":
                put_attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"])
            put(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            put(layer.ffn.linear_0, f"{name}.fc1")
            put(layer.ffn.linear_1, f"{name}.fc2")
