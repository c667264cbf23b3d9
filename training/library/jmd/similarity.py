"""The paper's text similarity scorer. Its names are the pack's names."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from library.examples.rows import Row
from library.jmd.pairs import Pairs, clipped
from library.jmd.recurrence import Recurrence
from library.jmd.vectors import Vectors

UNITS = 100


def words_of(rows: Iterable[Row], vectors: Vectors) -> list[int]:
    texts = {text for row in rows for text in (row.reference, row.answer)}
    return sorted({it for text in texts for it in vectors.ids(clipped(text))})


class SimilarityScorer(nn.Module):
    """Embeddings, a BiLSTM with max-pooling, [R, S, R*S, |R-S|] and a dense layer.

    Its embeddings are the shared table plus its own `changes` to the rows in `words`: no other row
    would get a gradient.
    """

    def __init__(self, table: Tensor, words: list[int], classes: int, dropout: float = 0) -> None:
        super().__init__()
        self.table, self.words, self.dropout = table, words, dropout
        self.change_of = torch.full((len(table),), -1)
        self.change_of[words] = torch.arange(len(words))
        self.changes = nn.Parameter(torch.zeros(len(words), table.shape[1]))
        # Keras's defaults, as in the paper. The first index is the direction.
        inputs = [nn.init.xavier_uniform_(torch.empty(table.shape[1], 4 * UNITS)) for _ in "fb"]
        states = [nn.init.orthogonal_(torch.empty(UNITS, 4 * UNITS)) for _ in "fb"]
        self.input = nn.Parameter(torch.stack(inputs))
        self.state = nn.Parameter(torch.stack(states))
        self.bias = nn.Parameter(torch.zeros(2, 4 * UNITS))
        self.bias.data[:, UNITS : 2 * UNITS] = 1
        self.dense = nn.Linear(8 * UNITS, classes)

    def forward(self, pairs: Pairs) -> Tensor:
        vectors = self.table[pairs.words]
        if self.words:
            own = self.change_of[pairs.words]
            vectors = vectors + self.changes.index_select(0, own.clamp(0)) * (own >= 0)[:, None]
        vectors = functional.dropout(vectors, self.dropout, self.training)
        products = (vectors @ self.input + self.bias[:, None]).flatten(0, 1)
        rows = pairs.tokens + torch.tensor([[0], [len(vectors)]])
        inputs = products.index_select(0, rows.flatten()).view(*rows.shape, -1)
        states = torch.cat(Recurrence.apply(inputs, self.state, pairs.counts).unbind(), -1)
        steps = len(pairs.counts)
        step_of = torch.arange(steps).repeat_interleave(torch.tensor(pairs.counts))
        padded = states.new_full((pairs.texts * steps, 2 * UNITS), -1)
        padded = padded.index_copy(0, pairs.owners * steps + step_of, states)
        pooled = padded.view(pairs.texts, steps, -1).max(1).values
        r, s = pooled[pairs.references], pooled[pairs.answers]
        features = torch.cat([r, s, r * s, (r - s).abs()], -1)
        scores: Tensor = self.dense(functional.dropout(features, self.dropout, self.training))
        return scores
