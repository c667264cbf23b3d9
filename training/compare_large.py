"""Gives each large model the same short training, and scores it as the default's second reader."""

import random
from collections.abc import Iterator

import torch

from library.command_line import PACKS, run_parser
from library.examples.corpus import Corpus, first_reference_rows
from library.examples.joint_mixture import SECOND_READER, mixed_rows
from library.fitting.metrics import summarize
from library.fitting.second_reader import (
    DOUBT_BELOW,
    LAYERS_LEFT_OUT,
    FirstReader,
    Shares,
    calibrate_together,
    school_vocabulary,
    train_second_reader,
)
from library.networks.checkpoints import student_to_train
from library.networks.deberta import layers_of, load_deberta
from library.networks.revisions import LARGE, LARGE_ROBERTA, folder_of
from library.networks.student import Student

RATE = 4e-4
SHARES = Shares(first=1.0, aligner=1.0)
HELD_OUT_ANSWERS = 600


def candidates(corpus: Corpus) -> Iterator[tuple[str, Student]]:
    folder = folder_of(LARGE)
    words = school_vocabulary(folder, corpus)
    for layers in (layers_of(folder), layers_of(folder, LAYERS_LEFT_OUT)):
        yield f"deberta-{len(layers)}", load_deberta(folder, words, layers)
    roberta = student_to_train(LARGE_ROBERTA, ["en"])
    roberta.encoder.read_as_prose()
    yield "roberta", roberta


def main() -> None:
    parser = run_parser(__doc__)
    parser.add_argument("--scale", type=float, default=0.11, help="of the whole mixture")
    args = parser.parse_args()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus = Corpus(args.data)
    first = FirstReader(PACKS / "distilroberta", corpus, args.run)
    rows = mixed_rows(corpus, SECOND_READER, "second", args.scale)
    # The default has learnt these domains, so they can only test a second reader alone.
    held_out = first_reference_rows("scientsbank", corpus.validation("scientsbank"))
    held_out = random.Random(1).sample(held_out, HELD_OUT_ANSWERS)
    for name, model in candidates(corpus):
        train_second_reader(model, rows, RATE, args.run / f"{name}.pt")
        alone = summarize(model.predict(held_out, by_convention=False), held_out)
        print(f"{name}, alone on held-out domains: {alone}", flush=True)
        calibrate_together(first.read_with(model, name, DOUBT_BELOW), SHARES)


if __name__ == "__main__":
    main()
