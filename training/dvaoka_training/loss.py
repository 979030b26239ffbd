"""How far the student's outputs are from the teacher's."""

import torch
from torch import Tensor
from torch.nn import functional

from .model import Outputs
from .samples import Batch

WEIGHTS = {"policy": 1.0, "soft": 2.0, "value": 1.2, "score": 0.5, "ownership": 6.0}

# The softer policy makes the student learn the order of the moves that are not the best.
SOFTNESS = 3.0


def _divergence(logits: Tensor, target_logits: Tensor) -> Tensor:
    target = target_logits.log_softmax(1)
    return (target.exp() * (target - logits.log_softmax(1))).sum(1).mean()


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Each part of the loss. All are zero for a perfect copy of the teacher."""
    policy = outputs.policy.masked_fill(batch.policy[:, None] < -100, -1e4)
    owned = (1 + batch.ownership) / 2
    entropy = -(torch.xlogy(owned, owned) + torch.xlogy(1 - owned, 1 - owned)).mean()
    ownership = functional.binary_cross_entropy_with_logits(2 * outputs.ownership, owned)
    return {
        "policy": _divergence(policy[:, 0], batch.policy),
        "soft": _divergence(policy[:, 1], batch.policy / SOFTNESS),
        "value": _divergence(outputs.value, batch.value),
        "score": functional.smooth_l1_loss(outputs.score, batch.score, beta=0.2),
        "ownership": ownership - entropy,
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    """The loss that training lowers."""
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()
