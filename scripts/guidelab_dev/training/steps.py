"""The networks that describe patches and turn evidence into actions. They are trained as one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from guidelab.annotate.decide import HEADS, MARGIN
from guidelab.video.changes import MOST_REGIONS
from guidelab.video.patches import SIDE

from .examples import Example
from .fitting import DEVICE, export, fit, quick_precision

_LOOK = 32
_WIDTH = 112
_DILATIONS = (1, 2, 4, 8, 16, 32, 1, 3, 9, 1)
_WINDOW = 144  # ticks in one training example


class PatchNetwork(nn.Sequential):
    def __init__(self) -> None:
        layers = [(32, 40, 1, 1, 0), (40, 48, 3, 2, 1), (48, 64, 3, 2, 1)]
        stages = (each for layer in layers for each in (nn.Conv2d(*layer), nn.ReLU()))
        super().__init__(*stages, nn.Flatten(), nn.Linear(64 * (SIDE // 16) ** 2, _LOOK), nn.LayerNorm(_LOOK))

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        # Squares of four by four pixels become channels, which is far cheaper than convolving pixels.
        before, after = functional.pixel_unshuffle(patches.float(), 4).permute(0, 2, 3, 1).chunk(2, dim=3)
        # Outlines and changes matter, not shades; and a faint highlight matters as much as black text.
        both = torch.cat([after - after.mean(dim=3, keepdim=True), after - before], dim=3)
        return super().forward((2 * both / (both.abs() + 16)).permute(0, 3, 1, 2))


class StepNetwork(nn.Module):
    """Sums up each tick's regions, in any order, then reads along time with ever wider convolutions."""

    def __init__(self, tick_measures: int, region_measures: int) -> None:
        super().__init__()
        self.region = nn.Sequential(
            nn.Linear(region_measures + 3 * _LOOK, 192), nn.ReLU(), nn.Linear(192, _WIDTH), nn.ReLU()
        )
        self.entry = nn.Linear(_WIDTH + tick_measures, _WIDTH)
        self.wide = nn.ModuleList(nn.Linear(3 * _WIDTH, _WIDTH) for _ in _DILATIONS)
        self.mix = nn.ModuleList(nn.Linear(_WIDTH, _WIDTH) for _ in _DILATIONS)
        self.exit = nn.Linear(_WIDTH, sum(HEADS))

    def forward(
        self, ticks: torch.Tensor, regions: torch.Tensor, looks: torch.Tensor, slots: torch.Tensor
    ) -> Sequence[torch.Tensor]:
        """Each head's log odds."""
        described = functional.pad(
            self.region(torch.cat([regions, looks.flatten(1)], dim=1))[1:], (0, 0, 1, 0)
        )
        if self.training:  # the same maximum, far cheaper to differentiate
            changes = functional.embedding_bag(
                slots.flatten(0, 1), described.float(), mode="max", padding_idx=0
            )
            changes = changes.unflatten(0, slots.shape[:2])
        else:
            changes = described[slots].amax(dim=2)
        state = self.entry(torch.cat([changes, ticks], dim=2)).float()
        for reach, wide, mix in zip(_DILATIONS, self.wide, self.mix, strict=True):
            now = functional.layer_norm(state, (_WIDTH,)).to(described.dtype)
            padded = functional.pad(now, (0, 0, reach, reach))
            around = torch.cat([padded[:, : -2 * reach], now, padded[:, 2 * reach :]], dim=2)
            update = mix(functional.relu(wide(around)))
            if (
                self.training
            ):  # whole channels drop out, since neighbouring ticks would stand in for single ones
                update = update * functional.dropout(torch.ones_like(update[:, :1]), 0.2)
            state = state + update
        return self.exit(functional.layer_norm(state, (_WIDTH,))).float().split(HEADS, dim=2)


class Committee(nn.ModuleList):
    """Step networks, averaged. One alone is too sure of itself on what is new to it."""

    def forward(
        self, ticks: torch.Tensor, regions: torch.Tensor, looks: torch.Tensor, slots: torch.Tensor
    ) -> torch.Tensor:
        answers = (member(ticks, regions, looks, slots) for member in self)
        return torch.stack(
            [torch.cat([head.softmax(dim=2) for head in heads], dim=2) for heads in answers]
        ).mean(0)


class Tape:
    """Examples end to end, where the training runs, with some ticks of nothing between them."""

    def __init__(self, examples: Sequence[Example]) -> None:
        def joined(tables: list[np.ndarray], gap: int = 0) -> torch.Tensor:
            padded = [np.pad(table, ((gap, 0), (0, 0))) if gap else table for table in tables]
            return torch.from_numpy(np.concatenate(padded)).to(DEVICE)

        evidence = [example.evidence for example in examples]
        rows = np.cumsum([0, *(len(each.regions) for each in evidence)])
        looks = np.cumsum([0, *(len(each.looks) for each in evidence)])
        self.ends = np.cumsum([MARGIN + len(example.targets) for example in examples])
        self.lengths = np.diff(self.ends, prepend=0)
        self.ticks = joined([each.ticks for each in evidence], MARGIN)
        self.targets = joined([example.targets for example in examples], MARGIN)
        self.slots = joined(
            [(each.slots + row) * (each.slots > 0) for each, row in zip(evidence, rows, strict=False)], MARGIN
        )
        self.idle = ((self.slots[:, 0] == 0) & (self.targets[:, 1 : HEADS[0]].sum(dim=1) == 0)).cpu().numpy()
        self.regions = joined([each.regions for each in evidence])
        self.patches = joined([each.patches + look for each, look in zip(evidence, looks, strict=False)])
        self.looks = joined([each.looks for each in evidence])

    def describe(self, patches: PatchNetwork) -> None:
        """Once the patch network has done learning, its answers take the place of the patches."""
        with torch.no_grad(), quick_precision():
            self.looks = torch.cat([patches(some).float() for some in self.looks.split(4096)])

    def inputs(self, ticks: torch.Tensor, patches: nn.Module, noisy: bool) -> list[torch.Tensor]:
        """What a step network is given for these windows of ticks."""
        slots = self.slots[ticks]
        if noisy:  # any region might have been hidden or too faint
            slots = slots * (torch.rand(slots.shape, device=DEVICE) > 0.03)
        used = slots > 0
        rows = functional.pad(slots[used] - 1, (1, 0))
        named, places = self.patches[rows].unique(return_inverse=True)
        # Few distinct sizes, since the libraries prepare themselves anew for each.
        named = functional.pad(named, (0, -len(named) % (2048 if DEVICE == "cuda" else 128)))
        rows, places = (
            functional.pad(each, (0, 0) * (each.ndim - 1) + (0, -len(each) % 128)) for each in (rows, places)
        )
        looks, regions = patches(self.looks[named])[places], self.regions[rows]
        measures = self.ticks[ticks]
        if noisy:
            windows = functional.pad(used.nonzero()[:, 0], (1, len(rows) - 1 - int(used.sum())))
            regions = _blurred(regions, windows)
            measures = _blurred(measures, torch.arange(len(ticks), device=DEVICE)[:, None])
            looks = functional.dropout(looks * (torch.rand(len(looks), 3, 1, device=DEVICE) > 0.15), 0.15)
        return [measures, regions, looks, used.flatten().cumsum(0).reshape(slots.shape) * used]

    def windows(self, examples: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        """The ticks of a random stretch of each example, with pauses made longer and shorter."""
        ends, lengths = self.ends[examples, None], self.lengths[examples, None]
        firsts = ends - lengths + (rng.random(ends.shape) * (lengths + 80 - _WINDOW)).astype(int) - 40
        ticks = firsts + np.arange(2 * _WINDOW)
        # A window must not reach into its neighbours, which may be held out. Tick 0 is blank.
        ticks *= (ticks >= ends - lengths) & (ticks < ends)
        repeats = np.where(self.idle[ticks], rng.choice(3, ticks.shape, p=[0.25, 0.55, 0.2]), 1)
        rows = [np.resize(row.repeat(counts), _WINDOW) for row, counts in zip(ticks, repeats, strict=True)]
        return torch.from_numpy(np.stack(rows)).to(DEVICE)


def _blurred(measures: torch.Tensor, windows: torch.Tensor) -> torch.Tensor:
    """Another recorder or theme shifts all of a window's measures a little, and none is ever seen twice."""
    gain, offset = torch.randn(2, int(windows.max()) + 1, measures.shape[-1], device=DEVICE)[:, windows]
    return measures * (1 + 0.1 * gain) + 0.04 * offset + 0.35 * (torch.rand_like(measures) - 0.5)


def train(
    network: StepNetwork,
    patches: nn.Module,
    tape: Tape,
    weights: np.ndarray,
    batches: int,
    rate: float,
    seed: int,
) -> list[float]:
    """Train both in place. `weights` says how often each example of the tape is shown."""
    torch.manual_seed(seed)
    rng, size = np.random.default_rng(seed), 96 if DEVICE == "cuda" else 16

    def loss_of_batch() -> torch.Tensor:
        ticks = tape.windows(rng.choice(len(weights), size, p=weights / weights.sum()), rng)
        with quick_precision():
            heads = network(*tape.inputs(ticks, patches, noisy=True))
        logs, targets = torch.cat([head.log_softmax(dim=2) for head in heads], dim=2), tape.targets[ticks]
        # Given that there is an action, which? Without this the rare kinds are the last thing learned.
        kinds = logs[..., 1 : HEADS[0]].log_softmax(dim=2) * targets[..., 1 : HEADS[0]]
        return -((logs * targets).sum(dim=2) + 1.5 * kinds.sum(dim=2)).mean() * 10

    return fit(nn.ModuleList([network, patches]), loss_of_batch, batches, rate)


def save(committee: Committee, patches: PatchNetwork, tape: Tape, folder: Path) -> None:
    blank = torch.zeros(2, 2, SIDE, SIDE, dtype=torch.uint8)
    export(patches, [blank], [[-1, 2, SIDE, SIDE]], folder / "patches.xml")
    shapes = [
        [1, -1, tape.ticks.shape[1]],
        [-1, tape.regions.shape[1]],
        [-1, 3, _LOOK],
        [1, -1, MOST_REGIONS],
    ]
    *measures, slots = (torch.zeros([5 if side < 0 else side for side in shape]) for shape in shapes)
    export(committee.eval(), [*measures, slots.long()], shapes, folder / "steps.xml")
