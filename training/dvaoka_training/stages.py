"""A stage makes data, trains the latest network further, and keeps it if it passes the gate."""

from dataclasses import dataclass
from pathlib import Path

import torch

from . import gate, ledger, network_file
from .generate import POINTS_PER_ROUND, generate
from .model import Student
from .samples import Samples
from .train import train

BLOCKS = 6
CHANNELS = 64
# A stage also learns from the data of so many before it, where that is still in the work folder.
LENDING_STAGES = 3
# Without their data it makes more of its own, so as not to learn a few games by heart.
LEAST_ROUNDS = 4


@dataclass(frozen=True)
class Recipe:
    """How much a stage does. With `blocks`, it first deepens the network to so many."""

    rounds: int = 2
    steps: int = 16_000
    rate: float = 1.5e-3
    blocks: int = 0


@dataclass(frozen=True)
class Workshop:
    """The programs and files that a stage uses."""

    distil: Path
    dvaoka: Path
    teacher: Path
    work: Path
    network: Path

    @property
    def ledger_file(self) -> Path:
        """The record of the network's stages, which lies beside it."""
        return self.network.with_name(self.network.name.removesuffix(".bin.gz") + ".jsonl")

    def next_stage(self) -> int:
        """The first stage that has not been through the gate."""
        return max((entry.stage for entry in ledger.read(self.ledger_file)), default=0) + 1

    def run(self, stage: int, recipe: Recipe) -> ledger.Entry:
        """Does what is left of a stage, and records it."""
        data = self.work / "data"
        data.mkdir(parents=True, exist_ok=True)
        meter = ledger.Meter(self.work / f"{stage}.seconds")
        candidate = self.work / f"{stage}.bin.gz"
        if not candidate.exists():
            student = self._trained(stage, recipe, meter)
            name = f"dvaoka-b{len(student.blocks)}c{student.stem.out_channels}-s{stage}"
            network_file.write(student, name, candidate)

        generate(self.distil, self.teacher, data, "held-out", POINTS_PER_ROUND // 8)
        held_out = Samples(data.glob("held-out.*.samples"))
        loss, loss_before, score, kept = gate.held_out_loss(candidate, held_out), None, None, True
        if self.network.exists():
            loss_before = gate.held_out_loss(self.network, held_out)
            score = gate.score(self.dvaoka, candidate, self.network, self.work / f"{stage}.match")
            kept = gate.passes(loss_before, loss, score)
        if kept:
            partial = self.network.with_suffix(".partial")
            partial.write_bytes(candidate.read_bytes())
            partial.replace(self.network)
        minutes = round(meter.note(), 1)
        entry = ledger.Entry(stage, recipe.steps, minutes, loss_before, loss, score, kept)
        ledger.append(self.ledger_file, entry)
        return entry

    def _trained(self, stage: int, recipe: Recipe, meter: ledger.Meter) -> Student:
        torch.manual_seed(stage)
        resumes = self.network.exists()
        student = network_file.read(self.network)[0] if resumes else Student(BLOCKS, CHANNELS)
        student = student.deepened(recipe.blocks or len(student.blocks))

        data = self.work / "data"
        lenders = range(stage - LENDING_STAGES, stage)
        lent = [path for lender in lenders for path in data.glob(f"{lender}-*.samples")]
        missing = LEAST_ROUNDS - len({path.name.split(".")[0] for path in lent})
        for number in range(1, max(recipe.rounds, missing) + 1):
            generate(self.distil, self.teacher, data, f"{stage}-{number}", POINTS_PER_ROUND)
            meter.note()
        samples = Samples([*lent, *data.glob(f"{stage}-*.samples")])
        print(f"stage {stage}: training on {len(samples)} positions", flush=True)
        checkpoint = self.work / f"{stage}.checkpoint"
        for progress in train(student, samples, recipe.steps, recipe.rate, checkpoint):
            print(f"{progress} ({meter.note():.1f} core-minutes)", flush=True)
        return student
