"""The large packs' network: a BERT or RoBERTa with a five-way head. Its names are the pack's."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from library.examples.rows import LABELS, Row
from library.networks.aligner import Aligner
from library.networks.encoding import PairEncoder
from library.networks.ragged import Attend, Ragged
from library.networks.scorer import Scorer


@dataclass(frozen=True)
class Sizes:
    vocabulary: int
    positions: int
    width: int
    layers: int
    heads: int
    intermediate: int
    epsilon: float
    types: int = 0  # see `Encoding.types`; RoBERTa's one type is part of its positions


def _attend(query: Tensor, key: Tensor, value: Tensor, keep: Tensor) -> Tensor:
    scores: Tensor = (query * query.shape[-1] ** -0.5) @ key.mT
    return scores.masked_fill(~keep, -torch.inf).softmax(-1) @ value


class Layer(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.heads = sizes.heads
        self.qkv = nn.Linear(sizes.width, 3 * sizes.width)
        self.out = nn.Linear(sizes.width, sizes.width)
        self.attention_norm = nn.LayerNorm(sizes.width, sizes.epsilon)
        self.expand = nn.Linear(sizes.width, sizes.intermediate)
        self.reduce = nn.Linear(sizes.intermediate, sizes.width)
        self.output_norm = nn.LayerNorm(sizes.width, sizes.epsilon)

    def forward(
        self, x: Tensor, batch: Ragged, first_only: bool, attend: Attend = _attend
    ) -> Tensor:
        mixed = batch.attend(self.qkv(x), self.heads, attend)
        if first_only:
            x, mixed = x[batch.first], mixed[batch.first]
        x = self.attention_norm(x + self.out(mixed))
        y: Tensor = self.output_norm(x + self.reduce(functional.gelu(self.expand(x))))
        return y


class Student(Scorer):
    """Starts at random. `checkpoints.py` and `read_pack.py` give it weights."""

    def __init__(self, sizes: Sizes, encoder: PairEncoder, languages: list[str]) -> None:
        super().__init__()
        self.sizes, self.encoder, self.languages = sizes, encoder, languages
        self.words = nn.Embedding(sizes.vocabulary, sizes.width).requires_grad_(False)
        self.positions = nn.Embedding(sizes.positions, sizes.width).requires_grad_(False)
        self.types = nn.Embedding(sizes.types, sizes.width) if sizes.types else None
        self.embedding_norm = nn.LayerNorm(sizes.width, sizes.epsilon).requires_grad_(False)
        self.layers = nn.ModuleList(Layer(sizes) for _ in range(sizes.layers))
        self.pooler = nn.Linear(sizes.width, sizes.width)
        self.head = nn.Linear(sizes.width, len(LABELS))
        self.aligner: Aligner | None = None

    def add_aligner(self) -> Aligner:
        """From now on, the student's logits are the sum of its own and this aligner's."""
        self.aligner = Aligner(self.words.weight.data, self.encoder.tokens).requires_grad_(False)
        return self.aligner

    def rescale(self, temperature: float, bias: Sequence[float]) -> None:
        """Builds a calibration in, so that training starts from the grades that users see."""
        for last in [self.head, *([self.aligner.out] if self.aligner else [])]:
            last.weight.data /= temperature
            last.bias.data /= temperature
        self.head.bias.data += torch.tensor(bias)

    def move_toward(self, other: "Student", share: float) -> None:
        """Moves the layers and the pooler that share of the way to another student's."""
        for mine, theirs in ((self.layers, other.layers), (self.pooler, other.pooler)):
            for own, target in zip(mine.parameters(), theirs.parameters(), strict=True):
                own.data.lerp_(target.data, share)

    def weigh_aligner(self, share: float) -> None:
        """Multiplies the aligner's say in the sum."""
        assert self.aligner
        self.aligner.out.weight.data *= share
        self.aligner.out.bias.data *= share

    def logits(self, rows: Sequence[Row], by_convention: bool = True) -> Tensor:
        own = super().logits(rows, by_convention)
        return own + self.aligner.predict(rows) if self.aligner else own

    def encode(self, row: Row) -> list[int]:
        return self.encoder.encode(row)

    def forward(self, batch: Ragged) -> Tensor:
        x = self.words(batch.ids) + self.positions(batch.positions)
        if self.types:
            each = [self.encoder.encoding.types(it, self.sizes.types) for it in batch.sequences]
            x = x + self.types(torch.tensor([kind for types in each for kind in types]))
        x = self.embedding_norm(x)
        for layer in self.layers:
            x = layer(x, batch, layer is self.layers[-1])
        logits: Tensor = self.head(torch.tanh(self.pooler(x)))
        return logits
