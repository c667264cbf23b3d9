"""A large DeBERTa-v3 entailment model, made a grader by low-rank updates to its upper layers.

The forward pass is written out because the stock one pads every sequence and projects all 512
relative positions afresh in each layer of each batch, which a CPU cannot afford.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from ragged import Ragged
from rows import Row
from scorer import Scorer, five_way_head

TEACHER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
TUNED_LAYERS = 12
RANK = 16
QUESTION_TOKENS = 48
TEXT_TOKENS = 200


class LowRankLinear(nn.Module):
    """Frozen linear layers side by side, plus a trained update of rank `rank` (0: none)."""

    def __init__(self, rank: int, *layers: nn.Linear) -> None:
        super().__init__()
        self.weight = torch.cat([layer.weight.data for layer in layers]).bfloat16()
        self.bias = torch.cat([layer.bias.data for layer in layers]).bfloat16()
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(inputs, rank) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, x: Tensor) -> Tensor:
        y = functional.linear(x, self.weight, self.bias)
        return torch.addmm(y, x @ self.down, self.up) if len(self.up) else y


class Layer(nn.Module):
    def __init__(self, source: Any, relative: Tensor, config: Any, rank: int) -> None:
        super().__init__()
        attention = source.attention.self
        self.heads: int = config.num_attention_heads
        self.buckets: int = config.position_buckets
        self.longest: int = config.max_position_embeddings
        self.qkv = LowRankLinear(
            rank, attention.query_proj, attention.key_proj, attention.value_proj
        )
        self.out = LowRankLinear(rank, source.attention.output.dense)
        self.expand = LowRankLinear(rank, source.intermediate.dense)
        self.reduce = LowRankLinear(rank, source.output.dense)
        self.attention_norm = source.attention.output.LayerNorm
        self.output_norm = source.output.LayerNorm
        self.position_key, self.position_query = (  # [heads, head size, distances]
            project(relative).view(len(relative), self.heads, -1).permute(1, 2, 0).bfloat16()
            for project in (attention.key_proj, attention.query_proj)
        )

    def _attend(self, query: Tensor, key: Tensor, value: Tensor, keep: Tensor) -> Tensor:
        at = torch.arange(query.shape[2])
        distance = make_log_bucket_position(at[:, None] - at, self.buckets, self.longest).long()
        reach = int(distance.max())
        near = slice(self.buckets - reach, self.buckets + reach + 1)
        index = (distance + reach).expand(*query.shape[:2], -1, -1)
        from_query = (query @ self.position_key[..., near]).gather(-1, index)
        from_key = (key @ self.position_query[..., near]).gather(-1, index.mT).mT
        scores = (query @ key.mT + from_query + from_key) * (3 * query.shape[-1]) ** -0.5
        weights: Tensor = scores.masked_fill(~keep, -torch.inf).softmax(-1)
        return weights @ value

    def forward(self, x: Tensor, batch: Ragged, first_only: bool) -> Tensor:
        mixed = batch.attend(self.qkv(x), self.heads, self._attend)
        if first_only:
            x, mixed = x[batch.first], mixed[batch.first]
        x = self.attention_norm(x + self.out(mixed))
        y: Tensor = self.output_norm(x + self.reduce(functional.gelu(self.expand(x))))
        return y


class Teacher(Scorer):
    def __init__(self, checkpoint: str = TEACHER) -> None:
        super().__init__()
        source = AutoModelForSequenceClassification.from_pretrained(checkpoint, dtype=torch.float32)
        source.requires_grad_(False)
        encoder = source.deberta.encoder
        frozen = len(encoder.layer) - TUNED_LAYERS
        self.tokenizer = AutoTokenizer.from_pretrained(checkpoint)
        self.words = source.deberta.embeddings.word_embeddings
        self.embedding_norm = source.deberta.embeddings.LayerNorm
        self.layers = nn.ModuleList(
            Layer(layer, encoder.get_rel_embedding(), source.config, RANK if i >= frozen else 0)
            for i, layer in enumerate(encoder.layer)
        )
        self.layers[:frozen].requires_grad_(False)
        self.pooler = LowRankLinear(RANK, source.pooler.dense)
        self.head = five_way_head(source.classifier, source.config.id2label)

    def encode(self, row: Row) -> list[int]:
        texts = [row.question, row.answer, row.reference]
        question, answer, reference = self.tokenizer(texts, add_special_tokens=False).input_ids
        parts = (question[-QUESTION_TOKENS:], answer[:TEXT_TOKENS], reference[:TEXT_TOKENS])
        body = [token for part in parts if part for token in (*part, self.tokenizer.sep_token_id)]
        return [self.tokenizer.cls_token_id, *body]

    def forward(self, batch: Ragged) -> Tensor:
        x = self.embedding_norm(self.words(batch.ids))
        for layer in self.layers:
            x = layer(x, batch, layer is self.layers[-1])
        logits: Tensor = self.head(functional.gelu(self.pooler(x)))
        return logits
