"""The orders in which domains' batches are learnt. `batch` is the paper's Algorithm 1."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from library.examples.rows import Row

BATCH = 32
EPOCHS = 15
PROTOCOLS = ("batch", "epoch", "domain")

Batch = tuple[str, list[Row]]


def batches_of(domain: str, rows: Sequence[Row], rng: random.Random) -> list[Batch]:
    mixed = rng.sample(rows, len(rows))
    return [(domain, mixed[at : at + BATCH]) for at in range(0, len(mixed), BATCH)]


def rounds(
    protocol: str, domains: Mapping[str, Sequence[Row]], rng: random.Random, epochs: int = EPOCHS
) -> Iterator[list[Batch]]:
    """Yields an epoch at a time, or under the `domain` protocol all of one domain's epochs."""
    if protocol == "domain":
        for name, rows in domains.items():
            yield [it for _ in range(epochs) for it in batches_of(name, rows, rng)]
        return
    for _ in range(epochs):
        each = [batches_of(name, rows, rng) for name, rows in domains.items()]
        # A domain that has run out of batches sits out the rest of the epoch.
        turns = zip_longest(*each) if protocol == "batch" else each
        yield [batch for turn in turns for batch in turn if batch]
