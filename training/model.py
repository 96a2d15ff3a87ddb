"""The network, as `src/bots/network/` runs it, and its weights file."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

WIDTH = 96
TRUNK_BLOCKS = 3
CRITIC_BLOCKS = 2
SUITS = 4
RANKS = 10
SLOTS = 4
WORDS = 9
PICKS_PER_SUIT = RANKS + WORDS
PICKS = SUITS * RANKS + WORDS
HEAD = 64
TAG = b"tressette-weights-1\n"


class Widths(NamedTuple):
    """How many inputs of each kind the crate supplies."""

    suit: int
    table: int
    hidden: int


class Outputs(NamedTuple):
    """What the network says about a batch of steps."""

    logits: Tensor  # step, pick
    belief: Tensor  # step, place, suit, rank
    advantage: Tensor  # step, slot, pick
    value: Tensor  # step, slot


class Block(nn.Module):
    """A residual block in which each suit sees itself and the mean of all four."""

    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(WIDTH, WIDTH, bias=False)
        self.pooled = nn.Linear(WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, stream: Tensor) -> Tensor:
        hidden = self.own(stream).add_(self.pooled(stream.sum(0) / SUITS)).relu_()
        updated: Tensor = self.out(hidden).add_(stream)
        return updated


class Network(nn.Module):
    """Layers are declared in the order of the weights file. Activations are laid out suit, step, unit."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self.suit = nn.Linear(widths.suit, WIDTH, bias=False)
        self.table = nn.Linear(widths.table, WIDTH)
        self.trunk = nn.Sequential(*(Block() for _ in range(TRUNK_BLOCKS)))
        self.head = nn.Linear(WIDTH, HEAD, bias=False)
        self.bridge = nn.Linear(WIDTH, WIDTH, bias=False)
        self.hidden = nn.Linear(widths.hidden, WIDTH, bias=False)
        self.critic = nn.Sequential(*(Block() for _ in range(CRITIC_BLOCKS)))
        self.critic_head = nn.Linear(WIDTH, SLOTS * (PICKS_PER_SUIT + 1), bias=False)
        for layer in (self.suit, self.table, self.hidden):
            nn.init.normal_(layer.weight, std=0.12)
        for layer in (self.head, self.critic_head):
            nn.init.normal_(layer.weight, std=0.005)

    def forward(self, suits: Tensor, table: Tensor, hidden: Tensor) -> Outputs:
        stream = self.trunk(self.suit(suits).add_(self.table(table)).relu_())
        logits, belief, _ = self.head(stream).split([PICKS_PER_SUIT, SLOTS * RANKS, HEAD - 59], -1)
        critic = self.critic(self.bridge(stream).add_(self.hidden(hidden)).relu_())
        forecast = by_pick(self.critic_head(critic).unflatten(-1, (SLOTS, -1)))
        advantage, value = forecast.split([PICKS, 1], -1)
        belief = belief.unflatten(-1, (SLOTS, RANKS)).permute(1, 2, 0, 3)
        return Outputs(by_pick(logits), belief, advantage, value.squeeze(-1))

    def layers(self) -> Iterator[nn.Linear]:
        return (module for module in self.modules() if isinstance(module, nn.Linear))

    def to_bytes(self) -> bytes:
        """The weights file: each layer rounded to signed bytes, with one scale for each output."""
        parts = [TAG]
        for layer in self.layers():
            weight = layer.weight.detach().numpy()
            scale = np.abs(weight).max(1).clip(1e-8) / 127
            bias = np.zeros_like(scale) if layer.bias is None else layer.bias.detach().numpy()
            parts += [scale.tobytes(), bias.tobytes(), np.rint(weight.T / scale).astype(np.int8).tobytes()]
        return b"".join(parts)

    @torch.no_grad()
    def load_bytes(self, data: bytes) -> None:
        """Reads a weights file."""
        if not data.startswith(TAG):
            raise ValueError("this is not a weights file")
        at = len(TAG)
        for layer in self.layers():
            outputs, inputs = layer.weight.shape
            scale, bias = np.frombuffer(data, "<f4", 2 * outputs, at).reshape(2, outputs)
            rounded = np.frombuffer(data, np.int8, inputs * outputs, at + 8 * outputs).reshape(inputs, outputs)
            layer.weight.copy_(torch.tensor((rounded * scale).T))
            if layer.bias is not None:
                layer.bias.copy_(torch.tensor(bias))
            at += (8 + inputs) * outputs


def by_pick(head: Tensor) -> Tensor:
    """Joins the suits' outputs: each card's from its own suit, then each word's mean over suits."""
    cards, words = head.split([RANKS, head.shape[-1] - RANKS], -1)
    return torch.cat([*cards.unbind(0), words.sum(0) / SUITS], -1)
