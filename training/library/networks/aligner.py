"""Scores how much of each text the other holds, word by word: by letters, and by meaning.

In a real class, shared words tell a great deal, and word pieces hide a misspelling from the
cross-encoder. This small network supplies that prior, and the cross-encoder learns the exceptions.
It reads the cross-encoder's own word table. `src/models/aligner.ts` mirrors it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from library.examples.rows import LABELS, Row

WORD = re.compile(r"[^\W_]{1,32}")
QUESTION_WORDS = 48
# Each likeness is read through ramps, which rise from 0 to 1 between neighbouring steps.
LETTER_STEPS = (0.5, 0.75, 1.0)
MEANING_STEPS = (0.1, 0.25, 0.45, 0.8)
PAIR_STEPS = (0.5, 0.75, 1.0)
MATCHES = len(LETTER_STEPS) + len(MEANING_STEPS) + len(PAIR_STEPS) - 3 + 2
# Each gate learns a kind of word to count: those that carry content, those that are new, and so on.
GATES = 4
HIDDEN = 32
# Being in the question and being long are two inputs of a gate among hundreds, so they are louder.
GAIN = 4
LONG_WORD = 10


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def _trigrams(word: str) -> set[str]:
    padded = f" {word} "
    return {padded[at : at + 3] for at in range(len(word))}


def _ramps(values: Tensor, steps: Sequence[float]) -> Tensor:
    edges = torch.tensor(steps)
    return ((values[:, None] - edges[:-1]) / edges.diff()).clamp(0, 1)


def _letters(own: list[str], other: list[str]) -> Tensor:
    """[own + 1, other + 1]: the share of letters that need no edit, then a border of zeros."""
    likeness = cdist(own, other, scorer=Levenshtein.normalized_similarity)
    return functional.pad(torch.from_numpy(likeness), (0, 1, 0, 1))


def _spelt_alike(letters: Tensor) -> Tensor:
    return (2 * letters - 1).clamp(0)


@dataclass(frozen=True)
class Side:
    """One text's words, as seen from the other text. No trained weight goes into this."""

    words: list[str]
    traits: Tensor  # [words, 2]: is in the question, is long
    matches: Tensor  # [words, MATCHES]


def _side(own: list[str], other: list[str], asked: list[str], cosines: Tensor) -> Side:
    letters = _letters(own, other)
    either = torch.maximum(cosines, _spelt_alike(letters))
    with_next = (either[:-1, :-1] + either[1:, 1:]) / 2
    held = set().union(*map(_trigrams, other))
    covered = torch.tensor([len(_trigrams(it) & held) / len(_trigrams(it)) for it in own])
    matches = [
        _ramps(letters[:-1].amax(1), LETTER_STEPS),
        _ramps(cosines[:-1].amax(1), MEANING_STEPS),
        _ramps(functional.pad(with_next, (0, 1)).amax(1), PAIR_STEPS),
        torch.stack([covered, either[:-1].amax(1)], -1),
    ]
    lengths = torch.tensor([min(len(it) / LONG_WORD, 1) for it in own])
    traits = torch.stack([_spelt_alike(_letters(own, asked)[:-1].amax(1)), lengths], -1)
    return Side(own, GAIN * traits, torch.cat(matches, -1))


class Aligner(nn.Module):
    """`tokens` cuts a word into rows of `table`, which stays as it is."""

    def __init__(self, table: Tensor, tokens: Callable[[str], Sequence[int]]) -> None:
        super().__init__()
        self.table, self.tokens = table, tokens
        self._directions: dict[str, Tensor] = {}
        # All rows of a word table lean one way, which would make any two words alike.
        self.centre = nn.Parameter(table.mean(0), requires_grad=False)
        self.gates = nn.Linear(table.shape[1] + 2, GATES)
        self.hidden = nn.Linear(2 * GATES * (MATCHES + 2), HIDDEN)
        self.out = nn.Linear(HIDDEN, len(LABELS))

    def _direction(self, word: str) -> Tensor:
        if word not in self._directions:
            total = (self.table[list(self.tokens(word))] - self.centre).sum(0)
            self._directions[word] = functional.normalize(total, dim=0)
        return self._directions[word]

    def directions(self, words: Sequence[str]) -> Tensor:
        """[words + 1, width], of length 1, and a last row of zeros."""
        return torch.stack([*map(self._direction, words), torch.zeros_like(self.centre)])

    def compare(self, row: Row) -> tuple[Side, Side]:
        reference, answer = words_of(row.reference), words_of(row.answer)
        asked = [] if row.hide_question else words_of(row.question)[-QUESTION_WORDS:]
        cosines = (self.directions(reference) @ self.directions(answer).T).clamp(0)
        return _side(reference, answer, asked, cosines), _side(answer, reference, asked, cosines.T)

    def _pool(self, sides: Sequence[Side]) -> Tensor:
        """For each gate: its words' mean matches, and the logs of their weight, met and unmet."""
        distinct = list(dict.fromkeys(word for side in sides for word in side.words))
        place = {word: at for at, word in enumerate(distinct)}
        places = [
            torch.tensor([place[it] for it in side.words], dtype=torch.long) for side in sides
        ]
        index = pad_sequence(places, True, -1)
        traits = pad_sequence([it.traits for it in sides], True)
        matches = pad_sequence([it.matches for it in sides], True)
        by_word, by_trait = self.gates.weight.split([len(self.centre), 2], 1)
        sums = (self.directions(distinct) @ by_word.T)[index] + traits @ by_trait.T
        gates = (sums + self.gates.bias).sigmoid() * (index >= 0)[..., None]
        counts, totals = gates.mT @ matches, gates.sum(1)[..., None]
        met = counts[..., -1:]
        unmet = (totals - met).clamp(0)
        return torch.cat([counts / (totals + 0.1), met.log1p(), unmet.log1p()], -1).flatten(1)

    def forward(self, pairs: Sequence[tuple[Side, Side]]) -> Tensor:
        features = torch.cat([self._pool(sides) for sides in zip(*pairs, strict=True)], -1)
        scores: Tensor = self.out(self.hidden(features).tanh())
        return scores

    @torch.no_grad()
    def predict(self, rows: Sequence[Row]) -> Tensor:
        batches = [rows[at : at + 64] for at in range(0, len(rows), 64)]
        return torch.cat([self([self.compare(row) for row in batch]) for batch in batches])
