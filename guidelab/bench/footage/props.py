"""Seeded words and pictures, for the slides, captions and backdrops of an edited video."""

from random import Random

import cv2
import numpy as np

from ...core.pictures import Picture

WORDS = """account album archive autumn backup balance border bridge budget camera chapter channel client
colour column contact country design detail draft engine export figure filter folder forest format garden
harbour header holiday image income index invoice island journal kitchen label layer letter library market
meeting member message method monthly morning network notes number office option order output palette
pattern picture planet preview price profile project quarter recipe record region report result review river
sample schedule section server shadow signal source spring station status storage summary summer system table
ticket total travel update value version volume weather weekly window winter""".split()  # noqa: SIM905


def phrase(rng: Random, most: int = 3) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))


def sentence(rng: Random) -> str:
    small = ["the", "of", "and", "in", "for", "a", "with", "is"]
    words = [rng.choice(small if rng.random() < 0.35 else WORDS) for _ in range(rng.randint(3, 12))]
    return " ".join(words).capitalize() + "."


def texture(rng: Random, width: int, height: int, roughness: int = 4) -> Picture:
    """Soft clouds of colour, standing in for a photograph."""
    noise = np.random.default_rng(rng.getrandbits(32))
    picture = np.full((height, width, 3), noise.uniform(60, 190, 3), np.float32)
    for level in range(roughness):
        cells = noise.normal(0, 38 / 1.45**level, (3 << level, 4 << level, 3)).astype(np.float32)
        cells = cells * 0.6 + cells[..., :1] * 0.7
        picture += cv2.resize(cells, (width, height), interpolation=cv2.INTER_CUBIC)
    return picture.clip(0, 255).astype(np.uint8)
