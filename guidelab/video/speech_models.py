"""Whisper base on OpenVINO where a copy can be had, and otherwise on PyTorch with openai-whisper."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ..core.errors import GuidelabError
from ..core.inference import openvino_core
from ..core.narration import Word
from ..core.store import model_cache, write_atomically

# From up to 30 s of sound at 16 kHz to its words. One is made for each video, whose language it keeps.
Recogniser = Callable[[np.ndarray], list[Word]]

WEIGHTS = "openai/whisper-base"
OPENVINO_COPY = "OpenVINO/whisper-base-int8-ov"
_WEIGHT_FILES = ["config.json", "generation_config.json", "model.safetensors"]
_OPENVINO_FILES = [
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    *(
        f"openvino_{name}.{suffix}"
        for name in ("encoder_model", "decoder_model", "tokenizer", "detokenizer")
        for suffix in ("xml", "bin")
    ),
]
_RETRY_SECONDS = 7 * 24 * 3600
# The hub's names of the weights, and those of openai-whisper.
_RENAMES = {
    r"^model\.": "",
    r"\.layers\.": ".blocks.",
    r"self_attn_layer_norm": "attn_ln",
    r"encoder_attn_layer_norm": "cross_attn_ln",
    r"final_layer_norm": "mlp_ln",
    r"self_attn": "attn",
    r"encoder_attn": "cross_attn",
    r"q_proj": "query",
    r"k_proj": "key",
    r"v_proj": "value",
    r"out_proj": "out",
    r"fc1": "mlp.0",
    r"fc2": "mlp.2",
    r"embed_positions\.weight": "positional_embedding",
    r"embed_tokens": "token_embedding",
    r"encoder\.layer_norm": "encoder.ln_post",
    r"decoder\.layer_norm": "decoder.ln",
}


def recogniser() -> Recogniser:
    """The fastest to be had. GUIDELAB_WHISPER may name a folder of either kind, or `pytorch`."""
    choice = os.environ.get("GUIDELAB_WHISPER", "")
    if not choice:
        copy = openvino_copy()
        return on_openvino(copy) if copy else on_pytorch()
    if choice == "pytorch":
        return on_pytorch()
    folder = Path(choice).expanduser()
    if _holds(folder, _OPENVINO_FILES):
        return on_openvino(folder)
    if _holds(folder, _WEIGHT_FILES):
        return on_pytorch(folder)
    remedy = f"Name a folder with a copy of {OPENVINO_COPY} or {WEIGHTS}, or `pytorch`."
    raise GuidelabError(f"GUIDELAB_WHISPER is {choice}, where there is no Whisper model", remedy, "model")


def openvino_copy() -> Path | None:
    """The folder of an OpenVINO copy: one that is here already, the hub's, or one exported now."""
    exported = model_cache() / "whisper-base-int8-ov"
    if _holds(exported, _OPENVINO_FILES):
        return exported
    return (
        _from_hub(OPENVINO_COPY, _OPENVINO_FILES, offline=True)
        or _unless_it_failed("download", lambda: _from_hub(OPENVINO_COPY, _OPENVINO_FILES))
        or (_unless_it_failed("export", lambda: _export(exported)) if _can_export() else None)
    )


def on_openvino(folder: Path) -> Recogniser:
    openvino_core()
    from openvino_genai import WhisperPipeline

    try:
        pipeline = WhisperPipeline(folder, "CPU", word_timestamps=True)
    except RuntimeError as error:
        remedy = "Delete that folder, or set GUIDELAB_WHISPER=pytorch."
        cause = str(error).strip().splitlines()[-1]
        raise GuidelabError(f"Cannot load Whisper from {folder}: {cause}", remedy, "model") from None
    options: dict[str, str] = {}

    def recognise(samples: np.ndarray) -> list[Word]:
        result = pipeline.generate(samples.tolist(), word_timestamps=True, task="transcribe", **options)
        options["language"] = f"<|{result.language}|>"
        return _words((word.start_ts, word.end_ts, word.word) for word in result.words or ())

    return recognise


def on_pytorch(folder: Path | None = None) -> Recogniser:
    folder = folder or _from_hub(WEIGHTS, _WEIGHT_FILES, offline=True) or _from_hub(WEIGHTS, _WEIGHT_FILES)
    if folder is None:
        remedy = "Connect to the network, set GUIDELAB_WHISPER to a copy, or put captions beside the video."
        raise GuidelabError(f"Cannot download the speech model {WEIGHTS}", remedy, "model")
    import torch
    import whisper
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    try:
        config, generation = (json.loads((folder / name).read_bytes()) for name in _WEIGHT_FILES[:2])
        weights = load_file(folder / "model.safetensors")
    except (ValueError, SafetensorError):
        remedy = (
            f"Fetch it again, as with `hf download {WEIGHTS} {' '.join(_WEIGHT_FILES)} --force-download`."
        )
        raise GuidelabError(f"The speech model in {folder} is damaged", remedy, "model") from None
    sides = [
        (
            config[f"max_{side}_positions"],
            config["d_model"],
            config[f"{half}_attention_heads"],
            config[f"{half}_layers"],
        )
        for side, half in (("source", "encoder"), ("target", "decoder"))
    ]
    model = whisper.Whisper(
        whisper.ModelDimensions(config["num_mel_bins"], *sides[0], config["vocab_size"], *sides[1])
    )
    model.load_state_dict(
        {_renamed(name): value for name, value in weights.items() if name != "proj_out.weight"}
    )
    heads = torch.zeros(model.dims.n_text_layer, model.dims.n_text_head, dtype=torch.bool)
    heads[tuple(zip(*generation["alignment_heads"], strict=True))] = True
    model.alignment_heads = heads.to_sparse()  # the heads whose attention gives the words their times
    options: dict[str, str] = {}

    def recognise(samples: np.ndarray) -> list[Word]:
        result = model.transcribe(
            samples,
            word_timestamps=True,
            temperature=0.0,
            condition_on_previous_text=False,
            fp16=False,
            **options,
        )
        options["language"] = result["language"]
        heard = (word for segment in result["segments"] for word in segment["words"])
        return _words((word["start"], word["end"], word["word"]) for word in heard)

    return recognise


def _words(heard: Iterable[tuple[float, float, str]]) -> list[Word]:
    """Whisper parts "double-click" and "3.5" in two; the second half then comes with no space before it."""
    words: list[Word] = []
    for start, end, text in heard:
        if words and re.match(r"[-.,'/%]", text):
            words[-1] = words[-1].replace(end=end, text=words[-1].text + text.strip())
        elif text.strip():
            words.append(Word(start=start, end=end, text=text.strip()))
    return words


def _renamed(name: str) -> str:
    for pattern, replacement in _RENAMES.items():
        name = re.sub(pattern, replacement, name)
    return name


def _holds(folder: Path, files: list[str]) -> bool:
    return all((folder / name).is_file() for name in files)


def _from_hub(name: str, files: list[str], offline: bool = False) -> Path | None:
    from httpx import HTTPError
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(name, file, local_files_only=offline) for file in files]
    except (OSError, HTTPError):
        return None
    return Path(paths[0]).parent


def _unless_it_failed(attempt: str, get: Callable[[], Path | None]) -> Path | None:
    """Try one way to a copy, but not again for a week after it has failed."""
    failure = model_cache() / f"whisper-{attempt}.failed"
    if failure.exists() and time.time() - failure.stat().st_mtime < _RETRY_SECONDS:
        return None
    folder = get()
    if folder is None:
        write_atomically(failure, "Delete this file to have guidelab try again now.\n")
    return folder


def _can_export() -> bool:
    return bool(find_spec("optimum") and find_spec("optimum.intel"))


def _export(folder: Path) -> Path | None:
    print(f"Converting {WEIGHTS} for OpenVINO, once...", file=sys.stderr)
    # In a process of its own, which has the converter's usage statistics turned off.
    program = "import sys; sys.modules['openvino_telemetry'] = None\n"
    program += "from optimum.commands.optimum_cli import main; main()"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        partial = Path(scratch) / "model"
        arguments = ["export", "openvino", "--model", WEIGHTS, "--weight-format", "int8", str(partial)]
        done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
        if not _holds(partial, _OPENVINO_FILES):
            print("The conversion failed:", *done.stderr.splitlines()[-1:], file=sys.stderr)
            return None
        if not folder.exists():
            partial.replace(folder)
    return folder
