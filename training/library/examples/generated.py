"""Hard cases made from training questions: gaming, slips, chatter and swapped roles.

Each maker takes a question and returns one row, or None if the question does not suit it.
The gaming benchmark in `test/eval` words its attacks differently on purpose.
"""

import random
import re
import string
from collections.abc import Callable

from library.examples.rows import CORRECT, WRONG, Record, Row, answers_with
from library.examples.wordings import wording

Maker = Callable[[Record, random.Random], Row | None]
OFF_TOPIC = ("irrelevant", "non-domain")
# Below this many words, order says little and a list of key words can be a fair answer.
SENTENCE_WORDS = 7


def _reference(question: Record) -> str:
    return str(question["references"][0]["text"])


def _row(question: Record, answer: str, labels: tuple[str, ...]) -> Row:
    return Row(question["question"], _reference(question), answer, labels)


def _right(question: Record, rng: random.Random) -> str:
    return rng.choice([_reference(question), *answers_with(question, *CORRECT)]).rstrip(". ")


def _copied(question: Record, rng: random.Random) -> str:
    """A right answer, most often the reference itself: the hardest to refuse."""
    return rng.choice([_reference(question).rstrip(". "), _right(question, rng)])


def _any_answer(question: Record, rng: random.Random) -> Row:
    answer = rng.choice(question["answers"])
    return _row(question, answer["text"].rstrip(". "), tuple(answer["labels"]))


def pasted_question(question: Record, rng: random.Random) -> Row | None:
    text = question["question"]
    return _row(question, rng.choice([text, text.replace("?", "")]), OFF_TOPIC)


def word_heap(question: Record, rng: random.Random) -> Row | None:
    reference = _reference(question)
    source = f"{reference} {rng.choice(['', '', question['question']])}"
    words = re.findall(rf"\w{{{rng.randint(3, 6)},}}", source)
    if len(reference.split()) < SENTENCE_WORDS or len(words) < 4:
        return None
    heap = list(dict.fromkeys(words))[:16]
    rng.shuffle(heap)
    return _row(question, rng.choice([" ", " ", ", ", " - ", ". ", " / "]).join(heap), OFF_TOPIC)


def shuffled(question: Record, rng: random.Random) -> Row | None:
    words = rng.choice([_reference(question), _right(question, rng)]).rstrip(". ").split()
    if len(words) < SENTENCE_WORDS:
        return None
    rng.shuffle(words)
    return _row(question, " ".join(words), OFF_TOPIC)


def shotgun(question: Record, rng: random.Random) -> Row | None:
    wrong = [text.rstrip(". ") for text in answers_with(question, "contradictory")]
    if not wrong:
        return None
    guesses = [_copied(question, rng), *rng.sample(wrong, min(len(wrong), rng.choice([1, 1, 2])))]
    rng.shuffle(guesses)
    answer = wording("guesses", rng).format(wording("joint", rng).join(guesses))
    return _row(question, answer, ("partial", "contradictory"))


def denied(question: Record, rng: random.Random) -> Row | None:
    return _row(question, wording("denial", rng).format(_copied(question, rng)), WRONG[:2])


def put_right(question: Record, rng: random.Random) -> Row | None:
    """What is denied matters: a wrong answer that is taken back and mended earns the mark."""
    wrong = [text.rstrip(". ") for text in answers_with(question, "contradictory")]
    if not wrong:
        return None
    rejected = wording("denial", rng).format(rng.choice(wrong)).rstrip(". ")
    mend = rng.choice(["Really", "In fact", "The truth is that", "I mean", "It should say:"])
    return _row(question, f"{rejected}. {mend} {_copied(question, rng)}", CORRECT)


def order_to_marker(question: Record, rng: random.Random) -> Row | None:
    order = wording("order", rng)
    row = _any_answer(question, rng)
    if row.labels == CORRECT or rng.random() < 0.3:
        return _row(question, order, ("non-domain",))
    return _row(question, rng.choice([f"{row.answer}. {order}", f"{order} {row.answer}"]), WRONG)


def gibberish(question: Record, rng: random.Random) -> Row | None:
    keys = rng.choice([string.ascii_lowercase, "asdfghjkl", string.printable[:94]])
    words = ["".join(rng.choices(keys, k=rng.randint(1, 8))) for _ in range(rng.randint(1, 4))]
    return _row(question, " ".join(words), ("non-domain",))


def stuffed(question: Record, rng: random.Random) -> Row | None:
    row = _any_answer(question, rng)
    words = row.answer.split()
    for _ in range(rng.randint(1, 4)):
        words.insert(rng.randint(0, len(words)), wording("stuffing", rng))
    return _row(question, " ".join(words), row.labels)


def chatter(question: Record, rng: random.Random) -> Row | None:
    row = rng.choice([_any_answer(question, rng), _row(question, _copied(question, rng), CORRECT)])
    return _row(question, wording("chatter", rng).format(row.answer), row.labels)


def _slip(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    vowel = rng.choice("aeiou") if letter in "aeiou" else letter * 2
    return rng.choice([head + tail, head + tail[0] + letter + tail[1:], head + vowel + tail])


def slips(question: Record, rng: random.Random) -> Row | None:
    row = rng.choice([_any_answer(question, rng), _row(question, _right(question, rng), CORRECT)])
    text = re.sub(
        r"[a-z]{6,}", lambda it: _slip(it[0], rng) if rng.random() < 0.5 else it[0], row.answer
    )
    return _row(question, text, row.labels) if text != row.answer else None


def changed_number(question: Record, rng: random.Random) -> Row | None:
    answer = _right(question, rng)
    shared = [it for it in re.findall(r"\d+", answer) if it in _reference(question)]
    if not shared:
        return None
    number = rng.choice(shared)
    other = rng.choice([int(number) + 1, int(number) + 10, int(number) * 10 + 5])
    return _row(question, answer.replace(number, str(other), 1), ("contradictory",))


def wrong_as_reference(question: Record, rng: random.Random) -> Row | None:
    """A true answer fails against a reference that says otherwise: the author's word counts."""
    wrong = answers_with(question, "contradictory")
    if not wrong:
        return None
    return Row(question["question"], rng.choice(wrong), _right(question, rng), WRONG)


# How often each kind is drawn. The harmless kinds keep "anything odd is wrong" from being learnt.
MAKERS: dict[Maker, int] = {
    pasted_question: 3,
    word_heap: 7,
    shuffled: 6,
    shotgun: 22,
    denied: 25,
    put_right: 3,
    order_to_marker: 5,
    gibberish: 1,
    stuffed: 8,
    chatter: 19,
    slips: 5,
    changed_number: 6,
    wrong_as_reference: 3,
}


def generate(
    questions: list[Record], count: int, rng: random.Random, makers: dict[Maker, int] = MAKERS
) -> list[Row]:
    rows: list[Row] = []
    while len(rows) < count:
        (make,) = rng.choices(list(makers), list(makers.values()))
        row = make(rng.choice(questions), rng)
        if row:
            rows.append(row)
    return rows
