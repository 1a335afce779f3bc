"""A case's trace as one picture: on each screenshot the accepted region, the prediction, and pass or fail."""

import io
import math
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from ...core.phone import SPAN
from ...core.store import write_atomically
from ...core.text import one_line
from ...envs.replay import Mark
from .results import CaseResult

_WIDTH, _GAP, _LINE, _COLUMNS = 240, 12, 19, 7
_GOOD, _BAD, _PREDICTED, _MUTED = "#14803c", "#c62828", "#1559d6", "#555555"
_FONTS = ("NotoSansCJK-Regular.ttc", "msyh.ttc", "PingFang.ttc", "Hiragino Sans GB.ttc", "wqy-microhei.ttc")


def write_montage(result: CaseResult, path: Path) -> None:
    tiles = [_tile(number, mark) for number, mark in enumerate(result.marks, 1)]
    rows, top = math.ceil(len(tiles) / _COLUMNS), 3 * _LINE + 2 * _GAP
    height = max(tile.height for tile in tiles) + _GAP
    width = max(3, min(len(tiles), _COLUMNS)) * (_WIDTH + _GAP) + _GAP
    page = Image.new("RGB", (width, top + rows * height), "white")
    verdict = f"{'PASS' if result.passed() else 'FAIL'}  {result.name}  {result.problem}"
    lines = [
        (verdict, _GOOD if result.passed() else _BAD),
        (result.instruction, "black"),
        ("Green: what is accepted. Blue: what the agent did.", _MUTED),
    ]
    _write(ImageDraw.Draw(page), lines, (_GAP, _GAP), width - 2 * _GAP)
    for index, tile in enumerate(tiles):
        page.paste(tile, (_GAP + index % _COLUMNS * (_WIDTH + _GAP), top + index // _COLUMNS * height))
    page.save(file := io.BytesIO(), "png", compress_level=3)
    write_atomically(path, file.getvalue())


def _tile(number: int, mark: Mark) -> Image.Image:
    with Image.open(mark.screenshot) as screenshot:
        height = round(_WIDTH * screenshot.height / screenshot.width)
        tile = Image.new("RGB", (_WIDTH, height + 3 * _LINE + 6), "white")
        tile.paste(screenshot.convert("RGB").resize((_WIDTH, height), Image.Resampling.BICUBIC))
    draw = ImageDraw.Draw(tile, "RGBA")

    def place(point: Any) -> tuple[float, float]:
        return point[0] * _WIDTH / SPAN, point[1] * height / SPAN

    def stroke(points: list[Any], colour: str) -> None:
        draw.line(list(map(place, points)), colour, 3)
        draw.circle(place(points[-1]), 7, f"{colour}b0", "white", 2)

    for wanted in mark.wanted:
        if (x := wanted.params.x) and (y := wanted.params.y):
            if wanted.action == "SCROLL":
                stroke(list(zip(x, y, strict=True)), _GOOD)
            else:
                draw.rectangle((place((min(x), min(y))), place((max(x), max(y)))), f"{_GOOD}30", _GOOD, 2)
    given = mark.move.parameters if mark.move else {}
    if points := [given[name] for name in ("point", "start_point", "end_point") if name in given]:
        stroke(points, _PREDICTED)
    colour = _GOOD if mark.strict else _BAD
    draw.rectangle((0, 0, _WIDTH - 1, height - 1), outline=colour if not mark.strict else "#bbbbbb", width=2)
    other = "" if mark.strict == mark.original else f" (original rule: {'pass' if mark.original else 'fail'})"
    first = mark.wanted[0]
    lines = [
        (f"{number}. {'PASS' if mark.strict else 'FAIL'}{other}", colour),
        (str(mark.move or "No action"), _PREDICTED),
        ("" if mark.strict else f"Wanted: {first.action if first.params.x else first}", _MUTED),
    ]
    _write(draw, lines, (0, height + 3), _WIDTH)
    return tile


def _write(
    draw: ImageDraw.ImageDraw, lines: list[tuple[str, str]], corner: tuple[int, int], room: int
) -> None:
    for row, (text, colour) in enumerate(lines):
        text = one_line(text)[:300]
        while draw.textlength(text, _font()) > room:
            text = f"{text[:-2]}…"
        draw.text((corner[0], corner[1] + row * _LINE), text, colour, _font())


@cache
def _font() -> Any:
    """One with Chinese letters, if the system has it."""
    for name in _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, 14)
    return ImageFont.load_default(14)
