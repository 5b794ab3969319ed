"""Opponents.

A game's own are in the module of its name, which has `make(level, game, rng, effort)`,
`appraise(seen, effort, rng)`, `chances(state, effort, rng)` and, if its bots search,
`default_effort(level, game)`.
"""

import importlib
from types import ModuleType
from typing import SupportsIndex

from tavolino.bots.appraisal import Appraisal
from tavolino.bots.bot import Bot, RandomBot, require_decision
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game
from tavolino.core.observation import Observation
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng
from tavolino.core.state import State

__all__ = ["LEVELS", "Appraisal", "Bot", "appraise", "chances", "default_effort", "make_bot"]

LEVELS = ("random", "easy", "medium", "hard")


def make_bot(
    level: str, game: Game, seed: SupportsIndex | None = None, effort: int | None = None
) -> Bot:
    """A bot whose play a seed fixes. `effort` is its number of simulations a decision."""
    _check_level(level)
    effort = _checked(effort)
    if level == "random":
        return RandomBot(Rng(seed))
    bot: Bot = _bots_of(game).make(level, game, Rng(seed), effort)
    return bot


def default_effort(level: str, game: Game) -> int | None:
    """The effort when none is given, lower if interpreted; None for a bot that does not search."""
    _check_level(level)
    tell = getattr(_bots_of(game), "default_effort", None)
    return None if tell is None else tell(level, game)


def appraise(seen: Observation, effort: int | None = None, seed: SupportsIndex = 0) -> Appraisal:
    """How `hard` would play this decision, and what it thinks every legal action is worth."""
    require_decision(seen)
    appraisal: Appraisal = _bots_of(seen.game).appraise(seen, _checked(effort), Rng(seed))
    return appraisal


def chances(state: State, effort: int | None = None, seed: SupportsIndex = 0) -> list[float]:
    """Each seat's expected share of the win, with all secrets known: for finished games only."""
    effort = _checked(effort)
    if state.is_over():
        return state.returns()
    shares: list[float] = _bots_of(state.game).chances(state, effort, Rng(seed))
    return shares


def _bots_of(game: Game) -> ModuleType:
    return importlib.import_module(f"{__name__}.{game.name}")


def _check_level(level: str) -> None:
    if level not in LEVELS:
        raise OptionError("level_unknown", {"value": quoted(level), "known": list(LEVELS)})


def _checked(effort: int | None) -> int | None:
    return None if effort is None else whole_number("effort", effort, 1, 100_000_000)
