"""Writes what `gradelet pull` needs, beside a checkpoint, to build a pack with a second reader."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from library.examples.rows import Record
from library.fitting.calibrate import Calibration
from library.fitting.second_reader import Shares
from library.networks.student import Student
from library.networks.vocabulary import Vocabulary

CHECKPOINT_FILE = "model.safetensors"


def pin(repository: str, revision: str, folder: Path) -> Record:
    path = folder / CHECKPOINT_FILE
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    place = {"repository": repository, "revision": revision, "file": CHECKPOINT_FILE}
    return place | {"bytes": path.stat().st_size, "sha256": digest}


def fold_into_head(
    model: Student, first: Calibration, shares: Shares, together: Calibration
) -> Record:
    """A pack has one calibration, the first reader's. So the head takes in `together`, the sum's.

    Returns the manifest's factors for the first reader's and the aligner's raw logits.
    """
    first_bias = torch.tensor(first.bias)
    offset = together.apply(model.head.bias.data + shares.first * first_bias)
    model.head.weight.data *= first.temperature / together.temperature
    model.head.bias.data = (offset - first_bias) * first.temperature
    return {
        "firstShare": round(shares.first / together.temperature, 5),
        "alignerShare": round(shares.aligner / together.temperature, 5),
    }


def write_recipe(
    folder: Path, fields: Record, model: Student, changes: dict[str, Tensor], words: Vocabulary
) -> Record:
    """`fields` are `checkpoint`, `layers`, `first`, `reviewBelow`, and the start of `second`."""
    folder.mkdir(parents=True, exist_ok=True)
    head = {f"head.{name}": it.data for name, it in model.head.named_parameters()}
    files = {
        "trained.safetensors": save(changes | head | {"kept": torch.tensor(words.kept).float()}),
        "tokenizer.json": words.tokenizer_json.encode(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    shape = {
        "sizes": {name: size for name, size in asdict(model.sizes).items() if size},
        "encoding": model.encoder.encoding.to_manifest(),
    }
    body = fields | {"second": shape | fields["second"]}
    version = hashlib.sha256(b"".join([json.dumps(body).encode(), *files.values()])).hexdigest()[:8]
    recipe = {"name": folder.resolve().name, "version": version, **body}
    (folder / "recipe.json").write_text(json.dumps(recipe, indent=2) + "\n")
    return recipe
