"""Puts an aligner beside a finished cross-encoder, and packs the two."""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from library.examples.corpus import Corpus
from library.examples.joint_mixture import Mixture, mixed_rows
from library.examples.rows import Record, Row
from library.fitting.calibrate import Calibration, calibrate_verdict, print_figures
from library.fitting.fit_aligner import fit_aligner
from library.fitting.validation import score_validation
from library.networks.student import Student
from library.packs.pack_student import pack_student
from library.packs.read_pack import read_pack


def with_aligner(
    base: Path, corpus: Corpus, mixture: Mixture, checkpoint: Path, seed: int, scale: float
) -> Student:
    """The pack in `base`, with its calibration built in and an aligner that learnt alone."""
    torch.manual_seed(seed)
    student, calibration = read_pack(base)
    if student.aligner:
        raise SystemExit(f"{base} has an aligner already. --base takes a pack with none.")
    student.rescale(calibration.temperature, calibration.bias)
    rows = mixed_rows(corpus, mixture, f"{seed} aligner", scale)
    fit_aligner(student.add_aligner(), rows, checkpoint)
    return student


def pack_joint(
    student: Student,
    typical: Sequence[Row],
    corpus: Corpus,
    weights: Mapping[str, float],
    args: argparse.Namespace,
) -> Record:
    """Calibrates the quantized sum on the validation sets that `weights` names."""

    def calibrate() -> Calibration:
        prefix = f"{args.out.name}-joint"
        sets = {
            name: score_validation(student, corpus, name, args.run / f"{prefix}-{name}.pt")
            for name in weights
        }
        calibration = calibrate_verdict(sets, weights)
        print_figures(calibration, sets)
        return replace(calibration, review_below=args.review_below or calibration.review_below)

    return pack_student(args.out, student, typical, calibrate)
