"""Text, icons and pictures on a grey image."""

from functools import cache, lru_cache
from pathlib import Path
from random import Random

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from guidelab.bench.footage.props import texture
from guidelab.core.geometry import Box


@cache
def _letter(letter: str, font: str, size: int) -> np.ndarray:
    face = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts", "ttf", f"{font}.ttf"), size)
    image = Image.new("L", (max(2, round(face.getlength(letter))), size * 4 // 3))
    ImageDraw.Draw(image).text((0, size), letter, 255, face, "ls")
    return np.array(image)


@lru_cache(maxsize=4096)
def lettering(text: str, font: str, size: int) -> np.ndarray:
    """How much ink each pixel of a line of text gets."""
    return np.hstack([_letter(letter, font, size) for letter in text or " "])


def stamp(image: np.ndarray, coverage: np.ndarray, left: int, top: int, ink: int) -> None:
    under = image[max(0, top) :, max(0, left) :]
    part = coverage[max(0, -top) :, max(0, -left) :][: under.shape[0], : under.shape[1]] / np.float32(255)
    under = under[: part.shape[0], : part.shape[1]]
    under[:] = under + (np.float32(ink) - under) * part


def frame(image: np.ndarray, box: Box, level: int, width: int = 1) -> None:
    cv2.rectangle(image, box[:2], (box.right - 1, box.bottom - 1), level, width)


def tint(image: np.ndarray, box: Box, change: float) -> None:
    if (part := image[box.slices]).size:
        part[:] = cv2.LUT(part, np.clip(np.arange(256) + change, 0, 255).astype(np.uint8))


@lru_cache(maxsize=1024)
def icon(name: str, side: int) -> np.ndarray:
    rng, image = Random(name), np.zeros((side, side), np.uint8)
    for _ in range(rng.randint(2, 4)):
        one, other = ((rng.randrange(side), rng.randrange(side)) for _ in range(2))
        level, width = rng.randint(120, 255), rng.choice([1, 1 + side // 12])
        match rng.randrange(3):
            case 0:
                cv2.line(image, one, other, level, width, cv2.LINE_AA)
            case 1:
                cv2.rectangle(image, one, other, level, rng.choice([width, -1]))
            case _:
                cv2.circle(image, (side // 2, side // 2), one[0] // 2, level, width, cv2.LINE_AA)
    return image


def illustration(rng: Random, width: int, height: int, paper: int) -> np.ndarray:
    """A photograph, a map or a chart."""
    kind, image = rng.randrange(3), np.full((height, width), paper, np.uint8)
    if kind == 0:
        return texture(rng, width, height, rng.randint(4, 7))[..., 0].copy()
    if kind == 1:
        for _ in range(rng.randint(10, 90)):
            steps = [(rng.gauss(0, 40), rng.gauss(0, 40)) for _ in range(rng.randint(3, 7))]
            start = rng.randrange(width), rng.randrange(height)
            road = (np.cumsum(steps, axis=0) + start).astype(np.int32)
            if rng.random() < 0.3:
                cv2.fillPoly(image, [road], rng.randrange(256))
            cv2.polylines(image, [road], False, rng.randrange(256), rng.randint(1, 3), cv2.LINE_AA)
        return image
    pitch = max(4, width // rng.randint(4, 24))
    for left in range(0, width, pitch):
        image[rng.randrange(height) :, left : left + pitch * 2 // 3] = rng.randint(60, 190)
    return image
