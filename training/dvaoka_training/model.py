"""The student: a residual network that KataGo's file version 8 can describe.

It has no batch normalisation. A batch holds one board size, so its statistics would not be those
of the others, and on a CPU the extra passes over memory are dear. Images are indexed by position,
row, column and channel.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .samples import GLOBALS, PLANES
from .winograd import LANES, add_convolution

POOLED = 16
POLICY_CHANNELS = 16
VALUE_CHANNELS = 32
VALUE_HIDDEN = 64
HEAD_WIDTHS = [POLICY_CHANNELS, POOLED, VALUE_CHANNELS]


class Outputs(NamedTuple):
    """Raw outputs. `policy` has two rows: the one that is played, and a softer one for training."""

    policy: Tensor
    value: Tensor
    score: Tensor
    ownership: Tensor


def bias_of(conv: nn.Conv2d) -> Tensor:
    """The bias, which every convolution here has."""
    assert conv.bias is not None
    return conv.bias


def _conv(inputs: int, outputs: int, size: int, gain: float = 1.0) -> nn.Conv2d:
    conv = nn.Conv2d(inputs, outputs, size, padding=size // 2)
    nn.init.normal_(conv.weight, std=gain * math.sqrt(2 / (inputs * size * size)))
    nn.init.zeros_(bias_of(conv))
    return conv


def _convolve(conv: nn.Conv2d, image: Tensor) -> Tensor:
    """The layer's output for the rectified image."""
    return add_convolution(bias_of(conv).repeat(*image.shape[:3], 1), image, conv.weight)


def _size_offset(points: Tensor) -> float:
    return (math.sqrt(points.shape[1]) - 14) / 10


def _pool(points: Tensor) -> Tensor:
    mean = points.mean(1)
    return torch.cat([mean, mean * _size_offset(points), points.max(1).values], 1)


class Block(nn.Module):
    """Two convolutions. With `pooled`, that many of the first's channels sum up the whole board."""

    def __init__(self, channels: int, pooled: int) -> None:
        super().__init__()
        self.regular = channels - pooled
        self.first = _conv(channels, channels, 3)
        self.to_bias = nn.Linear(3 * pooled, self.regular, bias=False) if pooled else None
        self.last = _conv(self.regular, channels, 3, gain=0.1)

    def forward(self, trunk: Tensor) -> Tensor:
        inner = _convolve(self.first, trunk)
        if self.to_bias is not None:
            inner, side = torch.split(inner, [self.regular, inner.shape[3] - self.regular], 3)
            inner = inner + self.to_bias(_pool(side.relu().flatten(1, 2)))[:, None, None]
        return add_convolution(trunk + bias_of(self.last), inner, self.last.weight)


class Student(nn.Module):
    """The whole network. Every third block pools."""

    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem = _conv(PLANES, channels, 3)
        self.globals = nn.Linear(GLOBALS, channels, bias=False)
        self.blocks = nn.ModuleList(
            Block(channels, POOLED if index % 3 == 2 else 0) for index in range(blocks)
        )
        # The first layers of the policy, its pooled branch and the value, as one convolution.
        self.heads = _conv(channels, sum(HEAD_WIDTHS), 1, gain=0.5)
        self.to_bias = nn.Linear(3 * POOLED, POLICY_CHANNELS, bias=False)
        self.moves = nn.Linear(POLICY_CHANNELS, 2, bias=False)
        self.passing = nn.Linear(3 * POOLED, 2, bias=False)
        self.hidden = nn.Linear(3 * VALUE_CHANNELS, VALUE_HIDDEN)
        # The last score output, a guess at the game's length, means nothing in version 8.
        self.verdict = nn.Linear(VALUE_HIDDEN, 3 + 4)
        self.ownership = nn.Linear(VALUE_CHANNELS, 1, bias=False)

    def each_block(self) -> list[Block]:
        """The blocks, from the input on."""
        return [block for block in self.blocks if isinstance(block, Block)]

    def deepened(self, blocks: int) -> "Student":
        """A copy with more blocks at the end. They add nothing until they are trained."""
        if blocks < len(self.blocks):
            raise ValueError(f"the network has {len(self.blocks)} blocks, and cannot lose any")
        deeper = Student(blocks, self.stem.out_channels)
        deeper.load_state_dict(deeper.state_dict() | self.state_dict())
        for block in deeper.each_block()[len(self.blocks) :]:
            nn.init.zeros_(block.last.weight)
        return deeper

    def forward(self, planes: Tensor, globals_: Tensor) -> Outputs:
        spare = -PLANES % LANES
        everywhere = self.globals(globals_) + bias_of(self.stem)
        trunk = add_convolution(
            everywhere[:, None, None].repeat(1, *planes.shape[1:3], 1),
            functional.pad(planes, (0, spare)).float(),
            functional.pad(self.stem.weight, (0, 0, 0, 0, 0, spare)),
        )
        for block in self.blocks:
            trunk = block(trunk)
        points = trunk.relu().flatten(1, 2)
        heads = functional.linear(points, self.heads.weight.flatten(1), self.heads.bias)

        policy, side, value = torch.split(heads, HEAD_WIDTHS, 2)
        pooled = _pool(side.relu())
        moves = self.moves((policy + self.to_bias(pooled)[:, None]).relu())
        policy = torch.cat([moves, self.passing(pooled)[:, None]], 1).transpose(1, 2)

        value = value.relu()
        mean, offset = value.mean(1), _size_offset(value)
        summary = torch.cat([mean, mean * offset, mean * (offset * offset - 0.1)], 1)
        verdict = self.verdict(self.hidden(summary).relu())
        return Outputs(policy, verdict[:, :3], verdict[:, 3:6], self.ownership(value)[:, :, 0])
