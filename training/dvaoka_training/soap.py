"""SOAP (Vyas and others, 2024): Adam, run in the eigenvectors of each layer's gradients."""

from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.95
MEMORY = 0.99
# The eigenvectors change slowly, and finding them is dear.
STEPS_PER_BASIS = 16


def _block(tensor: Tensor) -> Tensor:
    """A view as outputs, taps and inputs, given that convolutions keep their channels last."""
    if tensor.dim() == 4:
        return tensor.permute(0, 2, 3, 1).view(tensor.shape[0], -1, tensor.shape[1])
    return tensor.view(len(tensor), 1, -1)


def _rotate(block: Tensor, bases: list[Tensor]) -> Tensor:
    """Multiplies each axis by its matrix. Every product moves the first axis to the end."""
    shape = block.shape
    for basis in bases:
        block = block.reshape(len(basis), -1).T @ basis
    return block.view(shape)


class _Layer:
    """What is known of one parameter's gradients. The moments are kept rotated."""

    def __init__(self, weights: Tensor) -> None:
        self.mean = torch.zeros(weights.shape)
        self.square = torch.zeros(weights.shape)
        self.covariances = [torch.zeros(length, length) for length in weights.shape]
        self.bases = [torch.eye(length) for length in weights.shape]

    def observe(self, gradient: Tensor) -> None:
        for axis, covariance in enumerate(self.covariances):
            rows = gradient.movedim(axis, 0).flatten(1)
            covariance.addmm_(rows, rows.T, beta=MEMORY**2)

    def renew_bases(self) -> None:
        bases = [torch.linalg.eigh(each.double()).eigenvectors.float() for each in self.covariances]
        changes = [old.T @ new for old, new in zip(self.bases, bases, strict=True)]
        self.mean = _rotate(self.mean, changes)
        self.square = _rotate(self.square, [change.square() for change in changes])
        self.bases = bases

    def direction(self, gradient: Tensor) -> Tensor:
        rotated = _rotate(gradient, self.bases)
        self.mean.lerp_(rotated, 1 - MOMENTUM)
        self.square.lerp_(rotated.square(), 1 - MEMORY)
        step = self.mean / self.square.sqrt().add_(1e-8)
        return _rotate(step, [basis.T for basis in self.bases])


class Soap:
    """The optimiser. On short runs it needs far fewer steps than Adam."""

    def __init__(self, parameters: list[Tensor]) -> None:
        self.parameters = parameters
        self.layers = [_Layer(_block(parameter)) for parameter in parameters]
        self.steps = 0

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        """Moves every parameter against its gradient, and shrinks all but the biases."""
        self.steps += 1
        correction = (1 - MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        for parameter, layer in zip(self.parameters, self.layers, strict=True):
            assert parameter.grad is not None
            gradient = _block(parameter.grad)
            if self.steps % 2 == 1:
                layer.observe(gradient)
            if self.steps % STEPS_PER_BASIS == 1:
                layer.renew_bases()
            if parameter.dim() > 1:
                parameter.mul_(1 - rate * decay)
            _block(parameter).sub_(layer.direction(gradient), alpha=rate * correction)

    def save(self) -> dict[str, Any]:
        """The state, as tensors and plain values."""
        return {"steps": self.steps, "layers": [vars(layer) for layer in self.layers]}

    def load(self, saved: dict[str, Any]) -> None:
        """Restores what `save` returned."""
        self.steps = saved["steps"]
        for layer, state in zip(self.layers, saved["layers"], strict=True):
            vars(layer).update(state)
