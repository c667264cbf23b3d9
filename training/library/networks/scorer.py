"""The way that a cross-encoder scores rows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from library.examples.rows import CONVENTIONS, LABELS, Row
from library.networks.ragged import Ragged

# Without these instructions bfloat16 is emulated, and slower than float32.
FAST_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Scorer(nn.Module, ABC):
    """A cross-encoder. `forward` maps a `Ragged` batch to five generic logits a sequence."""

    def __init__(self) -> None:
        super().__init__()
        self.convention_bias = nn.Parameter(torch.zeros(len(CONVENTIONS), len(LABELS)))
        self.reads_in_bfloat16 = False  # also outside training

    @abstractmethod
    def encode(self, row: Row) -> list[int]: ...

    def logits(self, rows: Sequence[Row], by_convention: bool = True) -> Tensor:
        quick = self.reads_in_bfloat16 or (FAST_BFLOAT16 and self.training)
        with torch.autocast("cpu", torch.bfloat16, enabled=quick):
            logits: Tensor = self(Ragged([self.encode(row) for row in rows])).float()
        if not by_convention:
            return logits
        return logits + self.convention_bias[[CONVENTIONS.index(r.convention) for r in rows]]

    @torch.no_grad()
    def predict(self, rows: Sequence[Row], by_convention: bool = True) -> Tensor:
        batches = [rows[i : i + 32] for i in range(0, len(rows), 32)]
        return torch.cat([self.logits(batch, by_convention) for batch in batches])
