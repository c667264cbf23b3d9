"""Takes over a Hugging Face sequence classifier as it is, and checks the copy against it."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from library.examples.rows import LABELS, Row
from library.networks.checkpoints import load_checkpoint
from library.networks.revisions import revision_of
from library.networks.student import Student

# The score of a label that the classifier does not have.
ABSENT = -30.0


def _places(own: Mapping[int, str], mapping: str) -> list[int]:
    """For each of the classifier's outputs, its place among `LABELS`."""
    given = dict(it.strip().rpartition("=")[::2] for it in mapping.split(","))
    names = [own[at] for at in range(len(own))]
    if sorted(given) != sorted(names):
        raise SystemExit(f"--labels must map each of the classifier's labels: {', '.join(names)}.")
    targets = [given[name] for name in names]
    if not set(targets) <= set(LABELS) or len(set(targets)) < len(targets):
        raise SystemExit(f"--labels must map each to a different one of: {', '.join(LABELS)}.")
    if "correct" not in targets:
        raise SystemExit("--labels must map one label to correct.")
    return [LABELS.index(it) for it in targets]


class Classifier:
    """It reads the answer as its first text and the reference as its second."""

    def __init__(self, checkpoint: str, mapping: str, languages: Sequence[str]) -> None:
        loaded = load_checkpoint(checkpoint, languages, verbatim=True)
        self.checkpoint, self.places = checkpoint, _places(loaded.labels, mapping)
        self.student: Student = loaded.student.eval()
        self.rest = torch.full((len(LABELS),), ABSENT)
        if len(self.places) == 1:  # a lone output is the log-odds of `correct`
            self.rest[LABELS.index("irrelevant")] = 0
        head = self.student.head
        head.weight.data.zero_()[self.places] = loaded.head.weight.data
        head.bias.data.copy_(self.rest)[self.places] = loaded.head.bias.data

    @torch.no_grad()
    def original_logits(self, rows: Sequence[Row]) -> Tensor:
        """From `transformers` itself, with its own tokenizer and float weights."""
        name, revision = self.checkpoint, revision_of(self.checkpoint)
        model = AutoModelForSequenceClassification.from_pretrained(name, revision=revision).float()
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        logits = self.rest.repeat(len(rows), 1)
        for at, row in enumerate(rows):
            tokens = tokenizer(row.answer, row.reference, return_tensors="pt")
            logits[at, self.places] = model(**tokens).logits[0]
        return logits
