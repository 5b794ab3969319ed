"""Sicilianos' opponents."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from tavolino.bots.bot import HabitBot, SearchBot
from tavolino.bots.ladder import EASY, HARD
from tavolino.bots.search.network import Weights
from tavolino.bots.tuning import for_this_build, tuned
from tavolino.core.game import Game, Observation, State
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots import beginner
from tavolino.games.sicilianos.bots.rivals import BEGINNER, Rivals
from tavolino.games.sicilianos.bots.rollout_weights import RolloutWeights
from tavolino.games.sicilianos.bots.search import Search, outlook
from tavolino.games.sicilianos.rules.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.tabletop import Tabletop
from tavolino.specs.parts import Appraisal, Bot

_HARD = for_this_build(10_000, 800)
_EFFORTS = {2: 1, 3: 2, 4: 4, 5: 6, 6: 200, 7: _HARD, 8: 2 * _HARD}
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(rung: int, game: Game) -> int | None:
    return _EFFORTS.get(rung)


def make(
    rung: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    if rung == EASY:
        return HabitBot(rng, beginner.likings)
    return SearchBot(rng, appraise, effort or _EFFORTS[rung])


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    rivals = Rivals(seen, _old_hand(), _beginner())
    return Search(SicilianosSampler(seen), rivals, _weights(), rng).run(effort or _EFFORTS[HARD])


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    table = cast(Tabletop, state.game.start())
    for seat, action in state.history():
        table.play(seat, action)
    return outlook(table, [_old_hand()] * table.players, _weights(), effort or _GLANCE, rng)


@cache
def _old_hand() -> RolloutWeights:
    return RolloutWeights(tuned(__name__, "rollout_weights"))


@cache
def _beginner() -> RolloutWeights:
    return RolloutWeights(dict.fromkeys(tuned(__name__, "rollout_weights"), 0.0) | BEGINNER)


@cache
def _weights() -> Weights:
    return Weights(tuned(__name__, "network"))
