"""A stage makes data, trains the shipped network further, and keeps it if it is stronger."""

import json
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

import torch

from . import network_file
from .generate import generate
from .model import Student
from .samples import Samples
from .train import train

BLOCKS = 6
CHANNELS = 64
NAME = f"dvaoka-b{BLOCKS}c{CHANNELS}-s"

# The match that decides whether a stage is kept: each board with its number of games.
GATE = {9: 40, 19: 10}
GATE_VISITS = 8


@dataclass(frozen=True)
class Recipe:
    """How much a stage does."""

    rounds: int
    steps: int
    rate: float


RECIPES = {
    1: Recipe(rounds=1, steps=3000, rate=4e-3),
    2: Recipe(rounds=2, steps=8000, rate=2.5e-3),
}
# About an hour on one core.
LATER = Recipe(rounds=3, steps=8000, rate=1.2e-3)


@dataclass(frozen=True)
class Workshop:
    """The programs and files that a stage uses."""

    distil: Path
    dvaoka: Path
    teacher: Path
    work: Path
    network: Path

    def next_stage(self) -> int:
        """The first stage after the network's own that has not been tried and turned down."""
        stage = 1
        if self.network.exists():
            stage += int(network_file.read(self.network)[1].removeprefix(NAME))
        while (self.work / f"{stage}.rejected").exists():
            stage += 1
        return stage

    def run(self, stage: int, recipe: Recipe) -> bool:
        """Does what is left of a stage, and tells whether it replaced the network."""
        candidate = self.work / f"{NAME}{stage}.bin.gz"
        if not candidate.exists():
            network_file.write(self._trained(stage, recipe), f"{NAME}{stage}", candidate)
        if self.network.exists() and self._score(stage, candidate) <= 0.5:
            (self.work / f"{stage}.rejected").touch()
            return False
        partial = self.network.with_suffix(".partial")
        partial.write_bytes(candidate.read_bytes())
        partial.replace(self.network)
        return True

    def _trained(self, stage: int, recipe: Recipe) -> Student:
        data = self.work / "data"
        for number in range(1, recipe.rounds + 1):
            generate(self.distil, self.teacher, data, f"{stage}-{number}")
        # The stage before lends its data too, if that is still there.
        samples = Samples(p for s in (stage - 1, stage) for p in data.glob(f"{s}-*.samples"))
        print(f"stage {stage}: training on {len(samples)} positions", flush=True)
        torch.manual_seed(stage)
        resumes = self.network.exists()
        student = network_file.read(self.network)[0] if resumes else Student(BLOCKS, CHANNELS)
        train(student, samples, recipe.steps, recipe.rate, self.work / f"{stage}.checkpoint")
        return student

    def _score(self, stage: int, candidate: Path) -> float:
        """The candidate's share of the points against the network, over all the boards."""
        limits = ["--visits", str(GATE_VISITS), "--seed", "1", "--resign"]
        engines = [
            shlex.join([str(self.dvaoka), "gtp", "--model", str(model), *limits])
            for model in (candidate, self.network)
        ]
        points = 0.0
        for size, games in GATE.items():
            folder = self.work / f"{stage}.match{size}"
            terms = ["--size", str(size), "--games", str(games), "--komi", "7", "-o", str(folder)]
            command = [str(self.dvaoka), "match", *engines, *terms, "--json"]
            result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
            print(f"stage {stage}: scored {result['score']:.0%} on {size}x{size}", flush=True)
            points += result["score"] * games
        return points / sum(GATE.values())
