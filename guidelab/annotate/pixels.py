"""The `pixels` annotator: a video's steps from its frames alone, with no language model."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from ..core.inference import bundled_network, network_key, openvino_core
from ..core.narration import Narration
from ..core.records import Record
from ..core.store import cached, content_key
from ..knowledge.guide import Guide, Source
from ..knowledge.repair import repair
from ..screen.ocr import warm_up
from ..screen.scripts import UNREAD
from ..video.activity import Activity, activity_key, activity_of
from ..video.frames import Video
from ..video.narration import forget
from .decide import Calibration, believe, decide
from .evidence import gather
from .hints import with_hints
from .moments import Moment, locate
from .reading import VideoReading, read_moments
from .submenus import with_submenus

LEAST_CONFIDENCE = 0.4
_FORMAT = 12
_TIMELINE_SLICES = 600


class _Learned(Record):
    """What the cache keeps of a video. It is kept by its content, so nothing here may hang on its name."""

    reading: VideoReading
    activity: tuple[float, ...]
    frame_rate: float
    pointer_seen: float
    damage: tuple[float, ...]


def annotate(video: Video, narration: Narration, least: float = LEAST_CONFIDENCE) -> Guide:
    """The guide of a video, not yet composed. Its pictures lie in the cache until it is saved."""

    def build(folder: Path) -> None:
        _learn(video, narration, least, folder).write(folder / "steps.json")

    networks = [*activity_key(video), network_key("steps"), Calibration.in_use()]
    folder = cached("steps", _FORMAT, [networks, narration, least], build)
    learned = _Learned.read(folder / "steps.json")
    video.damage.update(learned.damage)
    blank = blank_guide(video, narration)
    source = blank.video.replace(frame_rate=learned.frame_rate, pointer_seen=learned.pointer_seen)
    return with_reading(blank.replace(video=source, activity=learned.activity), learned.reading, folder)


def blank_guide(video: Video, narration: Narration) -> Guide:
    """The guide of a video, as yet without steps."""
    source = Source(
        name=video.path.name,
        key=content_key(video.path),
        width=video.width,
        height=video.height,
        duration=round(video.duration, 2),
    )
    return Guide(title=video.title or video.path.stem, video=source, narration=narration)


def with_reading(blank: Guide, reading: VideoReading, folder: Path) -> Guide:
    """The guide with the steps that were read, whose pictures lie in the folder."""
    forget(blank.narration, reading.narration)
    return blank.replace(
        video=blank.video.replace(shows_secret=reading.shows_secret, unread_script=reading.unread_script),
        steps=reading.steps,
        narration=reading.narration,
        notes=(*blank.notes, UNREAD) if reading.unread_script else blank.notes,
        folder=folder,
    )


def _learn(video: Video, narration: Narration, least: float, folder: Path) -> _Learned:
    with ThreadPoolExecutor(1) as pool:  # the later networks load while the frames are watched
        openvino_core()  # first, so that the two threads share one
        pool.submit(bundled_network, "steps")
        pool.submit(warm_up)
        activity = activity_of(video)
    reading = read_moments(video, find_moments(activity, narration, least), narration, folder)
    ticks = len(activity.times)
    slices = np.linspace(0, ticks, min(_TIMELINE_SLICES, ticks), endpoint=False).astype(int)
    return _Learned(
        reading=reading.replace(steps=repair(reading.steps)),
        activity=np.maximum.reduceat(activity.changed_share(), slices).round(5).tolist(),
        frame_rate=round(activity.frame_rate(), 1),
        pointer_seen=round(float(activity.track.seen.mean()), 2),
        damage=tuple(sorted(video.damage)),
    )


def find_moments(activity: Activity, narration: Narration, least: float = LEAST_CONFIDENCE) -> list[Moment]:
    """When and where something was done. This reads the record only, so it answers a slider at once."""
    activity = activity.foreground()
    evidence = gather(activity)
    events = with_submenus(decide(with_hints(believe(evidence), narration), least), activity)
    return locate(events, activity, evidence.marching)
