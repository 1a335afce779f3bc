"""Training pictures for the pointer network: two frames of a real screen, with pointers drawn in."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from guidelab.bench.footage.sprites import Sprite, draw, random_look, scaled
from guidelab.core.geometry import Box, Point
from guidelab.core.input_log import InputLog, log_path
from guidelab.core.pictures import bounds
from guidelab.video.frames import frames_at, probe
from guidelab.video.pointer import MOVED, RESHAPED, SHAPES, UNTOUCHED, network_input

from .simulation.person import Person

SIDE = 96
_BATCH = 128
_KEPT = 128  # the side of a stored crop, of which each picture shows a part
_SHAPE_OF = {"arrow": "arrow", "progress": "arrow", "ibeam": "text", "hand": "hand"}
_WEIGHTS = {"arrow": 16, "ibeam": 9, "hand": 5}


class Scenes:
    """So many batches, each of which depends only on the seed and its number."""

    def __init__(self, grounds: np.ndarray, batches: int, seed: int) -> None:
        self._grounds, self._batches, self._seed = grounds, batches, seed
        self._rng = rng = np.random.default_rng(seed)
        kinds: dict[bytes, int] = {}
        self._sprites: list[tuple[Sprite, int, int]] = []
        for _ in range(min(200, batches)):
            factor = rng.choice([1, 1, 1, rng.uniform(0.38, 0.7), rng.uniform(0.5, 1), rng.uniform(1, 1.3)])
            for name, sprite in random_look(rng).items():
                kind = kinds.setdefault(_likeness(sprite), len(kinds))
                sprite = scaled(sprite, min(factor, 56 / max(sprite.pixels.shape)))
                shape = SHAPES.index(_SHAPE_OF.get(name, "other"))
                self._sprites += [(sprite, shape, kind)] * _WEIGHTS.get(name, 1)
        self.kinds = len(kinds)

    def __len__(self) -> int:
        return self._batches

    def __getitem__(self, number: int) -> tuple[np.ndarray, np.ndarray]:
        """The network's inputs, and a row for each pointer: picture, tip, box, shape, sprite, fate."""
        self._rng = np.random.default_rng([self._seed, number])
        scenes = [self._scene(self._ground()) for _ in range(_BATCH)]
        rows = [(index, *row) for index, (_, pointers) in enumerate(scenes) for row in pointers]
        return np.stack([picture for picture, _ in scenes], dtype=np.float16), np.array(rows, np.float32)

    def _scene(self, pair: np.ndarray) -> tuple[np.ndarray, list[tuple]]:
        rng = self._rng
        before, now = pair[..., None]
        rows = []
        taken: list[Box] = []
        for _ in range(rng.choice([0, 1, 2, 2, 3])):
            sprite, shape, kind = self._sprites[rng.integers(len(self._sprites))]
            tip: Point = (int(rng.integers(2, SIDE - 4)), int(rng.integers(2, SIDE - 4)))
            box = _solid(sprite).moved(tip[0] - sprite.hotspot[0], tip[1] - sprite.hotspot[1])
            if not bounds(now).holds(box.centre) or any(box.grown(4).within(other).area for other in taken):
                continue
            taken.append(box)
            spread = rng.choice([0, 0, 0, 1, 2, 5, 15, 40, 300])
            was: Point = tuple(np.rint(rng.normal(tip, spread)).astype(int).tolist())
            earlier = sprite if rng.random() < 0.88 else self._sprites[rng.integers(len(self._sprites))][0]
            has_left = rng.random() < 0.13
            if rng.random() < 0.25:
                self._select((before, now)[rng.integers(2)], tip)
            if rng.random() < 0.14:
                halo = not has_left and rng.random() < 0.5  # which travels along, unlike the ring of a click
                self._ring([(now, tip), *[(before, was)] * halo])
            draw(before, earlier, was)
            if not has_left:
                draw(now, sprite, tip)
                fate = MOVED if was != tip else UNTOUCHED if earlier is sprite else RESHAPED
                rows.append((*tip, *box, shape, kind, fate))
        return network_input(*self._worn(now[..., 0], before[..., 0])), rows

    def _ground(self) -> np.ndarray:
        rng = self._rng
        x, y = rng.integers(_KEPT - SIDE, size=2)
        pair = self._grounds[rng.integers(len(self._grounds))] if rng.random() < 0.92 else _texture(rng)
        pair = pair[:: rng.choice([1, -1]), y : y + SIDE, x : x + SIDE].astype(np.float32)
        if rng.random() < 0.3:
            pair = 255 - pair
        if rng.random() < 0.3:
            gain = rng.uniform(0.4, 1)
            pair = pair * gain + rng.uniform(0, 255 * (1 - gain))
        if rng.random() < 0.08:  # a cut
            pair[0] = self._grounds[rng.integers(len(self._grounds))][0, :SIDE, :SIDE]
        return pair.astype(np.uint8, order="C")

    def _ring(self, places: list[tuple[np.ndarray, Point]]) -> None:
        radius, grey, filled = (int(self._rng.integers(*span)) for span in ((10, 36), (256,), (3,)))
        for picture, tip in places:
            ringed = cv2.circle(picture.copy(), tip, radius, (grey,) * 3, -1 if filled else 3, cv2.LINE_AA)
            cv2.addWeighted(ringed, 0.4, picture, 0.6, 0, picture)

    def _select(self, picture: np.ndarray, tip: Point) -> None:
        """Light up what lies under the tip, as a selected word or a pressed button."""
        left, right, top, bottom = self._rng.integers([2, 2, 3, 3], [40, 40, 16, 16])
        part = picture[Box(tip[0] - left, tip[1] - top, tip[0] + right, tip[1] + bottom).slices]
        ink = self._rng.choice([-0.6, 0.7])
        part[:] = np.clip(self._rng.uniform(60, 200) + (part - np.median(part)) * ink, 0, 255)

    def _worn(self, now: np.ndarray, before: np.ndarray) -> list[np.ndarray]:
        """Both frames as scaling and compression leave them."""
        rng = self._rng
        both = np.vstack([now, before])
        if rng.random() < 0.3:
            both = cv2.GaussianBlur(both, (3, 3), rng.uniform(0.4, 1.1))
        if rng.random() < 0.85:  # most video keeps to the levels from 16 to 235
            both = cv2.convertScaleAbs(both, alpha=219 / 255, beta=16)
        if rng.random() < 0.65:
            both = cv2.imdecode(
                cv2.imencode(".jpg", both, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(12, 90))])[1], 0
            )
        return np.vsplit(both, 2)


def _solid(sprite: Sprite) -> Box:
    x, y, width, height = cv2.boundingRect((sprite.pixels[..., 3] > 24).view(np.uint8))
    return Box(x, y, x + width, y + height)


def _likeness(sprite: Sprite) -> bytes:
    """The same for sprites that look alike at any size."""
    grey, alpha = cv2.resize(sprite.pixels, (3, 3), interpolation=cv2.INTER_AREA)[..., 1::2].T
    return (np.where(alpha > 100, 1 + (grey > 128), 0)).tobytes()


def simulated_grounds(seed: int) -> list[np.ndarray]:
    rng, times = np.random.default_rng(seed), np.arange(1, 30, 1.5).repeat(2) + np.tile([0, 0.2], 20)
    pictures = Person(seed, pointer=False).film(times.tolist())
    return [
        crop for before, now in zip(pictures, pictures, strict=True) for crop in _crops(before, now, rng, 1)
    ]


def recorded_grounds(path: Path) -> list[np.ndarray]:
    """At a logged click it is known where the pointer is, so the rest of the picture is free of it."""
    clicks = [one for one in InputLog.read(log_path(path)).actions if one.point and "click" in one.action]
    times = [time for click in clicks for time in (click.time, click.end + 0.05)]
    lumas = {time: frame.luma() for time, frame in frames_at(probe(path), times)}
    rng = np.random.default_rng(len(clicks))
    grounds: list[np.ndarray] = []
    for click in clicks:
        assert click.point
        pointer = Box(*click.point, *click.point).grown(70)
        grounds += _crops(lumas[click.time], lumas[click.end + 0.05], rng, 12, pointer)
    return grounds


def _crops(
    before: np.ndarray, now: np.ndarray, rng: np.random.Generator, count: int, avoided: Box | None = None
) -> Iterator[np.ndarray]:
    """Pairs of grey crops a moment apart: where something changed, and where there is detail."""
    for interest in cv2.absdiff(now, before), cv2.absdiff(now, np.roll(now, 2, axis=1)):
        places = np.argwhere(interest[::3, ::3] > 40) * 3
        for y, x in rng.choice(places, count) if len(places) else ():
            zoom = rng.choice([1, 1, rng.uniform(0.6, 1.8), rng.uniform(0.3, 0.8)])
            side = min(round(_KEPT * zoom), *now.shape)
            top, left = np.clip((y - side // 2, x - side // 2), 0, np.subtract(now.shape, side))
            box = Box(left, top, left + side, top + side)
            if not (avoided and box.within(avoided).area):
                crops = (image[box.slices] for image in (before, now))
                yield np.stack(
                    [cv2.resize(crop, (_KEPT, _KEPT), interpolation=cv2.INTER_AREA) for crop in crops]
                )


def _texture(rng: np.random.Generator) -> np.ndarray:
    """Stands for a photograph or a plot that is being moved about."""
    side, roughness = _KEPT + 16, rng.uniform(0.4, 1.1)
    octaves = [
        cv2.resize(rng.normal(size=(n, n)), (side, side), interpolation=cv2.INTER_CUBIC)
        for n in (4, 9, 24, 64)
    ]
    field = sum(octave * roughness**index for index, octave in enumerate(octaves))
    image = np.clip(rng.uniform(0, 200) + field * rng.uniform(15, 70), 0, 255).astype(np.uint8)
    for x, y, length, width, angle in rng.uniform(0, 1, (rng.integers(25), 5)):  # cells, markers, specks
        speck = (x * side, y * side), (3 + 20 * length, 2 + 10 * width), 180 * angle
        cv2.ellipse(image, speck, int(rng.integers(256)), -1, cv2.LINE_AA)
    x, y = rng.integers(16, size=2) * rng.integers(2)
    return np.stack([image[:_KEPT, :_KEPT], image[y : y + _KEPT, x : x + _KEPT]])
