"""Frames of a video: upright, and at the times that a player shows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from ..core.errors import GuidelabError
from ..core.pictures import Picture
from ..core.store import LARGE, cached, file_key

MAX_SECONDS = 4 * 3600
MAX_PIXELS = 5120 * 2880
SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".gif", ".ogv"),
    *(".wmv", ".flv", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts", ".3gp"),
}
_ROUNDING = 1e-4
_LUMA_PLANES = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "yuva420p", "nv12"}
# Other codecs, GIF among them, may mark a frame as a start although it builds on the one before.
_TRUE_KEYFRAMES = {"h264", "hevc", "vp8", "vp9", "av1"}
_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}


@dataclass(frozen=True)
class Video:
    path: Path
    width: int
    height: int
    duration: float
    title: str
    has_sound: bool
    # Of each packet, in the file's order: when it is shown, and whether decoding can start from it.
    packet_times: np.ndarray = field(repr=False, compare=False)
    packet_starts: np.ndarray = field(repr=False, compare=False)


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
        # A recording of one window changes size with the window.
        size = self.video.width, self.video.height
        return array if array.shape[1::-1] == size else cv2.resize(array, size, interpolation=cv2.INTER_AREA)


def videos_in(*paths: Path) -> list[Path]:
    """The files named, and the videos in and below the folders named, leaving out hidden ones."""
    return [video for path in paths for video in (_videos_below(path) if path.is_dir() else [path])]


def _videos_below(folder: Path) -> list[Path]:
    named = (path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    videos = [path for path in named if not any(part[0] == "." for part in path.relative_to(folder).parts)]
    if not videos:
        raise GuidelabError(f"There are no videos in {folder}", "Give a folder of videos or GIFs.")
    return sorted(videos)


@contextmanager
def opened(path: Path) -> Iterator[InputContainer]:
    """The file as a container, with the decoder's failures as our errors."""
    if not path.is_file():
        raise GuidelabError(f"There is no file {path}", "Check the path.")
    try:
        # An absolute path is never taken for a protocol, and a playlist may not reach the network.
        options = {"protocol_whitelist": "file"}
        with av.open(str(path.absolute()), options=options, metadata_errors="replace") as container:
            yield container
    except av.FFmpegError as error:
        raise _unreadable(path, error.strerror or "the decoder failed") from None


def probe(path: Path) -> Video:
    """Read a video's facts, and refuse one that is unreadable, cut off or past the limits."""
    with opened(path) as container:
        if not container.streams.video or container.format.name == "tty":
            raise GuidelabError(f"{path} holds no video", "Give a video or a GIF.")
        stream = container.streams.video[0]
        if stream.width * stream.height > MAX_PIXELS:
            size = f"{stream.width}×{stream.height}"
            raise GuidelabError(f"{path} is {size}, past the limit of 5120×2880", "Scale it down first.")
        if (container.duration or 0) / av.time_base > MAX_SECONDS:
            raise _too_long(path)
        first = next(container.decode(stream), None)
        if first is None:
            raise _unreadable(path, "it has no frames")
        width, height = (first.height, first.width) if first.rotation % 180 else (first.width, first.height)
        title = {name.lower(): value for name, value in container.metadata.items()}.get("title", "").strip()
        has_sound = bool(container.streams.audio)
    times, starts, duration = _kept_index(path) if path.stat().st_size >= LARGE else _index(path)
    return Video(path, width, height, duration, title, has_sound, times, starts)


def _kept_index(path: Path) -> tuple[np.ndarray, np.ndarray, float]:
    folder = cached("packets", 1, file_key(path), lambda folder: np.savez(folder / "all.npz", *_index(path)))
    with np.load(folder / "all.npz") as stored:
        times, starts, duration = stored.values()
    return times, starts, float(duration)


def _index(path: Path) -> tuple[np.ndarray, np.ndarray, float]:
    """The packets' times and starts, and the true length, from a read that decodes nothing."""
    times, starts, reached = [], [], 0.0
    with opened(path) as container:
        stream, origin = container.streams.video[0], start_time(container)
        # All streams count towards the length: the sound may go on after the last frame.
        for packet in container.demux():
            if not packet.size:
                continue
            time = np.nan if packet.pts is None else packet.pts * float(packet.time_base or 0) - origin
            reached = max(reached, time + (packet.duration or 0) * float(packet.time_base or 0))
            if packet.stream is stream:
                times.append(time)
                starts.append(packet.is_keyframe and stream.codec.canonical_name in _TRUE_KEYFRAMES)
        if np.isnan(times).any():
            reached = len(times) / float(stream.guessed_rate or 25)
        declared = (container.duration or 0) / av.time_base
    # Some formats declare their length, others their last timestamp.
    slack = max(1.5, 0.01 * declared)
    if reached < declared - slack and abs(reached + origin - declared) > slack:
        raise _unreadable(path, f"it is cut off at {reached:.0f} s of {declared:.0f} s")
    if reached > MAX_SECONDS:
        raise _too_long(path)
    return np.array(times), np.array(starts, bool), reached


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
    if np.isnan(packets).any():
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
        stream, origin = container.streams.video[0], start_time(container)
        stream.thread_type = "AUTO"
        timed = not np.isnan(video.packet_times).any()  # a bare stream has only a rate
        period = video.duration / len(fed)
        for number, raw in enumerate(_raw_frames(container, shown, fed[: np.flatnonzero(fed)[-1] + 1])):
            time = raw.time - origin if timed and raw.pts is not None else number * period
            yield Frame(max(0.0, time), raw, video)


def _raw_frames(container: InputContainer, shown: np.ndarray, fed: np.ndarray) -> Iterator[av.VideoFrame]:
    stream = container.streams.video[0]
    packets = (packet for packet in container.demux(stream) if packet.size)
    for is_fed, is_shown, packet in zip(fed, shown, packets, strict=False):
        if is_fed:
            if stream.codec.canonical_name == "h264":
                stream.codec_context.skip_frame = "DEFAULT" if is_shown else "NONREF"
            yield from stream.decode(packet)
    end = av.Packet()
    assert stream.time_base
    end.time_base = stream.time_base  # the frames that the decoder still holds take theirs from it
    yield from stream.decode(end)


def start_time(container: InputContainer) -> float:
    """The timestamp that a player shows as 0:00."""
    return (container.start_time or 0) / av.time_base


def _unreadable(path: Path, cause: str) -> GuidelabError:
    return GuidelabError(f"Cannot read the video {path}: {cause}", "Download or export it again.")


def _too_long(path: Path) -> GuidelabError:
    return GuidelabError(
        f"{path} lasts more than the limit of {MAX_SECONDS // 3600} hours", "Split it first."
    )
