"""What the video works on and types is an example. The follower decides here on screens that stand still."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from guidelab.agents.modelless.follow import Follower
from guidelab.agents.policy import Briefing
from guidelab.core.elements import Element
from guidelab.core.environment import Observation, Window
from guidelab.core.geometry import Box
from guidelab.knowledge.guide import Guide, Source, Step

TABLES = [("drafts", "list item"), ("imports", "list item"), ("Delete Table", "button")]


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setenv("GUIDELAB_EMBEDDINGS", "none")


def screen(*controls, focus=""):
    tree = [
        Element(box=Box(20, 40 + 30 * row, 200, 64 + 30 * row), text=text, role=role, source="tree")
        for row, (text, role) in enumerate(controls)
    ]
    tree = [element.replace(focused=element.text == focus) for element in tree]
    return Observation(np.full((400, 600, 3), 255, np.uint8), tree, [Window(Box(0, 0, 600, 400), "App")])


def click(target, effect):
    return {"action": "click", "x": 50, "y": 200, "target": target, "effect": effect}


def follow(instruction, title, steps, seen):
    """What is clicked and typed, and how the episode ends."""
    steps = [Step(time=3 * at, end=3 * at + 1, **step) for at, step in enumerate(steps)]
    follower = Follower(Briefing(instruction, [Guide(title=title, video=Source(name="v"), steps=steps)]))
    done = []
    while not {"done", "fail"} & set(done):
        actions = follower.decide(seen, [SimpleNamespace(changed=True)]).actions
        done += [action.target or action.text or action.keys or action.action for action in actions]
    return [each for each in done if each != "wait"]


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("Delete the imports table", ["imports", "Delete Table", "done"]),
        ("Delete the drafts table", ["drafts", "Delete Table", "done"]),
        ("Delete the oldest table", ["drafts", "fail"]),
    ],
)
def test_only_the_thing_that_is_named_is_deleted(instruction, expected):
    steps = [click("drafts", "item selected"), click("Delete Table", "content changed")]
    assert follow(instruction, "Delete a table", steps, screen(*TABLES)) == expected


def test_the_videos_own_text_stands_in_for_no_missing_value():
    steps = [{"action": "type", "text": "butter"}, {"action": "type", "text": "margarine"}]
    done = follow('Replace the word "larger"', "Replace a word", steps, screen(("Page", "document")))
    assert "larger" in done and "margarine" not in done and done[-1] == "fail"


def test_text_for_a_dialog_that_did_not_open_stays_out_of_the_document():
    steps = [click("Export...", "dialog opened"), {"action": "type", "text": "trip.html"}]
    seen = screen(("Export...", "button"), ("Page", "document"), focus="Page")
    assert follow("Export it as minutes.html", "Export a page", steps, seen) == ["Export...", "fail"]


def test_a_column_is_reached_by_its_letter():
    steps = [{"action": "type", "text": "C1"}, click("Widen", "content changed")]
    seen = screen(("Name Box", "combo box"), ("Widen", "button"), focus="Name Box")
    seen = replace(seen, tree=[seen.tree[0].replace(value="A1"), seen.tree[1]])
    done = follow("Widen column B", "Widen a column", steps, seen)
    assert done[:2] == ["ctrl+a", "B1"]
