"""Find each round's equilibrium by lowering the barrier under damped Newton steps."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tavolino.games.wine.solver.newton import newton_step, strategy_of
from tavolino.games.wine.solver.round import DRINK, normalised, paths, regret
from tavolino.games.wine.solver.standings import Array

NEAR_ENOUGH = 1e-6
"""No second attempt below this: near 1e-8 the elimination runs out of digits."""
WARM = 0.3
LONGEST_STEP = 2.5
# How much a loss on a path that nobody takes counts against one on the way of play.
OFF_PATH_WEIGHT = 0.01


class Annealed(NamedTuple):
    strategy: Array
    worst: Array
    """For each standing, the most that one decision gives away, on any path."""


def anneal(
    payoffs: Array,
    steps: int = 250,
    attempts: int = 30,
    tolerance: float = NEAR_ENOUGH,
    advance: Callable[[int], None] = lambda rounds: None,
) -> Annealed:
    """Solve a batch of rounds. One that never settles gets the best strategy that was seen."""
    living, count = len(payoffs), payoffs.shape[-1]
    best = _Best(payoffs)
    for attempt in range(attempts):
        rng = np.random.default_rng(attempt)
        # An uneven barrier leads down another way, round whatever stopped the last attempt.
        shape = (len(paths(living)), 3, 1)
        lean = np.exp(rng.uniform(-2, 0, shape)) if attempt else np.ones(shape)
        with np.errstate(all="ignore"):
            _descend(best, lean, rng.random(steps), tolerance, advance)
    advance(count - int((best.worst <= tolerance).sum()))
    return Annealed(best.strategy, best.worst)


def several_equilibria(payoffs: Array, tries: int, steps: int, tolerance: float) -> Array:
    """For one round, side by side: where each of some very uneven barriers settles, if it does."""
    best, rng = _Best(payoffs.repeat(tries, axis=-1)), np.random.default_rng(0)
    lean = np.exp(rng.uniform(-4, 0, best.strategy.shape))
    lean[..., 0] = 1
    with np.errstate(all="ignore"):
        _descend(best, lean, rng.random(steps), tolerance, lambda rounds: None)
    return best.strategy.compress(best.worst <= tolerance, axis=-1)


class _Best:
    def __init__(self, payoffs: Array) -> None:
        self.payoffs = payoffs
        even_odds = np.zeros((len(paths(len(payoffs))), 3, payoffs.shape[-1]))
        self.strategy = strategy_of(even_odds, len(payoffs))
        self.worst = np.full(payoffs.shape[-1], np.inf)
        self.score = self.worst.copy()

    def offer(self, columns: np.ndarray, strategy: Array, worst: Array, settled: bool) -> None:
        score = regret(strategy, self.payoffs[..., columns]) + OFF_PATH_WEIGHT * worst
        better = np.isfinite(score) if settled else score < self.score[columns]
        self.strategy[..., columns[better]] = strategy[..., better]
        self.worst[columns[better]] = worst[better]
        self.score[columns[better]] = score[better]


def _descend(
    best: _Best, lean: Array, jitters: Array, tolerance: float, advance: Callable[[int], None]
) -> None:
    living = len(best.payoffs)
    columns = np.flatnonzero(best.worst > max(tolerance, NEAR_ENOUGH))
    odds = np.zeros((len(lean), 3, len(columns)))
    barrier = np.full(len(columns), WARM)
    damping = np.zeros(len(columns))
    for left, jitter in zip(range(len(jitters), 0, -1), jitters, strict=True):
        if not len(columns):
            return
        payoffs = best.payoffs.take(columns, axis=-1)
        leaning = lean if lean.shape[-1] == 1 else lean.take(columns, axis=-1)
        correction, drift, worst = newton_step(odds, payoffs, leaning * barrier, damping * barrier)
        settled = worst <= tolerance
        if settled.any():
            limit = _without_barrier(*(a[..., settled] for a in (odds, correction, drift, payoffs)))
            best.offer(columns[settled], limit, worst[settled], settled=True)
            advance(int(settled.sum()))
        if left <= len(jitters) * 0.6 and left % 4 == 1:
            strategy = strategy_of(odds[..., ~settled], living)
            best.offer(columns[~settled], strategy, worst[~settled], settled=False)

        short = np.abs(correction).max((0, 1)) < LONGEST_STEP
        close = short & (worst < 2 * living * barrier)
        cooling = np.where(close, np.clip(1 / np.abs(drift).max((0, 1)), 0.2, 0.8), 0)
        move = np.nan_to_num(correction - cooling * drift).clip(-LONGEST_STEP, LONGEST_STEP)
        odds = _centred(odds + move, living)
        # Where the way folds back, damping lets the strategy slide to another; the jitter keeps
        # that from becoming a cycle.
        damping = np.where(short, damping / 3, np.maximum(damping * (1 + 7 * jitter), 0.3))
        barrier = barrier * np.exp(-cooling)
        columns, odds, barrier, damping = (
            a.compress(~settled, axis=-1) for a in (columns, odds, barrier, damping)
        )


def _centred(odds: Array, living: int) -> Array:
    centred = odds.clip(-30, 30)
    centred[:, :DRINK] = np.log(strategy_of(centred, living)[:, :DRINK])
    return centred


def _without_barrier(odds: Array, correction: Array, drift: Array, payoffs: Array) -> Array:
    """Follow the tangent to a barrier of 0, wherever that is an improvement."""
    living = len(payoffs)
    strategy = strategy_of(odds, living)
    slope = strategy.copy()
    slope[:, DRINK] *= 1 - strategy[:, DRINK]
    limit = normalised((strategy + slope * (correction - drift)).clip(0, 1), living)
    return np.where(regret(limit, payoffs) < regret(strategy, payoffs), limit, strategy)
