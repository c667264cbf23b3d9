"""Trains the large pack's second reader, and writes its recipe. Run again to resume."""

from pathlib import Path

import torch

from library.command_line import PACKS, recipe_parser
from library.examples.corpus import Corpus
from library.examples.joint_mixture import SECOND_READER, mixed_rows
from library.fitting.second_reader import (
    DOUBT_BELOW,
    LAYERS_LEFT_OUT,
    FirstReader,
    Shares,
    calibrate_together,
    school_vocabulary,
    train_second_reader,
)
from library.networks.deberta import layers_of, load_deberta
from library.networks.low_rank import low_rank_changes, merge_and_round
from library.networks.revisions import LARGE, folder_of, revision_of
from library.networks.scorer import FAST_BFLOAT16
from library.packs.model_card import write_recipe_card
from library.packs.write_fixture import save_fixture, second_fixture
from library.packs.write_recipe import fold_into_head, pin, write_recipe

RATE = 6e-4
# The likeliest on validation. More of the aligner gains on real answers, and loses on hard cases.
SHARES = Shares(first=0.5, aligner=2.0)
# The most cautious threshold that sends no more `wild-*` grades to review than the default does.
REVIEW_BELOW = 0.82


def main() -> None:
    parser = recipe_parser(__doc__, "large", LARGE)
    parser.add_argument("--first", type=Path, default=PACKS / "distilroberta", help="a pack")
    parser.add_argument("--doubt-below", type=float, default=DOUBT_BELOW, help="a confidence")
    parser.add_argument("--leave-out", type=int, default=LAYERS_LEFT_OUT, help="so many layers")
    args = parser.parse_args()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus, folder = Corpus(args.data, hold_out=False), folder_of(args.checkpoint)
    first = FirstReader(args.first, corpus, args.run)
    words, layers = school_vocabulary(folder, corpus), layers_of(folder, args.leave_out)

    learner = load_deberta(folder, words, layers)
    learner.aligner = first.aligner  # so it learns the exceptions to word overlap
    rows = mixed_rows(corpus, SECOND_READER, "second", args.scale)
    train_second_reader(learner, rows, RATE, args.run / "large.pt")
    changes, head = low_rank_changes(learner), learner.head
    del learner

    model = load_deberta(folder, words, layers).eval()
    model.head = head
    merge_and_round(model, changes)
    model.reads_in_bfloat16 = FAST_BFLOAT16
    sets = first.read_with(model, "large", args.doubt_below)
    model.reads_in_bfloat16 = False
    together = calibrate_together(sets, SHARES)

    shares = fold_into_head(model, first.calibration, SHARES, together)
    fields = {
        "checkpoint": pin(args.checkpoint, revision_of(args.checkpoint), folder),
        "layers": layers,
        "first": first.name,
        "second": {"doubtBelow": args.doubt_below, **shares},
        "reviewBelow": REVIEW_BELOW,
    }
    recipe = write_recipe(args.out, fields, model, changes, words)
    write_recipe_card(args.out, recipe, corpus)
    save_fixture(args.out, second_fixture(model, recipe))
    print(f"Wrote {recipe['name']}@{recipe['version']} to {args.out}: {together}")


if __name__ == "__main__":
    main()
