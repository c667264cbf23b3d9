"""Trains a student's aligner, alone, so that it learns the prior and not the student's gaps."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from library.examples.rows import CONVENTIONS, LABELS, Row
from library.fitting.fit import Schedule, loss_of, save_atomically
from library.networks.aligner import Aligner

SCHEDULE = Schedule(5e-3, 64)
EPOCHS = 3


def fit_aligner(aligner: Aligner, rows: Sequence[Row], checkpoint: Path) -> None:
    """Loads `checkpoint` if that exists. The aligner ends with the class bias of real pupils."""
    if checkpoint.exists():
        aligner.load_state_dict(torch.load(checkpoint))
        return
    compared = [(row, aligner.compare(row)) for row in rows]
    rng = random.Random(1)
    order = [it for _ in range(EPOCHS) for it in rng.sample(compared, len(compared))]
    biases = torch.zeros(len(CONVENTIONS), len(LABELS), requires_grad=True)
    trained = [it.requires_grad_() for it in aligner.parameters() if it is not aligner.centre]
    optimizer = torch.optim.AdamW([*trained, biases], weight_decay=0.05)
    for at in range(0, len(order), SCHEDULE.batch):
        optimizer.param_groups[0]["lr"] = SCHEDULE.rate * SCHEDULE.factor((at + 1) / len(order))
        batch, pairs = zip(*order[at : at + SCHEDULE.batch], strict=True)
        logits = aligner(pairs) + biases[[CONVENTIONS.index(row.convention) for row in batch]]
        torch.autograd.backward(loss_of(logits, batch) / len(batch))
        optimizer.step()
        optimizer.zero_grad()
    aligner.requires_grad_(False)
    aligner.out.bias.data += biases.data[CONVENTIONS.index("scientsbank")]
    save_atomically(aligner.state_dict(), checkpoint)
