"""Scores how well each text's words are matched in the other.

The paper's scorer squeezes each text into one vector, and on a new subject that loses to plain word
overlap. This part of the generic scorer depends on no subject's words.
`src/models/jmd/jmd-alignment.ts` mirrors it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from library.examples.rows import LABELS
from library.jmd.pairs import Pairs
from library.jmd.vectors import Vectors

# A word's best cosine in the other text is spread over bins, as in Xiong et al. (2017).
CENTRES = torch.tensor([1.0, 0.8, 0.6, 0.45, 0.3, 0.1])
SHARPNESS = 50
# Each gate learns a kind of word to count: those that carry content, negations, and so on.
GATES = 4
# Being in the question is one input of a gate among 300, so it is made louder.
ASKED_GAIN = 8
QUESTION_TOKENS = 64
HIDDEN = 32


class Alignment(nn.Module):
    def __init__(self, vectors: Vectors) -> None:
        super().__init__()
        self.vectors = vectors
        # Index -1, the padding, is a row of zeros.
        self.directions = functional.pad(functional.normalize(vectors.table), (0, 0, 0, 1))
        self.gates = nn.Linear(vectors.table.shape[1] + 1, GATES)
        self.hidden = nn.Linear(2 * 2 * GATES * 2 * len(CENTRES), HIDDEN)
        self.out = nn.Linear(HIDDEN, len(LABELS))

    def _padded(self, texts: Sequence[Sequence[int]]) -> Tensor:
        return pad_sequence([torch.tensor([*it, -1]) for it in texts], True, -1)

    def _side(self, ids: Tensor, cosines: Tensor, asked: Tensor) -> Tensor:
        """`cosines` is [pairs, own words, other words], at least 0, and ends in padding."""
        both = (cosines + cosines.roll((-1, -1), (1, 2))) / 2  # a word and the next
        best = torch.stack([cosines.amax(2), both.amax(2)], -1)
        bins = (-SHARPNESS * (best[..., None] - CENTRES).square()).exp().flatten(2)
        inputs = torch.cat([self.vectors.table[ids], ASKED_GAIN * asked[..., None]], -1)
        gates = self.gates(inputs).sigmoid() * (ids >= 0)[..., None]
        counts = gates.mT @ bins
        shares = counts / (gates.sum(1)[..., None] + 0.1)
        return torch.cat([shares.flatten(1), counts.log1p().flatten(1)], -1)

    def forward(self, pairs: Pairs) -> Tensor:
        questions = [
            self.vectors.ids(row.question)[-QUESTION_TOKENS:]
            if row.question and not row.hide_question
            else ()
            for row in pairs.rows
        ]
        ids = [self._padded(it) for it in (pairs.reference_ids, pairs.answer_ids, questions)]
        reference, answer, question = (self.directions[it] for it in ids)
        cosines = (reference @ answer.mT).clamp(0)
        sides = [
            self._side(ids[0], cosines, (reference @ question.mT).amax(2)),
            self._side(ids[1], cosines.mT, (answer @ question.mT).amax(2)),
        ]
        scores: Tensor = self.out(self.hidden(torch.cat(sides, -1)).tanh())
        return scores
