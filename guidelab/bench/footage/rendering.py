"""A take becomes a video, with its truth and the pointer's track carried through every edit."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np

from ...core.geometry import Box, Point
from ...core.input_log import Hover, InputLog, Logged
from ...core.pictures import Picture
from ...core.store import write_atomically
from . import props, sprites
from .camera import Camera
from .encoding import SUFFIXES, VideoWriter
from .overlays import Overlays, Placed, Presenter, disc, layered, slide
from .take import LOG, Playback, Take, change_times
from .timeline import TOO_FAST, Span, brisk_timeline, edited_timeline, plain_timeline
from .treatment import Preset, Treatment, choose

_FADE = 0.35  # seconds
Tip = tuple[int, int, str] | tuple[None, None, None]
_NO_TIP = (None, None, None)


def render(
    folder: Path, out: Path, preset: Preset = "clean", seed: int | str = 0, treatment: Treatment | None = None
) -> Path:
    """Write a video with NAME.pointer.json and NAME.truth.json beside it, and return its path.

    Its suffix is that of the codec. The clean preset gives `.mp4`, and keeps the take's times and pixels.
    """
    take, rng = Take.read(folder / LOG), Random(f"{preset}-{seed}")
    treatment = treatment or choose(take, preset, rng)
    cut = _Cut(folder, take, treatment, rng)
    encoding = treatment.encoding
    video = out.with_suffix(SUFFIXES[encoding.codec])
    video.parent.mkdir(parents=True, exist_ok=True)
    track, count = [], max(1, int(cut.timeline.duration * encoding.fps))
    with closing(VideoWriter(video, treatment.size, encoding)) as writer:
        for index in range(count):
            picture, tip = cut.frame(index / encoding.fps)
            if picture is not None or not encoding.skips_repeats or index == count - 1:
                writer.write(index, picture)
                track.append([round(index / encoding.fps, 3), *tip])
    truth = InputLog(
        app=take.app,
        title=take.title,
        width=treatment.size[0],
        height=treatment.size[1],
        duration=round(count / encoding.fps, 3),
        actions=tuple(cut.actions),
        hovers=tuple(hover for hover in map(cut.carry_hover, take.hovers) if hover),
        made={**(take.made or {}), "preset": preset, **treatment.model_dump(), "inserts": cut.inserts()},
    )
    write_labels(video, track, truth)
    return video


def write_labels(video: Path, track: list[list], truth: InputLog) -> None:
    write_atomically(video.with_suffix(".pointer.json"), json.dumps(track))
    truth.write(video.with_suffix(".truth.json"))  # last: it marks the video as whole


class _Cut:
    """One take under one treatment. Frames must be asked for in order."""

    def __init__(self, folder: Path, take: Take, treatment: Treatment, rng: Random) -> None:
        self.take, self.treatment, self.rng = take, treatment, rng
        if treatment.cuts:
            self.timeline = edited_timeline(take, rng)
        elif treatment.longest_rest:
            changes = [time + treatment.lag for time in change_times(folder)]
            self.timeline = brisk_timeline(take, changes, treatment.longest_rest, treatment.speed)
        else:
            self.timeline = plain_timeline(take, treatment.speed)
        self.camera, self.playback = Camera(take, treatment, rng), Playback(folder, take)
        self.actions = [self._carry(action) for action in take.actions]
        self.overlays = Overlays(treatment, self.actions, self.timeline.duration, rng)
        self.actions = [a.replace(unsure=True) if self._is_covered(a) else a for a in self.actions]
        look = sprites.random_look(rng, take.scale)
        self._sprite = cache(
            lambda shape, zoom: look[shape] if zoom == 1 else sprites.scaled(look[shape], zoom)
        )
        self._touch_dot = disc(rng.randint(10, 20), rng.choice([(255, 255, 255), (130, 130, 130)]), 170)
        self._stage = props.texture(rng, *treatment.size, rng.choice([0, 2])) * np.uint8(rng.random() < 0.6)
        self._view: Box | None = None
        self._placed: list[tuple[int, Point]] | None = None
        self._held: list[Placed] = []
        self._insert: tuple[Span, Presenter | list[Placed]] | None = None

    def inserts(self) -> list[tuple[float, float, str]]:
        timed = zip(self.timeline.starts, self.timeline.spans, strict=True)
        return [(round(at, 3), round(at + span.seconds, 3), span.insert) for at, span in timed if span.insert]

    def frame(self, time: float) -> tuple[Picture | None, Tip]:
        """The picture, or None if it is the same as the last, and the pointer on it."""
        span, since, take_time = self.timeline.at(time)
        view = self.camera.view(take_time)
        changed = any(box.within(view).area for box in self.playback.advance(take_time - self.treatment.lag))
        if changed or view != self._view:
            self.camera.shoot(self.playback.picture, view, self._stage)
            self._view, self._placed = view, None
        if span.insert:
            self._placed = None
            return self._insert_frame(span, since), _NO_TIP
        pointer, tip = self._pointer(take_time, view)
        point = pointer[0][1] if pointer else None
        layers = [*self.overlays.below_pointer(time, point), *pointer, *self.overlays.above_pointer(time)]
        placed = [(id(sprite), at) for sprite, at in layers]
        if point and self.overlays.inset.holds(point):
            tip = _NO_TIP
        if placed == self._placed:
            return None, tip
        self._placed, self._held = placed, layers  # held, so that no other sprite gets one of these ids
        return layered(self._stage, layers), tip

    def _pointer(self, time: float, view: Box) -> tuple[list[Placed], Tip]:
        point, shape = self.take.pointer(time)
        shape = self.take.pointer(time - self.treatment.lag)[1]
        if self.treatment.pointer == "touch":
            pressed = any(a.point and a.time <= time < a.end + 0.15 for a in self.take.actions)
            shape = "touch" if pressed else "hidden"
        elif self.treatment.hides_while_typing:
            typed = max((a.time for a in self.take.actions if a.text and a.time <= time), default=None)
            shape = "hidden" if typed is not None and self.take.pointer(typed)[0] == point else shape
        if shape == "hidden" or self.treatment.pointer == "none" or not view.holds(point):
            return [], _NO_TIP
        zoom, at = round(self.camera.window.width / view.width, 2), self.camera.place(point, view)
        return [(self._touch_dot if shape == "touch" else self._sprite(shape, zoom), at)], (*at, shape)

    def _insert_frame(self, span: Span, since: float) -> Picture:
        if not self._insert or self._insert[0] is not span:
            size = self.treatment.size
            self._insert = (
                span,
                slide(size, self.rng) if span.insert == "slide" else Presenter(size, self.rng),
            )
        content = self._insert[1]
        if isinstance(content, Presenter):
            return content.picture(since)
        picture = layered(self._stage, content[: 2 + int(since / 0.7)])
        share = min(1, (span.seconds - since) / _FADE, since / _FADE if span.start else 1)
        return picture if share == 1 else cv2.addWeighted(picture, share, self._stage, 1 - share, 0)

    def _carry(self, action: Logged) -> Logged:
        video_time, view = self.timeline.video_time, self.camera.view(action.time)
        changes: dict[str, object] = {"time": video_time(action.time), "end": video_time(action.end)}
        hidden = self.timeline.spans[self.timeline.span_of(action.time)].speed > TOO_FAST
        if action.point:
            changes["x"], changes["y"] = self.camera.place(action.point, view)
            hidden |= not view.holds(action.point)
        if action.to:
            changes["to"] = self.camera.place(action.to, self.camera.view(action.end))
        if action.effect is not None and action.changed:
            seen = action.changed.within(view)
            corners = self.camera.place(seen[:2], view), self.camera.place(seen[2:], view)
            changes["changed"] = Box(*corners[0], *corners[1]).within(self.camera.window)
            changes["effect"] = video_time(action.effect + self.treatment.lag)
            hidden |= seen.area < action.changed.area * (0.5 if action.text else 0.1)
        return action.replace(**changes, unsure=action.unsure or hidden or None)

    def _is_covered(self, action: Logged) -> bool:
        place = action.point or (action.changed and action.changed.centre)
        return bool(place and self.overlays.inset.holds(place))

    def carry_hover(self, hover: Hover) -> Hover | None:
        time, end = self.timeline.video_time(hover.time), self.timeline.video_time(hover.end)
        x, y = self.camera.place((hover.x, hover.y), self.camera.view(hover.time))
        return (
            hover.replace(x=x, y=y, time=time, end=end)
            if end > time and self.camera.window.holds((x, y))
            else None
        )
