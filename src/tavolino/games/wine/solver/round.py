"""One round as a tree of the goblet's paths (W2 to W5), for many standings at once.

A strategy is an array `[path, column, standing]`. Columns POISONED and SAFE give the chance that
the path's last hand-over is chosen by someone who knows that goblet (the Sommelier chooses the
goblet too, so the serves add up to 1 over both columns). Column DRINK gives the chance that the
path's holder drinks.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from tavolino.games.wine.solver.standings import Array

DRINK = 2

Path = tuple[int, ...]
"""The places that have had the goblet after the Sommelier, who is place 0."""


@dataclass(frozen=True)
class Depth:
    """The paths of one length. The `fan` ways to extend one shorter path lie side by side."""

    rows: slice
    fan: int
    holders: NDArray[np.intp]
    givers: NDArray[np.intp]
    is_serve: bool

    @property
    def choice_axes(self) -> tuple[int, ...]:
        """The axes of a `grouped` hand-over that make up one decision."""
        return (1, 2) if self.is_serve else (1,)

    def grouped(self, array: Array) -> Array:
        return array.reshape(len(array) // self.fan, self.fan, *array.shape[1:])


@cache
def paths(living: int) -> dict[Path, int]:
    """Each path's row in a strategy."""
    guests = range(1, living)
    every = (path for length in guests for path in permutations(guests, length))
    return {path: row for row, path in enumerate(every)}


@cache
def depths(living: int) -> list[Depth]:
    found, start = [], 0
    for length in range(1, living):
        ends = np.array([(0, *path)[-2:] for path in paths(living) if len(path) == length])
        rows = slice(start, start + len(ends))
        found.append(Depth(rows, living - length, ends[:, 1], ends[:, 0], length == 1))
        start = rows.stop
    return found


def normalised(weights: Array, living: int) -> Array:
    """A strategy from one whose hand-overs are only in proportion."""
    strategy = weights.copy()
    for depth in depths(living):
        handed = depth.grouped(strategy[depth.rows])[:, :, :DRINK]
        handed /= handed.sum(depth.choice_axes, keepdims=True)
    return strategy


def reach(strategy: Array, living: int) -> Array:
    """`[path, goblet, standing]`: the chance that this goblet comes along this path."""
    arrivals, onward = [], np.ones((1, 2, strategy.shape[-1]))
    for depth in depths(living):
        here = strategy[depth.rows]
        arrivals.append(np.repeat(onward, depth.fan, axis=0) * here[:, :DRINK])
        onward = arrivals[-1] * (1 - here[:, DRINK:])
    return np.concatenate(arrivals)


def prospects(strategy: Array, payoffs: Array) -> tuple[Array, Array, Array]:
    """Everyone's share when all follow the strategy.

    Gives `[place, standing]` for the whole round, then `[path, goblet, place, standing]` as the
    goblet arrives, and the same once its holder has peeked.
    """
    arriving = np.empty((len(strategy), *payoffs.shape[1:]))
    peeking = np.empty_like(arriving)
    onward = payoffs[:1]
    for depth in reversed(depths(len(payoffs))):
        here = strategy[depth.rows]
        peeking[depth.rows] = onward
        arriving[depth.rows] = onward + here[:, DRINK:, None] * (payoffs[depth.holders] - onward)
        onward = depth.grouped(here[:, :DRINK, None] * arriving[depth.rows]).sum(1)
    return onward[0].sum(0), arriving, peeking


def best_replies(strategy: Array, payoffs: Array) -> Array:
    """`[place, standing]`: the most that each place can get while the others keep the strategy.

    Nobody holds the goblet twice with a choice, so the beliefs that a place should have do not
    depend on its own play, and one pass serves every place.
    """
    arrivals = reach(strategy, len(payoffs))
    onward = payoffs[:1]
    for depth in reversed(depths(len(payoffs))):
        here, each = strategy[depth.rows], np.arange(len(depth.holders))
        drinking = payoffs[depth.holders]
        gain = (drinking - onward)[each, :, depth.holders]
        drinks = np.repeat(here[:, DRINK:], len(payoffs), axis=1)
        drinks[each, depth.holders] = (arrivals[depth.rows] * gain).sum(1) > 0
        arriving = onward + drinks[:, None] * (drinking - onward)
        onward = depth.grouped(here[:, :DRINK, None] * arriving).sum(1)
        best = depth.grouped(arriving[each, :, depth.givers]).max(1)
        onward[np.arange(len(onward)), :, depth.givers[:: depth.fan]] = best
    shares: Array = onward[0].sum(0)
    shares[0] = onward[0, :, 0].max(0)
    return shares


def regret(strategy: Array, payoffs: Array) -> Array:
    """For each standing, the sum of what the places could gain by changing this round alone."""
    total: Array = (best_replies(strategy, payoffs) - prospects(strategy, payoffs)[0]).sum(0)
    return total
