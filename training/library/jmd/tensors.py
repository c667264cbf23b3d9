"""A JMD pack's tensors. Each function leaves its argument holding what the pack will."""

import torch
from torch import Tensor
from torch.nn import functional

from library.jmd.similarity import SimilarityScorer
from library.packs.quantize import BLOCK, round_to_nearest


def table_tensors(table: Tensor) -> dict[str, Tensor]:
    """Four bits, as in the large packs, with each row padded to whole blocks."""
    width = table.shape[1]
    packed = round_to_nearest(functional.pad(table, (0, -width % BLOCK)))
    table.copy_(packed.values()[:, :width])
    return {"words.weight": packed.nibbles(), "words.scales": packed.scales}


def _bytes(name: str, weight: Tensor) -> dict[str, Tensor]:
    """Eight bits, with a scale for each row: (byte - 128) * scale."""
    rows = weight.flatten(0, -2)
    scales = (rows.abs().amax(1) / 127).clamp(1e-12)
    levels = (rows / scales[:, None]).round()
    rows.copy_(levels * scales[:, None])
    return {f"{name}.weight": (levels + 128).to(torch.uint8), f"{name}.scales": scales}


def scorer_tensors(scorer: SimilarityScorer) -> dict[str, Tensor]:
    return {
        **_bytes("input", scorer.input.data),
        **_bytes("state", scorer.state.data),
        **_bytes("changes", scorer.changes.data),
        "changes.ids": torch.tensor(scorer.words, dtype=torch.float32),
        "bias": scorer.bias.data,
        "dense.weight": scorer.dense.weight.data,
        "dense.bias": scorer.dense.bias.data,
    }
