"""Which level would give people an even game, from their results against bots."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tavolino.bots.ladder import EASY, TOP

# A level is taken to win about 65 games in 100 against the one below.
_LOG_ODDS_A_LEVEL = 0.6
# The prior's standard deviation, in levels.
_PRIOR_SPREAD = 2.2
# A step is advised once the estimate is this much of the way there, so advice does not flicker.
_ENOUGH = 0.75
_STRENGTHS = [step / 4 for step in range(-16, 53)]


class Result(NamedTuple):
    levels: Sequence[int]  # of each bot
    people: int
    share: float  # of the win, for the people together


def even_level_number(results: Sequence[Result]) -> int:
    """From the last game's level towards the people's strength, by at most a level for each game.

    That strength is the posterior mean in a Bradley-Terry-Luce model, whose prior is that they
    chose their first rivals well.
    """
    chosen = fmean(results[0].levels)
    weights = [
        math.exp(-(((strength - chosen) / _PRIOR_SPREAD) ** 2) / 2)
        * math.prod(_likelihood(result, strength) for result in results)
        for strength in _STRENGTHS
    ]
    last = round(fmean(results[-1].levels))
    gap = fmean(_STRENGTHS, weights) - last
    steps = min(len(results), int(abs(gap) + 1 - _ENOUGH))
    return min(TOP, max(EASY, last + (steps if gap > 0 else -steps)))


def _likelihood(result: Result, strength: float) -> float:
    bots = sum(math.exp(_LOG_ODDS_A_LEVEL * (level - strength)) for level in result.levels)
    wins = result.people / (result.people + bots)
    return math.pow(wins, result.share) * math.pow(1 - wins, 1 - result.share)
