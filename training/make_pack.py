"""Fine-tunes, calibrates and quantizes a RoBERTa, and writes its pack. Run it again to resume."""

import argparse

import torch

from library.command_line import run_parser
from library.examples.corpus import Corpus
from library.examples.mixture import STAGES, stage_rows
from library.examples.rows import CONVENTIONS
from library.fitting.calibrate import WEIGHTS, calibrate, carry_over, print_figures
from library.fitting.metrics import summarize
from library.fitting.stages import new_student, run_stage
from library.fitting.validation import score_validation
from library.networks.checkpoints import ENGLISH
from library.packs.model_card import write_model_card
from library.packs.pack_student import pack_student
from library.packs.write_fixture import write_fixture


def read_arguments() -> argparse.Namespace:
    parser = run_parser(__doc__, "distilroberta")
    add = parser.add_argument
    add("--checkpoint", default=ENGLISH, help="a RoBERTa on the Hugging Face hub, or its folder")
    add("--seed", type=int, default=1)
    add("--scale", type=float, default=1.0, help="multiplies the amount of training")
    add("--hold-out", action="store_true", help="stop before the validation questions are learnt")
    return parser.parse_args()


def main() -> None:
    args = read_arguments()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus = Corpus(args.data)
    student = new_student(args.checkpoint, args.seed)

    run_stage(student, corpus, "main", args.run, args.seed, args.scale)
    held_out = {
        name: score_validation(student, corpus, name, args.run / f"main-{name}.pt")
        for name in WEIGHTS
    }
    calibration = calibrate(held_out)
    print_figures(calibration, held_out)

    if not args.hold_out:
        pupils = CONVENTIONS.index("scientsbank")
        bias = student.convention_bias.data[pupils].clone()
        for stage in STAGES[1:]:
            run_stage(student, corpus, stage, args.run, args.seed, args.scale)
        after = score_validation(student, corpus, "subjects", args.run / "last-subjects.pt")
        drift = student.convention_bias.data[pupils] - bias
        calibration = carry_over(calibration, held_out["subjects"].logits, after.logits, drift)
        print(f"subjects: {summarize(calibration.apply(after.logits), after.rows)}", flush=True)

    manifest = pack_student(args.out, student, stage_rows(corpus, "main", args.seed), calibration)
    write_model_card(args.out, manifest, "english", args.checkpoint)
    write_fixture(args.out, student, manifest)


if __name__ == "__main__":
    main()
