"""Stand-ins for the public sets and for a checkpoint, on which a recipe runs in seconds."""

import gzip
import json
import string

import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from library.examples.corpus import HELD_OUT_DOMAINS, OWN_DATA, WILD
from library.examples.rows import answers_with, read_records

COPIES = ("beetle", "saf-english", "saf-german", "evouna", "efficientqa", "arc", *WILD)


def _write(folder, name, records):
    split = "validation" if name in WILD else "train"
    (folder / name).mkdir(parents=True)
    lines = "".join(json.dumps(it) + "\n" for it in records)
    (folder / name / f"{split}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))


def write_own_sets(folder):
    """The first questions of each committed set."""
    folder.mkdir()
    for path in OWN_DATA.iterdir():
        lines = path.read_text().splitlines(keepends=True)
        count = {"rekeyed.jsonl": 24, "wordings.txt": None}.get(path.name, 60)
        (folder / path.name).write_text(
            "".join(lines[: 15 if "validation" in path.name else count])
        )


def write_sets(folder, own):
    """Each has the layout of its namesake, and model-labelled questions in it."""
    questions = read_records(OWN_DATA / "terse.jsonl")
    for name in COPIES:
        _write(folder, name, questions[:24] if name in ("beetle", "saf-german") else questions[:8])

    # `rekeyed` names SciEntsBank's questions by their ids, and its answers by their places.
    places = {}
    for key in read_records(own / "rekeyed.jsonl"):
        last = max(place for it in key["answers"].values() for place in it)
        places[key["id"]] = max(last, places.get(key["id"], 0))
    science = read_records(OWN_DATA / "primary.jsonl")
    domains = ["ME", "EM", *HELD_OUT_DOMAINS[:1]]
    _write(
        folder,
        "scientsbank",
        [
            it
            | {
                "id": name,
                "domain": domains[min(at, 4) % 3],
                "answers": (it["answers"] * 20)[: last + 1],
            }
            for at, ((name, last), it) in enumerate(zip(places.items(), science * 2, strict=False))
        ],
    )

    books = [
        it | {"kind": kind, "distractors": answers_with(it, "contradictory")}
        for kind in ("glossary", "choice", "written")
        for it in questions[:20]
    ]
    _write(folder, "openstax", books)
    _write(folder, "fairytaleqa", [it | {"second": answers_with(it, "correct")} for it in science])
    _write(folder, "misspellings", [{"typed": "becuase", "meant": "because", "count": 1}])


def write_checkpoint(folder, width):
    """A random BERT, whose pieces are letters and the commonest words."""
    text = (OWN_DATA / "subjects.jsonl").read_text().lower()
    words = sorted({it for it in text.split() if it.isalpha() and it.isascii() and len(it) > 1})
    letters = [*string.ascii_lowercase, *string.digits]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *letters, *words]
    vocabulary = {it: at for at, it in enumerate(pieces + [f"##{it}" for it in letters])}
    BertTokenizer(vocabulary).save_pretrained(folder)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=width,
        num_hidden_layers=4,
        num_attention_heads=width // 32,
        intermediate_size=64,
    )
    torch.manual_seed(1)
    BertForSequenceClassification(config).save_pretrained(folder)
