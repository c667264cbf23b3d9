"""A batch of sequences laid end to end, so that linear layers do no work on padding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor

# Attention needs rectangles. Sequences of like length share one, which keeps its padding small.
GROUP_SIZE = 8

# (query, key, value: [sequences, heads, length, head size], keep: [sequences, 1, 1, length])
Attend = Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]


@dataclass(frozen=True)
class _Group:
    index: Tensor  # [sequences, length] into the batch's tokens
    keep: Tensor  # [sequences, length], false on padding


class Ragged:
    """Holds the sequences sorted by length; `first` restores the caller's order."""

    def __init__(self, sequences: Sequence[Sequence[int]]) -> None:
        order = sorted(range(len(sequences)), key=lambda i: len(sequences[i]))
        lengths = torch.tensor([len(sequences[i]) for i in order])
        starts = torch.tensor([0, *accumulate(lengths.tolist())][:-1])
        self.sequences = [sequences[i] for i in order]
        self.ids = torch.tensor([token for ids in self.sequences for token in ids])
        self.positions = torch.cat([torch.arange(n) for n in lengths.tolist()])
        self.first = starts[torch.tensor(order).argsort()]
        self._groups = []
        for start, length in zip(starts.split(GROUP_SIZE), lengths.split(GROUP_SIZE), strict=True):
            offsets = torch.arange(int(length.max()))
            keep = offsets < length[:, None]
            self._groups.append(_Group((start[:, None] + offsets) * keep, keep))

    def attend(self, qkv: Tensor, heads: int, attend: Attend) -> Tensor:
        """Maps [tokens, 3 * width] to [tokens, width], with attention inside each sequence."""
        index = torch.cat([group.index.flatten() for group in self._groups])
        blocks = qkv.index_select(0, index).split([g.index.numel() for g in self._groups])
        outputs = []
        for group, block in zip(self._groups, blocks, strict=True):
            query, key, value = block.view(*group.index.shape, 3, heads, -1).permute(2, 0, 3, 1, 4)
            mixed = attend(query, key, value, group.keep[:, None, None, :])
            rows = mixed.transpose(1, 2).reshape(group.index.numel(), -1)
            outputs.append(rows.index_select(0, group.keep.flatten().nonzero()[:, 0]))
        return torch.cat(outputs)
