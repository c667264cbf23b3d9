"""The rows of each stage of training: which sets, how much of each, and in which form."""

import random
from collections.abc import Iterator
from dataclasses import replace

from comparisons import comparison_rows
from corpus import CONVENTION_OF, Corpus, is_held_out
from generated import generate
from rows import CORRECT, WRONG, Record, Row, answers_with
from terms import term_rows

# Passes over each set. `main` leaves the validation questions out; `finish` takes them in.
PASSES = {
    "scientsbank": {"main": 2.6, "finish": 1.15},
    "beetle": {"main": 2.6, "finish": 1.8},
    "subjects": {"main": 1.0, "finish": 0.4},
    "primary": {"main": 1.6, "finish": 0.5},
    "courses": {"main": 1.0, "finish": 0.3},
    "recall": {"main": 1.0, "finish": 1.3},
    "rubrics": {"main": 1.0, "finish": 0.5},
    "saf-english": {"main": 0.15, "finish": 0.03},
    "evouna": {"main": 0.1, "finish": 0.02},
    "efficientqa": {"main": 0.2, "finish": 0.04},
}
# Further passes in `finish` over the validation questions, which `main` never saw.
CATCH_UP = {"scientsbank": 1.3, "beetle": 1.6}
GENERATED = {"main": 4200, "finish": 1200}
# Rows in `finish` for two kinds of error that validation shows after `main`.
TERMS, COMPARISONS = 3000, 1200
GENERATED_FROM = ("subjects", "primary", "courses", "recall", "scientsbank")

# The share of rows that show the question. It costs half as many tokens again, and the model
# must also grade without one; short answers lean on it most.
QUESTION_SHARE = {"scientsbank": 0.45, "beetle": 0.75, "recall": 0.75, "evouna": 0.8}
# Reading the question gains on held-out real answers, so the last stage shows it more often.
FINISH_QUESTION_SHARE = QUESTION_SHARE | {"scientsbank": 0.8, "beetle": 0.85}
# The share of rows whose reference is a learner's correct answer. SciEntsBank has only 135
# references, few enough to learn by heart instead of reading them.
PEER_REFERENCE_SHARE = {"scientsbank": 0.25, "primary": 0.2}
LABELS_OF_STATUS = {
    "met": CORRECT,
    "missing": ("partial", "irrelevant", "non-domain"),
    "contradicted": ("contradictory",),
}


def _pick_reference(name: str, question: Record, answer: str, rng: random.Random) -> str:
    references = [str(it["text"]) for it in question["references"]]
    if rng.random() < PEER_REFERENCE_SHARE.get(name, 0):
        # A terse answer may be marked correct, yet leave out what the others were marked on.
        enough = 0.6 * len(references[0].split())
        peers = answers_with(question, *CORRECT)
        references = [
            it for it in peers if it != answer and len(it.split()) >= enough
        ] or references
    # Only Beetle's references all say the same thing; elsewhere labels follow the first.
    several = name == "beetle" or name in PEER_REFERENCE_SHARE
    return rng.choice(references) if several else references[0]


def _one_pass(name: str, questions: list[Record], rng: random.Random) -> Iterator[Row]:
    convention = CONVENTION_OF.get(name, "written")
    for question in questions:
        for answer in question["answers"]:
            text = answer["text"]
            if "criteria" in question:
                for criterion, status in zip(question["criteria"], answer["statuses"], strict=True):
                    yield Row(question["question"], criterion, text, LABELS_OF_STATUS[status])
                continue
            labels = tuple(answer["labels"])
            alternatives = name != "beetle" and len(question["references"]) > 1
            if alternatives and not set(labels) <= set(WRONG):
                reference = _closest(question, text)
            else:
                reference = _pick_reference(name, question, text, rng)
            yield Row(question["question"], reference, text, labels, convention)


def _closest(question: Record, answer: str) -> str:
    """Of several alternatives, the one that a right answer most likely meant."""

    def trigrams(text: str) -> set[str]:
        padded = f" {text.lower()} "
        return {padded[i : i + 3] for i in range(len(padded) - 2)}

    references = [str(it["text"]) for it in question["references"] if it["text"]]
    return max(references, key=lambda it: len(trigrams(it) & trigrams(answer)) / len(trigrams(it)))


def _spread(
    name: str, questions: list[Record], passes: float, share: float, rng: random.Random
) -> list[tuple[float, Row]]:
    """Gives each row a place from 0 to 1 in the stage, so that one pass ends before the next."""
    rows: list[Row] = []
    while passes > 0:
        whole = list(_one_pass(name, questions, rng))
        rows += rng.sample(whole, round(len(whole) * min(passes, 1)))
        passes -= 1
    return [
        ((i + rng.random()) / len(rows), replace(row, hide_question=rng.random() > share))
        for i, row in enumerate(rows)
    ]


def stage_rows(corpus: Corpus, stage: str, seed: int, scale: float = 1.0) -> list[Row]:
    """The stage's rows in training order. `scale` multiplies every amount."""
    rng = random.Random(f"{seed} {stage}")
    corpus = replace(corpus, hold_out=stage == "main")
    placed = []
    for name, passes in PASSES.items():
        questions = corpus.training(name)
        share = (QUESTION_SHARE if stage == "main" else FINISH_QUESTION_SHARE).get(name, 0.5)
        placed += _spread(name, questions, passes[stage] * scale, share, rng)
        if stage == "finish" and name in CATCH_UP:
            unseen = [it for it in questions if is_held_out(name, it)]
            placed += _spread(name, unseen, CATCH_UP[name] * scale, share, rng)
    sources = [it for name in GENERATED_FROM for it in corpus.training(name)]
    for row in generate(sources, round(GENERATED[stage] * scale), rng):
        placed.append((rng.random(), replace(row, hide_question=rng.random() > 0.5)))
    if stage == "main":
        return [row for _, row in sorted(placed, key=lambda it: it[0])]
    drills = term_rows(corpus.training("arc"), round(TERMS * scale), rng)
    drills += comparison_rows(round(COMPARISONS * scale), rng)
    placed += [(rng.random(), row) for row in drills]
    # The pack has one class bias, so in the end both SemEval sets must do with the same.
    return [
        replace(row, convention="scientsbank") if row.convention == "beetle" else row
        for _, row in sorted(placed, key=lambda it: it[0])
    ]
