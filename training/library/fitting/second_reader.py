"""Trains a large model as a second reader, and weighs its logits against the first reader's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import torch
from torch import Tensor

from library.examples.corpus import Corpus
from library.examples.joint_mixture import SECOND_READER, mixed_rows
from library.examples.rows import CONVENTIONS
from library.fitting.calibrate import Calibration, calibrate_verdict
from library.fitting.fit import Schedule, fit
from library.fitting.validation import Scored
from library.networks.low_rank import add_low_rank
from library.networks.student import Student
from library.networks.vocabulary import Vocabulary, slim_vocabulary

SCHEDULE = Schedule(5e-4, 16, floor=0.05)
PUPILS = CONVENTIONS.index("scientsbank")
# Half of DeBERTa's lowercased pieces. Real answers take 2% more tokens with them.
VOCABULARY = 46_000
SCHOOL_SETS = ("openstax", "arc", "subjects", "college", "secondary", "scientsbank")


def school_vocabulary(checkpoint: Path, corpus: Corpus) -> Vocabulary:
    """Pruned, with the words of school subjects kept whole."""
    source = json.loads((checkpoint / "tokenizer.json").read_text(encoding="utf-8"))
    texts = [
        text
        for name in SCHOOL_SETS
        for it in corpus.training(name)
        for text in (it["question"], *(reference["text"] for reference in it["references"]))
    ]
    return slim_vocabulary(source, True, ["en"]).pruned(VOCABULARY, texts)


def train_second_reader(model: Student, corpus: Corpus, checkpoint: Path, scale: float) -> None:
    """Its upper half learns. It ends with the class bias of pupils' answers in its head."""
    torch.manual_seed(1)
    add_low_rank(model, len(model.layers) // 2)
    fit(model.train(), mixed_rows(corpus, SECOND_READER, "second", scale), SCHEDULE, checkpoint)
    model.eval().head.bias.data += model.convention_bias.data[PUPILS]


def in_doubt(first: Scored, doubt_below: float) -> Tensor:
    """Which rows the second reader gets. `first` is calibrated."""
    chance = first.logits.softmax(-1)[:, 0]
    return torch.maximum(chance, 1 - chance) < doubt_below


@dataclass(frozen=True)
class Readings:
    first: Scored  # calibrated
    doubted: Tensor
    second: Tensor  # a row for each doubted one

    def summed(self, first_share: float) -> Scored:
        """The doubted rows alone."""
        logits = first_share * self.first.logits[self.doubted] + self.second
        return Scored(list(compress(self.first.rows, self.doubted)), logits)

    def graded(self, first_share: float, together: Calibration) -> Scored:
        """Every row, as the pack scores it."""
        logits = self.first.logits.clone()
        logits[self.doubted] = together.apply(self.summed(first_share).logits)
        return Scored(self.first.rows, logits)


def read_again(model: Student, first: Scored, doubt_below: float, cache: Path) -> Readings:
    doubted = in_doubt(first, doubt_below)
    if not cache.exists():
        torch.save(model.predict(list(compress(first.rows, doubted)), by_convention=False), cache)
    return Readings(first, doubted, torch.load(cache))


def calibrate_together(
    sets: Mapping[str, Readings], weights: Mapping[str, float], first_share: float
) -> Calibration:
    return calibrate_verdict({name: it.summed(first_share) for name, it in sets.items()}, weights)
