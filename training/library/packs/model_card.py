"""Writes a pack's model card from its manifest."""

import hashlib
from pathlib import Path

from library.examples.corpus import Corpus
from library.examples.rows import Record, read_bytes
from library.networks.revisions import ENGLISH, LARGE, MULTILINGUAL, WORD_PIECES, revision_of

ORIGINS = {
    ENGLISH: (
        " (Apache-2.0). That checkpoint has DistilRoBERTa's architecture and tokenizer, but not its"
        " weights: it was distilled from RoBERTa-large, then trained on SNLI and MNLI"
    ),
    MULTILINGUAL: " (Apache-2.0)",
    LARGE: " (Apache-2.0), from Microsoft's DeBERTa-v3-large (MIT)",
    WORD_PIECES: " (Apache-2.0): its word-piece table alone",
}
SEMEVAL = "SemEval-2013 Task 7 (Dzikovska, Nielsen et al.) | CC BY-SA 3.0"
# Who made each public set, and its licence. Every other set is model-written and model-labelled.
CREDITS = {
    "scientsbank": SEMEVAL,
    "beetle": SEMEVAL,
    "saf-english": "Filighera et al. 2022 | MIT",
    "saf-german": "Filighera et al. 2022 | MIT",
    "evouna": "Wang et al. 2023 | Apache-2.0; its Natural Questions part CC BY-SA 3.0",
    "efficientqa": "Google's raters, on NQ-open | CC BY-SA 3.0",
    "arc": "Clark et al. 2018 | CC BY-SA 4.0",
    "openstax": "OpenStax's textbooks | CC BY 3.0",
    "fairytaleqa": "Xu et al. 2022 | Apache-2.0",
    "misspellings": "TOEFL-Spell, Flor et al. 2019 | CC BY-SA 4.0",
}
OURS = "Model-written and model-labelled | Ours"
JOINT = (
    "A cross-encoder that reads a question, a learner's answer and a reference answer, with an"
    " aligner\nthat weighs their shared words. It"
)
CALIBRATED = (
    "\nIts calibration was chosen on real answers that no weight learnt from: Mohler et al. (2011),"
    "\nSPRAG (Bonthu et al.), and roy-kcj/Short-Answer-Classification.\n"
)
TAUGHT = "\nIt also learnt from pairs of these answers that a `distilroberta` pack labelled.\n"
SHARED_SETS = "scientsbank beetle subjects primary courses recall terse wordings"
ALIGNER_SETS = "saf-english evouna efficientqa arc openstax fairytaleqa misspellings"
LATER_SETS = "rekeyed inquiry secondary college keys tricks"
# What the model is, the script that makes it, its sets, and what else it learnt from.
RECIPES = {
    "english": (
        JOINT,
        "make_pack.py",
        f"{SHARED_SETS} {ALIGNER_SETS} {LATER_SETS} rubrics rubrics-reworded",
        CALIBRATED,
    ),
    "multilingual": (
        JOINT,
        "make_multilingual_pack.py",
        f"{SHARED_SETS} {ALIGNER_SETS} {LATER_SETS} saf-german subjects-german german",
        TAUGHT + CALIBRATED,
    ),
    "large": (
        "A large cross-encoder that reads an answer again where the default pack is in doubt. The"
        "\npackage holds only what was trained, from which `npx gradelet pull large` builds it. It",
        "make_large_recipe.py",
        f"{SHARED_SETS} {ALIGNER_SETS} {LATER_SETS} rubrics",
        CALIBRATED,
    ),
    "jmd": (
        "The joint multi-domain model of Saha et al. (2019), with a scorer that aligns words."
        "\nIt compares a learner's answer with a reference answer, and",
        "make_jmd_pack.py",
        f"{SHARED_SETS} rubrics rubrics-reworded",
        TAUGHT,
    ),
}

CARD = """\
# {name}@{version}

{what} gives one of
five labels: correct, partial, contradictory, irrelevant or non-domain. It is a model pack for the
Gradelet library, whose docs hold its measured accuracy.

| | |
|---|---|
| Starts from | `{checkpoint}`{origin} |
| Its revision | `{revision}` |
| Size | {vocabulary:,} tokens, width {width}, {weight} |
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

Only each set's training split was used. Gaming, slips and further answers were generated from these
sets, and are under their licences. A hash is the start of the SHA-256 of the file, unzipped.

| Set | Made by | Licence | Hash |
|---|---|---|---|
{data}
{more}\
"""


def _data_row(corpus: Corpus, name: str) -> str:
    digest = hashlib.sha256(read_bytes(corpus.file_of(name))).hexdigest()
    return f"| `{name}` | {CREDITS.get(name, OURS)} | `{digest[:16]}` |"


def _write_card(folder: Path, fields: Record, recipe: str, checkpoint: str, corpus: Corpus) -> None:
    what, script, sets, more = RECIPES[recipe]
    names = sorted(sets.split(), key=lambda it: (it not in CREDITS, it))
    text = CARD.format(
        name=fields["name"],
        version=fields["version"],
        what=what,
        checkpoint=checkpoint,
        origin=ORIGINS.get(checkpoint, ""),
        weight=fields["weight"],
        languages=", ".join(fields["languages"]),
        script=script,
        data="\n".join(_data_row(corpus, name) for name in names),
        more=more,
        revision=revision_of(checkpoint),
        **fields["sizes"],
    )
    (folder / "README.md").write_text(text)


def write_model_card(
    folder: Path, manifest: Record, recipe: str, checkpoint: str, corpus: Corpus
) -> None:
    size = sum(it["bytes"] for it in [manifest["tokenizer"], *manifest["shards"]])
    _write_card(folder, manifest | {"weight": f"{size / 1e6:.1f} MB"}, recipe, checkpoint, corpus)


def write_recipe_card(folder: Path, recipe: Record, corpus: Corpus) -> None:
    """Of a pack that `gradelet pull` builds."""
    sizes = recipe["second"]["sizes"]
    weight = f"{sizes['layers']} layers, beside `{recipe['first']}`"
    fields = recipe | {"sizes": sizes, "languages": ["en"], "weight": weight}
    _write_card(folder, fields, "large", recipe["checkpoint"]["repository"], corpus)
