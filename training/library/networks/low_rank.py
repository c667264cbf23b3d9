"""A low-rank change to a large model's top layers (Hu et al. 2021), which two cores can train."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from library.networks.scorer import FAST_BFLOAT16
from library.networks.student import Student
from library.packs.quantize import round_to_nearest

RANK = 16


class LowRank(nn.Module):
    """A frozen layer, plus `up @ down`."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.frozen(x) + functional.linear(functional.linear(x, self.down), self.up)
        return y


def linear_layers(model: Student) -> Iterator[tuple[str, nn.Linear]]:
    """Those that a pack holds at four bits."""
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.Linear) and name.startswith(("layers.", "pooler")):
            yield name, module


def _round(module: nn.Linear | nn.Embedding) -> None:
    module.weight.data = round_to_nearest(module.weight.data).values()


def use_bfloat16(model: Student) -> None:
    """For frozen layers, where the processor has it. They then run only under autocast."""
    model.reads_in_bfloat16 = FAST_BFLOAT16
    for _, linear in linear_layers(model) if FAST_BFLOAT16 else ():
        linear.bfloat16()


def add_low_rank(model: Student, top_layers: int) -> None:
    """Leaves only the changes and the head to train.

    The weights are rounded first, as a pack rounds it, so the changes learn to allow for that.
    """
    model.requires_grad_(False)
    model.head.requires_grad_(True)
    model.convention_bias.requires_grad_(True)
    _round(model.words)
    first = len(model.layers) - top_layers
    for name, linear in linear_layers(model):
        _round(linear)
        if name == "pooler" or int(name.split(".")[1]) >= first:
            model.set_submodule(name, LowRank(linear))
    use_bfloat16(model)


def low_rank_changes(model: Student) -> dict[str, Tensor]:
    """In half precision, as they are published."""
    trained = model.named_parameters()
    return {name: it.data.half() for name, it in trained if name.endswith((".up", ".down"))}


def merge_and_round(model: Student, changes: dict[str, Tensor]) -> None:
    """Gives a checkpoint's model the weights that `gradelet pull` writes."""
    model.requires_grad_(False)
    _round(model.words)
    for name, linear in linear_layers(model):
        if f"{name}.up" in changes:
            linear.weight.data += changes[f"{name}.up"].float() @ changes[f"{name}.down"].float()
        _round(linear)
