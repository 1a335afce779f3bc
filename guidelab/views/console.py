"""What the console's three panels show."""

import numpy as np

from ..agents.episode import Decision, Episode, Usage
from ..agents.local.debug import speed_of
from ..core.environment import Observation
from ..core.pictures import encode, read_picture, shrunk
from .html import render, styled
from .trajectory import marked

_MOST_MARKS = 60


def screen_of(seen: Observation | None, decision: Decision | None, ended: Episode | None = None) -> bytes:
    """A JPEG of the screen with its marks and the target at hand; at the end, as it was left."""
    if ended and ended.folder and ended.final_screenshot:
        picture = read_picture(ended.folder / ended.final_screenshot)
    elif seen is None:
        picture = np.full((400, 640, 3), 60, np.uint8)
    else:
        marks = decision.marks if decision and decision.marks else seen.tree[:_MOST_MARKS]
        picture = marked(seen.picture, marks, decision.actions if decision else (), seen.tree)
    return encode(shrunk(picture, 1600), ".jpg")


def figures_html(state: str, episode: Episode | None, elements: int, note: str) -> str:
    usage = episode.usage if episode else Usage()
    figures = {"usage": usage, "speed": speed_of(usage), "elements": elements}
    return styled(render("console_figures", state=state, episode=episode, note=note, **figures))


def steps_html(episode: Episode | None, reasoning: bool, debug: bool) -> str:
    return styled(render("console_steps", episode=episode, reasoning=reasoning, debug=debug))
