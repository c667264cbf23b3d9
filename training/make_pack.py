"""Fine-tunes a RoBERTa, puts an aligner beside it, and writes their pack. Run again to resume."""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from library.command_line import add_joint_options, recipe_parser
from library.examples.corpus import WILD, Corpus
from library.examples.joint_mixture import ALIGNER, JOINT, mixed_rows
from library.examples.mixture import STAGES, stage_rows
from library.examples.rows import CONVENTIONS
from library.fitting.calibrate import WEIGHTS, calibrate, carry_over, print_figures
from library.fitting.fit import Schedule, fit
from library.fitting.joint import pack_joint, with_aligner
from library.fitting.stages import new_student, run_stage
from library.fitting.validation import score_validation
from library.networks.revisions import ENGLISH
from library.packs.model_card import write_model_card
from library.packs.pack_student import pack_student
from library.packs.write_fixture import write_fixture

PUPILS = CONVENTIONS.index("scientsbank")
SCHEDULE = Schedule(4e-5, 32, floor=0.2)
FROZEN_LAYERS = 2
# Long training costs the layers some of their general sense of entailment, which new subjects need.
BACK_TO_CHECKPOINT = 0.2
# The cross-encoder's logits shrink on the way back, so the aligner's do too.
ALIGNER_SHARE = 0.8
# Each set's say in the calibration of the sum.
JOINT_WEIGHTS = dict.fromkeys(WILD, 0.25) | {"subjects": 0.25}


def read_arguments() -> argparse.Namespace:
    parser = recipe_parser(__doc__, "distilroberta", ENGLISH)
    add_joint_options(parser)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--hold-out", action="store_true", help="stop before the validation questions are learnt")
    return parser.parse_args()


def make_base(corpus: Corpus, args: argparse.Namespace) -> Path:
    """The cross-encoder alone, as a pack."""
    folder: Path = args.run / "base"
    if (folder / "manifest.json").exists():
        return folder
    student = new_student(args.checkpoint, args.seed)
    run_stage(student, corpus, "main", args.run, args.seed, args.scale)
    held_out = {
        name: score_validation(student, corpus, name, args.run / f"main-{name}.pt")
        for name in WEIGHTS
    }
    calibration = calibrate(held_out)
    print_figures(calibration, held_out)

    if corpus.hold_out and not args.hold_out:
        bias = student.convention_bias.data[PUPILS].clone()
        for stage in STAGES[1:]:
            run_stage(student, corpus, stage, args.run, args.seed, args.scale)
        after = score_validation(student, corpus, "subjects", args.run / "last-subjects.pt")
        drift = student.convention_bias.data[PUPILS] - bias
        calibration = carry_over(calibration, held_out["subjects"].logits, after.logits, drift)
    pack_student(folder, student, stage_rows(corpus, "main", args.seed), lambda: calibration)
    return folder


def main() -> None:
    args = read_arguments()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus = Corpus(args.data, hold_out=args.hold_out)
    base = args.base or make_base(replace(corpus, hold_out=True), args)
    student = with_aligner(base, corpus, ALIGNER, args.run / "aligner.pt", args.seed, args.scale)
    student.layers[:FROZEN_LAYERS].requires_grad_(False)
    rows = mixed_rows(corpus, JOINT, f"{args.seed} joint", args.scale)
    fit(student.train(), rows, SCHEDULE, args.run / "joint.pt")
    student.eval().head.bias.data += student.convention_bias.data[PUPILS]
    student.move_toward(new_student(args.checkpoint, args.seed), BACK_TO_CHECKPOINT)
    student.weigh_aligner(ALIGNER_SHARE)
    manifest = pack_joint(student, rows, corpus, JOINT_WEIGHTS, args)
    write_model_card(args.out, manifest, "english", args.checkpoint, corpus)
    write_fixture(args.out, student, manifest)


if __name__ == "__main__":
    main()
