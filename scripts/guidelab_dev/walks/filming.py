"""One take of one subject, from a seed."""

from contextlib import closing, suppress
from pathlib import Path
from random import Random
from time import monotonic, sleep

from Xlib import X, error

from guidelab.bench.footage.hand import Hand, Style
from guidelab.bench.footage.recorder import Recorder
from guidelab.bench.footage.take import LOG, Take
from guidelab.core.errors import GuidelabError
from guidelab.envs.x11 import X11Driver
from guidelab.envs.xvfb import PrivateScreen

from .scene import Scene
from .sealing import SealedScreen
from .subjects import SUBJECTS, random_appearance, start
from .walk import Walk

_START_UP = 120  # seconds


def film(app: str, seed: int, folder: Path, seconds: float = 75, manner: str = "") -> Take:
    """Record a walk. The seed fixes the looks and the choices, but not the application's timing."""
    subject, rng = SUBJECTS[app], Random(f"{app}-{seed}")
    look = random_appearance(subject, rng)
    manner = manner or ("scripted" if rng.random() < 0.35 and app != "web" else "human")
    style = Style.scripted(rng) if manner == "scripted" else Style.human(rng)
    made = {"hand": manner, "theme": look.theme, "font": look.font}
    with SealedScreen(look) as screen, closing(X11Driver(screen.env)) as driver:
        driver.accessibility.connect()
        start(subject, screen, rng)
        _await_controls(screen, driver, app)
        if subject.toolkit != "web" and not look.maximized:
            _place_window(screen, rng)
        sleep(1)
        _await_controls(screen, driver, app)
        recorder = Recorder(screen, folder, app=app, touch=subject.touch, made=made)
        with recorder, closing(Hand(screen, recorder, style, rng.getrandbits(32))) as hand:
            sleep(rng.uniform(0.1, 1.2))
            Walk(hand, subject).run(seconds)
    return Take.read(folder / LOG)


def _await_controls(screen: PrivateScreen, driver: X11Driver, app: str) -> None:
    deadline = monotonic() + _START_UP
    while driver.busy() or len(Scene.read(driver, screen.screenshot()).elements) < 3:
        if monotonic() > deadline:
            raise GuidelabError(f"{app} showed no controls within {_START_UP} seconds", category="timeout")
        sleep(0.5)


def _place_window(screen: PrivateScreen, rng: Random) -> None:
    look = screen.appearance
    width, height = round(look.width * rng.uniform(0.65, 0.95)), round(look.height * rng.uniform(0.75, 0.92))
    x, y = rng.randint(0, look.width - width), rng.randint(0, max(0, look.height - height - 30))
    with closing(screen.connect()) as display, suppress(error.XError):
        active = display.screen().root.get_full_property(
            display.get_atom("_NET_ACTIVE_WINDOW"), X.AnyPropertyType
        )
        display.create_resource_object("window", active.value[0]).configure(
            x=x, y=y, width=width, height=height
        )
        display.sync()
