"""Gives hidden units that never fire a fresh start. Long training leaves many, and no gradient reaches them."""

import torch
from model import Block, Network
from selfplay import Steps, as_batch, inputs
from torch import Tensor, nn

# A unit that is above zero for fewer inputs than this is started again.
DEAD_BELOW = 0.002
# The share of inputs for which a fresh unit is above zero.
FRESH_SHARE = 0.2


def revive_block(block: nn.Module, arguments: tuple[Tensor]) -> None:
    """Redraws the dead units' inputs and zeroes their outputs, so that the block's result hardly changes."""
    assert isinstance(block, Block)
    (stream,) = arguments
    dead = (block.sums(stream).flatten(0, 1) > 0).float().mean(0) < DEAD_BELOW
    fresh = Block().to(stream.device)
    block.own.weight[dead] = fresh.own.weight[dead]
    block.pooled.weight[dead] = fresh.pooled.weight[dead]
    block.pooled.bias[dead] -= block.sums(stream).flatten(0, 1).quantile(1 - FRESH_SHARE, 0)[dead]
    block.out.weight[:, dead] = 0


@torch.no_grad()
def revive(network: Network, steps: Steps) -> None:
    """Revives the units of the trunk and the critic that are dead over `steps`."""
    hooks = [block.register_forward_pre_hook(revive_block) for block in (*network.trunk.blocks, *network.critic)]
    network(*inputs(as_batch(steps)))
    for hook in hooks:
        hook.remove()
