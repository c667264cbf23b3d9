"""Repeats the study of Saha et al. on SciEntsBank, and prints it. Run it again to resume."""

import json
import random
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import torch
from torch import Tensor

from library.command_line import run_parser
from library.examples.corpus import rows_by_domain
from library.examples.rows import read_records
from library.jmd.protocols import PROTOCOLS
from library.jmd.vectors import glove, word_pieces
from study.report import draw_forgetting, print_models, print_protocols
from study.runs import WAYS, Split, flat, sentence_vectors, train_scorers, train_transfer

SEEDS = (1, 2, 3)
HELD_OUT_ONE_IN = 10
# The paper compares its protocols on a three-way task.
PROTOCOL_WAYS = 3
MODELS = {
    "Generic transfer": "transfer-generic",
    "Domain transfer": "transfer-domain",
    "Generic only": "generic",
    "Domain only": "domain",
    "JMD": "joint",
}


def main() -> None:
    parser = run_parser(__doc__)
    add = parser.add_argument
    add("--glove", type=Path, help="a text file of 300-d GloVe vectors, in place of word pieces")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Adam's moments for rare words decay into them
    args.run.mkdir(parents=True, exist_ok=True)

    train = rows_by_domain(read_records(args.data / "scientsbank/train.jsonl.gz"))
    test = rows_by_domain(read_records(args.data / "scientsbank/test-unseen-answers.jsonl.gz"))
    texts = {text for row in flat(train) + flat(test) for text in (row.reference, row.answer)}
    vectors = glove(args.glove, texts) if args.glove else word_pieces()
    sentences: Callable[[], dict[str, Tensor]] = cache(partial(sentence_vectors, texts))

    def split_of(ways: int, seed: int) -> Split:
        mixed = {name: random.Random(seed).sample(it, len(it)) for name, it in train.items()}
        return Split(
            {name: it[len(it) // HELD_OUT_ONE_IN :] for name, it in mixed.items()},
            {name: it[: len(it) // HELD_OUT_ONE_IN] for name, it in mixed.items()},
            test,
            ways,
        )

    def run(model: str, protocol: str, ways: int, seed: int) -> list[list[int]]:
        kind = "glove" if args.glove else "pieces"
        path = args.run / f"{kind}-{model}-{protocol}-{ways}-{seed}.json"
        if not path.exists():
            split = split_of(ways, seed)
            if model.startswith("transfer"):
                stages = [train_transfer(split, sentences(), model.endswith("domain"))]
            else:
                stages = train_scorers(split, vectors, model, protocol, seed)
            path.write_text(json.dumps(stages))
        found: list[list[int]] = json.loads(path.read_text())
        return found

    results = {
        (title, ways): [run(model, "batch", ways, seed)[-1] for seed in SEEDS]
        for ways in WAYS
        for title, model in MODELS.items()
    }
    protocols = {it: [run("joint", it, PROTOCOL_WAYS, seed) for seed in SEEDS] for it in PROTOCOLS}

    print_models(results, {ways: split_of(ways, 0).gold(flat(test)) for ways in WAYS})
    gold = split_of(PROTOCOL_WAYS, 0).gold(flat(test))
    print_protocols(protocols, gold)
    sizes = {name: len(rows) for name, rows in test.items()}
    draw_forgetting(args.run / "forgetting.svg", protocols["domain"], gold, sizes)


if __name__ == "__main__":
    main()
