"""People's strength as a level, from their results against bots, and the level for an even game.

It is a Bradley-Terry-Luce model: each seat wins in proportion to e to the power of its rating.
"""

import json
import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from tavolino.bots.ladder import EASY, TOP
from tavolino.specs import spec_of

_UNMEASURED = 0.6  # the rating of a level over the one below, in a game with no measured ladder
_PRIOR_SPREAD = 2.2  # in levels
_USUAL = 3.0  # the level that somebody is taken for, before any result
_FORGETTING = 0.97  # people improve, so each later game makes a result count this much less
# A step is advised once the estimate is this much of the way there, so advice does not flicker.
_ENOUGH = 0.75
_STRENGTHS = [step / 4 for step in range(-12, 49)]


class Result(NamedTuple):
    levels: Sequence[int]  # of each bot
    people: int
    share: float  # of the win, for the people together


class Strength(NamedTuple):
    """As levels: the posterior's mean, and the ends of its middle 80%."""

    level: float
    low: float
    high: float


def strengths(game: str, results: Iterable[Result], prior: float = _USUAL) -> Iterator[Strength]:
    """The estimate after each result."""
    priors = [-(((level - prior) / _PRIOR_SPREAD) ** 2) / 2 for level in _STRENGTHS]
    odds = [math.exp(rating(game, level)) for level in _STRENGTHS]
    evidence = [0.0] * len(_STRENGTHS)
    for levels, people, share in results:
        bots = sum(math.exp(rating(game, level)) for level in levels)
        evidence = [
            _FORGETTING * before
            + share * math.log(people * own)
            + (1 - share) * math.log(bots)
            - math.log(people * own + bots)
            for before, own in zip(evidence, odds, strict=True)
        ]
        yield _summary([math.exp(a + b) for a, b in zip(priors, evidence, strict=True)])


def even_level_number(game: str, results: Sequence[Result]) -> int:
    """From the last game's level towards the people's strength, by at most a level for each game.

    The prior is that they chose their first rivals well.
    """
    *_, strength = strengths(game, results, prior=fmean(results[0].levels))
    last = round(fmean(results[-1].levels))
    gap = strength.level - last
    steps = min(len(results), int(abs(gap) + 1 - _ENOUGH))
    # One loss against three bots says little, but whoever has won nothing should have the choice.
    if not any(result.share for result in results):
        gap, steps = -1, max(steps if gap < 0 else 0, 1)
    return min(TOP, max(EASY, last + (steps if gap > 0 else -steps)))


def rating(game: str, level: float) -> float:
    """Straight between the levels, and at the ladder's mean slope beyond its ends."""
    ratings = _ratings(game)
    nearest = min(max(level, EASY), TOP)
    below = min(int(nearest), TOP - 1)
    low, high = ratings[below - EASY : below - EASY + 2]
    slope = (ratings[-1] - ratings[0]) / (TOP - EASY)
    return low + (nearest - below) * (high - low) + (level - nearest) * slope


@cache
def _ratings(game: str) -> list[float]:
    # By its path, since importing a game's bots brings NumPy, which the static site's API lacks.
    file = spec_of(game).folder / "bots" / "ladder.json"
    if not file.is_file():
        return [_UNMEASURED * step for step in range(TOP)]
    return list(json.loads(file.read_bytes()))


def _summary(weights: list[float]) -> Strength:
    reached = list(accumulate(weights))
    low, high = (_STRENGTHS[bisect_right(reached, part * reached[-1])] for part in (0.1, 0.9))
    return Strength(fmean(_STRENGTHS, weights), low, high)
