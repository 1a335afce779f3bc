import numpy as np
import pytest

from guidelab.knowledge.guide import Guide, Source, Step
from guidelab_dev.training.quality import report


def test_the_fit_finds_out_that_confidences_are_too_high():
    rng, guides = np.random.default_rng(0), []
    for number in range(30):
        odds = rng.normal(rng.normal(2, 1), 1, 60)
        steps = [Step(action="click", time=0, confidence=1 / (1 + np.exp(-each))) for each in odds]
        guide = Guide(title="a", video=Source(name=f"{number % 5}__a.mp4"), steps=steps)
        guides.append((guide, list(rng.random(60) < 1 / (1 + np.exp(1.5 - odds)))))
    found = report(guides)
    assert found["weights"] == pytest.approx((-1.5, 1, 0), abs=0.3)
    assert found["mean error"] < found["mean error of one figure for all"] / 2
