"""A guide's pictures for a page: each embedded once, then shown whole or zoomed through SVG."""

from collections.abc import Sequence
from hashlib import sha1
from pathlib import Path

from markupsafe import Markup

from ..core.geometry import Box
from ..core.progress import progress
from ..core.store import cached
from ..knowledge.guide import Guide, Step
from ..knowledge.wording import outcome
from .html import data_uri

# Bytes of pictures; past them, pictures are made smaller. A notebook keeps its outputs in one file.
IN_A_PAGE, IN_A_CELL = 30_000_000, 6_000_000
_SIDES = (1920, 1280, 960, 640, 480)  # only these, so that a correction finds its pictures in the cache
_NARROWEST = 0.42  # of the frame: closer than this, the reader loses the place


class Album:
    """The pictures of some steps, by the id under which the page defines them."""

    def __init__(self, guide: Guide, steps: Sequence[Step], room: int) -> None:
        crops = {step.crop: guide.picture(step.crop) for step in steps}
        self.crops = {name: data_uri(file.read_bytes()) for name, file in crops.items() if file}
        self.ids: dict[str, str] = {}
        files: dict[str, Path] = {}
        for name in dict.fromkeys(name for step in steps for name in (step.before, step.after)):
            if file := guide.picture(name):
                # Named by content, so that guides in one notebook never show each other's pictures.
                self.ids[name] = f"gl-{sha1(file.read_bytes()).hexdigest()[:12]}-{guide.video.width}"
                files[self.ids[name]] = file
        if (excess := sum(file.stat().st_size for file in files.values()) / room) > 1:
            # With the lower quality, the bytes of a screenshot fall a little faster than its side does.
            fitting = min(_SIDES[0], max(frame(guide))) / excess**0.6
            side = next((side for side in _SIDES if side <= fitting), _SIDES[-1])
            self.ids = {name: f"{key}-{side}" for name, key in self.ids.items()}
            shown = progress(files.items(), "Embedding pictures")
            files = {f"{key}-{side}": _smaller(file, key, side) for key, file in shown}
        self.uris: dict[str, Markup] = {key: data_uri(file.read_bytes()) for key, file in files.items()}


def frame(guide: Guide) -> Box:
    return Box(0, 0, guide.video.width or 1280, guide.video.height or 720)


def target(step: Step) -> Box | None:
    """The step's box, or else a small one about its point."""
    return step.box or (Box(*step.point, *step.point).grown(14) if step.point else None)


def scene(step: Step, whole: Box) -> Box:
    """The part of the frame, in its shape, that holds the step and its effect."""
    boxes = [box for box in (target(step), step.changed, step.to and Box(*step.to, *step.to)) if box]
    # Where something large opened and its place is not known, only the whole frame is sure to show it.
    if not boxes or step.action == "scroll" or (outcome(step) in ("dialog", "page") and not step.changed):
        return whole
    needed = Box.around(boxes).grown(whole.width // 30)
    share = max(_NARROWEST, needed.width / whole.width, needed.height / whole.height)
    return _about(needed, whole.scaled(share), whole) if share < 0.85 else whole


def close_up(step: Step, whole: Box) -> Box | None:
    """A strip of the frame around the target."""
    box = target(step)
    if box is None or step.action == "scroll":
        return None
    width = min(whole.width, max(190, round(box.width * 1.25), box.height * 5))
    return _about(box, Box(0, 0, width, min(whole.height, width // 4)), whole)


def _about(centre: Box, size: Box, whole: Box) -> Box:
    x, y = centre.centre
    left = min(max(0, x - size.width // 2), whole.width - size.width)
    return size.moved(left, min(max(0, y - size.height // 2), whole.height - size.height))


def _smaller(file: Path, key: str, side: int) -> Path:
    def build(folder: Path) -> None:
        from PIL import Image

        with Image.open(file) as picture:
            picture.thumbnail(
                (side, side), Image.Resampling.BOX, reducing_gap=1
            )  # decodes only what it needs
            picture.convert("RGB").save(folder / "picture.jpg", quality=60, optimize=True)

    return cached("thumbnails", 1, [key, side], build) / "picture.jpg"
