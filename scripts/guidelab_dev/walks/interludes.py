"""Videos in which nothing is done: slides, a presenter, and still or drifting screenshots."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random

import cv2
import numpy as np

from guidelab.bench.footage import props, sprites
from guidelab.bench.footage.encoding import Encoding, VideoWriter
from guidelab.bench.footage.overlays import Presenter, layered, lettering, slide
from guidelab.bench.footage.rendering import write_labels
from guidelab.bench.footage.take import LOG, Playback, Take
from guidelab.core.geometry import Point
from guidelab.core.input_log import InputLog
from guidelab.core.pictures import Picture

_SIZE = _WIDTH, _HEIGHT = 1280, 720
Shot = Callable[[float], Picture]  # the picture at so many seconds into a shot


def render_interlude(takes: Sequence[Path], out: Path, seed: int, seconds: float = 30) -> Path:
    """Write an `.mp4` whose truth has no actions. Its screenshots come from these takes."""
    rng = Random(f"interlude-{seed}")
    encoding = Encoding(fps=rng.choice([5, 8, 10]), crf=rng.randint(22, 32))
    kinds = rng.choice(
        [["slide"], ["slide", "slide", "presenter", "still", "drift", "black"], ["drift", "still"]]
    )
    pointer = _wanderer(rng, seconds) if rng.random() < 0.4 else None
    arrow, fade = sprites.random_look(rng)["arrow"], rng.choice([0, 0, 0.4, 0.8])
    video, track = out.with_suffix(".mp4"), []
    video.parent.mkdir(parents=True, exist_ok=True)
    picture, end = np.zeros((_HEIGHT, _WIDTH, 3), np.uint8), 0.0
    with closing(VideoWriter(video, _SIZE, encoding)) as writer:
        for index in range(int(seconds * encoding.fps)):
            if (time := index / encoding.fps) >= end:
                shot, last = _shot(rng.choice(kinds), takes, rng), picture
                start, end = time, time + rng.uniform(3, 9)
            picture = shot(time - start)
            if time - start < fade:
                picture = cv2.addWeighted(picture, (time - start) / fade, last, 1 - (time - start) / fade, 0)
            tip = pointer(time) if pointer else None
            writer.write(index, layered(picture, [(arrow, tip)] if tip else []))
            track.append([round(time, 3), *((*tip, "arrow") if tip else (None, None, None))])
    made = {"preset": "interlude", "encoding": encoding, "pointer": "drawn" if pointer else "none"}
    write_labels(
        video,
        track,
        InputLog(app="slides", width=_WIDTH, height=_HEIGHT, duration=seconds, actions=(), made=made),
    )
    return video


def _shot(kind: str, takes: Sequence[Path], rng: Random) -> Shot:
    black = np.zeros((_HEIGHT, _WIDTH, 3), np.uint8)
    if kind == "black":
        return lambda _: black
    if kind == "presenter":
        return Presenter(_SIZE, rng).picture
    if kind == "slide":
        backdrop, title, *points = slide(_SIZE, rng)
        gap, paper = rng.uniform(0.8, 2), rng.random() < 0.3
        titles = [(lettering(props.phrase(rng, 4).title(), 60, opacity=0), title[1]) for _ in range(9)]
        changes_title = rng.random() < 0.4

        def page(since: float) -> Picture:
            step = int(since / gap)
            layers = [titles[step % 9], *points] if changes_title else [title, *points[:step]]
            picture = layered(black, [backdrop, *layers])
            return 255 - picture if paper else picture

        return page
    folder = rng.choice(takes)
    replay = Playback(folder, Take.read(folder / LOG))
    replay.advance(rng.uniform(0, 30))
    still = cv2.resize(replay.picture, _SIZE, interpolation=cv2.INTER_AREA)
    if kind == "still":
        return lambda _: still
    centre, zoom, pan = (
        (rng.uniform(0, _WIDTH), rng.uniform(0, _HEIGHT)),
        rng.uniform(0, 0.08),
        rng.uniform(-25, 25),
    )

    def drift(since: float) -> Picture:
        matrix = cv2.getRotationMatrix2D(centre, 0, 1.2 + zoom * since)
        matrix[0, 2] += pan * since
        return cv2.warpAffine(still, matrix, _SIZE)

    return drift


def _wanderer(rng: Random, seconds: float) -> Callable[[float], Point]:
    """A pointer that rests, and now and then goes elsewhere."""
    longest_rest, time, stops = rng.choice([1.5, 4, seconds * 9]), 0.0, []
    while time < seconds:
        x, y = rng.randrange(40, _WIDTH - 40), rng.randrange(40, _HEIGHT - 40)
        stops += [(time, x, y), (time := time + rng.uniform(0.2, longest_rest), x, y)]
        time += rng.uniform(0.3, 1.2)
    times, xs, ys = zip(*stops, strict=True)
    return lambda at: (int(np.interp(at, times, xs)), int(np.interp(at, times, ys)))
