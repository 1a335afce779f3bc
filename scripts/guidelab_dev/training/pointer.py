"""The network that finds the pointer, trained on real screens with pointers of many systems drawn in."""

import os
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.utils.data import DataLoader

from guidelab.video.pointer import BOX, FATE, FOUND, LOOK, LOOK_SIZE, SHAPE, STRIDE, TIP

from .fitting import DEVICE, export, fit, quick_precision
from .scenes import SIDE, Scenes


class PointerNetwork(nn.Sequential):
    def __init__(self) -> None:
        layers = [
            (2, 16, 5, 2),
            (16, 24, 3, 2),
            (24, 32, 3, 2),
            (32, 48, 3, 1),
            (48, 48, 3, 1),
            (48, 64, 1, 1),
        ]
        super().__init__(*(_layer(*layer) for layer in layers), nn.Conv2d(64, LOOK.stop, 1))
        nn.init.constant_(self[-1].bias[FOUND], -4)


def _layer(inputs: int, outputs: int, size: int, stride: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def train(grounds: np.ndarray, batches: int, seed: int) -> tuple[nn.Module, list[float]]:
    torch.manual_seed(seed)
    scenes = Scenes(grounds, batches, seed)
    loader = iter(DataLoader(scenes, batch_size=None, num_workers=min(os.cpu_count() or 1, batches // 50)))
    network = PointerNetwork()
    # One direction for each sprite, and a last one for whatever only resembles a pointer.
    network.register_parameter("looks", nn.Parameter(torch.randn(scenes.kinds + 1, LOOK_SIZE) * 0.1))
    network.to(DEVICE, memory_format=torch.channels_last)

    def loss_of_batch() -> torch.Tensor:
        pictures, pointers = (each.to(DEVICE).float() for each in next(loader))
        with quick_precision():
            features = nn.Sequential(*list(network)[:-1])(pictures.to(memory_format=torch.channels_last))
        return _loss(network[-1](features.float()), pointers, network.looks)

    return network, fit(network, loss_of_batch, batches, 8e-3)


def _loss(answer: torch.Tensor, pointers: torch.Tensor, looks: torch.Tensor) -> torch.Tensor:
    picture, tip, box = pointers[:, 0].long(), pointers[:, 1:3] / STRIDE, pointers[:, 3:7] / STRIDE
    cells = torch.cartesian_prod(*[torch.arange(SIDE // STRIDE, device=DEVICE)] * 2).flip(1).float()
    distance = torch.cdist((box[:, :2] + box[:, 2:]) / 2, cells)
    answer = answer.flatten(2).transpose(1, 2)
    odds = answer[..., FOUND]
    # The nearest cell must say yes. Its neighbours may say either, and the rest must say no.
    yes = odds[picture, distance.argmin(dim=1)]
    far = torch.zeros_like(odds).index_add_(0, picture, (distance < 1.3).float()) == 0
    loss = (functional.softplus(-yes).sum() + 2 * (functional.softplus(odds) * far).sum()) / len(pointers)
    which, cell = torch.nonzero(distance < 1.15, as_tuple=True)
    near, origin = answer[picture[which], cell], cells[cell]
    loss += functional.smooth_l1_loss(near[:, TIP], tip[which] - origin, beta=0.05) * 2
    loss += functional.smooth_l1_loss(near[:, BOX], box[which] - origin.repeat(1, 2), beta=0.1)
    loss += functional.cross_entropy(near[:, SHAPE], pointers[which, 7].long()) * 0.3
    loss += functional.cross_entropy(near[:, FATE], pointers[which, 9].long())
    false_cell = odds.masked_fill(~far, -99).argmax(dim=1)
    lookalikes = answer[torch.arange(len(odds), device=DEVICE), false_cell]
    vectors = functional.normalize(torch.cat([near, lookalikes])[:, LOOK])
    sprites = torch.cat([pointers[which, 8].long(), torch.full_like(false_cell, len(looks) - 1)])
    loss += functional.cross_entropy(10 * vectors @ functional.normalize(looks).T, sprites) * 0.08
    return loss


def save(network: nn.Module, folder: Path) -> None:
    export(network, [torch.zeros(1, 2, SIDE, SIDE)], [[1, 2, -1, -1]], folder / "pointer.xml")
