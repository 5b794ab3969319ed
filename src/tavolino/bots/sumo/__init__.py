"""Opponents."""

from tavolino.bots.bot import Bot, HabitBot
from tavolino.bots.sumo import beginner
from tavolino.core.game import Game
from tavolino.core.rng import Rng


def make(level: str, game: Game, rng: Rng, effort: int | None) -> Bot:
    return HabitBot(rng, beginner.likings)
