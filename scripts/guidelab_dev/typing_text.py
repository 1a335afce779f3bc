"""Seeded text for a made-up person to type."""

from random import Random

from guidelab.bench.footage.props import WORDS, phrase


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
