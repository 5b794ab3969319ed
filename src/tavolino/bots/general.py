"""Opponents for a game that has none of its own."""

from collections.abc import Sequence

from tavolino.bots.bot import SearchBot
from tavolino.bots.ladder import HARD
from tavolino.bots.search import ismcts
from tavolino.core.game import Game, Observation, State
from tavolino.core.playout import play_out
from tavolino.core.rng import Rng
from tavolino.specs.parts import Appraisal, Bot

_EFFORTS = {1: 8, 2: 14, 3: 25, 4: 45, 5: 80, 6: 250, 7: 800, 8: 2400}
_CHART_PLAYOUTS = 50


def default_effort(level: int, game: Game) -> int | None:
    return _EFFORTS.get(level)


def make(
    level: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    return SearchBot(rng, appraise, effort or _EFFORTS[level])


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    return ismcts.search(seen, effort or _EFFORTS[HARD], rng)


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    """The mean of random playouts."""
    endings = [state.clone() for _ in range(effort or _CHART_PLAYOUTS)]
    for ending in endings:
        play_out(ending, rng)
    by_seat = zip(*(ending.returns() for ending in endings), strict=True)
    return [sum(shares) / len(endings) for shares in by_seat]
