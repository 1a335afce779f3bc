"""Frames of a video: upright, and at the times that a player shows."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from ..core.errors import GuidelabError
from ..core.pictures import Picture
from ..core.store import cached, file_key
from . import webp

MAX_SECONDS = 4 * 3600
MAX_PIXELS = 7680 * 4320  # two 5K monitors fit
SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".gif", ".webp", ".ogv"),
    *(".wmv", ".flv", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts", ".3gp"),
}
_ROUNDING = 1e-4
_LUMA_PLANES = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "yuva420p", "nv12"}
# Other codecs, GIF among them, may mark a frame as a start although it builds on the one before.
_TRUE_KEYFRAMES = {"h264", "hevc", "vp8", "vp9", "av1"}
_SIZE_SAMPLES = 8
# From version 19, av reads any title and no longer has this option.
_ANY_TITLE: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}


@dataclass(frozen=True)
class Video:
    """The facts of a video file. `probe` reads them."""

    path: Path
    width: int
    height: int
    duration: float
    title: str
    chapters: tuple[tuple[float, str], ...]  # the second at which each starts, and its title
    has_sound: bool
    has_captions: bool
    is_cut: bool  # the file ends before the length that it declares
    is_timed: bool  # false for a bare stream, whose frames have no timestamps and only a rate
    # Of each packet, in the file's order: when it is shown, and whether decoding can start from it.
    packet_times: np.ndarray = field(repr=False, compare=False)
    packet_starts: np.ndarray = field(repr=False, compare=False)
    damage: set[float] = field(default_factory=set, compare=False)  # the times at which decoding has failed

    @property
    def notes(self) -> tuple[str, ...]:
        """What cannot be read. Damage in the middle is known only once the frames have been decoded."""
        name, notes = self.path.name, []
        if self.is_cut:
            notes.append(f"{name} is cut off after {self.duration:.0f} s, and only that part was read.")
        if (first := min(self.damage, default=self.duration)) < self.duration - 1:
            notes.append(f"{name} is damaged at {first:.0f} s, where steps may be missing.")
        return tuple(notes)


@dataclass(frozen=True)
class Frame:
    """A decoded frame. Turning it into an array is what costs, so that waits until it is asked for."""

    time: float
    raw: av.VideoFrame
    video: Video

    def picture(self) -> Picture:
        # A converter of its own: the one that a frame keeps crashes when two threads use it at once.
        converted = VideoReformatter().reformat(self.raw, format="bgr24", threads=1)
        return self._upright(converted.to_ndarray())

    def luma(self) -> np.ndarray:
        if self.raw.format.name not in _LUMA_PLANES:
            return cv2.cvtColor(self.picture(), cv2.COLOR_BGR2GRAY)
        plane = self.raw.planes[0]
        rows = np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, plane.line_size)
        return self._upright(rows[:, : plane.width])

    def _upright(self, array: np.ndarray) -> np.ndarray:
        if (turn := _TURNS.get(self.raw.rotation % 360)) is not None:
            array = cv2.rotate(array, turn)
        size = self.video.width, self.video.height
        return array if array.shape[1::-1] == size else _fitted(array, *size)


def _fitted(array: np.ndarray, width: int, height: int) -> np.ndarray:
    """A frame of another size: a stream's quality changed, or else the recorded window did."""
    across, down = width / array.shape[1], height / array.shape[0]
    if abs(across / down - 1) < 0.02:
        return cv2.resize(array, (width, height), interpolation=cv2.INTER_CUBIC)
    if (factor := min(across, down)) < 1:
        array = cv2.resize(array, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    below, right = height - array.shape[0], width - array.shape[1]
    return cv2.copyMakeBorder(array, 0, below, 0, right, cv2.BORDER_CONSTANT)


def videos_in(*paths: Path) -> list[Path]:
    """The files named, and the videos in and below the folders named, leaving out hidden ones."""
    return [video for path in paths for video in (_videos_below(path) if path.is_dir() else [path])]


def _videos_below(folder: Path) -> list[Path]:
    named = (path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    videos = [path for path in named if not any(part[0] == "." for part in path.relative_to(folder).parts)]
    videos = [path for path in videos if path.suffix.lower() != ".webp" or webp.is_animated(path)]
    if not videos:
        raise GuidelabError(f"There are no videos in {folder}", "Give a folder of videos or GIFs.")
    return sorted(videos)


@contextmanager
def opened(path: Path) -> Iterator[InputContainer]:
    """The file as a container, with the decoder's failures as our errors."""
    if not (path := path.expanduser()).is_file():
        raise GuidelabError(f"There is no file {path}", "Check the path.")
    source = webp.converted(path, partial(_check_limits, path)) if webp.is_animated(path) else path
    try:
        # An absolute path is never taken for a protocol, and a playlist may not reach the network.
        options = {"protocol_whitelist": "file"}
        with av.open(str(source.absolute()), options=options, **_ANY_TITLE) as container:
            yield container
    except av.FFmpegError as error:
        raise _unreadable(path, error.strerror or "the decoder failed") from None


def probe(path: Path) -> Video:
    """Read a video's facts, and refuse one that is unreadable or past the limits."""
    path = path.expanduser()
    with opened(path) as container:
        context = _picture_stream(container, path).codec_context
        _check_limits(path, context.width, context.height, (container.duration or 0) / av.time_base)
        tags = {name.lower(): value for name, value in container.metadata.items()}
        chapters = [
            (float(each["start"] * (each["time_base"] or 0)), each["metadata"].get("title", ""))
            for each in container.chapters()
        ]
        video = Video(
            path=path,
            title=tags.get("title", "").strip(),
            chapters=tuple(chapters),
            has_sound=bool(container.streams.audio),
            has_captions=bool(container.streams.subtitles),
            **cached_arrays("packets", 3, file_key(path), lambda: _index(container, path)),
        )
    _check_limits(path, video.width, video.height, video.duration)
    return video


def cached_arrays(
    stage: str, version: int, inputs: object, measure: Callable[[], dict[str, Any]]
) -> dict[str, Any]:
    """The named arrays and numbers that `measure` returns, kept in the cache as `cached` keeps a folder."""
    name = f"{stage}.npz"
    folder = cached(stage, version, inputs, lambda folder: np.savez(folder / name, **measure()))
    with np.load(folder / name) as stored:
        return {key: array if array.ndim else array.item() for key, array in stored.items()}


def _picture_stream(container: InputContainer, path: Path) -> av.VideoStream:
    """The first stream of moving pictures. The cover of an album is a video stream too."""
    for stream in container.streams.video:
        if container.format.name != "tty" and not stream.disposition & stream.disposition.attached_pic:
            if not stream.codec_context:
                raise _unreadable(path, "its codec is not known")
            return stream
    cause = "has sound but no picture" if container.streams.audio else "holds no video"
    raise GuidelabError(f"{path} {cause}", "Give a video or a GIF.")


def _check_limits(path: Path, width: int, height: int, seconds: float = 0) -> None:
    if width * height > MAX_PIXELS:
        cause = f"{path} is {width}×{height}, past the limit of 7680×4320"
        raise GuidelabError(cause, "Scale it down first.")
    if seconds > MAX_SECONDS:
        cause = f"{path} lasts more than the limit of {MAX_SECONDS // 3600} hours"
        raise GuidelabError(cause, "Split it first.")


def _index(container: InputContainer, path: Path) -> dict[str, Any]:
    """The fields of `Video` for which the whole file must be read, though next to nothing is decoded."""
    stream, origin = _picture_stream(container, path), start_time(container)
    times, keys, duration = [], [], 0.0
    # All streams count towards the length: the sound may go on after the last frame.
    for packet in packets_of(container):
        unit = float(packet.time_base or 0)
        time = np.nan if packet.pts is None else packet.pts * unit - origin
        duration = max(duration, time + (packet.duration or 0) * unit)
        if packet.stream is stream:
            times.append(time)
            keys.append(packet.is_keyframe)
    is_timed = not np.isnan(times).any()
    if not is_timed:
        duration = len(times) / float(stream.guessed_rate or 25)
        times = [number * (duration / len(times)) for number in range(len(times))]
    # Some formats declare their length, others their last timestamp.
    declared = (container.duration or 0) / av.time_base
    slack = max(1.5, 0.01 * declared)
    starts = np.array(keys, bool) & (stream.codec_context.codec.canonical_name in _TRUE_KEYFRAMES)
    width, height = _largest_size(path, starts)
    return {
        "width": width,
        "height": height,
        "duration": duration,
        "is_cut": duration < declared - slack and abs(duration + origin - declared) > slack,
        "is_timed": is_timed,
        "packet_times": times,
        "packet_starts": starts,
    }


def _largest_size(path: Path, starts: np.ndarray) -> tuple[int, int]:
    """The largest size among a few frames from all over the video: calls and streams often begin small."""
    keys, fed = np.flatnonzero(starts), np.zeros(len(starts), bool)
    fed[keys[np.linspace(0, len(keys) - 1, min(len(keys), _SIZE_SAMPLES)).astype(int)]] = True
    with opened(path) as container:
        stream = _picture_stream(container, path)
        first = islice(container.decode(stream), 1)
        raws = _raw_frames(container, stream, fed, fed, set()) if len(keys) else first
        sizes = [(raw.height, raw.width) if raw.rotation % 180 else (raw.width, raw.height) for raw in raws]
    if not sizes:
        raise _unreadable(path, "it has no frames")
    return max(sizes, key=lambda size: size[0] * size[1])


def packets_of(container: InputContainer, *streams: Any) -> Iterator[av.Packet]:
    """The packets that hold something, as far as the file can be read."""
    with suppress(av.InvalidDataError, av.EOFError):
        yield from (packet for packet in container.demux(*streams) if packet.size)


def frames(video: Video) -> Iterator[Frame]:
    """Every frame, in order."""
    everything = np.ones(len(video.packet_times), bool)
    return _decode(video, everything, everything)


def frames_at(video: Video, times: Iterable[float]) -> Iterator[tuple[float, Frame]]:
    """Each distinct time, in rising order, with the frame that is on screen then.

    Only those frames are decoded, and the ones that they build on.
    """
    wanted = sorted(set(times))
    done, shown = 0, None
    for frame in _decode(video, *_plan(video, wanted)) if wanted else ():
        while done < len(wanted) and frame.time > wanted[done] + _ROUNDING:
            yield wanted[done], shown or frame
            done += 1
        shown = frame
    if shown:
        yield from ((time, shown) for time in wanted[done:])


def _plan(video: Video, times: list[float]) -> tuple[np.ndarray, np.ndarray]:
    """Which packets are on screen at these times, and which the decoder must be given for them."""
    packets = video.packet_times
    if not video.is_timed:
        return np.ones(len(packets), bool), np.ones(len(packets), bool)
    order = np.argsort(packets, kind="stable")
    starts = np.flatnonzero(video.packet_starts)
    on_screen = order[np.maximum(np.searchsorted(packets[order], np.add(times, _ROUNDING), "right") - 1, 0)]
    firsts = np.r_[0, starts][np.searchsorted(packets[starts], packets[on_screen], "right")]
    shown, fed = np.zeros(len(packets), bool), np.zeros(len(packets), bool)
    shown[on_screen] = True
    for first, last in dict(zip(firsts, np.maximum.accumulate(on_screen), strict=True)).items():
        fed[first : last + 1] = True
    return shown, fed


def _decode(video: Video, shown: np.ndarray, fed: np.ndarray) -> Iterator[Frame]:
    with opened(video.path) as container:
        stream, origin = _picture_stream(container, video.path), start_time(container)
        stream.codec_context.thread_type = "AUTO"
        period = video.duration / len(fed)
        for number, raw in enumerate(_raw_frames(container, stream, shown, fed, video.damage)):
            time = raw.time - origin if video.is_timed and raw.pts is not None else number * period
            yield Frame(max(0.0, time), raw, video)


def _raw_frames(
    container: InputContainer, stream: av.VideoStream, shown: np.ndarray, fed: np.ndarray, damage: set[float]
) -> Iterator[av.VideoFrame]:
    """Decode the packets that are `fed`. A damaged one leaves the last frame standing, as in a player."""
    context = stream.codec_context
    is_h264 = context.codec.canonical_name == "h264"
    needed = fed[: np.flatnonzero(fed)[-1] + 1]
    for is_fed, is_shown, packet in zip(needed, shown, packets_of(container, stream), strict=False):
        if is_fed:
            if is_h264:
                context.skip_frame = "DEFAULT" if is_shown else "NONREF"
            try:
                yield from context.decode(packet)
            except av.InvalidDataError:
                damage.add(float((packet.pts or 0) * (packet.time_base or 0)) - start_time(container))
    end = av.Packet()
    assert stream.time_base
    end.time_base = stream.time_base  # the frames that the decoder still holds take theirs from it
    with suppress(av.InvalidDataError):
        yield from context.decode(end)


def start_time(container: InputContainer) -> float:
    """The timestamp that a player shows as 0:00."""
    return (container.start_time or 0) / av.time_base


def _unreadable(path: Path, cause: str) -> GuidelabError:
    return GuidelabError(f"Cannot read the video {path}: {cause}", "Download or export it again.")
