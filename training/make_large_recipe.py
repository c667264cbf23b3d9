"""Trains the large pack's second reader, and writes its recipe. Run again to resume."""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from library.command_line import PACKS, recipe_parser
from library.examples.corpus import WILD, Corpus
from library.fitting.fit import WORKERS
from library.fitting.metrics import summarize
from library.fitting.second_reader import (
    Readings,
    calibrate_together,
    read_again,
    school_vocabulary,
    train_second_reader,
)
from library.fitting.validation import score_validation
from library.networks.deberta import Deberta, load_deberta
from library.networks.low_rank import low_rank_changes, merge_and_round
from library.networks.revisions import LARGE, folder_of, revision_of
from library.networks.scorer import FAST_BFLOAT16
from library.networks.vocabulary import Vocabulary
from library.packs.model_card import write_recipe_card
from library.packs.read_pack import read_pack
from library.packs.write_fixture import save_fixture, second_fixture
from library.packs.write_recipe import Joining, fold_into_head, pin, write_recipe

# Each set's say in the calibration of the sum.
WEIGHTS = dict.fromkeys(WILD, 0.25) | {"subjects": 0.25}
# As much of the mixture as two cores learn in about 35 minutes.
SCALE = 0.35
FIRST_SHARE = 1.0
# About half of real answers are under this, and the second reader takes eight times as long.
DOUBT_BELOW = 0.8
# The most cautious threshold that leaves 55% of the `wild-*` grades unreviewed.
REVIEW_BELOW = 0.83


def trained_model(
    folder: Path, words: Vocabulary, corpus: Corpus, args: argparse.Namespace
) -> tuple[Deberta, dict[str, Tensor]]:
    """The model as the pack holds it, and its low-rank changes."""
    learner = load_deberta(folder, words)
    train_second_reader(learner, corpus, args.run / "large.pt", args.scale)
    changes, head = low_rank_changes(learner), learner.head
    del learner
    model = load_deberta(folder, words).eval()
    model.head = head
    merge_and_round(model, changes)
    return model, changes


def main() -> None:
    parser = recipe_parser(__doc__, "large", LARGE)
    parser.add_argument("--first", type=Path, default=PACKS / "distilroberta", help="a pack")
    parser.add_argument("--doubt-below", type=float, default=DOUBT_BELOW, help="a confidence")
    parser.set_defaults(scale=SCALE)
    args = parser.parse_args()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus, folder = Corpus(args.data, hold_out=False), folder_of(args.checkpoint)
    words = school_vocabulary(folder, corpus)
    model, changes = trained_model(folder, words, corpus, args)

    first, calibration = read_pack(args.first)
    manifest = json.loads((args.first / "manifest.json").read_text())
    first_name = f"{manifest['name']}@{manifest['version']}"
    model.reads_in_bfloat16 = FAST_BFLOAT16

    def read_twice(name: str) -> Readings:
        own = score_validation(first, corpus, name, args.run / f"{first_name}-{name}.pt")
        calibrated = replace(own, logits=calibration.apply(own.logits))
        cache = args.run / f"large-{first_name}-{args.doubt_below}-{name}.pt"
        return read_again(model, calibrated, args.doubt_below, cache)

    with ThreadPoolExecutor(WORKERS) as pool:
        sets = dict(zip(WEIGHTS, pool.map(read_twice, WEIGHTS), strict=True))
    model.reads_in_bfloat16 = False
    together = calibrate_together(sets, WEIGHTS, FIRST_SHARE)
    for name, readings in sets.items():
        graded = readings.graded(FIRST_SHARE, together)
        print(f"{name}: {summarize(graded.logits, graded.rows)}")

    share = fold_into_head(model, calibration, Joining(FIRST_SHARE, together))
    fields = {
        "checkpoint": pin(args.checkpoint, revision_of(args.checkpoint), folder),
        "first": first_name,
        "second": {"doubtBelow": args.doubt_below, "firstShare": share},
        "reviewBelow": REVIEW_BELOW,
    }
    recipe = write_recipe(args.out, fields, model, changes, words)
    write_recipe_card(args.out, recipe, corpus)
    save_fixture(args.out, second_fixture(model, recipe))
    print(f"Wrote {recipe['name']}@{recipe['version']} to {args.out}: {together}")


if __name__ == "__main__":
    main()
