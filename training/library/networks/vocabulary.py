"""Makes a pack's tokenizer from a checkpoint's, without the tokens that its text can never hold.

No result has added tokens, so nothing that a learner types can act as a marker.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from library.examples.rows import Record

CAPITAL = re.compile("[A-Z]")
# The letters that a language writes beyond ASCII.
LETTERS = {"en": "", "de": "äöüß"}
# Single characters below this code point stay in any case: Latin, Greek, Cyrillic and symbols.
SINGLES_BELOW = 0x2C00
MARKER = re.compile(r"</?(s|pad|unk|mask)>|\[(PAD|CLS|SEP|UNK)\]")
BYTE = re.compile("<0x..>")


@dataclass(frozen=True)
class Vocabulary:
    tokenizer_json: str
    kept: list[int]  # each new id's id in the checkpoint

    def pruned(self, size: int, texts: Sequence[str]) -> "Vocabulary":
        """Of a Unigram table: markers and letters, the pieces of `texts`, then the likeliest."""
        source = json.loads(self.tokenizer_json)
        model = source["model"]
        encoded = Tokenizer.from_str(self.tokenizer_json).encode_batch([it.lower() for it in texts])
        used = {token for it in encoded for token in it.ids}

        def rank(at: int) -> tuple[bool, bool, float]:
            piece, score = model["vocab"][at]
            return len(piece) == 1 or piece.endswith(" "), at in used, score

        # Bytes stand in for unknown letters elsewhere. Here only typed text could match them.
        pieces = [at for at, (it, _) in enumerate(model["vocab"]) if not BYTE.fullmatch(it)]
        chosen = sorted(sorted(pieces, key=rank, reverse=True)[:size])
        model["unk_id"] = chosen.index(model["unk_id"])
        model["vocab"] = [model["vocab"][at] for at in chosen]
        text = json.dumps(source, ensure_ascii=False, separators=(",", ":"))
        return Vocabulary(text, [self.kept[at] for at in chosen])


def _byte_pairs(source: Record, lowercase: bool) -> tuple[Record, list[int]]:
    """Without capitals, RoBERTa's table is a third smaller."""
    model = source["model"]
    by_id = sorted(model["vocab"].items(), key=lambda it: it[1])
    merges = [it if isinstance(it, str) else " ".join(it) for it in model["merges"]]
    if lowercase:
        by_id = [(it, old) for it, old in by_id if len(it) == 1 or not CAPITAL.search(it)]
        merges = [merge for merge in merges if not CAPITAL.search(merge)]
    vocab = {token: new for new, (token, _) in enumerate(by_id)}
    changes = {
        "normalizer": None,
        "pre_tokenizer": source["pre_tokenizer"] | {"add_prefix_space": False},
        "model": model | {"vocab": vocab, "merges": merges},
    }
    return changes, [old for _, old in by_id]


def _unigrams(source: Record, languages: list[str] | None) -> tuple[Record, list[int]]:
    """With `languages`, keeps the pieces in their letters, lowercased.

    A piece that exists only with a capital, as many German nouns do, is lowercased, not dropped.
    """
    model = source["model"]
    letters = re.compile(f"[▁!-~{''.join(LETTERS[it] for it in languages or [])}]+")
    best: dict[str, tuple[int, float]] = {}
    for old, (piece, score) in enumerate(model["vocab"]):
        if MARKER.fullmatch(piece):
            piece += " "  # text is split at spaces first, so none can match this
        elif languages:
            piece = piece.lower()
            if not letters.fullmatch(piece) and (len(piece) > 1 or ord(piece) >= SINGLES_BELOW):
                continue
        if piece not in best or score > best[piece][1]:
            best[piece] = old, score
    kept = [old for old, _ in best.values()]
    vocab = [[piece, round(score, 3)] for piece, (_, score) in best.items()]
    metaspace = {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True}
    changes = {
        # SentencePiece's own table is nearly NFKC, and JavaScript's tokenizer has only NFKC.
        "normalizer": {"type": "NFKC"},
        "pre_tokenizer": {
            "type": "Sequence",
            "pretokenizers": [{"type": "WhitespaceSplit"}, metaspace],
        },
        "model": model | {"vocab": vocab, "unk_id": kept.index(model["unk_id"])},
    }
    return changes, kept


def slim_vocabulary(source: Record, lowercase: bool, languages: list[str]) -> Vocabulary:
    """`source` is the checkpoint's `tokenizer.json`."""
    kind = source["model"]["type"]
    if kind == "BPE" and source["pre_tokenizer"]["type"] == "ByteLevel":
        changes, kept = _byte_pairs(source, lowercase)
    elif kind == "Unigram":
        known = lowercase and all(it in LETTERS for it in languages)
        changes, kept = _unigrams(source, languages if known else None)
    elif kind == "WordPiece":
        changes, kept = {}, list(range(len(source["model"]["vocab"])))
    else:
        raise SystemExit(f"A {kind} tokenizer is not supported: only WordPiece, Unigram and BPE.")
    slim = {
        "version": source["version"],
        "added_tokens": [],
        "normalizer": source["normalizer"],
        "pre_tokenizer": source["pre_tokenizer"],
        "post_processor": None,
        "decoder": None,
        "model": source["model"],
    }
    return Vocabulary(json.dumps(slim | changes, ensure_ascii=False, separators=(",", ":")), kept)
