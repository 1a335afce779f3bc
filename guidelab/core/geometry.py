"""Points and boxes, in the pixels of one picture."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[int, int]
Size = tuple[int, int]  # width and height


class Box(NamedTuple):
    """`right` and `bottom` lie just outside it, as in a slice."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, point: Point) -> "Box":
        """An empty box at a point, to be `grown`."""
        return cls(*point, *point)

    @classmethod
    def sized(cls, left: int, top: int, width: int, height: int) -> "Box":
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return max(0, self.right - self.left)

    @property
    def height(self) -> int:
        return max(0, self.bottom - self.top)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def slices(self) -> tuple[slice, slice]:
        """Index a picture with this to crop it; what lies outside the picture is left out."""
        return slice(max(0, self.top), max(0, self.bottom)), slice(max(0, self.left), max(0, self.right))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def grown(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def moved_into(self, frame: "Box") -> "Box":
        """Moved by the least that makes it lie inside a frame."""
        across = max(frame.left - self.left, min(0, frame.right - self.right))
        return self.moved(across, max(frame.top - self.top, min(0, frame.bottom - self.bottom)))

    def centred_on(self, point: Point) -> "Box":
        return Box.sized(point[0] - self.width // 2, point[1] - self.height // 2, self.width, self.height)

    def scaled(self, factor: float) -> "Box":
        return Box(*[round(side * factor) for side in self])

    def within(self, other: "Box") -> "Box":
        """The part that both share; its area is 0 if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(left, right), max(top, bottom))

    def overlap(self, other: "Box") -> float:
        """Intersection over union."""
        shared = self.within(other).area
        return shared / (self.area + other.area - shared) if shared else 0.0
