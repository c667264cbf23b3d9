"""Saves a tiny, random BERT classifier. `own_pack.py` turns it into `test/fixtures/tiny-bert`."""

import string
import sys

import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

LETTERS = string.ascii_letters + string.digits
WORDS = ["water", "ice", "Ice", "the", "is", "less", "dense", "than", "it", "It", "##er", "light"]


def main(folder: str) -> None:
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *LETTERS, *WORDS]
    vocabulary = {it: at for at, it in enumerate(pieces + [f"##{it}" for it in LETTERS])}
    BertTokenizer(vocabulary, do_lower_case=False).save_pretrained(folder)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        initializer_range=0.15,  # wide, so that different inputs get different grades
        id2label={0: "no", 1: "yes", 2: "maybe"},
    )
    torch.manual_seed(1)
    BertForSequenceClassification(config).save_pretrained(folder)


if __name__ == "__main__":
    main(sys.argv[1])
