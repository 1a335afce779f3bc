"""What travels with the pointer: the halo or spotlight that recording tools draw around its tip."""

import numpy as np

from ..core.geometry import Box, Point

_REACH = 36  # pixels of the halved picture
_SMALLEST = 8  # a halo is wider than the pointer itself
_LEAP = 24  # after a move this long, the halo's whole leading edge shows as change
_FAINT = 4
_FAN = np.linspace(-0.9, 0.9, 11)[:, None]  # radians from the direction of the move


class Halo:
    """Learned from the video: how far ahead of the tip the picture changes nearly every time it lands."""

    def __init__(self) -> None:
        self._shares = np.zeros(_REACH)
        self._landings = 0

    def around(self, tip: Point) -> list[Box]:
        radius = np.flatnonzero(self._shares > 0.7).max(initial=0)
        # A picture that is being dragged changes as often, but has no edge.
        has_edge = _SMALLEST <= radius < _REACH - 3 and self._shares[radius + 3] < 0.4
        return [Box.at(tip).grown(2 * int(radius) + 6)] if has_edge and self._landings >= 4 else []

    def learn(self, change: np.ndarray, tip: Point, move: Point) -> None:
        """`change` is how much each pixel of the halved picture changed as the pointer made this move."""
        if np.hypot(*move) < _LEAP:
            return
        angles, radii = np.arctan2(move[1], move[0]) + _FAN, np.arange(_REACH)
        rows = np.clip(tip[1] / 2 + radii * np.sin(angles), 0, change.shape[0] - 1).astype(int)
        columns = np.clip(tip[0] / 2 + radii * np.cos(angles), 0, change.shape[1] - 1).astype(int)
        self._landings += 1
        changed = (change[rows, columns] > _FAINT).mean(axis=0)
        self._shares += (changed - self._shares) / min(self._landings, 16)
