import json

import pytest

from guidelab.api.elements import elements
from guidelab.core.errors import GuidelabError
from guidelab.views.elements import overlay
from guidelab_dev.benchmarks.elements import benchmark
from tests.support.screens import window


def test_a_box_counts_only_if_it_holds_an_element(tmp_path):
    window().image.save(tmp_path / "shot.png")
    on_button, on_nothing = [510 / 640, 346 / 400, 90 / 640, 28 / 400], [0.05, 0.7, 0.1, 0.1]
    actions = [{"metadata": {"bboxes": [{"rel_bbox": on_button}, {"rel_bbox": on_nothing}]}}, {}]
    steps = [{"image": name, "ground_truth_actions": actions} for name in ("shot.png", "absent.png")]
    (tmp_path / "task.json").write_text(json.dumps({"steps": steps}))
    result = benchmark(tmp_path)
    assert (result.screenshots, result.boxes, result.held, result.matched) == (1, 2, 1, 1)
    assert result.missed == ("shot.png (32, 280, 96, 320)",)


def test_bad_input_is_named(tmp_path, tutorials):
    with pytest.raises(GuidelabError, match="no screenshots"):
        benchmark(tmp_path)
    with pytest.raises(GuidelabError, match="also give a time"):
        elements(tutorials["mousepad-save"])
    with pytest.raises(GuidelabError, match="no frame at 99"):
        elements(tutorials["mousepad-save"], 99)


def test_the_overlay_filters_and_keeps_screen_text_as_text():
    sketch = window()
    sketch.text(20, 300, "use <b>bold</b> here")
    controls, picture = overlay(elements(sketch.picture())).children
    assert "&lt;b&gt;" in picture.value
    assert "<b>" not in picture.value
    controls.children[-1].value = "cancel"
    assert picture.value.count("<rect") == 1
    next(tick for tick in controls.children if tick.description == "button").value = False
    assert "No elements" in picture.value
