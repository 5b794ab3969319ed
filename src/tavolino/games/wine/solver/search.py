"""The best play to be had at once: from the shipped tables, or else by looking ahead."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tavolino.games.wine.solver.anneal import anneal
from tavolino.games.wine.solver.round import paths, prospects
from tavolino.games.wine.solver.standings import Array, Standing, WineRules, payoffs, successors
from tavolino.games.wine.solver.strategies import SHIPPED_RULES, shipped

# With four or more living, a round has many equilibria, and the one foreseen is seldom the one
# that is later played: looking past the present round measured no better there, or worse.
ROUNDS_AHEAD = {3: 6}
STEPS, ATTEMPTS, TOLERANCE = 100, 2, 1e-3


class Advice(NamedTuple):
    """For some standings: a strategy, and the payoffs that it was worked out for."""

    strategy: Array
    payoffs: Array


def method(rules: WineRules) -> str:
    """Where the advice for these rules' opening comes from: `exact`, `table` or `search`."""
    if rules.players == 2:
        return "exact"
    drinks = zip(rules.opening[0], SHIPPED_RULES.opening[0], strict=True)
    return "table" if all(limit <= covered for limit, covered in drinks) else "search"


def is_known(standing: Standing) -> bool:
    """Under house rules too, once nobody is more than two drinks from either limit."""
    return standing in shipped(len(standing))


def advice(standings: Sequence[Standing]) -> Advice:
    return _look_ahead(standings, ROUNDS_AHEAD.get(len(standings[0]), 1))


@lru_cache(maxsize=512)
def advice_at(standing: Standing) -> Advice:
    """Kept, since a round asks several times. Callers must not change it."""
    return advice([standing])


def rough_shares(standing: Standing) -> Array:
    """A fit to solved games: each share is within about 0.03 of the equilibrium's."""
    lives, needs = np.array(standing, dtype=float).T
    strength: Array = lives**1.1 / needs**1.25
    return strength / float(strength.sum())


def _look_ahead(standings: Sequence[Standing], rounds: int) -> Advice:
    living = len(standings[0])
    table = shipped(living)
    unknown = {ahead for now in standings for ahead in successors(now) if ahead not in table}
    estimates = _estimates(unknown, rounds - 1)
    after = payoffs(standings, lambda s: estimates[s] if s in estimates else table.shares(s))
    known = np.array([standing in table for standing in standings])
    strategy = np.empty((len(paths(living)), 3, len(standings)))
    if known.any():
        strategy[..., known] = table.strategy([s for s in standings if s in table])
    if not known.all():
        found = anneal(after.compress(~known, axis=-1), STEPS, ATTEMPTS, TOLERANCE)
        strategy[..., ~known] = found.strategy
    return Advice(strategy, after)


def _estimates(standings: Iterable[Standing], rounds: int) -> dict[Standing, Array]:
    if not rounds:
        return {standing: rough_shares(standing) for standing in standings}
    estimates: dict[Standing, Array] = {}
    for _, alike in groupby(sorted(sorted(standings), key=len), key=len):
        batch = list(alike)
        estimates.update(zip(batch, prospects(*_look_ahead(batch, rounds))[0].T, strict=True))
    return estimates
