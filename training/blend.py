"""Averages the weights of models that were fine-tuned from one checkpoint."""

from collections.abc import Sequence

import torch
from torch import Tensor

from student import Student

Weights = dict[str, Tensor]

# The share of the starting checkpoint. More of it gains on real answers to new questions, and
# loses on hard cases: at a quarter, about three points of macro-F1 each way.
START_SHARE = 0.1


def weights_of(student: Student) -> Weights:
    return {name: p.detach().clone() for name, p in student.named_parameters() if p.requires_grad}


def load_blend(student: Student, start: Weights, tuned: Sequence[Weights]) -> None:
    mean = {name: torch.stack([it[name] for it in tuned]).mean(0) for name in start}
    blend = {name: it.lerp(start[name], START_SHARE) for name, it in mean.items()}
    student.load_state_dict(blend, strict=False)
