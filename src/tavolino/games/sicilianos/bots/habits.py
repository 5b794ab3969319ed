"""The two sets of habits that playouts follow."""

from functools import cache

from tavolino.bots.tuning import tuned
from tavolino.games.sicilianos.bots.rivals import BEGINNER
from tavolino.games.sicilianos.bots.rollout_weights import RolloutWeights


@cache
def old_hand() -> RolloutWeights:
    return RolloutWeights(_tuned())


@cache
def beginner() -> RolloutWeights:
    return RolloutWeights(dict.fromkeys(_tuned(), 0.0) | BEGINNER)


def _tuned() -> dict[str, float]:
    numbers: dict[str, float] = tuned("tavolino.games.sicilianos.bots", "rollout_weights")
    return numbers
