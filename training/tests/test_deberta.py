"""The second reader's network and the sums that join it to the first."""

import json
import unittest

import torch
from transformers import AutoModelForSequenceClassification

from library.examples.rows import Row
from library.fitting.calibrate import Calibration
from library.fitting.second_reader import Shares
from library.networks.checkpoints import SEED_SCALE
from library.networks.deberta import layers_of, load_deberta
from library.networks.vocabulary import slim_vocabulary
from library.packs.write_fixture import PAIRS, ROOT
from library.packs.write_recipe import fold_into_head

FOLDER = ROOT / "test/fixtures/tiny-deberta/checkpoint"
ROWS = [Row(*it, ()) for it in PAIRS]


class SecondReader(unittest.TestCase):
    def setUp(self):
        source = json.loads((FOLDER / "tokenizer.json").read_text())
        self.words = slim_vocabulary(source, True, ["en"])
        self.model = load_deberta(FOLDER, self.words, layers_of(FOLDER)).eval()

    def test_it_computes_what_transformers_does(self):
        theirs = AutoModelForSequenceClassification.from_pretrained(FOLDER).eval()
        for row, logits in zip(ROWS, self.model.predict(ROWS, by_convention=False), strict=True):
            ids = [self.words.kept[it] for it in self.model.encode(row)]
            contradiction, entailment, _ = theirs(torch.tensor([ids])).logits[0] * SEED_SCALE
            self.assertAlmostEqual(logits[0].item(), entailment.item(), delta=2e-3)
            self.assertAlmostEqual(logits[2].item(), contradiction.item(), delta=2e-3)

    def test_the_first_readers_calibration_gives_the_calibrated_sum(self):
        first = Calibration(1.7, [0.4, 0, -0.2, 0.1, 0], 0)
        together = Calibration(2.3, [-0.3, 0.2, 0, 0, 0.5], 0)
        raw, aligner = torch.randn(2, len(ROWS), 5)
        added = 0.6 * first.apply(raw) + 1.5 * aligner / first.temperature
        wanted = together.apply(added + self.model.predict(ROWS))
        shares = fold_into_head(self.model, first, Shares(0.6, 1.5), together)
        added = shares["firstShare"] * raw + shares["alignerShare"] * aligner
        given = first.apply(added + self.model.predict(ROWS))
        self.assertTrue(torch.allclose(given, wanted, atol=1e-4))
