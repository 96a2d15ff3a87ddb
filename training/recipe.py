"""How a file of weights was made: where training started, and the command of each run since."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RECIPES = ROOT / "training/recipes"
IN_A_RUN = "recipe.json"
# The options that the weights depend on, besides the game and the start.
OPTIONS = ("steps", "batch", "threads", "seed", "blocks", "teacher", "playouts", "rate", "temperature", "exploration")


class Recipe(NamedTuple):
    # Git's name for the contents of the first weights, or None for random ones.
    start: str | None
    runs: list[str]

    def write(self, run: Path) -> None:
        (run / IN_A_RUN).write_text(json.dumps(self._asdict(), indent=2) + "\n")

    def write_start(self, folder: Path) -> Path | None:
        """Fetches the first weights, if there are any, from the repository's history."""
        if not self.start:
            return None
        found = subprocess.run(["git", "cat-file", "blob", self.start], cwd=ROOT, capture_output=True)
        if found.returncode:
            raise SystemExit(f"The first weights, {self.start}, are not in git's history. Is this a shallow clone?")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "start.bin").write_bytes(found.stdout)
        return folder / "start.bin"


def read_recipe(file: Path) -> Recipe:
    return Recipe(**json.loads(file.read_text()))


def shipped_recipe(game: str) -> Recipe:
    file = RECIPES / f"{game}.json"
    if not file.exists():
        raise SystemExit(f'There is no recipe for "{game}". The names are those in {RECIPES}.')
    return read_recipe(file)


def command_of(args: argparse.Namespace) -> str:
    """With every default written out, since those may change."""
    words = [args.game]
    for option in OPTIONS:
        if (value := getattr(args, option)) is not None:
            words += [f"--{option}", *map(str, value if isinstance(value, list) else [value])]
    return " ".join(words)


def recipe_of_run(args: argparse.Namespace) -> Recipe:
    """A run that starts from another's weights carries on its recipe."""
    if not args.start:
        return Recipe(None, [command_of(args)])
    if (earlier := args.start.with_name(IN_A_RUN)).exists():
        start, runs = read_recipe(earlier)
        return Recipe(start, [*runs, command_of(args)])
    return Recipe(subprocess.check_output(["git", "hash-object", args.start], text=True).strip(), [command_of(args)])
