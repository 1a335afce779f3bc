"""How many of the boxes that people drew around click targets hold an element that we find."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

from guidelab.core.errors import GuidelabError
from guidelab.core.geometry import Box
from guidelab.core.pictures import read_picture
from guidelab.core.progress import progress
from guidelab.core.records import Record
from guidelab.screen.elements import find_elements
from guidelab.screen.ocr import warm_up


class Coverage(Record):
    screenshots: int
    boxes: int
    held: int  # boxes that hold the centre of a found element
    matched: int  # boxes that overlap a found element by at least half (IoU)
    elements_each: float  # on a screenshot: boxes are easily held by finding too many
    cpu_seconds_each: float
    missed: tuple[str, ...]


def benchmark(folder: Path) -> Coverage:
    """Measure on a folder of screenshots with AgentNetBench's JSON files."""
    labelled = list(_labelled(folder))
    if not labelled:
        raise GuidelabError(
            f"{folder} has no screenshots with boxes", "Give a folder in AgentNetBench's format."
        )
    warm_up()
    found, matched, seconds, missed = 0, 0, 0.0, []
    for path, shares in progress(labelled, "Finding elements"):
        picture = read_picture(path)
        start = time.process_time()
        boxes = [element.box for element in find_elements(picture)]
        seconds += time.process_time() - start
        found += len(boxes)
        height, width = picture.shape[:2]
        for x, y, across, down in shares:
            true = Box(
                round(x * width), round(y * height), round((x + across) * width), round((y + down) * height)
            )
            matched += any(true.overlap(box) >= 0.5 for box in boxes)
            if not any(true.holds(box.centre) for box in boxes):
                missed.append(f"{path.name} {tuple(true)}")
    total = sum(len(shares) for _, shares in labelled)
    return Coverage(
        screenshots=len(labelled),
        boxes=total,
        held=total - len(missed),
        matched=matched,
        elements_each=round(found / len(labelled), 1),
        cpu_seconds_each=round(seconds / len(labelled), 2),
        missed=tuple(missed),
    )


def _labelled(folder: Path) -> Iterator[tuple[Path, list[list[float]]]]:
    """Each screenshot that is there, with its boxes as shares of its size: left, top, width, height."""
    for file in sorted(folder.glob("*.json")):
        try:
            for step in json.loads(file.read_bytes())["steps"]:
                marked = [
                    action.get("metadata", {}).get("bboxes", []) for action in step["ground_truth_actions"]
                ]
                shares = [box["rel_bbox"] for boxes in marked for box in boxes]
                if shares and (folder / step["image"]).is_file():
                    yield folder / step["image"], shares
        except (ValueError, KeyError, TypeError) as error:
            raise GuidelabError(f"{file} is not in AgentNetBench's format: {error!r}") from None
