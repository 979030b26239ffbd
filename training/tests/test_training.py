"""The trainer's parts, on small random data."""

from pathlib import Path

import numpy as np
import pytest
import torch

from dvaoka_training import network_file
from dvaoka_training.loss import losses, total
from dvaoka_training.model import Student
from dvaoka_training.samples import ILLEGAL, Records, Samples, record_type, unpack
from dvaoka_training.train import train

SIZE = (4, 3)
SHIPPED = Path(__file__).parents[2] / "crates/engine/network/builtin.bin.gz"


def records(count: int) -> Records:
    """Positions in which plane 1 marks the points that are owned, and illegal."""
    area = SIZE[0] * SIZE[1]
    stones = np.random.default_rng(0).random((count, area)) < 0.3
    made = np.zeros(count, record_type(area))
    made["planes"][:, :, 0] = 1 + 2 * stones
    made["surprise"][:, :area] = np.where(stones, ILLEGAL, 30)
    made["ownership"] = np.where(stones, 127, -127)
    return made


@pytest.mark.parametrize("symmetry", range(8))
def test_a_symmetry_moves_inputs_and_labels_together(symmetry: int) -> None:
    batch = unpack(records(5), SIZE, symmetry)
    stones = batch.planes[:, 1].flatten(1).bool()
    assert torch.equal(stones, batch.ownership > 0)
    assert torch.equal(stones, batch.policy[:, :-1] < -100)


def test_the_eight_symmetries_differ() -> None:
    views = {str(unpack(records(5), SIZE, each).planes[:, 1].tolist()) for each in range(8)}
    assert len(views) == 8


def test_a_file_gives_back_the_same_outputs(tmp_path: Path) -> None:
    torch.manual_seed(0)
    student = Student(3, 32)
    with torch.no_grad():
        for parameter in student.parameters():
            parameter.add_(0.02 * torch.randn_like(parameter))
    network_file.write(student, "small", tmp_path / "small.bin.gz")
    again, name = network_file.read(tmp_path / "small.bin.gz")

    batch = unpack(records(5), SIZE)
    before, after = student(batch.planes, batch.globals), again(batch.planes, batch.globals)
    assert name == "small"
    assert torch.allclose(before.policy[:, 0], after.policy[:, 0], atol=2e-3)
    for old, new in zip(before[1:], after[1:], strict=True):
        assert torch.allclose(old, new, atol=2e-3)


def test_training_can_resume_from_the_shipped_network() -> None:
    student, name = network_file.read(SHIPPED)
    assert name.startswith(f"dvaoka-b{len(student.blocks)}c{student.stem.out_channels}-s")


def test_training_learns_and_resumes(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("dvaoka_training.train.WARM_UP_STEPS", 1)
    path, checkpoint = tmp_path / "1-1.4x3.samples", tmp_path / "checkpoint"
    records(32).tofile(path)
    batch = unpack(records(32), SIZE)

    def loss(student: Student) -> float:
        return total(losses(student(batch.planes, batch.globals), batch)).item()

    torch.manual_seed(0)
    student, successor = Student(1, 16), Student(1, 16)
    untrained = loss(student)
    train(student, Samples([path]), 60, 0.02, checkpoint)
    assert loss(student) < untrained / 4

    train(successor, Samples([path]), 60, 0.02, checkpoint)
    assert loss(successor) == loss(student)
