"""The cost of `guidelab learn`, as a ratio to decoding the same video in the same run."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import av

from ..core.errors import GuidelabError
from ..core.progress import progress
from ..core.records import Record

# The peak of the command's own process, whichever way it ends.
_MEASURED = """
import atexit, resource, sys
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr))
from guidelab.apps.cli import main
main()
"""


class Timing(Record):
    video: str
    decode: float  # seconds to decode every frame with PyAV, threads on
    learn: float  # seconds for the whole command, with empty caches
    again: float  # seconds for the same command a second time
    megabytes: int
    ratio: float

    def __str__(self) -> str:
        seconds = f"decode {self.decode} s, learn {self.learn} s, again {self.again} s"
        return f"{self.video}: {self.ratio}× ({seconds}), {self.megabytes} MB"


def benchmark(videos: Sequence[Path], repeats: int = 3) -> list[Timing]:
    """The median of so many runs, for each video."""
    timings = []
    for video in progress(videos, "Timing"):
        runs = [(_bare_decode(video), *_learn_twice(video)) for _ in range(repeats)]
        decode, learn, again, megabytes = (round(median(column), 2) for column in zip(*runs, strict=True))
        figures = {"decode": decode, "learn": learn, "again": again, "ratio": round(learn / decode, 1)}
        timings.append(Timing(video=video.name, megabytes=round(megabytes), **figures))
    return timings


def _bare_decode(video: Path) -> float:
    started = time.perf_counter()
    with av.open(str(video.absolute())) as container:
        container.streams.video[0].thread_type = "AUTO"
        for _ in container.decode(video=0):
            pass
    return time.perf_counter() - started


def _learn_twice(video: Path) -> tuple[float, float, float]:
    with TemporaryDirectory() as home:
        (first, megabytes), (second, _) = _learn(video, home), _learn(video, home)
    return first, second, megabytes


def _learn(video: Path, home: str) -> tuple[float, float]:
    command = [sys.executable, "-c", _MEASURED, "learn", str(video.absolute())]
    started = time.perf_counter()
    done = subprocess.run(command, env={**os.environ, "GUIDELAB_HOME": home}, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if done.returncode:
        raise GuidelabError(f"Learning {video} failed: {done.stderr[-400:]}")
    return seconds, int(done.stderr.split()[-1]) / (2**20 if sys.platform == "darwin" else 2**10)
