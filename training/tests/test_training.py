"""The trainer's parts, on small random data."""

from pathlib import Path

import numpy as np
import pytest
import torch

from dvaoka_training import gate, ledger, network_file
from dvaoka_training.loss import losses, total
from dvaoka_training.model import Student
from dvaoka_training.samples import ILLEGAL, Records, Samples, record_type, unpack
from dvaoka_training.train import train
from dvaoka_training.winograd import add_convolution

SIZE = (4, 3)
LATEST = Path(__file__).parents[1] / "latest.bin.gz"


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
    stones = batch.planes[..., 1].flatten(1).bool()
    assert torch.equal(stones, batch.ownership > 0)
    assert torch.equal(stones, batch.policy[:, :-1] < -100)


def test_the_eight_symmetries_differ() -> None:
    views = {str(unpack(records(5), SIZE, each).planes[..., 1].tolist()) for each in range(8)}
    assert len(views) == 8


def test_lopsided_positions_are_shown_less_often(tmp_path: Path) -> None:
    made = records(2000)
    made["score"][::2, 2] = -3
    made.tofile(tmp_path / "1-1.4x3.samples")
    batch = next(Samples(tmp_path.iterdir()).batches(10**6, np.random.default_rng(0)))
    assert (batch.score[:, 2] == 0).sum() == 1000
    assert 350 < (batch.score[:, 2] == -3).sum() < 450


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


@pytest.mark.parametrize(
    ("positions", "height", "width", "inputs", "outputs"),
    [(4, 19, 19, 32, 48), (1, 2, 3, 16, 16), (7, 5, 11, 48, 16)],
)
def test_the_convolution_and_its_gradients_are_pytorchs(
    positions: int, height: int, width: int, inputs: int, outputs: int
) -> None:
    torch.manual_seed(0)
    image = torch.randn(positions, height, width, inputs, requires_grad=True)
    weight = torch.randn(outputs, inputs, 3, 3, requires_grad=True)
    onto = torch.randn(positions, height, width, outputs, requires_grad=True)
    plain = torch.conv2d(image.relu().permute(0, 3, 1, 2), weight, padding=1).permute(0, 2, 3, 1)
    pull = torch.randn_like(onto)
    ours, theirs = (
        (output, *torch.autograd.grad(output, (image, weight, onto), pull))
        for output in (add_convolution(onto.clone(), image, weight), onto + plain)
    )
    for fast, expected in zip(ours, theirs, strict=True):
        assert (fast - expected).abs().max() < 1e-4 * expected.abs().max()


def test_the_convolution_refuses_channels_that_do_not_fill_its_vectors() -> None:
    with pytest.raises(ValueError, match="multiples of 16"):
        add_convolution(torch.zeros(1, 3, 3, 16), torch.zeros(1, 3, 3, 8), torch.zeros(16, 8, 3, 3))


def test_deepening_changes_no_output() -> None:
    student, batch = Student(2, 32), unpack(records(5), SIZE)
    deeper = student.deepened(4)
    assert len(deeper.blocks) == 4
    before, after = student(batch.planes, batch.globals), deeper(batch.planes, batch.globals)
    assert all(map(torch.equal, before, after))
    with pytest.raises(ValueError, match="cannot lose"):
        student.deepened(1)


def test_the_latest_network_is_the_last_that_its_ledger_kept() -> None:
    kept = [entry for entry in ledger.read(LATEST.with_name("latest.jsonl")) if entry.kept]
    assert network_file.read(LATEST)[1].endswith(f"-s{kept[-1].stage}")
    assert LATEST.stat().st_size < 3_000_000


def test_the_gate_wants_a_lower_loss_and_no_collapse() -> None:
    assert gate.passes(loss_before=1.0, loss=0.9, score=0.49)
    assert not gate.passes(loss_before=1.0, loss=1.1, score=0.6)
    assert not gate.passes(loss_before=1.0, loss=0.9, score=0.3)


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
    assert list(train(student, Samples([path]), 60, 0.02, checkpoint))
    assert loss(student) < untrained / 4

    assert not list(train(successor, Samples([path]), 60, 0.02, checkpoint))
    assert loss(successor) == loss(student)
