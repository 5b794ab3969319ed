"""The coach for Penny Sumo. Each reason is checked by playing the suggestion out on a copy."""

from typing import cast

from tavolino.core.game import Observation
from tavolino.games.sumo.coach import battles, steps
from tavolino.games.sumo.coach.consequences import allows
from tavolino.games.sumo.coach.corrections import correct
from tavolino.games.sumo.coach.details import insights
from tavolino.games.sumo.rules.board import PASS
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.specs.parts import Mix, Reason

__all__ = ["allows", "correct", "excuses", "explain", "insights"]


def excuses(seen: Observation, action: int) -> bool:
    """With two players, a bid from any equilibrium is as good against all of them."""
    return False


def explain(seen: Observation, mix: Mix) -> Reason | None:
    position, action = position_before_bids(seen), next(iter(mix))
    if position.attack is not None:
        return battles.explain_bid(position, cast(int, seen.seat), mix)
    return None if action == PASS else steps.explain(seen, position, action)
