"""The options that every script which reads the public sets takes."""

import argparse
from pathlib import Path

from library.packs.write_fixture import ROOT

PACKS = ROOT / "public-models"


def run_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--data", type=Path, required=True, help="the folder of public sets")
    add("--run", type=Path, required=True, help="this run's folder, outside the repository")
    return parser


def recipe_parser(description: str | None, pack: str, checkpoint: str) -> argparse.ArgumentParser:
    """The recipe writes that folder of `public-models` unless it is given `--out`."""
    parser = run_parser(description)
    add = parser.add_argument
    add("--out", type=Path, default=PACKS / pack, help="the pack's folder")
    add("--checkpoint", default=checkpoint, help="a model on the Hugging Face hub, or its folder")
    add("--scale", type=float, default=1.0, help="multiplies the amount of training")
    return parser


def add_joint_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--review-below", type=float, help="in place of the fitted threshold")
    parser.add_argument(
        "--base", type=Path, help="a pack with no aligner, to skip the first stages"
    )


def add_teacher(parser: argparse.ArgumentParser) -> None:
    default = PACKS / "distilroberta"
    parser.add_argument("--teacher", type=Path, default=default, help="the pack that labels pairs")
