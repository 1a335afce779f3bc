import json
from itertools import pairwise

import numpy as np
import pytest

from guidelab.annotate.decide import KINDS, Calibration, Event
from guidelab.core.inference import SHIPPED
from guidelab_dev.training.calibration import calibrated
from guidelab_dev.training.examples import recorded
from guidelab_dev.training.retrain import folds_of
from guidelab_dev.training.scenes import recorded_grounds, simulated_grounds
from guidelab_dev.training.simulation.person import Person
from tests.support.notebooks import run_notebook
from tests.support.screencast import CLICK, WIDTH, write_video

A_CLICK = {"action": "click", "x": CLICK[0], "y": CLICK[1], "target": "View", "time": 1.95, "end": 2.0}


def logged(video, count=1):
    video.with_suffix(".truth.json").write_text(json.dumps({"width": WIDTH, "actions": [A_CLICK] * count}))
    return video


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    """Two sources, in each of which one menu is opened."""
    folder = tmp_path_factory.mktemp("recordings")
    return [logged(write_video(folder / f"{source}__menu.mp4")) for source in ("one", "two")]


def test_wear_keeps_each_click_with_its_effect(videos):
    examples = [recorded(videos[0], seed) for seed in range(8)]
    assert len({len(example.targets) for example in examples}) > 2
    for example in examples:
        click = example.targets[:, 1].argmax()
        assert example.targets[:, 1].sum() == pytest.approx(1)
        assert example.evidence.slots[click : click + 5].any()


def test_simulated_people_do_every_kind_of_input_one_at_a_time():
    kinds = set()
    for seed in range(25):
        person = Person(seed)
        assert len(list(person.film(range(0, 30, 3)))) == 10
        actions = person.actions()
        assert all(one.time <= later.time for one, later in pairwise(actions))
        kinds |= {action.action for action in actions}
    assert kinds == set(KINDS)


def test_a_seed_gives_the_same_simulation():
    one, again, other = (next(Person(seed).film([8])) for seed in (3, 3, 4))
    assert np.array_equal(one, again)
    assert not np.array_equal(one, other)


def test_a_source_is_never_split_between_folds(tmp_path):
    sizes = {"a__1": 5, "a-more__2": 5, "b__1": 6, "c__1": 3}
    folds = folds_of([logged(tmp_path / f"{name}.mp4", count) for name, count in sizes.items()], 2)
    assert list(folds.values()) == [0, 0, 1, 1]


def test_calibration_brings_a_boastful_kind_down_to_its_record():
    click, key = Event("click", 0, 1, 0.95), Event("key", 0, 1, 0.95)
    clicks, keys = Calibration.features([click, key])
    fitted = calibrated([(clicks, n % 20 > 0) for n in range(400)] + [(keys, n % 2 > 0) for n in range(400)])
    assert [event.confidence for event in fitted.applied([click, key])] == pytest.approx(
        [0.95, 0.5], abs=0.02
    )


def test_the_notebook_trains_networks_that_work_on_a_source_left_out(videos, tmp_path):
    effort = {"simulations": 2, "variants": 0, "first_batches": 2, "second_batches": 45}
    check = "assert (accuracy.pooled.true, accuracy.pooled.f1) == (2, 1.0), accuracy"
    run_notebook("09_training", tmp_path, check, recordings=str(videos[0].parent), folds=2, **effort)
    assert (tmp_path / "networks/steps.bin").read_bytes() != (SHIPPED / "steps.bin").read_bytes()


def test_the_pointer_network_learns_and_a_seed_repeats(videos, tmp_path):
    from guidelab_dev.training import pointer

    grounds = np.stack(recorded_grounds(videos[0]) + simulated_grounds(0))
    (network, losses), (_, again) = (pointer.train(grounds, 10, seed=1) for _ in range(2))
    assert losses == again
    assert np.mean(losses[-3:]) < np.mean(losses[:3])
    pointer.save(network, tmp_path)
    assert (tmp_path / "pointer.bin").stat().st_size == (SHIPPED / "pointer.bin").stat().st_size
