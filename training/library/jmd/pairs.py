"""A batch of references and answers, laid out for the LSTM. Each distinct text is read once."""

from collections.abc import Sequence

import torch
from torch.nn.utils.rnn import pad_sequence

from library.examples.rows import Row
from library.jmd.vectors import Vectors

# The paper's limit. Only training cuts a text: the library reads it whole.
MAX_WORDS = 50


def clipped(text: str) -> str:
    return " ".join(text.split()[:MAX_WORDS])


class Pairs:
    def __init__(self, rows: Sequence[Row], vectors: Vectors, clip: bool = True) -> None:
        def ids(text: str) -> tuple[int, ...]:
            return vectors.ids(clipped(text) if clip else text)

        self.rows = rows
        self.reference_ids = [ids(row.reference) for row in rows]
        self.answer_ids = [ids(row.answer) for row in rows]
        texts = sorted({*self.reference_ids, *self.answer_ids}, key=lambda it: (-len(it), it))
        place = {text: at for at, text in enumerate(texts)}
        self.references = torch.tensor([place[it] for it in self.reference_ids])
        self.answers = torch.tensor([place[it] for it in self.answer_ids])
        self.texts = len(texts)

        forwards, backwards = (
            pad_sequence([torch.tensor(it[::step]) for it in texts], padding_value=-1)
            for step in (1, -1)
        )
        present = forwards >= 0  # [steps, texts]
        self.counts: list[int] = present.sum(1).tolist()
        self.owners = present.nonzero()[:, 1]
        # `tokens` is [2, tokens], and points into `words`, the batch's distinct ids.
        both = torch.stack([forwards[present], backwards[present]])
        self.words, self.tokens = both.unique(return_inverse=True)
