"""Quantizes a student and writes it as a pack."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from torch import Tensor

from library.examples.rows import Record, Row
from library.fitting.calibrate import Calibration
from library.networks.student import Student
from library.packs.quantize import Quantized, quantize
from library.packs.write_pack import write_pack

# Enough tokens for the quantizer to see how the 3,072 inputs of the widest layer move together.
QUANTIZER_ROWS = 400


def _tensors(student: Student, packed: dict[str, Quantized]) -> Iterator[tuple[str, Tensor]]:
    for name, parameter in student.named_parameters():
        owner, _, kind = name.rpartition(".")
        if owner in packed and kind == "weight":
            yield name, packed[owner].nibbles()
            yield f"{owner}.scales", packed[owner].scales
        elif parameter is not student.convention_bias:
            yield name, parameter.data.half() if owner == "positions" else parameter.data


def pack_student(
    folder: Path, student: Student, typical: Sequence[Row], calibrate: Callable[[], Calibration]
) -> Record:
    """Leaves the student holding what the pack does. `typical` rows guide the rounding.

    `calibrate` is called once the student is quantized.
    """
    rows = random.Random(0).sample(typical, min(len(typical), QUANTIZER_ROWS))
    fields: Record = {
        "architecture": "roberta",
        "sizes": {name: size for name, size in asdict(student.sizes).items() if size},
        "languages": student.languages,
        "encoding": student.encoder.encoding.to_manifest(),
    }
    if student.aligner:
        fields["aligner"] = True
    tensors = _tensors(student, quantize(student, rows))
    calibration = calibrate()
    manifest = write_pack(folder, fields, tensors, student.encoder.tokenizer_json, calibration)
    print(f"Wrote {manifest['name']}@{manifest['version']} to {folder}: {calibration}")
    return manifest
