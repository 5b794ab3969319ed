"""Opponents. A game's own are in the module of its name, behind `make`."""

import importlib
from typing import SupportsIndex

from tavolino.bots.bot import Bot, RandomBot
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng

__all__ = ["LEVELS", "Bot", "make_bot"]

LEVELS = ("random", "easy", "medium", "hard")


def make_bot(
    level: str, game: Game, seed: SupportsIndex | None = None, effort: int | None = None
) -> Bot:
    """A bot whose play a seed fixes. `effort` is its number of simulations a decision."""
    if level not in LEVELS:
        raise OptionError("level_unknown", {"value": quoted(level), "known": list(LEVELS)})
    if effort is not None:
        effort = whole_number("effort", effort, 1, 100_000_000)
    if level == "random":
        return RandomBot(Rng(seed))
    bot: Bot = importlib.import_module(f"{__name__}.{game.name}").make(
        level, game, Rng(seed), effort
    )
    return bot
