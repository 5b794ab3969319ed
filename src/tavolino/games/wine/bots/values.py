"""What each choice and each position is worth when everybody goes on as `hard` would."""

from typing import NamedTuple

from tavolino.core.game import Observation, State
from tavolino.core.rng import Rng
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.solver.round import prospects, reach
from tavolino.games.wine.solver.search import Advice, advice_at
from tavolino.games.wine.solver.standings import POISONED, SAFE
from tavolino.specs.parts import Appraisal

UNTRODDEN = 1e-4
"""A path that good players take less often than this tells its holder nothing."""


class Dilemma(NamedTuple):
    """Drink or peek."""

    poisoned: float | None
    """The chance of poison, if good players ever send the goblet this way."""
    break_even: float | None
    """The chance of poison below which drinking is better, if the choice turns on that."""
    drink: float
    peek: float


def dilemma(spot: Spot, advice: Advice) -> Dilemma:
    strategy, payoffs = advice
    place = spot.path[-1]
    drink = payoffs[place, :, place, 0]
    peek = prospects(strategy, payoffs)[2][spot.row, :, place, 0]
    arrivals = reach(strategy, len(spot.seats))[spot.row, :, 0]
    trodden = arrivals.sum() > UNTRODDEN
    if_poisoned, if_safe = (drink - peek).tolist()
    even = if_safe / (if_safe - if_poisoned) if if_poisoned * if_safe < 0 else None
    if trodden:
        belief = float(arrivals[POISONED] / arrivals.sum())
    else:
        # No belief is wrong here, so take the one under which the two choices differ least.
        belief = float(abs(if_poisoned) < abs(if_safe)) if even is None else even
    drinking, peeking = (belief * v[POISONED] + (1 - belief) * v[SAFE] for v in (drink, peek))
    return Dilemma(
        belief if trodden else None, even if if_safe > 0 else None, float(drinking), float(peeking)
    )


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    return appraise_under(seen, advice_at(Spot.of(seen.view).standing))


def appraise_under(seen: Observation, advice: Advice) -> Appraisal:
    spot, (strategy, payoffs) = Spot.of(seen.view), advice
    if len(spot.path) == len(spot.seats) - 1 and seen.view["phase"] != "decide":
        # The goblet is going back to the Sommelier, and whoever holds it has seen it.
        place = spot.seats.index(seen.view["holder"])
        policy = {seen.legal_actions[0]: 1.0}
        values = {seen.legal_actions[0]: float(payoffs[0, spot.goblet, place, 0].item())}
    elif seen.view["phase"] == "decide":
        policy, choice = spot.mix(seen, strategy), dilemma(spot, advice)
        parse = seen.game.parse_action
        values = {parse("drink"): choice.drink, parse("peek"): choice.peek}
    else:
        policy, arriving = spot.mix(seen, strategy), prospects(strategy, payoffs)[1]
        place = spot.path[-1] if spot.path else 0
        values = {a: float(arriving[*cell, place, 0]) for a, cell in spot.hand_overs(seen).items()}
    return Appraisal(policy, values, dict.fromkeys(values, 0))


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    players, first = state.game.players, state.observe(None).view["sommelier"]
    if first is None:
        return [1 / players] * players
    view = state.observe(first).view
    spot = Spot.of(view)
    strategy, payoffs = advice_at(spot.standing)
    before, arriving, peeking = prospects(strategy, payoffs)
    if spot.goblet is None:
        shares = before
    else:
        shares = (arriving if view["phase"] == "decide" else peeking)[spot.row, spot.goblet]
    by_seat = dict(zip(spot.seats, shares[:, 0].tolist(), strict=True))
    return [by_seat.get(seat, 0.0) for seat in range(players)]
