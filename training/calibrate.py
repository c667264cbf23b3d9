from dataclasses import dataclass


@dataclass(frozen=True)
class Calibration:
    """probabilities = softmax(logits / temperature + bias)."""

    temperature: float
    bias: list[float]
    review_below: float
