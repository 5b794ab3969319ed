"""Opponents for Wine of Sicily. They simulate nothing, so effort makes no difference to them."""

from tavolino.bots.bot import Bot, PolicyBot
from tavolino.bots.wine.levels import strategy_at
from tavolino.bots.wine.spot import Spot
from tavolino.bots.wine.worth import appraise, chances
from tavolino.core.game import Game
from tavolino.core.observation import Observation
from tavolino.core.rng import Rng

__all__ = ["appraise", "chances", "make"]


class WineBot(PolicyBot):
    def __init__(self, level: str, rng: Rng) -> None:
        super().__init__(rng)
        self.level = level

    def choose(self, seen: Observation) -> dict[int, float]:
        spot = Spot.of(seen.view)
        return spot.mix(seen, strategy_at(self.level, spot.standing))


def make(level: str, game: Game, rng: Rng, effort: int | None) -> Bot:
    return WineBot(level, rng)
