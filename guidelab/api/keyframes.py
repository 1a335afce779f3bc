"""The frames that stand for a video."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, Literal, get_args

from pydantic import Field

from ..annotate.pixels import find_moments
from ..core.choices import check_choice
from ..core.pictures import Picture, encode, shrunk
from ..core.records import Record
from ..video.activity import activity_of
from ..video.frames import Video, frames_at, probe
from ..video.keyframes import even_times, mog2_times
from ..video.narration import narrate

KeyframeMethod = Literal["steps", "even", "mog2"]


class Keyframes(Record):
    view: ClassVar[str] = "keyframes"

    video: Path
    method: KeyframeMethod
    duration: float
    times: tuple[float, ...]
    thumbnails: tuple[bytes, ...] = Field(default=(), exclude=True, repr=False)

    def pictures(self) -> list[Picture]:
        """The frames at full size."""
        return [frame.picture() for _, frame in frames_at(probe(self.video), self.times)]

    def alone(self, times: list[float]) -> list[bool]:
        """For each of these moments, whether it is the only one between two neighbouring keyframes."""
        return alone(times, self.times)


def keyframes(
    video: str | Path, method: KeyframeMethod = "steps", count: int = 15, pixels: int = 10_000
) -> Keyframes:
    """Choose frames of a video.

    Args:
        video: Its path.
        method: "steps" for the picture before and after each action that is found. GUIDE's methods are
            "even", for `count` evenly spaced frames, and "mog2", for the start of each span of a caption
            in which at most `pixels` change.
    """
    check_choice("method", method, get_args(KeyframeMethod))
    source = probe(Path(video).expanduser())
    if method == "even":
        times = even_times(source, count)
    elif method == "mog2":
        times = mog2_times(source, narrate(source).cues, pixels)
    else:
        times = around_steps(source)
    shown = [(time, encode(shrunk(frame.picture(), 480), ".jpg")) for time, frame in frames_at(source, times)]
    return Keyframes(
        video=source.path.absolute(),
        method=method,
        duration=source.duration,
        times=tuple(time for time, _ in shown),
        thumbnails=tuple(thumbnail for _, thumbnail in shown),
    )


def around_steps(video: Video) -> list[float]:
    """The times of the pictures that `learn` keeps before and after each action."""
    moments = find_moments(activity_of(video), narrate(video))
    return sorted({time for moment in moments for time in (moment.before, moment.after)})


def alone(moments: Sequence[float], keyframes: Sequence[float]) -> list[bool]:
    """For each moment, whether it is the only one between two neighbouring keyframes."""
    gaps = [bisect_right(keyframes, moment) for moment in moments]
    crowd = Counter(gaps)
    return [0 < gap < len(keyframes) and crowd[gap] == 1 for gap in gaps]
