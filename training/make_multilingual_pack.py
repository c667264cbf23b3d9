"""Trains a multilingual encoder to grade, puts an aligner beside it, and writes their pack.

Run it again to resume.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import torch

from library.command_line import add_joint_options, add_teacher, recipe_parser
from library.examples.corpus import WILD, Corpus
from library.examples.distil import taught_rows
from library.examples.generated import generate
from library.examples.joint_mixture import ALIGNER_WITH_GERMAN, mixed_rows
from library.examples.mixture import GENERATED_FROM, spread
from library.examples.rows import Row
from library.fitting.calibrate import calibrate, print_figures
from library.fitting.fit import Schedule, fit
from library.fitting.joint import pack_joint, with_aligner
from library.fitting.validation import score_validation
from library.networks.checkpoints import student_to_train
from library.networks.revisions import MULTILINGUAL
from library.packs.model_card import write_model_card
from library.packs.pack_student import pack_student
from library.packs.write_fixture import write_fixture

LANGUAGES = ("en", "de")
# The lower layers hold what the languages share, which training in English alone would undo.
FROZEN_LAYERS = 3
GERMAN = {"subjects-german": 2.2, "saf-german": 0.2}
# Passes over each set, then the counts of taught and of generated rows.
MIXTURES: dict[str, tuple[dict[str, float], int, int]] = {
    "english": (
        {"scientsbank": 1.5, "beetle": 0.5, "subjects": 0.75, "primary": 1, "terse": 1},
        5000,
        900,
    ),
    "german": (GERMAN, 0, 0),
    "both": (GERMAN | {"scientsbank": 0.6, "subjects": 0.1, "recall": 0.4}, 1200, 400),
    "broad": (
        {"german": 3, "subjects-german": 1, "saf-german": 0.12, "scientsbank": 0.9, "rekeyed": 1.1}
        | {"inquiry": 1.8, "secondary": 1.8, "college": 1, "keys": 0.7, "tricks": 0.4}
        | {"subjects": 1.1, "terse": 0.5},
        5000,
        500,
    ),
}
STAGES = {"english": ["english"], "german": ["german"], "both": ["english", "both", "broad"]}
SCHEDULES = {
    "english": Schedule(1.3e-4, 24, floor=0.3),
    "german": Schedule(1.3e-4, 16),
    "both": Schedule(8e-5, 24),
    "broad": Schedule(1.1e-4, 32),
}
QUESTION_SHARE = 0.4
WEIGHTS = {"scientsbank": 0.6, "subjects-german": 0.4}
# The cross-encoder learnt alone, and is the weaker of the two on real answers.
ALIGNER_SHARE = 1.25
JOINT_WEIGHTS = dict.fromkeys(WILD, 0.1) | {"scientsbank": 0.3}
JOINT_WEIGHTS |= {"subjects-german": 0.2, "saf-german": 0.2}


def stage_rows(corpus: Corpus, stage: str, args: argparse.Namespace) -> list[Row]:
    rng = random.Random(stage)
    passes, taught, generated = MIXTURES[stage]
    placed = []
    for name, count in passes.items():
        placed += spread(name, corpus.training(name), count * args.scale, QUESTION_SHARE, rng)
    sources = [it for name in GENERATED_FROM for it in corpus.training(name)]
    gaming = generate(sources, round(generated * args.scale), rng)
    others = [replace(it, hide_question=True) for it in gaming]
    if taught:
        pool = taught_rows(corpus, args.teacher, args.run / "taught.pt", args.scale)
        others += rng.choices(pool, k=round(taught * args.scale))
    placed += [(rng.random(), row) for row in others]
    return [row for _, row in sorted(placed, key=lambda it: it[0])]


def make_base(corpus: Corpus, args: argparse.Namespace) -> Path:
    """The cross-encoder alone, as a pack."""
    folder: Path = args.run / f"multilingual-base-{args.train_on}"
    if (folder / "manifest.json").exists():
        return folder
    torch.manual_seed(1)
    student = student_to_train(args.checkpoint, LANGUAGES, mark_shared=True)
    student.layers[:FROZEN_LAYERS].requires_grad_(False)

    stages = STAGES[args.train_on]
    for stage in stages:
        rows = stage_rows(corpus, stage, args)
        tokens = sum(len(student.encode(row)) for row in rows)
        print(f"{stage}: {len(rows)} rows, {tokens} tokens", flush=True)
        fit(student.train(), rows, SCHEDULES[stage], args.run / f"multilingual-{stage}.pt")
    student.eval()

    prefix = f"multilingual-{stages[-1]}"
    held_out = {
        name: score_validation(student, corpus, name, args.run / f"{prefix}-{name}.pt")
        for name in WEIGHTS
    }
    calibration = calibrate(held_out, WEIGHTS)
    print_figures(calibration, held_out)
    pack_student(folder, student, rows, lambda: calibration)
    return folder


def main() -> None:
    parser = recipe_parser(__doc__, "multilingual", MULTILINGUAL)
    add_joint_options(parser)
    add_teacher(parser)
    parser.add_argument(
        "--train-on", choices=list(STAGES), default="both", help="`both` goes on from `english`"
    )
    args = parser.parse_args()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus = Corpus(args.data)
    base = args.base or make_base(corpus, args)
    checkpoint = args.run / f"{args.out.name}-aligner.pt"
    student = with_aligner(base, corpus, ALIGNER_WITH_GERMAN, checkpoint, 1, args.scale)
    student.weigh_aligner(ALIGNER_SHARE)
    typical = mixed_rows(corpus, ALIGNER_WITH_GERMAN, "typical", args.scale)
    manifest = pack_joint(student, typical, corpus, JOINT_WEIGHTS, args)
    write_model_card(args.out, manifest, "multilingual", args.checkpoint, corpus)
    write_fixture(args.out, student, manifest)


if __name__ == "__main__":
    main()
