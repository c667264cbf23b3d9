"""One seeded, resumable pass of a scorer over a list of rows."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from library.examples.rows import LABELS, Row
from library.networks.scorer import Scorer

WARM_UP = 0.06
SAVE_EVERY_SECONDS = 180
# The biases must settle before the network starts to explain the same differences, and new token
# types start out like the old ones.
OWN_RATES = {"convention_bias": 5e-3, "types.weight": 1e-3}
# The saved model is a running mean of the weights over about this share of a stage's steps.
AVERAGE_OVER = 0.12
AVERAGE_EVERY = 8
# Each takes a share of the batch. They meet once a step, where PyTorch's own threads meet at
# every operation and so stall whenever another program wants a core.
WORKERS = 2


@dataclass(frozen=True)
class Schedule:
    """The rate warms up to `rate`, then falls in a line to `rate * floor`."""

    rate: float
    batch: int
    floor: float = 0.0

    def factor(self, progress: float) -> float:
        return min(progress / WARM_UP, 1 - (1 - self.floor) * (progress - WARM_UP) / (1 - WARM_UP))


def loss_of(logits: Tensor, rows: Sequence[Row]) -> Tensor:
    """Summed over rows: minus the log of the label set's probability, or of a teacher's labels."""
    logs = logits.log_softmax(-1)
    allowed = torch.tensor([[label in row.labels for label in LABELS] for row in rows])
    taught = torch.tensor([row.taught or (0.0,) * len(LABELS) for row in rows])
    marked = logs.masked_fill(~allowed, -torch.inf).logsumexp(-1)
    return -torch.where(taught.any(-1), (taught * logs).sum(-1), marked).sum()


def set_gradients(model: Scorer, batch: Sequence[Row], pool: ThreadPoolExecutor) -> float:
    """Gives each trained parameter the gradient of the batch's mean loss, and returns that loss."""
    parameters = [p for p in model.parameters() if p.requires_grad]

    def work(rows: Sequence[Row]) -> tuple[float, tuple[Tensor, ...]]:
        loss = loss_of(model.logits(rows), rows) / len(batch)
        return loss.item(), torch.autograd.grad(loss, parameters)

    shares: list[list[Row]] = [[] for _ in range(WORKERS)]
    loads = [0] * WORKERS
    for length, row in sorted(((len(model.encode(r)), r) for r in batch), key=lambda it: -it[0]):
        lightest = loads.index(min(loads))
        shares[lightest].append(row)
        loads[lightest] += length
    losses, gradients = zip(*pool.map(work, shares), strict=True)
    for parameter, (first, *others) in zip(parameters, zip(*gradients, strict=True), strict=True):
        for other in others:
            first += other
        parameter.grad = first
    return float(sum(losses))


def load_weights(model: Scorer, checkpoint: Path, which: str = "average") -> None:
    """Loads the trained parameters that `fit` saved; the frozen ones are the model's own."""
    model.load_state_dict(torch.load(checkpoint)[which], strict=False)


def save_atomically(state: object, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def fit(model: Scorer, rows: Sequence[Row], schedule: Schedule, checkpoint: Path) -> None:
    """Trains on `rows` in order, going on from `checkpoint` if that exists.

    The model ends with the running mean of its weights.
    """
    trained = {name: p for name, p in model.named_parameters() if p.requires_grad}
    network = [p for name, p in trained.items() if name not in OWN_RATES]
    own = [name for name in OWN_RATES if name in trained]
    rates = (schedule.rate, *(OWN_RATES[name] for name in own))
    groups = [{"params": network}, *({"params": [trained[name]]} for name in own)]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    steps = len(rows) // schedule.batch
    done = 0
    average = {name: p.detach().clone() for name, p in trained.items()}
    if checkpoint.exists():
        state = torch.load(checkpoint)
        if state["step"] == state["steps"]:
            load_weights(model, checkpoint)
            return
        if state["steps"] != steps:
            raise SystemExit(f"{checkpoint} was started on other data. Delete it to start again.")
        optimizer.load_state_dict(state["optimizer"])
        load_weights(model, checkpoint, "weights")
        done, average = state["step"], state["average"]

    pool = ThreadPoolExecutor(WORKERS)
    saved_at, recent = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * schedule.factor((step - 0.5) / steps)
        batch = rows[(step - 1) * schedule.batch : step * schedule.batch]
        recent.append(set_gradients(model, batch, pool))
        torch.nn.utils.clip_grad_norm_(network, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        if step % AVERAGE_EVERY == 0:
            for name, parameter in trained.items():
                average[name].lerp_(parameter.data, min(1, AVERAGE_EVERY / (AVERAGE_OVER * steps)))
        if step == steps or time.monotonic() - saved_at > SAVE_EVERY_SECONDS or step == done + 10:
            state = {"weights": trained, "average": average, "step": step, "steps": steps}
            if step < steps:
                state["optimizer"] = optimizer.state_dict()
            save_atomically(state, checkpoint)
            mean = sum(recent) / len(recent)
            print(f"{time.strftime('%X')} step {step}/{steps} loss {mean:.3f}", flush=True)
            saved_at, recent = time.monotonic(), []
    load_weights(model, checkpoint)
