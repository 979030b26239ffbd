"""Whether a stage's network is better than the one that it began from.

The held-out loss decides: both networks see the same positions, so it has little noise. A match
that can be afforded is too short to show a small gain, and only guards against a collapse.
"""

import itertools
import json
import shlex
import subprocess
from pathlib import Path

import numpy as np
import torch

from . import network_file
from .loss import losses, total
from .samples import Samples
from .train import POINTS_PER_BATCH

HELD_OUT_BATCHES = 200
# Each board with its number of games.
GAMES = {9: 100, 19: 10}
VISITS = 8
# Two standard errors under an even score.
LEAST_SCORE = 0.4


@torch.no_grad()
def held_out_loss(network: Path, samples: Samples) -> float:
    """The file's mean loss, on batches that are the same for every network."""
    student, _ = network_file.read(network)
    batches = samples.batches(POINTS_PER_BATCH, np.random.default_rng(0))
    chosen = itertools.islice(batches, HELD_OUT_BATCHES)
    each = [total(losses(student(batch.planes, batch.globals), batch)) for batch in chosen]
    return round(torch.stack(each).mean().item(), 4)


def score(dvaoka: Path, candidate: Path, holder: Path, records: Path) -> float:
    """The candidate's share of the points at equal visits, over all the boards."""
    limits = ["--visits", str(VISITS), "--seed", "1", "--resign"]
    engines = [
        shlex.join([str(dvaoka), "gtp", "--model", str(model), *limits])
        for model in (candidate, holder)
    ]
    points = 0.0
    for size, games in GAMES.items():
        terms = ["--size", str(size), "--games", str(games), "--komi", "7", "--json"]
        command = [str(dvaoka), "match", *engines, *terms, "-o", f"{records}{size}"]
        result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        print(f"scored {result['score']:.0%} on {size}x{size}", flush=True)
        points += result["score"] * games
    return round(points / sum(GAMES.values()), 3)


def passes(loss_before: float, loss: float, score: float) -> bool:
    """The verdict."""
    return loss < loss_before and score >= LEAST_SCORE
