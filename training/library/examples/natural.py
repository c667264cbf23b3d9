"""Rows in the proportions of a real class, made from banks of questions that have no answers.

Most real answers are terse and untidy, and most wrong ones are simply unrelated, vague or cut
short. Each maker returns one row, or None if what it drew does not suit it.
"""

import random
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from library.examples.corpus import Corpus
from library.examples.rows import CORRECT, WRONG, Record, Row, answers_with
from library.examples.untidy import SMALL_WORDS, Typist
from library.networks.aligner import words_of

OTHER_THING = ("contradictory", "irrelevant")
OFF_TOPIC = ("irrelevant", "non-domain")
TOO_LITTLE = ("partial", "irrelevant")
TERM_WORDS = 4
# Longer texts cost more than they teach.
MOST_WORDS = 30
# How far apart two entries of a bank may stand and still be about one topic.
NEIGHBOURS = 6
ASK_FOR_TERM = (
    *("What is the term for {}?", "What do we call {}?", "Name the {}.", "{} is called ____."),
    *("Which word means {}?", "____ is {}.", "What is {}?"),
)
ASK_FOR_MEANING = ("What is {}?", "Define {}.", "What is meant by {}?", "Explain {}.")
STATEMENTS = ("{1}", "{1}", "{0} is {1}", "{0} is {1}", "it is {1}", "{0} means {1}", "its {1}")


def _key(question: Record) -> str:
    return str(question["references"][0]["text"]).rstrip(". ")


def _content(text: str) -> set[str]:
    return {it[:5] for it in words_of(text) if it not in SMALL_WORDS and len(it) > 2}


def _term(entry: Record) -> str:
    return re.sub(r" \(.*\)", "", entry["question"].removeprefix("Define: "))


def _last_sentence(question: Record) -> str:
    return re.split(r"(?<=[.?]) ", question["question"])[-1]


def _is_term(text: str) -> bool:
    words = words_of(text)
    return 0 < len(words) <= TERM_WORDS and not {"both", "all", "none", "neither"} & set(words)


class Classroom:
    def __init__(self, corpus: Corpus, rng: random.Random) -> None:
        self.rng = rng
        self.typist = Typist(corpus.training("misspellings"), rng)
        books = corpus.training("openstax")
        self.glossary = [it for it in books if it["kind"] == "glossary"]
        self.written = [it for it in books if it["kind"] == "written"]
        self.choices = [it for it in books if it["kind"] == "choice"] + [
            it | {"distractors": [answer["text"] for answer in it["answers"]]}
            for it in corpus.training("arc")
        ]
        self.stories = corpus.training("fairytaleqa")
        self.trivia = corpus.training("evouna")
        self.meanings: dict[str, list[str]] = defaultdict(list)
        for entry in self.glossary:
            self.meanings[_term(entry).lower()].append(_key(entry))
        self.defined_twice = [
            at for at, it in enumerate(self.glossary) if self._other_meanings(it)
        ] or [0]

    def _other_meanings(self, entry: Record) -> list[str]:
        """Other books' definitions. One that shares few words may be of another sense."""
        own = _content(_key(entry))
        return [
            it
            for it in self.meanings[_term(entry).lower()]
            if 0.3 * len(own) <= len(own & _content(it)) < len(own | _content(it))
            and len(_content(it)) >= 0.6 * len(own)
        ]

    def _with_neighbour(self, bank: list[Record], at: int | None = None) -> tuple[Record, Record]:
        at = self.rng.randrange(len(bank)) if at is None else at
        step = self.rng.randint(1, NEIGHBOURS) * self.rng.choice([1, -1])
        return bank[at], bank[(at + step) % len(bank)]

    def _pick(self, *options: tuple[float, str, tuple[str, ...]]) -> tuple[str, tuple[str, ...]]:
        _, answer, labels = self.rng.choices(options, [it[0] for it in options])[0]
        return answer, labels

    def _short_key(self, question: str, key: str, rival: str, stranger: str) -> Row | None:
        """An answer to a key of one fact, which earns no part credit."""
        if not _is_term(key) or not (own := _content(key)):
            return None
        if own <= _content(rival) or own & _content(stranger):
            return None
        asked = [it for it in words_of(question) if len(it) > 3 and it[:5] not in own]
        new = " ".join(it for it in words_of(key) if it not in words_of(question))
        told = " ".join(it for it in words_of(key) if it in words_of(question))
        term = self.typist.term
        answer, labels = self._pick(
            (5, term(key), CORRECT),
            (4 * bool(_content(new) and _content(told)), term(new), CORRECT),
            (2 * bool(_content(new) and _content(told)), term(told), OFF_TOPIC),
            (4, term(rival), OTHER_THING),
            (1.5, term(stranger), OTHER_THING),
            (0.7 * bool(asked), self.rng.choice(asked or [""]), OFF_TOPIC),
            (2, self.typist.no_attempt(key), OFF_TOPIC),
        )
        return None if answer.lower() == key.lower() else Row(question, key, answer, labels)

    def name_the_term(self) -> Row | None:
        entry, neighbour = self._with_neighbour(self.glossary)
        term, meaning = _term(entry), _key(entry).split(";")[0]
        question = self.rng.choice(ASK_FOR_TERM).format(meaning)
        row = self._short_key(
            question, term, _term(neighbour), _term(self.rng.choice(self.glossary))
        )
        if not row or self.rng.random() < 0.8:
            return row
        # A key in a whole sentence asks for no more than its term.
        padded = self.rng.choice([f"{term} is {meaning}", f"{meaning} is called {term}"])
        return replace(row, reference=padded)

    def choose_the_option(self) -> Row | None:
        question, stranger = self.rng.choices(self.choices, k=2)
        if not question["distractors"]:
            return None
        rival = self.rng.choice(question["distractors"]).rstrip(". ")
        asked, key = _last_sentence(question), _key(question)
        if _is_term(key):
            return self._short_key(asked, key, rival, _key(stranger))
        answer, labels = self._pick((2, key, CORRECT), (3, rival, OTHER_THING))
        answer = self.typist.hurry(answer)
        return None if answer == key else Row(asked, key, answer, labels)

    def define_the_term(self) -> Row | None:
        at = self.rng.choice(self.defined_twice) if self.rng.random() < 0.7 else None
        entry, neighbour = self._with_neighbour(self.glossary, at)
        term, meaning, others = _term(entry), _key(entry), self._other_meanings(entry)
        if _term(neighbour).lower() == term.lower():
            return None
        words = meaning.split()
        text, labels = self._pick(
            (6 * bool(others), self.rng.choice(others or [""]), CORRECT),
            (1.5, self.typist.misspell(meaning, 0.4), CORRECT),
            (4, _key(neighbour).split(";")[0], OTHER_THING),
            (1.2 * (len(words) > 6), " ".join(words[: len(words) // 3]), TOO_LITTLE),
            (0.6, f"a part of {entry['domain']} to do with {_term(neighbour)}", TOO_LITTLE),
        )
        key = self.rng.choice(STATEMENTS[:3]).format(term, meaning)
        answer = self.rng.choice(STATEMENTS).format(term, text)
        question = self.rng.choice(ASK_FOR_MEANING).format(term)
        return Row(question, key, self.typist.hurry(answer), labels)

    def say_more(self) -> Row | None:
        """A definition stays right with more of the truth beside it, and in another order."""
        entry, neighbour = self._with_neighbour(self.glossary)
        term, (main, _, aside) = _term(entry), _key(entry).partition("; ")
        other_term, other = _term(neighbour), _key(neighbour).split(";")[0]
        if other_term.lower() == term.lower():
            return None
        asked = self.rng.choice(ASK_FOR_MEANING).format(term)
        if aside and self.rng.random() < 0.8:
            said = self.rng.choice(
                [main, *(it.split(";")[0] for it in self._other_meanings(entry))]
            )
            key, answer = self.rng.choice(
                [(main, f"{said}. {aside}"), (main, f"{aside}, {said}"), (_key(entry), said)]
            )
            return Row(asked, key, self.typist.hurry(answer), CORRECT)
        if self.rng.random() < 0.75 or len(f"{main} {other}".split()) > MOST_WORDS // 1.5:
            return None
        first, second = f"{term} is {main}", f"{other_term} is {other}"
        joint = self.rng.choice([" ", ". ", " and ", " while ", " but "])
        answer, labels = self._pick(
            (3, joint.join([second, first]), CORRECT),
            (1, self.rng.choice([first, second]), ("partial",)),
            (1, f"{term} is {other}{joint}{other_term} is {main}", ("contradictory",)),
        )
        asked = f"What is the difference between {term} and {other_term}?"
        return Row(asked, f"{first}. {second}", self.typist.hurry(answer), labels)

    def explain(self) -> Row | None:
        """A right answer stays right with a further true sentence, and half of one is not wrong."""
        question, neighbour = self._with_neighbour(self.written)
        sentences = _key(question).split(". ")
        if len(sentences) < 2:
            return None
        first, second = sentences[:2]
        both = f"{first}. {second}"
        key, (answer, labels) = self.rng.choice(
            [
                (first, (self.rng.choice([both, f"{second}. {first}"]), CORRECT)),
                (first, (self.typist.misspell(both, 0.3), CORRECT)),
                (both, (self.rng.choice([first, second]), ("correct", "partial"))),
                (first, (_key(neighbour).split(". ")[0], OTHER_THING)),
            ]
        )
        return Row(_last_sentence(question), key, self.typist.hurry(answer), labels)

    def recall_the_story(self) -> Row | None:
        question, neighbour = self._with_neighbour(self.stories)
        asked, key, rival = question["question"], _key(question), _key(neighbour)
        own = _content(key) - _content(asked)
        # A second expert who shares no word with the first has often answered otherwise.
        seconds = [it for it in question["second"] if 2 * len(own & _content(it)) >= len(own) > 0]
        seconds = [it for it in seconds if words_of(it) != words_of(key)]
        if not seconds or own & _content(rival):
            return None
        if self.rng.random() < 0.5:
            key, seconds = seconds[0], [key]
        answer, labels = self._pick((3, seconds[0], CORRECT), (2, rival, OTHER_THING))
        return Row(asked, key, self.typist.hurry(answer), labels)

    def recall_the_fact(self) -> Row | None:
        """Another name is wrong. A right sentence as the key asks only for what is new in it."""
        question = self.rng.choice(self.trivia)
        asked, key = question["question"], _key(question)
        alike = (it for it in self.rng.choices(self.trivia, k=40) if it is not question)
        rivals = [it for it in answers_with(question, *WRONG) if _is_term(it)]
        rivals += [_key(it) for it in alike if it["question"][:4] == asked[:4]][:1]
        if not rivals or not _is_term(rival := self.rng.choice(rivals)):
            return None
        row = self._short_key(asked, key, rival, rivals[-1])
        sentences = [
            it
            for it in answers_with(question, *CORRECT)
            if key.lower() in it.lower() and len(_content(it) - _content(f"{asked} {key}")) <= 1
        ]
        sentences = [it for it in sentences if not _is_term(it)]
        if not row or not sentences:
            return row
        sentence = self.rng.choice(sentences)
        if self.rng.random() < 0.3:
            said = re.sub(re.escape(key), lambda _: row.answer, sentence, flags=re.IGNORECASE)
            return replace(row, answer=said, labels=row.labels if row.labels == CORRECT else WRONG)
        exact = row.labels == CORRECT and self.rng.random() < 0.6
        return replace(row, reference=sentence, answer=key if exact else row.answer)

    def name_any_one(self) -> Row | None:
        """Of a key's alternatives, one is enough."""
        question = self.rng.choice(self.choices)
        options = [it.rstrip(". ") for it in [_key(question), *question["distractors"]]]
        if len(options) < 4 or not all(map(_is_term, options)):
            return None
        *accepted, outsider = self.rng.sample(options, self.rng.choice([3, 4]))
        key = f"{', '.join(accepted[:-1])}{self.rng.choice([',', ''])} or {accepted[-1]}"
        text, labels = self._pick(
            (3, self.rng.choice(accepted), CORRECT), (2, outsider, OTHER_THING)
        )
        asked = self.rng.choice(["Name one example.", "Give one of them.", "Name one kind.", ""])
        return Row(asked, key, self.typist.term(text), labels)


# How many rows of each kind there are in a hundred.
SHARES: dict[Callable[[Classroom], Row | None], int] = {
    Classroom.name_the_term: 15,
    Classroom.choose_the_option: 16,
    Classroom.define_the_term: 22,
    Classroom.say_more: 10,
    Classroom.explain: 4,
    Classroom.recall_the_story: 12,
    Classroom.recall_the_fact: 18,
    Classroom.name_any_one: 3,
}
# A bank may hold nothing that suits a maker.
TRIES = 200


def natural_rows(corpus: Corpus, count: int, rng: random.Random) -> list[Row]:
    classroom = Classroom(corpus, rng)

    def is_short(row: Row) -> bool:
        return len(row.reference.split()) + len(row.answer.split()) <= 2 * MOST_WORDS

    rows = []
    for make in rng.choices(list(SHARES), list(SHARES.values()), k=count):
        tries = (make(classroom) for _ in range(TRIES))
        if row := next((it for it in tries if it and is_short(it)), None):
            # Only the question shows which words of a key an answer may leave out.
            needs_question = row.labels == CORRECT and _content(row.reference) & _content(
                row.question
            )
            hidden = not needs_question and rng.random() < 0.2
            rows.append(replace(row, convention="natural", hide_question=hidden))
    return rows
