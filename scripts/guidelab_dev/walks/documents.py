"""Seeded documents for the filmed applications to open."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from guidelab.bench.footage.encoding import Encoding, VideoWriter
from guidelab.bench.footage.props import WORDS, phrase, sentence, texture

from ..typing_text import code


def furnish(home: Path, rng: Random) -> None:
    """Fill a home folder with the documents that subjects open, among others to browse."""
    paragraphs = [" ".join(sentence(rng) for _ in range(rng.randint(1, 5))) for _ in range(70)]
    (home / "notes.txt").write_text("\n\n".join(paragraphs))
    (home / "script.py").write_text("\n".join(code(rng) for _ in range(200)))
    rows = [
        (phrase(rng, 2).title(), rng.choice(WORDS), rng.randint(1, 500), round(rng.uniform(1, 90), 2))
        for _ in range(rng.randint(15, 120))
    ]
    lines = ["Item,Group,Units,Price", *(",".join(map(str, row)) for row in rows)]
    (home / "table.csv").write_text("\n".join(lines))
    with closing(sqlite3.connect(home / "shop.db")) as database, database:
        for table in rng.sample([word for word in WORDS if word != "table"], 5):
            database.execute(f'create table "{table}" (item text, kind text, units integer, price real)')
            database.executemany(f'insert into "{table}" values (?, ?, ?, ?)', rows)
    for name in ("photo", *rng.sample(WORDS, 3)):
        cv2.imwrite(str(home / f"{name}.jpg"), texture(rng, 800, 520, 6))
    _write_pdf(home / "manual.pdf", rng)
    (home / "shapes.svg").write_text(_drawing(rng))
    folders = [home / name for name in ("Documents", "Pictures", "Projects", "Music", "Work")]
    for folder in [*folders, *(rng.choice(folders) / word.title() for word in rng.sample(WORDS, 14))]:
        folder.mkdir()
        for word in rng.sample(WORDS, rng.randint(4, 45)):
            (folder / f"{word}.{rng.choice(['txt', 'txt', 'md', 'log'])}").write_text(rng.choice(paragraphs))


def write_film(path: Path, rng: Random) -> None:
    """Three minutes for a player to show: a drifting landscape, or a ball that crosses a still one."""
    land, drifts = texture(rng, 480, 280, 6), rng.random() < 0.5
    with closing(VideoWriter(path, (256, 144), Encoding(fps=8))) as writer:
        for index in range(8 * 180):
            x, y = round(110 + 110 * np.sin(index / 23)), round(65 + 65 * np.sin(index / 37))
            picture = land[y * drifts :, x * drifts :][:144, :256].copy()
            writer.write(index, cv2.circle(picture, (x + 16, 140 - y), 14, (240, 240, 240), -1))


def _drawing(rng: Random) -> str:
    shapes = [
        f'<rect x="{rng.randint(0, 620)}" y="{rng.randint(0, 380)}" width="{rng.randint(60, 200)}" '
        f'height="{rng.randint(40, 140)}" rx="{rng.choice([0, 12, 70])}" fill="#{rng.getrandbits(24):06x}"/>'
        for _ in range(14)
    ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="520">{"".join(shapes)}</svg>'


def _write_pdf(path: Path, rng: Random) -> None:
    pages = [Image.new("L", (800, 1100), 255) for _ in range(4)]
    for page in pages:
        text = "\n".join(sentence(rng) for _ in range(36))
        ImageDraw.Draw(page).multiline_text((60, 60), text, 0, ImageFont.load_default(17), spacing=9)
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=96)
