"""Who the others are taken for in a playout.

A search that is sure of its rivals' habits finds the holes in them, and bluffs into people who have
none of those holes. So each rival is now a beginner and now an old hand, by how it has played.
"""

from typing import Final

from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots.rollouts.weights import RolloutWeights
from tavolino.games.sicilianos.knowledge.abridging import recalled

# It takes every back for a 6 and fights whenever that favours it. Other rollout_weights are 0.
BEGINNER: Final = {
    "back": 6.0,
    "start_back": 6.0,
    "safe": 6.0,
    "holding": 0.5,
    "search": 8.0,
    "collect_sold_out": -5.0,
    "collect_begun": 5.0,
    "collect_one_short": 10.0,
    "take_bodyguard": 1.0,
    "take_bomb": 5.0,
    "take_turncoat": 8.0,
    "start": -7.0,
    "join": 0.5,
    "stake_saved": 10.0,
    "open_second": -1.0,
    "open_third": -2.0,
    **dict.fromkeys(["rob_long_suit", "block", "business"], 100.0),  # always
    **dict.fromkeys(["feint", "side_with", "shed"], -100.0),  # never
}
# The odds of a beginner, and how much likelier one is than others to stay out of a war, or to join.
_BEGINNERS: Final = 0.15
_STAYS_OUT: Final = 1.6
_JOINS: Final = 0.5


def experience(seen: Observation) -> list[float]:
    """How likely each seat is to be an old hand, who joins most wars if only to shed a note."""
    joined, asked = [1] * seen.game.players, [2] * seen.game.players
    for event in recalled(seen):
        joins = event["type"] == "played" and event["role"] == "join"
        if joins or event["type"] == "stayed_out":
            joined[event["seat"]] += int(joins)
            asked[event["seat"]] += 1
    return [joins / wars for joins, wars in zip(joined, asked, strict=True)]


class Rivals:
    def __init__(
        self, seen: Observation, tuned_policy: RolloutWeights, beginner: RolloutWeights
    ) -> None:
        self.tuned_policy = tuned_policy
        self.beginner = beginner
        self.chances = [
            1.0 if seat == seen.seat else chance for seat, chance in enumerate(experience(seen))
        ]

    def draw(self, rng: Rng) -> list[RolloutWeights]:
        """Weights for every seat. One's own is always the old hand's."""
        return [
            self.tuned_policy if rng.random() < each else self.beginner for each in self.chances
        ]


def beginner_chances(seen: Observation) -> list[float]:
    """For `level8`: how likely each seat is to be a beginner, by Bayes' rule."""
    odds = [_BEGINNERS] * seen.game.players
    for event in recalled(seen):
        if event["type"] == "stayed_out":
            odds[event["seat"]] *= _STAYS_OUT
        elif event["type"] == "played" and event["role"] == "join":
            odds[event["seat"]] *= _JOINS
    return [each / (1.0 + each) for each in odds]
