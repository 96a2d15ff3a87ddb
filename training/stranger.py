"""Teaches the stranger to play as the teacher in `src/training/selfplay/teacher.rs` does."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from learner import NEVER
from model import PICKS_PER_SUIT, Network, Trunk, by_pick, in_16_bits
from pytorch_optimizer import SOAP
from selfplay import Server, Steps, as_batch, inputs
from torch import Tensor
from tqdm import tqdm

DEALS_A_REQUEST = 100
BATCH = 1024
EPOCHS = 4
RATE = 3e-3


def surprise(stranger: Trunk, steps: Steps) -> Tensor:
    """The cross-entropy of the teacher's cards."""
    batch = as_batch(steps)
    with in_16_bits():
        _, head = stranger(*inputs(batch)[:2])
    logits = by_pick(head[:, :PICKS_PER_SUIT]).masked_fill(~batch["offered"], NEVER)
    return torch.nn.functional.cross_entropy(logits.T, batch["pick"].long())


def teach_stranger(network: Network, game: str, deals: int, seed: int) -> None:
    """Starts the stranger from the trunk, and fits it to the teacher's choices in so many deals."""
    stranger, weights = network.stranger, network.to_bytes()
    assert stranger
    stranger.load_state_dict(network.trunk.state_dict(), strict=False)

    def played(request: int) -> Steps:
        return Server(game, "teacher").play(weights, seed << 48 | request, 0, deals=DEALS_A_REQUEST).steps

    requests = deals // DEALS_A_REQUEST + 1
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        held_out, *rest = tqdm(pool.map(played, range(requests)), "the teacher plays", requests, mininterval=5)
    steps, rng = np.concatenate(rest), np.random.default_rng(seed)
    order = np.concatenate([rng.permutation(len(steps)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    optimiser = SOAP(stranger.parameters(), weight_decay=0.1)
    before = surprise(stranger, held_out).item()
    for done, batch in enumerate(tqdm(batches, desc="the stranger learns", mininterval=5)):
        for group in optimiser.param_groups:
            group["lr"] = RATE * (1 - done / len(batches))
        optimiser.zero_grad()
        surprise(stranger, steps[batch]).backward()
        optimiser.step()
    optimiser.zero_grad()
    print(f"The stranger's cross-entropy on unseen deals fell from {before:.3f} to {surprise(stranger, held_out):.3f}.")
