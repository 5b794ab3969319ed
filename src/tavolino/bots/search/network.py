"""A very small neural network that judges positions: sparse inputs and sixteen hidden units.

It uses only arithmetic that is rounded alike everywhere, which rules out `math.exp` and `sum`.
"""

from typing import Final

from mypy_extensions import i64

UNITS: Final = 16


class Features:
    """Whatever a position is described to: a network in play, or a table of data in tuning."""

    def add(self, feature: i64, amount: float = 1.0) -> None:
        raise NotImplementedError


class FeatureRecorder(Features):
    def __init__(self, features: int) -> None:
        self.amounts = [0.0] * features

    def add(self, feature: i64, amount: float = 1.0) -> None:
        self.amounts[feature] += amount


class _Octet:
    """Eight units. Compiled, fields are bare numbers, where a list would box every sum."""

    def __init__(self, numbers: list[float]) -> None:
        self.a, self.b, self.c, self.d = numbers[0], numbers[1], numbers[2], numbers[3]
        self.e, self.f, self.g, self.h = numbers[4], numbers[5], numbers[6], numbers[7]

    def add(self, weights: "_Octet", amount: float) -> None:
        self.a += weights.a * amount
        self.b += weights.b * amount
        self.c += weights.c * amount
        self.d += weights.d * amount
        self.e += weights.e * amount
        self.f += weights.f * amount
        self.g += weights.g * amount
        self.h += weights.h * amount

    def fire(self, weights: "_Octet") -> float:
        """The weighted sum of the units above zero. It leaves them all at zero."""
        total = max(self.a, 0.0) * weights.a + max(self.b, 0.0) * weights.b
        total += max(self.c, 0.0) * weights.c + max(self.d, 0.0) * weights.d
        total += max(self.e, 0.0) * weights.e + max(self.f, 0.0) * weights.f
        total += max(self.g, 0.0) * weights.g + max(self.h, 0.0) * weights.h
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0
        return total


class Weights:
    """A row for each feature, and then one for the output. Searches share it."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.low = [_Octet(row[:8]) for row in rows]
        self.high = [_Octet(row[8:]) for row in rows]


class Network(Features):
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.low = _Octet([0.0] * 8)
        self.high = _Octet([0.0] * 8)

    def add(self, feature: i64, amount: float = 1.0) -> None:
        self.low.add(self.weights.low[feature], amount)
        self.high.add(self.weights.high[feature], amount)

    def odds(self) -> float:
        """The verdict on all that was added since the last one."""
        return exp(self.low.fire(self.weights.low[-1]) + self.high.fire(self.weights.high[-1]))


def exp(power: float) -> float:
    """Near enough to `math.exp`, and the same on every machine."""
    grown = 1.0 + max(-200.0, min(200.0, power)) / 4096.0
    for _ in range(i64(12)):
        grown *= grown
    return grown
