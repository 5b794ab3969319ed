"""The coach for Penny Sumo. Each reason is checked by playing the suggestion out on a copy."""

from typing import cast

from tavolino.core.game import Observation
from tavolino.games.sumo.coach import battles, steps
from tavolino.specs.parts import Mix, Reason


def explain(seen: Observation, mix: Mix) -> Reason | None:
    seat, action = cast(int, seen.seat), next(iter(mix))
    if seen.game.action_text(action) == "pass":
        return None
    state = seen.sample(0)
    if seen.view["battle"] is None:
        return steps.explain(state, seat, action)
    if seen.view["battle"]["has_bid"][1 - seat]:
        # The sample has invented the rival's sealed bid; every bid has to be tried instead.
        state = seen.game.replay(state.history()[:-1])
    return battles.explain_bid(state, seat, mix)
