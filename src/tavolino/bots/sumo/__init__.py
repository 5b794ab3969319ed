"""Penny Sumo's opponents."""

from functools import cache
from typing import cast

from tavolino.bots.appraisal import Appraisal
from tavolino.bots.bot import Bot, HabitBot, SearchBot
from tavolino.bots.search.network import Weights
from tavolino.bots.sumo import beginner
from tavolino.bots.sumo.judgement import Judge
from tavolino.bots.sumo.search import Search
from tavolino.bots.sumo.terrain import terrain_of
from tavolino.bots.sumo.verdict import verdict
from tavolino.bots.tuning import for_this_build, tuned
from tavolino.core.game import Game
from tavolino.core.observation import Observation
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.core.state import State
from tavolino.games.sumo.position import NO_BID, SumoPosition

_EFFORTS = {"medium": 40, "hard": for_this_build(12_000, 800)}
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(level: str, game: Game) -> int | None:
    return _EFFORTS.get(level)


def make(level: str, game: Game, rng: Rng, effort: int | None) -> Bot:
    if level == "easy":
        return HabitBot(rng, beginner.likings)
    return SearchBot(rng, appraise, effort or _EFFORTS[level])


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    position = seen.game.sampler(seen).draw(rng)
    return verdict(_searched(position, effort or _EFFORTS["hard"], rng), cast(int, seen.seat))


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    seen = state.observe(None)  # a sealed bid is the only secret, and it has changed nothing yet
    search = _searched(seen.game.sampler(seen).draw(rng), effort or _GLANCE, rng)
    share = search.root.value
    return [share, 1 - share] if search.position.mover.seat == 0 else [1 - share, share]


def _searched(drawn: Position, effort: int, rng: Rng) -> Search:
    position = cast(SumoPosition, drawn)
    position.mover.bid = position.rival.bid = NO_BID  # the sampler only guessed a sealed bid
    search = Search(position, Judge(terrain_of(position.board), _weights()), rng)
    search.run(effort)
    return search


@cache
def _weights() -> Weights:
    return Weights(tuned("sumo", "network"))
