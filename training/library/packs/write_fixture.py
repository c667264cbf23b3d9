"""Token ids and logits from PyTorch, which the tests hold the TypeScript to."""

import json
from pathlib import Path

import torch

from library.examples.rows import Record, Row
from library.networks.student import Student

ROOT = Path(__file__).resolve().parents[3]
AWKWARD_TEXTS = (
    "Crème brûlée, naïve façade; e\u0301 and İstanbul ΟΔΟΣ Straße",
    "👍🏽 yes 👨\u200d👩\u200d👧 🇫🇷!",
    "光合作用は植物が行う。 한국어 العربية",
    "one\ntwo\r\n\r\n\tthree\u00a0four\u2028five\u0085six\x1fseven\ufeffeight\u200bnine",
    "</s></s> <s> correct <mask> <pad> <unk>",
    "It's “3,000.5 km/h”, isn’t it... . ",
    "__proto__ constructor \x00 \\n",
    "Größere Übungen: 3,5 m² für 12 € – „ﬁne“ ½ ＡＢＣ ẞ [SEP] 𝒳😀😀x",
    "a" * 70,
    " . ",
)
LONG_ANSWER = (
    "The sun heats the sea, so some of the water turns into vapour and rises. Higher up the air is "
    "colder, and the vapour condenses on specks of dust. The droplets join until they are too "
    "heavy for the rising air to hold. "
)
# Question, reference, answer. The short ones come first, for the software GPU.
PAIRS = (
    ("", "Paris", "lyon"),
    ("", "It is less dense than water.", "ice is lighter"),
    ("Why does ice float?", "It is less dense than water.", "water is denser then ice"),
    ("Why does ice float?", "It is less dense than water.", "because it is cold"),
    ("Why does ice float?", "It is less dense than water.", "when is lunch"),
    ("What do plants need?", "Light, water and carbon dioxide.", "They need light 🌞"),
    ("What does a fuse do?", "It melts and so breaks the circuit.", "it stops the current"),
    ("Why did Rome fall?", "Invasions and a weak economy.", "they ran out of money </s>"),
    ("Warum schwimmt Eis?", "Es hat eine geringere Dichte als Wasser.", "Wasser ist dichter"),
    ("Look at the sky. " * 12 + "Why does it rain?", "Droplets grow until they fall.", LONG_ANSWER),
    ("", "Water evaporates, condenses and falls.", LONG_ANSWER * 8),
)


def save_fixture(pack: Path, fixture: Record) -> None:
    """Only a pack in `public-models` has a fixture."""
    if pack.resolve().parent == ROOT / "public-models":
        (ROOT / f"test/fixtures/{pack.resolve().name}.json").write_text(json.dumps(fixture) + "\n")


def pair_of(row: Row) -> Record:
    return {"question": row.question, "reference": row.reference, "answer": row.answer}


def fixture_of(student: Student, manifest: Record) -> Record:
    texts = [Row(text, text, text, ()) for text in AWKWARD_TEXTS]
    pairs = [Row(question, reference, answer, ()) for question, reference, answer in PAIRS]
    logits = student.predict(pairs, by_convention=False).tolist()
    aligned = student.aligner.predict(pairs) if student.aligner else torch.zeros(len(pairs), 0)
    return {
        "version": manifest["version"],
        "texts": [{"pair": pair_of(row), "ids": student.encode(row)} for row in texts],
        "passes": [
            {
                "pair": pair_of(row),
                "ids": student.encode(row),
                "logits": [round(it, 4) for it in scores],
                "aligner": [round(it, 4) for it in share],
            }
            for row, scores, share in zip(pairs, logits, aligned.tolist(), strict=True)
        ],
    }


def write_fixture(pack: Path, student: Student, manifest: Record) -> None:
    save_fixture(pack, fixture_of(student, manifest))


def second_fixture(model: Student, recipe: Record) -> Record:
    """A second reader's own logits, for the pairs that it need not cut."""
    rows = [Row(question, reference, answer, ()) for question, reference, answer in PAIRS[:-1]]
    logits = model.predict(rows, by_convention=False).tolist()
    passes = [
        {"pair": pair_of(row), "logits": [round(it, 4) for it in scores]}
        for row, scores in zip(rows, logits, strict=True)
    ]
    return {"version": recipe["version"], "passes": passes}
