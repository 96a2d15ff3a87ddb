"""Recipes need no PyTorch, so `scripts/test` runs these."""

import argparse
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import recipe


def arguments(start=None, **options):
    return argparse.Namespace(game="briscola", start=start, **{**dict.fromkeys(recipe.OPTIONS), **options})


class Recipes(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_run_from_another_runs_weights_carries_on_its_recipe(self):
        recipe.recipe_of_run(arguments(steps=5, temperature=[0.02, 0.01])).write(self.folder)
        second = recipe.recipe_of_run(arguments(self.folder / "weights.bin", playouts=1))
        runs = ["briscola --steps 5 --temperature 0.02 0.01", "briscola --playouts 1"]
        self.assertEqual(second, (None, runs))
        self.assertIsNone(second.write_start(self.folder))

    def test_the_first_weights_come_back_from_git_or_the_cause_is_named(self):
        first = self.folder / "first.bin"
        first.write_bytes(b"\x00\xff\r\n")
        made = recipe.recipe_of_run(arguments(first))
        subprocess.check_call(["git", "init", "-q", self.folder])
        with mock.patch.object(recipe, "ROOT", self.folder):
            with self.assertRaisesRegex(SystemExit, "not in git's history"):
                made.write_start(self.folder / "run")
            subprocess.check_call(["git", "add", first], cwd=self.folder)
            self.assertEqual(made.write_start(self.folder / "run").read_bytes(), first.read_bytes())

    def test_every_shipped_file_of_weights_has_a_recipe_that_ends_with_its_game(self):
        games = [file.stem for file in (recipe.ROOT / "static/weights").glob("*.bin")]
        self.assertTrue(games)
        for game in games:
            self.assertEqual(recipe.shipped_recipe(game).runs[-1].split()[0], game)
