"""Rows that the English pack labels for the smaller models: one answer against another.

The real sets have few references, and a small model learns those by heart. Any full answer can
stand as a reference, once a teacher says what follows from it.
"""

import random
from dataclasses import replace
from pathlib import Path

import torch

from library.examples.corpus import Corpus
from library.examples.rows import LABELS, Row, answers_with
from library.fitting.fit import save_atomically
from library.packs.read_pack import read_pack

PAIRS = {"scientsbank": 4200, "subjects": 2000, "primary": 800}
REFERENCE_WORDS = range(5, 26)


def _peer_pairs(corpus: Corpus, scale: float) -> list[Row]:
    rng = random.Random(0)
    rows: list[Row] = []
    for name, count in PAIRS.items():
        questions, wanted = corpus.training(name), len(rows) + count * scale
        while len(rows) < wanted:
            question = rng.choice(questions)
            peers = answers_with(question, "correct", "partial")
            peers = [it for it in peers if len(it.split()) in REFERENCE_WORDS]
            answer = rng.choice(question["answers"])["text"]
            if peers and (reference := rng.choice(peers)) != answer:
                hidden = rng.random() < 0.65
                rows.append(Row(question["question"], reference, answer, (), "scientsbank", hidden))
    return rows


def taught_rows(corpus: Corpus, pack: Path, cache: Path, scale: float) -> list[Row]:
    """None is from a validation question. The teacher's probabilities are kept in `cache`."""
    rows = _peer_pairs(replace(corpus, hold_out=True), min(scale, 1))
    if not cache.exists():
        teacher, calibration = read_pack(pack)
        logits = calibration.apply(teacher.predict(rows, by_convention=False))
        save_atomically(logits.softmax(-1), cache)
    chances = torch.load(cache)
    return [
        replace(row, labels=(LABELS[it.argmax()],), taught=tuple(it.tolist()))
        for row, it in zip(rows, chances, strict=True)
    ]
