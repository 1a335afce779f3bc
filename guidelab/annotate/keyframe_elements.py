"""Keyframes for `pairs`, each with numbered marks and an element list in OmniParser's form."""

import base64
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..core.errors import GuidelabError
from ..core.narration import Narration
from ..core.pictures import Picture, decode, encode, read_picture, shrunk
from ..core.progress import progress
from ..core.secrets import mask
from ..core.store import cached, content_key, key_of
from ..knowledge.guide import Guide
from ..models.settings import setting
from ..screen.elements import find_elements
from ..screen.marks import with_marks
from ..video.frames import Video, frames_at
from ..video.keyframes import even_times, mog2_times
from .secrets import covered_frame

MOST_FRAMES = 25
_MOST_PIXELS = 2_352_000


@dataclass(frozen=True)
class Keyframe:
    time: float
    name: str  # its picture, as a path from the keyframes' folder
    marked: Path
    elements: list[dict[str, Any]]
    gap: str = ""  # what the OmniParser server failed to do


def keyframe_times(video: Video, narration: Narration, method: str) -> list[float]:
    times = even_times(video) if method == "even" else mog2_times(video, narration.cues)
    if len(times) > MOST_FRAMES:
        times = [times[index * (len(times) - 1) // (MOST_FRAMES - 1)] for index in range(MOST_FRAMES)]
    return sorted(set(times))


def keyframes_of(video: Video, draft: Guide, method: str) -> tuple[Path, list[Keyframe]]:
    """The folder of their pictures, and the keyframes. The secrets that the draft found are covered."""
    times = keyframe_times(video, draft.narration, method)
    names = {time: f"pictures/keyframe-{number:02}.jpg" for number, time in enumerate(times)}
    longest = max(video.width, video.height) * min(1, (_MOST_PIXELS / video.width / video.height) ** 0.5)

    def build(folder: Path) -> None:
        (folder / "pictures").mkdir()
        for time, frame in frames_at(video, names):
            picture = shrunk(covered_frame(frame.picture(), time, draft), min(1920, int(longest)))
            (folder / names[time]).write_bytes(encode(picture, ".jpg", 95))

    covers = [draft.steps] if draft.video.shows_secret else []
    folder = cached("keyframes", 1, [content_key(video.path), list(names), *covers], build)
    server = setting("OMNIPARSER_URL").rstrip("/").removesuffix("/parse")
    shown = progress(names.items(), "Reading keyframes", len(names))
    return folder, [_keyframe(time, name, folder / name, server) for time, name in shown]


def _keyframe(time: float, name: str, file: Path, server: str) -> Keyframe:
    def build(folder: Path) -> None:
        picture = read_picture(file)
        marked, elements = _from_server(picture, server) if server else _ours(picture)
        elements = [{**each, "content": mask(str(each.get("content") or ""))} for each in elements]
        (folder / "marked.png").write_bytes(encode(marked))
        (folder / "elements.json").write_text(json.dumps(elements))

    try:
        folder = cached("marked", 2, [content_key(file), key_of(server)], build)
    except _Refused as error:
        gap = f"OmniParser {error} for the frame at {time:.1f} s, whose elements are our own."
        return replace(_keyframe(time, name, file, server=""), gap=gap)
    return Keyframe(time, name, folder / "marked.png", json.loads((folder / "elements.json").read_text()))


def _ours(picture: Picture) -> tuple[Picture, list[dict[str, Any]]]:
    found, sides = find_elements(picture), picture.shape[1::-1] * 2
    records = [
        {
            "id": number,
            "type": "text" if each.role == "text" else "icon",
            "bbox": [round(edge / side, 3) for edge, side in zip(each.box, sides, strict=True)],
            "interactivity": each.role != "text",
            "content": each.text,
        }
        for number, each in enumerate(found, 1)
    ]
    # A badge on the middle of a label would hide the very text that the model must read.
    beside = [
        each.replace(box=each.box._replace(left=each.box.left - 16, right=each.box.left)) for each in found
    ]
    return with_marks(picture, beside, radius=8), records


class _Refused(Exception):
    """The server is there, but failed on this frame. It does so on any frame without text."""


def _from_server(picture: Picture, server: str) -> tuple[Picture, list[dict[str, Any]]]:
    import httpx

    body = {"base64_image": base64.b64encode(encode(picture)).decode()}
    try:
        response = httpx.post(f"{server}/parse/", json=body, timeout=180)
    except (httpx.ReadTimeout, httpx.RemoteProtocolError):
        raise _Refused("gave no answer") from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise GuidelabError(
            "Cannot reach the OmniParser server", "Start it, or unset OMNIPARSER_URL."
        ) from None
    if response.status_code >= 500:
        raise _Refused(f"answered {response.status_code}")
    try:
        reply = response.json()
        records = [
            {"id": number, **each, "bbox": [round(edge, 3) for edge in each["bbox"]]}
            for number, each in enumerate(reply["parsed_content_list"])  # its marks count from 0
        ]
        return decode(base64.b64decode(reply["som_image_base64"]), "OmniParser's picture"), records
    except (ValueError, LookupError, TypeError):
        cause = f"The server answered {response.status_code}, and not as OmniParser does"
        raise GuidelabError(cause, "Check OMNIPARSER_URL.") from None
