"""The shipped network: a RoBERTa encoder with a five-way head. Its names are the pack's names."""

from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from encoding import MAX_TOKENS, PairEncoder
from ragged import Ragged
from rows import Row
from scorer import Scorer, five_way_head
from vocabulary import lowercase_vocabulary

STUDENT = "cross-encoder/nli-MiniLM2-L6-H768"


def _side_by_side(*layers: nn.Linear) -> nn.Linear:
    joined = nn.Linear(layers[0].in_features, sum(layer.out_features for layer in layers))
    joined.weight.data = torch.cat([layer.weight.data for layer in layers])
    joined.bias.data = torch.cat([layer.bias.data for layer in layers])
    return joined


def _attend(query: Tensor, key: Tensor, value: Tensor, keep: Tensor) -> Tensor:
    scores: Tensor = (query * query.shape[-1] ** -0.5) @ key.mT
    return scores.masked_fill(~keep, -torch.inf).softmax(-1) @ value


class Layer(nn.Module):
    def __init__(self, source: Any, heads: int) -> None:
        super().__init__()
        attention = source.attention.self
        self.heads = heads
        self.qkv = _side_by_side(attention.query, attention.key, attention.value)
        self.out: nn.Linear = source.attention.output.dense
        self.attention_norm: nn.LayerNorm = source.attention.output.LayerNorm
        self.expand: nn.Linear = source.intermediate.dense
        self.reduce: nn.Linear = source.output.dense
        self.output_norm: nn.LayerNorm = source.output.LayerNorm

    def forward(self, x: Tensor, batch: Ragged, first_only: bool) -> Tensor:
        mixed = batch.attend(self.qkv(x), self.heads, _attend)
        if first_only:
            x, mixed = x[batch.first], mixed[batch.first]
        x = self.attention_norm(x + self.out(mixed))
        y: Tensor = self.output_norm(x + self.reduce(functional.gelu(self.expand(x))))
        return y


class Student(Scorer):
    def __init__(self, checkpoint: str = STUDENT) -> None:
        super().__init__()
        source = AutoModelForSequenceClassification.from_pretrained(checkpoint, dtype=torch.float32)
        config = source.config
        if config.model_type != "roberta" or config.hidden_act != "gelu":
            raise SystemExit(f"{checkpoint} is a {config.model_type} model; this needs a RoBERTa.")
        embeddings = source.roberta.embeddings.requires_grad_(False)
        self.encoder = PairEncoder(AutoTokenizer.from_pretrained(checkpoint).backend_tokenizer)
        self.heads: int = config.num_attention_heads
        self.words: nn.Embedding = embeddings.word_embeddings
        # RoBERTa counts positions from past its padding id, and has one token type.
        positions = embeddings.position_embeddings.weight[config.pad_token_id + 1 :][:MAX_TOKENS]
        positions = positions + embeddings.token_type_embeddings.weight[0]
        self.positions = nn.Embedding(len(positions), config.hidden_size, _weight=positions)
        self.positions.requires_grad_(False)
        self.embedding_norm: nn.LayerNorm = embeddings.LayerNorm
        self.layers = nn.ModuleList(Layer(it, self.heads) for it in source.roberta.encoder.layer)
        self.pooler: nn.Linear = source.classifier.dense
        self.head = five_way_head(source.classifier.out_proj, config.id2label)

    def shrink_vocabulary(self) -> str:
        """Keeps the tokens that folded text can hold, and returns their `tokenizer.json`."""
        vocabulary = lowercase_vocabulary(self.encoder.tokenizer)
        self.encoder = PairEncoder(Tokenizer.from_str(vocabulary.tokenizer_json))
        self.words.weight = nn.Parameter(self.words.weight[vocabulary.kept], requires_grad=False)
        return vocabulary.tokenizer_json

    def encode(self, row: Row) -> list[int]:
        return self.encoder.encode(row)

    def forward(self, batch: Ragged) -> Tensor:
        x = self.embedding_norm(self.words(batch.ids) + self.positions(batch.positions))
        for layer in self.layers:
            x = layer(x, batch, layer is self.layers[-1])
        logits: Tensor = self.head(torch.tanh(self.pooler(x)))
        return logits
