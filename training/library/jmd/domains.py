"""The shipped domain scorers, learnt over the frozen generic scorer."""

import random
from collections.abc import Mapping

import torch
from torch import Tensor

from library.examples.rows import LABELS, Row
from library.fitting.fit import Schedule, loss_of
from library.jmd.pairs import Pairs
from library.jmd.protocols import BATCH, rounds
from library.jmd.similarity import SimilarityScorer, words_of
from library.jmd.vectors import Vectors

# A domain has a few hundred answers. So one scorer first learns them all, and each starts from it.
SHARED_EPOCHS, OWN_EPOCHS = 8, 5
SHARED_RATE, OWN_RATE = 2e-3, 1e-3
DROPOUT = 0.3
# A scorer is too sure of answers like those that it learnt. Chosen on held-out training answers.
SHARE = 0.55


def _copy_for(source: SimilarityScorer, rows: list[Row], vectors: Vectors) -> SimilarityScorer:
    scorer = SimilarityScorer(vectors.table, words_of(rows, vectors), len(LABELS), DROPOUT)
    changes = source.changes[source.change_of[scorer.words]] if source.words else scorer.changes
    scorer.load_state_dict(source.state_dict() | {"changes": changes})
    return scorer


def train_domains(
    start: SimilarityScorer,
    domains: Mapping[str, list[Row]],
    generic: Mapping[Row, Tensor],
    vectors: Vectors,
) -> dict[str, SimilarityScorer]:
    """`generic` holds the generic scorer's calibrated scores for every row."""

    def train(
        source: SimilarityScorer, own: Mapping[str, list[Row]], epochs: int, rate: float
    ) -> SimilarityScorer:
        scorer = _copy_for(source, [row for rows in own.values() for row in rows], vectors)
        optimizer = torch.optim.Adam(scorer.parameters(), fused=True)
        batches = [
            it for turns in rounds("batch", own, random.Random(1), epochs) for _, it in turns
        ]
        for step, batch in enumerate(batches):
            factor = Schedule(rate, BATCH).factor((step + 0.5) / len(batches))
            optimizer.param_groups[0]["lr"] = rate * factor
            total = scorer(Pairs(batch, vectors)) + torch.stack([generic[row] for row in batch])
            torch.autograd.backward(loss_of(total, batch) / len(batch))
            optimizer.step()
            optimizer.zero_grad()
        return scorer

    # Beetle is nearly as large as all the rest together, and stands alone.
    shared = train(
        start, {k: it for k, it in domains.items() if k != "beetle"}, SHARED_EPOCHS, SHARED_RATE
    )
    scorers = {
        name: train(shared, {name: rows}, OWN_EPOCHS, OWN_RATE)
        if name != "beetle"
        else train(start, {name: rows}, SHARED_EPOCHS, SHARED_RATE)
        for name, rows in domains.items()
    }
    for parameter in (it for scorer in scorers.values() for it in scorer.dense.parameters()):
        parameter.data *= SHARE
    return scorers
