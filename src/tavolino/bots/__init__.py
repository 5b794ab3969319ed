"""Opponents for any game: its own if it has them, or else a general search."""

from typing import SupportsIndex

from tavolino.bots import general
from tavolino.bots.bot import RandomBot, require_decision
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game, Observation, State
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng
from tavolino.specs import spec_of
from tavolino.specs.parts import Appraisal, Bot, Bots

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
    return _bots_of(game).make(level, game, Rng(seed), effort)


def default_effort(level: str, game: Game) -> int | None:
    """The effort when none is given, lower if interpreted; None for a bot that does not search."""
    _check_level(level)
    return _bots_of(game).default_effort(level, game)


def appraise(seen: Observation, effort: int | None = None, seed: SupportsIndex = 0) -> Appraisal:
    """How `hard` would play this decision, and what it thinks every legal action is worth."""
    require_decision(seen)
    return _bots_of(seen.game).appraise(seen, _checked(effort), Rng(seed))


def chances(state: State, effort: int | None = None, seed: SupportsIndex = 0) -> list[float]:
    """Each seat's expected share of the win, with all secrets known: for finished games only."""
    effort = _checked(effort)
    if state.is_over():
        return state.returns()
    return _bots_of(state.game).chances(state, effort, Rng(seed))


def _bots_of(game: Game) -> Bots:
    own = spec_of(game.name).bots
    return general if own is None else own()


def _check_level(level: str) -> None:
    if level not in LEVELS:
        raise OptionError("level_unknown", {"value": quoted(level), "known": list(LEVELS)})


def _checked(effort: int | None) -> int | None:
    return None if effort is None else whole_number("effort", effort, 1, 100_000_000)
