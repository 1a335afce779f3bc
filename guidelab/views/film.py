"""A guide's video as MP4 that browsers play. Every film keeps the times of the video itself."""

import json
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from io import BytesIO
from itertools import groupby
from math import inf
from pathlib import Path
from typing import cast

import av
import cv2
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

from ..core.pictures import STORED_SIDE, read_picture
from ..core.progress import progress
from ..core.secrets import MASK
from ..core.store import cached, content_key
from ..knowledge.guide import Guide, Step
from ..video.frames import Frame, Video, frames, frames_at, opened, start_time
from .figures import frame

Still = tuple[float, av.VideoFrame]  # a picture, and the second from which it is shown

_LEAD, _TAIL, _LONGEST = 1.0, 1.2, 10.0  # seconds: played before a step, after it, and of the step itself
_RATE = 6  # frames a second in a report
_SECTION, _MOST_SECTIONS = 60.0, 16  # the shortest section in seconds; each reads the file from its start
_SIDES = (1280, 640, 320, 160)  # of a report's film; the first at which the encoder can keep to its room
_NOISE = 10  # grey levels; a frame that differs by no more is left out
_TICK = Fraction(1, 1000)
_PLAYABLE = {".mp4": ("h264", "vp9", "av1"), ".m4v": ("h264",), ".webm": ("vp8", "vp9", "av1")}
# The encoder's settings: sharp and quick to seek in for the player, small and cheap to make for a report.
_SHARP = {"preset": "superfast", "crf": "20", "g": "60"}
_SMALL = {"preset": "ultrafast", "coder": "cabac", "crf": "40", "g": "400", "threads": "1"}


def span(step: Step) -> tuple[float, float]:
    """The seconds in which a step is seen to happen."""
    return max(0.0, step.time - _LEAD), min(step.end, step.time + _LONGEST) + _TAIL


def report_films(guide: Guide, video: Video | None, room: int) -> dict[int, bytes]:
    """Silent films of the steps, by the index of each one's first step, in `room` bytes together.

    Each covers a section of the video, so that a correction films only its own section again.
    A report is passed on, so the video's own packets will not do: they also show what lies between the steps.
    Only the guide's pictures have its secrets painted out, so with a secret they stand in for the video.
    """
    if guide.video.shows_secret or any(s.secret for s in guide.steps) or MASK in guide.model_dump_json():
        video = None
    length = max(_SECTION, guide.video.duration / _MOST_SECTIONS)
    if video and video.packet_starts.sum() < video.duration / length:
        length = inf  # with so few keyframes, each section would decode all that comes before it
    sections = [list(steps) for _, steps in groupby(guide.steps, lambda step: step.time // length)]
    films, first = {}, 0
    for steps in progress(sections, "Filming the steps"):
        films[first] = _film_of_steps(guide, steps, video, room // len(sections))
        first += len(steps)
    return films if any(films.values()) else {}


def slideshow(guide: Guide) -> bytes:
    """The pictures before and after each step, for a guide whose video is gone. Empty if it has none."""
    files = _slides(guide, guide.steps)
    length = max([guide.video.duration, *(span(step)[1] for step in guide.steps)])
    return _encoded(_read(files), _size(guide, STORED_SIDE), length, _SHARP) if files else b""


def whole_film(guide: Guide, video: Video, convert: bool = False) -> Path:
    """The video's own file if browsers show it as guidelab reads it, and else a silent copy that they do."""
    if not convert and _plays_as_it_is(video):
        return video.path

    def build(folder: Path) -> None:
        shown = progress(frames(video), "Converting the video", len(video.packet_times))
        stills = _changed((each.time, each) for each in shown)
        (folder / "film.mp4").write_bytes(_encoded(stills, _size(guide, STORED_SIDE), video.duration, _SHARP))

    return cached("films", 1, content_key(video.path), build) / "film.mp4"


def _film_of_steps(guide: Guide, steps: Sequence[Step], video: Video | None, room: int) -> bytes:
    """From the video, or else from the steps' pictures. Empty if there are none, or if no size fits."""
    ticks = [range(round(_RATE * start), round(_RATE * end) + 1) for start, end in map(span, steps)]
    times = sorted({tick / _RATE for some in ticks for tick in some})
    files = {} if video else _slides(guide, steps)
    # A third of the room may be spent at once, and the rest comes evenly. The encoder counts in bits.
    rate = max(1000, round(8 * 0.65 * room / (times[-1] - times[0])))
    options = _SMALL | {"bufsize": str(8 * room // 3), "maxrate": str(rate)}

    def build(folder: Path) -> None:
        for side in _SIDES:
            stills = _changed(frames_at(video, times)) if video else _read(files)
            film = _encoded(stills, _size(guide, side), times[-1], options)
            if len(film) <= room:
                break
        (folder / "film.mp4").write_bytes(film if len(film) <= room else b"")
        # Deleting a step drops the cached results whose JSON names its pictures or its text.
        shown = [(step.before, step.after, step.crop, step.text) for step in steps]
        (folder / "steps.json").write_text(json.dumps(shown, ensure_ascii=False), encoding="utf-8")

    if not (video or files):
        return b""
    source = content_key(video.path) if video else {time: content_key(file) for time, file in files.items()}
    return (cached("films", 3, [source, times, room], build) / "film.mp4").read_bytes()


def _slides(guide: Guide, steps: Sequence[Step]) -> dict[float, Path]:
    """The steps' pictures, by the second from which each is shown."""
    files: dict[float, Path] = {}
    shown_until = 0.0
    for step in steps:
        start = min(step.time, max(span(step)[0], shown_until))
        done = min(step.end, step.time + _LEAD) + 0.1
        sides = {start: step.before, done: step.after}
        files |= {round(time, 2): file for time, name in sides.items() if (file := guide.picture(name))}
        shown_until = done + _TAIL / 2
    return files


def _read(files: dict[float, Path]) -> Iterator[Still]:
    for time, file in sorted(files.items()):
        yield time, av.VideoFrame.from_ndarray(read_picture(file), "bgr24")


def _plays_as_it_is(video: Video) -> bool:
    if not (codecs := _PLAYABLE.get(video.path.suffix.lower())):
        return False
    with opened(video.path) as container:
        stream = container.streams.video[0]
        return (
            stream.codec.canonical_name in codecs
            and sorted((stream.width, stream.height)) == sorted((video.width, video.height))
            and abs(start_time(container)) < 0.01
        )


def _size(guide: Guide, side: int) -> tuple[int, int]:
    """The video's width and height, with at most this longer side. H.264 needs even sides."""
    whole = frame(guide)
    size = whole.scaled(min(1, side / max(whole.width, whole.height)) / 2)
    return 2 * max(1, size.width), 2 * max(1, size.height)


def _changed(shown: Iterable[tuple[float, Frame]]) -> Iterator[Still]:
    """The frames that differ from the one before, upright and in the video's size."""
    last = None
    for time, each in shown:
        raw = each.raw
        if raw.rotation or (raw.width, raw.height) != (each.video.width, each.video.height):
            raw = av.VideoFrame.from_ndarray(each.picture(), "bgr24")
        # A GIF's frames are compared as they come, since making them grey costs as much as encoding them.
        pixels = raw.to_ndarray() if raw.format.name == "bgra" else each.luma()
        if last is None or pixels.shape != last.shape or cv2.norm(pixels, last, cv2.NORM_INF) > _NOISE:
            yield time, raw
            last = pixels


def _encoded(stills: Iterable[Still], size: tuple[int, int], length: float, options: dict[str, str]) -> bytes:
    """MP4 in which each picture is held until the next: the first from 0, and the last until `length`."""
    file, ticks, scaler, raw = BytesIO(), -1, VideoReformatter(), None
    with av.open(file, "w", format="mp4") as container:
        stream = cast(av.VideoStream, container.add_stream("libx264", _RATE, {"bf": "0", **options}))
        (stream.width, stream.height), stream.pix_fmt = size, "yuv420p"
        stream.time_base = stream.codec_context.time_base = _TICK
        for time, still in stills:
            ticks = 0 if raw is None else max(ticks + 1, round(time / _TICK))
            raw = scaler.reformat(still, *size, "yuv420p", threads=1)
            raw.pts, raw.time_base = ticks, _TICK
            raw.pict_type = PictureType.NONE  # the source's keyframes are not ours
            container.mux(stream.encode(raw))
        assert raw
        raw.pts = max(ticks + 1, round(length / _TICK))
        container.mux([*stream.encode(raw), *stream.encode()])
    return file.getvalue()
