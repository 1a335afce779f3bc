"""Where `refine` gets its frames: from the video or, if that is gone, from a guide's own pictures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2

from ...core.geometry import Box
from ...core.pictures import Picture, read_picture
from ...knowledge.guide import Guide, Step
from ...video.activity import Activity, activity_of
from ...video.frames import Video, frames_at
from ..logged import log_beside
from ..secrets import covered_frame
from .story import StoryMoment, moments_of


@dataclass(frozen=True)
class Footage:
    draft: Guide
    video: Video | None

    @cached_property
    def activity(self) -> Activity | None:
        return activity_of(self.video) if self.video else None

    @cached_property
    def is_logged(self) -> bool:
        """Whether the draft comes from an input log, so that a model may only word its steps."""
        return bool(self.video and log_beside(self.video.path))

    @cached_property
    def moments(self) -> list[StoryMoment]:
        if self.activity:
            return moments_of(self.activity, self.draft.steps)
        moments = []
        for index, step in enumerate(self.draft.steps):
            place: Box | None = step.box if step.action == "type" else step.changed
            after = step.end + 0.05
            moments.append(
                StoryMoment(step.time, step.end, step.time, after, (place,) if place else (), index)
            )
        return moments

    def frames(self, times: Iterable[float]) -> Iterator[tuple[float, Picture]]:
        """The frames at these times, with secrets covered. With no video, the nearest stored ones."""
        if self.video:
            for time, frame in frames_at(self.video, times):
                yield time, covered_frame(frame.picture(), time, self.draft)
            return
        stored = {
            time: file
            for moment, step in zip(self.moments, self.draft.steps, strict=True)
            for time, name in ((moment.after, step.after), (moment.before, step.before))
            if (file := self.draft.picture(name))
        }
        size = self.draft.video.width, self.draft.video.height
        for time in sorted(set(times)) if stored else ():
            yield time, cv2.resize(read_picture(stored[min(stored, key=lambda at: abs(at - time))]), size)


@dataclass(frozen=True)
class Stretch:
    """The part of a video that one request is about."""

    footage: Footage
    moments: Sequence[StoryMoment]
    start: float
    end: float

    @property
    def steps(self) -> list[Step]:
        return [self.footage.draft.steps[each.step] for each in self.moments if each.step is not None]
