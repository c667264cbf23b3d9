"""The rows of each stage of training: which sets, how much of each, and in which form."""

import random
from collections.abc import Iterator
from dataclasses import replace

from library.examples.comparisons import comparison_rows
from library.examples.corpus import CONVENTION_OF, Corpus, is_held_out
from library.examples.generated import generate
from library.examples.rows import CORRECT, WRONG, Record, Row, answers_with
from library.examples.terms import term_rows

STAGES = ("main", "finish", "harden")
# Passes over each set in each stage. `main` leaves the validation questions out; the others take
# them in. `harden` dwells on gaming, rubrics and terse answers, and repeats enough of the rest.
PASSES = {
    "scientsbank": (2.6, 1.15, 0.6),
    "beetle": (2.6, 1.8, 0.45),
    "subjects": (1.0, 0.4, 0.62),
    "primary": (1.6, 0.5, 0.4),
    "courses": (1.0, 0.3, 0.25),
    "recall": (1.0, 1.3, 0.35),
    "rubrics": (1.0, 0.5, 0.4),
    "rubrics-reworded": (0, 0, 1.2),
    "terse": (0, 0, 1.5),
    "saf-english": (0.15, 0.03, 0.01),
    "evouna": (0.1, 0.02, 0.01),
    "efficientqa": (0.2, 0.04, 0.02),
}
# Further passes in `finish` over the validation questions, which `main` never saw.
CATCH_UP = {"scientsbank": 1.3, "beetle": 1.6}
GENERATED = (4200, 1200, 5600)
# Rows for two kinds of error that validation shows after `main`.
TERMS, COMPARISONS = (0, 3000, 1000), (0, 1200, 500)
GENERATED_FROM = ("subjects", "primary", "courses", "recall", "scientsbank")

# The share of rows that show the question. It costs half as many tokens again, and the model
# must also grade without one; short answers lean on it most.
QUESTION_SHARE = {"scientsbank": 0.45, "beetle": 0.75, "recall": 0.75, "evouna": 0.8}
QUESTION_SHARE |= {"terse": 0.9, "rubrics-reworded": 0.75}
# Reading the question gains on held-out real answers, so the later stages show it more often.
LATER_QUESTION_SHARE = QUESTION_SHARE | {"scientsbank": 0.8, "beetle": 0.85}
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


def spread(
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
    at, placed = STAGES.index(stage), []
    for name, passes in PASSES.items():
        questions = corpus.training(name)
        share = (QUESTION_SHARE if stage == "main" else LATER_QUESTION_SHARE).get(name, 0.5)
        placed += spread(name, questions, passes[at] * scale, share, rng)
        if stage == "finish" and name in CATCH_UP:
            unseen = [it for it in questions if is_held_out(name, it)]
            placed += spread(name, unseen, CATCH_UP[name] * scale, share, rng)
    sources = [it for name in GENERATED_FROM for it in corpus.training(name)]
    for row in generate(sources, round(GENERATED[at] * scale), rng):
        placed.append((rng.random(), replace(row, hide_question=rng.random() > 0.5)))
    if stage == "main":
        return [row for _, row in sorted(placed, key=lambda it: it[0])]
    drills = term_rows(corpus.training("arc"), round(TERMS[at] * scale), rng)
    drills += comparison_rows(round(COMPARISONS[at] * scale), rng)
    placed += [(rng.random(), row) for row in drills]
    # The pack has one class bias, so in the end both SemEval sets must do with the same.
    return [
        replace(row, convention="scientsbank") if row.convention == "beetle" else row
        for _, row in sorted(placed, key=lambda it: it[0])
    ]
