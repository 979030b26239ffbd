"""The training loop, which picks up from its checkpoint."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from .loss import losses, total
from .model import Student
from .samples import Samples
from .soap import Soap

POINTS_PER_BATCH = 8100
WARM_UP_STEPS = 100
WEIGHT_DECAY = 0.1
STEPS_PER_CHECKPOINT = 250


def train(
    student: Student, samples: Samples, steps: int, rate: float, checkpoint: Path
) -> Iterator[str]:
    """Trains in place, with a learning rate that falls from `rate` to zero in a straight line.

    It yields a line about its progress after each checkpoint.
    """
    student.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = Soap(list(student.parameters()))
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        student.load_state_dict(saved["student"])
        optimiser.load(saved["optimiser"])

    batches = samples.batches(POINTS_PER_BATCH, np.random.default_rng([steps, optimiser.steps]))
    while optimiser.steps < steps:
        count = min(STEPS_PER_CHECKPOINT, steps - optimiser.steps)
        sums: dict[str, float] = defaultdict(float)
        for batch in itertools.islice(batches, count):
            parts = losses(student(batch.planes, batch.globals), batch)
            student.zero_grad()
            total(parts).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(student.parameters(), 8.0, error_if_nonfinite=True)
            share = min((optimiser.steps + 1) / WARM_UP_STEPS, 1 - optimiser.steps / steps)
            optimiser.step(rate * share, WEIGHT_DECAY)
            for name, part in parts.items():
                sums[name] += part.item()

        partial = checkpoint.with_suffix(".partial")
        torch.save({"student": student.state_dict(), "optimiser": optimiser.save()}, partial)
        partial.replace(checkpoint)
        means = " ".join(f"{name} {part / count:.4f}" for name, part in sums.items())
        yield f"step {optimiser.steps}/{steps}: {means}"
