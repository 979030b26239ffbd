"""Reads the data files and deals them out as batches of one board size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

PLANES = 22
GLOBALS = 19
STEPS_PER_NAT = 14
ILLEGAL = 255
# Past this raw lead, which is 30 points, the teacher hardly cares where it plays. Such positions
# are common in beginners' games, and each pass shows only a share of them.
LOPSIDED = 1.5
LOPSIDED_SHARE = 0.4

Size = tuple[int, int]
Records = NDArray[np.void]


def record_type(area: int) -> np.dtype[np.void]:
    """One position, from the mover's view. Points run row by row from the top left."""
    return np.dtype(
        [
            ("globals", "<f4", GLOBALS),
            ("value", "<f4", 3),  # logits of a win, a loss and no result
            ("score", "<f4", 3),  # raw mean, deviation and lead
            ("planes", "u1", (area, 3)),  # a bit for each plane, lowest first
            ("surprise", "u1", area + 1),  # -ln(probability) in steps, or ILLEGAL; the pass last
            ("ownership", "i1", area),  # from -127 to 127
        ]
    )


@dataclass(frozen=True)
class Batch:
    """Inputs and the teacher's outputs. `policy` holds log-probabilities, hugely low if illegal."""

    planes: Tensor
    globals: Tensor
    policy: Tensor
    value: Tensor
    score: Tensor
    ownership: Tensor


class Samples:
    """The positions of some data files, held in memory."""

    def __init__(self, paths: Iterable[Path]) -> None:
        files: dict[Size, list[Records]] = defaultdict(list)
        for path in sorted(paths):
            width, height = map(int, path.suffixes[-2][1:].split("x"))
            files[width, height].append(np.fromfile(path, record_type(width * height)))
        self.by_size = {size: np.concatenate(parts) for size, parts in files.items()}

    def __len__(self) -> int:
        return sum(map(len, self.by_size.values()))

    def batches(self, points: int, random: np.random.Generator) -> Iterator[Batch]:
        """Endless batches of about so many points. A pass shows no position twice."""
        while True:
            deals = []
            for size, records in self.by_size.items():
                close = np.abs(records["score"][:, 2]) < LOPSIDED
                shown = np.flatnonzero(close | (random.random(len(records)) < LOPSIDED_SHARE))
                count = max(min(points // (size[0] * size[1]), len(shown)), 1)
                order = random.permutation(shown)[: len(shown) // count * count]
                deals += [(size, rows) for rows in order.reshape(-1, count)]
            for deal in random.permutation(len(deals)):
                size, rows = deals[deal]
                yield unpack(self.by_size[size][rows], size, int(random.integers(8)))


def unpack(records: Records, size: Size, symmetry: int = 0) -> Batch:
    """Turns records into tensors, as seen under one of the eight symmetries."""
    grid = np.arange(size[0] * size[1]).reshape(size[1], size[0])
    grid = np.rot90(grid.T if symmetry >= 4 else grid, symmetry % 4)
    order = grid.flatten()

    bits = np.take(records["planes"], order, axis=1)
    planes = np.unpackbits(bits.reshape(-1), bitorder="little").reshape(-1, *grid.shape, 24)
    surprise = torch.from_numpy(np.take(records["surprise"], np.append(order, grid.size), axis=1))
    return Batch(
        planes=torch.from_numpy(planes)[..., :PLANES],
        globals=torch.from_numpy(records["globals"].copy()),
        policy=(surprise / -STEPS_PER_NAT).masked_fill(surprise == ILLEGAL, -1e4),
        value=torch.from_numpy(records["value"].copy()),
        score=torch.from_numpy(records["score"].copy()),
        ownership=torch.from_numpy(np.take(records["ownership"], order, axis=1)) / 127,
    )
