"""`guidelab bench train`."""

from pathlib import Path

from guidelab.apps.commands.bench import HEADING, say_totals
from guidelab.apps.output import say, say_json


def command(
    *paths: Path, out: Path, seed: int = 0, folds: int = 0, pointer_batches: int = 0, json: bool = False
) -> None:
    """Train the step networks on simulations and on labelled recordings. It needs the extra `train`.

    Args:
        paths: Videos, or folders of them, each with NAME.truth.json beside it.
        out: The folder for the networks. Name it in GUIDELAB_NETWORKS to use them.
        seed: It fixes the simulations, the variants and the order of training.
        folds: Also score each of so many folds of sources with networks that never saw it.
        pointer_batches: Also train the pointer network, for so many batches.
        json: Print the result as JSON.
    """
    from guidelab.bench.steps import logged_videos

    from ..training.retrain import Effort, retrain

    training = retrain(logged_videos(paths), out, seed, folds, Effort(pointer_batches=pointer_batches))
    if json:
        say_json(training)
        return
    if training.held_out:
        say(HEADING)
        say_totals(training.held_out)
    say(f"The networks are in {out}")
