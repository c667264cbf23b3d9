"""Pretrained word vectors, with the way that a text is cut into their rows."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from library.networks.encoding import fold
from library.networks.revisions import WORD_PIECES, revision_of

WIDTH = 300
# About GloVe's, for which the paper's rate was chosen.
DEVIATION = 0.35
UNKNOWN = "[UNK]"


@dataclass(frozen=True)
class Vectors:
    table: Tensor  # [rows, width]
    ids: Callable[[str], tuple[int, ...]]  # never empty
    tokenizer_json: str = ""


def word_pieces(checkpoint: str = WORD_PIECES) -> Vectors:
    """A sentence encoder's WordPiece table, by PCA. Pieces also spell out unknown words."""
    revision = revision_of(checkpoint)
    source = json.loads(
        AutoTokenizer.from_pretrained(checkpoint, revision=revision).backend_tokenizer.to_str()
    )
    vocabulary = source["model"]["vocab"]
    # Single letters of other scripts stay, so that they differ. Their word pieces go.
    kept = [
        it
        for it in sorted(vocabulary, key=vocabulary.get)
        if it == UNKNOWN or len(it) == 1 or (it.isascii() and not it.startswith("["))
    ]
    table = (
        AutoModel.from_pretrained(checkpoint, revision=revision).get_input_embeddings().weight.data
    )
    table = table[[vocabulary[it] for it in kept]]
    table = table - table.mean(0)
    table = table @ torch.linalg.eigh(table.T @ table).eigenvectors.flip(1)[:, :WIDTH]

    source |= {"added_tokens": [], "post_processor": None, "padding": None, "truncation": None}
    source["model"]["vocab"] = {piece: at for at, piece in enumerate(kept)}
    text = json.dumps(source, ensure_ascii=False, separators=(",", ":"))
    tokenizer = Tokenizer.from_str(text)

    @cache
    def ids(text: str) -> tuple[int, ...]:
        return tuple(tokenizer.encode(fold(text)).ids or [kept.index(UNKNOWN)])

    return Vectors(table * DEVIATION / table.std(), ids, text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s]", text.lower()) or [UNKNOWN]


def glove(path: Path, texts: Iterable[str]) -> Vectors:
    """The words of `texts` from a GloVe text file. One that it lacks gets a random vector."""
    words = sorted({word for text in texts for word in _words(text)})
    index = {word: at for at, word in enumerate(words)}
    table = torch.randn(len(index), WIDTH, generator=torch.Generator().manual_seed(0)) * DEVIATION
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            # A few of GloVe's words hold spaces, so the numbers are counted from the end.
            word, *values = line.rstrip().rsplit(" ", WIDTH)
            if len(values) == WIDTH and word in index:
                table[index[word]] = torch.tensor([float(it) for it in values])
            elif len(values) != WIDTH and word and number > 1:  # word2vec files have a header
                raise SystemExit(f"{path}, line {number}: expected a word and {WIDTH} numbers.")
    return Vectors(table, cache(lambda text: tuple(index[it] for it in _words(text))))
