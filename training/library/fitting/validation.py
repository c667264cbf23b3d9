"""Scores the validation questions, each set once, and keeps the logits beside the checkpoint."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from library.examples.corpus import Corpus, first_reference_rows
from library.examples.rows import Row
from library.networks.student import Student


@dataclass(frozen=True)
class Scored:
    rows: list[Row]
    logits: Tensor  # without any convention's bias, as the pack gives them


def score_validation(student: Student, corpus: Corpus, name: str, cache: Path) -> Scored:
    rows = first_reference_rows(name, corpus.validation(name))
    if not cache.exists():
        torch.save(student.predict(rows, by_convention=False), cache)
    return Scored(rows, torch.load(cache))
