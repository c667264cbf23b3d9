"""Writes weights as a pack. `docs/packs.md` describes the format."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from safetensors.torch import save
from torch import Tensor

from library.examples.rows import LABELS, Record
from library.fitting.calibrate import Calibration

SHARD_BYTES = 4 * 2**20
PACK_FILES = ("*.safetensors", "tokenizer-*.json")


def _shards(tensors: Iterable[tuple[str, Tensor]]) -> Iterator[bytes]:
    """A tensor too large for a shard is cut by rows into `name#0`, `name#1` and so on."""
    shard: dict[str, Tensor] = {}
    for name, tensor in tensors:
        parts = tensor.split(SHARD_BYTES // max(1, tensor[:1].nbytes))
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
    fields: Record,
    tensors: Iterable[tuple[str, Tensor]],
    tokenizer_json: str,
    calibration: Calibration,
    domains: Mapping[str, dict[str, Tensor]] | None = None,
) -> Record:
    """Replaces the pack in `folder`, which gives the pack its name, and returns the manifest.

    `fields` are the manifest's fields that depend on the architecture.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for old in [path for pattern in PACK_FILES for path in folder.glob(pattern)]:
        old.unlink()
    body = fields | {
        "labels": LABELS,
        "calibration": {
            "temperature": calibration.temperature,
            "bias": calibration.bias,
            "reviewBelow": calibration.review_below,
        },
        "tokenizer": _write(folder, PACK_FILES[1], tokenizer_json.encode()),
        "shards": [_write(folder, PACK_FILES[0], it) for it in _shards(tensors)],
    }
    if domains:
        body["domains"] = [
            {"name": name} | _write(folder, PACK_FILES[0], save(it)) for name, it in domains.items()
        ]
    version = hashlib.sha256(json.dumps(body).encode()).hexdigest()[:8]
    # The oldest format that can hold the pack, so that older libraries load all that they can.
    pack_format = 2 if "aligner" in fields else 1
    manifest = {"format": pack_format, "name": folder.resolve().name, "version": version, **body}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
    return manifest
