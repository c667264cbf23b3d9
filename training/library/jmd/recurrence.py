"""Both directions of an LSTM over unpadded sequences, with its gradient written out.

`nn.LSTM` would multiply each token by the input weights, though a batch repeats few words many
times, and would pad. This takes the products ready-made.
"""

from typing import Any

import torch
from torch import Tensor


class Recurrence(torch.autograd.Function):
    """Maps gate inputs [2, tokens, 4 * units] to states [2, tokens, units].

    Tokens come step by step, `counts[t]` of them at step t, longest sequence first. The gates'
    order is input, forget, output, candidate. `weight` is [2, units, 4 * units].
    """

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, counts: list[int]) -> Tensor:
        units = weight.shape[1]
        gates = inputs.clone()
        cells = inputs.new_zeros(2, inputs.shape[1], units)
        states, cells_before, states_before = (torch.zeros_like(cells) for _ in range(3))
        start = 0
        for step, count in enumerate(counts):
            now = slice(start, start + count)
            gate, cell = gates[:, now], cells[:, now]
            if step:
                before = slice(start - counts[step - 1], start - counts[step - 1] + count)
                states_before[:, now], cells_before[:, now] = states[:, before], cells[:, before]
                gate += states_before[:, now] @ weight
            admit, keep, show = gate[..., : 3 * units].sigmoid_().chunk(3, -1)
            torch.mul(admit, gate[..., 3 * units :].tanh_(), out=cell)
            cell.addcmul_(keep, cells_before[:, now])
            torch.mul(show, cell.tanh(), out=states[:, now])
            start += count
        ctx.counts = counts
        ctx.save_for_backward(gates, cells.tanh_(), cells_before, states_before, weight)
        return states

    @staticmethod
    def backward(ctx: Any, *outputs: Tensor) -> tuple[Tensor, Tensor, None]:
        gates, squashed, cells_before, states_before, weight = ctx.saved_tensors
        admit, keep, show, candidate = gates.chunk(4, -1)
        slopes = [
            candidate * admit * (1 - admit),
            cells_before * keep * (1 - keep),
            squashed * show * (1 - show),
            admit * (1 - candidate.square()),
        ]
        by_gate = torch.cat(slopes, -1)
        state_to_cell = show * (1 - squashed.square())
        by_state, by_cell = outputs[0].clone(), torch.zeros_like(squashed)
        transposed = weight.mT.contiguous()
        end = gates.shape[1]
        for step, count in reversed(list(enumerate(ctx.counts))):
            now = slice(end - count, end)
            state = by_state[:, now]
            cell = by_cell[:, now].addcmul_(state, state_to_cell[:, now])
            gate = by_gate[:, now].mul_(torch.cat([cell, cell, state, cell], -1))
            end -= count
            if step:
                before = slice(end - ctx.counts[step - 1], end - ctx.counts[step - 1] + count)
                by_state[:, before].add_(gate @ transposed)
                torch.mul(cell, keep[:, now], out=by_cell[:, before])
        return by_gate, states_before.mT @ by_gate, None
