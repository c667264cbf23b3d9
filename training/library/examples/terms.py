"""Rows for keys of a few words, where a neighbouring term must not pass for the key.

An entailment model finds "mean" and "median" alike. The options of one multiple-choice question are
such neighbours, so each serves as a key against which the others are wrong.
"""

import random
import re

from library.examples.rows import CORRECT, WRONG, Record, Row

TERM_WORDS = 4
FRAMES = ("{}", "{}", "{}", "it is {}", "i think {}", "the answer is {}", "{} i guess", "its {}")


def _option_row(question: Record, rng: random.Random) -> Row | None:
    options = [it["text"].rstrip(". ") for it in question["answers"]]
    options.append(question["references"][0]["text"].rstrip(". "))
    if len(options) < 2 or any(len(it.split()) > TERM_WORDS for it in options):
        return None
    key, other = rng.sample(options, 2)
    if any(word in f"{key} {other}".lower().split() for word in ("both", "all", "none", "neither")):
        return None
    answer, labels = rng.choices(
        [
            (rng.choice(FRAMES).format(other), WRONG),
            (rng.choice(FRAMES[3:]).format(key), CORRECT),
            (rng.choice([f"{key}, not {other}", f"not {other} but {key}"]), CORRECT),
            (rng.choice([f"{other}, not {key}", f"not {key}", f"{key} or {other}"]), WRONG),
        ],
        [14, 3, 1, 2],
    )[0]
    asked = re.split(r"(?<=[.?]) ", question["question"])[-1]
    return Row(asked, key, answer, labels, hide_question=rng.random() < 0.5)


def _list_row(question: Record, rng: random.Random) -> Row | None:
    """A list of options as the key: whole in another order, or with one left out or replaced."""
    options = [it["text"].rstrip(". ") for it in question["answers"]]
    if len(options) < 3 or any(len(it.split()) > 2 or " and " in it for it in options):
        return None
    *items, outsider = rng.sample([*options, question["references"][0]["text"]], rng.choice([3, 4]))
    given, labels = rng.choice(
        [(items, CORRECT), (items[1:], ("partial",)), ([*items[1:], outsider], WRONG)]
    )
    answer = rng.choice([" and ", ", ", " and also "]).join(rng.sample(given, len(given)))
    key = f"{', '.join(items[:-1])} and {items[-1]}"
    return Row("", key, rng.choice(FRAMES).format(answer), labels)


def term_rows(questions: list[Record], count: int, rng: random.Random) -> list[Row]:
    rows: list[Row] = []
    while len(rows) < count:
        row = rng.choices([_option_row, _list_row], [3, 1])[0](rng.choice(questions), rng)
        if row:
            rows.append(row)
    return rows
