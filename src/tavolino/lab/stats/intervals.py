"""Running sums over deals, and the 95% intervals that follow from them.

Every measure is a ratio of whole numbers, so the sums are exact in any order and any batches.
The games of a deal share their luck, so the deal is the unit: never the game.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tavolino.extras import needs

Z = 1.959964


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
        """Of the ratio x / y, by the delta method."""
        squares = self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2
        return squares / self.y**4


@dataclass
class Products:
    """Of each deal's counts in one match with its counts in another, for their covariance."""

    xx: int = 0
    xy: int = 0
    yx: int = 0
    yy: int = 0

    def add(self, one: tuple[int, int], other: tuple[int, int]) -> None:
        self.xx += one[0] * other[0]
        self.xy += one[0] * other[1]
        self.yx += one[1] * other[0]
        self.yy += one[1] * other[1]

    def numbers(self) -> list[int]:
        return [self.xx, self.xy, self.yx, self.yy]

    def __add__(self, other: "Products") -> "Products":
        return Products(*map(sum, zip(self.numbers(), other.numbers(), strict=True)))


def share(sums: Sums, z: float = Z) -> Estimate:
    """The Wilson interval, at the effective sample size of the deals."""
    if not sums.y:
        return Estimate(None, None, None)
    value = sums.x / sums.y
    deals = sums.y**2 / sums.yy
    # The design effect is 1 if every deal went wholly one way. About four pseudo-observations
    # shrink it towards that, so a short run of evenly split deals does not claim to be certain.
    design_effect = sums.variance() * deals / (value * (1 - value)) if 0 < value < 1 else 1.0
    return wilson(value, deals * (deals + Z**2) / (deals * design_effect + Z**2), z)


def wilson(value: float, trials: float, z: float = Z) -> Estimate:
    """A share with its interval, which is the 95% one unless `z` is given."""
    pull = z**2 / trials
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


ESTIMATORS = {"share": share, "gap": gap, "mean": mean}


def correlation(one: Sums, other: Sums, both: Products) -> float:
    """Of two ratios over shared deals, shrunk by the pseudo-observations so that it is never 1."""
    if not (one.y and other.y and (variances := one.variance() * other.variance())):
        return 0.0
    crossed = (both.xx * other.y - both.xy * other.x) * one.y
    crossed -= (both.yx * other.y - both.yy * other.x) * one.x
    deals = min(one.deals, other.deals)
    return crossed / (one.y * other.y) ** 2 / math.sqrt(variances) * deals / (deals + Z**2)


def difference(one: Estimate, other: Estimate, correlated: float) -> Estimate:
    """`one` less `other`, by Newcombe's square-and-add method for paired estimates."""
    if one.value is None or other.value is None:
        return Estimate(None, None, None)
    value = one.value - other.value
    if one.low is None or one.high is None or other.low is None or other.high is None:
        return Estimate(value, None, None)

    def reach(own: float, others: float) -> float:
        return math.sqrt(own**2 + others**2 - 2 * correlated * own * others)

    below = reach(one.value - one.low, other.high - other.value)
    above = reach(one.high - one.value, other.value - other.low)
    return Estimate(value, value - below, value + above)
