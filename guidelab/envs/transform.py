"""Between the pixels of a picture and the coordinates that the pointer takes."""

from typing import NamedTuple

from ..core.geometry import Box, Point


class Transform(NamedTuple):
    """A picture of `size` shows the `area` of pointer space: this covers scaling, HiDPI and offsets."""

    size: tuple[int, int]
    area: Box

    def to_pointer(self, point: Point) -> Point:
        x = self.area.left + round(point[0] * self.area.width / self.size[0])
        y = self.area.top + round(point[1] * self.area.height / self.size[1])
        left, top, right, bottom = self.area
        return min(max(x, left), right - 1), min(max(y, top), bottom - 1)

    def to_picture(self, box: Box) -> Box:
        across, down = self.size[0] / self.area.width, self.size[1] / self.area.height
        left, top, right, bottom = box.moved(-self.area.left, -self.area.top)
        return Box(round(left * across), round(top * down), round(right * across), round(bottom * down))
