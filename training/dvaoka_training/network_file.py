"""The student in KataGo's binary file format, version 8, in both directions."""

import gzip
import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .loss import SOFTNESS
from .model import HEAD_WIDTHS, POOLED, Student, bias_of
from .samples import GLOBALS, PLANES

# A file is a run of lines and tensors. The tensors are views, so reading copies into them.
Layout = Iterator[str | Tensor]

_MARK = b"@BIN@"


def write(student: Student, name: str, path: Path) -> None:
    """Writes a gzipped file. Weights keep 11 significant bits, so that it packs well."""
    out = io.BytesIO()
    with torch.no_grad():
        carried = torch.stack([bias_of(conv) for conv in _trunk_writers(student)]).cumsum(0)
        for item in _layout(student, name, carried):
            if isinstance(item, str):
                out.write(item.encode() + b"\n")
            else:
                out.write(_MARK + item.detach().half().numpy().astype("<f4").tobytes() + b"\n")
    partial = path.with_suffix(".partial")
    partial.write_bytes(gzip.compress(out.getvalue(), mtime=0))
    partial.replace(path)


def read(path: Path) -> tuple[Student, str]:
    """Reads a file that `write` made, and returns the network with its name."""
    data = gzip.decompress(path.read_bytes())
    try:
        name, _, _, _, _, blocks, channels = data[:256].decode("latin-1").split()[:7]
        student = Student(int(blocks), int(channels))
    except ValueError as error:
        raise ValueError(f"{path} is not a network file") from error

    source = io.BytesIO(data)
    carried = torch.zeros(int(blocks) + 1, int(channels))
    with torch.no_grad():
        for item in _layout(student, name, carried):
            expected = item.encode() if isinstance(item, str) else _MARK
            if source.read(len(expected)) != expected:
                raise ValueError(f"{path} is not a network of the student's shape")
            if isinstance(item, Tensor):
                values = np.frombuffer(source.read(4 * item.numel()), "<f4")
                item.copy_(torch.tensor(values).view(item.shape))
            source.read(1)
        biases = carried.diff(dim=0, prepend=torch.zeros(1, int(channels)))
        for conv, bias in zip(_trunk_writers(student), biases, strict=True):
            bias_of(conv).copy_(bias)
        for layer in (student.moves, student.passing):
            layer.weight[1] = layer.weight[0] / SOFTNESS
    return student, name


def _trunk_writers(student: Student) -> list[nn.Conv2d]:
    return [student.stem, *(block.last for block in student.each_block())]


def _layout(student: Student, name: str, carried: Tensor) -> Layout:
    """The file's convolutions have no biases. Those added to the trunk are summed in `carried`,
    and each later layer adds the sum so far when it reads the trunk."""
    channels = student.stem.out_channels
    yield f"{name}\n8\n{PLANES}\n{GLOBALS}"
    widths = f"{channels}\n{channels}\n{channels - POOLED}\n{POOLED}\n{POOLED}"
    yield f"trunk\n{len(student.blocks)}\n{widths}"
    yield from _conv("stem", student.stem.weight)
    yield from _matrix("globals", student.globals.weight)
    for index, block in enumerate(student.each_block()):
        label, regular = f"block{index}", block.regular
        weight, bias = block.first.weight, bias_of(block.first)
        yield f"{'ordinary' if block.to_bias is None else 'gpool'}_block\n{label}"
        yield from _activation(f"{label}/pre", carried[index])
        yield from _conv(f"{label}/first", weight[:regular])
        if block.to_bias is not None:
            yield from _pooling(label, weight[regular:], bias[regular:], block.to_bias)
        yield from _activation(f"{label}/mid", bias[:regular])
        yield from _conv(f"{label}/last", block.last.weight)
    yield from _activation("tip", carried[-1])
    yield from _heads(student)


def _heads(student: Student) -> Layout:
    policy, side, value = torch.split(student.heads.weight.detach(), HEAD_WIDTHS)
    policy_bias, side_bias, value_bias = torch.split(bias_of(student.heads).detach(), HEAD_WIDTHS)
    yield "policy"
    yield from _conv("policy/first", policy)
    yield from _pooling("policy", side, side_bias, student.to_bias)
    yield from _activation("policy/mid", policy_bias)
    yield from _conv("policy/moves", student.moves.weight[:1, :, None, None])
    yield from _matrix("policy/pass", student.passing.weight[:1])

    yield "value"
    yield from _conv("value/first", value)
    yield from _activation("value/mid", value_bias)
    yield from _affine("value/hidden", student.hidden.weight, student.hidden.bias)
    yield "value/hidden/relu"
    yield from _affine("value/result", student.verdict.weight[:3], student.verdict.bias[:3])
    yield from _affine("value/score", student.verdict.weight[3:], student.verdict.bias[3:])
    yield from _conv("value/ownership", student.ownership.weight[:, :, None, None])


def _pooling(name: str, weight: Tensor, bias: Tensor, to_bias: nn.Linear) -> Layout:
    yield from _conv(f"{name}/side", weight)
    yield from _activation(f"{name}/side/norm", bias)
    yield from _matrix(f"{name}/to_bias", to_bias.weight)


def _conv(name: str, weight: Tensor) -> Layout:
    outputs, inputs, height, width = weight.shape
    yield f"{name}\n{height}\n{width}\n{inputs}\n{outputs}\n1\n1"
    yield weight.permute(2, 3, 1, 0)


def _activation(name: str, bias: Tensor) -> Layout:
    """A bias and a ReLU, as a batch normalisation with mean 0 and variance 1."""
    yield f"{name}\n{len(bias)}\n1e-20\n0\n1"
    yield from (torch.zeros(len(bias)), torch.ones(len(bias)), bias)
    yield f"{name}/relu"


def _matrix(name: str, weight: Tensor) -> Layout:
    yield f"{name}\n{weight.shape[1]}\n{weight.shape[0]}"
    yield weight.T


def _affine(name: str, weight: Tensor, bias: Tensor) -> Layout:
    yield from _matrix(name, weight)
    yield f"{name}/bias\n{len(bias)}"
    yield bias
