"""Writes a pack's model card from its manifest."""

from pathlib import Path

from rows import Record

ORIGINS = {
    "cross-encoder/nli-MiniLM2-L6-H768": (
        " (Apache-2.0). That checkpoint has DistilRoBERTa's architecture and tokenizer, but not its"
        " weights: it was distilled from RoBERTa-large, then trained on SNLI and MNLI"
    ),
}

CARD = """\
# {name}@{version}

A cross-encoder that reads a question, a learner's answer and a reference answer, and gives one of
five labels: correct, partial, contradictory, irrelevant or non-domain. It is a model pack for the
Gradelet library, whose `docs/accuracy.md` holds its measured accuracy.

| | |
|---|---|
| Starts from | `{checkpoint}`{origin} |
| Size | {layers} layers, width {width}, {vocabulary:,} tokens, {megabytes:.1f} MB |
| Weights | 4 bits, in blocks of 64 |
| Input | English, lowercased, up to {positions} tokens a pass |
| Made by | `training/make_pack.py`, seed {seed} |
| Licence | CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/) |

## Use

It is meant for practice and for helping a teacher to mark. It compares an answer with the
author's reference, and does not check facts. It makes mistakes, most of all on answers that are
nearly complete, so a mark that counts needs a person's eye. Its real training answers come from
pupils and students in the United States and Germany; how it treats other dialects, or writers
who are still learning English, has not been measured.

## Training data

Only each set's training split was used.

| Set | Labelled by | Licence |
|---|---|---|
| SciEntsBank and Beetle | SemEval-2013 Task 7 (Dzikovska, Nielsen et al.) | CC BY-SA 3.0 |
| SAF, English | Filighera et al. 2022 | MIT |
| EVOUNA | Wang et al. 2023 | Apache-2.0; its Natural Questions part CC BY-SA 3.0 |
| EfficientQA | Google's raters, on NQ-open | CC BY-SA 3.0 |
| ARC, whose options serve as neighbouring terms | Clark et al. 2018 | CC BY-SA 4.0 |
| `subjects`, and the sets in `training/data` | Model-written and model-labelled | Ours |
| Gaming, slips and changed numbers | Generated from the sets above | As their sources |
"""


def write_model_card(folder: Path, manifest: Record, checkpoint: str, seed: int) -> None:
    files = [manifest["tokenizer"], *manifest["shards"]]
    text = CARD.format(
        name=manifest["name"],
        version=manifest["version"],
        checkpoint=checkpoint,
        origin=ORIGINS.get(checkpoint, ""),
        megabytes=sum(it["bytes"] for it in files) / 1e6,
        seed=seed,
        **manifest["sizes"],
    )
    (folder / "README.md").write_text(text)
