"""Makes a run's weights the ones that the bots play with, and records the learner's outputs for the tests."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import torch
from model import RANKS, Network, read_network
from recipe import IN_A_RUN, RECIPES
from selfplay import PROGRAMS, ROOT, Server
from torch import Tensor


def dense(rows: list[list[tuple[int, float]]], width: int) -> Tensor:
    """A batch of one step from sparse rows."""
    result = torch.zeros(len(rows), 1, width)
    for row, entries in enumerate(rows):
        for at, value in entries:
            result[row, 0, at] = value
    return result


def rounded(numbers: Tensor) -> list[float]:
    return [round(number, 4) for number in numbers.flatten().tolist()]


@torch.no_grad()
def annotate(network: Network, example: dict[str, Any]) -> dict[str, Any]:
    suits = dense(example["suits"], network.trunk.suit.in_features)
    table = dense([example["table"]], network.trunk.table.in_features)[0]
    outputs = network(suits, table, dense(example["hidden"], network.hidden.in_features))
    stranger: list[float] = []
    if network.stranger:
        stranger = rounded(outputs.strangers.sigmoid()) + rounded(network.stranger(suits, table)[1][:, :RANKS])
    policy = outputs.logits[[choice["pick"] for choice in example["choices"]], 0].softmax(0)
    return {
        "deal": example["deal"],
        "observation": example["observation"],
        "actions": [choice["action"] for choice in example["choices"]],
        "policy": rounded(policy),
        "value": rounded(outputs.value)[0],
        "belief": rounded(outputs.belief[0]),
        "stranger": stranger,
    }


def install(game: str, run: Path) -> None:
    network = read_network(Server(game).widths, (run / "weights.bin").read_bytes())
    examples = subprocess.check_output([PROGRAMS / "selfplay", game, "examples"], text=True).splitlines()
    lines = (json.dumps(annotate(network, json.loads(line)), separators=(",", ":")) + "\n" for line in examples)
    (ROOT / f"tests/data/network/{game}.jsonl").write_text("".join(lines))
    shutil.copyfile(run / "weights.bin", ROOT / f"static/weights/{game}.bin")
    shutil.copyfile(run / "curve.csv", ROOT / f"training/curves/{game}.csv")
    shutil.copyfile(run / IN_A_RUN, RECIPES / f"{game}.json")
