"""A guide's pictures for a page: each embedded once, then shown whole or zoomed through SVG."""

import json
from collections.abc import Iterable, Sequence
from hashlib import sha1
from pathlib import Path
from typing import NamedTuple

from ..core.geometry import Box
from ..core.pictures import bounds, compact, decode
from ..core.progress import progress
from ..core.store import cached
from ..knowledge.guide import Guide, Step
from ..knowledge.scenes import outcome

_SIDES = (1280, 960, 720, 540, 400, 280, 160, 80)
_SAMPLE = 16  # pictures from which the size of all is estimated
_NARROWEST = 0.42  # of the frame: closer than this, the reader loses the place


class Embedded(NamedTuple):
    data: bytes
    region: Box  # the part of the frame that it shows

    @property
    def id(self) -> str:
        """From the content, so that guides in one notebook never show each other's pictures."""
        return f"gl-{sha1(self.data + str(self.region).encode()).hexdigest()[:12]}"


class Album:
    """The pictures of some steps, in about `room` bytes.

    If they do not fit as they are, each is cut to the part that its steps show, and then made smaller.
    """

    def __init__(self, guide: Guide, steps: Sequence[Step], room: int) -> None:
        crops = _contents(guide, (step.crop for step in steps))
        if _size(crops) > room // 4:
            crops = {}  # close-ups of the pictures take their place
        room -= _size(crops)
        pictures = _contents(guide, (name for step in steps for name in (step.before, step.after)))
        whole = frame(guide)
        regions = dict.fromkeys(pictures, whole)
        if _size(pictures) > room:
            regions = _regions(steps, whole)
            pictures = _fitted(pictures, regions, whole, room)
        self.crops = crops
        self.pictures = {name: Embedded(data, regions[name]) for name, data in pictures.items()}


def _contents(guide: Guide, names: Iterable[str]) -> dict[str, bytes]:
    return {name: file.read_bytes() for name in dict.fromkeys(names) if (file := guide.picture(name))}


def _size(pictures: dict[str, bytes]) -> int:
    return sum(map(len, pictures.values()))


def _regions(steps: Sequence[Step], whole: Box) -> dict[str, Box]:
    """For each picture, the part of the frame that all its steps need."""
    regions: dict[str, Box] = {}
    for step in steps:
        shown = Box.around(filter(None, (scene(step, whole), close_up(step, whole))))
        for name in (step.before, step.after):
            regions[name] = Box.around((shown, regions.get(name, shown)))
    return regions


def _fitted(pictures: dict[str, bytes], regions: dict[str, Box], whole: Box, room: int) -> dict[str, bytes]:
    """Each picture's region, at the longest side at which all fit the room."""

    def cut(names: Iterable[str], side: int) -> dict[str, bytes]:
        return {name: _cut(name, pictures[name], regions[name], whole, side) for name in names}

    sample = sorted(pictures)[:_SAMPLE]  # their names are digests, so it is random, and outlasts an edit
    for side in _SIDES:
        if _size(cut(sample, side)) * len(pictures) / len(sample) <= room or side == _SIDES[-1]:
            fitted = cut(progress(pictures, "Embedding pictures"), side)
            if _size(fitted) <= room:
                break
    return fitted


def _cut(name: str, data: bytes, region: Box, whole: Box, side: int) -> bytes:
    """Cached, since each Save of the editor writes the report again."""

    def build(folder: Path) -> None:
        picture = decode(data)
        part = picture[region.scaled(bounds(picture).width / whole.width).slices]
        (folder / "cut.webp").write_bytes(compact(part, side))
        (folder / "name.json").write_text(json.dumps(name))  # by which deleting its step finds it

    inputs = [name, sha1(data).hexdigest(), region, whole, side]
    return (cached("cuts", 2, inputs, build) / "cut.webp").read_bytes()


def frame(guide: Guide) -> Box:
    return Box(0, 0, guide.video.width or 1280, guide.video.height or 720)


def target(step: Step) -> Box | None:
    """The step's box, or else a small one about its point."""
    return step.box or (Box.at(step.point).grown(14) if step.point else None)


def scene(step: Step, whole: Box) -> Box:
    """The part of the frame, in its shape, that holds the step and its effect."""
    boxes = [box for box in (target(step), step.changed, step.to and Box.at(step.to)) if box]
    # Where something large opened and its place is not known, only the whole frame is sure to show it.
    if not boxes or step.action == "scroll" or (outcome(step) in ("dialog", "page") and not step.changed):
        return whole
    needed = Box.around(boxes).grown(whole.width // 30)
    share = max(_NARROWEST, needed.width / whole.width, needed.height / whole.height)
    return whole.scaled(share).centred_on(needed.centre).moved_into(whole) if share < 0.85 else whole


def close_up(step: Step, whole: Box) -> Box | None:
    """A strip of the frame around the target."""
    box = target(step)
    if box is None or step.action == "scroll":
        return None
    width = min(whole.width, max(190, round(box.width * 1.25), box.height * 5))
    return Box(0, 0, width, min(whole.height, width // 4)).centred_on(box.centre).moved_into(whole)
