"""Convolves with the engine's `convolve` example, which is much faster here than PyTorch."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

SOURCE = Path(__file__).resolve().parents[2] / "crates/engine/examples/convolve/lib.rs"
LANES = 16


def _to_nodes() -> Tensor:
    """The matrix from a filter's 9 taps to the 49 nodes of `tiles.rs`."""
    nodes = torch.tensor([0, 1, -1, 0.5, -0.5, 2])[:, None]
    scales = (nodes - nodes.T).fill_diagonal_(1).prod(1, keepdim=True)
    side = torch.cat([nodes ** torch.arange(3) / scales, torch.tensor([[0, 0, 1]])])
    return torch.kron(side, side)


_TO_NODES = _to_nodes()


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "convolve.so"
        flags = ["--edition=2024", "--crate-type=cdylib", "-O", "-Ctarget-cpu=native"]
        # Lanes are vectors already, and vectorising the loops around them scatters their numbers.
        flags += ["-Ccodegen-units=1", "-Cno-vectorize-loops"]
        subprocess.run(["rustc", *flags, SOURCE, "-o", path], check=True)
        return ctypes.CDLL(str(path))


def _call(function: str, weight: Tensor, image: Tensor, *others: Tensor) -> None:
    outputs, inputs = weight.shape[:2]
    if inputs % LANES or outputs % LANES or image.shape[3] != inputs:
        raise ValueError(f"channels must match the image's, and be multiples of {LANES}")
    tensors = (image, *others)
    assert all(each.is_contiguous() and each.dtype == torch.float32 for each in tensors)
    shape = (ctypes.c_size_t * 5)(*image.shape[:3], inputs // LANES, outputs // LANES)
    getattr(_library(), function)(shape, *(ctypes.c_void_p(each.data_ptr()) for each in tensors))


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, image: Tensor, weight: Tensor, onto: Tensor) -> Tensor:  # noqa: ANN401
        assert onto.shape == (*image.shape[:3], len(weight))
        context.save_for_backward(image, weight)
        context.mark_dirty(onto)
        _call("forward", weight, image, _TO_NODES @ weight.permute(2, 3, 1, 0).reshape(9, -1), onto)
        return onto

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, ...]:  # noqa: ANN401
        image, weight = context.saved_tensors
        transposed = _TO_NODES @ weight.permute(2, 3, 0, 1).reshape(9, -1)
        of_output = gradients[0].contiguous()
        of_image, of_nodes = torch.zeros_like(image), torch.zeros_like(transposed)
        _call("backward", weight, image, transposed, of_output, of_image, of_nodes)
        of_weight = (_TO_NODES.T @ of_nodes).view(3, 3, -1, len(weight)).permute(3, 2, 0, 1)
        return of_image, of_weight, of_output


def add_convolution(onto: Tensor, image: Tensor, weight: Tensor) -> Tensor:
    """Adds the 3x3 convolution of `image.relu()` to `onto`, in place, and returns that.

    Both are indexed by position, row, column and channel.
    """
    result: Tensor = _Convolution.apply(image.contiguous(), weight, onto)  # type: ignore[no-untyped-call]
    return result
