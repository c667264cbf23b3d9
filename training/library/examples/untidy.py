"""Makes tidy text look as learners type it: misspelt, unpunctuated, or hardly an attempt."""

import random
import re
import string
from collections import defaultdict
from collections.abc import Iterable

from library.examples.rows import Record

# Few technical terms are among the real misspellings, so slips are also made letter by letter.
SOUND_ALIKES = (
    *(("ph", "f"), ("c", "k"), ("c", "s"), ("s", "z"), ("y", "i"), ("ie", "ei"), ("ou", "o")),
    *(("tion", "shun"), ("tion", "sion"), ("er", "a"), ("or", "er"), ("ch", "k"), ("le", "el")),
)
SMALL_WORDS = frozenset({"a", "an", "the", "of", "is", "are", "that", "which", "to", "it", "by"})
SHORTEST_TO_MISSPELL = 5
FRAMES = ("its {}", "it is {}", "the {}", "a {}", "{} i think", "{}?", "called {}", "they are {}")
SHRUGS = (
    *("idk", "no clue", "i forgot", "not sure", "cant remember", "dunno", "pass", "nothing", "yes"),
    *("no", "stuff", "a lot", "things", "all of them", "i was away", "what", "none", "because"),
)


class Typist:
    def __init__(self, misspellings: Iterable[Record], rng: random.Random) -> None:
        self.rng = rng
        self._typed: dict[str, list[str]] = defaultdict(list)
        for it in misspellings:
            self._typed[it["meant"]].append(it["typed"])

    def _slip(self, word: str) -> str:
        rng = self.rng
        at = rng.randrange(1, len(word) - 1)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        other = rng.choice("aeiou" if letter in "aeiou" else string.ascii_lowercase)
        heard = [word.replace(a, b, 1) for a, b in SOUND_ALIKES if a in word[1:]]
        swapped = head + tail[0] + letter + tail[1:]
        slips = [head + tail, swapped, head + other + tail, head + letter * 2 + tail, word[:-1]]
        return rng.choice(slips + heard)

    def _misspell_word(self, word: str) -> str:
        if word in self._typed and self.rng.random() < 0.7:
            return self.rng.choice(self._typed[word])
        slipped = self._slip(word)
        return self._slip(slipped) if len(word) > 7 and self.rng.random() < 0.35 else slipped

    def misspell(self, text: str, share: float) -> str:
        """`share` of the longer words."""
        return re.sub(
            rf"[a-z]{{{SHORTEST_TO_MISSPELL},}}",
            lambda it: self._misspell_word(it[0]) if self.rng.random() < share else it[0],
            text.lower(),
        )

    def hurry(self, text: str) -> str:
        """Some of the changes that keep a text's meaning, and often none."""
        rng = self.rng
        if rng.random() < 0.4:
            text = self.misspell(text, rng.choice([0.15, 0.3, 0.7]))
        if rng.random() < 0.4:
            text = re.sub(r"([,;:]) ", rng.choice([" ", " ", r" \1 ", r"\1", r" \1"]), text)
            text = re.sub(r"['’“”\"()]", "", text)
        if rng.random() < 0.15:
            kept = [it for it in text.split() if it not in SMALL_WORDS or rng.random() < 0.5]
            text = " ".join(kept) or text
        return text

    def term(self, text: str) -> str:
        """A term as an answer: bare or in a few words, and often misspelt."""
        if self.rng.random() < 0.45:
            text = self.misspell(text, 0.8)
        return self.rng.choice(FRAMES).format(text) if self.rng.random() < 0.2 else text

    def _made_up_word(self) -> str:
        rng = self.rng
        syllables = (
            rng.choice("bcdfghjklmnprstvwz") + rng.choice(["", "", "l", "r"]) + rng.choice("aeiou")
            for _ in range(rng.randint(1, 3))
        )
        return "".join(syllables) + rng.choice(["", "n", "s", "sk", "t", "m", "x"])

    def no_attempt(self, key: str) -> str:
        """A letter, a stub, a made-up word, mashed keys or a shrug."""
        rng = self.rng
        mashed = (
            "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9)))
            for _ in range(rng.choice([1, 1, 1, 3, 12]))
        )
        return rng.choice(
            [
                rng.choice(string.ascii_lowercase),
                key[: min(rng.randint(1, 3), len(key) // 3)].strip() or "x",
                self._made_up_word(),
                key[0] + self._made_up_word()[1:],
                " ".join(mashed),
                rng.choice(SHRUGS),
            ]
        )
