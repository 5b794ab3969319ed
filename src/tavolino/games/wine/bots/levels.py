"""Each level as a strategy over standings, so that its exploitability can be found exactly."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tavolino.games.wine.solver.anneal import anneal
from tavolino.games.wine.solver.exploitability import Strategy
from tavolino.games.wine.solver.round import DRINK, depths, normalised, paths
from tavolino.games.wine.solver.search import ATTEMPTS, STEPS, advice, rough_shares
from tavolino.games.wine.solver.standings import POISONED, Array, Standing, payoffs

MEDIUM_SKILL = 0.6
"""How often `medium` thinks the round through; otherwise it falls back on a beginner's habits."""
MEDIUM_TOLERANCE = 0.01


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
            aim *= depth.fan**0.55 * prize / danger / aim.mean(0)
        weights[depth.rows, POISONED] *= aim
        # Drink more readily with lives to spare, and when behind.
        nerve = lives[holders] / lives.mean(0) * np.sqrt(needs[holders] / needs.mean(0))
        weights[depth.rows, DRINK] = nerve / (1 + nerve)
    return normalised(weights, len(lives))


def expert(standings: Sequence[Standing]) -> Array:
    return advice(standings).strategy


def improver(standings: Sequence[Standing]) -> Array:
    """Reads the goblet's path, but loosely, and only guesses what later rounds are worth."""
    after = payoffs(standings, rough_shares)
    thought = anneal(after, STEPS, ATTEMPTS, MEDIUM_TOLERANCE).strategy
    return MEDIUM_SKILL * thought + (1 - MEDIUM_SKILL) * beginner(standings)


STRATEGIES: dict[str, Strategy] = {
    "random": uniform,
    "easy": beginner,
    "medium": improver,
    "hard": expert,
}


@lru_cache(maxsize=1024)
def strategy_at(level: str, standing: Standing) -> Array:
    return STRATEGIES[level]([standing])
