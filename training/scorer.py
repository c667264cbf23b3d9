"""A five-way head, and the way that a network scores rows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn

from ragged import Ragged
from rows import CONVENTIONS, LABELS, Row

# The entailment class that each grade starts from, and a bias that shares `neutral` out.
HEAD_SEEDS = {
    "correct": ("entailment", 0.0),
    "partial": ("neutral", -0.7),
    "contradictory": ("contradiction", 0.0),
    "irrelevant": ("neutral", -0.7),
    "non-domain": ("neutral", -3.0),
}
# Scaled down, as an entailment model is far surer of itself than a grader should be.
SEED_SCALE = 0.5
# Without these instructions bfloat16 is emulated, and slower than float32.
FAST_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def five_way_head(source: nn.Linear, source_labels: Mapping[int, str]) -> nn.Linear:
    """Seeds the head from an entailment head, or at random if the checkpoint has none."""
    head = nn.Linear(source.in_features, len(LABELS))
    index = {name.lower(): i for i, name in source_labels.items()}
    if "entailment" in index:
        rows = [index[HEAD_SEEDS[label][0]] for label in LABELS]
        shares = torch.tensor([HEAD_SEEDS[label][1] for label in LABELS])
        head.weight.data = source.weight.data[rows].float() * SEED_SCALE
        head.bias.data = source.bias.data[rows].float() * SEED_SCALE + shares
    return head


class Scorer(nn.Module, ABC):
    """A cross-encoder. `forward` maps a `Ragged` batch to five generic logits a sequence."""

    def __init__(self) -> None:
        super().__init__()
        self.convention_bias = nn.Parameter(torch.zeros(len(CONVENTIONS), len(LABELS)))

    @abstractmethod
    def encode(self, row: Row) -> list[int]: ...

    def logits(self, rows: Sequence[Row], by_convention: bool = True) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=FAST_BFLOAT16 and self.training):
            logits: Tensor = self(Ragged([self.encode(row) for row in rows])).float()
        if not by_convention:
            return logits
        return logits + self.convention_bias[[CONVENTIONS.index(r.convention) for r in rows]]

    @torch.no_grad()
    def predict(self, rows: Sequence[Row], by_convention: bool = True) -> Tensor:
        batches = [rows[i : i + 32] for i in range(0, len(rows), 32)]
        return torch.cat([self.logits(batch, by_convention) for batch in batches])
