"""Fine-tunes the teacher and stores its probabilities for the student's rows."""

import random
from pathlib import Path

import torch

from corpus import Corpus, first_reference_rows
from fit import Schedule, fit
from metrics import summarize
from rows import Row
from teacher import Teacher

# Rows from each set. Real pupils' answers lead: their labels are what the student finds hardest.
TEACHER_MIX = {"scientsbank": 5000, "subjects": 1600, "beetle": 700}
SCHEDULE = Schedule(rate=5e-4, batch=16)


def train_teacher(corpus: Corpus, work: Path, seed: int) -> Teacher:
    rng = random.Random(seed)
    torch.manual_seed(seed)
    rows: list[Row] = []
    for name, count in TEACHER_MIX.items():
        pool = first_reference_rows(name, corpus.training(name))
        rows += rng.sample(pool, min(count, len(pool)))
    rng.shuffle(rows)
    teacher = Teacher()
    fit(teacher, rows, {}, SCHEDULE, work / "teacher.pt")
    return teacher
