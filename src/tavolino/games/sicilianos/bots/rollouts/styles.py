"""The two sets of habits that playouts follow."""

from functools import cache

from tavolino.bots.tuning import tuned
from tavolino.games.sicilianos.bots.rollouts.opponent_model import BEGINNER
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights


@cache
def old_hand() -> RolloutWeights:
    return RolloutWeights(tuned_leanings())


@cache
def beginner() -> RolloutWeights:
    return RolloutWeights(beginner_leanings())


def tuned_leanings() -> dict[str, float]:
    leanings: dict[str, float] = tuned("tavolino.games.sicilianos.bots", "rollout_weights")
    return leanings


def beginner_leanings() -> dict[str, float]:
    return dict.fromkeys(tuned_leanings(), 0.0) | BEGINNER
