"""Turns a pack back into a student, to teach another model or to learn further."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from library.fitting.calibrate import Calibration
from library.networks.encoding import Encoding, PairEncoder
from library.networks.student import Sizes, Student
from library.packs.quantize import Quantized


def read_pack(folder: Path) -> tuple[Student, Calibration]:
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    if manifest["architecture"] != "roberta":
        raise SystemExit(
            f"{folder} is a {manifest['architecture']} pack; this needs a roberta one."
        )
    parts: dict[str, list[Tensor]] = {}
    for shard in manifest["shards"]:
        for name, tensor in load_file(folder / shard["file"]).items():
            parts.setdefault(name.partition("#")[0], []).append(tensor)
    tensors = {name: torch.cat(it) for name, it in parts.items()}
    for name in [it for it in tensors if it.endswith(".scales")]:
        weight = name.removesuffix("scales") + "weight"
        tensors[weight] = Quantized.from_nibbles(tensors[weight], tensors.pop(name)).values()

    sizes = Sizes(**manifest["sizes"])
    tokenizer = (folder / manifest["tokenizer"]["file"]).read_text(encoding="utf-8")
    encoder = PairEncoder(tokenizer, Encoding.from_manifest(manifest["encoding"]), sizes.positions)
    student = Student(sizes, encoder, manifest["languages"])
    if manifest.get("aligner"):
        student.add_aligner()
    student.load_state_dict(tensors | {"convention_bias": student.convention_bias})
    fitted = manifest["calibration"]
    return student.eval(), Calibration(fitted["temperature"], fitted["bias"], fitted["reviewBelow"])
