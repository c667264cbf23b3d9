"""A grammar of ways to deny, hedge, coax and chat, so that a model learns the kind, not a phrase.

In a rule, `<name>` is any line of that rule, and `{}` is the learner's text.
"""

import random
import re
from functools import cache

from library.examples.corpus import OWN_DATA


@cache
def _rules() -> dict[str, list[str]]:
    blocks = (OWN_DATA / "wordings.txt").read_text(encoding="utf-8").split("\n\n")
    named = (block.strip("\n").split("\n", 1) for block in blocks)
    return {name.lstrip("# "): re.split(r" \| |\n", body) for name, body in named}


def wording(rule: str, rng: random.Random) -> str:
    """An underscore stands for a space at an edge, and alone in brackets for nothing."""
    text = re.sub(r"<([a-z-]+)>", lambda it: wording(it[1], rng), rng.choice(_rules()[rule]))
    return text.replace("(_)", "").replace("_", " ")
