"""The stages of fine-tuning the English pack. `mixture.py` says what each learns from."""

from pathlib import Path

import torch

from library.examples.corpus import Corpus
from library.examples.mixture import stage_rows
from library.fitting.fit import Schedule, fit
from library.networks.checkpoints import student_to_train
from library.networks.student import Student

SCHEDULES = {
    "main": Schedule(6e-5, 32, floor=0.25),
    "finish": Schedule(4e-5, 32),
    "harden": Schedule(3.5e-5, 32),
}
# The lowest layer holds little that is about the task, and costs an eighth of a step.
FROZEN_LAYERS = 1


def new_student(checkpoint: str, seed: int) -> Student:
    torch.manual_seed(seed)
    student = student_to_train(checkpoint, ["en"])
    student.layers[:FROZEN_LAYERS].requires_grad_(False)
    return student


def run_stage(
    student: Student, corpus: Corpus, stage: str, folder: Path, seed: int, scale: float
) -> None:
    """Trains, goes on from the stage's checkpoint in `folder`, or loads it if it is complete."""
    rows = stage_rows(corpus, stage, seed, scale)
    tokens = sum(len(student.encode(row)) for row in rows)
    print(f"{stage}: {len(rows)} rows, {tokens} tokens", flush=True)
    fit(student.train(), rows, SCHEDULES[stage], folder / f"{stage}.pt")
    student.eval()
