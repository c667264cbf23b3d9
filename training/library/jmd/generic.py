"""The shipped generic scorer, and its training on every subject."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from library.examples.generated import (
    OFF_TOPIC,
    Maker,
    generate,
    gibberish,
    pasted_question,
    shuffled,
    word_heap,
)
from library.examples.mixture import GENERATED_FROM, spread
from library.examples.rows import CONVENTIONS, LABELS, Record, Row
from library.examples.wordings import wording
from library.fitting.fit import Schedule, loss_of
from library.jmd.alignment import Alignment
from library.jmd.pairs import Pairs
from library.jmd.similarity import SimilarityScorer
from library.jmd.vectors import Vectors

PASSES = {
    "scientsbank": 4,
    "beetle": 1.5,
    "subjects": 1.5,
    "primary": 3,
    "courses": 2,
    "recall": 2,
    "terse": 2,
    "rubrics": 1,
    "rubrics-reworded": 1,
}
GENERATED, NO_ATTEMPTS = 3000, 4500
TAUGHT_PASSES = 2
QUESTION_SHARE = 0.8
SCHEDULE = Schedule(2e-3, 64)
DROPOUT = 0.25
# The written sets are made to fool word overlap, which on real answers is a fair guide. At full
# weight they teach the alignment to distrust it.
WRITTEN_WEIGHT = 0.1
# On held-out domains the LSTM at full strength helps written answers and harms pupils' own.
LSTM_SHARE = 0.65


class GenericScorer(nn.Module):
    """Its embeddings stay as they came, so that words it never met lie where its own words do."""

    def __init__(self, vectors: Vectors) -> None:
        super().__init__()
        self.vectors = vectors
        self.similarity = SimilarityScorer(vectors.table, [], len(LABELS), DROPOUT)
        self.alignment = Alignment(vectors)
        self.convention_bias = nn.Parameter(torch.zeros(len(CONVENTIONS), len(LABELS)))

    def forward(self, pairs: Pairs) -> Tensor:
        scores: Tensor = self.similarity(pairs) + self.alignment(pairs)
        return scores


@torch.no_grad()
def predict(scorer: nn.Module, rows: Sequence[Row], vectors: Vectors) -> Tensor:
    scorer.eval()
    batches = [rows[at : at + 64] for at in range(0, len(rows), 64)]
    return torch.cat([scorer(Pairs(batch, vectors, clip=False)) for batch in batches])


def _no_attempts(questions: list[Record], count: int, rng: random.Random) -> list[Row]:
    """Real sets have almost none, and a scorer that never met one may do anything with it."""

    def mashed(question: Record, rng: random.Random) -> Row | None:
        rows = [it for _ in range(rng.randint(1, 4)) if (it := gibberish(question, rng))]
        return replace(rows[0], answer=" ".join(it.answer for it in rows))

    def off_subject(question: Record, rng: random.Random) -> Row | None:
        other = rng.choice(questions)
        texts = [rng.choice(other["answers"])["text"], other["question"], wording("order", rng)]
        row = Row(question["question"], question["references"][0]["text"], "", OFF_TOPIC)
        same = other["domain"] == question["domain"]
        return None if same else replace(row, answer=rng.choice(texts))

    makers: dict[Maker, int] = {mashed: 2, off_subject: 3, pasted_question: 2}
    makers |= {word_heap: 1, shuffled: 1}
    rows = generate(questions, count, rng, makers)
    return [replace(row, convention="scientsbank") for row in rows]


def generic_rows(
    questions: Callable[[str], list[Record]], taught: list[Row], scale: float
) -> list[Row]:
    rng, placed = random.Random(1), []
    for name, passes in PASSES.items():
        placed += spread(name, questions(name), passes * scale, QUESTION_SHARE, rng)
    sources = [it for name in GENERATED_FROM for it in questions(name)]
    real = questions("scientsbank") + questions("primary") + rng.sample(sources, 200)
    made = generate(sources, round(GENERATED * scale), rng)
    made += _no_attempts(real, round(NO_ATTEMPTS * scale), rng)
    for row in made + taught * TAUGHT_PASSES:
        placed.append((rng.random(), replace(row, hide_question=rng.random() > QUESTION_SHARE)))
    return [row for _, row in sorted(placed, key=lambda it: it[0])]


def train_generic(scorer: GenericScorer, rows: list[Row]) -> None:
    optimizer = torch.optim.AdamW(scorer.train().parameters(), weight_decay=0.05, fused=True)
    for at in range(0, len(rows), SCHEDULE.batch):
        optimizer.param_groups[0]["lr"] = SCHEDULE.rate * SCHEDULE.factor((at + 1) / len(rows))
        batch = rows[at : at + SCHEDULE.batch]
        pairs = Pairs(batch, scorer.vectors)
        conventions = [CONVENTIONS.index(row.convention) for row in batch]
        aligned = scorer.alignment(pairs) + scorer.convention_bias[conventions]
        # The LSTM can learn questions by heart, so the alignment learns as if it were alone.
        loss = loss_of(aligned.detach() + scorer.similarity(pairs), batch)
        for real, weight in ((True, 1), (False, WRITTEN_WEIGHT)):
            own = [i for i, row in enumerate(batch) if (row.convention != "written") == real]
            if own:
                loss = loss + weight * loss_of(aligned[own], [batch[i] for i in own])
        torch.autograd.backward(loss / len(batch))
        optimizer.step()
        optimizer.zero_grad()
    for parameter in scorer.similarity.dense.parameters():
        parameter.data *= LSTM_SHARE
