"""What recorders, meetings and editors do to footage. Made-up and real recordings both go through it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random

import av
import cv2
import numpy as np

from guidelab.bench.footage.overlays import Presenter, lettering
from guidelab.bench.footage.props import sentence
from guidelab.bench.footage.sprites import draw
from guidelab.video.activity import RATE


@dataclass(frozen=True)
class Wear:
    """The default does nothing."""

    seed: int = 0
    speed: float = 1.0
    frame_rate: float = RATE
    freezes: float = 0.0  # in a second
    scale: float = 1.0
    gain: float = 1.0  # negative swaps light and dark
    quality: int = 0  # H.264's CRF; 0 is no compression
    presenter: bool = False
    captions: bool = False
    zooms: bool = False

    @classmethod
    def random(cls, seed: int, is_real: bool) -> "Wear":
        """A real recording is worn already, and gets another pace, size and tone to look new."""
        rng = Random(f"wear {seed}")
        meeting, share = rng.random() < 0.22, 0.5 if is_real else 1.0
        return cls(
            seed=seed,
            speed=rng.uniform(0.72, 1.3) if is_real else rng.choice([1, 1, 1, 1, 1, 1, 1.5]),
            frame_rate=rng.choice([4, 5, 7, 8, 10, 10, 12])
            if meeting or rng.random() < 0.35 * share
            else RATE,
            freezes=rng.choice([0.03, 0.1, 0.3]) * meeting * share,
            scale=rng.uniform(0.6, 1.25) if is_real else rng.choice([1, 1, 1, rng.uniform(0.6, 1)]),
            gain=rng.choice([1, 1, -1]) * rng.uniform(0.7, 1) if is_real else rng.choice([1, 0.86]),
            quality=rng.randint(24, 38) if meeting else rng.randint(18, 32) * (rng.random() < 0.35 * share),
            presenter=rng.random() < (0.5 if meeting else 0.06),
            captions=rng.random() < 0.08,
            zooms=rng.random() < 0.1,
        )

    def clock(self, duration: float) -> np.ndarray:
        """For each tick of the worn recording, the time in the original that it shows."""
        rng, times = Random(self.seed), (np.arange(int(duration / self.speed * RATE) + 1) + 0.25) / RATE
        if self.frame_rate < RATE:
            times = np.floor(times * self.frame_rate) / self.frame_rate
        for tick in range(len(times)):
            if rng.random() < self.freezes / RATE:
                times[tick : tick + round(RATE * rng.choice([0.2, 0.3, 0.5, 1.0]))] = times[tick]
        return np.maximum.accumulate(times) * self.speed

    def apply(self, pictures: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
        edited = self._edited(pictures)
        return _compressed(edited, self.quality, self.seed) if self.quality else edited

    def _edited(self, pictures: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
        rng, last = Random(self.seed), None
        presenter, corner = Presenter((160, 112), rng), (rng.random() < 0.5, rng.random() < 0.7)
        zoom, wanted, centre, caption = 1.0, 1.0, (0.5, 0.5), sentence(rng)
        for tick, original in enumerate(pictures):
            if self.zooms and rng.random() < 0.008:
                centre = (rng.random(), rng.random()) if zoom == 1 else centre
                wanted = 1.0 if wanted > 1 else rng.uniform(1.1, 1.25)
            moving, zoom = zoom != wanted, zoom + float(np.clip(wanted - zoom, -0.025, 0.025))
            if original is not last or moving:
                last, picture = original, self._framed(original, zoom, centre)
                if self.presenter and min(picture.shape) > 240:
                    inset = picture[:: -1 if corner[0] else 1, :: -1 if corner[1] else 1][:112, :160]
                    inset[:] = presenter.picture(tick / RATE)[..., 1]
                if self.captions:
                    caption = sentence(rng) if rng.random() < 0.03 else caption
                    draw(
                        picture[..., None], lettering(caption, 16), (picture.shape[1] // 2, len(picture) - 30)
                    )
            yield picture

    def _framed(self, picture: np.ndarray, zoom: float, centre: tuple[float, float]) -> np.ndarray:
        height, width = picture.shape
        left, top = (
            round(side * (1 - 1 / zoom) * at) for side, at in zip((width, height), centre, strict=True)
        )
        part = picture[top : top + round(height / zoom), left : left + round(width / zoom)]
        size = round(width * self.scale) // 2 * 2, round(height * self.scale) // 2 * 2
        picture = cv2.resize(part, size, interpolation=cv2.INTER_LINEAR)
        return (
            picture
            if self.gain == 1
            else cv2.convertScaleAbs(picture, None, self.gain, 128 - 128 * self.gain)
        )


def _compressed(pictures: Iterator[np.ndarray], quality: int, seed: int) -> Iterator[np.ndarray]:
    """Through a real encoder, whose pictures flicker at each keyframe and sharpen after each change."""
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    interval = Random(seed).choice([15, 30, 75, 150])
    encoder.options = {"preset": "superfast", "tune": "zerolatency", "crf": str(quality), "g": str(interval)}
    encoder.time_base, encoder.pix_fmt, encoder.thread_count = Fraction(1, RATE), "gray", 1
    decoder.thread_count, last = 1, None
    for tick, picture in enumerate(pictures):
        if picture is not last:
            if last is None:
                encoder.height, encoder.width = picture.shape
            last, frame = picture, av.VideoFrame.from_ndarray(picture, "gray")
            frame.pts = tick
            (packet,) = encoder.encode(frame)
            plane = decoder.decode(packet)[0].planes[0]
            decoded = np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, plane.line_size)[
                :, : plane.width
            ]
        yield decoded
