import numpy as np

from guidelab.annotate.submenus import _way
from guidelab.core.geometry import Box

MENU, SUBMENU, DEEPER = Box(0, 20, 200, 300), Box(200, 100, 400, 200), Box(400, 150, 600, 220)


def test_each_submenu_on_the_way_is_a_step():
    tips = np.repeat([(100, 110), (300, 160), (500, 170)], 20, axis=0)
    panels = [(10, SUBMENU), (30, DEEPER)]
    assert _way(MENU, (300, 160), panels, tips) == [12]
    assert _way(MENU, (500, 170), panels, tips) == [12, 32]
    assert _way(MENU, (500, 170), panels[1:], tips) == []
