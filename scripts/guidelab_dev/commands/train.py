"""`guidelab bench train`."""

from importlib.util import find_spec
from pathlib import Path

from guidelab.apps.flags import Json
from guidelab.apps.output import say_result
from guidelab.core.errors import GuidelabError


def command(
    *paths: Path, out: Path, seed: int = 0, folds: int = 0, pointer_batches: int = 0, json: Json = False
) -> None:
    """Train the step networks on simulations and on labelled recordings. It needs the extra `train`.

    Args:
        paths: Videos, or folders of them, each with NAME.truth.json beside it.
        out: The folder for the networks. Name it in GUIDELAB_NETWORKS to use them.
        seed: It fixes the simulations, the variants and the order of training.
        folds: Also score each of so many folds of sources with networks that never saw it.
        pointer_batches: Also train the pointer network, for so many batches.
    """
    if not find_spec("torch"):
        raise GuidelabError("Training needs PyTorch", "Install guidelab's extra `train`.", "os")
    from guidelab.apps.score_table import score_table
    from guidelab.bench.steps import logged_videos

    from ..training.retrain import Effort, retrain

    training = retrain(logged_videos(paths), out, seed, folds, Effort(pointer_batches=pointer_batches))
    scores = score_table(training.held_out) if training.held_out else ()
    say_result(training, *scores, f"The networks are in {out}", json=json)
