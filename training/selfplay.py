"""The link to the crate's self-play server, which plays deals by the real rules."""

import struct
import subprocess
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from model import DEVICE, PICKS, RANKS, SEATS, SLOTS, SUITS, Widths
from numpy.typing import NDArray
from torch import Tensor

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "target/release"
# Inputs arrive as whole numbers of this many parts.
UNIT = 32

Steps: TypeAlias = NDArray[Any]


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


def inputs(steps: Steps) -> tuple[Tensor, Tensor, Tensor]:
    """The network's three inputs."""
    precision = torch.bfloat16 if torch.is_autocast_enabled(DEVICE.type) else torch.float32

    def scaled(parts: Steps) -> Tensor:
        return on_device(parts).to(precision).mul_(1 / UNIT)

    return scaled(steps["suits"].swapaxes(0, 1)), scaled(steps["table"]), scaled(steps["hidden"].swapaxes(0, 1))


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

    def play(self, weights: bytes, seed: int, deals: int, exploration: float) -> Steps:
        """Plays deals with these weights. Each deal's steps are adjacent and in order."""
        self.requests.write(struct.pack("<QIfII", seed, deals, exploration, self.threads, len(weights)) + weights)
        self.requests.flush()
        (count,) = struct.unpack("<I", self.read(4))
        return np.frombuffer(self.read(count * self.layout.itemsize), self.layout)
