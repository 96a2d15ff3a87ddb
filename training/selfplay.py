"""The link to the crate's self-play server, which plays deals by the real rules."""

import struct
import subprocess
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch
from model import DEVICE, PICKS, RANKS, SEATS, SLOTS, SUITS, Widths
from numpy.typing import NDArray
from torch import Tensor

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "target/release"
# Inputs arrive as whole numbers of this many parts.
UNIT = 32
INPUTS = ("suits", "table", "hidden")

Steps: TypeAlias = NDArray[Any]
# The same steps on the device, field by field.
Batch: TypeAlias = dict[str, Tensor]


def step_layout(widths: Widths) -> np.dtype[Any]:
    """One pick by the network, as `src/training/selfplay/steps.rs` writes it."""
    return np.dtype(
        [
            ("suits", "i1", (SUITS, widths.suit)),
            ("table", "i1", (widths.table,)),
            ("hidden", "i1", (SUITS, widths.hidden)),
            ("possible", "?", (SLOTS, SUITS, RANKS)),
            ("offered", "?", (PICKS,)),
            ("pick", "u1"),
            ("seat_of_slot", "u1", (SEATS,)),
            ("seats", "u1"),
            ("chance", "<f4"),
            ("swing", "<f4"),
            ("banked", "<f4", (SEATS,)),
            ("is_tried", "?"),
            ("tried", "<f4", (PICKS,)),
            ("thirds_lost", "u1", (PICKS,)),
            ("last", "?"),
            ("utility", "<f4", (SEATS,)),
        ]
    )


def on_device(array: Steps) -> Tensor:
    return torch.from_numpy(array.copy()).to(DEVICE)


def as_batch(steps: Steps) -> Batch:
    """The network's inputs as they come. Every other field has its steps last, as the network's outputs do."""
    fields = {name: steps[name] for name in steps.dtype.names or ()}
    fields["held"] = fields["hidden"][..., : SLOTS * RANKS].reshape(-1, SUITS, SLOTS, RANKS).swapaxes(1, 2) > 0
    fields["is_stranger"] = fields["hidden"][:, 0, 1 - SLOTS :] < 0
    return {name: on_device(it if name in INPUTS else np.moveaxis(it, 0, -1)) for name, it in fields.items()}


def inputs(batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """The network's three inputs."""
    suits, table, hidden = batch["suits"].transpose(0, 1), batch["table"], batch["hidden"].transpose(0, 1)
    return suits.contiguous() / UNIT, table / UNIT, hidden.contiguous() / UNIT


class Played(NamedTuple):
    steps: Steps
    deals: int


class Server:
    """A running `selfplay` program for one game."""

    def __init__(self, game: str, *mode: str, threads: int = 1) -> None:
        self.threads = threads
        process = subprocess.Popen([PROGRAMS / "selfplay", game, *mode], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin
        assert process.stdout
        self.requests, self.replies = process.stdin, process.stdout
        self.widths = Widths(*struct.unpack("<3I", self.read(12)))
        self.layout = step_layout(self.widths)

    def read(self, size: int) -> bytes:
        data = self.replies.read(size)
        if len(data) < size:
            raise SystemExit("The self-play server stopped; its message is above.")
        return data

    def play(self, weights: bytes, seed: int, exploration: float, *, deals: int = 0, picks: int = 0) -> Played:
        """Plays at least so many deals, and until so many picks are kept. Each deal's are adjacent and in order."""
        self.requests.write(struct.pack("<QIIfII", seed, deals, picks, exploration, self.threads, len(weights)))
        self.requests.write(weights)
        self.requests.flush()
        deals, picks = struct.unpack("<2I", self.read(8))
        return Played(np.frombuffer(self.read(picks * self.layout.itemsize), self.layout), deals)
