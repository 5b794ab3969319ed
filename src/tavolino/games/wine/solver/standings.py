"""The scores between two rounds, and where each drink leads (W6 to W8)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

POISONED, SAFE = 0, 1
GOBLETS = ("poisoned", "safe")

Standing = tuple[tuple[int, int], ...]
"""For each place (the living players, clockwise from the Sommelier), how many more poisoned
drinks put that player out and how many more safe ones win. Counting down makes a standing mean
the same under every house rule."""


class WineRules(NamedTuple):
    players: int
    poison_limit: int = 2
    safe_limit: int = 2

    @property
    def opening(self) -> Standing:
        return ((self.poison_limit, self.safe_limit),) * self.players

    def flipped(self, scores: Sequence[tuple[int, int]]) -> Standing:
        """Drinks had, as the game counts them, into drinks to go; or the other way."""
        return tuple((self.poison_limit - bad, self.safe_limit - good) for bad, good in scores)

    def rounds(self, living: int) -> int:
        """How many standings with this many living players can arise."""
        scores = self.poison_limit * self.safe_limit
        if living < self.players:
            return int(scores**living)
        return int((scores - 1) * scores ** (living - 1) + 1)

    @property
    def total_rounds(self) -> int:
        return sum(self.rounds(living) for living in range(2, self.players + 1))

    def can_arise(self, standing: Standing) -> bool:
        """Until someone is out, every Sommelier but the first has had a drink."""
        opening = self.opening
        return len(standing) < self.players or standing[0] != opening[0] or standing == opening

    def standings(self, living: int) -> list[Standing]:
        scores = product(range(1, self.poison_limit + 1), range(1, self.safe_limit + 1))
        return list(filter(self.can_arise, product(scores, repeat=living)))

    def layers(self) -> Iterator[list[Standing]]:
        """Every standing, in groups that each lead only to earlier groups."""
        for living in range(2, self.players + 1):
            for _, layer in groupby(sorted(self.standings(living), key=_drinks), key=_drinks):
                yield list(layer)


def _drinks(standing: Standing) -> int:
    return sum(lives + needs for lives, needs in standing)


def after_drink(standing: Standing, drinker: int, goblet: int) -> tuple[Standing, list[int]]:
    """The next standing, and the place that each of its players had. One alone has won."""
    places = [*range(drinker, len(standing)), *range(drinker)]
    others = standing[drinker + 1 :] + standing[:drinker]
    lives, needs = standing[drinker]
    if goblet == POISONED:
        return (others, places[1:]) if lives == 1 else (((lives - 1, needs), *others), places)
    return (((lives, 0),), [drinker]) if needs == 1 else (((lives, needs - 1), *others), places)


def successors(standing: Standing) -> list[Standing]:
    """The standings that the next round can start from."""
    reached = (after_drink(standing, d, g)[0] for d in range(len(standing)) for g in (0, 1))
    return [following for following in reached if len(following) > 1]


def payoffs(standings: Sequence[Standing], shares: Callable[[Standing], Array]) -> Array:
    """`[drinker, goblet, place, standing]`: each place's share of the win after each drink."""
    living = len(standings[0])
    table = np.zeros((living, 2, living, len(standings)))
    for column, standing in enumerate(standings):
        for drinker, goblet in product(range(living), (POISONED, SAFE)):
            following, places = after_drink(standing, drinker, goblet)
            table[drinker, goblet, places, column] = shares(following) if len(places) > 1 else 1
    return table
