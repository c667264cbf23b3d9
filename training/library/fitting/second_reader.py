"""Trains a large model as a second reader, and weighs its logits against the first reader's."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import torch
from torch import Tensor

from library.examples.corpus import WILD, Corpus
from library.examples.rows import CONVENTIONS, Row
from library.fitting.calibrate import Calibration, calibrate_verdict
from library.fitting.fit import WORKERS, Schedule, fit
from library.fitting.metrics import summarize
from library.fitting.validation import Scored, score_validation
from library.networks.low_rank import add_low_rank
from library.networks.student import Student
from library.networks.vocabulary import Vocabulary, slim_vocabulary
from library.packs.read_pack import read_pack

TRAINED_LAYERS = 12
# A sixth of the time and memory, and after training it grades as well.
LAYERS_LEFT_OUT = 4
# About half of real answers are under this, and the second reader takes seven times as long.
DOUBT_BELOW = 0.8
# Each set's say in the calibration of the sum.
WEIGHTS = dict.fromkeys(WILD, 0.25) | {"subjects": 0.25}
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


def train_second_reader(model: Student, rows: Sequence[Row], rate: float, checkpoint: Path) -> None:
    """Its top layers learn. It ends with the class bias of pupils' answers in its head."""
    torch.manual_seed(1)
    add_low_rank(model, min(TRAINED_LAYERS, len(model.layers) - 1))
    fit(model.train(), rows, Schedule(rate, 16, floor=0.05), checkpoint)
    model.eval().head.bias.data += model.convention_bias.data[PUPILS]


def in_doubt(first: Scored, doubt_below: float) -> Tensor:
    """Which rows the second reader gets. `first` is calibrated."""
    chance = first.logits.softmax(-1)[:, 0]
    return torch.maximum(chance, 1 - chance) < doubt_below


@dataclass(frozen=True)
class Shares:
    """What is added to the second reader's logits."""

    first: float  # of the first reader's calibrated logits
    aligner: float  # of its aligner's part of those, once more


@dataclass(frozen=True)
class Readings:
    first: Scored  # calibrated
    doubted: Tensor
    aligner: Tensor  # a row for each doubted one
    second: Tensor  # likewise

    def summed(self, shares: Shares) -> Scored:
        """The doubted rows alone."""
        first = shares.first * self.first.logits[self.doubted] + shares.aligner * self.aligner
        return Scored(list(compress(self.first.rows, self.doubted)), first + self.second)

    def graded(self, shares: Shares, together: Calibration) -> Scored:
        """Every row, as the pack scores it."""
        logits = self.first.logits.clone()
        logits[self.doubted] = together.apply(self.summed(shares).logits)
        return Scored(self.first.rows, logits)


class FirstReader:
    """A pack with an aligner, with its calibration built in."""

    def __init__(self, pack: Path, corpus: Corpus, run: Path) -> None:
        manifest = json.loads((pack / "manifest.json").read_text())
        self.name = f"{manifest['name']}@{manifest['version']}"
        self.corpus, self.run = corpus, run
        self.student, self.calibration = read_pack(pack)
        self.student.rescale(self.calibration.temperature, self.calibration.bias)
        if not self.student.aligner:
            raise SystemExit(f"{pack} has no aligner, which a second reader needs.")
        self.aligner = self.student.aligner

    def read_with(self, second: Student, label: str, doubt_below: float) -> dict[str, Readings]:
        """Both readers' logits on the validation sets. `label` names the second in the cache."""

        def read(name: str) -> Readings:
            cache = self.run / f"{self.name}-calibrated-{name}.pt"
            first = score_validation(self.student, self.corpus, name, cache)
            doubted = in_doubt(first, doubt_below)
            rows = list(compress(first.rows, doubted))
            cache = cache.with_name(f"{label}-{doubt_below}-{cache.name}")
            if not cache.exists():
                torch.save(second.predict(rows, by_convention=False), cache)
            return Readings(first, doubted, self.aligner.predict(rows), torch.load(cache))

        with ThreadPoolExecutor(WORKERS) as pool:
            return dict(zip(WEIGHTS, pool.map(read, WEIGHTS), strict=True))


def calibrate_together(sets: Mapping[str, Readings], shares: Shares) -> Calibration:
    """Fits the sum's calibration, and prints each set's figures with it."""
    together = calibrate_verdict({name: it.summed(shares) for name, it in sets.items()}, WEIGHTS)
    for name, readings in sets.items():
        graded = readings.graded(shares, together)
        print(f"{name}: {summarize(graded.logits, graded.rows)}", flush=True)
    return together
