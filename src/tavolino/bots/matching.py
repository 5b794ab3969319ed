"""Which rung would give people an even game, from their results against bots."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tavolino.bots.ladder import EASY, TOP

# A rung is taken to win about 65 games in 100 against the one below.
_LOG_ODDS_A_RUNG = 0.6
# The prior's standard deviation, in rungs. It lets one game move the estimate by one at most.
_PRIOR_SPREAD = 1.75
_STRENGTHS = [step / 4 for step in range(-16, 53)]


class Result(NamedTuple):
    rungs: Sequence[int]  # of each bot
    people: int
    share: float  # of the win, for the people together


def even_rung(results: Sequence[Result]) -> int:
    """The posterior mean of the people's strength in a Bradley-Terry-Luce model.

    The prior is that they chose their first rivals well.
    """
    chosen = fmean(results[0].rungs)
    weights = [
        math.exp(-(((strength - chosen) / _PRIOR_SPREAD) ** 2) / 2)
        * math.prod(_likelihood(result, strength) for result in results)
        for strength in _STRENGTHS
    ]
    mean = fmean(_STRENGTHS, weights)
    return min(TOP, max(EASY, round(mean)))


def _likelihood(result: Result, strength: float) -> float:
    bots = sum(math.exp(_LOG_ODDS_A_RUNG * (rung - strength)) for rung in result.rungs)
    wins = result.people / (result.people + bots)
    return math.pow(wins, result.share) * math.pow(1 - wins, 1 - result.share)
