"""Trains JMD's generic scorer and a scorer for each SemEval domain, and writes their pack."""

import argparse
import random
from dataclasses import replace

import torch

from library.command_line import add_teacher, recipe_parser
from library.examples.corpus import Corpus, first_reference_rows, rows_by_domain
from library.examples.distil import taught_rows
from library.examples.mixture import spread
from library.examples.rows import Record, Row
from library.fitting.calibrate import WEIGHTS, Calibration, calibrate, print_figures
from library.fitting.validation import Scored
from library.jmd.domains import train_domains
from library.jmd.generic import GenericScorer, generic_rows, predict, train_generic
from library.jmd.similarity import UNITS, SimilarityScorer
from library.jmd.tensors import scorer_tensors, table_tensors
from library.jmd.vectors import WIDTH, Vectors, word_pieces
from library.networks.revisions import WORD_PIECES
from library.packs.model_card import write_model_card
from library.packs.write_fixture import AWKWARD_TEXTS, PAIRS, pair_of, save_fixture
from library.packs.write_pack import write_pack

FIXTURE_DOMAIN = "ME"


def trained_generic(corpus: Corpus, vectors: Vectors, args: argparse.Namespace) -> GenericScorer:
    torch.manual_seed(1)
    scorer = GenericScorer(vectors)
    checkpoint = args.run / f"jmd-{'held-out' if corpus.hold_out else 'all'}.pt"
    if not checkpoint.exists():
        taught = taught_rows(corpus, args.teacher, args.run / "taught.pt", args.scale)
        train_generic(scorer, generic_rows(corpus.training, taught, args.scale))
        torch.save(scorer.state_dict(), checkpoint)
    scorer.load_state_dict(torch.load(checkpoint))
    return scorer


def calibration_of(corpus: Corpus, vectors: Vectors, args: argparse.Namespace) -> Calibration:
    """From a first run without the validation questions. The second follows the same recipe."""
    scorer = trained_generic(corpus, vectors, args)
    rows = {name: first_reference_rows(name, corpus.validation(name)) for name in WEIGHTS}
    held_out = {name: Scored(it, predict(scorer, it, vectors)) for name, it in rows.items()}
    calibration = calibrate(held_out)
    print_figures(calibration, held_out)
    return calibration


def domain_rows(corpus: Corpus) -> dict[str, list[Row]]:
    domains = rows_by_domain(corpus.training("scientsbank"))
    # Each of Beetle's answers meets one of its references, drawn at random.
    circuits = spread("beetle", corpus.training("beetle"), 1, 1, random.Random(1))
    return domains | {"beetle": [row for _, row in circuits]}


def fixture_of(generic: GenericScorer, domain: SimilarityScorer, fitted: Calibration) -> Record:
    rows = [Row(*pair, ()) for pair in PAIRS]
    scores = fitted.apply(predict(generic, rows, generic.vectors))
    both = torch.stack([scores, scores + predict(domain, rows, generic.vectors)], 1).softmax(-1)
    return {
        "domain": FIXTURE_DOMAIN,
        "texts": [{"text": it, "ids": generic.vectors.ids(it)} for it in AWKWARD_TEXTS],
        "passes": [
            {"pair": pair_of(row), "generic": chances[0], "joint": chances[1]}
            for row, chances in zip(rows, both.double().round(decimals=4).tolist(), strict=True)
        ],
    }


def main() -> None:
    parser = recipe_parser(__doc__, "jmd", WORD_PIECES)
    add_teacher(parser)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Adam's moments for rare words decay into them

    # Each part is rounded before the next learns from it.
    vectors = word_pieces(args.checkpoint)
    tensors = table_tensors(vectors.table)
    corpus = Corpus(args.data)
    calibration = calibration_of(corpus, vectors, args)
    corpus = replace(corpus, hold_out=False)
    generic = trained_generic(corpus, vectors, args)
    tensors |= scorer_tensors(generic.similarity)
    tensors |= generic.alignment.state_dict(prefix="alignment.")
    by_domain = domain_rows(corpus)
    rows = [row for own in by_domain.values() for row in own]
    scores = dict(zip(rows, calibration.apply(predict(generic, rows, vectors)), strict=True))
    torch.manual_seed(1)
    domains = train_domains(generic.similarity, by_domain, scores, vectors)

    fields = {
        "architecture": "jmd",
        "sizes": {"vocabulary": len(vectors.table), "width": WIDTH, "units": UNITS},
        "languages": ["en"],
    }
    files = {name: scorer_tensors(scorer) for name, scorer in domains.items()}
    tokenizer = vectors.tokenizer_json
    manifest = write_pack(args.out, fields, tensors.items(), tokenizer, calibration, files)
    write_model_card(args.out, manifest, "jmd", args.checkpoint, corpus)
    fixture = fixture_of(generic, domains[FIXTURE_DOMAIN], calibration)
    save_fixture(args.out, {"version": manifest["version"], **fixture})
    print(f"Wrote {manifest['name']}@{manifest['version']} to {args.out}: {calibration}")


if __name__ == "__main__":
    main()
