"""One run of each model in the paper's study. Each gives its guesses for the test answers."""

import copy
import random
from collections.abc import Mapping
from dataclasses import dataclass

import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from library.examples.rows import LABELS, Row
from library.jmd.pairs import Pairs
from library.jmd.protocols import rounds
from library.jmd.similarity import SimilarityScorer, words_of
from library.jmd.vectors import Vectors
from library.networks.revisions import WORD_PIECES, revision_of

RATE = 1e-3
# The class of each of the five labels.
WAYS = {2: (0, 1, 1, 1, 1), 3: (0, 2, 1, 2, 2), 5: (0, 1, 2, 3, 4)}
INVERSE_PENALTIES = (0.1, 1, 10)

Domains = Mapping[str, list[Row]]


@dataclass(frozen=True)
class Split:
    train: Domains
    held_out: Domains  # training answers that choose the epoch
    test: Domains
    ways: int

    def gold(self, rows: list[Row]) -> list[int]:
        return [WAYS[self.ways][LABELS.index(row.labels[0])] for row in rows]


def flat(domains: Domains) -> list[Row]:
    return [row for rows in domains.values() for row in rows]


def train_scorers(
    split: Split, vectors: Vectors, model: str, protocol: str, seed: int
) -> list[list[int]]:
    """`model` is `generic`, `domain` or `joint`. The `domain` protocol guesses after each."""
    torch.manual_seed(seed)
    owners = {"generic": flat(split.train)} if model != "domain" else {}
    owners |= split.train if model != "generic" else {}
    scorers = nn.ModuleDict(
        {
            name: SimilarityScorer(vectors.table, words_of(rows, vectors), split.ways)
            for name, rows in owners.items()
        }
    )
    optimizer = torch.optim.Adam(scorers.parameters(), RATE, fused=True)

    def scores(domain: str, rows: list[Row]) -> Tensor:
        pairs = Pairs(rows, vectors)
        used = [scorers[name](pairs) for name in ("generic", domain) if name in scorers]
        return torch.stack(used).sum(0)

    @torch.no_grad()
    def guess(domains: Domains) -> list[int]:
        return torch.cat([scores(*it) for it in domains.items()]).argmax(-1).tolist()

    stages, best, most = [], scorers.state_dict(), -1
    gold = split.gold(flat(split.held_out))
    for batches in rounds(protocol, split.train, random.Random(seed)):
        for domain, rows in batches:
            loss = functional.cross_entropy(scores(domain, rows), torch.tensor(split.gold(rows)))
            torch.autograd.backward(loss)
            optimizer.step()
            optimizer.zero_grad()
        if protocol == "domain":
            stages.append(guess(split.test))
            continue
        right = sum(a == b for a, b in zip(guess(split.held_out), gold, strict=True))
        if right > most:
            best, most = copy.deepcopy(scorers.state_dict()), right
    scorers.load_state_dict(best)
    return stages or [guess(split.test)]


@torch.no_grad()
def sentence_vectors(texts: set[str]) -> dict[str, Tensor]:
    """A frozen sentence encoder, trained on entailment among other pairs, in InferSent's place."""
    revision = revision_of(WORD_PIECES)
    tokenizer = AutoTokenizer.from_pretrained(WORD_PIECES, revision=revision)
    encoder = AutoModel.from_pretrained(WORD_PIECES, revision=revision)
    ordered, found = sorted(texts, key=lambda it: (len(it), it)), []
    for at in range(0, len(ordered), 64):
        tokens = tokenizer(ordered[at : at + 64], padding=True, return_tensors="pt")
        mask = tokens["attention_mask"][..., None]
        found += ((encoder(**tokens).last_hidden_state * mask).sum(1) / mask.sum(1)).unbind()
    return dict(zip(ordered, found, strict=True))


def train_transfer(split: Split, sentences: Mapping[str, Tensor], by_domain: bool) -> list[int]:
    """Logistic regression on [R*S, |R-S|]. The held-out answers choose its penalty."""

    def features(rows: list[Row]) -> Tensor:
        r = torch.stack([sentences[row.reference] for row in rows])
        s = torch.stack([sentences[row.answer] for row in rows])
        return torch.cat([r * s, (r - s).abs()], -1)

    train, held_out, test = (
        list(it.values()) if by_domain else [flat(it)]
        for it in (split.train, split.held_out, split.test)
    )

    def guess(fits: list[LogisticRegression], parts: list[list[Row]]) -> list[int]:
        each = (fit.predict(features(rows)) for fit, rows in zip(fits, parts, strict=True))
        return [int(it) for guesses in each for it in guesses]

    def right(fits: list[LogisticRegression]) -> int:
        gold = split.gold(flat(split.held_out))
        return sum(a == b for a, b in zip(guess(fits, held_out), gold, strict=True))

    candidates = [
        [LogisticRegression(C=c, max_iter=500).fit(features(it), split.gold(it)) for it in train]
        for c in INVERSE_PENALTIES
    ]
    return guess(max(candidates, key=right), test)
