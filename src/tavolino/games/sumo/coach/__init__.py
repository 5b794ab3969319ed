"""The coach for Penny Sumo. Each reason is checked by playing the suggestion out on a copy."""

from typing import cast

from tavolino.core.game import Observation
from tavolino.games.sumo.coach import battles, steps
from tavolino.games.sumo.coach.consequences import allows
from tavolino.games.sumo.coach.corrections import correct
from tavolino.games.sumo.coach.details import insights
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.games.sumo.solver import forced_wins
from tavolino.specs.parts import Mix, Reason

__all__ = ["allows", "correct", "excuses", "explain", "insights"]

_BENEFIT_OF_THE_DOUBT = 60_000  # positions


def excuses(seen: Observation, action: int) -> bool:
    """A slower win takes longer to prove than the coach could spend on every action."""
    position, seat = position_before_bids(seen), cast(int, seen.seat)
    if forced_wins.can_force(position, seat, position.turn):
        return False
    return forced_wins.wins_later(position, seat, action, _BENEFIT_OF_THE_DOUBT)


def explain(seen: Observation, mix: Mix) -> Reason | None:
    position, action = position_before_bids(seen), next(iter(mix))
    if position.attack is not None:
        return battles.explain_bid(position, cast(int, seen.seat), mix)
    return None if action == PASS else steps.explain(seen, position, action)
