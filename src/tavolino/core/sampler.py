"""Positions that fit an observation, for search."""

from tavolino.core.game import Observation
from tavolino.core.position import Position
from tavolino.core.rng import Rng


class Sampler:
    """Replays an invented history. A game with many secrets offers a faster subclass."""

    def __init__(self, seen: Observation) -> None:
        self.seen = seen

    def draw(self, rng: Rng) -> Position:
        """A new position, the caller's to change."""
        game = self.seen.game
        position = game.start()
        for seat, action in game.invent_history(self.seen, rng):
            position.play(seat, action)
        return position
