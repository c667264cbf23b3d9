"""Turns a row into the student's token ids. `src/models/pair-encoder.ts` must do the same."""

from tokenizers import Tokenizer

from rows import Row

# A long question is mostly setting; what it asks comes last.
QUESTION_TOKENS = 40
MAX_TOKENS = 512


def fold(text: str) -> str:
    """Case, spacing and a last full stop say nothing about meaning, so the model never sees them.

    The leading space gives a first word the token that it has inside a sentence.
    """
    body = " ".join(text.lower().split()).rstrip(". ")
    return f" {body}" if body else ""


class PairEncoder:
    """`<s> question </s> answer </s></s> reference </s>`: the answer is the premise."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a typed "</s>" stays text
        vocabulary = tokenizer.get_vocab()
        self.start: int = vocabulary["<s>"]
        self.end: int = vocabulary["</s>"]

    def tokens(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def encode(self, row: Row) -> list[int]:
        """Cuts an overlong row, which only training does: the library reads it in windows."""
        question = [] if row.hide_question else self.tokens(fold(row.question))[-QUESTION_TOKENS:]
        lead = [self.start, *question, self.end] if question else [self.start]
        room = MAX_TOKENS - len(lead) - 3
        reference = self.tokens(fold(row.reference))[: room // 2]
        answer = self.tokens(fold(row.answer))[: room - len(reference)]
        return [*lead, *answer, self.end, self.end, *reference, self.end]
