"""Finds the training files and splits off the validation questions, each held out whole."""

import zlib
from dataclasses import dataclass
from pathlib import Path

from library.examples.rows import Record, Row, read_records, rows_of

OWN_DATA = Path(__file__).parents[2] / "data"
# Real answers that state no licence. They serve to choose and to calibrate, never to train.
WILD = ("wild-recall", "wild-mohler", "wild-sprag")
HELD_OUT_DOMAINS = ("LF", "ST", "VB")
HELD_OUT_ONE_IN = {"beetle": 7, "saf-english": 6, "evouna": 30, "efficientqa": 12, "recall": 10}
HELD_OUT_ONE_IN |= {"saf-german": 5}
HELD_OUT_ONE_IN |= dict.fromkeys(
    ("inquiry", "secondary", "college", "keys", "tricks", "german"), 11
)
CONVENTION_OF = {
    "scientsbank": "scientsbank",
    "beetle": "beetle",
    "saf-english": "saf",
    "saf-german": "saf",
    "evouna": "trivia",
    "efficientqa": "trivia",
}


def is_held_out(name: str, question: Record) -> bool:
    if name == "scientsbank":
        return question["domain"] in HELD_OUT_DOMAINS
    one_in = HELD_OUT_ONE_IN.get(name)
    return one_in is not None and zlib.crc32(question["id"].encode()) % one_in == 0


def _rekeyed(keys: list[Record], originals: list[Record]) -> list[Record]:
    """SciEntsBank's questions under new references. A key lists answers by their place."""
    by_id = {it["id"]: it for it in originals}
    questions = []
    for key in keys:
        original = by_id[key["id"]]
        answers = [
            {"text": original["answers"][place]["text"], "labels": [label]}
            for label, places in key["answers"].items()
            for place in places
        ]
        questions.append(
            original | {"references": [{"text": key["reference"]}], "answers": answers}
        )
    return questions


@dataclass(frozen=True)
class Corpus:
    """The sets under `folder` and in `training/data`. No `test-*` file is ever opened."""

    folder: Path
    hold_out: bool = True

    def file_of(self, name: str) -> Path:
        """A set's training file. `NAME-validation` and the `wild-*` sets only validate."""
        split = "validation" if name in WILD else "train"
        own = [*OWN_DATA.glob(f"{name}.*")]
        return own[0] if own else self.folder / name / f"{split}.jsonl.gz"

    def _questions(self, name: str) -> list[Record]:
        questions = read_records(self.file_of(name))
        return (
            _rekeyed(questions, self._questions("scientsbank")) if name == "rekeyed" else questions
        )

    def training(self, name: str) -> list[Record]:
        if name in WILD:
            raise ValueError(f"No weights may learn from {name}.")
        return [q for q in self._questions(name) if not (self.hold_out and is_held_out(name, q))]

    def validation(self, name: str) -> list[Record]:
        if name in WILD:
            return self._questions(name)
        if name in ("subjects", "subjects-german"):
            return self._questions(f"{name}-validation")
        return [q for q in self._questions(name) if is_held_out(name, q)]


def first_reference_rows(name: str, questions: list[Record]) -> list[Row]:
    """One row an answer, against its question's first reference."""
    convention = CONVENTION_OF.get(name, "written")
    return [row for q in questions for row in rows_of(q, q["references"][0]["text"], convention)]


def rows_by_domain(questions: list[Record]) -> dict[str, list[Row]]:
    """SciEntsBank's rows, with the domains in alphabetical order."""
    domains: dict[str, list[Row]] = {}
    for question in sorted(questions, key=lambda it: it["domain"]):
        rows = first_reference_rows("scientsbank", [question])
        domains.setdefault(question["domain"], []).extend(rows)
    return domains
