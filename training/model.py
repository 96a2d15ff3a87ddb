"""The network, as `src/bots/network/` runs it, and its weights file."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

WIDTH = 96
SUITS = 4
RANKS = 10
SLOTS = 4
# A fifth seat has no outputs of its own: it gains what the others lose.
SEATS = 5
WORDS = 9
PICKS_PER_SUIT = RANKS + WORDS
PICKS = SUITS * RANKS + WORDS
HEAD = 64
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# Weights are rounded to seven bits, which play as well as eight and compress by an eighth.
LARGEST = 63
HAS_16_BITS = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
TAG = b"tressette-weights-4\n"


class Widths(NamedTuple):
    """How many inputs of each kind the crate supplies."""

    suit: int
    table: int
    hidden: int


class Depths(NamedTuple):
    """How many blocks each part has."""

    trunk: int = 3
    critic: int = 2
    stranger: int = 0


class Outputs(NamedTuple):
    """What the network says about a batch. Steps come last, so that the losses are vectorised along them."""

    logits: Tensor  # pick, step
    belief: Tensor  # place, suit, rank, step
    strangers: Tensor  # other slot, step
    advantage: Tensor  # slot, pick, step
    value: Tensor  # slot, step


class Block(nn.Module):
    """A residual block in which each suit sees itself and the mean of all four."""

    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(WIDTH, WIDTH, bias=False)
        self.pooled = nn.Linear(WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        # A new block changes nothing, so a trained network can be deepened.
        nn.init.zeros_(self.out.weight)

    def sums(self, stream: Tensor) -> Tensor:
        """What each hidden unit receives. It fires when that is above zero."""
        sums: Tensor = self.own(stream).add_(self.pooled(stream.sum(0) / SUITS))
        return sums

    def forward(self, stream: Tensor) -> Tensor:
        updated: Tensor = self.out(self.sums(stream).relu_()).add_(stream)
        return updated


class Trunk(nn.Module):
    """Layers are declared in the order of the weights file. Activations are laid out suit, step, unit."""

    def __init__(self, widths: Widths, blocks: int) -> None:
        super().__init__()
        self.suit = nn.Linear(widths.suit, WIDTH, bias=False)
        self.table = nn.Linear(widths.table, WIDTH)
        self.blocks = nn.Sequential(*(Block() for _ in range(blocks)))
        self.head = nn.Linear(WIDTH, HEAD, bias=False)
        for layer, spread in ((self.suit, 0.12), (self.table, 0.12), (self.head, 0.005)):
            nn.init.normal_(layer.weight, std=spread)

    def forward(self, suits: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
        """The last activations, and the head's outputs."""
        stream = self.blocks(self.suit(suits).add_(self.table(table)).relu_())
        return stream, by_output(self.head, stream)


class Network(nn.Module):
    """The stranger is no part of what `forward` computes: self-play leaves it as it is."""

    def __init__(self, widths: Widths, depths: Depths) -> None:
        super().__init__()
        self.depths = depths
        self.trunk = Trunk(widths, depths.trunk)
        self.bridge = nn.Linear(WIDTH, WIDTH, bias=False)
        self.hidden = nn.Linear(widths.hidden, WIDTH, bias=False)
        self.critic = nn.Sequential(*(Block() for _ in range(depths.critic)))
        self.critic_head = nn.Linear(WIDTH, SLOTS * (PICKS_PER_SUIT + 1), bias=False)
        self.stranger = Trunk(widths, depths.stranger) if depths.stranger else None
        nn.init.normal_(self.hidden.weight, std=0.12)
        nn.init.normal_(self.critic_head.weight, std=0.005)

    def forward(self, suits: Tensor, table: Tensor, hidden: Tensor) -> Outputs:
        stream, head = self.trunk(suits, table)
        logits, belief, rest = head.tensor_split([PICKS_PER_SUIT, PICKS_PER_SUIT + SLOTS * RANKS], 1)
        critic = self.critic(self.bridge(stream).add_(self.hidden(hidden)).relu_())
        forecast = by_pick(by_output(self.critic_head, critic).unflatten(1, (SLOTS, -1)))
        belief = belief.unflatten(1, (SLOTS, RANKS)).transpose(0, 1)
        return Outputs(by_pick(logits), belief, rest[:, : SLOTS - 1].mean(0), forecast[:, :PICKS], forecast[:, PICKS])

    def layers(self) -> list[nn.Linear]:
        return [module for module in self.modules() if isinstance(module, nn.Linear)]

    def to_bytes(self) -> bytes:
        """The weights file: each layer rounded to signed bytes, with one scale for each output."""
        parts = [TAG, bytes(self.depths)]
        for layer in self.layers():
            weight = layer.weight.numpy(force=True)
            scale = np.abs(weight).max(1).clip(1e-8) / LARGEST
            bias = np.zeros_like(scale) if layer.bias is None else layer.bias.numpy(force=True)
            parts += [scale.tobytes(), bias.tobytes(), np.rint(weight.T / scale).astype(np.int8).tobytes()]
        return b"".join(parts)


@torch.no_grad()
def read_network(widths: Widths, data: bytes) -> Network:
    """Reads a weights file."""
    if not data.startswith(TAG):
        raise ValueError("this is not a weights file")
    at = len(TAG) + len(Depths())
    network = Network(widths, Depths(*data[len(TAG) : at]))
    for layer in network.layers():
        outputs, inputs = layer.weight.shape
        scale, bias = np.frombuffer(data, "<f4", 2 * outputs, at).reshape(2, outputs)
        rounded = np.frombuffer(data, np.int8, inputs * outputs, at + 8 * outputs).reshape(inputs, outputs)
        layer.weight.copy_(torch.tensor((rounded * scale).T))
        if layer.bias is not None:
            layer.bias.copy_(torch.tensor(bias))
        at += (8 + inputs) * outputs
    return network


def in_16_bits() -> torch.autocast:
    """Multiplies in bfloat16, at twice the speed, where the processor can."""
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_16_BITS)


def by_output(head: nn.Linear, stream: Tensor) -> Tensor:
    """A head's outputs, laid out suit, output, step."""
    return (head.weight @ stream.flatten(0, 1).T).unflatten(1, (SUITS, -1)).transpose(0, 1).float()


def by_pick(head: Tensor) -> Tensor:
    """Joins the suits' outputs: each card's from its own suit, then each word's mean over suits."""
    cards, words = head.split([RANKS, head.shape[-2] - RANKS], -2)
    return torch.cat([*cards.unbind(0), words.sum(0) / SUITS], -2)
