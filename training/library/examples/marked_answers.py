"""Reads a user's marked answers from a table, JSON or JSON Lines."""

import csv
import gzip
import io
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from library.examples.rows import CORRECT, LABELS, WRONG, Record, Row

MARKS: dict[str, tuple[str, ...]] = {label: (label,) for label in LABELS}
MARKS |= dict.fromkeys(("true", "right", "yes", "1"), CORRECT)
MARKS |= dict.fromkeys(("false", "wrong", "incorrect", "no", "0"), WRONG)
HEADER_WITHIN = 20


def _text_of(path: Path) -> str:
    """Spreadsheets write UTF-8 with or without a mark, UTF-16 with one, or Windows-1252."""
    data = path.read_bytes()
    data = gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data
    if data[:2] == b"PK":
        raise ValueError("it is a workbook or an archive. Save the sheet as CSV")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _table(text: str) -> list[Record]:
    """The header is the first row that names both columns, with any of the usual delimiters."""
    for delimiter in ",;\t":
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        for header in islice(lines, HEADER_WITHIN):
            names = [name.strip().lower() for name in header]
            if {"reference", "answer"} <= set(names):
                return [dict(zip(names, cells, strict=False)) for cells in lines if any(cells)]
    raise ValueError('no row names the columns "reference" and "answer"')


def _records(text: str) -> list[Record]:
    if text.lstrip().startswith("["):
        return list(json.loads(text))
    if text.lstrip().startswith("{"):
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    return _table(text)


def _first_reference(given: Any) -> str:
    references = given if isinstance(given, list) else [given]
    texts = [it.get("text") if isinstance(it, dict) else it for it in references]
    credits = [it.get("credit", 1) if isinstance(it, dict) else 1 for it in references]
    earning = (it for it, credit in zip(texts, credits, strict=True) if credit)
    return next((str(it) for it in earning if it not in (None, "")), "")


def _rows(record: Record) -> Iterator[Row]:
    """A record is one answer, or a question with its `answers`, as `npm run eval` reads them."""
    reference = _first_reference(record.get("reference", record.get("references")))
    if not reference.strip():
        raise ValueError("it has no reference")
    for answer in record.get("answers", [record]):
        if "answer" not in answer and "text" not in answer:
            raise ValueError("it has no answer")
        marks = [str(it).strip().lower() for it in answer.get("labels", [answer.get("label")])]
        for mark in (it for it in marks or [""] if it not in MARKS):
            raise ValueError(f'its label, "{mark}", is none of {", ".join(MARKS)}')
        text = answer.get("answer", answer.get("text"))
        labels = tuple(label for mark in marks for label in MARKS[mark])
        question = str(record.get("question") or "")
        yield Row(question, reference, "" if text is None else str(text), labels)


def read_marked_answers(path: Path) -> list[Row]:
    try:
        records = _records(_text_of(path))
    except (OSError, EOFError, ValueError, csv.Error) as error:
        raise SystemExit(f"{path} can't be read: {error}.") from error
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        try:
            rows += _rows(record)
        except (ValueError, AttributeError, TypeError) as error:
            raise SystemExit(f"{path}, record {number}: {error}.") from error
    return rows
