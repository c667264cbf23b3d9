"""The unit of training, one answer beside one reference, and the reader of grading sets."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LABELS = ("correct", "partial", "contradictory", "irrelevant", "non-domain")
CORRECT = ("correct",)
WRONG = LABELS[1:]

# Sources differ in how strict they are and in how often they use each class. Each convention
# gets its own class bias in training, so that the network has no reason to guess it from style.
CONVENTIONS = ("written", "scientsbank", "beetle", "saf", "trivia", "natural")

Record = dict[str, Any]


@dataclass(frozen=True)
class Row:
    """`labels` holds every class that agrees with the source."""

    question: str
    reference: str
    answer: str
    labels: tuple[str, ...]
    convention: str = "written"
    hide_question: bool = False  # the model must also grade without one
    taught: tuple[float, ...] = ()  # a teacher's probabilities, which are learnt in their place


def read_bytes(path: Path) -> bytes:
    data = path.read_bytes()
    return gzip.decompress(data) if path.suffix == ".gz" else data


def read_records(path: Path) -> list[Record]:
    """Reads JSON Lines, gzipped or not."""
    return [json.loads(line) for line in read_bytes(path).splitlines() if line.strip()]


def rows_of(question: Record, reference: str, convention: str = "written") -> Iterator[Row]:
    """Pairs each of a question's answers with one reference."""
    for answer in question["answers"]:
        labels = tuple(answer["labels"])
        yield Row(question["question"], reference, answer["text"], labels, convention)


def answers_with(question: Record, *labels: str) -> list[str]:
    """The answers whose label is known to be one of `labels`."""
    return [a["text"] for a in question["answers"] if set(a["labels"]) <= set(labels)]
