"""Exploit one rival safely, by risking only what has been won in expectation.

The method is Ganzfried and Sandholm's. Each round, the mix strays from the equilibrium only so far
that the rival's best answer could cost no more than the bankroll, which then gains or loses what
the rival's real answer was worth. So no rival can expect to take more than was paid into it.
"""

from functools import cache
from typing import NamedTuple

from tavolino.games.wine.bots.opponent_model import Rival
from tavolino.games.wine.solver.duel import GUEST, SOMMELIER, duel
from tavolino.games.wine.solver.standings import POISONED, SAFE, Standing, after_drink

_ROUNDS_AHEAD = 4
_BOLDNESS = 3.0  # the whole best response is played from a third of full evidence
_MOST_RISKED = 0.6  # of the bankroll, in one round

# By a seat's own choice and then the rival's; 0 is yes: to poison, or to drink.
Matrix = tuple[tuple[float, float], tuple[float, float]]


class Reply(NamedTuple):
    yes: float
    """How often to poison as the Sommelier, or to drink as the guest."""
    gains: tuple[float, float]
    """What that wins beyond the equilibrium's share, if the rival says yes and if no."""


def reply(standing: Standing, place: int, rival: Rival, bankroll: float) -> Reply:
    usual = _usual(standing, place)
    if not rival.evidence:
        return Reply(usual, (0.0, 0.0))
    if_yes, if_no = _prospects(standing, place, rival, _ROUNDS_AHEAD)
    stray = (float(if_yes > if_no) - usual) * min(1.0, _BOLDNESS * rival.evidence)
    yes, no = _matrix(standing, place, rival, 0)
    swings = yes[0] - no[0], yes[1] - no[1]
    risk = -min(stray * swing for swing in swings)
    if risk > _MOST_RISKED * bankroll:
        stray *= _MOST_RISKED * bankroll / risk
    return Reply(usual + stray, (stray * swings[0], stray * swings[1]))


def _prospects(standing: Standing, place: int, rival: Rival, rounds: int) -> tuple[float, float]:
    """The worth of yes and of no, against the rival as modelled."""
    habit = rival.drinks if place == SOMMELIER else rival.poisons
    chance = habit.chance(_usual(standing, 1 - place))
    yes, no = _matrix(standing, place, rival, rounds - 1)
    return chance * yes[0] + (1 - chance) * yes[1], chance * no[0] + (1 - chance) * no[1]


def _matrix(standing: Standing, place: int, rival: Rival, rounds: int) -> Matrix:
    """Reading the rival for so many rounds more, and then playing the equilibrium."""

    def share(drinker: int, goblet: int) -> float:
        following, places = after_drink(standing, drinker, goblet)
        if len(places) == 1:
            return float(places == [place])
        if rounds == 0:
            return _share(following, places.index(place))
        return max(_prospects(following, places.index(place), rival, rounds))

    drunk = share(GUEST, POISONED), share(GUEST, SAFE)
    returned = share(SOMMELIER, POISONED), share(SOMMELIER, SAFE)
    if place == GUEST:
        return drunk, returned
    return (drunk[POISONED], returned[POISONED]), (drunk[SAFE], returned[SAFE])


@cache
def _usual(standing: Standing, place: int) -> float:
    return float(duel(standing).poison if place == SOMMELIER else duel(standing).drink)


@cache
def _share(standing: Standing, place: int) -> float:
    return float(duel(standing).shares[place])
