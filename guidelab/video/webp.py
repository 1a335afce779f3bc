"""Animated WebP, which FFmpeg decodes only from version 9."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path

import av

from ..core.errors import GuidelabError
from ..core.store import cached, content_key

_UNTIMED = 100  # milliseconds for which browsers show a frame that names no time


def is_animated(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(21)
    return head[8:16] == b"WEBPVP8X" and any(flags & 2 for flags in head[20:])


def converted(path: Path, check_size: Callable[[int, int], None]) -> Path:
    """A lossless copy in the cache, which FFmpeg does decode. `check_size` may refuse it beforehand."""
    build = partial(_convert, path, check_size)
    return cached("webp", 1, content_key(path), build) / "a.mkv"


def _convert(path: Path, check_size: Callable[[int, int], None], folder: Path) -> None:
    from PIL import Image, ImageSequence

    try:
        with Image.open(path) as image, av.open(str(folder / "a.mkv"), "w") as container:
            check_size(*image.size)
            options = {"qp": "0", "preset": "ultrafast", "tune": "zerolatency"}  # a packet for each frame
            stream = container.add_stream("libx264rgb", 1000, options, pix_fmt="rgb24")
            stream.width, stream.height = image.size
            reached = 0
            for picture in ImageSequence.Iterator(image):
                frame = av.VideoFrame.from_image(picture)
                frame.pts, frame.time_base = reached, Fraction(1, 1000)
                [packet] = stream.encode(frame)
                packet.duration = picture.info["duration"] or _UNTIMED
                reached += packet.duration
                container.mux(packet)
    except (OSError, EOFError, Image.DecompressionBombError) as error:
        remedy = "Download or export it again."
        raise GuidelabError(f"Cannot read the video {path}: {error}", remedy) from None
