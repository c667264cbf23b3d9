"""Validation figures for a run in PyTorch. Published figures come from `npm run eval`."""

from collections.abc import Sequence

import torch
from sklearn.metrics import f1_score, roc_auc_score
from torch import Tensor

from library.examples.rows import LABELS, Row

THREE_WAY = torch.tensor([0, 2, 1, 2, 2])  # correct, contradictory, the rest


def decide(probabilities: Tensor) -> Tensor:
    """The library's rule: correct from one half, otherwise the likeliest other class."""
    return torch.where(probabilities[:, 0] >= 0.5, 0, probabilities[:, 1:].argmax(-1) + 1)


def gold_of(rows: Sequence[Row]) -> Tensor:
    return torch.tensor([LABELS.index(row.labels[0]) for row in rows])


def summarize(logits: Tensor, rows: Sequence[Row]) -> str:
    probabilities = logits.softmax(-1)
    gold, label = gold_of(rows), decide(probabilities)
    figures = {
        "AUC": roc_auc_score(gold == 0, probabilities[:, 0]),
        "two-way": f1_score(gold == 0, label == 0, average="macro"),
    }
    if all(len(row.labels) == 1 for row in rows):
        figures["three-way"] = f1_score(THREE_WAY[gold], THREE_WAY[label], average="macro")
    return " ".join(f"{name} {100 * value:.1f}" for name, value in figures.items())
