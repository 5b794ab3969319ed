"""Sicilianos' opponents."""

from functools import cache
from typing import cast

from tavolino.bots.appraisal import Appraisal
from tavolino.bots.bot import Bot, HabitBot, SearchBot
from tavolino.bots.search.network import Weights
from tavolino.bots.sicilianos import beginner
from tavolino.bots.sicilianos.rivals import BEGINNER, Rivals
from tavolino.bots.sicilianos.search import Search, outlook
from tavolino.bots.sicilianos.temper import Temper
from tavolino.bots.tuning import for_this_build, tuned
from tavolino.core.game import Game
from tavolino.core.observation import Observation
from tavolino.core.rng import Rng
from tavolino.core.state import State
from tavolino.games.sicilianos.table import Table

_EFFORTS = {"medium": 6, "hard": for_this_build(10_000, 800)}
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(level: str, game: Game) -> int | None:
    return _EFFORTS.get(level)


def make(level: str, game: Game, rng: Rng, effort: int | None) -> Bot:
    if level == "easy":
        return HabitBot(rng, beginner.likings)
    return SearchBot(rng, appraise, effort or _EFFORTS[level])


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    rivals = Rivals(seen, _old_hand(), _beginner())
    return Search(seen.game.sampler(seen), rivals, _weights(), rng).run(effort or _EFFORTS["hard"])


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    table = cast(Table, state.game.start())
    for seat, action in state.history():
        table.play(seat, action)
    return outlook(table, [_old_hand()] * table.players, _weights(), effort or _GLANCE, rng)


@cache
def _old_hand() -> Temper:
    return Temper(tuned("sicilianos", "temper"))


@cache
def _beginner() -> Temper:
    return Temper(dict.fromkeys(tuned("sicilianos", "temper"), 0.0) | BEGINNER)


@cache
def _weights() -> Weights:
    return Weights(tuned("sicilianos", "network"))
