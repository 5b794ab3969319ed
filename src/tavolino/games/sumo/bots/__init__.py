"""Penny Sumo's opponents."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from tavolino.bots.bot import HabitBot, SearchBot
from tavolino.bots.ladder import EASY, HARD
from tavolino.bots.search.network import Weights
from tavolino.bots.tuning import for_this_build, tuned
from tavolino.core.game import Game, Observation, State
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots import beginner
from tavolino.games.sumo.bots.judgement import Judge
from tavolino.games.sumo.bots.search import Search
from tavolino.games.sumo.bots.terrain import terrain_of
from tavolino.games.sumo.bots.verdict import verdict
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.specs.parts import Appraisal, Bot

_HARD = for_this_build(8_000, 800)
_EFFORTS = {2: 1, 3: 2, 4: 4, 5: 8, 6: 200, 7: _HARD, 8: 2 * _HARD}
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(rung: int, game: Game) -> int | None:
    return _EFFORTS.get(rung)


def make(
    rung: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    if rung == EASY:
        return HabitBot(rng, beginner.likings)
    return SearchBot(rng, _decide, effort or _EFFORTS[rung])


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    """A third of the effort goes on the actions that a player's search would neglect."""
    effort = effort or _EFFORTS[HARD]
    search = _search(seen, rng)
    search.survey(effort // 3)
    search.run(effort - effort // 3)
    return verdict(search, cast(int, seen.seat))


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    search = _search(state.observe(None), rng)  # the only secret, a sealed bid, is left out
    search.run(effort or _GLANCE)
    share = search.root.value
    return [share, 1 - share] if search.position.mover.seat == 0 else [1 - share, share]


def _decide(seen: Observation, effort: int, rng: Rng) -> Appraisal:
    search = _search(seen, rng)
    search.run(effort)
    return verdict(search, cast(int, seen.seat))


def _search(seen: Observation, rng: Rng) -> Search:
    position = position_before_bids(seen)
    for _ in range(_unseen_bids(seen)):
        rng.word()  # as a sampled history would, so that a seed plays as it always has
    return Search(position, Judge(terrain_of(position.board), _weights()), rng)


def _unseen_bids(seen: Observation) -> int:
    if seen.seat is None:
        return sum(event["type"] == "bid" for event in seen.events_since(0))
    has_bid = seen.view["battle"]["has_bid"] if seen.view["battle"] else [False, False]
    return seen.secret_count + int(has_bid[1 - seen.seat]) - int(has_bid[seen.seat])


@cache
def _weights() -> Weights:
    return Weights(tuned(__name__, "network"))
