"""DeBERTa-v3 (He et al. 2021) as a student: it knows how far apart two tokens are, not where."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import log
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from library.networks.checkpoints import seed_head
from library.networks.encoding import MAX_TOKENS, Encoding, PairEncoder
from library.networks.ragged import Ragged
from library.networks.student import Sizes, Student
from library.networks.vocabulary import Vocabulary

# Each part of a layer, and the checkpoint's tensors that lie end to end in it.
PARTS = {
    "qkv": [f"attention.self.{it}_proj" for it in ("query", "key", "value")],
    "out": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "reduce": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}


@dataclass(frozen=True)
class DebertaSizes(Sizes):
    distances: int = 0  # the rows of the table of distances


def distance_rows(reach: int, sizes: DebertaSizes) -> Tensor:
    """The row of each distance from -reach to reach. Far distances share rows, on a log scale."""
    distances, exact = torch.arange(-reach, reach + 1), sizes.distances // 4
    growth = (distances.abs() / exact).log() / log((sizes.positions - 1) / exact)
    far = (growth * (exact - 1)).ceil() + exact
    buckets = torch.where(distances.abs() <= exact, distances, far * distances.sign())
    return (buckets.long() + 2 * exact).clamp(0, sizes.distances - 1)


def _attend(apart: Tensor, query: Tensor, key: Tensor, value: Tensor, keep: Tensor) -> Tensor:
    """`apart` is [2, heads, distances, head size]: each distance's query, then its key."""
    length, middle = query.shape[-2], apart.shape[-2] // 2
    queries, keys = apart[:, :, middle - length + 1 : middle + length]
    places = torch.arange(length)
    index = (places[:, None] - places + length - 1).expand(*query.shape[:2], -1, -1)
    scores: Tensor = (query @ key.mT).float() + (query @ keys.mT).gather(-1, index)
    scores += (key @ queries.mT).gather(-1, index.mT).mT
    scores *= (3 * query.shape[-1]) ** -0.5
    return scores.masked_fill(~keep, -torch.inf).softmax(-1) @ value


class Deberta(Student):
    sizes: DebertaSizes

    def __init__(self, sizes: DebertaSizes, encoder: PairEncoder) -> None:
        super().__init__(sizes, encoder, ["en"])
        del self.positions
        self.distances = nn.Embedding(sizes.distances, sizes.width)
        self.distance_norm = nn.LayerNorm(sizes.width, sizes.epsilon)

    def forward(self, batch: Ragged) -> Tensor:
        rows = distance_rows(int(batch.positions.max()), self.sizes)
        distances = self.distance_norm(self.distances(rows))
        x = self.embedding_norm(self.words(batch.ids))
        for layer in self.layers:
            projected = layer.get_submodule("qkv")(distances)
            apart = projected.view(len(rows), 3, self.sizes.heads, -1).permute(1, 2, 0, 3)[:2]
            x = layer(x, batch, layer is self.layers[-1], partial(_attend, apart))
        logits: Tensor = self.head(functional.gelu(self.pooler(x)))
        return logits


def _own_names(
    source: dict[str, Tensor], layers: Sequence[int], kept: Sequence[int]
) -> dict[str, Tensor]:
    names = {
        "embedding_norm": ["deberta.embeddings.LayerNorm"],
        "distance_norm": ["deberta.encoder.LayerNorm"],
        "pooler": ["pooler.dense"],
    }
    for place, layer in enumerate(layers):
        for part, sources in PARTS.items():
            names[f"layers.{place}.{part}"] = [
                f"deberta.encoder.layer.{layer}.{it}" for it in sources
            ]
    return {
        f"{name}.{kind}": torch.cat([source[f"{it}.{kind}"] for it in sources])
        for name, sources in names.items()
        for kind in ("weight", "bias")
    } | {
        "words.weight": source["deberta.embeddings.word_embeddings.weight"][list(kept)],
        "distances.weight": source["deberta.encoder.rel_embeddings.weight"].half().float(),
    }


def layers_of(folder: Path, left_out: int = 0) -> list[int]:
    """A checkpoint's layers, without that many of those just below the last."""
    count: int = json.loads((folder / "config.json").read_text())["num_hidden_layers"]
    return [*range(count - 1 - left_out), count - 1]


def load_deberta(folder: Path, vocabulary: Vocabulary, layers: Sequence[int]) -> Deberta:
    """Those layers of an entailment checkpoint, with a five-way head seeded from its own."""
    config = json.loads((folder / "config.json").read_text())
    sizes = DebertaSizes(
        len(vocabulary.kept),
        MAX_TOKENS,
        config["hidden_size"],
        len(layers),
        config["num_attention_heads"],
        config["intermediate_size"],
        config["layer_norm_eps"],
        distances=2 * config["position_buckets"],
    )
    encoding = Encoding(vocabulary.kept.index(1), vocabulary.kept.index(2), separators=1)
    model = Deberta(sizes, PairEncoder(vocabulary.tokenizer_json, encoding, MAX_TOKENS))
    model.encoder.read_as_prose()
    source = load_file(folder / "model.safetensors")
    model.load_state_dict(model.state_dict() | _own_names(source, layers, vocabulary.kept))
    labels = {int(at): name for at, name in config["id2label"].items()}
    seed_head(model, source["classifier.weight"], source["classifier.bias"], labels)
    return model
