"""Writes a pack of your own: fine-tuned on your marked answers, or from a classifier on the hub."""

import argparse
import json
import random
import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from library.examples.marked_answers import read_marked_answers
from library.examples.rows import CORRECT, LABELS, Row
from library.fitting.calibrate import Calibration, calibrate
from library.fitting.fit import Schedule, fit
from library.fitting.metrics import summarize
from library.fitting.validation import Scored
from library.networks.checkpoints import student_to_train
from library.networks.classifier import Classifier
from library.networks.student import Student
from library.packs.pack_student import pack_student
from library.packs.read_pack import read_pack
from library.packs.write_fixture import PAIRS, ROOT, fixture_of

SCHEDULE = Schedule(4e-5, 16)
LEAST_ANSWERS = 50
HELD_OUT_ONE_IN = 5
# With fewer held-out answers, a fitted calibration is worse than the one that the model came with.
LEAST_TO_CALIBRATE = 100
UNCALIBRATED = Calibration(1, [0.0] * len(LABELS), 0.9)
# What is left of the difference between two float implementations.
SAME_WITHIN = 1e-3


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, required=True, help="the pack's folder, which names it")
    add("--answers", type=Path, help="CSV, JSON or JSON Lines: question, reference, answer, label")
    add("--pack", type=Path, default=ROOT / "public-models/distilroberta", help="to start from")
    add("--checkpoint", help="a BERT or RoBERTa on the hub, or its folder, in place of --pack")
    add("--labels", help="takes the checkpoint as it is: entailment=correct,neutral=irrelevant,...")
    add("--languages", help="those that it can read, such as en,de")
    add("--epochs", type=int, default=3)
    args = parser.parse_args()
    if bool(args.answers) == bool(args.labels) or (args.labels and not args.checkpoint):
        parser.error("give either --answers, or --checkpoint with --labels")
    if not re.fullmatch(r"\w[\w.-]{0,99}", args.out.resolve().name, re.ASCII):
        parser.error("the name of the --out folder may hold only letters, digits, - _ and .")
    if args.out.exists() and any(args.out.iterdir()) and not (args.out / "expected.json").exists():
        parser.error(f"{args.out} holds files that this command did not write")
    return args


def hold_out(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Whole questions where there are enough, so that the figures are for new questions."""
    by_question = len({row.reference for row in rows}) >= 2 * HELD_OUT_ONE_IN
    keys = [row.reference if by_question else row.answer for row in rows]
    distinct = sorted(set(keys))
    held = set(random.Random(1).sample(distinct, len(distinct) // HELD_OUT_ONE_IN))
    kept = [row for row, key in zip(rows, keys, strict=True) if key not in held]
    return kept, [row for row, key in zip(rows, keys, strict=True) if key in held]


def fine_tune(student: Student, start: Calibration, rows: list[Row], epochs: int) -> Calibration:
    kept, held = hold_out(rows)
    if len(rows) < LEAST_ANSWERS or len({row.labels == CORRECT for row in held}) < 2:
        raise SystemExit(f"It takes {LEAST_ANSWERS} answers or more, many right and many wrong.")
    student.rescale(start.temperature, start.bias)
    student.convention_bias.requires_grad_(False)
    print(f"{len(held)} held-out answers, before: {summarize(student.predict(held), held)}")

    rng = random.Random(1)
    mixed = [row for _ in range(epochs) for row in rng.sample(kept, len(kept))]
    mixed = [replace(row, hide_question=rng.random() < 0.25) for row in mixed]
    with TemporaryDirectory() as folder:
        fit(student.train(), mixed, SCHEDULE, Path(folder) / "own.pt")
    scored = Scored(held, student.eval().predict(held))
    calibration = replace(UNCALIBRATED, review_below=start.review_below)
    if len(held) >= LEAST_TO_CALIBRATE:
        calibration = calibrate({"own": scored}, {"own": 1})
    print(
        f"{len(held)} held-out answers, after: {summarize(calibration.apply(scored.logits), held)}"
    )
    return calibration


def main() -> None:
    args = read_arguments()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    torch.manual_seed(1)
    languages = [it.strip().lower() for it in (args.languages or "en").split(",")]
    if args.answers:
        rows = read_marked_answers(args.answers)
        if args.checkpoint:
            student, calibration = student_to_train(args.checkpoint, languages), UNCALIBRATED
        else:
            student, calibration = read_pack(args.pack)
            student.languages = languages if args.languages else student.languages
        calibration = fine_tune(student, calibration, rows, args.epochs)
        manifest = pack_student(args.out, student, rows, lambda: calibration)
    else:
        classifier = Classifier(args.checkpoint, args.labels, languages)
        student = classifier.student
        samples = [Row(*pair, ()) for pair in PAIRS if "</s>" not in pair[2] and len(pair[2]) < 400]
        original = classifier.original_logits(samples).softmax(-1)

        def gap() -> float:
            return (student.predict(samples).softmax(-1) - original).abs().max().item()

        if (copied := gap()) > SAME_WITHIN:
            raise SystemExit(f"The copy differs from {args.checkpoint} by {copied:.3f}.")
        typical = read_marked_answers(ROOT / "training/data/courses.jsonl")
        manifest = pack_student(args.out, student, typical, lambda: UNCALIBRATED)
        print(f"Probabilities differ by {copied:.6f} in float, and by {gap():.3f} at four bits.")
    (args.out / "expected.json").write_text(json.dumps(fixture_of(student, manifest)) + "\n")


if __name__ == "__main__":
    main()
