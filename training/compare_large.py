"""Gives each large checkpoint the same short training, and scores the real validation sets."""

import random
from pathlib import Path

import torch

from library.command_line import PACKS, run_parser
from library.examples.corpus import WILD, Corpus, first_reference_rows
from library.fitting.metrics import summarize
from library.fitting.second_reader import school_vocabulary, train_second_reader
from library.networks.checkpoints import student_to_train
from library.networks.deberta import load_deberta
from library.networks.revisions import LARGE, LARGE_ROBERTA, folder_of
from library.networks.student import Student
from library.packs.read_pack import read_pack


def load(checkpoint: str, corpus: Corpus) -> Student:
    if checkpoint != LARGE:
        return student_to_train(checkpoint, ["en"])
    folder = folder_of(checkpoint)
    return load_deberta(folder, school_vocabulary(folder, corpus))


def main() -> None:
    parser = run_parser(__doc__)
    parser.add_argument("--scale", type=float, default=0.03, help="of the whole mixture")
    parser.add_argument("--answers", type=int, default=200, help="from each set")
    args = parser.parse_args()
    torch.set_num_threads(1)  # `fit` shares out the work itself
    corpus = Corpus(args.data, hold_out=False)
    first, calibration = read_pack(PACKS / "distilroberta")
    rng = random.Random(1)
    samples = {
        name: rng.sample(first_reference_rows(name, corpus.validation(name)), args.answers)
        for name in WILD
    }
    for checkpoint in (LARGE, LARGE_ROBERTA):
        model, prefix = load(checkpoint, corpus), f"compare-{Path(checkpoint).name}"
        train_second_reader(model, corpus, args.run / f"{prefix}.pt", args.scale)
        for name, rows in samples.items():
            alone = model.predict(rows, by_convention=False)
            both = (alone + calibration.apply(first.predict(rows, by_convention=False))) / 2
            for kind, logits in (("alone", alone), ("with the default", both)):
                print(f"{checkpoint} {kind}, {name}: {summarize(logits, rows)}", flush=True)


if __name__ == "__main__":
    main()
