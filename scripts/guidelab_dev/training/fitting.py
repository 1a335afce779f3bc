"""The training loop and the export that the networks share."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path

import torch

from guidelab.core.inference import openvino_core
from guidelab.core.progress import progress

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def quick_precision() -> torch.autocast:
    """Half precision, on the processors where it is faster."""
    return torch.autocast(DEVICE, torch.bfloat16, DEVICE == "cuda" or torch.cpu._is_avx512_bf16_supported())


def fit(
    network: torch.nn.Module, loss_of_batch: Callable[[], torch.Tensor], batches: int, rate: float
) -> list[float]:
    """Train the network in place, and return each batch's loss."""
    # Muon needs about half as many batches as AdamW, but suits only the matrices within a network.
    inner = [each for each in network.parameters() if each.ndim == 2 and min(each.shape) > 64]
    others = [each for each in network.parameters() if not any(each is matrix for matrix in inner)]
    optimisers: list[torch.optim.Optimizer] = [torch.optim.AdamW(others, rate, weight_decay=0.05, fused=True)]
    if inner:
        optimisers.append(torch.optim.Muon(inner, rate, 0.1, ns_steps=3, adjust_lr_fn="match_rms_adamw"))
    losses = []
    network.train()
    for batch in progress(range(batches), "Training"):
        network.zero_grad()
        (loss := loss_of_batch()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min((batch + 1) / 40, 1, 1.5 * (1 - batch / batches))
            optimiser.step()
        losses.append(loss.detach())
    network.eval()
    return torch.stack(losses).tolist()


def export(
    network: torch.nn.Module, example: Sequence[torch.Tensor], shapes: list[list[int]], path: Path
) -> None:
    """Save as OpenVINO's `.xml` and `.bin`, which run without PyTorch. In `shapes`, -1 is any size."""
    openvino_core()
    import openvino

    path.parent.mkdir(parents=True, exist_ok=True)
    network = deepcopy(network).cpu()
    openvino.save_model(openvino.convert_model(network, example_input=tuple(example), input=shapes), path)
