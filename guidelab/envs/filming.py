"""Writing a video as it happens, with the microphone's sound if wanted."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import av
import numpy as np

from ..core.errors import GuidelabError
from ..core.pictures import Picture

_SAMPLE_RATE = 16_000
_MILLISECONDS = Fraction(1, 1000)


class Film:
    """An MP4 that is written in fragments, so that what was recorded survives a crash."""

    def __init__(self, path: Path, size: tuple[int, int], title: str = "", has_sound: bool = False) -> None:
        self.width, self.height = (side - side % 2 for side in size)
        fragments = {"movflags": "empty_moov+default_base_moof", "frag_duration": "1000000"}
        fragments["flush_packets"] = "1"  # a still screen would take a minute to fill the buffer
        self._file = av.open(str(path), "w", "mp4", fragments)
        self._file.metadata["title"] = title
        settings = {"preset": "superfast", "tune": "zerolatency", "crf": "18"}
        shape: dict[str, Any] = {"width": self.width, "height": self.height, "pix_fmt": "yuv420p"}
        self._pictures: Any = self._file.add_stream("libx264", 30, settings, time_base=_MILLISECONDS, **shape)
        self._pictures.codec_context.time_base = _MILLISECONDS
        self._sound: Any = self._file.add_stream("aac", _SAMPLE_RATE, layout="mono") if has_sound else None
        self._samples = 0
        self._shown = -1

    def show(self, picture: Picture, time: float) -> None:
        frame = av.VideoFrame.from_ndarray(picture[: self.height, : self.width].copy(), "bgr24")
        self._shown = max(self._shown + 1, round(1000 * time)) if self._shown >= 0 else 0
        frame.pts, frame.time_base = self._shown, _MILLISECONDS
        self._file.mux(self._pictures.encode(frame))

    def sound(self, samples: bytes) -> None:
        """The next 16-bit samples from `microphone`."""
        frame = av.AudioFrame.from_ndarray(np.frombuffer(samples, np.int16)[None], "s16", "mono")
        frame.sample_rate, frame.pts = _SAMPLE_RATE, self._samples
        self._samples += frame.samples
        self._file.mux(self._sound.encode(frame))

    def close(self) -> None:
        for stream in filter(None, (self._pictures, self._sound)):
            self._file.mux(stream.encode())
        self._file.close()


@contextmanager
def microphone() -> Iterator[SimpleQueue[bytes]]:
    """The default one. Its samples gather in the queue."""
    try:
        import sounddevice
    except (ImportError, OSError):
        remedy = "Install guidelab's extra `voice`, and on Linux libportaudio2."
        raise GuidelabError("Recording your voice needs sounddevice", remedy, "os") from None
    heard: SimpleQueue[bytes] = SimpleQueue()
    try:
        stream = sounddevice.RawInputStream(
            _SAMPLE_RATE, channels=1, dtype="int16", callback=lambda samples, *_: heard.put(bytes(samples))
        )
    except sounddevice.PortAudioError as error:
        remedy = "Connect one, and allow your terminal to use it."
        raise GuidelabError(f"No microphone can be used: {error.args[0]}", remedy, "os") from None
    with stream:
        yield heard
