"""Fits the pack's temperature, class bias and review threshold on held-out questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import torch
from sklearn.metrics import f1_score
from torch import Tensor

from library.examples.corpus import WILD
from library.examples.rows import CORRECT, LABELS, WRONG, Row
from library.fitting.fit import loss_of
from library.fitting.metrics import summarize
from library.fitting.validation import Scored

# Each set's say in the fit. Real pupils' answers get most of it: they are the hard case.
WEIGHTS = {"scientsbank": 0.55, "beetle": 0.1, "subjects": 0.25, "recall": 0.1}
# Grades that are not sent to review should be right this often, on real pupils' answers.
SURE_ACCURACY = 0.88
# A larger shift would cost `confidence` its meaning.
LENIENCIES = (0, 0.1, 0.2, 0.3, 0.4)


@dataclass(frozen=True)
class Calibration:
    temperature: float
    bias: list[float]
    review_below: float

    def apply(self, logits: Tensor) -> Tensor:
        return logits / self.temperature + torch.tensor(self.bias)


def _review_threshold(logits: Tensor, scored: Scored) -> float:
    chance = logits.softmax(-1)[:, 0]
    right = (chance >= 0.5) == torch.tensor([row.labels == CORRECT for row in scored.rows])
    confidence = torch.maximum(chance, 1 - chance)
    thresholds = (percent / 100 for percent in range(50, 96))
    enough = (it for it in thresholds if right[confidence >= it].float().mean() >= SURE_ACCURACY)
    return next(enough, 0.95)


def _leniency(
    fitted: Calibration, sets: Mapping[str, Scored], weights: Mapping[str, float]
) -> float:
    """The further bias for `correct` at which two-way macro-F1 is best.

    The likelihood alone leaves a grader strict: it refuses more right answers than it passes wrong.
    """

    def merit(shift: float) -> float:
        total = 0.0
        for name, weight in weights.items():
            logits = fitted.apply(sets[name].logits)
            passed = logits[:, 0] + shift >= logits[:, 1:].logsumexp(-1)
            gold = [row.labels == CORRECT for row in sets[name].rows]
            total += weight * f1_score(gold, passed, average="macro")
        return total

    return max(LENIENCIES, key=merit)


def _fit(
    sets: Mapping[str, Scored], weights: Mapping[str, float], movable: Sequence[str]
) -> Calibration:
    """A temperature, and a bias for each `movable` class."""
    log_temperature = torch.zeros((), requires_grad=True)
    bias = torch.zeros(len(LABELS), requires_grad=True)
    moves = torch.tensor([label in movable for label in LABELS])
    optimizer = torch.optim.Adam([log_temperature, bias], lr=0.05)
    for _ in range(200):
        optimizer.zero_grad()
        for name, weight in weights.items():
            logits = sets[name].logits / log_temperature.exp() + bias * moves
            torch.autograd.backward(weight * loss_of(logits, sets[name].rows) / len(logits))
        optimizer.step()
    fitted = Calibration(
        round(log_temperature.exp().item(), 3), [round(it, 3) for it in bias.tolist()], 0
    )
    fitted.bias[0] = round(fitted.bias[0] + _leniency(fitted, sets, weights), 3)
    return fitted


def calibrate(sets: Mapping[str, Scored], weights: Mapping[str, float] = WEIGHTS) -> Calibration:
    """The review threshold is chosen on the set that weighs most."""
    fitted = _fit(sets, weights, movable=LABELS)
    pupils = sets[max(weights, key=lambda name: weights[name])]
    return replace(fitted, review_below=_review_threshold(fitted.apply(pupils.logits), pupils))


def _right_or_wrong(row: Row) -> Row:
    return row if row.labels == CORRECT else replace(row, labels=WRONG)


def calibrate_verdict(sets: Mapping[str, Scored], weights: Mapping[str, float]) -> Calibration:
    """For sets that tell only right from wrong: the wrong classes keep their balance.

    The review threshold is chosen on the `wild-*` sets together.
    """
    coarse = {
        name: replace(it, rows=[_right_or_wrong(row) for row in it.rows])
        for name, it in sets.items()
    }
    fitted = _fit(coarse, weights, movable=CORRECT)
    real = [it for name, it in sets.items() if name in WILD]
    pooled = Scored([row for it in real for row in it.rows], torch.cat([it.logits for it in real]))
    return replace(fitted, review_below=_review_threshold(fitted.apply(pooled.logits), pooled))


def print_figures(calibration: Calibration, sets: Mapping[str, Scored]) -> None:
    for name, scored in sets.items():
        print(f"{name}: {summarize(calibration.apply(scored.logits), scored.rows)}", flush=True)


def carry_over(
    calibration: Calibration, before: Tensor, after: Tensor, drift: Tensor
) -> Calibration:
    """Adapts a calibration to the finished weights, which have seen the held-out real answers.

    `before` and `after` are both models' logits on rows that neither learnt: the temperature grows
    with their spread. `drift` is how far the class bias for pupils' answers moved in between.
    """
    before, after = (it - it.mean(-1, keepdim=True) for it in (before, after))
    growth = (after - after.mean(0)).std() / (before - before.mean(0)).std()
    temperature = calibration.temperature * growth.item()
    bias = torch.tensor(calibration.bias) + drift / temperature
    return replace(
        calibration, temperature=round(temperature, 3), bias=[round(it, 3) for it in bias.tolist()]
    )
