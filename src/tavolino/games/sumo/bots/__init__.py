"""Penny Sumo's opponents."""

from collections.abc import Sequence
from typing import cast

from tavolino.bots.bot import HabitBot, SearchBot
from tavolino.bots.ladder import EASY, HARD, MEDIUM, TOP
from tavolino.bots.tuning import for_this_build
from tavolino.core.game import Game, Observation, State
from tavolino.core.rng import Rng
from tavolino.games.sumo.bots import beginner, levels
from tavolino.games.sumo.bots.networks import best_search, fits
from tavolino.games.sumo.bots.search.result import search_result
from tavolino.games.sumo.rules.sampling import position_before_bids
from tavolino.specs.parts import Appraisal, Bot, Reason

_HARD = for_this_build(8_000, 800, 300)
_EFFORTS = {
    2: 1,
    3: 2,
    4: 2,
    MEDIUM: 8,
    6: 200,
    HARD: _HARD,
    TOP: for_this_build(24_000, 1_000, 300),
}
_DECIDE = {
    2: levels.Learner(miscounts=0.4, slack=0).decide,
    3: levels.Learner(miscounts=0.3, slack=6).decide,
    4: levels.Learner(miscounts=0.2, slack=None).decide,
    TOP: levels.expert,
}
_UNFIT_TOP = _HARD * 5 // 4  # the small network's simulations take longer
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(level: int, game: Game) -> int | None:
    return _UNFIT_TOP if level == TOP and not fits(game) else _EFFORTS.get(level)


def caveat(level: int, game: Game) -> Reason | None:
    return {"key": "caveat.untrained", "params": {}} if level == TOP and not fits(game) else None


def make(
    level: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    if level == EASY:
        return HabitBot(rng, beginner.scores)
    decide = _DECIDE.get(level, levels.searcher)
    return SearchBot(rng, decide, effort or cast(int, default_effort(level, game)))


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    """A third of the effort goes on the actions that a player's search would neglect."""
    effort = effort or _HARD
    search = best_search(seen.game, position_before_bids(seen), rng)
    search.survey(effort // 3)
    search.run(effort - effort // 3)
    return search_result(search, cast(int, seen.seat))


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    position = position_before_bids(state.observe(None))  # a sealed bid is the only secret
    search = best_search(state.game, position, rng)
    search.run(effort or _GLANCE)
    share = search.root.value
    return [share, 1 - share] if position.mover.seat == 0 else [1 - share, share]
