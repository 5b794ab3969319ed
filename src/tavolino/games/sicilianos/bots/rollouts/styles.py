"""The two sets of habits that playouts follow."""

from functools import cache

from tavolino.bots.tuning import tuned
from tavolino.games.sicilianos.bots.rollouts.opponent_model import BEGINNER
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights


@cache
def tuned_policy() -> RolloutWeights:
    return RolloutWeights(tuned_weights())


@cache
def beginner() -> RolloutWeights:
    return RolloutWeights(beginner_weights())


def tuned_weights() -> dict[str, float]:
    rollout_weights: dict[str, float] = tuned("tavolino.games.sicilianos.bots", "rollout_weights")
    return rollout_weights


def beginner_weights() -> dict[str, float]:
    return dict.fromkeys(tuned_weights(), 0.0) | BEGINNER
