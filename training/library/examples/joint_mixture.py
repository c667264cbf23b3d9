"""What the aligner learns from, and then the cross-encoder beside it."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from library.examples.comparisons import comparison_rows
from library.examples.corpus import Corpus
from library.examples.generated import generate
from library.examples.mixture import GENERATED_FROM, spread
from library.examples.natural import natural_rows
from library.examples.rows import Row
from library.examples.untidy import Typist

QUESTION_SHARE = 0.8
# So that tidiness does not tell the model which sets are written to fool word overlap.
UNTIDY_SHARE = 0.3


@dataclass(frozen=True)
class Mixture:
    passes: Mapping[str, float]
    natural: int
    gaming: int = 0
    comparisons: int = 0
    # Sets that get no class bias of their own, so that the network learns what sets them apart.
    as_pupils: tuple[str, ...] = ()


# The model-written sets are made so that shared words tell nothing, so the aligner sees few.
ALIGNER = Mixture(
    {"scientsbank": 1.5, "beetle": 0.6, "saf-english": 0.4, "evouna": 0.12, "efficientqa": 0.3}
    | {"subjects": 0.08, "primary": 0.4, "inquiry": 0.2, "secondary": 0.2, "college": 0.2},
    natural=4500,
)
ALIGNER_WITH_GERMAN = replace(
    ALIGNER,
    passes={**ALIGNER.passes, "saf-german": 1.5, "subjects-german": 0.3, "german": 0.3},
    # Its long references list more than a right answer needs.
    as_pupils=("saf-german",),
)
JOINT = Mixture(
    {"scientsbank": 0.55, "rekeyed": 0.6, "beetle": 0.2, "evouna": 0.03, "efficientqa": 0.12}
    | {"subjects": 0.22, "keys": 0.65, "tricks": 0.5, "inquiry": 0.55, "secondary": 0.5}
    | {"college": 0.5, "terse": 0.15, "rubrics": 0.15, "rubrics-reworded": 0.1},
    natural=8500,
    gaming=2600,
    comparisons=150,
)
# A large model needs few rows to learn the task, so most of them can be real pupils' answers.
SECOND_READER = Mixture(
    {"scientsbank": 1.5, "beetle": 0.2, "evouna": 0.012, "efficientqa": 0.05, "saf-english": 0.05}
    | {"rekeyed": 0.15, "subjects": 0.05, "keys": 0.15, "tricks": 0.1, "inquiry": 0.15}
    | {"secondary": 0.15, "college": 0.2, "terse": 0.05, "rubrics": 0.1},
    natural=2400,
    gaming=700,
    comparisons=60,
)


def mixed_rows(corpus: Corpus, mixture: Mixture, seed: str, scale: float = 1.0) -> list[Row]:
    """In training order. `scale` multiplies every amount."""
    rng = random.Random(seed)
    typist = Typist(corpus.training("misspellings"), rng)
    rows = [
        replace(row, convention="scientsbank") if name in mixture.as_pupils else row
        for name, passes in mixture.passes.items()
        for _, row in spread(name, corpus.training(name), passes * scale, QUESTION_SHARE, rng)
    ]
    rows = [
        replace(row, answer=typist.hurry(row.answer)) if rng.random() < UNTIDY_SHARE else row
        for row in rows
    ]
    sources = [it for name in GENERATED_FROM for it in corpus.training(name)]
    gaming = generate(sources, round(mixture.gaming * scale), rng)
    rows += [replace(row, hide_question=rng.random() > 0.5) for row in gaming]
    rows += comparison_rows(round(mixture.comparisons * scale), rng)
    rows += natural_rows(corpus, round(mixture.natural * scale), rng)
    return rng.sample(rows, len(rows))
