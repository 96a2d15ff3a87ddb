"""One step of learning: a policy gradient over every pick, judged by a critic that sees all the cards."""

from typing import NamedTuple

import numpy as np
import torch
from model import DEVICE, PICKS, SEATS, SLOTS, Network, in_16_bits
from selfplay import Batch, Steps, as_batch, inputs, on_device
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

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
NEVER = -1e4


class Losses(NamedTuple):
    total: Tensor
    critic: Tensor
    belief: Tensor
    entropy: Tensor


class Forecast(NamedTuple):
    """What the network makes of a batch. Slots include the fifth."""

    logits: Tensor  # pick, step
    log_policy: Tensor  # pick, step
    advantage: Tensor  # pick, step; for the seat on turn
    value: Tensor  # slot, step
    picked: Tensor  # slot, step; the value after the pick that was made
    ratio: Tensor  # step; the policy's chance for that pick, over the chance that it had
    belief_loss: Tensor  # step
    style_loss: Tensor  # step


def with_fifth_seat(batch: Batch, by_slot: Tensor) -> Tensor:
    """Adds a slot that gains what the others lose, or nothing at a smaller table."""
    return torch.cat([by_slot, -by_slot.sum(0, keepdim=True) * (batch["seats"] == SEATS)])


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
    # The last step has no next one to learn from, unless it ends its deal.
    errors[-1] *= last[-1]
    last = np.append(last[:-1], True)
    later = np.flatnonzero(last)
    while len(later := later[~last[later - 1]]):
        errors[later - 1] += traces[later, None] * errors[later]
        later -= 1
    by_slot: Steps = np.take_along_axis(errors, seats, 1) / swing
    return by_slot


def belief_loss(batch: Batch, belief: Tensor) -> Tensor:
    """The cross-entropy of where each unseen card really is, among the places where it could be."""
    log_chances = belief.masked_fill(~batch["possible"], NEVER).log_softmax(0)
    return -(log_chances * (batch["held"] & batch["possible"])).sum((0, 1, 2)) / 20


def lessons_of_playouts(batch: Batch, seen: Forecast, temperature: Tensor) -> tuple[Tensor, Tensor]:
    """A gain that raises each logit by what its pick was worth when tried, and the critic's squared error about that.

    A flattened policy weighs the picks, so that one which the network has all but ruled out can come back.
    """
    log_policy, advantage = seen.log_policy.detach(), seen.advantage
    weights = (log_policy / FLATTENING).softmax(0)
    tried = batch["tried"] / batch["swing"]
    worth = advantage.detach().lerp(tried, PLAYOUT_SHARE) - temperature * log_policy.clamp(min=LEAST_LOG_CHANCE)

    def beside_the_others(values: Tensor) -> Tensor:
        return values - (weights * values).sum(0, keepdim=True)

    error = (weights * beside_the_others(advantage - tried).square()).sum(0)
    return (weights * beside_the_others(worth) * seen.logits).sum(0), error


@torch.compile(dynamic=False)
def forecast(network: Network, batch: Batch) -> Forecast:
    with in_16_bits():
        logits, belief, strangers, advantage, value = network(*inputs(batch))
    log_policy = logits.masked_fill(~batch["offered"], NEVER).log_softmax(0)
    policy = log_policy.exp()
    made = torch.arange(PICKS, device=DEVICE)[:, None] == batch["pick"]
    picked = value + (advantage * (made.float() - policy.detach())).sum(1)
    own = advantage[0] - (advantage[0] * policy.detach()).sum(0, keepdim=True)
    ratio = (policy * made).sum(0) / batch["chance"]
    style = binary_cross_entropy_with_logits(strangers, batch["is_stranger"].float(), reduction="none").mean(0)
    value, picked = with_fifth_seat(batch, value), with_fifth_seat(batch, picked)
    style_loss = style * bool(network.stranger)
    return Forecast(logits, log_policy, own, value, picked, ratio, belief_loss(batch, belief), style_loss)


@torch.compile(dynamic=False)
def judged(batch: Batch, seen: Forecast, surprise: Tensor, temperature: Tensor) -> Losses:
    """Each step's losses."""
    policy, ratio, lost = seen.log_policy.exp(), seen.ratio, batch["thirds_lost"]
    critic = (seen.picked - seen.picked.detach() - surprise).square().sum(0) / SLOTS
    entropy = -(policy * seen.log_policy).sum(0)
    correction = CORRECTION * ratio * surprise[0] / (ratio.detach() / 2).clamp(min=1)
    exact = -(policy * lost).sum(0) / (3 * batch["swing"])
    guessed = (policy * seen.advantage.detach()).sum(0) + correction
    gain = torch.where((lost > 0).any(0), exact, guessed) + temperature * entropy
    gain_of_tried, error_of_tried = lessons_of_playouts(batch, seen, temperature)
    gain = torch.where(batch["is_tried"], gain_of_tried, gain)
    total = -POLICY_WEIGHT * gain + CRITIC_WEIGHT * critic + TRIED_WEIGHT * error_of_tried * batch["is_tried"]
    total += BELIEF_WEIGHT * seen.belief_loss + STYLE_WEIGHT * seen.style_loss
    # Unlike the gain, this still pulls where the network is sure and wrong. Unsolved steps add nothing to it.
    total -= SOLVED_WEIGHT * seen.log_policy.masked_fill(lost > 0, NEVER).logsumexp(0)
    return Losses(total, critic, seen.belief_loss, entropy)


def losses(network: Network, steps: Steps, temperature: float) -> Losses:
    """The mean losses over `steps`. The last of them may be part of a deal that is cut short."""
    batch = as_batch(steps)
    seen = forecast(network, batch)
    value, picked, ratio = (part.numpy(force=True).T for part in (seen.value, seen.picked, seen.ratio))
    surprise = on_device(surprises(steps, value, picked, TRACE * ratio.clip(max=1)).T).float()
    return Losses(*(part.mean() for part in judged(batch, seen, surprise, torch.tensor(temperature, device=DEVICE))))
