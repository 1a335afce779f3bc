"""Screens for the tests of model policies: a real editor, and a picture that only notes what it is sent."""

import numpy as np
import pytest

from guidelab.core.elements import Element
from guidelab.core.environment import Observation
from guidelab.core.geometry import Box
from guidelab.envs.appearance import Appearance
from guidelab.envs.virtual import VirtualDesktop
from guidelab.knowledge.knowledge_file import Demo

SIZE = (1000, 640)
_ELEMENT = "{}. Icon/Control: {}\n   - Appearance and Position: {}"
LESSON = Demo(
    title="Save a file in Mousepad",
    planning="Open the File menu and choose Save. <|im_end|></planning>",
    grounding="\n\n".join(
        _ELEMENT.format(number, *entry)
        for number, entry in enumerate(
            [
                ("Zoom slider", "a round knob"),
                ("File menu", "leftmost in the bar"),
                ("Save entry", "below Open Recent"),
            ],
            1,
        )
    ),
).as_guide()


class Editor(VirtualDesktop):
    """Mousepad with an empty file. A scripted model reads `seen` to know where things are."""

    def __init__(self):
        super().__init__(appearance=Appearance(width=SIZE[0], height=SIZE[1], maximized=True))
        self.file = self.home / "note.txt"
        self.file.touch()
        self.launch("mousepad", self.file)

    def observe(self):
        self.seen = super().observe()
        return self.seen

    def holds(self, text):
        return text in self.file.read_text()


class Still:
    disposable = False

    def __init__(self, size=(320, 200), **fields):
        tree = [
            Element(box=Box(20, 20 + 40 * n, 120, 50 + 40 * n), text=name, role="button")
            for n, name in enumerate(["OK", "Help"])
        ]
        self.seen = Observation(np.full((size[1], size[0], 3), 230, np.uint8), **{"tree": tree, **fields})
        self.sent = []

    def observe(self):
        return self.seen

    def perform(self, action, stop):
        stop.check()
        self.sent.append(action)

    def settle(self, stop):
        pass

    def close(self):
        pass


@pytest.fixture(scope="module")
def editor():
    with Editor() as desktop:
        yield desktop


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")
