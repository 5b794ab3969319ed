"""Two living players, in exact fractions: each round is a 2×2 zero-sum matrix game."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from tavolino.games.wine.solver.standings import POISONED, SAFE, Array, Standing, after_drink

SOMMELIER, GUEST = 0, 1


class Duel(NamedTuple):
    share: Fraction
    """The Sommelier's chance to win."""
    poison: Fraction
    drink: Fraction

    @property
    def strategy(self) -> Array:
        return np.array([[self.poison, 1 - self.poison, self.drink]], dtype=float)

    @property
    def shares(self) -> Array:
        return np.array([self.share, 1 - self.share], dtype=float)


@cache
def duel(standing: Standing) -> Duel:
    """Both want the safe drink and not the poisoned one, so each mixes to leave the other even."""
    own_poison = _share_after(standing, SOMMELIER, POISONED)
    own_safe = _share_after(standing, SOMMELIER, SAFE)
    poison_swing = _share_after(standing, GUEST, POISONED) - own_poison
    safe_swing = own_safe - _share_after(standing, GUEST, SAFE)
    poison = safe_swing / (poison_swing + safe_swing)
    drink = (own_safe - own_poison) / (poison_swing + safe_swing)
    return Duel(poison * own_poison + (1 - poison) * own_safe, poison, drink)


def _share_after(standing: Standing, drinker: int, goblet: int) -> Fraction:
    following, places = after_drink(standing, drinker, goblet)
    share = duel(following).share if len(places) > 1 else Fraction(1)
    return share if places[0] == SOMMELIER else 1 - share
