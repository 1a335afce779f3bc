"""The looks and habits of one made-up application, drawn by lot so that no two are alike."""

from dataclasses import dataclass
from random import Random

# They come with matplotlib, so a seed gives the same footage on every machine.
SANS = ("DejaVuSans", "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif", "STIXGeneral", "cmss10", "cmss10")
MONO = ("DejaVuSansMono", "cmtt10")


@dataclass(frozen=True)
class Theme:
    """Colours are grey levels, sizes pixels, and durations seconds."""

    width: int
    height: int
    phone: bool
    em: int  # the size of text
    row: int  # the height of a row of a list or menu
    font: str
    paper: int
    panel: int
    ink: int
    line: int
    accent: int
    selection: int
    hover: int  # how much a control lights up under the pointer
    outlines: bool  # it gets a frame instead
    reveals: bool  # a row under the pointer shows icons
    press: int
    shadow: int
    marks_line: bool  # of the caret
    glow: float  # how long that takes
    fade: float  # how long menus and dialogs take to come and go
    latency: float  # the usual wait for a page or a dialog
    web: bool  # links get a hand, clicks act on release, and pages come in stages
    blinks: bool
    smooth_scrolling: bool
    hides_pointer: bool  # while keys are pressed


def random_theme(rng: Random) -> Theme:
    phone, dark = rng.random() < 0.06, rng.random() < 0.3
    em = rng.randint(9, 16) if rng.random() < 0.8 else rng.randint(17, 28)
    width = min(1400, max(480, round(em * rng.uniform(42, 95))))
    width, height = (em * 26, em * 48) if phone else (width, width * rng.uniform(0.52, 0.78))
    paper, sign = (rng.randint(10, 70), 1) if dark else (rng.choice([255, 255, rng.randint(225, 255)]), -1)

    def shade(least: int, most: int) -> int:
        return min(255, max(0, paper + sign * rng.randint(least, most)))

    return Theme(
        width=int(width) // 8 * 8,
        height=int(height) // 8 * 8,
        phone=phone,
        em=em,
        row=round(em * (rng.uniform(2.4, 3.2) if phone else rng.uniform(1.45, 2.5))),
        font=rng.choice(SANS),
        paper=paper,
        panel=shade(0, 28),
        ink=shade(130, 255),
        line=shade(25, 110),
        accent=shade(60, 170),
        selection=rng.choice([shade(14, 50), shade(30, 70), shade(100, 170)]),
        hover=0 if phone else sign * rng.choice([0, 6, 10, 14, 20, 30, 45, 110]),
        outlines=rng.random() < 0.2,
        reveals=rng.random() < 0.25,
        shadow=rng.choice([0, 2, 4, 8, 14]),
        marks_line=rng.random() < 0.35,
        press=sign * rng.choice([0, 0, 8, 16, 30, 50]),
        glow=rng.choice([0, 0, 0.1, 0.2, 0.35]),
        fade=rng.choice([0, 0, 0.1, 0.2, 0.3, 0.45]),
        latency=rng.choice([0.03, 0.08, 0.15, 0.3, 0.5, 0.9]),
        web=rng.random() < 0.55,
        blinks=rng.random() < 0.8,
        smooth_scrolling=rng.random() < 0.55,
        hides_pointer=rng.random() < 0.45,
    )
