"""Each level as a strategy over standings, so that its exploitability can be found exactly."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tavolino.solvers.wine.exploitability import Strategy
from tavolino.solvers.wine.round import DRINK, depths, normalised, paths
from tavolino.solvers.wine.search import advice
from tavolino.solvers.wine.standings import POISONED, Array, Standing

MEDIUM_SKILL = 0.6
"""How often `medium` decides as `hard` would; otherwise it falls back on a beginner's habits."""


def uniform(standings: Sequence[Standing]) -> Array:
    living = len(standings[0])
    weights = np.ones((len(paths(living)), 3, len(standings)))
    weights[:, DRINK] = 0.5
    return normalised(weights, living)


def beginner(standings: Sequence[Standing]) -> Array:
    """Rules of thumb that look at the scores and never ask what the goblet's path gives away."""
    lives, needs = np.array(standings, dtype=float).T
    weights = uniform(standings)
    for depth in depths(len(lives)):
        holders = depth.holders
        # Poison goes rather to whoever is close to winning.
        aim = needs[holders] ** -0.3
        if depth.is_serve:
            # Serve more of it at a big table, and when a safe drink would decide more than it.
            prize = 1 / needs[holders] + 1 / needs[0]
            danger = 1 / lives[holders] + 1 / lives[0]
            aim *= depth.fan**0.7 * prize / danger / aim.mean(0)
        weights[depth.rows, POISONED] *= aim
        # Drink more readily with lives to spare, when behind, and with few left to pass it to.
        nerve = lives[holders] / lives.mean(0) * needs[holders] / needs.mean(0) / depth.fan
        weights[depth.rows, DRINK] = 1 / (1 + nerve**-0.5)
    return normalised(weights, len(lives))


def expert(standings: Sequence[Standing]) -> Array:
    return advice(standings).strategy


def improver(standings: Sequence[Standing]) -> Array:
    return MEDIUM_SKILL * expert(standings) + (1 - MEDIUM_SKILL) * beginner(standings)


STRATEGIES: dict[str, Strategy] = {
    "random": uniform,
    "easy": beginner,
    "medium": improver,
    "hard": expert,
}


@lru_cache(maxsize=1024)
def strategy_at(level: str, standing: Standing) -> Array:
    return STRATEGIES[level]([standing])
