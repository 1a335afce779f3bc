"""Pictures of one monitor, on every system."""

import cv2
import mss
import numpy as np

from ..core.errors import GuidelabError
from ..core.geometry import Box
from ..core.pictures import Picture
from .interrupts import uninterrupted


class Monitor:
    """The part of a driver that sees. Monitors count from 1, and 0 is all of them together."""

    def __init__(self, camera: mss.MSS, number: int) -> None:
        self._camera, monitors = camera, camera.monitors
        if not 0 <= number < len(monitors):
            raise GuidelabError(f"There is no monitor {number}", f"Choose from 1 to {len(monitors) - 1}.")
        found = monitors[number]
        self.area = Box.sized(found["left"], found["top"], found["width"], found["height"])

    @uninterrupted()
    def capture(self) -> Picture:
        try:
            shot = self._camera.grab(self.area)
        except mss.ScreenShotError as failure:
            remedy = "Check that it is unlocked and that this program may record it."
            raise GuidelabError(f"Cannot capture the screen: {failure}", remedy, "os") from None
        return cv2.cvtColor(np.asarray(shot), cv2.COLOR_BGRA2BGR)

    def close(self) -> None:
        self._camera.close()
