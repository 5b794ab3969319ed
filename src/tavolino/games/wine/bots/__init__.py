"""Opponents for Wine of Sicily. They simulate nothing, so effort makes no difference to them."""

from collections.abc import Sequence

from tavolino.bots.bot import PolicyBot
from tavolino.bots.ladder import TOP
from tavolino.core.game import Game, Observation
from tavolino.core.rng import Rng
from tavolino.games.wine.bots.levels import strategy_at
from tavolino.games.wine.bots.reader import Reader, noticed
from tavolino.games.wine.bots.spot import Spot
from tavolino.games.wine.bots.values import appraise, chances
from tavolino.specs.parts import Bot

__all__ = ["appraise", "chances", "default_effort", "make", "noticed"]


class WineBot(PolicyBot):
    def __init__(self, level: int, rng: Rng) -> None:
        super().__init__(rng)
        self.level = level

    def choose(self, seen: Observation) -> dict[int, float]:
        spot = Spot.of(seen.view)
        return spot.mix(seen, strategy_at(self.level, spot.standing))


def default_effort(level: int, game: Game) -> None:
    return None


def make(
    level: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    return Reader(rng, earlier) if level == TOP else WineBot(level, rng)
