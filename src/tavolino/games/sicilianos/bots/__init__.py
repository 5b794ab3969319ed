"""Sicilianos' opponents."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import cast

from tavolino.bots.bot import HabitBot, SearchBot
from tavolino.bots.ladder import EASY, HARD, MEDIUM, TOP
from tavolino.bots.search.network import Weights
from tavolino.bots.tuning import for_this_build, tuned
from tavolino.core.game import Game, Observation, State
from tavolino.core.rng import Rng
from tavolino.games.sicilianos.bots import beginner, weak_levels
from tavolino.games.sicilianos.bots.level8 import networks
from tavolino.games.sicilianos.bots.level8.search import GuidedSearch
from tavolino.games.sicilianos.bots.rollouts import styles
from tavolino.games.sicilianos.bots.rollouts.opponent_model import Rivals
from tavolino.games.sicilianos.bots.rollouts.search import Search, outlook
from tavolino.games.sicilianos.knowledge.sampling import SicilianosSampler
from tavolino.games.sicilianos.rules.tabletop import Tabletop
from tavolino.games.sicilianos.solver.prover import sure_wins
from tavolino.specs.parts import Appraisal, Bot, Reason

_HARD = for_this_build(10_000, 800, 300)
_EFFORTS = {MEDIUM: 6, 6: 60, HARD: _HARD, TOP: for_this_build(3000, 250, 100)}
_UNGUIDED = 3 * _HARD // 2  # the top level's effort under house rules that its weights do not fit
_GLANCE = for_this_build(200, 20)  # for one point of a chart


def default_effort(level: int, game: Game) -> int | None:
    return _UNGUIDED if caveat(level, game) else _EFFORTS.get(level)


def caveat(level: int, game: Game) -> Reason | None:
    if level == TOP and not networks.fit(game):
        return {"key": "bots.unguided", "params": {}}
    return None


def make(
    level: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
) -> Bot:
    if level == EASY:
        return HabitBot(rng, beginner.scores)
    if level in weak_levels.RUNGS:
        return weak_levels.WeakLevel(rng, level)
    search = _guided if level == TOP and networks.fit(game) else _unguided
    return SearchBot(
        rng, partial(_winning_or, search), effort or cast(int, default_effort(level, game))
    )


def appraise(seen: Observation, effort: int | None, rng: Rng) -> Appraisal:
    rivals = Rivals(seen, styles.tuned_policy(), styles.beginner())
    return Search(SicilianosSampler(seen), rivals, small_net(), rng).run(effort or _HARD)


def chances(state: State, effort: int | None, rng: Rng) -> list[float]:
    table = cast(Tabletop, state.game.start())
    for seat, action in state.history():
        table.play(seat, action)
    return outlook(
        table, [styles.tuned_policy()] * table.players, small_net(), effort or _GLANCE, rng
    )


def _winning_or(
    search: Callable[[Observation, int, Rng], Appraisal], seen: Observation, effort: int, rng: Rng
) -> Appraisal:
    """Playouts follow habits, which can throw away a win that is certain."""
    for action, _ in sure_wins(seen, seen.legal_actions[::-1]):  # high cards prove soonest
        return Appraisal({action: 1.0}, {}, {})
    return search(seen, effort, rng)


def _guided(seen: Observation, effort: int, rng: Rng) -> Appraisal:
    return Appraisal({GuidedSearch(seen, rng).choose(effort): 1.0}, {}, {})


def _unguided(seen: Observation, effort: int, rng: Rng) -> Appraisal:
    """The search seldom overrules the habits in the deal, so it would always open alike."""
    if seen.view["phase"] == "deal":
        return Appraisal(dict.fromkeys(seen.legal_actions, 1 / len(seen.legal_actions)), {}, {})
    return appraise(seen, effort, rng)


@cache
def small_net() -> Weights:
    return Weights(tuned(__name__, "network"))
