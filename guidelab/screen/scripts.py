"""Screens in scripts that the bundled recogniser lacks: telling them, and getting RapidOCR's for them."""

import hashlib
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..core.geometry import Box
from ..core.pictures import Picture
from ..core.store import cached, model_cache
from .lines import find_lines
from .ocr import model_file, read_raw, recognising_with

# RapidOCR's names, the commonest first.
SCRIPTS = ("cyrillic", "korean", "devanagari", "el", "th", "ta", "te")
UNREAD = (
    "The labels are in a script for which no recogniser could be had, so they were not read. Connect to the "
    "network or set GUIDELAB_RECOGNISERS, run `guidelab cache --clear`, and learn the video again."
)
_SAMPLE = 12  # lines
_ENOUGH = 0.6  # of the lines must be legible


def recogniser_for(pictures: Sequence[Picture]) -> Path | None:
    """The model that reads these screens, which as a rule is the bundled one. None if none can be had."""
    lines = [(picture, line) for picture in pictures for line in find_lines(picture)]
    lines = [(picture, line) for picture, line in lines if line.width > 2.5 * line.height]
    sample = lines[:: len(lines) // _SAMPLE + 1]
    if len(sample) < 4 or _legible_share(sample) >= _ENOUGH:
        return model_file("rec")
    for model in filter(None, map(_model, SCRIPTS)):
        with recognising_with(model):
            if _legible_share(sample) >= _ENOUGH:
                return model
    return None


def _legible_share(sample: list[tuple[Picture, Box]]) -> float:
    """A recogniser passes over letters that it does not know, or is unsure of them."""
    legible = 0
    for picture, line in sample:
        reading = read_raw(picture, line)
        legible += reading.confidence > 0.75 and len(reading.text) > 0.8 * line.width / line.height
    return legible / len(sample)


def _model(script: str) -> Path | None:
    """From the folder GUIDELAB_RECOGNISERS if that is set, and else downloaded once."""
    import httpx

    name = f"{script}_PP-OCRv5_rec_mobile"
    if folder := os.environ.get("GUIDELAB_RECOGNISERS"):
        file = Path(folder).expanduser() / f"{name}.onnx"
        return file if file.is_file() else None
    try:
        return cached("recognisers", 1, name, partial(_download, name), model_cache()) / "model.onnx"
    except (httpx.HTTPError, ValueError):
        return None


def _download(name: str, folder: Path) -> None:
    import httpx

    address, digest = _published(name)
    content = httpx.get(address, follow_redirects=True, timeout=10).raise_for_status().content
    if hashlib.sha256(content).hexdigest() != digest:
        raise ValueError(f"{address} is not the file that RapidOCR lists")
    (folder / "model.onnx").write_bytes(content)


def _published(name: str) -> tuple[str, str]:
    """A model's address and digest, from the list in RapidOCR's package."""
    import yaml

    listed = yaml.safe_load((model_file("rec").parent.parent / "default_models.yaml").read_bytes())
    entry = listed["onnxruntime"]["PP-OCRv5"]["rec"][name]
    return entry["model_dir"], entry["SHA256"]
