"""Drops the tokens that lowercased text can never produce: a third of the embedding table."""

import json
import re
from dataclasses import dataclass

from tokenizers import Tokenizer

CAPITAL = re.compile("[A-Z]")


@dataclass(frozen=True)
class Vocabulary:
    tokenizer_json: str
    kept: list[int]  # each new id's id in the checkpoint


def lowercase_vocabulary(tokenizer: Tokenizer) -> Vocabulary:
    """The result has no added tokens, so no text that a learner types can act as one."""
    source = json.loads(tokenizer.to_str())
    model = source["model"]
    by_id = sorted(model["vocab"].items(), key=lambda it: it[1])
    kept = [(token, old) for token, old in by_id if len(token) == 1 or not CAPITAL.search(token)]
    merges = [it if isinstance(it, str) else " ".join(it) for it in model["merges"]]
    slim = {
        "version": source["version"],
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": source["pre_tokenizer"] | {"add_prefix_space": False},
        "post_processor": None,
        "decoder": source["decoder"],
        "model": model
        | {
            "vocab": {token: new for new, (token, _) in enumerate(kept)},
            "merges": [merge for merge in merges if not CAPITAL.search(merge)],
        },
    }
    text = json.dumps(slim, ensure_ascii=False, separators=(",", ":"))
    return Vocabulary(text, [old for _, old in kept])
