"""Seeded words, pictures and documents for applications to show."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...core.pictures import Picture
from .encoding import Encoding, VideoWriter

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


def entry(rng: Random) -> str:
    """What somebody might type into a field."""
    word, number = rng.choice(WORDS), rng.randint(1, 999)
    texts = [word, word[:3], word[:4], phrase(rng), phrase(rng).title(), f"{word}_{number}", str(number)]
    return rng.choice([*texts, word, f"{word}.txt", f"*.{word[:3]}", f"{word.title()} {number}"])


def formula(rng: Random) -> str:
    row, number = rng.randint(2, 20), rng.randint(2, 999)
    texts = [f"=SUM(C2:C{row})", f"=D{row}*{number}", str(number), f"{number}.5", phrase(rng, 2).title()]
    return rng.choice(texts)


def code(rng: Random) -> str:
    a, b, c = rng.choices(WORDS, k=3)
    lines = [
        f"{a} = {b}({c}, {rng.randint(0, 99)})",
        f"def {a}_{b}({c}):",
        f"    return {a} + {b}",
        f"# {a} {b}",
    ]
    return rng.choice([*lines, f'    print("{a} {c}")', f"import {a}"])


def texture(rng: Random, width: int, height: int, roughness: int = 4) -> Picture:
    """Soft clouds of colour, standing in for a photograph."""
    noise = np.random.default_rng(rng.getrandbits(32))
    picture = np.full((height, width, 3), noise.uniform(60, 190, 3), np.float32)
    for level in range(roughness):
        cells = noise.normal(0, 38 / 1.45**level, (3 << level, 4 << level, 3)).astype(np.float32)
        cells = cells * 0.6 + cells[..., :1] * 0.7
        picture += cv2.resize(cells, (width, height), interpolation=cv2.INTER_CUBIC)
    return picture.clip(0, 255).astype(np.uint8)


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
