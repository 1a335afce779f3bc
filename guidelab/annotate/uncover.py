"""Pictures without the pointer, pieced together from the frames around an action."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np

from ..core.geometry import Box, Point
from ..core.pictures import Picture, bounds
from ..screen.ink import grey, outlines
from ..screen.layout import scale_of
from ..video.frames import Frame

_AURA = 56  # pixels from the tip that a pointer with its halo or its magnifier may cover
_SAME = 0.7  # likeness of outlines
Times = tuple[float, ...]


@dataclass
class Frames:
    """Frames by their times, and the pointer's box in those in which it is known."""

    frames: dict[float, Frame]
    pointers: dict[float, Box]
    _pictures: dict[float, Picture] = field(default_factory=dict)

    def picture(self, time: float) -> Picture:
        if time not in self._pictures:
            self._pictures[time] = self.frames[time].picture()
        return self._pictures[time]

    def bare(self, time: float, *lenders: float) -> Picture:
        """A frame with what its pointer hides taken from another, if one agrees with it around that place."""
        picture = self.picture(time)
        place = self._place(time)
        for lender in lenders if place.area else ():
            patch = self.picture(lender)[place.slices]
            unlike = cv2.absdiff(picture[place.slices], patch).max(axis=2) > 24
            if not place.within(self._place(lender)).area and _rim(unlike).mean() <= 0.1:
                return _patched(picture, place, patch)
        return picture

    def written(self, time: float, before: float, lender: float) -> Picture:
        """A frame after typing. A pointer that has rested on the line since `before` is painted out."""
        picture, place = self.bare(time, lender), self._place(time)
        if picture is not self.picture(time) or place.overlap(self._place(before)) < 0.7:
            return picture
        now, then = picture[place.slices], self.picture(before)[place.slices]
        inked = np.abs(now - np.median(_rim(now), axis=0)).max(axis=2) > 24
        stayed = inked & (cv2.absdiff(now, then).max(axis=2) < 24)
        return _patched(picture, place, cv2.inpaint(now, stayed.view(np.uint8), 1, cv2.INPAINT_TELEA))

    def showing(self, point: Point, time: float, clear: Times, earlier: Times) -> Iterator[Picture]:
        """Pictures of the label that is at a point at this time, those without the pointer first."""
        away = [other for other in earlier if self._has_come(point, time, other)]
        alike = {other for other in (*away, *clear) if self._likeness(point, time, other) > _SAME}
        yield from [self.picture(other) for other in away if other in alike][:1]
        yield from (self._beside(point, other, time) for other in clear if other in alike)
        # A magnifier or a halo around the pointer makes the same row look unlike itself.
        yield from [self.picture(other) for other in away if other not in alike][:1]
        yield self.picture(time)

    def unapproached(self, point: Point, target: Box, time: float, others: Times) -> Picture | None:
        """The same screen from before the pointer came to the target, if another frame shows it."""
        away = Box.around([target, Box.at(point)]).grown(30, 4)
        for other in (other for other in others if other < time):
            if not self._has_come(point, time, other) or self._likeness(point, time, other) <= _SAME:
                continue
            picture, place = self.picture(other), self._place(other)
            if place.area and place.grown(round(_AURA * scale_of(picture))).holds(point):
                picture = self.bare(other, time)  # so near, it would give the answer away
                if picture is self.picture(other):
                    continue
            if not place.within(away).area and self._is_same_screen(time, other):
                return picture
        return None

    def _has_come(self, point: Point, time: float, other: float) -> bool:
        """Whether an earlier frame has the same screen around a point, with the pointer not yet there."""
        now, then = self.picture(time), self.picture(other)
        reach = round(_AURA * scale_of(now))
        tip = Box.at(point).grown(reach // 4).within(bounds(now))
        if not tip.area or self._place(other).grown(4).holds(point):
            return False
        has_come = (cv2.absdiff(now[tip.slices], then[tip.slices]).max(axis=2) > 40).mean() > 0.03
        around = Box.at(point).grown(4 * reach, 2 * reach)
        return bool(has_come) and self._alike(around, time, other, Box.at(point).grown(reach)) > 0.8

    def _is_same_screen(self, time: float, other: float) -> bool:
        """Whether the outlines are the same all over, but for a pointer and the hints that it brings up."""
        now, then = (outlines(cv2.resize(self.picture(each), None, fx=0.5, fy=0.5)) for each in (time, other))
        differing = np.count_nonzero(cv2.absdiff(now, then) > 60)
        return bool(differing < 500 + 0.1 * np.count_nonzero(now > 60))

    def _beside(self, point: Point, time: float, lender: float) -> Picture:
        picture, place = self.bare(time, lender), self._place(time)
        if picture is self.picture(time) and place.area and not place.top + 3 <= point[1] < place.bottom - 3:
            # In the next row the pointer hides nothing that matters, but could be read as part of the label.
            place = place._replace(top=place.top + 2, bottom=place.bottom - 2)
            return _patched(picture, place, np.median(_rim(picture[place.slices]), axis=0))
        return picture

    def _likeness(self, point: Point, time: float, other: float) -> float:
        """How alike two frames are along the row of a point, from 0 to 1."""
        reach = max(8, self.pointers[time].height // 3) if time in self.pointers else 8
        return self._alike(Box.at(point).grown(10 * reach, reach), time, other)

    def _alike(self, area: Box, time: float, other: float, *ignored: Box) -> float:
        """How far the same outlines run through an area of two frames, whatever their colours."""
        area = area.within(bounds(self.picture(time)))
        if not area.area:
            return 0.0
        edges = []
        for picture in self.picture(time), self.picture(other):
            outline = np.abs(cv2.Sobel(grey(picture[area.slices]), cv2.CV_32F, 1, 0)).clip(4, 100)
            for place in self._place(time), self._place(other), *ignored:
                outline[place.moved(-area.left, -area.top).slices] = 0
            edges.append(outline / (np.linalg.norm(outline) + 1))
        return float((edges[0] * edges[1]).sum())

    def _place(self, time: float) -> Box:
        video = self.frames[time].video
        pointer = self.pointers[time].grown(3) if time in self.pointers else Box(0, 0, 0, 0)
        return pointer.within(Box(0, 0, video.width, video.height))


def _rim(patch: np.ndarray) -> np.ndarray:
    return np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])


def _patched(picture: Picture, place: Box, patch: np.ndarray) -> Picture:
    picture = picture.copy()
    picture[place.slices] = patch
    return picture
