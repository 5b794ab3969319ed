"""Opponents for any game: its own if it has them, or else a general search."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from tavolino.bots import general
from tavolino.bots.bot import Caveats, RandomBot, require_decision
from tavolino.bots.ladder import LADDER, LEVELS, RANDOM, level_number
from tavolino.bots.own.building import BotChoice, build, name_of
from tavolino.core.errors import OptionError
from tavolino.core.game import Game, Observation, State
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng
from tavolino.specs import spec_of
from tavolino.specs.parts import Appraisal, Bot, Bots, Habit, Reason, Remembers

__all__ = [
    "LADDER",
    "LEVELS",
    "Appraisal",
    "Bot",
    "appraise",
    "caveat",
    "chances",
    "default_effort",
    "make_bot",
    "noticed",
]


def make_bot(
    level: BotChoice,
    game: Game,
    seed: SupportsIndex | None = None,
    effort: int | None = None,
    earlier: Iterable[Observation] = (),
) -> Bot:
    """A bot whose play a seed fixes. `effort` is its number of simulations a decision.

    `earlier` is its seat's last observation of each earlier game against the same people.
    """
    effort, earlier = _checked(effort), _checked_games(earlier, game)
    if not isinstance(level, str):
        own: Bot = build(level, name_of(level), game, seed, effort, earlier)
        return own
    number = level_number(level)
    if number == RANDOM:
        return RandomBot(Rng(seed))
    return _bots_of(game).make(number, game, Rng(seed), effort, earlier)


def default_effort(level: str, game: Game) -> int | None:
    """The effort when none is given, lower if interpreted; None for a bot that does not search."""
    number = level_number(level)
    return None if number == RANDOM else _bots_of(game).default_effort(number, game)


def caveat(level: str, game: Game) -> Reason | None:
    """What to tell people if this level is not itself under the game's house rules."""
    number, bots = level_number(level), _bots_of(game)
    return bots.caveat(number, game) if number != RANDOM and isinstance(bots, Caveats) else None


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


def noticed(games: Iterable[Observation]) -> list[Habit]:
    """The habits that `level8` saw in its rivals, from its last observation of each game."""
    games = list(games)
    bots = _bots_of(games[-1].game) if games else None
    return (
        bots.noticed(_checked_games(games, games[-1].game)) if isinstance(bots, Remembers) else []
    )


def _bots_of(game: Game) -> Bots:
    return spec_of(game.name).bots or general


def _checked_games(earlier: object, game: Game) -> list[Observation]:
    games: list[Any] = list(earlier) if isinstance(earlier, Iterable) else [None]
    for seen in games:
        if not isinstance(seen, Observation) or seen.seat is None or seen.game.name != game.name:
            raise OptionError("earlier_shape", {"game": game.name})
    return games


def _checked(effort: int | None) -> int | None:
    return None if effort is None else whole_number("effort", effort, 1, 100_000_000)
