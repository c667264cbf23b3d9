"""Four-bit weights in blocks of 64, each block with one float16 scale: (nibble - 8) * scale."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from library.examples.rows import Row
from library.networks.student import Student

BLOCK = 64
# The block's largest weight is tried at each of these levels. Past 8 it is clipped.
PEAK_LEVELS = (7.0, 7.5, 8.0, 8.5, 9.0, 9.5, 10.0)
# Added to the inputs' second moments, as a share of their mean, so that the inverse is stable.
DAMPING = 0.02


@dataclass(frozen=True)
class Quantized:
    levels: Tensor  # [out, in], -8 to 7
    scales: Tensor  # [out, in / BLOCK], float16

    @staticmethod
    def from_nibbles(nibbles: Tensor, scales: Tensor) -> "Quantized":
        unsigned = torch.stack([nibbles & 15, nibbles >> 4], -1).flatten(1)
        return Quantized(unsigned.to(torch.int8) - 8, scales)

    def values(self) -> Tensor:
        return self.levels.float() * self.scales.float().repeat_interleave(BLOCK, dim=1)

    def nibbles(self) -> Tensor:
        unsigned = (self.levels + 8).to(torch.uint8)
        return unsigned[:, 0::2] | unsigned[:, 1::2] << 4


def _levels(weights: Tensor, scale: Tensor) -> Tensor:
    return (weights / scale).nan_to_num(0, 0, 0).round().clamp(-8, 7)


def _best_scale(block: Tensor) -> Tensor:
    """[out, BLOCK] to [out, 1]. The sign sends the largest weight to the longer, negative side."""
    peak = block.gather(1, block.abs().argmax(1, keepdim=True))
    scales = torch.stack([(peak / -level).half().float() for level in PEAK_LEVELS])
    errors = (_levels(block, scales) * scales - block).square().sum(-1, keepdim=True)
    return scales.gather(0, errors.argmin(0, keepdim=True))[0]


def round_to_nearest(weight: Tensor) -> Quantized:
    blocks = weight.split(BLOCK, dim=1)
    scales = [_best_scale(block) for block in blocks]
    levels = [_levels(block, scale) for block, scale in zip(blocks, scales, strict=True)]
    return Quantized(torch.cat(levels, 1).to(torch.int8), torch.cat(scales, 1).half())


def round_with_feedback(weight: Tensor, moments: Tensor) -> Quantized:
    """GPTQ (Frantar et al. 2022): later columns make up for each column's rounding error.

    `moments` is [in, in], the sum of x xT over the layer's inputs.
    """
    damped = moments + DAMPING * moments.diagonal().mean() * torch.eye(len(moments))
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(damped.double()))
    spread = torch.linalg.cholesky(inverse, upper=True).float()
    columns = weight.T.clone(memory_format=torch.contiguous_format)  # [in, out]
    levels, scales = torch.empty_like(columns), []
    for start in range(0, len(columns), BLOCK):
        end = start + BLOCK
        scale = _best_scale(columns[start:end].T)[:, 0]
        errors = torch.empty(BLOCK, len(scale))
        for i in range(start, end):
            levels[i] = _levels(columns[i], scale)
            errors[i - start] = (columns[i] - levels[i] * scale) / spread[i, i]
            columns[i + 1 : end] -= spread[i, i + 1 : end, None] * errors[i - start]
        columns[end:] -= spread[start:end, end:].T @ errors
        scales.append(scale)
    return Quantized(levels.T.contiguous().to(torch.int8), torch.stack(scales, 1).half())


def _input_moments(
    student: Student, linears: dict[str, nn.Linear], rows: Sequence[Row]
) -> dict[nn.Module, Tensor]:
    moments: dict[nn.Module, Tensor] = {
        it: torch.zeros(it.in_features, it.in_features) for it in linears.values()
    }

    def gather(module: nn.Module, inputs: tuple[Tensor]) -> None:
        moments[module].addmm_(inputs[0].T, inputs[0])

    hooks = [it.register_forward_pre_hook(gather) for it in linears.values()]
    student.predict(rows)
    for hook in hooks:
        hook.remove()
    return moments


@torch.no_grad()
def quantize(student: Student, rows: Sequence[Row]) -> dict[str, Quantized]:
    """Leaves the student holding exactly what the pack will. `rows` are typical inputs."""
    linears = {
        name: it
        for name, it in student.named_modules()
        if isinstance(it, nn.Linear) and name.startswith(("layers.", "pooler"))
    }
    moments = _input_moments(student, linears, rows) if rows else {}
    packed = {}
    for name, module in {"words": student.words, **linears}.items():
        weight = module.get_parameter("weight")
        seen = moments.get(module)
        packed[name] = (
            round_to_nearest(weight) if seen is None else round_with_feedback(weight, seen)
        )
        values = packed[name].values()
        print(f"{name}: relative error {(values - weight).norm() / weight.norm():.3f}", flush=True)
        weight.copy_(values)
    student.positions.weight.copy_(student.positions.weight.half())
    return packed
