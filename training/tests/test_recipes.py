"""Each recipe, from end to end, on a tiny model."""

import hashlib
import importlib
import json
import random
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import torch
from safetensors.torch import load_file
from tiny_world import write_checkpoint, write_own_sets, write_sets

from library.examples.corpus import WILD, Corpus
from library.examples.natural import natural_rows
from library.examples.rows import Row
from library.fitting.fit_aligner import fit_aligner
from library.packs.read_pack import read_pack
from make_test_deberta import write_checkpoint as write_deberta

REFERENCE = "the roots take water from the soil"


class Recipes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_own_sets(cls.root / "own")
        write_sets(cls.root / "data", cls.root / "own")
        cls.enterClassContext(patch("library.examples.corpus.OWN_DATA", cls.root / "own"))
        write_checkpoint(cls.root / "narrow", 64)
        cls.english = cls.make("make_pack", "narrow")

    @classmethod
    def make(cls, recipe, checkpoint, *more):
        folders = {"data": "data", "run": f"{recipe}-run", "out": recipe, "checkpoint": checkpoint}
        options = [it for name, to in folders.items() for it in (f"--{name}", str(cls.root / to))]
        with patch.object(sys, "argv", [recipe, *options, "--scale", "0.03", *more]):
            importlib.import_module(recipe).main()
        return cls.root / recipe

    def manifest_of(self, pack):
        manifest = json.loads((pack / "manifest.json").read_text())
        for part in [manifest["tokenizer"], *manifest["shards"], *manifest.get("domains", [])]:
            digest = hashlib.sha256((pack / part["file"]).read_bytes()).hexdigest()
            self.assertEqual(digest, part["sha256"])
        card = (pack / "README.md").read_text()
        self.assertIn(manifest["version"], card)
        subjects = hashlib.sha256((self.root / "own/subjects.jsonl").read_bytes()).hexdigest()
        self.assertIn(subjects[:16], card)
        return manifest

    def assert_has_a_working_aligner(self, pack):
        self.assertEqual(self.manifest_of(pack)["format"], 2)
        student, _ = read_pack(pack)
        rows = [Row("", REFERENCE, it, ()) for it in (f"so {REFERENCE}", "when is lunch", "?")]
        self.assertTrue(torch.isfinite(student.predict(rows)).all())
        copy, unrelated, _ = student.aligner.predict(rows)
        self.assertFalse(torch.allclose(copy, unrelated))

    def test_english(self):
        self.assert_has_a_working_aligner(self.english)

    def test_a_resumed_run_writes_the_same_pack(self):
        before = self.manifest_of(self.english)
        self.assertEqual(self.manifest_of(self.make("make_pack", "narrow")), before)

    def test_an_aligner_learns_to_see_the_key_through_misspellings(self):
        student, _ = read_pack(self.english)
        rows = natural_rows(Corpus(self.root / "data"), 600, random.Random(1))
        fit_aligner(student.add_aligner(), rows, self.root / "aligner.pt")
        answers = ("teh rotts tak watter from teh soill", "when is lunch today")
        misspelt, unrelated = student.aligner.predict(
            [Row("", REFERENCE, it, ()) for it in answers]
        )
        self.assertGreater(misspelt.softmax(-1)[0], 1.5 * unrelated.softmax(-1)[0])

    def test_multilingual(self):
        pack = self.make("make_multilingual_pack", "narrow", "--teacher", str(self.english))
        self.assertEqual(self.manifest_of(pack)["languages"], ["en", "de"])
        self.assert_has_a_working_aligner(pack)

    def test_jmd(self):
        write_checkpoint(self.root / "wide", 320)
        manifest = self.manifest_of(
            self.make("make_jmd_pack", "wide", "--teacher", str(self.english))
        )
        self.assertEqual(manifest["format"], 1)
        self.assertEqual([it["name"] for it in manifest["domains"]], ["EM", "LF", "ME", "beetle"])

    def test_large(self):
        write_deberta(self.root / "deberta")
        flags = ("--first", str(self.english), "--doubt-below", "1", "--scale", "0.06")
        folder = self.make("make_large_recipe", "deberta", *flags, "--leave-out", "1")
        recipe = json.loads((folder / "recipe.json").read_text())
        self.assertEqual(recipe["first"], f"make_pack@{self.manifest_of(self.english)['version']}")
        self.assertIn(recipe["version"], (folder / "README.md").read_text())
        self.assertEqual(recipe["layers"], [0, 2])
        trained = load_file(folder / "trained.safetensors")
        self.assertTrue(trained["layers.1.expand.up"].any())
        self.assertNotIn("layers.0.expand.up", trained)

    def test_nothing_learns_from_the_wild_sets(self):
        for name in WILD:
            with self.assertRaisesRegex(ValueError, name):
                Corpus(self.root / "data").training(name)
