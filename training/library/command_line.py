"""The options that every script which reads the public sets takes."""

import argparse
from pathlib import Path

from library.packs.write_fixture import ROOT


def run_parser(description: str | None, pack: str | None = None) -> argparse.ArgumentParser:
    """With `pack`, the script writes that folder of `public-models` unless given `--out`."""
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--data", type=Path, required=True, help="the folder of public sets")
    add("--run", type=Path, required=True, help="this run's folder, outside the repository")
    if pack:
        add("--out", type=Path, default=ROOT / "public-models" / pack, help="the pack's folder")
    return parser
