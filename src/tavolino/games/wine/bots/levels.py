"""Each level up to `hard` as a strategy over standings, whose exploitability is exact."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from tavolino.bots.ladder import EASY, HARD, MEDIUM, RANDOM
from tavolino.games.wine.solver.anneal import anneal
from tavolino.games.wine.solver.exploitability import Strategy
from tavolino.games.wine.solver.round import DRINK, depths, normalised, paths
from tavolino.games.wine.solver.search import ATTEMPTS, STEPS, advice, rough_shares
from tavolino.games.wine.solver.standings import POISONED, Array, Standing, payoffs

SKILLS = {2: 0.15, 3: 0.3, 4: 0.45, MEDIUM: 0.6, 6: 0.8}
"""How often a level thinks the round through; otherwise it falls back on a beginner's habits."""
THOUGHT_TOLERANCE = 0.01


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


def improver(skill: float, standings: Sequence[Standing]) -> Array:
    """Reads the goblet's path, but loosely, and only guesses what later rounds are worth."""
    after = payoffs(standings, rough_shares)
    thought = anneal(after, STEPS, ATTEMPTS, THOUGHT_TOLERANCE).strategy
    return skill * thought + (1 - skill) * beginner(standings)


STRATEGIES: dict[int, Strategy] = {
    RANDOM: uniform,
    EASY: beginner,
    **{level: partial(improver, skill) for level, skill in SKILLS.items()},
    HARD: expert,
}


@lru_cache(maxsize=1024)
def strategy_at(level: int, standing: Standing) -> Array:
    return STRATEGIES[level]([standing])
