"""Running sums over deals, and the 95% intervals that follow from them.

Every measure is a ratio of whole numbers, so the sums are exact in any order and any batches.
The games of a deal share their luck, so the deal is the unit: never the game.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tavolino.extras import needs

_Z = 1.959964


class Estimate(NamedTuple):
    """`value` is None if it never came up; `low` and `high` are None if nothing bounds it."""

    value: float | None
    low: float | None
    high: float | None


@dataclass
class Sums:
    """Of each deal's x out of y, over the deals with any y."""

    deals: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, x: int, y: int) -> None:
        if y:
            self.deals += 1
            self.x += x
            self.y += y
            self.xx += x * x
            self.xy += x * y
            self.yy += y * y

    def numbers(self) -> list[int]:
        return [self.deals, self.x, self.y, self.xx, self.xy, self.yy]

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*map(sum, zip(self.numbers(), other.numbers(), strict=True)))

    def variance(self) -> float:
        """Of the ratio x / y, from how far each deal strays from it."""
        strays = self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2
        return strays / self.y**4


Tally = dict[str, Sums]


def merged(tally: Tally, more: Tally) -> Tally:
    return tally | {key: tally.get(key, Sums()) + sums for key, sums in more.items()}


def share(sums: Sums) -> Estimate:
    """Wilson's interval, for the number of independent trials that the deals are worth."""
    if not sums.y:
        return Estimate(None, None, None)
    value = sums.x / sums.y
    deals = sums.y**2 / sums.yy
    # 1 if every deal went wholly one way. A few such deals are imagined, so that a short run
    # whose deals all split evenly does not claim to be certain.
    spread = sums.variance() * deals / (value * (1 - value)) if 0 < value < 1 else 1.0
    trials = deals * (deals + _Z**2) / (deals * spread + _Z**2)
    pull = _Z**2 / trials
    middle = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    low, high = max(middle - reach, 0.0), min(middle + reach, 1.0)
    return Estimate(value, min(low, value), max(high, value))


def gap(sums: Sums) -> Estimate:
    """A difference of two shares, which was counted as (1 + difference) / 2."""
    return Estimate(*[None if end is None else 2 * end - 1 for end in share(sums)])


def mean(sums: Sums) -> Estimate:
    """Student's interval, for something that cannot be negative."""
    if sums.deals < 2:
        return Estimate(sums.x / sums.y if sums.y else None, None, None)
    with needs("lab"):  # here, so that workers need not load it
        from scipy.special import stdtrit

    value, freedom = sums.x / sums.y, sums.deals - 1
    reach = float(stdtrit(freedom, 0.975)) * math.sqrt(sums.variance() * sums.deals / freedom)
    if sums.variance() == 0:  # the rule of three: so many deals can hide a difference of one
        reach = 3 / sums.y
    return Estimate(value, max(value - reach, 0.0), value + reach)
