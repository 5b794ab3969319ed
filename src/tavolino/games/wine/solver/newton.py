"""One Newton step towards a round's equilibrium under a logarithmic barrier.

With a barrier `b`, every choice is made with a chance `x > 0` such that `worth + b / x` is the
same for all choices of a decision. As `b` falls to 0 this becomes a sequential equilibrium: even
a path that nobody takes has a belief, and a best reply to it.

The unknowns are log-odds, shaped like a strategy. A subtree feels the rest of the round only
through its first holder's belief, so the linear system is eliminated from the leaves up, in time
proportional to the tree. Each change is carried as three terms, on axis 1.
"""

from typing import NamedTuple

import numpy as np

from tavolino.games.wine.solver.round import DRINK, Depth, depths, normalised
from tavolino.games.wine.solver.standings import POISONED, SAFE, Array

# The change for each unit of the belief's log-odds, the change that mends today's error, and the
# change for each unit of the barrier's logarithm.
BELIEF, ERROR, BARRIER = 0, 1, 2


class NewtonStep(NamedTuple):
    correction: Array
    drift: Array
    """How the solution moves as the barrier's logarithm rises."""
    worst: Array
    """For each standing, the most that any one decision gives away before the step."""


def strategy_of(odds: Array, living: int) -> Array:
    weights = np.exp(odds)
    weights[:, DRINK] /= 1 + weights[:, DRINK]
    return normalised(weights, living)


def newton_step(odds: Array, payoffs: Array, barrier: Array, damping: Array) -> NewtonStep:
    """`barrier` is shaped like `odds`; `damping`, for each standing, shortens the step."""
    tree, strategy = depths(len(payoffs)), strategy_of(odds, len(payoffs))
    beliefs = _beliefs(strategy, tree)
    worst = np.zeros(odds.shape[-1])
    shares, changes = payoffs[:1], np.zeros((1, 3, *payoffs.shape[1:]))
    steps = []
    for depth, belief in zip(reversed(tree), reversed(beliefs), strict=True):
        rows, each = depth.rows, np.arange(len(depth.holders))
        drinks = strategy[rows, DRINK]
        swing = payoffs[depth.holders] - shares
        own = np.broadcast_to(changes, (len(each), *changes.shape[1:]))[each, :, :, depth.holders]
        drink_step, loss = _decide(
            odds[rows, DRINK], belief, swing[each, :, depth.holders], own,
            barrier[rows, DRINK], damping,
        )  # fmt: skip
        worst = np.maximum(worst, loss)
        shares = shares + drinks[:, None, None] * swing
        more_drinks = drink_step * (drinks * (1 - drinks))[:, None]
        changes = (1 - drinks)[:, None, None, None] * changes
        changes += more_drinks[:, :, None, None] * swing[:, None]

        hand_step = np.zeros((len(each), 3, 2, len(worst)))
        if depth.fan > 1 or depth.is_serve:
            handed = depth.grouped(strategy[rows, :DRINK])
            step, loss = _hand_over(
                depth, handed, depth.grouped(shares[each, :, depth.givers]),
                depth.grouped(changes[each, :, :, depth.givers]),
                depth.grouped(barrier[rows, :DRINK]), damping,
            )  # fmt: skip
            worst = np.maximum(worst, loss)
            shares, changes = _gather(handed, step, depth.grouped(shares), depth.grouped(changes))
            hand_step = step.reshape(hand_step.shape)
        steps.append(np.concatenate([hand_step, drink_step[:, :, None]], axis=2))
    correction, drift = _substitute(tree, steps[::-1]).swapaxes(0, 1)
    return NewtonStep(correction, drift, worst)


def _beliefs(strategy: Array, tree: list[Depth]) -> list[Array]:
    """For each path, the chance that the goblet is poisoned."""
    found, odds = [], np.ones((1, strategy.shape[-1]))
    for depth in tree:
        here = strategy[depth.rows]
        odds = np.repeat(odds, depth.fan, axis=0) * here[:, POISONED] / here[:, SAFE]
        found.append(odds / (1 + odds))
    return found


def _decide(
    odds: Array, belief: Array, gains: Array, peek_changes: Array, barrier: Array, damping: Array
) -> tuple[Array, Array]:
    """Linearise `gain from drinking = 2 b sinh(odds)`. Gives the step, and the present loss."""
    gain = belief * gains[:, POISONED] + (1 - belief) * gains[:, SAFE]
    ratio = np.exp(odds)
    pull = barrier * (ratio - 1 / ratio)
    by_belief = belief * (1 - belief) * (gains[:, POISONED] - gains[:, SAFE])
    step = np.stack([by_belief, gain - pull, -pull], axis=1)
    step -= belief[:, None] * peek_changes[:, :, POISONED]
    step -= (1 - belief)[:, None] * peek_changes[:, :, SAFE]
    step /= (barrier * (ratio + 1 / ratio) + damping)[:, None]
    return step, (np.maximum(gain, 0) - gain * ratio / (1 + ratio)).max(0)


def _hand_over(
    depth: Depth, handed: Array, worth: Array, changes: Array, barrier: Array, damping: Array
) -> tuple[Array, Array]:
    """Linearise `worth + b / x = level`, on axes `[giver, target, (term,) goblet, standing]`."""
    surplus = worth - (handed * worth).sum(depth.choice_axes, keepdims=True)
    pull = barrier / handed - barrier.sum(depth.choice_axes, keepdims=True)
    # The two goblets meet in the target's belief, which makes a 2×2 system for each target.
    stiff_p, stiff_s = np.moveaxis(barrier / handed + damping, 2, 0)
    slope_p, slope_s = np.moveaxis(changes[:, :, BELIEF], 2, 0)
    determinant = stiff_p * stiff_s + stiff_p * slope_s - slope_p * stiff_s
    by_p = (np.stack([stiff_s + slope_s, slope_s], axis=2) / determinant[:, :, None])[:, :, None]
    by_s = (np.stack([-slope_p, stiff_p - slope_p], axis=2) / determinant[:, :, None])[:, :, None]
    forces = changes[:, :, ERROR:] + np.stack([surplus + pull, pull], axis=2)
    step = np.empty_like(changes)
    step[:, :, ERROR:] = by_p * forces[:, :, :, :1] + by_s * forces[:, :, :, 1:]
    # Written out, because through the inverse its two huge terms would have to cancel.
    step[:, :, BELIEF, POISONED] = slope_p * stiff_s / determinant
    step[:, :, BELIEF, SAFE] = slope_s * stiff_p / determinant

    # Then move the levels so that each decision's chances still add up to 1.
    def total(change: Array) -> Array:
        summed: Array = (handed[:, :, None] * change).sum(1, keepdims=True)
        return summed

    if depth.is_serve:
        by_level = by_p + by_s
        step -= by_level * (total(step).sum(3) / total(by_level).sum(3))[:, :, :, None]
    else:
        excess, p, s = total(step), total(by_p), total(by_s)
        step -= (by_p * _cross(excess, s) + by_s * _cross(p, excess)) / _cross(p, s)
    return step, surplus.max((0, 1, 2))


def _cross(first: Array, second: Array) -> Array:
    return first[..., :1, :] * second[..., 1:, :] - first[..., 1:, :] * second[..., :1, :]


def _gather(handed: Array, step: Array, shares: Array, changes: Array) -> tuple[Array, Array]:
    """Everyone's share before a hand-over, and how it changes, from those after each target."""
    belief_step = step[:, :, :, POISONED] - step[:, :, :, SAFE]
    belief_step[:, :, BELIEF] += 1
    mean = np.einsum("nfgb,nfgpb->ngpb", handed, shares)
    over_targets = "nftgb,nfgpb->ntgpb"
    weights = handed[:, :, None]
    gathered = np.einsum(over_targets, weights * step, shares - mean[:, None])
    gathered += np.einsum(over_targets, weights * belief_step[:, :, :, None], changes[:, :, BELIEF])
    gathered[:, ERROR:] += np.einsum("nfgb,nftgpb->ntgpb", handed, changes[:, :, ERROR:])
    return mean, gathered


def _substitute(tree: list[Depth], steps: list[Array]) -> Array:
    """Carry the change of belief down from the serve, where there is none."""
    found, belief_step = [], np.zeros((1, 2, steps[0].shape[-1]))
    for depth, step in zip(tree, steps, strict=True):
        belief_step = np.repeat(belief_step, depth.fan, axis=0)
        change = step[:, ERROR:].copy()
        change[:, :, :DRINK] += step[:, :ERROR, :DRINK] * belief_step[:, :, None]
        belief_step += change[:, :, POISONED] - change[:, :, SAFE]
        change[:, :, DRINK] += step[:, :ERROR, DRINK] * belief_step
        found.append(change)
    return np.concatenate(found)
