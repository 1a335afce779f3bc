"""All that is done to a take to make one video of it, and the presets that choose it from a seed."""

from random import Random
from typing import Literal

from ...core.geometry import Box
from ...core.records import Record
from .encoding import Encoding
from .take import Take

Preset = Literal["clean", "human", "edited"]
Overlay = Literal["rings", "halo", "keys", "inset", "clock", "banner", "captions"]


class Treatment(Record):
    size: tuple[int, int]  # of the video
    crop: Box  # the part of the screen that it shows
    window: Box  # where in the video that part appears
    encoding: Encoding = Encoding()
    pointer: Literal["drawn", "none", "touch"] = "drawn"
    hides_while_typing: bool = False
    lag: float = 0  # seconds by which the screen trails the hand
    speed: float = 1
    longest_rest: float | None = None
    cuts: bool = False  # whether it has jump cuts, speed-ups and inserts
    zooms: bool = False
    overlays: tuple[Overlay, ...] = ()


def choose(take: Take, preset: Preset, rng: Random) -> Treatment:
    screen = Box(0, 0, take.width, take.height)
    plain = Treatment(
        size=_even(take.width, take.height),
        crop=screen,
        window=Box(0, 0, *_even(take.width, take.height)),
        pointer=rng.choice(["touch", "touch", "none"]) if take.touch else "drawn",
        encoding=Encoding(crf=rng.randint(20, 28)),
    )
    if preset == "clean":
        return plain
    return _human(plain, take, rng) if preset == "human" else _edited(plain, take, rng)


def _human(plain: Treatment, take: Take, rng: Random) -> Treatment:
    codec = rng.choices(["h264", "vp9", "gif"], [5, 3, 2])[0]
    rates = (
        [4, 5, 5, 10, 10, 10, 20] if codec == "gif" else [5, 6, 8, 10, 10, 10, 12, 15, 15, 20, 24, 30, 30, 60]
    )
    fps = rng.choice(rates)
    crop = _around_the_inputs(take, rng) if rng.random() < 0.6 and not take.touch else plain.crop
    widest = 900 if codec == "gif" or fps == 60 else 1440
    factor = min(rng.choice([1, 1, 1, rng.uniform(0.55, 1)]), max(0.55, widest / crop.width))
    size = _even(crop.width * factor, crop.height * factor)
    return plain.replace(
        size=size,
        crop=crop if factor < 1 else Box(0, 0, *size).moved(crop.left, crop.top),
        window=Box(0, 0, *size),
        encoding=Encoding(
            codec=codec,
            fps=fps,
            crf=rng.randint(22, 35),
            keyframe_seconds=rng.choice([1, 2, 4, 6, 12]),
            skips_repeats=rng.random() < (0.7 if take.touch else 0.2),
            dithers=rng.random() < 0.4,
        ),
        pointer="none" if rng.random() < 0.05 else plain.pointer,
        hides_while_typing=rng.random() < 0.35,
        lag=rng.choice([0, 0, 0.03, 0.06, 0.1, 0.18]),
        speed=rng.choice([1, 1, 1, 1.15, 1.3, 1.5]),
        longest_rest=rng.choice([None, 0.3, 0.5, 0.8]),
        overlays=("rings",) * (rng.random() < 0.06 and not take.touch),
    )


def _edited(plain: Treatment, take: Take, rng: Random) -> Treatment:
    width, height = (1280, 720) if take.touch or take.width > 1280 or rng.random() < 0.7 else (960, 540)
    factor = min(width / take.width, height / take.height) * rng.choice([1, 1, rng.uniform(0.75, 0.92)])
    shown = _even(take.width * factor, take.height * factor)
    left = round((width - shown[0]) * rng.choice([0.5, 0.5, 0.1]))
    rates: dict[Overlay, float] = {"inset": 0.5, "clock": 0.25, "banner": 0.4, "captions": 0.35}
    rates |= {} if take.touch else {"rings": 0.35, "halo": 0.25, "keys": 0.35}
    return plain.replace(
        size=(width, height),
        window=Box(0, 0, *shown).moved(left, (height - shown[1]) // 2),
        encoding=Encoding(
            fps=rng.choice([15, 15, 15, 24, 25, 30]),
            crf=rng.randint(22, 31),
            keyframe_seconds=rng.choice([2, 5]),
        ),
        pointer="none" if rng.random() < 0.04 else plain.pointer,
        cuts=True,
        zooms=rng.random() < 0.5 and not take.touch,
        overlays=tuple(name for name, rate in rates.items() if rng.random() < rate),
    )


def _around_the_inputs(take: Take, rng: Random) -> Box:
    """A region that holds nearly all the inputs, as a person would frame it."""
    screen = Box(0, 0, take.width, take.height)
    points = [point for action in take.actions for point in (action.point, action.to) if point]
    if len(points) < 5:
        return screen
    xs, ys = (sorted(side) for side in zip(*points, strict=True))
    spared = rng.choice([0, 0, 1, len(points) // 10])
    box = Box(xs[spared], ys[spared], xs[-1 - spared], ys[-1 - spared]).grown(
        rng.randint(40, 160), rng.randint(30, 100)
    )
    return box.grown(max(0, 600 - box.width) // 2, max(0, 400 - box.height) // 2).within(screen)


def _even(width: float, height: float) -> tuple[int, int]:
    return int(width) // 2 * 2, int(height) // 2 * 2
