"""One step of learning: a policy gradient over every pick, judged by a critic that sees all the cards."""

from typing import NamedTuple

import numpy as np
import torch
from model import RANKS, SEATS, SLOTS, Network, in_16_bits
from selfplay import Steps, inputs, on_device
from torch import Tensor

# How far a return follows the real play before it trusts the critic.
TRACE = 0.8
# How much of the critic's error on the pick actually made reaches the policy. At 1 the gradient is unbiased.
CORRECTION = 0.5
# How much of a tried pick's worth comes from its playout. The critic's guess, which is steadier, gives the rest.
PLAYOUT_SHARE = 0.6
FLATTENING = 2
LEAST_LOG_CHANCE = -30
POLICY_WEIGHT = 20
CRITIC_WEIGHT = 1.5
TRIED_WEIGHT = 20
BELIEF_WEIGHT = 2.5
STYLE_WEIGHT = 0.5
SOLVED_WEIGHT = 1.5
# Batches are padded to a multiple of this, since PyTorch builds new kernels for every new size.
ROUND_TO = 128
NEVER = -1e4


class Losses(NamedTuple):
    total: Tensor
    critic: float
    belief: float
    entropy: float


def field(steps: Steps, name: str) -> Tensor:
    return on_device(steps[name])


def with_fifth_seat(steps: Steps, by_slot: Tensor) -> Tensor:
    """Adds a slot that gains what the others lose, or nothing at a smaller table."""
    is_seated = (field(steps, "seats") == SEATS).view(-1, *[1] * (by_slot.dim() - 1))
    return torch.cat([by_slot, -by_slot.sum(1, keepdim=True) * is_seated], 1)


def surprises(steps: Steps, value: Steps, picked: Steps, traces: Steps) -> Steps:
    """Each step's return less the critic's forecast for its pick (Retrace), by slot and in swings.

    Every later pick is replaced by its expectation under the policy, which removes the noise of sampling it.
    """
    seats = steps["seat_of_slot"].astype(np.int64)
    swing, last = steps["swing"][:, None], steps["last"]

    def utility_by_seat(forecast: Steps) -> Steps:
        by_seat: Steps = np.take_along_axis(forecast, seats.argsort(1), 1) * swing + steps["banked"]
        return by_seat

    errors = np.where(last[:, None], steps["utility"], np.roll(utility_by_seat(value), -1, 0)) - utility_by_seat(picked)
    later = np.flatnonzero(last)
    while len(later := later[~last[later - 1]]):
        errors[later - 1] += traces[later, None] * errors[later]
        later -= 1
    by_slot: Steps = np.take_along_axis(errors, seats, 1) / swing
    return by_slot


def belief_loss(steps: Steps, belief: Tensor) -> Tensor:
    """The cross-entropy of where each unseen card really is, among the places where it could be."""
    possible = field(steps, "possible")
    truth = on_device(steps["hidden"][..., : SLOTS * RANKS] > 0).unflatten(-1, (SLOTS, RANKS)).transpose(1, 2)
    log_chances = belief.masked_fill(~possible, NEVER).log_softmax(1)
    return -(log_chances * (truth & possible)).sum() / (20 * len(steps))


def lessons_of_playouts(
    steps: Steps, logits: Tensor, log_policy: Tensor, advantage: Tensor, temperature: float
) -> tuple[Tensor, Tensor]:
    """A gain that raises each logit by what its pick was worth when tried, and the critic's squared error about that.

    A flattened policy weighs the picks, so that one which the network has all but ruled out can come back.
    """
    log_policy = log_policy.detach()
    weights = (log_policy / FLATTENING).softmax(-1)
    tried = field(steps, "tried") / field(steps, "swing")[:, None]
    worth = advantage.detach().lerp(tried, PLAYOUT_SHARE) - temperature * log_policy.clamp(min=LEAST_LOG_CHANCE)

    def beside_the_others(values: Tensor) -> Tensor:
        return values - (weights * values).sum(-1, keepdim=True)

    error = (weights * beside_the_others(advantage - tried).square()).sum(-1)
    return (weights * beside_the_others(worth) * logits).sum(-1), error


def losses(network: Network, steps: Steps, temperature: float) -> Losses:
    with in_16_bits():
        outputs = network(*inputs(np.resize(steps, len(steps) + -len(steps) % ROUND_TO)))
    logits, belief, strangers, advantage, value = (output[: len(steps)] for output in outputs)
    advantage, value = with_fifth_seat(steps, advantage), with_fifth_seat(steps, value)
    pick = field(steps, "pick").long()[:, None]
    log_policy = logits.masked_fill(~field(steps, "offered"), NEVER).log_softmax(-1)
    policy = log_policy.exp()
    fixed = policy.detach()
    advantage = advantage - (advantage * fixed[:, None]).sum(-1, keepdim=True)
    picked = value + advantage.gather(-1, pick[:, None].expand(-1, SEATS, 1)).squeeze(-1)
    ratio = policy.gather(1, pick).squeeze(1) / field(steps, "chance")
    traces = TRACE * ratio.detach().clamp(max=1).numpy(force=True)
    surprise = on_device(surprises(steps, value.numpy(force=True), picked.numpy(force=True), traces)).float()

    critic = (picked - picked.detach() - surprise).square().mean() * SEATS / SLOTS
    entropy = -(policy * log_policy).sum(-1)
    correction = CORRECTION * ratio * surprise[:, 0] / (ratio.detach() / 2).clamp(min=1)
    own, lost = advantage[:, 0].detach(), field(steps, "thirds_lost")
    exact = -(policy * lost).sum(-1) / (3 * field(steps, "swing"))
    gain = torch.where((lost > 0).any(-1), exact, (policy * own).sum(-1) + correction) + temperature * entropy
    is_tried = field(steps, "is_tried")
    gain_of_tried, error_of_tried = lessons_of_playouts(steps, logits, log_policy, advantage[:, 0], temperature)
    gain = torch.where(is_tried, gain_of_tried, gain)
    beliefs = belief_loss(steps, belief)
    total = -POLICY_WEIGHT * gain.mean() + CRITIC_WEIGHT * critic + BELIEF_WEIGHT * beliefs
    total += TRIED_WEIGHT * (error_of_tried * is_tried).mean()
    # Unlike the gain, this still pulls where the network is sure and wrong. Unsolved steps add nothing to it.
    total -= SOLVED_WEIGHT * log_policy.masked_fill(lost > 0, NEVER).logsumexp(-1).mean()
    if network.stranger:
        is_stranger = on_device(steps["hidden"][:, 0, 1 - SLOTS :] < 0).float()
        total += STYLE_WEIGHT * torch.nn.functional.binary_cross_entropy_with_logits(strangers, is_stranger)
    return Losses(total, critic.item(), beliefs.item(), entropy.mean().item())
