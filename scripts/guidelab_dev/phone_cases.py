"""Making the shipped cases from our own pages: `python -m guidelab_dev.phone_cases [NAME ...]`.

A page holds one <section> a screen. Its move is `data-open`, `data-type` or `data-swipe`, else a tap on any
element with the class `go`, else COMPLETE. The browser's own layout gives the accepted regions.
"""

import io
import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import PIL.Image
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from guidelab.core.phone import DATA, SPAN
from guidelab.core.store import write_atomically
from guidelab.envs.cases import END, FILE

_PAGES = Path(__file__).parent / "data" / "phone_pages"
_VIEW, _SCALE, _COLOURS = {"width": 360, "height": 800}, 1.5, 96


def capture(names: Sequence[str] = (), out: Path = DATA / "cases") -> None:
    from playwright.sync_api import sync_playwright

    pages = Environment(loader=FileSystemLoader(_PAGES), autoescape=True, undefined=StrictUndefined)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=_VIEW, device_scale_factor=_SCALE, offline=True)  # type: ignore[arg-type]
        for name in names or sorted(path.stem for path in _PAGES.glob("*-*.html")):
            page.set_content(pages.get_template(f"{name}.html").render())
            ref: dict[str, Any] = {"case_overview": {"instruction": page.title()}}
            screens = page.locator("section").all()
            for number, screen in enumerate(screens):
                following = str(number + 1) if number + 1 < len(screens) else END
                ref[str(number)] = [move | {"next": following} for move in _moves(screen)]
                write_atomically(out / name / f"{number}.png", _small(screen.screenshot()))
            write_atomically(out / name / FILE, json.dumps(ref, ensure_ascii=False) + "\n")
        browser.close()


def _moves(screen: Any) -> list[dict[str, Any]]:
    if app := screen.get_attribute("data-open"):
        return [{"action": "OPEN", "params": {"app": app}}]
    if text := screen.get_attribute("data-type"):
        return [{"action": "TYPE", "params": {"text": text}}]
    if screen.get_attribute("data-swipe"):
        return [{"action": "SCROLL", "params": {"x": [500, 500], "y": [700, 300], "is_precise": False}}]
    frame = screen.bounding_box()

    def span(box: dict[str, float], axis: str, side: str) -> list[int]:
        return [round(SPAN * (box[axis] + more - frame[axis]) / frame[side]) for more in (0, box[side])]

    boxes = [element.bounding_box() for element in screen.locator(".go").all()]
    regions = [{"x": span(box, "x", "width"), "y": span(box, "y", "height")} for box in boxes]
    return [{"action": "CLICK", "params": region} for region in regions] or [{"action": "COMPLETE"}]


def _small(png: bytes) -> bytes:
    file = io.BytesIO()
    PIL.Image.open(io.BytesIO(png)).convert("RGB").quantize(_COLOURS).save(file, "png", optimize=True)
    return file.getvalue()


if __name__ == "__main__":
    capture(sys.argv[1:])
