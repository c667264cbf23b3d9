"""Writes `test/fixtures/tiny-deberta`: a tiny, random checkpoint, its recipe and its logits."""

import json
import string
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer, models
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

from library.networks.deberta import layers_of, load_deberta
from library.networks.low_rank import add_low_rank, low_rank_changes, merge_and_round
from library.networks.vocabulary import slim_vocabulary
from library.packs.write_fixture import second_fixture
from library.packs.write_recipe import pin, write_recipe

WORDS = "the is it and of to water ice dense less than rain cold light sun air fall droplets"


def write_checkpoint(folder: Path) -> None:
    pieces = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "▁", *string.ascii_letters, *string.punctuation]
    pieces += [f"▁{it}" for it in (*WORDS.split(), *string.ascii_lowercase)]
    folder.mkdir(parents=True, exist_ok=True)
    Tokenizer(models.Unigram([(it, -5.0) for it in pieces], 3)).save(str(folder / "tokenizer.json"))
    config = DebertaV2Config.from_dict(
        {"vocab_size": len(pieces), "hidden_size": 64, "pooler_hidden_size": 64}
        | {"num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}
        | {"relative_attention": True, "position_biased_input": False, "share_att_key": True}
        | {"pos_att_type": ["p2c", "c2p"], "norm_rel_ebd": "layer_norm", "position_buckets": 16}
        | {"id2label": {0: "contradiction", 1: "entailment", 2: "neutral"}}
        | {"initializer_range": 0.2}  # wide, so that different inputs get different grades
    )
    torch.manual_seed(1)
    DebertaV2ForSequenceClassification(config).save_pretrained(folder)


def main(folder: Path) -> None:
    write_checkpoint(folder / "checkpoint")
    source = json.loads((folder / "checkpoint/tokenizer.json").read_text())
    words = slim_vocabulary(source, True, ["en"])
    layers = layers_of(folder / "checkpoint", left_out=1)
    learner = load_deberta(folder / "checkpoint", words, layers)
    add_low_rank(learner, 1)
    changes = {name: torch.randn_like(it) / 8 for name, it in low_rank_changes(learner).items()}
    model = load_deberta(folder / "checkpoint", words, layers).eval()
    merge_and_round(model, changes)
    fields = {
        "checkpoint": pin("gradelet/tiny-deberta", "main", folder / "checkpoint"),
        "layers": layers,
        "second": {"doubtBelow": 1, "firstShare": 0.25, "alignerShare": 0.3},
        "reviewBelow": 0.8,
    }
    recipe = write_recipe(folder, fields, model, changes, words)
    (folder / "README.md").write_text("Random weights, from `training/make_test_deberta.py`.\n")
    (folder / "expected.json").write_text(json.dumps(second_fixture(model, recipe)) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
