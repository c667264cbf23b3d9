"""Writes a quantized student as a pack. `docs/packs.md` describes the format."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from safetensors.torch import save
from torch import Tensor

from calibrate import Calibration
from encoding import QUESTION_TOKENS
from quantize import Quantized
from rows import LABELS, Record
from student import Student

FORMAT = 1
SHARD_BYTES = 4 * 2**20
PACK_FILES = ("*.safetensors", "tokenizer-*.json")


def _tensors(student: Student, packed: dict[str, Quantized]) -> Iterator[tuple[str, Tensor]]:
    for name, parameter in student.named_parameters():
        owner, _, kind = name.rpartition(".")
        if owner in packed and kind == "weight":
            yield name, packed[owner].nibbles()
            yield f"{owner}.scales", packed[owner].scales
        elif parameter is not student.convention_bias:
            yield name, parameter.data.half() if owner == "positions" else parameter.data


def _shards(tensors: Iterator[tuple[str, Tensor]]) -> Iterator[bytes]:
    """A tensor too large for a shard is cut by rows into `name#0`, `name#1` and so on."""
    shard: dict[str, Tensor] = {}
    for name, tensor in tensors:
        parts = tensor.split(SHARD_BYTES // tensor[0].nbytes)
        for i, part in enumerate(parts):
            if sum(it.nbytes for it in shard.values()) + part.nbytes > SHARD_BYTES:
                yield save(shard)
                shard = {}
            shard[name if len(parts) == 1 else f"{name}#{i}"] = part.contiguous().clone()
    yield save(shard)


def _write(folder: Path, pattern: str, data: bytes) -> Record:
    digest = hashlib.sha256(data).hexdigest()
    name = pattern.replace("*", digest[:16])
    (folder / name).write_bytes(data)
    return {"file": name, "bytes": len(data), "sha256": digest}


def write_pack(
    folder: Path,
    student: Student,
    packed: dict[str, Quantized],
    tokenizer_json: str,
    calibration: Calibration,
) -> Record:
    """Replaces the pack in `folder`, which gives the pack its name, and returns the manifest."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in [path for pattern in PACK_FILES for path in folder.glob(pattern)]:
        old.unlink()
    body = {
        "architecture": "roberta",
        "sizes": {
            "vocabulary": len(student.words.weight),
            "positions": len(student.positions.weight),
            "width": student.pooler.in_features,
            "layers": len(student.layers),
            "heads": student.heads,
            "intermediate": len(packed["layers.0.expand"].levels),
            "epsilon": student.embedding_norm.eps,
        },
        "labels": LABELS,
        "languages": ["en"],
        "encoding": {
            "start": student.encoder.start,
            "end": student.encoder.end,
            "questionTokens": QUESTION_TOKENS,
        },
        "calibration": {
            "temperature": calibration.temperature,
            "bias": calibration.bias,
            "reviewBelow": calibration.review_below,
        },
        "tokenizer": _write(folder, PACK_FILES[1], tokenizer_json.encode()),
        "shards": [_write(folder, PACK_FILES[0], it) for it in _shards(_tensors(student, packed))],
    }
    version = hashlib.sha256(json.dumps(body).encode()).hexdigest()[:8]
    manifest = {"format": FORMAT, "name": folder.name, "version": version, **body}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
    return manifest
