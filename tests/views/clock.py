"""A video in which every frame shows its own time, and a guide of it."""

import numpy as np

from guidelab.core.pictures import keep_picture
from guidelab.core.store import content_key
from guidelab.knowledge.compose import compose
from guidelab.knowledge.guide import Guide, Source, Step
from guidelab.knowledge.paths import note_video
from tests.support.screencast import write_video

HOSTILE = '<img src=x onerror="window.hacked=1">{{ 7*7 }}'
WIDTH, HEIGHT, BITS = 640, 360, 8


def clock_at(time):
    """The tenths of a second, in binary along the top."""
    picture = np.full((HEIGHT, WIDTH, 3), 200, np.uint8)
    picture[:60] = np.repeat([255 * (round(10 * time) >> bit & 1) for bit in range(BITS)], WIDTH // BITS)[
        :, None
    ]
    return picture


def time_shown(picture):
    height, width = picture.shape[:2]
    cells = [picture[height // 12, int(width * (bit + 0.5) / BITS), 0] for bit in range(BITS)]
    return sum(1 << bit for bit, cell in enumerate(cells) if cell > 128) / 10


def clock_guide(folder, name="clock.mp4", **written):
    """Five clicks in ten seconds, of which the third and the last are doubtful."""
    video = write_video(folder / name, clock_at, np.arange(100) / 10, **written)
    note_video(video)
    targets = {"First": 1.0, "Second": 1.0, "Third": 0.3, HOSTILE: 1.0, "Last": 0.3}
    steps = []
    for number, (target, confidence) in enumerate(targets.items()):
        time = 1.0 + 2 * number
        before, after = (keep_picture(clock_at(time + by), folder / "guide") for by in (-0.1, 0.5))
        seen = {"target": target, "confidence": confidence, "before": before, "after": after}
        steps.append(Step(action="click", time=time, x=100 + 50 * number, y=200, **seen))
    size = {"width": WIDTH, "height": HEIGHT, "duration": 10}
    source = Source(name=name, key=content_key(video), **size, pointer_seen=1)
    return compose(Guide(title="A clock", video=source, steps=steps, folder=folder / "guide")).save()
