"""Writes a pack's model card from its manifest."""

from pathlib import Path

from library.examples.rows import Record

ORIGINS = {
    "cross-encoder/nli-MiniLM2-L6-H768": (
        " (Apache-2.0). That checkpoint has DistilRoBERTa's architecture and tokenizer, but not its"
        " weights: it was distilled from RoBERTa-large, then trained on SNLI and MNLI"
    ),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": " (Apache-2.0)",
    "sentence-transformers/all-MiniLM-L6-v2": " (Apache-2.0): its word-piece table alone",
}
SEMEVAL = "SciEntsBank and Beetle | SemEval-2013 Task 7 (Dzikovska, Nielsen et al.) | CC BY-SA 3.0"
OURS = "`subjects`, and the sets in `training/data` | Model-written and model-labelled | Ours"
GENERATED = "Gaming, slips and changed numbers | Generated from the sets above | As their sources"
TAUGHT = "Pairs of answers from the sets above | The `distilroberta` pack | As their sources"
ENCODER = "A cross-encoder that reads a question, a learner's answer and a reference answer"
# What the model is, the script that makes it, and its data.
RECIPES = {
    "english": (
        ENCODER,
        "make_pack.py",
        [
            SEMEVAL,
            "SAF, English | Filighera et al. 2022 | MIT",
            "EVOUNA | Wang et al. 2023 | Apache-2.0; its Natural Questions part CC BY-SA 3.0",
            "EfficientQA | Google's raters, on NQ-open | CC BY-SA 3.0",
            "ARC, whose options serve as neighbouring terms | Clark et al. 2018 | CC BY-SA 4.0",
            OURS,
            GENERATED,
        ],
    ),
    "multilingual": (
        ENCODER,
        "make_multilingual_pack.py",
        [
            SEMEVAL,
            "SAF, German | Filighera et al. 2022 | MIT",
            "`subjects-german` | Model-written and model-labelled | Ours",
            OURS,
            GENERATED,
            TAUGHT,
        ],
    ),
    "jmd": (
        "The joint multi-domain model of Saha et al. (2019), with a scorer that aligns words."
        "\nIt compares a learner's answer with a reference answer",
        "make_jmd_pack.py",
        [SEMEVAL, OURS, GENERATED, TAUGHT],
    ),
}

CARD = """\
# {name}@{version}

{what}, and gives one of
five labels: correct, partial, contradictory, irrelevant or non-domain. It is a model pack for the
Gradelet library, whose docs hold its measured accuracy.

| | |
|---|---|
| Starts from | `{checkpoint}`{origin} |
| Size | {vocabulary:,} tokens, width {width}, {megabytes:.1f} MB |
| Languages | {languages}, lowercased |
| Made by | `training/{script}` |
| Licence | CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/) |

## Use

It is meant for practice and for helping a teacher to mark. It compares an answer with the
author's reference, and does not check facts. It makes mistakes, most of all on answers that are
nearly complete, so a mark that counts needs a person's eye. Its real training answers come from
pupils and students in the United States and Germany; how it treats other dialects, or writers
who are still learning the language, has not been measured.

## Training data

Only each set's training split was used.

| Set | Labelled by | Licence |
|---|---|---|
{data}
"""


def write_model_card(folder: Path, manifest: Record, recipe: str, checkpoint: str) -> None:
    what, script, data = RECIPES[recipe]
    text = CARD.format(
        name=manifest["name"],
        version=manifest["version"],
        what=what,
        checkpoint=checkpoint,
        origin=ORIGINS.get(checkpoint, ""),
        megabytes=sum(it["bytes"] for it in [manifest["tokenizer"], *manifest["shards"]]) / 1e6,
        languages=", ".join(manifest["languages"]),
        script=script,
        data="\n".join(f"| {row} |" for row in data),
        **manifest["sizes"],
    )
    (folder / "README.md").write_text(text)
