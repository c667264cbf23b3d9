"""Turns a row into the student's token ids. `src/models/pair-encoder.ts` must do the same."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tokenizers import Tokenizer

from library.examples.rows import Record, Row

# A long question is mostly setting; what it asks comes last.
QUESTION_TOKENS = 40
MAX_TOKENS = 512
# An entailment model has only ever read two texts of prose. With the question and the answer as
# one, it ranks real answers about ten points better before any training.
LEAD = "answer:"


def fold(text: str) -> str:
    """Case, spacing and a last full stop say nothing about meaning, so the model never sees them.

    The leading space gives a first word the token that it has inside a sentence.
    """
    body = " ".join(text.lower().split()).rstrip(". ")
    return f" {body}" if body else ""


@dataclass(frozen=True)
class Encoding:
    """`<s> question </s> answer </s></s> reference </s>`: the answer is the premise."""

    start: int
    end: int
    question_tokens: int = QUESTION_TOKENS
    separators: int = 2  # between answer and reference; BERT has one
    verbatim: bool = False  # no folding, for a classifier that was trained elsewhere
    # Tokens before the answer, in place of the `</s>` there, and before the reference.
    lead: tuple[int, ...] = ()

    def to_manifest(self) -> Record:
        fields: Record = {"start": self.start, "end": self.end}
        fields["questionTokens"] = self.question_tokens
        fields |= {"separators": self.separators} if self.separators != 2 else {}
        fields |= {"lead": list(self.lead)} if self.lead else {}
        return fields | ({"verbatim": True} if self.verbatim else {})

    @staticmethod
    def from_manifest(fields: Record) -> "Encoding":
        layout = fields.get("separators", 2), fields.get("verbatim", False)
        lead = tuple(fields.get("lead", ()))
        return Encoding(fields["start"], fields["end"], fields["questionTokens"], *layout, lead)

    def types(self, ids: Sequence[int], count: int) -> list[int]:
        """1 in the reference, else 0. Of four types, 2 more where both texts hold the token."""
        ends = [0, *(at for at, it in enumerate(ids) if it == self.end)]
        answer = range(ends[-2 - self.separators] + 1, ends[-1 - self.separators])
        reference = range(ends[-2] + 1, ends[-1])
        types = [int(at >= reference.start) for at in range(len(ids))]
        if count == 4:
            shared = {ids[at] for at in answer} & {ids[at] for at in reference}
            for at in (*answer, *reference):
                types[at] += 2 * (ids[at] in shared)
        return types


class PairEncoder:
    def __init__(self, tokenizer_json: str, encoding: Encoding, positions: int) -> None:
        self.tokenizer_json, self.encoding, self.positions = tokenizer_json, encoding, positions
        self.tokenizer = Tokenizer.from_str(tokenizer_json)

    def tokens(self, text: str) -> list[int]:
        seen = " ".join(text.split()) if self.encoding.verbatim else fold(text)
        ids: list[int] = self.tokenizer.encode(seen, add_special_tokens=False).ids
        return ids

    def read_as_prose(self) -> None:
        """From now on, `<s> question answer: answer </s> answer: reference </s>`."""
        self.encoding = replace(self.encoding, lead=tuple(self.tokens(LEAD)))

    def encode(self, row: Row) -> list[int]:
        """Cuts an overlong row, which only training does: the library reads it in windows."""
        start, end, most = self.encoding.start, self.encoding.end, self.encoding.question_tokens
        question = self.tokens(row.question)[-most:] if most and not row.hide_question else []
        lead = self.encoding.lead
        opening = [start, *question, *(lead or ([end] if question else []))]
        between = [*[end] * self.encoding.separators, *lead]
        room = self.positions - len(opening) - len(between) - 1
        reference = self.tokens(row.reference)[: room // 2]
        answer = self.tokens(row.answer)[: room - len(reference)]
        return [*opening, *answer, *between, *reference, end]
